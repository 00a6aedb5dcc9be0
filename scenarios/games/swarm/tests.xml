<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Hold the Town: its rules, tested">
  <include file="rules.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <team id="town" control="none"/>

  <map>
    . . . . . .
    . . . . ^ .
    . . . . . .
    . . ~ . . s
  </map>
  <unit id="walker" type="walker" team="player" at="1,1"/>
  <unit id="tank" type="tank" team="player" at="0,2"/>
  <unit id="mortar" type="mortar" team="player" at="5,2"/>
  <unit id="inn" type="house" team="town" at="2,0"/>
  <unit id="beetle" type="beetle" team="enemy" at="2,1"/>
  <unit id="hornet" type="hornet" team="enemy" at="3,2"/>
  <unit id="spitter" type="spitter" team="enemy" at="5,0"/>
  <on event="round-end" if="round == 1"><call procedure="tunnel" args="1"/></on>
  <win if="round gt 3"/>
  <lose if="power le 0"/>

  <test name="a blow falls a turn after it is announced, and a house takes 1 power with it">
    end
    use beetle gore 2,0
    reject move beetle 3,1
    end
    expect inn.alive
    end
    expect not inn.alive and power == 3 and cell(2,0).terrain == 'rubble'
  </test>
  <test name="pushing a bug moves its blow">
    end
    use beetle gore 2,0
    end
    use walker punch 2,1
    expect beetle.x == 3 and beetle.hp == 2
    end
    expect inn.alive
  </test>
  <test name="a machine can take a shot that was meant for a house">
    end
    move beetle 1,2
    use spitter spit 4,0
    end
    move walker 3,0
    end
    expect inn.alive and walker.hp == 3
  </test>
  <test name="a bug can be made to strike another">
    end
    use hornet sting 3,1
    end
    use walker punch 2,1
    end
    expect beetle.hp == 1
  </test>
  <test name="a push into a mountain deals 1 more">
    end
    move beetle 3,1
    end
    move walker 2,1
    use walker punch 3,1
    expect beetle.x == 3 and beetle.hp == 1
  </test>
  <test name="a collision hurts both, even a house">
    move walker 2,2
    use walker punch 2,1
    expect beetle.hp == 1 and not inn.alive and power == 3
  </test>
  <test name="the cannon hits the first thing in line, and a machine that has acted stays put">
    use tank cannon 1,2
    expect hornet.hp == 1 and hornet.x == 4
    reject move tank 0,1
  </test>
  <test name="a shell pushes its neighbours outward, and hurts only what it lands on">
    reject use mortar lob 3,1
    use mortar lob 2,2
    expect hornet.x == 4 and hornet.hp == 2 and beetle.hp == 3 and not inn.alive
    undo
    use mortar lob 3,2
    expect hornet.x == 3 and hornet.hp == 1
  </test>
  <test name="water drowns a beetle, but not a hornet">
    end
    move beetle 2,2
    end
    move walker 2,1
    use walker punch 2,2
    expect not beetle.alive
    undo
    end
    move beetle 1,2
    move hornet 2,3
    expect hornet.alive
  </test>
  <test name="a bug comes up from a burrow when the swarm next moves">
    end
    end
    expect has(cell(5,3), 'burrow') and count('enemy') == 3
    end
    expect count('enemy') == 4 and cell(5,3).unit.team == enemy and not has(cell(5,3), 'burrow')
  </test>
  <test name="standing on a burrow blocks it, for 1 hp">
    end
    end
    move mortar 5,3
    end
    expect count('enemy') == 3 and mortar.hp == 1 and has(cell(5,3), 'burrow')
    end
    use mortar repair
    expect mortar.hp == 2
  </test>
  <test name="the battle is won by lasting, with bugs still about">
    end
    end
    end
    end
    end
    expect outcome == 'playing'
    end
    expect outcome == 'won' and count('enemy') == 4
  </test>
</scenario>
