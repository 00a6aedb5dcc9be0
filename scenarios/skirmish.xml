<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Skirmish at the old bridge" icon="battle"
          description="Four against six, across a river that is deeper than it looks."
          id="Skirmish at the old bridge #1d0ac1364256d992">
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

  <unit id="raider1" type="raider" team="enemy" at="9,4" caution="0"/>
  <unit id="raider2" type="raider" team="enemy" at="10,2" caution="0"/>
  <unit id="raider3" type="raider" team="enemy" at="11,5" caution="0"/>
  <unit id="wolf1" type="wolf" team="enemy" at="10,1" caution="0"/>
  <unit id="bowman" type="archer" team="enemy" at="12,3"/>
  <unit id="brute" type="ogre" team="enemy" at="11,4" caution="0"/>

  <objective text="Defeat the raiders: {count('enemy')} left" done="count('enemy') == 0"/>

  <test name="the raiders can reach the bridge">
    seat enemy person
    move ada 5,4
    end
      move raider1 6,4
      use raider1 strike ada
      move bowman 9,4
      use bowman shoot ada
      move wolf1 5,1
      move raider2 7,1
      move brute 8,4
      move raider3 8,5
      end
    expect ada.hp lt ada.max_hp
  </test>

  <test name="a way to win">
    seat enemy person
    move bram 5,3
    use bram hook 4,3
    move ada 7,4
    move wren 6,4
    use wren shoot raider1
    move wren 5,4
    move orrin 3,4
    end
      move raider1 8,4
      use raider1 strike ada
      move brute 9,4
      use brute slam 8,4
      move bowman 11,4
      use bowman shoot ada
      move raider3 8,4
      use raider3 strike ada
      move bowman 11,3
      move wolf1 5,1
      move raider2 7,1
      end
    move wren 4,4
    use wren shoot raider3
    move wren 4,2
    move ada 5,2
    use ada weapon_blow wolf1
    move bram 6,1
    use bram strike raider2
    move bram 5,1
    move orrin 6,4
    use orrin chain_lightning raider2
    end
      move brute 8,4
      use brute slam 7,4
      move bowman 10,4
      use bowman shoot orrin
      move raider2 6,1
      use raider2 strike bram
      move bowman 10,3
      end
    move wren 5,3
    use wren shoot brute
    use bram strike raider2
    move bram 9,1
    move ada 7,4
    use ada weapon_blow brute
    use orrin chain_lightning brute
    move orrin 5,2
    end
      move bowman 7,4
      use bowman shoot orrin
      move brute 8,1
      use brute slam 9,1
      end
    move wren 5,2
    use wren shoot brute
    move wren 5,4
    move bram 7,1
    use bram hook 7,2
    expect outcome == 'won'
  </test>
</scenario>
