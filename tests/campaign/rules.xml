<rules format="1">
  <terrain id="grass" glyph="."/>
  <var id="gold" value="0"/>
  <ability id="strike" name="Strike" range="1">
    <damage amount="3"/>
    <set who="self" stat="xp" value="self.xp + 1"/>
  </ability>
  <ability id="loot" aim="self" actions="0"><set var="gold" value="gold + 2"/></ability>
  <ability id="fall" aim="self" actions="0"><damage who="self" amount="99"/></ability>
  <unit-type id="knight" abilities="strike loot fall">
    <stats hp="10" move="3" xp="0"/>
  </unit-type>
  <unit-type id="wolf" abilities="strike"><stats hp="3" move="2"/></unit-type>
</rules>
