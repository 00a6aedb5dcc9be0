<scenario format="1" name="A door in fog is the only way">
  <include file="kit.xml"/>
  <terrain id="door" glyph="D" blocks="all"/>
  <map>
    .....#....
    .....#....
    .....D....
    .....#....
  </map>
  <fog range="2"/>
  <ability id="open" aim="cell" sight="false" requires="focus.terrain == 'door'"><change-terrain to="grass"/></ability>
  <unit-type id="porter" extends="wolf" abilities="open"/>
  <unit id="ada" type="post" team="player" at="9,0"/>
  <unit id="orc" type="porter" team="enemy" at="0,0"/>
  <test name="it opens the door, and finds who is behind it">
    end
    end
    end
    end
    end
    end
    end
    end
    expect cell(5,2).terrain == 'grass' and ada.hp lt 50
  </test>
</scenario>
