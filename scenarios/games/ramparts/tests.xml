<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Ramparts: its rules, tested">
  <include file="rules.xml"/>
  <team id="player" control="human" abilities="bolt tremor tailwind whet recall"><stats mana="14" power="2"/></team>
  <team id="enemy" control="human" abilities="balefire mire recall"><stats mana="14" power="2"/></team>

  <!-- Nobody here has morale or luck, unless a test enters one of these. With `keen`, a blow is certain. -->
  <state id="lucky"><modifier stat="luck" add="1"/></state>
  <state id="cheerful"><modifier stat="morale" add="2"/></state>
  <state id="fearless"><modifier stat="morale" add="10"/></state>
  <state id="terrified"><modifier stat="morale" add="-10"/></state>

  <map neighbours="6" stagger="odd-rows">
    . . . . . . . . ~ # _ _
     . . . . . . . . ~ # _ _
    . . . . . . . . = G _ _
     . . . . . . . . ~ # _ _
    . . . . . . . . ~ # _ _
  </map>
  <cell at="9,2" owner="enemy"/>

  <!-- They take their turns in this order. -->
  <unit id="harts" type="skyhart" team="player" at="4,0"><stats hp="100"/></unit>
  <unit id="hounds" type="hound" team="enemy" at="2,0"><stats hp="100"/></unit>
  <unit id="tuskers" type="tusker" team="player" at="6,2"><stats hp="140"/></unit>
  <unit id="wyrms" type="wyrm" team="enemy" at="10,4"/>
  <unit id="bills" type="billman" team="player" at="2,2"><stats hp="200"/></unit>
  <unit id="rattlers" type="rattler" team="enemy" at="3,2"><stats hp="180"/></unit>
  <unit id="arbalests" type="arbalest" team="player" at="0,4"><stats hp="100"/></unit>
  <unit id="bows" type="gravebow" team="enemy" at="10,1"><stats hp="120"/></unit>
  <unit id="engine" type="catapult" team="player" at="0,0"/>

  <test name="a stack is counted in heads, and a wounded one still counts">
    expect heads(hounds) == 5 and heads(rattlers) == 30 and heads(wyrms) == 1
    use player bolt hounds
    # 100 - 15 × 2 is three whole hounds and half of another.
    expect hounds.hp == 70 and heads(hounds) == 4
  </test>
  <test name="a two-hex creature holds both, and needs room for both">
    expect cell(4,0).unit == harts and cell(5,0).unit == harts and distance(harts, hounds) == 1
    reject move harts 3,0
    reject move harts 8,0
    move harts 7,0
    expect cell(8,0).unit == harts and harts.moves_left == 4
  </test>
  <test name="the quickest go first, and those who wait go last, the slowest first">
    use harts wait
    expect active == hounds
    use hounds wait
    expect active == tuskers
    end
    end
    end
    end
    end
    end
    expect active == engine
    end
    expect active == hounds
    reject use hounds wait
    end
    expect active == harts and round == 1
    end
    expect active == harts and round == 2 and not has(harts, 'waiting')
  </test>
  <test name="a stack that has moved can neither wait nor defend">
    move harts 5,0
    reject use harts wait
    reject use harts defend
  </test>
  <test name="defending adds 4 defence until the next turn">
    enter hounds keen
    use harts defend
    use hounds strike harts
    # 5 × 6, at 80% for 8 against 12.
    expect harts.hp == 76
    end
    end
    end
    end
    end
    end
    expect harts.defence == 12
    end
    expect active == harts and harts.defence == 8
  </test>
  <test name="one roll serves the whole stack, and attack above defence adds 5% a point">
    # 4 × 5, 6 or 7, at 115% for 8 against 5, is 23, 27 or 32.
    odds 33.3% use harts strike hounds then hounds.hp == 77
    odds 33.3% use harts strike hounds then hounds.hp == 73
    odds 33.3% use harts strike hounds then hounds.hp == 68
  </test>
  <test name="the survivors strike back, once in a round">
    enter harts keen
    enter bills keen
    enter rattlers keen
    move harts 4,2
    use harts strike rattlers
    # 4 × 7 at 120% is 33, which leaves 25 rattlers. They deal 25 × 3 at 85%, which is 63.
    expect rattlers.hp == 147 and harts.hp == 37 and active == hounds
    end
    end
    end
    use bills strike rattlers
    # 20 × 3 at 105% is 63.
    expect rattlers.hp == 84 and bills.hp == 200
    end
    end
    end
    end
    expect round == 2 and not has(rattlers, 'answered')
  </test>
  <test name="skyharts strike back a second time">
    enter harts keen
    enter harts answered
    enter rattlers keen
    move harts 4,2
    end
    end
    end
    end
    end
    use rattlers strike harts
    # 30 × 3 at 85% is 76, which leaves one skyhart. It deals 7 at 120%, which is 8.
    expect harts.hp == 24 and rattlers.hp == 172 and stacks(harts, 'answered') == 2
  </test>
  <test name="nobody strikes back at mist hounds">
    enter hounds keen
    end
    use hounds strike harts
    expect harts.hp == 70 and hounds.hp == 100
  </test>
  <test name="a point of luck doubles one blow in ten">
    enter harts keen
    enter harts lucky
    odds 10% use harts strike hounds then hounds.hp == 36
    odds 90% use harts strike hounds then hounds.hp == 68
  </test>
  <test name="good morale may give another turn, but only one in a round">
    enter harts keen
    enter hounds keen
    enter harts cheerful
    odds 20% use harts strike hounds then has(harts, 'rallied')
    enter harts fearless
    use harts strike hounds
    # Four hounds answer with 4 × 6, which leaves four skyharts, one of them with 1 hp.
    expect active == harts and harts.hp == 76 and harts.moves_left == 7
    use harts strike hounds
    expect active == hounds and hounds.hp == 36 and harts.hp == 76
  </test>
  <test name="a wyrm lowers morale, and bad morale costs a turn">
    enter hounds terrified
    move harts 10,2
    expect harts.morale == -3 and tuskers.morale == 0
    end
    expect active == tuskers
  </test>
  <test name="a shot draws no answer, and is halved from afar">
    enter arbalests keen
    end
    end
    end
    end
    end
    end
    # 10 × 4 at 110% is 44.
    odds 100% use arbalests shoot bows then bows.hp == 98
    use arbalests shoot rattlers
    expect rattlers.hp == 136 and arbalests.hp == 100 and arbalests.shots == 7
  </test>
  <test name="a wall halves the shots from outside, and not those from right behind it">
    enter bows keen
    expect hampered(tuskers, bows) and not hampered(bows, tuskers)
    end
    end
    end
    end
    end
    end
    end
    use bows shoot tuskers
    # 10 × 5 at 85% is 42.
    expect tuskers.hp == 98
  </test>
  <test name="a shooter with an enemy beside it can only strike, at half damage">
    enter bows keen
    move harts 10,0
    end
    end
    end
    end
    end
    end
    end
    reject use bows shoot tuskers
    use bows strike harts
    # 10 × 5 at 95% is 47.
    expect harts.hp == 77
  </test>
  <test name="the gate opens only for its owner, and the moat ends a walk">
    expect steps(bows, cell(8,2)) == 3 and steps(bills, cell(10,2)) == -1
    end
    end
    move tuskers 7,3
    expect tuskers.moves_left == 0 and tuskers.defence == 7
  </test>
  <test name="one throw in three breaks the gate, and none a whole wall">
    end
    end
    end
    end
    end
    end
    end
    end
    reject use engine bombard 7,0
    odds 33.3% use engine bombard 9,2 then cell(9,2).terrain == 'rubble'
    odds 33.3% use engine bombard 9,0 then cell(9,0).stone == 20
    odds 100% use engine bombard 9,0 then cell(9,0).terrain == 'wall'
  </test>
  <test name="a tremor and two tuskers break the gate, and the way is open">
    use player tremor 9,2
    expect cell(9,2).stone == 20 and cell(9,1).stone == 40 and cell(9,3).stone == 40 and cell(9,0).stone == 60
    end
    end
    move tuskers 7,2
    use tuskers ram 9,2
    expect cell(9,2).terrain == 'rubble' and not cell(9,2).owner and steps(tuskers, cell(10,2)) == 3
  </test>
  <test name="a hero casts one spell a round, in any turn of the team, while the mana lasts">
    reject use enemy mire harts
    use player bolt rattlers
    expect player.mana == 8 and active == harts
    end
    end
    reject use player whet tuskers
    end
    end
    end
    end
    end
    end
    end
    use player bolt rattlers
    expect round == 2 and rattlers.hp == 120 and player.mana == 2
    end
    end
    end
    end
    end
    end
    end
    end
    end
    reject use player whet tuskers
  </test>
  <test name="a tailwind moves a stack up the order, and a mire drives it out">
    use player tailwind bills
    end
    expect active == bills and bills.moves_left == 7
    end
    use enemy mire bills
    expect bills.move == 2 and not has(bills, 'hastened')
  </test>
  <test name="balefire burns a two-hex creature once, and friends too, and the fallen can be recalled">
    end
    use enemy balefire 4,1
    expect harts.hp == 80 and hounds.hp == 100 and rattlers.hp == 180
    undo
    use enemy balefire 3,1
    expect harts.hp == 80 and hounds.hp == 80 and rattlers.hp == 160
    end
    use player recall harts
    # The 30 hp would make 110, but a stack never outgrows its first size.
    expect harts.hp == 100
  </test>
</scenario>
