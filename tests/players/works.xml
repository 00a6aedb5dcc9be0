<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ..F...................
  </map>
  <terrain id="works" glyph="F"/>
  <team id="player" control="human"/>
  <team id="enemy" control="ai">
    <stats gold="30"/>
  </team>
  <ability id="build" aim="cell" requires="focus.terrain == 'works' and not focus.unit">
    <cost stat="gold" of="self.team" amount="10"/>
    <spawn type="wolf"/>
  </ability>
  <unit-type id="f" abilities="build">
    <stats hp="10" move="2"/>
  </unit-type>
  <unit id="ada" type="post" team="player" at="21,0"/>
  <unit id="orc" type="f" team="enemy" at="10,0"/>
  <test name="it walks to a cell from which it can build">
    end
    end
    end
    end
    end
    end
    end
    end
    expect count('enemy') gt 1
  </test>
</scenario>
