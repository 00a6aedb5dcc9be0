<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Marches: its rules, tested">
  <include file="rules.xml"/>
  <team id="wardens" control="human"><stats gold="30"/></team>
  <team id="host" control="human"><stats gold="0"/></team>
  <!-- Nothing misses whoever stands here. -->
  <terrain id="open" glyph="o"><stats defence="0"/></terrain>

  <map neighbours="6">
    K c . . . . V .
    c . . . . . . .
    . . . . T . . .
    . . . . . . . .
    o o . ~ . . . .
  </map>
  <unit id="lord" type="marshal" team="wardens" at="0,0"/>
  <unit id="hob" type="spearman" team="wardens" at="0,4"><stats hp="20" max_hp="30" xp="4"/></unit>
  <unit id="fay" type="forester" team="wardens" at="4,2"/>
  <unit id="rob" type="outrider" team="wardens" at="4,0"><stats hp="10" max_hp="26"/></unit>
  <unit id="imp" type="goblin" team="host" at="1,4"><stats hp="18"/></unit>
  <unit id="orc" type="reaver" team="host" at="4,3"/>
  <unit id="cur" type="wolf" team="host" at="7,3"/>

  <test name="a step beside an enemy ends the move">
    move fay 5,2
    expect fay.moves_left == 0
    undo
    move fay 4,1
    expect fay.moves_left == 4
  </test>
  <test name="an outrider slips past">
    move rob 5,2
    expect rob.moves_left == 5
  </test>
  <test name="each strike hits by the ground that its target stands on">
    # Three arrows at 60% on the meadow: 0.6³ and 0.4³.
    odds 21.6% use fay ranged orc then orc.hp == 17
    odds 6.4% use fay ranged orc then orc.hp == 32
  </test>
  <test name="a forester has 70% defence among trees">
    end
    # Two blows of 9 at 30%: 0.7² and 0.3².
    odds 49% use orc melee fay then fay.hp == 24
    odds 9% use orc melee fay then fay.hp == 6
  </test>
  <test name="only a weapon of the same kind answers">
    odds 100% use fay ranged orc then fay.hp == 24
    odds 49% use fay melee orc then fay.hp == 24
  </test>
  <test name="strikes alternate until one side falls">
    end
    use imp melee hob
    # The knife's two strikes of 3 come before the spear's third of 6.
    expect hob.xp == 0 and not imp.alive
    undo
    use imp ranged hob
    expect hob.hp == 8 and imp.hp == 18 and hob.xp == 5 and imp.moves_left == 0
  </test>
  <test name="day favours the Wardens and night the Host, by a quarter">
    expect harm(hob, equipped(hob, 'melee')) == 6 and harm(orc, equipped(orc, 'melee')) == 9
    end
    end
    # 7.5 and 6.75, rounded.
    expect harm(hob, equipped(hob, 'melee')) == 8 and harm(orc, equipped(orc, 'melee')) == 7
    end
    end
    end
    end
    expect round == 4 and daylight == 0
    end
    end
    # 4.5 and 11.25.
    expect harm(hob, equipped(hob, 'melee')) == 5 and harm(orc, equipped(orc, 'melee')) == 11
  </test>
  <test name="taking a village ends the move, and it heals and pays">
    move rob 6,0
    expect villages(wardens) == 1 and rob.moves_left == 0
    end
    end
    # 2, and 2 for the village, less 2 for the levels that it does not feed.
    expect wardens.gold == 32 and rob.hp == 18
  </test>
  <test name="a village changes hands">
    move rob 6,0
    end
    end
    move rob 2,0
    end
    move cur 6,0
    expect villages(wardens) == 0 and villages(host) == 1
  </test>
  <test name="an army with no villages eats into the purse">
    end
    end
    expect wardens.gold == 29
  </test>
  <test name="a leader on a keep hires onto a free camp, while the gold lasts">
    use lord muster 1,0
    choose outrider
    expect wardens.gold == 12 and cell(1,0).unit.type == 'outrider'
    reject move 1,0 2,0
    reject use lord muster 0,1
    undo
    choose spearman
    reject use lord muster 1,0
    move lord 1,1
    reject use lord muster 1,0
  </test>
  <test name="a kill teaches 8, and a spearman with 12 chooses what to become">
    use hob melee imp
    expect asking and hob.hp == 14
    choose pikeman
    expect hob.hp == 44 and hob.level == 2 and holds(hob, 'spear') == 0 and equipped(hob, 'melee').might == 10
    undo
    choose swordsman
    expect hob.hp == 48 and hob.move == 6 and equipped(hob, 'melee').strikes == 4
  </test>
  <test name="advancing gives no move back">
    use hob melee imp
    choose swordsman
    expect hob.moves_left == 0
    end
    end
    expect hob.moves_left == 6
  </test>
</scenario>
