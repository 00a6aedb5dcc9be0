<scenario format="1" name="The ambush">
  <include file="rules.xml"/>
  <map>
    ......
    ......
  </map>
  <unit id="ada" type="knight" team="player" at="0,0"/>
  <on event="battle-start">
    <say who="ada">Somebody has been here.</say>
    <at x="5" y="0">
      <camera/>
      <spawn type="wolf" team="enemy" id="chief"/>
    </at>
    <say who="chief" name="Grell" portrait="warlord">And we never left.</say>
    <at x="1" y="0"><walk who="chief"/></at>
    <set var="gold" value="2d6"/>
  </on>
</scenario>
