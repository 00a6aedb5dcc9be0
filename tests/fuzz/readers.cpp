#include "fuzz/readers.hpp"

#include <stdexcept>
#include <vector>

#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/play/forecast.hpp"
#include "gridstep/play/script.hpp"
#include "io/save/checksum.hpp"
#include "sim/invariants.hpp"
#include "tools/lint/lint.hpp"

namespace gridstep::fuzz {
namespace {

const Registry& registry() {
  static const Registry standard = standard_registry();
  return standard;
}

/// Between them they have every part of the language, and no computer player to wait for.
const std::vector<std::shared_ptr<const Rules>>& playgrounds() {
  static const std::vector all{*load_scenario("tests/fuzz/playground.xml"),
                               *load_scenario("tests/fuzz/battlefield.xml"),
                               *load_scenario("tests/fuzz/tabletop.xml")};
  return all;
}

void require_sound(const Battle& battle) {
  if (const auto flaw = find_flaw(battle.rules(), battle.state())) throw std::logic_error(*flaw);
}

void look_ahead(const Battle& battle, const Command& command) {
  forecast(battle, command);
  announcements(battle);
  danger_to(battle, battle.rules().first_team);
  perils_to(battle, battle.rules().first_team);
}

/// Ends every other phase at once, so that what waits on turns gets to run.
void play_on(Battle battle) {
  constexpr int commands = 12, most_cells = 1024;
  if (battle.rules().grid.area() > most_cells) return;
  battle.settle();
  Dice dice{battle.hash()};
  const int looks_ahead_at = dice.below(commands);
  std::vector<Command> legal;
  for (int given = 0; given < commands && !battle.over(); ++given) {
    battle.query().list_commands(legal);
    const int count = static_cast<int>(legal.size());
    if (count == 0) throw std::logic_error("a battle that is not over takes no command");
    const Command& command = legal[given % 2 == 0 ? count - 1 - dice.below((count + 2) / 3) : 0];
    if (given == looks_ahead_at) look_ahead(battle, command);
    battle.apply(command);
  }
  require_sound(battle);
}

void read_scenario(std::string_view bytes) {
  const LoadedRules rules = parse_scenario(bytes, "tests/cases/core/fuzzed.xml", registry());
  if (!rules) return;
  advise(*rules);
  play_on(Battle(*rules));
}

void read_expression(std::string_view bytes) {
  static const Battle battles[] = {Game(playgrounds()[0]).battle_at(0),
                                   Game(playgrounds()[1]).battle_at(0),
                                   Game(playgrounds()[2]).battle_at(0)};
  for (const Battle& battle : battles) {
    const bool printed = static_cast<bool>(print(battle.query(), bytes));
    if (expect(battle.query(), bytes) && !printed)
      throw std::logic_error("an expression holds, but cannot be printed");
  }
}

void read_script(std::string_view bytes) {
  for (const std::shared_ptr<const Rules>& rules : playgrounds()) {
    Game game(rules);
    if (run_script(game, bytes)) require_sound(game.battle());
  }
}

void read_save(std::string_view bytes) {
  if (const Result<Game> game = parse_save(with_checksum(std::string(bytes)), "fuzzed", registry()))
    play_on(game->battle());
}

}  // namespace

Reader find_reader(std::string_view name) {
  if (name == "scenario") return read_scenario;
  if (name == "expression") return read_expression;
  if (name == "script") return read_script;
  return name == "save" ? read_save : nullptr;
}

}  // namespace gridstep::fuzz
