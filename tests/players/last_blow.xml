<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ......
    ......
    ......
  </map>
  <ability id="fin">
    <damage amount="3"/>
    <end-turn/>
  </ability>
  <unit-type id="f" abilities="fin">
    <stats hp="20" move="4"/>
  </unit-type>
  <unit id="ada" type="post" team="player" at="3,1"/>
  <unit id="orc" type="f" team="enemy" at="2,1"/>
  <unit id="b" type="wolf" team="enemy" at="0,0"/>
  <unit id="c" type="wolf" team="enemy" at="0,2"/>
  <test name="a blow that ends the phase comes after the others">
    end
    expect ada.hp == 45
  </test>
</scenario>
