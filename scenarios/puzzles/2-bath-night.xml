<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: lightning runs through joined water, so put everyone in it. -->
<scenario format="1" name="Bath night" icon="lightning"
          description="Four skeletons and one spell. Three of them are already in the water."
          id="Bath night #e468ff41d42829a2">
  <include file="rules/elements.xml"/>

  <map>
    # # # # # # # # # #
    # _ _ _ # - - - - #
    # - - - - - - - - #
    # _ _ I # - - - - #
    # _ _ _ _ _ - - - #
    # # _ _ _ # # # # #
    # # # # # # # # # #
  </map>

  <ability id="spell" name="Weave" icon="weave" aim="cell" range="1-3" cast-time="250ms"
           description="Build a spell from one or two links. The second starts where the first ends.">
    <spell forms="ball burst" elements="ice lightning wind" links="2"/>
  </ability>
  <unit-type id="mage" name="Mage" abilities="spell" description="Would like his bath back.">
    <stats hp="4" move="3" mana="5" max_mana="5"/>
  </unit-type>
  <unit-type id="skeleton" name="Skeleton" ai="idle" description="Only lightning hurts it.">
    <stats hp="4"/>
    <forbid action="damage" if="not tagged('lightning')"/>
  </unit-type>

  <unit id="orrin" name="Orrin" type="mage" team="player" at="2,3"/>
  <unit id="first" type="skeleton" team="enemy" at="5,1"/>
  <unit id="second" type="skeleton" team="enemy" at="8,2"/>
  <unit id="third" type="skeleton" team="enemy" at="7,3"/>
  <unit id="shy" name="Shy skeleton" type="skeleton" team="enemy" at="4,4"/>

  <var id="par" name="Par, in rounds" value="1"/>
  <lose if="round > par" description="The turn is over, and the bath is still taken."/>
  <objective text="Defeat all four skeletons"/>
  <objective text="Par: {par} round"/>

  <on event="battle-start">
    <say who="orrin">In my bath! Well, lightning loves water. A pity about the shy one.</say>
  </on>

  <test name="wind puts the fourth in the water, and lightning follows it">
    move orrin 2,4
    use orrin spell shy spell=dir/ball/wind+dir/ball/lightning
    expect outcome == 'won' and round == par
  </test>
  <test name="lightning alone leaves the dry one standing">
    use orrin spell 3,2 spell=area/burst/lightning
    expect count('enemy') == 1 and shy.alive
    end
    expect outcome == 'lost'
  </test>
</scenario>
