<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Terraces" icon="heights" seed="2" max-rounds="60"
          description="Climb to the shrine. The quick act more often, a back cannot dodge, and the fallen can be raised."
          id="The Terraces #5a3ecf228fed7b86">
  <include file="rules.xml"/>

  <team id="player" name="Pilgrims" control="human"/>
  <team id="enemy" name="Toll-takers" control="ai"/>

  <map view="isometric">
    I _ _ I . . T . . .
    _ _ _ _ : : . . . T
    _ _ _ _ . : . ~ ~ .
    I _ _ . . : . ~ ~ .
    . : . . . : : . . .
    . : : : . . : . . .
    T . . : : : : . ~ ~
    . ~ ~ . . . : . ~ ~
    . ~ ~ . . . : : . .
    . . . T . . . : . .
  </map>
  <heights>
    6 6 6 6 5 4 4 3 3 2
    6 6 6 6 5 4 3 2 2 2
    6 6 6 6 4 4 3 2 2 1
    6 6 6 5 4 3 3 2 2 1
    5 5 4 4 3 3 2 2 1 1
    4 4 4 3 3 2 2 1 1 1
    4 3 3 3 2 2 1 1 0 0
    3 2 2 2 1 1 1 0 0 0
    3 2 2 1 1 0 0 0 0 0
    2 2 1 1 0 0 0 0 0 0
  </heights>

  <!-- The pilgrims are hardier, since they must fight uphill. -->
  <unit id="aldith" name="Aldith" type="knight" team="player" at="6,7"><stats hp="42"/></unit>
  <unit id="pike" name="Pike" type="rogue" team="player" at="7,7"><stats hp="28"/></unit>
  <unit id="senna" name="Senna" type="archer" team="player" at="6,9"><stats hp="26" power="8"/></unit>
  <unit id="tobit" name="Tobit" type="mage" team="player" at="7,8"><stats hp="24"/></unit>
  <unit id="una" name="Una" type="healer" team="player" at="8,8"><stats hp="26"/></unit>

  <unit id="captain" name="The captain" type="knight" team="enemy" at="2,2" items="plume"/>
  <unit id="cutpurse" name="Cutpurse" type="rogue" team="enemy" at="5,1"/>
  <unit id="lookout" name="Lookout" type="archer" team="enemy" at="1,3"/>
  <unit id="slinger" name="Poacher" type="archer" team="enemy" at="3,1"/>
  <unit id="hexer" name="Hedge wizard" type="mage" sprite="cultist" team="enemy" at="1,1"/>

  <on event="battle-start">
    <say who="captain">A penny a step, pilgrims, and there are a great many steps.</say>
    <say who="aldith">Keep your backs to one another. If anyone falls, Una has two plumes.</say>
  </on>
  <objective text="Defeat the toll-takers"/>

  <test name="the rogues open the battle, ours first">
    expect active == pike and pike.readiness == 30
  </test>
</scenario>
