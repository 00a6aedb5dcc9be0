<scenario format="1" name="Deadly slots">
  <include file="kit.xml"/>
  <ability id="bang" aim="self">
    <targets shape="area" around="self"><damage amount="30"/></targets>
  </ability>
  <ability id="beam" range="4">
    <channel pulses="3" every="1 turn"><damage amount="2"/></channel>
  </ability>
  <state id="gagged"><forbid action="use"/></state>
  <unit-type id="bomb" abilities="bang"><stats hp="5" move="3"/></unit-type>
  <unit-type id="beamer" extends="wolf" abilities="beam"><stats attack="3"/></unit-type>
  <map>
    .L...
    #####
    .L...
    #####
    .....
    #####
    .....
    #####
    .....
    .....
  </map>
  <unit id="ada" type="post" team="player" at="0,0"><stats hp="1"/></unit>
  <unit id="w1" type="wolf" team="enemy" at="3,0"><stats move="2"/></unit>
  <unit id="bea" type="post" team="player" at="0,2"/>
  <unit id="w2" type="wolf" team="enemy" at="1,2"/>
  <unit id="cal" type="post" team="player" at="0,4"/>
  <unit id="keg" type="bomb" team="enemy" at="4,4"/>
  <unit id="dan" type="post" team="player" at="0,6"/>
  <unit id="eye" type="beamer" team="enemy" at="4,6"/>
  <unit id="eve" type="post" team="player" at="1,8"/>
  <unit id="mute" type="wolf" team="enemy" at="2,8" states="gagged"/>
  <test name="not even a kill is worth dying on lava">
    end
    expect w1.alive and ada.alive
  </test>
  <test name="on lava it strikes first, and then gets off">
    end
    expect w2.alive and bea.hp == 49
  </test>
  <test name="a bomb goes off">
    end
    expect not keg.alive and cal.hp == 20
  </test>
  <test name="a channel counts for all its pulses">
    end
    expect eye.busy and dan.hp == 48
  </test>
  <test name="a unit that cannot act does not circle">
    end
    expect mute.x == 2 and mute.y == 8
  </test>
</scenario>
