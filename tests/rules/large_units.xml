<scenario format="1" name="Large units among the other rules">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <facing/>
  <var id="heard"/>
  <var id="place"/>
  <terrain id="moss" glyph="m">
    <on event="round-start" if="target"><set var="heard" value="heard + 1"/><set var="place" value="focus.x * 10 + focus.y"/></on>
  </terrain>
  <terrain id="panel" blocks="all"/>
  <state id="trap"><on event="moved"><damage amount="1"/></on></state>
  <ability id="lay" aim="cell" range="9" sight="false" actions="0"><mark state="trap"/></ability>
  <ability id="ray" aim="direction" actions="0"><projectile><damage amount="2"/></projectile></ability>
  <ability id="slow_ray" aim="direction" cast-time="1 turn"><projectile><damage amount="2"/></projectile></ability>
  <ability id="nova" aim="self" actions="0"><projectile directions="4"><damage amount="1"/></projectile></ability>
  <ability id="charge" aim="direction" actions="0"><dash distance="4"><damage amount="3"/></dash></ability>
  <ability id="vault" aim="direction" actions="0"><dash distance="4" through="true"><damage amount="3"/></dash></ability>
  <ability id="trade" aim="unit" range="9" sight="false" actions="0"><swap/></ability>
  <ability id="shrink" aim="self" actions="0"><change-type to="soldier"/></ability>
  <ability id="seal" aim="cell" range="9" sight="false" actions="0"><change-edge from="focus" toward="cell(focus.x + 1, focus.y)" to="panel"/></ability>
  <ability id="scorch" aim="self" actions="0"><cells shape="self"><set var="heard" value="heard + 10"/></cells></ability>
  <ability id="single_out" aim="self" actions="0">
    <targets shape="all" affects="enemies" priority="ask"><set var="place" value="focus.x * 10 + focus.y"/></targets>
  </ability>
  <ability id="shunt" aim="direction" actions="0"><dash distance="3" through="true"><damage amount="1"/><push/></dash></ability>
  <ability id="late_ray" aim="direction"><group><wait for="1 turn"/><set var="place" value="origin.x * 10 + origin.y"/></group></ability>
  <unit-type id="giant" extends="soldier" size="2" abilities="ray late_ray slow_ray nova charge trade shrink scorch"/>
  <unit-type id="elder" extends="giant"/>
  <unit-type id="imp" extends="soldier" abilities="shunt lay vault seal single_out"/>
  <map>
    mm.......
    mm.......
    .........
    .........
    .........
  </map>
  <unit id="gog" type="giant" team="player" at="0,0"/>
  <unit id="ada" type="imp" team="player" at="3,3"/>
  <unit id="orc" type="dummy" team="enemy" at="4,0"/>
  <unit id="elf" type="dummy" team="enemy" at="4,1"/>
  <unit id="ogre" type="elder" team="enemy" at="4,3"/>

  <test name="in an event for all, only the first cell of a terrain has it as target">
    expect heard == 1 and place == 0
  </test>
  <test name="a type takes the size of the one that it extends, and leaves its cells when it shrinks">
    expect cell(5,4).unit == ogre
    use gog shrink
    expect cell(0,0).unit == gog and not cell(1,1).unit
  </test>
  <test name="a direction leaves from the cell that it was given from">
    use gog ray 2,1
    expect elf.hp == 18 and orc.hp == 20
    reject use gog ray 1,1
    reject use gog ray 3,2
  </test>
  <test name="and keeps to that cell if the caster walks before it lets go">
    use gog slow_ray 2,1
    move gog 0,2
    end
    end
    expect ada.hp == 18 and elf.hp == 20
  </test>
  <test name="its own projectiles do not hit it">
    use gog nova
    expect gog.hp == 20 and orc.hp == 19
  </test>
  <test name="a charge runs on each unit in its way">
    use gog charge 2,0
    expect gog.x == 2 and orc.hp == 17 and elf.hp == 17
  </test>
  <test name="a dash through it meets it once">
    use ada vault 4,3
    expect ogre.hp == 17 and ada.x == 7
  </test>
  <test name="a swap needs room for both">
    use gog trade orc
    expect gog.x == 0
    use gog trade ogre
    expect gog.cell == cell(4,3) and cell(1,1).unit == ogre
  </test>
  <test name="two traps that are stepped on together spring once, and not again underfoot">
    use ada lay 2,0
    use ada lay 2,1
    move gog 1,0
    expect gog.hp == 19
    move gog 2,0
    expect gog.hp == 19
  </test>
  <test name="no edge cuts it in two, and it cannot walk astride one">
    use ada seal 0,0
    expect not edge(cell(0,0), cell(1,0))
    use ada seal 0,2
    reject move gog 0,1
  </test>
  <test name="a pick of its own cells visits each">
    use gog scorch
    expect heard == 41
  </test>
  <test name="it is offered once, may be chosen by any cell, and has the focus on its nearest">
    use ada single_out
    choose 5,4
    expect place == 43
  </test>
  <test name="it faces, and is flanked, by the nearest pair">
    face gog 1,4
    expect side(gog, cell(1,2)) == 'front' and side(gog, cell(2,1)) == 'flank' and side(gog, elf) == 'flank'
  </test>
  <test name="a dash that pushes it along meets it once too">
    use ada shunt 4,3
    expect ogre.hp == 19
  </test>
  <test name="a direction keeps its cell through a wait inside the ability">
    use gog late_ray 2,1
    move gog 0,1
    end
    end
    expect place == 12
  </test>
</scenario>
