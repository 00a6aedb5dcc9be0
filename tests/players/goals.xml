<scenario format="1" name="Endings">
  <include file="kit.xml"/>
  <lose if="thief.x == 8 and thief.y == 2"/>
  <map>
    .........
    .#######.
    .........
  </map>
  <unit id="ada" type="post" team="player" at="0,1"/>
  <unit id="thief" type="wolf" team="enemy" at="1,0"><stats move="3"/></unit>
  <test name="it makes for the cell that ends the battle">
    end
    end
    end
    expect outcome == 'lost' and ada.hp == 50
  </test>
</scenario>
