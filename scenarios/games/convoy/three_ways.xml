<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="Convoy: Three Ways" icon="art/hq-prop.svg" max-rounds="40" judge="all"
          description="Three roads meet at a factory that nobody owns. The last of the three armies wins."
          id="Convoy: Three Ways #4638e8be47c2d48b">
  <include file="rules.xml"/>

  <!-- The later a side moves, the more it has to spend. -->
  <team id="coast" name="Coast League" control="human" abilities="build onslaught">
    <stats funds="10" resolve="0" max_resolve="200"/>
    <wish value="10 * income(coast)"/>
  </team>
  <team id="uplands" name="The Uplands" control="ai" abilities="build barrage">
    <stats funds="20" resolve="0" max_resolve="200"/>
    <wish value="10 * income(uplands)"/>
  </team>
  <team id="fens" name="Fen Union" control="ai" abilities="build overhaul">
    <stats funds="30" resolve="0" max_resolve="200"/>
    <wish value="10 * income(fens)"/>
  </team>

  <!-- On hexes, each side can have the same third of the map. -->
  <terrain id="void" glyph="_" blocks="all"/>
  <map neighbours="6" stagger="odd-rows">
    _ _ _ W T . F . H _ _
     _ _ ^ ~ . . . = F _ _
    _ _ t . t . . = . T _
     _ T . . ^ T = t . t _
    _ F . t . . = . . . ^
     H = = = = F . ^ t ~ W
    _ . . . T . = T . . T
     _ F . . ^ . = . . . _
    _ _ . . t . t = . F _
     _ _ T ~ . . . = . _ _
    _ _ _ W ^ t T F H _ _
  </map>
  <cell at="0,5" owner="coast"/>
  <cell at="1,4" owner="coast"/>
  <cell at="1,7" owner="coast"/>
  <cell at="8,0" owner="uplands"/>
  <cell at="8,1" owner="uplands"/>
  <cell at="6,0" owner="uplands"/>
  <cell at="8,10" owner="fens"/>
  <cell at="7,10" owner="fens"/>
  <cell at="9,8" owner="fens"/>

  <unit id="coast_rifles" type="rifles" team="coast" at="2,4"/>
  <unit id="coast_rockets" type="rockets" team="coast" at="2,7"/>
  <unit id="upland_rifles" type="rifles" team="uplands" at="8,2"/>
  <unit id="upland_rockets" type="rockets" team="uplands" at="5,1"/>
  <unit id="fen_rifles" type="rifles" team="fens" at="6,9"/>
  <unit id="fen_rockets" type="rockets" team="fens" at="8,7"/>

  <on event="battle-start">
    <say name="Colonel Maren" portrait="art/maren.svg">They trust each other no more than they trust us. Take a headquarters, and all its towns come with it.</say>
  </on>

  <lose team="coast" if="not has_hq(coast)" description="The Coast League's headquarters has fallen."/>
  <lose team="uplands" if="not has_hq(uplands)" description="The Uplands' headquarters has fallen."/>
  <lose team="fens" if="not has_hq(fens)" description="The Fen Union's headquarters has fallen."/>
  <objective text="Put the Uplands out of the war" done="result(uplands) == 'lost'"/>
  <objective text="Put the Fen Union out of the war" done="result(fens) == 'lost'"/>
  <objective if="outcome == 'playing'" text="Income: {income(coast)} a turn"/>

  <test name="the three start level">
    expect income(coast) == 30 and income(uplands) == 30 and income(fens) == 30
    expect steps(coast_rifles, cell(5,5)) == 4 and steps(upland_rifles, cell(5,5)) == 4 and steps(fen_rifles, cell(5,5)) == 4
  </test>
</scenario>
