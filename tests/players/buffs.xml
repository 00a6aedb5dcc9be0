<scenario format="1" name="Buffs, summons and free actions">
  <include file="kit.xml"/>
  <state id="raging"><modifier stat="attack" add="5"/></state>
  <ability id="rage" aim="self" actions="0"><toggle state="raging"/></ability>
  <ability id="call" aim="cell"><spawn type="wolf" id="pup"/></ability>
  <ability id="sting" actions="0"><damage amount="1"/></ability>
  <ability id="draw" range="3"><hold/><damage amount="if(held ge 900, 9, 1)"/></ability>
  <unit-type id="brute" extends="wolf" abilities="rage"/>
  <unit-type id="caller" abilities="call"><stats hp="20"/></unit-type>
  <unit-type id="pest" abilities="sting"/>
  <unit-type id="drawer" abilities="draw"/>
  <map>
    ....
    ####
    ....
    ####
    ....
    ####
    ....
  </map>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="rager" type="brute" team="enemy" at="2,0"/>
  <unit id="bea" type="post" team="player" at="0,2"/>
  <unit id="witch" type="caller" team="enemy" at="3,2"/>
  <unit id="cal" type="post" team="player" at="0,4"><stats hp="1000"/></unit>
  <unit id="gnat" type="pest" team="enemy" at="1,4"/>
  <unit id="dan" type="post" team="player" at="0,6"/>
  <unit id="bow" type="drawer" team="enemy" at="3,6"/>
  <test name="a free stance comes before the blow">
    end
    expect has(rager,'raging') and ada.hp == 44
  </test>
  <test name="what is summoned acts at once">
    end
    expect pup.alive and bea.hp == 49
  </test>
  <test name="free actions end">
    end
    expect round == 2 and cal.hp lt 1000
  </test>
  <test name="a button is held as long as helps">
    end
    expect dan.hp == 41
  </test>
</scenario>
