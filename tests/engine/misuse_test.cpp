// What an author is told on misusing reuse, questions, items, the ground, turns, fog and armies.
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
  }));
  CHECK_THAT(faults(scenario("<procedure id='blow' args='a'/><item id='sword'/><on event='hit'>" +
                             effects + "</on>")),
             Says("s.xml:2: error: ") && Says(message));
}

TEST_CASE("only hexes are staggered") {
  CHECK_THAT(faults(scenario("", "<map stagger='odd-rows'>...</map>")),
             Says("s.xml:3: error: only hexes have a 'stagger'"));
}
