#include "gridstep/io/save.hpp"
#include "io/campaign/playthrough.hpp"
#include "io/save/checksum.hpp"
#include "platform/files.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

namespace gridstep {
namespace {

/// A campaign that is played by scripts.
struct Trip {
  explicit Trip(const std::filesystem::path& file = "tests/campaign/campaign.xml")
      : journey(begin_journey(*load_campaign(file))), game(*open_battle(journey)) {}

  std::string faults_of(std::string_view script) {
    return to_string(run_script(journey, game, script, {{.file = "s"}}).diagnostics());
  }

  Journey journey;
  Game game;
};

constexpr std::string_view to_the_keep = "use bors fall\nuse ada loot\nuse ada strike grey\nnext";

TEST_CASE("a script goes on from a finished battle, and from no other") {
  CHECK_THAT(Trip().faults_of("\nnext"), Says("s:2: error: 'next' is refused: the battle is not"));
  CHECK_THAT(Trip().faults_of("use ada fall\nuse bors fall\nnext"), Says("'lost' leads nowhere"));
  CHECK_THAT(Trip().faults_of("use ada strike grey\nnext home"), Says("'keep', not to 'home'"));
  CHECK_THAT(Trip().faults_of("reject next kepe"), Says("did you mean 'keep'"));
  CHECK_THAT(Trip().faults_of("use ada strike grey\nreject next"), Says("leads to 'keep'"));
  CHECK_THAT(Trip().faults_of("use ada strike grey\r\n NEXT # on\r\n\r\nexpect 0"), Says("s:4: "));

  Trip trip;
  CHECK(trip.faults_of("reject next\n" + std::string(to_the_keep) + " keep\nexpect gold == 2")
            .empty());
  CHECK(trip.faults_of("use ada fall\nnext ruin\nexpect outcome == 'lost'\nreject next").empty());
  CHECK(trip.journey.earlier.size() == 2);
}

TEST_CASE("a player can go back to the start of any earlier battle, from a file too") {
  const Folder folder;
  Trip trip;
  REQUIRE(trip.faults_of(to_the_keep).empty());
  REQUIRE(trip.faults_of("use ada fall\nnext").empty());
  REQUIRE(save_progress(trip.journey, &trip.game, folder.path() / "kept.xml"));
  const Journey ended = open_playthrough(folder.path() / "kept.xml")->journey.value();
  REQUIRE(ended.earlier == trip.journey.earlier);

  trip.journey = ended;
  CHECK(trip.faults_of("back\nexpect gold == 2 and ada.alive and not bors.alive").empty());
  CHECK(trip.faults_of("back ford\nexpect gold == 0 and bors.alive\nreject back keep").empty());
  CHECK(trip.journey.earlier.empty());
}

TEST_CASE("progress of format 1 can go back to the first battle") {
  const Journey journey = open_playthrough("tests/campaign/format-1.progress")->journey.value();
  CHECK(journey.back_to(0).progress == begin_journey(journey.campaign).progress);
}

TEST_CASE("a campaign that has moved takes up the progress that it left behind") {
  const Folder folder;
  const auto before = folder.path() / "before";
  const auto after = folder.path() / "after";
  const auto kept = folder.write("saves/kept.xml", "");
  std::filesystem::copy("tests/campaign", before);
  Trip trip(before / "campaign.xml");
  REQUIRE(trip.faults_of(to_the_keep).empty());
  REQUIRE(save_progress(trip.journey, &trip.game, kept));
  const auto adopt = [&] {
    return adopt_progress(kept, *load_campaign(after / "campaign.xml"), standard_registry());
  };

  std::filesystem::copy(before, after);
  CHECK_THAT(to_string(adopt().diagnostics()), Says("another campaign"));
  std::filesystem::remove_all(before);
  const Result<Playthrough> adopted = adopt();
  REQUIRE(to_string(adopted.diagnostics()).empty());
  CHECK(adopted->journey.value().progress == trip.journey.progress);
  CHECK(adopted->game.value().rules().sources.front().path == real_path(after / "keep.xml"));
}

TEST_CASE("a reloaded campaign keeps the player's place, and the earlier ones that are left") {
  const Folder folder;
  std::filesystem::copy("tests/campaign", folder.path());
  Trip trip(folder.path() / "campaign.xml");
  REQUIRE(trip.faults_of(to_the_keep).empty());
  const auto reload_as = [&](const std::string& stages) {
    folder.write("campaign.xml",
                 "<campaign format='1'>" + stages + "<ending id='end'/></campaign>");
    return reload_journey(trip.journey, standard_registry());
  };

  const Result<Journey> reloaded = reload_as(
      "<battle id='bridge' file='ford.xml'/><battle id='keep' file='keep.xml'>New.</battle>");
  CHECK(reloaded->stage().story == "New.");
  CHECK(reloaded->progress == trip.journey.progress);
  CHECK(reloaded->back_to(0).stage().id == "bridge");
  CHECK_THAT(to_string(reload_as("<battle id='ford' file='ford.xml'/>").diagnostics()),
             Says("no longer has 'keep'"));
}

TEST_CASE("a save whose rules hold an unknown entity opens as release 1.0 read it") {
  std::string text = save_text(Trip().game);
  text.insert(text.find("<text>") + 6, "&lt;!DOCTYPE scenario SYSTEM 'none.dtd'>");
  text.insert(text.find("name=&quot;") + 11, "&amp;nbsp;");
  const Result<Game> game = parse_save(with_checksum(text));
  REQUIRE(to_string(game.diagnostics()).empty());
  CHECK(game->rules().looks.name.starts_with("&nbsp;"));
}

}  // namespace
}  // namespace gridstep
