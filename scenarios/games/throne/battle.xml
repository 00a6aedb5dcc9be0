<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Empty Throne" icon="crown" seed="4" max-rounds="40"
          description="Swords beat axes, axes lances, and lances swords. Cross the river, and seat the heir."
          id="The Empty Throne #6234866c2ad5efc8">
  <include file="rules.xml"/>

  <team id="player" name="The heir's company" control="human"><stats gold="100"/></team>
  <team id="enemy" name="The steward's men" control="ai"/>

  <map>
    ^ ^ T . . . ~ . T . # # # # #
    ^ T . . . . ~ . . . # _ * _ #
    T . . . : : = : : . # _ _ _ #
    . . . . : T ~ . : . # _ _ _ #
    . $ . . : . ~ T : . # # _ # #
    : : : : : . ~ ~ : : : : : . T
    . . . . : . . ~ . . T . . . .
    . . T . : : : = : . . . ^ T .
    T . . . . T . ~ . . T ^ ^ ^ T
  </map>

  <unit id="isaude" name="Isaude" type="heir" team="player" at="2,5" items="salve" caution="200">
    <stats level="2" xp="50" luck="5"/>
    <wish value="-distance(self, cell(12, 1))"/>
  </unit>
  <unit id="garrow" name="Garrow" type="rider" team="player" at="3,5" items="sword seal"><stats level="4" xp="60" luck="5"/></unit>
  <unit id="bram" name="Bram" type="brigand" sprite="brawler" team="player" at="3,6">
    <stats level="3" hp="26" luck="5" strength="7" skill="6" speed="6" defence="4"/>
  </unit>
  <unit id="wren" name="Wren" type="archer" team="player" at="2,4"><stats level="2" xp="70" luck="5"/></unit>
  <unit id="osk" name="Osk" type="mage" team="player" at="1,5"><stats level="2" xp="40" luck="5"/></unit>
  <unit id="maud" name="Maud" type="cleric" team="player" at="1,6"><stats luck="8"/></unit>

  <unit id="reaver" type="brigand" team="enemy" at="7,2"><stats level="2"/></unit>
  <unit id="robber" type="brigand" team="enemy" at="8,7"><stats level="2"/></unit>
  <unit id="picket" type="pikeman" team="enemy" at="9,6"><stats level="2"/></unit>
  <unit id="poacher" type="archer" team="enemy" at="9,1"><stats level="2"/></unit>
  <unit id="corin" name="Corin" type="sellsword" team="enemy" at="10,6" ai="idle" states="wavering" items="keen_sword">
    <stats level="4"/>
  </unit>
  <unit id="outrider" type="rider" team="enemy" at="14,6" ai="guard"><stats level="3"/></unit>
  <unit id="porter" type="ironclad" team="enemy" at="12,4" ai="guard"><stats level="3"/></unit>
  <unit id="scribe" type="mage" team="enemy" at="11,2" ai="guard"><stats level="3"/></unit>
  <unit id="steward" name="Steward Hale" type="ironclad" sprite="warlord" team="enemy" at="12,1" items="javelin">
    <stats level="6" hp="28" move="0" strength="8" speed="4" defence="8" resistance="3"/>
  </unit>

  <on event="battle-start">
    <say who="isaude">He was to keep the seat warm until I came of age. That was three years ago.</say>
    <say who="garrow">That is Corin in the wood beyond the river, my lady. He will not draw first. Go and talk to him.</say>
  </on>
  <on event="exited" if="tagged('wavering')">
    <say who="isaude">You taught me to hold a sword, Corin. Must I show you what I learned?</say>
    <say who="corin">No need. He has not paid me since the thaw.</say>
  </on>

  <win if="seized" description="Isaude has the throne."/>
  <lose if="not isaude.alive" description="Isaude has fallen."/>
  <objective text="Seize the throne with Isaude" done="seized"/>
  <objective text="Isaude must live" failed="not isaude.alive"/>
  <objective text="Talk Corin over" done="corin.team == player" failed="corin.team == enemy and not corin.alive"/>

  <test name="the company can shop before it marches">
    move wren 1,4
    use wren shop
    choose keen_sword
    expect player.gold == 20 and holds(wren, 'keen_sword') == 1
  </test>
</scenario>
