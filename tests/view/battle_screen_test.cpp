#include <fmt/core.h>

#include <array>
#include <random>

#include "support/catch.hpp"
#include "view/battle/cards/card.hpp"
#include "view/battle/relevance.hpp"
#include "view/battle_driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

namespace {

/// Ada is at 0,1 and the orc at 4,1.
LoadedRules duel(std::string_view abilities = "strike") {
  return parse_scenario(fmt::format(R"(<scenario format="1">
    <terrain id="grass" glyph="."/>
    <state id="dazed" name="Dazed"/>
    <ability id="strike"><damage amount="self.attack"/></ability>
    <ability id="gamble" range="4"><damage amount="2d6"/></ability>
    <ability id="daze" range="4" actions="0" cooldown="2 turns">
      <enter state="dazed" for="3 turns"/>
    </ability>
    <ability id="nova" range="4"><cost stat="mana" amount="3"/><damage amount="1"/></ability>
    <ability id="draw" range="4"><hold for="500ms"/><hold/><damage amount="held / 200"/></ability>
    <ability id="slay" range="4"><damage amount="99"/></ability>
    <ability id="splash" range="4"><targets shape="area" radius="1"><damage amount="1"/></targets></ability>
    <ability id="chain" range="4"><targets shape="area" radius="1" max="1"><damage amount="1"/></targets></ability>
    <unit-type id="knight" abilities="{}"><stats hp="20" move="3" attack="4" mana="1"/></unit-type>
    <unit-type id="orc" abilities="strike"><stats hp="10" move="3" attack="3"/></unit-type>
    <map>
      .........
      .........
      .........
    </map>
    <unit id="ada" type="knight" team="player" at="0,1"/>
    <unit id="orc" type="orc" team="enemy" at="4,1"/>
  </scenario>)",
                                    abilities));
}

constexpr Cell ada{0, 1}, orc{4, 1};

}  // namespace

