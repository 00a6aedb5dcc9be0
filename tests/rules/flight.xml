<scenario format="1" name="Projectiles and motion">
  <include file="ground.xml"/>
  <terrain id="spikes" glyph="^">
    <on event="moved" if="tagged('forced')"><damage amount="2"/></on>
  </terrain>
  <state id="anchored"><forbid action="push"/></state>
  <state id="padded"><modifier stat="damage_taken" add="-9" if="tagged('bump')"/></state>
  <ability id="arrow" aim="direction">
    <projectile><set var="log" value="log * 100 + focus.x * 10 + target.mark"/></projectile>
  </ability>
  <ability id="javelin" aim="direction">
    <projectile pierce="5" affects="enemies"><set var="log" value="log * 100 + focus.x * 10 + target.mark"/></projectile>
  </ability>
  <ability id="short" aim="direction">
    <projectile pierce="5" range="3"><set var="n" value="n + 1"/></projectile>
  </ability>
  <ability id="lob" aim="cell" range="9" sight="no">
    <projectile arc="yes"><set var="log" value="focus.x * 10 + target.mark"/></projectile>
  </ability>
  <ability id="race" aim="direction">
    <parallel>
      <projectile speed="1" affects="enemies"><damage amount="1"/></projectile>
      <group><wait for="1s"/><push who="a" distance="1"/></group>
    </parallel>
  </ability>
  <ability id="last_shot" aim="direction">
    <parallel>
      <projectile affects="enemies"><damage amount="5"/></projectile>
      <interrupt who="self"/>
    </parallel>
    <set var="n" value="1"/>
  </ability>
  <ability id="shove" aim="unit" range="9" sight="no"><push distance="3" bump="4"/></ability>
  <ability id="hook" aim="unit" range="9"><push distance="-9" bump="1"/></ability>
  <ability id="charge" aim="direction">
    <dash distance="5"><set var="log" value="log * 100 + focus.x * 10 + target.mark"/></dash>
  </ability>
  <ability id="vault" aim="direction">
    <dash distance="4" through="yes"><damage amount="1"/></dash>
  </ability>
  <ability id="blink" aim="cell" range="9" sight="no"><teleport/></ability>
  <ability id="trade" aim="unit" range="9"><swap/></ability>
  <unit-type id="hero" extends="dummy" abilities="arrow javelin short lob race last_shot shove hook charge vault blink trade"/>
  <map>
    ........
    ......#.
    ...^^~..
    ........
  </map>
  <unit id="ada" type="hero" team="blue" at="0,1"/>
  <unit id="friend" type="dummy" team="blue" at="2,1"><stats mark="9"/></unit>
  <unit id="a" type="dummy" team="red" at="3,1" states="padded"><stats mark="1"/></unit>
  <unit id="b" type="dummy" team="red" at="7,1" states="anchored"><stats mark="2"/></unit>
  <unit id="c" type="dummy" team="red" at="2,2"><stats mark="3"/></unit>

  <test name="a projectile stops at the first unit">
    use ada arrow 1,1
    expect log == 29
  </test>
  <test name="one that no unit stops ends before the blocker, with no target">
    use ada javelin 1,1
    expect log == 3150
  </test>
  <test name="it does not land again on a unit that it has just hit">
    use ada short 1,1
    expect n == 2
  </test>
  <test name="it may end on its starting cell">
    use ada blink 5,1
    end
    end
    use ada arrow 6,1
    expect log == 50
  </test>
  <test name="an arc goes over everything">
    use ada lob b
    expect log == 72
  </test>
  <test name="it meets whoever is there at that moment">
    use ada race 1,1
    expect a.x == 4 and a.hp == 19
  </test>
  <test name="it outlasts an interrupt, but later effects do not">
    use ada last_shot 1,1
    expect a.hp == 15 and n == 0 and not ada.busy
  </test>
  <test name="a bump hurts both, and is tagged">
    use ada shove friend
    expect friend.x == 2 and friend.hp == 16 and a.hp == 20
  </test>
  <test name="a push enters each cell, and water">
    move ada 1,2
    use ada shove c
    expect c.x == 5 and c.hp == 16
  </test>
  <test name="a unit that cannot be pushed is not bumped either">
    use ada shove b
    expect b.hp == 20
  </test>
  <test name="a pull ends against the puller">
    use ada hook friend
    expect friend.x == 1 and friend.hp == 19 and ada.hp == 19
  </test>
  <test name="a dash runs its children on the cell of the unit that stops it">
    use ada charge 1,1
    expect ada.x == 1 and log == 1029
  </test>
  <test name="a dash through passes over units">
    use ada vault 1,1
    expect ada.x == 4 and friend.hp == 19 and a.hp == 19 and ada.hp == 20
  </test>
  <test name="a dash stops before water">
    move ada 1,2
    use ada vault 2,2
    expect ada.x == 4 and ada.hp == 20
  </test>
  <test name="a teleport needs a free cell">
    use ada blink 6,1
    expect ada.x == 0
    undo
    use ada blink 5,2
    expect ada.x == 5 and ada.moves_left == 4
  </test>
  <test name="a swap changes places">
    use ada trade c
    expect ada.x == 2 and ada.y == 2 and c.x == 0 and c.y == 1
  </test>
</scenario>
