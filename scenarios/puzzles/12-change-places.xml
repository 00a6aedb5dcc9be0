<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: a swap leaves the other where you stood, so every swap is two moves. -->
<scenario format="1" name="Change places" icon="swap"
          description="A shepherd on a ledge, and a wizard who can only trade places."
          id="Change places #da1fae30da3bfae2">
  <include file="rules/terrain.xml"/>

  <team id="player" name="Player" control="human"/>
  <team id="things" name="Things" control="none"/>

  <terrain id="way_out" glyph="*" name="The way out" sprite="goal" description="Hob must end up here."/>
  <map>
    O O _ _ O O O O
    O _ _ _ _ O O O
    O _ _ _ O _ * O
    _ _ O _ O _ _ O
    _ O _ _ _ O O O
  </map>

  <ability id="trade" name="Change places" icon="swap" aim="unit" range="1-3" requires="target != self"
           description="Changes places with anyone or anything in sight within 3 cells.">
    <swap/>
  </ability>
  <unit-type id="swapper" name="Mage" sprite="mage" abilities="trade" description="Changes places once a turn.">
    <stats hp="8" move="2"/>
  </unit-type>
  <unit-type id="shepherd" name="Shepherd" sprite="villager" description="Dare not move."/>
  <unit-type id="crate" name="Crate" description="Something to change places with."/>

  <unit id="orrin" name="Orrin" type="swapper" team="player" at="4,1"/>
  <unit id="hob" name="Hob" type="shepherd" team="things" at="0,3"/>
  <unit id="crate1" type="crate" team="things" at="3,1"/>
  <unit id="crate2" type="crate" team="things" at="5,2"/>

  <win if="hob.cell.terrain == 'way_out'" description="Hob is down, and is thinking of keeping bees instead."/>

  <var id="par" name="Par, in rounds" value="5"/>
  <lose if="round > par" description="Hob has been up here all night."/>
  <objective text="Bring Hob to the way out"/>
  <objective text="Par: {par} rounds"/>

  <on event="battle-start">
    <say who="orrin">Wherever I want him to be, I must first be myself. There is probably a moral in that.</say>
  </on>

  <test name="a crate makes the way back">
    use orrin trade crate1
    move orrin 3,3
    end
    use orrin trade hob
    move orrin 1,2
    end
    move orrin 3,2
    use orrin trade hob
    end
    use orrin trade crate2
    move orrin 6,2
    end
    use orrin trade hob
    expect outcome == 'won' and round == par
  </test>
</scenario>
