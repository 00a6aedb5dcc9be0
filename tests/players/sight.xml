<scenario format="1" name="Walls and water">
  <include file="kit.xml"/>
  <map>
    ..#....
    ..#....
    .......
    #######
    ..~~...
    ..~~...
  </map>
  <unit id="ada" type="post" team="player" at="1,0"/>
  <unit id="bow" type="archer" team="enemy" at="3,0"><stats move="4"/></unit>
  <unit id="bea" type="post" team="player" at="1,4"/>
  <unit id="far" type="archer" team="enemy" at="6,5"><stats move="2"/></unit>
  <test name="a cell behind a wall is no slot">
    end
    expect ada.hp == 40 and sees(bow, ada)
  </test>
  <test name="an archer makes for the bank that it can shoot from">
    end
    end
    expect bea.hp == 40
  </test>
</scenario>
