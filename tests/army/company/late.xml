<scenario format="1" name="A unit that joins on a condition">
  <include file="rules.xml"/>
  <map>. . . . .</map>
  <unit id="cole" type="soldier" team="player" at="1,0" items="axe bag" if="not holds(player, 'bag')">
    <stats max_items="1"/>
  </unit>
  <unit id="ada" type="soldier" team="player" at="0,0" items="sword gem"><stats max_items="1"/></unit>
  <unit id="chief" type="soldier" team="enemy" at="4,0"/>

  <test name="what it has no room for reaches the store once it has joined, in the order of the file">
    expect equipped(cole, 'hand').type == 'axe' and not holds(cole, 'bag') and holds(player, 'bag') == 1
    use ada drop
    use ada draw
    expect holds(ada, 'bag') == 1
  </test>
</scenario>
