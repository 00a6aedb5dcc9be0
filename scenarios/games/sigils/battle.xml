<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Sigils" icon="art/crane.svg" fresh-seed="true" max-rounds="30"
          description="Write a sigil, fold the page, and it lives. Spend your mana on cards, and bring down the other scribe."
          id="Sigils #ef94449454f1cb04">
  <include file="rules.xml"/>

  <!-- The decks are alike. The team that goes second has 1 more mana in the first four rounds. -->
  <team id="player" name="Dawn" control="human" abilities="replace">
    <cards pile="deck" items="moth moth fox fox hare hare crane crane wasp wasp tortoise tortoise stag stag bear bear
                              dragon gust ember ember crease crease study downpour crumple"/>
  </team>
  <team id="enemy" name="Dusk" control="ai" abilities="replace">
    <stats head_start="4"/>
    <cards pile="deck" items="moth moth fox fox hare hare crane crane wasp wasp tortoise tortoise stag stag bear bear
                              dragon gust ember ember crease crease study downpour crumple"/>
  </team>

  <map neighbours="8">
    . . . . * . . . .
    . . . . . . . . .
    . . . . . * . . .
    . . . . . . . . .
    . . . . * . . . .
  </map>

  <unit id="isaude" name="Isaude" type="scribe" team="player" at="0,2"/>
  <unit id="corvane" name="Corvane" type="scribe" team="enemy" at="8,2" sprite="art/scribe_hood.svg"/>

  <on event="battle-start">
    <say who="corvane">Walk first, and then unfold something beside you. I shall try not to tear it.</say>
    <call procedure="deal" args="player"/>
    <call procedure="deal" args="enemy"/>
  </on>

  <win if="not corvane.alive" description="Bring down Corvane."/>
  <lose if="not isaude.alive" description="Isaude must not fall."/>

  <test name="each side is dealt 4 of its 25 cards, and draws a fifth as its turn begins">
    expect count(c in pile(player, 'hand'): true) == 5 and count(c in pile(player, 'deck'): true) == 20
    expect count(c in pile(enemy, 'hand'): true) == 4 and count(c in pile(enemy, 'deck'): true) == 21
    expect player.mana == 2
  </test>
</scenario>
