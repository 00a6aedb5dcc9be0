<scenario format="1" name="The muster">
  <include file="rules.xml"/>
  <map>
    ......
    ......
  </map>
  <var id="hard"/>
  <deploy max="3"><cell at="0,0"/><cell at="1,0"/><cell at="2,0"/></deploy>
  <unit id="page" type="squire" team="player"/>
  <unit id="grey" type="hound" team="enemy" at="5,0"/>
  <unit id="gremlin" type="hound" team="enemy" at="5,1" if="player.gold gt 0 or hard"/>
  <unit id="rich_friend" type="squire" team="player" if="player.gold gt 99"/>
</scenario>
