<?xml version="1.0" encoding="UTF-8"?>
<!-- Teaches what it costs to be surrounded. The gap can be held, but the hedge will not last. -->
<scenario format="1" name="The sheepfold" color="#c2caf8"
          description="A thorn fold with one gap, for now, and a great many wolves.">
  <include file="company.xml"/>

  <terrain id="heather" glyph="." name="Heather" description="Open ground."/>
  <terrain id="track" glyph=":" name="Track" sprite="mud" description="Open ground."/>
  <terrain id="thicket" glyph="T" name="Thicket" sprite="dead_forest" cost="2"
           description="Takes 2 moves to enter. Whoever is in it takes 1 less from every blow.">
    <modifier stat="damage_taken" add="-1"/>
  </terrain>
  <terrain id="boulder" glyph="^" name="Boulder" sprite="moor_rock" blocks="all" tags="solid"
           description="Blocks the way and the view."/>
  <terrain id="thorn" glyph="H" name="Thorn hedge" blocks="move" tags="solid"
           description="Blocks the way, but arrows fly over it."/>
  <terrain id="hurdle" glyph="+" name="Rotten hurdle" blocks="move" tags="solid"
           description="Blocks the way, until the wolves chew through it."/>
  <map>
    T . . . . . . . . . T T
    . H H + H H . . . . . T
    . H . . . H . . ^ . . .
    . H . . . : : : . . . .
    . H . . . H . : : : : :
    . H H + H H . . . . . .
    . . . . . . . . . T . .
    T . . . . ^ . . T T . T
  </map>

  <unit-type id="moor_wolf" name="Moor wolf" caution="0" extends="wolf"
             description="Frail, but bites hard and comes with friends. Stays where it bites.">
    <stats hp="4" move="4" attack="4"/>
    <forbid action="move" if="self.actions_left == 0"/>
  </unit-type>
  <unit-type id="old_wolf" name="Old Greymuzzle" extends="moor_wolf" sprite="art/greymuzzle.svg"
             items="wolf_cloak" description="The mother of the pack. Beat her, and the rest will run.">
    <stats hp="14" attack="5" bounty="1"/>
  </unit-type>
  <unit-type id="shepherd" name="Shepherd" sprite="villager" description="Has a twisted ankle, and cannot walk.">
    <stats hp="8"/>
  </unit-type>

  <!-- The wishes are for hints and balance runs, which would otherwise leave Hob to go hunting. -->
  <formula id="near_hob" value="-2 * max(distance(self, hob) - 2, 0)"/>
  <unit id="ada" name="Ada" type="watchwoman" team="player" at="7,4" states="countering"><wish value="near_hob"/></unit>
  <unit id="wren" name="Wren" type="poacher" team="player" at="7,3"><wish value="near_hob"/></unit>
  <unit id="sela" name="Sela" type="midwife" team="player" at="6,4"><wish value="near_hob"/></unit>
  <unit id="hob" name="Hob" type="shepherd" team="player" at="2,3"/>

  <unit id="wolf1" type="moor_wolf" team="enemy" at="10,2"/>
  <unit id="wolf2" type="moor_wolf" team="enemy" at="11,4"/>
  <unit id="wolf3" type="moor_wolf" team="enemy" at="10,6"/>
  <unit id="wolf4" type="moor_wolf" team="enemy" at="8,0"/>
  <unit id="wolf5" type="moor_wolf" team="enemy" at="6,7"/>
  <unit id="wolf6" type="moor_wolf" team="enemy" at="11,3" if="hard"/>

  <formula id="routed" value="greymuzzle and not greymuzzle.alive"/>
  <win if="round > 6" description="The sun is up, and the pack gives up."/>
  <win if="routed" description="Without Greymuzzle, the pack scatters."/>
  <lose if="not hob.alive" description="The wolves have reached Hob."/>
  <lose if="not ada.alive" description="Ada has fallen."/>
  <objective text="Hold out until dawn, after round 6" if="not routed" done="outcome == 'won'"/>
  <objective text="Keep Hob and Ada alive" failed="not (hob.alive and ada.alive)"/>
  <objective text="Bonus: beat Greymuzzle to end it early" if="greymuzzle" done="routed"
             failed="outcome != 'playing' and not routed"/>

  <on event="battle-start">
    <sound name="night"/>
    <say who="hob">In here! I'd come out to you, but my ankle's gone.</say>
    <say who="sela">One wolf is a nuisance. Three at once will pull down anyone, armor or no.</say>
    <say who="ada">Then they can queue. Into the fold, and I'll stand in the gap.</say>
    <at x="3" y="1"><camera/></at>
    <say who="hob">That'll do for a while. But those two hurdles are rotten, and the wolves know it.</say>
  </on>

  <state id="wolf_coming" name="A wolf is coming" sprite="arrival" icon="warning"
         description="Arrives here next round. Whoever stands here takes 3, and keeps it out for good.">
    <on event="round-start">
      <if test="target"><call procedure="keep_out"/><else><spawn type="moor_wolf" team="enemy"/></else></if>
      <unmark state="wolf_coming"/>
    </on>
  </state>
  <state id="gnawed" name="Being chewed through" sprite="arrival" icon="bite"
         description="Next round this hurdle falls, and a wolf stands in its place.">
    <on event="round-start">
      <camera/>
      <unmark state="gnawed"/>
      <change-terrain to="track"/>
      <spawn type="moor_wolf" team="enemy"/>
    </on>
  </state>
  <state id="greymuzzle_coming" name="Greymuzzle is coming" sprite="arrival" icon="warning"
         description="Arrives next round, here or close by.">
    <on event="round-start">
      <unmark state="greymuzzle_coming"/>
      <cells shape="area" radius="2" where="not target and not has(focus, 'solid')" max="1">
        <camera/>
        <spawn type="old_wolf" team="enemy" id="greymuzzle"/>
      </cells>
    </on>
  </state>
  <on event="round-start" if="round == 2">
    <at x="3" y="1"><mark state="gnawed"/></at>
    <at x="1" y="0"><mark state="wolf_coming"/></at>
    <say who="wren">Something's chewing at the north hurdle. It'll be through next round.</say>
  </on>
  <on event="round-start" if="round == 3">
    <at x="3" y="5"><mark state="gnawed"/></at>
    <at x="2" y="7"><mark state="greymuzzle_coming"/></at>
    <if test="hard"><at x="9" y="4"><mark state="wolf_coming"/></at></if>
    <say who="sela">And now the south one. We can't just stand here, Ada.</say>
  </on>
  <on event="round-start" if="round == 4">
    <sound name="roar"/>
    <at x="5" y="0"><mark state="wolf_coming"/></at>
    <at x="8" y="4"><mark state="wolf_coming"/></at>
    <say who="hob">That's Old Greymuzzle. She never came near while we had a fire. See her off, and they'll all go.</say>
  </on>

  <procedure id="farewell">
    <targets shape="all" where="target.team == 'enemy'"><withdraw/></targets>
    <say who="hob">They've gone! I've nothing to give you but my elderberry cordial.</say>
    <give type="cordial" to="ada"/>
    <say who="sela">We'll take it. I'm coming too: somebody in this party should own a bandage.</say>
  </procedure>
  <on event="round-start" if="round == 7"><call procedure="farewell"/></on>
  <on event="died" if="target == greymuzzle"><call procedure="farewell"/></on>

  <test name="doing nothing loses">
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="holding the gap is not enough">
    move sela 3,3
    move wren 4,3
    move ada 5,3
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="nor is standing round Hob">
    seat enemy person
    move sela 3,3
    move wren 4,2
    move ada 4,3
    end
      move wolf5 6,3
      move wolf1 7,3
      move wolf4 6,2
      move wolf2 8,3
      move wolf3 9,3
      end
    move wren 2,2
    move ada 2,4
    end
      move wolf4 4,3
      use wolf4 bite sela
      move wolf5 3,2
      use wolf5 bite sela
      move wolf1 3,3
      use wolf1 bite hob
      move wolf2 5,3
      move wolf3 6,3
      end
    end
      use wolf1 bite hob
    expect outcome == 'lost'
  </test>

  <test name="a way to win">
    seat enemy person
    move ada 9,2
    use ada strike wolf1
    move wren 6,3
    use wren shoot wolf5
    move wren 3,3
    move sela 5,3
    end
      move wolf2 10,2
      use wolf2 bite ada
      move wolf3 9,3
      use wolf3 bite ada
      move wolf4 9,1
      use wolf4 bite ada
      end
    choose keen
    move ada 6,3
    move sela 4,3
    use sela tend ada
    move sela 2,4
    end
      end
    move sela 4,3
    use sela tend ada
    choose hardy
    move ada 3,2
    use ada strike 3,1
    move wren 2,2
    use wren shoot 1,0
    choose far_sighted
    end
      end
    move sela 3,3
    use sela tend ada
    move wren 2,4
    use wren shoot 3,5
    move wren 2,2
    move ada 3,4
    end
      move greymuzzle 3,5
      use greymuzzle bite ada
      end
    use ada strike greymuzzle
    move ada 2,4
    use wren shoot greymuzzle
    expect outcome == 'won'
  </test>
</scenario>
