<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ..LLLL..
    ..LLLL..
    ........
  </map>
  <unit id="ada" type="post" team="player" at="7,0"/>
  <unit id="orc" type="wolf" team="enemy" at="0,0"/>
  <test name="it goes round ground that it cannot cross in one turn">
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
