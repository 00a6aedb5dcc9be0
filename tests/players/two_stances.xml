<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ............
    ............
    ............
  </map>
  <fog range="2"/>
  <state id="a" group="s"/>
  <state id="b" group="s"/>
  <var id="n"/>
  <ability id="sa" aim="self" actions="0">
    <enter state="a"/>
  </ability>
  <ability id="sb" aim="self" actions="0">
    <enter state="b"/>
  </ability>
  <on event="cast-started">
    <set var="n" value="n+1"/>
  </on>
  <unit-type id="f" extends="wolf" abilities="sa sb"/>
  <unit id="ada" type="post" team="player" at="11,0"/>
  <unit id="orc" type="f" team="enemy" at="0,0"/>
  <test name="in fog it does not flip between free stances">
    end
    expect n lt 3
  </test>
</scenario>
