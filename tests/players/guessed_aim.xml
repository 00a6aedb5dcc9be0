<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ............
    ............
    ............
  </map>
  <team id="player" control="human"/>
  <team id="enemy" control="ai" abilities="smite">
  </team>
  <fog range="3"/>
  <ability id="smite" aim="cell" cooldown="1 turns" requires="focus.unit">
    <damage amount="5"/>
  </ability>
  <unit-type id="run">
    <stats hp="5" move="6"/>
  </unit-type>
  <unit id="ada" type="run" team="player" at="3,1"/>
  <unit id="orc" type="wolf" team="enemy" at="0,1"/>
  <unit id="near" type="post" team="player" at="0,0"/>
  <test name="it does not aim at a unit that it only guesses at">
    move ada 9,1
    end
    expect near.hp lt 50
  </test>
</scenario>
