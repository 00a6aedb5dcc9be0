<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: one blast sets off the next, so the whole chain is laid before it is lit. -->
<scenario format="1" name="The last match" icon="fire"
          description="Three kegs, three golems, and one match."
          id="The last match #28f0bc31c9928b1c">
  <include file="rules/terrain.xml"/>

  <team id="player" name="Player" control="human"/>
  <team id="enemy" name="Enemy" control="ai"/>
  <team id="things" name="Things" control="none"/>

  <map>
    _ _ _ I _ _ _
    _ _ _ _ _ _ _
    _ _ _ _ I _ _
    _ _ _ _ _ _ _
    _ _ _ _ _ _ I
    _ _ _ _ _ _ _
  </map>

  <ability id="roll" name="Roll" icon="shove" aim="unit" requires="target.type == 'keg'" sound="swing"
           description="Rolls a keg 2 cells, or until something is in the way.">
    <push distance="2"/>
  </ability>
  <ability id="match" name="Throw the match" icon="fire" aim="unit" range="1-4" requires="target.type == 'keg'"
           description="Sets off a keg in sight within 4 cells. Works once.">
    <cost stat="matches" amount="1"/>
    <projectile arc="true"><damage amount="1"/></projectile>
  </ability>
  <stat id="matches" name="Matches" icon="fire"/>
  <unit-type id="blaster" name="Stone hewer" sprite="miner" abilities="roll match" description="Rolls or throws once a turn.">
    <stats hp="9" move="8" matches="1"/>
  </unit-type>
  <unit-type id="keg" name="Powder keg" sprite="barrel"
             description="Blows up everything on the eight cells around it, other kegs too.">
    <on event="died">
      <sound name="explosion"/>
      <cells shape="area" radius="2" sight="false" where="abs(focus.x - self.x) le 1 and abs(focus.y - self.y) le 1">
        <particles look="explosion"/>
        <damage amount="9"/>
      </cells>
    </on>
  </unit-type>
  <unit-type id="golem" name="Golem" ai="idle" description="Asleep, and too heavy to move."><stats hp="9"/></unit-type>

  <unit id="marl" name="Marl" type="blaster" team="player" at="4,5"/>
  <unit id="keg1" type="keg" team="things" at="3,4"/>
  <unit id="keg2" type="keg" team="things" at="1,3"/>
  <unit id="keg3" type="keg" team="things" at="2,1"/>
  <unit id="golem1" type="golem" team="enemy" at="5,2"/>
  <unit id="golem2" type="golem" team="enemy" at="2,2"/>
  <unit id="golem3" type="golem" team="enemy" at="4,4"/>

  <var id="par" name="Par, in rounds" value="4"/>
  <lose if="round > par" description="The golems have woken up."/>
  <objective text="Blow up all three golems, and not Marl"/>
  <objective text="Par: {par} rounds"/>

  <on event="battle-start">
    <say who="marl">Each keg takes the eight cells round it, and any keg among them. Lay the whole train first, then stand well back.</say>
  </on>

  <test name="three rolls lay the train">
    move marl 3,5
    use marl roll keg1
    move marl 0,3
    end
    use marl roll keg2
    move marl 1,1
    end
    use marl roll keg3
    end
    use marl match keg3
    expect outcome == 'won' and round == par
  </test>
</scenario>
