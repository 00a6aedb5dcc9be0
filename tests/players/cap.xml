<scenario format="1" name="A cap holds across kinds of player">
  <include file="kit.xml"/>
  <unit-type id="duelist" extends="post"><slots count="2"/></unit-type>
  <map>
    .......
    .......
    .......
    .......
    .......
  </map>
  <unit id="ada" type="duelist" team="player" at="3,2"/>
  <unit id="w1" type="wolf" team="enemy" at="0,2"/>
  <unit id="w2" type="wolf" team="enemy" at="6,2" ai="guard"/>
  <unit id="w3" type="wolf" team="enemy" at="3,0" ai="search"/>
  <unit id="w4" type="wolf" team="enemy" at="3,4"/>
  <unit id="w5" type="wolf" team="enemy" at="0,0"><stats attack="5"/></unit>
  <test name="the strongest get the slots, and the rest keep their distance">
    end
    expect ada.hp == 44
    expect (distance(w1,ada) == 1) + (distance(w2,ada) == 1) + (distance(w3,ada) == 1) + (distance(w4,ada) == 1) == 1
    expect distance(w1,ada) le 2 and distance(w4,ada) le 2
    end
    expect ada.hp == 38
  </test>
</scenario>
