<?xml version="1.0" encoding="UTF-8"?>
<!-- Teaches composing spells. -->
<scenario format="1" name="The water gate" color="#ffe6dc"
          description="A ford, a hayfield and a moat: everything a wizard could ask for.">
  <include file="lamplighter.xml"/>

  <team id="player" name="Player" control="human"/>
  <team id="enemy" name="Enemy" control="ai"/>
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

  <unit-type id="skeleton" name="Ash soldier" caution="0" abilities="strike"
             description="Its armor stops {self.armor} of every blow, but nothing of a spell.">
    <stats hp="4" move="3" attack="5" armor="4"/>
  </unit-type>
  <unit-type id="sergeant" name="Sergeant" extends="skeleton" sprite="art/rime.svg" items="ash_plate"
             description="His armor stops {self.armor} of every blow. It would not help him swim.">
    <stats hp="12" attack="6" bounty="1"/>
  </unit-type>
  <unit-type id="turret" name="Ballista" abilities="shoot" description="Cannot move. Shoots 2 to 4 cells.">
    <stats hp="6" attack="4"/>
  </unit-type>

  <deploy max="4" required="orrin">
    <cell at="1,3"/><cell at="2,3"/><cell at="1,4"/><cell at="1,2"/>
    <cell at="0,3"/><cell at="2,2"/>
  </deploy>
  <unit id="orrin" name="Orrin" type="lamplighter" team="player"/>
  <unit id="ada" name="Ada" type="watchwoman" team="player" states="countering"/>
  <unit id="bram" name="Bram" type="ferryman" team="player"/>
  <unit id="marl" name="Marl" type="hewer" team="player" if="high_road"/>
  <unit id="nib" name="Nib" type="guide" team="player" if="low_road"/>
  <unit id="sela" name="Sela" type="midwife" team="player"/>
  <unit id="tomas" name="Tomas" type="deserter" team="player"/>
  <unit id="wren" name="Wren" type="poacher" team="player"/>

  <unit id="rime" name="Rime" type="sergeant" team="enemy" at="7,3" ai="guard"/>
  <unit id="wader1" type="skeleton" team="enemy" at="5,4"/>
  <unit id="wader2" type="skeleton" team="enemy" at="6,5"/>
  <unit id="wader3" type="skeleton" team="enemy" at="5,6"/>
  <unit id="lurker1" type="skeleton" team="enemy" at="5,1"/>
  <unit id="lurker2" type="skeleton" team="enemy" at="6,1"/>
  <unit id="lurker3" type="skeleton" team="enemy" at="6,0"/>
  <unit id="lurker4" type="skeleton" team="enemy" at="7,2" if="hard"/>
  <unit id="ballista1" type="turret" team="enemy" at="10,1"/>
  <unit id="ballista2" type="turret" team="enemy" at="10,5"/>
  <unit id="lever" type="switch" team="things" at="10,2"/>

  <formula id="upstairs" value="orrin.cell.terrain == 'stairs'"/>
  <formula id="cleared" value="round > 2 and count('enemy') == 0"/>
  <win if="upstairs" description="The way to the beacon is open."/>
  <win if="cleared" description="Nobody is left to hold the gate."/>
  <lose if="not orrin.alive" description="Orrin has fallen."/>
  <objective text="Open the gate: lightning throws the switch" if="not cleared" done="has(lever, 'thrown')"/>
  <objective text="Freeze the moat, and bring Orrin to the star past the gate" if="not cleared" done="upstairs"/>
  <objective text="Or beat the whole garrison" if="not (upstairs or cleared)"/>
  <objective text="Beat the whole garrison" if="cleared" done="cleared"/>
  <objective text="Keep Orrin alive" failed="not orrin.alive"/>
  <objective text="Bonus: beat Sergeant Rime for his armor" done="not rime.alive"
             failed="outcome != 'playing' and rime.alive"/>

  <on event="battle-start">
    <say who="rime">Gate's shut. Has been since I died. State your business, and then go away.</say>
    <say who="ada">Old bones, the lot of them, and hard as armor. A sword will barely chip them, and an arrow not at all.</say>
    <say who="orrin">But three are standing in a pond. And the rest in dry hay! Oh, this is kind of them.</say>
    <say>Choose Orrin's Weave and build a spell. Try a burst of lightning on the pond, or fire on the hay.</say>
  </on>
  <on event="died" if="target == rime"><say who="rime">Twice. That's twice now.</say></on>
  <on event="entered" if="tagged('thrown')">
    <at x="11" y="3"><camera/><change-terrain to="gate_open"/></at>
    <say who="orrin">I fitted that gate myself. He has kept it oiled.</say>
  </on>

  <state id="soldier_coming" name="A soldier is coming" sprite="arrival" icon="warning"
         description="Arrives here next round. Whoever stands here takes 3, and keeps it out for good.">
    <on event="round-start">
      <if test="target"><call procedure="keep_out"/><else><spawn type="skeleton" team="enemy"/></else></if>
      <unmark state="soldier_coming"/>
    </on>
  </state>
  <on event="round-start" if="round == 2">
    <at x="0" y="2"><mark state="soldier_coming"/></at>
    <at x="0" y="4"><mark state="soldier_coming"/></at>
    <if test="hard"><at x="0" y="3"><mark state="soldier_coming"/></at></if>
  </on>
  <on event="round-start" if="round == 3">
    <say who="bram">Behind us! If you've a way over that moat, grandad, now's the time.</say>
    <say who="orrin">A burst of ice. And nobody is to light anything while I am standing on it.</say>
  </on>

  <test name="one bolt clears the pond, and earns a level">
    end
    move orrin 2,4
    use orrin lampcraft 3,5 spell=area/burst/lightning
    expect not (wader1.alive or wader2.alive or wader3.alive) and orrin.renown == 4 and asking
    choose kindled
    expect orrin.level == 2 and orrin.max_mana == 7 and not asking
  </test>

  <test name="doing nothing loses">
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="holding one cell loses">
    end
    move ada 2,2
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="a way to win">
    seat enemy person
    end
    move ada 6,3
    use ada strike rime
    move sela 3,3
    move bram 2,4
    move orrin 3,4
    use orrin lampcraft 4,5 spell=dir/ball/lightning
    choose kindled
    end
      move rime 6,4
      use rime strike ada
      move lurker1 5,3
      use lurker1 strike ada
      move lurker2 7,3
      use lurker2 strike ada
      move lurker3 3,0
      end
    move sela 5,4
    move bram 4,3
    use bram shove lurker1
    move bram 4,4
    move orrin 5,3
    use orrin lampcraft 8,3 spell=dir/burst/wind
    choose fleet
    end
      move lurker3 3,3
      end
    move bram 6,5
    use bram hook 7,5
    move bram 5,5
    move orrin 3,2
    use orrin lampcraft 2,4 spell=area/ball/fire
    move sela 4,3
    end
      move lurker3 5,4
      use lurker3 strike bram
      move 0,2 2,2
      use 2,2 strike orrin
      move 0,4 3,4
      end
    move bram 6,4
    use bram shove lurker3
    choose hardy
    move bram 6,3
    move sela 3,0
    use sela tend orrin
    move orrin 4,1
    use orrin lampcraft 2,2 spell=dir/ball/ice
    move orrin 5,1
    end
      end
    move sela 6,1
    use sela tend bram
    choose skilled
    move bram 7,1
    use bram hook 8,1
    expect outcome == 'won' and cleared
  </test>

  <test name="over the ice and through the gate">
    seat enemy person
    end
    move sela 0,4
    move ada 3,5
    move bram 4,3
    use bram hook 3,3
    move orrin 3,2
    use orrin lampcraft 5,1 spell=area/ball/wind
    choose fleet
    move orrin 5,2
    end
      move wader1 3,3
      use wader1 strike bram
      move wader2 5,3
      use wader2 strike bram
      move wader3 4,4
      use wader3 strike bram
      use lurker1 strike orrin
      end
    move orrin 6,3
    use orrin lampcraft 8,4 spell=area/ball/lightning
    choose hardy
    move orrin 7,3
    move ada 4,3
    use ada strike wader1
    move sela 4,4
    use sela tend ada
    end
      move wader1 3,4
      use wader1 strike sela
      move lurker1 5,4
      use lurker1 strike sela
      end
    use orrin lampcraft 10,3 spell=dir/burst/ice
    move orrin 10,3
    move ada 3,5
    use ada strike wader1
    move ada 3,6
    end
      use ballista1 shoot orrin
      use ballista2 shoot orrin
      move wader1 3,5
      use wader1 strike ada
      move lurker1 4,6
      use lurker1 strike ada
      move 0,4 2,5
      move 0,2 2,3
      end
    move orrin 12,3
    expect outcome == 'won' and upstairs
  </test>
</scenario>
