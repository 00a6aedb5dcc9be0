#include "support/catch.hpp"
#include "view/shell/user_folder.hpp"

using namespace gridstep;

TEST_CASE("the settings that release 1.0 wrote are read whole") {
  const Result<view::Settings> read = view::UserFolder("tests/released/settings").read_settings();
  REQUIRE(to_string(read.diagnostics()).empty());
  CHECK(read->animation_speed == 1.5F);
  CHECK(read->volume == 0.9F);
  CHECK(read->text_size == 0.8F);
  CHECK(read->full_screen);
  CHECK(read->reduced_motion);
  REQUIRE(read->recipes.size() == 1);
  CHECK(read->recipes[0].name == "Größe & <Frost>");
  CHECK(read->recipes[0].ability == "weave");
  CHECK(read->recipes[0].recipe == "dir/ball/fire+area/burst/ice");
}

TEST_CASE("the keys and the music's volume that release 1.0 wrote are read whole") {
  const Result<view::Settings> read =
      view::UserFolder("tests/released/settings/rebound").read_settings();
  REQUIRE(to_string(read.diagnostics()).empty());
  const view::Settings written{.animation_speed = 1.75F,
                               .volume = 0.6F,
                               .music_volume = 0.3F,
                               .reduced_motion = true,
                               .ask_to_end = false,
                               .recipes = {{"Tea & <toast", "weave", "dir/ball/fire"}},
                               .rebindings = {{"end_turn", "K", "y"}}};
  CHECK((*read == written));
}
