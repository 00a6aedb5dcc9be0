<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ..............
    ..............
    ..............
  </map>
  <unit-type id="mine" ai="idle">
    <stats hp="1"/>
    <on event="died">
      <targets shape="area" around="self" radius="1">
        <damage amount="99"/>
      </targets>
    </on>
  </unit-type>
  <fog range="3"/>
  <unit id="ada" type="post" team="player" at="13,1"/>
  <unit id="mine" type="mine" team="player" at="1,1"/>
  <unit id="orc" type="wolf" team="enemy" at="0,1"/>
  <test name="it leaves a mine, and looks for the real enemy">
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    expect ada.hp lt 50
  </test>
</scenario>
