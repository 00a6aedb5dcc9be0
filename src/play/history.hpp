#pragma once

#include <optional>
#include <vector>

#include "gridstep/play/game.hpp"

namespace gridstep {

/// The commands of a battle, and enough copies of it to get back to any of them quickly. Nothing
/// is ever run backwards: an earlier battle is the nearest copy with some commands given again.
class History {
 public:
  explicit History(Battle opening) : opening_(std::move(opening)) {}

  const Battle& opening() const { return opening_; }
  /// Only those that `hash_up_to` has reached have their hashes.
  const std::vector<Record>& records() const { return records_; }
  /// A hash costs as much as the whole state, dead units included, so none is taken until somebody
  /// asks. `latest` is the battle after so many records, or null if that is not at hand.
  void hash_up_to(std::size_t count, const Battle* latest);

  /// Adds a command after so many others, and forgets any that came later.
  void record(std::size_t position, Record taken);
  void join(std::size_t record) { records_[record].joined = true; }
  /// Takes note of the battle as it settled after so many commands.
  void settled(std::size_t position, const Battle& battle);
  Battle battle_at(std::size_t position) const;
  /// Whether a record told its side something new. It is worked out when it is first asked.
  bool taught(std::size_t record);

 private:
  Battle opening_;
  std::vector<Record> records_;
  std::vector<std::optional<bool>> taught_;  ///< For each record.
  std::size_t hashed_ = 0;
  std::vector<Battle> checkpoints_;  ///< One for every `spacing_` commands, from 0.
  std::size_t spacing_ = 8;
};

}  // namespace gridstep
