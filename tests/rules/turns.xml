<scenario format="1" name="Turns by unit">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <team id="props" control="none"/>
  <turns order="self.readiness" rate="self.speed"/>
  <var id="n" value="0"/>
  <var id="ends" value="0"/>
  <var id="phases" value="0"/>
  <state id="dazed"/>
  <ability id="daze" aim="unit" range="9" actions="0"><enter state="dazed" until="turn-end"/></ability>
  <ability id="hex" aim="unit" range="9" actions="0"><enter state="dazed" for="2 turns"/></ability>
  <ability id="curse" aim="unit" range="9" actions="0"><enter state="dazed" for="{self.armor + 1} rounds"/></ability>
  <ability id="slow" aim="self" actions="0" cooldown="2 turns"/>
  <ability id="perish" aim="self" actions="0"><damage who="self" amount="99"/></ability>
  <ability id="defect" aim="self" actions="0"><change-team to="enemy"/></ability>
  <ability id="freeze" aim="self" actions="0"><change-team to="props"/></ability>
  <ability id="vanish" aim="self" actions="0"><withdraw/></ability>
  <ability id="rest" aim="self" actions="0"><end-turn/><set var="n" value="n + 1"/></ability>
  <ability id="hurry" aim="unit" range="9" actions="0"><set stat="readiness" value="500"/></ability>
  <ability id="call" aim="cell" actions="0"><spawn type="hero" id="pet"/></ability>
  <unit-type id="hero" extends="soldier" abilities="daze hex curse slow perish defect freeze vanish rest hurry call">
    <stats speed="100"/>
    <on event="turn-end"><set var="ends" value="ends + 1"/></on>
  </unit-type>
  <on event="phase-start"><set var="phases" value="phases + 1"/></on>
  <map>
    .....
    .....
  </map>
  <unit id="bea" type="hero" team="player" at="0,1"/>
  <unit id="ada" type="hero" team="player" at="0,0"><stats speed="200"/></unit>
  <unit id="orc" type="hero" team="enemy" at="4,0"><stats speed="150"/></unit>
  <unit id="crate" type="hero" team="props" at="2,0"/>

  <test name="the readiest goes first, and the earliest to join on a tie">
    expect active == ada and phase == 'player' and ada.readiness == 100 and crate.readiness == 0
    reject move bea 1,1
    end
    expect active == orc and phase == 'enemy'
    end
    expect active == bea
    end
    expect active == ada and round == 1 and phases == 4 and ends == 3
    end
    expect active == ada and round == 2 and orc.readiness == 200
  </test>
  <test name="until turn-end lasts to the end of the next turn that the bearer begins">
    use ada daze ada
    end
    end
    end
    expect active == ada and has(ada, 'dazed')
    end
    expect not has(ada, 'dazed')
  </test>
  <test name="turns count the setter's turns, and rounds count rounds">
    use ada hex orc
    use ada curse bea
    use ada slow
    end
    end
    end
    expect has(orc, 'dazed') and cooldown(ada, 'slow') == 1
    end
    expect round == 2 and not has(orc, 'dazed') and cooldown(ada, 'slow') == 0 and has(bea, 'dazed')
    end
    end
    end
    end
    end
    expect round == 3 and not has(bea, 'dazed')
  </test>
  <test name="death ends a turn with no turn-end, and then each End counts as one">
    use ada hex orc
    use ada perish
    expect active == orc and ends == 0
    end
    end
    expect round == 2 and has(orc, 'dazed')
    end
    end
    end
    expect round == 3 and not has(orc, 'dazed')
  </test>
  <test name="a turn goes on under a new team, and ends under none">
    use ada defect
    expect active == ada and phase == 'enemy'
    use ada freeze
    expect active == orc
  </test>
  <test name="a withdrawn unit's turn ends, and it gains nothing">
    use ada vanish
    expect active == orc and ends == 0
    end
    end
    expect round == 2 and ada.readiness == 100 and active == orc
  </test>
  <test name="end-turn waits for the cast, and fires turn-end">
    use ada rest
    expect n == 1 and ends == 1 and active == orc
    undo
    expect active == ada and n == 0
  </test>
  <test name="readiness can be set, and a spawned unit waits for its own">
    use ada hurry bea
    use ada call 1,0
    reject move pet 1,1
    end
    expect active == bea and pet.readiness == 0
  </test>
</scenario>
