<scenario format="1" name="Questions">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <team id="props" control="none"/>
  <var id="n" value="0"/>
  <var id="wary" value="0"/>
  <procedure id="note" args="v"><set var="n" value="n * 10 + v"/></procedure>
  <procedure id="pick_one">
    <ask><option id="one"><call procedure="note" args="1"/></option><option id="two"><call procedure="note" args="2"/></option></ask>
  </procedure>
  <ability id="poor" aim="self" actions="0">
    <ask><option id="gem"><cost stat="armor" amount="9"/></option><else><call procedure="note" args="9"/></else></ask>
  </ability>
  <ability id="spend" aim="self" actions="0">
    <ask repeat="true" optional="true">
      <option id="more"><cost stat="attack" amount="2"/><call procedure="note" args="1"/></option>
      <else><call procedure="note" args="9"/></else>
    </ask>
  </ability>
  <ability id="three" aim="self" actions="0">
    <targets shape="area" radius="9" affects="enemies" priority="ask" max="3" optional="true">
      <call procedure="note" args="target.x"/>
    </targets>
  </ability>
  <ability id="defer" aim="unit" range="9" actions="0"><as who="target"><call procedure="pick_one"/></as></ability>
  <ability id="race" aim="self" actions="0">
    <parallel>
      <group><wait for="100ms"/><call procedure="note" args="7"/></group>
      <group><wait for="50ms"/><call procedure="pick_one"/><wait for="40ms"/><call procedure="note" args="6"/></group>
      <group><wait for="50ms"/><call procedure="note" args="5"/></group>
    </parallel>
  </ability>
  <ability id="massacre" aim="self" actions="0">
    <targets shape="area" radius="9" affects="enemies"><damage amount="99"/></targets>
    <call procedure="pick_one"/>
  </ability>
  <ability id="broken" aim="self" actions="0">
    <call procedure="note" args="4"/>
    <ask><option id="fine"/><option id="only" if="false"/></ask>
  </ability>
  <ability id="martyr" aim="self" actions="0">
    <targets shape="area" radius="9"><damage amount="99 * (target == self)"/><call procedure="pick_one"/></targets>
  </ability>
  <unit-type id="hero" extends="soldier" abilities="poor spend three defer race massacre broken martyr"/>
  <on event="round-end" if="wary"><call procedure="pick_one"/></on>
  <on event="turn-end" if="target == bea and bea.x == 1"><set var="wary" value="1"/></on>
  <map>
    .....
    .....
  </map>
  <unit id="ada" type="hero" team="player" at="0,0"/>
  <unit id="bea" type="soldier" team="player" at="0,1"/>
  <unit id="orc" type="soldier" team="enemy" at="3,0"/>
  <unit id="imp" type="soldier" team="enemy" at="4,1"/>
  <unit id="crate" type="dummy" team="props" at="2,1"/>

  <test name="with nothing to offer, else runs unasked">
    use ada poor
    expect n == 9 and not asking
    reject choose gem
  </test>
  <test name="a repeated question ends when nothing can be paid, or on none">
    use ada spend
    choose more
    choose more
    expect n == 119 and not asking
    undo
    expect asking
    choose none
    expect n == 19 and ada.attack == 3
  </test>
  <test name="a pick runs its children after the last answer, in the order given">
    use ada three
    choose imp
    expect n == 0
    reject choose imp
    reject choose bea
    choose 3,0
    expect n == 43 and not asking
    undo
    choose none
    expect n == 4
  </test>
  <test name="only answers are taken while a question is open, and one answer is still a question">
    use ada broken
    expect asking and n == 4
    reject end
    reject move bea 1,1
    reject cancel ada
    reject choose none
    reject choose only
    choose fine
    expect not ada.busy
  </test>
  <test name="an enemy is asked in the player's phase, and a none team is not asked">
    use ada defer orc
    expect asking and phase == 'player'
    choose two
    use ada defer crate
    expect n == 21 and not asking
  </test>
  <test name="time stands still, and no other lane runs">
    use ada race
    expect n == 0
    choose one
    expect n == 1567
  </test>
  <test name="the outcome waits for the answer">
    use ada massacre
    expect outcome == 'playing' and not orc.alive
    choose one
    expect outcome == 'won'
  </test>
  <test name="an interrupted pick ends at a question">
    use ada martyr
    expect not ada.alive and not asking and n == 0
  </test>
  <test name="with no chooser, the first team is asked, even in End">
    move bea 1,1
    end
    end
    expect asking and phase == 'end' and round == 1
    choose two
    expect n == 2 and round == 2 and phase == 'player'
  </test>
</scenario>
