#include <fmt/core.h>

#include <algorithm>

#include "gridstep/io/scenario.hpp"
#include "gridstep/sim/battle.hpp"
#include "io/scenario/elements.hpp"
#include "model/literals.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/small_scenario.hpp"

using namespace gridstep;
using namespace small;

namespace {

/// An element that holds one of that name, as an opening and a closing.
std::pair<std::string, std::string> home_of(const std::vector<ElementKind>& kinds,
                                            const ElementKind& kind) {
  if (kind.effect != nullptr) return {"<ability id='a'>", "</ability>"};
  const auto parent = std::ranges::find_if(kinds, [&](const ElementKind& other) {
    return std::ranges::count(other.children, kind.name) > 0;
  });
  if (parent->name == "scenario") return {};
  return {fmt::format("<{} id='p'>", parent->name), fmt::format("</{}>", parent->name)};
}

}  // namespace

TEST_CASE("a sound scenario gets no word from check") { CHECK(faults(scenario("")).empty()); }

TEST_CASE("every element reports a misspelt attribute, a bad value and a stray child") {
  const Registry registry = standard_registry();
  const std::vector<ElementKind> kinds = element_kinds(registry);
  for (const ElementKind& kind : kinds) {
    if (kind.name == "scenario" || kind.name == "rules") continue;
    const auto home = home_of(kinds, kind);
    const auto faults_with = [&](const std::string& inside) {
      return faults(scenario(
          fmt::format("{}<{} {}</{}>{}", home.first, kind.name, inside, kind.name, home.second)));
    };
    CAPTURE(kind.name);
    // A procedure's effects are read where it is called, so it needs an id to be read at all.
    CHECK_THAT(faults_with(kind.name == "procedure" ? "id='p'><nonsense/>" : "><nonsense/>"),
               Says("s.xml:2: error: unknown element <nonsense>"));
    for (const Attribute& attribute : kind.declaration.attributes) {
      CAPTURE(attribute.name);
      CHECK_THAT(faults_with(fmt::format("{}q='1'>", attribute.name)),
                 Says(fmt::format("s.xml:2: error: unknown attribute '{}q'", attribute.name)));
      if (attribute.is_required)
        CHECK_THAT(faults_with(">"), Says(fmt::format("needs '{}'", attribute.name)));
      if (std::holds_alternative<std::string*>(attribute.slot) ||
          std::holds_alternative<Template*>(attribute.slot))
        continue;
      CHECK_THAT(faults_with(fmt::format("{}='7?'>", attribute.name)), Says("7?"));
    }
  }
}

TEST_CASE("a fault names its line and its cause") {
  const auto [extra, message] = GENERATE(table<std::string, std::string>({
      {"<var id='round'/>", "'round' is reserved"},
      {"<var id='ada'/><var id='Ada'/>", "duplicate var 'Ada'"},
      {"<var id='2nd'/>", "'2nd' is no id"},
      {"<unit-type id='t'><stats range='3'/></unit-type>", "'range' is reserved"},
      {"<unit-type id='t'><stats hp='0'/></unit-type>", "'hp' must be at least 1"},
      {"<unit-type id='a' extends='b'/><unit-type id='b' extends='a'/>", "'extends' makes a cycle"},
      {"<unit id='u' type='knight' team='enemy' at='3,0'/>",
       "unit 'u' is at 3,0, which is off the map"},
      {"<unit id='u' type='knight' team='enemi' at='1,0'/>",
       "unknown team 'enemi'; did you mean 'enemy'?"},
      {"<ability id='a' cooldown='2s'/>", "a 'cooldown' is counted in turns"},
      {"<ability id='a' requires='1d6 > 3'/>", "in \"1d6 > 3\""},
      {"<ability id='a'><else/></ability>", "<else> must be the last child of an <if>"},
      {"<ability id='a'><touch/></ability>", "<touch> belongs in an <emission>"},
      {"<ability id='a'><set var='amount' value='1'/></ability>", "only a before-damage trigger"},
      {"<ability id='a'><targets radius='2'/></ability>", "shape 'single' has no use for 'radius'"},
      {"<ability id='a'>damage</ability>", "<ability> holds no text"},
      {"<on event='died'><spawn type='knight'/></on>", "<spawn> needs a 'team'"},
      {"<stats hp='1'/>",
       "<stats> cannot stand in <scenario>; it belongs in <cell>, <item>, <team>, <terrain>"},
      {"<include file='absent.xml'/>", "cannot include 'absent.xml'"},
      {"<include file='.'/>", "cannot include '.'"},
      {"<nonsense/><test>use ada strke orc</test>", "unknown ability 'strke'"},
      {R"(<unit-type id="imp" hp="3"/>)",
       "unknown attribute 'hp' on <unit-type>; a stat goes in <stats>"},
      {R"(<on event="died"><enter length="1 turn"/></on>)",
       "unknown attribute 'length' on <enter>; it may be state, for"},
      {R"(<win if="ada.dead"/>)", R"(in "ada.dead": unknown stat 'dead'; write 'not UNIT.alive')"},
      {R"(<win if="50%"/>)", R"(in "50%": '%' takes a remainder; write a percentage)"},
      {"<test>use ada strke orc</test>", "unknown ability 'strke'; did you mean 'strike'?"},
  }));
  CHECK_THAT(faults(scenario(extra)), Says("s.xml:2: error: " + message));
}

TEST_CASE("check warns of what is legal but likely wrong") {
  CHECK_THAT(faults(scenario("<unit-type id='t'><stats atack='3'/></unit-type>")),
             Says("s.xml:2: warning: nothing reads the stat 'atack'; did you mean 'attack'?"));
  CHECK_THAT(faults(scenario("<unit-type id='t' sprite='knigt'/>")),
             Says("s.xml:2: warning: the sprite 'knigt' is missing"));
  CHECK_THAT(faults(scenario("", "<map>.#.</map>")),
             Says("warning: nobody can reach the enemy 'orc'"));
  CHECK(faults(scenario("", "<map>.#.\n...</map>")).empty());
}

TEST_CASE("rules load again from their own sources, with the files gone") {
  const LoadedRules first = [] {
    const Folder folder;
    folder.write("books/a.xml",
                 R"(<rules format="1"><include file="..\b.xml"/><var id="a" value="1"/></rules>)");
    folder.write(
        "b.xml",
        R"(<rules format="1"><include file="books/a.xml"/><var id="b" value="2"/></rules>)");
    return load_scenario(
        folder.write("s.xml", scenario("<include file='b.xml'/><include file='./books/a.xml'/>")));
  }();
  REQUIRE(first);
  const LoadedRules second = load_scenario((*first)->sources);
  REQUIRE(second);
  CHECK((*second)->sources.size() == 3);
  CHECK(Battle(*second).hash() == Battle(*first).hash());
}

TEST_CASE("a time is whole milliseconds or turns") {
  const auto millis = [](const char* text) {
    return parse_duration(text).value_or(Duration{-1}).count;
  };
  CHECK(millis("1.5s") == 1500);
  CHECK(millis(" .25 S ") == 250);
  CHECK(millis("2 Turns") == 2);
  for (const char* text :
       {"", "s", "2", "1,5s", "1.5ms", "1.5 turns", "-1s", "1.2.3s", "9999999999ms"})
    CHECK(millis(text) == -1);
}
