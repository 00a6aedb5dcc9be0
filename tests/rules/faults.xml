<scenario format="1" name="Arithmetic, dice, faults and the outcome" undo="turn">
  <include file="ground.xml"/>
  <state id="cursed"><on event="moved" if="target.x == 2"><set var="n" value="1 / n"/></on></state>
  <state id="stubborn"><on event="cast-interrupted"><set var="n" value="1 / n"/></on></state>
  <ability id="roll" aim="self" actions="0">
    <set var="n" value="2d6 * 1000 + 1d20 * 10 + chance(50) + (0 and 1d6) + chance(0) + 0 * 1d1"/>
    <set var="log" value="1d1000"/>
  </ability>
  <ability id="overflow" range="9"><damage amount="1d6"/><set var="n" value="2147483647 + 1"/></ability>
  <ability id="ponder" aim="self"><wait for="1 turn"/></ability>
  <ability id="quake" aim="self"><targets shape="area" radius="9"><damage amount="99"/></targets></ability>
  <ability id="flicker" aim="self"><set var="n" value="-1"/><wait for="1s"/><set var="n" value="0"/></ability>
  <unit-type id="hero" extends="dummy" abilities="roll overflow ponder quake flicker"/>
  <lose if="n == -1"/>
  <map>
    ......
    ......
  </map>
  <unit id="ada" type="hero" team="blue" at="0,0" states="cursed stubborn"/>
  <unit id="orc" type="hero" team="red" at="5,1"/>

  <test name="and, or and if stop early, and give 0 or 1">
    expect not (0 and 1 / 0) and (1 or 1 / 0) and if(1, 2, 1 / 0) == 2
    expect (2 and 3) == 1 and (0 or 5) == 1
  </test>
  <test name="dice are drawn left to right, for a sure thing too">
    use ada roll
    expect n == 8111 and log == 46
  </test>
  <test name="a fault refuses a cast, and gives back its dice">
    reject use ada overflow orc
    expect orc.hp == 20 and ada.actions_left == 1
    use ada roll
    expect n == 8111
  </test>
  <test name="a fault on the way refuses the whole walk">
    reject move ada 3,0
    expect ada.x == 0 and ada.moves_left == 4
  </test>
  <test name="a fault refuses a cancel">
    use ada ponder
    reject cancel ada
    expect ada.busy
  </test>
  <test name="the outcome is not judged in the middle of a cast">
    use ada flicker
    expect outcome == 'playing'
  </test>
  <test name="winning and losing at once is a draw">
    use ada quake
    expect outcome == 'draw'
  </test>
  <test name="undo can stop at the last end">
    end
    move orc 4,1
    undo
    reject undo
    redo
    expect orc.x == 4
  </test>
</scenario>
