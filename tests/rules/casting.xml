<scenario format="1" name="Casts, states and triggers">
  <include file="ground.xml"/>
  <state id="stunned"><forbid action="use"/><forbid action="move"/></state>
  <state id="numb"><forbid action="use" if="tagged('reaction')"/></state>
  <state id="focused"/>
  <state id="rage" max-stacks="3"><modifier stat="damage_dealt" add="1" percent="10"/></state>
  <state id="riposte"><on event="damaged"><use ability="jab" who="other"/></on></state>
  <state id="ward">
    <on event="before-damage"><set var="amount" value="amount - 2"/></on>
    <on event="before-damage" priority="1"><set var="amount" value="amount * 2"/></on>
  </state>
  <state id="inspired"><modifier stat="move" add="2"/></state>
  <state id="banner"><aura state="inspired" radius="1" affects="allies"/></state>
  <state id="fuse">
    <on event="exited"><damage amount="5"/></on>
  </state>
  <state id="bomb"><on event="died"><targets shape="area" radius="1"><damage amount="7"/></targets></on></state>
  <ability id="jab" range="9" actions="0"><damage amount="3"/></ability>
  <ability id="slay" range="9" actions="0"><damage amount="99"/></ability>
  <ability id="stun" aim="unit" range="9" actions="0"><enter state="stunned" until="turn-end"/></ability>
  <ability id="drain" range="9" state="focused" root="3 turns" cooldown="2 turns" cooldown-from="end">
    <channel pulses="3" every="1 turn"><damage amount="index + 1"/></channel>
  </ability>
  <ability id="whiff" aim="cell" range="9" actions="0" cooldown="1 turn" cooldown-from="hit"><damage amount="1"/></ability>
  <ability id="slow" range="9" cast-time="1 turn" interruptible="no" cancellable="no"><damage amount="6"/></ability>
  <ability id="later" aim="direction">
    <background><wait for="1 turn"/><projectile range="2"><damage amount="2"/></projectile></background>
  </ability>
  <ability id="bleed" aim="self" actions="0"><cost stat="hp" amount="6"/><cost stat="hp" amount="4"/></ability>
  <ability id="light" aim="cell" range="9"><mark state="fuse" for="1 turn"/></ability>
  <ability id="call" aim="cell" range="9" actions="0"><spawn type="hero" id="pet"/></ability>
  <ability id="runaway" aim="self"><repeat times="2000000000"/></ability>
  <ability id="mirror" aim="self"><use ability="mirror"/></ability>
  <ability id="many" aim="self"><repeat times="900000"><set var="n" value="n + 1"/></repeat></ability>
  <ability id="wall_up" aim="cell" range="9" actions="0"><change-terrain to="wall"/></ability>
  <unit-type id="hero" extends="dummy" abilities="jab slay stun drain whiff slow later bleed light call runaway mirror many wall_up"/>
  <on event="channel-started"><set var="log" value="log * 10 + 1"/></on>
  <on event="channel-pulsed"><set var="log" value="log * 10 + 2"/></on>
  <on event="channel-interrupted"><set var="log" value="log * 10 + 3"/></on>
  <on event="channel-completed"><set var="log" value="log * 10 + 4"/></on>
  <map>
    ......
    ......
    ......
  </map>
  <unit id="ada" type="hero" team="blue" at="0,0"/>
  <unit id="bea" type="hero" team="blue" at="0,2" states="banner"/>
  <unit id="orc" type="hero" team="red" at="2,1"/>
  <unit id="imp" type="hero" team="red" at="3,1"/>

  <test name="a channel pulses each turn, and its cooldown counts from its end">
    use ada drain orc
    reject move ada 1,0
    end
    end
    end
    end
    expect orc.hp == 14 and log == 12224 and not ada.busy and not has(ada, 'focused')
    expect cooldown(ada, 'drain') == 2
  </test>
  <test name="a stun interrupts a channel and frees the caster">
    use ada drain orc
    end
    use orc stun ada
    expect log == 123 and not ada.busy and not has(ada, 'focused') and cooldown(ada, 'drain') ge 1
    end
    reject move ada 1,0
    end
    end
    move ada 1,0
    expect orc.hp == 19
  </test>
  <test name="a cooldown from a hit waits for one">
    use ada whiff 5,0
    use ada whiff orc
    reject use ada whiff orc
  </test>
  <test name="only death ends an uninterruptible cast">
    use ada slow orc
    reject cancel ada
    end
    use orc stun ada
    move orc 5,0
    end
    expect orc.hp == 14
    undo
    use orc slay ada
    end
    expect orc.hp == 20
  </test>
  <test name="a background keeps its direction from where the caster now stands">
    use ada later 1,0
    expect not ada.busy
    move ada 0,1
    end
    end
    expect orc.hp == 18
  </test>
  <test name="costs are summed, and hp must stay above 0">
    use ada bleed
    expect ada.hp == 10
    reject use ada bleed
  </test>
  <test name="a reaction can be banned by its tag">
    enter orc riposte
    use ada jab orc
    expect ada.hp == 17
    enter orc numb
    use ada jab orc
    expect ada.hp == 17
  </test>
  <test name="counter against counter ends">
    enter orc riposte
    enter ada riposte
    use ada jab orc
    expect ada.hp == 17 and orc.hp == 14
  </test>
  <test name="triggers change the damage in order of priority">
    enter orc ward
    use ada jab orc
    expect orc.hp == 16
  </test>
  <test name="each stack counts, up to the most">
    enter ada rage
    enter ada rage
    enter ada rage
    enter ada rage
    use ada jab orc
    expect stacks(ada, 'rage') == 3 and orc.hp == 13
  </test>
  <test name="an aura lasts while the unit is near">
    expect ada.move == 4 and bea.move == 6
    move ada 0,1
    expect ada.move == 6 and has(ada, 'inspired')
  </test>
  <test name="a mark hears its own end">
    use ada light orc
    end
    expect orc.hp == 20
    end
    expect orc.hp == 15 and not marked(2, 1, 'fuse')
  </test>
  <test name="the dead hear their own death">
    enter orc bomb
    use ada slay orc
    expect imp.hp == 13
  </test>
  <test name="a spawn acts at once, and its id names the latest">
    expect not pet
    reject move pet 1,1
    use ada call 1,0
    use pet jab orc
    use ada call 5,2
    move 1,0 2,0
    expect pet.x == 5 and count('blue') == 4 and orc.hp == 17
  </test>
  <test name="a runaway is refused, and changes nothing">
    reject use ada runaway
    reject use ada mirror
    use ada many
    expect n == 900000
  </test>
  <test name="no wall grows under a unit">
    use ada wall_up orc
    use ada wall_up 1,1
    expect terrain(2, 1) == 'grass' and terrain(1, 1) == 'wall'
  </test>
</scenario>
