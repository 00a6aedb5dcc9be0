<scenario format="1" name="Large attackers and defenders">
  <include file="kit.xml"/>
  <unit-type id="ogre" extends="wolf" size="2"/>
  <unit-type id="tower" extends="post" size="2"/>
  <map>
    ...#......
    ..........
    ...#......
    ..........
    ..........
    ##########
    ..........
    ..........
  </map>
  <unit id="ada" type="post" team="player" at="0,1"/>
  <unit id="gog" type="ogre" team="enemy" at="5,0"/>
  <unit id="keep" type="tower" team="player" at="0,6"/>
  <unit id="w1" type="wolf" team="enemy" at="6,6"/>
  <unit id="w2" type="wolf" team="enemy" at="6,7"/>
  <test name="an ogre passes by the gap that is too narrow, and takes the wide one">
    end
    end
    end
    expect distance(gog, ada) == 1 and ada.hp lt 50
  </test>
  <test name="each cell beside a tower is a slot">
    end
    expect keep.hp == 48
  </test>
</scenario>
