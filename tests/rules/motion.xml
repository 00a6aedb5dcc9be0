<scenario format="1" name="Walks, pushes and dashes meeting triggers">
  <include file="ground.xml"/>
  <state id="held_fast"><forbid action="move"/></state>
  <state id="snare"><on event="moved"><enter state="held_fast"/></on></state>
  <state id="spring"><on event="moved" if="not tagged('forced')"><push distance="1"/></on></state>
  <state id="gate"><on event="moved"><cells shape="area" where="focus.x == 3 and focus.y == 0" radius="3"><change-terrain to="wall"/></cells></on></state>
  <state id="wings" tags="flying"/>
  <state id="jumpy"><on event="moved" of="enemy" if="tagged('dash') and target.x == 2"><interrupt/></on></state>
  <ability id="set_snare" aim="cell" range="9" actions="0"><mark state="snare"/></ability>
  <ability id="set_spring" aim="cell" range="9" actions="0"><mark state="spring"/></ability>
  <ability id="set_gate" aim="cell" range="9" actions="0"><mark state="gate"/></ability>
  <ability id="shove" aim="unit" range="9" actions="0"><push distance="1" bump="2"/></ability>
  <ability id="rush" aim="direction" actions="0"><dash distance="4"><set var="n" value="n * 10 + focus.x"/></dash></ability>
  <ability id="vault" aim="direction" actions="0"><dash distance="2" through="true"><damage amount="1"/></dash></ability>
  <ability id="hop" aim="cell" range="9" actions="0"><teleport/></ability>
  <ability id="trade" aim="unit" range="9" actions="0"><swap/></ability>
  <ability id="chase" aim="unit" range="9" actions="0"><repeat times="2"><push/><set var="n" value="n * 10 + focus.x"/></repeat></ability>
  <ability id="ray" aim="cell" range="9" actions="0" sight="no"><cells shape="line" range="3"><set var="n" value="n * 100 + focus.x * 10 + focus.y"/></cells></ability>
  <ability id="star" aim="self" actions="0"><projectile directions="4" range="1"><set var="n" value="n * 100 + focus.x * 10 + focus.y"/></projectile></ability>
  <ability id="dart" aim="direction" actions="0"><projectile affects="enemies"><damage amount="1"/></projectile></ability>
  <ability id="toss" aim="cell" range="9" actions="0"><projectile until="focus"><set var="n" value="focus.x"/></projectile></ability>
  <ability id="give_wings" aim="unit" range="9" actions="0"><enter state="wings"/></ability>
  <ability id="give_jumpy" aim="unit" range="9" actions="0"><enter state="jumpy"/></ability>
  <ability id="give_held_fast" aim="unit" range="9" actions="0"><enter state="held_fast"/></ability>
  <unit-type id="hero" extends="dummy" abilities="set_snare set_spring set_gate shove rush vault hop trade chase ray star dart toss
      give_wings give_jumpy give_held_fast"/>
  <on event="moved"><set var="log" value="log * 10 + tagged('walk') + 2 * tagged('forced') + 3 * tagged('dash') + 4 * tagged('teleport')"/></on>
  <map neighbours="8">
    ........
    ........
    ........
    ........
    .~.#....
  </map>
  <unit id="ada" type="hero" team="blue" at="0,0"/>
  <unit id="bea" type="hero" team="blue" at="0,4"/>
  <unit id="orc" type="hero" team="red" at="4,2"/>
  <unit id="imp" type="hero" team="red" at="5,2"/>

  <test name="a snare stops a walk, which pays for the cells reached">
    use ada set_snare 2,0
    move ada 4,0
    expect ada.x == 2 and ada.moves_left == 2 and log == 11
  </test>
  <test name="a walk stops when something else moves the walker">
    use bea hop 1,3
    use ada hop 1,2
    use bea set_spring 1,1
    move ada 4,0 via 1,1
    expect ada.x == 1 and ada.y == 0 and ada.moves_left == 3
  </test>
  <test name="a walk stops where its way is closed">
    use ada set_gate 1,0
    move ada 4,0
    expect ada.x == 2 and ada.moves_left == 2
  </test>
  <test name="a ban on walking leaves dashes, teleports and pushes">
    use ada give_held_fast ada
    reject move ada 1,0
    use ada vault 7,0
    use ada hop 2,2
    use bea shove ada
    expect log == 3342 and ada.x == 3 and ada.y == 1
  </test>
  <test name="a push is diagonal up to twice the other axis">
    use ada shove orc
    expect orc.x == 5 and orc.y == 3
    use ada shove imp
    expect imp.x == 6 and imp.y == 2
  </test>
  <test name="the edge bumps">
    use bea shove ada
    expect ada.hp == 18 and log == 0
  </test>
  <test name="a swap moves both, as teleports">
    use ada trade orc
    expect log == 44 and orc.x == 0
  </test>
  <test name="a dash through goes as far as the last free cell">
    use ada hop 3,2
    use ada vault orc
    expect ada.x == 3 and orc.hp == 20
    use ada hop 2,2
    use ada vault orc
    expect ada.x == 3 and orc.hp == 20 and ada.hp == 20
  </test>
  <test name="a flier dashes over water, up to a wall">
    use bea rush 7,4
    expect bea.x == 0
    use bea give_wings bea
    use bea rush 7,4
    expect bea.x == 2 and n == 12
  </test>
  <test name="an interrupt stops a dash">
    use ada give_jumpy orc
    use ada rush 1,0
    expect ada.x == 2 and not ada.busy
  </test>
  <test name="a direction must be straight">
    reject use ada rush 2,1
    reject use ada rush 0,0
    use ada rush 1,1
    expect ada.x == 4 and ada.y == 4
  </test>
  <test name="the focus is refreshed before each pass, and not within one">
    use ada hop 0,2
    use ada chase imp
    expect n == 56
  </test>
  <test name="exact halves round toward the lower coordinate">
    use ada ray 2,1
    expect n == 102131
  </test>
  <test name="the lower line is the same from the other end">
    use ada hop 3,2
    use ada ray 1,1
    expect n == 211100
  </test>
  <test name="four shots leave clockwise from up">
    use ada hop 2,2
    use ada star
    expect n == 21322312
  </test>
  <test name="a shot flies past those that it does not affect">
    use ada hop 0,2
    use bea hop 2,2
    use ada dart 1,2
    expect bea.hp == 20 and orc.hp == 19 and imp.hp == 20
  </test>
  <test name="a shot can end at the focus">
    use ada toss 3,0
    expect n == 3
  </test>
</scenario>
