<scenario format="1" name="Deadly cells and ways">
  <include file="kit.xml"/>
  <map>
    ..x..
    .....
    #####
    ..L..
    .....
    #####
    .x...
    .x...
    .x...
    .....
    #####
    ..t..
  </map>
  <unit id="ada" type="post" team="player" at="4,0"/>
  <unit id="w1" type="wolf" team="enemy" at="0,0"><stats move="6"/></unit>
  <unit id="bea" type="post" team="player" at="3,3"/>
  <unit id="w2" type="wolf" team="enemy" at="1,3"/>
  <unit id="cal" type="post" team="player" at="3,6"/>
  <unit id="w3" type="wolf" team="enemy" at="0,6"><stats move="2"/></unit>
  <unit id="dan" type="post" team="player" at="4,11"/>
  <unit id="w4" type="wolf" team="enemy" at="0,11"/>
  <test name="it walks around a trap">
    end
    expect w1.hp == 20 and ada.hp == 49
  </test>
  <test name="it does not stop on lava">
    end
    expect w2.hp == 20 and bea.hp == 49
  </test>
  <test name="it takes the long way past traps">
    end
    end
    end
    end
    expect w3.hp == 20 and cal.hp == 49
  </test>
  <test name="it braves thorns when there is no other way">
    end
    expect w4.hp == 18 and dan.hp == 49
  </test>
</scenario>
