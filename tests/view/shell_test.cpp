#include "support/catch.hpp"
#include "view/shell_driver.hpp"

namespace gridstep::view {
namespace {

constexpr auto a = SDL_CONTROLLER_BUTTON_A, b = SDL_CONTROLLER_BUTTON_B,
               y = SDL_CONTROLLER_BUTTON_Y;
constexpr auto left = SDL_CONTROLLER_BUTTON_DPAD_LEFT, right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;

TEST_CASE("a gamepad plays a campaign from the title screen to its ending") {
  const Folder home;
  ShellDriver window(home.path());
  window.pad_choose("Campaign");
  CHECK(window.shows("A wolf holds the crossing."));
  window.pad(a);
  window.settle();
  for (const auto button : {a, right, a}) window.pad(button);
  window.settle();
  REQUIRE(window.shows("Victory"));
  CHECK(window.shows("Xp 0 → 1"));
  window.pad(a);
  CHECK(window.shows("The Trek · Battle 2"));
  CHECK(window.shows("Xp 1"));

  window.pad(a);
  window.give({"use ada fall", "use bors fall"});
  window.pad(a);
  CHECK(window.shows("Defeat"));
  window.pad(a);
  CHECK(window.shows("The road stays closed."));
  CHECK(window.shows("Fallen"));
  window.pad(a);
  CHECK(window.shows("Single battles"));
  CHECK_FALSE(window.shows("Continue"));
  CHECK_FALSE(window.app().sleep_ms());
  CHECK(window.ui().skin().missing().empty());
}

TEST_CASE("a lost battle that leads nowhere offers no way on") {
  const Folder home;
  ShellDriver window(home.path());
  window.click("Campaign");
  window.click("To battle");
  window.give({"use ada fall", "use bors fall"});
  CHECK(window.shows("Restart battle"));
  CHECK_FALSE(window.ui().find(window.ui().say("outcome.continue")));
}

TEST_CASE("Continue goes on from the last command, and starting again loses nothing") {
  const Folder home;
  std::uint64_t hash = 0;
  {
    ShellDriver first(home.path());
    first.drop("tests/campaign/campaign.xml");
    first.click("To battle");
    first.give({"use ada loot", "end"});
    hash = first.hash();
  }
  ShellDriver window(home.path());
  window.click("Continue");
  CHECK(window.hash() == hash);
  CHECK(window.host().game().can_undo());

  window.drop("tests/campaign/campaign.xml");
  window.click("Start again");
  window.key(SDLK_ESCAPE);
  window.key(SDLK_F9);
  CHECK(window.shows("The ford, round 2"));
  window.drop(window.shell.folder.entries().at(1).file);
  CHECK(window.hash() == hash);
}

TEST_CASE("a campaign goes back to an earlier battle, and keeps where it was") {
  const Folder home;
  ShellDriver window(home.path());
  window.click("Campaign");
  window.click("To battle");
  window.give({"use ada loot", "use ada strike grey"});
  window.click("Continue");
  window.click("To battle");
  window.give({"use ada loot"});
  const std::uint64_t hash = window.hash();
  window.pad_tool("Earlier battles");
  window.pad(a);
  CHECK(window.shows("The Trek · Battle 1"));
  window.click("To battle");
  CHECK(window.holds("gold == 0 and grey.alive"));
  window.drop(xml_files_in(home.path() / "saves").at(0));
  CHECK(window.hash() == hash);
}

TEST_CASE("a campaign reloads live, and goes on after its folder is moved") {
  const Folder home;
  ShellDriver window(home.path());
  window.click("Campaign");
  window.edit("campaign.xml", "A wolf holds", "A bear holds");
  CHECK(window.shows("A bear holds"));
  window.click("To battle");
  window.give({"use ada loot"});
  rename(window.content.path() / "campaign", window.content.path() / "moved");
  window.drop(window.content.path() / "moved" / "campaign.xml");
  window.click("Continue");
  CHECK(window.holds("gold == 2"));
  window.give({"use ada strike grey"});
  window.click("Continue");
  CHECK(window.shows("The Trek · Battle 2"));
}

TEST_CASE("the story shows the health that a unit will start the battle with") {
  const Folder home;
  ShellDriver window(home.path());
  window.edit("ford.xml", "<map>",
              R"(<on event="battle-start"><damage who="ada" amount="3"/></on><map>)");
  window.drop(window.file("campaign.xml"));
  CHECK(window.shows("HP 7"));
}

TEST_CASE("looking at an old ending leaves a campaign in progress as it was") {
  const Folder home;
  ShellDriver window(home.path());
  for (const bool to_the_end : {true, false}) {
    window.click("Campaign");
    window.click("To battle");
    window.give({"use ada loot", "use ada loot"});
    if (!to_the_end) break;
    window.give({"use ada strike grey"});
    for (int screen = 0; screen < 2; ++screen) window.pad(a);
  }
  window.drop(xml_files_in(home.path() / "finished").at(0));
  CHECK(window.shows("The road is open."));
  window.pad(a);
  window.click("Continue");
  CHECK(window.holds("gold == 4 and grey.alive"));
}

TEST_CASE("a restart by mistake leaves the autosave as it was") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.give({"use ada loot"});
  window.pad_tool("Restart battle");
  window.pad_choose("Restart battle");
  window.settle();
  window.pad_tool("Leave battle");
  window.pad_choose("Continue");
  CHECK(window.holds("gold == 2"));
}

TEST_CASE("a gamepad saves and loads, and a won puzzle is ticked") {
  const Folder home;
  ShellDriver window(home.path());
  std::string puzzle = *read_file(window.file("ford.xml"));
  window.content.write("puzzles/ford.xml", puzzle.insert(puzzle.find("rules.xml"), "../campaign/"));
  window.pad_choose("Puzzles");
  window.pad_choose("The ford");
  window.give({"use ada loot"});
  window.pad_tool("Save");
  window.give({"use ada strike grey"});
  window.pad_choose("Leave battle");
  CHECK(window.shows("Won"));
  window.pad(b);
  window.pad_choose("Load");
  window.pad_choose("The ford, round 1");
  CHECK(window.holds("gold == 2 and grey.alive"));
}

TEST_CASE("a failure to save or to open is shown, and the battle goes on") {
  const Folder home;
  ShellDriver window(home.path());
  home.write("autosaves", "in the way");
  window.drop(window.file("ford.xml"));
  window.give({"use ada loot"});
  CHECK(window.shows("The autosave failed"));
  std::filesystem::remove(home.path() / "autosaves");
  window.give({"use ada loot"});
  CHECK_FALSE(window.shows("The autosave failed"));

  window.drop(home.write("broken.xml", "<scenario>\n<map>"));
  CHECK(window.shows("broken.xml:2"));
  window.pad(b);
  CHECK_FALSE(window.shows("broken.xml"));
  CHECK(window.holds("gold == 4"));
}

TEST_CASE("settings last from one run to the next") {
  const Folder home;
  {
    ShellDriver first(home.path());
    first.pad_choose("Settings");
    first.pad(right);
    first.pad_choose("Volume");
    first.pad(left);
    first.pad_choose("Reduced motion");
    first.app().settings.recipes.push_back({"\"Hot\" & <cold>", "weave", "dir/ball/fire"});
    first.wait(0);
  }
  {
    ShellDriver second(home.path());
    const Settings& settings = second.app().settings;
    CHECK(settings.animation_speed == 1.25F);
    CHECK(settings.volume == 0.6F);
    CHECK(settings.reduced_motion);
    CHECK(settings.recipes.at(0).name == "\"Hot\" & <cold>");
  }
  home.write("settings.xml", R"(<settings format="1" volume="loud" text-size="1.2"/>)");
  ShellDriver third(home.path());
  CHECK(third.shows("settings.xml:1"));
  CHECK(third.app().settings.text_size == 1.2F);
}

TEST_CASE("every action has a name in the key list, and a gamepad can reach every tool") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("ford.xml"));
  window.settle();
  window.pad_tool("Controls");
  for (const std::string& action : window.ui().skin().bindings().actions())
    CHECK(window.ui().skin().has_phrase("action." + action));
  CHECK(window.shows("Gamepad"));
  window.pad(b);
  window.pad(SDL_CONTROLLER_BUTTON_START);
  for (const Tool& tool : window.hud().tools()) {
    if (!tool.offered()) continue;
    const bool on_button =
        !window.ui().skin().bindings().labels(tool.action, Device::gamepad).empty();
    CHECK((on_button || window.ui().find(window.ui().say("action." + tool.action))));
  }
}

