#include "fuzz/readers.hpp"

#include <stdexcept>

#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "gridstep/play/script.hpp"
#include "io/save/checksum.hpp"
#include "sim/invariants.hpp"

namespace gridstep::fuzz {
namespace {

const Registry& registry() {
  static const Registry standard = standard_registry();
  return standard;
}

/// It has units, states, spells and casts of every kind, and no computer player to wait for.
const std::shared_ptr<const Rules>& playground() {
  static const std::shared_ptr<const Rules> rules = *load_scenario("tests/fuzz/playground.xml");
  return rules;
}

void require_sound(const Battle& battle) {
  if (const auto flaw = find_flaw(battle.rules(), battle.state())) throw std::logic_error(*flaw);
}

/// Ends every other phase at once, so that what waits on turns gets to run.
void play_on(Battle battle) {
  constexpr int commands = 12, most_cells = 1024;
  if (battle.rules().grid.area() > most_cells) return;
  battle.settle();
  Dice dice{battle.hash()};
  std::vector<Command> legal;
  for (int given = 0; given < commands && !battle.over(); ++given) {
    battle.query().list_commands(legal);
    const int count = static_cast<int>(legal.size());
    battle.apply(legal[given % 2 == 0 ? count - 1 - dice.below((count + 2) / 3) : 0]);
  }
  require_sound(battle);
}

void read_scenario(std::string_view bytes) {
  if (const LoadedRules rules = parse_scenario(bytes, "tests/cases/core/fuzzed.xml", registry()))
    play_on(Battle(*rules));
}

void read_expression(std::string_view bytes) {
  static const Battle battle = Game(playground()).battle_at(0);
  const bool printed = static_cast<bool>(print(battle.query(), bytes));
  if (expect(battle.query(), bytes) && !printed)
    throw std::logic_error("an expression holds, but cannot be printed");
}

void read_script(std::string_view bytes) {
  Game game(playground());
  if (run_script(game, bytes)) require_sound(game.battle());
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
