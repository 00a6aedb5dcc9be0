<?xml version="1.0" encoding="UTF-8"?>
<!-- Teaches moving, striking, undoing, and what the marks of reinforcements mean. -->
<scenario format="1" name="A cold morning" color="#fff8f8" description="There are goblins in the firewood.">
  <include file="company.xml"/>

  <terrain id="snow" glyph="." name="Snow" description="Open ground."/>
  <terrain id="lane" glyph=":" name="Lane" sprite="snow_road" description="Open ground."/>
  <terrain id="firs" glyph="T" name="Firs" sprite="snow_forest" cost="2"
           description="Takes 2 moves to enter. Whoever is in it takes 1 less from every blow.">
    <modifier stat="damage_taken" add="-1"/>
  </terrain>
  <terrain id="cottage" glyph="A" name="Cottage" sprite="snow_cottage" blocks="all" tags="solid"
           description="No smoke from the chimney."/>
  <terrain id="woodpile" glyph="H" name="Woodpile" blocks="move" tags="solid"
           description="Blocks the way, but arrows fly over it."/>
  <terrain id="pond" glyph="i" name="Frozen pond" sprite="ice" description="Thick enough to walk on."/>
  <map>
    A . A . A . T . . T
    . A . . . . . . . .
    . : . . . . . H H .
    . : : : : : : : : :
    . . . : . . . . . .
    H H . : . T . . i i
    T A . : . . . i i i
  </map>

  <!-- With the usual caution, foes this frail would keep out of reach. -->
  <unit-type id="wood_thief" name="Goblin" caution="0" extends="goblin" description="Harmless alone. Never alone."/>
  <unit-type id="chief" name="Grell" caution="0" sprite="art/grell.svg" abilities="strike" items="cordial"
             description="The goblins' chief. Too tough for one blow, but not for two. Whoever beats him gets what he carries.">
    <stats hp="9" move="4" attack="4" bounty="1"/>
  </unit-type>

  <unit id="ada" name="Ada" type="watchwoman" team="player" at="2,3"/>
  <unit id="wren" name="Wren" type="poacher" team="player" at="1,4"/>
  <unit id="snag" name="Snag" type="wood_thief" sprite="art/snag.svg" team="enemy" at="6,3"/>
  <unit id="grub" name="Grub" type="wood_thief" sprite="art/grub.svg" team="enemy" at="7,4"/>
  <unit id="nib" name="Nib" type="wood_thief" sprite="art/nib.svg" team="enemy" at="8,1"/>
  <unit id="straggler" type="wood_thief" team="enemy" at="9,5" if="hard"/>
  <heap at="4,2" items="pot_lid"/>

  <var id="told" name="Undo has been explained"/>

  <win if="grell and count('enemy') == 0" description="The firewood is safe."/>
  <objective text="Chase off the goblins" done="outcome == 'won'"/>
  <objective text="Beat their chief" if="grell" done="grell and not grell.alive"/>
  <objective text="Bonus: stop on the pot lid to take it" done="not holds(cell(4, 2), 'pot_lid')"
             failed="outcome != 'playing' and holds(cell(4, 2), 'pot_lid')"/>

  <on event="battle-start">
    <sound name="march"/>
    <say who="snag">Nice wood. Shame to waste it on people with no fire.</say>
    <say who="ada">Put that back. Wren, go indoors.</say>
    <say who="wren">It's colder indoors. And I've brought my bow.</say>
  </on>

  <state id="goblin_coming" name="A goblin is coming" sprite="arrival" icon="warning"
         description="Arrives here next round. Whoever stands here takes 3, and keeps it out for good.">
    <on event="round-start">
      <if test="target"><call procedure="keep_out"/><else><spawn type="wood_thief" team="enemy"/></else></if>
      <unmark state="goblin_coming"/>
    </on>
  </state>
  <state id="chief_coming" name="Their chief is coming" sprite="arrival" icon="warning"
         description="Arrives next round, here or close by.">
    <on event="round-start">
      <unmark state="chief_coming"/>
      <cells shape="area" radius="2" where="not target and not has(focus, 'solid')" max="1">
        <camera/>
        <spawn type="chief" team="enemy" id="grell"/>
      </cells>
    </on>
  </state>
  <on event="round-start" if="round == 1">
    <at x="9" y="3"><mark state="chief_coming"/></at>
    <at x="9" y="1"><mark state="goblin_coming"/></at>
    <say who="wren">There's more of them in the lane. Look, where it's marked: they'll be here next round.</say>
    <say>Each foe that a hero beats earns renown, and renown brings levels and a choice of reward.</say>
    <say>Once this box closes, choose Ada, and then a goblin: she walks up and strikes. Wren shoots from 2 to 4 cells away. Then end the turn.</say>
  </on>
  <on event="round-start" if="round == 2">
    <say who="grell">The Ash King has your fire, and he'll want your wood to go with it!</say>
    <say who="ada">Then I know who to ask. This one will take both of us, Wren.</say>
  </on>

  <on event="turn-start" if="not told and target.team == 'player' and target.hp lt target.max_hp">
    <set var="told" value="1"/>
    <say who="target">Ow. I could have stood somewhere better.</say>
    <say>You still can. Undo takes back any order, even the end of a turn, as often as you like.</say>
  </on>

  <on event="died" if="grell and count('enemy') == 0">
    <say who="wren">So we're going to see this Ash King?</say>
    <say who="ada">I am. You are staying here.</say>
  </on>

  <test name="a blow can be taken back, and so can a whole turn">
    move ada 5,3
    use ada strike snag
    expect not snag.alive and ada.renown == 1
    end
    undo
    undo
    expect snag.alive and ada.renown == 0 and round == 1
  </test>
  <test name="a hero takes what lies where she stops">
    move ada 4,2
    expect holds(ada, 'pot_lid') and ada.armor == 2
  </test>

  <test name="doing nothing loses">
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="holding one cell loses">
    move ada 0,1
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="a way to win">
    seat enemy person
    move ada 5,3
    use ada strike snag
    move ada 5,4
    move wren 4,3
    use wren shoot grub
    end
      move nib 4,1
      end
    move wren 5,1
    use wren shoot 9,1
    choose keen
    move ada 4,2
    use ada strike nib
    choose sweeping
    move ada 5,2
    end
      move grell 6,2
      use grell strike ada
      end
    use ada strike grell
    move ada 6,3
    move wren 5,3
    use wren shoot grell
    expect outcome == 'won'
  </test>
</scenario>
