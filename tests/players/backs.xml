<scenario format="1">
  <include file="kit.xml"/>
  <turns order="self.move"/>
  <facing/>
  <map>
    .......
    .......
    .......
  </map>
  <heights>
    0009000
    0009000
    0000000
  </heights>
  <step if="to.height gt from.height + 1" pass="false"/>
  <ability id="stab"><damage amount="if(side(target, self) == 'back', 9, 2)"/></ability>
  <unit-type id="thief" abilities="stab"><stats hp="20" move="12"/></unit-type>
  <unit-type id="porter"><stats hp="20" move="0"/></unit-type>
  <unit id="ada" type="post" team="player" at="1,0" facing="6,0"/>
  <unit id="thief" type="thief" team="enemy" at="5,0"/>
  <unit id="porter" type="porter" team="enemy" at="6,1" facing="6,0"/>

  <test name="it goes round the cliff, and strikes from behind">
    expect ada.hp == 41 and thief.x == 0
  </test>
  <test name="it ends its turn facing the enemy">
    end
    expect side(porter, ada) == 'front'
  </test>
</scenario>
