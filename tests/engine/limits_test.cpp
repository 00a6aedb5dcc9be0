// Each limit in docs/language.md, at its edge.
#include "gridstep/play/game.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/small_scenario.hpp"

using namespace gridstep;
using namespace small;

namespace {

std::string errors_in(const std::string& extra) {
  const LoadedRules rules = parse_scenario(scenario(extra), "s.xml");
  return rules ? "" : to_string(rules.diagnostics());
}

Game opened_with(const std::string& extra) {
  const LoadedRules rules = parse_scenario(scenario(extra), "s.xml");
  INFO(to_string(rules.diagnostics()));
  REQUIRE(rules);
  Game game(*rules);
  game.finish();
  return game;
}

std::string faults_on_opening(const std::string& extra) {
  return to_string(opened_with(extra).take_faults());
}

std::string at_start(const std::string& effects) {
  return "<on event='battle-start'>" + effects + "</on>";
}

}  // namespace

TEST_CASE("what is past a limit is refused by name") {
  CHECK_THAT(faults(scenario("", "<map>" + std::string(513, '.') + "</map>")),
             Says("limit of 512×512"));
  CHECK_THAT(errors_in(repeated("<unit id='u{}'/>", 4095)), Says("limit of 4,096 units"));
  CHECK_THAT(
      errors_in("<unit-type id='t70'/>" + repeated("<unit-type id='t{}' extends='t{}'/>", 70)),
      Says("limit of 64"));
  const Folder folder;
  for (int at = 0; at < 257; ++at)
    folder.write(
        fmt::format("{}.xml", at),
        fmt::format("<rules format='1'><include file='{}.xml'/></rules>", std::min(at + 1, 256)));
  CHECK(load_scenario(folder.write("s.xml", scenario("<include file='1.xml'/>"))));
  CHECK_THAT(
      to_string(
          load_scenario(folder.write("s.xml", scenario("<include file='0.xml'/>"))).diagnostics()),
      Says("limit of 256 included files"));
}

TEST_CASE("a unit has up to 8 columns and 8 rows") {
  CHECK(errors_in("<unit-type id='t' size='8'/>").empty());
  for (const std::string size : {"9", "9x1", "1x9"})
    CHECK_THAT(errors_in("<unit-type id='t' size='" + size + "'/>"), Says("to 8"));
}

TEST_CASE("there are up to 64 piles") {
  CHECK(errors_in(repeated("<pile id='p{}'/>", 64)).empty());
  CHECK_THAT(errors_in(repeated("<pile id='p{}'/>", 65)), Says("limit of 64 pile"));
}

TEST_CASE("a table holds 1,000,000 values") {
  const auto of_rows = [](int rows) {
    return fmt::format("<table id='t' columns='{}'>{}</table>", repeated("{} ", 1000),
                       repeated("{}" + repeated(" 7", 1000) + "\n", rows));
  };
  const Game full =
      opened_with(of_rows(1000) + "<var id='n'/>" + at_start("<set var='n' value='t(999, 999)'/>"));
  CHECK(full.battle().state().vars[VarId(1)] == 7);
  CHECK_THAT(errors_in(of_rows(1001)), Says("limit of 1,000,000"));
}

