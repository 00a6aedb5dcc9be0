<scenario format="1" name="Slow casts and poison">
  <include file="kit.xml"/>
  <ability id="doom" range="5" cast-time="2 turns"><damage amount="20"/></ability>
  <state id="poisoned"><on event="turn-start"><damage amount="4"/></on></state>
  <ability id="venom"><enter state="poisoned"/></ability>
  <unit-type id="hexer" extends="wolf" abilities="doom"/>
  <unit-type id="snake" extends="wolf" abilities="venom"/>
  <map>
    ......
    ######
    ......
  </map>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="witch" type="hexer" team="enemy" at="5,0"/>
  <unit id="bea" type="post" team="player" at="0,2"/>
  <unit id="adder" type="snake" team="enemy" at="2,2"/>
  <test name="a slow cast is seen through">
    end
    expect witch.busy
    end
    end
    expect ada.hp == 30
  </test>
  <test name="poison is given once, and then it bites">
    end
    expect has(bea,'poisoned')
    end
    expect bea.hp == 41
  </test>
</scenario>
