#include "gridstep/io/scenario.hpp"
#include "support/catch.hpp"
#include "view/shell_driver.hpp"

namespace gridstep::view {
namespace {

void enter(ShellDriver& window, const std::string& line) {
  window.type(line);
  window.key(SDLK_RETURN);
  window.settle();
}

TEST_CASE("saving an included file plays the commands again on the new rules") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.give({"use ada loot", "end", "move ada 3,0", "use ada loot"});
  window.key(SDLK_u);
  window.edit("rules.xml", "gold + 2", "gold + 5");
  CHECK(window.shows("Reloaded."));
  CHECK(window.holds("gold == 5 and round == 2 and ada.x == 3"));
  window.key(SDLK_r);
  CHECK(window.holds("gold == 10"));
}

TEST_CASE("the workbench tells why the computer gave a command") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(std::filesystem::absolute("tests/players/lenders.xml"));
  window.hud().tool("reasons")->run();
  window.wait(0);
  CHECK(window.shows("has given no command yet"));
  window.give({"end"});
  while (window.shows("Thinking it through") || window.shows("no command yet")) window.wait(30);
  CHECK(window.shows("Purpose: "));
  CHECK(window.shows("stay, and do nothing"));
}

TEST_CASE("a reload tells of a new warning once") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.edit("rules.xml", R"(move="3")", R"(move="3" luck="1")");
  CHECK(window.shows("nothing reads the stat 'luck'"));
  window.edit("rules.xml", "gold + 2", "gold + 5");
  CHECK_FALSE(window.shows("Dismiss"));
}

TEST_CASE("a reload names the first command that is no longer legal, and loses nothing") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.give({"use ada loot", "end", "move ada 3,0", "use ada loot"});
  const std::uint64_t hash = window.hash();

  window.edit("rules.xml", R"(move="3")", R"(move="2")");
  CHECK(window.shows("Command 3:"));
  CHECK(window.shows("move ada 3,0"));
  CHECK(window.holds("round == 2 and ada.x == 0 and gold == 2"));

  window.edit("rules.xml", R"(move="2")", R"(move="two")");
  CHECK(window.shows("rules.xml:11"));
  CHECK(window.playback().ready());

  window.edit("rules.xml", R"(move="two")", R"(move="3")");
  CHECK_FALSE(window.shows("Dismiss"));
  CHECK(window.hash() == hash);
}

TEST_CASE("the computer thinks again when its own command is no longer legal") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.give({"end", "move ada 1,0"});
  window.edit("rules.xml", R"(hp="3" move="2")", R"(hp="3" move="1")");
  CHECK(window.holds("round == 2 and ada.x == 1 and grey.x >= 8"));
}

TEST_CASE("a change is noticed once the file has stopped changing") {
  const Folder folder;
  folder.write("deep/theme.xml", "one");
  Watcher watcher;
  watcher.watch({folder.path()});
  folder.write("deep/.theme.xml.swp", "an editor's own");
  CHECK_FALSE((watcher.look() || watcher.look()));
  folder.write("deep/theme.xml", "");
  CHECK_FALSE(watcher.look());
  folder.write("deep/theme.xml", "three");
  CHECK_FALSE(watcher.look());
  CHECK(watcher.look());
  CHECK(watcher.take_change());
  CHECK_FALSE((watcher.look() || watcher.take_change()));
}

