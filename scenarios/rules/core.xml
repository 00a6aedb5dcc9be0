<?xml version="1.0" encoding="UTF-8"?>
<!--
  Abilities and states to give to your own units, and to copy from:

    <include file="rules/core.xml"/>
    <unit-type id="duellist" abilities="shove opener finisher" states="countering"/>

  They read the stats `attack`, `armor` and `mana`; a unit that lacks one has 0. There is no
  terrain, team or map here. Try every entry in arena.xml, which also tests them.
-->
<rules format="1" name="Core abilities">

  <!-- ==================== Weapons, and striking back ==================== -->

  <!-- A state can lend abilities, and a `group` keeps its states apart, so a weapon is a state.
       The modifiers make the triangle: in one, `target` is the other party to the blow. -->
  <state id="Armed.Sword" name="Sword" icon="sword" group="weapon" abilities="weapon_blow"
         description="Deals 2 more to an axe, and 2 less to a lance.">
    <modifier stat="damage_dealt" add="2" if="tagged('weapon') and has(target, 'Armed.Axe')"/>
    <modifier stat="damage_dealt" add="-2" if="tagged('weapon') and has(target, 'Armed.Lance')"/>
  </state>
  <state id="Armed.Axe" name="Axe" icon="axe" group="weapon" abilities="weapon_blow"
         description="Deals 2 more to a lance, and 2 less to a sword.">
    <modifier stat="damage_dealt" add="2" if="tagged('weapon') and has(target, 'Armed.Lance')"/>
    <modifier stat="damage_dealt" add="-2" if="tagged('weapon') and has(target, 'Armed.Sword')"/>
  </state>
  <state id="Armed.Lance" name="Lance" icon="lance" group="weapon" abilities="weapon_blow"
         description="Deals 2 more to a sword, and 2 less to an axe.">
    <modifier stat="damage_dealt" add="2" if="tagged('weapon') and has(target, 'Armed.Sword')"/>
    <modifier stat="damage_dealt" add="-2" if="tagged('weapon') and has(target, 'Armed.Axe')"/>
  </state>

  <ability id="weapon_blow" name="Attack" icon="sword" tags="melee weapon"
           description="Hits for {self.attack}. Each point of armor stops 1. Sword beats axe, axe beats lance, lance beats sword.">
    <damage amount="self.attack - target.armor"/>
  </ability>

  <!-- A <use> inside a trigger is tagged `reaction`, so a counter is never countered. -->
  <state id="countering" name="Counter" icon="counter"
         description="Strikes back for {self.attack} when struck or bitten from the next cell, but not when slammed or shot.">
    <on event="damaged" if="tagged('melee') and not tagged('reaction')">
      <use ability="weapon_blow" who="other"/>
    </on>
  </state>

  <!-- ==================== Moving others ==================== -->

  <ability id="shove" name="Shove" aim="unit" requires="target != self" sound="swing"
           description="Pushes whoever is on the next cell 2 cells away. If they hit something, both take 2.">
    <push distance="2" bump="2"/>
  </ability>

  <!-- A projectile's children run on whoever it hits, and a negative push pulls. -->
  <ability id="hook" name="Hook" aim="direction" cooldown="2 turns"
           description="Catches the first unit within 4 cells in a straight line, and drags it to you.">
    <projectile range="4" speed="14" sprite="hook"><push distance="-4"/></projectile>
  </ability>

  <!-- ==================== Announced attacks ==================== -->

  <!-- A cast time in turns announces the attack: the window shows the cells that it will strike.
       A direction is kept from wherever the caster stands, so pushing the caster moves the blow. -->
  <ability id="slam" name="Slam" aim="direction" cast-time="1 turn" root="1 turn"
           cast-animation="rise" release-animation="lunge" sound="explosion"
           description="Next turn, deals {self.attack} to whoever is on the 2 cells ahead, whatever their armor.">
    <cells shape="line" range="2">
      <particles look="dust"/>
      <damage amount="self.attack"/>
    </cells>
  </ability>

  <!-- An aimed cell stays put. `state` holds for as long as the cast, however that ends. -->
  <ability id="meteor" name="Meteor" aim="cell" range="2-5" tags="magic" state="chanting"
           cast-time="1 turn" cooldown="1 turn" cooldown-from="release"
           cast-animation="rise" sound="explosion"
           description="Next turn, deals 6 to a cell and those beside it. Any hurt breaks the chant.">
    <particles look="explosion"/>
    <cells shape="area" radius="1"><damage amount="6"/></cells>
  </ability>
  <state id="chanting" name="Chanting" color="#c9a2ff"
         description="Cannot walk. Any hurt breaks the chant.">
    <forbid action="move"/>
    <on event="damaged"><interrupt/></on>
  </state>

  <!-- ==================== Real time ==================== -->

  <!-- Played by holding the button. The stages are states under the cast's own, so leaving
       `Charge` clears them all. `held` is how long the button was down, in milliseconds. -->
  <ability id="charged_dash" name="Charged dash" aim="direction" state="Charge" cooldown="2 turns"
           cast-animation="crouch" sound="wind"
           description="Hold, then let go, to rush 4 cells through enemies. Each takes 3, or up to 5 if you hold for a second.">
    <enter who="self" state="Charge.Building"/>
    <hold for="600ms"/>
    <enter who="self" state="Charge.Ready"/>
    <hold/>
    <dash distance="4" through="true" speed="16">
      <targets affects="enemies"><damage amount="min(held / 200, 5)"/></targets>
    </dash>
  </ability>
  <state id="Charge" name="Charge" icon="charged_dash" description="Rooted until the dash is over.">
    <forbid action="move"/>
  </state>
  <state id="Charge.Building" name="Charging" icon="charging" group="charge"
         description="Letting go now cancels the dash."/>
  <state id="Charge.Ready" name="Ready" icon="ready" group="charge" color="#ffd75e"
         description="Let go to dash."/>

  <!-- A dash's children run on every cell of the way, so the blasts overlap. -->
  <ability id="bombing_run" name="Bombing run" aim="direction" cooldown="3 turns"
           release-animation="hop" sound="wind"
           description="Leaps 3 cells, and drops a bomb on each: 2 to enemies on it or beside it.">
    <dash distance="3" through="true" speed="5">
      <particles look="explosion"/>
      <sound name="explosion"/>
      <targets shape="area" radius="1" affects="enemies"><damage amount="2"/></targets>
    </dash>
  </ability>

  <!-- The cast ends at once, and its <background> goes on without it. -->
  <ability id="storm" name="Projectile storm" aim="self" tags="magic" cooldown="3 turns"
           description="Bolts fly 3 cells in all 8 directions for 2 each, now and again next turn.">
    <background>
      <repeat times="2">
        <if test="index == 1"><wait for="1 turn"/></if>
        <use ability="ring_of_bolts"/>
      </repeat>
    </background>
  </ability>
  <!-- The same as a monster's standing power: a trigger casts it, and no action is spent. -->
  <state id="storming" name="Storm" icon="storm"
         description="As its turn starts, bolts fly 3 cells in all 8 directions, for 2 each.">
    <on event="turn-start"><use ability="ring_of_bolts"/></on>
  </state>
  <ability id="ring_of_bolts" name="Ring of bolts" icon="storm" aim="self" tags="magic"
           description="Bolts fly 3 cells in all 8 directions, for 2 each.">
    <projectile directions="8" range="3" speed="8" affects="enemies" sprite="bolt">
      <damage amount="2"/>
    </projectile>
  </ability>

  <!-- ==================== Finding targets ==================== -->

  <!-- `follow` moves the focus to each victim, and the hit log keeps it from coming back. -->
  <ability id="chain_lightning" name="Chain lightning" range="4" tags="magic" color="#ffe45c"
           cast-time="300ms" sound="lightning"
           description="Deals 4, then leaps up to 2 cells to new enemies for 3, 2 and 1.">
    <cost stat="mana" amount="3"/>
    <particles look="sparks"/>
    <damage amount="4" element="lightning"/>
    <repeat times="3">
      <targets shape="area" radius="2" affects="enemies" max="1" hit-log="skip" follow="true">
        <wait for="120ms"/>
        <particles look="sparks"/>
        <damage amount="3 - index" element="lightning"/>
      </targets>
    </repeat>
  </ability>

  <!-- The pick is inside the channel, so it is made afresh for each pulse. -->
  <ability id="seek" name="Seeking sparks" aim="self" tags="magic" color="#9fd8ff"
           cooldown="2 turns" cooldown-from="hit" cast-animation="rise"
           description="Three sparks, each for 2 to the nearest enemy within 3 that has not had one.">
    <channel pulses="3" every="300ms">
      <targets shape="area" radius="3" affects="enemies" max="1" hit-log="skip">
        <projectile arc="true" sprite="bolt"><damage amount="2"/></projectile>
      </targets>
    </channel>
  </ability>

  <!-- A channel can take turns too, which gives the other side time to break it. -->
  <ability id="drain" name="Drain" range="4" tags="magic" color="#c05ce0" state="chanting"
           cooldown="1 turn" cooldown-from="end" cast-animation="shake"
           description="Takes 2 HP, then 3 and 4 on the next turns. Any hurt breaks the chant.">
    <channel pulses="3" every="1 turn">
      <if test="not target.alive"><interrupt who="self"/></if>
      <damage amount="2 + index"/>
      <heal who="self" amount="2"/>
    </channel>
  </ability>

  <!-- ==================== Zones and auras ==================== -->

  <!-- A state that marks a cell applies to whoever stands there, friend or foe. -->
  <ability id="rune_circle" name="Rune circle" icon="zone" aim="cell" range="2" cooldown="3 turns"
           description="For 3 turns, magic cast from these cells reaches 2 further and deals 50% more.">
    <cells shape="area" radius="1"><mark state="runed" for="3 turns"/></cells>
  </ability>
  <state id="runed" name="Rune circle" icon="zone" sprite="rune"
         description="Magic cast from here reaches 2 further and deals 50% more.">
    <modifier stat="range" add="2" if="tagged('magic')"/>
    <modifier stat="damage_dealt" percent="50" if="tagged('magic')"/>
  </state>

  <state id="inspiring" name="Inspiring" icon="aura" description="Allies within 2 cells have 1 more attack.">
    <aura state="inspired" radius="2" affects="allies"/>
  </state>
  <state id="inspired" name="Inspired" description="1 more attack, while near a leader.">
    <modifier stat="attack" add="1"/>
  </state>

  <!-- ==================== Stances and combos ==================== -->

  <!-- They spend no action, so only the cooldown stops a unit from switching all turn. -->
  <ability id="guard_stance" name="Guard" icon="guard" aim="self" actions="0" cooldown="1 turn"
           description="Turns guarding on or off: 2 more armor, 1 less attack. Does not use up the turn.">
    <toggle state="Stance.Guard"/>
  </ability>
  <ability id="rage_stance" name="Rage" icon="rage" aim="self" actions="0" cooldown="1 turn"
           description="Turns rage on or off: 2 more attack, but every hurt is 2 worse. Does not use up the turn.">
    <toggle state="Stance.Rage"/>
    <!-- Or a unit could strike in a rage, and be on guard before the answer came. -->
    <enter state="committed" for="1 turn"/>
  </ability>
  <state id="Stance.Guard" name="Guarding" icon="guard" group="stance" color="#8fb8ff"
         description="2 more armor, 1 less attack.">
    <modifier stat="armor" add="2"/>
    <modifier stat="attack" add="-1"/>
  </state>
  <state id="Stance.Rage" name="Raging" icon="rage" group="stance" color="#ff6a4d"
         description="2 more attack, and takes 2 more from everything.">
    <modifier stat="attack" add="2"/>
    <modifier stat="damage_taken" add="2"/>
  </state>
  <state id="committed" name="Committed" icon="lock" description="Cannot guard until next turn.">
    <forbid action="use" if="tagged('guard_stance')"/>
  </state>

  <!-- A combo is a state that one ability leaves and another `requires`. -->
  <ability id="opener" name="Feint" tags="melee" actions="0" cooldown="1 turn"
           description="Deals 1 and leaves the enemy open to a finisher. Does not use up the turn.">
    <damage amount="1"/>
    <enter state="exposed" for="1 turn"/>
  </ability>
  <ability id="finisher" name="Finisher" tags="melee" requires="has(target, 'exposed')"
           description="Deals {self.attack + 1}, whatever the armor, to an enemy that a feint has exposed.">
    <exit state="exposed"/>
    <damage amount="self.attack + 1"/>
  </ability>
  <state id="exposed" name="Exposed" color="#ffb347" description="Open to a finisher."/>

  <!-- ==================== Reactions ==================== -->

  <state id="vengeful" name="Vengeful" icon="heart" description="Becomes enraged at {self.max_hp / 2} HP or less.">
    <on event="damaged" if="self.hp * 2 le self.max_hp">
      <exit state="vengeful"/>
      <sound name="roar"/>
      <enter state="enraged"/>
    </on>
  </state>
  <state id="enraged" name="Enraged" color="#ff4d3d" description="2 more attack and 1 more move.">
    <modifier stat="attack" add="2"/>
    <modifier stat="move" add="1"/>
  </state>

  <!-- `of="enemy"` hears events about others. `moved` fires on each cell, so this stops a walk
       halfway if it kills. -->
  <ability id="overwatch" name="Overwatch" aim="self"
           description="Until next turn, shoots the first enemy seen moving within 4 cells, for {self.attack}.">
    <enter state="watching" for="1 turn"/>
  </ability>
  <state id="watching" name="Overwatch" icon="overwatch"
         description="Will shoot the first enemy seen moving within 4 cells, for {self.attack}.">
    <on event="moved" of="enemy" if="distance(self, target) le 4 and sees(self, target)">
      <exit who="self" state="watching"/>
      <projectile arc="true" speed="18" sprite="arrow">
        <damage amount="self.attack - target.armor"/>
      </projectile>
    </on>
  </state>

  <!-- In `hit`, `amount` is the hp that the victim really lost. -->
  <state id="lifesteal" name="Lifesteal" description="Heals by half of the harm that its close blows do.">
    <on event="hit" if="tagged('melee')"><heal who="self" amount="(amount + 1) / 2"/></on>
  </state>

  <state id="thorns" name="Thorns" description="Whoever hurts it with a close blow takes 1.">
    <on event="damaged" if="tagged('melee')"><damage who="other" amount="1"/></on>
  </state>

  <!-- `before-damage` may change `amount`. -->
  <ability id="shield" name="Shield" aim="ally" range="3" tags="magic" cooldown="2 turns"
           description="Blocks the next hit on an ally within 3 cells, however hard it is.">
    <enter state="shielded"/>
  </ability>
  <state id="shielded" name="Shielded" icon="shield" color="#9fe0ff"
         description="Blocks the next hit, however hard it is.">
    <on event="before-damage" if="amount > 0">
      <set var="amount" value="0"/>
      <exit state="shielded"/>
    </on>
  </state>

  <!-- ==================== Afflictions ==================== -->

  <!-- In a ban on `use`, `target` is what was aimed at, and `source` is who applied the state. -->
  <ability id="taunt" name="Taunt" aim="self" cooldown="2 turns" sound="roar"
           description="Enemies within 3 cells can aim only at you on their next turn.">
    <targets shape="area" radius="3" affects="enemies">
      <enter state="taunted" until="turn-end"/>
    </targets>
  </ability>
  <state id="taunted" name="Taunted" icon="taunt" color="#ff8a5c"
         description="Can aim only at {source}.">
    <forbid action="use" if="source.alive and target != source"/>
  </state>

  <ability id="venom" name="Venom" icon="spit" range="3" color="#8fd14f"
           description="Poisons an enemy for 3 turns. Each dose, up to 3, deals 1 a turn.">
    <enter state="poisoned" for="3 turns"/>
  </ability>
  <state id="poisoned" name="Poisoned" icon="poison" color="#8fd14f" max-stacks="3"
         description="Loses {max(stacks(self, 'poisoned'), 1)} HP as its turn starts.">
    <on event="turn-start"><damage amount="stacks(self, 'poisoned')"/></on>
  </state>

  <!-- Entering a state that bans an ability also interrupts it, so a stun breaks any cast. -->
  <ability id="stun" name="Stunning blow" tags="melee" cooldown="3 turns"
           description="Deals 1, breaks a cast, and the enemy loses its next turn.">
    <damage amount="1"/>
    <enter state="stunned" until="turn-end"/>
  </ability>
  <state id="stunned" name="Stunned" icon="stun" color="#ffe45c" description="Cannot walk or act.">
    <forbid action="move"/>
    <forbid action="use"/>
  </state>

  <!-- ==================== Summoning ==================== -->

  <!-- A spawn does nothing on a cell that is taken. `requires` says so before the mana is spent. -->
  <ability id="summon" name="Summon" aim="cell" range="1-2" tags="magic" requires="not target"
           cooldown="3 turns" description="Calls a flying spirit, which can act at once.">
    <cost stat="mana" amount="3"/>
    <spawn type="summoned_spirit"/>
  </ability>
  <unit-type id="summoned_spirit" name="Spirit" sprite="wisp" tags="flying" abilities="weapon_blow"
             description="A frail helper that flies.">
    <stats hp="3" move="4" attack="3"/>
  </unit-type>
</rules>
