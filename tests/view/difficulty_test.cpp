// Choosing the level of difficulty in the window.
#include "gridstep/io/save.hpp"
#include "gridstep/io/scenario.hpp"
#include "support/catch.hpp"
#include "view/shell_driver.hpp"

namespace gridstep::view {
namespace {

/// Moves the slider of the open settings by one step, and leaves them.
void nudge_difficulty(ShellDriver& window, SDL_Keycode key) {
  for (int tries = 0; tries < 20 && window.ui().focused_name() != "Difficulty"; ++tries)
    window.key(SDLK_DOWN);
  window.key(key);
  window.key(SDLK_ESCAPE);
}

Difficulty level_in_play(ShellDriver& window) { return window.host().game().terms().difficulty; }

TEST_CASE("the chosen difficulty is remembered for new battles, and a save keeps its own") {
  const Folder home;
  {
    ShellDriver window(home.path());
    window.click("Settings");
    nudge_difficulty(window, SDLK_LEFT);
  }
  ShellDriver window(home.path());
  window.drop(window.file("ford.xml"));
  CHECK(level_in_play(window) == Difficulty::easy);

  REQUIRE(save_game(Game(*load_scenario(window.file("ford.xml"))), window.file("normal.save")));
  window.drop(window.file("normal.save"));
  CHECK(level_in_play(window) == Difficulty::normal);
  CHECK(window.app().settings.difficulty == Difficulty::easy);
}

TEST_CASE("the difficulty can be changed in the middle of a battle, and the autosave has it") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop("scenarios/template.xml");
  window.give({"end"});
  const std::uint64_t before = window.hash();
  window.pad_tool("Settings");
  nudge_difficulty(window, SDLK_RIGHT);
  window.settle();
  CHECK(level_in_play(window) == Difficulty::hard);
  CHECK(window.hash() == before);

  ShellDriver later(home.path());
  CHECK(later.app().settings.difficulty == Difficulty::hard);
  later.app().settings.difficulty = Difficulty::normal;
  later.click("Continue");
  CHECK(level_in_play(later) == Difficulty::hard);
}

}  // namespace
}  // namespace gridstep::view
