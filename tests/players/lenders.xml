<scenario format="1">
  <include file="kit.xml"/>
  <map>
    .~.
    ###
    ...
  </map>
  <item id="sword" slot="hand" abilities="attack"><stats might="6" far="1"/></item>
  <item id="javelin" extends="sword"><stats might="2" far="2" uses="1"/></item>
  <item id="salve" abilities="dress"><stats uses="1"/></item>
  <ability id="attack" max-range="item.far">
    <damage amount="item.might"/>
    <if test="item.uses"><set stat="uses" of="item" value="item.uses - 1"/></if>
  </ability>
  <ability id="dress" aim="self"><cost stat="uses" of="item" amount="1"/><heal amount="10"/></ability>
  <unit-type id="soldier"><stats hp="20" max_hp="20"/></unit-type>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="thrower" type="soldier" team="enemy" at="2,0" items="sword javelin"/>
  <unit id="scratched" type="soldier" team="enemy" at="0,2" items="salve"><stats hp="19"/></unit>
  <unit id="wounded" type="soldier" team="enemy" at="2,2" items="salve"><stats hp="5"/></unit>

  <test name="it takes the item that reaches, to its last use">
    end
    expect ada.hp == 48
  </test>
  <test name="it keeps a salve for a real wound">
    end
    expect wounded.hp == 15 and holds(scratched, 'salve') == 1
  </test>
</scenario>
