<!-- Ada takes one attacker a phase, and is asked something at each attack. -->
<scenario format="1" name="Slots across questions">
  <team id="player" control="human"/>
  <team id="strikers" control="ai" side="foes"/>
  <team id="bombers" control="ai" side="foes"/>
  <team id="gamblers" control="ai" side="foes"/>
  <team id="rabble" control="ai" side="foes"/>
  <terrain id="grass" glyph="."/>
  <map>
    . . .
    . . .
    . . .
  </map>
  <procedure id="heckle">
    <ask chooser="ada" optional="true"><option id="curse"/></ask>
  </procedure>
  <ability id="strike"><damage amount="1"/><call procedure="heckle"/></ability>
  <ability id="blast" aim="self">
    <targets shape="area" radius="2" affects="enemies"><damage amount="1"/></targets>
    <call procedure="heckle"/>
  </ability>
  <ability id="wild_blast" aim="self">
    <targets shape="area" radius="2" affects="enemies">
      <if test="chance(50)"><damage amount="1"/></if>
    </targets>
    <call procedure="heckle"/>
  </ability>
  <ability id="stamp" aim="self" actions="0" requires="self.stamps lt 9">
    <set who="self" stat="stamps" value="self.stamps + 1"/>
    <targets shape="area" radius="2" affects="enemies"><damage amount="1"/></targets>
  </ability>
  <unit-type id="duellist"><stats hp="99"/><slots count="1"/></unit-type>
  <unit-type id="striker" abilities="strike"/>
  <unit-type id="bomber" abilities="blast"/>
  <unit-type id="gambler" abilities="wild_blast"/>
  <unit-type id="rioter" abilities="stamp" ai="random"/>
  <unit id="ada" type="duellist" team="player" at="1,1"/>
  <unit id="sid" type="striker" team="strikers" at="0,1"/>
  <unit id="sam" type="striker" team="strikers" at="2,1"/>
  <unit id="bob" type="bomber" team="bombers" at="0,0"/>
  <unit id="bea" type="bomber" team="bombers" at="2,0"/>
  <unit id="gus" type="gambler" team="gamblers" at="0,2"/>
  <unit id="gil" type="gambler" team="gamblers" at="2,2"/>
  <unit id="rag" type="rioter" team="rabble" at="1,0"/>
  <unit id="tag" type="rioter" team="rabble" at="1,2"/>

  <test name="blows, blasts and misses each take the slot, and each phase frees it">
    end
    expect phase == 'strikers'
    choose none
    expect phase == 'bombers'
    choose none
    expect phase == 'gamblers'
    choose none
    expect round == 2 and not asking
    expect rag.stamps == 0 or tag.stamps == 0
    end
    expect phase == 'strikers'
    choose none
    choose none
    choose none
    expect round == 3 and not asking
  </test>
  <test name="undoing an answer does not free it">
    end
    choose curse
    undo
    choose none
    expect phase == 'bombers' and ada.hp == 97
  </test>
</scenario>
