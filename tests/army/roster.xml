<campaign format="1" name="The roster">
  <carry stats="xp" team-stats="gold" items="true" units="all"/>
  <battle id="field" file="field.xml"/>
  <battle id="muster" file="muster.xml"/>
  <battle id="again" file="muster.xml"/>
  <battle id="return" file="field.xml"/>
  <ending id="home"/>

  <test name="the roster follows the scenario's own reserve, in the order that it joined">
    use zoe promote
    use zoe talk turncoat
    use zoe whistle 3,0
    use zoe slash grey
    next muster
    expect phase == 'deploy' and cell(0,0).unit == page and cell(1,0).unit == zoe and cell(2,0).unit == bors
    expect zoe.type == 'knight' and zoe.hp == 8 and zoe.xp == 1 and equipped(zoe, 'hand').uses == 4
    expect not turncoat and not hound_1 and not gremlin
    deploy turncoat 0,0
    deploy hound_1 2,0
    end
    expect turncoat.team == 'player' and hound_1.type == 'hound' and count('player') == 3
  </test>
  <test name="those in reserve stay on it, and the fallen do not">
    use zoe promote
    use zoe talk turncoat
    use zoe slash grey
    next
    bench page
    end
    use bors fall
    use zoe slash grey
    next again
    expect cell(0,0).unit == page and cell(1,0).unit == zoe and cell(2,0).unit == turncoat
    end
    use zoe slash grey
    next return
    expect zoe.type == 'knight' and zoe.xp == 3 and not bors.alive and turncoat.team == 'enemy'
  </test>
  <test name="one who has withdrawn is a survivor">
    use zoe talk turncoat
    use zoe promote
    use zoe flee
    use bors slash grey
    next
    expect zoe.alive and zoe.placed and zoe.type == 'knight'
  </test>
  <test name="a deserter leaves it">
    use bors desert
    use zoe slash grey
    end
    use zoe slash bors
    end
    use zoe slash turncoat
    next
    expect count('player') == 2
  </test>
  <test name="a unit's condition reads what is carried">
    use zoe loot
    use zoe slash grey
    use bors slash turncoat
    next
    expect gremlin.alive
  </test>
</campaign>
