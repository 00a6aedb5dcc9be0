<scenario format="1" name="Spells meeting pushes, marks, costs and deaths">
  <include file="ground.xml"/>
  <state id="oily"><modifier stat="damage_taken" add="10" if="tagged('fire')"/></state>
  <state id="thorny"><on event="damaged"><damage amount="99" who="other"/></on></state>
  <state id="slick"><on event="moved" if="tagged('forced')"><teleport/><damage amount="99"/></on></state>
  <state id="rime"/>
  <form id="ball">
    <cost stat="mana" amount="1"/>
    <emission id="dir"><projectile range="6"><touch/><next/></projectile></emission>
  </form>
  <form id="burst">
    <emission id="area"><cells shape="area"><touch/></cells><next/></emission>
    <emission id="dir"><cells shape="line" range="2"><touch/></cells><next/></emission>
  </form>
  <element id="fire"><cost stat="mana" amount="2"/><damage amount="3"/></element>
  <element id="ice"><damage amount="1"/><mark state="rime"/></element>
  <element id="wind"><push distance="1" bump="2"/></element>
  <element id="void"><damage amount="99"/></element>
  <ability id="weave" aim="cell" range="9" actions="0"><spell forms="ball burst" elements="fire ice wind" links="3"/></ability>
  <ability id="comet" aim="cell" range="9" actions="0"><spell recipe="dir/ball/fire+area/burst/fire"/></ability>
  <ability id="ritual" aim="cell" range="9" cast-time="1 turn"><spell forms="ball" elements="ice" links="1"/></ability>
  <ability id="grease" aim="cell" range="9" actions="0"><mark state="slick"/></ability>
  <ability id="give_oily" aim="unit" range="9" actions="0"><enter state="oily"/></ability>
  <ability id="give_thorny" aim="unit" range="9" actions="0"><enter state="thorny"/></ability>
  <unit-type id="hero" extends="dummy" abilities="weave comet ritual grease give_oily give_thorny">
    <stats mana="7" max_mana="7"/>
  </unit-type>
  <map>
    ........
    ......#.
    ........
  </map>
  <unit id="ada" type="hero" team="blue" at="0,1"/>
  <unit id="bea" type="hero" team="blue" at="0,2"/>
  <unit id="orc" type="hero" team="red" at="2,1"/>
  <unit id="imp" type="hero" team="red" at="4,1"/>

  <test name="each link pays for its form and element">
    reject use ada weave orc spell=dir/ball/fire+dir/ball/fire+dir/ball/fire
    use ada weave orc spell=dir/ball/fire+dir/ball/fire+dir/ball/ice
    expect ada.mana == 0 and orc.hp == 17 and imp.hp == 17 and marked(5, 1, 'rime')
  </test>
  <test name="a fixed recipe pays too, and takes no other">
    reject use ada comet orc spell=dir/ball/ice
    use ada comet orc
    expect ada.mana == 2 and orc.hp == 14
  </test>
  <test name="a recipe is needed, from the parts on offer">
    reject use ada weave orc
    reject use ada weave orc spell=dir/ball/void
    reject use ada weave orc spell=area/ball/ice
    use ada weave orc SPELL=Dir/BALL/Ice
  </test>
  <test name="an element's tag stays in its own link">
    use ada give_oily orc
    use ada give_oily imp
    use ada weave orc spell=dir/ball/fire+dir/ball/ice
    expect orc.hp == 7 and imp.hp == 19
  </test>
  <test name="the next link starts from the cell, and meets the unit pushed off it">
    use ada weave orc spell=dir/ball/wind+dir/ball/wind
    expect orc.x == 3 and orc.hp == 18 and imp.hp == 18
  </test>
  <test name="a burst after a ball pushes away from where the ball ended">
    move bea 2,2
    use ada weave orc spell=dir/ball/ice+area/burst/wind
    expect orc.x == 2 and bea.y == 2 and bea.hp == 18
  </test>
  <test name="a line keeps the heading of the ball before it">
    use ada weave orc spell=dir/ball/ice+dir/burst/ice
    expect marked(3, 1, 'rime') and imp.hp == 19 and not marked(5, 1, 'rime')
  </test>
  <test name="a ball in flight casts its next link for a dead caster">
    use ada give_thorny orc
    use ada weave orc spell=dir/ball/ice+dir/ball/ice
    expect not ada.alive and imp.hp == 19
  </test>
  <test name="a unit that dies on the way is pushed no further">
    use ada grease 3,1
    use ada weave orc spell=dir/ball/wind+dir/ball/ice
    expect not orc.alive and orc.x == 3 and imp.hp == 19
  </test>
  <test name="a slow spell keeps its recipe, and leaves from where the caster now stands">
    use bea ritual 4,2 spell=dir/ball/ice
    move bea 4,2
    end
    end
    expect marked(4, 2, 'rime') and bea.hp == 20
  </test>
</scenario>
