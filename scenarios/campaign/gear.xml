<?xml version="1.0" encoding="UTF-8"?>
<!-- Things to find. Only heroes can use them, so a foe merely carries its spoils. -->
<rules format="1" name="Gear">
  <stat id="uses" name="Uses"/>

  <procedure id="take_all" args="holder">
    <items of="holder"><pass to="self"/></items>
  </procedure>

  <item id="pot_lid" name="Pot lid" icon="art/pot-lid.svg" for="hero"
        description="1 more armor. Nobody is cooking with it.">
    <modifier stat="armor" add="1"/>
  </item>
  <item id="wolf_cloak" name="Grey cloak" icon="art/cloak.svg" for="hero"
        description="Walks 1 cell further.">
    <modifier stat="move" add="1"/>
  </item>
  <item id="bog_charm" name="Bog charm" icon="art/charm.svg" for="hero"
        description="Gives back 2 HP at the start of each turn.">
    <on event="turn-start"><heal amount="2"/></on>
  </item>
  <item id="ash_plate" name="Ash plate" icon="armor" for="hero"
        description="2 more armor. Cold to the touch.">
    <modifier stat="armor" add="2"/>
  </item>

  <item id="cordial" name="Cordial" icon="art/cordial.svg" for="hero" abilities="drink"
        description="One swig gives back 6 HP.">
    <stats uses="1"/>
  </item>
  <ability id="drink" name="Drink" icon="art/cordial.svg" aim="self" actions="0" sound="heal"
           requires="self.hp lt self.max_hp" description="Gives back 6 HP once, when hurt. Does not use up the turn.">
    <cost stat="uses" of="item" amount="1"/>
    <heal who="self" amount="6"/>
  </ability>

  <item id="powder" name="Blasting pot" icon="art/powder.svg" for="hero" abilities="hurl"
        description="One throw deals 4 to five cells, whatever the armor.">
    <stats uses="1"/>
  </item>
  <ability id="hurl" name="Hurl" icon="art/powder.svg" aim="cell" range="2-4" sound="swing"
           description="Deals 4 to friend or foe on a cell and the four beside it, whatever their armor. Works once.">
    <cost stat="uses" of="item" amount="1"/>
    <projectile arc="true" sprite="bomb">
      <particles look="explosion"/>
      <sound name="explosion"/>
      <cells shape="area" radius="1"><damage amount="4"/></cells>
    </projectile>
  </ability>

  <item id="whetstone" name="Whetstone" icon="art/whetstone.svg" for="hero" abilities="hone"
        description="Gives one hero 2 more attack, for good.">
    <stats uses="1"/>
  </item>
  <ability id="hone" name="Hone" icon="art/whetstone.svg" aim="self" actions="0" sound="ready"
           requires="self.attack > 0"
           description="Attack goes from {self.attack} to {self.attack + 2} for good. Works once, and does not use up the turn.">
    <cost stat="uses" of="item" amount="1"/>
    <set who="self" stat="attack" value="self.attack + 2"/>
  </ability>
</rules>
