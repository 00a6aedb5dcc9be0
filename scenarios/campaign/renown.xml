<?xml version="1.0" encoding="UTF-8"?>
<!-- Experience. Renown brings levels, and each level is a choice. -->
<rules format="1" name="Renown">
  <!-- Talents name the heroes. The two books need each other, and each is read once. -->
  <include file="company.xml"/>

  <stat id="level" name="Level" icon="flag" description="Each level is a choice of reward. The highest is 5."/>
  <stat id="renown" name="Renown" icon="star"
        description="1 for each foe beaten by any means, and 2 for a leader. Levels come at 2, 6, 11 and 18."/>

  <stat id="bounty" name="Extra renown" icon="star" shown="self.bounty" description="For whoever beats this foe."/>

  <!-- The campaign carries `max_hp` and `attack`, so nothing in it may have a modifier on either. -->
  <formula id="levels_due" args="u"
           value="1 + (u.renown ge 2) + (u.renown ge 6) + (u.renown ge 11) + (u.renown ge 18) - u.level"/>

  <procedure id="earn" args="worth">
    <set who="self" stat="renown" value="self.renown + worth"/>
  </procedure>

  <procedure id="level_up">
    <repeat times="levels_due(self)">
      <set who="self" stat="level" value="self.level + 1"/>
      <sound name="ready"/>
      <ask text="{self} reaches level {self.level}!">
        <option id="hardy" name="Hardy: +3 HP" icon="heart" description="HP goes from {self.max_hp} to {self.max_hp + 3}.">
          <set who="self" stat="max_hp" value="self.max_hp + 3"/>
          <heal who="self" amount="3"/>
        </option>
        <option id="keen" name="Keen: +1 attack" icon="sword" if="self.attack > 0"
                description="Attack goes from {self.attack} to {self.attack + 1}.">
          <set who="self" stat="attack" value="self.attack + 1"/>
        </option>
        <option id="fleet" name="Fleet: +1 move" icon="boot" if="not has(self, 'fleet')"
                description="Walks {self.move + 1} cells a turn, up from {self.move}.">
          <enter who="self" state="fleet"/>
        </option>

        <!-- Each hero has one talent that nobody else can learn. -->
        <option id="sweeping" name="Sweep: a new action" icon="axe"
                if="self.type == 'watchwoman' and not has(self, 'sweeping')"
                description="New action: hit every enemy beside her for {self.attack}, every other turn.">
          <enter who="self" state="sweeping"/>
        </option>
        <option id="far_sighted" name="Long shot: +2 range" icon="shoot"
                if="self.type == 'poacher' and not has(self, 'far_sighted')"
                description="Her arrows reach 6 cells, up from 4.">
          <enter who="self" state="far_sighted"/>
        </option>
        <option id="skilled" name="Strong medicine: +3 healing" icon="mend"
                if="self.type == 'midwife' and not has(self, 'skilled')"
                description="Mend gives 7 HP, up from 4.">
          <enter who="self" state="skilled"/>
        </option>
        <option id="heavy_handed" name="Heavy hands: harder shoves" icon="shove"
                if="self.type == 'ferryman' and not has(self, 'heavy_handed')"
                description="A shove into something deals 4 to both, up from 2.">
          <enter who="self" state="heavy_handed"/>
        </option>
        <option id="parrying" name="Riposte: strikes back" icon="counter"
                if="self.type == 'deserter' and not has(self, 'parrying')"
                description="Strikes back for {self.attack} when struck or bitten from the next cell.">
          <enter who="self" state="parrying"/>
        </option>
        <option id="stunning" name="Knockout: a new action" icon="stun"
                if="self.type == 'hewer' and not has(self, 'stunning')"
                description="New action: deal 1, and the enemy loses its next turn.">
          <enter who="self" state="stunning"/>
        </option>
        <option id="slippery" name="Slippery: hard to pin down" icon="teleport"
                if="self.type == 'guide' and not has(self, 'slippery')"
                description="Slips between enemies, and takes 1 less from every blow.">
          <enter who="self" state="slippery"/>
        </option>
        <option id="kindled" name="Deep well: +2 mana" icon="mana"
                if="self.max_mana > 0 and not has(self, 'kindled')"
                description="Holds 7 mana, up from 5, and gains 5 a turn, up from 3.">
          <enter who="self" state="kindled"/>
        </option>
      </ask>
    </repeat>
  </procedure>

  <state id="fleet" name="Fleet" icon="boot" description="Walks 1 cell further.">
    <modifier stat="move" add="1"/>
  </state>
  <state id="sweeping" name="Sweep" icon="axe" abilities="sweep" description="Has learned to sweep."/>
  <ability id="sweep" name="Sweep" icon="axe" aim="self" tags="melee" cooldown="2 turns" sound="swing"
           release-animation="hop" description="Hits every enemy beside her for {self.attack}, less its armor.">
    <targets shape="area" radius="1" affects="enemies" where="abs(self.cell.height - focus.height) le 1">
      <damage amount="self.attack - target.armor"/>
    </targets>
  </ability>
  <state id="far_sighted" name="Long shot" icon="shoot" description="Her arrows reach 6 cells.">
    <modifier stat="range" add="2" if="tagged('shoot')"/>
  </state>
  <state id="skilled" name="Strong medicine" icon="mend" description="Mend gives 7 HP."/>
  <state id="heavy_handed" name="Heavy hands" icon="shove" description="A shove into something deals 4 to both.">
    <modifier stat="damage_dealt" add="2" if="tagged('bump')"/>
  </state>
  <state id="parrying" name="Riposte" icon="counter" description="Strikes back when struck or bitten from the next cell.">
    <on event="damaged" if="tagged('melee') and not tagged('reaction')">
      <use ability="weapon_blow" who="other"/>
    </on>
  </state>
  <state id="stunning" name="Knockout" icon="stun" abilities="stun" description="Has learned a stunning blow."/>
  <state id="slippery" name="Slippery" icon="teleport"
         description="Slips between enemies, and takes 1 less from every blow.">
    <step through="true"/>
    <modifier stat="damage_taken" add="-1"/>
  </state>
  <state id="kindled" name="Deep well" icon="mana" description="Holds 7 mana, and gains 5 a turn.">
    <on event="entered"><call procedure="deepen"/></on>
    <on event="battle-start"><call procedure="deepen"/></on>
    <on event="turn-start"><set stat="mana" value="self.mana + 2"/></on>
  </state>
  <procedure id="deepen">
    <set who="self" stat="max_mana" value="7"/>
    <set who="self" stat="mana" value="self.mana + 2"/>
  </procedure>
</rules>
