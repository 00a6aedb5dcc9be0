// Staged dialogue: what it tells, what it leaves alone, and what `check` says of it.
#include <algorithm>

#include "gridstep/io/campaign.hpp"
#include "io/campaign/interlude.hpp"
#include "io/used_files.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/seats.hpp"
#include "support/small_scenario.hpp"
#include "tools/check.hpp"

using namespace gridstep;

namespace {

std::string at_the_start(const std::string& effects) {
  return small::scenario(R"(<on event="battle-start">)" + effects + "</on>");
}

std::string staging_line(const Battle& battle, const Event& event) {
  if (event.as<events::Said>() == nullptr && event.as<events::Staged>() == nullptr) return {};
  return describe(battle.rules(), battle.state(), event) + "; ";
}

std::string staging_of(const std::string& scenario) {
  const LoadedRules rules = parse_scenario(scenario);
  if (!rules) return to_string(rules.diagnostics());
  Battle battle(*rules);
  Events events;
  battle.settle({.events = &events});
  std::string told;
  for (const Event& event : events) told += staging_line(battle, event);
  return told;
}

/// Ada fights in both battles, and the orc only in the first.
struct StagedCampaign {
  explicit StagedCampaign(const std::string& scenes) {
    folder.write("one.xml", small::scenario(R"(<var id="gold" value="1"/><var id="luck"/>)"));
    folder.write("two.xml", R"(<scenario format="1"><terrain id="grass" glyph="."/><map>..</map>
      <unit-type id="knight"/><unit id="ada" type="knight" team="player" at="0,0" portrait="ada.svg"/>
      <unit id="nib" type="knight" team="enemy" at="1,0"/></scenario>)");
    folder.write("ada.svg", "<svg/>");
    file = folder.write("c.xml", R"(<campaign format="1"><carry vars="gold"/>
<battle id="one" file="one.xml">)" + scenes +
                                     R"(</battle>
<battle id="two" file="two.xml"/><ending id="end"/></campaign>)");
  }

  std::string faults() const { return to_string(Checker(nullptr).check(file)); }
  Journey journey() const {
    const LoadedCampaign campaign = load_campaign(file);
    if (!campaign) throw std::runtime_error(to_string(campaign.diagnostics()));
    return begin_journey(*campaign);
  }
  static std::string told(const Journey& journey) {
    std::string lines;
    for (const auto& [event, battle] : interlude_of(journey)) lines += staging_line(*battle, event);
    return lines;
  }

  Folder folder;
  std::filesystem::path file;
};

}  // namespace

