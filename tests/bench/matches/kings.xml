<!-- Each side must keep its king alive. -->
<scenario format="1" max-rounds="40">
  <include file="kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="ai"/>
  <map>
    ....T.......
    ......#..T..
    ..#.........
    .....TT.....
    .........#..
    ..T..#......
    .......T....
  </map>
  <unit id="player_1" type="brute" team="player" at="0,3"/>
  <unit id="player_2" type="soldier" team="player" at="1,2"/>
  <unit id="player_3" type="rider" team="player" at="1,4"/>
  <unit id="player_4" type="archer" team="player" at="0,1"/>
  <unit id="player_5" type="priest" team="player" at="0,5"/>
  <unit id="enemy_1" type="brute" team="enemy" at="11,3"/>
  <unit id="enemy_2" type="soldier" team="enemy" at="10,4"/>
  <unit id="enemy_3" type="rider" team="enemy" at="10,2"/>
  <unit id="enemy_4" type="archer" team="enemy" at="11,5"/>
  <unit id="enemy_5" type="priest" team="enemy" at="11,1"/>
  <win if="not enemy_1.alive"/>
  <lose if="not player_1.alive"/>
</scenario>
