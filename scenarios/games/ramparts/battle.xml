<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Ramparts" icon="art/wall-prop.svg" seed="4" max-rounds="30"
          description="Lay siege with stacks of creatures. Breach the wall, draw each retaliation, and cast one spell a round."
          id="Ramparts #9e1e88aa565cb284">
  <include file="rules.xml"/>

  <team id="player" name="The Vale" control="human" abilities="bolt tremor tailwind whet recall">
    <stats mana="24" power="3" morale="2" luck="1"/>
    <wish value="-sum(c in cells: c.stone) / 2"/>
  </team>
  <team id="enemy" name="The Barrows" control="ai" abilities="balefire mire recall">
    <stats mana="24" power="3" morale="0" luck="1"/>
  </team>

  <map neighbours="6" stagger="odd-rows">
    . . . . . . . . . ~ T _ _ _
     . . . . . o . . ~ # _ _ _ _
    . . . . . . . . ~ # _ _ _ _
     . . . . . . . ~ # _ _ _ _ _
    : : : : : : : = G _ _ _ _ _
     . . . . . . . ~ # _ _ _ _ _
    . . . . o . . . ~ # _ _ _ _
     . . . . . . . . ~ # _ _ _ _
    . . . . . . . . . ~ T _ _ _
  </map>
  <cell at="8,4" owner="enemy"/>

  <!-- Nine skyharts, with 25 life each, have 225 hp. -->
  <unit id="harts" type="skyhart" team="player" at="1,0"><stats hp="225"/></unit>
  <unit id="bills" type="billman" team="player" at="2,2"><stats hp="240"/></unit>
  <unit id="arbalests" type="arbalest" team="player" at="1,3"><stats hp="180"/></unit>
  <unit id="tuskers" type="tusker" team="player" at="1,4"><stats hp="280"/></unit>
  <unit id="reserves" type="billman" team="player" at="2,6"><stats hp="240"/></unit>
  <unit id="engine" type="catapult" team="player" at="0,7"/>

  <!-- The guard holds the gate until an enemy is in reach. The rest may sally out. -->
  <unit id="wyrms" type="wyrm" team="enemy" at="12,1"><stats hp="240"/></unit>
  <unit id="bows" type="gravebow" team="enemy" at="10,2"><stats hp="156"/></unit>
  <unit id="hounds" type="hound" team="enemy" at="12,4"><stats hp="200"/></unit>
  <unit id="rattlers" type="rattler" team="enemy" at="10,4" ai="guard"><stats hp="192"/></unit>
  <unit id="rearguard" type="rattler" team="enemy" at="11,7"><stats hp="192"/></unit>

  <on event="battle-start">
    <say name="Dame Oriel" portrait="knight">Call for my spell before you strike, for a blow ends the turn. Whoever waits will move after the catapult has thrown.</say>
  </on>

  <lose if="not any(u: u.team == player and has(u, 'stack'))" description="A catapult cannot take a castle alone."/>
  <objective text="Destroy every stack of the Barrows"/>

  <test name="the skyharts open the battle, and a tremor weakens the gate and the walls beside it">
    expect active == harts and heads(harts) == 9 and harts.hp == 225
    use player tremor 8,4
    expect cell(8,4).stone == 10 and cell(8,3).stone == 30 and cell(8,5).stone == 30 and player.mana == 18
  </test>
</scenario>
