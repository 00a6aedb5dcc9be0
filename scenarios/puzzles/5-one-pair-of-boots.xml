<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: an item lends its gift to whoever holds it now, so it can serve several in one turn. -->
<scenario format="1" name="One pair of boots" icon="boot"
          description="Three sore travellers, and one pair of seven-league boots."
          id="One pair of boots #48f54e1a8bb3636e">
  <include file="rules/terrain.xml"/>

  <terrain id="camp_site" glyph="*" name="Camp site" sprite="goal" description="One traveller must stand on each."/>
  <map>
    T . . ^ . . T T
    * . . . . ^ . T
    . . . * . . . .
    . . ^ . ^ . ^ .
    ^ . . . . . . *
  </map>

  <item id="boots" name="Seven-league boots" icon="boot" abilities="toss" description="Walks 3 cells further each turn.">
    <modifier stat="move" add="3"/>
  </item>
  <ability id="toss" name="Toss the boots" icon="boot" aim="ally" range="1-2" sound="swing"
           description="Throws the boots to a friend in sight within 2 cells. Each traveller can throw once a turn.">
    <pass to="target"/>
  </ability>
  <unit-type id="traveller" name="Traveller" description="Has blisters."><stats hp="8" move="1"/></unit-type>

  <unit id="ada" name="Ada" type="traveller" sprite="knight" team="player" at="3,4" items="boots"/>
  <unit id="wren" name="Wren" type="traveller" sprite="archer" team="player" at="1,4"/>
  <unit id="sela" name="Sela" type="traveller" sprite="healer" team="player" at="1,0"/>

  <win if="count(u: u.cell.terrain == 'camp_site') == 3" description="Everyone is in, and nobody will say whose turn it is to clean the boots."/>

  <var id="par" name="Par, in rounds" value="1"/>
  <lose if="round > par" description="Night has fallen on the road."/>
  <objective text="Get all three onto the camp sites"/>
  <objective text="Par: {par} round"/>

  <on event="battle-start">
    <say who="sela">We'll take it in turns, one throw each. Whoever has the longest way from the rest of us had better go last.</say>
  </on>

  <test name="the owner of the boots walks last">
    use ada toss wren
    move wren 0,1
    use wren toss sela
    move sela 3,2
    use sela toss ada
    move ada 7,4
    expect outcome == 'won' and round == par
  </test>
</scenario>
