<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    .....#....
    .....#....
    .....D....
    V....#....
  </map>
  <terrain id="door" glyph="D" blocks="all"/>
  <var id="unlocked"/>
  <terrain id="lever" glyph="V">
    <on event="moved">
      <set var="unlocked" value="1"/>
    </on>
  </terrain>
  <ability id="open" aim="cell" sight="false" requires="focus.terrain == 'door' and unlocked">
    <change-terrain to="grass"/>
  </ability>
  <unit-type id="porter" extends="wolf" abilities="open"/>
  <unit id="ada" type="post" team="player" at="9,0"/>
  <unit id="orc" type="porter" team="enemy" at="4,0"/>
  <test name="it treads on the lever that unlocks the door">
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
