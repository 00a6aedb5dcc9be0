#pragma once

#include <string_view>

/// The rules of those parts of a generated battle that need no dice to write.
namespace generated {

constexpr std::string_view large_units = R"x(
  <state id="awed"><modifier stat="attack" add="-1"/></state>
  <ability id="grow" aim="self"><change-type who="self" to="{if(self.type == 'giant', 'fighter', 'giant')}"/></ability>
  <ability id="trade" aim="unit" range="1-3"><swap/></ability>
  <ability id="charge" aim="direction"><dash distance="3"><damage amount="1"/></dash><projectile pierce="1"><damage amount="1"/></projectile></ability>)x";

constexpr std::string_view edges = R"x(
  <terrain id="door" blocks="all"/><terrain id="fence" blocks="walk"/><terrain id="hedge" cost="2" blocks="sight"/>
  <step if="edge(from, to) == 'fence' and self.hp gt 5" pass="true" cost="2"/>
  <ability id="latch" aim="cell" sight="false">
    <if test="edge(self, focus)"><change-edge/><else><change-edge to="door"/></else></if>
  </ability>)x";

constexpr std::string_view owned_cells = R"x(
  <table id="toll" columns="grass forest" default="1">
    fighter 2 -
  </table>
  <ability id="claim" aim="cell">
    <set stat="hold" of="focus" value="focus.hold + toll(self.type, focus.terrain) + roll(self.attack - 2, 2)"/>
    <if test="focus.hold gt 2"><own by="us"/></if>
    <if test="focus.hold gt 5"><change-terrain to="forest"/></if>
  </ability>
  <on event="round-end"><heal who="ada" amount="count(c in line(ada, orc): c.owner == player)"/></on>)x";

constexpr std::string_view team_abilities = R"x(
  <ability id="recruit" aim="cell" requires="not focus.unit and focus.x == 1 + 5 * (us != player)">
    <cost stat="gold" amount="2"/><spawn type="fighter"/>
  </ability>
  <ability id="smite" cooldown="2 turns" cooldown-group="power"><damage amount="1d2"/><enter state="poison" for="1 turn"/></ability>
  <ability id="barrage" aim="cell" requires="focus.y == 2" cast-time="1 turn" cooldown="2 turns" cooldown-group="power">
    <targets shape="area"><damage amount="1"/><push/></targets><mark state="snare" for="1 turn"/>
  </ability>)x";

constexpr std::string_view cards = R"x(
  <pile id="deck" secret="true" face-down="true"/><pile id="hand" secret="true" lends="true"/><pile id="spent"/>
  <ability id="zap" range="4"><damage amount="item.power"/><pass pile="spent"/></ability>
  <ability id="redraw" aim="self" cooldown="1 turn">
    <items pile="hand" priority="ask"><pass pile="deck"/><shuffle pile="deck"/><draw from="deck" to="hand"/></items>
  </ability>
  <item id="spark" abilities="zap"><stats power="1"/><badge value="item.power"/></item>
  <item id="bolt" extends="spark"><stats power="2"/></item>
  <on event="round-end">
    <draw of="player" from="deck" to="hand" refill="spent"/><draw of="enemy" from="deck" to="hand" refill="spent"/>
  </on>)x";

constexpr std::string_view secrets = R"x(
  <stat id="guard" secret="true"/><var id="omen" value="1" secret="true"/>
  <state id="thorns" secret="true"><on event="damaged"><damage who="other" amount="1"/></on></state>
  <ability id="brace" aim="self">
    <ask><option id="high"><set stat="guard" value="1"/></option><option id="low"><enter state="thorns" for="1 turn"/></option></ask>
    <set var="omen" value="3 - omen"/>
  </ability>
  <ability id="feint" requires="omen == 1"><damage amount="omen + 1 - target.guard"/></ability>)x";

constexpr std::string_view passengers = R"x(
  <ability id="board" aim="ally" range="1-2"><withdraw who="self" into="target"/></ability>
  <ability id="unload" aim="cell" requires="any(p in passengers(self): true)">
    <targets shape="passengers" priority="ask"><heal amount="1"/><place/></targets>
  </ability>
  <ability id="banish" aim="unit" range="1-1" requires="target.hp lt 6"><remove/></ability>)x";

constexpr std::string_view parting_blows = R"x(
  <state id="done"/><on event="turn-start"><enter state="done" for="1 rounds"/></on>
  <on event="leaving" if="any(u: enemies(target, u) and distance(u, target) == 1 and distance(u, to) gt 1)"><damage amount="1"/></on>
  <on event="round-start"><targets shape="all"><set stat="fuel" value="target.fuel + 2"/></targets></on>)x";

/// What twins keep from the player. None of it bears on anything that the player can see.
constexpr std::string_view lurking_secrets = R"x(
  <stat id="lurker_plan" name="Plan" secret="true"/><var id="lurker_omen" name="Omen" shown="true" secret="true"/>
  <state id="lurker_mood" secret="true"><badge value="1"/></state>
  <on event="round-start">
    <set var="lurker_omen" value="orc.lurker_plan"/>
    <ask chooser="enemy">
      <option id="lurker_waits" if="lurker_omen != 1"><exit who="orc" state="lurker_mood"/></option>
      <option id="lurker_broods" if="lurker_omen == 1"><enter who="orc" state="lurker_mood"/></option>
    </ask>
  </on>)x";

}  // namespace generated
