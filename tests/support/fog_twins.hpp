#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "gridstep/io/scenario.hpp"
#include "gridstep/play/script.hpp"
#include "support/generated_battle.hpp"
#include "tools/soak.hpp"

/// A unit with no id goes by its place in the battle, as in `imp#7`, and lurkers shift that. A seat
/// is given numbers of its own.
inline std::string without_unit_numbers(std::string line) {
  for (std::size_t at = 0; (at = line.find('#', at)) != std::string::npos;) {
    ++at;
    line.erase(at, line.find_first_not_of("0123456789", at) - at);
  }
  return line;
}

/// Two generated battles with fog or secrets that differ only in their lurkers, played with the
/// same commands.
class FogTwins {
 public:
  struct World {
    explicit World(const std::string& text)
        : rules(gridstep::parse_scenario(text)), game(loaded(rules)) {
      game.subscribe_all([this](const gridstep::Event& event) { events.push_back(event); });
      game.finish();
    }
    gridstep::LoadedRules rules;
    gridstep::Game game;
    gridstep::Events events;  ///< Of the last command.
  };

  explicit FogTwins(std::uint64_t seed) : FogTwins(BattleWriter(parts_for(seed), seed), seed) {}

  std::array<World, 2> worlds;

  /// No lurker has been seen, or has made a difference to anybody else.
  bool are_alike() const {
    return !has_seen_a_lurker(worlds[0]) && !has_seen_a_lurker(worlds[1]) &&
           !worlds[0].game.battle().over() && true_story(worlds[0]) == true_story(worlds[1]);
  }

  /// Gives both a random command, and says which.
  std::string play_on() {
    const gridstep::Query first = worlds[0].game.query();
    std::string line = to_string(first, random_command(first, dice_));
    for (World& world : worlds) {
      world.events.clear();
      world.game.play(*parse_command(world.game.query(), line));
    }
    return line;
  }

 private:
  FogTwins(const BattleWriter& writer, std::uint64_t seed)
      : worlds{World(writer.with_lurkers(2 * seed)), World(writer.with_lurkers(2 * seed + 1))},
        dice_{seed} {}

  static unsigned parts_for(std::uint64_t seed) {
    const unsigned parts = gridstep::Dice{seed}.below(with_everything + 1);
    return seed % 4 > 0 ? parts | with_fog : (parts & ~with_fog) | with_secrets | with_cards;
  }

  static std::shared_ptr<const gridstep::Rules> loaded(const gridstep::LoadedRules& rules) {
    if (!rules) throw std::runtime_error(to_string(rules.diagnostics()));
    return *rules;
  }

  static bool is_lurker(const gridstep::Game& game, gridstep::UnitId unit) {
    return unit && unit_label(game.rules(), game.battle().state(), unit).starts_with("lurker");
  }

  static bool has_seen_a_lurker(const World& world) {
    return std::ranges::any_of(
        world.game.battle().state().sightings, [&](const gridstep::Sighting& seen) {
          return seen.side == world.game.rules().judged_side && is_lurker(world.game, seen.unit);
        });
  }

  /// What the last command did to everybody else, whoever saw it.
  static std::vector<std::string> true_story(const World& world) {
    const gridstep::State& state = world.game.battle().state();
    std::vector<std::string> lines{fmt::format("{} {}", state.dice.position, word(state.outcome))};
    for (const gridstep::Event& event : world.events) {
      std::string line = describe(world.game.rules(), state, event);
      if (!is_lurker(world.game, event.actor) && line.find("lurker") == std::string::npos)
        lines.push_back(without_unit_numbers(std::move(line)));
    }
    for (const gridstep::UnitId id : state.units.ids()) {
      const gridstep::Unit& unit = state.units[id];
      if (!is_lurker(world.game, id))
        lines.push_back(fmt::format("{} {} {} {}", to_string(unit.cell), unit.facing,
                                    unit.moves_spent,
                                    world.game.query().base_stat(id, gridstep::stats::hp)));
    }
    return lines;
  }

  gridstep::Dice dice_;
};
