<campaign format="1" name="A company with no roster">
  <carry stats="mark" items="true"/>
  <battle id="camp" file="camp.xml"/>
  <battle id="again" file="camp.xml"/>
  <battle id="hall" file="hall.xml"/>
  <ending id="home"/>

  <test name="a second recruit does not replace the first, and leaves what it was given in the store">
    use ada recruit guard
    use bors hand guard
    use ada leave
    next
    use ada recruit guard
    use bors hand guard
    use ada leave
    next
    expect holds(guard, 'gem') == 1 and holds(guard, 'vest') == 1 and not holds(guard, 'sword')
    expect holds(player, 'sword') == 1 and not holds(player, 'vest')
  </test>
  <test name="a summoned unit does not vanish with what it was given">
    use bors summon 2,0
    use bors hand 2,0
    use ada leave
    next
    expect holds(player, 'gem') == 1 and not holds(player, 'axe') and not holds(bors, 'gem')
  </test>
  <test name="a deserter comes back without what it gave away">
    use bors hand ada
    use bors desert
    use ada leave
    next
    expect holds(ada, 'gem') == 1 and not holds(bors, 'gem') and holds(bors, 'sword') == 1
  </test>
  <test name="wounds heal up to the greatest hp that a unit's items now give it">
    expect ada.hp == 2
    use ada stow
    use bors steal guard
    use ada leave
    next
    expect ada.hp == 4 and bors.hp == 9
  </test>
</campaign>
