<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Convoy: its rules, tested" judge="all">
  <include file="rules.xml"/>
  <team id="west" control="human" abilities="build onslaught barrage overhaul">
    <stats funds="50" resolve="170" max_resolve="200"/>
  </team>
  <team id="east" control="human" abilities="build"><stats funds="0" resolve="0" max_resolve="200"/></team>
  <team id="south" control="human"><stats funds="0" resolve="0" max_resolve="200"/></team>

  <map>
    H F . . t . . . H
    = = = = = = = = =
    . T ^ ~ . . . . .
    . . . . . . . . t
    . . W . . . . . F
    . . . . . . . . t
  </map>
  <cell at="0,0" owner="west"/>
  <cell at="1,0" owner="west"/>
  <cell at="8,0" owner="east"/>
  <cell at="8,3" owner="east"/>
  <cell at="8,4" owner="east"/>
  <cell at="8,5" owner="south"/>
  <lose team="west" if="not has_hq(west)"/>
  <lose team="east" if="not has_hq(east)"/>

  <unit id="ann" type="rifles" team="west" at="3,0"/>
  <unit id="bob" type="rifles" team="west" at="2,0"><stats hp="45"/></unit>
  <unit id="cy" type="rifles" team="west" at="7,0"/>
  <unit id="cart" type="truck" team="west" at="2,1"/>
  <unit id="car" type="scout" team="west" at="0,1"/>
  <unit id="ram" type="tank" team="west" at="4,2"/>
  <unit id="dry" type="tank" team="west" at="0,3"><stats hp="65" fuel="3" ammo="0"/></unit>
  <unit id="gun" type="howitzer" team="west" at="3,3"/>
  <unit id="kite" type="gunship" team="west" at="4,4"><stats fuel="5"/></unit>
  <unit id="rex" type="tank" team="east" at="5,2"/>
  <unit id="pip" type="rifles" team="east" at="8,3"/>
  <unit id="lob" type="howitzer" team="east" at="5,3"/>
  <unit id="ack" type="flak" team="east" at="6,4"/>
  <unit id="sam" type="rifles" team="south" at="4,5"><stats hp="10"/></unit>

  <test name="a fresh squad captures a town in two turns, and the town then pays">
    move ann 4,0
    use ann capture
    expect cell(4,0).hold == 10 and not cell(4,0).owner
    end
    end
    end
    use ann capture
    expect cell(4,0).owner == west and cell(4,0).hold == 20 and income(west) == 30
  </test>
  <test name="a weak squad captures slowly, and its work is lost when it leaves">
    move bob 4,0
    use bob capture
    # 45 hp is a strength of 5.
    expect cell(4,0).hold == 15
    end
    end
    end
    move bob 5,0
    move ann 4,0
    use ann capture
    expect cell(4,0).hold == 10
    end
    end
    end
    move ann 3,0
    end
    expect cell(4,0).hold == 20
  </test>
  <test name="each property pays 10 as its owner's turn starts">
    expect west.funds == 70 and east.funds == 0
    end
    expect west.funds == 70 and east.funds == 30
  </test>
  <test name="a free factory builds what its owner can pay for, and the unit waits a turn">
    reject use west build 0,0
    reject use west build 8,4
    use west build 1,0
    reject choose gunship
    choose howitzer
    expect west.funds == 10 and cell(1,0).unit.type == 'howitzer' and cell(1,0).unit.team == west
    reject move 1,0 1,1
    reject use west build 1,0
  </test>

  <test name="the defender answers with the strength that it has left">
    use ram fire rex
    # 50, less 10% for the field, is 45. That leaves a strength of 6, and 60% of 45 is 27.
    expect rex.hp == 55 and ram.hp == 73 and ram.ammo == 4 and rex.ammo == 4
    reject move ram 4,1
  </test>
  <test name="damage goes by the attacker's strength, and cover by the defender's">
    # In a town: 65 × 70%, and 50 × 50% × 70%. A strength of 5 in a field: 50 × 95%. In the air: all of it.
    expect harm(ram, pip) == 45 and harm(bob, pip) == 17 and harm(pip, bob) == 47 and harm(ack, kite) == 110
  </test>
  <test name="bullets use no ammunition, and are all that an empty tank has">
    # 10 × 70% × 90%.
    expect harm(dry, rex) == 6
    use kite fire sam
    expect not sam.alive and kite.ammo == 4
  </test>
  <test name="a howitzer fires from afar, unanswered, if it has not moved">
    use gun bombard rex
    # 60 × 90%.
    expect rex.hp == 46 and gun.hp == 100 and gun.ammo == 3
    undo
    move gun 3,4
    reject use gun bombard lob
    end
    reject use lob bombard kite
    end
    end
    use gun bombard lob
    # 70 × 90%.
    expect lob.hp == 37
  </test>
  <test name="a howitzer is helpless against a neighbour">
    move ram 4,3
    use ram fire lob
    expect lob.hp == 37 and ram.hp == 100
    end
    reject use lob bombard ram
  </test>

  <test name="a scout car wants a road, and only squads cross mountains and rivers">
    # A road and then a wood: 1 + 3 for the scout car, and 1 + 2 for the truck.
    expect steps(car, cell(1,2)) == 4 and steps(cart, cell(1,2)) == 3
    expect steps(cart, cell(2,2)) == -1 and steps(ram, cell(3,2)) == -1 and steps(ann, cell(3,2)) == 3
  </test>
  <test name="a vehicle goes no further than its fuel">
    reject move dry 2,5
    move dry 1,5
    expect dry.fuel == 0
    end
    end
    end
    reject move dry 0,5
  </test>
  <test name="hard ground burns more fuel">
    move car 1,2
    expect car.fuel == 44
  </test>
  <test name="a truck supplies its neighbours, and a property repairs too">
    move cart 0,2
    end
    end
    end
    expect dry.fuel == 30 and dry.ammo == 5 and dry.hp == 65
    move dry 0,0
    end
    end
    end
    expect dry.fuel == 30 and dry.hp == 85
  </test>
  <test name="a gunship burns 2 fuel a turn, and falls without it">
    expect kite.fuel == 3
    move kite 2,4
    expect kite.fuel == 1
    end
    end
    end
    expect not kite.alive
  </test>

  <test name="a truck carries one squad, which can act in the turn after it is set down">
    use bob board cart
    move ann 3,1
    reject use ann board cart
    move cart 8,1
    reject use cart unload 8,1
    use cart unload 8,0
    expect bob.cell == cell(8,0) and not bob.carrier and cart.fuel == 54
    reject use bob capture
  </test>
  <test name="a squad is lost with its truck">
    use bob board cart
    move cart 5,1
    end
    # 80 from the tank and 80 from the howitzer, with no cover on a road.
    use rex fire cart
    expect cart.hp == 20 and bob.hp == 45
    use lob bombard cart
    expect not cart.alive and not bob.alive
  </test>
  <test name="joining adds two units up, and refunds what is over">
    reject use bob join ann
    move dry 1,3
    move ram 2,3
    use ram join dry
    # Strengths of 10 and 7 are 7 too many, at 7 each. The fuel is 2 + 27.
    expect not ram and dry.hp == 100 and west.funds == 119 and dry.ammo == 5 and dry.fuel == 29
    reject move dry 0,3
  </test>

  <test name="losses on both sides earn a commander's power">
    reject use west onslaught
    use ram fire rex
    # The tanks lose 45% and 27% of 70, which are 31 and 18. East has 31 + 9, and West 170 + 18 + 15, capped.
    expect east.resolve == 40 and west.resolve == 200
  </test>
  <test name="an onslaught adds moves and damage for one turn, but no fuel">
    use ram fire rex
    use west onslaught
    expect west.resolve == 0 and ann.moves_left == 5 and dry.moves_left == 3
    use gun bombard lob
    # 63 × 130%.
    expect lob.hp == 19
    end
    expect ann.move == 3
  </test>
  <test name="a barrage hits both sides, and destroys nobody">
    use ram fire rex
    use west barrage 4,4
    expect kite.hp == 70 and sam.hp == 1 and lob.hp == 100 and west.resolve == 0
  </test>
  <test name="an overhaul repairs and supplies">
    use ram fire rex
    use west overhaul
    expect ram.hp == 93 and ram.ammo == 5 and dry.hp == 85 and dry.fuel == 30 and rex.hp == 55
  </test>

  <test name="a captured headquarters brings all that its owner had, and the others fight on">
    move cy 8,0
    use cy capture
    end
    end
    end
    use cy capture
    expect result(east) == 'lost' and not rex and outcome == 'playing'
    expect cell(8,0).terrain == 'town' and cell(8,4).owner == west and income(west) == 50
    use kite fire sam
    expect outcome == 'won'
  </test>
  <test name="the towns of a side with no army left belong to nobody">
    use kite fire sam
    expect result(south) == 'lost' and outcome == 'playing'
    end
    expect not cell(8,5).owner
  </test>
</scenario>
