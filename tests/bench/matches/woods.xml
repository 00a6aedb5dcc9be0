<!-- Archers among trees. -->
<scenario format="1" max-rounds="40">
  <include file="kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="ai"/>
  <map>
    ..T......T..
    .T...TT.....
    ....T....T..
    ..T......T..
    ..T....T....
    .....TT...T.
    ..T......T..
  </map>
  <unit id="player_1" type="archer" team="player" at="0,1"/>
  <unit id="player_2" type="archer" team="player" at="0,5"/>
  <unit id="player_3" type="soldier" team="player" at="1,3"/>
  <unit id="player_4" type="rogue" team="player" at="1,2"/>
  <unit id="enemy_1" type="archer" team="enemy" at="11,5"/>
  <unit id="enemy_2" type="archer" team="enemy" at="11,1"/>
  <unit id="enemy_3" type="soldier" team="enemy" at="10,3"/>
  <unit id="enemy_4" type="rogue" team="enemy" at="10,4"/>
</scenario>
