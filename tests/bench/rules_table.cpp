// Prints the rows of docs/performance.md that tell what step rules, formulas, fog and items cost.
//   rules_table REGICIDE
#include <fmt/core.h>

#include <cstdio>
#include <fstream>
#include <iterator>
#include <regex>
#include <stdexcept>

#include "gridstep/ai/players.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/play/game.hpp"
#include "meters.hpp"
#include "play/computer/random_play.hpp"

using namespace gridstep;

namespace {

using SharedRules = std::shared_ptr<const Rules>;

void row(std::string_view what, std::string_view target, std::string_view measured, bool met) {
  fmt::print("| {} | {} | {} | {} |\n", what, target, measured, met ? "yes" : "**no**");
  std::fflush(stdout);
}

SharedRules parsed(const std::string& text) {
  const LoadedRules rules = parse_scenario(text);
  if (!rules) throw std::runtime_error(to_string(rules.diagnostics()));
  return *rules;
}

std::string replaced(const std::string& text, const char* pattern, const std::string& with) {
  return std::regex_replace(text, std::regex(pattern), with);
}

std::string adding(const std::string& scenario, const std::string& elements) {
  return replaced(scenario, "</scenario>", elements + "$&");
}

double command_seconds(const std::string& scenario) {
  RandomPlay play(parsed(scenario));
  return seconds_each([&] { play.step(); });
}

void measure_rules(const std::string& plain) {
  const double plain_seconds = command_seconds(plain);
  const auto compare = [&](std::string_view what, const std::string& scenario, double least) {
    const double share = plain_seconds / command_seconds(scenario);
    row(fmt::format("commands a second with {}", what),
        fmt::format("{} of the plain battle's", least), fmt::format("{:.2f}", share),
        share >= least);
  };
  const std::string wooded = replaced(plain, R"(#\.\.\.\.\.\.)", "#...ff.");
  compare("terrain costs by class",
          adding(replaced(wooded, R"(id="warrior")", R"($& tags="rider")"), R"(
            <terrain id="forest" glyph="f" cost="2"/>
            <step if="has(self, 'rider') and to.terrain == 'forest'" cost="3"/>
            <step if="self.type == 'archer' and to.terrain == 'forest'" cost="1"/>)"),
          0.7);
  compare(
      "zones of control",
      adding(plain,
             R"xml(<step if="any(u: enemies(self, u) and distance(u, to) == 1)" stop="true"/>)xml"),
      0.4);
  compare(
      "its damage and outcome in formulas",
      adding(
          replaced(replaced(plain, R"(self\.attack)", "might(self)"), R"(not (\w+)\.alive)",
                   "fell($1)"),
          R"(<formula id="might" args="u" value="u.attack"/><formula id="fell" args="u" value="not u.alive"/>)"),
      0.9);
}

/// Two armies, mingled over a square map on which one cell in twelve is a wall.
Battle foggy_battle(int side, int units) {
  Dice dice;
  std::string map(static_cast<std::size_t>(side) * side, '.');
  for (char& cell : map)
    if (dice.below(12) == 0) cell = '#';
  std::string placed;
  for (int unit = 0; unit < units;) {
    const int at = dice.below(side * side);
    if (map[at] != '.') continue;
    map[at] = ',';
    placed += fmt::format(R"(<unit id="u{}" type="scout" team="{}" at="{},{}"/>)", unit,
                          unit % 2 == 0 ? "player" : "enemy", at % side, at / side);
    ++unit;
  }
  for (int y = side - 1; y > 0; --y) map.insert(static_cast<std::size_t>(y) * side, "\n");
  Battle battle(parsed(fmt::format(R"(<scenario format="1"><fog range="self.vision"/>
    <terrain id="grass" glyph="."/><terrain id="post" glyph=","/><terrain id="wall" glyph="#" blocks="all"/>
    <ability id="strike"><damage amount="3"/></ability>
    <unit-type id="scout" abilities="strike"><stats hp="10" move="5" vision="8"/></unit-type>
    <map>{}</map>{}</scenario>)",
                                   map, placed)));
  battle.settle();
  return battle;
}

struct March {
  std::vector<Command> commands;
  int steps = 0;
};

/// Each unit of the first team walks as far as it can, and the phase ends.
March march_of(Battle battle) {
  March march;
  std::vector<Destination> cells;
  for (const UnitId unit : battle.state().units.ids()) {
    if (!battle.query().may_act(unit)) continue;
    battle.query().destinations(unit, battle.query().moves_left(unit), cells);
    if (cells.empty() || !battle.apply(Command::move(unit, cells.back().cell))) continue;
    march.commands.push_back(Command::move(unit, cells.back().cell));
    march.steps += battle.query().unit(unit).moves_spent;
  }
  march.commands.push_back(Command::end());
  return march;
}

double seconds_for(const Battle& battle, const March& march) {
  Battle copy = battle;
  return seconds_each([&] {
    copy = battle;
    for (const Command& command : march.commands) copy.apply_or_spoil(command);
  });
}

void growth_row(std::string_view what, double small, double large) {
  row(what, "at most 15 times as long",
      fmt::format("{:.1f} times: {:.2f} ms against {:.2f}", large / small, large * 1e3,
                  small * 1e3),
      large <= 15 * small);
}

/// The computer plays the other side's phase, and so weighs all that the hoarder has.
double hoard_seconds(int items) {
  std::string coins;
  for (int item = 0; item < items; ++item) coins += "coin ";
  Game opened(parsed(fmt::format(R"(<scenario format="1"><terrain id="grass" glyph="."/>
    <item id="coin"/><ability id="strike"><damage amount="1"/></ability>
    <unit-type id="walker" abilities="strike"><stats hp="9" move="2"/></unit-type><map>....</map>
    <unit id="hoarder" type="walker" team="player" at="0,0" items="{}"/>
    <unit id="thief" type="walker" team="enemy" at="3,0"/></scenario>)",
                                 coins)));
  opened.finish();
  return seconds_each([&] { Game(opened.battle()).play(Command::end()); });
}

void measure_items() {
  growth_row("one `end`, for a unit with ten times the items", hoard_seconds(3000),
             hoard_seconds(29'999));
}

void measure_fog() {
  const Battle small = foggy_battle(64, 60), large = foggy_battle(202, 600);
  const March march = march_of(small);
  const double seconds = seconds_for(small, march);
  row("a step walked in fog, by one of 60 units on 64×64", "under 1 ms",
      fmt::format("{:.4f} ms", seconds / march.steps * 1e3), seconds / march.steps < 1e-3);
  growth_row("a phase of walks in fog, with ten times the units and area", seconds,
             seconds_for(large, march_of(large)));
  const auto thinking = [](const Battle& battle) {
    Battle copy = battle;
    return seconds_each([&] { ai::play_phase(copy = battle); });
  };
  growth_row("a `tactician`'s phase in fog, with ten times the units and area", thinking(small),
             thinking(large));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: rules_table REGICIDE");
  std::ifstream file(argv[1]);
  fmt::print("| rules | target | measured | met |\n|---|---|---|---|\n");
  measure_rules({std::istreambuf_iterator<char>(file), {}});
  measure_fog();
  measure_items();
} catch (const std::exception& error) {
  fmt::print(stderr, "error: {}\n", error.what());
  return 1;
}
