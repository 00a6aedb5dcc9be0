<campaign format="1" name="What is carried">
  <carry stats="xp" states="cursed fresh" team-stats="gold" items="true"/>
  <battle id="first" file="field.xml"/>
  <battle id="second" file="field.xml"/>
  <ending id="home"/>

  <test name="items keep their order and their wear, and stay in hand">
    use zoe slash grey item=axe
    use bors slash turncoat
    next second
    expect holds(zoe, 'sword') == 1 and holds(zoe, 'axe') == 1 and holds(player, 'sword') == 0
    expect equipped(zoe, 'hand').type == 'axe' and equipped(zoe, 'hand').uses == 4
    use zoe slash grey item=1
    expect equipped(zoe, 'hand').type == 'sword' and equipped(zoe, 'hand').uses == 4
    expect equipped(turncoat, 'hand').uses == 5
  </test>
  <test name="the store and the listed team stats are carried">
    use zoe loot
    use zoe loot
    use zoe slash grey
    use bors slash turncoat
    next
    expect player.gold == 4 and player.luck == 0 and holds(player, 'gem') == 2
    back first
    expect player.gold == 0 and holds(player, 'gem') == 0
  </test>
  <test name="a listed state is carried with its stacks, and so is the lack of one">
    use zoe hex
    use zoe hex
    use zoe slash grey
    use bors slash turncoat
    next
    expect stacks(zoe, 'cursed') == 2 and not has(zoe, 'dizzy') and not has(zoe, 'fresh')
    expect has(bors, 'fresh') and not has(bors, 'cursed')
  </test>
  <test name="without a roster, a type is not carried">
    use zoe promote
    use zoe slash grey
    use bors slash turncoat
    next
    expect zoe.type == 'squire' and zoe.xp == 1
  </test>
</campaign>
