<scenario format="1" name="Hexes with pointed tops, heights and facing">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <facing/>
  <ability id="shove" aim="unit" range="9" sight="false" actions="0"><push/></ability>
  <ability id="pull" aim="unit" range="9" sight="false" actions="0"><push distance="-1"/></ability>
  <ability id="star" aim="self" actions="0"><projectile directions="4" range="1"><mark state="ash"/></projectile></ability>
  <ability id="raise" aim="cell" range="9" sight="false" actions="0"><change-height to="focus.height + 20"/></ability>
  <ability id="taunt" range="9" actions="0"><face/></ability>
  <state id="ash"/>
  <unit-type id="hero" extends="soldier" abilities="shove pull star raise taunt"/>
  <map neighbours="6" stagger="even-rows">
    . . . . .
    . . . . .
    . . . . .
    . . . . .
    . . . . .
  </map>
  <heights>
    0 0 0 0 0
    0 0 0 0 0
    0 0 0 0 0
    0 0 0 0 0
    0 0 0 0 A
  </heights>
  <unit id="ada" type="hero" team="player" at="2,2"/>
  <unit id="orc" type="hero" team="enemy" at="2,0" facing="3,0"/>
  <unit id="imp" type="hero" team="enemy" at="0,2"/>

  <test name="even rows stand half a cell to the right">
    use ada star
    expect marked(2,1,'ash') and marked(3,1,'ash') and marked(3,2,'ash') and not marked(1,1,'ash')
    expect marked(2,3,'ash') and marked(3,3,'ash') and marked(1,2,'ash')
    expect distance(ada, orc) == 2 and distance(ada, cell(1,1)) == 2 and distance(cell(0,0), cell(4,4)) == 6
  </test>
  <test name="a heading between two directions takes the earlier, counted from up-right">
    use ada pull orc
    expect orc.cell == cell(3,1)
  </test>
  <test name="a point on an edge gives two lines, and both must be blocked">
    use ada raise 2,1
    expect sees(ada, orc)
    use ada raise 3,1
    expect not sees(ada, orc)
    use ada raise 2,0
    expect sees(ada, orc) and sees(orc, ada)
  </test>
  <test name="heights are letters of either case, and stay within bounds">
    expect cell(4,4).height == 10
    use ada raise 4,4
    use ada raise 4,4
    expect cell(4,4).height == 35
  </test>
  <test name="a unit starts toward the nearest enemy, and turns as it walks and aims">
    expect side(ada, cell(3,1)) == 'front' and side(ada, cell(3,2)) == 'flank' and side(ada, cell(2,3)) == 'back'
    expect side(ada, ada) == 'front' and side(orc, ada) == 'flank'
    reject face ada 3,1
    reject face ada 2,2
    use ada taunt imp
    expect side(ada, imp) == 'front' and side(imp, ada) == 'front'
    move ada 3,2
    expect side(ada, imp) == 'back'
    face ada 0,2
    expect side(ada, imp) == 'front' and ada.moves_left == 3
  </test>
</scenario>
