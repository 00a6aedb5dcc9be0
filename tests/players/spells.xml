<scenario format="1" name="Composed spells">
  <include file="kit.xml"/>
  <form id="bolt">
    <emission id="dir"><projectile range="6"><touch/><next/></projectile></emission>
  </form>
  <form id="burst">
    <emission id="area"><cells shape="area" radius="1"><touch/></cells><next/></emission>
  </form>
  <element id="balm"><heal amount="3"/></element>
  <element id="fire"><damage amount="3"/></element>
  <ability id="weave" aim="cell" range="5">
    <spell forms="bolt burst" elements="balm fire" links="2"/>
  </ability>
  <unit-type id="weaver" abilities="weave"><stats hp="20"/></unit-type>
  <map>
    .......
    .......
    .......
  </map>
  <unit id="ada" type="post" team="player" at="1,1"/>
  <unit id="bea" type="post" team="player" at="1,0"/>
  <unit id="cal" type="post" team="player" at="1,2"/>
  <unit id="mage" type="weaver" team="enemy" at="6,1"/>
  <test name="it chains the parts that do the most">
    end
    expect ada.hp + bea.hp + cal.hp == 150 - 18 and mage.hp == 20
  </test>
</scenario>
