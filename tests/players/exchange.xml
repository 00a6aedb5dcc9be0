<scenario format="1" name="Two that want each other's cells">
  <include file="kit.xml"/>
  <ability id="poke" range="2-2"><damage amount="10"/></ability>
  <unit-type id="spear" abilities="poke"><stats hp="20" move="4"/></unit-type>
  <map>
    ...
    ##.
    ###
  </map>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="bow" type="spear" team="enemy" at="1,0"/>
  <unit id="w1" type="wolf" team="enemy" at="2,0"/>
  <test name="one steps aside, and both attack">
    end
    expect ada.hp == 39 and w1.x == 1 and bow.x == 2 and bow.y == 0
  </test>
</scenario>