TEST_CASE("skipping a cutscene gives the same battle as reading it") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("ambush.xml"));
  window.settle();
  CHECK(window.shows("Somebody has been here."));
  CHECK_FALSE(window.app().sleep_ms());
  CHECK(window.holds("not chief.alive"));
  window.pad(a);
  window.settle();
  CHECK(window.shows("Grell"));
  window.click("Next");
  window.settle();
  CHECK(window.holds("chief.x == 1"));
  const std::uint64_t watched = window.hash();

  window.drop(window.file("ambush.xml"));
  window.settle();
  window.pad(b);
  CHECK(window.playback().ready());
  CHECK(window.hash() == watched);
}

TEST_CASE("the timeline shows every command, and plays on from a person's turn") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.give({"move ada 1,0", "end", "move ada 2,0", "end"});
  const auto played = window.host().game().records();
  const std::vector<Record> records(played.begin(), played.end());

  window.pad_tool("Timeline");
  for (std::size_t at = records.size() - 1; at > 0; --at) {
    window.pad(left);
    CHECK(window.hash() == records[at - 1].hash);
  }
  window.pad(right);
  window.pad(y);
  CHECK(window.shows("only from one of your own turns"));
  window.pad(a);
  window.settle();
  CHECK(window.hash() == records.back().hash);

  const Rect track = window.ui().find("timeline.track").value();
  window.click(Point{track.x + 1, track.centre().y});
  CHECK(window.holds("ada.x == 0"));
  window.pad(b);
  CHECK(window.hash() == records.back().hash);

  window.key(SDLK_v);
  for (int phase = 0; phase < 2; ++phase) window.pad(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
  window.pad(y);
  window.give({"move ada 1,1"});
  CHECK(window.holds("round == 2 and ada.y == 1"));
  CHECK_FALSE(window.host().game().can_redo());
}

TEST_CASE("the timeline is no way round a ban on undo") {
  const Folder home;
  ShellDriver window(home.path());
  window.edit("keep.xml", "<scenario ", R"(<scenario undo="none" )");
  window.drop(window.file("keep.xml"));
  window.give({"move ada 1,0"});
  for (const SDL_Keycode key : {SDLK_v, SDLK_LEFT, SDLK_e}) window.key(key);
  CHECK(window.playback().reviewing());
  window.key(SDLK_ESCAPE);
  CHECK(window.holds("ada.x == 1"));
}

}  // namespace
}  // namespace gridstep::view
