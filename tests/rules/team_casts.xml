<scenario format="1" name="A team's casts under turns by unit">
  <include file="../cases/kit.xml"/>
  <pile id="hand" lends="true"/>
  <pile id="deck" secret="true" face-down="true"/>
  <pile id="loot" secret="true"/>
  <team id="player" control="human" abilities="bless curse mine rob search tithe">
    <stats gold="3"/>
    <cards pile="hand" items="wolf arrow"/>
    <cards pile="deck" items="wolf coin arrow"/>
  </team>
  <team id="enemy" control="human"><cards pile="loot" items="wolf coin dire_wolf"/></team>
  <turns/>
  <var id="owner"/>
  <terrain id="vein" glyph="v"><stats ore="5"/></terrain>
  <state id="blessed"/>
  <state id="mined" secret="true">
    <on event="moved" of="enemy"><damage amount="4"/><set var="owner" value="us == player"/></on>
  </state>
  <ability id="bless" aim="ally" cooldown="1 turn" cooldown-group="spell"><enter state="blessed" for="1 turn"/></ability>
  <ability id="curse" cooldown-group="spell"><damage amount="1"/></ability>
  <ability id="mine" aim="cell"><cost stat="gold" amount="2"/><mark state="mined"/></ability>
  <ability id="tithe" aim="cell"><cost stat="ore" of="focus" amount="3"/></ability>
  <ability id="rob" aim="self"><items of="enemy" pile="loot" priority="ask"><pass to="us" pile="hand"/></items></ability>
  <ability id="search" aim="self"><items pile="deck" priority="ask"><pass pile="hand"/></items></ability>
  <ability id="summon" aim="cell"><spawn type="{item.type}"/><discard/></ability>
  <ability id="loose" aim="direction"><projectile><damage amount="1"/></projectile></ability>
  <unit-type id="wolf" name="Wolf"><stats hp="7"/></unit-type>
  <item id="wolf" like="wolf" abilities="summon"/>
  <item id="tough"><stats hp="9"/></item>
  <item id="dire_wolf" like="wolf" extends="tough"/>
  <item id="arrow" abilities="loose"/>
  <item id="coin"/>
  <map>
    ....v
  </map>
  <unit id="ada" type="soldier" team="player" at="0,0"/>
  <unit id="orc" type="soldier" team="enemy" at="3,0"/>
  <unit id="bea" type="soldier" team="player" at="1,0"/>

  <test name="it is cast in any of its units' turns, and its turns count as rounds">
    use player bless bea
    end
    reject use player curse orc
    end
    expect active == bea and has(bea, 'blessed') and cooldown(player, 'bless') == 1
    end
    expect round == 2 and not has(bea, 'blessed') and cooldown(player, 'bless') == 0
  </test>
  <test name="a group shares a cooldown">
    use player curse orc
    use player bless ada
    reject use player curse orc
    expect cooldown(player, 'curse') == 1
  </test>
  <test name="the team stands in for a mark's source">
    use player mine 2,0
    reject use player mine 4,0
    end
    odds 100% move orc 2,0 then orc.hp == 20
    move orc 2,0
    expect orc.hp == 16 and owner == 1 and not source(cell(2,0), 'mined') and player.gold == 1
  </test>
  <test name="and its own side walks over it">
    use player mine 2,0
    end
    end
    move bea 2,0
    expect bea.hp == 20
  </test>
  <test name="a cell pays a cost">
    use player tithe 4,0
    reject use player tithe 4,0
    reject use player tithe 0,0
    expect cell(4,0).ore == 2
  </test>
  <test name="a card is like its unit, and a direction is lent to no team">
    expect first(c in pile(player, 'hand'): true).hp == 7
    expect first(c in pile(enemy, 'loot'): c.type == 'dire_wolf').hp == 9
    reject use player loose 1,0
    use player summon 2,0
    expect cell(2,0).unit.hp == 7 and count(c in pile(player, 'hand'): true) == 1
    reject use player summon 4,0
  </test>
  <test name="another's secret card is chosen by its place, and never by its id">
    use player rob
    reject choose coin
    choose 2
    expect any(c in pile(player, 'hand'): c.type == 'coin')
    reject undo
  </test>
  <test name="places in a face-down pile are counted in order of id">
    use player search
    choose 2
    expect any(c in pile(player, 'hand'): c.type == 'coin')
    use player search
    choose 1
    expect first(c in pile(player, 'deck'): true).type == 'wolf'
  </test>
</scenario>
