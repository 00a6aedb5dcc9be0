<scenario format="1">
  <include file="kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="ai"><stats gold="10"/></team>
  <terrain id="keep" glyph="K"/>
  <var id="taken"/>
  <terrain id="mine" glyph="M"><on event="stopped"><set var="taken" value="1"/></on></terrain>
  <on event="round-start" if="taken"><set stat="gold" of="enemy" value="enemy.gold + 2"/></on>
  <map>
    .............K.
    ###############
    .............M.
  </map>
  <ability id="recruit" aim="self" requires="self.cell.terrain == 'keep'">
    <cost stat="gold" of="self.team" amount="10"/>
    <at x="14" y="0"><spawn type="wolf"/></at>
  </ability>
  <unit-type id="chief" extends="wolf" abilities="recruit"/>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="bors" type="post" team="player" at="0,2"/>
  <unit id="chief" type="chief" team="enemy" at="7,0"/>
  <unit id="digger" type="wolf" team="enemy" at="8,2"/>

  <test name="it turns its back on the enemy to recruit, and to take an income">
    end
    end
    expect count('enemy') == 3 and taken
  </test>
</scenario>
