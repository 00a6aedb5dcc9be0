<?xml version="1.0" encoding="UTF-8"?>
<!-- Teaches announced attacks, and pushes that turn them aside. -->
<scenario format="1" name="The ferry" description="Ogres are slow, and the river is deep.">
  <include file="company.xml"/>

  <map>
    ~ ~ ~ ~ ~ ~ . . . T T
    ~ ~ ~ ~ . . . . . . T
    ~ = = ~ . . . . ^ . .
    ~ = = = : : : : : : :
    ~ = = = . . . . . . .
    ~ = = ~ . . . ~ . . .
    ~ ~ ~ ~ . . . ~ ~ . T
    ~ ~ ~ ~ ~ . ~ ~ ~ T T
  </map>

  <unit-type id="flour_barrel" name="Flour" sprite="barrel" description="A month of bread for the valley.">
    <stats hp="5"/>
    <on event="died"><set var="flour" value="flour - 1"/></on>
  </unit-type>
  <unit-type id="river_ogre" name="Ogre" extends="ogre"
             description="Slams the 2 cells ahead, a turn after winding up. Push him, and the blow moves too.">
    <stats hp="14" move="4"/>
  </unit-type>

  <ability id="lob" name="Lob" icon="meteor" aim="cell" range="2-5" cast-time="1 turn" root="1 turn"
           cast-animation="rise" sound="swing" description="Next turn, a rock lands on this cell for 5.">
    <projectile arc="true" speed="8" sprite="rock"><damage amount="5"/></projectile>
  </ability>
  <unit-type id="troll" name="Troll" abilities="lob"
             description="Throws at a cell, not at whoever is on it. Pushing him does not spoil his aim.">
    <stats hp="8" move="3"/>
  </unit-type>

  <unit id="ada" name="Ada" type="watchwoman" team="player" at="5,2" states="countering"/>
  <unit id="wren" name="Wren" type="poacher" team="player" at="4,1"/>
  <unit id="bram" name="Bram" type="ferryman" team="player" at="2,3"/>
  <unit id="sela" name="Sela" type="midwife" team="player" at="2,4"/>
  <unit id="barrel1" type="flour_barrel" team="player" at="4,2"/>
  <unit id="barrel2" type="flour_barrel" team="player" at="5,5"/>
  <unit id="barrel3" type="flour_barrel" team="player" at="4,5"/>

  <unit id="thud" name="Thud" type="river_ogre" team="enemy" at="6,5" states="impatient"/>
  <unit id="lump" name="Lump" type="river_ogre" team="enemy" at="8,3"/>
  <unit id="moss" name="Moss" type="troll" team="enemy" at="9,4"/>

  <!-- Carried to the end of the campaign, where it chooses between two endings. -->
  <var id="flour" name="Barrels of flour" value="3"/>

  <win if="round > 2 and count('enemy') == 0" description="The ferry is safe."/>
  <lose if="flour == 0" description="All the flour is lost."/>
  <lose if="not bram.alive" description="Nobody else can work the ferry."/>
  <objective text="Defeat the ogres and trolls" done="outcome == 'won'"/>
  <objective text="Keep Bram alive, and some of the flour"/>
  <objective text="Bonus: save all three barrels" if="flour == 3" done="outcome == 'won'"/>

  <on event="battle-start">
    <at x="4" y="4"><walk who="bram"/></at>
    <say who="bram">Ferry's closed! On account of ogres.</say>
    <say who="thud">THUD SMASH BARREL. In a minute.</say>
    <say who="bram">They always say what they'll hit, and they never change their minds. And not one of them can swim.</say>
    <say>Marked cells will be struck on the enemy's turn. Step off them, or have Bram shove the attacker: the blow moves with him.</say>
  </on>
  <!-- Thud has wound up before the first turn, so that there is a blow to see. -->
  <state id="impatient" name="Impatient" icon="slam" description="Starts the battle wound up.">
    <on event="battle-start" priority="-1">
      <exit state="impatient"/>
      <use ability="slam" who="barrel2"/>
    </on>
  </state>

  <on event="round-start" if="round == 2">
    <at x="10" y="3"><camera/><spawn type="river_ogre" team="enemy"/></at>
    <at x="8" y="0"><spawn type="troll" team="enemy"/></at>
    <say who="wren">Two more! What happens if one ogre hits another?</say>
    <say who="bram">I've always wanted to find out.</say>
  </on>
  <on event="round-start" if="round == 3">
    <at x="10" y="4"><camera/><spawn type="river_ogre" team="enemy"/></at>
    <say who="ada">That's the last of them.</say>
  </on>
  <on event="died" if="round > 2 and count('enemy') == 0">
    <say who="bram">All aboard. No charge, if I can come and shove this king of yours.</say>
  </on>

  <test name="a barrel is lost if the blow is left to fall">
    end
    expect not barrel2.alive and flour lt 3
  </test>
  <test name="a shove puts Thud in the river">
    move bram 6,4
    use bram shove thud
    expect not thud.alive
  </test>

  <test name="a way to win">
    use sela shield barrel3
    move bram 6,4
    use bram shove thud
    move wren 7,2
    use wren shoot moss
    move ada 7,3
    use ada strike lump
    move sela 4,4
    end
    move wren 8,3
    use wren shoot moss
    move ada 10,4
    use ada strike 10,3
    move bram 7,3
    use bram shove lump
    end
    move bram 7,2
    use bram hook 6,2
    move sela 6,4
    use sela shield wren
    move wren 7,3
    use wren shoot 8,1
    move ada 9,1
    use ada strike 8,1
    move sela 6,3
    move bram 8,4
    end
    move sela 6,4
    move wren 7,2
    use wren shoot 8,3
    move ada 9,3
    use ada strike 8,3
    expect outcome == 'won'
  </test>
</scenario>
