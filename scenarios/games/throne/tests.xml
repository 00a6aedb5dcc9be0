<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Empty Throne: its rules, tested">
  <include file="rules.xml"/>
  <team id="player" control="human"><stats gold="100"/></team>
  <team id="enemy" control="human"/>

  <!-- These take the dice out of Ada's blows: with no skill none is critical, and with the true sword all land. -->
  <state id="sure"><modifier stat="skill" add="-self.skill"/></state>
  <item id="true_sword" extends="sword"><stats aim="200" uses="2"/></item>

  <map>
    . . . . . $
    * . . T . .
    . . . ^ . .
    . . . . . .
  </map>
  <unit id="ada" type="heir" team="player" at="1,1" items="true_sword"><stats xp="70"/></unit>
  <unit id="rob" type="rider" team="player" at="2,2" items="javelin seal"><stats level="5"/></unit>
  <unit id="fay" type="archer" team="player" at="3,0" items="salve"/>
  <unit id="ivy" type="cleric" team="player" at="4,0"/>
  <unit id="axeman" type="brigand" team="enemy" at="1,0"/>
  <unit id="pike" type="pikeman" team="enemy" at="2,1"/>
  <unit id="turncoat" type="sellsword" team="enemy" at="1,2" states="wavering"><stats hp="5"/></unit>
  <unit id="hermit" type="cleric" team="enemy" at="0,0"><stats luck="3"/></unit>
  <win if="seized"/>

  <test name="a sword gains 1 harm and 15 to hit on an axe, and loses as much to a lance">
    # Strength 5 and might 5, against defence 3.
    expect harm(ada, axeman) == 8 and harm(ada, pike) == 6
    # The axe has 70 + 2 × 2 - 15 - 2 × 9, and the lance 80 + 2 × 3 + 15 - 2 × 9.
    expect hit(axeman, ada) == 41 and hit(pike, ada) == 83
  </test>
  <test name="the defender answers">
    # The pikeman's 83%, unless Ada's first blow is one of the 4% that are critical and kill: 0.83 × (1 - 0.85 × 0.04).
    odds 80.178% use ada attack pike then ada.hp lt 20
  </test>
  <test name="whoever is quicker by 4 strikes twice, and a critical trebles">
    # Ada cannot miss. Two plain blows of 8 leave 4 hp, and a critical of 24 kills: 1 - 0.96 × 0.96.
    # She falls first only if the axe lands a critical of 21, which is 0.96 × 0.41 × 0.01 of the time.
    expect blows(ada, axeman) == 2 and blows(axeman, ada) == 1
    odds 7.82% use ada attack axeman then not axeman.alive
  </test>
  <test name="luck wards off criticals">
    expect critical(ada, axeman) == 4 and critical(ada, hermit) == 1 and critical(axeman, hermit) == 0
  </test>
  <test name="a bow shoots from two cells, where an axe cannot answer">
    # 85 + 2 × 6 - 2 × 4.
    odds 89% use fay attack axeman then axeman.hp lt 20
    odds 0% use fay attack axeman then fay.hp lt 17
    move fay 2,0
    reject use fay attack axeman
  </test>
  <test name="each blow that lands wears the weapon, and the next is drawn when it breaks">
    enter ada sure
    use ada attack axeman item=true_sword
    expect axeman.hp == 4 and holds(ada, 'true_sword') == 0 and weapon(ada).uses == 20
  </test>
  <test name="a forest gives cover, and slows a horse more than a walker">
    expect steps(fay, cell(3,1)) == 2 and steps(fay, cell(3,2)) == 5 and steps(rob, cell(3,2)) == -1
    move fay 3,1
    # 80 + 2 × 3 - 2 × 6 - 20, and 4 + 7 - (3 + 1).
    expect hit(pike, fay) == 54 and harm(pike, fay) == 7
    move rob 4,1
    expect rob.moves_left == 2
    undo
    undo
    expect steps(rob, cell(3,1)) == 8
  </test>
  <test name="a fight teaches 10 and a kill 40, and 100 makes a level">
    enter ada sure
    use ada attack turncoat item=true_sword
    expect ada.level == 2 and ada.xp == 10 and ada.max_hp == 22 and ada.strength == 6 and ada.speed == 10
    undo
    use ada attack axeman item=true_sword
    expect ada.level == 1 and ada.xp == 80 and axeman.xp == 0
  </test>
  <test name="a defender who kills the attacker learns from it">
    enter ada sure
    use ada attack axeman item=true_sword
    end
    # She answers twice at 90 + 15 - 2 × 4, unless the axe's 41% × 1% kills her first: 0.9959 × (1 - 0.03²).
    odds 99.5% use axeman attack ada then ada.level == 2
  </test>
  <test name="a seal makes a paladin of a rider">
    use rob promote
    expect rob.type == 'paladin' and rob.max_hp == 26 and rob.move == 8 and rob.level == 5
    expect holds(rob, 'seal') == 0 and holds(rob, 'lance') == 2
  </test>
  <test name="only the wavering can be talked over">
    reject use ada talk axeman
    use ada talk turncoat
    expect turncoat.team == player and not has(turncoat, 'wavering')
    move turncoat 0,3
  </test>
  <test name="a rider carries an ally off, at half his speed, and sets her down">
    move ivy 4,2
    move rob 4,3
    reject use ivy carry rob
    use rob carry ivy
    expect ivy.alive and not ivy.placed and rob.speed == 3
    move rob 2,3
    end
    end
    use rob set_down 1,3
    expect cell(1,3).unit == ivy and ivy.actions_left == 0 and rob.speed == 6
  </test>
  <test name="a walker stays where it acted">
    use fay attack axeman
    reject move fay 2,0
  </test>
  <test name="neighbours trade either way, at no cost">
    use fay trade ivy
    choose give
    choose salve
    use fay trade ivy
    choose take
    choose staff
    expect holds(ivy, 'salve') == 1 and holds(fay, 'staff') == 1 and fay.actions_left == 1
  </test>
  <test name="a trade can be called off at either question">
    use fay trade ivy
    choose none
    use fay trade ivy
    choose give
    choose none
    use fay trade ivy
    choose take
    choose none
    expect not asking and holds(fay, 'salve') == 1 and holds(ivy, 'staff') == 1 and fay.actions_left == 1
  </test>
  <test name="buying takes the action, and looking does not">
    move ivy 5,0
    use ivy shop
    choose none
    expect ivy.actions_left == 1
    use ivy shop
    choose salve
    choose none
    expect ivy.actions_left == 0
    reject use ivy shop
  </test>
  <test name="the stall sells what the army can pay for">
    reject use ivy shop
    move ivy 5,0
    use ivy shop
    choose javelin
    reject choose keen_sword
    choose salve
    expect not asking and player.gold == 20 and holds(ivy, 'javelin') == 1 and holds(ivy, 'salve') == 1
  </test>
  <test name="the heir seizes the throne from on it">
    reject use ada seize
    move ada 0,1
    expect outcome == 'playing' and ada.defence == 7
    use ada seize
    expect outcome == 'won'
  </test>
</scenario>
