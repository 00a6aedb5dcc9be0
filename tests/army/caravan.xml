<scenario format="1" name="The caravan" judge="all">
  <terrain id="grass" glyph="."/>
  <terrain id="wall" glyph="#" blocks="all"/>
  <pile id="deck" secret="true" face-down="true"/>
  <pile id="hand" lends="true"/>
  <team id="player" control="human" abilities="study banish grow">
    <cards pile="deck" items="spark wolf spark"/>
  </team>
  <team id="enemy" control="human"/>
  <item id="spark"><stats power="1"/></item>
  <item id="wolf"/>
  <ability id="study" aim="self">
    <draw from="deck" to="hand"><set stat="power" of="item" value="5"/></draw>
  </ability>
  <ability id="banish" aim="unit"><remove/></ability>
  <ability id="grow" aim="ally"><change-type to="giant"/></ability>
  <ability id="board" aim="ally"><withdraw who="self" into="target"/></ability>
  <ability id="learn" aim="self"><give type="wolf" to="self" pile="hand"/><set stat="xp" who="self" value="3"/></ability>
  <unit-type id="man" abilities="board learn"><stats hp="5" move="4"/></unit-type>
  <unit-type id="giant" extends="man" size="2"/>
  <map>
    ......
    #.....
  </map>
  <unit id="ada" type="man" team="player" at="0,0"/>
  <unit id="bea" type="man" team="player" at="4,0"/>
  <unit id="cal" type="man" team="player" at="4,1"/>
  <unit id="orc" type="man" team="enemy" at="5,0"/>
</scenario>
