// Nothing that a player has reached is replaced without a copy being kept.
#include <algorithm>

#include "support/catch.hpp"
#include "view/shell/former_saves.hpp"
#include "view/shell_driver.hpp"

namespace gridstep::view {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> titles_on(const UserFolder& folder, UserFolder::Shelf shelf) {
  std::vector<std::string> titles;
  for (const UserFolder::Entry& entry : folder.entries())
    if (entry.shelf == shelf) titles.push_back(entry.title);
  return titles;
}

std::vector<std::string> autosave_titles(const ShellDriver& window) {
  return titles_on(window.shell.folder, UserFolder::Shelf::autosaves);
}

bool shelves_hold(const ShellDriver& window, std::uint64_t hash) {
  return std::ranges::any_of(window.shell.folder.entries(), [&](const UserFolder::Entry& entry) {
    const Result<Playthrough> kept = window.shell.read(entry.file);
    return kept && kept->game && kept->game->battle().hash() == hash;
  });
}

void reach_the_keep(ShellDriver& window) {
  window.give({"use ada strike grey"});
  window.click("Continue");
  window.click("To battle");
  window.give({"use ada loot"});
}

void continue_from_the_title(ShellDriver& window) {
  window.app().pop_to(1);
  window.wait(0);
  window.click("Continue");
}

TEST_CASE("playing on keeps one autosave, and a loaded save leaves it alone") {
  const Folder home;
  ShellDriver window(home.path());
  window.click("Campaign");
  window.click("To battle");
  window.give({"use ada loot"});
  const std::uint64_t early = window.hash();
  window.pad_tool("Save");
  reach_the_keep(window);
  const std::uint64_t furthest = window.hash();
  CHECK(autosave_titles(window).size() == 1);

  const fs::path save = xml_files_in(home.path() / "saves").at(0);
  for (int again = 0; again < 3; ++again) window.drop(save);
  CHECK(autosave_titles(window).size() == 2);
  continue_from_the_title(window);
  CHECK(window.hash() == early);
  window.key(SDLK_z, KMOD_LCTRL);
  CHECK(window.holds("gold == 0"));
  reach_the_keep(window);
  CHECK(shelves_hold(window, furthest));
}

TEST_CASE("the autosave of a loaded save stays once that save is deleted") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("ford.xml"));
  window.give({"use ada loot"});
  const std::uint64_t hash = window.hash();
  window.key(SDLK_F5);
  window.drop(xml_files_in(home.path() / "saves").at(0));
  for (const std::size_t older : {2, 1}) fs::remove(window.shell.folder.entries().at(older).file);
  window.drop(window.file("keep.xml"));
  window.give({"use ada loot"});
  CHECK(shelves_hold(window, hash));
}

TEST_CASE("progress that opens with a loss, or under another name, stays as it was") {
  const Folder home;
  ShellDriver window(home.path());
  window.click("Campaign");
  window.click("To battle");
  reach_the_keep(window);
  const fs::path kept = window.shell.folder.entries().at(0).file;
  window.app().pop_to(1);
  window.edit("ford.xml", "<map>", "<mpa>");
  continue_from_the_title(window);
  CHECK(window.shell.folder.entries().at(0).file == kept);

  window.app().pop_to(1);
  window.edit("ford.xml", "<mpa>", "<map>");
  window.edit("campaign.xml", "The Trek", "Pirates");
  continue_from_the_title(window);
  CHECK(window.shows("a campaign called 'The Trek'"));
  window.give({"end"});
  CHECK(fs::exists(kept));
}

TEST_CASE("what a restart left behind is kept until the player has come as far again") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.give({"use ada loot", "end"});
  const std::uint64_t furthest = window.hash();
  window.host().restart();
  window.give({"move ada 1,0"});
  CHECK(shelves_hold(window, furthest));
  window.give({"end"});
  CHECK(autosave_titles(window).size() == 1);
}

TEST_CASE("two windows keep each other's autosaves, saves and settings") {
  const Folder home;
  ShellDriver one(home.path());
  one.drop("tests/campaign/campaign.xml");
  one.click("To battle");
  one.give({"use ada loot"});
  ShellDriver other(home.path());
  other.click("Continue");

  one.give({"move bors 2,1"});
  other.give({"move bors 3,1"});
  for (ShellDriver* window : {&one, &other}) CHECK(shelves_hold(one, window->hash()));
  CHECK(autosave_titles(one).size() == 2);
  for (ShellDriver* window : {&one, &other}) window->key(SDLK_F5);
  CHECK(titles_on(one.shell.folder, UserFolder::Shelf::saves) ==
        std::vector<std::string>{"The ford, round 1 (2)", "The ford, round 1"});

  one.app().settings.volume = 0.25F;
  one.app().settings.recipes.push_back({"Hot", "weave", "dir/ball/fire"});
  other.app().settings.text_size = 1.25F;
  other.app().settings.recipes.push_back({"Cold", "weave", "dir/ball/ice"});
  one.wait(0);
  other.wait(0);
  one.shell.look_for_changes(), one.shell.look_for_changes();
  one.wait(0);
  for (const Settings& settings : {one.app().settings, *one.shell.folder.read_settings()}) {
    CHECK(settings.volume == 0.25F);
    CHECK(settings.text_size == 1.25F);
    CHECK(settings.recipes.size() == 2);
  }
}

