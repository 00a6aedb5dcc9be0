<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Skirmish at the old bridge" icon="battle"
          description="Four against six, across a river that is deeper than it looks.">
  <include file="rules/terrain.xml"/>
  <include file="rules/units.xml"/>

  <map>
    T T . . . . ~ ~ . T T ^ ^
    T . . . . . = = . . . T ^
    . . . T . . ~ ~ . . . . .
    : : : . . . ~ ~ . ^ . . .
    . . : : : : = = : : : : :
    . . . . . ~ ~ ~ . . . . .
    T . . ^ . ~ ~ . . T . . T
    T T . . ~ ~ ~ . . . . T T
  </map>

  <unit id="ada" name="Ada" type="knight" team="player" at="3,4"/>
  <unit id="bram" name="Bram" type="brawler" team="player" at="2,2"/>
  <unit id="wren" name="Wren" type="archer" team="player" at="1,3"/>
  <unit id="orrin" name="Orrin" type="mage" team="player" at="1,5"/>

  <unit id="raider1" type="raider" team="enemy" at="9,4"/>
  <unit id="raider2" type="raider" team="enemy" at="10,2"/>
  <unit id="raider3" type="raider" team="enemy" at="11,5"/>
  <unit id="wolf1" type="wolf" team="enemy" at="10,1"/>
  <unit id="bowman" type="archer" team="enemy" at="12,3"/>
  <unit id="brute" type="ogre" team="enemy" at="11,4"/>

  <objective text="Defeat the raiders" done="count('enemy') == 0"/>

  <test name="the raiders come to the bridge">
    move ada 5,4
    end
    expect ada.hp lt ada.max_hp
    undo
    expect ada.hp == ada.max_hp
  </test>
</scenario>
