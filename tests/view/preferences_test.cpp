// What a player sets up for themselves: keys, saves, and whether the author's tools are in the way.
#include <set>

#include "gridstep/io/scenario.hpp"
#include "platform/output.hpp"
#include "support/catch.hpp"
#include "view/board/art.hpp"
#include "view/shell_driver.hpp"

namespace gridstep::view {
namespace {

TEST_CASE("a rebound key is kept, and the action that had it gets the old one") {
  const Folder home;
  {
    ShellDriver window(home.path());
    window.click("Controls");
    window.click("Move");
    window.key(SDLK_LCTRL, KMOD_LCTRL);
    CHECK(window.shows("Press a key"));
    window.key(SDLK_e);
    window.click("Hint");
    window.pad(SDL_CONTROLLER_BUTTON_Y);
  }
  ShellDriver window(home.path());
  const auto first = [&](const char* action, Device device) {
    return window.ui().skin().bindings().labels(action, device).at(0);
  };
  CHECK(first("move", Device::keyboard) == "E");
  CHECK(first("end_turn", Device::keyboard) == "M");
  CHECK(first("hint", Device::gamepad) == "Y");
  CHECK(first("end_turn", Device::gamepad) == "RS");
  window.click("Controls");
  window.click("Reset all");
  CHECK(first("end_turn", Device::keyboard) == "M");
  window.click("Reset all");
  CHECK(first("end_turn", Device::keyboard) == "E");
}

TEST_CASE("Esc leaves the key prompt, and a double press neither answers nor closes it") {
  const Folder home;
  ShellDriver window(home.path());
  window.click("Controls");
  window.double_click(window.place_of("Move"));
  CHECK(window.shows("Press a key"));
  window.key(SDLK_ESCAPE);
  CHECK_FALSE(window.shows("Press a key"));
  window.hastily([&] { window.key(SDLK_RETURN), window.key(SDLK_RETURN); });
  CHECK(window.shows("Press a key"));
  window.key(SDLK_ESCAPE);
  CHECK(window.app().settings.rebindings.empty());

  for (const SDL_Keycode key : {SDLK_k, SDLK_ESCAPE}) {
    window.click(window.ui().find("Confirm").value().centre() + Point{0, 22});
    window.key(key);
    CHECK(window.ui().skin().bindings().action_of({.code = key}) == "cancel");
  }
}

TEST_CASE("Download takes the chosen save, by mouse and by keys") {
  const Folder home;
  ShellDriver window(home.path());
  std::filesystem::path downloaded;
  window.shell.download = [&](const std::filesystem::path& file) { downloaded = file; };
  window.shell.ask_for_file = [&] { downloaded = "asked"; };
  window.drop(window.file("keep.xml"));
  window.settle();
  for (int save = 0; save < 14; ++save) REQUIRE(window.shell.save(nullptr, &window.host().game()));
  window.key(SDLK_F9);
  const auto entries = window.shell.folder.entries();

  SECTION("the mouse goes straight there") {
    const Point row = window.place_of(entries[2].title);
    window.point(row);
    const Point button = window.place_of("Download");
    for (const float share : {0.2F, 0.4F, 0.6F, 0.8F, 1.F}) window.point(mix(row, button, share));
    window.click(button);
    CHECK(downloaded == entries[2].file);
  }
  SECTION("Tab and Right go there from a save, however far down it is") {
    for (int row = 0; row < 12; ++row) window.key(SDLK_DOWN);
    window.key(GENERATE(SDLK_TAB, SDLK_RIGHT));
    window.key(SDLK_RETURN);
    CHECK(downloaded == entries[12].file);
  }
  SECTION("the keys reach Open a file too") {
    window.key(SDLK_TAB, KMOD_LSHIFT);
    window.key(SDLK_RETURN);
    CHECK(downloaded == "asked");
  }
}

TEST_CASE("a save can be named and deleted, and a name replaces no other save") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop(window.file("keep.xml"));
  window.settle();
  window.key(SDLK_F5);
  window.key(SDLK_F5);
  window.key(SDLK_F9);
  const auto titles = [&] {
    std::set<std::string> found;
    for (const auto& entry : window.shell.folder.entries()) found.insert(entry.title);
    return found;
  };
  for (const std::string& old : titles()) {
    window.point(window.ui().find(old).value().centre());
    window.click("Name");
    for (std::size_t letter = 0; letter < old.size(); ++letter) window.key(SDLK_BACKSPACE);
    window.type("Before/the ogre");
    window.key(SDLK_RETURN);
  }
  CHECK(titles() == std::set<std::string>{"Before the ogre", "Before the ogre (2)"});
  window.point(window.ui().find("Before the ogre").value().centre());
  window.click("Delete");
  CHECK(titles().size() == 2);
  window.click("Delete");
  CHECK(titles() == std::set<std::string>{"Before the ogre (2)"});
}

TEST_CASE("the author's tools are offered only for a file that was opened directly") {
  const Folder home;
  ShellDriver window(home.path());
  window.shell.open_file(window.file("keep.xml"));
  window.settle();
  window.key(SDLK_F2);
  CHECK_FALSE(window.host().stepper());
  window.key(SDLK_p);
  CHECK(window.ui().find("Save"));
  CHECK_FALSE(window.ui().find("Console"));

  window.drop(window.file("keep.xml"));
  window.settle();
  window.key(SDLK_p);
  CHECK(window.ui().find("Console"));
}

TEST_CASE("a save finds its pictures when the two are moved together, and else says so") {
  const Folder home;
  ShellDriver window(home.path());
  window.content.write("campaign/ada.svg",
                       *read_file(data_directory() / "ui/sprites/units/mage.svg"));
  window.edit("keep.xml", R"(<unit id="ada")", R"(<unit id="ada" sprite="ada.svg")");
  const std::filesystem::path save = window.file("save.xml");
  const Game game(*load_scenario(window.file("keep.xml")));
  REQUIRE(write_file(save, playthrough_text(nullptr, &game, save)));
  const std::filesystem::path moved = window.content.path() / "moved";
  rename(save.parent_path(), moved);

  window.drop(moved / "save.xml");
  CHECK(equivalent(
      std::filesystem::path(sprite_of(window.ui(), window.playback().query(), UnitId(0)).file),
      moved / "ada.svg"));
  CHECK_FALSE(window.shows("ada.svg"));
  remove(moved / "ada.svg");
  window.drop(moved / "save.xml");
  CHECK(window.shows("ada.svg"));
}

}  // namespace
}  // namespace gridstep::view
