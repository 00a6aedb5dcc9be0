<scenario format="1" name="The keep">
  <include file="rules.xml"/>
  <map>
    ..........
    ..........
  </map>
  <unit id="ada" type="knight" team="player" at="0,0"/>
  <unit id="bors" type="knight" team="player" at="0,1"/>
  <unit id="grey" type="wolf" team="enemy" at="9,0"/>
</scenario>
