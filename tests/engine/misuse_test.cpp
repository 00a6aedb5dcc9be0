// What an author is told on misusing the optional parts of the language.
#include "support/catch.hpp"
#include "support/small_scenario.hpp"

using namespace small;

TEST_CASE("a misused definition is an error with its line and its cause") {
  const auto [extra, message] = GENERATE(table<std::string, std::string>({
      {"<formula id='f' args='a b' value='a + b'/><win if='f(1)'/>", "f() takes 2 arguments"},
      {"<formula id='f' args='a' value='a.hp'/><win if='f(1)'/>",
       "in formula 'f' (s.xml:2): a number stands where a unit is needed"},
      {"<formula id='f' value='g'/><formula id='g' value='f'/>", "formula 'f' calls itself"},
      {"<formula id='f' value='1d6'/><win if='f'/>",
       "dice are not allowed here, and 'f' rolls them"},
      {"<formula id='hit' value='1'/><win if='hitt(1)'/>", "did you mean 'hit'?"},
      {"<formula id='unused' value='nonsense'/>", "unknown name 'nonsense'"},
      {"<formula id='if' value='1'/>", "'if' is reserved"},
      {"<procedure id='p'><call procedure='p'/></procedure>", "procedure 'p' calls itself"},
      {"<procedure id='unused'><damage amount='zzz'/></procedure>", "unknown name 'zzz'"},
      {"<ability id='a'><let name='k' value='1'/><cost stat='hp' amount='k'/></ability>",
       "unknown name 'k'"},
      {"<ability id='a' max-range='1d6'/>", "dice are not allowed here"},
      {"<event id='cheer'/><on event='cher'/>", "unknown event 'cher'; did you mean 'cheer'?"},
      {"<item id='s' slot='hand'/><win if=\"equipped(ada,'hnd')\"/>", "did you mean 'hand'?"},
      {"<item id='s'/><heap at='9,9' items='s'/>", "9,9, which is off the map"},
      {"<item id='a' extends='a'/>", "'extends' makes a cycle"},
      {"<step if='1d6 gt 3' cost='2'/>", "dice are not allowed here"},
      {"<step if='steps(self,to) gt 3' cost='2'/>", "steps() is not allowed"},
      {"<step if='1'/>", "<step> needs 'cost', 'pass', 'stop', 'rest' or 'through'"},
      {"<win if='to.x'/>", "'to' is known only in a <step>"},
      {"<heights>00</heights>", "this row of <heights> has 2 cells, but the map is 3 wide"},
      {"<heights>0?0</heights>", "a height is 0 to 9 or a to z, not '?'"},
      {"<win if=\"side(ada,orc) == 'bak'\"/>", "a side is front, flank or back"},
      {"<turns rate='1d6'/>", "dice are not allowed here"},
      {"<turns order='self'/>", "a unit stands where a number is needed"},
      {"<fog range='steps(self,cell(0,0))'/>", "steps() is not allowed"},
      {"<fog/><fog/>", "there is already a <fog>, at line 2"},
      {"<deploy/>", "<deploy> needs a <cell>"},
      {"<deploy><cell at='1,0'/><cell at='1,0'/></deploy>", "the cell 1,0 is listed twice"},
      {"<deploy><cell at='1,0'/></deploy><unit id='u' type='knight' team='enemy'/>",
       "only the first team is deployed"},

      {"<unit-type id='t' size='0'/>", "'size'"},
      {"<unit-type id='t' size='2x2x2'/>", "'size'"},
      {"<unit-type id='t' size='2'/><unit id='u' type='t' team='enemy' at='1,0'/>",
       "is at 1,0 and so covers"},
      {"<edge between='0,0' terrain='wall'/>", "'between'"},
      {"<edge between='0,0 2,0' terrain='wall'/>", "share no side"},
      {"<edge between='2,0 3,0' terrain='wall'/>", "the cell 3,0 is off the map"},
      {"<edge between='0,0 1,0' terrain='wal'/>", "did you mean 'wall'?"},
      {"<edge between='0,0 1,0' terrain='wall'/><edge between='1,0 0,0' terrain='wall'/>",
       "there is already an edge"},
      {"<cell at='5,0' owner='player'/>", "the cell 5,0 is off the map"},
      {"<cell at='1,0' owner='playr'/>", "did you mean 'player'?"},
      {"<cell at='1,0'/><cell at='1,0'/>", "there is already a <cell> for 1,0"},
      {"<deploy><cell at='1,0' owner='player'/></deploy>", "takes only 'at'"},
      {"<table id='t' columns=''>1 2</table>", "'columns' is empty"},
      {"<table id='t' columns='1 2'>1 2</table>",
       "the row '1' has 1 value, but table 't' has 2 columns"},
      {"<table id='t' columns='1 1'>1 2 3</table>", "the column '1' is given twice"},
      {"<table id='t'>1.5 2</table>", "a table's key is an id or a whole number"},
      {"<table id='t'>1 much</table>", "a table's value is a whole number"},
      {"<table id='t'>1 2</table><win if='t(1, 2)'/>", "takes 1 argument"},
      {"<table id='t'>1 2</table><win if='t(ada)'/>", "add .type to it"},
      {"<table id='t'>1 2</table><win if='t'/>", "a table is called"},
      {"<win if='roll(1, 6)'/>", "dice are not allowed here"},
      {"<win if=\"'grass'\"/>", "a name in quotes is neither true nor false"},
      {"<win if='line(ada, orc)'/>", "is what a loop goes through"},
      {"<win if='any(c in rooms: true)'/>", "cells, line(a,b), items(h)"},
      {"<pile id='hand'/><win if=\"any(c in pile(ada, 'hnd'): true)\"/>", "did you mean 'hand'?"},
      {"<item id='c'/><unit-type id='t'><cards pile='hand' items='c'/></unit-type>",
       "unknown pile 'hand'"},
      {"<item id='c' like='knigt'/>", "did you mean 'knight'?"},
      {"<stat id='hp' secret='true'/>", "'hp' cannot be secret"},
      {"<stat id='max_hp' secret='true'/>", "'max_hp' cannot be secret"},
      {"<team id='player' control='human' abilities='a'/><team id='enemy' control='ai'/><ability "
       "id='a' aim='direction'/>",
       "a team stands nowhere"},
      {"<win team='enemy' if='1'/>", "'team' needs judge=\"all\""},
      {"<turns next='ada' rate='100'/>", "'next' takes the place of 'order' and 'rate'"},
      {"<turns next='1'/>", "a number stands where a unit is needed"},
      {"<unit-type id='t'><badge value='1d6'/></unit-type>", "dice are not allowed here"},
  }));
  CHECK_THAT(faults(scenario(extra)), Says("s.xml:2: error: ") && Says(message));
}

