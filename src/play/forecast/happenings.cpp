// What may happen on the way, which the battle afterwards does not show.
#include <algorithm>
#include <map>
#include <string>

#include "play/forecast/fates.hpp"

namespace gridstep {
namespace {

/// No forecast could show more lines of one kind, and each costs a pass over the edges.
constexpr std::size_t most_lines = 100;

template <class... Whats>
bool is_any_of(const Event& event) {
  return (... || (event.as<Whats>() != nullptr));
}

/// It tells how the rules went about something, or is a look with nothing to read.
bool is_routine(const Event& event) {
  using namespace events;
  // A walker turns with its steps, and a caster toward its aim.
  if (event.as<Turned>() != nullptr) return event.where.line == 0;
  return is_any_of<RoundStarted, PhaseStarted, Striding, Bumped, Struck, Swept, Touched,
                   CastChanged, ChannelChanged, AbilityReady, ProjectileFlying, Triggered, Said,
                   Staged, CameraMoved, SoundPlayed, ParticlesShown, StepRan, Asked, Answered,
                   TeamCast>(event);
}

/// Another part of the forecast tells of it.
bool is_told_elsewhere(const Rules& rules, const Event& event) {
  using namespace events;
  if (as_draw(rules, event) != nullptr) return true;
  if (const auto* changed = event.as<StatChanged>()) return changed->stat == stats::hp;
  return is_any_of<Moved, Damaged, Healed, Died, Removed, Spawned, StateEntered, StateExited,
                   BattleEnded>(event);
}

/// `own` is the state that the cast itself holds while it lasts.
bool changes_something(const Rules& rules, const Event& event, StateId own) {
  const auto is_own = [&](StateId state) { return own && rules.is_within(state, own); };
  if (const auto* damaged = event.as<events::Damaged>()) return damaged->amount > 0;
  if (const auto* healed = event.as<events::Healed>()) return healed->amount > 0;
  if (const auto* entered = event.as<events::StateEntered>()) return !is_own(entered->state);
  if (const auto* exited = event.as<events::StateExited>()) return !is_own(exited->state);
  if (const auto* cast = event.as<events::CastChanged>())
    return cast->stage == Happening::cast_interrupted;
  if (event.as<events::PhaseStarted>() != nullptr) return true;
  return !is_routine(event) && !is_any_of<events::PoppedUp, events::Detailed>(event);
}

/// Things that may happen, each with the edges on which it does.
template <class Key, class What>
class Sightings {
 public:
  explicit Sightings(const OutcomeGraph& outcomes) : outcomes_(outcomes) {}
  bool full() const { return seen_.size() >= most_lines; }

  void add(const Key& key, const What& what, std::size_t edge) {
    auto entry = places_.find(key);
    if (entry == places_.end()) {
      if (full()) return;
      entry = places_.emplace(key, seen_.size()).first;
      seen_.emplace_back(what, std::vector<bool>(outcomes_.edges.size()));
    }
    seen_[entry->second].second[edge] = true;
  }

  std::vector<Chance<What>> chances() const {
    std::vector<Chance<What>> found;
    for (const auto& [what, marked] : seen_)
      if (const double odds = outcomes_.odds_of_passing(marked); odds > 0)
        found.push_back({what, odds});
    return found;
  }

 private:
  const OutcomeGraph& outcomes_;
  std::map<Key, std::size_t> places_;
  std::vector<std::pair<What, std::vector<bool>>> seen_;
};

/// The one that can name most of the units that an event may be about.
const Battle& with_most_units(const OutcomeGraph& outcomes) {
  const auto units = [](const CommandOutcome& outcome) {
    return outcome.after.state().units.size();
  };
  return std::ranges::max_element(outcomes.all, {}, units)->after;
}

/// Something that it began is still to come: a cast, or a part of one, waits on turns.
bool leaves_work_undone(const Battle& before, const Battle& after) {
  const State& state = after.state();
  if (const Question& question = before.state().question)
    return state.casts.has(before.state().lanes[question.lane].cast);
  if (state.lanes.count() <= before.state().lanes.count()) return false;
  for (const CastId id : state.casts.ids())
    if (state.casts.has(id) && !before.state().casts.has(id) &&
        (state.casts[id].stage != Cast::Stage::recovering || state.casts[id].holders > 1))
      return true;
  return false;
}

bool has_no_effect(const Battle& before, const Command& command, const OutcomeGraph& outcomes) {
  const bool uses = command.verb == Command::Verb::use;
  if ((!uses && command.verb != Command::Verb::choose) || !outcomes.exact) return false;
  const Rules& rules = before.rules();
  const StateId own = uses ? rules.abilities[command.ability].state : StateId();
  for (const OutcomeEdge& edge : outcomes.edges)
    for (const Event& event : edge.events)
      if (changes_something(rules, event, own)) return false;
  return std::ranges::none_of(outcomes.all, [&](const CommandOutcome& outcome) {
    return leaves_work_undone(before, outcome.after);
  });
}

}  // namespace

void add_happenings(const Battle& before, const Command& command, const OutcomeGraph& outcomes,
                    Forecast& forecast) {
  const Query named = with_most_units(outcomes).query();
  const auto is_named = [&](UnitId unit) { return named.state().units.has(unit); };
  const TeamId giver = before.query().deciding_team();
  const auto counters = [&](UnitId dealer) {
    const auto& teams = before.rules().teams;
    const TagId side = is_named(dealer) ? teams[named.unit(dealer).team].side : TagId();
    return side && giver && side != teams[giver].side;
  };

  Sightings<std::pair<UnitId, UnitId>, Blow> blows(outcomes);
  Sightings<std::string, Event> side_effects(outcomes);
  for (std::size_t at = 0; at < outcomes.edges.size(); ++at)
    for (const Event& event : outcomes.edges[at].events) {
      if (const auto* blow = event.as<events::Damaged>(); blow != nullptr && blow->amount > 0)
        blows.add({blow->dealer, blow->unit},
                  {.dealer = blow->dealer, .victim = blow->unit, .counter = counters(blow->dealer)},
                  at);
      else if (!is_routine(event) && !is_told_elsewhere(before.rules(), event))
        side_effects.add(describe(named.rules(), named.state(), event), event, at);
    }
  forecast.blows = blows.chances();
  for (Chance<Event>& seen : side_effects.chances()) {
    const auto* detail = seen.what.as<events::Detailed>();
    if (detail != nullptr && seen.odds == 1)
      forecast.details.push_back(detail->text);
    else
      forecast.side_effects.push_back(std::move(seen));
  }
  if (forecast.question_odds == 0 && has_no_effect(before, command, outcomes))
    forecast.no_effect = futility_of(before, command, forecast);
}

}  // namespace gridstep
