#include "support/catch.hpp"
#include "view/shell_driver.hpp"

namespace gridstep::view {
namespace {

/// Plays the first battle of a campaign in `tests/army`, which opens its results.
void win_the_field(ShellDriver& window) {
  window.click("To battle");
  window.give({"use zoe loot", "use zoe promote", "use zoe hex", "use zoe talk turncoat",
               "use bors fall", "use zoe slash grey"});
}

TEST_CASE("the results tell what is carried out of a battle, and nothing else") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop("tests/army/roster.xml");
  win_the_field(window);
  for (const char* change : {"Gold 0 → 2", "Gained Gem", "Became Knight", "Xp 0 → 1"})
    CHECK(window.shows(change));
  CHECK(window.shows("Joins the company"));
  CHECK(window.shows("Fallen"));
  CHECK_FALSE(window.shows("Luck 0"));
  CHECK_FALSE(window.shows("Gained Cursed"));
  window.click("Look at the board");
  CHECK(window.in_battle());
  CHECK_FALSE(window.ui().find("Look at the board"));
  window.key(SDLK_RETURN);
  CHECK(window.shows("Joins the company"));

  window.drop("tests/army/carry.xml");
  win_the_field(window);
  for (const char* change : {"Xp 0 → 1", "Gained Cursed", "No longer has Fresh"})
    CHECK(window.shows(change));
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("the roster shows growth and the fallen, and items handed round there are kept") {
  const Folder home;
  {
    ShellDriver first(home.path());
    first.drop("tests/army/roster.xml");
    win_the_field(first);
    first.click("Continue");
    first.click("Company");
    CHECK(first.shows("Fallen"));
    first.click("Zoë & co.");
    CHECK(first.shows("Xp  +1"));
    first.click("Gem");
    CHECK(first.shows("No room"));
    CHECK_FALSE(first.ui().find("Give to Bors"));
    first.click("Give to Turncoat");
    first.pad_choose("Axe");
    first.pad_choose("Equip");
    first.click("Sword");
    first.click("Put in the store");
    CHECK(first.ui().skin().missing().empty());
  }
  ShellDriver window(home.path());
  window.click("Continue");
  window.click("To battle");
  window.settle();
  CHECK(window.holds(
      "holds(turncoat, 'gem') and holds(player, 'sword') and not holds(player, 'gem')"));
  CHECK(window.holds("equipped(zoe, 'hand').type == 'axe'"));
}

TEST_CASE("the player chooses a mode by key and a road on the map, and can choose again") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop("tests/army/choices.xml");
  window.key(SDLK_DOWN);
  CHECK(window.shows("One more hound."));
  window.key(SDLK_RETURN);
  win_the_field(window);
  window.click("Continue");
  window.click("map.home");
  window.click("Go on");
  CHECK(window.shows("The end"));

  window.click("action.earlier");
  window.click("The fork");
  window.click("The high road");
  window.click("Go on");
  window.click("To battle");
  window.settle();
  CHECK(window.holds("phase == 'deploy' and hard"));
}

TEST_CASE("an ending's picture takes the map's place, and the title tells of the finish") {
  const Folder home;
  ShellDriver window(home.path());
  window.content.write("campaign/end.svg", R"(<svg width="16" height="9"/>)");
  window.content.write("campaign/campaign.xml", R"(<campaign format="1">
    <battle id="ford" file="ford.xml"/><ending id="home" picture="end.svg"/></campaign>)");
  CHECK_FALSE(window.shows("Finished"));
  window.click("Campaign");
  window.click("To battle");
  window.give({"use ada strike grey"});
  window.click("Continue");
  CHECK(window.shows("The end"));
  CHECK_FALSE(window.shows("The ford"));
  window.click("Title screen");
  CHECK(window.shows("Finished"));
}

TEST_CASE("a battle reloads live with its roster in place") {
  const Folder home;
  ShellDriver window(home.path());
  std::filesystem::copy("tests/army", window.file("army"));
  window.drop(window.file("army/roster.xml"));
  win_the_field(window);
  window.click("Continue");
  window.click("To battle");
  window.give({"deploy zoe 2,0"});
  window.edit("army/rules.xml", R"(hp="8")", R"(hp="9")");
  CHECK(window.holds("zoe.x == 2 and zoe.hp == 9 and zoe.xp == 1"));
}

TEST_CASE("a won puzzle offers the next by number, and the last offers none") {
  const Folder home;
  ShellDriver window(home.path());
  std::string puzzle = *read_file(window.file("ford.xml"));
  window.content.write("puzzles/9-ford.xml",
                       puzzle.insert(puzzle.find("rules.xml"), "../campaign/"));
  window.content.write("puzzles/10-ford.xml", puzzle.insert(puzzle.find("The ford"), "Last: "));
  window.click("Puzzles");
  window.click("The ford");
  window.give({"use ada strike grey"});
  window.click("Next puzzle");
  CHECK(window.playback().rules().looks.name == "Last: The ford");
  window.give({"use ada strike grey"});
  CHECK(window.shows("Victory"));
  CHECK_FALSE(window.ui().find("Next puzzle"));
}

TEST_CASE("the title screen offers each game's battle") {
  const Folder home;
  ShellDriver window(home.path());
  window.content.write("games/trek/rules.xml", *read_file(window.file("rules.xml")));
  window.content.write("games/trek/battle.xml", *read_file(window.file("ford.xml")));
  window.click("Classic games");
  window.click("The ford");
  CHECK(window.in_battle());
}

}  // namespace
}  // namespace gridstep::view
