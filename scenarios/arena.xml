<?xml version="1.0" encoding="UTF-8"?>
<!-- Every entry of rules/core.xml, with a test for each. You play both teams. -->
<scenario format="1" name="Arena" icon="ability" max-rounds="1000"
          description="A yard in which to try every ability. You play both sides."
          id="Arena #675edde9661174d9">
  <include file="rules/terrain.xml"/>
  <include file="rules/core.xml"/>

  <team id="player" name="Pupils" control="human"/>
  <team id="enemy" name="Sparring partners" control="human"/>

  <map>
    # _ _ _ _ _ _ _ _ _ _ _ #
    _ _ _ _ _ _ _ _ _ _ _ _ _
    _ _ _ _ _ _ _ _ _ _ _ _ _
    _ _ _ _ _ _ _ _ _ _ _ _ _
    _ _ _ _ _ _ _ _ _ _ _ _ _
    _ _ _ _ _ _ _ _ _ _ _ _ _
    _ _ _ _ _ _ _ _ _ _ _ _ _
    _ _ _ _ _ O _ _ _ _ _ _ _
    # _ _ _ _ _ _ _ _ _ _ _ #
  </map>

  <unit-type id="pupil" name="Pupil" description="Gets all its mana back each turn.">
    <stats hp="20" move="5" attack="5"/>
    <on event="turn-start" if="self.max_mana"><set stat="mana" value="self.max_mana"/></on>
  </unit-type>
  <unit-type id="knight" name="Knight" extends="pupil" abilities="guard_stance rage_stance taunt stun"
             states="Armed.Sword" description="Stances, and the weapon triangle."/>
  <unit-type id="rogue" name="Rogue" extends="pupil" abilities="opener finisher charged_dash bombing_run"
             states="lifesteal" description="A combo, and two ways through a crowd."/>
  <unit-type id="brawler" name="Brawler" extends="pupil" abilities="shove hook slam"
             description="Pushes, pulls and an announced attack."/>
  <unit-type id="archer" name="Archer" extends="pupil" abilities="overwatch venom storm"
             description="Harm that comes later."/>
  <unit-type id="mage" name="Mage" extends="pupil" abilities="chain_lightning seek meteor rune_circle"
             description="Magic that finds its own targets.">
    <stats mana="6" max_mana="6"/>
  </unit-type>
  <unit-type id="healer" name="Healer" extends="pupil" abilities="shield summon drain"
             description="Wards, helpers and a long channel.">
    <stats mana="6" max_mana="6"/>
  </unit-type>
  <unit-type id="dummy" name="Dummy" description="It has heard it all before.">
    <stats hp="20"/>
  </unit-type>

  <unit id="ada" name="Ada" type="knight" team="player" at="2,1"/>
  <unit id="wren" name="Wren" type="archer" team="player" at="1,2"/>
  <unit id="orrin" name="Orrin" type="mage" team="player" at="2,3"/>
  <unit id="kit" name="Kit" type="rogue" team="player" at="3,4"/>
  <unit id="sela" name="Sela" type="healer" team="player" at="1,5"/>
  <unit id="bram" name="Bram" type="brawler" team="player" at="2,7"/>

  <unit id="straw1" type="dummy" team="enemy" at="5,4"/>
  <unit id="straw2" type="dummy" team="enemy" at="6,4"/>
  <unit id="straw3" type="dummy" team="enemy" at="7,5"/>
  <unit id="straw4" type="dummy" team="enemy" at="4,7"/>
  <unit id="axeman" name="Axeman" type="pupil" sprite="warrior" team="enemy" at="6,0"
        states="Armed.Axe countering vengeful" description="Strikes back, and has a temper."/>
  <unit id="lancer" name="Lancer" type="pupil" sprite="lancer" team="enemy" at="6,2"
        states="Armed.Lance countering" description="Strikes back."/>
  <unit id="captain" name="Captain" type="pupil" sprite="king" team="enemy" at="10,1"
        states="Armed.Sword inspiring" description="Those near him fight harder."/>
  <unit id="beetle" name="Beetle" type="dummy" sprite="beetle" team="enemy" at="3,0"
        states="thorns" description="Painful to hit."/>
  <unit id="totem" name="Storm totem" type="dummy" sprite="totem" team="enemy" at="11,7"
        states="storming" description="Storms every turn, unbidden."/>

  <objective text="Try every ability. You play both sides"/>

  <test name="a sword beats an axe, which strikes back once">
    move ada 6,1
    use ada weapon_blow axeman
    expect axeman.hp == 13 and ada.hp == 17
  </test>
  <test name="a lance beats a sword">
    move ada 6,1
    use ada weapon_blow lancer
    expect lancer.hp == 17 and ada.hp == 13
  </test>
  <test name="a shove bumps one unit into another">
    move bram 4,4
    use bram shove straw1
    expect straw1.x == 5 and straw1.hp == 18 and straw2.hp == 18
  </test>
  <test name="a shove into a chasm kills">
    move bram 3,7
    use bram shove straw4
    expect not straw4.alive
  </test>
  <test name="a hook drags the first unit in line">
    move bram 0,7
    use bram hook 1,7
    expect straw4.x == 1 and cooldown(bram, 'hook') == 2
  </test>
  <test name="a slam lands a turn after it is announced">
    move bram 4,4
    use bram slam 5,4
    expect straw1.hp == 20 and bram.busy
    end
    end
    expect straw1.hp == 15 and straw2.hp == 15
  </test>
  <test name="a meteor falls where it was aimed">
    use orrin meteor 5,4
    reject move orrin 2,4
    end
    end
    expect straw1.hp == 14 and straw2.hp == 14 and straw3.hp == 20
  </test>
  <test name="a blow breaks a chant">
    use orrin meteor 5,4
    end
    move lancer 3,3
    use lancer weapon_blow orrin
    end
    expect straw1.hp == 20 and not orrin.busy and cooldown(orrin, 'meteor') == 0
  </test>
  <test name="a charged dash needs holding, and grows with it">
    reject use kit charged_dash 4,4 hold=300ms
    use kit charged_dash 4,4 hold=600ms
    expect kit.x == 7 and straw1.hp == 17 and straw2.hp == 17 and not has(kit, 'Charge')
    undo
    use kit charged_dash 4,4 hold=2s
    expect straw1.hp == 15
  </test>
  <test name="a bombing run's blasts overlap">
    move kit 4,4
    use kit bombing_run 5,4
    expect kit.x == 7 and straw1.hp == 16 and straw2.hp == 14 and straw3.hp == 18
  </test>
  <test name="a storm comes twice">
    move wren 4,3
    use wren storm
    expect straw1.hp == 18 and not wren.busy
    end
    end
    expect straw1.hp == 16
  </test>
  <test name="a monster storms as its turn starts">
    move bram 6,8
    end
    end
    move bram 8,7
    end
    expect bram.hp == 18
  </test>
  <test name="chain lightning weakens with each leap">
    use orrin chain_lightning straw1
    expect straw1.hp == 16 and straw2.hp == 17 and lancer.hp == 18 and axeman.hp == 19
    expect orrin.mana == 3
  </test>
  <test name="seeking sparks find a new enemy each pulse">
    move orrin 5,3
    use orrin seek
    expect straw1.hp == 18 and straw2.hp == 18 and lancer.hp == 18 and straw3.hp == 20
  </test>
  <test name="a drain grows for three turns">
    move sela 3,5
    use sela drain straw1
    end
    end
    expect straw1.hp == 15 and sela.busy
    end
    end
    expect straw1.hp == 11 and not sela.busy
  </test>
  <test name="a rune circle lengthens and strengthens magic">
    reject use orrin chain_lightning straw2
    use orrin rune_circle 2,3
    end
    end
    use orrin chain_lightning straw2
    expect straw2.hp == 14
  </test>
  <test name="a leader inspires those who come near">
    end
    expect lancer.attack == 5
    move lancer 9,2
    expect lancer.attack == 6
  </test>
  <test name="one stance replaces the other">
    use ada guard_stance
    expect ada.armor == 2 and ada.attack == 4
    use ada rage_stance
    expect ada.armor == 0 and ada.attack == 7 and ada.actions_left == 1
  </test>
  <test name="a rage cannot be dropped for a guard in the same turn">
    use ada rage_stance
    reject use ada guard_stance
  </test>
  <test name="a finisher needs its opener">
    move kit 4,4
    reject use kit finisher straw1
    use kit opener straw1
    use kit finisher straw1
    expect straw1.hp == 13 and not has(straw1, 'exposed')
  </test>
  <test name="the vengeful are enraged at half health">
    move ada 6,1
    use ada weapon_blow axeman
    expect not has(axeman, 'enraged')
    end
    use axeman weapon_blow ada
    end
    use ada weapon_blow axeman
    expect has(axeman, 'enraged') and axeman.attack == 7
  </test>
  <test name="overwatch shoots once">
    use wren overwatch
    end
    move lancer 3,2
    expect lancer.hp == 15 and not has(wren, 'watching')
  </test>
  <test name="lifesteal gives back half">
    end
    move lancer 3,3
    use lancer weapon_blow kit
    end
    use kit opener lancer
    expect kit.hp == 11
  </test>
  <test name="thorns hurt the attacker">
    move ada 3,1
    use ada weapon_blow beetle
    expect ada.hp == 19
  </test>
  <test name="a shield stops one blow">
    use sela shield kit
    end
    move lancer 3,3
    use lancer weapon_blow kit
    expect kit.hp == 20 and not has(kit, 'shielded')
  </test>
  <test name="a taunt draws the blow">
    move ada 4,2
    use ada taunt
    end
    move lancer 3,3
    reject use lancer weapon_blow kit
    move lancer 4,3
    use lancer weapon_blow ada
  </test>
  <test name="doses of poison add up">
    move wren 4,2
    use wren venom lancer
    end
    expect lancer.hp == 19
    end
    use wren venom lancer
    end
    expect lancer.hp == 17
  </test>
  <test name="a stun costs one turn">
    move ada 5,2
    use ada stun lancer
    end
    reject move lancer 7,2
    reject use lancer weapon_blow ada
    end
    end
    move lancer 7,2
  </test>
  <test name="a summoned spirit joins the team">
    reject use sela summon sela
    use sela summon 2,5
    expect count('player') == 7 and sela.mana == 3
  </test>
</scenario>
