// Whole games in the studio: starting one, adding recipes to it, and growing it into a campaign.
#include <set>

#include "gridstep/io/campaign.hpp"
#include "gridstep/io/scenario.hpp"
#include "support/edited_project.hpp"
#include "tools/editing/cookbook.hpp"
#include "tools/test_runner.hpp"

namespace gridstep::editing {
namespace {

std::string failed_tests_of(const auto& game) {
  std::string failures;
  for (const ScriptTest& test : game->tests)
    failures += to_string(TestRunner().run(game, test).diagnostics());
  return failures;
}

std::vector<std::string> battle_starters() {
  std::vector<std::string> ids;
  for (const Starter& starter : starters())
    if (starter.file == starter.battle) ids.push_back(starter.id);
  REQUIRE(ids.size() >= 7);
  return ids;
}

TEST_CASE("each starter gives a sound game with an id of its own") {
  CHECK(starters().front().id == "template");
  for (const Starter& starter : starters()) {
    INFO(starter.id);
    CHECK((!starter.title.empty() && !starter.description.empty()));
    EditedProject project;
    project.start(starter.id);
    const std::string name = starter.file == starter.battle ? "battle.xml" : "campaign.xml";
    CHECK(to_string(Checker(nullptr).check(project.path(name))).empty());
    const std::string id(project.document(name)->root().get("id"));
    CHECK(!id.empty());
    CHECK(read_file(starter.file)->find(id) == std::string::npos);
    // The copy of the campaign differs too little from the shipped one to be played through again.
    if (starter.file == starter.battle)
      CHECK(failed_tests_of(*load_scenario(project.path())).empty());
    else
      CHECK(used_files(**load_campaign(project.path(name))).size() ==
            used_files(**load_campaign(starter.file)).size());
  }
  CHECK(!start("../rules"));
}

TEST_CASE("each recipe can be added to each starter, even twice") {
  const Cookbook book = *read_cookbook();
  REQUIRE(book.recipes.size() > 20);
  for (const std::string& starter : battle_starters()) {
    EditedProject project;
    for (const CookbookRecipe& recipe : book.recipes) {
      INFO(recipe.id << " in " << starter);
      CHECK(recipe.description.ends_with('.'));
      project.start(starter);
      project.edit(AddRecipe{recipe.id});
      CHECK(project.element(project.last.element.value()).name == recipe.elements().at(0));
      CHECK(project.errors().empty());
      if (starter != "template") continue;
      project.edit(AddRecipe{recipe.id});
      CHECK(project.errors().empty());
    }
  }
}

TEST_CASE("a recipe is fitted to the author's game") {
  EditedProject project;
  project.start("template");
  project.edit(AddRecipe{"a_boss_with_two_phases"}, AddRecipe{"a_boss_with_two_phases"});
  CHECK_THAT(
      project.bytes(),
      Says(R"(<unit-type id="warlord_2" name="Warlord 2" extends="knight" sprite="warlord">)"));
  CHECK_THAT(project.bytes(), Says("has(self, 'unbound_2')"));
  CHECK((*load_scenario(project.path()))->placements.size() == 3);

  project.write("battle.xml",
                R"(<scenario format="1"><terrain id="sand" glyph="s"/><map>ss</map></scenario>)");
  project.edit(AddRecipe{"experience"}, AddRecipe{"a_door_and_its_pressure_plate"});
  CHECK_THAT(project.bytes(), Says(R"(<ability id="strike")"));
  CHECK_THAT(project.bytes(), Says(R"(<change-terrain to="sand"/>)"));
  CHECK(project.errors().empty());
}

TEST_CASE("any battle grows into a campaign whose battles share their rules") {
  for (const std::string& starter : battle_starters()) {
    INFO(starter);
    EditedProject project;
    project.start(starter);
    const auto before = *load_scenario(project.path());
    project.edit(AddBattle{"The \"Ford\"", project.path()});
    CHECK(project.element(project.last.element.value()).get("file") == "2-the-ford.xml");
    project.edited = "2-the-ford.xml";
    project.edit(Create{project.at({}, "rules.xml"), {"ability", {{"name", "Hiccup"}}}},
                 AddBattle{"", project.path(project.edited)});
    REQUIRE(project.errors("campaign.xml").empty());

    const auto campaign = *load_campaign(project.path("campaign.xml"));
    REQUIRE(campaign->stages.size() == 4);
    CHECK(!campaign->id.empty());
    const auto first = campaign->stages[0].rules, second = campaign->stages[1].rules;
    CHECK(failed_tests_of(first).empty());
    CHECK(first->triggers.size() == before->triggers.size());
    CHECK(second->looks.name == "The \"Ford\"");
    CHECK(second->map == first->map);
    CHECK(second->placements.size() == before->placements.size());
    CHECK(second->teams.size() == before->teams.size());
    for (const char* plot : {"test", "win", "lose", "objective", "on"})
      CHECK(project.document(project.edited)->root().child(plot) == nullptr);
    for (int stage = 0; stage < 3; ++stage)
      CHECK(campaign->stages[stage].rules->find<AbilityId>("hiccup"));
  }
}

TEST_CASE("a new battle takes no file's place, and keeps a trigger that the rules need") {
  EditedProject project;
  project.start("template");
  project.write("rules.xml", "mine");
  project.edit(Insert{project.at(), R"(<on event="killed"><set stat="xp" value="1"/></on>
<on event="died"/>
<!-- Worth more with age. -->
<formula id="worth" args="u" value="u.xp"/>)"},
               AddBattle{"Two", project.path()});
  CHECK(project.bytes("rules.xml") == "mine");
  CHECK_THAT(project.bytes("rules-2.xml"), Says("  <!-- Worth more with age. -->\n  <formula"));
  CHECK(project.errors("campaign.xml").empty());
  CHECK((*load_scenario(project.path("2-two.xml")))->triggers.size() == 1);
}

TEST_CASE("a battle can be added like any of the shipped campaign's") {
  EditedProject project;
  project.start("campaign");
  project.edited = "campaign.xml";
  const std::size_t stages = (*load_campaign(project.path(project.edited)))->stages.size();
  const std::vector<std::string> likes{"1-cold-morning.xml", "2-the-fold.xml", "4-the-fen.xml",
                                       "7-the-beacon.xml"};
  for (const std::string& like : likes) project.edit(AddBattle{"Again", project.path(like)});
  const LoadedCampaign campaign = load_campaign(project.path(project.edited));
  INFO(to_string(campaign.diagnostics()));
  REQUIRE(campaign);
  CHECK((*campaign)->stages.size() == stages + likes.size());
}

}  // namespace
}  // namespace gridstep::editing
