<?xml version="1.0" encoding="UTF-8"?>
<!-- A boss who changes at half health, and two ways to beat him. -->
<scenario format="1" name="The beacon" color="#c4d6ff" description="The Ash King is at home.">
  <include file="lamplighter.xml"/>

  <team id="player" name="Player" control="human"/>
  <team id="enemy" name="Enemy" control="ai"/>
  <team id="things" name="Things" control="none"/>

  <terrain id="carpet" glyph="c" name="Carpet" description="Open ground."/>
  <map>
    # # # _ _ _ _ _ _ _ # #
    # _ _ _ I _ _ _ I _ _ #
    _ _ _ _ _ _ O _ _ _ _ _
    c c c c c c c c c c c _
    _ _ _ _ _ _ _ _ _ _ _ _
    _ _ _ _ _ _ O _ _ _ _ _
    # _ _ _ I _ _ _ I _ _ #
    # # # _ _ _ _ _ _ _ # #
  </map>

  <!-- Each half of the fight is a state that lends its own abilities and sprite. -->
  <unit-type id="ash_king" name="Ash King" caution="0" sprite="warlord" states="Crown.Bound"
             description="Holds every fire in the valley, and is still cold.">
    <stats hp="50" move="3" attack="6" armor="1" bounty="1"/>
    <forbid action="push"/>
  </unit-type>
  <state id="Crown.Bound" name="Iron crown" icon="armor" group="crown" abilities="cleave"
         description="It will crack at {self.max_hp / 2} HP, and his armor with it.">
    <on event="damaged" if="self.hp * 2 le self.max_hp"><enter state="Crown.Broken"/></on>
  </state>
  <state id="Crown.Broken" name="Unbound" icon="fire" sprite="warlord_unbound" color="#ff7a2e"
         group="crown" abilities="firefall"
         description="Fire cannot hurt him. His own is loose, and looking for a hearth.">
    <forbid action="damage" if="tagged('fire')"/>
    <on event="entered">
      <interrupt/>
      <set stat="armor" value="0"/>
      <enter state="flaring" until="turn-end"/>
      <camera/>
      <sound name="roar"/>
      <particles look="explosion"/>
      <say who="varr">No. No, stay in! I need all of it!</say>
      <targets shape="area" radius="2" affects="enemies"><push distance="1"/></targets>
      <cells shape="area" radius="2" max="3" where="not target and terrain(focus.x, focus.y) == 'floor'">
        <spawn type="imp"/>
      </cells>
      <enter state="storming"/>
      <say who="orrin">It is burning him up. Hold out for one turn, and the braziers will take it! Let me light both, and he may live through this.</say>
    </on>
  </state>

  <state id="Crown.Gone" name="Only Varr" sprite="art/varr-standing.svg" group="crown" shown="false"/>

  <!-- Without this, the spell that cracks the crown could win before he ever fights unbound. -->
  <state id="flaring" name="Flaring" icon="meteor" color="#ff7a2e"
         description="The fire is too wild for the braziers until his turn is over."/>

  <ability id="cleave" name="Cleave" icon="axe" aim="direction" cast-time="1 turn" root="1 turn"
           cast-animation="rise" release-animation="lunge" sound="explosion"
           description="Next turn, deals {self.attack} to every hero in a fan 3 cells deep, whatever their armor.">
    <cells shape="cone" range="3">
      <particles look="dust"/>
      <if test="target.team != self.team"><damage amount="self.attack"/></if>
    </cells>
  </ability>
  <ability id="firefall" name="Firefall" icon="meteor" aim="cell" range="1-6" cast-time="1 turn"
           cast-animation="shake" color="#ff7a2e" sound="explosion"
           description="Next turn, deals 5 to a cell and the four beside it, and sets light to them.">
    <particles look="explosion"/>
    <cells shape="area" radius="1" where="target != self"><damage amount="5" element="fire"/></cells>
  </ability>

  <unit-type id="cultist" name="Ash guard" caution="0" abilities="strike" description="Stays for the warmth.">
    <stats hp="8" move="3" attack="4"/>
  </unit-type>
  <unit-type id="imp" name="Stray fire" caution="0" tags="flying" abilities="strike"
             description="Somebody's kitchen fire, frightened and far from home.">
    <stats hp="3" move="4" attack="3"/>
    <forbid action="damage" if="tagged('fire')"/>
  </unit-type>
  <unit-type id="hearth" name="Great brazier" extends="fixture" sprite="brazier"
             description="Takes no fire while the crown is whole, or while Varr flares.">
    <on event="struck" if="tagged('fire') and other == orrin and has(varr, 'Crown.Broken')
                           and not has(varr, 'flaring')">
      <enter state="lit"/>
    </on>
  </unit-type>

  <deploy max="6" required="orrin">
    <cell at="1,3"/><cell at="2,3"/><cell at="2,4"/><cell at="2,5"/>
    <cell at="1,2"/><cell at="0,4"/><cell at="2,2"/><cell at="1,4"/>
  </deploy>
  <unit id="orrin" name="Orrin" type="lamplighter" team="player"/>
  <unit id="ada" name="Ada" type="watchwoman" team="player" states="countering"/>
  <unit id="tomas" name="Tomas" type="deserter" team="player"/>
  <unit id="marl" name="Marl" type="hewer" team="player" if="high_road"/>
  <unit id="nib" name="Nib" type="guide" team="player" if="low_road"/>
  <unit id="wren" name="Wren" type="poacher" team="player"/>
  <unit id="sela" name="Sela" type="midwife" team="player"/>
  <unit id="bram" name="Bram" type="ferryman" team="player"/>

  <unit id="varr" name="Varr" type="ash_king" team="enemy" at="11,3"/>
  <unit id="guard1" type="cultist" team="enemy" at="7,2"/>
  <unit id="guard2" type="cultist" team="enemy" at="7,5"/>
  <unit id="guard3" type="cultist" team="enemy" at="9,4"/>
  <unit id="bowman" name="Ash archer" type="archer" team="enemy" at="10,1"/>
  <unit id="bowman2" name="Ash archer" type="archer" team="enemy" at="10,6" if="hard"/>
  <unit id="north" type="hearth" team="things" at="6,0"/>
  <unit id="south" type="hearth" team="things" at="6,7"/>

  <var id="flour" name="Barrels of flour" icon="art/flour.svg"/>

  <win if="not varr.alive" description="The Ash King has fallen, and the fire is free."/>
  <win if="has(north, 'lit') and has(south, 'lit')" description="The fire leaves Varr for the braziers."/>
  <lose if="not orrin.alive" description="Orrin has fallen, and nobody else can lead the fire home."/>
  <objective text="Crack the crown: bring Varr down to {varr.max_hp / 2} HP" done="not has(varr, 'Crown.Bound')"/>
  <objective text="Spare him: light both braziers with Orrin's fire" if="varr.hp * 2 le varr.max_hp"
             done="has(north, 'lit') and has(south, 'lit')" failed="not varr.alive"/>
  <objective text="Or defeat him" if="varr.hp * 2 le varr.max_hp and not (has(north, 'lit') and has(south, 'lit'))"
             done="not varr.alive"/>
  <objective text="Keep Orrin alive" failed="not orrin.alive"/>

  <on event="battle-start">
    <sound name="peril"/>
    <at x="9" y="3"><camera/><walk who="varr"/></at>
    <say who="varr">You have let the draught in.</say>
    <say who="orrin">Varr, lad. You can borrow a fire from anyone. You only had to knock.</say>
    <say who="varr">I tried one fire. I tried ten. A thousand is very nearly enough.</say>
    <say who="ada">It's the crown that holds them in. We crack that first, and argue after.</say>
  </on>
  <state id="guard_coming" name="A guard is coming" sprite="arrival" icon="warning"
         description="Arrives here next round. Whoever stands here takes 3, and keeps it out for good.">
    <on event="round-start">
      <if test="target"><call procedure="keep_out"/><else><spawn type="cultist" team="enemy"/></else></if>
      <unmark state="guard_coming"/>
    </on>
  </state>
  <on event="round-start" if="round == 3">
    <at x="11" y="2"><mark state="guard_coming"/></at>
    <if test="hard"><at x="11" y="5"><mark state="guard_coming"/></at></if>
  </on>

  <on event="entered" if="tagged('lit') and has(north, 'lit') and has(south, 'lit') and varr.alive">
    <camera who="varr"/>
    <interrupt who="varr"/>
    <exit who="varr" state="storming"/>
    <enter who="varr" state="Crown.Gone"/>
    <say who="varr" portrait="art/varr.svg">It's gone. It's all gone, and I'm so cold.</say>
    <say who="orrin">I know. Here, have my coat. That is how it's done, you see: somebody gives it to you.</say>
  </on>
  <on event="died" if="target == varr">
    <say who="varr" portrait="art/varr.svg">Oh. There it is. Warm.</say>
    <say who="orrin">Good night, lad.</say>
  </on>

  <test name="doing nothing loses">
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="holding one cell loses">
    end
    move ada 5,2
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="a way to win">
    seat enemy person
    end
    move wren 4,3
    use wren shoot guard1
    move orrin 3,4
    use orrin lampcraft 6,4 spell=area/ball/lightning
    move bram 3,5
    use bram hook 4,5
    move tomas 6,4
    use tomas charged_dash 7,4 hold=1000ms
    move sela 3,3
    move ada 6,3
    end
      move varr 7,3
      use varr cleave 6,3
      move guard1 6,4
      use guard1 strike ada
      move bowman 7,2
      use bowman shoot wren
      use guard3 strike tomas
      end
    move sela 5,3
    use sela tend wren
    move wren 6,4
    use wren shoot guard3
    move wren 7,4
    move bram 6,4
    move ada 8,3
    use ada strike varr
    move tomas 8,2
    use tomas strike bowman
    move orrin 4,2
    use orrin lampcraft 7,2 spell=area/burst/fire
    end
      use bowman shoot sela
      move varr 5,3
      use varr cleave 6,3
      end
    move tomas 6,3
    use tomas charged_dash 5,3 hold=1000ms
    move tomas 3,3
    move orrin 5,2
    use orrin lampcraft 7,1 spell=area/ball/fire
    choose hardy
    move orrin 5,1
    move bram 4,3
    use bram strike varr
    move ada 6,3
    use ada strike varr
    move wren 7,3
    use wren shoot varr
    move wren 5,4
    end
      end
    move orrin 7,0
    use orrin lampcraft 9,1 spell=dir/ball/lightning
    move bram 4,2
    move wren 7,2
    use wren shoot 11,2
    end
      use varr firefall 3,2
      move 5,2 3,3
      use 3,3 strike tomas
      move 5,4 4,2
      use 4,2 strike bram
      move 5,1 3,1
      use 3,1 strike bram
      move 11,2 8,2
      use 8,2 strike wren
      move varr 4,3
      end
    move ada 4,4
    use ada strike varr
    move tomas 1,3
    use tomas charged_dash 2,3 hold=1000ms
    choose keen
    move tomas 6,3
    move wren 5,3
    use wren shoot 4,2
    choose hardy
    move orrin 7,1
    use orrin lampcraft 9,2 spell=dir/ball/fire
    move orrin 8,2
    end
      move 3,1 6,2
      use 6,2 strike tomas
      use varr firefall 8,2
      end
    move orrin 7,1
    use orrin lampcraft 5,2 spell=area/ball/lightning
    move wren 4,2
    use wren shoot 6,2
    move wren 3,3
    use ada strike varr
    move ada 5,3
    end
      move varr 5,3
      use varr firefall 7,1
      end
    use orrin lampcraft 6,2 spell=dir/ball/lightning
    move orrin 8,2
    move wren 6,4
    use wren shoot varr
    end
      move varr 5,2
      use varr firefall 8,2
      end
    move orrin 8,4
    use orrin lampcraft 6,3 spell=area/ball/lightning
    expect outcome == 'won' and not varr.alive
  </test>

  <test name="a way to spare him">
    seat enemy person
    end
    move bram 3,5
    use bram hook 4,5
    move ada 5,3
    move sela 5,2
    move orrin 4,3
    use orrin lampcraft 7,3 spell=area/ball/fire
    move tomas 6,4
    use tomas charged_dash 7,4 hold=1000ms
    move wren 5,4
    use wren shoot guard3
    end
      move varr 7,3
      use varr cleave 6,3
      move bowman 9,2
      use bowman shoot sela
      move guard1 6,4
      use guard1 strike wren
      move bowman 9,1
      end
    move bram 3,3
    move tomas 8,3
    use tomas strike varr
    move sela 7,2
    use sela tend sela
    move wren 4,4
    use wren shoot varr
    move wren 6,3
    move orrin 4,5
    use orrin lampcraft 7,5 spell=area/ball/lightning
    move orrin 4,4
    move ada 5,4
    use ada strike guard1
    move ada 8,4
    end
      move varr 6,3
      use varr cleave 7,3
      use bowman shoot sela
      move bowman 8,0
      end
    move ada 7,3
    use ada strike varr
    move ada 6,4
    move bram 5,3
    use bram strike varr
    move bram 5,4
    move orrin 4,3
    use orrin lampcraft 6,2 spell=area/ball/lightning
    use sela tend sela
    move sela 6,1
    move tomas 7,3
    use tomas strike varr
    move tomas 8,3
    end
      move varr 5,3
      use varr cleave 6,3
      move bowman 9,3
      use bowman shoot ada
      end
    move sela 6,3
    use sela tend tomas
    move ada 9,4
    use ada strike bowman
    move ada 8,4
    move orrin 5,1
    use orrin lampcraft 4,3 spell=area/ball/lightning
    move bram 4,2
    use bram strike 5,2
    choose heavy_handed
    move tomas 10,3
    use tomas charged_dash 9,3 hold=1000ms
    choose hardy
    end
      use varr firefall 5,0
      use 5,1 strike orrin
      move 5,4 7,4
      use 7,4 strike sela
      move 11,2 8,2
      end
    move ada 7,5
    use ada strike 7,4
    choose hardy
    move ada 6,6
    move sela 6,1
    use sela tend orrin
    choose skilled
    move sela 7,1
    move tomas 6,1
    use tomas strike 5,1
    move orrin 5,2
    use orrin lampcraft 5,0 spell=dir/burst/fire
    move bram 5,4
    end
      use varr firefall 5,1
      move 8,2 7,2
      use 7,2 strike sela
      move varr 6,3
      end
    move orrin 6,4
    use orrin lampcraft 8,5 spell=area/ball/fire
    expect outcome == 'won' and varr.alive
  </test>
</scenario>