TEST_CASE("a scene tells its cues in order, and leaves out what does not hold") {
  CHECK(staging_of(at_the_start(R"(<scene><show who="orc"/><say who="ada" side="right">Hi</say>
      <say if="round > 9">No</say><hide who="orc"/></scene><scene if="false"><say>No</say></scene>)")) ==
        "open scene; show orc; show ada; said ada: Hi; hide orc; close scene; ");
}

TEST_CASE("a line with no speaker is self's, but is narration in a scene") {
  CHECK(staging_of(at_the_start(R"(<as who="ada"><say>A</say><scene><say>B</say></scene></as>)")) ==
        "said ada: A; open scene; said nobody: B; close scene; ");
}

TEST_CASE("a scene changes no hash, even while a question after it waits") {
  const auto hash_with = [](const std::string& looks) {
    const LoadedRules rules = parse_scenario(at_the_start(looks + R"(<as who="ada">
        <damage who="orc" amount="1d6"/><ask text="Go?"><option id="yes"/></ask></as>)"));
    REQUIRE(rules);
    Battle battle(*rules);
    battle.settle();
    REQUIRE(battle.state().question);
    return battle.hash();
  };
  CHECK(hash_with("") == hash_with(R"(<scene backdrop="a.png" if="ada.hp > 1">
      <show who="ada"/><say who="orc" expression="sad">{ada.hp}</say><hide who="ada"/></scene>)"));
}

TEST_CASE("a scene that a hidden unit brings about is not told") {
  const auto news_with = [](const std::string& looks) {
    return SeatedGame(
               parse_scenario(small::scenario(
                   R"(<fog range="1"/><unit-type id="spy"><on event="turn-start">)" + looks +
                       R"(</on></unit-type><unit id="spy" type="spy" team="enemy" at="7,0"/>)",
                   "<map>........</map>")))
        .give({"end"})
        .bytes;
  };
  CHECK(news_with(R"(<scene backdrop="den.png"><show who="self"/><say>Psst</say></scene>)") ==
        news_with("<camera/>"));
}

TEST_CASE("check explains each misuse of a scene") {
  const auto [effects, message] = GENERATE(table<std::string, std::string>({
      {"<show who='ada'/>", "<show> must stand in a <scene>"},
      {"<say who='ada' side='left'>A</say>", "'side' is for a line in a <scene>"},
      {"<scene><hide/><say>A</say></scene>", "<hide> needs either 'who'"},
      {"<scene><scene><say>A</say></scene></scene>", "cannot stand in another"},
      {"<scene><say>A</say><wait for='1s'/></scene>", "the <wait> on line 2 is none"},
      {"<scene><say side='left'>A</say></scene>", "narration, which has no 'side'"},
      {"<say who='ada' expression='../a'>A</say>", "a file goes in 'portrait'"},
      {"<scene><show who='ada'/></scene>", "has no <say>"},
      {"<scene><say>A</say><hide who='ada'/></scene>", "'ada' is not in the scene here"},
      {"<scene><show name='X'/><say>A</say></scene>", "'X' is no unit and has no 'portrait'"},
      {"<say who='ada' expression='sad'>A</say>", "the speaker has no portrait file"},
      {"<scene backdrop='no.png'><say>A</say></scene>", "the backdrop 'no.png' is missing"},
  }));
  CHECK_THAT(small::faults(at_the_start(effects)), Says(message));
}

TEST_CASE("a campaign's scene finds units and vars in any battle, and the fallen say nothing") {
  const StagedCampaign staged(R"(<scene><say who="Ada">I have
      {gold}.</say><say who="nib" if="gold > 2">Rich!</say></scene>)");
  Journey journey = staged.journey();
  CHECK(staged.told(journey) == "open scene; said ada: I have 1.; close scene; ");
  journey.progress.vars["gold"] = 3;
  journey.progress.units["ada"].fallen = true;
  CHECK(staged.told(journey) == "open scene; said nib: Rich!; close scene; ");
}

TEST_CASE("check explains each misuse of a campaign's scene, at its line") {
  const auto [scenes, message] = GENERATE(table<std::string, std::string>({
      {"<say>A</say>", "put it in a <scene>"},
      {"<scene><say who='adda'>A</say></scene>", "no battle has a <unit> 'adda'"},
      {"<scene><say if='silver'>A</say></scene>", "silver"},
      {"<scene><say if='luck'>A</say></scene>", "'luck' always has its starting value"},
      {"<scene><say mood='sad'>A</say></scene>", "mood"},
      {"<scene><say>A</say><walk/></scene>", "<scene> cannot hold <walk>"},
      {"<scene><say who='ada' side='up'>A</say></scene>", "'side' must be"},
      {"<scene><say who='ada' expression='sad'>A</say></scene>", "no file 'ada-sad.svg'"},
      {"<scene backdrop='no.png'><say>A</say></scene>", "the backdrop 'no.png' is missing"},
  }));
  const std::string faults = StagedCampaign(scenes).faults();
  CHECK_THAT(faults, Says(message));
  CHECK_THAT(faults, Says("c.xml:2:"));
}

TEST_CASE("a game uses its backdrops, and the expressions of the portraits in any of its battles") {
  const StagedCampaign staged(
      R"(<scene backdrop="art\hall.svg"><say who="ada" expression="sad">A</say></scene>)");
  for (const char* name : {"art/hall.svg", "ada-sad.svg", "ada-unused.svg"})
    staged.folder.write(name, "<svg/>");
  const auto paths = paths_of(used_files(*staged.journey().campaign));
  const auto uses = [&](const char* name) {
    return std::ranges::count(paths, staged.folder.path() / name) == 1;
  };
  CHECK(uses("art/hall.svg"));
  CHECK(uses("ada-sad.svg"));
  CHECK_FALSE(uses("ada-unused.svg"));
  CHECK_THAT(staged.faults(), !Says("c.xml"));
}
