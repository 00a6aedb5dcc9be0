<?xml version="1.0" encoding="UTF-8"?>
<!-- What the Captain and the Lamplighter say. Scenes hold only looks, so the battle is the same without them. -->
<rules format="1">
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
</rules>
