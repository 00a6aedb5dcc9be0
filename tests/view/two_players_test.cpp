// Two people at one screen, and what fog keeps from each.
#include <fmt/core.h>

#include "gridstep/io/scenario.hpp"
#include "support/catch.hpp"
#include "view/battle_driver.hpp"
#include "view/frames.hpp"
#include "view/shell/screens.hpp"
#include "view/shell_driver.hpp"

namespace gridstep::view {
namespace {

/// A battle that is written for one person, and a shell that has it in its lists.
class Parlour : public ShellDriver {
 public:
  Parlour(const Folder& home, std::string_view extra) : ShellDriver(home.path()) {
    content.write("yard.xml", fmt::format(R"(<scenario format="1" name="Yard">
      <team id="player" name="Blue" control="human"/><team id="enemy" name="Red" control="ai"/>
      <terrain id="grass" glyph="."/><map>..........</map>
      <ability id="slay" aim="cell" range="9"><damage amount="9"/></ability>
      <ability id="jab" aim="cell" range="9"><damage amount="2"/></ability>
      <unit-type id="man" abilities="slay jab" ai="idle"><stats hp="9" move="2"/></unit-type>
      <unit id="ada" name="Ada" type="man" team="player" at="0,0"/>
      <unit id="grub" name="Grub" type="man" team="enemy" at="9,0"/>
      {}
    </scenario>)",
                                          extra));
  }

