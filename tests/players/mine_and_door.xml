<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    .....#....
    .....#....
    .....D....
    .....#....
  </map>
  <unit-type id="mine" ai="idle">
    <stats hp="1"/>
    <on event="died">
      <targets shape="area" around="self" radius="1">
        <damage amount="99"/>
      </targets>
    </on>
  </unit-type>
  <terrain id="door" glyph="D" blocks="all"/>
  <ability id="open" aim="cell" sight="false" requires="focus.terrain == 'door'">
    <change-terrain to="grass"/>
  </ability>
  <unit-type id="porter" extends="wolf" abilities="open"/>
  <unit id="ada" type="post" team="player" at="9,0"/>
  <unit id="mine" type="mine" team="player" at="1,0"/>
  <unit id="orc" type="porter" team="enemy" at="0,0"/>
  <test name="a mine in the room does not keep it from the door">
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
