<scenario format="1" name="The ford" max-rounds="9">
  <terrain id="grass" glyph="."/>
  <ability id="strike"><damage amount="5"/></ability>
  <ability id="bite"><damage amount="1"/></ability>
  <unit-type id="knight" abilities="strike"><stats hp="10" move="2" wins="0"/></unit-type>
  <unit-type id="wolf" abilities="bite"><stats hp="10" move="0"/></unit-type>
  <on event="died"><set who="ada" stat="wins" value="ada.wins + 1"/></on>
  <map>....</map>
  <unit id="ada" type="knight" team="player" at="0,0"/>
  <unit id="grey" type="wolf" team="enemy" at="3,0"/>
</scenario>
