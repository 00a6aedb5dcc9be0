<scenario format="1" name="The yard">
  <terrain id="grass" glyph="." name="Grass"/>
  <map>
    .......
    .......
    .......
  </map>
  <ability id="strike" name="Strike"><damage amount="5"/></ability>
  <ability id="draw" name="Draw" range="6"><hold for="500ms"/><hold/><damage amount="5"/></ability>
  <unit-type id="knight" name="Knight" abilities="strike draw"><stats hp="20" move="3"/></unit-type>
  <unit-type id="orc" name="Orc" abilities="strike"><stats hp="10" move="0"/></unit-type>
  <unit id="ada" name="Ada" type="knight" team="player" at="1,1"/>
  <unit id="orc" type="orc" team="enemy" at="5,1"/>
</scenario>
