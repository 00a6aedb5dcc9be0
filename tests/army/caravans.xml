<campaign format="1" name="Caravans">
  <carry stats="xp" items="true" units="all" fallen="return"/>
  <battle id="out" file="caravan.xml"/>
  <battle id="back" file="caravan.xml"/>
  <battle id="lane" file="lane.xml"/>
  <battle id="again" file="caravan.xml"/>
  <ending id="home"/>

  <test name="piles begin as they were left, in order and with their stats">
    use player study
    use ada learn
    use player banish orc
    next back
    expect first(c in pile(player, 'hand'): true).power == 5 and count(c in pile(player, 'hand'): true) == 1
    expect first(c in pile(player, 'deck'): true).type == 'wolf' and count(c in pile(player, 'deck'): true) == 2
    expect first(c in pile(ada, 'hand'): true).type == 'wolf' and not holds(ada, 'wolf') and not holds(player, 'spark')
  </test>
  <test name="a passenger survives, and begins outside its carrier">
    use cal learn
    end
    end
    use cal board bea
    use player banish orc
    next back
    expect cal.placed and not cal.carrier and cal.xp == 3
  </test>
  <test name="a unit that has grown starts on the nearest cell where it fits">
    move ada 2,0
    use player grow ada
    use player banish orc
    next back
    expect ada.type == 'giant' and ada.x == 1 and ada.y == 0 and cell(2,1).unit == ada
  </test>
  <test name="one that fits nowhere sits the battle out, and is kept">
    move ada 2,0
    use player grow ada
    use player banish orc
    next back
    use player banish orc
    next lane
    expect not ada and bea.placed
    use player banish orc
    next again
    expect ada.type == 'giant'
  </test>
  <test name="a removed unit is forgotten, so its id is a newcomer's">
    use bea learn
    use player banish bea
    use player banish orc
    next back
    expect bea.placed and bea.xp == 0 and not any(c in pile(bea, 'hand'): true)
  </test>
</campaign>
