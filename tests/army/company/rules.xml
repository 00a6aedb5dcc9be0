<rules format="1">
  <terrain id="grass" glyph="."/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <var id="done"/>
  <var id="summoned" value="1000"/>

  <item id="gem"/>
  <item id="bag"><modifier stat="max_items" add="2"/></item>
  <item id="sword" slot="hand"/>
  <item id="axe" slot="hand"/>
  <item id="vest" slot="body"><modifier stat="max_hp" add="5"/></item>
  <item id="chains"><modifier stat="max_hp" add="-2"/></item>

  <ability id="leave" aim="self" actions="0"><set var="done" value="1"/></ability>
  <ability id="slay" range="9" actions="0"><damage amount="99"/></ability>
  <ability id="recruit" range="9" actions="0"><change-team to="self.team"/></ability>
  <ability id="desert" aim="self" actions="0"><change-team to="enemy"/></ability>
  <ability id="flee" aim="self" actions="0"><withdraw who="self"/></ability>
  <ability id="promote" aim="self" actions="0"><change-type to="knight"/></ability>
  <ability id="summon" aim="cell" range="1" actions="0"><spawn type="imp"/></ability>
  <ability id="call" aim="cell" range="1" actions="0"><spawn type="imp" id="pet"/></ability>
  <ability id="hand" aim="unit" range="9" actions="0"><items max="1"><pass to="target"/></items></ability>
  <ability id="steal" aim="unit" range="9" actions="0"><items of="target"><pass to="self"/></items></ability>
  <ability id="stow" aim="self" actions="0"><items max="1"><pass to="self.team"/></items></ability>
  <ability id="draw" aim="self" actions="0"><items of="self.team" max="1"><pass to="self"/></items></ability>
  <ability id="drop" aim="self" actions="0"><items max="1"><pass to="cell(0,0)"/></items></ability>
  <ability id="take" aim="self" actions="0"><items of="cell(0,0)"><pass to="self"/></items></ability>

  <!-- `mark` tells one unit from another, whatever id it is given. -->
  <unit-type id="soldier"
             abilities="leave slay recruit desert flee promote summon call hand steal stow draw drop take">
    <stats hp="4" mark="0" max_items="3"/>
  </unit-type>
  <unit-type id="knight" extends="soldier"><stats hp="6"/></unit-type>
  <unit-type id="imp" extends="soldier" items="axe"/>
  <on event="spawned">
    <set var="summoned" value="summoned + 1"/>
    <set stat="mark" value="summoned"/>
  </on>
</rules>
