<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Hold the Town" icon="art/icons/power.png" seed="1" undo="turn"
          description="The swarm shows every blow before it falls. Push it aside, and keep the lights on until it tires."
          id="Hold the Town #f63bd505a4f520c3">
  <include file="rules.xml"/>

  <team id="player" name="Machines" control="human"/>
  <team id="enemy" name="The swarm" control="ai"><wish value="-5 * power"/></team>
  <team id="town" name="The town" control="none"/>

  <map>
    ^ . . . . ~ ~ ^
    . . : . . . s s
    . . : . . s s s
    : : : : . . s ^
    . . : . ~ . s s
    . . : . . s s s
    . . : . . . s s
    ^ . : . ~ ~ . ^
  </map>

  <unit id="walker" type="walker" team="player" at="3,3"/>
  <unit id="tank" type="tank" team="player" at="2,5"/>
  <unit id="mortar" type="mortar" team="player" at="1,3"/>

  <unit id="mill" type="house" team="town" at="3,1" sprite="art/mill.json"/>
  <unit id="school" type="house" team="town" at="1,1"/>
  <unit id="bakery" type="house" team="town" at="1,2" sprite="art/inn.json"/>
  <unit id="inn" type="house" team="town" at="3,4" sprite="art/inn.json"/>
  <unit id="chapel" type="house" team="town" at="1,5" sprite="art/chapel.json"/>
  <unit id="forge" type="house" team="town" at="3,6"/>

  <unit id="first_beetle" type="beetle" team="enemy" at="5,1"/>
  <unit id="first_hornet" type="hornet" team="enemy" at="5,4"/>
  <unit id="first_spitter" type="spitter" team="enemy" at="5,6"/>

  <!-- The swarm opens the battle, so that there is something to answer. -->
  <on event="phase-start" if="round == 1 and phase == 'player'"><end-turn/></on>
  <on event="round-end" if="round lt 5"><call procedure="tunnel" args="2 + round % 2"/></on>

  <win if="round gt 6" description="The swarm has tired, and the lights are still on."/>
  <lose if="power le 0" description="The town has gone dark."/>
  <objective text="Hold out for {7 - round} more rounds" if="round lt 6"/>
  <objective text="Hold out for this last round" if="round ge 6"/>
  <objective text="Keep the power above 0" failed="power le 0"/>

  <!-- The story. Scenes hold only looks, so the battle is the same without them. -->
  <on event="battle-start">
    <scene backdrop="art/dusk.png" mirror="true">
      <show name="Captain" side="left" portrait="art/captain.json"/>
      <show name="Lamplighter" side="right" portrait="art/lamplighter.json"/>
      <say name="Lamplighter" expression="worried">The east field has thawed, Captain. In midwinter. Something warm is digging.</say>
      <say name="Captain" expression="stern">They come for the light. Could you put it out for one night?</say>
      <say name="Lamplighter" expression="idle">I could. The town would be frozen by morning.</say>
      <say name="Captain" expression="idle">Then leave it burning. A bug shows where it will strike, and we shall shove it somewhere else.</say>
    </scene>
  </on>

  <on event="round-start" if="round == 6">
    <scene mirror="true">
      <show name="Captain" side="left" portrait="art/captain.json" expression="stern"/>
      <show name="Lamplighter" side="right" portrait="art/lamplighter.json"/>
      <say name="Lamplighter">There is grey over the mountains. They cannot bear the dawn.</say>
      <say name="Captain">One more round, crews. If you can't push a bug, stand in its way.</say>
    </scene>
  </on>

  <!-- These come after the house's own trigger, which lowers the power. -->
  <on event="died" if="target.team == town and power == 3" priority="-1">
    <scene mirror="true">
      <show name="Captain" side="left" portrait="art/captain.json" expression="alarmed"/>
      <show name="Lamplighter" side="right" portrait="art/lamplighter.json" expression="worried"/>
      <say name="Captain">The roof is in! Was anyone inside?</say>
      <say name="Lamplighter">All safe in the cellar. But lose three more, and the lamps go out.</say>
    </scene>
  </on>
  <on event="died" if="target.team == town and power == 0" priority="-1">
    <scene backdrop="art/dark.png" mirror="true">
      <show name="Captain" side="left" portrait="art/captain.json" expression="stern"/>
      <show name="Lamplighter" side="right" portrait="art/lamplighter.json" expression="worried"/>
      <say name="Lamplighter">Forty winters, and I never saw this street dark.</say>
      <say name="Captain">You still have your lantern. Lead them out, and we will walk behind.</say>
    </scene>
  </on>

  <on event="round-end" if="round == 6">
    <scene backdrop="art/dawn.png" mirror="true">
      <show name="Captain" side="left" portrait="art/captain.json" expression="glad"/>
      <show name="Lamplighter" side="right" portrait="art/lamplighter.json"/>
      <say name="Captain">They're going under. Look at them run!</say>
      <say name="Lamplighter" expression="glad">All night you fought for my lamps, and now I must go and put them out.</say>
      <say name="Captain" expression="idle">Leave one. I'd like to look at it.</say>
    </scene>
  </on>

  <test name="the battle opens with a blow announced">
    expect round == 2 and phase == 'player' and power == 4 and any(u: u.busy) and count(u: has(u, 'bug')) == 3
  </test>
</scenario>
