// An event's reasons reach through every part of the language, each with its line.
#include <fmt/format.h>

#include "gridstep/testing.hpp"
#include "support/catch.hpp"

using namespace gridstep;

TEST_CASE("a blow is explained by its formula's arguments, its let, its roll and its item") {
  auto game = testing::parse(R"x(<scenario format="1">
    <formula id="harm" args="a bonus" value="a.attack + bonus"/>
    <item id="axe" name="Axe" abilities="chop"><stats might="2"/></item>
    <ability id="chop">
      <let name="dealt" value="harm(self, item.might)"/>
      <if test="1d6 le 6">
        <damage amount="dealt"/>
      </if>
    </ability>
    <terrain id="grass" glyph="."/><map>..</map>
    <unit-type id="man"><stats hp="9" attack="3"/></unit-type>
    <unit id="ada" type="man" team="player" at="0,0" items="axe"/>
    <unit id="orc" type="man" team="enemy" at="1,0"/></scenario>)x");
  Events events;
  Battle(game->battle()).apply(game.command("use ada chop orc"), {.events = &events});
  std::string reasons;
  for (const Event& event : events)
    if (event.as<events::Damaged>() != nullptr)
      for (const Reason& reason : event.why)
        reasons += fmt::format("{}: {}\n", reason.where.line, reason.text);
  CHECK_THAT(reasons, Says("2: harm(a = ada, bonus = 2) = 5"));
  CHECK_THAT(reasons, Says("3: Axe"));
  CHECK_THAT(reasons, Says("5: dealt = harm(self, item.might) = 5"));
  CHECK_THAT(reasons, Says("6: 1d6 le 6: ") && Says("yes"));
  CHECK_THAT(reasons, Says("7: dealt = 5"));
}
