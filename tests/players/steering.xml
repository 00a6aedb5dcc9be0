<scenario format="1">
  <include file="kit.xml"/>
  <map>
    ...........
    ###########
    ...........
    ###########
    ...........
  </map>
  <unit-type id="ogre" extends="wolf"><stats hp="50" move="0" attack="9"/></unit-type>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="first_ogre" type="ogre" team="player" at="0,2"/>
  <unit id="second_ogre" type="ogre" team="player" at="0,4"/>
  <unit id="runner" type="wolf" team="enemy" at="3,0">
    <wish value="-3 * distance(self, cell(10, 0))"/>
  </unit>
  <unit id="coward" type="wolf" team="enemy" at="3,2" caution="1000"><stats move="2"/></unit>
  <unit id="zealot" type="wolf" team="enemy" at="3,4" caution="0"><stats hp="5"/></unit>

  <test name="a wish outweighs a small blow">
    end
    end
    expect runner.x == 10 and ada.hp == 50
  </test>
  <test name="caution decides who dares">
    end
    expect first_ogre.hp == 50 and second_ogre.hp == 49
  </test>
</scenario>
