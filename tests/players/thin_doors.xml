<scenario format="1" name="A door on an edge">
  <include file="kit.xml"/>
  <terrain id="door" blocks="all"/>
  <ability id="open" aim="cell" sight="false" requires="edge(self, focus) == 'door'"><change-edge/></ability>
  <unit-type id="burglar" extends="wolf" abilities="open"/>
  <map>.......</map>
  <edge between="2,0 3,0" terrain="door"/>
  <unit id="ada" type="archer" team="player" at="0,0"/>
  <unit id="kit" type="burglar" team="enemy" at="6,0"/>
  <test name="it opens the door that keeps it from its enemy">
    end
    end
    expect not edge(cell(2,0), cell(3,0)) and ada.hp == 19
  </test>
</scenario>
