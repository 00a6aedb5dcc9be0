<scenario format="1" name="Long units and edges on hexes, in fog">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <fog range="1"/>
  <terrain id="panel" blocks="all"/>
  <unit-type id="rider" extends="soldier" size="2x1"/>
  <map neighbours="6" stagger="odd-rows">
    ........
    ........
    ........
  </map>
  <edge between="0,1 0,2" terrain="panel"/>
  <edge between="1,2 0,1" terrain="panel"/>
  <unit id="ada" type="rider" team="player" at="0,0"/>
  <unit id="orc" type="rider" team="enemy" at="3,1"/>
  <unit id="imp" type="soldier" team="enemy" at="0,2"/>

  <test name="an edge lies on one side of a hex">
    expect edge(cell(0,2), cell(0,1)) and edge(cell(0,1), cell(1,2)) and not edge(cell(0,2), cell(1,2))
    expect not sees(imp, cell(0,1)) and steps(imp, cell(1,1)) == 2
  </test>
  <test name="it watches from both its cells, and is seen on either">
    expect seen(cell(2,0), player) and not seen(orc, player) and distance(ada, orc) == 3
    move ada 2,0
    expect seen(orc, player) and seen(ada, enemy) and not seen(cell(4,1), player)
    use ada strike 4,1
    expect orc.hp == 16
  </test>
  <test name="a hidden unit that is in the way of either cell ends the walk">
    move ada 2,1
    expect ada.cell != cell(2,1) and seen(orc, player)
  </test>
  <test name="it does not hang over the rim">
    reject move ada 7,0
    expect steps(ada, cell(6,0)) == 6 and steps(ada, cell(7,0)) == -1
  </test>
</scenario>
