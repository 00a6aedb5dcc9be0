<scenario format="1" name="A guarded piece">
  <terrain id="grass" glyph="."/>
  <map>
    .......
    .......
    .......
  </map>
  <ability id="take"><damage amount="99"/></ability>
  <unit-type id="pawn"><stats hp="1"/></unit-type>
  <unit-type id="rook" abilities="take"><stats hp="10" move="2"/></unit-type>
  <unit-type id="queen" abilities="take"><stats hp="10" move="4"/><forbid action="move" if="self.actions_left == 0"/></unit-type>
  <unit id="bait" type="pawn" team="player" at="4,1"/>
  <unit id="keeper" type="rook" team="player" at="6,1"/>
  <unit id="queen" type="queen" team="enemy" at="0,1"/>
  <test name="it leaves the pawn, since taking it would lose the queen">
    end
    expect bait.alive and distance(queen, keeper) gt 3
  </test>
</scenario>
