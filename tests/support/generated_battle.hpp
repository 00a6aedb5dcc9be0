#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/dice.hpp"
#include "gridstep/core/grid.hpp"

/// The parts of the language that a generated battle may use, a bit for each.
enum BattleParts : std::uint16_t {
  with_step_rules = 1,
  with_heights = 2,
  with_hexes = 4,
  with_facing = 8,
  with_turns = 16,
  with_fog = 32,
  with_items = 64,
  with_questions = 128,
  with_deployment = 256,
  with_everything = 511,
};

/// Writes a small random battle that uses just those parts.
class BattleWriter {
 public:
  static constexpr int width = 8, height = 6;

  BattleWriter(unsigned parts, std::uint64_t seed)
      : parts_(parts), dice_{seed * with_everything + parts} {
    text_ = fmt::format(R"(<scenario format="1" seed="{}" max-rounds="12">)", seed);
    text_ += basics;
    add_map();
    add_rules();
    add_units();
  }

  std::string text() const { return text_ + "</scenario>"; }

  /// The same with some enemies that keep busy out of sight, whose ids begin with `lurker`. They
  /// see nothing themselves, and so tell their side nothing.
  std::string with_lurkers(std::uint64_t seed) const {
    BattleWriter other = *this;
    other.dice_ = {seed};
    std::string lurkers;
    for (int number = other.dice_.below(3); number >= 0; --number) {
      const bool invisible = other.dice_.below(3) > 0;
      const std::string cell = other.free_cell(invisible ? 2 : width - 2, width);
      const int hp = 5 + other.dice_.below(20);
      const int speed = 5 + other.dice_.below(10);
      const std::string_view states = other.one_of({"", "restless", "restless"});
      lurkers += fmt::format(
          R"(<unit id="lurker{}" type="{}" team="enemy" ai="idle" at="{}" states="{}"{}>
               <stats hp="{}" speed="{}" vision="0"/></unit>)",
          number, invisible ? "wraith" : "fighter", cell, states,
          when(with_items, R"( items="bow")"), hp, speed);
    }
    // Some join before everybody else, which changes every unit's number.
    const std::size_t place = other.dice_.below(2) == 0 ? text_.find("<unit id") : text_.size();
    return text().insert(place, std::string(lurking) + lurkers);
  }

 private:
  static constexpr std::string_view basics = R"x(
    <terrain id="grass" glyph="."/><terrain id="forest" glyph="f" cost="2"/>
    <terrain id="water" glyph="~" blocks="walk"/><terrain id="wall" glyph="#" blocks="all"/>
    <state id="poison"><on event="turn-start"><damage amount="1"/></on></state>
    <state id="snare" avoid="true"><on event="moved"><damage amount="2"/><unmark state="snare"/></on></state>
    <formula id="hit" args="a d" value="70 + 5 * a.attack - d.hp"/>
    <procedure id="blow" args="a d">
      <let name="roll" value="1d100"/>
      <as who="a" target="d"><if test="roll le hit(a, d)"><damage amount="self.attack"/></if></as>
    </procedure>
    <ability id="duel" outlives="true">
      <call procedure="blow" args="self, target"/><call procedure="blow" args="target, self"/>
    </ability>
    <ability id="shove" aim="direction"><push distance="2" bump="1"/></ability>
    <ability id="sting" range="3" cooldown="2 turns"><enter state="poison" for="2 rounds"/></ability>
    <ability id="boulder" aim="cell" range="2" cast-time="1 turn">
      <targets shape="area" radius="1"><damage amount="3"/></targets><mark state="snare" for="2 turns"/>
    </ability>
    <ability id="leap" aim="cell" range="2">
      <withdraw who="self"/><place who="self"/><if test="not self.placed"><at x="self.x" y="self.y"><place who="self"/></at></if>
    </ability>
    <ability id="rest" aim="self" actions="0"><heal amount="1"/><end-turn/></ability>)x";

  static constexpr std::string_view lurking = R"x(
    <unit-type id="wraith" extends="fighter"><forbid action="seen"/></unit-type>
    <state id="pit" secret="true" avoid="true"><on event="moved" if="enemies(self, target)"><damage amount="1"/></on></state>
    <ability id="brood" aim="self" cast-time="1 turn"><heal amount="1"/></ability>
    <state id="restless">
      <on event="turn-start">
        <sound name="hit"/><particles look="explosion"/><popup text="Boo"/><mark state="pit" for="1 turn"/>
        <damage amount="1"/><at x="self.x" y="(self.y + 1) % 6"><teleport/></at><use ability="brood"/>
      </on>
    </state>)x";

  std::string_view when(BattleParts part, std::string_view text) const {
    return (parts_ & part) != 0 ? text : "";
  }
  std::string_view one_of(const std::vector<std::string_view>& choices) {
    return choices[dice_.below(static_cast<int>(choices.size()))];
  }

  /// A cell in those columns that nothing has taken, which it then takes.
  std::string free_cell(int first_column, int end_column) {
    for (;;) {
      const int x = first_column + dice_.below(end_column - first_column);
      const gridstep::Cell cell(x, dice_.below(height));
      if (taken_.insert(cell).second) return to_string(cell);
    }
  }

  void add_map() {
    std::string cells, heights;
    for (int y = 0; y < height; ++y, cells += '\n', heights += '\n')
      for (int x = 0; x < width; ++x) {
        const bool is_edge = x < 2 || x >= width - 2;
        cells += is_edge ? "." : one_of({".", ".", ".", ".", ".", "f", "f", "~", "#"});
        heights += one_of({"0", "0", "0", "1", "1", "2", "3"});
        if (cells.back() == '~' || cells.back() == '#') taken_.emplace(x, y);
      }
    const std::string shape =
        (parts_ & with_hexes) != 0
            ? fmt::format(R"("6" stagger="{}")",
                          one_of({"odd-columns", "even-columns", "odd-rows", "even-rows"}))
            : std::string(one_of({R"("4")", R"("8")"}));
    text_ += fmt::format("<map neighbours={}>\n{}</map>", shape, cells);
    if ((parts_ & with_heights) != 0) text_ += fmt::format("<heights>\n{}</heights>", heights);
  }

  void add_rules() {
    text_ += when(with_step_rules, R"x(
      <step if="to.height - from.height gt 1" pass="false"/>
      <step for="push" if="to.height gt from.height" pass="false"/>
      <step if="to.terrain == 'water' and from.terrain != 'water'" pass="true" rest="false"/>
      <step if="has(self, 'poison')" cost="cost + 1"/>
      <step if="any(u: enemies(self, u) and distance(u, to) == 1)" stop="true"/>)x");
    text_ += when(with_heights, R"x(
      <on event="moved" if="tagged('forced') and from.height gt focus.height"><damage amount="1"/></on>
      <ability id="dig" aim="cell"><change-height to="focus.height - 1"/></ability>)x");
    text_ += when(with_facing, R"x(<facing/>
      <ability id="stab"><damage amount="if(side(target, self) == 'back', 5, 2)"/><face/></ability>)x");
    text_ += when(with_turns,
                  one_of({R"(<turns order="self.speed"/>)", R"(<turns rate="self.speed * 10"/>)"}));
    text_ += when(with_fog, one_of({R"(<fog range="self.vision"/>)",
                                    R"(<fog range="self.vision" halt="true"/>)"}));
    text_ += when(with_items, R"x(
      <ability id="fight" max-range="item.far"><cost stat="uses" of="item" amount="1"/><damage amount="1d3"/></ability>
      <ability id="drop" aim="self"><items max="1"><pass to="focus"/></items></ability>
      <item id="axe" slot="hand" abilities="fight drop"><stats uses="2" far="1"/><modifier stat="move" add="-1"/></item>
      <item id="bow" extends="axe"><stats uses="1" far="3"/></item>
      <on event="stopped"><items of="focus"><pass to="target"/></items></on>)x");
    text_ += when(with_questions, R"x(
      <ability id="volley" aim="self">
        <targets shape="area" radius="3" affects="enemies" priority="ask" max="2" optional="true"><damage amount="2"/></targets>
      </ability>
      <state id="wary"><on event="before-damage">
        <ask optional="true"><option id="parry"><cost stat="parries" amount="1"/><set var="amount" value="0"/></option></ask>
      </on></state>)x");
    // These ask about units and items that may be out of sight.
    if ((parts_ & with_items) != 0)
      text_ += when(with_questions, R"x(
        <on event="round-start" if="round == 2">
          <items of="orc" priority="ask" chooser="ada"><pass to="ada"/></items>
          <items of="ada" priority="ask" chooser="imp"><pass to="imp"/></items>
        </on>
        <ability id="plunder" aim="cell" range="7">
          <ask text="Rob {target}?"><option id="rob"><cost stat="hp" amount="target.hp / 4"/>
            <items of="target" priority="ask"><pass to="self"/></items>
          </option><option id="spare"/></ask>
        </ability>
        <item id="sack" abilities="plunder"/>)x");
    text_ += fmt::format(
        R"(<unit-type id="fighter" abilities="duel shove sting boulder leap rest{}{}{}" states="{}">
             <stats hp="9" move="3" attack="3" vision="3" parries="1"/></unit-type>)",
        when(with_heights, " dig"), when(with_facing, " stab"), when(with_questions, " volley"),
        when(with_questions, "wary"));
  }

  void add_unit(std::string_view id, std::string_view team, const std::string& cell) {
    const std::string items =
        fmt::format(R"( items="{}{}")", one_of({"axe", "axe bow"}), when(with_questions, " sack"));
    text_ += fmt::format(R"(<unit id="{}" type="fighter" team="{}"{}{}><stats speed="{}"/></unit>)"
                         "\n",
                         id, team, cell.empty() ? "" : fmt::format(R"( at="{}")", cell),
                         when(with_items, items), 6 + dice_.below(10));
  }

  void add_units() {
    const bool deploys = (parts_ & with_deployment) != 0;
    if (deploys) {
      text_ += R"(<deploy max="2" required="ada">)";
      for (int count = 0; count < 3; ++count)
        text_ += fmt::format(R"(<cell at="{}"/>)", free_cell(0, 2));
      text_ += "</deploy>";
    }
    for (const std::string_view id : {"ada", "bea", "cal"})
      add_unit(id, "player", deploys ? "" : free_cell(0, 2));
    for (const std::string_view id : {"orc", "imp"}) add_unit(id, "enemy", free_cell(3, width - 1));
  }

  unsigned parts_;
  gridstep::Dice dice_;
  std::string text_;
  std::set<gridstep::Cell> taken_;
};
