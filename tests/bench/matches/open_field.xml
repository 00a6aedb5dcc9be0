<!-- Foot and horse on open ground. -->
<scenario format="1" max-rounds="40">
  <include file="kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="ai"/>
  <map>
    ............
    ............
    ............
    ............
    ............
    ............
    ............
  </map>
  <unit id="player_1" type="soldier" team="player" at="1,1"/>
  <unit id="player_2" type="soldier" team="player" at="1,3"/>
  <unit id="player_3" type="brute" team="player" at="2,4"/>
  <unit id="player_4" type="rider" team="player" at="0,5"/>
  <unit id="player_5" type="rider" team="player" at="0,2"/>
  <unit id="enemy_1" type="soldier" team="enemy" at="10,5"/>
  <unit id="enemy_2" type="soldier" team="enemy" at="10,3"/>
  <unit id="enemy_3" type="brute" team="enemy" at="9,2"/>
  <unit id="enemy_4" type="rider" team="enemy" at="11,1"/>
  <unit id="enemy_5" type="rider" team="enemy" at="11,4"/>
</scenario>
