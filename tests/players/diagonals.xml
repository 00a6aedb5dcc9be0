<scenario format="1" name="Eight neighbours">
  <include file="kit.xml"/>
  <map neighbours="8">
    .......
    .......
    .......
    .......
    .......
  </map>
  <unit id="ada" type="post" team="player" at="4,2"/>
  <unit id="w0" type="wolf" team="enemy" at="0,0"><stats move="7"/></unit>
  <unit id="w1" type="wolf" team="enemy" at="0,1"><stats move="7"/></unit>
  <unit id="w2" type="wolf" team="enemy" at="0,2"><stats move="7"/></unit>
  <unit id="w3" type="wolf" team="enemy" at="0,3"><stats move="7"/></unit>
  <unit id="w4" type="wolf" team="enemy" at="0,4"><stats move="7"/></unit>
  <unit id="w5" type="wolf" team="enemy" at="1,0"><stats move="7"/></unit>
  <unit id="w6" type="wolf" team="enemy" at="1,1"><stats move="7"/></unit>
  <unit id="w7" type="wolf" team="enemy" at="1,2"><stats move="7"/></unit>
  <unit id="w8" type="wolf" team="enemy" at="1,3"><stats move="7"/></unit>
  <test name="eight of nine bite">
    end
    expect ada.hp == 42
    end
    expect ada.hp == 34
  </test>
</scenario>
