<!-- Every kind of step that can be left waiting on a turn, for saves to hold and fuzzers to bend. -->
<scenario format="1" name="Playground" seed="5" max-rounds="30">
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <team id="things" control="none"/>
  <var id="Größe" value="2"/>
  <terrain id="grass" glyph="."/>
  <terrain id="wall" glyph="#" blocks="all"/>
  <terrain id="ash" glyph="a" cost="2"/>
  <state id="chanting"><modifier stat="move" percent="-50"/></state>
  <state id="stunned"><forbid action="move"/><forbid action="use"/></state>
  <state id="poison" max-stacks="3">
    <on event="turn-start"><damage amount="stacks(self, 'poison')"/></on>
  </state>
  <state id="mine">
    <on event="moved"><unmark state="mine"/><wait for="1 turn"/><damage amount="1d4"/></on>
  </state>
  <form id="ball">
    <emission id="dir"><projectile range="4"><wait for="1 turn"/><touch/><next/></projectile></emission>
    <emission id="area"><cells shape="area" radius="1"><touch/></cells><next/></emission>
  </form>
  <element id="fire"><damage amount="1"/><change-terrain to="ash"/></element>
  <element id="venom"><enter state="poison" for="2 turns"/></element>

  <ability id="strike"><damage amount="1d6"/><push bump="1"/></ability>
  <ability id="daze" range="9" cooldown="2 turns"><enter state="stunned" until="turn-end"/></ability>
  <ability id="doom" range="9" cast-time="1 turn" root="1 turn" recovery="1 turn" state="chanting">
    <cost stat="mana" amount="1"/>
    <damage amount="3"/>
  </ability>
  <ability id="drain" aim="self">
    <channel pulses="3" every="1 turn">
      <targets shape="area" radius="3" affects="enemies" max="1" priority="random">
        <damage amount="1"/><heal who="self" amount="1"/>
      </targets>
    </channel>
  </ability>
  <ability id="creep" aim="direction">
    <hold for="300ms"/>
    <dash distance="2" through="true"><wait for="1 turn"/><mark state="mine" for="3 turns"/></dash>
  </ability>
  <ability id="rain" aim="cell" range="5">
    <parallel>
      <cells shape="area" max="2"><wait for="1 turn"/><damage amount="1"/></cells>
      <background>
        <repeat times="2"><wait for="1 turn"/><set var="Größe" value="Größe + 1"/></repeat>
      </background>
    </parallel>
  </ability>
  <ability id="call" aim="cell" range="2" cooldown="3 turns"><spawn type="imp" id="pet"/></ability>
  <ability id="relay" range="9"><use ability="doom"/></ability>
  <ability id="weave" aim="cell" range="5"><spell forms="ball" elements="fire venom" links="3"/></ability>

  <unit-type id="imp" abilities="strike"><stats hp="2" move="2"/></unit-type>
  <unit-type id="mage" abilities="strike daze doom drain creep rain call relay weave">
    <stats hp="24" move="3" mana="6" max_mana="6" actions="2"/>
  </unit-type>
  <map>
    ......
    ...#..
    ......
  </map>
  <unit id="ada" type="mage" team="player" at="0,0"/>
  <unit id="bo" type="mage" team="player" at="0,2"/>
  <unit id="cy" type="mage" team="enemy" at="4,0"/>
  <unit id="di" type="mage" team="enemy" at="4,2"/>
  <unit id="crate" type="imp" team="things" at="5,1"/>
</scenario>
