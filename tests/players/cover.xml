<scenario format="1">
  <include file="kit.xml"/>
  <terrain id="brush" glyph="b"><stats cover="60"/></terrain>
  <map>
    ............
    .......b....
  </map>
  <ability id="snipe" range="20" sight="false">
    <if test="chance(90 - target.cell.cover)"><damage amount="6"/></if>
  </ability>
  <state id="braced"><modifier stat="damage_taken" add="-2"/></state>
  <ability id="brace" aim="self">
    <set stat="moves_left" value="0"/>
    <enter state="braced" for="1 turn"/>
  </ability>
  <unit-type id="sniper" abilities="snipe"><stats hp="20"/></unit-type>
  <unit id="ada" type="sniper" team="player" at="0,0"/>
  <unit-type id="raider" extends="wolf" abilities="brace"><stats move="6"/></unit-type>
  <unit id="raider" type="raider" team="enemy" at="11,0"/>

  <test name="it comes on by way of cover, and takes a stance only after its walk">
    end
    expect raider.cell.cover == 60
  </test>
</scenario>
