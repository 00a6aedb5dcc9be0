<scenario format="1" name="A lane with no room for a giant">
  <terrain id="grass" glyph="."/>
  <team id="player" control="human" abilities="banish"/>
  <team id="enemy" control="human"/>
  <ability id="banish" aim="unit"><remove/></ability>
  <unit-type id="man"><stats hp="5"/></unit-type>
  <unit-type id="giant" extends="man" size="2"/>
  <map>....</map>
  <unit id="ada" type="man" team="player" at="0,0"/>
  <unit id="bea" type="man" team="player" at="2,0"/>
  <unit id="orc" type="man" team="enemy" at="3,0"/>
</scenario>
