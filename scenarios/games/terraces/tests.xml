<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Terraces: its rules, tested">
  <include file="rules.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>

  <!-- A test enters this so that a unit's turns stop coming, and `charging` so that it cannot dodge. -->
  <state id="still"><modifier stat="readiness" percent="-100"/></state>

  <map view="isometric">
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
  </map>
  <heights>
    4 0 0 0 0 0 0
    0 0 0 0 0 0 0
    0 0 0 0 0 0 0
    2 2 0 3 3 0 0
  </heights>
  <!-- In the first round the rogue, the archer and the healer have a turn, in that order. -->
  <unit id="rogue" type="rogue" team="player" at="1,1"/>
  <unit id="archer" type="archer" team="player" at="1,2"/>
  <unit id="healer" type="healer" team="player" at="5,1"/>
  <unit id="mage" type="mage" team="player" at="5,0"><stats hp="8" max_hp="18"/></unit>
  <unit id="knight" type="knight" team="enemy" at="2,1" facing="1,1"/>
  <unit id="lookout" type="knight" team="enemy" at="4,3"><stats speed="0"/></unit>

  <test name="the readiest goes first, and the slow miss a round">
    expect active == rogue and rogue.readiness == 30 and knight.readiness == 90
    end
    expect active == archer
    end
    expect active == healer
    end
    expect round == 2 and active == rogue
  </test>
  <test name="holding back a walk or an action is worth 20 each">
    end
    expect rogue.readiness == 70
    undo
    move rogue 1,0
    end
    expect rogue.readiness == 50
    undo
    move rogue 2,0
    use rogue strike knight
    end
    expect rogue.readiness == 30
  </test>
  <test name="a unit climbs as high as it can jump">
    move rogue 0,0
    end
    move archer 1,3
    expect steps(archer, cell(3,3)) == -1 and steps(knight, cell(1,3)) == -1
  </test>
  <test name="a shield stops half from the front, a quarter on the flank, and nothing from behind">
    odds 50% use rogue strike knight then knight.hp == 26
    move rogue 2,0
    odds 75% use rogue strike knight then knight.hp == 26
    move rogue 3,1
    odds 100% use rogue strike knight then knight.hp == 26
  </test>
  <test name="a blade reaches two levels up, and no more">
    move rogue 4,2
    reject use rogue strike lookout
  </test>
  <test name="a bow reaches one cell further for every two levels">
    end
    move archer 0,2
    move archer 0,3
    use archer shoot lookout
    undo
    undo
    move archer 1,2
    reject use archer shoot lookout
  </test>
  <test name="a shove off a ledge of three levels deals 4 and 12">
    move rogue 3,3
    use rogue shove lookout
    expect lookout.x == 5 and lookout.hp == 18
  </test>
  <test name="a spell lands as the next round opens, and its caster cannot dodge meanwhile">
    end
    end
    use healer mend mage
    expect mage.hp == 8 and healer.mana == 16 and has(healer, 'charging') and dodge(knight, healer) == 0
    end
    expect round == 2 and mage.hp == 18 and not has(healer, 'charging')
  </test>
  <test name="a flare follows its mark, and burns whoever is next to him">
    enter rogue still
    enter archer still
    enter healer still
    end
    expect round == 2 and active == mage
    use mage flare knight
    end
    move knight 4,1
    end
    # Each held something back, and has just enough for a second turn.
    end
    end
    expect round == 3 and knight.hp == 24 and healer.hp == 10 and rogue.hp == 22
  </test>
  <test name="a quickened unit gains half as much again">
    end
    end
    use healer quicken mage
    end
    # 90 + 13 × 10, less the turn that is beginning.
    expect active == mage and mage.readiness == 120
  </test>
  <test name="the fallen lie where they fell, and a plume raises them with half their hp">
    enter rogue still
    enter archer still
    enter mage still
    enter mage charging
    end
    end
    move knight 4,0
    use knight strike mage
    end
    expect not mage.alive and source(cell(5,0), 'fallen') == mage and active == healer
    reject move healer 5,0
    use healer revive 5,0
    expect mage.hp == 9 and holds(healer, 'plume') == 1 and not has(cell(5,0), 'fallen') and not has(cell(5,0), 'crystal')
  </test>
  <test name="in the fourth round after, only a crystal is left, which restores whoever takes it">
    enter rogue still
    enter archer still
    enter mage still
    enter mage charging
    end
    use healer quicken mage
    enter healer still
    end
    move knight 4,0
    use knight strike mage
    enter knight still
    exit healer still
    end
    end
    end
    end
    end
    end
    expect round == 5 and has(cell(5,0), 'fallen')
    end
    expect round == 6 and has(cell(5,0), 'crystal') and healer.mana == 16
    reject use healer revive 5,0
    move healer 5,0
    expect healer.mana == 20 and not has(cell(5,0), 'crystal')
  </test>
</scenario>
