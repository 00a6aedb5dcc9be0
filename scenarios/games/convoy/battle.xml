<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Convoy" icon="art/tank.svg" max-rounds="40"
          description="Capture towns to pay for tanks, keep them in fuel and shells, and cross the river to the enemy's headquarters."
          id="Convoy #4b8e178774a0b612">
  <include file="rules.xml"/>

  <team id="coast" name="Coast League" control="human" abilities="build onslaught overhaul">
    <stats funds="10" resolve="0" max_resolve="200"/>
    <wish value="10 * income(coast)"/>
  </team>
  <!-- The side that moves second has more to spend. -->
  <team id="uplands" name="The Uplands" control="ai" abilities="build barrage overhaul">
    <stats funds="20" resolve="0" max_resolve="200"/>
    <wish value="10 * income(uplands)"/>
  </team>

  <map>
    ^ T . . t . T ~ . . t . . T ^
    T . t . . . . ~ T . . . t . .
    . F = = = = = # = = = = = . T
    . . = . T . t ~ . ^ . . = F .
    . H = . . ^ . t . ^ . . = H .
    . F = . . ^ . ~ t . T . = . .
    T . = = = = = # = = = = = F .
    . . t . . . T ~ . . . . t . T
    ^ T . . t . . ~ T . t . . T ^
  </map>
  <cell at="1,4" owner="coast"/>
  <cell at="1,2" owner="coast"/>
  <cell at="1,5" owner="coast"/>
  <cell at="13,4" owner="uplands"/>
  <cell at="13,6" owner="uplands"/>
  <cell at="13,3" owner="uplands"/>

  <unit id="coast_rifles" type="rifles" team="coast" at="2,3"/>
  <unit id="coast_riders" type="rifles" team="coast" at="2,6"/>
  <unit id="coast_truck" type="truck" team="coast" at="3,6"/>
  <unit id="coast_tank" type="tank" team="coast" at="2,4"/>
  <unit id="upland_rifles" type="rifles" team="uplands" at="12,5"/>
  <unit id="upland_riders" type="rifles" team="uplands" at="12,2"/>
  <unit id="upland_truck" type="truck" team="uplands" at="11,2"/>
  <unit id="upland_tank" type="tank" team="uplands" at="12,4"/>

  <on event="battle-start">
    <say name="Colonel Maren" portrait="art/maren.svg">Towns first: a fresh squad takes one in two turns. Keep both factories busy, and let the tank hold the bridges.</say>
  </on>

  <win if="not has_hq(uplands)" description="The Uplands' headquarters is yours."/>
  <win if="count('uplands') == 0" description="The Uplands have no army left."/>
  <lose if="not has_hq(coast)" description="Your headquarters has fallen."/>
  <objective text="Capture their headquarters, or destroy their army"/>
  <objective if="outcome == 'playing'" text="Income: {income(coast)} a turn, against {income(uplands)}"/>

  <test name="the truck brings a squad to the river in the first turn">
    use coast_riders board coast_truck
    move coast_truck 6,5
    use coast_truck unload 6,4
    expect coast_riders.cell == cell(6,4) and coast_truck.fuel == 56
  </test>
  <test name="three properties pay for a scout car in the first turn">
    use coast build 1,2
    choose scout
    expect coast.funds == 5 and count('coast') == 5
  </test>
</scenario>
