<?xml version="1.0" encoding="UTF-8"?>
<!-- A boss who changes at half health, and two ways to beat him. -->
<scenario format="1" name="The beacon" description="The Ash King is at home.">
  <include file="lamplighter.xml"/>

  <team id="player" control="human"/>
  <team id="enemy" control="ai"/>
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
  <unit-type id="ash_king" name="Ash King" sprite="warlord" states="Crown.Bound"
             description="Holds every fire in the valley, and is still cold.">
    <stats hp="50" move="3" attack="6"/>
    <forbid action="push"/>
  </unit-type>
  <state id="Crown.Bound" name="Iron crown" icon="armor" group="crown" abilities="cleave"
         description="1 more armor. It will crack at half health.">
    <modifier stat="armor" add="1"/>
    <on event="damaged" if="self.hp * 2 le self.max_hp"><enter state="Crown.Broken"/></on>
  </state>
  <state id="Crown.Broken" name="Unbound" icon="fire" sprite="warlord_unbound" color="#ff7a2e"
         group="crown" abilities="firefall"
         description="Fire cannot hurt him. His own is loose, and looking for a hearth.">
    <forbid action="damage" if="tagged('fire')"/>
    <on event="entered">
      <interrupt/>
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

  <!-- Without this, the spell that cracks the crown could win before he ever fights unbound. -->
  <state id="flaring" name="Flaring" icon="meteor" color="#ff7a2e"
         description="The fire is too wild for the braziers until his turn is over."/>

  <ability id="cleave" name="Cleave" icon="axe" aim="direction" cast-time="1 turn" root="1 turn"
           cast-animation="rise" release-animation="lunge" sound="explosion"
           description="Next turn, deals 6 to every enemy in a cone of 3.">
    <cells shape="cone" range="3">
      <particles look="dust"/>
      <if test="target.team != self.team"><damage amount="self.attack"/></if>
    </cells>
  </ability>
  <ability id="firefall" name="Firefall" icon="meteor" aim="cell" range="1-6" cast-time="1 turn"
           cast-animation="shake" color="#ff7a2e" sound="explosion"
           description="Next turn, deals 5 to a cell and its neighbours, and sets light to them.">
    <particles look="explosion"/>
    <cells shape="area" radius="1" where="target != self"><damage amount="5" element="fire"/></cells>
  </ability>

  <unit-type id="cultist" name="Ash guard" abilities="strike" description="Stays for the warmth.">
    <stats hp="8" move="3" attack="4"/>
  </unit-type>
  <unit-type id="imp" name="Stray fire" tags="flying" abilities="strike"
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

  <unit id="ada" name="Ada" type="watchwoman" team="player" at="2,3" states="countering"/>
  <unit id="tomas" name="Tomas" type="deserter" team="player" at="2,4"/>
  <unit id="bram" name="Bram" type="ferryman" team="player" at="2,5"/>
  <unit id="wren" name="Wren" type="poacher" team="player" at="1,2"/>
  <unit id="sela" name="Sela" type="midwife" team="player" at="0,4"/>
  <unit id="orrin" name="Orrin" type="lamplighter" team="player" at="1,3"/>

  <unit id="varr" name="Varr" type="ash_king" team="enemy" at="11,3"/>
  <unit id="guard1" type="cultist" team="enemy" at="7,2"/>
  <unit id="guard2" type="cultist" team="enemy" at="7,5"/>
  <unit id="guard3" type="cultist" team="enemy" at="9,4"/>
  <unit id="bowman" name="Ash archer" type="archer" team="enemy" at="10,1"/>
  <unit id="north" type="hearth" team="things" at="6,0"/>
  <unit id="south" type="hearth" team="things" at="6,7"/>

  <var id="flour" name="Barrels of flour"/>

  <win if="not varr.alive" description="The Ash King has fallen, and the fire is free."/>
  <win if="has(north, 'lit') and has(south, 'lit')" description="The fire leaves Varr for the braziers."/>
  <lose if="not orrin.alive" description="Orrin has fallen, and nobody else can lead the fire home."/>
  <objective text="Crack the crown: bring Varr to half health" done="not has(varr, 'Crown.Bound')"/>
  <objective text="Spare him: light both braziers with Orrin's fire" if="has(varr, 'Crown.Broken')"
             done="has(north, 'lit') and has(south, 'lit')"/>
  <objective text="Or defeat him" if="has(varr, 'Crown.Broken')" done="not varr.alive"/>
  <objective text="Keep Orrin alive"/>

  <on event="battle-start">
    <at x="9" y="3"><camera/><walk who="varr"/></at>
    <say who="varr">You have let the draught in.</say>
    <say who="orrin">Varr, lad. You can borrow a fire from anyone. You only had to knock.</say>
    <say who="varr">I tried one fire. I tried ten. A thousand is very nearly enough.</say>
    <say who="ada">It's the crown that holds them in. We crack that first, and argue after.</say>
  </on>
  <on event="entered" if="tagged('lit') and has(north, 'lit') and has(south, 'lit') and varr.alive">
    <camera who="varr"/>
    <say who="varr" portrait="warlord">It's gone. It's all gone, and I'm so cold.</say>
    <say who="orrin">I know. Here, have my coat. That is how it's done, you see: somebody gives it to you.</say>
  </on>
  <on event="died" if="target == varr">
    <say who="varr">Oh. There it is. Warm.</say>
    <say who="orrin">Good night, lad.</say>
  </on>

  <test name="a way to spare him">
    use sela shield bram
    move bram 3,5
    use bram hook 4,5
    move orrin 3,3
    use orrin lampcraft 6,3 spell=area/ball/fire+area/ball/fire
    move tomas 6,4
    use tomas charged_dash 7,4
    move sela 1,3
    move ada 6,3
    move wren 5,2
    end
    move orrin 5,4
    use orrin lampcraft 7,3 spell=dir/ball/wind+area/ball/wind
    use ada strike bowman
    move wren 4,2
    use wren shoot varr
    move sela 2,3
    use sela mend orrin
    move tomas 9,2
    use tomas strike varr
    move bram 5,3
    end
    move sela 6,3
    use sela shield ada
    use tomas charged_dash 8,2 hold=1000ms
    use wren shoot varr
    move ada 9,2
    use ada strike varr
    move orrin 5,4
    use orrin lampcraft 8,4 spell=area/ball/lightning
    move bram 8,3
    end
    move bram 9,5
    use bram hook 9,4
    move sela 7,4
    use sela mend ada
    move tomas 8,3
    use tomas strike varr
    move ada 9,3
    use ada strike 9,2
    use wren shoot 7,2
    move orrin 5,3
    use orrin lampcraft 6,1 spell=area/burst/fire
    expect has(varr, 'flaring') and not has(north, 'lit')
    undo
    use orrin lampcraft 7,2 spell=area/burst/fire
    expect has(varr, 'burning') and varr.hp == 23
    move ada 10,3
    move tomas 9,4
    move sela 6,3
    end
    use sela mend orrin
    move orrin 4,4
    use orrin lampcraft 6,3 spell=area/ball/wind+dir/ball/fire
    expect outcome == 'won' and has(varr, 'Crown.Broken') and varr.alive
  </test>

  <test name="a way to win">
    use sela shield bram
    move bram 3,5
    use bram hook 4,5
    move orrin 3,3
    use orrin lampcraft 6,3 spell=area/ball/fire+area/ball/fire
    move tomas 6,4
    use tomas charged_dash 7,4
    move sela 1,3
    move ada 6,3
    move wren 5,2
    end
    move orrin 5,4
    use orrin lampcraft 7,3 spell=dir/ball/wind+area/ball/wind
    use ada strike bowman
    move wren 4,2
    use wren shoot varr
    move sela 2,3
    use sela mend orrin
    move tomas 9,2
    use tomas strike varr
    move bram 5,3
    end
    move sela 6,3
    use sela shield ada
    use tomas charged_dash 8,2 hold=1000ms
    use wren shoot varr
    move ada 9,2
    use ada strike varr
    move orrin 5,4
    use orrin lampcraft 8,4 spell=area/ball/lightning
    move bram 8,3
    end
    move bram 9,5
    use bram hook 9,4
    move sela 7,4
    use sela mend ada
    move tomas 8,3
    use tomas strike varr
    move ada 9,3
    use ada strike 9,2
    use wren shoot 7,2
    move orrin 5,3
    use orrin lampcraft 7,2 spell=area/burst/fire
    move ada 10,3
    move tomas 9,4
    move sela 6,3
    end
    use sela mend orrin
    use orrin lampcraft 6,3 spell=area/ball/wind+area/burst/ice
    move tomas 7,4
    use tomas charged_dash 7,3 hold=1000ms
    use wren shoot varr
    move ada 7,2
    use ada strike varr
    move bram 8,3
    use bram strike varr
    move sela 4,4
    end
    move ada 6,3
    use ada strike varr
    expect outcome == 'won' and not varr.alive
  </test>
</scenario>
