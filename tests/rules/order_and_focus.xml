<scenario format="1" name="When a focus is fixed, and the order of timers">
  <terrain id="grass" glyph="."/>
  <map>
    . . . . . .
    . . . . . .
    . . . . . .
  </map>
  <var id="seen_x" value="-1"/>
  <var id="stands_x" value="-1"/>
  <var id="log"/>
  <state id="first"><on event="exited"><set var="log" value="log * 10 + 1"/></on></state>
  <state id="second"><on event="exited"><set var="log" value="log * 10 + 2"/></on></state>
  <state id="third"><on event="exited"><set var="log" value="log * 10 + 3"/></on></state>
  <state id="jumpy">
    <on event="damaged" priority="1"><at x="5" y="2"><teleport/></at></on>
    <on event="damaged">
      <set var="seen_x" value="focus.x"/>
      <set var="stands_x" value="origin.x"/>
    </on>
  </state>
  <state id="restless">
    <on event="round-start" priority="1"><at x="5" y="2"><teleport/></at></on>
    <on event="round-start">
      <set var="seen_x" value="focus.x"/>
      <at x="4" y="2"><teleport/></at>
      <set var="stands_x" value="focus.x"/>
    </on>
  </state>
  <state id="scorched"/>

  <ability id="poke" range="9" actions="0"><damage amount="1"/></ability>
  <ability id="begin" aim="self" actions="0">
    <enter state="second" for="1 turn"/>
    <enter state="first" for="1 turn"/>
    <enter state="third" for="1 round"/>
  </ability>
  <ability id="renew" aim="self" actions="0"><enter state="second" for="1 turn"/></ability>
  <procedure id="burn_later">
    <wait for="1 turn"/>
    <cells shape="line" range="1"><mark state="scorched"/></cells>
  </procedure>
  <ability id="at_cell" aim="cell" range="9"><group><call procedure="burn_later"/></group></ability>
  <ability id="along" aim="direction"><group><call procedure="burn_later"/></group></ability>

  <unit-type id="tester" abilities="poke begin renew at_cell along" ai="idle">
    <stats hp="10" move="9"/>
  </unit-type>
  <unit id="ada" type="tester" team="player" at="0,0"/>
  <unit id="bors" type="tester" team="enemy" at="3,1"/>

  <test name="the focus is where the unit stood when the event fired">
    enter bors jumpy
    use ada poke bors
    expect bors.x == 5 and seen_x == 3 and stands_x == 5
  </test>
  <test name="in an event that everybody hears, it is where the owner stands as its trigger begins">
    enter bors restless
    end
    expect bors.x == 4 and seen_x == 5 and stands_x == 5
  </test>
  <test name="timers run by when they are due, and then as they were set">
    use ada begin
    end
    expect log == 321
  </test>
  <test name="a restarted timer counts as set anew">
    use ada begin
    use ada renew
    end
    expect log == 312
  </test>
  <test name="after a wait on turns, the heading runs from the caster's new cell to the focus">
    use ada at_cell 2,0
    move ada 2,2
    end
    expect marked(2,1,'scorched')
  </test>
  <test name="a direction stays the same">
    use ada along 1,0
    move ada 2,2
    end
    expect marked(3,2,'scorched')
  </test>
</scenario>