TEST_CASE("the mouse selects, moves, cancels a target, attacks, undoes and ends the turn") {
  BattleDriver window(duel());
  const auto opening = window.hash();
  CHECK(window.shows("Your turn"));

  window.click_on(ada);
  CHECK(window.step() == "choose-action");
  window.point_at({3, 1});
  REQUIRE(window.selection().outlook().path);
  CHECK(window.selection().outlook().path->cells.size() == 3);
  CHECK(window.hash() == opening);
  window.click_on({3, 1});
  window.rest();
  CHECK(window.holds("ada.x == 3"));

  window.click("Strike");
  CHECK(window.step() == "choose-target");
  CHECK(window.selection().outlook().targets == std::vector{orc});
  window.right_click();
  CHECK(window.step() == "choose-action");

  window.click("Strike");
  window.click_on(orc);
  window.rest();
  CHECK(window.holds("orc.hp == 6"));
  CHECK(window.shows("Orc takes 4"));

  window.click("undo");
  CHECK(window.holds("orc.hp == 10 and ada.x == 3"));
  CHECK_FALSE(window.shows("Orc takes 4"));

  window.click("End turn");
  window.rest();
  CHECK(window.holds("round == 2 and phase == 'player'"));
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("the keys do the same") {
  BattleDriver window(duel());
  window.key(SDLK_TAB);
  for (const SDL_Keycode key : {SDLK_RIGHT, SDLK_RIGHT, SDLK_RIGHT, SDLK_RETURN}) window.key(key);
  window.key(SDLK_1);
  CHECK(window.selection().cursor() == orc);
  window.key(SDLK_ESCAPE);
  CHECK(window.step() == "choose-action");
  window.key(SDLK_1);
  window.key(SDLK_RETURN);
  window.rest();
  CHECK(window.holds("ada.x == 3 and orc.hp == 6"));
  window.key(SDLK_z, KMOD_LCTRL);
  CHECK(window.holds("orc.hp == 10"));
  window.key(SDLK_y, KMOD_LCTRL);
  CHECK(window.holds("orc.hp == 6"));
  window.key(SDLK_e);
  window.rest();
  CHECK(window.holds("round == 2 and phase == 'player'"));
}

TEST_CASE("a click on an enemy uses the attack that uses nothing up") {
  BattleDriver window(duel("daze slay"));
  window.click_on(ada);
  window.click_on(orc);
  window.rest();
  CHECK(window.holds("not orc.alive"));
}

TEST_CASE("undo works in the middle of a walk, and of the enemy's phase") {
  BattleDriver window(duel());
  const auto opening = window.hash();
  window.click_on(ada);
  window.click_on({3, 1});
  window.wait(150);
  REQUIRE_FALSE(window.playback().at_rest());
  window.key(SDLK_u);
  CHECK(window.hash() == opening);
  CHECK(window.board().stage().actors().front().place == window.board().camera().place(ada));

  window.key(SDLK_e);
  window.wait(300);
  CHECK(window.shows("Enemy turn"));
  window.key(SDLK_u);
  window.rest();
  CHECK(window.hash() == opening);
}

TEST_CASE("the forecast gives the range and the odds of dice") {
  BattleDriver window(duel("gamble"));
  window.click_on(ada);
  window.point_at(orc);
  CHECK(window.shows("10 → 0–8"));
  CHECK(window.shows("17% to fall"));
}

TEST_CASE("the action bar says why an action is unavailable") {
  BattleDriver window(duel("daze nova"));
  window.click_on(ada);
  CHECK(window.shows("Needs 3 Mana"));
  window.click("Nova");
  CHECK(window.step() == "choose-action");

  window.click("Daze");
  window.click_on(orc);
  window.rest();
  CHECK(window.shows("Ready in 2 turns"));
  CHECK(window.shows("3 turns"));
}

TEST_CASE("a line of the log opens to show its formula and where that is") {
  BattleDriver window(duel("gamble"));
  window.click_on(ada);
  window.click_on(orc);
  window.rest();
  window.key(SDLK_l);
  CHECK(window.shows("Formula: 2d6"));
  CHECK_FALSE(window.shows("scenario.xml:5"));
  window.app().settings.author = true;
  window.wait(0);
  CHECK(window.shows("scenario.xml:5"));
}

TEST_CASE("a charged ability is played by holding the button") {
  BattleDriver window(duel("draw"));
  const auto opening = window.hash();
  window.click_on(ada);
  window.click("Draw");
  window.point_at(orc);
  const bool by_key = GENERATE(false, true);
  const auto hold = [&](bool down) {
    if (!by_key) return window.mouse(window.centre(orc), down);
    down ? window.key_down(SDLK_SPACE) : window.key_up(SDLK_SPACE);
  };
  hold(true);
  window.wait(400);
  CHECK(window.shows("Charging"));

  SECTION("letting go early cancels it") {
    hold(false);
    window.rest();
    CHECK(window.hash() == opening);
    CHECK(window.shows("too soon"));
    CHECK(window.step() == "choose-target");
  }
  SECTION("so does Escape") {
    window.wait(400);
    window.key(SDLK_ESCAPE);
    hold(false);
    window.rest();
    CHECK(window.hash() == opening);
  }
  SECTION("the rules are told how long it was held") {
    window.wait(650);
    CHECK(window.shows("Ready"));
    hold(false);
    window.rest();
    CHECK(window.holds("orc.hp == 5"));
    CHECK(window.host().game().records().back().command.hold == 1050);
  }
}

TEST_CASE("a battle that is won can be restarted") {
  BattleDriver window(duel("slay"));
  const auto opening = window.hash();
  window.click_on(ada);
  window.click_on(orc);
  window.rest();
  CHECK(window.shows("Victory"));
  window.click("Restart battle");
  window.click("Restart battle");
  window.rest();
  CHECK(window.hash() == opening);
}

TEST_CASE("a hint makes the choices, and leaves the player to confirm them") {
  BattleDriver window(duel("slay"));
  const auto opening = window.hash();
  window.key(SDLK_h);
  while (window.hud().tool("hint")->active()) window.wait(0);
  CHECK(window.shows("Hint:"));
  CHECK(window.hash() == opening);
  window.key(SDLK_RETURN);
  window.rest();
  CHECK(window.host().game().position() == 1);
}

TEST_CASE("a splash around a unit is painted, and a chain's search for its next victim is not") {
  const auto [ability, expected] = GENERATE(std::pair("splash", 5U), std::pair("chain", 0U));
  BattleDriver window(duel(ability));
  window.click_on(ada);
  window.point_at(orc);
  REQUIRE(window.selection().outlook().forecast);
  std::size_t painted = 0;
  for (const Event& event : window.selection().outlook().forecast->events)
    painted += cells_to_paint(window.playback().rules(), event).size();
  CHECK(painted == expected);
}

TEST_CASE("the window sleeps once nothing moves") {
  BattleDriver window(duel("gamble"));
  window.click_on(ada);
  window.click_on(orc);
  CHECK(window.app().sleep_ms() == 0);
  window.rest();
  for (int second = 0; second < 4; ++second) window.wait(1000);
  CHECK_FALSE(window.app().sleep_ms());
}

TEST_CASE("a zoomed board pans with a drag, which is no cancel") {
  BattleDriver window(duel());
  window.click_on(ada);
  const float usual = window.board().camera().cell_size();
  window.wheel(2);
  CHECK(window.board().camera().cell_size() > usual);

  const Point before = window.centre(orc);
  window.mouse(before, true, SDL_BUTTON_RIGHT);
  window.point(before - Point{50, 0});
  window.mouse(before - Point{50, 0}, false, SDL_BUTTON_RIGHT);
  CHECK(std::abs(window.centre(orc).x - (before.x - 50)) < 2);
  CHECK(window.step() == "choose-action");
}

TEST_CASE("a click finds its cell at any size of window") {
  const auto [width, height] =
      GENERATE(std::pair(640, 400), std::pair(700, 1000), std::pair(2560, 1080));
  BattleDriver window(duel(), width, height);
  window.click_on(ada);
  window.click_on({2, 2});
  window.rest();
  CHECK(window.holds("ada.x == 2 and ada.y == 2"));
}

TEST_CASE("random clicks and keys leave a battle that its commands lead to") {
  const char* const file = GENERATE("arena.xml", "workshop.xml");
  BattleDriver window(load_scenario(data_directory() / "scenarios" / file), 640, 400);
  constexpr std::array keys{SDLK_TAB, SDLK_TAB, SDLK_RETURN, SDLK_RETURN, SDLK_RETURN, SDLK_1,
                            SDLK_1,   SDLK_2,   SDLK_3,      SDLK_x,      SDLK_UP,     SDLK_RIGHT,
                            SDLK_e,   SDLK_u,   SDLK_r,      SDLK_q,      SDLK_t};
  const Grid& grid = window.playback().rules().grid;
  std::mt19937 random(7);
  for (int input = 0; input < 400; ++input) {
    const Cell cell = grid.cell(static_cast<int>(random() % grid.area()));
    switch (random() % 8) {
      case 0: window.click_on(cell); break;
      case 1: window.point_at(cell); break;
      case 2: window.wait(300); break;
      default: window.key(keys[random() % keys.size()]);
    }
    if (input % 25 == 0) window.right_click();
  }
  window.right_click();
  window.rest();

  const Game& game = window.host().game();
  REQUIRE(game.position() > 5);
  Battle again = game.opening();
  again.settle();
  for (const Record& record : game.records().first(game.position()))
    REQUIRE(again.apply(record.command));
  CHECK(again.hash() == window.hash());
  CHECK(window.ui().skin().missing().empty());
}
