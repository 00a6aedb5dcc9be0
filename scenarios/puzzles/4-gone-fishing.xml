<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: a hook drags its catch through whatever lies between, and can line one up for another. -->
<scenario format="1" name="Gone fishing" icon="hook"
          description="Two goblins who never wash, and a ferryman with a boathook."
          id="Gone fishing #a1ea9b21b9723a64">
  <include file="rules/terrain.xml"/>
  <include file="rules/units.xml"/>

  <map>
    ^ . . . . . ~
    . ^ . . . . .
    ~ . . . . ~ .
    . . . . . . .
    . . ^ . . . .
  </map>

  <ability id="boathook" name="Hook" icon="hook" aim="direction"
           description="Catches the first unit within 4 cells in a straight line, and drags it to you.">
    <projectile range="4" speed="14" sprite="hook"><push distance="-4"/></projectile>
  </ability>
  <unit-type id="angler" name="Ferryman" sprite="brawler" abilities="boathook"
             description="Can hook three times, and walk before, between and after.">
    <stats hp="12" move="7" actions="3"/>
  </unit-type>
  <unit-type id="bather" name="Goblin" sprite="goblin" ai="idle" description="Will not go near water unless dragged."/>

  <unit id="bram" name="Bram" type="angler" team="player" at="5,3"/>
  <unit id="first" type="bather" team="enemy" at="5,1"/>
  <unit id="second" type="bather" team="enemy" at="3,0"/>

  <var id="par" name="Par, in rounds" value="1"/>
  <lose if="round > par" description="The turn is over, and something still smells."/>
  <objective text="Get both goblins into the water"/>
  <objective text="Par: {par} round"/>

  <on event="battle-start">
    <say who="bram">Three casts and two fish. If there's no pond between us, I'll have to move the fish.</say>
  </on>

  <test name="one into the pond, and the other lined up behind it">
    use bram boathook 5,2
    move bram 3,3
    use bram boathook 3,2
    move bram 6,2
    use bram boathook 5,2
    expect outcome == 'won' and round == par
  </test>
</scenario>
