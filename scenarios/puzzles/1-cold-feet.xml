<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: the second link of a spell starts where the first ends. -->
<scenario format="1" name="Cold feet" icon="ice"
          description="A moat, a locked door, and one spell to get past both."
          id="Cold feet #b4b9a49219f05b94">
  <include file="rules/elements.xml"/>

  <terrain id="goal" glyph="*" name="Home" description="Stand here to win."/>
  <map>
    T T . ~ ~ ~ ~ # # # #
    T . . ~ ~ ~ ~ # _ _ #
    . . . ~ ~ ~ _ D * _ #
    . . . ~ ~ ~ ~ # _ _ #
    T . ~ ~ ~ ~ ~ # # # #
  </map>

  <ability id="spell" name="Weave" icon="weave" aim="cell" range="1-3" cast-time="250ms"
           description="Build a spell from one or two links. The second starts where the first ends.">
    <spell forms="ball burst beam" elements="fire ice" links="2"/>
  </ability>
  <unit-type id="mage" name="Mage" abilities="spell" description="Has left his keys indoors.">
    <stats hp="8" move="8" mana="5" max_mana="5"/>
  </unit-type>
  <unit id="orrin" name="Orrin" type="mage" team="player" at="1,3"/>

  <win if="terrain(orrin.x, orrin.y) == 'goal'" description="Orrin is home."/>
  <var id="par" name="Par, in rounds" value="1"/>
  <lose if="round > par" description="The turn is over, and Orrin is still outside."/>
  <objective text="Get Orrin indoors"/>
  <objective text="Par: {par} round"/>

  <on event="battle-start">
    <say who="orrin">Forty years a wizard, and I have locked myself out. One spell will have to do two jobs.</say>
  </on>

  <test name="a beam of ice, and a ball of fire from the end of it">
    move orrin 2,2
    use orrin spell 3,2 spell=dir/beam/ice+dir/ball/fire
    move orrin 8,2
    expect outcome == 'won' and round == par
  </test>
  <test name="a burst of fire opens the door, but melts the path">
    move orrin 2,2
    use orrin spell 3,2 spell=dir/beam/ice+area/burst/fire
    expect terrain(7, 2) == 'door_open' and terrain(5, 2) == 'water'
    reject move orrin 8,2
    end
    expect outcome == 'lost'
  </test>
</scenario>
