<scenario format="1" name="A unit that must not die">
  <include file="kit.xml"/>
  <lose if="not prince.alive"/>
  <map>
    .....
  </map>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="w1" type="wolf" team="enemy" at="1,0"/>
  <unit id="prince" type="post" team="player" at="4,0"/>
  <test name="it is the one attacked">
    end
    expect prince.hp == 49
  </test>
</scenario>
