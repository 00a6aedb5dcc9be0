<scenario format="1" name="Fog" undo="fair">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <fog range="2"/>
  <var id="n" value="0"/>
  <state id="cloak"><forbid action="seen" if="not has(target, 'seer')"/></state>
  <state id="sighted" tags="seer"/>
  <state id="mine" secret="true"><on event="moved" of="enemy"><damage amount="3"/></on></state>
  <ability id="blast" aim="cell" range="9" actions="0"><damage amount="2"/></ability>
  <ability id="snipe" aim="unit" range="9" actions="0"><damage amount="2"/></ability>
  <ability id="gamble" aim="self" actions="0"><set var="n" value="1d6"/></ability>
  <ability id="alone" aim="self" actions="0" requires="count('enemy') == 0"><set var="n" value="count('enemy')"/></ability>
  <ability id="single_out" aim="self" actions="0">
    <targets shape="area" radius="9" affects="enemies" priority="ask"><damage amount="1"/></targets>
  </ability>
  <ability id="bury" aim="cell" range="9" actions="0"><mark state="mine"/></ability>
  <unit-type id="hero" extends="soldier" abilities="blast snipe gamble alone single_out bury"/>
  <map>
    .........
  </map>
  <unit id="ada" type="hero" team="player" at="0,0"/>
  <unit id="spy" type="hero" team="enemy" at="2,0" states="cloak"/>
  <unit id="orc" type="hero" team="enemy" at="7,0"/>

  <test name="a cloak hides a unit on a watched cell, except from a seer">
    expect seen(cell(2,0), player) and not seen(spy, player) and seen(ada, enemy)
    reject use ada snipe spy
    reject use ada snipe 2,0
    enter ada sighted
    use ada snipe spy
  </test>
  <test name="conditions go by what is known, and effects by the truth">
    use ada alone
    expect n == 2
  </test>
  <test name="an asking pick offers only what is seen">
    use ada single_out
    expect not asking
    enter ada sighted
    use ada single_out
    reject choose orc
    choose spy
  </test>
  <test name="a hidden unit closes the way, and is seen until the phase ends">
    move ada 3,0
    expect ada.x == 1 and ada.moves_left == 3 and seen(spy, player)
    reject undo
    use ada snipe spy
    end
    expect not seen(spy, player)
  </test>
  <test name="a hidden unit's cell can be walked toward">
    move ada 2,0
    expect ada.x == 1
  </test>
  <test name="fair undo keeps dice, and harm to the unseen">
    use ada blast 1,0
    undo
    use ada blast 2,0
    reject undo
    use ada blast 7,0
    reject undo
    use ada gamble
    reject undo
  </test>
  <test name="fair undo keeps end, and a sprung trap">
    end
    use orc bury 1,0
    end
    reject undo
    enter ada sighted
    move ada 1,0
    expect ada.hp == 17
    reject undo
  </test>
</scenario>
