<?xml version="1.0" encoding="UTF-8"?>
<!-- Ready-made units, built from core.xml and three plain abilities. -->
<rules format="1" name="Units">
  <include file="core.xml"/>

  <ability id="strike" name="Strike" tags="melee"
           description="Hits an enemy on the next cell for {self.attack}. Each point of its armor stops 1.">
    <damage amount="self.attack - target.armor"/>
  </ability>
  <ability id="bite" name="Bite" tags="melee"
           description="Bites an enemy on the next cell for {self.attack}. Each point of its armor stops 1.">
    <damage amount="self.attack - target.armor"/>
  </ability>
  <ability id="shoot" name="Shoot" range="2-4"
           description="Hits a distant enemy for {self.attack}. Each point of its armor stops 1.">
    <projectile arc="true" speed="14" sprite="arrow">
      <damage amount="self.attack - target.armor"/>
    </projectile>
  </ability>
  <ability id="mend" name="Mend" aim="ally" range="2" tags="magic" requires="target.hp lt target.max_hp"
           description="Gives 4 HP to a hurt ally within 2 cells.">
    <heal amount="4"/>
  </ability>

  <!-- A type with no `sprite` is drawn with the one that has its id. -->
  <unit-type id="knight" name="Knight" abilities="taunt" states="Armed.Sword countering"
             description="Armored, and strikes back.">
    <stats hp="14" move="4" attack="5" armor="1"/>
  </unit-type>
  <unit-type id="lancer" name="Lancer" abilities="charged_dash" states="Armed.Lance"
             description="Rushes through a whole rank.">
    <stats hp="12" move="4" attack="5" armor="1"/>
  </unit-type>
  <unit-type id="warrior" name="Warrior" abilities="rage_stance guard_stance" states="Armed.Axe vengeful"
             description="Worse to face once wounded.">
    <stats hp="14" move="3" attack="5"/>
  </unit-type>
  <unit-type id="archer" name="Archer" abilities="shoot overwatch"
             description="Deadly from afar, and helpless up close.">
    <stats hp="9" move="4" attack="4"/>
  </unit-type>
  <unit-type id="brawler" name="Brawler" abilities="strike shove hook"
             description="Puts people where they would rather not be.">
    <stats hp="13" move="4" attack="3"/>
  </unit-type>
  <unit-type id="rogue" name="Rogue" abilities="opener finisher bombing_run"
             description="Quick, and finds the gap in any armor.">
    <stats hp="9" move="5" attack="3"/>
  </unit-type>
  <unit-type id="mage" name="Mage" abilities="chain_lightning seek meteor"
             description="Strikes many at once. Gains 1 mana a turn.">
    <stats hp="8" move="3" mana="4" max_mana="6"/>
    <on event="turn-start"><set stat="mana" value="self.mana + 1"/></on>
  </unit-type>
  <unit-type id="healer" name="Healer" abilities="mend shield" description="Keeps the others standing.">
    <stats hp="9" move="4"/>
  </unit-type>

  <unit-type id="raider" name="Raider" abilities="strike" description="Goes for whoever is weakest.">
    <stats hp="8" move="4" attack="4"/>
  </unit-type>
  <unit-type id="goblin" name="Goblin" abilities="strike" description="Harmless alone. Never alone.">
    <stats hp="4" move="4" attack="3"/>
  </unit-type>
  <unit-type id="wolf" name="Wolf" abilities="bite" description="Fast, and goes round the side.">
    <stats hp="5" move="5" attack="3"/>
  </unit-type>
  <unit-type id="ogre" name="Ogre" abilities="slam" description="Slow enough to see coming.">
    <stats hp="14" move="3" attack="7"/>
  </unit-type>
</rules>
