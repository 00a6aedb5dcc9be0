<?xml version="1.0" encoding="UTF-8"?>
<!-- Duels between heroes who grow, with weapons that wear out. The team `player` learns, and needs `gold`. -->
<rules format="1" name="The Empty Throne">

  <!-- ==================== A fight ==================== -->

  <formula id="weapon" args="u" value="equipped(u, 'hand')"/>
  <formula id="beats" args="a d" value="has(a, 'sword') and has(d, 'axe')
                                     or has(a, 'axe') and has(d, 'lance')
                                     or has(a, 'lance') and has(d, 'sword')"/>
  <formula id="edge" args="a d" value="beats(a, d) - beats(d, a)"/>

  <formula id="guard" args="a d" value="if(has(a, 'tome'), d.resistance, d.defence)"/>
  <formula id="harm" args="a d" value="max(0, a.strength + weapon(a).might + edge(a, d) - guard(a, d))"/>
  <formula id="hit" args="a d"
           value="clamp(weapon(a).aim + 2 * a.skill + 15 * edge(a, d) - 2 * d.speed - d.cell.cover, 0, 100)"/>
  <formula id="critical" args="a d" value="max(0, weapon(a).keen + a.skill / 2 - d.luck)"/>

  <formula id="reaches" args="a d"
           value="has(a, 'weapon') and distance(a, d) ge weapon(a).near and distance(a, d) le weapon(a).far"/>
  <formula id="doubles" args="a d" value="a.speed ge d.speed + 4"/>
  <formula id="blows" args="a d" value="if(reaches(a, d), 1 + doubles(a, d), 0)"/>

  <procedure id="blow" args="a d">
    <as who="a" target="d">
      <if test="d.alive and reaches(a, d)">
        <if test="chance(hit(a, d))">
          <if test="chance(critical(a, d))">
            <popup text="Critical!" color="#ffd24a"/>
            <damage amount="3 * harm(a, d)"/>
            <else><damage amount="harm(a, d)"/></else>
          </if>
          <set stat="uses" of="weapon(a)" value="weapon(a).uses - 1"/>
          <else><popup text="Miss"/></else>
        </if>
        <wait for="250ms"/>
      </if>
    </as>
  </procedure>

  <!-- It outlives the attacker, so that a defender who wins still learns from it. -->
  <ability id="attack" name="Attack" icon="sword" min-range="item.near" max-range="item.far" outlives="true"
           description="A blow, the foe's answer, and a second blow from whoever is quicker by 4.">
    <detail text="{self}: {harm(self, target)} × {blows(self, target)}, hit {hit(self, target)}%, critical {critical(self, target)}%"/>
    <if test="reaches(target, self)">
      <detail text="{target}: {harm(target, self)} × {blows(target, self)}, hit {hit(target, self)}%, critical {critical(target, self)}%"/>
      <else><detail text="{target} cannot answer"/></else>
    </if>
    <call procedure="blow" args="self, target"/>
    <call procedure="blow" args="target, self"/>
    <if test="doubles(self, target)"><call procedure="blow" args="self, target"/></if>
    <if test="doubles(target, self)"><call procedure="blow" args="target, self"/></if>
    <signal event="learned" who="self" amount="lesson(self, target)"/>
    <signal event="learned" who="target" amount="lesson(target, self)"/>
  </ability>

  <!-- ==================== Weapons and goods ==================== -->

  <item id="weapon" slot="hand" tags="weapon" abilities="attack"><stats near="1" far="1" keen="0"/></item>
  <item id="sword" name="Sword" icon="sword" extends="weapon" for="swordsman" tags="sword" description="Beats axes.">
    <stats might="5" aim="90" uses="20"/>
  </item>
  <item id="keen_sword" name="Keen sword" icon="sword" extends="sword" description="Beats axes, and often trebles its harm.">
    <stats might="7" aim="80" keen="30" uses="6"/>
  </item>
  <item id="axe" name="Axe" icon="axe" extends="weapon" for="axeman" tags="axe" description="Beats lances.">
    <stats might="8" aim="70" uses="20"/>
  </item>
  <item id="lance" name="Lance" icon="lance" extends="weapon" for="spearman" tags="lance" description="Beats swords.">
    <stats might="7" aim="80" uses="20"/>
  </item>
  <item id="javelin" name="Javelin" icon="lance" extends="lance" description="Beats swords, and can be thrown 2 cells.">
    <stats might="5" aim="65" far="2" uses="8"/>
  </item>
  <item id="bow" name="Bow" icon="bow" extends="weapon" for="bowman" description="Reaches 2 cells, and no nearer.">
    <stats might="6" aim="85" near="2" far="2" uses="20"/>
  </item>
  <item id="tome" name="Book of embers" icon="fire" extends="weapon" for="scholar" tags="tome"
        description="Reaches 1 or 2 cells, and meets resistance in place of defence.">
    <stats might="5" aim="90" far="2" uses="15"/>
  </item>

  <item id="staff" name="Staff" icon="mend" for="cleric" abilities="mend"><stats uses="10"/></item>
  <ability id="mend" name="Mend" aim="ally" requires="target != self and target.hp lt target.max_hp"
           description="Gives a neighbour {8 + self.strength} hp.">
    <cost stat="uses" of="item" amount="1"/>
    <heal amount="8 + self.strength"/>
    <signal event="learned" who="self" amount="20"/>
  </ability>

  <item id="salve" name="Salve" icon="potion" abilities="dress"><stats uses="2"/></item>
  <ability id="dress" name="Use salve" icon="potion" aim="self" requires="self.hp lt self.max_hp" description="Regains 10 hp.">
    <cost stat="uses" of="item" amount="1"/>
    <heal amount="10"/>
  </ability>

  <ability id="trade" name="Trade" icon="swap" aim="ally" actions="0" requires="target != self and self.actions_left"
           description="Hands an item to a neighbour, or takes one. It costs no action.">
    <ask text="Trade with {target}" optional="true">
      <option id="give" name="Give"><items priority="ask" text="Give what?" optional="true"><pass to="target"/></items></option>
      <option id="take" name="Take">
        <items of="target" priority="ask" text="Take what?" optional="true"><pass to="self"/></items>
      </option>
    </ask>
  </ability>

  <procedure id="bought"><set who="self" stat="actions_left" value="0"/></procedure>
  <ability id="shop" name="Shop" icon="coin" aim="self" actions="0"
           requires="has(self.cell, 'shop') and self.actions_left" shown="has(self.cell, 'shop')"
           description="Buys weapons and salves with the army's gold. Buying takes the action, and looking does not.">
    <ask text="You have {self.team.gold} gold. What will it be?" optional="true" repeat="true">
      <option id="salve" name="Salve" icon="potion" description="Regains 10 hp, twice.">
        <cost stat="gold" of="self.team" amount="30"/><give type="salve"/><call procedure="bought"/>
      </option>
      <option id="javelin" name="Javelin" icon="lance" description="A lance that can be thrown.">
        <cost stat="gold" of="self.team" amount="50"/><give type="javelin"/><call procedure="bought"/>
      </option>
      <option id="keen_sword" name="Keen sword" icon="sword" description="Often trebles its harm.">
        <cost stat="gold" of="self.team" amount="80"/><give type="keen_sword"/><call procedure="bought"/>
      </option>
    </ask>
  </ability>

  <!-- ==================== Growing ==================== -->

  <event id="learned"/>
  <formula id="lesson" args="u foe" value="max(1, if(foe.alive, 10, 40) + 5 * (foe.level - u.level))"/>

  <on event="learned" if="target.team == 'player'">
    <set stat="xp" value="target.xp + amount"/>
    <if test="target.xp ge 100">
      <popup text="Level up!" color="#8fe08a"/>
      <set stat="xp" value="target.xp - 100"/>
      <set stat="level" value="target.level + 1"/>
      <set stat="max_hp" value="target.max_hp + 2"/>
      <set stat="strength" value="target.strength + 1"/>
      <set stat="skill" value="target.skill + 1"/>
      <set stat="speed" value="target.speed + 1"/>
    </if>
  </on>

  <!-- Each class that a seal suits hears `promoted`, and says what it becomes. -->
  <event id="promoted"/>
  <item id="seal" name="Seal of rank" icon="star" for="promising" abilities="promote"
        description="Promotes a rider or a sellsword of level 5."><stats uses="1"/></item>
  <ability id="promote" name="Promote" icon="star" aim="self" requires="self.level ge 5"
           description="Takes a higher class. Needs level 5.">
    <cost stat="uses" of="item" amount="1"/>
    <popup text="Promoted!" color="#ffd24a"/>
    <signal event="promoted"/>
  </ability>

  <!-- ==================== Talking, carrying and seizing ==================== -->

  <state id="wavering" name="Wavering" icon="talk" description="The heir could talk this one over."/>
  <ability id="talk" name="Talk" icon="talk" requires="has(target, 'wavering')" shown="any(u: has(u, 'wavering'))"
           description="Wins over a wavering enemy, who can act at once.">
    <exit state="wavering"/>
    <change-team to="self.team"/>
  </ability>

  <!-- The passenger puts the carrier in this state, and so is its `source`. -->
  <state id="carrying" name="Carrying" icon="link" abilities="set_down" description="Skill and speed are halved.">
    <modifier stat="skill" percent="-50"/>
    <modifier stat="speed" percent="-50"/>
    <on event="died"><place who="source"/></on>
  </state>
  <ability id="carry" name="Carry" icon="link" aim="ally"
           requires="target.build lt self.build and not has(self, 'carrying') and not has(target, 'carrying')"
           description="Takes a lighter neighbour out of harm's way.">
    <as who="target" target="self"><enter state="carrying"/></as>
    <withdraw/>
  </ability>
  <ability id="set_down" name="Set down" icon="step" aim="cell" requires="steps(self, focus) gt 0"
           description="Puts the passenger on the next cell, too shaken to act this turn.">
    <let name="passenger" value="source(self, 'carrying')"/>
    <exit who="self" state="carrying"/>
    <place who="passenger"/>
    <set who="passenger" stat="actions_left" value="0"/>
  </ability>

  <var id="seized"/>
  <ability id="seize" name="Seize" icon="crown" aim="self" requires="has(self.cell, 'throne')"
           shown="has(self.cell, 'throne')" description="Takes the throne.">
    <set var="seized" value="1"/>
  </ability>

  <!-- ==================== Ground ==================== -->

  <terrain id="grass" glyph="." name="Plain"/>
  <terrain id="road" glyph=":" name="Road"/>
  <terrain id="bridge" glyph="=" name="Bridge"/>
  <terrain id="floor" glyph="_" name="Flagstones"/>
  <terrain id="water" glyph="~" name="River" blocks="walk"/>
  <terrain id="wall" glyph="#" name="Wall" blocks="all"/>
  <terrain id="forest" glyph="T" name="Forest" cost="2" description="Takes a horse 3 moves. Defence +1.">
    <stats cover="20"/>
    <modifier stat="defence" add="1"/>
  </terrain>
  <terrain id="hills" glyph="^" name="Crags" cost="3" description="No way for horses or armour. Defence +2.">
    <stats cover="30"/>
    <modifier stat="defence" add="2"/>
  </terrain>
  <terrain id="stall" glyph="$" name="Market stall" tags="shop" description="Whoever stands here can shop."/>
  <terrain id="throne" glyph="*" name="Throne" tags="throne" description="Defence +2, and 2 hp back each turn.">
    <stats cover="20"/>
    <modifier stat="defence" add="2"/>
    <on event="turn-start"><heal amount="2"/></on>
  </terrain>

  <step name="Horses are slow among trees" if="has(self, 'mounted') and to.terrain == 'forest'" cost="3"/>
  <step name="Too steep for horses and armour" pass="false"
        if="to.terrain == 'hills' and (has(self, 'mounted') or has(self, 'armoured'))"/>

  <!-- ==================== Classes ==================== -->

  <unit-type id="person" abilities="trade carry shop">
    <stats move="5" level="1" xp="0" build="6" resistance="1" luck="0"/>
    <!-- Only a horse goes on after its rider has acted. -->
    <forbid action="move" if="self.actions_left == 0 and not has(self, 'mounted')"/>
  </unit-type>

  <unit-type id="heir" name="Heir" sprite="king" extends="person" tags="swordsman" abilities="talk seize" items="sword">
    <stats hp="20" strength="5" skill="8" speed="9" defence="5" resistance="3" build="5"/>
  </unit-type>
  <unit-type id="rider" name="Rider" extends="person" tags="mounted spearman swordsman promising" items="lance"
             description="Rides on after acting.">
    <stats hp="22" move="7" strength="6" skill="6" speed="6" defence="6" build="10"/>
    <on event="promoted"><change-type to="paladin"/></on>
  </unit-type>
  <unit-type id="paladin" name="Paladin" extends="person" tags="mounted spearman swordsman axeman"
             description="Rides on after acting.">
    <stats hp="26" move="8" strength="8" skill="7" speed="8" defence="8" resistance="4" build="11"/>
  </unit-type>
  <unit-type id="sellsword" name="Sellsword" sprite="rogue" extends="person" tags="swordsman promising">
    <stats hp="18" strength="4" skill="10" speed="10" defence="3"/>
    <on event="promoted"><change-type to="champion"/></on>
  </unit-type>
  <unit-type id="champion" name="Champion" sprite="warrior" extends="person" tags="swordsman axeman">
    <stats hp="23" move="6" strength="6" skill="12" speed="12" defence="5" resistance="3" build="8"/>
  </unit-type>
  <unit-type id="brigand" name="Brigand" sprite="raider" extends="person" tags="axeman" items="axe">
    <stats hp="20" strength="5" skill="2" speed="4" defence="3" resistance="0" build="9"/>
  </unit-type>
  <unit-type id="pikeman" name="Pikeman" sprite="lancer" extends="person" tags="spearman" items="lance">
    <stats hp="18" strength="4" skill="3" speed="3" defence="3"/>
  </unit-type>
  <unit-type id="ironclad" name="Ironclad" sprite="knight" extends="person" tags="armoured spearman" items="lance">
    <stats hp="22" move="4" strength="7" skill="4" speed="2" defence="9" build="13"/>
  </unit-type>
  <unit-type id="archer" name="Archer" extends="person" tags="bowman" items="bow">
    <stats hp="17" strength="5" skill="6" speed="6" defence="3"/>
  </unit-type>
  <unit-type id="mage" name="Mage" extends="person" tags="scholar" items="tome">
    <stats hp="16" strength="5" skill="5" speed="6" defence="2" resistance="5" build="4"/>
  </unit-type>
  <unit-type id="cleric" name="Cleric" sprite="healer" extends="person" tags="cleric" items="staff" caution="200">
    <stats hp="16" strength="2" skill="4" speed="7" defence="1" resistance="6" build="4"/>
  </unit-type>

  <!-- ==================== What the cards show ==================== -->

  <stat id="strength" name="Strength" icon="sword" description="Adds to the weapon's might."/>
  <stat id="skill" name="Skill" icon="seek" description="Each point is 2% to hit, and half a point of critical."/>
  <stat id="speed" name="Speed" icon="wind" description="Each point dodges 2%. Whoever leads by 4 strikes twice."/>
  <stat id="luck" name="Luck" icon="dice" description="Taken off a foe's chance of a critical."/>
  <stat id="defence" name="Defence" icon="shield" description="Taken off the harm of steel."/>
  <stat id="resistance" name="Resistance" icon="aura" description="Taken off the harm of magic."/>
  <stat id="level" name="Level" icon="star"/>
  <stat id="max_hp" name="Max HP"/>
  <stat id="xp" name="Experience" icon="plus" shown="self.team == 'player'" description="100 makes a level."/>
  <stat id="build" name="Build" icon="link" description="A unit can carry anyone of a smaller build."/>
  <stat id="gold" name="Gold" icon="coin"/>
  <stat id="might" name="Might"/>
  <stat id="aim" name="Aim"/>
  <stat id="keen" name="Critical"/>
  <stat id="cover" name="Cover" description="Taken off the chance to hit whoever stands here."/>
  <stat id="near" shown="false"/>
  <stat id="far" shown="false"/>
</rules>
