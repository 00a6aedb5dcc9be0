<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: chain lightning leaps to the nearest enemy, so the order is made by where they stand. -->
<scenario format="1" name="Daisy chain" icon="chain_lightning"
          description="One bolt, four slimes, and it weakens with every leap."
          id="Daisy chain #2aa931f724e303fa">
  <include file="rules/terrain.xml"/>
  <include file="rules/units.xml"/>

  <map>
    ^ . . . . . ^ ^
    . . . . . . . ^
    . . . . . . . .
    ^ . . . . . . .
    ^ ^ . . . . . .
  </map>

  <ability id="bundle" name="Shove" icon="shove" sound="swing" description="Pushes an enemy 2 cells, or until something is in the way.">
    <push distance="2"/>
  </ability>
  <unit-type id="usher" name="Ferryman" sprite="brawler" abilities="bundle" description="Shoves once a turn.">
    <stats hp="12" move="4"/>
  </unit-type>
  <unit-type id="sparker" name="Mage" sprite="mage" abilities="chain_lightning" description="Has mana for one bolt.">
    <stats hp="8" mana="3" max_mana="3"/>
  </unit-type>
  <unit-type id="ooze" name="Slime" sprite="slime" ai="idle" description="Stays wherever it is put."/>

  <unit id="bram" name="Bram" type="usher" team="player" at="3,0"/>
  <unit id="orrin" name="Orrin" type="sparker" team="player" at="0,2"/>
  <unit id="huge" type="ooze" team="enemy" at="2,2"><stats hp="4"/></unit>
  <unit id="big" type="ooze" team="enemy" at="4,2"><stats hp="3"/></unit>
  <unit id="small" type="ooze" team="enemy" at="6,4"><stats hp="2"/></unit>
  <unit id="tiny" type="ooze" team="enemy" at="3,2"><stats hp="1"/></unit>

  <var id="par" name="Par, in rounds" value="2"/>
  <lose if="round > par" description="The slimes have got into the cabbages."/>
  <objective text="Burst all four slimes with one bolt"/>
  <objective text="Par: {par} rounds"/>

  <on event="battle-start">
    <say who="orrin">Four, three, two, one, and always to the nearest within two cells. They must be struck in order of size.</say>
  </on>

  <test name="the smallest is moved from second to last">
    move bram 3,1
    use bram bundle tiny
    move bram 6,1
    end
    move bram 7,4
    use bram bundle small
    use orrin chain_lightning huge
    expect outcome == 'won' and round == par
  </test>
</scenario>
