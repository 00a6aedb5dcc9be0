<campaign format="1" name="A company with a roster">
  <carry stats="mark" items="true" units="all" fallen="return"/>
  <battle id="camp" file="camp.xml"/>
  <battle id="road" file="road.xml"/>
  <ending id="home"/>

  <test name="what a newcomer has no room for joins the carried store">
    use bors stow
    use ada leave
    next
    expect holds(cole, 'axe') == 1 and holds(player, 'bag') == 1 and holds(player, 'gem') == 1
  </test>
  <test name="those who fall in their first battle return with the stats that they brought">
    use ada recruit guard
    end
    use chief slay bors
    use chief slay guard
    end
    use ada leave
    next
    expect bors.mark == 7 and guard.mark == 8 and guard.hp == 9
  </test>
</campaign>
