<scenario format="1" name="danger_blink">
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <terrain id="grass" glyph="."/>
  <map>
    ..........
  </map>
  <ability id="strike"><damage amount="3"/></ability>
  <unit-type id="man" abilities="strike"><stats hp="10" move="3"/></unit-type>
  <ability id="blink" aim="cell" range="2" actions="0" cooldown="1 turn"><teleport/></ability>
  <unit-type id="foe" extends="man" abilities="blink"/>
  <unit id="ada" type="man" team="player" at="3,0"/>
  <unit id="orc" type="foe" team="enemy" at="9,0"/>
  <test name="a strike outside the danger zone">
    end
    move orc 6,0
    use orc blink 4,0
    use orc strike ada
    expect ada.hp == 7
  </test>
</scenario>
