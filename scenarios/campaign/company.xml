<?xml version="1.0" encoding="UTF-8"?>
<!-- The heroes, who are the same in every battle. -->
<rules format="1" name="The company">
  <include file="../rules/units.xml"/>
  <include file="renown.xml"/>
  <include file="gear.xml"/>

  <!-- The campaign's choices set these. -->
  <var id="hard" name="A hard winter"/>
  <var id="high_road" name="Took the high road"/>
  <var id="low_road" name="Took the low road"/>

  <unit-type id="hero" name="Hero" tags="hero">
    <stats renown="0" level="1" bounty="0"/>
    <!-- Water and falls name no killer, so the credit goes to whoever is in the middle of a deed. -->
    <on event="died" of="enemy" if="other == self or self.busy">
      <call procedure="earn" args="1 + target.bounty"/>
      <call procedure="take_all" args="target"/>
    </on>
    <on event="stopped"><call procedure="take_all" args="self.cell"/></on>
    <!-- Never in the enemy's phase, and never half way through a blow. -->
    <on event="cast-completed" if="phase == 'player' and levels_due(self)"><call procedure="level_up"/></on>
    <on event="turn-start" if="levels_due(self)"><call procedure="level_up"/></on>
  </unit-type>

  <unit-type id="watchwoman" name="Village watch" extends="hero" sprite="knight" abilities="strike"
             description="The whole of Emberley's watch.">
    <stats hp="12" move="4" attack="5" armor="1"/>
  </unit-type>
  <unit-type id="poacher" name="Poacher" extends="hero" sprite="archer" abilities="shoot"
             description="Cannot shoot an enemy who is right beside her.">
    <stats hp="8" move="4" attack="4"/>
  </unit-type>
  <unit-type id="midwife" name="Midwife" extends="hero" sprite="healer" abilities="tend shield"
             description="Has seen worse. Earns renown by mending others.">
    <stats hp="8" move="4"/>
  </unit-type>
  <unit-type id="ferryman" name="Ferryman" extends="hero" sprite="brawler" abilities="strike shove hook"
             description="Moves people for a living.">
    <stats hp="12" move="4" attack="3"/>
  </unit-type>
  <unit-type id="deserter" name="Deserter" extends="hero" sprite="lancer" abilities="strike charged_dash"
             description="Rushes through a whole rank.">
    <stats hp="11" move="4" attack="4" armor="1" renown="1"/>
  </unit-type>
  <unit-type id="hewer" name="Stone hewer" extends="hero" sprite="miner" abilities="crack"
             description="Finds the flaw in anything.">
    <stats hp="12" move="4" attack="4" renown="1"/>
  </unit-type>
  <unit-type id="guide" name="Fen guide" extends="hero" sprite="art/nib.svg" abilities="opener finisher"
             description="Reformed, mostly. Feint first, and then finish.">
    <stats hp="8" move="5" attack="3" renown="1"/>
  </unit-type>

  <formula id="remedy" value="if(has(self, 'skilled'), 7, 4)"/>
  <ability id="tend" name="Mend" icon="mend" aim="ally" range="2" tags="magic"
           requires="target.hp lt target.max_hp" description="Gives {remedy} HP to a hurt ally within 2 cells.">
    <heal amount="remedy"/>
    <if test="target != self"><call procedure="earn" args="1"/></if>
  </ability>

  <ability id="crack" name="Crack" icon="pick" tags="melee"
           description="Breaks 2 of an enemy's armor for the rest of the battle, and then hits for {self.attack}.">
    <if test="target.armor > 0">
      <set stat="armor" value="max(target.armor - 2, 0)"/>
      <popup text="Cracked!" color="#ffb347"/>
    </if>
    <damage amount="self.attack - target.armor"/>
  </ability>

  <!-- Each kind of reinforcement is a mark that spawns its unit, or calls this if somebody is there. -->
  <procedure id="keep_out">
    <popup text="Kept out!"/>
    <damage amount="3"/>
  </procedure>
</rules>
