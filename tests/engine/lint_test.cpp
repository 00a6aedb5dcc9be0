#include "tools/lint/lint.hpp"

#include "gridstep/sim/context.hpp"
#include "io/scenario/scenario.hpp"
#include "support/battles.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

using namespace gridstep;

namespace {

/// A program's own effect, which declares nothing.
struct Miracle {
  static constexpr std::string_view name = "miracle";
  struct Attributes {
    static void declare(Declaration& /*declare*/) {}
  };
  bool operator()(Context& /*battle*/) const { return true; }
};

/// A sound battle, with a walled-off shrine and with `extra` on line 2.
std::string battle_with(const std::string& extra) {
  return R"(<scenario format="1" max-rounds="10">
)" + extra +
         R"(
<terrain id="grass" glyph="."/><terrain id="wall" glyph="#" blocks="all"/><terrain id="shrine" glyph="s"/>
<ability id="strike"><damage amount="self.attack" element="fire"/></ability>
<unit-type id="knight" abilities="strike" tags="undead"><stats hp="9" move="2" attack="1"/></unit-type>
<unit id="ada" type="knight" team="player" at="0,0"/><unit id="orc" type="knight" team="enemy" at="2,0"/>
<map>...#s</map></scenario>)";
}

std::string advice_on(const LoadedRules& rules) {
  Diagnostics found = all_advice(rules);
  for (Diagnostic& each : found) each.quote.clear();
  return to_string(found);
}

std::string advice_with(const std::string& extra) {
  Registry registry = standard_registry();
  registry.add_effects<Miracle>();
  return advice_on(parse_scenario(battle_with(extra), "s.xml", registry));
}

}  // namespace

TEST_CASE("check names each slip that does nothing, and the file still loads") {
  const auto [name, message] = GENERATE(table<std::string, std::string>({
      {"ability_of_nobody", ":10: warning: nobody has the ability 'heal2'"},
      {"at_off_map", "off the map"},
      {"dup", "is also called 'x'"},
      {"element_as_unit_tag", "write tagged('fire')"},
      {"empty_test", ":10: warning: the test 'a' is empty"},
      {"not_unit", "'orc' is true even when dead, so write 'orc.alive'"},
      {"teleporter_terrain", "<teleport> does nothing here"},
      {"var_never_set", "cannot be won, since \"seized\" can never hold: nothing in play sets"},
      {"win_after_last_round", "rounds run from 1 to 10"},
  }));
  const LoadedRules rules = load_scenario("tests/slips/" + name + ".xml");
  CHECK(rules);
  CHECK_THAT(advice_on(rules), Says(message));
}

