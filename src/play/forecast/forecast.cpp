#include "gridstep/play/forecast.hpp"

#include <fmt/core.h>

#include <cassert>

#include "model/compiler.hpp"
#include "play/forecast/fates.hpp"
#include "play/forecast/forking_dice.hpp"
#include "play/forecast/rehearsal.hpp"
#include "sim/fog/memory.hpp"

namespace gridstep {
namespace {

/// A forecast is made on every hover, so a huge command gets few samples.
constexpr std::int64_t sampling_work = 200'000;

Upshots upshots_of(const Battle& battle, const Command& command) {
  Budget for_reckoning(forecast_work);
  if (std::optional<Upshots> exact = reckon_upshots(battle, command, for_reckoning, true))
    return std::move(*exact);
  Budget for_sampling(sampling_work);
  return sample_upshots(battle, command, for_sampling);
}

/// Runs it once more, plainly and with reasons, so that what is shown is a real result.
void show_likeliest(const Command& command, const Upshots& upshots, Forecast& found) {
  const Upshot& likeliest = upshots.likeliest();
  found.verdict = likeliest.verdict;
  if (!found.verdict) return;
  RollPlayback dice(upshots.rolls_to(likeliest));
  found.verdict = found.after.apply(command, {.events = &found.events, .dice = &dice});
  assert(found.verdict);
}

std::vector<Chance<Outcome>> endings_of(const Upshots& upshots) {
  std::vector<Chance<Outcome>> endings;
  for (const Outcome outcome : {Outcome::won, Outcome::lost, Outcome::draw}) {
    const double odds = upshots.odds_that(
        [&](const Upshot& upshot) { return upshot.after.state().outcome == outcome; });
    if (odds > 0) endings.push_back({outcome, odds});
  }
  return endings;
}

}  // namespace

Forecast forecast(const Battle& battle, const Command& command) {
  const SideView known(battle);
  Forecast found{.verdict = known->query().check(command), .after = *known};
  if (!found.verdict) return found;

  const Upshots upshots = upshots_of(*known, command);
  found.exact = upshots.exact;
  found.dice = upshots.all.size() > 1;
  found.refusal_odds = upshots.odds_that([](const Upshot& upshot) { return !upshot.verdict; });
  show_likeliest(command, upshots, found);
  if (!found.verdict) return found;
  found.units = fates_of_units(*known, upshots, found.after);
  found.endings = endings_of(upshots);
  if (command.verb == Command::Verb::use) found.details = known->query().details(command);
  found.question_odds = upshots.odds_that(
      [](const Upshot& upshot) { return upshot.verdict && is_asking(upshot.after); });
  add_happenings(*known, command, upshots, found);
  return found;
}

Result<double> odds_after(const Battle& battle, const Command& command,
                          std::string_view condition) {
  const Result<Expression> test =
      compile(battle.rules(), condition, {.wanted = CompileOptions::Wanted::condition});
  if (!test) return test.diagnostics();
  const SideView known(battle);
  Budget budget(forecast_work);
  const std::optional<Upshots> upshots = reckon_upshots(*known, command, budget, true);
  if (!upshots)
    return failure(
        "the dice can fall in too many ways to reckon, so its forecast is only a sample");
  if (const Verdict& verdict = upshots->likeliest().verdict; !verdict)
    return failure(fmt::format("the command is refused: {}", to_string(verdict)));
  try {
    return upshots->odds_that([&](const Upshot& upshot) {
      const std::optional<bool> holds = Memory(upshot.after).holds(*test);
      if (!holds)
        throw Fault{{}, "the side cannot tell, since that is out of its sight"};
      return *holds;
    });
  } catch (const Fault& fault) {
    return failure(fault.message);
  }
}

}  // namespace gridstep
