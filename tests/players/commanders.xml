<scenario format="1" name="A team with a factory, a power and cards">
  <include file="kit.xml"/>
  <pile id="hand" secret="true" lends="true"/>
  <pile id="spent"/>
  <team id="player" control="human"/>
  <team id="enemy" control="ai" abilities="build smite cheer">
    <stats gold="10"/>
    <cards pile="hand" items="spark bolt"/>
  </team>
  <ability id="build" aim="cell" requires="focus.owner == us and not focus.unit">
    <ask optional="true"><option id="wolf"><cost stat="gold" amount="5"/><spawn type="wolf"/></option></ask>
  </ability>
  <ability id="smite" cooldown="9 turns"><damage amount="7"/></ability>
  <!-- It is free, and always seems worth another. -->
  <ability id="cheer" aim="ally" requires="round == 2"><set stat="attack" value="target.attack + 1"/></ability>
  <ability id="zap" aim="unit" cooldown="1 turn"><damage amount="item.power"/><pass pile="spent"/></ability>
  <item id="spark" abilities="zap"><stats power="1"/></item>
  <item id="bolt" abilities="zap"><stats power="4"/></item>
  <map>
    ...............
    ...............
  </map>
  <cell at="14,0" owner="enemy"/>
  <unit id="ada" type="post" team="player" at="0,0"><stats hp="500"/></unit>
  <win if="round == 9"/>
  <test name="with no unit at all, it uses its power and its better card">
    end
    expect ada.hp == 489 and first(c in pile(enemy, 'hand'): true).type == 'spark'
  </test>
  <test name="a recruit walks off the factory at once, and then another is built there">
    end
    expect enemy.gold == 0 and count('enemy') == 2
  </test>
  <test name="an ability that is always worth using does not hold the phase up">
    end
    end
    expect round == 3 and sum(u: u.attack) gt 2 and any(u: u.team == enemy and u.x lt 8)
  </test>
</scenario>
