// Looking ahead stops at its budget, whatever the rules do.
#include "gridstep/io/scenario.hpp"
#include "gridstep/play/forecast.hpp"
#include "gridstep/play/script.hpp"
#include "support/catch.hpp"

using namespace gridstep;

namespace {

/// The orc has the ability too, and can reach Ada.
Battle duel_with(const std::string& effects, const std::string& rest = "") {
  const LoadedRules rules = parse_scenario(R"(<scenario format="1"><var id="v"/>
    <terrain id="grass" glyph="."/><map>......</map>
    <unit-type id="man" abilities="it"><stats hp="9" move="2"/></unit-type>
    <unit id="ada" type="man" team="player" at="0,0"/><unit id="orc" type="man" team="enemy" at="1,0"/>
    <ability id="it">)" + effects + "</ability>" +
                                           rest + "</scenario>");
  REQUIRE(rules);
  Battle battle(*rules);
  battle.settle();
  return battle;
}

const std::string endless = R"(<repeat times="2000000000"><set var="v" value="1"/></repeat>)";
constexpr TeamId ada_team(0);

}  // namespace

TEST_CASE(
    "an ability that runs away is forecast as refused, and leaves the danger zone incomplete") {
  const Battle battle = duel_with(endless);
  const Forecast found = forecast(battle, *parse_command(battle.query(), "use ada it orc"));
  CHECK(found.verdict.ran_away);
  const Danger danger = danger_to(battle, ada_team);
  CHECK((!danger.complete && !danger.certain.empty()));
  for (const Peril& peril : perils_to(battle, ada_team))
    CHECK((peril.most_harm == 0 && !peril.is_limit));
}

TEST_CASE("a stage that runs away stops every look past it, and makes nothing certain") {
  const Battle battle =
      duel_with("<damage amount='1'/>", "<on event='turn-end'>" + endless + "</on>");
  CHECK_FALSE(danger_to(battle, ada_team).complete);
  CHECK(coming_turns(battle, 9).size() == 1);
  CHECK_FALSE(loss_on_ending(battle, ada_team));
}