TEST_CASE("cards count among a battle's 30,000 items") {
  CHECK_THAT(errors_in("<item id='c'/><pile id='p'/><team id='enemy' control='ai'/><team "
                       "id='player' control='human'>"
                       "<cards pile='p' items='" +
                       repeated("c ", 30'001) + "'/></team>"),
             Says("limit of 30,000 items"));
}

TEST_CASE("a question holds 256 options") {
  const auto asking = [](int count) {
    return at_start("<ask>" + repeated("<option id='o{}'/>", count) + "</ask>");
  };
  CHECK(opened_with(asking(256)).query().question().offers.size() == 256);
  CHECK_THAT(errors_in(asking(257)), Says("limit of 256 options"));
}

TEST_CASE("a formula or a procedure takes 16 arguments") {
  for (const std::string element : {"formula value='a0'", "procedure"}) {
    const auto taking = [&](int count) {
      return fmt::format("<{} id='f' args='{}'/>", element, repeated("a{} ", count));
    };
    CHECK(errors_in(taking(16)).empty());
    CHECK_THAT(errors_in(taking(17)), Says("limit of 16 arguments"));
  }
}

TEST_CASE("an expression sees 256 locals") {
  const auto letting = [](int count) {
    return "<var id='n'/>" + at_start(repeated("<let name='v{0}' value='{1}'/>", count) +
                                      "<set var='n' value='v0 + v255'/>");
  };
  CHECK(opened_with(letting(256)).battle().state().vars[VarId(1)] == 257);
  CHECK_THAT(errors_in(letting(257)), Says("limit of 256"));
}

TEST_CASE("calls nest 64 deep") {
  const auto formulas = [](int depth) {
    return repeated("<formula id='f{}' value='f{}'/>", depth - 1) +
           fmt::format("<formula id='f{}' value='0'/><win if='f0'/>", depth - 1);
  };
  const auto procedures = [](int depth) {
    return repeated("<procedure id='p{}'><call procedure='p{}'/></procedure>", depth - 1) +
           fmt::format("<procedure id='p{}'/>", depth - 1) + at_start("<call procedure='p0'/>");
  };
  CHECK(faults_on_opening(formulas(64)).empty());
  CHECK_THAT(errors_in(formulas(65)), Says("limit of 64"));
  CHECK(faults_on_opening(procedures(64)).empty());
  CHECK_THAT(errors_in(procedures(65)), Says("limit of 64"));
}

TEST_CASE("formulas that each call the last twice neither load nor run for ever") {
  const auto doubling = [](const std::string& link, const std::string& last,
                           const std::string& call) {
    return repeated(link, 30) + last + "<var id='n'/>" +
           at_start("<set var='n' value='" + call + "'/>");
  };
  const Game same = opened_with(doubling("<formula id='f{0}' value='f{1} + f{1}'/>",
                                         "<formula id='f30' value='round'/>", "f0"));
  CHECK(same.battle().state().vars[VarId(1)] == 1 << 30);
  CHECK_THAT(errors_in(doubling("<formula id='f{0}' args='a' value='f{1}(a) + f{1}(a + 1)'/>",
                                "<formula id='f30' args='a' value='a'/>", "f0(1)")),
             Says("limit of 100,000"));
  CHECK_THAT(
      faults_on_opening(
          repeated(
              "<procedure id='p{0}'><call procedure='p{1}'/><call procedure='p{1}'/></procedure>",
              40) +
          "<procedure id='p40'/>" + at_start("<call procedure='p0'/>")),
      Says("limit of 1,000,000 effects"));
}

TEST_CASE("a battle holds 30,000 items") {
  const auto giving = [](int count) {
    return "<item id='coin'/>" +
           at_start(
               fmt::format("<repeat times='{}'><give type='coin' to='player'/></repeat>", count));
  };
  CHECK(faults_on_opening(giving(30'000)).empty());
  CHECK_THAT(faults_on_opening(giving(30'001)), Says("limit of 30,000 items"));
  CHECK_THAT(errors_in("<item id='c'/><heap at='1,0' items='" + repeated("c ", 30'001) + "'/>"),
             Says("limit of 30,000 items"));
}

TEST_CASE("the computer gives 1,000 answers in a row") {
  const auto asking = [](int count) {
    return at_start(fmt::format(
        "<repeat times='{}'><ask chooser='enemy'><option id='yes'/></ask></repeat>", count));
  };
  CHECK(faults_on_opening(asking(1000)).empty());
  CHECK_THAT(faults_on_opening(asking(1001)), Says("limit of 1,000 computer answers"));
}

TEST_CASE("a unit takes 1,000 turns in a round") {
  const auto at_rate = [](int rate) {
    return fmt::format(
        "<turns rate='if(round == 1, {}, 100)'/><on event='turn-start' if='round == "
        "1'><end-turn/></on>",
        rate);
  };
  CHECK(faults_on_opening(at_rate(100'000)).empty());
  CHECK_THAT(faults_on_opening(at_rate(100'100)), Says("limit of 1,000 turns"));
}

TEST_CASE("a rate that gives nobody a turn ends in a draw") {
  CHECK(opened_with("<turns rate='0'/>").battle().state().outcome == Outcome::draw);
  CHECK(opened_with("<turns rate='-2000000000'/>").battle().state().outcome == Outcome::draw);
}
