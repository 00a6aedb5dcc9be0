<?xml version="1.0" encoding="UTF-8"?>
<!-- Teaches moving, striking and undoing. -->
<scenario format="1" name="A cold morning" description="There are goblins in the firewood.">
  <include file="company.xml"/>

  <terrain id="cottage" glyph="A" name="Cottage" blocks="all" description="No smoke from the chimney."/>
  <map>
    A . A . A . T . . T
    . A . . . . . . . .
    . : . . . . . H H .
    . : : : : : : : : :
    . . . : . . . . . .
    H H . : . T . . ~ ~
    T A . : . . . ~ ~ ~
  </map>

  <unit-type id="chief" name="Goblin chief" extends="raider"
             description="Too tough for one blow, but not for two."/>

  <unit id="ada" name="Ada" type="watchwoman" team="player" at="2,3"/>
  <unit id="wren" name="Wren" type="poacher" team="player" at="1,4"/>
  <unit id="snag" name="Snag" type="goblin" team="enemy" at="6,3"/>
  <unit id="grub" name="Grub" type="goblin" team="enemy" at="7,4"/>
  <unit id="nib" name="Nib" type="goblin" team="enemy" at="8,1"/>

  <var id="called" name="The chief has come"/>
  <var id="told" name="Undo has been explained"/>

  <win if="called and count('enemy') == 0" description="The firewood is safe."/>
  <objective text="Chase off the goblins" done="count('enemy') == 0"/>
  <objective text="Defeat their chief" if="called" done="not grell.alive"/>

  <on event="battle-start">
    <say who="snag">Nice wood. Shame to waste it on people with no fire.</say>
    <say who="ada">Put that back. Wren, go indoors.</say>
    <say who="wren">It's colder indoors. And I've brought my bow.</say>
    <say>Choose Ada, walk up to a goblin, and strike it. Wren shoots from 2 to 4 cells away. End the turn when both are done.</say>
  </on>

  <on event="round-start" if="round == 2">
    <set var="called" value="1"/>
    <at x="9" y="3">
      <cells shape="area" radius="1" where="not target and terrain(focus.x, focus.y) != 'hedge'" max="1">
        <camera/>
        <spawn type="chief" team="enemy" id="grell"/>
      </cells>
    </at>
    <at x="9" y="1"><spawn type="goblin" team="enemy"/></at>
    <at x="8" y="3"><walk who="grell"/></at>
    <say who="grell" name="Grell">The Ash King has your fire, and he'll want your wood to go with it!</say>
    <say who="ada">Then I know who to ask. This one will take both of us, Wren.</say>
  </on>

  <on event="turn-start" if="not told and target.team == 'player' and target.hp lt target.max_hp">
    <set var="told" value="1"/>
    <say who="target">Ow. I could have stood somewhere better.</say>
    <say>You still can. Undo takes back any order, even the end of a turn, as often as you like.</say>
  </on>

  <on event="died" if="called and count('enemy') == 0">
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

  <test name="a way to win">
    move ada 5,3
    use ada strike snag
    move wren 3,4
    use wren shoot grub
    end
    use wren shoot nib
    move ada 7,3
    use ada strike grell
    end
    use ada strike 8,3
    use wren shoot grell
    expect outcome == 'won'
  </test>
</scenario>
