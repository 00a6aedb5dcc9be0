<?xml version="1.0" encoding="UTF-8"?>
<!-- Three machines hold a town against a swarm that shows every blow a turn before it falls. No blow is left to chance. -->
<rules format="1" name="Hold the Town">

  <!-- ==================== The town ==================== -->

  <var id="power" name="Power" icon="art/icons/power.png" value="4" shown="true"
       description="Each house that falls takes one."/>

  <unit-type id="house" name="House" sprite="art/cottage.json" ai="idle" description="If it falls, the town loses 1 power.">
    <forbid action="push"/>
    <on event="died">
      <set var="power" value="power - 1"/>
      <change-terrain to="rubble"/>
    </on>
  </unit-type>

  <terrain id="grass" glyph="." name="Field" sprite="art/snow.png"/>
  <terrain id="road" glyph=":" name="Street" sprite="art/street.png"/>
  <terrain id="rubble" glyph="%" name="Ruins" sprite="art/ruins.sheet"/>
  <terrain id="sand" glyph="s" name="Soft ground" sprite="art/thaw.png" tags="soft"
           description="The swarm tunnels up through it."/>
  <terrain id="mountain" glyph="^" name="Mountain" sprite="art/crag.png" blocks="all"/>
  <terrain id="water" glyph="~" name="Water" sprite="art/water.sheet" blocks="walk"
           description="Drowns a bug that is pushed in, unless it flies.">
    <on event="moved" if="has(target, 'bug') and not has(target, 'flying')"><set stat="hp" value="0"/></on>
  </terrain>

  <!-- ==================== The machines ==================== -->

  <!-- Whatever is pushed into something takes 1, and so does what it meets. -->
  <procedure id="blow" args="harm">
    <damage amount="harm"/>
    <push bump="1"/>
  </procedure>

  <ability id="punch" name="Punch" icon="art/icons/punch.png" sprite="art/impact.sheet" aim="direction"
           description="Deals 2 to the next cell, and pushes.">
    <call procedure="blow" args="2"/>
  </ability>
  <ability id="cannon" name="Cannon" icon="art/icons/cannon.png" sprite="art/impact.sheet" aim="direction" sound="shoot"
           description="Deals 1 to the first thing in line, and pushes.">
    <projectile speed="18" sprite="art/shot.sheet"><call procedure="blow" args="1"/></projectile>
  </ability>
  <ability id="lob" name="Mortar" icon="art/icons/lob.png" aim="cell" range="2-7" sight="false" sound="wind"
           requires="focus.x == self.x or focus.y == self.y"
           description="Lobs a shell along a row or column. It deals 1, and pushes its neighbours away.">
    <projectile arc="true" sprite="art/shell.sheet">
      <sound name="explosion"/>
      <particles look="art/explosion.sheet"/>
      <damage amount="1"/>
      <targets shape="area" radius="1"><push from="focus" bump="1"/></targets>
    </projectile>
  </ability>
  <ability id="repair" name="Repair" icon="art/icons/repair.png" aim="self" shown="self.hp lt self.max_hp"
           description="Regains 1 hp.">
    <heal amount="1"/>
  </ability>

  <unit-type id="machine" caution="50">
    <stats hp="3" move="3"/>
    <step if="to.terrain == 'water'" pass="true"/>
    <forbid action="move" if="self.actions_left == 0"/>
  </unit-type>
  <unit-type id="walker" name="Walker" sprite="art/walker.json" extends="machine" abilities="punch repair">
    <stats hp="4" move="4"/>
  </unit-type>
  <unit-type id="tank" name="Tank" sprite="art/tank.json" extends="machine" abilities="cannon repair"/>
  <unit-type id="mortar" name="Mortar" sprite="art/mortar.json" extends="machine" abilities="lob repair">
    <stats hp="2"/>
  </unit-type>

  <!-- ==================== The swarm ==================== -->

  <!-- A cast time of a turn announces the blow. It keeps its direction, so moving the bug moves the blow. -->
  <ability id="gore" name="Gore" icon="art/icons/gore.png" sprite="art/impact.sheet" aim="direction"
           cast-time="1 turn" root="1 turn" cast-animation="threaten" description="Next turn, deals 2 to the next cell.">
    <damage amount="2"/>
  </ability>
  <ability id="sting" name="Sting" icon="art/icons/sting.png" sprite="art/impact.sheet" aim="direction"
           cast-time="1 turn" root="1 turn" cast-animation="threaten" description="Next turn, deals 1 to the next cell.">
    <damage amount="1"/>
  </ability>
  <ability id="spit" name="Spit" icon="art/icons/spit.png" sprite="art/splash.sheet" aim="direction" color="#4c9a4a"
           cast-time="1 turn" root="1 turn" cast-animation="threaten" sound="roar"
           description="Next turn, deals 1 to the first thing in line.">
    <projectile sprite="art/gob.sheet"><damage amount="1"/></projectile>
  </ability>

  <unit-type id="bug" tags="bug" caution="0"><stats move="3"/></unit-type>
  <unit-type id="beetle" name="Beetle" sprite="art/beetle.json" extends="bug" abilities="gore">
    <stats hp="4"/>
  </unit-type>
  <unit-type id="hornet" name="Hornet" sprite="art/hornet.json" extends="bug" tags="flying" abilities="sting">
    <stats hp="2" move="4"/>
  </unit-type>
  <unit-type id="spitter" name="Spitter" sprite="art/spitter.json" extends="bug" abilities="spit">
    <stats hp="3" move="2"/>
  </unit-type>

  <!-- ==================== Burrows ==================== -->

  <!-- The bugs are the team `enemy`. A battle calls `tunnel` to open new burrows. -->
  <procedure id="tunnel" args="burrows">
    <cells shape="all" priority="random" max="burrows"
           where="has(focus, 'soft') and not has(focus, 'burrow') and not focus.unit">
      <mark state="burrow"/>
    </cells>
  </procedure>

  <state id="burrow" name="Burrow" sprite="art/burrow.sheet" icon="art/icons/burrow.png"
         description="A bug comes up here when the swarm next moves. Whoever stands here blocks it, and takes 1.">
    <on event="phase-start" if="phase == 'enemy'">
      <if test="target">
        <popup text="Blocked" who="target"/>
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
