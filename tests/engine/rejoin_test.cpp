// Progress, and a game's id, as the game's files change around them.
#include "io/campaign/playthrough.hpp"
#include "io/game_id.hpp"
#include "io/xml/xml.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

namespace gridstep {
namespace {

/// Saves in the second battle of `tests/campaign`, and opens that once its stages are these.
Result<Playthrough> reopened_among(const std::string& stages) {
  const Folder folder;
  std::filesystem::copy("tests/campaign", folder.path());
  std::filesystem::copy(folder.path() / "keep.xml", folder.path() / "twin.xml");
  Journey journey = begin_journey(*load_campaign(folder.path() / "campaign.xml"));
  Game game(*open_battle(journey));
  REQUIRE(run_script(journey, game, "use ada loot\nuse ada strike grey\nnext\nuse ada loot", {}));
  REQUIRE(save_progress(journey, &game, folder.path() / "kept.xml"));
  folder.write("campaign.xml", "<campaign format='1' name='The Trek'><carry vars='gold'/>" +
                                   stages + "<ending id='end'/></campaign>");
  return open_playthrough(folder.path() / "kept.xml");
}

TEST_CASE("a stage with a new id is known by its file, or else by its name") {
  for (const std::string file : {"keep.xml", "twin.xml"}) {
    const auto opened = reopened_among(
        "<battle id='a' file='ford.xml'/><battle id='new' file='ambush.xml'/><battle id='b' "
        "file='" +
        file + "'/>");
    REQUIRE(to_string(opened.diagnostics()).empty());
    CHECK(opened->journey.value().progress.stage == "b");
    CHECK(opened->journey.value().earlier.at(0).stage == "a");
    CHECK(opened->game.value().position() == 1);
  }
}

TEST_CASE("a stage that nothing tells of is taken to be the one in its place") {
  const auto opened = reopened_among(
      "<battle id='ford' file='ford.xml'/><battle id='b' name='B' file='twin.xml'/>");
  CHECK_THAT(to_string(opened.diagnostics()), Says("no longer has 'keep'"));
  CHECK(opened->journey.value().progress.stage == "b");
  CHECK(opened->journey.value().progress.vars.at("gold") == 2);
}

TEST_CASE("progress whose stage is gone goes back to the last one that is left") {
  const auto opened = reopened_among("<battle id='ford' file='ford.xml'/>");
  CHECK_THAT(to_string(opened.diagnostics()), Says("play goes on from 'The ford'"));
  CHECK(opened->journey.value().progress.stage == "ford");
  CHECK_FALSE(opened->game);
}

TEST_CASE("progress of format 3 opens") {
  Result<Playthrough> opened = open_playthrough("tests/campaign/format-3.progress");
  REQUIRE(to_string(opened.diagnostics()).empty());
  CHECK(opened->journey.value().progress.stage == "keep");
  CHECK(run_script(opened->game.value(), "expect gold == 4 and ada.xp == 1\nundo"));
}

TEST_CASE("an id is added to a file in any encoding, and nothing else changes") {
  const std::string text = "<!-- <a> -->\r\n<scenario name='>'\r\n  format='1'>\r\n</scenario>";
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char letter : text) little += {letter, '\0'}, big += {'\0', letter};
  const std::string id = new_game_id("Zoë & \"co\" #2");
  CHECK(first_title(id) == "Zoë & \"co\" #2");
  CHECK(id != new_game_id(first_title(id)));

  for (const std::string& bytes : {text, "\xEF\xBB\xBF" + text, little, big,
                                   "<?xml version='1.0' encoding='ISO-8859-1'?>" + text})
    CHECK(parse_xml(with_game_id(bytes, id), "")->root.get("id") == id);
  CHECK(with_game_id(text, "x") ==
        "<!-- <a> -->\r\n<scenario name='>'\r\n  format='1' id='x'>\r\n</scenario>");
}

}  // namespace
}  // namespace gridstep
