<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ............
    ............
    ............
  </map>
  <ability id="hit" requires="target.hp lt target.max_hp">
    <damage amount="9"/>
  </ability>
  <unit-type id="f" abilities="hit">
    <stats hp="20" move="3"/>
  </unit-type>
  <unit-type id="hurt" ai="idle">
    <stats hp="40" max_hp="50"/>
  </unit-type>
  <unit id="ada" type="hurt" team="player" at="11,1"/>
  <unit id="orc" type="f" team="enemy" at="0,1"/>
  <test name="it uses an attack that needs a wounded target">
    end
    end
    end
    end
    end
    end
    end
    end
    expect ada.hp lt 40
  </test>
</scenario>
