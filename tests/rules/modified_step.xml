<scenario format="1" name="A modifier that looks at the step">
  <terrain id="grass" glyph="."/>
  <map>. . . . . .</map>
  <item id="boots">
    <modifier stat="climb" add="-5" if="focus.x == 2"/>
    <step if="to.height gt item.holder.climb" pass="false"/>
  </item>
  <unit-type id="soldier"><stats hp="10" move="4" climb="1"/></unit-type>
  <unit id="ada" type="soldier" team="player" at="0,0" items="boots"/>
  <unit id="bors" type="soldier" team="enemy" at="5,0"/>
  <test name="column 2 is barred">
    reject move ada 3,0
  </test>
  <test name="a count of steps knows it">
    expect steps(ada, cell(3,0)) == -1
  </test>
  <test name="column 1 is open">
    move ada 1,0
  </test>
</scenario>
