<!-- Shoves, among pits and fire. -->
<scenario format="1" max-rounds="40">
  <include file="kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="ai"/>
  <map>
    ...O....f...
    .....f......
    ..f...O..O..
    ....O..O....
    ..O..O...f..
    ......f.....
    ...f....O...
  </map>
  <unit id="player_1" type="warden" team="player" at="1,1"/>
  <unit id="player_2" type="warden" team="player" at="1,5"/>
  <unit id="player_3" type="soldier" team="player" at="0,3"/>
  <unit id="player_4" type="archer" team="player" at="0,2"/>
  <unit id="enemy_1" type="warden" team="enemy" at="10,5"/>
  <unit id="enemy_2" type="warden" team="enemy" at="10,1"/>
  <unit id="enemy_3" type="soldier" team="enemy" at="11,3"/>
  <unit id="enemy_4" type="archer" team="enemy" at="11,4"/>
</scenario>
