<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    G...........
  </map>
  <terrain id="gm" glyph="G"/>
  <team id="player" control="human"/>
  <team id="enemy" control="ai">
    <stats gold="0"/>
  </team>
  <ability id="mineit" aim="self" requires="self.cell.terrain == 'gm'">
    <set stat="gold" of="us" value="us.gold+2"/>
  </ability>
  <ability id="hire" aim="cell" actions="0" requires="not focus.unit">
    <cost stat="gold" of="self.team" amount="10"/>
    <spawn type="wolf"/>
  </ability>
  <unit-type id="f" abilities="mineit hire">
    <stats hp="10" move="3"/>
  </unit-type>
  <unit id="ada" type="post" team="player" at="11,0"/>
  <unit id="orc" type="f" team="enemy" at="4,0"/>
  <test name="it collects gold, and then hires">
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
    expect count('enemy') gt 1
  </test>
</scenario>
