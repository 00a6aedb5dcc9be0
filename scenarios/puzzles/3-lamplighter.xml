<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: each ball of an area carries the next link, and fire spreads by itself. -->
<scenario format="1" name="The lamplighter" icon="fire"
          description="Four braziers in four corners, and mana for one spell."
          id="The lamplighter #667859f33e105f18">
  <include file="rules/elements.xml"/>

  <team id="player" control="human"/>
  <team id="things" name="Things" control="none"/>

  <map>
    # _ _ # # _ # # # # # #
    # _ _ _ _ _ _ _ # # # #
    # _ _ _ _ _ I _ w w # #
    # _ _ _ _ _ _ _ _ # # #
    # _ I _ _ _ _ _ _ _ _ #
    # _ _ _ _ _ _ _ _ _ _ _
    # # _ _ _ _ _ _ I _ _ #
    # _ _ _ I _ _ _ _ _ # #
  </map>

  <ability id="spell" name="Weave" icon="weave" aim="cell" range="1-3" cast-time="250ms"
           description="Build a spell from one or two links. The second starts where the first ends.">
    <spell forms="ball burst" elements="fire wind" links="2"/>
  </ability>
  <unit-type id="mage" name="Mage" abilities="spell" description="Very dry, and all beard.">
    <stats hp="2" move="1" mana="4" max_mana="4"/>
  </unit-type>

  <unit id="orrin" name="Orrin" type="mage" team="player" at="5,7"/>
  <unit id="west" type="brazier" team="things" at="1,1"/>
  <unit id="north" type="brazier" team="things" at="5,0"/>
  <unit id="east" type="brazier" team="things" at="11,5"/>
  <unit id="hidden" type="brazier" team="things" at="9,2"/>

  <win if="has(west, 'lit') and has(north, 'lit') and has(east, 'lit') and has(hidden, 'lit') and orrin.alive"
       description="Every brazier is lit."/>
  <var id="par" name="Par, in rounds" value="1"/>
  <lose if="round > par" description="Night has fallen."/>
  <objective text="Light all four braziers"/>
  <objective text="Par: {par} round"/>

  <on event="battle-start">
    <say who="orrin">An area ball is eight balls, and each of them carries the next link. I must mind my beard.</say>
  </on>

  <test name="eight balls fly on from the crossing, and the grass does the rest">
    move orrin 6,7
    use orrin spell 5,5 spell=area/ball/fire+dir/ball/fire
    expect has(west, 'lit') and has(north, 'lit') and has(east, 'lit') and not has(hidden, 'lit')
    end
    expect outcome == 'won' and round == par
  </test>
  <test name="cast from where he stands, one of the eight comes back">
    use orrin spell 5,5 spell=area/ball/fire+dir/ball/fire
    expect not orrin.alive and outcome == 'lost'
  </test>
</scenario>