TEST_CASE("check warns of what can never be, and not of its sound twin") {
  const auto [slip, message, twin] = GENERATE(table<std::string, std::string, std::string>({
      {"<win if='round gt 10 and not orc.alive'/>", "rounds run from 1 to 10",
       "<win if='round gt 10 or not orc.alive'/>"},
      {"<win if='ada.x == 5'/>", "x runs from 0 to 4", "<win if='ada.x == 2'/>"},
      {"<win if=\"terrain(ada.x, ada.y) == 'shrine'\"/>", "'ada' can get to no cell",
       "<win if=\"terrain(ada.x, ada.y) == 'shrine'\"/>"
       "<on event='round-end'><at x='3' y='0'><change-terrain to='grass'/></at></on>"},
      {"<win if=\"ada.cell.terrain == 'shrine'\"/>", "'ada' can get to no cell",
       "<win if=\"ada.cell.terrain == 'grass'\"/>"},
      {"<win if='orc'/>", "always holds, so the battle is won at once", "<win if='orc.alive'/>"},
      {"<lose if='ada.hp lt 0'/>", "hp never falls below 0", "<lose if='ada.hp lt 1'/>"},
      {"<win if='ada.attack ge 3'/>", "nothing in play changes the stat 'attack'",
       "<win if='ada.attack ge 3'/><on event='hit'><set stat='attack' value='3'/></on>"},
      {"<win if=\"count('enemy') gt 1\"/>", "never has more than 1 unit",
       "<win if=\"count('enemy') lt 1\"/>"},
      {"<var id='v'/><win if='v'/><unit-type id='t'><on event='died'><set var='v' value='1'/></on>"
       "</unit-type>",
       "nothing in play sets the var 'v'",
       "<var id='v'/><win if='v'/><on event='died'><miracle/></on>"},
      {"<var id='v'/><formula id='f' args='n' value='v gt n'/><win if='f(2)'/>", "sets the var 'v'",
       "<var id='v' value='3'/><on event='died' if='v == 2'><heal amount='1'/></on>"},
      {"<on event='died' if=\"tagged('undead')\"><heal amount='1'/></on>", "write has(target,",
       "<on event='died' if=\"tagged('fire')\"><heal amount='1'/></on>"},
      {"<on event='round-end'><if test='round == 11'><heal who='ada' amount='1'/></if></on>",
       "can never hold",
       "<on event='round-end'><if test='false'><heal who='ada' amount='1'/></if></on>"},
      {"<on event='moved'><heal who='self' amount='1'/></on>", "'self' is nobody",
       "<on event='moved'><as who='target'><heal who='self' amount='1'/></as></on>"},
      {"<state id='s'/>", "nothing ever gives the state 's'",
       "<state id='s'/><test>enter ada s</test>"},
      {"<ability id='a'><cost stat='attack' amount='2'/></ability>"
       "<on event='died'><as who='other'><use ability='a'/></as></on>",
       "nobody can pay 2 attack",
       "<ability id='a'><cost stat='attack' amount='1'/></ability>"
       "<on event='died'><as who='other'><use ability='a'/></as></on>"},
      {"<unit-type id='t'><forbid action='seen'/></unit-type>", "nothing is hidden unless",
       "<fog/><unit-type id='t'><forbid action='seen'/></unit-type>"},
      {"<on event='spotted'><heal amount='1'/></on>", "nobody is ever 'spotted'",
       "<fog/><on event='spotted'><heal amount='1'/></on>"},
      {"<fog watches='seen(to, player)'/>", "asking 'seen' in it is a fault",
       "<fog/><win if='seen(orc, player)'/>"},
      {"<win if='active == ada'/>", "unless the scenario has <turns>",
       "<turns/><win if='active == ada'/>"},
      {"<win if=\"side(ada, orc) == 'back'\"/>", "unless the scenario has <facing/>",
       "<facing/><win if=\"side(ada, orc) == 'back'\"/>"},
      {"<turns rate='self.attack - 1'/>", "nobody earns a turn", "<turns rate='self.attack'/>"},

      {"<on event='hit'><heal amount='amount / 0'/></on>", "division by zero is a fault every time",
       "<on event='hit'><heal amount='if(round lt 0, 1 / 0, 2 / amount)'/></on>"},
      {"<var id='n'/><on event='hit'><heal amount='1d6 % n'/></on>",
       "since nothing in play sets the var 'n'",
       "<var id='n'/><on event='hit'><set var='n' value='2'/><heal amount='1d6 % n'/></on>"},
      {"<unit-type id='t'><modifier stat='move' add='65536 * 32768'/></unit-type>",
       "outside 32 bits",
       "<unit-type id='t'><modifier stat='move' add='65536 * 32767'/></unit-type>"},
      {"<formula id='f' args='n' value='9 / n'/><step cost='f(2 - 2)'/>", "division by zero",
       "<formula id='f' args='n' value='if(n, 9 / n, 1)'/><step cost='f(2 - 2)'/>"},
      {"<win if='self.x == 2'/>", "can never hold: 'self' is nobody", "<win if='ada.x == 2'/>"},
      {"<lose if='not target.alive'/>", "lost at once: 'target' is nobody",
       "<lose if='not ada.alive'/>"},
      {"<formula id='near' value='distance(other, orc) lt 2'/><win if='near'/>",
       "'other' is nobody", "<win if='any(u: u != orc and distance(u, orc) lt 2)'/>"},
      {"<win if='focus.x == 2'/>", "'focus' has no value", "<win if='cell(2,0).unit == ada'/>"},
      {"<objective text='Go' done='source.x == 2'/>", "'source' is nobody",
       "<objective text='Go' done='ada.x == 2'/>"},
      {"<unit-type id='t'><wish value='-target.hp'/></unit-type>", "'target' is nobody",
       "<unit-type id='t'><wish value='self.hp'/></unit-type>"},
      {"<unit id='imp' type='knight' team='enemy' at='1,0' if='self.hp gt 1'/>", "'self' is nobody",
       "<unit id='imp' type='knight' team='enemy' at='1,0' if='ada.hp gt 1'/>"},

      {"<win if='ada.cell.height gt 1'/>", "the map has no <heights>",
       "<heights>02000</heights><win if='ada.cell.height gt 1'/>"},
      {"<heights>02200</heights><step if='to.height - from.height gt self.attack' "
       "pass='false'/><win if='ada.x == 2'/>",
       "'ada' can get to no cell",
       "<heights>02200</heights><step if='to.height - from.height gt self.attack' "
       "pass='false'/><win if='ada.x == 2'/><on event='round-end'><set who='ada' stat='attack' "
       "value='2'/></on>"},
      {"<item id='gem' for='rider'/><heap at='1,0' items='gem'/>", "suits nobody",
       "<item id='gem' for='undead'/><heap at='1,0' items='gem'/>"},
      {"<deploy><cell at='1,0'/></deploy>", "there is nobody to deploy",
       "<deploy><cell at='1,0'/></deploy><unit id='bea' type='knight' team='player'/><lose if='not "
       "bea'/>"},
      {"<item id='gem'/>", "nobody can ever get the item 'gem'",
       "<item id='gem'/><heap at='1,0' items='gem'/>"},
      {"<event id='e'/><on event='e'><heal amount='1'/></on>", "nothing signals the event 'e'",
       "<event id='e'/><on event='e'><heal amount='1'/></on><on event='hit'><signal "
       "event='e'/></on>"},
      {"<procedure id='p'><heal amount='1'/></procedure>", "nothing calls the procedure 'p'",
       "<procedure id='p'><heal amount='1'/></procedure><on event='hit'><call "
       "procedure='p'/></on>"},
  }));
  CAPTURE(slip);
  CHECK_THAT(advice_with(slip), Says("s.xml:2: warning: ") && Says(message));
  CHECK(advice_with(twin).empty());
}

