#include "play/history.hpp"

#include <algorithm>

#include "play/match/fair_undo.hpp"

namespace gridstep {
namespace {

std::size_t most_checkpoints(const State& state) {
  constexpr std::size_t budget = std::size_t{24} << 20U, fixed_part = 4096;
  const std::size_t each =
      fixed_part + state.tiles.size() * sizeof(Tile) +
      (state.stats.size() + state.team_stats.size() + state.item_stats.size()) *
          sizeof(std::int32_t) +
      state.items.size() * sizeof(Item) + state.units.size() * sizeof(Unit) +
      (state.states.size() + state.marks.size()) * sizeof(Holding) +
      state.calendar.size() * sizeof(Timer) + state.edges.size() * sizeof(TerrainId) +
      state.owners.size() * sizeof(CellOwner) + state.cell_stats.size() * sizeof(CellStat);
  return std::max<std::size_t>(budget / each, 4);
}

}  // namespace

void History::record(std::size_t position, Record taken) {
  records_.resize(position);
  hashed_ = std::min(hashed_, position);
  records_.push_back(std::move(taken));
  taught_.resize(position);
  taught_.emplace_back();
  while (checkpoints_.size() > position / spacing_ + 1) checkpoints_.pop_back();
}

void History::settled(std::size_t position, const Battle& battle) {
  if (position > 0) records_[position - 1].ended_turn = battle.ended_turn();
  if (position != checkpoints_.size() * spacing_) return;
  checkpoints_.push_back(battle);
  if (checkpoints_.size() <= most_checkpoints(battle.state())) return;
  // Keeping every other one bounds the memory, however long the battle.
  const std::size_t kept = (checkpoints_.size() + 1) / 2;
  for (std::size_t at = 1; at < kept; ++at) checkpoints_[at] = std::move(checkpoints_[2 * at]);
  while (checkpoints_.size() > kept) checkpoints_.pop_back();
  spacing_ *= 2;
}

void History::hash_up_to(std::size_t count, const Battle* latest) {
  if (latest != nullptr && hashed_ + 1 == count) records_[hashed_++].hash = latest->hash();
  if (hashed_ >= count) return;
  for (Battle battle = battle_at(hashed_); hashed_ < count; ++hashed_) {
    battle.apply_or_spoil(records_[hashed_].command);
    records_[hashed_].hash = battle.hash();
  }
}

bool History::taught(std::size_t record) {
  std::optional<bool>& known = taught_[record];
  if (!known) known = would_teach(battle_at(record), records_[record].command);
  return known.value();
}

Battle History::battle_at(std::size_t position) const {
  position = std::min(position, records_.size());
  const std::size_t nearest =
      checkpoints_.empty() ? 0 : std::min(position / spacing_, checkpoints_.size() - 1);
  Battle battle = checkpoints_.empty() ? opening_ : checkpoints_[nearest];
  battle.settle();
  for (std::size_t at = nearest * spacing_; at < position; ++at)
    battle.apply_or_spoil(records_[at].command);
  return battle;
}

}  // namespace gridstep