TEST_CASE("the inspector shows each step with its line, and stepping changes no result") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("ford.xml"));
  window.settle();
  window.pad_tool("Pause the queue");
  CHECK(window.shows("choose-unit"));
  window.give({"use ada strike grey"});
  CHECK(window.holds("grey.alive"));

  bool seen = false;
  for (int steps = 0; steps < 100 && !window.host().game().idle(); ++steps) {
    seen |= window.shows(R"(rules.xml:5 <damage amount="3"/>)") && window.shows("target=grey");
    window.pad(SDL_CONTROLLER_BUTTON_A);
  }
  CHECK(seen);
  Game whole(window.host().game().opening());
  REQUIRE(run_script(whole, "use ada strike grey"));
  CHECK(window.hash() == whole.battle().hash());
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("the console takes any line of a script") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.settle();
  window.key(SDLK_BACKQUOTE);
  window.type("`");
  enter(window, "use ada loot # a comment");
  enter(window, "print gold * 111");
  CHECK(window.shows("222"));
  enter(window, "expect gold == 3");
  CHECK(window.shows("gold = 2"));
  enter(window, "move ada 8,0");
  CHECK(window.holds("ada.x == 0"));
  enter(window, "undo");
  CHECK(window.holds("gold == 0"));
  for (int back = 0; back < 5; ++back) window.key(SDLK_UP);
  enter(window, "");
  CHECK(window.holds("gold == 2"));
  for (const char* line : {"end", "end"}) window.type(line), window.key(SDLK_RETURN);
  window.settle();
  CHECK(window.holds("round == 3"));
}

TEST_CASE("a console line is taken while the enemy's last blow is still on show") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.edit("keep.xml", "</scenario>",
              R"(<on event="round-end"><damage who="grey" amount="1"/></on></scenario>)");
  window.key(SDLK_BACKQUOTE);
  window.type("end"), window.key(SDLK_RETURN);
  while (!window.host().game().idle()) window.wait(5);
  REQUIRE_FALSE(window.playback().at_rest());
  enter(window, "use ada loot");
  CHECK(window.holds("round == 2 and gold == 2"));
}

TEST_CASE("a gamepad spells a line into the console") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.settle();
  window.pad_tool("Console");
  window.pad(SDL_CONTROLLER_BUTTON_A);
  for (const char letter : std::string_view("end")) {
    window.pad(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    for (char shown = 'a'; shown < letter; ++shown) window.pad(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  }
  window.pad(SDL_CONTROLLER_BUTTON_A);
  window.settle();
  CHECK(window.holds("round == 2"));
}

TEST_CASE("the battle so far becomes a test that passes, and that a change of rules fails") {
  const Folder home;
  ShellDriver window(home.path());
  window.edit("ford.xml", R"(id="grey")", R"(id="grey" ai="idle")");
  window.drop(window.file("ford.xml"));
  window.give({"use ada loot", "end", "use ada strike grey"});
  window.key(SDLK_F7);
  const std::string test = *read_file(xml_files_in(home.path() / "tests").at(0));
  for (const char* line : {"  end\n", "expect not grey.alive", "expect gold == 2", "ada.xp == 1"})
    CHECK(test.find(line) != std::string::npos);

  const auto passes = [&] {
    const LoadedRules rules = load_scenario(window.file("ford.xml"));
    Game game(*rules);
    return static_cast<bool>(run_script(game, (*rules)->tests.at(0).script));
  };
  window.edit("ford.xml", "</scenario>", test + "</scenario>");
  CHECK(passes());
  window.edit("rules.xml", "gold + 2", "gold + 3");
  CHECK_FALSE(passes());
}

TEST_CASE("the console helps, completes words, places units and sets stats") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.settle();
  window.key(SDLK_F6);
  const auto enter = [&](const std::string& line) {
    window.type(line);
    window.key(SDLK_RETURN);
    window.settle();
  };
  enter("help");
  CHECK(window.shows("place UNIT X,Y"));
  window.type("pla");
  window.key(SDLK_TAB);
  window.type(" ad");
  window.key(SDLK_TAB);
  enter(" 2,0");
  enter("set ada hp 40");
  CHECK(window.holds("ada.x == 2 and ada.hp == 40 and ada.max_hp == 40"));
  enter("set ada ph 1");
  CHECK(window.shows("there is no stat 'ph'"));
  enter("move ada 1,0");
  const std::uint64_t hash = window.hash();
  window.drop(xml_files_in(home.path() / "autosaves").at(0));
  CHECK(window.hash() == hash);
}

}  // namespace
}  // namespace gridstep::view