TEST_CASE("check warns of a team's ability that counts on a caster, and not of its sound twin") {
  const auto [slip, message, twin] = GENERATE(table<std::string, std::string, std::string>({
      {"><damage amount='self.attack'/>", "only teams cast 'a', so 'self' is nobody",
       "><damage amount='if(self, self.attack, 1)'/>"},
      {"><heal who='self' amount='1'/>", "the team is 'us'",
       "><as who='target'><heal who='self' amount='1'/></as>"},
      {" aim='cell'><teleport/>", "<teleport> does nothing here",
       " aim='cell'><if test='self and true'><teleport/></if>"},
      {" requires='self.team.gold'>", "'self' is nobody", " requires='us.gold'>"},
      {"><cost stat='gold' of='self.team' amount='1'/>", "'self' is nobody",
       "><cost stat='gold' amount='1'/>"},
      {"><cost stat='gold' amount='4'/>", "no unit or team has more than 3",
       "><cost stat='gold' amount='3'/>"},
      {" range='3'>", "'range' does nothing here", ">"},
      {" max-range='2'>", "'max-range' does nothing here", ">"},
      {" root='1 turn'>", "'root' does nothing here", " cast-time='1 turn'>"},
      {" cooldown='1 turn' cooldown-group='g'>", "no other ability is in the cooldown group 'g'",
       " cooldown='1 turn'>"},
  }));
  const auto [abilities, cards] = GENERATE(
      table<std::string, std::string>({{"a", ""}, {"", "<cards pile='hand' items='card'/>"}}));
  const auto advice_for = [&, &abilities = abilities, &cards = cards](const std::string& rest) {
    return advice_with(
        "<stat id='gold' name='Gold'/><team id='player' control='human' abilities='" + abilities +
        "'><stats gold='3'/>" + cards + "</team><team id='enemy' control='ai'/>" +
        (cards.empty()
             ? ""
             : "<pile id='hand' lends='true' secret='true'/><item id='card' abilities='a'/>") +
        "<ability id='a'" + rest + "</ability>");
  };
  CAPTURE(slip, cards);
  CHECK_THAT(advice_for(slip), Says("s.xml:2: warning: ") && Says(message));
  CHECK(advice_for(twin).empty());
}

