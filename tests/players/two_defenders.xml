<scenario format="1" name="Slots are shared over all defenders">
  <include file="kit.xml"/>
  <map>
    .....
    .#.#.
    .....
  </map>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="bea" type="post" team="player" at="4,0"/>
  <unit id="w1" type="wolf" team="enemy" at="2,0"><stats move="1"/></unit>
  <unit id="w2" type="wolf" team="enemy" at="2,1"><stats move="2"/></unit>
  <unit id="w3" type="wolf" team="enemy" at="2,2"><stats move="3"/></unit>
  <unit id="w4" type="wolf" team="enemy" at="1,2"><stats move="2"/></unit>
  <test name="all four bite">
    end
    expect ada.hp == 48 and bea.hp == 48
  </test>
</scenario>
