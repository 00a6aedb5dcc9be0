// Any parts of the language can be used together.
#include <fmt/format.h>

#include "gridstep/io/scenario.hpp"
#include "support/catch.hpp"
#include "support/generated_battle.hpp"
#include "tools/soak.hpp"

using namespace gridstep;

namespace {

void soak_combination(unsigned parts, std::uint64_t seed, int commands) {
  const std::string text = BattleWriter(parts, seed).text();
  const LoadedRules rules = parse_scenario(text);
  CAPTURE(parts, seed, text, to_string(rules.diagnostics()));
  REQUIRE(rules);
  const SoakReport report = soak(*rules, commands, seed + parts);
  INFO(fmt::format("{}", fmt::join(report.script, "\n")));
  CHECK(to_string(report.faults).empty());
  CHECK(report.commands >= commands);
}

}  // namespace

TEST_CASE(
    "every combination of step rules, heights, hexes, facing, turns, fog, items, questions and "
    "deployment survives a soak") {
  for (unsigned parts = 0; parts <= with_everything; ++parts) soak_combination(parts, 1, 20);
}

TEST_CASE("the same of combinations, for much longer", "[.long]") {
  for (unsigned parts = 0; parts <= with_everything; ++parts) soak_combination(parts, 2, 300);
}
