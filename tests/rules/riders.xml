<scenario format="1" name="Passengers, fuel and leaving">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <var id="trail"/>
  <var id="deaths"/>
  <ability id="board" aim="ally" range="9" actions="0"><withdraw who="self" into="target"/></ability>
  <ability id="hide" aim="self" actions="0"><withdraw/></ability>
  <ability id="recall" aim="cell" range="9" actions="0"><place who="ferry"/></ability>
  <ability id="smite" aim="unit" range="9" actions="0"><damage amount="99"/></ability>
  <ability id="starve" aim="self" actions="0"><targets shape="passengers"><set stat="hp" value="0"/></targets></ability>
  <item id="purse"/>
  <ability id="unload" aim="cell" range="9" actions="0"><targets shape="passengers" max="1" follow="true"/><place/></ability>
  <ability id="tend" aim="self" actions="0">
    <repeat times="2"><targets shape="passengers" hit-log="skip"><heal amount="1"/><set var="trail" value="trail + 1"/></targets></repeat>
    <targets shape="passengers"/>
    <targets shape="inherit"><set var="trail" value="trail + 10"/></targets>
  </ability>
  <ability id="vanish" aim="self"><give type="purse"/><remove/><items><set var="trail" value="1"/></items></ability>
  <unit-type id="rider" extends="soldier" abilities="unload tend vanish board hide recall smite starve"/>
  <unit-type id="lifeboat" extends="rider">
    <on event="died"><targets shape="passengers" max="1"><place/></targets></on>
  </unit-type>
  <unit-type id="truck" extends="rider" move-spends="fuel">
    <stats fuel="3"/>
    <on event="leaving"><set var="trail" value="trail * 100 + from.x * 10 + to.x"/></on>
  </unit-type>
  <on event="died"><set var="deaths" value="deaths * 10 + target.seat"/></on>
  <map>
    .......
    #######
    ...f...
  </map>
  <unit id="ada" type="rider" team="player" at="0,0"><stats seat="1"/></unit>
  <unit id="bea" type="rider" team="player" at="1,0"><stats seat="2"/></unit>
  <unit id="ferry" type="rider" team="player" at="2,0"><stats seat="3"/></unit>
  <unit id="boat" type="lifeboat" team="player" at="3,0"><stats seat="4"/></unit>
  <unit id="van" type="truck" team="player" at="0,2"/>
  <unit id="cal" type="rider" team="player" at="1,2"/>
  <unit id="orc" type="soldier" team="enemy" at="6,0"/>

  <test name="a carrier inside another keeps its passengers, and all die in turn">
    use ada board bea
    use bea board ferry
    move ferry 4,0
    expect ada.x == 4 and ada.carrier == bea and bea.carrier == ferry
    use boat smite ferry
    expect deaths == 321
  </test>
  <test name="nobody boards itself">
    use ada board ada
    expect ada.placed
  </test>
  <test name="a carrier that is withdrawn and put back brings them along">
    use ada board ferry
    use ferry hide
    use bea recall 5,0
    expect ada.carrier == ferry and ada.x == 5
  </test>
  <test name="one that is set down as its carrier dies lives">
    use bea board boat
    use ada board boat
    use ferry smite boat
    expect bea.placed and bea.x == 3 and not ada.alive and deaths == 41
  </test>
  <test name="a passenger can die aboard">
    use ada board ferry
    use ferry starve
    expect not ada.alive and not any(p in passengers(ferry): true) and deaths == 1
  </test>
  <test name="a walk spends fuel, which limits it">
    expect van.moves_left == 3
    reject move van 3,2
    move van 2,2
    expect van.fuel == 1 and van.moves_left == 1
  </test>
  <test name="leaving looks past a friend to the cell that is entered">
    move van 2,2
    expect trail == 2
  </test>
  <test name="a passenger is picked as any unit is: it is logged, inherited and followed">
    use ada board bea
    use bea tend
    expect trail == 11
    use bea unload 5,0
    expect ada.placed and ada.x == 5
  </test>
  <test name="a removed self has no items to pick">
    use ada vanish
    expect not ada and trail == 0
  </test>
</scenario>
