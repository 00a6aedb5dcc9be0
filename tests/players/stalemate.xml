<scenario format="1" name="Nobody can reach anybody">
  <include file="kit.xml"/>
  <map>
    ..#..
    ..#..
  </map>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="w1" type="wolf" team="enemy" at="4,0"/>
  <unit id="w2" type="wolf" team="enemy" at="4,1" ai="random"/>
  <unit id="w3" type="wolf" team="enemy" at="3,1" ai="search"/>
  <test name="phases still end">
    end
    end
    end
    expect round == 4 and ada.hp == 50
  </test>
</scenario>
