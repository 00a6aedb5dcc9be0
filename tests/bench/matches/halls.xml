<!-- Blasts and poison between walls. -->
<scenario format="1" max-rounds="40">
  <include file="kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="ai"/>
  <map>
    ....#.......
    ....#..#....
    .#..........
    .#...##...#.
    ..........#.
    ....#..#....
    .......#....
  </map>
  <unit id="player_1" type="mage" team="player" at="0,2"/>
  <unit id="player_2" type="mage" team="player" at="0,4"/>
  <unit id="player_3" type="rogue" team="player" at="2,1"/>
  <unit id="player_4" type="warden" team="player" at="2,4"/>
  <unit id="enemy_1" type="mage" team="enemy" at="11,4"/>
  <unit id="enemy_2" type="mage" team="enemy" at="11,2"/>
  <unit id="enemy_3" type="rogue" team="enemy" at="9,5"/>
  <unit id="enemy_4" type="warden" team="enemy" at="9,2"/>
</scenario>
