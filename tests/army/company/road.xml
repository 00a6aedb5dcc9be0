<scenario format="1" name="The road">
  <include file="rules.xml"/>
  <map>
    . . . . .
    . . . . .
  </map>
  <win if="done"/>
  <deploy><cell at="0,1"/><cell at="1,1"/><cell at="2,1"/><cell at="3,1"/></deploy>
  <unit id="ada" type="soldier" team="player" at="0,0"/>
  <unit id="cole" type="soldier" team="player" at="1,0" items="axe bag"><stats max_items="1"/></unit>
  <unit id="chief" type="soldier" team="enemy" at="4,1"/>
</scenario>
