<rules format="1">
  <terrain id="grass" glyph="."/>
  <team id="player" control="human"><stats gold="0" luck="0"/></team>
  <team id="enemy" control="ai"/>
  <state id="cursed" max-stacks="3"/>
  <state id="fresh"/>
  <state id="dizzy"/>

  <item id="sword" slot="hand" abilities="slash"><stats uses="5"/></item>
  <item id="axe" extends="sword"/>
  <item id="gem"/>

  <ability id="slash" range="9">
    <cost stat="uses" of="item" amount="1"/>
    <damage amount="9"/>
    <set who="self" stat="xp" value="self.xp + 1"/>
  </ability>
  <ability id="loot" aim="self" actions="0">
    <set of="self.team" stat="gold" value="self.team.gold + 2"/>
    <set of="self.team" stat="luck" value="1"/>
    <give type="gem" to="self.team"/>
  </ability>
  <ability id="hex" aim="self" actions="0">
    <enter state="cursed"/><enter state="dizzy"/><exit state="fresh"/>
  </ability>
  <ability id="promote" aim="self" actions="0"><change-type to="knight"/></ability>
  <ability id="talk" range="9" actions="0"><change-team to="player"/></ability>
  <ability id="desert" aim="self" actions="0"><change-team to="enemy"/></ability>
  <ability id="whistle" aim="cell" range="9" actions="0"><spawn type="hound" team="player"/></ability>
  <ability id="flee" aim="self" actions="0"><withdraw who="self"/></ability>
  <ability id="fall" aim="self" actions="0"><damage who="self" amount="99"/></ability>

  <unit-type id="squire" abilities="loot hex promote talk desert whistle flee fall" states="fresh" items="sword" ai="idle">
    <stats hp="5" move="3" xp="0" max_items="2"/>
  </unit-type>
  <unit-type id="knight" extends="squire"><stats hp="8"/></unit-type>
  <unit-type id="hound" name="Hound" ai="idle"><stats hp="2" move="5"/></unit-type>
</rules>