TEST_CASE("a misused effect is an error with its line and its cause") {
  const auto [effects, message] = GENERATE(table<std::string, std::string>({
      {"<damage amount='focus'/>", "a cell stands where a number is needed"},
      {"<damage amount='1' who='focus'/>", "a cell stands where a unit is needed"},
      {"<call procedure='blow'/>", "procedure 'blow' takes 1 argument"},
      {"<call procedure='blw' args='1'/>", "did you mean 'blow'?"},
      {"<let name='a' value='1'/><let name='a' value='2'/>", "already the name of a local"},
      {"<let name='round' value='1'/>", "'round' is reserved"},
      {"<if test='1'><let name='a' value='1'/><else><heal amount='a'/></else></if>",
       "unknown name 'a'"},
      {"<give type='swrd'/>", "unknown item 'swrd'; did you mean 'sword'?"},
      {"<ask/>", "an <ask> needs an <option>"},
      {"<option id='a'/>", "<option> belongs in an <ask>"},
      {"<ask><option id='a'/><option id='A'/></ask>", "two options called 'a'"},
      {"<ask><option id='none'/></ask>", "'none' is reserved"},
      {"<ask chooser='focus'><option id='a'/></ask>",
       "a cell stands where a unit or a team is needed"},
      {"<targets optional='true'/>", "only for a pick with priority=\"ask\""},
      {"<wait for='{1d6} turns'/>", "dice are not allowed here"},
      {"<wait for='{2}ms'/>", "must be {EXPR} turns or {EXPR} rounds"},
      {"<cells shape='passengers'/>", "pick them with <targets>"},
      {"<give type='{1}'/>", "a number stands where"},
      {"<give type='{item}'/>", "add .type to it"},
      {"<own by='target'/>", "a unit stands where a team is needed"},
      {"<draw from='deck' to='deck'/>", "unknown pile 'deck'"},
      {"<damage amount='to.x'/>", "and on 'leaving'"},
  }));
  CHECK_THAT(faults(scenario("<procedure id='blow' args='a'/><item id='sword'/><on event='hit'>" +
                             effects + "</on>")),
             Says("s.xml:2: error: ") && Says(message));
}

TEST_CASE("a large unit on hexes is a straight run, and no edge may part one") {
  const std::string tall = "<unit-type id='t' size='1x2'/>";
  CHECK_THAT(faults(scenario(tall, "<map neighbours='6' stagger='odd-rows'>...</map>")),
             Says("s.xml:2: error: on hexes with pointed tops") && Says("Nx1"));
  CHECK(faults(scenario(tall, "<map neighbours='6' stagger='odd-columns'>...</map>")).empty());
  CHECK_THAT(faults(scenario(tall + "<unit id='u' type='t' team='enemy' at='1,0'/>"
                                    "<edge between='1,0 1,1' terrain='wall'/>",
                             "<map>...\n...</map>")),
             Says("s.xml:2: error: unit 'u'") && Says("edge"));
}

TEST_CASE("a team on no side has no ending") {
  std::string text = scenario(
      "<team id='player' control='human'/><team id='enemy' control='ai'/>"
      "<team id='props' control='none'/><win team='props' if='1'/>");
  CHECK_THAT(faults(text.insert(text.find('>'), " judge='all'")),
             Says("s.xml:2: error: team 'props' is on no side"));
}

TEST_CASE("only hexes are staggered") {
  CHECK_THAT(faults(scenario("", "<map stagger='odd-rows'>...</map>")),
             Says("s.xml:3: error: only hexes have a 'stagger'"));
}
