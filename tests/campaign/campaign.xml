<campaign format="1" name="The Trek">
  <carry stats="xp" vars="gold"/>
  <battle id="ford" file="ford.xml">
    A wolf holds
    the crossing.
    <next if="outcome == 'won' and gold ge 4" to="home"/>
  </battle>
  <battle id="keep" file="keep.xml">
    <next if="outcome == 'lost'" to="ruin"/>
  </battle>
  <ending id="home" name="Home">The road is open.</ending>
  <ending id="ruin" name="Ruin">The road stays closed.</ending>
</campaign>
