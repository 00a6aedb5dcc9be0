<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ....
  </map>
  <pile id="deck" secret="true" face-down="true"/>
  <pile id="hand" secret="true" lends="true"/>
  <pile id="spent"/>
  <ability id="zap">
    <damage amount="4"/>
    <pass pile="spent"/>
  </ability>
  <item id="spark" abilities="zap"/>
  <unit-type id="gen" ai="idle">
    <stats hp="10"/>
  </unit-type>
  <team id="player" control="human"/>
  <team id="enemy" control="ai" abilities="study">
    <cards pile="deck" items="spark spark spark"/>
  </team>
  <ability id="study" aim="self" cooldown="1 turns">
    <draw from="deck" to="hand"/>
  </ability>
  <unit id="ada" type="gen" team="player" at="0,0"/>
  <unit id="orc" type="gen" team="enemy" at="3,0"/>
  <test name="it draws a free card">
    end
    end
    expect ada.hp lt 10
  </test>
</scenario>
