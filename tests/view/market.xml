<scenario format="1" name="The market">
  <!-- Questions, items and looks together, for the window's tests. -->
  <team id="player" control="human" items="rope"><stats gold="12"/></team>
  <team id="enemy" control="ai"/>
  <stat id="gold" name="Crowns" icon="coin" description="The company's purse."/>
  <stat id="luck" shown="0"/>
  <var id="visits" name="Visits" shown="visits gt 0"/>
  <var id="secret"/>
  <state id="bookkeeping" shown="0"/>
  <terrain id="grass" glyph="."/>
  <formula id="aim" args="a" value="a.skill + 60"/>

  <ability id="fight" icon="strike" max-range="item.far" description="Deals {self.attack + item.might}.">
    <cost stat="uses" of="item" amount="1"/>
    <detail text="Aim {aim(self)}"/>
    <let name="roll" value="1d100"/>
    <if test="roll le aim(self)">
      <damage amount="self.attack + item.might"/>
      <else><popup text="Miss by {roll - aim(self)}"/></else>
    </if>
  </ability>
  <ability id="shop" icon="coin" aim="self" actions="0">
    <set var="visits" value="visits + 1"/>
    <set var="secret" value="7"/>
    <enter who="self" state="bookkeeping"/>
    <ask text="What will it be? You have {self.team.gold}." optional="true" repeat="true">
      <option id="axe" description="Heavy, and seldom lasts.">
        <cost stat="gold" of="self.team" amount="5"/>
        <give type="axe" to="self"/>
      </option>
      <option id="mail" name="+2 armor" icon="armor">
        <cost stat="gold" of="self.team" amount="10"/>
        <set who="self" stat="armor" value="self.armor + 2"/>
      </option>
    </ask>
  </ability>
  <ability id="drop" icon="item" aim="self" actions="0">
    <items priority="ask" optional="true"><pass to="self.cell"/></items>
  </ability>
  <ability id="bolt" icon="lightning" aim="self" actions="0">
    <targets shape="area" radius="9" affects="enemies" priority="ask" optional="true">
      <damage amount="1"/>
      <popup text="Zap" color="#8cf"/>
    </targets>
  </ability>

  <item id="weapon" slot="hand" abilities="fight"><stats uses="20" far="1"/></item>
  <item id="sword" extends="weapon"><stats might="3"/></item>
  <item id="javelin" extends="weapon" icon="lance"><stats might="1" far="2"/></item>
  <item id="axe" extends="weapon"><stats might="6" uses="3"/></item>
  <item id="rope" description="Thirty feet of it."><stats knots="2" max_knots="3"/></item>
  <item id="potion"/>

  <unit-type id="knight" abilities="shop drop bolt" items="sword javelin">
    <stats hp="20" move="3" attack="2" skill="40" luck="3"/>
    <on event="killed">
      <ask text="A new level">
        <option id="might" name="+1 attack" icon="sword"><set who="self" stat="attack" value="self.attack + 1"/></option>
        <option id="vigor" name="+4 health" icon="heart"><set who="self" stat="max_hp" value="self.max_hp + 4"/></option>
      </ask>
    </on>
  </unit-type>
  <unit-type id="goblin"><stats hp="8" move="0"/></unit-type>
  <map>
    ........
    ........
    ........
    ........
  </map>
  <heap at="6,3" items="potion rope"/>
  <unit id="ada" name="Ada" type="knight" team="player" at="3,1"/>
  <unit id="nib" name="Nib" type="goblin" team="enemy" at="4,1"/>
  <unit id="grub" name="Grub" type="goblin" team="enemy" at="7,0"/>
</scenario>
