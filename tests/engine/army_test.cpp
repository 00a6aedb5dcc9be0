#include "gridstep/io/campaign.hpp"
#include "gridstep/io/save.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "tools/lint/campaign.hpp"

namespace gridstep {
namespace {

/// The journey after a script, which must pass.
Journey after(Journey journey, std::string_view script) {
  Game game(*open_battle(journey));
  REQUIRE(to_string(run_script(journey, game, script).diagnostics()).empty());
  return journey;
}

Journey after_the_field(const std::filesystem::path& campaign) {
  return after(begin_journey(*load_campaign(campaign)),
               "use zoe loot\nuse zoe hex\nuse zoe talk turncoat\nuse zoe whistle 3,0\n"
               "use zoe slash grey item=axe\nnext");
}

TEST_CASE("all that is carried is kept in a progress file") {
  for (const char* campaign : {"tests/army/carry.xml", "tests/army/roster.xml"}) {
    const Folder folder;
    const Journey journey = after_the_field(campaign);
    Game game(*open_battle(journey));
    game.finish();
    REQUIRE(save_progress(journey, &game, folder.path() / "kept.xml"));
    const Result<Playthrough> opened = open_playthrough(folder.path() / "kept.xml");
    REQUIRE(to_string(opened.diagnostics()).empty());
    CHECK(opened->journey.value().progress == journey.progress);
    CHECK(opened->game.value().battle().hash() == game.battle().hash());
    CHECK(replay_save(folder.path() / "kept.xml"));
  }
}

TEST_CASE("a progress file keeps piles, and nothing of a removed unit") {
  const Folder folder;
  const Journey journey =
      after(begin_journey(*load_campaign("tests/army/caravans.xml")),
            "use player study\nuse ada learn\nuse player banish bea\nuse player banish orc\nnext");
  CHECK_FALSE(journey.progress.units.contains("bea"));
  CHECK(journey.progress.team_piles.at("deck").size() == 2);
  REQUIRE(save_progress(journey, nullptr, folder.path() / "kept.xml"));
  const Result<Playthrough> opened = open_playthrough(folder.path() / "kept.xml");
  REQUIRE(to_string(opened.diagnostics()).empty());
  CHECK(opened->journey.value().progress == journey.progress);
}

TEST_CASE("progress of format 2 still opens and plays on") {
  Result<Playthrough> opened = open_playthrough("tests/army/format-2.progress");
  REQUIRE(to_string(opened.diagnostics()).empty());
  CHECK(replay_save("tests/army/format-2.progress"));
  CHECK(run_script(opened->journey.value(), opened->game.value(),
                   "expect cell(0,0).unit == hound_1\nundo\nback fork\nnext high\n"
                   "expect hard and zoe.type == 'knight' and equipped(zoe, 'hand').uses == 4"));
}

TEST_CASE("between battles, items are handed to whoever has room") {
  Journey journey = after_the_field("tests/army/carry.xml");
  CHECK_THAT(to_string(hand_over(journey, "", 0, "zoe").diagnostics()), Says("can hold no more"));
  CHECK_FALSE(hand_over(journey, "", 1, "bors"));
  CHECK_FALSE(hand_over(journey, "grey", 0, ""));
  CHECK(hand_over(journey, "zoe", 1, "bors"));
  CHECK(hand_over(journey, "bors", 0, ""));
  CHECK(hand_over(journey, "", 0, "zoe"));
  after(journey,
        "expect holds(zoe, 'gem') and not holds(zoe, 'axe') and holds(player, 'sword')\n"
        "expect equipped(bors, 'hand').uses == 4 and equipped(zoe, 'hand').type == 'sword'");
}

TEST_CASE("between battles, a unit can equip another of its items") {
  Journey journey = after_the_field("tests/army/carry.xml");
  CHECK_FALSE(equip(journey, "", 0));
  CHECK_FALSE(equip(journey, "zoe", 2));
  CHECK(equip(journey, "zoe", 0));
  after(journey, "expect equipped(zoe, 'hand').type == 'sword'");
}

TEST_CASE("a choice waits for one of its options, and is kept in a progress file") {
  const Folder folder;
  Journey journey = begin_journey(*load_campaign("tests/army/choices.xml"));
  Game game(*open_battle(journey));
  CHECK_THAT(to_string(run_script(journey, game, "# first\nend").diagnostics()),
             Says(":2: ") && Says("'mode' is a choice: say 'next fair' or 'next hard'"));
  journey = after(journey, "next hard\nuse zoe slash grey\nuse bors slash turncoat\nnext");
  REQUIRE(save_progress(journey, nullptr, folder.path() / "kept.xml"));
  const Journey opened = open_playthrough(folder.path() / "kept.xml")->journey.value();
  CHECK(opened.progress == journey.progress);
  CHECK(opened.earlier == journey.earlier);
  CHECK(opened.progress.battles_fought == 1);
}

TEST_CASE("a choice's faults are named") {
  const Folder folder;
  std::filesystem::copy("tests/army", folder.path());
  const auto file = folder.write("c.xml", R"(<campaign format="1" map="none.svg">
    <battle id="field" file="field.xml" at="3,101"/><choice id="empty" picture="no.png"/>
    <choice id="last"><option id="a" to="feild"/><option id="a"><give/></option></choice></campaign>)");
  CHECK_THAT(to_string(load_campaign(file).diagnostics()),
             Says("no picture file 'none.svg'") && Says("not a place on the map") &&
                 Says("needs an <option>") && Says("'field'?") && Says("'a' is used twice") &&
                 Says("leads nowhere") && Says("cannot hold <give>") && Says("'no.png'"));
}

TEST_CASE("the fallen stay dead in a battle that would have them in reserve") {
  after(after_the_field("tests/army/roster.xml"),
        "end\nuse page fall\nuse zoe slash grey\nuse bors slash gremlin\nnext again\n"
        "expect page and not page.alive and cell(0,0).unit == zoe\nreject deploy page 0,0");
}

TEST_CASE("a carried team stat stays under the next battle's cap") {
  const Folder folder;
  std::filesystem::copy("tests/army", folder.path());
  folder.write("poor.xml", R"(<scenario format="1"><terrain id="grass" glyph="."/><map>.</map>
    <team id="player" control="human"><stats gold="0" max_gold="1"/></team></scenario>)");
  after(after_the_field(folder.write("c.xml", R"(<campaign format="1"><carry team-stats="gold"/>
    <battle id="field" file="field.xml"/><battle id="poor" file="poor.xml"/><ending id="home"/>
    </campaign>)")),
        "expect player.gold == 1");
}

TEST_CASE("a unit of the roster keeps its name") {
  const Battle battle = *open_battle(after_the_field("tests/army/roster.xml"));
  const auto& units = battle.rules().placements;
  REQUIRE(units.size() == 8);
  CHECK(units[UnitId(4)].looks.name == "Zoë & co.");
  CHECK(units.back().looks.name == "Hound");
}

TEST_CASE("a unit whose condition fails does not join the roster") {
  const Journey journey =
      after(after_the_field("tests/army/roster.xml"),
            "bench page\nend\nuse zoe slash grey\nuse bors slash gremlin\nnext");
  CHECK(journey.progress.units.at("page").type == "squire");
  CHECK_FALSE(journey.progress.units.contains("rich_friend"));
}

TEST_CASE("a second recruit with the same id is kept under a numbered one") {
  const Journey journey =
      after(begin_journey(*load_campaign("tests/faults/campaign/same_id/campaign.xml")),
            "end\nuse ada recruit guard\nnext\nend\nuse ada recruit guard\nnext");
  CHECK(journey.progress.units.at("guard").type == "orc");
  CHECK(journey.progress.units.at("guard_1").type == "troll");
}

TEST_CASE("a deserter takes its items away, and is still one in a progress file") {
  const Folder folder;
  Journey journey = after(begin_journey(*load_campaign("tests/army/company/declared.xml")),
                          "use bors desert\nuse ada leave\nnext");
  CHECK_FALSE(hand_over(journey, "bors", 0, ""));
  REQUIRE(save_progress(journey, nullptr, folder.path() / "kept.xml"));
  CHECK(open_playthrough(folder.path() / "kept.xml")->journey.value().progress == journey.progress);
}

TEST_CASE("progress in which an absent unit's items reached the store has each of them once") {
  Result<Playthrough> opened = open_playthrough("tests/army/absent-unit.progress");
  REQUIRE(to_string(opened.diagnostics()).empty());
  CHECK(replay_save("tests/army/absent-unit.progress"));
  CHECK(
      run_script(opened->journey.value(), opened->game.value(),
                 "use ada strike foe\nnext\nexpect holds(kit, 'gem') + holds(player, 'gem') == 3"));
}

TEST_CASE("what a battle has no type for sits it out, and check says so") {
  const Folder folder;
  std::filesystem::copy("tests/army", folder.path());
  folder.write("bare.xml", R"(<scenario format="1"><terrain id="grass" glyph="."/><map>...</map>
    <unit-type id="man"><stats hp="1"/></unit-type><win if="round == 2"/>
    <deploy><cell at="1,0"/></deploy><unit id="bors" type="man" team="player"/></scenario>)");
  const auto file = folder.write("c.xml", R"(<campaign format="1"><carry items="true" units="all"/>
    <battle id="field" file="field.xml"/><battle id="bare" file="bare.xml"/>
    <battle id="muster" file="muster.xml"/><ending id="home"/></campaign>)");
  const std::string warnings = to_string(find_lacking_types(**load_campaign(file)));
  CHECK_THAT(warnings,
             Says("'bare' does not define 'squire'") && Says("'bare' does not define 'axe'"));
  after(after_the_field(file),
        "end\nend\nnext\nexpect equipped(zoe, 'hand').uses == 4 and holds(player, 'gem')\n"
        "expect bors.type == 'squire' and holds(bors, 'sword')");
}

}  // namespace
}  // namespace gridstep
