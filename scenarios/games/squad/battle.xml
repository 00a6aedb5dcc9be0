<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Night Shift" icon="rifle" color="#c4d0f0" seed="3" undo="fair" max-rounds="40"
          description="Something has nested in the freight yard. Go from cover to cover, and get round its side."
          id="Night Shift #14a7d57a81aa2b6c">
  <include file="rules.xml"/>

  <team id="player" name="Squad" control="human"/>
  <team id="enemy" name="The nest" control="ai"/>

  <map>
    . . . . . . H . . . . _ _ _ _ _ .
    . . . o . . H . . . . _ _ _ _ _ .
    . . . o . . . . o . . _ H _ o _ .
    . . . . . . . . o . . _ _ _ _ _ .
    . . H . . o . . . . . . . . . . .
    . . . . . o . . H . . . . . . . .
    . . . . . . . . H . . o . . . H .
    . . o . . H . . . . . o . . . . .
    . . o . . . . o . . . . . H . . .
    . . . . . . . o . . H . . . . o .
    . . . . H . . . . . H . . . . o .
  </map>

  <!-- The shed: its west, south and east sides. The back way, at the top of the east side, stands open. -->
  <edge between="10,0 11,0" terrain="thin_wall"/>
  <edge between="10,1 11,1" terrain="thin_wall"/>
  <edge between="10,2 11,2" terrain="door"/>
  <edge between="10,3 11,3" terrain="window"/>
  <edge between="11,3 11,4" terrain="thin_wall"/>
  <edge between="12,3 12,4" terrain="window"/>
  <edge between="13,3 13,4" terrain="door"/>
  <edge between="14,3 14,4" terrain="thin_wall"/>
  <edge between="15,3 15,4" terrain="thin_wall"/>
  <edge between="15,1 16,1" terrain="thin_wall"/>
  <edge between="15,2 16,2" terrain="thin_wall"/>
  <edge between="15,3 16,3" terrain="window"/>

  <unit id="okafor" name="Okafor" type="trooper" team="player" at="0,4"/>
  <unit id="lindqvist" name="Lindqvist" type="gunner" team="player" at="1,5"/>
  <unit id="reyes" name="Reyes" type="trooper" team="player" at="0,6"/>
  <unit id="tam" name="Tam" type="marksman" team="player" at="0,5"/>

  <unit id="yard_1" type="stalker" team="enemy" at="10,6"/>
  <unit id="yard_2" type="stalker" team="enemy" at="9,8"/>
  <unit id="shed_1" type="stalker" team="enemy" at="13,1"/>
  <unit id="shed_2" type="stalker" team="enemy" at="15,2"/>
  <unit id="dock_1" type="stalker" team="enemy" at="16,9"/>
  <unit id="dock_2" type="brute" team="enemy" at="15,8"/>

  <on event="battle-start">
    <say who="okafor">Six of them, the watchman says. Move once, then watch or shoot. Nobody stands in the open.</say>
  </on>
  <objective text="Clear the yard, the shed and the dock"/>

  <test name="the nest sleeps until the squad comes near">
    end
    expect count(u: has(u, 'dormant')) == 6
    move lindqvist 4,5
    expect not has(yard_1, 'dormant') and not has(yard_2, 'dormant') and has(dock_2, 'dormant')
  </test>
</scenario>
