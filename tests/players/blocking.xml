<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ............
    ............
    ............
  </map>
  <win if="ada.cell == cell(0,1)"/>
  <unit-type id="run">
    <stats hp="500" move="4"/>
  </unit-type>
  <unit id="ada" type="run" team="player" at="4,1"/>
  <unit id="orc" type="wolf" team="enemy" at="2,0"/>
  <test name="it stands on the cell by which the enemy would win">
    end
    expect orc.cell == cell(0,1)
  </test>
</scenario>
