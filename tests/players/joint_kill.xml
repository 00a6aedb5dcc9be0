<scenario format="1" name="Kills that take two">
  <include file="kit.xml"/>
  <ability id="strike"><damage amount="5 - target.armor"/></ability>
  <unit-type id="soldier" abilities="strike"><stats hp="20" move="2"/></unit-type>
  <map>
    ......
    ......
    ......
  </map>
  <unit id="ada" type="post" team="player" at="2,1"><stats hp="8" armor="1"/></unit>
  <unit id="bea" type="post" team="player" at="4,1"/>
  <unit id="cal" type="post" team="player" at="0,0"><stats hp="1"/></unit>
  <unit id="s1" type="soldier" team="enemy" at="3,0"/>
  <unit id="s2" type="soldier" team="enemy" at="3,2"/>
  <unit id="w1" type="wolf" team="enemy" at="0,1"><stats move="0"/></unit>
  <test name="two weaker blows that kill beat two that do not">
    end
    expect not ada.alive and not cal.alive
  </test>
</scenario>
