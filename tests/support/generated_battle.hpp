#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "gridstep/core/dice.hpp"
#include "gridstep/core/grid.hpp"
#include "support/generated_rules.hpp"

/// The parts of the language that a generated battle may use, a bit for each.
enum BattleParts : std::uint32_t {
  with_step_rules = 1,
  with_heights = 2,
  with_hexes = 4,
  with_facing = 8,
  with_turns = 16,
  with_fog = 32,
  with_items = 64,
  with_questions = 128,
  with_deployment = 256,
  with_large_units = 1 << 9,
  with_edges = 1 << 10,
  with_owned_cells = 1 << 11,  ///< And tables.
  with_team_abilities = 1 << 12,
  with_cards = 1 << 13,
  with_secrets = 1 << 14,
  with_passengers = 1 << 15,
  with_parting_blows = 1 << 16,  ///< And fuel, and turns that go by `next`.
  with_three_sides = 1 << 17,
  with_everything = (1 << 18) - 1,
};

/// Writes a small random battle that uses just those parts.
class BattleWriter {
 public:
  static constexpr int width = 8, height = 6;

  BattleWriter(unsigned parts, std::uint64_t seed)
      : parts_(parts), dice_{seed * with_everything + parts} {
    text_ = fmt::format(R"(<scenario format="1" seed="{}" max-rounds="12"{}>)", seed,
                        when(with_three_sides, R"( judge="all")"));
    text_ += basics;
    add_teams();
    add_map();
    add_rules();
    add_units();
  }

  std::string text() const { return text_ + "</scenario>"; }

  /// The same with things that the player cannot know of, whose ids all begin with `lurker`.
  std::string with_lurkers(std::uint64_t seed) const {
    BattleWriter other = *this;
    other.dice_ = {seed};
    if (has(with_secrets)) other.add_lurking_secrets();
    if (has(with_cards)) other.add_lurking_cards();
    if (has(with_fog)) other.add_lurking_units();
    return other.text();
  }

