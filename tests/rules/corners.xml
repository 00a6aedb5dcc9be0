<scenario format="1" name="Where two rules meet">
  <include file="ground.xml"/>

  <ability id="slay" aim="unit" range="9" actions="0"><damage amount="99"/></ability>
  <ability id="shout" aim="unit" range="9" actions="0"><interrupt/></ability>
  <ability id="slow" aim="unit" range="9"><wait for="1 turn"/><damage amount="1"/></ability>
  <ability id="sure" aim="unit" range="9" interruptible="no">
    <wait for="1 turn"/><damage amount="1"/>
  </ability>
  <ability id="volley" aim="unit" range="9">
    <targets shape="area"><use ability="slow"/><damage amount="2"/></targets>
  </ability>
  <ability id="sure_volley" aim="unit" range="9">
    <targets shape="area"><use ability="sure"/><damage amount="2"/></targets>
  </ability>
  <ability id="last_volley" aim="unit" range="9">
    <targets shape="area"><interrupt who="self"/><use ability="slow"/><damage amount="2"/></targets>
  </ability>
  <ability id="last_pulse" aim="unit" range="9">
    <targets shape="area">
      <channel pulses="n" every="100ms"><interrupt who="self"/><damage amount="1"/></channel>
    </targets>
  </ability>
  <ability id="count" aim="self" actions="0"><set var="n" value="n + 1"/></ability>

  <state id="hexed"/>
  <ability id="hex" aim="unit" range="9" tags="magic"><enter state="hexed"/></ability>
  <on event="entered" if="tagged('magic') and tagged('hexed')"><set var="log" value="1"/></on>

  <state id="doomed">
    <on event="exited" priority="1"><damage amount="99"/></on>
    <on event="exited"><set var="log" value="2"/></on>
  </state>
  <ability id="doom" aim="unit" range="9"><enter state="doomed"/><exit state="doomed"/></ability>

  <state id="high" group="stance"><on event="exited"><enter state="level"/></on></state>
  <state id="low" group="stance"/>
  <state id="level" group="stance"/>
  <ability id="duck" aim="self"><enter state="high"/><enter state="low"/></ability>

  <ability id="glare" aim="unit" range="9" cooldown="1 turn"/>
  <on event="ready" if="other == orc"><set var="log" value="3"/></on>

  <ability id="jab" aim="unit" range="9"><damage amount="3"/></ability>
  <on event="before-damage" if="tagged('jab')">
    <parallel><set var="amount" value="amount + 1"/><set var="amount" value="amount + 1"/></parallel>
  </on>

  <state id="chanting"/>
  <ability id="verse" aim="unit" range="9" state="chanting"/>
  <ability id="song" aim="unit" range="9" state="chanting"><use ability="verse"/><wait for="1 turn"/></ability>

  <on event="moved" if="target == bea">
    <cells shape="area" affects="others"><set var="n" value="n + 1"/></cells>
  </on>

  <state id="elbowing"><on event="round-end" priority="1"><push who="imp"/></on></state>
  <state id="elbowed"><on event="round-end"><set var="n" value="focus.x"/></on></state>
  <ability id="jostle" aim="self"><enter state="elbowing" who="orc"/><enter state="elbowed" who="imp"/></ability>

  <unit-type id="hero" extends="dummy"
             abilities="slay shout volley sure_volley last_volley last_pulse count hex doom duck glare jab song jostle"/>
  <map>
    ......
    ......
    ......
  </map>
  <unit id="ada" type="hero" team="blue" at="0,0"/>
  <unit id="bea" type="hero" team="blue" at="0,2"/>
  <unit id="orc" type="hero" team="red" at="2,0"/>
  <unit id="imp" type="hero" team="red" at="3,0"/>

  <test name="a cancel ends a pick that waits for another cast">
    use ada volley orc
    cancel ada
    expect not ada.busy
    end
    end
    expect orc.hp == 20 and imp.hp == 20
  </test>
  <test name="so does death">
    use ada volley orc
    use bea slay ada
    expect orc.hp == 20 and imp.hp == 20
  </test>
  <test name="an uninterruptible inner cast goes on alone">
    use ada sure_volley orc
    use bea shout ada
    end
    end
    expect orc.hp == 19 and imp.hp == 20 and not ada.busy
  </test>
  <test name="an interrupted pick stops at a slow cast that it starts">
    use ada last_volley orc
    end
    end
    expect orc.hp == 19 and imp.hp == 20
  </test>
  <test name="an interrupted pick gives the pulses that need no wait">
    use ada count
    use ada last_pulse orc
    expect orc.hp == 19 and imp.hp == 19
    undo
    use ada count
    use ada last_pulse orc
    expect orc.hp == 19 and imp.hp == 20
  </test>
  <test name="entered carries the tags of the ability">
    use ada hex orc
    expect log == 1
  </test>
  <test name="a unit that has died does not hear exited">
    use ada doom orc
    expect not orc.alive and log == 0
  </test>
  <test name="a trigger cannot leave two states of a group">
    use ada duck
    expect has(ada, 'low') and not has(ada, 'level') and not has(ada, 'high')
  </test>
  <test name="ready knows the aimed unit">
    use ada glare orc
    end
    end
    expect log == 3
  </test>
  <test name="parallel branches see each other's change to the amount">
    use ada jab orc
    expect orc.hp == 15
  </test>
  <test name="an inner cast leaves the outer one its state">
    use ada song orc
    expect has(ada, 'chanting')
    end
    end
    expect not has(ada, 'chanting')
  </test>
  <test name="with no self, every cell is another's">
    move bea 0,1
    expect n == 4
  </test>
  <test name="a unit hears the round's end where it now stands">
    use ada jostle
    end
    end
    expect imp.x == 4 and n == 4
  </test>
</scenario>
