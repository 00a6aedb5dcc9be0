<scenario format="1" name="The hall">
  <include file="rules.xml"/>
  <map>. . . . .</map>
  <win if="done"/>
  <unit id="ada" type="soldier" team="player" at="0,0"/>
  <unit id="guard" type="soldier" team="player" at="1,0"/>
  <unit id="chief" type="soldier" team="enemy" at="4,0"/>
</scenario>
