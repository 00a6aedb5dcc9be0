#include "view/host/stepper.hpp"

#include <algorithm>
#include <utility>

namespace gridstep::view {
namespace {

/// What a seat is told before any event of a new unit.
events::CameIntoView arrival_of(const Query& battle, UnitId unit) {
  events::CameIntoView arrival{.unit = unit, .body = battle.unit(unit)};
  for (const StatId stat : battle.rules().stats.ids())
    if (battle.has_stat(unit, stat)) arrival.stats.push_back({stat, battle.base_stat(unit, stat)});
  return arrival;
}

}  // namespace

Stepper::Stepper(Game& game, std::vector<TeamId> teams)
    : game_(game), teams_(std::move(teams)), jumps_(game.jumps()), observation_(look()) {
  game.subscribe_all([heard = std::weak_ptr(heard_)](const Event& event) {
    if (const std::shared_ptr<Events> events = heard.lock()) events->push_back(event);
  });
}

Observation Stepper::look() const {
  Observation seen = seat()->observe();
  if (game_.battle().settled()) return seen;
  seen.battle = game_.battle().as_known_to({});
  seen.deciding = {};
  seen.to_move = false;
  return seen;
}

Verdict Stepper::submit(const Command& command, bool joined) {
  Verdict verdict = game_.submit(command);
  if (verdict && joined) game_.join_last();
  has_run_ |= static_cast<bool>(verdict);
  return verdict;
}

void Stepper::step() {
  game_.trace_steps(true);
  has_run_ |= game_.step();
  game_.trace_steps(false);
}

void Stepper::run_to_next_event() {
  // This asks the computer without waiting for it.
  const std::size_t position = game_.position();
  if (game_.battle().settled()) game_.advance(0);
  has_run_ |= position != game_.position();
  while (heard_->empty() && !game_.battle().settled()) has_run_ |= game_.step();
}

/// Their times count from the last news, so that a playback waits as long as the rules did.
Events Stepper::take_events() {
  Events told;
  const Millis before = told_to_;
  for (Event& event : std::exchange(*heard_, {})) {
    told_to_ = event.time;
    event.time = std::max<Millis>(0, event.time - before);
    if (const auto* spawned = event.as<events::Spawned>())
      told.push_back({arrival_of(game_.query(), spawned->unit), event.time});
    told.push_back(std::move(event));
  }
  if (game_.battle().settled()) told_to_ = 0;
  return told;
}

std::optional<News> Stepper::next_news() {
  const bool jumped = std::exchange(jumps_, game_.jumps()) != game_.jumps();
  if (jumped) heard_->clear();
  if (!jumped && !paused_) run_to_next_event();
  if (!std::exchange(has_run_, false) && !jumped) return std::nullopt;
  observation_ = look();
  return News{.events = take_events(), .after = observation_, .jumped = jumped};
}

}  // namespace gridstep::view