TEST_CASE(
    "check warns of idle cards, tables, edges and large units, and not of their sound twins") {
  const std::string dealt = "<unit-type id='t'><cards pile='p' items='c'/></unit-type>";
  const std::string door =
      "<terrain id='door' blocks='all'/><edge between='0,0 1,0' terrain='door'/>";
  const std::string lent =
      "<pile id='p' lends='true'/><item id='c' abilities='a'/>"
      "<team id='player' control='human'><cards pile='p' items='c'/></team><team id='enemy' "
      "control='ai'/>";
  const std::string cases[][3] = {
      {"<pile id='p'/><on event='hit'><shuffle pile='p' of='target'/></on>",
       "nothing ever fills the pile 'p'",
       "<pile id='p'/><item id='c'/><on event='hit'><give type='c' pile='p'/></on>"},
      {dealt + "<pile id='p'/><item id='c' abilities='strike'/>",
       "nobody can use 'strike' from the card 'c'",
       dealt + "<pile id='p'/><pile id='q' lends='true'/><item id='c' abilities='strike'/>"
               "<on event='hit'><draw of='target' from='p' to='q'/></on>"},
      {dealt + "<pile id='p'/><item id='c'><modifier stat='move' add='1'/></item>",
       "lends nothing but abilities",
       dealt + "<pile id='p'/><item id='c'><modifier stat='move' add='1'/></item>"
               "<on event='hit'><items of='target' pile='p'><pass/></items></on>"},
      {lent + "<ability id='a' aim='direction'/>", "a team cannot aim in a direction",
       lent + dealt + "<ability id='a' aim='direction'/>"},
      {"<team id='player' control='human'/><team id='enemy' control='ai'/>"
       "<team id='props' control='none' abilities='strike'/>",
       "never uses its abilities",
       "<team id='player' control='human' abilities='strike'/><team id='enemy' control='ai'/>"},
      {"<on event='moved'><own by='us'/></on>", "'us' is nobody",
       "<on event='moved'><own by='target.team'/></on>"},
      {"<win if='cell(0,0).owner == us'/>", "'us' is nobody",
       "<win if='cell(0,0).owner == player'/>"},
      {"<turns next='self'/>", "'self' is nobody", "<turns next='first(u: not active)'/>"},
      {"<table id='t'>knight 1</table>", "nothing calls the table 't'",
       "<table id='t'>knight 1</table><test>expect t('knight')</test>"},
      {"<table id='t'>knigt 1</table><win if='t(ada.type)'/>", "did you mean 'knight'?",
       "<table id='t' columns='grass 2'>enemy 1 2</table><win if='t(ada.team, 2)'/>"},
      {"<item id='gem'/><on event='hit'><spawn type='{target.type}' team='enemy'/></on>",
       "nobody can ever get the item 'gem'",
       "<item id='gem'/><on event='hit'><give type=\"{if(round, 'gem', 'gem')}\"/></on>"},
      {"<win if='not orc'/>", "is true even when dead",
       "<win if='not orc'/><on event='hit'><remove/></on>"},
      {door, "nobody can reach the enemy 'orc'",
       door + "<on event='round-end'><change-edge from='ada' toward='cell(1,0)'/></on>"},
      {door + "<win if='ada.x == 1'/>", "'ada' can get to no cell",
       door + "<win if='ada.x == 1'/><on event='hit'><withdraw who='ada' into='orc'/></on><ability "
              "id='a'/>"
              "<team id='player' control='human' abilities='a'/><team id='enemy' control='ai'/>"},
      {"<terrain id='wire'><on event='moved'><damage amount='1'/></on></terrain><edge between='0,0 "
       "1,0' terrain='wire'/>",
       "lies only on edges",
       "<terrain id='wire' cost='2'/><edge between='0,0 1,0' terrain='wire'/>"},
      {"<cell at='1,0'><stats hold='3' max_hold='2'/></cell><win if='cell(1,0).hold'/>",
       "holds it at 2", "<cell at='1,0'><stats hold='3'/></cell><win if='cell(1,0).hold'/>"},
      {"<unit-type id='t' extends='knight' move-spends='fuel'/><unit id='u' type='t' team='player' "
       "at='1,0'/>",
       "'u' can never walk",
       "<unit-type id='t' extends='knight' move-spends='fuel'><stats fuel='2'/></unit-type>"
       "<unit id='u' type='t' team='player' at='1,0'/>"},
      {"<unit-type id='t' size='2x1'/><unit id='u' type='t' team='player'/><deploy><cell "
       "at='1,0'/></deploy>",
       "'u' fits on no cell",
       "<unit-type id='t'/><unit id='u' type='t' team='player'/><deploy><cell at='1,0'/></deploy>"},
  };
  for (const auto& [slip, message, twin] : cases) {
    INFO(slip);
    CHECK_THAT(advice_with(slip), Says("warning: ") && Says(message));
    CHECK_THAT(advice_with(twin), !Says(":"));
  }
}

