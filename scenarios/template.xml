<?xml version="1.0" encoding="UTF-8"?>
<!--
  A whole battle. Change anything, and then:

    gridstep check FILE   finds mistakes
    gridstep play FILE    plays it, and reloads it whenever you save
    gridstep test FILE    runs the tests at the bottom
-->
<scenario format="1" name="My battle">
  <!-- Ground. Each glyph is a cell of the map, and 0,0 is top left. -->
  <terrain id="grass" glyph="." name="Grass"/>
  <terrain id="forest" glyph="T" name="Forest" cost="2"/>
  <terrain id="wall" glyph="#" name="Wall" blocks="all"/>
  <terrain id="road" glyph=":" name="Road"/>
  <terrain id="hills" glyph="n" name="Hills" cost="3"/>
  <terrain id="water" glyph="~" name="Water" blocks="walk"/>
  <terrain id="bridge" glyph="=" name="Bridge"/>
  <terrain id="rock" glyph="^" name="Rock" blocks="all"/>
  <terrain id="floor" glyph="_" name="Flagstones"/>
  <map>
    T . . . . . . T
    . . . # . . . .
    . . . . . . . .
    . . . . # . . .
    T T . . . . . T
  </map>

  <!-- An ability is a list of effects. Numbers are expressions, and stats are yours to name. -->
  <ability id="strike" name="Strike" range="1" description="Hits for {self.attack}. Armor stops some.">
    <damage amount="self.attack - target.armor"/>
  </ability>

  <unit-type id="knight" name="Knight" abilities="strike">
    <stats hp="12" move="4" attack="5" armor="1"/>
  </unit-type>
  <unit-type id="goblin" name="Goblin" abilities="strike">
    <stats hp="6" move="3" attack="3"/>
  </unit-type>

  <!-- You play `player` and the computer plays `enemy`. The last team standing wins. -->
  <unit id="ada" name="Ada" type="knight" team="player" at="1,2"/>
  <unit id="snag" name="Snag" type="goblin" team="enemy" at="5,2"/>
  <unit id="grub" name="Grub" type="goblin" team="enemy" at="7,3"/>

  <!-- A test is a script, played on a fresh battle. -->
  <test name="a strike wounds a goblin">
    move ada 4,2
    use ada strike snag
    expect snag.hp == 1
  </test>
</scenario>
