<scenario format="1" name="The field">
  <include file="rules.xml"/>
  <map>
    ......
    ......
  </map>
  <unit id="zoe" name="Zoë &amp; co." type="squire" team="player" at="0,0" items="axe"/>
  <unit id="bors" name="Bors" type="squire" team="player" at="0,1"/>
  <unit id="grey" type="hound" team="enemy" at="5,0"/>
  <unit id="turncoat" name="Turncoat" type="squire" team="enemy" at="5,1"/>
</scenario>
