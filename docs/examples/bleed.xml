<scenario format="1" name="First cut">
  <include file="rules/terrain.xml"/>
  <ability id="gash" name="Gash"><bleed amount="self.attack"/></ability>
  <unit-type id="rogue" sprite="rogue" abilities="gash"><stats hp="10" move="3" attack="8"/></unit-type>
  <unit-type id="troll" sprite="troll" ai="idle"><stats hp="30"/></unit-type>
  <map>
    ....
    ....
  </map>
  <unit id="ada" type="rogue" team="player" at="0,0"/>
  <unit id="troll" type="troll" team="enemy" at="1,0"/>
</scenario>
