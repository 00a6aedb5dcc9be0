<?xml version="1.0" encoding="UTF-8"?>
<!-- Teaches composing spells. -->
<scenario format="1" name="The water gate" description="A ford, a hayfield and a moat: everything a wizard could ask for.">
  <include file="lamplighter.xml"/>

  <team id="player" control="human"/>
  <team id="enemy" control="ai"/>
  <team id="things" name="Things" control="none"/>

  <terrain id="stairs" glyph="*" name="Stairs" sprite="goal" description="The way up to the beacon."/>
  <map>
    T . . w w w w . ~ ~ # # #
    . . . w w w w . ~ ~ _ # #
    . . . . w w . . ~ ~ _ # #
    : : : : : : : : ~ ~ _ G *
    . . . . - - . . ~ ~ _ # #
    . . . - - - - . ~ ~ _ # #
    T . . - - - - . ~ ~ # # #
  </map>

  <unit-type id="skeleton" name="Ash soldier" abilities="strike"
             description="Its armor turns blades, but not spells.">
    <stats hp="4" move="3" attack="4" armor="3"/>
  </unit-type>
  <unit-type id="turret" name="Ballista" abilities="shoot" description="Cannot move.">
    <stats hp="6" attack="3"/>
  </unit-type>

  <unit id="orrin" name="Orrin" type="lamplighter" team="player" at="1,3"/>
  <unit id="ada" name="Ada" type="watchwoman" team="player" at="2,3" states="countering"/>
  <unit id="bram" name="Bram" type="ferryman" team="player" at="1,4"/>

  <unit id="wader1" type="skeleton" team="enemy" at="5,4"/>
  <unit id="wader2" type="skeleton" team="enemy" at="6,5"/>
  <unit id="wader3" type="skeleton" team="enemy" at="5,6"/>
  <unit id="lurker1" type="skeleton" team="enemy" at="5,1"/>
  <unit id="lurker2" type="skeleton" team="enemy" at="6,1"/>
  <unit id="lurker3" type="skeleton" team="enemy" at="6,0"/>
  <unit id="ballista1" type="turret" team="enemy" at="10,1"/>
  <unit id="ballista2" type="turret" team="enemy" at="10,5"/>
  <unit id="lever" type="switch" team="things" at="10,2"/>

  <win if="terrain(orrin.x, orrin.y) == 'stairs'" description="The way to the beacon is open."/>
  <win if="round > 2 and count('enemy') == 0" description="Nobody is left to hold the gate."/>
  <lose if="not orrin.alive" description="Orrin has fallen."/>
  <objective text="Open the gate: lightning throws the switch" done="has(lever, 'thrown')"/>
  <objective text="Freeze the moat, and bring Orrin to the stairs" done="terrain(orrin.x, orrin.y) == 'stairs'"/>
  <objective text="Or defeat the whole garrison" if="round > 2" done="count('enemy') == 0"/>
  <objective text="Keep Orrin alive"/>

  <on event="battle-start">
    <say who="ada">Plate armor, the lot of them. My sword will barely dent it.</say>
    <say who="orrin">Plate armor, and three are standing in a pond. And the rest in dry hay! Oh, this is kind of them.</say>
    <say>Choose Orrin's Weave and build a spell: how it spreads, its form, and its element. Add a second link, and it starts where the first ends. The board shows what will happen.</say>
  </on>
  <on event="entered" if="tagged('thrown')">
    <at x="11" y="3"><camera/><change-terrain to="gate_open"/></at>
    <say who="orrin">I fitted that gate myself. He has kept it oiled.</say>
  </on>
  <on event="round-start" if="round == 3">
    <at x="0" y="2"><camera/><spawn type="skeleton" team="enemy"/></at>
    <at x="0" y="4"><spawn type="skeleton" team="enemy"/></at>
    <say who="bram">Behind us! If you've a way over that moat, grandad, now's the time.</say>
    <say who="orrin">A burst of ice. And nobody is to light anything while I am standing on it.</say>
  </on>

  <test name="one bolt clears the pond">
    move orrin 2,4
    use orrin lampcraft 3,5 spell=area/burst/lightning
    expect not (wader1.alive or wader2.alive or wader3.alive)
  </test>

  <test name="over the ice and through the gate">
    move orrin 2,2
    use orrin lampcraft 5,2 spell=area/ball/lightning+area/ball/wind
    move ada 0,1
    use ada strike lurker1
    end
    move orrin 2,3
    move ada 1,2
    move bram 1,3
    end
    move orrin 5,3
    end
    move orrin 7,3
    use orrin lampcraft 9,3 spell=area/burst/ice
    end
    move orrin 10,3
    use orrin lampcraft 10,2 spell=dir/ball/lightning
    end
    move orrin 12,3
    expect outcome == 'won' and count('enemy') > 0
  </test>

  <test name="a way to win">
    move orrin 2,2
    use orrin lampcraft 5,2 spell=area/ball/lightning+area/ball/wind
    move ada 0,1
    use ada strike lurker1
    end
    end
    move orrin 2,1
    end
    move orrin 5,1
    use orrin lampcraft 8,1 spell=dir/ball/fire+area/burst/fire
    end
    move orrin 7,2
    use orrin lampcraft 10,2 spell=area/ball/fire+dir/burst/fire
    end
    move orrin 7,3
    use orrin lampcraft 10,3 spell=area/ball/fire
    expect outcome == 'won'
  </test>
</scenario>