TEST_CASE("settings that could not be read are kept when others replace them") {
  const Folder home;
  const std::string damaged = R"(<settings format="1"><spell name="Mine" )";
  home.write("settings.xml", damaged);
  ShellDriver window(home.path());
  window.app().settings.volume = 0.25F;
  window.wait(0);
  CHECK(*read_file(home.path() / "unread settings.xml") == damaged);
  CHECK(window.shell.folder.read_settings()->volume == 0.25F);
}

TEST_CASE("a campaign leaves alone the progress of another that has moved") {
  const Folder home;
  ShellDriver window(home.path());
  const fs::path games = window.content.path() / "games";
  fs::copy("tests/faults/campaign/two_campaigns", games, fs::copy_options::recursive);
  window.drop(games / "dragons" / "campaign.xml");
  window.click("To battle");
  window.give({"use ada strike bors"});
  window.click("Continue");
  window.click("To battle");
  window.give({"move ada 1,1"});
  fs::rename(games / "dragons", games / "wyrms");

  window.drop(games / "pirates" / "campaign.xml");
  CHECK(window.shows("pirates · Battle 1"));
  window.click("To battle");
  window.give({"move ada 0,1"});
  window.drop(games / "wyrms" / "campaign.xml");
  window.click("Continue");
  CHECK(window.playback().rules().looks.name == "dragons two");
  CHECK(window.holds("ada.x == 1"));
}

TEST_CASE("a game with an id keeps its progress through new names for everything") {
  const Folder home;
  ShellDriver window(home.path());
  window.edit("campaign.xml", "<campaign ", R"(<campaign id="trek" )");
  window.click("Campaign");
  window.click("To battle");
  reach_the_keep(window);
  const std::uint64_t hash = window.hash();
  window.app().pop_to(1);

  window.edit("campaign.xml", "The Trek", "The March");
  window.edit("campaign.xml", R"(id="keep")", R"(id="castle")");
  fs::rename(window.file("campaign.xml"), window.file("march.xml"));
  window.shell.only_game = window.file("march.xml");
  continue_from_the_title(window);
  CHECK(window.hash() == hash);
  CHECK_FALSE(window.shows("not just as it was"));

  window.app().pop_to(1);
  window.edit("march.xml", R"(id="trek")", R"(id="other")");
  continue_from_the_title(window);
  CHECK(window.shows("the progress of another campaign, 'The March'"));
}

TEST_CASE("a battle under way leads back to the company, and is kept under Load") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop("tests/army/carry.xml");
  window.click("To battle");
  window.give({"use zoe loot"});
  const std::uint64_t hash = window.hash();
  window.pad_tool("Back to Company");
  CHECK(window.shows("Leave this battle"));
  window.click("Back to Company");
  window.wait(0);
  CHECK(window.shows("Choose an item"));
  CHECK(shelves_hold(window, hash));
}

TEST_CASE("a save is said to be saved only once it is stored") {
  const Folder home;
  ShellDriver window(home.path());
  std::function<void(bool)> answer;
  window.shell.when_stored = [&](std::function<void(bool)> then) { answer = std::move(then); };
  window.drop(window.file("ford.xml"));
  window.settle();
  for (const bool stored : {false, true}) {
    window.key(SDLK_F5);
    CHECK_FALSE(window.shows("Saved."));
    answer(stored);
    window.wait(200);
    CHECK(window.shows("Saved.") == stored);
  }
}

TEST_CASE("saves that were kept by title are brought over once, if they are of this game") {
  const Folder home;
  const UserFolder former(home.path() / "Title");
  const UserFolder own(home.path() / "id.1");
  home.write("Title/settings.xml", R"(<settings format="1" volume="0.25"/>)");
  home.write("Title/autosaves/The Borrowed Fire~01234567.xml",
             *read_file("tests/released/campaign/in-ferry.progress"));
  home.write("Title/saves/Another game's.xml", *read_file("tests/released/saves/skirmish.xml"));
  const auto bring = [&] {
    REQUIRE(bring_saves_over(former, own, "scenarios/campaign/campaign.xml", standard_registry()));
    return own.entries();
  };

  const std::vector<UserFolder::Entry> brought = bring();
  REQUIRE(brought.size() == 1);
  CHECK(open_playthrough(brought.front().file)->journey.value().progress.stage == "ferry");
  CHECK(own.read_settings()->volume == 0.25F);
  CHECK(former.entries().size() == 2);
  REQUIRE(UserFolder::remove(brought.front()));
  CHECK(bring().empty());
}

}  // namespace
}  // namespace gridstep::view
