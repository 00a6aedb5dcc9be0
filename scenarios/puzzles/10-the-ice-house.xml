<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: a sliding barrel needs a backstop, and the other barrel can be one. -->
<scenario format="1" name="The ice house" icon="shove" color="#d8e6ff"
          description="Barrels slide until something stops them."
          id="The ice house #80621ab0a0043529">
  <include file="rules/terrain.xml"/>

  <team id="player" name="Player" control="human"/>
  <team id="things" name="Things" control="none"/>

  <terrain id="ice" glyph="i" name="Ice" description="Barrels slide on it. Bram has nails in his boots."/>
  <terrain id="stand" glyph="*" name="Mark" sprite="goal" description="A barrel must come to rest here. It is as slippery as the ice."/>
  <map>
    i I i i i i i
    i i i i i i i
    i i * i i i i
    i I * i i i i
    i i I I I i i
    i i i i i i i
  </map>

  <ability id="slide" name="Slide" icon="shove" aim="unit" requires="target != self" sound="swing"
           description="Sends a barrel sliding until it meets a pillar, the edge or another barrel.">
    <push distance="9"/>
  </ability>
  <unit-type id="cellarman" name="Ferryman" sprite="brawler" abilities="slide" description="Slides one barrel a turn.">
    <stats hp="12" move="9"/>
  </unit-type>
  <unit-type id="barrel" name="Barrel" description="Slides until something stops it."/>

  <unit id="bram" name="Bram" type="cellarman" team="player" at="4,0"/>
  <unit id="ale" name="Ale" type="barrel" team="things" at="3,1"/>
  <unit id="cider" name="Cider" type="barrel" team="things" at="1,1"/>

  <win if="ale.cell.terrain == 'stand' and cider.cell.terrain == 'stand'" description="A place for everything."/>

  <var id="par" name="Par, in rounds" value="4"/>
  <lose if="round > par" description="The ice has begun to melt."/>
  <objective text="Leave both barrels on the marks"/>
  <objective text="Par: {par} rounds"/>

  <on event="battle-start">
    <say who="bram">Starting a barrel is easy. It's stopping one that takes a bit of thought.</say>
  </on>

  <test name="one barrel stops the other">
    move bram 0,1
    use bram slide cider
    end
    move bram 3,0
    use bram slide ale
    end
    move bram 4,3
    use bram slide ale
    move bram 2,0
    end
    use bram slide cider
    expect outcome == 'won' and round == par
  </test>
</scenario>
