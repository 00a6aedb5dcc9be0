#include <fmt/core.h>
#include "gridstep/play/forecast.hpp"
#include "gridstep/sim/context.hpp"
#include "gridstep/testing.hpp"
#include "support/battles.hpp"

using namespace gridstep;

namespace {

constexpr TeamId ours(0);

/// A program's own damage, which declares no traits.
struct Zap {
  static constexpr std::string_view name = "zap";
  struct Attributes {
    Expr amount;
    void declare(Declaration& declare) { declare("amount", amount, "The damage.").required(); }
  };

  bool operator()(Context& battle) const {
    if (const UnitId victim = battle.subject())
      battle.damage(victim, battle.value(battle.attributes<Attributes>().amount));
    return true;
  }
};

/// A corridor of 12 cells, with Ada on the first and an orc that walks 1 on the last.
testing::TestGame corridor(const std::string& abilities, const std::string& orc = "") {
  Registry registry = standard_registry();
  registry.add_effects<Zap>();
  return testing::parse(R"(<scenario format="1">
    <team id="player" control="human"/><team id="enemy" control="human"/>
    <terrain id="grass" glyph="."/><map>............</map>
    <unit-type id="fighter" abilities="it aid"><stats hp="7" move="1"/></unit-type>
    <unit id="ada" type="fighter" team="player" at="0,0"/>
    <unit id="orc" type="fighter" team="enemy" at="11,0">)" +
                            orc + "</unit>" + abilities + "</scenario>",
                        registry);
}

/// A row, with `!` for certain danger and `+` for possible.
std::string drawn(const Battle& battle) {
  const Danger danger = danger_to(battle, ours);
  std::string row(battle.rules().grid.width, '.');
  for (const Cell cell : danger.certain) row[cell.x] = '!';
  for (const Cell cell : danger.possible) row[cell.x] = '+';
  return row;
}

const std::string strike = R"(<ability id="it" range="1-1"><damage amount="1"/></ability>)";
const std::string no_aid = R"(<ability id="aid" requires="false"/>)";

}  // namespace

TEST_CASE("an attack that sets hp, and a program's own effect, threaten what damage does") {
  const auto [opening, closing] = GENERATE(table<std::string, std::string>({
      {R"(aim="cell" range="2">)", ""},
      {R"(aim="unit" range="2">)", ""},
      {R"(aim="direction">)", ""},
      {R"(aim="direction"><projectile range="3">)", "</projectile>"},
      {R"(aim="self"><targets shape="area" radius="2">)", "</targets>"},
      {R"(aim="cell" range="2"><cells shape="area">)", "</cells>"},
  }));
  const auto zone_of = [&, before = opening, after = closing](const std::string& effect) {
    return drawn(corridor(R"(<ability id="it" )" + before + effect + after + "</ability>" + no_aid)
                     ->battle());
  };
  CAPTURE(opening);
  const std::string expected = zone_of(R"(<damage amount="1"/>)");
  CHECK(expected.ends_with("!!!"));
  CHECK(zone_of(R"(<zap amount="1"/>)") == expected);
  CHECK(zone_of(R"(<set stat="hp" value="1"/>)") == expected);
  CHECK(zone_of(R"(<heal amount="1"/>)") == "............");
}

TEST_CASE("a program's own effect has the forecast and the announcement of a built-in one") {
  for (const std::string effect : {"damage", "zap"}) {
    CAPTURE(effect);
    const std::string blow = "<" + effect + R"( amount="2d4"/></ability>)";
    auto game = corridor(fmt::format(
        R"(<ability id="it" range="11">{0}<ability id="aid" aim="cell" range="11" cast-time="1 turn">{0})",
        blow));
    const Forecast found = forecast(game->battle(), game.command("use ada it orc"));
    CHECK((found.exact && found.units.at(0).death_odds == 3.0 / 16));
    CHECK(found.blows.size() == 1);
    game.play("use ada aid 11,0");
    const Announcement coming = announcements(game->battle()).at(0);
    CHECK(coming.cells == std::vector<Cell>{{11, 0}});
    CHECK(coming.damage == std::vector<std::pair<UnitId, int>>{{UnitId(1), 5}});
  }
}

TEST_CASE("the danger zone counts what an enemy can do before its blow") {
  const auto with = [](const std::string& aid, const std::string& orc = "") {
    return drawn(corridor(strike + R"(<ability id="aid" )" + aid + "</ability>", orc)->battle());
  };
  const std::string once = R"(actions="0" cooldown="1 turn" )";
  CHECK(with(once + R"(aim="cell" range="2"><teleport/>)") == ".......!!!!!");
  CHECK(with(once + R"(aim="direction"><dash distance="3"/>)") == "......!!!!!!");
  CHECK(with(once + R"(aim="self"><set stat="move" value="4"/>)") == "......!!!!!!");
  CHECK(with(R"(actions="0" aim="cell"><teleport/>)") == "!!!!!!!!!!!!");
  const std::string paid = R"(aim="cell" range="2"><teleport/>)";
  CHECK(with(paid) == ".........!!!");
  CHECK(with(paid, R"(<stats actions="2"/>)") == ".......!!!!!");
  CHECK(drawn(testing::load("tests/forecasts/blink.xml")->battle()) == "...!!!!!!!");
}

TEST_CASE("a cell that a kill would open is possible danger") {
  auto game = testing::load("tests/forecasts/blocker.xml");
  CHECK(drawn(game->battle()) == ".....++!!!");
  CHECK(danger_zone(game->battle(), ours).size() == 5);

  State state = game->battle().state();
  state.stats.set(1 * game->rules().stats.size() + stats::hp.index, 4);
  CHECK(drawn(Battle(game->battle().shared_rules(), state)) == ".......!!!");
}

TEST_CASE("every shipped battle's danger zone is searched to the end") {
  for (const auto& file : scenario_files({"scenarios"})) {
    CAPTURE(file);
    Game game(*load_scenario(file));
    game.finish();
    CHECK(danger_to(game.battle(), game.query().active_team()).complete);
  }
}
