<scenario format="1" name="Lines of fire and blasts">
  <include file="kit.xml"/>
  <ability id="fire" aim="direction"><projectile><damage amount="7"/></projectile></ability>
  <ability id="bomb" aim="cell" range="5"><targets shape="area"><damage amount="5"/></targets></ability>
  <unit-type id="gunner" abilities="fire"><stats hp="20" move="3"/></unit-type>
  <unit-type id="bomber" abilities="bomb"><stats hp="20"/></unit-type>
  <map>
    ......
    ......
    ......
    ######
    ......
    ......
    ......
  </map>
  <unit id="ada" type="post" team="player" at="0,1"/>
  <unit id="gun" type="gunner" team="enemy" at="5,1"/>
  <unit id="w1" type="wolf" team="enemy" at="2,1"><stats move="1"/></unit>
  <unit id="bea" type="post" team="player" at="1,5"/>
  <unit id="cal" type="post" team="player" at="3,5"/>
  <unit id="pal" type="post" team="enemy" at="0,5"/>
  <unit id="lob" type="bomber" team="enemy" at="5,5"/>
  <test name="a shot is not put through a friend">
    end
    expect w1.hp == 20 and ada.hp le 49
    end
    expect w1.hp == 20
  </test>
  <test name="a blast takes two enemies and no friend">
    end
    expect bea.hp == 45 and cal.hp == 45 and pal.hp == 50
  </test>
</scenario>
