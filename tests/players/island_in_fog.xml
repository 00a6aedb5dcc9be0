<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    .~............
    ~~............
    ..............
  </map>
  <fog range="3"/>
  <unit id="ada" type="post" team="player" at="13,1"/>
  <unit id="far" type="post" team="player" at="0,0"/>
  <unit id="orc" type="wolf" team="enemy" at="2,0"/>
  <test name="it explores when the only enemy in view is out of reach">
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
