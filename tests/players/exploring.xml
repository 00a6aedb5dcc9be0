<scenario format="1">
  <include file="kit.xml"/>
  <fog range="2"/>
  <map neighbours="6">
    ............
    ...######...
    ...#....#...
    ...#....#...
    ...###.##...
    ............
  </map>
  <unit id="ada" type="post" team="player" at="4,2"/>
  <unit id="wolf" type="wolf" team="enemy" at="0,0"/>

  <test name="it does not make straight for what it has not seen, and finds it in the end">
    end
    expect not seen(ada, enemy)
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
