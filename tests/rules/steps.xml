<scenario format="1" name="Step rules">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <terrain id="mud" glyph="m"/>
  <terrain id="fence" glyph="|"/>
  <terrain id="rail" glyph="="/>
  <var id="n" value="0"/>
  <var id="stops" value="0"/>
  <step if="to.terrain == 'mud'" stop="true"/>
  <step if="to.terrain == 'fence'" rest="false"/>
  <step if="to.terrain == 'forest'" cost="cost + 1"/>
  <step for="push" if="to.terrain == 'rail'" pass="false"/>
  <state id="nimble"><step if="to.terrain == 'forest'" cost="cost - 9"/><step stop="false"/></state>
  <state id="ghost"><step pass="true" through="true"/></state>
  <state id="heavy"><step cost="3"/></state>
  <state id="mired"><step stop="true"/></state>
  <state id="caged"><step if="to.x gt from.x" pass="false"/></state>
  <state id="weight"><on event="moved"><enter state="heavy"/></on></state>
  <state id="glue"><on event="moved"><enter state="mired"/></on></state>
  <state id="snare"><on event="moved"><enter state="caged"/></on></state>
  <ability id="lay_weight" aim="cell" range="9" sight="false" actions="0"><mark state="weight"/></ability>
  <ability id="lay_glue" aim="cell" range="9" sight="false" actions="0"><mark state="glue"/></ability>
  <ability id="lay_snare" aim="cell" range="9" sight="false" actions="0"><mark state="snare"/></ability>
  <ability id="rush" aim="direction" actions="0"><dash distance="4"/></ability>
  <ability id="shove" aim="unit" range="9" actions="0"><push distance="4" bump="2"/></ability>
  <ability id="stroll" aim="cell" range="9" actions="0"><walk who="self"/></ability>
  <unit-type id="hero" extends="soldier" abilities="lay_weight lay_glue lay_snare rush shove stroll">
    <on event="moved"><set var="n" value="n * 10 + from.x"/></on>
    <on event="stopped"><set var="stops" value="stops + 1"/></on>
  </unit-type>
  <map>
    .m....
    ######
    .|f~#.
    ######
    ....=.
    ######
    ......
  </map>
  <unit id="ada" type="hero" team="player" at="0,0"/>
  <unit id="bea" type="hero" team="player" at="0,2"/>
  <unit id="cal" type="hero" team="player" at="0,4"/>
  <unit id="orc" type="soldier" team="enemy" at="1,4"/>
  <unit id="dan" type="hero" team="player" at="0,6"/>
  <unit id="eve" type="soldier" team="player" at="2,6"/>

  <test name="a stop takes all that is left, and no path goes on from it">
    reject move ada 2,0
    expect steps(ada, cell(1,0)) == 1 and steps(ada, cell(2,0)) == -1 and steps(ada, ada.cell) == 0
    move ada 1,0
    expect ada.moves_left == 0 and stops == 1
  </test>
  <test name="a state has the last word, and a cutscene's walk heeds no stop">
    use ada stroll 3,0
    expect ada.x == 3 and ada.moves_left == 4
    undo
    enter ada nimble
    move ada 4,0
    expect n == 123 and stops == 1
  </test>
  <test name="a cell that denies rest is passed over, and a cost reads the price so far">
    reject move bea 1,2
    expect steps(bea, cell(1,2)) == -1 and steps(bea, cell(2,2)) == 4
    enter bea nimble
    move bea 2,2
    expect bea.moves_left == 2 and n == 0
  </test>
  <test name="pass opens water but no wall, and through opens an enemy's cell">
    enter bea nimble
    enter bea ghost
    move bea 3,2
    expect steps(bea, cell(5,2)) == -1
    reject move cal 2,4
    enter cal ghost
    reject move cal 1,4
    move cal 2,4
  </test>
  <test name="a step that has become dearer is still taken">
    use dan lay_weight 1,6
    move dan 4,6
    expect dan.x == 4 and dan.moves_left == 0
  </test>
  <test name="a step that now stops ends the walk, before an ally">
    use dan lay_glue 1,6
    move dan 4,6
    expect dan.x == 1 and stops == 1
  </test>
  <test name="a step that is now barred closes the way, and binds a dash">
    use dan lay_snare 1,6
    move dan 4,6
    expect dan.x == 1 and dan.moves_left == 3
    use dan rush 0,6
    expect dan.x == 0
    use dan rush 1,6
    expect dan.x == 0 and stops == 1
  </test>
  <test name="a rule for pushes is a wall to them alone">
    use cal shove orc
    expect orc.x == 3 and orc.hp == 18
    end
    move orc 5,4
  </test>
</scenario>
