<?xml version="1.0" encoding="UTF-8"?>
<!-- Teaches deployment, announced attacks, and pushes that turn them aside. -->
<scenario format="1" name="The ferry" color="#fff8ea" description="Ogres are slow, and the river is deep.">
  <include file="company.xml"/>

  <terrain id="bank" glyph="." name="Riverbank" sprite="leaves" description="Open ground."/>
  <terrain id="road" glyph=":" name="Road" description="Open ground."/>
  <terrain id="deck" glyph="=" name="Ferry" sprite="bridge" description="Open ground."/>
  <terrain id="beeches" glyph="T" name="Beeches" sprite="autumn_forest" cost="2"
           description="Takes 2 moves to enter. Whoever is in it takes 1 less from every blow.">
    <modifier stat="damage_taken" add="-1"/>
  </terrain>
  <terrain id="rock" glyph="^" name="Rock" sprite="autumn_rock" blocks="all" description="Blocks the way and the view."/>
  <terrain id="water" glyph="~" name="Deep water" blocks="walk"
           description="Whoever is pushed in is gone.">
    <on event="moved" if="not has(target, 'flying')"><popup text="Drowned!"/><set stat="hp" value="0"/></on>
  </terrain>
  <map>
    T T . . . ~ ~ ~ ~ ~ ~
    T . . . . . . ~ ~ ~ ~
    . . ^ . . . . ~ = = ~
    : : : : : : : = = = ~
    . . . . . . . = = = ~
    . . . ~ . . . ~ = = ~
    T . ~ ~ . . . ~ ~ ~ ~
    T T ~ ~ ~ . ~ ~ ~ ~ ~
  </map>

  <unit-type id="flour_barrel" name="Flour" sprite="barrel" description="A month of bread for the valley.">
    <stats hp="5"/>
    <on event="died"><set var="flour" value="flour - 1"/></on>
  </unit-type>
  <unit-type id="river_ogre" name="Ogre" caution="0" extends="ogre"
             description="Winds up, and a turn later slams the 2 cells ahead for {self.attack}. Push him, and the blow moves too.">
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

  <deploy max="3" required="ada">
    <cell at="5,2"/><cell at="6,1"/><cell at="7,4"/><cell at="5,1"/>
    <cell at="7,3"/>
  </deploy>
  <unit id="ada" name="Ada" type="watchwoman" team="player" states="countering"/>
  <unit id="wren" name="Wren" type="poacher" team="player"/>
  <unit id="sela" name="Sela" type="midwife" team="player"/>
  <unit id="bram" name="Bram" type="ferryman" team="player" at="6,4"/>
  <unit id="barrel1" type="flour_barrel" team="player" at="6,2"/>
  <unit id="barrel2" type="flour_barrel" team="player" at="5,5"/>
  <unit id="barrel3" type="flour_barrel" team="player" at="6,5"/>

  <unit id="thud" name="Thud" type="river_ogre" sprite="art/thud.svg" team="enemy" at="4,5"/>
  <unit id="lump" name="Lump" type="river_ogre" sprite="art/lump.svg" team="enemy" at="2,3"/>
  <unit id="moss" name="Moss" type="troll" sprite="art/moss.svg" team="enemy" at="1,4" items="powder"/>

  <!-- Carried to the end of the campaign, where it chooses between two endings. -->
  <var id="flour" name="Barrels of flour" icon="art/flour.svg" value="3" shown="true"/>

  <win if="round > 2 and count('enemy') == 0" description="The ferry is safe."/>
  <lose if="flour == 0" description="All the flour is lost."/>
  <lose if="not bram.alive" description="Nobody else can work the ferry."/>
  <objective text="Beat the ogres and trolls" done="outcome == 'won'"/>
  <objective text="Keep Bram alive, and some of the flour" failed="flour == 0 or not bram.alive"/>
  <objective text="Bonus: save all three barrels" done="outcome == 'won'" failed="flour lt 3"/>

  <on event="battle-start">
    <say who="bram">Ferry's closed! On account of ogres.</say>
    <!-- Thud winds up before the first turn, so that there is a blow to see. -->
    <background><as who="thud"><use ability="slam" who="barrel2"/></as></background>
    <say who="thud">THUD SMASH BARREL. In a minute.</say>
    <say who="bram">They always say what they'll hit, and they never change their minds. And not one of them can swim.</say>
    <say>Striped cells will be struck after your turn. Step off them, or have Bram shove the attacker: the blow moves with him. Or shove him into the river.</say>
  </on>

  <state id="ogre_coming" name="An ogre is coming" sprite="arrival" icon="warning"
         description="Arrives here next round. Whoever stands here takes 3, and keeps it out for good.">
    <on event="round-start">
      <if test="target"><call procedure="keep_out"/><else><spawn type="river_ogre" team="enemy"/></else></if>
      <unmark state="ogre_coming"/>
    </on>
  </state>
  <state id="troll_coming" name="A troll is coming" sprite="arrival" icon="warning"
         description="Arrives here next round. Whoever stands here takes 3, and keeps it out for good.">
    <on event="round-start">
      <if test="target"><call procedure="keep_out"/><else><spawn type="troll" team="enemy"/></else></if>
      <unmark state="troll_coming"/>
    </on>
  </state>
  <on event="round-start" if="round == 1">
    <at x="0" y="3"><mark state="ogre_coming"/></at>
    <at x="2" y="0"><mark state="troll_coming"/></at>
  </on>
  <on event="round-start" if="round == 2">
    <at x="0" y="4"><mark state="ogre_coming"/></at>
    <if test="hard"><at x="1" y="6"><mark state="troll_coming"/></at></if>
    <say who="ada">Two more! What happens if one ogre hits another?</say>
    <say who="bram">I've always wanted to find out.</say>
  </on>
  <on event="round-start" if="round == 3"><say who="ada">That's the last of them.</say></on>
  <on event="died" if="round > 2 and count('enemy') == 0">
    <say who="bram">All aboard. No charge, if I can come and shove this king of yours.</say>
  </on>

  <test name="a barrel is lost if the blow is left to fall">
    end
    end
    expect not barrel2.alive and flour lt 3
  </test>
  <test name="a drowning earns renown">
    end
    move bram 4,4
    use bram shove thud
    expect not thud.alive and bram.renown == 1
  </test>

  <test name="doing nothing loses">
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="holding one cell loses">
    end
    move ada 5,1
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="a way to win">
    seat enemy person
    end
    move sela 4,3
    move bram 4,4
    use bram shove thud
    move bram 4,5
    move ada 3,3
    use ada strike lump
    move ada 3,2
    move wren 3,1
    use wren shoot lump
    end
      move lump 5,4
      use lump slam 5,5
      move moss 2,4
      use moss lob 6,5
      end
    move bram 2,3
    use bram shove moss
    choose hardy
    move wren 2,4
    use wren shoot lump
    move ada 4,4
    use ada strike lump
    move ada 3,4
    end
      move 2,0 3,0
      use 3,0 lob 6,2
      move 0,3 2,5
      use 2,5 slam 2,4
      end
    move sela 2,1
    move bram 4,5
    use bram hook 3,5
    move ada 3,1
    use ada strike 3,0
    move ada 4,1
    move wren 3,3
    use wren shoot 3,0
    move wren 2,4
    end
      move 0,4 2,5
      use 2,5 slam 3,5
      end
    move wren 1,4
    use wren shoot 2,5
    move ada 5,2
    move sela 2,3
    move bram 2,4
    use bram shove 2,5
    expect outcome == 'won' and flour == 3
  </test>
</scenario>
