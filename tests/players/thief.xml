<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ..............
    ..............
    ..............
  </map>
  <item id="jewel"/>
  <heap at="0,0" items="jewel"/>
  <ability id="take" aim="self">
    <items of="self.cell">
      <pass to="self"/>
    </items>
  </ability>
  <unit-type id="f" extends="wolf" abilities="take">
    <wish value="20 * holds(self, 'jewel')"/>
  </unit-type>
  <unit id="ada" type="post" team="player" at="13,2"/>
  <unit id="orc" type="f" team="enemy" at="7,1"/>
  <test name="it fetches what it wishes for">
    end
    end
    end
    end
    end
    expect holds(orc,'jewel')
  </test>
</scenario>
