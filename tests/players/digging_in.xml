<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ..............
    ..............
    ..............
  </map>
  <fog range="2"/>
  <state id="dug">
    <forbid action="move"/>
    <modifier stat="damage_taken" add="-1"/>
  </state>
  <ability id="dig" aim="self">
    <toggle state="dug"/>
  </ability>
  <unit-type id="f" extends="wolf" abilities="dig"/>
  <unit id="ada" type="post" team="player" at="13,0"/>
  <unit id="orc" type="f" team="enemy" at="0,0"/>
  <test name="in fog it takes no stance that would keep it from walking">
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
