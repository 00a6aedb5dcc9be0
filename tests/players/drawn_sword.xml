<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ............
    ............
    ............
  </map>
  <state id="armed" abilities="bite"/>
  <ability id="draw" aim="self">
    <enter state="armed"/>
  </ability>
  <unit-type id="f" abilities="draw">
    <stats hp="20" move="3" attack="4"/>
  </unit-type>
  <unit id="ada" type="post" team="player" at="11,1"/>
  <unit id="orc" type="f" team="enemy" at="0,1"/>
  <test name="it enters the state that lends its only attack">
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
