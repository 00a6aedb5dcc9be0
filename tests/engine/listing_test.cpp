// The shortcuts that listing and checking take give the answers of the plain way.
#include <fmt/core.h>

#include <algorithm>

#include "gridstep/io/scenario.hpp"
#include "gridstep/sim/battle.hpp"
#include "support/catch.hpp"

using namespace gridstep;

namespace {

Battle opening(const std::string& text) {
  Battle battle(*parse_scenario(text));
  battle.settle();
  return battle;
}

bool is_listed(const Battle& battle, const Command& command) {
  std::vector<Command> listed;
  battle.query().list_commands(listed);
  return std::ranges::count(listed, command) > 0;
}

}  // namespace

TEST_CASE("a use is listed when a modifier lengthens its range against that target alone") {
  const Battle battle = opening(R"x(<scenario format="1" name="t">
    <terrain id="grass" glyph="."/><map>....</map>
    <ability id="shoot" max-range="self.far"><damage amount="10"/></ability>
    <unit-type id="archer" abilities="shoot"><stats hp="10" far="1"/>
      <modifier stat="far" add="2" if="has(target, 'big')"/></unit-type>
    <unit-type id="ogre" tags="big"><stats hp="10"/></unit-type>
    <unit id="player_archer" type="archer" team="player" at="0,0"/>
    <unit id="enemy_ogre" type="ogre" team="enemy" at="3,0"/>
    </scenario>)x");
  Command shot = Command::use(UnitId(0), AbilityId(0));
  shot.target = UnitId(1);
  CHECK(battle.query().check(shot));
  CHECK(is_listed(battle, shot));
}

TEST_CASE("a cost that falls for some aims does not rule the others out") {
  const Battle battle = opening(R"x(<scenario format="1" name="t">
    <terrain id="grass" glyph="."/><map>....</map>
    <ability id="dig" aim="cell" range="0-3" requires="not focus.unit">
      <cost stat="mana" amount="self.price"/></ability>
    <unit-type id="mole" abilities="dig"><stats hp="1" mana="1" price="2"/>
      <modifier stat="price" add="-1" if="focus.x == 2"/></unit-type>
    <unit id="player_mole" type="mole" team="player" at="0,0"/>
    <unit id="enemy_mole" type="mole" team="enemy" at="3,0"/>
    </scenario>)x");
  for (const int column : {0, 1, 2, 3}) {
    Command dig = Command::use(UnitId(0), AbilityId(0));
    dig.cell = {column, 0};
    CHECK(is_listed(battle, dig) == (column == 2));
  }
}

TEST_CASE("why a walk is refused in fog does not turn on who stands unseen") {
  const char* const hidden_at = GENERATE("2,1", "4,2");
  const Battle battle = opening(fmt::format(R"(<scenario format="1" name="t">
    <terrain id="grass" glyph="."><stats grip="1"/></terrain><terrain id="ice" glyph="i"/>
    <terrain id="lava" glyph="l"><stats grip="1"/></terrain>
    <terrain id="wall" glyph="#" blocks="all"><stats grip="1"/></terrain>
    <map>
      ..i..
      ....l
      ####.
    </map>
    <fog range="1"/>
    <step cost="1 / to.grip"/><step name="Lava" if="to.terrain == 'lava'" pass="false"/>
    <unit-type id="soldier"><stats hp="10" move="6"/></unit-type>
    <unit id="player_soldier" type="soldier" team="player" at="0,1"/>
    <unit id="enemy_soldier" type="soldier" team="enemy" at="{}"/>
    </scenario>)",
                                            hidden_at));
  CHECK(battle.query().check(Command::move(UnitId(0), {4, 1})).refusal == Refusal::step_rule);
}
