// What the window does with an author's own pictures.
#include "support/catch.hpp"
#include "view/board/art.hpp"
#include "view/shell_driver.hpp"

using namespace gridstep;
using namespace gridstep::view;

TEST_CASE("a picture that cannot be read gives way to the fallback") {
  const Folder home;
  ShellDriver window(home.path());
  window.drop("tests/faults/looks/bad_art.xml");
  for (const UnitId unit : {UnitId(0), UnitId(1)})
    CHECK(sprite_of(window.ui(), window.playback().query(), unit).file ==
          window.ui().sprites().named("units/pawn").file);
}

TEST_CASE("a reload follows a sprite that is mended, and a prop that is added") {
  const Folder home;
  ShellDriver window(home.path());
  const std::string picture =
      "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><rect width='8' "
      "height='8'/></svg>";
  window.content.write("art/moss.svg", "not yet drawn");
  window.content.write("moss.xml", R"(<scenario format="1">
    <terrain id="moss" glyph="." sprite="art\moss.svg"/><map>..</map>
    <unit-type id="man"/><unit id="ada" type="man" team="player" at="0,0"/>
    <unit id="orc" type="man" team="enemy" at="1,0"/></scenario>)");
  window.drop(window.content.path() / "moss.xml");
  const auto art_after_writing = [&](const std::string& name) {
    window.content.write(name, picture);
    window.shell.look_for_changes(), window.shell.look_for_changes();
    window.wait(0);
    return terrain_art(window.ui(), window.playback().rules(), TerrainId(0));
  };
  CHECK(art_after_writing("art/other.svg").sprite.file.ends_with("terrain/ground.svg"));
  const Tinted mended = art_after_writing("art/moss.svg");
  CHECK(mended.sprite.file.ends_with("art/moss.svg"));
  CHECK_FALSE(mended.prop);
  CHECK(art_after_writing("art/moss-prop.svg").prop.file.ends_with("art/moss-prop.svg"));
}
