#include "gridstep/play/forecast.hpp"

#include <fmt/core.h>

#include <cassert>

#include "model/compiler.hpp"
#include "play/forecast/fates.hpp"
#include "play/trial/trial.hpp"
#include "sim/fog/memory.hpp"

namespace gridstep {
namespace {

/// A forecast is made on every hover, so a huge command gets few samples.
constexpr Effort sampling_effort = 16'000;

std::optional<OutcomeGraph> exact_outcomes_of(const Battle& battle, const Command& command) {
  Meter meter;
  return enumerate_outcomes(battle, command, forecast_effort, meter, true);
}

OutcomeGraph outcomes_of(const Battle& battle, const Command& command) {
  std::optional<OutcomeGraph> exact = exact_outcomes_of(battle, command);
  return exact ? std::move(*exact) : sample_outcomes(battle, command, sampling_effort);
}

/// Runs it once more, plainly and with reasons, so that what is shown is a real result.
void show_likeliest(const Command& command, const OutcomeGraph& outcomes, Forecast& found) {
  const CommandOutcome& likeliest = outcomes.likeliest();
  found.verdict = likeliest.verdict;
  if (!found.verdict) return;
  const Rolls rolls = outcomes.rolls_to(likeliest);
  TrialDice dice = TrialDice::replaying(rolls);
  found.verdict = found.after.apply(command, {.events = &found.events, .dice = &dice});
  assert(found.verdict);
}

/// The odds of each decision that `read` can give of a battle.
std::vector<Chance<Outcome>> endings_of(const OutcomeGraph& outcomes, const auto& read) {
  std::vector<Chance<Outcome>> endings;
  for (const Outcome ending : {Outcome::won, Outcome::lost, Outcome::draw}) {
    const double odds = outcomes.odds_that(
        [&](const CommandOutcome& outcome) { return read(outcome.after.query()) == ending; });
    if (odds > 0) endings.push_back({ending, odds});
  }
  return endings;
}

/// Of the cast that the command begins, or whose question it answers.
std::optional<Announcement> what_comes_later(const Battle& before, const Command& command,
                                             const Battle& after) {
  const State& state = before.state();
  const CastId asking = state.question ? state.lanes[state.question.lane].cast : CastId();
  const Entity caster = asking ? state.casts[asking].party() : command.caster();
  const AbilityId ability = asking ? state.casts[asking].ability : command.ability;
  const auto goes_on = [&](CastId id) {
    const Cast& cast = after.state().casts[id];
    return cast.live && cast.ability == ability && cast.stage != Cast::Stage::ended &&
           cast.party() == caster;
  };
  if (!ability || after.state().question) return std::nullopt;
  for (const CastId id : after.state().casts.ids()) {
    if (!goes_on(id)) continue;
    for (Announcement& one : announcements(after))
      if (one.party() == caster && one.ability == ability) return std::move(one);
    break;
  }
  return std::nullopt;
}

}  // namespace

Forecast forecast(const Battle& battle, const Command& command) {
  const SideView known(battle);
  Forecast found{.verdict = known->query().check(command), .after = *known};
  if (!found.verdict) return found;

  const OutcomeGraph outcomes = outcomes_of(*known, command);
  found.exact = outcomes.exact;
  found.dice = outcomes.all.size() > 1;
  found.refusal_odds =
      outcomes.odds_that([](const CommandOutcome& outcome) { return !outcome.verdict; });
  show_likeliest(command, outcomes, found);
  if (!found.verdict) return found;
  found.units = fates_of_units(*known, outcomes, found.after);
  found.endings = endings_of(outcomes, [](const Query& after) { return after.state().outcome; });
  if (const TeamId giver = known->query().deciding_team();
      giver && battle.rules().teams[giver].side)
    found.results = endings_of(outcomes, [&](const Query& after) { return after.result(giver); });
  found.draws = draws_of(battle.rules(), outcomes);
  if (command.verb == Command::Verb::use) found.details = known->query().details(command);
  found.question_odds = outcomes.odds_that([](const CommandOutcome& outcome) {
    return outcome.verdict && outcome.after.state().question;
  });
  add_happenings(*known, command, outcomes, found);
  found.later = what_comes_later(*known, command, found.after);
  return found;
}

Result<double> odds_after(const Battle& battle, const Command& command,
                          std::string_view condition) {
  const Result<Expression> test =
      compile(battle.rules(), condition, {.wanted = CompileOptions::Wanted::condition});
  if (!test) return test.diagnostics();
  const SideView known(battle);
  const std::optional<OutcomeGraph> outcomes = exact_outcomes_of(*known, command);
  if (!outcomes)
    return failure(
        "the dice can fall in too many ways to reckon, so its forecast is only a sample");
  if (const Verdict& verdict = outcomes->likeliest().verdict; !verdict)
    return failure(fmt::format("the command is refused: {}", to_string(verdict)));
  try {
    return outcomes->odds_that([&](const CommandOutcome& outcome) {
      const std::optional<bool> holds = Memory(outcome.after).holds(*test);
      if (!holds) throw Fault{{}, "the side cannot tell, since that is out of its sight"};
      return *holds;
    });
  } catch (const Fault& fault) {
    return failure(fault.message);
  }
}

}  // namespace gridstep
