<?xml version="1.0" encoding="UTF-8"?>
<!-- A firefight in the dark: two actions each, cover that depends on the angle, and enemies that sleep until seen. -->
<rules format="1" name="Night Shift">
  <fog range="self.vision"/>

  <!-- ==================== Two actions ==================== -->

  <!-- Each walk is one action, however short. -->
  <unit-type id="combatant" abilities="overwatch hunker open_door">
    <stats actions="2" move="5" vision="8" aim="70"/>
    <on event="stopped">
      <set stat="actions_left" value="self.actions_left - 1"/>
      <set stat="moves_left" value="self.move"/>
    </on>
    <forbid action="move" if="self.actions_left == 0"/>
    <wish value="-2 * count(u: enemies(self, u) and in_sights(u, self) and flanks(u, self))"/>
  </unit-type>
  <procedure id="finish"><set who="self" stat="actions_left" value="0"/></procedure>

  <!-- ==================== Cover ==================== -->

  <!-- What shelters a cell is the best of the two cells and the two edges on the shooter's side. -->
  <formula id="toward" args="here there" value="here + clamp(there - here, -1, 1)"/>
  <formula id="side_cover" args="spot column row"
           value="max(cell(column, row).cover, edge_cover(edge(spot, cell(column, row))))"/>
  <formula id="shelter" args="spot shooter"
           value="max(side_cover(spot, toward(spot.x, shooter.x), spot.y),
                      side_cover(spot, spot.x, toward(spot.y, shooter.y)))"/>
  <formula id="cover_from" args="a d" value="shelter(d.cell, a) * if(has(d, 'hunkered'), 2, 1)"/>
  <formula id="flanks" args="a d" value="shelter(d.cell, a) == 0"/>

  <terrain id="concrete" glyph="." name="Concrete"/>
  <terrain id="floor" glyph="_" name="Shop floor"/>
  <terrain id="rubble" glyph="%" name="Wreckage" description="It shelters nobody."/>
  <terrain id="sandbags" glyph="o" name="Sandbags" blocks="move" tags="flimsy" description="Half cover.">
    <stats cover="20"/>
  </terrain>
  <terrain id="container" glyph="H" name="Container" blocks="move" tags="flimsy"
           description="Full cover, which a soldier leans round.">
    <stats cover="40"/>
  </terrain>
  <terrain id="wall" glyph="#" name="Wall" blocks="all" tags="flimsy" description="Full cover, and it blocks the view.">
    <stats cover="40"/>
  </terrain>

  <!-- ==================== Thin walls ==================== -->

  <!-- These stand on the edge between two cells. -->
  <terrain id="thin_wall" name="Thin wall" color="#a8504c" blocks="all" description="Full cover, and it blocks the view."/>
  <terrain id="window" name="Window" color="#d8f6ff" blocks="move" description="Half cover. Shots pass, and soldiers do not."/>
  <terrain id="door" name="Door" color="#d0913f" blocks="all" description="A wall, until somebody beside it opens it."/>
  <table id="edge_cover">
    thin_wall 40
    door      40
    window    20
  </table>

  <ability id="open_door" name="Open door" icon="lock" aim="cell" sight="false" actions="0"
           requires="self.actions_left and edge(self, focus) == 'door'" shown="any(c in cells: edge(self, c) == 'door')"
           description="Opens the door for good. It spends no action, but the soldier must have one left.">
    <change-edge/>
  </ability>

  <!-- ==================== Shooting ==================== -->

  <formula id="gun" args="u" value="equipped(u, 'gun')"/>
  <formula id="in_sights" args="a d" value="distance(a, d) le a.vision and sees(a, d)"/>
  <formula id="closeness" args="a d" value="5 * max(0, 5 - distance(a, d))"/>
  <formula id="hit" args="a d" value="clamp(a.aim + closeness(a, d) - cover_from(a, d), 0, 100)"/>
  <formula id="critical" args="a d" value="if(flanks(a, d), 40, 0)"/>

  <procedure id="fire" args="to_hit to_crit">
    <sound name="shoot"/>
    <projectile arc="true" speed="30">
      <if test="chance(to_hit)">
        <if test="chance(to_crit)">
          <popup text="Critical!" color="#ffd24a"/>
          <damage amount="gun(self).power + 2"/>
          <else><damage amount="gun(self).power"/></else>
        </if>
        <else><popup text="Miss"/></else>
      </if>
    </projectile>
  </procedure>

  <ability id="shoot" name="Fire" icon="rifle" max-range="self.vision" release-animation="recoil"
           description="One shot, which ends this soldier's turn. A critical deals 2 more.">
    <cost stat="ammo" of="item" amount="1"/>
    <detail text="Hit {hit(self, target)}%: aim {self.aim}, range +{closeness(self, target)}, cover −{cover_from(self, target)}"/>
    <if test="flanks(self, target)"><detail text="Flanked: critical {critical(self, target)}%"/></if>
    <call procedure="finish"/>
    <call procedure="fire" args="hit(self, target), critical(self, target)"/>
  </ability>

  <ability id="reload" name="Reload" icon="ammo" aim="self" requires="item.ammo lt item.max_ammo"
           description="Fills the magazine, for one action. It holds {item.ammo} of {item.max_ammo}.">
    <set stat="ammo" of="item" value="item.max_ammo"/>
  </ability>

  <ability id="overwatch" name="Overwatch" aim="self" requires="gun(self).ammo"
           description="Ends this soldier's turn, to fire on the first enemy that moves in sight.">
    <call procedure="finish"/>
    <enter state="watching" for="1 turn"/>
  </ability>
  <state id="watching" name="Overwatch" icon="overwatch"
         description="Fires on the first enemy that moves in sight, at 15 less to hit and with no critical.">
    <on event="moved" of="enemy" if="in_sights(self, target)">
      <exit who="self" state="watching"/>
      <set stat="ammo" of="gun(self)" value="gun(self).ammo - 1"/>
      <call procedure="fire" args="hit(self, target) - 15, 0"/>
    </on>
  </state>

  <ability id="hunker" name="Hunker down" icon="shield" aim="self"
           description="Ends this soldier's turn. Cover counts double until the next.">
    <call procedure="finish"/>
    <enter state="hunkered" for="1 turn"/>
  </ability>
  <state id="hunkered" name="Hunkered down" icon="shield" description="Cover counts double."/>

  <item id="firearm" slot="gun" abilities="shoot reload"/>
  <item id="rifle" name="Rifle" icon="rifle" extends="firearm"><stats power="3" ammo="3" max_ammo="3"/></item>
  <item id="heavy_gun" name="Heavy gun" icon="rifle" extends="firearm"><stats power="4" ammo="2" max_ammo="2"/></item>
  <item id="long_rifle" name="Long rifle" icon="rifle" extends="firearm"><stats power="5" ammo="1" max_ammo="1"/></item>
  <item id="stinger" name="Stinger" icon="spit" extends="firearm"><stats power="3" ammo="4" max_ammo="4"/></item>

  <item id="grenade" name="Grenade" icon="grenade" abilities="throw"><stats uses="1"/></item>
  <ability id="throw" name="Grenade" icon="grenade" aim="cell" range="2-5" sight="false" color="#ff9a3c"
           description="Deals 3 to a cell and its neighbours, and wrecks the cover there. Ends this soldier's turn.">
    <cost stat="uses" of="item" amount="1"/>
    <call procedure="finish"/>
    <projectile arc="true" sprite="bomb">
      <sound name="explosion"/>
      <particles look="explosion"/>
      <cells shape="area" radius="1">
        <damage amount="3"/>
        <if test="has(focus, 'flimsy')"><change-terrain to="rubble"/></if>
      </cells>
      <!-- The edges round the blast have sheltered whoever was behind them, and now they fall. -->
      <let name="blast" value="focus"/>
      <cells shape="area" radius="1" sight="false"><change-edge from="blast"/></cells>
    </projectile>
  </ability>

  <!-- ==================== Sleepers ==================== -->

  <!-- One that wakes runs for cover from whoever woke it, and wakes those near it. -->
  <state id="dormant" name="Dormant" icon="moon" description="Does nothing until it is seen or hurt.">
    <forbid action="move"/>
    <forbid action="use"/>
    <on event="spotted"><call procedure="wake" args="other"/></on>
    <on event="damaged"><call procedure="wake" args="other"/></on>
  </state>
  <procedure id="wake" args="intruder">
    <targets shape="area" around="self" radius="3" sight="false" affects="allies" where="has(target, 'dormant')">
      <exit state="dormant"/>
      <popup text="Alerted!" color="#ff6a5a"/>
      <as who="target">
        <cells shape="area" around="self" radius="3" max="1"
               where="shelter(focus, intruder) and steps(self, focus) ge 0 and steps(self, focus) le self.move">
          <walk/>
        </cells>
      </as>
    </targets>
  </procedure>

  <!-- ==================== Who fights ==================== -->

  <unit-type id="trooper" name="Trooper" extends="combatant" items="rifle grenade"><stats hp="6"/></unit-type>
  <unit-type id="gunner" name="Gunner" extends="combatant" items="heavy_gun grenade">
    <stats hp="8" move="4" aim="65"/>
  </unit-type>
  <unit-type id="marksman" name="Marksman" extends="combatant" items="long_rifle"><stats hp="5" aim="85"/></unit-type>

  <unit-type id="stalker" name="Stalker" extends="combatant" items="stinger" states="dormant">
    <stats hp="4" aim="65"/>
  </unit-type>
  <unit-type id="brute" name="Brute" extends="combatant" items="heavy_gun" states="dormant" caution="50">
    <stats hp="8" move="4" aim="65"/>
  </unit-type>

  <stat id="aim" name="Aim" icon="seek" description="The chance to hit someone in the open, 5 or more cells away."/>
  <stat id="vision" name="Sight" icon="overwatch" description="How far it sees and shoots."/>
  <stat id="power" name="Damage" icon="rifle"/>
  <stat id="ammo" name="Ammunition" icon="ammo"/>
  <stat id="cover" name="Cover" icon="shield" description="Taken off the chance to hit whoever is behind it."/>
</rules>
