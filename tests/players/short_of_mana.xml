<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ..............
    ..............
    ..............
  </map>
  <ability id="fire">
    <cost stat="mana" amount="3"/>
    <damage amount="9"/>
  </ability>
  <unit-type id="f" abilities="fire">
    <stats hp="20" move="3" mana="9"/>
  </unit-type>
  <unit id="ada" type="post" team="player" at="13,1"/>
  <unit id="dry" type="f" team="enemy" at="0,0">
    <stats mana="1"/>
  </unit>
  <unit id="orc" type="f" team="enemy" at="0,2"/>
  <test name="a mage with too little mana does not hold back one with enough">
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
