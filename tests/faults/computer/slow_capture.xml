<scenario format="1" name="Capture" max-rounds="8">
  <team id="player" control="human"><stats gold="0" towns="0"/></team><team id="enemy" control="ai"/>
  <terrain id="grass" glyph="."/><terrain id="town" glyph="C"/><terrain id="taken"/>
  <map>C . . . . . . . . . . . . . . . . . . . . . . . . . . . . .</map>
  <on event="round-start"><set stat="gold" of="player" value="player.gold + 10 * player.towns"/></on>
  <ability id="strike"><damage amount="1"/></ability>
  <ability id="hire" aim="cell" actions="0" requires="not focus.unit"><cost stat="gold" of="self.team" amount="10"/><spawn type="soldier"/></ability>
  <ability id="capture" aim="self" requires="self.cell.terrain == 'town'">
    <set stat="seized" value="self.seized + 10"/>
    <if test="self.seized ge 20"><change-terrain to="taken"/><set stat="towns" of="self.team" value="self.team.towns + 1"/></if>
  </ability>
  <unit-type id="soldier" abilities="strike capture hire"><stats hp="10" move="3"/></unit-type>
  <unit id="ada" type="soldier" team="player" at="0,0"/>
  <unit id="bors" type="soldier" team="enemy" at="29,0" ai="idle"/>
  <test name="it captures over two turns, and then hires">
    seat player computer
    expect player.towns == 1 and count(u: u.team == 'player') gt 1
  </test>
</scenario>
