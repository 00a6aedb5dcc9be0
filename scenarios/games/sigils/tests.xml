<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Sigils: its rules, tested">
  <include file="rules.xml"/>

  <!-- Nothing is dealt or shuffled. The player holds one of each card, and the enemy has a short deck. -->
  <team id="player" control="human" abilities="replace windfall">
    <cards pile="hand" items="moth fox hare crane wasp tortoise stag bear dragon gust ember crease downpour crumple"/>
    <cards pile="deck" items="study"/>
  </team>
  <team id="enemy" control="human" abilities="replace">
    <stats head_start="1"/>
    <cards pile="hand" items="study ember"/>
    <cards pile="deck" items="fox bear wasp wasp hare"/>
  </team>
  <ability id="windfall" aim="self"><set stat="mana" of="us" value="20"/></ability>
  <formula id="deck_size" args="owner" value="count(c in pile(owner, 'deck'): true)"/>
  <formula id="hand_size" args="owner" value="count(c in pile(owner, 'hand'): true)"/>
  <formula id="spent_size" args="owner" value="count(c in pile(owner, 'spent'): true)"/>
  <formula id="in_hand" args="owner kind" value="count(c in pile(owner, 'hand'): c.type == kind)"/>
  <formula id="at" args="column row" value="cell(column, row).unit"/>

  <map neighbours="8">
    . . . . . . . .
    . . . . . . . .
    * . . . . . . .
    . . . . . . . .
  </map>
  <unit id="ada" type="scribe" team="player" at="1,1"/>
  <unit id="red" type="fox" team="player" at="3,1"/>
  <unit id="bors" type="scribe" team="enemy" at="5,1"><stats hp="5"/></unit>
  <unit id="grey" type="fox" team="enemy" at="4,1"/>
  <unit id="dusty" type="moth" team="enemy" at="4,2"/>
  <unit id="bruin" type="bear" team="enemy" at="7,3"/>
  <win if="not bors.alive"/>
  <lose if="not ada.alive"/>

  <test name="mana is 2, then 3 and so on up to 9, with 1 more during a head start, and is not saved">
    expect player.mana == 2
    end
    expect enemy.mana == 3
    end
    expect player.mana == 3
    end
    expect enemy.mana == 3
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    expect round == 9 and player.mana == 9 and enemy.mana == 9
  </test>
  <test name="a creature is paid for, and its card goes to the discards">
    reject use player summon 2,1 item=crane
    use player summon 2,1 item=fox
    expect at(2,1).type == 'fox' and at(2,1).team == player and at(2,1).attack == 3 and at(2,1).hp == 3
    expect player.mana == 0 and in_hand(player, 'fox') == 0 and any(c in pile(player, 'spent'): c.type == 'fox')
    reject use player summon 2,0 item=moth
  </test>
  <test name="a creature comes on a free cell next to any ally">
    reject use player summon 6,1 item=moth
    reject use player summon 1,3 item=moth
    reject use player summon 3,1 item=moth
    use player summon 4,0 item=moth
  </test>
  <test name="a new creature waits a turn, but a hare does not">
    use player windfall
    use player summon 4,0 item=fox
    reject move 4,0 5,0
    reject use 4,0 strike bors
    use player summon 5,0 item=hare
    move 5,0 6,0
    use 6,0 strike bors
    expect bors.hp == 3
    end
    end
    use 4,0 strike grey
  </test>
  <test name="a unit walks two cells or one diagonal, and not after it strikes">
    reject move ada 3,0
    move ada 2,0
    expect ada.moves_left == 0
    use red strike dusty
    reject move red 3,0
  </test>
  <test name="both blows fall at once">
    use red strike grey
    expect not red.alive and not grey.alive
  </test>
  <test name="a well gives 1 mana, once, to one who stops or is summoned on it">
    move ada 0,2
    expect player.mana == 3 and cell(0,2).terrain == 'dry_well'
    undo
    # 2 - 2 for the fox, + 1.
    use player summon 0,2 item=fox
    expect player.mana == 1 and cell(0,2).terrain == 'dry_well'
  </test>

  <test name="a turn begins with the top card, which is discarded if the hand is full">
    expect in_hand(player, 'study') == 0 and first(c in pile(player, 'spent'): true).type == 'study'
    end
    expect in_hand(enemy, 'fox') == 1 and hand_size(enemy) == 3 and deck_size(enemy) == 4
  </test>
  <test name="a card is replaced once a turn, for nothing, and that cannot be taken back">
    end
    use enemy replace
    # The deck holds a bear, two wasps and a hare.
    odds 50% choose ember then in_hand(enemy, 'wasp') == 1
    choose ember
    expect in_hand(enemy, 'bear') == 1 and in_hand(enemy, 'ember') == 0 and enemy.mana == 3
    expect deck_size(enemy) == 4 and any(c in pile(enemy, 'deck'): c.type == 'ember')
    reject undo
    reject use enemy replace
    end
    end
    use enemy replace
  </test>
  <test name="study draws two, at fair odds">
    end
    # Of the 6 pairs among four cards, only the bear and the hare has no wasp.
    odds 83.3% use enemy study then in_hand(enemy, 'wasp') ge 1
    use enemy study
    expect hand_size(enemy) == 4 and deck_size(enemy) == 2 and enemy.mana == 1
  </test>
  <test name="the discards become the deck when it runs out">
    use player ember bruin
    end
    end
    # The study and the ember are shuffled, and the one that is drawn finds the hand full.
    expect deck_size(player) == 1 and spent_size(player) == 1
  </test>

  <test name="a moth that dies draws a card for its own side">
    use red strike dusty
    expect red.hp == 2 and not dusty.alive and in_hand(enemy, 'fox') == 1
  </test>
  <test name="a crane moves 5, over enemies">
    use player windfall
    use player summon 2,1 item=crane
    end
    end
    move 2,1 7,1
  </test>
  <test name="a wasp strikes from 3 cells, and is not answered">
    use player windfall
    use player summon 2,1 item=wasp
    end
    end
    reject use 2,1 strike bruin
    use 2,1 strike bors
    expect bors.hp == 3 and at(2,1).hp == 3
  </test>
  <test name="a tortoise pins its neighbours">
    use player windfall
    use player summon 4,0 item=tortoise
    end
    reject move bors 6,1
    reject use grey strike red
    use grey strike 4,0
    expect at(4,0).hp == 2 and grey.hp == 1
    use dusty strike red
  </test>
  <test name="a stag heartens its neighbours, and a crease lasts after it has gone">
    use player windfall
    use player summon 3,0 item=stag
    expect red.attack == 4 and at(3,0).attack == 3 and ada.attack == 2 and grey.attack == 3
    reject use player crease ada
    use player crease red
    expect red.attack == 6 and red.hp == 5
    move red 3,2
    expect red.attack == 5 and red.max_hp == 5
  </test>
  <test name="a dragon burns the enemies beside it as it comes">
    use player windfall
    use player summon 4,0 item=dragon
    expect not grey.alive and bors.hp == 2 and dusty.hp == 1 and red.hp == 3 and player.mana == 13
  </test>

  <test name="a gust blows a creature up to 2 cells">
    reject use player gust bors
    use player gust grey
    reject choose 7,1
    reject choose 5,1
    choose 6,3
    expect grey.cell == cell(6,3) and player.mana == 1
  </test>
  <test name="a downpour soaks the creatures of both sides, and no scribe">
    use player windfall
    use player downpour 4,1
    expect not red.alive and not grey.alive and not dusty.alive and bors.hp == 5 and bruin.hp == 7
  </test>
  <test name="crumple destroys any creature, and no scribe">
    use player windfall
    reject use player crumple bors
    use player crumple bruin
    expect not bruin.alive and player.mana == 15
  </test>
  <test name="an ember and a hare bring down the scribe, though the hare dies of it">
    use player windfall
    use player ember bors
    expect bors.hp == 2
    use player summon 4,0 item=hare
    use 4,0 strike bors
    expect not at(4,0) and outcome == 'won'
  </test>
</scenario>
