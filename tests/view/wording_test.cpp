// What happened, and what stands in the way, in a player's words.
#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "view/battle/labels.hpp"
#include "view/battle/log_lines.hpp"
#include "view/battle/words.hpp"
#include "view/battle_driver.hpp"
#include "view/kit/fitting.hpp"

namespace gridstep::view {
namespace {

struct Reader : BattleDriver {
  explicit Reader(const LoadedRules& rules) : BattleDriver(rules, 1280, 720) {}

  void order(std::initializer_list<std::string_view> lines) {
    for (const std::string_view line : lines) {
      REQUIRE(selection().submit(*parse_command(playback().query(), line)));
      rest();
    }
  }
  /// All of it, with a bar before and after each line.
  std::string log() {
    std::string text = "|";
    for (const LogLine& line :
         recall_log(ui().skin(), playback().match(), playback().observation(), 80))
      text += line.text + "|";
    return text;
  }
  bool logs(std::string_view part) { return log().find(part) != std::string::npos; }
};

LoadedRules game_rules(std::string_view game) {
  return load_scenario(fmt::format("scenarios/games/{}/tests.xml", game));
}

/// Ada, at 1,1, has the ability `act` and 10 gold. Orc stands above her, and Bo to her left.
LoadedRules meeting(std::string_view extra, std::string_view root = "") {
  return parse_scenario(fmt::format(R"(<scenario format="1" {}>
      <team id="player" control="human"><stats gold="10"/></team><team id="enemy" control="human"/>
      <team id="town" control="none"/>
      <terrain id="grass" glyph="."/>
      {}
      <unit-type id="fighter" abilities="act"><stats hp="10" move="2" level="1"/></unit-type>
      <map>....
           ....
           ....</map>
      <unit id="ada" name="Ada" type="fighter" team="player" at="1,1"/>
      <unit id="bo" name="Bo" type="fighter" team="player" at="0,1"/>
      <unit id="orc" name="Orc" type="fighter" team="enemy" at="1,0"/>
      <unit id="hut" name="Hut" type="fighter" team="town" at="2,1"/>
    </scenario>)",
                                    root, extra));
}

TEST_CASE("a miss and a blow name whoever struck, in the forecast and the log") {
  Reader window(meeting(R"(<ability id="act">
      <damage amount="1d4"/>
      <as who="target" target="self"><popup text="Miss"/></as>
      <popup text="Tired" who="self"/><popup text="Dazed" who="target"/></ability>)"));
  window.click_on({1, 1});
  window.point_at({1, 0});
  CHECK(window.shows("Orc against Ada: Miss"));
  window.order({"use ada act orc"});
  CHECK(window.logs(" from Ada ("));
  CHECK(window.logs("|Orc against Ada: Miss|Ada: Tired|Orc: Dazed|"));
  CHECK(say_chapter(window.ui().skin(), window.playback().match(), 0) == "Ada uses Act");
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("what happens as a round opens is logged under that round") {
  Reader window(meeting(R"(<ability id="act"><damage amount="1"/></ability>
      <on event="round-start" if="round == 2"><damage who="ada" amount="1"/></on>)"));
  window.order({"end", "end"});
  CHECK(window.log() ==
        "|Round 1 · Player to move|Round 1 · Enemy to move|Round 2|Ada takes 1 (9 left)|"
        "Round 2 · Player to move|");
}

TEST_CASE("overwatch says who fired") {
  Reader window(game_rules("squad"));
  window.order({"use ada overwatch", "end"});
  window.click("Show the board");
  window.rest();
  window.order({"move low 6,1 via 5,1"});
  CHECK(window.logs("|Trooper reacts with Overwatch|"));
  CHECK((window.logs("takes 3 from Trooper") || window.logs("Trooper against Sentry: Miss")));
}

TEST_CASE("the log leaves out readiness, rounds are called rounds, and the fallen are named") {
  Reader window(parse_scenario(R"(<scenario format="1"><include file="games/terraces/rules.xml"/>
      <team id="player" control="human"/><team id="enemy" control="human"/>
      <map view="isometric">.......
                            .......</map>
      <unit id="knight" type="knight" team="player" at="4,0"><stats speed="20"/></unit>
      <unit id="mage" type="mage" team="enemy" at="5,0"><stats hp="1"/></unit>
      <unit id="rogue" type="rogue" team="enemy" at="0,1"/></scenario>)"));
  window.order({"use knight shove mage", "end"});
  CHECK(window.logs("Mage falls"));
  CHECK_FALSE(window.logs("Readiness"));
  window.wait(3000);
  window.selection().point_at({5, 0});
  window.wait(0);
  CHECK(window.shows("Fallen (Mage)"));
  CHECK(window.shows(" rounds"));
  CHECK_FALSE(window.shows(" turns"));
  CHECK(std::ranges::count(window.ui().texts(), "Mage") == 1);
}

TEST_CASE("where turns go by unit, a timer says which of the two it counts") {
  const auto [lasts, said] =
      GENERATE(std::pair("2 turns", "Ready in 2 turns"), std::pair("2 rounds", "Ready in 2 rounds"),
               std::pair("1 round", "Ready in 1 round"));
  Reader window(meeting(fmt::format(
      R"(<turns/><ability id="act" actions="0" cooldown="{}"><damage amount="1"/></ability>)",
      lasts)));
  window.order({"use ada act orc"});
  CHECK(std::ranges::count(window.ui().texts(), said) == 1);
}

TEST_CASE("no expression, possessive or hidden hp reaches the screen") {
  Reader window(load_scenario("tests/faults/looks/raw_words.xml"));
  window.point_at({2, 0});
  window.wait(200);
  CHECK(window.shows("Riders to move"));
  CHECK(window.shows("Find the way to win"));
  const auto shows_none = [&] {
    for (const char* raw : {"any(", "'s turn", "HP", "1900", "1899", "1k", "−1", "Readiness"})
      CHECK_FALSE(window.shows(raw));
  };
  shows_none();
  window.order({"move ada 1,0", "use ada strike bors"});
  CHECK(window.logs("|Riders is hurt by Riders|"));
  shows_none();
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("hp goes by the game's own name, and a large number is given in full") {
  Reader window(meeting(R"(<stat id="hp" name="Strength"/>
      <ability id="act"><damage amount="1"/></ability>
      <unit id="host" type="fighter" team="player" at="3,2"><stats hp="1900"/></unit>)"));
  window.point_at({3, 2});
  window.wait(200);
  CHECK(window.shows("1900/1900 Strength"));
  CHECK(std::ranges::count(window.ui().texts(), "1900") == 1);
  window.point_at({1, 1});
  window.wait(200);
  CHECK(window.shows("May lose 1 Strength"));
  CHECK_FALSE(window.shows("HP"));
}

TEST_CASE("a common goal with no description is put into words") {
  const auto [ending, said] = GENERATE(
      std::pair(R"(<win if="not orc.alive"/>)", "Defeat Orc."),
      std::pair(R"(<win if="count('enemy')==0 and round gt 4"/>)",
                "Defeat every unit of Enemy. Hold out until round 5."),
      std::pair(R"(<win if="not orc.alive and orc.x == 2"/>)", "Find the way to win this battle."),
      std::pair(R"(<var id="flags" shown="true"/><win if="flags >= 3"/>)", "Bring Flags up to 3."),
      std::pair(R"(<lose if="not ada.alive or round ge 9"/>)",
                "Ada must not fall. Win before round 9."));
  Reader window(
      meeting(std::string(R"(<ability id="act"><damage amount="1"/></ability>)") + ending));
  CHECK(std::ranges::count(window.ui().texts(), said) == 1);
}

TEST_CASE("an action that no aim could make legal is dimmed, and says what is short") {
  const auto [ability, said] = GENERATE(
      std::pair(R"(requires="not focus.unit and self.level gt 2">)", "Needs Level 3"),
      std::pair(R"(requires="not focus.unit and self.x == 3">)", "Not possible now"),
      std::pair(R"(><ask><option id="a"><cost stat="gold" of="self.team" amount="30"/></option>
                     <option id="b"><cost stat="gold" of="self.team" amount="20"/></option></ask>)",
                "Needs 20 Gold"),
      std::pair(R"(requires="focus.x == 0 or focus.x == 1 and self.level gt 2">)", ""));
  Reader window(meeting(fmt::format(R"(<ability id="act" aim="cell" {}</ability>)", ability)));
  const Query battle = window.playback().query();
  const Verdict verdict = check_action(
      battle, Command::use(battle.named("ada"), battle.rules().find<AbilityId>("act")));
  CHECK((verdict ? "" : say_refusal(window.ui().skin(), battle.rules(), verdict)) == said);
}

TEST_CASE("Recruit gives its price, and says when gold is what is short") {
  Reader window(game_rules("marches"));
  window.click_on({0, 0});
  CHECK(window.shows("From 13 Gold"));
  CHECK_FALSE(window.shows("Free"));
  window.order({"use lord muster 1,0"});
  window.order({"choose outrider"});
  window.click("Recruit");
  CHECK(window.shows("Needs 13 Gold"));
  CHECK(window.step() == "choose-action");
}

TEST_CASE("going back from a question takes back a use that has done nothing yet") {
  const std::string optional = GENERATE("true", "false");
  Reader window(meeting(fmt::format(R"(<ability id="act" aim="self"><ask optional="{}">
      <option id="more"><ask><option id="rest"><heal amount="1"/></option></ask></option>
    </ask></ability>)",
                                    optional)));
  const auto opening = window.hash();
  window.order({"use ada act", "choose more"});
  window.right_click();
  window.rest();
  CHECK(window.shows("More"));
  window.click("Back");
  window.rest();
  CHECK(window.hash() == opening);
}

TEST_CASE("going back undoes nothing that has happened, and keeps to the rules of undo") {
  const auto [effect, root] =
      GENERATE(std::pair(R"(<damage who="orc" amount="1"/>)", ""), std::pair("", R"(undo="none")"));
  Reader window(meeting(fmt::format(R"(<ability id="act" aim="self">{}
      <ask><option id="rest"><heal amount="1"/></option></ask></ability>)",
                                    effect),
                        root));
  window.order({"use ada act"});
  CHECK_FALSE(window.selection().can_go_back());
  CHECK(window.holds("asking"));
}

TEST_CASE("a shop shows what its wares can do, and who cannot use them") {
  Reader window(game_rules("throne"));
  window.order({"move ivy 5,0", "use ivy shop"});
  window.point(window.place_of("Keen sword"));
  for (const char* said : {"Might 7", "Critical 30", "6 uses", "Cleric can carry Keen sword, but",
                           "Cleric gets Keen sword, but cannot use it"})
    CHECK(window.shows(said));
  window.point(window.place_of("Salve"));
  CHECK_FALSE(window.shows("cannot use"));
  window.click("Back");
  window.rest();
  CHECK(window.holds("not asking and ivy.actions_left == 1 and ivy.x == 5"));
}

TEST_CASE("only enemies are marked, and a plain click strikes nobody else") {
  Reader window(meeting(R"(<ability id="act" aim="direction"><damage amount="2"/></ability>)"));
  window.click_on({1, 1});
  CHECK(window.selection().outlook().targets == std::vector{Cell(1, 0)});
  window.click_on({2, 1});
  window.rest();
  CHECK(window.holds("hut.hp == 10"));
  window.click("Act");
  window.click_on({2, 1});
  window.rest();
  CHECK(window.holds("hut.hp == 8"));
}

TEST_CASE("a slow spell's forecast names the friend that it will kill") {
  Reader window(meeting(R"(<turns/><ability id="act" aim="cell" range="3" cast-time="2 rounds">
      <targets shape="area" radius="1" affects="others">
        <damage amount="3 + (target == bo) * 9"/></targets></ability>)"));
  window.click("Act");
  window.point_at({0, 0});
  window.wait(200);
  for (const char* said :
       {"In 2 rounds, if nobody moves:", "Bo, on your side, falls", "Orc is hurt"})
    CHECK(window.shows(said));
}

TEST_CASE("a label keeps off the figures round its own") {
  const Rect bounds{0, 0, 600, 600}, own{200, 200, 60, 60};
  const Rect above = own.moved({0, -60}), right = own.moved({60, 0}), left = own.moved({-60, 0});
  const auto place = [&](const std::vector<Rect>& taken) {
    return place_label({44, 42}, own, taken, bounds).centre();
  };
  CHECK(above.contains(place({own})));
  CHECK(right.contains(place({own, above})));
  CHECK(left.contains(place({own, above, right})));
  CHECK(place({own, above, right, left}).y > own.bottom());
}

TEST_CASE("long text is fitted whole into a button") {
  Driver window;
  const Rect box{0, 0, 110, 40};
  const std::string text =
      GENERATE("End turn", "Terminar el turno de todos modos", "Einstellungen");
  const TextStyle style = fitted_to(window.ui(), box, text, {"strong"});
  CHECK(window.ui().text_height(text, box.w, style) <= box.h);
  CHECK((style.zoom == 1) == (window.ui().text_width(text, {"strong"}) <= box.w));
}

TEST_CASE("every refusal has a sentence, and none quotes a condition") {
  Reader window(meeting(R"(<ability id="act"><damage amount="1"/></ability>
      <step if="to.y == 2" pass="false"/>)"));
  const Skin& skin = window.ui().skin();
  const Query battle = window.playback().query();
  for (std::size_t code = 1; code < words(Refusal()).size(); ++code) {
    const auto refusal = static_cast<Refusal>(code);
    if (refusal != Refusal::too_dear && refusal != Refusal::fault)
      CHECK_FALSE(say_refusal(skin, battle.rules(), refusal).empty());
  }
  CHECK(
      say_refusal(skin, battle.rules(), battle.check(Command::move(battle.named("ada"), {1, 2}))) ==
      "It cannot go that way");
  CHECK(skin.missing().empty());
}

}  // namespace
}  // namespace gridstep::view
