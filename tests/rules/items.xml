<scenario format="1" name="Items">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human" items="coin"/>
  <team id="enemy" control="human"/>
  <var id="n" value="0"/>
  <state id="warded"/>
  <item id="coin"/>
  <item id="sword" slot="hand" tags="blade" abilities="hit"><stats uses="2" might="3"/></item>
  <item id="sabre" extends="sword"><stats might="4"/><modifier stat="armor" add="item.might"/></item>
  <item id="pike" slot="hand" for="rider" abilities="hit"><stats might="9"/></item>
  <item id="wand" abilities="hit zap"><stats might="1"/></item>
  <item id="urn"><on event="died"><set var="n" value="n + 1 + (item.holder == self)"/></on></item>
  <item id="boots" slot="feet"><step if="to.terrain == 'water'" pass="true"/></item>
  <item id="totem"><aura state="warded" radius="1" affects="allies"/></item>
  <ability id="hit" range="9" actions="0">
    <cost stat="uses" of="item" amount="1"/>
    <damage amount="item.might"/>
    <set var="n" value="holds(self, 'blade') * 10 + item.equipped"/>
  </ability>
  <ability id="zap" range="9" actions="0">
    <discard/><damage amount="item.might"/><set var="n" value="not item.holder"/>
  </ability>
  <ability id="rust" aim="self" actions="0">
    <set stat="uses" of="equipped(self, 'hand')" value="0"/><set var="n" value="holds(self, 'blade')"/>
  </ability>
  <ability id="gift" aim="unit" range="9" actions="0"><give type="coin"/></ability>
  <ability id="drop" aim="self" actions="0"><items priority="ask"><pass to="self.cell"/></items></ability>
  <ability id="loot" aim="cell" range="9" actions="0"><items of="focus"><pass to="self"/></items></ability>
  <ability id="rob" range="9" actions="0">
    <damage amount="99"/><give type="coin"/><items of="target" max="1"><pass to="self" keep="true"/></items>
  </ability>
  <ability id="mount" aim="self" actions="0"><change-type to="rider"/></ability>
  <unit-type id="hero" extends="soldier" abilities="rust gift drop loot rob mount"/>
  <unit-type id="rider" extends="hero" tags="rider"/>
  <map>
    .~...
    .....
  </map>
  <heap at="2,1" items="boots totem"/>
  <unit id="ada" type="hero" team="player" at="0,0" items="pike sword sabre wand"/>
  <unit id="bea" type="hero" team="player" at="0,1" items="sword coin coin"><stats max_items="2"/></unit>
  <unit id="orc" type="soldier" team="enemy" at="4,0" items="urn"/>
  <unit id="imp" type="soldier" team="enemy" at="4,1"/>

  <test name="the first item that suits is equipped, and one that does not is only carried">
    expect equipped(ada, 'hand').type == 'sword' and ada.armor == 1 and has(ada, 'blade')
    reject use ada hit orc item=pike
    reject use ada hit orc item=1
  </test>
  <test name="what does not fit goes to the store, at the start too">
    expect holds(bea, 'coin') == 1 and holds(player, 'coin') == 2
    use ada gift bea
    expect holds(bea, 'coin') == 1 and holds(player, 'coin') == 3
  </test>
  <test name="naming an item equips it, and extends inherits the slot">
    use ada hit orc item=3
    expect equipped(ada, 'hand').type == 'sabre' and ada.armor == 5 and orc.hp == 16
    use ada hit orc
    expect orc.hp == 12 and equipped(ada, 'hand').type == 'sword' and ada.armor == 1
  </test>
  <test name="an item works until the cast that paid its last use ends">
    use ada hit orc
    use ada hit orc
    expect n == 21 and holds(ada, 'blade') == 1 and equipped(ada, 'hand').type == 'sabre'
  </test>
  <test name="an item whose uses are set to 0 goes at once">
    use ada rust
    expect n == 1
  </test>
  <test name="an item without uses cannot pay them">
    reject use ada hit orc item=wand
  </test>
  <test name="a discarded item keeps its stats, and its cast goes on">
    use ada zap orc
    expect orc.hp == 19 and n == 1
    reject use ada zap orc
  </test>
  <test name="a question about items takes an id or a position, and each keeps its own stats">
    use ada hit orc
    use ada drop
    choose 2
    expect holds(ada.cell, 'sword') == 1 and equipped(ada, 'hand').type == 'sabre'
    use ada loot 0,0
    expect equipped(ada, 'hand').type == 'sabre'
    use ada hit orc item=4
    expect holds(ada, 'sword') == 0
  </test>
  <test name="items lend step rules and auras">
    reject move ada 1,0
    use ada loot 2,1
    expect has(bea, 'warded') and holds(cell(2,1), 'boots') == 0
    move ada 1,0
    expect not has(bea, 'warded')
  </test>
  <test name="the dead keep their items, which hear their death, and are given none">
    use ada rob orc
    expect n == 2 and holds(orc, 'urn') == 1 and holds(orc, 'coin') == 0 and holds(ada, 'urn') == 1
  </test>
  <test name="a new type makes an item suit">
    use ada mount
    expect equipped(ada, 'hand').type == 'sword'
    use ada rust
    expect equipped(ada, 'hand').type == 'pike'
  </test>
</scenario>
