// What the studio is told of a game: its grammar, whether it can be won, its tests and its story.
#include <fmt/core.h>

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "gridstep/io/campaign.hpp"
#include "gridstep/io/scenario.hpp"
#include "io/save/checksum.hpp"
#include "io/xml/xml.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "tools/language/grammar.hpp"
#include "tools/lsp/server.hpp"

using namespace gridstep;

namespace {

struct AdvisedProject : Folder {
  using Json = nlohmann::json;

  /// The result, or else the error's message. What came before it is left in `progress`.
  Json ask(const std::string& method, const Json& parameters) {
    progress.clear();
    server.receive(
        Json{{"id", 1}, {"method", "gridstep/" + method}, {"params", parameters}}.dump());
    const Json answer = progress.back();
    progress.pop_back();
    return answer.contains("error") ? answer["error"]["message"] : answer["result"];
  }

  std::vector<Json> progress;
  lsp::Server server{path(), [this](const auto& text) { progress.push_back(Json::parse(text)); },
                     [](const UsedFile&) -> Status { return Done{}; }};
};

/// Ada can strike a post once a round.
std::string post_battle(int hp, const std::string& damage = "1", const std::string& more = "") {
  return fmt::format(R"(<scenario format="1" name="Yard" max-rounds="30">
    <terrain id="grass" glyph="."/><map>..</map>
    <ability id="hit" aim="enemy"><damage amount="{}"/></ability>
    <unit-type id="knight" abilities="hit"/><unit-type id="post"><stats hp="{}"/></unit-type>
    <unit id="ada" type="knight" team="player" at="0,0"/>
    <unit id="foe" type="post" team="enemy" at="1,0"/>{}
  </scenario>)",
                     damage, hp, more);
}

void check_is_declared(const XmlElement& element) {
  const ElementKind* kind = Grammar::of_root("campaign").find(element.name);
  REQUIRE(kind != nullptr);
  for (const XmlAttribute& given : element.attributes)
    CHECK(kind->attribute(given.name) != nullptr);
  for (const XmlElement& child : element.children) check_is_declared(child);
}

}  // namespace

TEST_CASE("the grammar says what strings really hold") {
  const auto kind = [](const char* root, const char* element, const char* attribute) {
    const ElementKind& found = *Grammar::of_root(root).find(element);
    const ValueKind value = found.value_kind(*found.attribute(attribute));
    return fmt::format("{} {}{}", word(value.type), value.names, value.many ? "s" : "");
  };
  CHECK(kind("scenario", "formula", "value") == "expression ");
  CHECK(kind("scenario", "include", "file") == "file ");
  CHECK(kind("scenario", "popup", "color") == "color ");
  CHECK(kind("scenario", "unit", "type") == "id unit-type");
  CHECK(kind("scenario", "on", "event") == "word event");
  CHECK(kind("campaign", "next", "if") == "condition ");
  CHECK(kind("campaign", "next", "to") == "id stage");
  CHECK(kind("campaign", "carry", "stats") == "id stats");
}

TEST_CASE("a campaign's reader takes the attributes that are declared") {
  const Folder folder;
  folder.write("a.xml", post_battle(1));
  const auto tag = [](const char* name, const std::string& inside = "") {
    std::string attributes;
    for (const Attribute& each : Grammar::of_root("campaign").find(name)->declaration.attributes) {
      const auto* words = std::get_if<Attribute::WordSlot>(&each.slot);
      attributes += fmt::format(R"( {}="{}")", each.name, words ? words->words.back() : "1");
    }
    return fmt::format("<{0}{1}>{2}</{0}>", name, attributes, inside);
  };
  const std::string all =
      tag("campaign", tag("carry") + tag("battle", tag("next")) +
                          tag("choice", tag("option", tag("set"))) + tag("ending") + tag("test"));
  const std::string told = to_string(load_campaign(folder.write("all.xml", all)).diagnostics());
  CHECK_THAT(told, Says("no scenario file '1'") && !Says("has no attribute") &&
                       !Says("cannot hold") && !Says("needs the attribute") && !Says("'units'") &&
                       !Says("'fallen'"));

  for (const char* place : {"scenarios", "tests/army", "tests/campaign"})
    for (const auto& entry : std::filesystem::recursive_directory_iterator(place))
      if (entry.path().extension() == ".xml" && root_name(entry.path()) == "campaign")
        check_is_declared(read_xml(entry.path())->root);
}

TEST_CASE("the studio is told of a win that really wins, and of no more than was proved") {
  AdvisedProject project;
  const auto solve = [&](int hp, bool thorough) {
    project.write("a.xml", post_battle(hp));
    return project.ask("solve", {{"file", "a.xml"}, {"thorough", thorough}});
  };
  for (const int hp : {3, 25}) {
    const auto solution = solve(hp, false);
    CHECK(solution["round"] == hp);
    CHECK(project.progress.at(0)["params"]["answer"] == "solved");
    Game game(*load_scenario(project.path() / "a.xml"));
    for (const auto& line : solution["script"]) REQUIRE(run_script(game, line.get<std::string>()));
    CHECK(game.battle().state().outcome == Outcome::won);
  }
  CHECK(solve(3, false)["ruledOut"] == 2);
  CHECK(solve(31, false)["ruledOut"] == 20);
  const auto never = solve(31, true);
  CHECK(never["answer"] == "impossible");
  CHECK(never["ruledOut"] == never["lastRound"]);
}

