<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ...##....
    ...DD....
    ...##....
  </map>
  <terrain id="door" glyph="D" blocks="all"/>
  <ability id="open" aim="cell" sight="false" requires="focus.terrain == 'door'">
    <change-terrain to="grass"/>
  </ability>
  <unit-type id="porter" extends="wolf" abilities="open"/>
  <unit id="ada" type="post" team="player" at="8,0"/>
  <unit id="orc" type="porter" team="enemy" at="0,0"/>
  <test name="it opens two doors in a row">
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
