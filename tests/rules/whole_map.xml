<scenario format="1" name="Picks over the whole map">
  <terrain id="grass" glyph="."/>
  <terrain id="wall" glyph="#" blocks="all"/>
  <var id="cells" value="0"/>
  <state id="first"/>
  <on event="battle-start">
    <cells shape="all"><set var="cells" value="cells + 1"/></cells>
    <cells shape="all" where="not target" max="1"><mark state="first"/></cells>
  </on>
  <ability id="thunder" aim="self"><targets shape="all" affects="enemies"><damage amount="1"/></targets></ability>
  <ability id="spark" aim="self"><targets shape="all" affects="enemies" max="1"><damage amount="1"/></targets></ability>
  <unit-type id="sage" abilities="thunder spark"><stats hp="5"/></unit-type>
  <map>
    ..#..
    ..#..
  </map>
  <unit id="far" type="sage" team="enemy" at="0,0"/>
  <unit id="near" type="sage" team="enemy" at="1,1"/>
  <unit id="ada" type="sage" team="player" at="4,1"/>
  <test name="with no focus and no self, every cell is picked, in reading order">
    expect cells == 10 and has(cell(1,0), 'first')
  </test>
  <test name="no wall shelters anyone">
    use ada thunder
    expect far.hp == 4 and near.hp == 4 and ada.hp == 5
  </test>
  <test name="the nearest to self comes first">
    use ada spark
    expect near.hp == 4 and far.hp == 5
  </test>
</scenario>
