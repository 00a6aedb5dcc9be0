<scenario format="1">
  <include file="kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="ai"><stats gold="12"/></team>
  <map>
    .....
    #####
    .....
  </map>
  <item id="twig" slot="hand" abilities="swing"><stats might="1"/></item>
  <item id="club" extends="twig"><stats might="4"/></item>
  <item id="crown" extends="twig"><stats might="9"/></item>
  <ability id="swing"><damage amount="item.might"/></ability>
  <ability id="shop" aim="self" actions="0">
    <ask text="Buy" optional="true" repeat="true">
      <option id="rob"><damage who="self" amount="5"/></option>
      <option id="crown"><cost stat="gold" of="self.team" amount="50"/><give type="crown" to="self"/></option>
      <option id="club"><cost stat="gold" of="self.team" amount="10"/><give type="club" to="self"/></option>
    </ask>
  </ability>
  <ability id="hex">
    <ask text="Which curse?">
      <option id="mild"><damage amount="1"/></option>
      <option id="cruel">
        <ask text="Take it, or pay?" chooser="target">
          <option id="take"><damage amount="7"/></option>
          <option id="pay"><damage amount="3"/></option>
        </ask>
      </option>
    </ask>
  </ability>
  <unit-type id="buyer" abilities="shop" items="twig"><stats hp="20" move="2"/></unit-type>
  <unit-type id="witch" abilities="hex"><stats hp="20"/></unit-type>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="bors" type="post" team="player" at="0,2"/>
  <unit id="buyer" type="buyer" team="enemy" at="3,0"/>
  <unit id="witch" type="witch" team="enemy" at="1,2"/>

  <test name="it answers by what follows, buys what it can pay for, and strikes with that">
    end
    expect asking
    choose pay
    expect bors.hp == 47 and ada.hp == 46 and enemy.gold == 2 and buyer.hp == 20
  </test>
</scenario>
