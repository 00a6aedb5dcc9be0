<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    .....#....
    .....#....
    .....D....
    .....#....
  </map>
  <terrain id="door" glyph="D" blocks="all"/>
  <ability id="open" aim="cell" sight="false" requires="focus.terrain == 'door' and holds(self,'key')">
    <change-terrain to="grass"/>
  </ability>
  <unit-type id="porter" extends="wolf" abilities="open"/>
  <item id="key"/>
  <heap at="0,3" items="key"/>
  <ability id="take" aim="self">
    <items of="self.cell">
      <pass to="self"/>
    </items>
  </ability>
  <unit-type id="p2" extends="porter" abilities="take"/>
  <unit id="ada" type="post" team="player" at="9,0"/>
  <unit id="orc" type="p2" team="enemy" at="4,0"/>
  <test name="it fetches the key, and opens the door">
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
