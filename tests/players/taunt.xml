<scenario format="1" name="Taunts">
  <include file="kit.xml"/>
  <state id="taunted"><forbid action="use" if="target != source"/></state>
  <ability id="jeer" range="9"><enter state="taunted"/></ability>
  <unit-type id="knight" extends="post" abilities="jeer"/>
  <map>
    ..........
  </map>
  <unit id="ada" type="knight" team="player" at="0,0"/>
  <unit id="w1" type="wolf" team="enemy" at="6,0"/>
  <unit id="bea" type="post" team="player" at="7,0"/>
  <test name="it leaves the enemy beside it for the one that it may attack">
    use ada jeer w1
    end
    expect bea.hp == 50 and w1.x == 2
    end
    expect ada.hp == 49
  </test>
</scenario>
