<scenario format="1" name="What is left, ending a turn, and leaving the board" undo="turn">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <var id="n" value="0"/>
  <state id="aura_of"/>
  <state id="timed"/>
  <ability id="dance" aim="ally" range="9" actions="0">
    <set stat="actions_left" value="3"/><set stat="moves_left" value="-2"/>
  </ability>
  <ability id="rest" aim="self" actions="0"><end-turn/></ability>
  <ability id="finish" range="9" actions="0"><end-turn/><damage amount="99"/></ability>
  <ability id="dive" aim="self" actions="0">
    <enter state="timed" for="1 turn"/><withdraw/><wait for="2 turns"/><at x="2" y="1"><place who="self"/></at>
  </ability>
  <ability id="brood" aim="self" actions="0" cast-time="1 turn"><set var="n" value="9"/></ability>
  <ability id="stow" aim="ally" range="9" actions="0"><withdraw/></ability>
  <ability id="omen" aim="self" actions="0"><enter state="timed" for="{0 - 5} turns"/></ability>
  <ability id="dawn" aim="self" actions="0"><enter state="timed" for="1 round"/></ability>
  <unit-type id="hero" extends="soldier" abilities="dance rest finish dive brood stow omen dawn">
    <aura state="aura_of" radius="9" affects="others"/>
  </unit-type>
  <unit-type id="phoenix" extends="hero">
    <on event="died" if="n == 0"><place who="self" hp="999"/></on>
  </unit-type>
  <on event="killed"><set var="n" value="n + 1"/></on>
  <on event="round-start"><end-turn/></on>
  <map>
    .....
    .....
  </map>
  <unit id="ada" type="hero" team="player" at="0,0"/>
  <unit id="bea" type="hero" team="player" at="0,1"/>
  <unit id="orc" type="phoenix" team="enemy" at="4,0" states="timed"/>

  <test name="what is left can be set past the allowance, until the next reset">
    use ada dance bea
    expect bea.actions_left == 3 and bea.moves_left == 0 and bea.actions == 1
    end
    end
    expect bea.actions_left == 1 and bea.moves_left == 4
  </test>
  <test name="end-turn does nothing in Start, and counts as end for undo">
    expect phase == 'player'
    use ada rest
    expect phase == 'enemy'
    reject undo
  </test>
  <test name="a unit can rise in its own died trigger, and killed still fires">
    use ada finish orc
    expect orc.alive and orc.hp == 20 and n == 1 and not has(orc, 'timed') and phase == 'enemy'
    end
    use ada finish orc
    expect outcome == 'won' and phase == 'player'
  </test>
  <test name="the cast that withdraws its caster goes on, and so do timers">
    use ada dive
    expect has(ada, 'timed') and steps(ada, cell(1,0)) == -1
    end
    end
    expect not ada.placed and not has(ada, 'timed')
    end
    end
    expect ada.cell == cell(2,1) and not ada.busy
  </test>
  <test name="withdrawing ends another's cast, and its aura">
    use bea brood
    expect has(ada, 'aura_of')
    use ada stow bea
    use ada finish orc
    use orc stow orc
    expect not bea.busy and not has(ada, 'aura_of')
  </test>
  <test name="a worked-out duration is at least 1, and rounds are due in Start">
    use ada omen
    end
    use orc dawn
    expect has(ada, 'timed')
    end
    expect not has(ada, 'timed') and not has(orc, 'timed')
  </test>
</scenario>
