<rules format="1">
  <terrain id="grass" glyph="."/>
  <terrain id="water" glyph="~" blocks="walk"/>
  <terrain id="wall" glyph="#" blocks="all"/>
  <terrain id="pit" glyph="O" blocks="walk">
    <on event="moved"><damage amount="999"/></on>
  </terrain>
  <!-- None of these three says avoid="true", so only trying them shows what they do. -->
  <terrain id="trap" glyph="x">
    <on event="moved"><damage amount="999"/></on>
  </terrain>
  <terrain id="thorns" glyph="t">
    <on event="moved"><damage amount="2"/></on>
  </terrain>
  <terrain id="lava" glyph="L">
    <on event="turn-end"><damage amount="999"/></on>
  </terrain>

  <ability id="bite"><damage amount="self.attack"/></ability>
  <ability id="shoot" range="2-3"><damage amount="10"/></ability>
  <ability id="shove"><push distance="1" bump="3"/></ability>

  <unit-type id="wolf" abilities="bite"><stats hp="20" move="4" attack="1"/></unit-type>
  <unit-type id="archer" abilities="shoot"><stats hp="20" move="4"/></unit-type>
  <unit-type id="ram" extends="wolf" abilities="shove"/>
  <unit-type id="post" ai="idle"><stats hp="50"/></unit-type>
</rules>
