<scenario format="1" name="Healing">
  <include file="kit.xml"/>
  <ability id="mend" aim="unit"><heal amount="10"/></ability>
  <unit-type id="healer" abilities="mend"><stats hp="20" move="4"/></unit-type>
  <map>
    .........
    .........
  </map>
  <unit id="ada" type="post" team="player" at="8,0"/>
  <unit id="hurt" type="post" team="enemy" at="4,0"><stats hp="5"/></unit>
  <unit id="fit" type="post" team="enemy" at="1,0"><stats hp="48"/></unit>
  <unit id="nun" type="healer" team="enemy" at="0,0"/>
  <test name="the one who needs it most">
    end
    expect hurt.hp == 15 and fit.hp == 48
  </test>
</scenario>
