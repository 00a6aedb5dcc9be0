<scenario format="1" name="An enemy that has stepped out of sight">
  <include file="kit.xml"/>
  <map>............</map>
  <fog range="2"/>
  <unit-type id="ogre" extends="wolf"><stats hp="90" move="1" attack="50"/></unit-type>
  <unit id="ada" type="ogre" team="player" at="4,0"/>
  <unit id="orc" type="wolf" team="enemy" at="6,0" caution="300"><stats move="1"/></unit>
  <test name="a careful unit does not walk after it into its reach">
    move ada 3,0
    end
    expect orc.x ge 6
  </test>
</scenario>
