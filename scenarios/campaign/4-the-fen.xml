<?xml version="1.0" encoding="UTF-8"?>
<!-- The low road. Teaches fog, and splitting the party. -->
<scenario format="1" name="The false lights" color="#d4e8ec"
          description="A warm night in the fen, and three lights that lead nowhere good.">
  <include file="company.xml"/>

  <terrain id="moss" glyph="." name="Moss" sprite="marsh" description="Open ground, more or less."/>
  <terrain id="boards" glyph="=" name="Boardwalk" sprite="bridge" description="Open ground."/>
  <terrain id="reeds" glyph="w" name="Reeds" description="A lurker in the reeds is seen only from the next cell."/>
  <terrain id="willow" glyph="T" name="Willow" sprite="willow" cost="2"
           description="Takes 2 moves to enter. Whoever is in it takes 1 less from every blow.">
    <modifier stat="damage_taken" add="-1"/>
  </terrain>
  <terrain id="water" glyph="~" name="Bog" sprite="bog" blocks="walk"
           description="Whoever is pushed in is gone.">
    <on event="moved" if="not has(target, 'flying')"><popup text="Drowned!"/><set stat="hp" value="0"/></on>
  </terrain>
  <terrain id="false_light" glyph="*" name="False light" tags="glowing" description="Stop a hero here to put it out.">
    <on event="stopped" if="has(target, 'hero')">
      <change-terrain to="moss"/>
      <unmark state="wisp_coming"/>
      <set var="snuffed" value="snuffed + 1"/>
      <particles look="smoke"/>
      <as who="target"><call procedure="earn" args="1"/></as>
    </on>
  </terrain>
  <map>
    T ~ ~ . w * . ~ ~ T w . T
    ~ . . . w w . ~ . . w . .
    . . ~ = ~ . . = . w . . *
    . . ~ = ~ ~ w ~ ~ . . w .
    = = = = = = = = = = . . ~
    . . ~ ~ . w ~ ~ = ~ ~ ~ ~
    T . . . . w . ~ = . w . T
    ~ ~ T . ~ . . . . w * . ~
  </map>
  <!-- Those who live here see further. -->
  <fog watches="has(to, 'glowing') or distance(self, to) le if(has(self, 'hero'), 4, 6)"/>

  <unit-type id="lurker" name="Bog lurker" caution="0" sprite="art/lurker.svg" abilities="bite" ai="guard"
             description="In the reeds, it is seen only from the next cell.">
    <stats hp="5" move="3" attack="4"/>
    <forbid action="seen" if="self.cell.terrain == 'reeds' and distance(self, target) > 1"/>
  </unit-type>
  <unit-type id="wisp" name="Wisp" caution="0" tags="flying" abilities="strike" description="Flies over the bog, and stings.">
    <stats hp="3" move="4" attack="2"/>
  </unit-type>
  <unit-type id="witch" name="Fen witch" sprite="art/sedge.svg" abilities="drain venom" ai="guard"
             items="bog_charm" description="Keeps the lights. Any hurt breaks her chant.">
    <stats hp="12" move="3" bounty="1"/>
  </unit-type>

  <deploy max="4" required="nib">
    <cell at="2,4"/><cell at="1,4"/><cell at="1,3"/><cell at="1,5"/>
    <cell at="0,4"/><cell at="1,2"/>
  </deploy>
  <unit id="nib" name="Nib" type="guide" team="player"/>
  <unit id="ada" name="Ada" type="watchwoman" team="player" states="countering"/>
  <unit id="wren" name="Wren" type="poacher" team="player"/>
  <unit id="bram" name="Bram" type="ferryman" team="player"/>
  <unit id="sela" name="Sela" type="midwife" team="player"/>

  <unit id="sedge" name="Mother Sedge" type="witch" team="enemy" at="11,2"/>
  <unit id="lurker1" type="lurker" team="enemy" at="5,1"/>
  <unit id="lurker2" type="lurker" team="enemy" at="5,6"/>
  <unit id="lurker3" type="lurker" team="enemy" at="9,2"/>
  <unit id="lurker4" type="lurker" team="enemy" at="9,7"/>
  <unit id="lurker5" type="lurker" team="enemy" at="6,3" if="hard"/>
  <heap at="6,7" items="cordial"/>

  <var id="snuffed" name="Lights put out"/>
  <var id="greeted" name="Mother Sedge has spoken"/>
  <!-- Objectives know only what the side sees, and to them an unseen witch is not alive. -->
  <var id="witch_beaten" name="Mother Sedge is beaten"/>

  <win if="snuffed == 3" description="With the lights out, the true path shows by the stars."/>
  <lose if="round > 8" description="The party has followed the lights, round and round, until morning."/>
  <lose if="not nib.alive" description="Only Nib knew the way."/>
  <objective text="Put out the false lights ({snuffed} of 3) by the end of round 8" done="snuffed == 3"/>
  <objective text="Keep Nib alive" failed="not nib.alive"/>
  <objective text="Bonus: beat Mother Sedge for her charm" done="witch_beaten"
             failed="outcome != 'playing' and not witch_beaten"/>

  <on event="battle-start">
    <sound name="night"/>
    <say who="nib">Don't hit me again! I've given up firewood. I'm a guide now.</say>
    <say who="ada">Then guide. Which light do we make for?</say>
    <say who="nib">Those lights aren't the far side. They're Mother Sedge's. Stand on each and it goes out. And don't trust the reeds.</say>
    <say>Your heroes see 4 cells in this fog. The lights are far apart, so send your people different ways.</say>
  </on>

  <!-- The usual mark would hide the light that it stands on. -->
  <state id="wisp_coming" name="A wisp is coming" sprite="art/wisp-coming.svg" icon="warning"
         description="Arrives here next round. Whoever stands here takes 3, and keeps it out for good.">
    <on event="round-start">
      <if test="target"><call procedure="keep_out"/><else><spawn type="wisp" team="enemy"/></else></if>
      <unmark state="wisp_coming"/>
    </on>
  </state>
  <on event="round-start" if="round == 1 or round == 3 or (hard and round == 4)">
    <cells shape="all" where="has(focus, 'glowing')"><mark state="wisp_coming"/></cells>
  </on>
  <on event="spotted" if="target == sedge and not greeted">
    <set var="greeted" value="1"/>
    <say who="sedge">Visitors! And all so warm. Come closer, dears, the ground is perfectly firm.</say>
  </on>
  <on event="died" if="target == sedge">
    <set var="witch_beaten" value="1"/>
    <say who="sedge">Oh, take the charm, then. I only wanted somebody to stay.</say>
  </on>

  <test name="a lurker in the reeds is seen only from the next cell">
    end
    move nib 3,1
    expect seen(cell(5, 1), player) and not seen(lurker1, player)
    move nib 4,1
    expect seen(lurker1, player)
  </test>

  <test name="doing nothing loses">
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="holding one cell loses">
    end
    move ada 1,1
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="a way to win">
    seat enemy person
    end
    move bram 4,6
    use bram shove lurker2
    move nib 4,1
    use nib opener lurker1
    use nib finisher lurker1
    choose hardy
    move wren 0,5
    move ada 5,4
    end
      end
    move ada 9,4
    move wren 1,4
    move bram 7,7
    move nib 5,1
    use nib opener 5,0
    move nib 6,0
    use nib finisher 5,0
    move nib 5,0
    end
      use sedge drain ada
      move lurker4 8,7
      use lurker4 bite bram
      move lurker3 9,3
      use lurker3 bite ada
      move 12,2 10,4
      end
    move nib 8,2
    move ada 10,3
    use ada strike 10,4
    choose fleet
    move ada 12,2
    move wren 4,5
    use bram shove lurker4
    move bram 8,7
    end
      use lurker4 bite bram
      end
    move ada 11,1
    use ada strike sedge
    move ada 9,2
    move nib 11,1
    move bram 10,7
    expect outcome == 'won'
  </test>
</scenario>
