<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Night Shift: its rules, tested">
  <include file="rules.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <unit-type id="sentry" extends="combatant" items="stinger"><stats hp="5"/></unit-type>

  <map>
    . . . . o . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . H . . . . . . . . . . . . .
    # # # # # # # # # # # # # # # # # #
    . . . . . . . . . . . o . . . H . .
    . . . . . . . . . . . . . . . . . .
    # # # # # # # # # # # # # # # # # #
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . .
  </map>
  <edge between="4,7 5,7" terrain="window"/>
  <edge between="4,8 5,8" terrain="door"/>
  <edge between="4,9 5,9" terrain="thin_wall"/>
  <unit id="ada" type="trooper" team="player" at="0,0"/>
  <unit id="bea" type="marksman" team="player" at="0,2"/>
  <unit id="low" type="sentry" team="enemy" at="5,0"/>
  <unit id="high" type="sentry" team="enemy" at="5,2"/>
  <unit id="cal" type="trooper" team="player" at="0,5"/>
  <unit id="sleeper" type="stalker" team="enemy" at="11,5"/>
  <unit id="mate" type="stalker" team="enemy" at="14,5"/>
  <unit id="loner" type="stalker" team="enemy" at="17,0"/>
  <unit id="dee" type="trooper" team="player" at="1,7"/>
  <unit id="lookout" type="sentry" team="enemy" at="5,7"/>
  <unit id="lurker" type="sentry" team="enemy" at="5,9"/>

  <test name="each walk is one of two actions">
    reject move ada 5,1
    move ada 1,0
    expect ada.actions_left == 1 and ada.moves_left == 5
    move ada 5,1
    expect ada.actions_left == 0
    reject move ada 6,1
    reject use ada shoot low
  </test>
  <test name="a shot ends the soldier's turn">
    use ada shoot low
    expect ada.actions_left == 0
    reject move ada 1,0
  </test>
  <test name="half cover takes 20 off the chance, and full cover 40">
    odds 50% use ada shoot low then low.hp == 2
    odds 45% use bea shoot high then not high.alive
    odds 0% use ada shoot low then not low.alive
  </test>
  <test name="cover is no use against a shot from the side">
    move ada 3,1
    end
    end
    move ada 5,1
    # 70 + 20 for the range, and 40% of hits are critical: 0.9 × 0.4.
    odds 90% use ada shoot low then low.hp lt 5
    odds 36% use ada shoot low then not low.alive
  </test>
  <test name="hunkering down doubles cover">
    end
    use low hunker
    end
    odds 30% use ada shoot low then low.hp lt 5
  </test>
  <test name="an empty gun must be reloaded, which leaves one action">
    reject use bea reload
    use bea shoot low
    end
    end
    expect gun(bea).ammo == 0
    reject use bea shoot high
    reject use bea overwatch
    use bea reload
    use bea shoot high
  </test>
  <test name="overwatch fires once, at 15 less, on an enemy that moves">
    use ada overwatch
    end
    # The first step is into the open, 6 cells away: 70 - 15.
    odds 55% move low 6,1 via 5,1 then low.hp == 2
    move low 6,1 via 5,1
    expect not has(ada, 'watching') and gun(ada).ammo == 2
  </test>
  <test name="overwatch that nobody sets off lapses, and costs no round">
    use ada overwatch
    end
    end
    expect not has(ada, 'watching') and gun(ada).ammo == 3
  </test>
  <test name="a grenade cannot miss, and wrecks cover">
    use ada throw 4,0
    expect low.hp == 2 and cell(4,0).terrain == 'rubble' and holds(ada, 'grenade') == 0
    odds 85% use bea shoot low then not low.alive
  </test>
  <test name="a grenade opens a wall">
    expect not sees(cal, cell(0,2))
    use cal throw 0,3
    expect sees(cal, cell(0,2)) and bea.hp == 2
  </test>
  <test name="what is not seen cannot be shot, and sleeps">
    expect not seen(sleeper, player)
    reject use cal shoot sleeper
    end
    reject move sleeper 10,5
  </test>
  <test name="a sleeper that is seen wakes its neighbours, and they run for cover">
    move cal 3,5
    expect not has(sleeper, 'dormant') and not has(mate, 'dormant') and has(loner, 'dormant')
    expect sleeper.cell == cell(12,4) and mate.cell == cell(16,4)
    end
    expect sleeper.actions_left == 2
  </test>
  <test name="a window is half cover, which lets shots through and nobody in">
    # 70 + 5 for the range - 20.
    odds 55% use dee shoot lookout then lookout.hp == 2
    expect steps(dee, cell(6,7)) == -1
  </test>
  <test name="a thin wall and a shut door hide what is behind them">
    move dee 4,8
    expect not seen(lurker, player)
    reject use dee shoot lurker
    reject move dee 5,8
  </test>
  <test name="a door is opened from beside it, for no action, and what it shows is not taken back">
    reject use dee open_door 5,8
    move dee 4,8
    reject use dee open_door 4,7
    use dee open_door 5,8
    expect not edge(dee, cell(5,8)) and dee.actions_left == 1 and seen(lurker, player)
    reject undo
    move dee 6,8
  </test>
  <test name="a soldier with no action left opens nothing">
    move dee 4,8
    use dee hunker
    reject use dee open_door 5,8
  </test>
  <test name="a thin wall is full cover from the doorway, and none from inside">
    move dee 4,8
    use dee open_door 5,8
    # 70 + 15 for the range - 40.
    odds 45% use dee shoot lurker then lurker.hp == 2
    move dee 5,8
    end
    end
    # 70 + 20, and 40% of hits are critical.
    odds 36% use dee shoot lurker then not lurker.alive
  </test>
  <test name="a thin wall stops a blast, and falls to it">
    use dee throw 4,9
    expect lurker.hp == 5 and not edge(cell(4,9), lurker) and edge(cell(4,8), cell(5,8)) == 'door'
  </test>
</scenario>