TEST_CASE("the studio is told of a fault that refuses the only way to win") {
  AdvisedProject project;
  project.write("a.xml", post_battle(2, "1", R"(<var id="zero"/>
    <on event="damaged"><set var="zero" value="1 / zero"/></on>)"));
  const auto solution = project.ask("solve", {{"file", "a.xml"}});
  CHECK(solution["answer"] == "impossible");
  CHECK(solution["faults"].at(0) ==
        R"(a fault refuses a cast: a.xml:7: division by zero in "1 / zero")");
}

TEST_CASE("the studio's win rate grows battle by battle, unless nothing is left to chance") {
  AdvisedProject project;
  project.write("sure.xml", post_battle(2));
  const auto sure = project.ask("sim", {{"file", "sure.xml"}, {"battles", 50}});
  CHECK(sure["certain"] == true);
  CHECK(sure["battles"] == 1);

  project.write("dice.xml", post_battle(45, "1d2"));
  const auto dice = project.ask("sim", {{"file", "dice.xml"}, {"battles", 50}});
  CHECK(project.progress.at(0)["params"]["battles"] == 1);
  CHECK(dice["battles"] == 50);
  CHECK(dice["won"] > 0);
  CHECK(dice["drawn"] > 0);
  CHECK(dice["heat"].at(1)["deaths"] == dice["won"]);
}

TEST_CASE("the studio finds a test's element, and the line that failed") {
  AdvisedProject project;
  project.write("a.xml", post_battle(2, "1", "<test/><var id='v'/><test>\nend\nexpect v\n</test>"));
  const auto results = project.ask("test", {{"file", "a.xml"}});
  REQUIRE(results.size() == 2);
  CHECK(results[0]["failures"].empty());
  CHECK(results[1]["element"]["path"].dump() == "[9]");
  CHECK(results[1]["failures"].at(0)["range"]["start"]["line"] ==
        results[1]["firstLine"].get<int>() + 2);
}

TEST_CASE("a campaign with errors still has a story, but no export") {
  AdvisedProject project;
  project.write("a.xml", post_battle(1));
  project.write("game.xml", R"(<campaign format="1"><carry/>
    <battle id="a" file="a.xml"><next if="outcome == 'lost'" to="nowhere"/></battle>
    <choice id="c"><option id="on"/><option id="back" to="a"/></choice>
    <battle id="b" file="gone.xml"><next to="z"/></battle><ending id="z"/></campaign>)");
  const auto story = project.ask("story", {{"file", "game.xml"}});
  CHECK(story["stages"].at(0)["title"] == "Yard");
  std::string ways;
  for (const auto& way : story["ways"])
    ways += fmt::format("{} {} {}{}, ", way["from"].dump(), way["label"].get<std::string>(),
                        way.value("to", -1), way["followsOrder"] == true ? " in order" : "");
  CHECK(ways == "0 Loss -1, 0 Win 1 in order, 1 on 2 in order, 1 back 0, 2 Win 3, ");

  const auto exported = [&](const char* file) {
    return project.ask("export", {{"file", file}, {"runtime", "none"}, {"out", "a.zip"}}).dump();
  };
  CHECK_THAT(exported("game.xml"), Says("'nowhere'"));
  CHECK_THAT(exported("a.xml"), Says("needs an id"));
  CHECK(project.ask("used", {{"file", "a.xml"}}).dump() == R"(["a.xml"])");
}

TEST_CASE("in the studio, a test that names what is gone stops nothing") {
  AdvisedProject project;
  project.write("game.xml", R"(<campaign format="1"><battle id="a" file="a.xml"/>
    <ending id="z"/></campaign>)");
  const auto severities = [&](const char* file) {
    std::string all;
    for (const auto& problem : project.ask("check", {{"files", {file}}}))
      if (problem["element"]["path"] != AdvisedProject::Json::array())
        all += problem["severity"].get<std::string>() + " ";
    return all;
  };
  for (const char* test : {"<test>expect snag.hp</test>", "<test>\nuse ada hit snag\n</test>",
                           "<test name='snag'>move snag 1,0</test>"}) {
    INFO(test);
    project.write("a.xml", post_battle(1, "1", test));
    for (const char* file : {"a.xml", "game.xml"}) {
      CHECK(severities(file) == "warning ");
      CHECK_THAT(project.ask("export", {{"file", file}, {"runtime", "-"}, {"out", "a.zip"}}).dump(),
                 Says("needs an id"));
    }
  }
  project.write("a.xml", post_battle(1, "1", "<test nmae='a'>end</test>"));
  CHECK(severities("a.xml") == "error ");
}

TEST_CASE("in the studio, a file of a newer format is known, and takes no edit") {
  AdvisedProject project;
  project.write("a.xml", post_battle(1, "1", "<include file='book.xml'/>"));
  project.write("book.xml", "<rules format=' 2 '/>");
  const auto documents = project.ask("model", {{"file", "a.xml"}})["documents"];
  CHECK(documents.at(0)["tooNew"] == false);
  CHECK(documents.at(1)["tooNew"] == true);
  const auto edits = AdvisedProject::Json::parse(R"([{"op": "create",
    "parent": {"file": "book.xml", "path": []}, "element": {"name": "state"}}])");
  CHECK_THAT(project.ask("edit", {{"file", "a.xml"}, {"edits", edits}}).dump(), Says("newer"));
}
