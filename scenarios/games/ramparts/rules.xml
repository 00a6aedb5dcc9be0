<?xml version="1.0" encoding="UTF-8"?>
<!-- A siege on hexes. Each figure is a stack of creatures, and each team is a hero who casts spells from afar. -->
<rules format="1" name="Ramparts">

  <!-- ==================== Stats ==================== -->

  <stat id="move" name="Speed" icon="boot" description="The hexes that it can walk. The quickest go first."/>
  <stat id="attack" name="Attack" icon="sword" description="Each point above the victim's defence adds 5% to a blow."/>
  <stat id="defence" name="Defence" icon="shield" description="Each point above the attacker's attack takes 5% off a blow."/>
  <stat id="least" name="Least damage" icon="dice"/>
  <stat id="most" name="Most damage" icon="dice"/>
  <stat id="morale" name="Morale" icon="inspired"
        description="Each point is a 10% chance of another turn after an attack. Below 0, it is the chance of losing a turn."/>
  <stat id="luck" name="Luck" icon="star" description="Each point is a 10% chance that a blow deals double."/>
  <stat id="life" name="Life of each" icon="heart"/>
  <stat id="answers" name="Retaliations" icon="counter" description="How often it strikes back in a round." shown="self.answers gt 1"/>
  <stat id="shots" name="Shots" icon="bow"/>
  <stat id="mana" name="Mana" icon="mana" description="It pays for the hero's spells, of which one can be cast in each round."/>
  <stat id="power" name="Spell power" icon="aura"/>
  <stat id="stone" name="Stone" icon="armor" description="At 0, the wall is breached."/>

  <!-- ==================== Stacks ==================== -->

  <!-- A stack's hp is the `life` of all its creatures together. Only the last of them can be wounded. -->
  <formula id="heads" args="u" value="(u.hp + u.life - 1) / u.life"/>

  <unit-type id="stack" tags="stack" abilities="strike wait defend">
    <stats answers="1"/>
    <badge value="heads(self)" replaces="hp"/>
    <modifier stat="morale" add="self.team.morale"/>
    <modifier stat="luck" add="self.team.luck"/>
    <on event="turn-start" if="self.morale lt 0 and not has(self, 'waiting') and chance(-10 * self.morale)">
      <popup text="Frozen with fear" who="self" color="#c9a2ff"/>
      <end-turn/>
    </on>
  </unit-type>

  <!-- ==================== Turns ==================== -->

  <!-- The quickest go first. Those who wait go after everybody else, and the slowest of them first. -->
  <turns order="if(has(self, 'waiting'), -self.move, self.move)"/>
  <formula id="unmoved" value="self.moves_left == self.move"/>

  <ability id="wait" name="Wait" icon="clock" aim="self" requires="unmoved and not has(self, 'waiting') and not has(self, 'rallied')"
           description="In place of moving, puts this turn off until the end of the round.">
    <enter state="waiting" for="1 round"/>
    <set stat="readiness" value="self.readiness + 100"/>
    <end-turn/>
  </ability>
  <state id="waiting" name="Waited" icon="clock" description="Has put off its turn, and cannot do so again this round."/>

  <ability id="defend" name="Defend" icon="shield" aim="self" requires="unmoved"
           description="In place of moving, gains 4 defence until its next turn.">
    <enter state="defending" for="1 turn"/>
    <end-turn/>
  </ability>
  <state id="defending" name="Defending" icon="shield" description="Has 4 more defence.">
    <modifier stat="defence" add="4"/>
  </state>

  <!-- An attack ends the turn, unless good morale gives the stack another. -->
  <procedure id="finish">
    <if test="not has(self, 'rallied') and chance(10 * self.morale)">
      <popup text="High morale" who="self" color="#ffd24a"/>
      <enter who="self" state="rallied" for="1 round"/>
      <set who="self" stat="moves_left" value="self.move"/>
      <set who="self" stat="actions_left" value="1"/>
      <else><end-turn/></else>
    </if>
  </procedure>
  <state id="rallied" name="Rallied" icon="inspired" description="Morale has given it its one extra turn of this round."/>

  <!-- ==================== Blows ==================== -->

  <!-- Each point of attack above the victim's defence adds 5%, and each point below it takes 5% off. -->
  <formula id="advantage" args="a d" value="clamp(100 + 5 * (a.attack - d.defence), 30, 300)"/>
  <formula id="one_roll" args="u" value="u.least - 1 + roll(1, u.most - u.least + 1)"/>

  <procedure id="blow">
    <let name="harm" value="max(1, heads(self) * one_roll(self) * advantage(self, target) / 100)"/>
    <if test="chance(10 * self.luck)">
      <popup text="Lucky blow" who="self" color="#8be08b"/>
      <damage amount="2 * harm"/>
      <else><damage amount="harm"/></else>
    </if>
  </procedure>

  <ability id="strike" name="Strike" icon="sword"
           description="Each creature deals {self.least} to {self.most} to a neighbour, whose survivors strike back.">
    <detail text="Attack {self.attack} against defence {target.defence}: {advantage(self, target)}%"/>
    <call procedure="blow"/>
    <if test="stacks(target, 'answered') lt target.answers and not has(self, 'sudden')">
      <as who="target" target="self">
        <wait for="250ms"/>
        <enter who="self" state="answered" for="1 round"/>
        <call procedure="blow"/>
      </as>
    </if>
    <call procedure="finish"/>
  </ability>
  <state id="answered" name="Retaliated" icon="counter" max-stacks="9" description="Has struck back in this round."/>

  <!-- ==================== Shots ==================== -->

  <!-- Whoever stands right behind a wall shoots through its loopholes. -->
  <formula id="walled_off" args="a d" value="distance(a, first(c in line(a, d): has(c, 'wall'))) gt 1"/>
  <formula id="hampered" args="a d" value="distance(a, d) == 1 or distance(a, d) gt 8 or walled_off(a, d)"/>
  <formula id="engaged" value="any(u: enemies(self, u) and distance(self, u) == 1)"/>

  <unit-type id="shooter" extends="stack" abilities="shoot">
    <stats shots="8"/>
    <modifier stat="damage_dealt" percent="-50" if="hampered(self, target)"/>
  </unit-type>
  <ability id="shoot" name="Shoot" icon="bow" range="2-30" sight="false" sound="shoot" requires="unmoved and not engaged"
           description="In place of moving, and with no enemy beside it, shoots at any stack. Nobody strikes back.">
    <cost stat="shots" amount="1"/>
    <detail text="Attack {self.attack} against defence {target.defence}: {advantage(self, target)}%"/>
    <if test="hampered(self, target)"><detail text="Half damage: over a wall, or beyond 8 hexes"/></if>
    <projectile arc="true" speed="18" sprite="arrow"><call procedure="blow"/></projectile>
    <call procedure="finish"/>
  </ability>

  <!-- ==================== The castle ==================== -->

  <terrain id="grass" glyph="." name="Field"/>
  <terrain id="road" glyph=":" name="Road"/>
  <terrain id="floor" glyph="_" name="Courtyard"/>
  <terrain id="bridge" glyph="=" name="Bridge"/>
  <terrain id="rubble" glyph="%" name="Breach"/>
  <terrain id="rock" glyph="o" name="Boulders" blocks="move"/>
  <terrain id="tower" glyph="T" name="Tower" blocks="move"/>
  <terrain id="moat" glyph="~" name="Moat" sprite="shallows" avoid="true"
           description="Wading in ends a walk. Whoever stands here has 3 less defence.">
    <modifier stat="defence" add="-3"/>
  </terrain>
  <terrain id="wall" glyph="#" name="Wall" sprite="art/wall.svg" tags="wall" blocks="walk"
           description="Halves the shots that cross it, unless the shooter stands right behind it.">
    <stats stone="60" max_stone="60"/>
    <badge value="focus.stone" max="focus.max_stone" color="#e8dcc0" if="focus.stone lt focus.max_stone"/>
  </terrain>
  <terrain id="gate" glyph="G" name="Gate" sprite="art/gate.svg" tags="wall" blocks="walk"
           description="A weaker wall, which opens for its owner.">
    <stats stone="40" max_stone="40"/>
    <badge value="focus.stone" max="focus.max_stone" color="#e8dcc0" if="focus.stone lt focus.max_stone"/>
  </terrain>

  <step if="has(self, 'flying')" through="true"/>
  <step name="Nobody can land on a wall" if="has(to, 'wall')" rest="false"/>
  <step if="to.terrain == 'gate' and to.owner == self.team" pass="true" rest="true"/>
  <!-- A two-hex creature is not stopped again as its hind legs follow. -->
  <step name="The moat" if="to.terrain == 'moat' and to.unit != self and not has(self, 'flying')" stop="true"/>

  <procedure id="batter" args="force">
    <popup text="Wall -{min(force, focus.stone)}" color="#e8dcc0"/>
    <particles look="dust"/>
    <set stat="stone" of="focus" value="focus.stone - force"/>
    <if test="focus.stone == 0">
      <popup text="Breached" color="#ffd24a"/>
      <sound name="explosion"/>
      <change-terrain to="rubble"/>
      <own/>
    </if>
  </procedure>

  <ability id="bombard" name="Bombard" icon="meteor" aim="cell" range="30" sight="false" sound="wind" release-animation="recoil"
           requires="has(focus, 'wall')" description="Knocks 20, 30 or 40 stone out of any wall.">
    <projectile arc="true" sprite="rock"><call procedure="batter" args="10 + 10 * 1d3"/></projectile>
    <end-turn/>
  </ability>
  <ability id="ram" name="Ram" icon="slam" aim="cell" sound="bump" release-animation="lunge"
           requires="has(focus, 'wall')" description="Knocks {10 * heads(self)} stone out of a wall beside it.">
    <call procedure="batter" args="10 * heads(self)"/>
    <call procedure="finish"/>
  </ability>

  <!-- ==================== The heroes' spells ==================== -->

  <!-- A battle lists these in a team's `abilities`, and gives the team `mana` and `power`. -->
  <ability id="bolt" name="Thunderbolt" icon="lightning" color="#ffe66b" sound="lightning" cooldown="1 round" cooldown-group="spell"
           description="Deals {15 * us.power} to an enemy.">
    <cost stat="mana" amount="6"/>
    <particles look="sparks"/>
    <damage amount="15 * us.power"/>
  </ability>
  <ability id="balefire" name="Balefire" icon="fireball" aim="cell" color="#7be0a0" sound="fire" cooldown="1 round" cooldown-group="spell"
           description="Deals {10 * us.power} to friend and foe on a hex and round it.">
    <cost stat="mana" amount="8"/>
    <particles look="explosion" color="#7be0a0"/>
    <targets shape="area" radius="1"><damage amount="10 * us.power"/></targets>
  </ability>
  <ability id="tremor" name="Tremor" icon="slam" aim="cell" sound="bump" cooldown="1 round" cooldown-group="spell"
           requires="has(focus, 'wall')" description="Knocks {10 * us.power} stone out of a wall, and of those beside it.">
    <cost stat="mana" amount="6"/>
    <cells shape="area" radius="1" where="has(focus, 'wall')"><call procedure="batter" args="10 * us.power"/></cells>
  </ability>
  <ability id="recall" name="Recall" icon="mend" aim="ally" sound="heal" cooldown="1 round" cooldown-group="spell"
           requires="has(target, 'stack')" description="Gives a stack {15 * us.power} hp, which raises its fallen.">
    <cost stat="mana" amount="6"/>
    <heal amount="15 * us.power"/>
  </ability>
  <ability id="tailwind" name="Tailwind" icon="wind" aim="ally" sound="wind" cooldown="1 round" cooldown-group="spell"
           requires="has(target, 'stack')" description="For {us.power} rounds, a stack has 3 more speed.">
    <cost stat="mana" amount="4"/>
    <enter state="hastened" for="{us.power} rounds"/>
  </ability>
  <ability id="mire" name="Mire" icon="rooted" sound="state" cooldown="1 round" cooldown-group="spell"
           requires="has(target, 'stack')" description="For {us.power} rounds, an enemy has half its speed.">
    <cost stat="mana" amount="4"/>
    <enter state="mired" for="{us.power} rounds"/>
  </ability>
  <ability id="whet" name="Keen edge" icon="star" aim="ally" sound="state" cooldown="1 round" cooldown-group="spell"
           requires="has(target, 'stack')" description="For {us.power} rounds, a stack always rolls its most damage.">
    <cost stat="mana" amount="3"/>
    <enter state="keen" for="{us.power} rounds"/>
  </ability>

  <!-- States of one group drive each other out. -->
  <state id="hastened" name="Tailwind" icon="wind" group="pace" description="Has 3 more speed.">
    <modifier stat="move" add="3"/>
  </state>
  <state id="mired" name="Mired" icon="rooted" group="pace" description="Has half its speed.">
    <modifier stat="move" percent="-50"/>
  </state>
  <state id="keen" name="Keen edge" icon="star" description="Always rolls its most damage.">
    <modifier stat="least" add="self.most - self.least"/>
  </state>

  <!-- ==================== The Vale ==================== -->

  <unit-type id="billman" name="Billman" sprite="art/billman.svg" extends="stack">
    <stats hp="10" life="10" attack="5" defence="6" least="2" most="3" move="4"/>
  </unit-type>
  <unit-type id="arbalest" name="Arbalest" sprite="art/arbalest.svg" extends="shooter"
             description="They shoot, and deal only half damage hand to hand.">
    <stats hp="10" life="10" attack="6" defence="3" least="3" most="4" move="3"/>
  </unit-type>
  <unit-type id="skyhart" name="Skyhart" sprite="art/skyhart.svg" extends="stack" size="2x1" tags="flying"
             description="They fly over walls, and strike back twice in a round.">
    <stats hp="25" life="25" attack="8" defence="8" least="5" most="7" move="7" answers="2"/>
  </unit-type>
  <unit-type id="tusker" name="Tusker" sprite="art/tusker.svg" extends="stack" size="2x1" abilities="ram"
             description="They can ram a wall.">
    <stats hp="70" life="70" attack="11" defence="10" least="15" most="17" move="5"/>
  </unit-type>
  <unit-type id="catapult" name="Catapult" sprite="art/catapult.svg" size="2x1" abilities="bombard"
             description="It throws late in the round, but before those who wait.">
    <stats hp="200" defence="10"/>
  </unit-type>

  <!-- ==================== The Barrows ==================== -->

  <unit-type id="rattler" name="Rattler" sprite="art/rattler.svg" extends="stack">
    <stats hp="6" life="6" attack="5" defence="4" least="1" most="3" move="4"/>
  </unit-type>
  <unit-type id="gravebow" name="Gravebow" sprite="art/gravebow.svg" extends="shooter"
             description="They shoot, and deal only half damage hand to hand.">
    <stats hp="12" life="12" attack="7" defence="4" least="4" most="5" move="3"/>
  </unit-type>
  <unit-type id="hound" name="Mist hound" sprite="art/hound.svg" extends="stack" size="2x1" tags="sudden"
             description="Nobody strikes back at them.">
    <stats hp="20" life="20" attack="8" defence="5" least="4" most="6" move="6"/>
  </unit-type>
  <unit-type id="wyrm" name="Barrow wyrm" sprite="art/wyrm.svg" extends="stack" size="2x1" tags="flying"
             description="They fly over walls, and enemies within 2 hexes have 3 less morale.">
    <stats hp="120" life="120" attack="13" defence="12" least="28" most="30" move="5"/>
    <aura state="dread" radius="2" affects="enemies"/>
  </unit-type>
  <state id="dread" name="Dread" icon="skull" description="Has 3 less morale, for a wyrm is near.">
    <modifier stat="morale" add="-3"/>
  </state>
</rules>
