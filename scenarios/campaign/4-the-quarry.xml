<?xml version="1.0" encoding="UTF-8"?>
<!-- The high road. Teaches heights: climbing, shooting down, and falling. -->
<scenario format="1" name="The slate quarry" color="#fffaf0"
          description="Three terraces, a lit fuse, and a foreman made of the local stone.">
  <include file="company.xml"/>

  <terrain id="dust" glyph="." name="Quarry floor" sprite="sand" description="Open ground."/>
  <terrain id="slate" glyph="_" name="Terrace" description="Nobody can climb more than 1 level in a step."/>
  <terrain id="ramp" glyph="=" name="Steps" sprite="bridge" description="The way from one terrace to the next."/>
  <terrain id="spoil" glyph="%" name="Spoil heap" sprite="scree" cost="2" description="Takes 2 moves to enter."/>
  <terrain id="water" glyph="~" name="Flooded pit" blocks="walk"
           description="Whoever is pushed in is gone.">
    <on event="moved" if="not has(target, 'flying')"><popup text="Drowned!"/><set stat="hp" value="0"/></on>
  </terrain>
  <map view="isometric">
    _ _ _ _ _ _ _ _ _
    _ _ _ _ _ _ _ _ _
    _ _ _ _ _ _ _ = _
    _ _ _ _ _ _ _ _ _
    _ _ _ _ _ _ _ _ _
    . = . . ~ ~ . . =
    . . . . . . . . .
    . . . . . . % . .
  </map>
  <heights>
    4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4
    2 2 2 2 2 2 2 3 2
    2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2
    0 1 0 0 0 0 0 0 1
    0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0
  </heights>

  <step if="abs(to.height - from.height) > 1" pass="false"/>
  <step for="push" if="to.height > from.height" pass="false"/>
  <on event="moved" if="tagged('forced') and target.alive and from.height - focus.height > 1">
    <popup text="Fell!"/>
    <damage amount="3 * (from.height - focus.height)"/>
  </on>
  <!-- A scenario holds no bans of its own, so everyone who fights here is given this. -->
  <state id="on_terraces" name="On the terraces" shown="false">
    <forbid action="use"
            if="(tagged('melee') or tagged('shove')) and target and abs(self.cell.height - target.cell.height) > 1"/>
  </state>
  <on event="battle-start" priority="1"><targets shape="all"><enter state="on_terraces"/></targets></on>
  <on event="spawned"><enter state="on_terraces"/></on>

  <ability id="sling" name="Sling" icon="meteor" range="2-3" sound="swing"
           description="Hits for {self.attack}, less armor, 2 or 3 cells away. Deals 1 more from above.">
    <projectile arc="true" sprite="rock">
      <damage amount="self.attack + (self.cell.height > focus.height) - target.armor"/>
    </projectile>
  </ability>
  <unit-type id="slinger" name="Slinger" caution="0" sprite="art/slinger.svg" abilities="sling" ai="guard"
             description="Deals 1 more from above. Stands very near the edge.">
    <stats hp="6" move="3" attack="3"/>
  </unit-type>
  <unit-type id="overseer" name="Overseer" caution="0" extends="raider" description="Gets between you and the steps.">
    <stats hp="7" move="3" attack="4"/>
  </unit-type>
  <ability id="heave" name="Heave" icon="meteor" aim="cell" range="2-6" sight="false" cast-time="1 turn"
           cast-animation="rise" sound="swing" description="Next turn, a slab lands on this cell for 5.">
    <projectile arc="true" speed="8" sprite="rock"><damage amount="5"/></projectile>
  </ability>
  <unit-type id="foreman" name="Foreman" caution="0" sprite="art/flint.svg" abilities="strike heave" ai="guard"
             items="whetstone" description="Keeps near the fuse, and throws slabs at whoever stands off. His armor stops {self.armor} of every blow, but nothing of a fall.">
    <stats hp="20" move="3" attack="5" armor="3" bounty="1"/>
  </unit-type>

  <deploy max="4" required="marl bram">
    <cell at="1,6"/><cell at="4,7"/><cell at="0,7"/><cell at="2,7"/>
    <cell at="7,6"/><cell at="8,7"/>
  </deploy>
  <unit id="marl" name="Marl" type="hewer" team="player"/>
  <unit id="bram" name="Bram" type="ferryman" team="player"/>
  <unit id="ada" name="Ada" type="watchwoman" team="player" states="countering"/>
  <unit id="wren" name="Wren" type="poacher" team="player"/>
  <unit id="sela" name="Sela" type="midwife" team="player"/>

  <unit id="flint" name="Flint" type="foreman" team="enemy" at="4,1"/>
  <unit id="slinger1" type="slinger" team="enemy" at="4,4"/>
  <unit id="slinger2" type="slinger" team="enemy" at="1,1"/>
  <unit id="slinger3" type="slinger" team="enemy" at="7,0" if="hard"/>
  <unit id="overseer1" type="overseer" team="enemy" at="2,3"/>
  <unit id="overseer2" type="overseer" team="enemy" at="7,4"/>
  <heap at="0,3" items="powder"/>

  <win if="not flint.alive" description="Flint is gravel, and Marl stamps out the fuse."/>
  <lose if="round > 8" description="The fuse has burned down, and taken the road with it."/>
  <lose if="not marl.alive" description="Only Marl knew which fuse was which."/>
  <objective text="Beat Flint by the end of round 8" done="not flint.alive"/>
  <objective text="Keep Marl alive" failed="not marl.alive"/>
  <objective text="Bonus: take the blasting pot" done="not holds(cell(0, 3), 'powder')"
             failed="outcome != 'playing' and holds(cell(0, 3), 'powder')"/>

  <on event="battle-start">
    <sound name="march"/>
    <say who="flint">ROAD CLOSED. FUSE LIT. MIND HOW YOU GO.</say>
    <say who="marl">I cut him myself, for a gatepost, and now he gives orders. My pick will open that armor, if I can get up there.</say>
    <say who="bram">Or he could come down here. All at once.</say>
    <say>Only steps lead up, and blades cannot reach over a cliff. Bram's hook can. Whoever is pulled or shoved off a terrace takes 6, whatever their armor.</say>
  </on>

  <state id="overseer_coming" name="An overseer is coming" sprite="arrival" icon="warning"
         description="Arrives here next round. Whoever stands here takes 3, and keeps it out for good.">
    <on event="round-start">
      <if test="target"><call procedure="keep_out"/><else><spawn type="overseer" team="enemy"/></else></if>
      <unmark state="overseer_coming"/>
    </on>
  </state>
  <on event="round-start" if="round == 2">
    <at x="8" y="3"><mark state="overseer_coming"/></at>
    <if test="hard"><at x="0" y="7"><mark state="overseer_coming"/></at></if>
  </on>
  <on event="round-start" if="round == 7"><say who="marl">Two rounds of fuse left. I'd hurry.</say></on>
  <on event="died" if="target == flint">
    <say who="marl">He'll make a lovely path. I'm out of work now, so I may as well see this beacon.</say>
  </on>

  <test name="nothing but a hook or a shot reaches over a cliff">
    deploy bram 7,6
    end
    move bram 7,5
    reject use bram strike overseer2
    reject use bram shove overseer2
    move bram 7,6
    use bram hook 7,5
    expect overseer2.hp == 1 and overseer2.cell.height == 0
  </test>
  <test name="a hook brings a slinger off the terrace, and into the pit">
    end
    use bram hook 4,6
    expect not slinger1.alive and bram.renown == 1
  </test>

  <test name="doing nothing loses">
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="holding one cell loses">
    end
    move ada 0,6
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="a way to win">
    seat enemy person
    end
    move ada 1,4
    move marl 1,3
    use marl crack overseer1
    move marl 1,2
    move wren 1,5
    use wren shoot overseer1
    use bram hook 4,6
    end
      move slinger2 2,1
      use slinger2 sling marl
      use flint heave 1,2
      move overseer2 4,4
      end
    use wren shoot overseer2
    move marl 4,3
    use marl crack overseer2
    choose hardy
    move bram 6,5
    move ada 5,4
    end
      move slinger2 3,1
      use slinger2 sling marl
      use flint heave 4,3
      end
    move bram 8,4
    use bram shove 8,3
    move ada 7,2
    move wren 1,4
    use ada strike 8,2
    move marl 0,3
    move wren 3,5
    use wren shoot slinger2
    use marl hurl 2,1
    end
      move flint 7,1
      use flint strike ada
      end
    use ada strike flint
    move ada 3,2
    move bram 7,2
    use bram shove flint
    move marl 4,3
    move wren 1,3
    end
      move flint 7,1
      use flint strike bram
      end
    move bram 8,2
    move marl 7,2
    use marl crack flint
    move wren 5,3
    use wren shoot flint
    move ada 6,2
    end
      use flint strike marl
      end
    use wren shoot flint
    move marl 7,3
    move bram 7,2
    use bram shove flint
    move ada 8,0
    use ada strike flint
    choose hardy
    expect outcome == 'won'
  </test>
</scenario>
