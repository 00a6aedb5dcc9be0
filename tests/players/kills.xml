<scenario format="1" name="A kill by any means">
  <include file="kit.xml"/>
  <map>
    ...O
    ....
    ####
    #...
    ....
    ####
    ....
    ....
  </map>
  <unit id="ada" type="post" team="player" at="2,0"/>
  <unit id="r1" type="ram" team="enemy" at="0,1"><stats attack="9"/></unit>
  <unit id="bea" type="post" team="player" at="1,3"><stats hp="3"/></unit>
  <unit id="r2" type="ram" team="enemy" at="3,4"/>
  <unit id="cal" type="post" team="player" at="0,6"><stats hp="2"/></unit>
  <unit id="dan" type="post" team="player" at="3,6"/>
  <unit id="w1" type="wolf" team="enemy" at="2,6"><stats attack="2"/></unit>
  <test name="into a pit">
    end
    expect not ada.alive
  </test>
  <test name="against a wall">
    end
    expect not bea.alive
  </test>
  <test name="the weak before the near">
    end
    expect not cal.alive and dan.hp == 50
  </test>
</scenario>
