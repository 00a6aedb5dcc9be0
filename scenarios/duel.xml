<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Duel" icon="versus" undo="turn" max-rounds="40"
          description="Two players at one screen. Defeat the other side, or hold the seal for three turns."
          id="Duel #81e3931085669b6e">
  <include file="rules/terrain.xml"/>
  <include file="rules/units.xml"/>

  <team id="blue" name="Blue" control="human"/>
  <team id="red" name="Red" control="human"/>

  <!-- The seal gives the side that would rather wait a reason to come out. -->
  <var id="blue_score" name="Blue's turns on the seal"/>
  <var id="red_score" name="Red's turns on the seal"/>
  <terrain id="seal" glyph="*" name="Seal" sprite="goal"
           description="Begin three of your turns with a unit here to win.">
    <on event="turn-start" if="target.team == 'blue'"><set var="blue_score" value="blue_score + 1"/></on>
    <on event="turn-start" if="target.team == 'red'"><set var="red_score" value="red_score + 1"/></on>
  </terrain>

  <map>
    # # _ _ _ _ O _ _ _ _ # #
    # _ _ _ I _ _ _ % _ _ _ #
    _ _ _ _ _ _ _ _ _ I _ _ _
    _ _ _ % _ _ _ O _ _ _ _ _
    _ _ _ _ _ _ * _ _ _ _ _ _
    _ _ _ _ _ O _ _ _ % _ _ _
    _ _ _ I _ _ _ _ _ _ _ _ _
    # _ _ _ % _ _ _ I _ _ _ #
    # # _ _ _ _ O _ _ _ _ # #
  </map>

  <unit id="blue_knight" type="knight" team="blue" at="1,3"/>
  <unit id="blue_lancer" type="lancer" team="blue" at="1,5"/>
  <unit id="blue_warrior" type="warrior" team="blue" at="1,4"/>
  <unit id="blue_brawler" type="brawler" team="blue" at="0,5"/>
  <unit id="blue_archer" type="archer" team="blue" at="0,3"/>

  <unit id="red_knight" type="knight" team="red" at="11,5"/>
  <unit id="red_lancer" type="lancer" team="red" at="11,3"/>
  <unit id="red_warrior" type="warrior" team="red" at="11,4"/>
  <unit id="red_brawler" type="brawler" team="red" at="12,3"/>
  <unit id="red_archer" type="archer" team="red" at="12,5"/>

  <!-- The outcome is the first team's. -->
  <win if="count('red') == 0 or blue_score == 3" description="Blue wins."/>
  <lose if="red_score == 3" description="Red wins."/>

  <objective text="Defeat the other side, or begin 3 turns on the seal"/>
  <objective text="Blue's turns on the seal: {blue_score} of 3" if="blue_score" done="blue_score == 3"/>
  <objective text="Red's turns on the seal: {red_score} of 3" if="red_score" done="red_score == 3"/>

  <test name="each player has a phase, and cannot undo the other's">
    move blue_warrior 4,4
    reject move red_warrior 8,4
    end
    reject undo
    move red_warrior 8,4
  </test>

  <test name="three turns on the seal win">
    end
    move red_warrior 8,4
    end
    end
    move red_warrior 6,4
    end
    end
    end
    end
    expect red_score == 2 and outcome == 'playing'
    end
    end
    expect outcome == 'lost'
  </test>
</scenario>
