<?xml version="1.0" encoding="UTF-8"?>
<!-- A war on hexes, paid for by villages. A battle gives each team `gold` and a leader. -->
<rules format="1" name="The Marches">

  <!-- ==================== Ground ==================== -->

  <terrain id="grass" glyph="." name="Meadow"><stats defence="40"/></terrain>
  <terrain id="road" glyph=":" name="Road"><stats defence="40"/></terrain>
  <terrain id="forest" glyph="T" name="Forest" cost="2"><stats defence="50"/></terrain>
  <terrain id="hills" glyph="n" name="Hills" cost="2"><stats defence="50"/></terrain>
  <terrain id="mountain" glyph="^" name="Mountains" cost="3"><stats defence="60"/></terrain>
  <terrain id="shallows" glyph="~" name="Ford" cost="3"><stats defence="20"/></terrain>
  <terrain id="water" glyph="W" name="Deep water" blocks="walk"/>
  <terrain id="camp" glyph="c" name="Camp" tags="camp" description="Recruits muster here."><stats defence="60"/></terrain>
  <terrain id="keep" glyph="K" name="Keep" sprite="tower" tags="keep" description="A leader recruits from here.">
    <stats defence="60"/>
  </terrain>

  <formula id="defence_of" args="u" value="u.cell.defence + if(has(u, 'woodsman') and u.cell.terrain == 'forest', 20, 0)"/>
  <step if="has(self, 'woodsman') and to.terrain == 'forest'" cost="1"/>
  <step name="An enemy's zone of control" stop="true"
        if="not has(self, 'skirmisher') and any(u: enemies(self, u) and distance(u, to) == 1)"/>

  <!-- ==================== Day and night ==================== -->

  <!-- Six rounds make a day: dawn, two of daylight, dusk, and two of night. -->
  <formula id="hour" value="(round - 1) % 6"/>
  <formula id="daylight" value="if(hour % 3 == 0, 0, if(hour lt 3, 1, -1))"/>
  <formula id="favour" args="u" value="25 * daylight * (has(u, 'diurnal') - has(u, 'nocturnal'))"/>

  <formula id="playing" value="outcome == 'playing'"/>
  <objective if="playing and hour == 0" text="Dawn: two rounds of day follow"/>
  <objective if="playing and daylight == 1" text="Day: Wardens deal 25% more, the Host 25% less"/>
  <objective if="playing and hour == 3" text="Dusk: two rounds of night follow"/>
  <objective if="playing and daylight == -1" text="Night: the Host deals 25% more, Wardens 25% less"/>

  <!-- ==================== Traded strikes ==================== -->

  <formula id="harm" args="u arm" value="(arm.might * (100 + favour(u)) + 50) / 100"/>
  <formula id="hit" args="d" value="100 - defence_of(d)"/>

  <procedure id="strike" args="a d arm">
    <as who="a" target="d">
      <if test="d.alive">
        <if test="chance(hit(d))">
          <damage amount="harm(a, arm)"/>
          <else><popup text="Miss"/></else>
        </if>
        <wait for="200ms"/>
      </if>
    </as>
  </procedure>

  <!-- The two strike in turn until each has used its weapon's strikes. A missing weapon has none. -->
  <procedure id="fight" args="mine theirs">
    <detail text="{self}: {harm(self, mine)} × {mine.strikes}, at {hit(target)}%"/>
    <if test="theirs">
      <detail text="{target}: {harm(target, theirs)} × {theirs.strikes}, at {hit(self)}%"/>
      <else><detail text="{target} cannot answer"/></else>
    </if>
    <set who="self" stat="moves_left" value="0"/>
    <repeat times="max(mine.strikes, theirs.strikes)">
      <if test="index lt mine.strikes"><call procedure="strike" args="self, target, mine"/></if>
      <if test="index lt theirs.strikes"><call procedure="strike" args="target, self, theirs"/></if>
    </repeat>
    <signal event="fought" who="self" amount="lesson(target)"/>
    <signal event="fought" who="target" amount="lesson(self)"/>
  </procedure>

  <ability id="melee" name="Melee" icon="sword" outlives="true"
           description="Trades strikes with a neighbour, who answers with a melee weapon.">
    <call procedure="fight" args="item, equipped(target, 'melee')"/>
  </ability>
  <ability id="ranged" name="Ranged" icon="bow" outlives="true"
           description="Trades shots with a neighbour, who answers only with a ranged weapon.">
    <call procedure="fight" args="item, equipped(target, 'ranged')"/>
  </ability>

  <item id="melee_arm" slot="melee" abilities="melee"/>
  <item id="knife" name="Knife" icon="sword" extends="melee_arm"><stats might="3" strikes="2"/></item>
  <item id="spear" name="Spear" icon="lance" extends="melee_arm"><stats might="6" strikes="3"/></item>
  <item id="pike" name="Pike" icon="lance" extends="melee_arm"><stats might="10" strikes="3"/></item>
  <item id="sword" name="Sword" icon="sword" extends="melee_arm"><stats might="7" strikes="4"/></item>
  <item id="cleaver" name="Cleaver" icon="axe" extends="melee_arm"><stats might="9" strikes="2"/></item>
  <item id="maul" name="Maul" icon="slam" extends="melee_arm"><stats might="14" strikes="2"/></item>
  <item id="fangs" name="Fangs" icon="bite" extends="melee_arm"><stats might="5" strikes="3"/></item>
  <item id="ranged_arm" slot="ranged" abilities="ranged"/>
  <item id="bow" name="Bow" icon="bow" extends="ranged_arm"><stats might="5" strikes="3"/></item>
  <item id="longbow" name="Longbow" icon="bow" extends="ranged_arm"><stats might="9" strikes="3"/></item>
  <item id="darts" name="Darts" icon="volley" extends="ranged_arm"><stats might="6" strikes="2"/></item>

  <!-- ==================== Advancing ==================== -->

  <event id="fought"/>
  <event id="advanced"/>
  <formula id="lesson" args="foe" value="foe.level * if(foe.alive, 1, 8)"/>

  <!-- A type that can advance has a `max_xp`, and hears `advanced`. -->
  <on event="fought" if="target.max_xp">
    <set stat="xp" value="target.xp + amount"/>
    <if test="target.xp == target.max_xp">
      <set stat="xp" value="0"/>
      <signal event="advanced"/>
      <heal amount="target.max_hp"/>
      <!-- A fight ends the move, even for one whose new type has a longer one. -->
      <if test="target.team == phase"><set stat="moves_left" value="0"/></if>
    </if>
  </on>

  <!-- ==================== Villages and gold ==================== -->

  <terrain id="village" glyph="V" name="Village" sprite="cottage"
           description="Taking it ends a move. It pays 2 gold a turn, and heals its guest by 8.">
    <stats defence="60"/>
    <on event="turn-start"><heal amount="8"/></on>
    <on event="stopped" if="focus.owner != target.team">
      <own by="target.team"/>
      <set stat="moves_left" value="0"/>
    </on>
  </terrain>

  <formula id="villages" args="t" value="count(c in cells: c.owner == t)"/>
  <!-- Each village also feeds one level of troops. The rest cost 1 gold a level. -->
  <formula id="upkeep" args="t" value="max(0, sum(u: if(u.team == t and not has(u, 'leader'), u.level, 0)) - villages(t))"/>
  <formula id="income" args="t" value="2 + 2 * villages(t) - upkeep(t)"/>
  <on event="phase-start" if="round gt 1">
    <set stat="gold" of="team(phase)" value="team(phase).gold + income(team(phase))"/>
  </on>

  <!-- ==================== Recruiting ==================== -->

  <formula id="can_muster" value="has(self.cell, 'keep') and has(focus, 'camp') and not focus.unit"/>
  <!-- A computer leader stays where it can recruit, rather than chase villages. -->
  <formula id="at_home" value="60 * has(self.cell, 'keep')"/>
  <on event="spawned">
    <set stat="moves_left" value="0"/>
    <set stat="actions_left" value="0"/>
  </on>

  <ability id="muster" name="Recruit" icon="flag" aim="cell" actions="0" requires="can_muster and self.team.gold ge 13"
           description="From a keep, hires a unit onto a free camp. It can act next turn.">
    <ask text="You have {self.team.gold} gold. Whom will you hire?" optional="true">
      <option id="spearman" name="Spearman" icon="lance" description="30 hp, and a spear of 6 × 3.">
        <cost stat="gold" of="self.team" amount="13"/><spawn type="spearman"/>
      </option>
      <option id="forester" name="Forester" icon="bow" description="24 hp, a bow of 5 × 3, and at home among trees.">
        <cost stat="gold" of="self.team" amount="15"/><spawn type="forester"/>
      </option>
      <option id="outrider" name="Outrider" icon="boot" description="26 hp, 8 moves, and slips through zones of control.">
        <cost stat="gold" of="self.team" amount="18"/><spawn type="outrider"/>
      </option>
    </ask>
  </ability>
  <ability id="summon" name="Recruit" icon="flag" aim="cell" actions="0" requires="can_muster and self.team.gold ge 12"
           description="From a keep, hires a unit onto a free camp. It can act next turn.">
    <ask text="You have {self.team.gold} gold. Whom will you hire?" optional="true">
      <option id="reaver" name="Reaver" icon="axe" description="32 hp, and a cleaver of 9 × 2.">
        <cost stat="gold" of="self.team" amount="12"/><spawn type="reaver"/>
      </option>
      <option id="goblin" name="Goblin" icon="volley" description="22 hp, and darts of 6 × 2.">
        <cost stat="gold" of="self.team" amount="12"/><spawn type="goblin"/>
      </option>
      <option id="wolf" name="Wolf" icon="bite" description="26 hp, 8 moves, and fangs of 5 × 3.">
        <cost stat="gold" of="self.team" amount="16"/><spawn type="wolf"/>
      </option>
    </ask>
  </ability>

  <!-- ==================== The Wardens ==================== -->

  <unit-type id="warden" tags="diurnal"><stats move="5" level="1"/></unit-type>
  <unit-type id="marshal" name="Marshal" sprite="king" extends="warden" tags="leader" abilities="muster" items="sword bow" caution="200">
    <stats hp="45" level="2"/>
    <wish value="at_home"/>
  </unit-type>
  <unit-type id="spearman" name="Spearman" sprite="soldier" extends="warden" items="spear">
    <stats hp="30" xp="0" max_xp="12"/>
    <on event="advanced">
      <ask text="{self} advances">
        <option id="pikeman" name="Pikeman" icon="lance" description="44 hp, and a pike of 10 × 3.">
          <change-type to="pikeman" items="true"/>
        </option>
        <option id="swordsman" name="Swordsman" icon="sword" description="48 hp, a sword of 7 × 4, and 6 moves.">
          <change-type to="swordsman" items="true"/>
        </option>
      </ask>
    </on>
  </unit-type>
  <unit-type id="pikeman" name="Pikeman" sprite="lancer" extends="warden" items="pike"><stats hp="44" level="2"/></unit-type>
  <unit-type id="swordsman" name="Swordsman" sprite="knight" extends="warden" items="sword">
    <stats hp="48" move="6" level="2"/>
  </unit-type>
  <unit-type id="forester" name="Forester" sprite="archer" extends="warden" tags="woodsman" items="knife bow"
             description="Walks freely among trees, and has 70% defence there.">
    <stats hp="24" xp="0" max_xp="12"/>
    <on event="advanced">
      <ask text="{self} advances">
        <option id="longbowman" name="Longbowman" icon="bow" description="36 hp, and a longbow of 9 × 3.">
          <change-type to="longbowman" items="true"/>
        </option>
        <option id="ranger" name="Ranger" icon="boot" description="38 hp, a sword and a bow, and slips through zones of control.">
          <change-type to="ranger" items="true"/>
        </option>
      </ask>
    </on>
  </unit-type>
  <unit-type id="longbowman" name="Longbowman" sprite="archer" extends="warden" tags="woodsman" items="knife longbow">
    <stats hp="36" level="2"/>
  </unit-type>
  <unit-type id="ranger" name="Ranger" sprite="rogue" extends="warden" tags="woodsman skirmisher" items="sword bow">
    <stats hp="38" move="6" level="2"/>
  </unit-type>
  <unit-type id="outrider" name="Outrider" sprite="rider" extends="warden" tags="skirmisher" items="spear"
             description="Slips through zones of control.">
    <stats hp="26" move="8"/>
  </unit-type>

  <!-- ==================== The Host ==================== -->

  <unit-type id="hostling" tags="nocturnal"><stats move="5" level="1"/></unit-type>
  <unit-type id="warlord" name="Warlord" extends="hostling" tags="leader" abilities="summon" items="maul darts" caution="200">
    <stats hp="45" level="2"/>
    <wish value="at_home"/>
  </unit-type>
  <unit-type id="reaver" name="Reaver" sprite="raider" extends="hostling" items="cleaver">
    <stats hp="32" xp="0" max_xp="12"/>
    <on event="advanced"><change-type to="ogre" items="true"/></on>
  </unit-type>
  <unit-type id="ogre" name="Ogre" extends="hostling" items="maul"><stats hp="48" level="2"/></unit-type>
  <unit-type id="goblin" name="Goblin" extends="hostling" items="knife darts"><stats hp="22"/></unit-type>
  <unit-type id="wolf" name="Wolf" extends="hostling" items="fangs"><stats hp="26" move="8"/></unit-type>

  <stat id="level" name="Level" icon="star" description="What it costs to feed, and what fighting it teaches."/>
  <stat id="xp" name="Experience" icon="plus" description="A fight teaches the foe's level, and a kill 8 times that."/>
  <stat id="gold" name="Gold" icon="coin"/>
  <stat id="might" name="Damage"/>
  <stat id="strikes" name="Strikes"/>
  <stat id="defence" name="Defence" icon="shield" description="The chance that a strike misses whoever stands here."/>
</rules>
