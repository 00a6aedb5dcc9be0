<scenario format="1" name="The camp">
  <include file="rules.xml"/>
  <map>
    . . . . .
    . . . . .
  </map>
  <win if="done"/>
  <unit id="ada" type="soldier" team="player" at="0,0" items="chains"/>
  <unit id="bors" type="soldier" team="player" at="1,0" items="gem sword"><stats mark="7"/></unit>
  <unit id="guard" type="soldier" team="enemy" at="4,0" items="vest"><stats mark="8"/></unit>
  <unit id="chief" type="soldier" team="enemy" at="4,1"/>
</scenario>