 private:
  /// They keep busy out of sight. They see nothing themselves, and so tell their side nothing.
  void add_lurking_units() {
    std::string lurkers;
    for (int number = dice_.below(3); number >= 0; --number) {
      const bool invisible = dice_.below(3) > 0;
      const std::string cell = free_cell(invisible ? 2 : width - 2, width);
      const int hp = 5 + dice_.below(20);
      const int speed = 5 + dice_.below(10);
      const std::string_view states = one_of({"", "restless", "restless"});
      lurkers += fmt::format(
          R"(<unit id="lurker{}" type="{}" team="enemy" ai="idle" at="{}" states="{}"{}>
               <stats hp="{}" speed="{}" vision="0"/></unit>)",
          number, invisible ? "wraith" : "fighter", cell, states,
          when(with_items, R"( items="bow")"), hp, speed);
    }
    // Some join before everybody else, which changes every unit's number.
    const std::size_t place = dice_.below(2) == 0 ? text_.find("<unit id") : text_.size();
    text_.insert(place, std::string(lurking) + lurkers);
  }

  void add_lurking_secrets() {
    text_.insert(text_.find("<unit id"), generated::lurking_secrets);
    insert_after({R"(<unit id="orc")", "<stats"},
                 fmt::format(R"( lurker_plan="{}")", dice_.below(3)));
  }

  /// The enemy holds cards that it cannot play, and the player's own deck lies in some order.
  void add_lurking_cards() {
    text_ += R"(<item id="lurker_ace"><stats power="7"/></item><item id="lurker_two"/>)";
    for (const std::string_view pile : {"hand", "deck"})
      insert_after({R"(<team id="enemy")", fmt::format(R"(pile="{}" items=")", pile)},
                   one_of({"lurker_ace ", "lurker_two "}));
    insert_after({R"(<team id="player")", R"(pile="deck" items="spark )"},
                 one_of({"bolt spark ", "spark bolt "}));
  }

  /// Finds each landmark after the one before it.
  void insert_after(const std::vector<std::string>& landmarks, std::string_view more) {
    std::size_t place = 0;
    for (const std::string& landmark : landmarks)
      place = text_.find(landmark, place) + landmark.size();
    text_.insert(place, more);
  }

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

  bool has(BattleParts part) const { return (parts_ & part) != 0; }
  std::string_view when(BattleParts part, std::string_view text) const {
    return has(part) ? text : "";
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

  void add_teams() {
    const auto add = [&](std::string_view id, std::string_view control) {
      text_ += fmt::format(
          R"(<team id="{}" control="{}" abilities="{}{}">{}{}</team>)", id, control,
          when(with_team_abilities, "recruit smite barrage"), when(with_cards, " redraw"),
          when(with_team_abilities, R"(<stats gold="3"/>)"),
          when(with_cards,
               R"(<cards pile="deck" items="spark bolt"/><cards pile="hand" items="spark"/>)"));
    };
    add("player", "human");
    add("enemy", "ai");
    if (has(with_three_sides)) add("wild", "ai");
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
    const std::string_view stagger =
        one_of({"odd-columns", "even-columns", "odd-rows", "even-rows"});
    const std::string shape = has(with_hexes) ? fmt::format(R"("6" stagger="{}")", stagger)
                                              : std::string(one_of({R"("4")", R"("8")"}));
    if (has(with_hexes))
      giant_ = stagger.ends_with("rows") ? gridstep::Extent{2, 1} : gridstep::Extent{1, 2};
    text_ += fmt::format("<map neighbours={}>\n{}</map>", shape, cells);
    if (has(with_heights)) text_ += fmt::format("<heights>\n{}</heights>", heights);
    if (has(with_edges)) add_edges();
    text_ += when(with_owned_cells, R"(<cell at="2,2" owner="enemy"><stats hold="2"/></cell>)");
  }

  /// The cell to the right and the one below are neighbours on hexes too.
  void add_edges() {
    for (int y = 0; y < height - 1; ++y)
      for (int x = 2; x < width - 2; ++x) {
        if (dice_.below(4) > 0) continue;
        const int down = dice_.below(2);
        text_ += fmt::format(R"(<edge between="{},{} {},{}" terrain="{}"/>)", x, y, x + 1 - down,
                             y + down, one_of({"door", "fence", "hedge"}));
      }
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
    text_ += when(with_turns, has(with_parting_blows)
                                  ? R"x(<turns next="first(u: not has(u, 'done'))"/>)x"
                                  : one_of({R"(<turns order="self.speed"/>)",
                                            R"(<turns rate="self.speed * 10"/>)"}));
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
    if (has(with_items))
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
    add_unit_types();
  }

  void add_unit_types() {
    struct Part {
      BattleParts bit;
      std::string_view abilities;
      std::string_view rules = {};
    };
    std::string abilities = "duel shove sting boulder leap rest";
    for (const Part& part :
         {Part{with_heights, " dig"}, Part{with_facing, " stab"}, Part{with_questions, " volley"},
          Part{with_large_units, " grow trade charge", generated::large_units},
          Part{with_edges, " latch", generated::edges},
          Part{with_owned_cells, " claim", generated::owned_cells},
          Part{with_team_abilities, "", generated::team_abilities},
          Part{with_cards, "", generated::cards},
          Part{with_secrets, " brace feint", generated::secrets},
          Part{with_passengers, " board unload banish", generated::passengers},
          Part{with_parting_blows, "", generated::parting_blows}}) {
      abilities += when(part.bit, part.abilities);
      text_ += when(part.bit, part.rules);
    }
    text_ += fmt::format(
        R"(<unit-type id="fighter" abilities="{}" states="{}"{}>
             <stats hp="9" move="3" attack="3" vision="3" parries="1" fuel="2"/>{}{}</unit-type>)",
        abilities, when(with_questions, "wary"), when(with_parting_blows, R"( move-spends="fuel")"),
        when(with_cards, R"(<cards pile="hand" items="bolt"/>)"),
        when(with_secrets, R"(<badge value="self.hp + self.guard" replaces="hp"/>)"));
    if (has(with_large_units))
      text_ += fmt::format(R"(<unit-type id="giant" extends="fighter" size="{}x{}">
                                <aura state="awed" radius="1" affects="enemies"/></unit-type>)",
                           giant_.columns, giant_.rows);
  }

  /// In the two columns at an end of the map, which are always open ground.
  void add_giant(std::string_view id, std::string_view team, int column) {
    const gridstep::Footprint cells({column, dice_.below(height - 1)}, giant_);
    for (const gridstep::Cell cell : cells) taken_.insert(cell);
    add_unit(id, team, to_string(cells.anchor), "giant");
  }

  void add_unit(std::string_view id, std::string_view team, const std::string& cell,
                std::string_view type = "fighter") {
    const std::string items =
        fmt::format(R"( items="{}{}")", one_of({"axe", "axe bow"}), when(with_questions, " sack"));
    text_ += fmt::format(R"(<unit id="{}" type="{}" team="{}"{}{}><stats speed="{}"/></unit>)"
                         "\n",
                         id, type, team, cell.empty() ? "" : fmt::format(R"( at="{}")", cell),
                         when(with_items, items), 6 + dice_.below(10));
  }

  void add_units() {
    const bool deploys = has(with_deployment);
    if (has(with_large_units)) {
      if (!deploys) add_giant("gog", "player", 0);
      add_giant("ogre", "enemy", width - 2);
    }
    if (deploys) {
      text_ += R"(<deploy max="2" required="ada">)";
      for (int count = 0; count < 3; ++count)
        text_ += fmt::format(R"(<cell at="{}"/>)", free_cell(0, 2));
      text_ += "</deploy>";
    }
    for (const std::string_view id : {"ada", "bea", "cal"})
      add_unit(id, "player", deploys ? "" : free_cell(0, 2));
    if (deploys && has(with_large_units)) add_unit("gog", "player", "", "giant");
    for (const std::string_view id : {"orc", "imp"}) add_unit(id, "enemy", free_cell(3, width - 1));
    if (has(with_three_sides)) {
      add_unit("wolf", "wild", free_cell(2, width - 2));
      text_ +=
          R"(<lose team="enemy" if="not orc.alive"/><win team="wild" if="wolf.x == 0 and wolf.y == 0 and round gt 2"/>)";
    }
  }

  unsigned parts_;
  gridstep::Dice dice_;
  gridstep::Extent giant_{2, 2};
  std::string text_;
  std::set<gridstep::Cell> taken_;
};
