#include "ai/candidates/outlook.hpp"

#include <algorithm>

#include "play/trial/hashing.hpp"
#include "play/trial/threats/kit.hpp"

namespace gridstep::ai {
namespace {

/// To be cut off from the fight is as bad as being so many steps further from it.
constexpr std::int32_t steps_for_cut_off = 40;
/// A guess at what a blow is worth that the unit will be in reach of in its next turn.
constexpr int percent_of_next_blow = 45;
/// Each cell beyond the first two from the nearest friend costs half a step, up to a point.
constexpr int close_enough = 2, furthest_astray = 6;
/// The stronger pull of a long way with many tolls must not outweigh a life.
constexpr Value most_progress = life;

}  // namespace

Outlook::Outlook(Survey& survey, const Battle& position, UnitId unit, TurnTrials& trials)
    : survey_(survey),
      position_(position),
      battle_(position.query()),
      unit_(unit),
      home_(battle_.unit(unit).cell),
      trials_(trials),
      approach_(survey.approaches.of(position, unit)),
      far_(steps_for_cut_off + approach_->steps_from(position.rules().grid, home_, 0)),
      danger_(survey.appraiser, position, unit, free_moves(battle_, unit)),
      placed_(position, survey.appraiser.meter()) {}

Sliced<> Outlook::look_round(Routes& routes, Effort deadline) {
  Meter& meter = survey_.appraiser.meter();
  const int moves = free_moves(battle_, unit_);
  pull_ = co_await survey_.errands.pull_on(position_, unit_, *approach_, trials_);
  deadline_ = deadline;
  for (const UnitId other : position_.state().on_board)
    if (other != unit_ && battle_.allies(unit_, other) &&
        battle_.distance(unit_, other) - close_enough - furthest_astray <= moves)
      friends_.push_back(other);
  survey_.tolls.explore(position_, unit_, moves, routes);
  const Utility& utility = survey_.appraiser.utility();
  const bool has_goals = utility.goals().place_matters_to(unit_);
  std::vector<std::pair<Value, Destination>> rated;
  for (const Routes::Stop& stop : routes.stops()) {
    if (battle_.unit_in_way(unit_, stop.cell)) continue;
    Value worth = guess_at(stop.cell) - stop.harm + stop.benefit() - stop.cost;
    if (has_goals) {
      placed_.edit().place(unit_, stop.cell);
      worth += utility.of_goals(placed_.query());
    }
    rated.emplace_back(worth, stop);
    co_yield meter.lap();
  }
  std::ranges::stable_sort(rated, std::greater<>(), &std::pair<Value, Destination>::first);
  for (const auto& each : rated) stands_.push_back(each.second);
}

Value Outlook::progress_at(Cell cell) const {
  const Grid& grid = position_.rules().grid;
  const Value steps =
      Value{approach_->steps_from(grid, home_, far_)} - approach_->steps_from(grid, cell, far_);
  return std::clamp(steps * step_worth, -most_progress, most_progress) + pull_.at(cell) -
         pull_.at(home_);
}

Value Outlook::danger_at(Cell cell) {
  const auto [known, is_new] = dangers_.try_emplace(Entity(cell).code);
  if (is_new) known->second = danger_.at(cell);
  return known->second;
}

TurnTrials::Aftermath Outlook::waiting_at(Cell cell) {
  const bool is_pending = count_pending_casts(position_.state()) > 0;
  if (cell == home_ || !(is_pending || survey_.appraiser.analysis().hears_time()) ||
      !can_place(battle_, unit_, cell))
    return {};
  // A blow that has been announced falls on some cells and not on others.
  const std::uint64_t own = mixed(0, Entity(cell).code), ground = ground_of(battle_, cell);
  if (const auto known = waits_.find(own); known != waits_.end()) return known->second;
  const bool is_own = is_pending && survey_.appraiser.meter().effort < deadline_;
  if (!is_own && ground == ground_of(battle_, home_)) return {};
  const auto [known, is_new] = waits_.try_emplace(is_own ? own : ground);
  if (!is_new) return known->second;
  placed_.load(position_);
  placed_.edit().place(unit_, cell);
  known->second = trials_.wait(placed_.battle(), 1);
  placed_.load(position_);
  return known->second;
}

Value Outlook::guess_at(Cell cell) {
  Turn turn{.cell = cell};
  rate(turn, false);
  return turn.worth();
}

void Outlook::rate(Turn& turn, bool has_waited) {
  if (turn.cell == nowhere) return;
  // Of two cells that are as good, the nearer is better.
  turn.place = progress_at(turn.cell) + survey_.plan.worth_of(battle_, unit_, turn.cell) -
               battle_.distance(home_, turn.cell) * step_worth / 16;
  if (const Claim* claim = survey_.plan.of(unit_);
      claim != nullptr && turn.use() != nullptr &&
      (turn.strikes || battle_.rules().abilities[turn.use()->ability].actions == 0))
    turn.place += claim->cell == turn.cell ? zeal / 4 + step_worth / 2 : zeal / 4;
  int gap = close_enough + furthest_astray;
  for (const UnitId other : friends_)
    gap = std::min(gap,
                   battle_.distance(battle_.footprint(unit_, turn.cell), battle_.footprint(other)));
  if (!friends_.empty()) turn.place -= std::max(gap - close_enough, 0) * step_worth / 2;
  for (const auto& [cell, worth] : survey_.blocks)
    if (battle_.footprint(unit_, turn.cell).overlaps(cell)) turn.place += worth;
  if (!has_waited) {
    const TurnTrials::Aftermath waiting = waiting_at(turn.cell);
    turn.reply += waiting.soon;
    turn.later += waiting.later;
  }
  const Value danger = danger_at(turn.cell);
  turn.reply += percent_of(danger, survey_.heed);
  const bool will_reach = approach_->is_open_from(turn.cell) &&
                          approach_->steps_from(position_.rules().grid, turn.cell, far_) <=
                              Value{battle_.stat(unit_, stats::move)} + approach_->nearest_goal;
  if (will_reach) turn.follow_up += percent_of(approach_->best_blow, percent_of_next_blow);
  turn.is_quiet = danger == 0 && !will_reach && turn.use() == nullptr;
}

}  // namespace gridstep::ai
