// The highlights and the path of a move come from different callers of the one search.
#include <fmt/core.h>

#include <map>

#include "gridstep/io/scenario.hpp"
#include "gridstep/sim/battle.hpp"
#include "support/catch.hpp"

using namespace gridstep;

namespace {

/// Every map is the same size and has its walker on the same cell, so that a reach that was kept
/// from one would be taken for the next if anything let it.
std::string random_ground(Dice& dice) {
  constexpr int side = 7;
  const auto one_of = [&](std::initializer_list<const char*> choices) {
    return choices.begin()[dice.below(static_cast<int>(choices.size()))];
  };
  std::string map, units;
  for (int at = 0; at < side * side; ++at) {
    const bool is_walkers = at == side * side / 2;
    const bool is_held = !is_walkers && dice.below(12) == 0;
    map += is_walkers || is_held || dice.below(5) > 0 ? "." : one_of({"f", "~", "#"});
    if (at % side == side - 1) map += '\n';
    if (is_held)
      units += fmt::format("<unit id='u{}' type='t' team='{}' at='{},{}'/>", at,
                           one_of({"player", "enemy"}), at % side, at / side);
  }
  return fmt::format(
      "<scenario format='1'><terrain id='grass' glyph='.'/><terrain id='forest' glyph='f' "
      "cost='2'/>"
      "<terrain id='water' glyph='~' blocks='walk'/><terrain id='wall' glyph='#' blocks='all'/>"
      "<unit-type id='t'/>{}<map neighbours='{}'>{}</map>"
      "<unit id='ada' type='t' team='player' at='3,3'/>{}</scenario>",
      one_of({"", "", "<step if=\"to.terrain == 'water'\" pass='true' cost='3'/>",
              "<step if='any(u: enemies(self,u) and distance(u,to) == 1)' stop='true'/>",
              "<step if=\"to.terrain == 'forest'\" rest='false'/>",
              "<step if='to.x gt from.x' through='true'/>"}),
      one_of({"4", "6", "8"}), map, units);
}

}  // namespace

TEST_CASE("a unit's reach is the free cells that it has a path to, at that path's cost") {
  Dice dice;
  std::size_t cells = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const std::string text = random_ground(dice);
    INFO(text);
    const Battle battle(*parse_scenario(text));
    const Query query = battle.query();
    const UnitId ada = query.named("ada");
    const int moves = 1 + dice.below(3);
    std::map<Cell, int> reached, expected;
    std::vector<Destination> found;
    query.destinations(ada, moves, found);
    for (const Destination& each : found) reached[each.cell] = each.cost;
    battle.rules().grid.for_each_within(query.unit(ada).cell, moves, [&](Cell cell) {
      const std::optional<Path> path = query.path(ada, cell, moves);
      if (path && query.is_free(cell)) expected[cell] = path->cost;
    });
    REQUIRE((reached == expected));
    cells += found.size();
  }
  CHECK(cells > 2000);
}