  void begin_for_two() {
    click("Two players");
    click("Yard");
    click("Begin a new battle");
    settle();
  }
  void pass_the_controls() {
    click("Show the board");
    settle();
  }
  bool has_won_yard() {
    return UserFolder::has_finished(shell.folder.entries(), content.path() / "yard.xml");
  }
};

TEST_CASE("two people play a battle that was written for one, and it says who won") {
  const Folder home;
  Parlour window(home, "");
  window.begin_for_two();
  CHECK(window.shows("Blue to move"));
  const bool red_wins = GENERATE(false, true);
  window.give({"end"});
  CHECK(window.shows("Red to move"));
  if (red_wins) {
    window.click(window.board().camera().ground({9, 0}));
    CHECK(window.selection().choosing().unit() == UnitId(1));
    window.give({"use grub slay 0,0"});
  } else {
    window.give({"end", "use ada slay 9,0"});
  }
  CHECK(window.shows(red_wins ? "Victory for Red" : "Victory for Blue"));
  CHECK_FALSE(window.shows("Defeat for"));
  CHECK_FALSE(window.has_won_yard());
}

TEST_CASE("a win against the computer still ticks the battle") {
  const Folder home;
  Parlour window(home, "");
  window.click("Single battles");
  window.click("Yard");
  window.give({"use ada slay 9,0"});
  CHECK(window.has_won_yard());
}

TEST_CASE("a person can take the computer's side, and wins when the first team loses") {
  const Folder home;
  Parlour window(home, "");
  window.click("Two players");
  window.click("Yard");
  // The focus goes from Begin to the first team's two choices.
  for (const SDL_Keycode key : {SDLK_TAB, SDLK_TAB, SDLK_RETURN}) window.key(key);
  window.click("Begin a new battle");
  window.settle();
  CHECK(window.shows("Your turn"));
  CHECK(window.shows("Stop Blue"));
  window.give({"use grub slay 0,0"});
  CHECK(window.shows("Victory"));
  CHECK_FALSE(window.shows("Victory for"));
  CHECK_FALSE(window.has_won_yard());
}

TEST_CASE("a restart, a reload and a save all keep who plays") {
  const Folder home;
  Parlour window(home, R"(<fog range="2"/>)");
  window.begin_for_two();
  const auto is_for_two = [&] { return count_people(window.playback().players()) == 2; };
  window.host().restart();
  CHECK(is_for_two());
  window.edit("../yard.xml", R"(amount="2")", R"(amount="3")");
  CHECK(window.shows("Reloaded"));
  CHECK(is_for_two());
  window.give({"end"});

  window.shell.continue_latest();
  window.settle();
  CHECK(is_for_two());
  CHECK(window.shows("Pass the controls to Red"));
  window.pass_the_controls();
  CHECK(window.playback().commands(UnitId(1)));
}

TEST_CASE("behind the curtain, each side is shown what it saw of the other's turn") {
  const Folder home;
  Parlour window(home, R"(<fog range="2"/>)");
  window.begin_for_two();
  window.give({"move ada 1,0", "use ada jab 9,0", "end"});
  REQUIRE(window.shows("Pass the controls to Red"));
  window.key(SDLK_u);
  CHECK(window.host().game().position() == 3);

  window.click("Show the board");
  CHECK(window.holds("grub.hp == 9"));
  window.settle();
  CHECK(window.holds("grub.hp == 7"));
  CHECK(window.playback().ready());
  CHECK_FALSE(window.shows("Ada"));
  CHECK(std::ranges::count_if(window.ui().texts(), [](const std::string& text) {
          return text.starts_with("Grub takes");
        }) == 1);

  window.give({"end"});
  CHECK(window.shows("Pass the controls to Blue"));
  window.pass_the_controls();
  CHECK(window.playback().commands(UnitId(0)));
}

TEST_CASE("a question in the other's turn goes to the right person, behind a curtain") {
  const Folder home;
  Parlour window(home, R"(<fog range="2"/>
    <on event="damaged"><ask chooser="grub" text="Flee?"><option id="stay" name="Stand firm"/></ask></on>)");
  window.begin_for_two();
  window.give({"use ada jab 9,0"});
  CHECK(window.shows("Red to choose"));
  CHECK_FALSE(window.shows("Flee?"));
  window.pass_the_controls();
  CHECK(window.shows("Flee?"));
  window.click("Stand firm");
  window.settle();
  CHECK(window.shows("Pass the controls to Blue"));
  window.pass_the_controls();
  CHECK(window.playback().commands(UnitId(0)));
  CHECK_FALSE(window.shows("Stand firm"));
}

TEST_CASE("skipping a scene while catching up tells nothing twice") {
  const Folder home;
  Parlour window(home, R"(<fog range="2"/><on event="battle-start"><say>Begin.</say></on>)");
  window.begin_for_two();
  window.click("Next");
  window.give({"use ada jab 9,0", "end"});
  window.pass_the_controls();
  window.click("Skip");
  window.settle();
  CHECK(window.playback().ready());
  CHECK(std::ranges::count(window.ui().texts(), "Grub takes 2 (7 left)") == 1);
}

TEST_CASE("an exported scenario offers two players, and an exported campaign does not") {
  const Folder home;
  Parlour window(home, "");
  const bool is_campaign = GENERATE(false, true);
  window.shell.only_game = window.file(is_campaign ? "campaign.xml" : "../yard.xml");
  ExportedGame game{.title = "A game"};
  game.file = window.shell.only_game.string();
  window.app().replace(make_game_title(window.shell, game));
  window.wait(0);
  REQUIRE(window.shows("Two players") != is_campaign);
  if (is_campaign) return;
  window.click("Two players");
  window.click("Begin a new battle");
  window.settle();
  CHECK(window.shows("Blue to move"));
}

TEST_CASE("the menu begins a battle again with other players") {
  const Folder home;
  Parlour window(home, "");
  window.drop(window.file("../yard.xml"));
  window.give({"move ada 1,0"});
  window.pad_tool("Who plays");
  for (const SDL_Keycode key : {SDLK_TAB, SDLK_TAB, SDLK_TAB, SDLK_RETURN}) window.key(key);
  window.click("Begin a new battle");
  window.settle();
  CHECK(window.shows("Blue to move"));
  CHECK(window.holds("ada.x == 0"));
}

LoadedRules fog_fault(const std::string& name) {
  return load_scenario("tests/faults/fog/" + name + ".xml");
}

TEST_CASE("the window's question and objectives tell nothing of an unseen duke") {
  BattleDriver window(fog_fault("question_names"));
  CHECK(window.shows("Kill the Duke"));
  CHECK_FALSE(window.shows("The Duke is dead"));
  REQUIRE(window.selection().submit(*parse_command(window.playback().query(), "use ada bomb 6,0")));
  window.rest();
  REQUIRE(window.shows("Fire on"));
  CHECK_FALSE(window.shows("on The Duke"));
  CHECK_FALSE(window.shows("hit The Duke"));
  CHECK_FALSE(window.shows("(10 hp)"));
}

TEST_CASE("an objective in the window does not show where a hidden unit stands") {
  const auto frame_of = [](const std::string& name) {
    BattleDriver window(fog_fault(name));
    REQUIRE(window.shows("Keep the east clear"));
    return last_frame(window);
  };
  CHECK(frame_of("objective_a") == frame_of("objective_b"));
}

TEST_CASE("no stripes mark the unseen ally of a seen caster") {
  const LoadedRules rules = fog_fault("slow_heal");
  Game game(*rules);
  game.finish();
  REQUIRE(game.follow(Command::end(), true));
  REQUIRE(game.follow(*parse_command(game.query(), "use bors mend spy"), false));
  const Cell spy(8, 0);
  const auto marks_spy = [&](const std::vector<Announcement>& casts) {
    return std::ranges::any_of(
        casts, [&](const Announcement& cast) { return std::ranges::count(cast.cells, spy) > 0; });
  };
  REQUIRE(marks_spy(announcements(game.battle())));  // As its own side sees it.
  REQUIRE(game.follow(Command::end(), false));

  ScreenDriver window;
  window.open<HostScreen>(std::move(game));
  REQUIRE(window.playback().ready());
  CHECK(window.playback().query().unit(UnitId(1)).casts == 1);
  CHECK_FALSE(marks_spy(window.selection().outlook().announced));
}

}  // namespace
}  // namespace gridstep::view
