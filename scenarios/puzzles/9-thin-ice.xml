<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: a bridge that you made is also a trap, if you wait until everyone can be on it. -->
<scenario format="1" name="Thin ice" icon="frozen" description="Three soldiers whom no spell can hurt, and two spells."
          id="Thin ice #283e4adce395ee62">
  <include file="rules/elements.xml"/>

  <map>
    T T . ~ ~ . . . T
    T . . ~ ~ . . . .
    . . . ~ ~ . . . .
    T . . ~ ~ . . . .
    T T . ~ ~ . . T T
  </map>

  <ability id="spell" name="Weave" icon="weave" aim="cell" range="1-3" cast-time="250ms"
           description="A burst of ice or of fire. Each costs 2 mana.">
    <spell forms="burst" elements="fire ice" links="1"/>
  </ability>
  <unit-type id="mage" name="Mage" abilities="spell" description="Has mana for two spells.">
    <stats hp="4" move="1" mana="4" max_mana="4"/>
  </unit-type>
  <unit-type id="soldier" name="Soldier" ai="idle"
             description="Marches 2 cells west each turn, as far as there is footing, and cuts down anyone beside him.">
    <forbid action="damage"/>
    <on event="turn-start">
      <at x="self.x - 1" y="self.y"><dash distance="2" speed="5"/></at>
      <if test="distance(self, orrin) == 1"><damage who="orrin" amount="4"/></if>
    </on>
  </unit-type>

  <unit id="orrin" name="Orrin" type="mage" team="player" at="0,2"/>
  <unit id="laggard" type="soldier" team="enemy" at="8,1"/>
  <unit id="leader" type="soldier" team="enemy" at="6,2"/>
  <unit id="follower" type="soldier" team="enemy" at="7,3"/>

  <var id="par" name="Par, in rounds" value="3"/>
  <lose if="round > par" description="They have sent for a boat."/>
  <lose if="any(u: u != orrin and u.x lt 3)" description="A soldier has crossed the river."/>
  <objective text="Sink all three, and let none across"/>
  <objective text="Par: {par} rounds"/>

  <on event="battle-start">
    <say who="orrin">They do so want to cross. It would be rude not to build them a bridge, when they are all ready.</say>
  </on>

  <test name="wait for the laggard, freeze the river, and melt it">
    move orrin 1,2
    end
    use orrin spell 4,2 spell=area/burst/ice
    end
    use orrin spell 4,2 spell=area/burst/fire
    expect outcome == 'won' and round == par
  </test>
  <test name="frozen at once, the river lets the leader over">
    move orrin 1,2
    use orrin spell 4,2 spell=area/burst/ice
    end
    end
    expect outcome == 'lost' and leader.x == 2
  </test>
</scenario>
