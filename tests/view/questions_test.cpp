// Questions, items and an author's looks, as a player meets them.
#include "support/catch.hpp"
#include "view/battle_driver.hpp"
#include "view/shell_driver.hpp"

namespace gridstep::view {
namespace {

/// Ada, at 3,1, is chosen. Nib is beside her at 4,1, and Grub is at 7,0.
struct Market : BattleDriver {
  Market() : BattleDriver(load_scenario("tests/view/market.xml"), 1280, 720) { click_on({3, 1}); }

  void use(const std::string& ability) {
    click(ability);
    click(ability);
    rest();
  }
  void point_at_widget(const std::string& name) { point(ui().find(name).value().centre()); }
};

TEST_CASE("a shop is a menu: each answer is forecast, and one that is too dear says so") {
  Market window;
  const auto opening = window.hash();
  window.click("Shop");
  CHECK(window.shows("A choice comes next"));
  window.click("Shop");
  window.rest();
  CHECK(window.shows("What will it be? You have 12."));
  CHECK(window.shows("Ada to choose"));
  CHECK(window.shows("Ada gets Axe"));
  window.point_at_widget("+2 armor");
  CHECK(window.shows("Ada: Armor 0 → 2"));
  window.click("End turn");
  CHECK(window.holds("asking and round == 1"));

  window.click("Axe");
  window.rest();
  CHECK(window.shows("Needs 10 Crowns"));
  window.click("+2 armor");
  CHECK(window.holds("player.gold == 7 and ada.armor == 0 and holds(ada, 'axe')"));
  window.click("None");
  window.rest();
  CHECK(window.holds("not asking"));
  for (int step = 0; step < 2; ++step) window.click("undo");
  CHECK(window.shows("You have 12."));
  window.click("undo");
  CHECK(window.hash() == opening);
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("keys and a gamepad answer a menu and a pick") {
  Market window;
  window.use("Shop");
  window.key(SDLK_DOWN);
  window.key(SDLK_RETURN);
  window.rest();
  CHECK(window.holds("ada.armor == 2 and not asking"));

  window.use("Bolt");
  CHECK(window.selection().outlook().targets == std::vector{Cell(7, 0), Cell(4, 1)});
  window.pad(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
  CHECK(window.shows("8 → 7"));
  window.pad(SDL_CONTROLLER_BUTTON_A);
  window.rest();
  CHECK(window.holds("grub.hp == 7 and nib.hp == 8"));
  CHECK(window.shows("Grub: Zap"));

  window.use("Drop");
  window.pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  window.pad(SDL_CONTROLLER_BUTTON_A);
  window.rest();
  CHECK(window.holds("holds(cell(3,1), 'javelin')"));
  window.use("Drop");
  window.pad(SDL_CONTROLLER_BUTTON_B);
  window.rest();
  CHECK(window.holds("not asking and holds(ada, 'sword')"));
}

TEST_CASE("a pick takes only its candidates") {
  Market window;
  window.use("Bolt");
  window.click_on({2, 2});
  CHECK(window.shows("not one of the choices"));
  window.click_on({4, 1});
  window.rest();
  CHECK(window.holds("nib.hp == 7 and ada.x == 3"));
}

TEST_CASE("a weapon's ability comes first, and an item shows what it has left of a capped stat") {
  Market window;
  CHECK(window.selection().offers().front().name == "Fight");
  window.click("store");
  CHECK(window.shows("Knots 2/3"));
}

TEST_CASE("the forecast follows the item that lends an ability") {
  Market window;
  CHECK(window.shows("Sword (equipped)"));
  CHECK(window.shows("20 uses"));
  window.point_at_widget("Fight");
  window.click("Fight");
  CHECK(window.shows("8 → 3"));
  CHECK(window.shows("Deals 5."));
  CHECK(window.shows("Aim 100"));
  window.click("Javelin");
  CHECK(window.shows("8 → 5"));
  window.key(SDLK_c);
  CHECK(window.shows("8 → 3"));
  window.pad(SDL_CONTROLLER_BUTTON_X);
  window.click_on({4, 1});
  window.rest();
  CHECK(window.holds("nib.hp == 5"));
  window.point_at({3, 1});
  CHECK(window.shows("Javelin (equipped)"));
  CHECK(window.shows("19 uses"));

  window.app().settings.author = true;
  window.click("Nib takes 3 from Ada (5 left)");
  for (const char* cause : {"Item: ", "Value: roll", "Roll: ", "market.xml:"})
    CHECK(window.shows(cause));
}

TEST_CASE("heaps and the store can be seen, and what is not `shown` cannot") {
  Market window;
  window.point_at({6, 3});
  CHECK(window.shows("Potion"));
  CHECK_FALSE(window.shows("Visits"));
  window.use("Shop");
  window.right_click();
  window.rest();
  CHECK(window.shows("Visits: 0 → 1"));
  for (const char* hidden : {"Luck", "Secret", "Bookkeeping"}) CHECK_FALSE(window.shows(hidden));
  window.click("store");
  CHECK(window.shows("Thirty feet of it."));
}

TEST_CASE("with two players it says who is asked, in the other's phase too") {
  BattleDriver window(load_scenario("tests/cases/questions/reaction.xml"));
  window.key(SDLK_e);
  window.rest();
  window.click_on({2, 0});
  window.click_on({1, 0});
  window.rest();
  CHECK(window.shows("Player answers for Duelist"));
  window.click("Parry");
  window.rest();
  CHECK(window.holds("ada.stamina == 0 and phase == 'enemy'"));
}

TEST_CASE(
    "an open question outlasts a reload, the timeline and a save, and the inspector shows it") {
  const Folder home;
  ShellDriver window(home.path());
  window.content.write("campaign/market.xml", *read_file("tests/view/market.xml"));
  window.drop(window.file("market.xml"));
  window.give({"use ada shop", "choose axe"});
  window.edit("market.xml", R"(amount="10")", R"(amount="7")");
  CHECK(window.shows("7 Crowns"));
  window.key(SDLK_F2);
  CHECK(window.shows("waits for an answer"));

  window.key(SDLK_v);
  window.key(SDLK_LEFT);
  CHECK_FALSE(window.ui().find("Axe"));
  window.key(SDLK_e);
  CHECK(window.shows("You have 12."));
  window.key(SDLK_r);
  window.drop(xml_files_in(home.path() / "autosaves").at(0));
  window.click("+2 armor");
  window.settle();
  CHECK(window.holds("player.gold == 0 and ada.armor == 2"));
}

}  // namespace
}  // namespace gridstep::view
