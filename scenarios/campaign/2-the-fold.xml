<?xml version="1.0" encoding="UTF-8"?>
<!-- Teaches what it costs to be surrounded, and how one unit holds a gap. -->
<scenario format="1" name="The sheepfold" description="A thorn fold with one gap, and a great many wolves.">
  <include file="company.xml"/>

  <map>
    T T . . . . . . . . T T
    . H H H H H . . . . . T
    . H . . . H . . ^ . . .
    . H . . . : : : . . . .
    . H . . . H . : : : : :
    . H H H H H . . . . . .
    . . . . . . . . . T . .
    T . . ^ . . . . T T . T
  </map>

  <state id="harried" name="Harried" icon="bite" max-stacks="4" color="#ff8a5c"
         description="Each bite this turn makes the next deal 2 more.">
    <modifier stat="damage_taken" add="2" if="tagged('bite')"/>
    <on event="round-end"><exit state="harried"/></on>
  </state>
  <unit-type id="moor_wolf" name="Moor wolf" extends="wolf"
             description="Each bite on the same prey deals 2 more than the last. Stays where it bites.">
    <stats hp="5" attack="4"/>
    <forbid action="move" if="self.actions_left == 0"/>
    <on event="hit"><enter state="harried"/></on>
  </unit-type>
  <unit-type id="old_wolf" name="Old Greymuzzle" extends="moor_wolf" description="The mother of the pack.">
    <stats hp="12" attack="5"/>
  </unit-type>
  <unit-type id="shepherd" name="Shepherd" sprite="villager" description="Has a twisted ankle.">
    <stats hp="5"/>
  </unit-type>

  <unit id="ada" name="Ada" type="watchwoman" team="player" at="7,4" states="countering"/>
  <unit id="wren" name="Wren" type="poacher" team="player" at="7,3"/>
  <unit id="sela" name="Sela" type="midwife" team="player" at="6,4"/>
  <unit id="hob" name="Hob" type="shepherd" team="player" at="2,3"/>

  <unit id="wolf1" type="moor_wolf" team="enemy" at="10,2"/>
  <unit id="wolf2" type="moor_wolf" team="enemy" at="11,4"/>
  <unit id="wolf3" type="moor_wolf" team="enemy" at="10,6"/>
  <unit id="wolf4" type="moor_wolf" team="enemy" at="8,0"/>
  <unit id="wolf5" type="moor_wolf" team="enemy" at="6,7"/>

  <win if="round > 5 or (round > 2 and count('enemy') == 0)" description="The pack gives up."/>
  <lose if="not hob.alive" description="The wolves have reached Hob."/>
  <lose if="not ada.alive" description="Ada has fallen."/>
  <objective text="Hold out for 5 rounds" done="outcome == 'won'"/>
  <objective text="Keep Hob and Ada alive"/>

  <on event="battle-start">
    <say who="hob">In here! I'd come out to you, but my ankle's gone.</say>
    <say who="sela">One wolf is a nuisance. Three at once will pull down anyone, armor or no.</say>
    <at x="5" y="3"><camera/></at>
    <say who="ada">Then they can queue. Into the fold, both of you. I'll stand in the gap.</say>
    <say>An enemy needs a free cell beside you to bite from. Leave the pack only one.</say>
  </on>

  <on event="round-start" if="round == 2">
    <at x="0" y="6"><spawn type="moor_wolf" team="enemy"/></at>
    <at x="2" y="0"><spawn type="moor_wolf" team="enemy"/></at>
    <say who="wren">More, round the back! I can shoot over the hedge, at least.</say>
  </on>
  <on event="round-start" if="round == 3">
    <at x="11" y="4"><camera/><spawn type="old_wolf" team="enemy" id="greymuzzle"/></at>
    <at x="11" y="3"><spawn type="moor_wolf" team="enemy"/></at>
    <sound name="roar"/>
    <say who="hob">That's Old Greymuzzle. She never came near while we had a fire.</say>
  </on>
  <on event="round-start" if="round == 6">
    <say who="hob">There's the sun. They're going. I've nothing to give you but cheese.</say>
    <say who="sela">We'll take the cheese. I'm coming too: somebody in this party should own a bandage.</say>
  </on>

  <test name="in the open, the pack pulls someone down">
    end
    expect count('player') lt 4
  </test>

  <test name="a way to win">
    move wren 8,3
    use wren shoot wolf2
    use sela shield wren
    move ada 7,7
    use ada strike wolf5
    move wren 5,3
    move sela 3,3
    end
    move sela 2,2
    use ada strike wolf3
    use wren shoot wolf2
    end
    move sela 4,2
    use sela mend wren
    move ada 6,6
    use ada strike 5,6
    move wren 4,3
    use wren shoot wolf4
    move sela 5,3
    end
    move ada 2,6
    use sela mend sela
    use wren shoot wolf4
    end
    use ada strike greymuzzle
    move sela 2,4
    use sela mend ada
    use wren shoot greymuzzle
    end
    expect outcome == 'won'
  </test>
</scenario>
