<scenario format="1" name="Stages, timers and the moments of a cast" max-rounds="6">
  <include file="ground.xml"/>
  <state id="brief"><on event="exited"><set var="n" value="n * 10 + 1"/></on></state>
  <state id="early">
    <on event="turn-start"><set var="n" value="n * 10 + 2"/></on>
    <on event="turn-end"><set var="n" value="n * 10 + 3"/></on>
  </state>
  <state id="daily">
    <on event="round-end" if="phase == 'end'"><set var="n" value="n * 10 + round"/><enter state="brief" for="1 turn"/></on>
  </state>
  <state id="dawn"><on event="round-start" if="phase == 'start' and round == 2"><enter state="brief" for="1 turn"/></on></state>
  <state id="stunned"><forbid action="use"/></state>
  <state id="hushed"><forbid action="use" if="tagged('magic')"/></state>
  <state id="trance" group="stance">
    <forbid action="use"/>
    <on event="entered"><set var="log" value="log * 10 + 1"/></on>
    <on event="exited"><set var="log" value="log * 10 + 5"/></on>
  </state>
  <state id="heckler"><on event="cast-started" of="enemy" if="tagged('magic')"><interrupt/></on></state>
  <state id="spoiler"><on event="cast-released" of="enemy" if="tagged('magic')"><interrupt/></on></state>
  <state id="alert"><on event="ready" if="tagged('rite')"><set var="n" value="round"/></on></state>
  <ability id="rite" tags="magic" range="9" state="trance" cast-time="1 turn" recovery="1 turn" cooldown="3 turns" cooldown-from="release">
    <cost stat="mana" amount="2"/>
    <set var="log" value="log * 10 + 4"/>
  </ability>
  <ability id="bolt" tags="magic" range="9" actions="0" cooldown="2 turns" cooldown-from="release"><damage amount="4"/></ability>
  <ability id="heave" range="2" cast-time="1 turn"><damage amount="5"/><mark state="brief"/></ability>
  <ability id="anchor" aim="self" root="2 turns"/>
  <ability id="toll" aim="self" actions="0"><background><wait for="1 turn"/><set var="n" value="n * 10 + 4"/></background></ability>
  <ability id="lend" aim="unit" range="9" actions="0"><enter state="brief" for="1 turn"/></ability>
  <ability id="daze" aim="unit" range="9" actions="0"><enter state="brief" until="turn-end"/></ability>
  <ability id="blink" aim="self" actions="0">
    <enter state="brief" for="1.5s"/><wait for="1499ms"/><set var="n" value="7"/><wait for="1ms"/><set var="n" value="n * 10 + 8"/>
  </ability>
  <ability id="race" aim="self" actions="0">
    <parallel>
      <group><wait for="100ms"/><wait for="100ms"/><set var="n" value="n * 10 + 1"/></group>
      <group><wait for="200ms"/><set var="n" value="n * 10 + 2"/></group>
      <set var="n" value="n * 10 + 3"/>
    </parallel>
    <set var="n" value="n * 10 + 4"/>
  </ability>
  <ability id="draw" aim="self" actions="0" cast-time="200ms">
    <hold for="500ms"/><set var="n" value="held"/>
  </ability>
  <ability id="loose" aim="self" actions="0">
    <background><wait for="300ms"/><set var="n" value="n * 10 + 1"/></background>
    <hold/><set var="n" value="n * 10 + 2"/>
  </ability>
  <ability id="relay" range="9" actions="0"><use ability="heave"/><set var="n" value="target.hp"/></ability>
  <ability id="twice" range="9" actions="0"><use ability="bolt"/><use ability="bolt"/></ability>
  <ability id="slay" aim="unit" range="9" actions="0"><damage amount="99"/></ability>
  <ability id="give_early" aim="unit" range="9" actions="0"><enter state="early"/></ability>
  <ability id="give_daily" aim="unit" range="9" actions="0"><enter state="daily"/></ability>
  <ability id="give_dawn" aim="unit" range="9" actions="0"><enter state="dawn"/></ability>
  <ability id="give_stunned" aim="unit" range="9" actions="0"><enter state="stunned"/></ability>
  <ability id="give_hushed" aim="unit" range="9" actions="0"><enter state="hushed"/></ability>
  <ability id="give_heckler" aim="unit" range="9" actions="0"><enter state="heckler"/></ability>
  <ability id="give_spoiler" aim="unit" range="9" actions="0"><enter state="spoiler"/></ability>
  <ability id="give_alert" aim="unit" range="9" actions="0"><enter state="alert"/></ability>
  <unit-type id="hero" extends="dummy" abilities="rite bolt heave anchor toll lend daze blink race draw loose relay twice slay give_early
      give_daily give_dawn give_stunned give_hushed give_heckler give_spoiler give_alert">
    <stats mana="5" max_mana="5"/>
  </unit-type>
  <on event="cast-started" if="tagged('rite') and other == orc and target.mana == 3"><set var="log" value="log * 10 + 2"/></on>
  <on event="cast-released" if="tagged('rite')"><set var="log" value="log * 10 + 3"/></on>
  <on event="cast-completed" if="tagged('rite')"><set var="log" value="log * 10 + 6"/></on>
  <on event="cast-interrupted" if="tagged('rite')"><set var="log" value="log * 10 + 7"/></on>
  <on event="died"><set var="log" value="log * 10 + 8"/></on>
  <map>
    ......
    ......
    ......
  </map>
  <unit id="ada" type="hero" team="blue" at="0,0"/>
  <unit id="bea" type="hero" team="blue" at="0,2"/>
  <unit id="orc" type="hero" team="red" at="2,0"/>
  <unit id="imp" type="hero" team="red" at="3,1"/>

  <test name="the moments of a cast, whose own state does not interrupt it">
    use ada rite orc
    expect log == 12 and cooldown(ada, 'rite') == 0
    end
    end
    expect log == 1234 and ada.busy and cooldown(ada, 'rite') == 3
    end
    end
    expect log == 123456 and not ada.busy and cooldown(ada, 'rite') == 2
  </test>
  <test name="cancelling counts as interrupted, and refunds nothing">
    reject cancel ada
    use ada rite orc
    cancel ada
    expect log == 1257 and ada.mana == 3 and ada.actions_left == 0 and cooldown(ada, 'rite') == 0
  </test>
  <test name="death ends a cast before died, and fires no exited">
    use ada rite orc
    use bea slay ada
    expect log == 1278 and not ada.busy
  </test>
  <test name="a ban interrupts only the casts that it covers">
    use ada rite orc
    move bea 1,1
    use bea heave orc
    end
    use orc give_hushed ada
    use orc give_hushed bea
    expect not ada.busy and bea.busy
  </test>
  <test name="an interrupt at the start comes before the release">
    use ada give_heckler orc
    use ada bolt orc
    expect orc.hp == 20 and cooldown(ada, 'bolt') == 0
  </test>
  <test name="an interrupt at the release leaves the cooldown">
    use ada give_spoiler orc
    use ada bolt orc
    expect orc.hp == 20 and cooldown(ada, 'bolt') == 2
  </test>
  <test name="ready fires when the cooldown ends">
    use ada give_alert ada
    use ada rite orc
    end
    end
    end
    end
    end
    end
    end
    expect n == 0 and cooldown(ada, 'rite') == 1
    end
    expect n == 5 and cooldown(ada, 'rite') == 0
  </test>
  <test name="range is checked at the start only">
    use ada heave orc
    end
    move orc 5,1
    end
    expect orc.hp == 15 and marked(5, 1, 'brief')
  </test>
  <test name="a dead unit leaves its last cell as the focus, and nobody as the victim">
    use ada heave orc
    use bea slay orc
    end
    move imp 2,0
    end
    expect imp.hp == 20 and marked(2, 0, 'brief')
  </test>
  <test name="a root outlasts a cast that completes">
    use ada anchor
    expect not ada.busy
    end
    end
    reject move ada 1,0
    end
    end
    move ada 1,0
  </test>
  <test name="turn-start comes before timers, which run in the order they were set">
    use ada toll
    use ada lend bea
    use ada toll
    use ada give_early ada
    end
    end
    expect n == 32414
  </test>
  <test name="turn-end of a phase that has already begun is the next one">
    use ada daze ada
    use ada daze orc
    end
    expect has(ada, 'brief') and has(orc, 'brief')
    end
    expect has(ada, 'brief') and not has(orc, 'brief')
    end
    expect not has(ada, 'brief')
  </test>
  <test name="a timer set in Start is due in Start">
    use ada give_dawn orc
    end
    end
    end
    expect has(orc, 'brief')
    end
    expect not has(orc, 'brief') and n == 1
  </test>
  <test name="round-end renews a state before its timer runs">
    use ada give_daily orc
    end
    end
    end
    end
    end
    end
    expect n == 123 and has(orc, 'brief')
  </test>
  <test name="a state can last for real time">
    use ada blink
    expect n == 718
  </test>
  <test name="waits due together end in the order they were set">
    use ada race
    expect n == 3214
  </test>
  <test name="held defaults to just long enough">
    reject use ada draw hold=499ms
    use ada draw
    expect n == 500
    use ada draw hold=1.25s
    expect n == 1250
  </test>
  <test name="a bare hold waits for the button">
    use ada loose hold=299ms
    expect n == 21
    use ada loose hold=301ms
    expect n == 2112
  </test>
  <test name="a used ability is waited for, and spends no action">
    use ada relay orc
    expect n == 0 and ada.busy and ada.actions_left == 1
    end
    end
    expect n == 15 and not ada.busy
  </test>
  <test name="a used ability keeps its range and cooldown">
    use ada relay imp
    expect n == 20 and not ada.busy
    use ada twice imp
    expect imp.hp == 16
  </test>
  <test name="undo and redo cross a cast in progress">
    use ada heave orc
    end
    end
    undo
    expect orc.hp == 20 and ada.busy and phase == 'red'
    redo
    expect orc.hp == 15 and not ada.busy
  </test>
  <test name="the last round is played to its end">
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    expect outcome == 'playing' and round == 6
    end
    expect outcome == 'draw' and round == 6
    reject end
    undo
    expect outcome == 'playing'
  </test>
</scenario>
