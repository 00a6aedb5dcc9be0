<scenario format="1" name="Values, formulas and procedures">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human"><stats gold="10" max_gold="25"/></team>
  <team id="enemy" control="human"/>
  <team id="props" control="none"/>
  <terrain id="hill" glyph="^" tags="rough"><stats cover="30"/></terrain>
  <var id="n" value="0"/>
  <var id="m" value="0"/>
  <state id="fire" tags="hot"/>
  <event id="cheered"/>
  <formula id="twice" args="v" value="v + v"/>
  <formula id="might" value="self.attack * 2"/>
  <formula id="weakest" args="t" value="first(u: u.team == t and not any(v: v.team == t and v.hp lt u.hp))"/>
  <procedure id="note" args="v"><set var="n" value="n * 10 + v"/></procedure>
  <procedure id="later" args="v"><wait for="1 turn"/><call procedure="note" args="v"/></procedure>
  <ability id="ignite" aim="cell" range="9" actions="0"><mark state="fire"/></ability>
  <ability id="roll_once" aim="self" actions="0">
    <repeat times="20"><set var="n" value="n + twice(1d6) % 2"/></repeat>
  </ability>
  <ability id="passes" aim="self" actions="0">
    <repeat times="3"><let name="k" value="index + 1"/><background><call procedure="later" args="k"/></background></repeat>
  </ability>
  <ability id="hide" aim="self" actions="0">
    <let name="m" value="7"/><set var="n" value="m"/>
    <let name="orc" value="self"/><damage who="orc" amount="might"/>
  </ability>
  <ability id="earn" aim="self" actions="0"><set stat="gold" of="self.team" value="self.team.gold + 100"/></ability>
  <ability id="bill" aim="cell" range="9" actions="0"><cost stat="gold" of="focus.unit.team" amount="4"/></ability>
  <ability id="lob" aim="cell" range="1" min-range="self.armor + 1" max-range="self.attack - 2" actions="0"/>
  <ability id="puppet" range="9" actions="0" tags="spell">
    <as who="target" target="self"><set var="n" value="origin.x * 10 + tagged('spell')"/><push distance="-1"/></as>
  </ability>
  <ability id="kill_then_act" range="9" actions="0">
    <damage amount="99"/><as who="target"><set var="n" value="1"/></as>
  </ability>
  <ability id="cheer" aim="unit" range="9" actions="0"><signal event="cheered" amount="3"/></ability>
  <ability id="charm" range="9" actions="0"><change-team to="self.team"/></ability>
  <ability id="petrify" range="9" actions="0"><change-team to="props"/></ability>
  <ability id="shrink" aim="unit" range="9" actions="0"><change-type to="mouse"/></ability>
  <unit-type id="mouse"><stats hp="2" move="6"/></unit-type>
  <unit-type id="hero" extends="soldier"
             abilities="ignite roll_once passes hide earn bill lob puppet kill_then_act cheer charm petrify shrink">
    <on event="cheered" of="ally"><set var="m" value="m + amount * 10 + (other == self)"/></on>
  </unit-type>
  <map>
    .^....
    ......
  </map>
  <unit id="ada" type="hero" team="player" at="0,0"/>
  <unit id="bea" type="soldier" team="player" at="0,1"><stats hp="7" max_hp="20"/></unit>
  <unit id="orc" type="soldier" team="enemy" at="4,0"/>
  <unit id="imp" type="soldier" team="enemy" at="5,1"/>
  <unit id="crate" type="dummy" team="props" at="3,1"/>

  <test name="a missing value is false, and its fields read 0">
    expect not cell(6,0) and not cell(-1,0) and cell(0,0)
    expect cell(6,0).x == 0 and cell(2,0).unit.hp == 0 and cell(2,0).unit.team.gold == 0
    expect not first(u: u.hp gt 99) and not team('start') and team(phase).gold == 10
  </test>
  <test name="a cell has its terrain's stats and tags, and its marks' tags">
    expect cell(1,0).cover == 30 and cell(2,0).cover == 0 and cell(1,0).terrain == 'hill'
    expect has(cell(1,0), 'rough') and not has(cell(2,0), 'hot')
    use ada ignite 2,0
    expect has(cell(2,0), 'hot') and has(cell(2,0), 'fire') and source(cell(2,0), 'fire') == ada
    expect distance(ada, cell(2,1)) == 3 and sees(ada.cell, orc) and ada.cell == cell(0,0)
  </test>
  <test name="a team equals its id in quotes, and a none team is nobody's ally or enemy">
    expect ada.team == player and ada.team == 'player' and player == 'player' and enemy != player
    expect allies(ada, bea) and enemies(ada, orc) and not enemies(ada, crate) and not allies(crate, crate)
  </test>
  <test name="loops go over the living in the order they joined, and can nest">
    expect count(u: true) == 5 and sum(u: u.hp) == 87 and first(u: enemies(ada, u)) == orc
    expect weakest(player) == bea
    use ada kill_then_act orc
    expect first(u: enemies(ada, u)) == imp and n == 0
  </test>
  <test name="any and first stop early">
    expect any(u: 7 / (u.hp - 7) == 0) and first(u: 7 / (u.hp - 7) == 0) == ada
  </test>
  <test name="an argument is rolled once">
    use ada roll_once
    expect n == 0
  </test>
  <test name="each pass keeps its own local, through a wait and a call">
    use ada passes
    end
    end
    expect n == 123
  </test>
  <test name="a local hides a var and a unit, and a formula sees its caller's self">
    use ada hide
    expect n == 7 and m == 0 and ada.hp == 10 and orc.hp == 20
  </test>
  <test name="a team's stat is capped, and a missing payer cannot pay">
    use ada earn
    expect player.gold == 25
    reject use ada bill 2,0
    reject use ada bill orc
    use ada bill bea
    expect player.gold == 21
  </test>
  <test name="expressions replace the ends of a range">
    reject use ada lob 1,0
    use ada lob 2,0
    use ada lob 3,0
    reject use ada lob 3,1
  </test>
  <test name="as moves the origin, and keeps the cast's tags">
    use ada puppet orc
    expect n == 41 and ada.x == 1
  </test>
  <test name="a signal is about its unit, with the caster as other">
    use ada cheer orc
    expect m == 0
    use ada cheer bea
    expect m == 31
  </test>
  <test name="a battle is won when its enemies have changed sides, even to none">
    use ada charm orc
    move orc 3,0
    expect outcome == 'playing'
    use ada petrify imp
    expect outcome == 'won'
  </test>
  <test name="a change of type shifts stats, and leaves 1 hp">
    use ada shrink bea
    expect bea.hp == 1 and bea.max_hp == 2 and bea.move == 6 and bea.attack == 0 and bea.type == 'mouse'
    reject use bea strike orc
  </test>
</scenario>
