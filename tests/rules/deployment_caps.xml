<scenario format="1" name="Caps during deployment">
  <terrain id="grass" glyph="."/>
  <terrain id="bog" glyph="b"><modifier stat="max_hp" add="-4"/></terrain>
  <map>
    b . . .
    . . . .
  </map>
  <unit-type id="soldier" ai="idle"><stats hp="10" move="2"/></unit-type>
  <deploy><cell at="0,0"/><cell at="0,1"/></deploy>
  <unit id="ada" type="soldier" team="player"/>
  <unit id="bors" type="soldier" team="enemy" at="3,0"/>

  <test name="trying a cell that lowers a cap costs nothing">
    expect ada.hp == 6
    deploy ada 0,1
    expect ada.hp == 10
    end
    expect ada.hp == 10
  </test>
  <test name="the cap bites once the battle begins">
    end
    move ada 1,0
    expect ada.hp == 6 and ada.max_hp == 10
  </test>
</scenario>
