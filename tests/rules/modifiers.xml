<scenario format="1" name="Stats, modifiers, bans and families of states">
  <include file="ground.xml"/>
  <terrain id="mud" glyph="m"><modifier stat="might" add="-3"/><forbid action="push"/></terrain>
  <state id="strong" max-stacks="2"><modifier stat="might" add="1" percent="25"/></state>
  <state id="feeble"><modifier stat="might" percent="-200"/></state>
  <state id="proud"><modifier stat="might" add="self.might"/></state>
  <state id="slayer"><modifier stat="damage_dealt" percent="50" if="has(target, 'beast')"/></state>
  <state id="wary"><modifier stat="damage_taken" add="-2" if="target == bea"/></state>
  <state id="cursed"><modifier stat="healing" percent="-50"/></state>
  <state id="far"><modifier stat="range" add="2"/><modifier stat="radius" add="1"/></state>
  <state id="hasted"><modifier stat="actions" add="1"/><modifier stat="move" add="2"/></state>
  <state id="slowed"><modifier stat="move" add="-3"/></state>
  <state id="frail"><modifier stat="max_hp" add="-5"/></state>
  <state id="immune"><forbid action="damage" if="tagged('fire')"/></state>
  <state id="wolf" tags="beast" abilities="bite"/>
  <state id="bound"><modifier stat="might" add="source.x"/></state>
  <state id="form" group="shape"><on event="exited"><set var="log" value="log * 10 + 1"/></on></state>
  <state id="form.big"><on event="exited"><set var="log" value="log * 10 + 2"/></on></state>
  <state id="form.big.angry"><on event="exited"><set var="log" value="log * 10 + 3"/></on></state>
  <state id="former"/>
  <state id="mist" group="shape" max-stacks="3"><on event="entered"><set var="log" value="log * 10 + 4"/></on></state>
  <ability id="bite" range="9" actions="0"><damage amount="1"/></ability>
  <ability id="jab" aim="unit" range="9" actions="0"><damage amount="5"/></ability>
  <ability id="tickle" aim="unit" range="9" actions="0"><damage amount="-4"/></ability>
  <ability id="burn" aim="unit" range="9" actions="0"><damage amount="5" element="fire"/></ability>
  <ability id="mend" aim="unit" range="9" actions="0"><heal amount="7"/></ability>
  <ability id="lob" aim="cell" range="2-3"><cells shape="area" radius="0"><set var="n" value="n + 1"/></cells></ability>
  <ability id="shove" aim="unit" range="9" actions="0"><push distance="3"/></ability>
  <ability id="fill" aim="self" actions="0"><set stat="mana" value="99"/></ability>
  <ability id="drain" aim="self" actions="0"><set stat="mana" value="-9"/></ability>
  <ability id="doom" range="9" actions="0"><set stat="hp" value="0"/></ability>
  <ability id="grow" aim="self" actions="0"><enter state="form.big"/><enter state="form.big.angry"/><enter state="former"/></ability>
  <ability id="shrink" aim="self" actions="0"><exit state="form"/></ability>
  <ability id="clear" aim="self" actions="0"><exit state="mist"/></ability>
  <ability id="give_strong" aim="unit" range="9" actions="0"><enter state="strong"/></ability>
  <ability id="give_feeble" aim="unit" range="9" actions="0"><enter state="feeble"/></ability>
  <ability id="give_proud" aim="unit" range="9" actions="0"><enter state="proud"/></ability>
  <ability id="give_slayer" aim="unit" range="9" actions="0"><enter state="slayer"/></ability>
  <ability id="give_wary" aim="unit" range="9" actions="0"><enter state="wary"/></ability>
  <ability id="give_cursed" aim="unit" range="9" actions="0"><enter state="cursed"/></ability>
  <ability id="give_far" aim="unit" range="9" actions="0"><enter state="far"/></ability>
  <ability id="give_hasted" aim="unit" range="9" actions="0"><enter state="hasted"/></ability>
  <ability id="give_slowed" aim="unit" range="9" actions="0"><enter state="slowed"/></ability>
  <ability id="give_frail" aim="unit" range="9" actions="0"><enter state="frail"/></ability>
  <ability id="give_immune" aim="unit" range="9" actions="0"><enter state="immune"/></ability>
  <ability id="give_wolf" aim="unit" range="9" actions="0"><enter state="wolf"/></ability>
  <ability id="give_bound" aim="unit" range="9" actions="0"><enter state="bound"/></ability>
  <ability id="give_form" aim="unit" range="9" actions="0"><enter state="form"/></ability>
  <ability id="give_mist" aim="unit" range="9" actions="0"><enter state="mist"/></ability>
  <unit-type id="hero" extends="dummy" abilities="jab tickle burn mend lob shove fill drain doom grow shrink clear give_strong give_feeble
      give_proud give_slayer give_wary give_cursed give_far give_hasted give_slowed give_frail
      give_immune give_wolf give_bound give_form give_mist">
    <stats might="10" mana="2" max_mana="5"/>
  </unit-type>
  <unit-type id="ogre" extends="hero" tags="beast" states="mist"><stats hp="30"/></unit-type>
  <on event="died"><set var="n" value="n + 1"/></on>
  <map>
    .m....
    ......
    ......
  </map>
  <unit id="ada" type="hero" team="blue" at="0,0"/>
  <unit id="bea" type="hero" team="blue" at="1,2"><stats hp="10"/></unit>
  <unit id="orc" type="ogre" team="red" at="3,0" states="bound"/>
  <unit id="imp" type="hero" team="red" at="3,1"><stats hp="25"/></unit>

  <test name="max_hp is the larger of the type's and the unit's hp">
    expect bea.max_hp == 20 and imp.max_hp == 25 and orc.max_hp == 30
  </test>
  <test name="starting states are the unit's own doing, and fire nothing">
    expect orc.might == 13 and has(orc, 'mist') and log == 0
  </test>
  <test name="adds come before percents, and the ground counts">
    use ada give_strong ada
    use ada give_strong ada
    expect ada.might == 18
    move ada 1,0
    expect ada.might == 13
    use ada give_feeble ada
    expect ada.might == 0
  </test>
  <test name="a modifier that reads its own stat sees the base">
    use ada give_strong ada
    use ada give_proud ada
    expect ada.might == 26
  </test>
  <test name="target is the other party, for the dealer and then the victim">
    use ada give_slayer bea
    use ada give_wary orc
    use bea jab orc
    expect orc.hp == 25
    use bea jab imp
    use ada jab orc
    expect imp.hp == 20 and orc.hp == 20
  </test>
  <test name="a negative amount is no damage">
    use ada tickle bea
    expect bea.hp == 10
  </test>
  <test name="healing is modified for the one who receives it">
    use ada give_cursed ada
    use ada mend bea
    expect bea.hp == 17
    use ada jab ada
    use bea mend ada
    expect ada.hp == 18
  </test>
  <test name="range moves the upper end only, and radius widens an area">
    reject use ada lob 4,1
    use ada give_far ada
    reject use ada lob 1,0
    reject use ada lob 5,1
    use ada lob 4,1
    expect n == 5
  </test>
  <test name="moves and actions left follow their stats">
    use ada lob 2,0
    move ada 0,2
    use ada give_hasted ada
    expect ada.actions_left == 1 and ada.moves_left == 4
    use ada give_slowed ada
    expect ada.moves_left == 1
  </test>
  <test name="a stat stays between 0 and its maximum">
    use ada fill
    expect ada.mana == 5
    use ada drain
    expect ada.mana == 0
    use ada give_frail ada
    expect ada.hp == 15
  </test>
  <test name="hp set to 0 kills">
    use ada doom imp
    expect not imp.alive and n == 1 and count('red') == 1
    reject use ada jab imp
  </test>
  <test name="a ban on damage can ask for its element">
    use ada give_immune imp
    use ada burn imp
    use ada jab imp
    expect imp.hp == 20
  </test>
  <test name="the ground can ban a push">
    move ada 1,0
    use bea shove ada
    move bea 0,0
    use bea shove ada
    expect ada.x == 1
  </test>
  <test name="a state lends its tags and abilities">
    reject use ada bite orc
    use ada give_wolf ada
    expect has(ada, 'beast')
    use ada bite orc
  </test>
  <test name="a family is left from the bottom, in its head or not">
    use ada grow
    expect has(ada, 'form') and stacks(ada, 'form') == 0
    use ada shrink
    expect log == 32 and not has(ada, 'form') and has(ada, 'former')
  </test>
  <test name="a group drives out a whole family first">
    use ada give_form ada
    use ada grow
    use ada give_mist ada
    expect log == 3214
  </test>
  <test name="a further stack fires nothing, and exiting removes all">
    use ada give_mist ada
    use ada give_mist ada
    expect log == 4 and stacks(ada, 'mist') == 2
    use ada clear
    expect stacks(ada, 'mist') == 0
  </test>
</scenario>
