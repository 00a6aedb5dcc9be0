<scenario format="1" name="Corridors">
  <include file="kit.xml"/>
  <map>
    .........
    #########
    .........
  </map>
  <unit id="ada" type="post" team="player" at="8,0"/>
  <unit id="w1" type="wolf" team="enemy" at="5,0"/>
  <unit id="w2" type="wolf" team="enemy" at="4,0"/>
  <unit id="w3" type="wolf" team="enemy" at="3,0"/>
  <unit id="bea" type="post" team="player" at="0,2"/>
  <unit id="bow" type="archer" team="enemy" at="1,2"><stats move="3"/></unit>
  <unit id="w4" type="wolf" team="enemy" at="2,2"><stats move="1"/></unit>
  <test name="one bites, and the rest close up behind">
    end
    expect ada.hp == 49 and w1.x == 7 and w2.x == 6 and w3.x == 5
    end
    expect ada.hp == 48 and w1.x == 7
  </test>
  <test name="an archer backs past the wolf that needs its cell">
    end
    expect bea.hp == 39 and w4.x == 1 and bow.x == 3
  </test>
</scenario>
