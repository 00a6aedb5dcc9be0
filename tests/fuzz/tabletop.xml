<!-- Large units, edges, owners, tables, cards, secrets, passengers and three sides at once, for fuzzers to bend. -->
<scenario format="1" name="Tabletop" seed="3" max-rounds="30" judge="all">
  <pile id="deck" secret="true" face-down="true"/>
  <pile id="hand" secret="true" lends="true"/>
  <pile id="spent"/>
  <team id="red" control="human" abilities="recruit barrage redraw">
    <stats gold="9"/>
    <cards pile="deck" items="spark wolf spark"/>
    <cards pile="hand" items="spark wolf"/>
  </team>
  <team id="green" control="human" abilities="barrage"><cards pile="hand" items="spark"/></team>
  <team id="blue" control="human"/>
  <terrain id="grass" glyph="."/>
  <terrain id="town" glyph="T">
    <stats walls="4" max_walls="6"/>
    <badge value="focus.walls" max="focus.max_walls"/>
  </terrain>
  <terrain id="door" blocks="all"/>
  <terrain id="hedge" cost="2"/>
  <map neighbours="8">
    ...T..
    ......
    T.....
    ......
  </map>
  <edge between="2,0 3,0" terrain="door"/>
  <edge between="2,2 2,3" terrain="hedge"/>
  <cell at="0,2" owner="red"><stats walls="2"/></cell>
  <stat id="guard" secret="true"/>
  <var id="omen" value="1" secret="true"/>
  <state id="thorns" secret="true"><on event="damaged"><damage who="other" amount="omen"/></on></state>
  <state id="done"/>
  <turns next="first(u: not has(u, 'done'))"/>
  <on event="turn-start"><enter state="done" for="1 rounds"/></on>
  <on event="round-end"><draw of="red" from="deck" to="hand" refill="spent"/></on>
  <table id="harm" columns="scout giant" default="1">
    scout 3 -
    giant 5 4
  </table>

  <ability id="strike"><damage amount="harm(self.type, target.type) + roll(1, 2) - target.guard"/><push bump="1"/></ability>
  <ability id="latch" aim="cell" sight="false" actions="0">
    <if test="edge(self, focus)"><change-edge/><else><change-edge to="door"/></else></if>
  </ability>
  <ability id="claim" aim="cell" actions="0"><cost stat="walls" of="focus" amount="2"/><own by="us"/></ability>
  <ability id="board" aim="ally" range="1-1"><withdraw who="self" into="target"/></ability>
  <ability id="unload" aim="cell" actions="0"><targets shape="passengers" priority="ask"><place/></targets></ability>
  <ability id="banish" aim="unit" range="1-5"><remove/></ability>
  <ability id="brace" aim="self" actions="0">
    <set stat="guard" value="1"/><set var="omen" value="2"/><enter state="thorns"/>
  </ability>
  <ability id="recruit" aim="cell" requires="focus.owner == us"><cost stat="gold" amount="4"/><spawn type="scout"/></ability>
  <ability id="barrage" aim="cell" cast-time="1 turn" cooldown="2 turns" cooldown-group="power">
    <targets shape="area"><damage amount="1"/></targets>
  </ability>
  <ability id="redraw" aim="self" cooldown-group="power">
    <items pile="hand" priority="ask"><pass pile="deck"/><shuffle pile="deck"/><draw from="deck" to="hand"/></items>
  </ability>
  <ability id="zap"><damage amount="item.power"/><pass pile="spent"/></ability>
  <ability id="call" aim="cell"><spawn type="{item.type}"/><pass pile="spent"/></ability>
  <item id="spark" abilities="zap"><stats power="2"/></item>
  <item id="wolf" like="wolf" abilities="call"/>

  <unit-type id="wolf"><stats hp="3" move="3"/></unit-type>
  <unit-type id="scout" abilities="strike latch claim board unload banish brace" move-spends="fuel">
    <stats hp="10" move="3" fuel="9"/>
    <on event="leaving" of="enemy" if="distance(self, from) == 1"><damage amount="1"/></on>
  </unit-type>
  <unit-type id="giant" extends="scout" size="2"><stats hp="20"/><badge value="self.hp / 5" replaces="hp"/></unit-type>
  <unit id="ada" type="scout" team="red" at="2,0"/>
  <unit id="gog" type="giant" team="red" at="0,0"/>
  <unit id="cy" type="scout" team="green" at="4,1"/>
  <unit id="di" type="scout" team="blue" at="5,3"/>
  <win team="green" if="count(c in cells: c.owner == green) == 2"/>
</scenario>
