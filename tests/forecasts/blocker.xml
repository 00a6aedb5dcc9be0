<scenario format="1" name="danger_blocker">
  <terrain id="grass" glyph="."/>
  <map>
    ..........
  </map>
  <ability id="strike"><damage amount="3"/></ability>
  <unit-type id="man" abilities="strike"><stats hp="10" move="3"/></unit-type>
  <unit id="ada" type="man" team="player" at="5,0"/>
  <unit id="bo" type="man" team="player" at="7,0"><stats hp="3"/></unit>
  <unit id="orc" type="man" team="enemy" at="8,0"/>
  <unit id="imp" type="man" team="enemy" at="9,0"/>
  <test name="struck">
    end
    expect not bo.alive and ada.hp == 7
  </test>
</scenario>
