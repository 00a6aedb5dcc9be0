#include "gridstep/io/campaign.hpp"

#include "gridstep/io/save.hpp"
#include "gridstep/play/script.hpp"
#include "io/campaign/playthrough.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

namespace gridstep {
namespace {

namespace fs = std::filesystem;

const fs::path trek = "tests/campaign";

Journey set_out(const fs::path& file = trek / "campaign.xml") {
  const LoadedCampaign campaign = load_campaign(file);
  REQUIRE(to_string(campaign.diagnostics()).empty());
  return begin_journey(*campaign);
}

Game fight(const Journey& journey, std::string_view script) {
  Game game(*open_battle(journey));
  REQUIRE(to_string(run_script(game, script).diagnostics()).empty());
  return game;
}

/// Says whether the battle led anywhere.
bool go_on(Journey& journey, std::string_view script) {
  const auto next = journey_after(journey, fight(journey, script).battle());
  REQUIRE(next);
  journey = next->value_or(journey);
  return next->has_value();
}

std::string replaced(std::string text, std::string_view old, std::string_view with) {
  return text.replace(text.find(old), old.size(), with);
}

/// A copy of the test campaign, with one change to its campaign file.
fs::path altered(const Folder& folder, std::string_view old, std::string_view with) {
  fs::copy(trek, folder.path(), fs::copy_options::overwrite_existing | fs::copy_options::recursive);
  return folder.write("campaign.xml", replaced(*read_file(trek / "campaign.xml"), old, with));
}

bool says(const Diagnostics& faults, std::string_view part) {
  UNSCOPED_INFO(to_string(faults));
  return to_string(faults).find(part) != std::string::npos;
}

TEST_CASE("a campaign branches on the outcome and on vars") {
  Journey journey = set_out();
  CHECK(journey.stage().story == "A wolf holds the crossing.");
  CHECK_FALSE(go_on(journey, "use ada fall\nuse bors fall"));

  Journey rich = journey;
  REQUIRE(go_on(rich, "use ada loot\nuse ada loot\nuse ada strike grey"));
  CHECK(rich.stage().id == "home");

  REQUIRE(go_on(journey, "use ada strike grey"));
  CHECK(journey.stage().id == "keep");
  REQUIRE(go_on(journey, "use ada fall\nuse bors fall"));
  CHECK(journey.stage().id == "ruin");
}

TEST_CASE("survivors bring the carried stats, and the fallen stay behind") {
  const Folder folder;
  const std::string first =
      "seat enemy person\nuse bors fall\nuse ada loot\nend\nuse grey strike ada\nend\n"
      "expect ada.hp == 7\nuse ada strike grey";
  Journey journey = set_out();
  REQUIRE(go_on(journey, first));
  fight(journey,
        "expect ada.xp == 1 and ada.hp == 10 and gold == 2 and not bors.alive\n"
        "expect grey.alive and grey.xp == 0\nmove ada 0,1");

  journey = set_out(altered(folder, R"(stats="xp")", R"(stats="xp hp" fallen="return")"));
  REQUIRE(go_on(journey, first));
  fight(journey, "expect ada.hp == 7 and bors.alive and bors.hp == 10");
}

TEST_CASE("a campaign's faults are told with their lines") {
  const Folder folder;
  const auto faults = [&](std::string_view old, std::string_view with) {
    return load_campaign(altered(folder, old, with)).diagnostics();
  };
  CHECK(says(faults(R"(to="home")", R"(to="hoem")"),
             ":6: error: there is no battle or ending 'hoem'"));
  CHECK(says(faults("gold ge", "glod ge"), "campaign.xml:6: error:"));
  CHECK(says(faults("keep.xml", "kep.xml"), ":8: error: there is no scenario file 'kep.xml'"));
  CHECK(says(faults(R"(stats="xp")", R"(stats="luck")"), ":2: error: no battle has 'luck'"));
  CHECK(says(faults(R"(id="keep")", R"(id="FORD")"), ":8: error: the id 'ford' is used twice"));
  CHECK(says(faults(R"(to="ruin")", R"(to="home")"), ":12: warning: nothing leads to 'ruin'"));
}

TEST_CASE("progress is saved with the battle in hand, and a damaged file is refused") {
  const Folder folder;
  Journey journey = set_out(altered(folder, "The Trek", "The &lt;Trek&gt;"));
  REQUIRE(go_on(journey, "use bors fall\nuse ada loot\nuse ada strike grey"));
  const Game game = fight(journey, "move ada 2,0\nend");
  const std::string text = playthrough_text(&journey, &game);
  const auto open = [&](const std::string& bytes) {
    return open_playthrough(folder.write("kept.xml", bytes));
  };

  Result<Playthrough> opened = open(text);
  REQUIRE(opened);
  CHECK(opened->journey.value().progress == journey.progress);
  CHECK(opened->game.value().battle().hash() == game.battle().hash());
  CHECK(opened->game.value().opening().hash() == game.opening().hash());
  CHECK(opened->game.value().undo());
  CHECK_FALSE(open(playthrough_text(&journey, nullptr))->game);

  const fs::path kept = folder.write("kept.xml", text);
  CHECK(is_save(kept));
  CHECK(load_game(kept)->battle().hash() == game.battle().hash());
  CHECK(replay_save(kept)->battle().hash() == game.battle().hash());
  folder.write("kept.xml", playthrough_text(&journey, nullptr));
  CHECK(says(load_game(kept).diagnostics(), "between battles"));

  CHECK(says(open(text.substr(0, text.size() / 2)).diagnostics(), "truncated"));
  CHECK(says(open(replaced(text, R"(value="2")", R"(value="9")")).diagnostics(), "edited"));
  CHECK(says(open(replaced(text, R"(format="3")", R"(format="4")")).diagnostics(), "newer"));

  fs::remove(folder.path() / "campaign.xml");
  opened = open(text);
  CHECK(says(opened.diagnostics(), "played alone"));
  CHECK(opened->game.value().battle().hash() == game.battle().hash());
}

TEST_CASE("progress of format 1 still opens") {
  Result<Playthrough> opened = open_playthrough(trek / "format-1.progress");
  REQUIRE(to_string(opened.diagnostics()).empty());
  const Progress& progress = opened->journey.value().progress;
  CHECK(progress.stage == "keep");
  CHECK(progress.units.at("bors").fallen);
  CHECK(run_script(opened->game.value(), "expect ada.x == 2 and ada.xp == 1 and gold == 2\nundo"));
}

}  // namespace
}  // namespace gridstep
