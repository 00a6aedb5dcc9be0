<scenario format="1" max-rounds="15">
  <include file="kit.xml"/>
  <map>
    ..............
    ..............
    ..............
  </map>
  <var id="on"/>
  <ability id="pull" aim="self" requires="self.x == 0 and self.y == 0">
    <set var="on" value="1"/>
  </ability>
  <unit-type id="f" extends="wolf" abilities="pull"/>
  <lose if="on"/>
  <unit id="ada" type="post" team="player" at="13,2"/>
  <unit id="orc" type="f" team="enemy" at="7,1"/>
  <test name="it finds the one cell on which an ability wins">
    seat player computer
    expect outcome == 'lost'
  </test>
</scenario>
