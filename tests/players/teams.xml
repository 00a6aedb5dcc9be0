<scenario format="1" name="Several teams">
  <include file="kit.xml"/>
  <team id="player" control="human"/>
  <team id="friends" control="ai" side="player"/>
  <team id="red" control="ai"/>
  <team id="blue" control="ai"/>
  <team id="props" control="none"/>
  <map>
    .......
    #######
    .......
    #######
    .......
  </map>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="pal" type="wolf" team="friends" at="3,0"/>
  <unit id="r1" type="wolf" team="red" at="6,0"><stats move="0"/></unit>
  <unit id="r2" type="wolf" team="red" at="0,2"/>
  <unit id="b1" type="wolf" team="blue" at="6,2"/>
  <unit id="box" type="post" team="props" at="1,4"/>
  <unit id="r3" type="wolf" team="red" at="2,4"/>
  <unit id="b2" type="post" team="blue" at="6,4"/>
  <test name="an ally fights for the player">
    end
    expect r1.hp == 19 and ada.hp == 50
  </test>
  <test name="two that want each other meet">
    end
    expect distance(r2,b1) == 1 and r2.hp == 19
  </test>
  <test name="a crate is left alone">
    end
    expect box.hp == 50 and b2.hp == 49
  </test>
</scenario>
