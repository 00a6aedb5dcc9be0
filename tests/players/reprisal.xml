<scenario format="1" name="Reprisals">
  <include file="kit.xml"/>
  <unit-type id="urchin" extends="post">
    <on event="damaged"><damage who="other" amount="3"/></on>
  </unit-type>
  <map>
    ...
    ###
    ...
  </map>
  <unit id="ada" type="urchin" team="player" at="0,0"/>
  <unit id="w1" type="wolf" team="enemy" at="2,0"/>
  <unit id="bea" type="urchin" team="player" at="0,2"/>
  <unit id="w2" type="wolf" team="enemy" at="2,2"><stats hp="3"/></unit>
  <test name="it attacks though it is answered">
    end
    expect ada.hp == 49 and w1.hp == 17
  </test>
  <test name="but not if the answer would kill it">
    end
    expect w2.alive
  </test>
</scenario>
