<?xml version="1.0" encoding="UTF-8"?>
<!-- Towns pay for armies, and armies take towns. No shot is left to chance.
     A battle gives each team `funds`, `resolve`, the ability `build` and a commander's power. -->
<rules format="1" name="Convoy">

  <!-- ==================== Ground ==================== -->

  <terrain id="field" glyph="." name="Field" sprite="grass"><stats cover="1"/></terrain>
  <terrain id="road" glyph="=" name="Road" tags="paved"/>
  <terrain id="bridge" glyph="#" name="Bridge" tags="paved"/>
  <terrain id="wood" glyph="T" name="Wood" sprite="forest" cost="2"><stats cover="2"/></terrain>
  <terrain id="mountain" glyph="^" name="Mountain" cost="2" tags="trackless" description="No vehicle can climb it.">
    <stats cover="4"/>
  </terrain>
  <terrain id="river" glyph="~" name="River" sprite="shallows" cost="2" tags="trackless" description="No vehicle can ford it."/>
  <terrain id="lake" glyph="W" name="Lake" sprite="water" tags="deep" blocks="walk"/>

  <step name="Only on foot or by air" if="has(self, 'vehicle') and has(to, 'trackless')" pass="false"/>
  <step if="has(self, 'wheeled') and not has(to, 'paved')" cost="cost + 1"/>

  <!-- ==================== Properties ==================== -->

  <terrain id="town" glyph="t" name="Town" sprite="art/town.svg" tags="property paved"
           description="Pays 10 a turn, and repairs and supplies its owner's units.">
    <stats cover="3" hold="20" max_hold="20"/>
    <badge value="focus.hold" max="focus.max_hold" icon="flag" if="contested"/>
  </terrain>
  <terrain id="factory" glyph="F" name="Factory" sprite="art/factory.svg" tags="property paved"
           description="Pays, repairs and supplies as a town does. Its owner builds units here.">
    <stats cover="3" hold="20" max_hold="20"/>
    <badge value="focus.hold" max="focus.max_hold" icon="flag" if="contested"/>
  </terrain>
  <terrain id="hq" glyph="H" name="Headquarters" sprite="art/hq.svg" tags="property paved"
           description="Pays, repairs and supplies as a town does. Whoever captures it takes all that its owner has.">
    <stats cover="4" hold="20" max_hold="20"/>
    <badge value="focus.hold" max="focus.max_hold" icon="flag" if="contested"/>
  </terrain>

  <formula id="contested" value="focus.hold lt focus.max_hold"/>
  <formula id="can_capture" value="has(self.cell, 'property') and self.cell.owner != self.team"/>
  <formula id="has_hq" args="t" value="any(c in cells: c.terrain == 'hq' and c.owner == t)"/>
  <formula id="income" args="t" value="10 * count(c in cells: c.owner == t)"/>

  <ability id="capture" name="Capture" icon="flag" aim="self" requires="can_capture" shown="can_capture"
           description="Takes {strength(self)} from this property's hold. At 0 it is yours.">
    <set stat="hold" of="focus" value="focus.hold - strength(self)"/>
    <if test="focus.hold == 0">
      <popup text="Captured" color="#f2c14e"/>
      <if test="focus.terrain == 'hq'">
        <let name="loser" value="focus.owner"/>
        <change-terrain to="town"/>
        <cells shape="all" where="loser and focus.owner == loser"><own by="us"/></cells>
      </if>
      <own by="us"/>
      <call procedure="recover"/>
    </if>
  </ability>

  <!-- A capture is lost unless the same unit stays to finish it. -->
  <procedure id="recover"><set stat="hold" of="focus" value="focus.max_hold"/></procedure>
  <on event="moved" if="contested"><call procedure="recover"/></on>
  <on event="phase-start">
    <cells shape="all" where="contested and not focus.unit"><call procedure="recover"/></cells>
  </on>

  <on event="phase-start">
    <cells shape="all" where="result(focus.owner) == 'lost'"><own/></cells>
    <set stat="funds" of="team(phase)" value="team(phase).funds + income(team(phase))"/>
  </on>

  <!-- ==================== Factories ==================== -->

  <table id="price">
    rifles    10
    rockets   25
    scout     35
    truck     30
    howitzer  60
    tank      70
    flak      70
    gunship   90
  </table>

  <ability id="build" name="Build" icon="art/factory-prop.svg" aim="cell"
           requires="focus.terrain == 'factory' and focus.owner == us and not focus.unit and us.funds ge price('rifles')"
           description="Builds a unit in a free factory of yours. It can act next turn.">
    <ask text="You have {us.funds} in funds. What will you build?" optional="true">
      <option id="rifles" name="Rifle squad" icon="art/rifles.svg" description="Cheap, and it captures.">
        <cost stat="funds" amount="price('rifles')"/><spawn type="rifles"/>
      </option>
      <option id="rockets" name="Rocket squad" icon="art/rockets.svg" description="Slow. It captures, and can stop a tank.">
        <cost stat="funds" amount="price('rockets')"/><spawn type="rockets"/>
      </option>
      <option id="truck" name="Truck" icon="art/truck.svg" description="Carries a squad, and supplies its neighbours.">
        <cost stat="funds" amount="price('truck')"/><spawn type="truck"/>
      </option>
      <option id="scout" name="Scout car" icon="art/scout.svg" description="Fast on roads, and hard on squads.">
        <cost stat="funds" amount="price('scout')"/><spawn type="scout"/>
      </option>
      <option id="howitzer" name="Howitzer" icon="art/howitzer.svg" description="Strikes 2 or 3 cells away, unanswered.">
        <cost stat="funds" amount="price('howitzer')"/><spawn type="howitzer"/>
      </option>
      <option id="tank" name="Tank" icon="art/tank.svg" description="Beats other vehicles.">
        <cost stat="funds" amount="price('tank')"/><spawn type="tank"/>
      </option>
      <option id="flak" name="Flak" icon="art/flak.svg" description="Beats gunships and squads.">
        <cost stat="funds" amount="price('flak')"/><spawn type="flak"/>
      </option>
      <option id="gunship" name="Gunship" icon="art/gunship.svg" description="Flies, and beats all but flak.">
        <cost stat="funds" amount="price('gunship')"/><spawn type="gunship"/>
      </option>
    </ask>
  </ability>
  <on event="spawned"><set stat="actions_left" value="0"/></on>

  <!-- ==================== Fire ==================== -->

  <!-- The hp that a row, at full strength, takes from a column in the open. A shell uses 1 ammunition. -->
  <table id="shells" columns="rifles rockets scout truck howitzer tank flak gunship">
    rockets    -   -  80  80  70  55  60    -
    howitzer  80  80  80  80  70  60  70    -
    tank       -   -  80  80  70  50  65    -
    flak      90  85  60  60  50  20  40  110
    gunship    -   -  65  65  65  55  25    -
  </table>
  <!-- Bullets never run out, and serve where there is no shell to fire. -->
  <table id="bullets" columns="rifles rockets scout truck howitzer tank flak gunship">
    rifles    50  45  15  20  20   5   5   10
    rockets   55  50  20  25  25   5   5   10
    scout     70  65  35  45  40  10  10   15
    tank      65  60  35  45  40  10  10   15
    gunship   70  65  30  35  30  10  10   60
  </table>

  <formula id="strength" args="u" value="(u.hp + 9) / 10"/>
  <formula id="shelter" args="u" value="if(has(u, 'flying'), 0, u.cell.cover * strength(u))"/>
  <formula id="shell" args="a d" value="if(a.ammo, shells(a.type, d.type), 0)"/>
  <formula id="firepower" args="a d" value="max(shell(a, d), bullets(a.type, d.type))"/>
  <formula id="harm" args="a d" value="firepower(a, d) * strength(a) * (100 - shelter(d)) / 1000"/>

  <procedure id="shoot">
    <let name="dealt" value="harm(self, target)"/>
    <if test="shell(self, target)"><set who="self" stat="ammo" value="self.ammo - 1"/></if>
    <damage amount="dealt"/>
  </procedure>

  <ability id="fire" name="Fire" icon="rifle" sound="shoot" release-animation="recoil" requires="firepower(self, target)"
           description="Fires on a neighbour, who answers with what strength it has left.">
    <detail text="Firepower {firepower(self, target)}, less {shelter(target)}% for cover"/>
    <call procedure="shoot"/>
    <if test="target.alive and not has(target, 'indirect') and firepower(target, self)">
      <wait for="300ms"/>
      <as who="target" target="self"><call procedure="shoot"/></as>
    </if>
  </ability>

  <ability id="bombard" name="Bombard" icon="grenade" range="2-3" sight="false" sound="shoot" release-animation="recoil"
           requires="firepower(self, target)" description="Shells a unit 2 or 3 cells away, which cannot answer.">
    <detail text="Firepower {firepower(self, target)}, less {shelter(target)}% for cover"/>
    <projectile arc="true" sprite="bomb">
      <particles look="explosion"/>
      <call procedure="shoot"/>
    </projectile>
  </ability>
  <state id="limbered" name="Limbered" icon="move" description="It has moved, and cannot fire until its next turn.">
    <forbid action="use" if="tagged('bombard')"/>
  </state>

  <!-- ==================== Fuel and supply ==================== -->

  <formula id="at_home" args="u" value="u.cell.owner == u.team"/>
  <formula id="by_truck" args="u" value="any(v: has(v, 'supplier') and allies(u, v) and distance(u, v) == 1)"/>
  <procedure id="resupply">
    <set stat="fuel" value="target.max_fuel"/>
    <set stat="ammo" value="target.max_ammo"/>
  </procedure>

  <on event="turn-start">
    <if test="at_home(target)"><heal amount="20"/></if>
    <if test="at_home(target) or by_truck(target)">
      <call procedure="resupply"/>
      <else>
        <if test="has(target, 'flying')">
          <set stat="fuel" value="target.fuel - 2"/>
          <if test="target.fuel == 0"><popup text="Out of fuel"/><set stat="hp" value="0"/></if>
        </if>
      </else>
    </if>
  </on>

  <!-- ==================== Riding and joining ==================== -->

  <formula id="aboard" args="u" value="count(p in passengers(u): true)"/>

  <ability id="board" name="Board" icon="art/board.svg" aim="ally" range="1-1" requires="aboard(target) lt target.seats"
           description="Climbs into a truck. If the truck is destroyed, so is the squad.">
    <withdraw who="self" into="target"/>
  </ability>
  <ability id="unload" name="Unload" icon="art/unload.svg" aim="cell" range="1-1"
           requires="aboard(self) and not focus.unit and not has(focus, 'deep')"
           description="Sets the squad down on a free cell. It can act next turn.">
    <targets shape="passengers" max="1">
      <place/>
      <set stat="actions_left" value="0"/>
    </targets>
  </ability>

  <formula id="can_join" args="u" value="u != self and u.type == self.type and u.team == self.team and strength(u) lt 10"/>
  <ability id="join" name="Join" icon="art/join.svg" aim="ally" range="1-1"
           requires="can_join(target) and not aboard(self)" shown="any(u: can_join(u))"
           description="Merges into a damaged unit of its type, and ends that unit's turn. Strength over 10 is refunded.">
    <set stat="funds" of="us" value="us.funds + price(self.type) * max(0, strength(self) + strength(target) - 10) / 10"/>
    <heal amount="self.hp"/>
    <set stat="fuel" value="target.fuel + self.fuel"/>
    <set stat="ammo" value="target.ammo + self.ammo"/>
    <set stat="actions_left" value="0"/>
    <remove who="self"/>
  </ability>

  <!-- ==================== Commanders ==================== -->

  <!-- A team gains the price of what it loses, and half the price of what it destroys. -->
  <on event="hit">
    <let name="loss" value="price(target.type) * amount / 100"/>
    <set stat="resolve" of="target.team" value="target.team.resolve + loss"/>
    <set stat="resolve" of="other.team" value="other.team.resolve + loss / 2"/>
  </on>

  <ability id="onslaught" name="Onslaught" icon="boot" aim="self" sound="charge"
           description="This turn, your units have 2 more moves and deal 30% more.">
    <cost stat="resolve" amount="200"/>
    <targets shape="all" affects="allies"><enter state="spurred"/></targets>
  </ability>
  <state id="spurred" name="Spurred" icon="boot" description="2 more moves, and 30% more damage.">
    <modifier stat="move" add="2"/>
    <modifier stat="damage_dealt" percent="30"/>
    <on event="turn-end"><exit state="spurred"/></on>
  </state>

  <ability id="barrage" name="Barrage" icon="bombing_run" aim="cell" sound="explosion"
           description="Takes 3 strength from every unit on or beside a cell, yours too. It destroys none.">
    <cost stat="resolve" amount="200"/>
    <targets shape="area" radius="1">
      <particles look="explosion"/>
      <damage amount="min(30, target.hp - 1)"/>
    </targets>
  </ability>

  <ability id="overhaul" name="Overhaul" icon="mend" aim="self" sound="heal"
           description="Each of your units regains 2 strength, and all its fuel and ammunition.">
    <cost stat="resolve" amount="200"/>
    <targets shape="all" affects="allies">
      <heal amount="20"/>
      <call procedure="resupply"/>
    </targets>
  </ability>

  <!-- ==================== Units ==================== -->

  <unit-type id="troops">
    <stats hp="100"/>
    <forbid action="move" if="self.actions_left == 0"/>
    <badge replaces="hp" value="strength(self)"/>
    <badge value="self.ammo" icon="ammo" if="self.max_ammo and self.ammo le 1"/>
  </unit-type>

  <unit-type id="squad" extends="troops" abilities="fire capture board join">
    <!-- The computer is drawn onto a property, and stays for what it has taken of the hold. -->
    <wish value="can_capture * (25 + 3 * (self.cell.max_hold - self.cell.hold))"/>
  </unit-type>
  <unit-type id="rifles" name="Rifle squad" sprite="art/rifles.svg" extends="squad"><stats move="3"/></unit-type>
  <unit-type id="rockets" name="Rocket squad" sprite="art/rockets.svg" extends="squad">
    <stats move="2" ammo="3" max_ammo="3"/>
  </unit-type>

  <unit-type id="machine" extends="troops" move-spends="fuel">
    <stats fuel="30" max_fuel="30"/>
    <badge value="self.fuel" icon="art/fuel.svg" if="self.fuel le 8"/>
  </unit-type>
  <unit-type id="scout" name="Scout car" sprite="art/scout.svg" extends="machine" tags="vehicle wheeled" abilities="fire join"
             description="Pays 1 more for each cell off the road.">
    <stats move="8" fuel="48" max_fuel="48"/>
  </unit-type>
  <unit-type id="truck" name="Truck" sprite="art/truck.svg" extends="machine" tags="vehicle supplier" abilities="unload join"
             description="Carries a squad. Units that start their turn beside it are supplied.">
    <stats move="6" seats="1" fuel="60" max_fuel="60"/>
  </unit-type>
  <unit-type id="howitzer" name="Howitzer" sprite="art/howitzer.svg" extends="machine" tags="vehicle indirect"
             abilities="bombard join" description="It moves or fires, and never answers.">
    <stats move="4" ammo="4" max_ammo="4"/>
    <on event="stopped"><enter state="limbered" for="1 turn"/></on>
  </unit-type>
  <unit-type id="tank" name="Tank" sprite="art/tank.svg" extends="machine" tags="vehicle" abilities="fire join">
    <stats move="5" ammo="5" max_ammo="5"/>
  </unit-type>
  <unit-type id="flak" name="Flak" sprite="art/flak.svg" extends="machine" tags="vehicle" abilities="fire join">
    <stats move="5" ammo="5" max_ammo="5"/>
  </unit-type>
  <unit-type id="gunship" name="Gunship" sprite="art/gunship.svg" extends="machine" tags="flying" abilities="fire join"
             description="It has no cover. Unless it is supplied it burns 2 fuel a turn, and falls when it has none.">
    <stats move="6" ammo="4" max_ammo="4" fuel="36" max_fuel="36"/>
  </unit-type>

  <stat id="funds" name="Funds" icon="coin"/>
  <stat id="resolve" name="Resolve" icon="star" description="It grows with losses on both sides. A commander's power takes 200."/>
  <stat id="fuel" name="Fuel" icon="art/fuel.svg" shown="self.max_fuel" description="Each move that the unit spends burns 1."/>
  <stat id="ammo" name="Ammunition" icon="ammo" shown="self.max_ammo" description="Each shell takes 1. Bullets are free."/>
  <stat id="seats" name="Seats" icon="art/board.svg"/>
  <stat id="cover" name="Cover" icon="shield" description="Each point stops 1% of the damage for each point of the defender's strength."/>
  <stat id="hold" name="Hold" icon="flag" description="A squad captures the property by bringing this to 0."/>
</rules>
