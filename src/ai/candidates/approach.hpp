#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <vector>

#include "ai/candidates/tolls.hpp"
#include "play/computer/computer_phase.hpp"
#include "sim/board/distance_field.hpp"

namespace gridstep::ai {

/// The way to the fight for one kind of unit, over any number of turns.
struct Approach {
  /// In fog, one that can reach no prey explores. Those places seem so many steps further off.
  static constexpr std::int32_t beyond_prey = 10'000'000;

  DistanceField field;     ///< To the cells from which it could strike, or else that it should see.
  std::vector<Cell> prey;  ///< Where those stand that it can harm.
  std::vector<std::int32_t> tolls;
  Value best_blow = 0;
  std::int32_t nearest_goal = 0;  ///< The field's least distance.
  bool leads_to_prey = false;     ///< As against leading to its friends, or into the fog.
  bool explores = false;
  std::uint64_t board = 0;  ///< Stands for all that it was made from.

  /// Whether a walk leads from that cell to something that it can harm.
  bool is_open_from(Cell cell) const { return leads_to_prey && field.distance(cell) < beyond_prey; }
  /// The steps that are left from a cell. If no walk leads on from it, that is as the crow flies,
  /// and `far` more.
  std::int32_t steps_from(const Grid& grid, Cell cell, std::int32_t far) const;
};

/// Keeps an `Approach` for each kind of unit, for as long as the board stays as it is.
class Approaches {
 public:
  Approaches(Appraiser& appraiser, Tolls& tolls, const PhaseNotes& notes)
      : appraiser_(appraiser), tolls_(tolls), notes_(notes) {}

  std::shared_ptr<const Approach> of(const Battle& battle, UnitId unit);

 private:
  std::uint64_t board_of(const Query& battle, UnitId unit) const;
  std::vector<Destination> stands_against_prey(const Battle& battle, UnitId unit, Approach& made);
  std::vector<Destination> stands_behind_friends(const Battle& battle, UnitId unit);

  Appraiser& appraiser_;
  Tolls& tolls_;
  const PhaseNotes& notes_;
  std::unordered_map<std::uint64_t, std::shared_ptr<const Approach>> known_;
};

}  // namespace gridstep::ai