TEST_CASE("check knows where a large unit cannot pass, and which sides are out at once") {
  const auto advice_for = [](const std::string& attributes, const std::string& size,
                             const std::string& more) {
    return advice_on(parse_scenario("<scenario format='1' " + attributes + R"(>
      <terrain id="grass" glyph="."/><terrain id="wall" glyph="#" blocks="all"/>
      <map>..#..
           .....</map>
      <ability id="strike"><damage amount="1"/></ability><unit-type id="post"/>
      <unit-type id="giant" abilities="strike" size=")" +
                                    size + R"("><stats move="2"/></unit-type>
      <unit id="gog" type="giant" team="player" at="0,0"/>)" +
                                    more + "</scenario>"));
  };
  const std::string far = "<unit id='orc' type='post' team='enemy' at='4,1'/>";
  CHECK_THAT(advice_for("", "2", far), Says("nobody can reach the enemy 'orc'"));
  CHECK(advice_for("", "1", far).empty());
  CHECK(
      advice_for(
          "", "2",
          far +
              "<on event='round-end'><at x='3' y='0'><spawn type='giant' team='player'/></at></on>")
          .empty());
  CHECK(advice_for("", "2", "<unit id='orc' type='post' team='enemy' at='2,1'/>").empty());
  const std::string teams = "<team id='player' control='human'/><team id='enemy' control='ai'/>";
  CHECK_THAT(advice_for("judge='all'", "1", far + teams + "<team id='wild' control='ai'/>"),
             Says("the side of 'wild' has no units, so it is out at once"));
  CHECK_THAT(advice_for("judge='all'", "1", far + "<win team='enemy' if='orc.x == 9'/>"),
             Says("can never hold") && !Says("cannot be won"));
  CHECK(advice_for("judge='all'", "1", far + "<lose if='not gog'/>").empty());
}

TEST_CASE("a var that a campaign carries or chooses may be set") {
  const Folder folder;
  const auto file = folder.write("s.xml", battle_with("<var id='key'/><win if='key'/>"));
  CHECK_THAT(advice_on(load_scenario(file)), Says("cannot be won"));
  folder.write("c.xml",
               "<campaign format='1'><carry vars='key'/><battle file='s.xml'/></campaign>");
  CHECK(advice_on(load_scenario(file)).empty());
  folder.write("c.xml",
               "<campaign format='1'><choice id='c'><option id='o'><set var='key' "
               "value='1'/></option></choice></campaign>");
  CHECK(advice_on(load_scenario(file)).empty());
}

TEST_CASE("check has no word for a shipped scenario or a worked case") {
  for (const auto& file : scenario_files({"scenarios", "tests/cases"})) {
    const std::string advice = advice_on(load_scenario(file));
    if (file.filename() == "traps.xml")
      CHECK_THAT(advice, Says("there is no enemy"));  // As is true.
    else
      CHECK(advice.empty());
  }
}

TEST_CASE("no shipped rule book has an error when it is checked by itself") {
  for (const auto& entry : std::filesystem::recursive_directory_iterator("scenarios"))
    if (entry.path().extension() == ".xml" && root_name(entry.path()) == "rules")
      CHECK_THAT(advice_on(load_scenario_or_book(*read_xml(entry.path()), entry.path().string())),
                 !Says("error"));
}
