<?xml version="1.0" encoding="UTF-8"?>
<!-- Three machines hold a town against a swarm that shows every blow a turn before it falls. No blow is left to chance. -->
<rules format="1" name="Hold the Town">

  <!-- ==================== The town ==================== -->

  <var id="power" name="Power" icon="lightning" value="4" shown="true" description="Each house that falls takes one."/>

  <unit-type id="house" name="House" ai="idle" description="If it falls, the town loses 1 power.">
    <forbid action="push"/>
    <on event="died">
      <set var="power" value="power - 1"/>
      <change-terrain to="rubble"/>
    </on>
  </unit-type>

  <terrain id="grass" glyph="." name="Field"/>
  <terrain id="road" glyph=":" name="Street"/>
  <terrain id="rubble" glyph="%" name="Ruins"/>
  <terrain id="sand" glyph="s" name="Soft ground" tags="soft" description="The swarm tunnels up through it."/>
  <terrain id="mountain" glyph="^" name="Mountain" blocks="all"/>
  <terrain id="water" glyph="~" name="Water" blocks="walk" description="Drowns a bug that is pushed in, unless it flies.">
    <on event="moved" if="has(target, 'bug') and not has(target, 'flying')"><set stat="hp" value="0"/></on>
  </terrain>

  <!-- ==================== The machines ==================== -->

  <!-- Whatever is pushed into something takes 1, and so does what it meets. -->
  <procedure id="blow" args="harm">
    <damage amount="harm"/>
    <push bump="1"/>
  </procedure>

  <ability id="punch" name="Punch" icon="shove" aim="direction" release-animation="lunge"
           description="Deals 2 to the next cell, and pushes.">
    <call procedure="blow" args="2"/>
  </ability>
  <ability id="cannon" name="Cannon" icon="ball" aim="direction" release-animation="recoil" sound="shoot"
           description="Deals 1 to the first thing in line, and pushes.">
    <projectile speed="18"><call procedure="blow" args="1"/></projectile>
  </ability>
  <ability id="lob" name="Mortar" icon="burst" aim="cell" range="2-7" sight="false" release-animation="recoil"
           requires="focus.x == self.x or focus.y == self.y"
           description="Lobs a shell along a row or column. It deals 1, and pushes its neighbours away.">
    <projectile arc="true" sprite="bomb">
      <sound name="explosion"/>
      <particles look="explosion"/>
      <damage amount="1"/>
      <targets shape="area" radius="1"><push from="focus" bump="1"/></targets>
    </projectile>
  </ability>
  <ability id="repair" name="Repair" icon="mend" aim="self" shown="self.hp lt self.max_hp" description="Regains 1 hp.">
    <heal amount="1"/>
  </ability>

  <unit-type id="machine" caution="50">
    <stats hp="3" move="3"/>
    <step if="to.terrain == 'water'" pass="true"/>
    <forbid action="move" if="self.actions_left == 0"/>
  </unit-type>
  <unit-type id="walker" name="Walker" sprite="golem" extends="machine" abilities="punch repair"><stats hp="4" move="4"/></unit-type>
  <unit-type id="tank" name="Tank" sprite="cannon" extends="machine" abilities="cannon repair"/>
  <unit-type id="mortar" name="Mortar" extends="machine" abilities="lob repair"><stats hp="2"/></unit-type>

  <!-- ==================== The swarm ==================== -->

  <!-- A cast time of a turn announces the blow. It keeps its direction, so moving the bug moves the blow. -->
  <ability id="gore" name="Gore" icon="bite" aim="direction" cast-time="1 turn" root="1 turn"
           cast-animation="crouch" release-animation="lunge" description="Next turn, deals 2 to the next cell.">
    <damage amount="2"/>
  </ability>
  <ability id="sting" name="Sting" icon="lance" aim="direction" cast-time="1 turn" root="1 turn"
           cast-animation="rise" release-animation="lunge" description="Next turn, deals 1 to the next cell.">
    <damage amount="1"/>
  </ability>
  <ability id="spit" name="Spit" aim="direction" cast-time="1 turn" root="1 turn" color="#9be05a"
           cast-animation="shake" release-animation="recoil" description="Next turn, deals 1 to the first thing in line.">
    <projectile><damage amount="1"/></projectile>
  </ability>

  <unit-type id="bug" tags="bug" caution="0"><stats move="3"/></unit-type>
  <unit-type id="beetle" name="Beetle" extends="bug" abilities="gore"><stats hp="4"/></unit-type>
  <unit-type id="hornet" name="Hornet" extends="bug" tags="flying" abilities="sting"><stats hp="2" move="4"/></unit-type>
  <unit-type id="spitter" name="Spitter" sprite="spider" extends="bug" abilities="spit"><stats hp="3" move="2"/></unit-type>

  <!-- ==================== Burrows ==================== -->

  <!-- The bugs are the team `enemy`. A battle calls `tunnel` to open new burrows. -->
  <procedure id="tunnel" args="burrows">
    <cells shape="all" priority="random" max="burrows"
           where="has(focus, 'soft') and not has(focus, 'burrow') and not focus.unit">
      <mark state="burrow"/>
    </cells>
  </procedure>

  <state id="burrow" name="Burrow" color="#ff9a3c"
         description="A bug comes up here when the swarm next moves. Whoever stands here blocks it, and takes 1.">
    <on event="phase-start" if="phase == 'enemy'">
      <if test="target">
        <popup text="Blocked"/>
        <damage amount="1"/>
        <else>
          <unmark state="burrow"/>
          <call procedure="hatch"/>
        </else>
      </if>
    </on>
  </state>
  <procedure id="hatch">
    <let name="kind" value="1d3"/>
    <if test="kind == 1"><spawn type="beetle" team="enemy"/></if>
    <if test="kind == 2"><spawn type="hornet" team="enemy"/></if>
    <if test="kind == 3"><spawn type="spitter" team="enemy"/></if>
  </procedure>
</rules>
