<scenario format="1" name="A mine is not the enemy">
  <include file="kit.xml"/>
  <map>
    ..............
    ..............
    ..............
  </map>
  <unit-type id="mine" ai="idle">
    <stats hp="1"/>
    <on event="died"><targets shape="area" around="self" radius="1"><damage amount="99"/></targets></on>
  </unit-type>
  <unit id="ada" type="post" team="player" at="13,1"/>
  <unit id="mine" type="mine" team="player" at="1,1"/>
  <unit id="orc" type="wolf" team="enemy" at="0,1"/>
  <test name="it leaves the mine beside it, and goes on to the real enemy">
    end
    end
    end
    end
    end
    expect orc.alive and mine.alive and ada.hp lt 50
  </test>
</scenario>
