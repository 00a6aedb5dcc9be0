<!-- Hexes, heights, fog, turns by unit, deployment, items and questions at once, for fuzzers to bend. -->
<scenario format="1" name="Battlefield" seed="5" max-rounds="30" undo="fair">
  <team id="player" control="human"><stats gold="9" max_gold="20"/></team>
  <team id="enemy" control="human" items="tonic"/>
  <terrain id="grass" glyph="."/>
  <terrain id="wood" glyph="f" cost="2" tags="cover"><stats dodge="20"/></terrain>
  <terrain id="water" glyph="~" blocks="walk"/>
  <map neighbours="6" stagger="odd-rows">
    ..f...
    ...~..
    ......
  </map>
  <heights>
    001300
    000000
    012000
  </heights>
  <facing/>
  <turns rate="self.speed * 10"/>
  <fog range="self.vision" halt="true"/>
  <step if="to.height - from.height gt 1" pass="false"/>
  <step if="any(u: enemies(self, u) and distance(u, to) == 1)" stop="true"/>
  <step for="push" if="to.height gt from.height" pass="false"/>

  <event id="rallied"/>
  <formula id="hit" args="a d" value="80 - d.cell.dodge + if(side(d, a) == 'back', 15, 0)"/>
  <procedure id="blow" args="a d">
    <let name="roll" value="1d100"/>
    <as who="a" target="d">
      <if test="roll le hit(a, d)"><damage amount="3"/><else><popup text="{roll} misses"/></else></if>
    </as>
  </procedure>
  <state id="snare" secret="true"><on event="moved"><damage amount="2"/></on></state>
  <state id="wary">
    <on event="before-damage">
      <ask optional="true"><option id="parry"><set var="amount" value="1"/></option></ask>
    </on>
    <on event="rallied"><set stat="readiness" value="self.readiness + amount"/></on>
  </state>

  <ability id="fight" max-range="item.far" outlives="true">
    <cost stat="uses" of="item" amount="1"/>
    <detail text="Hit {hit(self, target)}%"/>
    <call procedure="blow" args="self, target"/>
    <call procedure="blow" args="target, self"/>
  </ability>
  <ability id="drink" aim="self"><cost stat="uses" of="item" amount="1"/><heal amount="4"/></ability>
  <ability id="shop" aim="self" actions="0">
    <let name="luck" value="1d4"/>
    <ask text="{self.team.gold} gold" optional="true" repeat="true">
      <option id="buy"><cost stat="gold" of="self.team" amount="4"/><give type="tonic" to="self"/></option>
      <option id="drop"><items priority="ask"><pass to="focus"/></items></option>
      <option id="rally" if="luck gt 1"><signal event="rallied" amount="luck"/><end-turn/></option>
    </ask>
  </ability>
  <ability id="trap" aim="self">
    <cells shape="area" priority="ask" max="2" optional="true">
      <mark state="snare" for="{self.speed / 5} rounds"/><change-height to="focus.height + 1"/>
    </cells>
  </ability>
  <ability id="burrow" aim="cell" range="3">
    <withdraw who="self"/><wait for="1 turn"/><place who="self"/>
  </ability>
  <ability id="charm" range="2" cooldown="2 turns"><change-team to="self.team"/><change-type to="frog"/></ability>

  <item id="spear" slot="hand" abilities="fight"><stats uses="2" far="2"/></item>
  <item id="tonic" abilities="drink"><stats uses="1"/></item>
  <item id="waders" slot="feet"><step if="to.terrain == 'water'" pass="true" rest="false"/></item>
  <heap at="1,1" items="waders"/>
  <on event="stopped"><items of="focus"><pass to="target"/></items></on>
  <on event="spotted"><face toward="other"/></on>

  <unit-type id="frog"><stats hp="4" move="2" speed="5" vision="1"/></unit-type>
  <unit-type id="scout" abilities="shop trap burrow charm" items="spear" states="wary">
    <stats hp="12" move="3" speed="10" vision="3" max_items="3"/>
  </unit-type>
  <deploy max="2" required="ada"><cell at="0,0"/><cell at="0,1"/><cell at="0,2"/></deploy>
  <unit id="ada" type="scout" team="player"><stats speed="15"/></unit>
  <unit id="bo" type="scout" team="player"/>
  <unit id="el" type="scout" team="player"/>
  <unit id="cy" type="scout" team="enemy" at="4,2"/>
  <unit id="di" type="scout" team="enemy" at="5,0" if="count('enemy') lt 2"/>
</scenario>
