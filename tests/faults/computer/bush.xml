<!-- One archer in a bush, seen only from the next cell, shoots every
     round. Three computer soldiers must come and find her rather than die without a blow. -->
<scenario format="1" name="Arrows from a bush" max-rounds="40">
  <terrain id="grass" glyph="."/>
  <terrain id="bush" glyph="b"><forbid action="seen" if="distance(self, target) gt 1"/></terrain>
  <map>
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . b . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
  </map>
  <fog/>
  <ability id="shoot" range="14"><damage amount="3"/></ability>
  <ability id="strike"><damage amount="4"/></ability>
  <unit-type id="archer" abilities="shoot"><stats hp="10"/></unit-type>
  <unit-type id="soldier" abilities="strike"><stats hp="12" move="4"/></unit-type>
  <unit id="wren" type="archer" team="player" at="2,3"/>
  <unit id="a" type="soldier" team="enemy" at="7,2"/>
  <unit id="b" type="soldier" team="enemy" at="7,3"/>
  <unit id="c" type="soldier" team="enemy" at="7,4"/>
  <test name="within two rounds somebody looks in the only bush">
    use wren shoot a
    end
    use wren shoot a
    end
    expect wren.hp lt 10
  </test>
</scenario>
