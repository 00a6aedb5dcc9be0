<?xml version="1.0" encoding="UTF-8"?>
<!--
  Spells that players compose, and a world that answers them. Give `weave` to a unit with `mana`.

  The world listens for `struck`, which any <damage> fires on its cell, tagged with its element.
  So an ability of your own with <damage element="fire"> lights the grass just as a spell does.
  Try it all in workshop.xml, which also tests it.
-->
<rules format="1" name="Elements">
  <include file="terrain.xml"/>

  <ability id="weave" name="Weave" aim="cell" range="1-3" tags="magic" cast-time="250ms"
           cast-animation="rise" description="Build a spell from one or two links. The second starts where the first ends.">
    <spell forms="ball burst beam" elements="fire ice lightning wind rain" links="2"/>
  </ability>

  <!-- ==================== Forms: where a link goes ==================== -->

  <!-- <touch/> applies the link's element, and <next/> casts the following link from there. -->
  <form id="ball" name="Ball" description="Flies until it hits someone. From an area, eight fly out: one each way.">
    <cost stat="mana" amount="1"/>
    <emission id="dir" name="Directed" description="Goes straight ahead.">
      <projectile range="5"><touch/><next/></projectile>
    </emission>
    <emission id="area" name="Area" description="Spreads out from a cell.">
      <projectile from="focus" directions="8" range="2"><touch/><next/></projectile>
    </emission>
  </form>

  <form id="burst" name="Burst" description="Covers a patch of ground.">
    <cost stat="mana" amount="1"/>
    <emission id="dir">
      <cells shape="cone" range="3"><touch/></cells>
      <next/>
    </emission>
    <emission id="area">
      <!-- A flight of no length moves the origin to the centre, so that wind blows outwards. -->
      <projectile from="focus" range="0">
        <cells shape="area" radius="1"><touch/></cells>
        <next/>
      </projectile>
    </emission>
  </form>

  <form id="beam" name="Beam" description="Passes through everyone in a line.">
    <cost stat="mana" amount="2"/>
    <emission id="dir">
      <cells shape="line" range="4" follow="true"><touch/></cells>
      <next/>
    </emission>
    <emission id="area">
      <projectile from="focus" directions="4" range="3" pierce="3" speed="20"><touch/></projectile>
      <next/>
    </emission>
  </form>

  <!-- ==================== Elements: what a link does there ==================== -->

  <element id="fire" name="Fire" color="#ff7a2e"
           description="Deals 2. Sets light to units, tall grass, doors and braziers. Melts ice.">
    <cost stat="mana" amount="1"/>
    <damage amount="2" element="fire"/>
  </element>

  <element id="ice" name="Ice" color="#9fe6ff"
           description="Deals 1. Freezes water into a path, and the wet where they stand.">
    <cost stat="mana" amount="1"/>
    <damage amount="1" element="ice"/>
  </element>

  <!-- A burst touches one pool five times. `shocked` keeps that to one shock for each unit. -->
  <element id="lightning" name="Lightning" color="#ffe45c"
           description="Deals 2, or 4 to the wet. Runs through joined water and wet units.">
    <cost stat="mana" amount="2"/>
    <cells shape="connected" where="not has(target, 'shocked')"
           through="has(target, 'wet') or terrain(focus.x, focus.y) == 'water'
                    or terrain(focus.x, focus.y) == 'shallows'">
      <enter state="shocked" for="1 turn"/>
      <damage amount="2" element="lightning"/>
    </cells>
  </element>

  <element id="wind" name="Wind" color="#c9f5d9"
           description="Pushes 2 cells, and a collision deals 1. Blows out braziers.">
    <cost stat="mana" amount="1"/>
    <damage amount="0" element="wind"/>
    <push distance="2" bump="1"/>
  </element>

  <element id="rain" name="Rain" icon="wet" color="#4f9dff" description="Soaks units, and puts out fires.">
    <cost stat="mana" amount="1"/>
    <damage amount="0" element="rain"/>
  </element>

  <!-- ==================== Units answer ==================== -->

  <!-- One group, so each of the three ends the other two. -->
  <state id="burning" name="Burning" group="weather" color="#ff7a2e"
         description="Takes 1 as its turn starts. Water puts it out.">
    <on event="turn-start"><damage who="self" amount="1" element="fire"/></on>
  </state>
  <state id="wet" name="Wet" group="weather" color="#4f9dff"
         description="Carries lightning, and takes 2 more from it. Ice freezes it. Fire only dries it.">
    <modifier stat="damage_taken" add="2" if="tagged('lightning')"/>
    <forbid action="damage" if="tagged('fire')"/>
  </state>
  <state id="frozen" name="Frozen" group="weather" color="#9fe6ff" description="Cannot walk or act.">
    <forbid action="move"/>
    <forbid action="use"/>
  </state>
  <state id="shocked" name="Shocked" icon="lightning" color="#ffe45c" description="Struck by this spell's lightning.">
    <on event="cast-completed" of="any"><exit who="self" state="shocked"/></on>
  </state>

  <!-- A trigger outside any definition belongs to the scenario, and hears everything. -->
  <on event="struck" if="target.alive and not has(target, 'fixture')">
    <if test="tagged('fire')">
      <if test="has(target, 'wet')">
        <exit state="wet"/>
        <else><enter state="burning" for="2 turns"/></else>
      </if>
    </if>
    <if test="tagged('ice')">
      <exit state="burning"/>
      <if test="has(target, 'wet')"><enter state="frozen" until="turn-end"/></if>
    </if>
    <if test="tagged('rain')"><enter state="wet" for="2 turns"/></if>
  </on>

  <!-- ==================== The ground answers ==================== -->

  <terrain id="tall_grass" glyph="w" name="Tall grass" description="Burns, and the fire spreads each round.">
    <on event="struck" if="tagged('fire')"><mark state="ablaze"/></on>
  </terrain>
  <terrain id="ash" glyph="," name="Ash" description="Nothing left to burn."/>

  <!-- Who hears an event is settled when it fires, so new flames wait for the next round. -->
  <state id="ablaze" name="Ablaze" icon="burning" sprite="burning" avoid="true"
         description="Sets light to whoever enters. At the round's end it deals 2, and spreads through tall grass.">
    <on event="moved"><enter state="burning" for="2 turns"/></on>
    <on event="struck" if="tagged('ice') or tagged('rain')"><unmark state="ablaze"/></on>
    <on event="round-end">
      <change-terrain to="ash"/>
      <particles look="embers"/>
      <damage amount="2" element="fire"/>
      <cells shape="area" radius="1"
             where="terrain(focus.x, focus.y) == 'tall_grass' and not marked(focus.x, focus.y, 'ablaze')">
        <damage amount="2" element="fire"/>
      </cells>
      <unmark state="ablaze"/>
    </on>
  </state>

  <terrain id="shallows" glyph="-" name="Shallows" description="Soaks whoever wades in, and carries lightning.">
    <on event="battle-start"><enter state="wet" for="2 turns"/></on>
    <on event="moved" if="not has(target, 'flying')"><enter state="wet" for="2 turns"/></on>
    <on event="turn-end" if="not has(target, 'flying')"><enter state="wet" for="2 turns"/></on>
  </terrain>

  <!-- Deep water is defined in terrain.xml, so it is taught to freeze from outside. -->
  <on event="struck" if="tagged('ice') and terrain(focus.x, focus.y) == 'water'">
    <change-terrain to="ice"/>
  </on>
  <terrain id="ice" glyph="i" name="Ice" description="A path over deep water, until fire melts it.">
    <on event="struck" if="tagged('fire')">
      <change-terrain to="water"/>
      <if test="not has(target, 'flying')"><set stat="hp" value="0"/></if>
    </on>
  </terrain>

  <!-- A shot stops short of a door, so fire on the doorstep counts too. -->
  <terrain id="door" glyph="D" name="Door" blocks="all" description="Locked. Fire on or beside it burns it down."/>
  <terrain id="door_open" name="Doorway" description="Open."/>
  <on event="struck" if="tagged('fire') and (terrain(focus.x, focus.y) == 'door'
      or terrain(focus.x - 1, focus.y) == 'door' or terrain(focus.x + 1, focus.y) == 'door'
      or terrain(focus.x, focus.y - 1) == 'door' or terrain(focus.x, focus.y + 1) == 'door')">
    <cells shape="area" radius="1" where="terrain(focus.x, focus.y) == 'door'">
      <particles look="embers"/>
      <change-terrain to="door_open"/>
    </cells>
  </on>

  <terrain id="gate" glyph="G" name="Gate" blocks="all" description="Iron. Only its switch opens it."/>
  <terrain id="gate_open" name="Open gate" description="Open."/>

  <!-- ==================== Fixtures answer ====================
       These are units, so that shots stop at them and a <win> can name them. Place them in a team
       with control="none", and say what they do with a trigger of your own:

         <on event="entered" if="tagged('thrown')">
           <at x="4" y="0"><change-terrain to="gate_open"/></at>
         </on>
  -->
  <unit-type id="fixture" name="Fixture" tags="fixture" ai="idle" description="Cannot be hurt or moved.">
    <forbid action="damage"/>
    <forbid action="push"/>
  </unit-type>

  <unit-type id="brazier" name="Brazier" extends="fixture" description="Fire lights it.">
    <on event="struck" if="tagged('fire')"><enter state="lit"/></on>
  </unit-type>
  <state id="lit" name="Lit" icon="fire" sprite="brazier_lit" color="#ff7a2e"
         description="Ice, wind or rain puts it out.">
    <on event="struck" if="tagged('ice') or tagged('wind') or tagged('rain')"><exit state="lit"/></on>
  </state>

  <unit-type id="switch" name="Switch" extends="fixture" description="Lightning throws it.">
    <on event="struck" if="tagged('lightning')"><enter state="thrown"/></on>
  </unit-type>
  <state id="thrown" name="Thrown" icon="check" sprite="switch_on" description="It has done its work."/>
</rules>
