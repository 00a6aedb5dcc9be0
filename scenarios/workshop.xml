<?xml version="1.0" encoding="UTF-8"?>
<!-- Every entry of rules/elements.xml, with a test for each. -->
<scenario format="1" name="Spell workshop" icon="weave" max-rounds="1000"
          description="Endless mana, and plenty to burn, freeze and blow over."
          id="Spell workshop #feb75457165d3bee">
  <include file="rules/elements.xml"/>

  <team id="player" control="human"/>
  <team id="enemy" name="Dummies" control="ai"/>
  <team id="things" name="Things" control="none"/>

  <map>
    w w w w . . # # D # # G #
    w w w w . . _ _ _ _ _ _ _
    . w w . . . _ _ _ _ _ _ _
    . . . . . . . . . . . . .
    . . . . . . . . . . . . T
    . - - - . . . . ~ ~ ~ . .
    - - - - . . . ~ ~ ~ ~ . .
    - - - . . . . ~ ~ ~ ~ . T
  </map>

  <unit-type id="mage" name="Mage" abilities="weave" description="Casts three spells a turn.">
    <stats hp="20" move="8" actions="3" mana="20" max_mana="20"/>
    <on event="turn-start"><set stat="mana" value="20"/></on>
  </unit-type>
  <unit-type id="dummy" name="Dummy" ai="idle" description="It volunteered.">
    <stats hp="20"/>
  </unit-type>

  <unit id="orrin" name="Orrin" type="mage" team="player" at="5,3"/>
  <unit id="hidden" type="dummy" team="enemy" at="1,1"/>
  <unit id="wader" type="dummy" team="enemy" at="3,5"/>
  <unit id="bather" type="dummy" team="enemy" at="0,7"/>
  <unit id="bystander" type="dummy" team="enemy" at="4,6"/>
  <unit id="angler" type="dummy" team="enemy" at="7,5"/>
  <unit id="lamp" type="brazier" team="things" at="6,1"/>
  <unit id="lever" type="switch" team="things" at="10,2"/>

  <on event="entered" if="tagged('thrown')">
    <at x="11" y="0"><change-terrain to="gate_open"/></at>
  </on>

  <objective text="Set the grass alight" done="terrain(2, 2) == 'ash'"/>
  <objective text="Light the brazier" done="has(lamp, 'lit')"/>
  <objective text="Burn the door" done="terrain(8, 0) == 'door_open'"/>
  <objective text="Open the gate" done="has(lever, 'thrown')"/>
  <objective text="Walk on water" done="terrain(orrin.x, orrin.y) == 'ice'"/>

  <test name="fire spreads through tall grass a cell a round, and leaves ash">
    use orrin weave 2,3 spell=area/burst/fire
    expect marked(2, 2, 'ablaze') and not marked(1, 2, 'ablaze')
    end
    expect terrain(2, 2) == 'ash' and marked(1, 2, 'ablaze') and hidden.hp == 20
    end
    expect hidden.hp == 18 and has(hidden, 'burning') and terrain(0, 0) == 'tall_grass'
  </test>
  <test name="rain puts out the grass">
    use orrin weave 2,3 spell=area/burst/fire+area/burst/rain
    end
    expect terrain(2, 2) == 'tall_grass' and not marked(2, 2, 'ablaze')
  </test>
  <test name="walking through flames sets a unit alight, and wading puts it out">
    use orrin weave 2,3 spell=area/burst/fire
    move orrin 2,2
    expect has(orrin, 'burning')
    move orrin 2,5
    expect has(orrin, 'wet') and not has(orrin, 'burning')
  </test>
  <test name="a burning unit takes 1 for two turns">
    move orrin 5,5
    use orrin weave angler spell=dir/ball/fire
    end
    end
    end
    expect angler.hp == 16 and not has(angler, 'burning')
  </test>
  <test name="fire only dries the wet">
    move orrin 5,5
    use orrin weave wader spell=dir/ball/fire
    expect wader.hp == 20 and not has(wader, 'wet') and not has(wader, 'burning')
  </test>
  <test name="ice makes a path over deep water">
    move orrin 6,6
    reject move orrin 9,6
    use orrin weave 7,6 spell=dir/beam/ice
    move orrin 9,6
    expect terrain(10, 6) == 'ice' and terrain(9, 5) == 'water'
  </test>
  <test name="fire melts the ice under a unit">
    move orrin 6,5
    use orrin weave 9,5 spell=area/burst/ice
    use orrin weave angler spell=dir/ball/wind
    expect angler.x == 9 and angler.alive
    use orrin weave angler spell=dir/ball/fire
    expect terrain(9, 5) == 'water' and not angler.alive
  </test>
  <test name="ice freezes the wet for a turn">
    move orrin 5,5
    use orrin weave wader spell=dir/ball/ice
    expect has(wader, 'frozen') and wader.hp == 19
    end
    expect not has(wader, 'frozen')
  </test>
  <test name="lightning runs through a pool, once for each unit">
    move orrin 2,3
    use orrin weave 2,5 spell=area/burst/lightning
    expect wader.hp == 16 and bather.hp == 16 and bystander.hp == 20
  </test>
  <test name="a wet unit on the bank carries lightning into the pool">
    move orrin 6,6
    use orrin weave bystander spell=dir/ball/lightning
    expect bystander.hp == 18 and bather.hp == 20
    use orrin weave bystander spell=dir/ball/rain
    use orrin weave bystander spell=dir/ball/lightning
    expect bystander.hp == 14 and bather.hp == 16
  </test>
  <test name="wind pushes into deep water">
    move orrin 5,5
    use orrin weave angler spell=dir/ball/wind
    expect not angler.alive
  </test>
  <test name="a burst of wind blows outwards">
    move orrin 5,4
    use orrin weave 4,5 spell=area/burst/wind
    expect wader.x == 1 and bystander.y == 7 and bystander.hp == 19
  </test>
  <test name="an area ball is eight balls">
    use orrin weave 5,5 spell=area/ball/ice
    expect wader.hp == 19 and bystander.hp == 19 and angler.hp == 19 and orrin.hp == 19
    expect terrain(7, 7) == 'ice'
  </test>
  <test name="a directed burst is a cone, and an area beam a cross">
    move orrin 5,5
    use orrin weave 4,5 spell=dir/burst/ice
    expect wader.hp == 19 and bystander.hp == 19 and angler.hp == 20
    use orrin weave 6,5 spell=area/beam/ice
    expect wader.hp == 18 and angler.hp == 19 and bystander.hp == 19 and terrain(9, 5) == 'ice'
  </test>
  <test name="each link is paid for">
    use orrin weave 6,3 spell=dir/beam/lightning+area/burst/ice
    expect orrin.mana == 14
  </test>
  <test name="fire lights a brazier, and wind blows it out">
    use orrin weave lamp spell=dir/ball/fire
    expect has(lamp, 'lit') and not has(lamp, 'burning')
    use orrin weave lamp spell=dir/ball/wind
    expect not has(lamp, 'lit') and lamp.x == 6
  </test>
  <test name="fire burns a door down">
    move orrin 8,3
    use orrin weave 8,0 spell=dir/ball/fire
    move orrin 8,0
  </test>
  <test name="lightning throws a switch, which opens its gate">
    move orrin 8,2
    use orrin weave lever spell=dir/ball/fire
    expect terrain(11, 0) == 'gate'
    use orrin weave lever spell=dir/ball/lightning
    expect terrain(11, 0) == 'gate_open'
  </test>
</scenario>
