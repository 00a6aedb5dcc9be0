<scenario format="1" name="Who hears an event, and in what order">
  <include file="ground.xml"/>
  <terrain id="altar" glyph="a">
    <on event="damaged"><set var="log" value="log * 10 + 1"/></on>
    <on event="struck" if="tagged('fire')"><change-terrain to="grass"/></on>
  </terrain>
  <state id="rune"><on event="damaged"><set var="log" value="log * 10 + 2"/></on></state>
  <state id="echo"><on event="damaged"><set var="log" value="log * 10 + 4"/></on></state>
  <state id="eager"><on event="damaged" priority="1"><set var="log" value="log * 10 + 9"/></on></state>
  <state id="tardy"><on event="damaged" priority="-1"><set var="log" value="log * 10 + 8"/></on></state>
  <state id="purge"><on event="damaged" priority="2"><exit state="echo"/><enter state="tardy"/></on></state>
  <state id="friend"><on event="damaged" of="ally"><set stat="mark" value="self.mark + amount" who="self"/></on></state>
  <state id="foe"><on event="damaged" of="enemy"><set stat="mark" value="self.mark + amount" who="self"/></on></state>
  <state id="witness"><on event="damaged" of="any"><set stat="mark" value="self.mark + amount" who="self"/></on></state>
  <state id="hunter">
    <on event="killed" if="other == self"><set var="n" value="n * 1000 + 100 + focus.x * 10 + target.y"/></on>
    <on event="hit"><set var="n" value="n * 100 + amount"/></on>
  </state>
  <state id="brittle"><on event="damaged"><damage amount="99"/></on></state>
  <state id="spiked"><on event="before-damage"><damage amount="99" who="other"/></on></state>
  <state id="sponge"><on event="before-damage"><set var="amount" value="-5"/></on></state>
  <state id="guardian">
    <on event="before-damage" of="ally"><damage amount="amount" who="self"/><set var="amount" value="0"/></on>
  </state>
  <state id="grudge">
    <on event="damaged"><set var="n" value="1"/><wait for="1 turn"/><damage amount="amount" who="other"/></on>
  </state>
  <state id="flinch"><on event="damaged"><wait for="500ms"/><set var="n" value="n * 10 + 1"/></on></state>
  <state id="spark"><on event="damaged" if="tagged('fire')"><damage amount="1" who="other"/></on></state>
  <state id="oily"><modifier stat="damage_taken" add="10" if="tagged('fire') or tagged('burn')"/></state>
  <state id="mine"><on event="moved"><damage amount="4"/><set stat="mark" value="self.x + 1"/></on></state>
  <state id="grateful"><on event="healed"><set var="n" value="amount * 10 + other.x"/></on></state>
  <ability id="jab" aim="unit" range="9" actions="0"><damage amount="3"/></ability>
  <ability id="jabs" aim="unit" range="9" actions="0"><damage amount="3"/><set var="n" value="n * 10 + 2"/></ability>
  <ability id="slay" aim="unit" range="9" actions="0"><damage amount="99"/></ability>
  <ability id="burn" aim="cell" range="9" actions="0"><damage amount="2" element="fire"/></ability>
  <ability id="scald" aim="cell" range="9" actions="0"><damage amount="2" element="fire" who="self"/></ability>
  <ability id="mend" aim="ally" range="9" actions="0"><heal amount="9"/></ability>
  <ability id="inscribe" aim="cell" range="9" actions="0"><mark state="rune"/></ability>
  <ability id="lay" aim="cell" range="9" actions="0"><mark state="mine"/></ability>
  <ability id="give_echo" aim="unit" range="9" actions="0"><enter state="echo"/></ability>
  <ability id="give_eager" aim="unit" range="9" actions="0"><enter state="eager"/></ability>
  <ability id="give_tardy" aim="unit" range="9" actions="0"><enter state="tardy"/></ability>
  <ability id="give_purge" aim="unit" range="9" actions="0"><enter state="purge"/></ability>
  <ability id="give_friend" aim="unit" range="9" actions="0"><enter state="friend"/></ability>
  <ability id="give_foe" aim="unit" range="9" actions="0"><enter state="foe"/></ability>
  <ability id="give_witness" aim="unit" range="9" actions="0"><enter state="witness"/></ability>
  <ability id="give_hunter" aim="unit" range="9" actions="0"><enter state="hunter"/></ability>
  <ability id="give_brittle" aim="unit" range="9" actions="0"><enter state="brittle"/></ability>
  <ability id="give_spiked" aim="unit" range="9" actions="0"><enter state="spiked"/></ability>
  <ability id="give_sponge" aim="unit" range="9" actions="0"><enter state="sponge"/></ability>
  <ability id="give_guardian" aim="unit" range="9" actions="0"><enter state="guardian"/></ability>
  <ability id="give_grudge" aim="unit" range="9" actions="0"><enter state="grudge"/></ability>
  <ability id="give_flinch" aim="unit" range="9" actions="0"><enter state="flinch"/></ability>
  <ability id="give_spark" aim="unit" range="9" actions="0"><enter state="spark"/></ability>
  <ability id="give_oily" aim="unit" range="9" actions="0"><enter state="oily"/></ability>
  <ability id="give_grateful" aim="unit" range="9" actions="0"><enter state="grateful"/></ability>
  <unit-type id="hero" extends="dummy" abilities="jab jabs slay burn scald mend inscribe lay give_echo give_eager give_tardy give_purge
      give_friend give_foe give_witness give_hunter give_brittle give_spiked give_sponge
      give_guardian give_grudge give_flinch give_spark give_oily give_grateful"/>
  <unit-type id="bell" extends="hero"><on event="damaged"><set var="log" value="log * 10 + 3"/></on></unit-type>
  <on event="damaged" if="target == imp"><set var="log" value="log * 10 + 5"/></on>
  <map>
    ......
    ...a.a
    ......
  </map>
  <unit id="ada" type="hero" team="blue" at="0,0"/>
  <unit id="bea" type="hero" team="blue" at="1,2"/>
  <unit id="orc" type="hero" team="red" at="2,1"/>
  <unit id="imp" type="bell" team="red" at="3,1"/>
  <unit id="box" type="dummy" team="props" at="5,0"/>

  <test name="priority, then terrain, marks, type, states and the scenario">
    use ada inscribe 3,1
    use ada give_echo imp
    use ada give_eager imp
    use ada give_tardy imp
    use ada jab imp
    expect log == 9123458
  </test>
  <test name="a lost trigger is skipped, and a gained one does not hear">
    use ada give_echo imp
    use ada give_purge imp
    use ada jab imp
    expect log == 135
  </test>
  <test name="ally leaves out the owner, and any includes it">
    use ada give_friend ada
    use ada give_witness bea
    use ada give_foe orc
    use ada jab ada
    expect ada.mark == 0 and bea.mark == 3 and orc.mark == 3
    use ada jab bea
    expect ada.mark == 3 and bea.mark == 6 and orc.mark == 6
    use ada jab box
    expect ada.mark == 3 and bea.mark == 9 and orc.mark == 6
  </test>
  <test name="killed comes before hit, and both look at the victim">
    use ada give_hunter ada
    use ada slay orc
    expect n == 12120
  </test>
  <test name="a victim that its own trigger kills was still hit">
    use ada give_hunter ada
    use ada give_brittle orc
    use ada jab orc
    expect n == 3 and not orc.alive and orc.hp == 0 and orc.x == 2 and orc.move == 4
  </test>
  <test name="a blow lands although its dealer dies just before it">
    use ada give_spiked orc
    use ada jabs orc
    expect not ada.alive and orc.hp == 17 and n == 0
  </test>
  <test name="damage never heals, and none lost fires nothing">
    use ada jab orc
    use ada give_sponge orc
    use ada give_hunter ada
    use ada give_echo orc
    use ada jab orc
    expect orc.hp == 17 and n == 0 and log == 0
  </test>
  <test name="a guardian takes the blow">
    use ada give_guardian imp
    use ada jab orc
    expect orc.hp == 20 and imp.hp == 17
  </test>
  <test name="two guardians pass a blow back once">
    use ada give_guardian imp
    use ada give_guardian orc
    use ada jab orc
    expect orc.hp == 17 and imp.hp == 20
  </test>
  <test name="a trigger yields at a wait on turns, and its owner is not busy">
    use ada give_grudge orc
    use ada jabs orc
    expect n == 12 and not orc.busy and not ada.busy and ada.hp == 20
    end
    expect ada.hp == 20
    end
    expect ada.hp == 17
  </test>
  <test name="a trigger does not yield at a wait on real time">
    use ada give_flinch orc
    use ada jabs orc
    expect n == 12
  </test>
  <test name="a trigger does not pass on the tags that it heard">
    use ada give_spark orc
    use ada give_oily ada
    use ada burn orc
    expect ada.hp == 19
    use ada burn ada
    expect ada.hp == 7
  </test>
  <test name="struck needs no unit, and does not fire with who">
    use ada scald 5,1
    expect terrain(5, 1) == 'altar'
    use ada burn 5,1
    expect terrain(5, 1) == 'grass'
  </test>
  <test name="a mark acts for its dead source">
    use bea lay 1,0
    use ada slay bea
    move ada 2,0
    expect ada.hp == 16 and ada.mark == 2 and ada.x == 2
  </test>
  <test name="a cell that an ally holds is passed over">
    move bea 1,0
    use bea lay 1,0
    move ada 2,0
    expect ada.hp == 20 and ada.moves_left == 2
  </test>
  <test name="healed tells of the healer and the hp gained">
    use ada give_grateful ada
    use ada jab ada
    use bea mend ada
    expect n == 31
  </test>
</scenario>
