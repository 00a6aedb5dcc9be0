#include "play/match/narrator.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include "model/quiet_visitor.hpp"
#include "play/match/stepping.hpp"
#include "sim/fog/sight.hpp"
#include "sim/triggers.hpp"

namespace gridstep {
namespace {

/// The unit that an event is about, if it is about one.
UnitId subject_of(const Event& event) {
  return std::visit(
      [](const auto& what) {
        if constexpr (requires { what.unit; })
          return what.unit;
        else
          return UnitId();
      },
      event.what);
}

}  // namespace

Narrator::Narrator(Battle& battle, Observer& observer, Events& told)
    : battle_(battle), observer_(observer), told_(told) {
  if (const TeamId viewer = observer.viewer(battle)) side_ = battle.rules().teams[viewer].side;
  in_view_ = units_in_view();
  if (!told.empty()) clock_ = told.back().time;
}

void Narrator::tell(const Command* command) {
  Events happened;
  const Watch watch{.events = &happened};
  if (command != nullptr) battle_.begin_or_spoil(*command, watch);
  pass_on(happened);
  settle_in_steps(
      battle_, watch, [&](Millis time) { clock_ += is_a_seen_wait() ? time : 0; },
      [&] {
        if (!happened.empty()) pass_on(happened);
        return told_.size() < most_events;
      });
  pass_on(happened);
}

std::vector<bool> Narrator::units_in_view() const {
  const Query battle = battle_.query();
  std::vector<bool> seen(battle.state().units.size());
  std::optional<Sight> sight;
  if (side_ && battle.rules().fog) sight.emplace(battle);
  if (sight) sight->narrow(sight->longest_range());
  for (const UnitId unit : battle.state().on_board)
    seen[unit.index] = !sight || sight->sees(side_, unit);
  return seen;
}

/// Whether the side can tell who a unit is, in a step after which it sees those in `now`.
bool Narrator::knows(UnitId unit, const std::vector<bool>& now) const {
  if (!side_ || !unit || !battle_.rules().fog) return true;
  if (now[unit.index] || in_view_[unit.index]) return true;
  const Sighting* const seen = find_sighting(battle_.state(), unit, side_);
  return battle_.query().side_of(unit) == side_ ||
         battle_.query().side_of(battle_.query().carrier_of(unit)) == side_ ||
         (seen != nullptr && seen->is_seen_off() && !battle_.query().alive(unit));
}

bool Narrator::is_seen(const Cast& cast) const {
  const Query battle = battle_.query();
  if (is_secret_trigger(battle.rules(), cast.trigger))
    return battle.side_behind(cast.party()) == side_;
  return cast.team ? Sight(battle).sees_cast(side_, cast.team, cast.aimed_cell)
                   : knows(cast.caster, in_view_);
}

bool Narrator::is_a_seen_wait() const {
  const State& state = battle_.state();
  return !side_ || std::ranges::any_of(state.clock, [&](const Timer& timer) {
    if (!timer.lane) return timer.unit && knows(timer.unit, in_view_);
    const Lane& lane = state.lanes[timer.lane];
    if (lane.cast) return is_seen(state.casts[lane.cast]);
    return !lane.queue.empty() && knows(lane.queue.front().scope.self, in_view_);
  });
}

std::optional<Event> Narrator::as_seen(const Event& event, const std::vector<bool>& now) const {
  std::optional<Event> seen = event.as_known_to(battle_.rules(), side_);
  if (!seen || !side_) return seen;
  // What a walk has looked up on its way may be due to a hidden unit's step rule.
  const auto* changed = seen->as<events::StatChanged>();
  const bool may_pay_for_a_step =
      changed != nullptr && changed->stat == battle_.query().type_of(changed->unit).move_spends;
  if (may_pay_for_a_step || seen->as<events::Striding>() != nullptr ||
      seen->as<events::Moved>() != nullptr || seen->as<events::Turned>() != nullptr)
    seen->why.clear();
  // A scene is for everybody, whoever speaks.
  const auto is_told_as_it_is = [&](auto* part) {
    if (part == nullptr || knows(part->unit, now)) return false;
    if (battle_.rules().placements.has(part->unit)) return true;
    if (part->name.empty()) part->name = battle_.query().name_of(part->unit);
    part->unit = {};
    return false;
  };
  if (is_told_as_it_is(std::get_if<events::Said>(&seen->what)) ||
      is_told_as_it_is(std::get_if<events::Staged>(&seen->what)))
    return seen;
  if (!knows(subject_of(*seen), now)) return std::nullopt;
  for_each_id(battle_.rules(), *seen, [&](std::string_view, IdKind kind, int& index) {
    if (kind == IdKind::unit && !knows(UnitId(index), now)) index = -1;
  });
  return seen;
}

/// Passes on the events of one step, with those that the change in view calls for.
void Narrator::pass_on(Events& happened) {
  const std::vector<bool> now = units_in_view();
  in_view_.resize(now.size());
  for (const Event& event : std::exchange(happened, {})) {
    std::optional<Event> seen = as_seen(event, now);
    if (!seen) continue;
    const UnitId subject = subject_of(*seen);
    bring_into_view(seen->actor, now);
    bring_into_view(subject, now);
    if (seen->as<events::Died>() != nullptr || seen->as<events::Withdrawn>() != nullptr ||
        seen->as<events::Removed>() != nullptr)
      in_view_[subject.index] = false;
    write(std::move(*seen));
  }
  for (const UnitId unit : battle_.state().units.ids()) {
    if (in_view_[unit.index] && !now[unit.index]) write({events::LeftView{unit}});
    bring_into_view(unit, now);
  }
  in_view_ = now;
}

void Narrator::bring_into_view(UnitId unit, const std::vector<bool>& now) {
  if (!unit || !now[unit.index] || in_view_[unit.index]) return;
  in_view_[unit.index] = true;
  const Query battle = battle_.query();
  const Unit& real = battle.unit(unit);
  events::CameIntoView arrival{.unit = unit,
                               .body = {.type = real.type,
                                        .team = real.team,
                                        .ai = real.ai,
                                        .cell = real.cell,
                                        .facing = real.facing}};
  const Sight sight(battle);
  for (const StatId stat : battle.rules().stats_by_name)
    if (battle.has_stat(unit, stat) && (!side_ || sight.knows_stat(side_, unit, stat)))
      arrival.stats.push_back({stat, battle.base_stat(unit, stat)});
  for (const Holding& held : battle.state().states.of(unit.index))
    if (!side_ || sight.knows_state(side_, unit, held.state))
      arrival.states.push_back({held.state, held.stacks});
  write({std::move(arrival)});
}

void Narrator::write(Event event) {
  if (told_.empty()) clock_ = 0;
  event.time = clock_;
  observer_.renumber(battle_, event);
  told_.push_back(std::move(event));
}

}  // namespace gridstep
