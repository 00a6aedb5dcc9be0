<scenario format="1" name="Announced strikes">
  <include file="kit.xml"/>
  <ability id="meteor" aim="cell" range="9" cast-time="1 turn">
    <targets shape="area" radius="1"><damage amount="30"/></targets>
  </ability>
  <unit-type id="mage" abilities="meteor"><stats hp="20"/></unit-type>
  <map>
    .......
    .......
    .......
    .......
    .......
  </map>
  <unit id="ada" type="mage" team="player" at="0,2"/>
  <unit id="bea" type="post" team="player" at="4,2"/>
  <unit id="w1" type="wolf" team="enemy" at="5,2"/>
  <unit id="sentry" type="wolf" team="enemy" at="6,4" ai="guard"><stats move="0"/></unit>
  <test name="it attacks from outside the blast">
    use ada meteor 6,2
    end
    expect w1.hp == 20 and bea.hp == 49
  </test>
  <test name="it leaves when every slot is in the blast">
    use ada meteor 4,2
    end
    expect w1.hp == 20
  </test>
</scenario>
