<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ........
  </map>
  <ability id="fire" range="3">
    <cost stat="mana" amount="3"/>
    <damage amount="15"/>
  </ability>
  <ability id="med" aim="self">
    <set stat="mana" value="self.mana+1"/>
  </ability>
  <unit-type id="f" abilities="fire med">
    <stats hp="20" move="3" mana="0"/>
  </unit-type>
  <unit id="ada" type="post" team="player" at="7,0"/>
  <unit id="orc" type="f" team="enemy" at="0,0"/>
  <test name="it gathers mana for several turns, and then casts">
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
