<?xml version="1.0" encoding="UTF-8"?>
<!-- A skirmish on steep ground, where the quick act more often and it matters which way you face. -->
<rules format="1" name="The Terraces">

  <!-- ==================== Turns ==================== -->

  <turns rate="self.speed * 10"/>

  <!-- Whoever holds back a walk or an action comes round sooner. -->
  <on event="turn-end">
    <set stat="readiness" value="target.readiness + 20 * (target.moves_left == target.move) + 20 * target.actions_left"/>
  </on>

  <!-- ==================== Height ==================== -->

  <formula id="rise" args="a b" value="b.height - a.height"/>
  <formula id="within_reach" value="abs(rise(self.cell, target.cell)) le 2"/>

  <step name="Too high to jump" if="rise(from, to) gt self.jump" pass="false"/>
  <step name="Too far to drop" if="rise(to, from) gt self.jump + 1" pass="false"/>
  <step for="push" if="rise(from, to) gt 0" pass="false"/>
  <on event="moved" if="tagged('forced') and rise(focus, from) gt 1">
    <popup text="Fall"/>
    <damage amount="4 * rise(focus, from)"/>
  </on>

  <terrain id="grass" glyph="." name="Turf"/>
  <terrain id="floor" glyph="_" name="Paving"/>
  <terrain id="road" glyph=":" name="Path"/>
  <terrain id="shallows" glyph="~" name="Flooded field" cost="2"/>
  <terrain id="tree" glyph="T" name="Trees" sprite="forest" blocks="move"/>
  <terrain id="pillar" glyph="I" name="Pillar" blocks="all"/>

  <!-- ==================== Facing ==================== -->

  <facing/>
  <formula id="dodge" args="a d"
           value="if(has(d, 'charging') or side(d, a) == 'back', 0, if(side(d, a) == 'flank', d.evasion / 2, d.evasion))"/>

  <procedure id="blow">
    <if test="side(target, self) == 'front'"><detail text="Hit {100 - dodge(self, target)}%, from the front"/></if>
    <if test="side(target, self) == 'flank'"><detail text="Hit {100 - dodge(self, target)}%, from the flank"/></if>
    <if test="side(target, self) == 'back'"><detail text="Hit {100 - dodge(self, target)}%, from the back"/></if>
    <if test="chance(100 - dodge(self, target))">
      <damage amount="self.power"/>
      <else><popup text="Dodged"/></else>
    </if>
  </procedure>

  <ability id="strike" name="Strike" requires="within_reach"
           description="Deals {self.power} to a neighbour no more than 2 levels up or down.">
    <call procedure="blow"/>
  </ability>
  <ability id="shoot" name="Shoot" icon="bow" min-range="2" max-range="3 + self.cell.height / 2" sight="false"
           description="Deals {self.power}. It reaches 3 cells, and one more for every 2 levels that the archer has climbed.">
    <projectile arc="true" speed="14" sprite="arrow"><call procedure="blow"/></projectile>
  </ability>
  <ability id="shove" name="Shove" requires="within_reach"
           description="Deals 4 and pushes. A fall of 2 levels or more deals 4 for each.">
    <damage amount="4"/>
    <push/>
  </ability>

  <!-- ==================== Spells ==================== -->

  <state id="charging" name="Charging" icon="chanting" color="#c9a2ff"
         description="Cannot dodge until the spell is cast."/>

  <ability id="flare" name="Flare" icon="fire" aim="unit" range="4" sight="false" color="#ff7a2e" sound="fire"
           cast-time="1 round" state="charging" cast-animation="rise"
           description="As the next round opens, deals {self.magic} to a unit and its neighbours, wherever it has gone.">
    <cost stat="mana" amount="4"/>
    <cells shape="area" radius="1"><particles look="embers"/><damage amount="self.magic"/></cells>
  </ability>
  <ability id="starfall" name="Starfall" icon="meteor" aim="cell" range="5" sight="false" color="#c9a2ff" sound="explosion"
           cast-time="2 rounds" state="charging" cast-animation="rise"
           description="Two rounds on, deals {2 * self.magic} to all within 2 of a cell.">
    <cost stat="mana" amount="8"/>
    <particles look="explosion"/>
    <cells shape="area" radius="2" sight="false"><damage amount="2 * self.magic"/></cells>
  </ability>
  <ability id="mend" name="Mend" aim="ally" range="3" sight="false" cast-time="1 round" state="charging" cast-animation="rise"
           description="As the next round opens, gives {self.magic} hp to an ally and its neighbours.">
    <cost stat="mana" amount="4"/>
    <targets shape="area" radius="1"><heal amount="self.magic"/></targets>
  </ability>
  <ability id="quicken" name="Quicken" icon="clock" aim="ally" range="3" sight="false"
           description="An ally is half as quick again for 3 rounds.">
    <cost stat="mana" amount="4"/>
    <enter state="quickened" for="3 rounds"/>
  </ability>
  <state id="quickened" name="Quickened" icon="clock" color="#ffd24a" description="Half as quick again.">
    <modifier stat="speed" percent="50"/>
  </state>

  <!-- ==================== The fallen ==================== -->

  <!-- A unit marks the cell where it falls, and so is that mark's `source`, and `self` in its triggers. -->
  <state id="fallen" name="Fallen" description="Can be revived until the count runs out, and then leaves a crystal.">
    <on event="exited" if="not self.alive"><mark state="crystal"/></on>
  </state>
  <step name="Someone lies here" if="has(to, 'fallen')" rest="false"/>
  <formula id="body" value="source(focus, 'fallen')"/>

  <state id="crystal" name="Crystal" description="Gives all hp and mana back to the first who stops here.">
    <on event="stopped">
      <heal amount="target.max_hp"/>
      <set stat="mana" value="target.max_mana"/>
      <unmark state="crystal"/>
    </on>
  </state>

  <item id="plume" name="Dawn plume" icon="feather" abilities="revive"><stats uses="1"/></item>
  <ability id="revive" name="Revive" icon="feather" aim="cell" range="2" sight="false" sound="heal"
           requires="body.team == self.team and not focus.unit"
           description="Raises a fallen ally, with half of their hp.">
    <cost stat="uses" of="item" amount="1"/>
    <place who="body" hp="body.max_hp / 2"/>
    <unmark state="fallen"/>
  </ability>

  <!-- ==================== Callings ==================== -->

  <unit-type id="person" abilities="strike">
    <stats move="4" jump="2" speed="10" evasion="20" power="4"/>
    <on event="died"><mark state="fallen" for="4 rounds"/></on>
  </unit-type>
  <unit-type id="knight" name="Knight" extends="person" abilities="shove" description="Hard to hit from the front.">
    <stats hp="34" move="3" jump="1" speed="9" evasion="50" power="12"/>
  </unit-type>
  <unit-type id="rogue" name="Rogue" extends="person" abilities="shove" description="Quick, and climbs anything.">
    <stats hp="22" move="5" jump="4" speed="13" evasion="30" power="8"/>
  </unit-type>
  <unit-type id="archer" name="Archer" extends="person" abilities="shoot" description="Shoots further from higher up.">
    <stats hp="20" power="7"/>
  </unit-type>
  <unit-type id="mage" name="Mage" extends="person" abilities="flare starfall" description="Burns friend and foe alike.">
    <stats hp="18" move="3" speed="9" magic="10" mana="20" max_mana="20"/>
  </unit-type>
  <unit-type id="healer" name="Healer" extends="person" abilities="mend quicken" items="plume plume">
    <stats hp="20" magic="10" mana="20" max_mana="20"/>
  </unit-type>

  <stat id="speed" name="Speed" icon="clock" description="10 is one turn a round."/>
  <stat id="jump" name="Jump" icon="heights" description="The levels it can climb in a step. It can drop one more."/>
  <stat id="evasion" name="Evasion" icon="shield" description="The chance to dodge from the front. Half on a flank, and none behind."/>
  <stat id="power" name="Power" icon="sword"/>
  <stat id="magic" name="Magic" icon="aura"/>
</rules>
