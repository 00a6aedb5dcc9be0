<?xml version="1.0" encoding="UTF-8"?>
<!-- The heroes, who are the same in every battle. -->
<rules format="1" name="The company">
  <include file="../rules/terrain.xml"/>
  <include file="../rules/units.xml"/>

  <!-- The campaign carries `renown`, and the rest follows from it. -->
  <unit-type id="hero" name="Hero">
    <stats renown="0"/>
    <modifier stat="max_hp" add="min(self.renown / 3, 4)"/>
    <on event="killed"><set who="self" stat="renown" value="self.renown + 1"/></on>
    <on event="battle-start" if="self.hp lt self.max_hp"><set stat="hp" value="self.max_hp"/></on>
  </unit-type>

  <unit-type id="watchwoman" name="Village watch" extends="hero" sprite="knight" abilities="strike"
             description="The whole of Emberley's watch. Every 3 renown give 1 more hp.">
    <stats hp="12" move="4" attack="5" armor="1"/>
  </unit-type>
  <unit-type id="poacher" name="Poacher" extends="hero" sprite="archer" abilities="shoot"
             description="Cannot shoot a neighbour. Every 3 renown give 1 more hp.">
    <stats hp="8" move="4" attack="4"/>
  </unit-type>
  <unit-type id="midwife" name="Midwife" extends="hero" sprite="healer" abilities="mend shield"
             description="Has seen worse.">
    <stats hp="8" move="4"/>
  </unit-type>
  <unit-type id="ferryman" name="Ferryman" extends="hero" sprite="brawler" abilities="strike shove hook"
             description="Moves people for a living. Every 3 renown give 1 more hp.">
    <stats hp="12" move="4" attack="3"/>
  </unit-type>
  <unit-type id="deserter" name="Deserter" extends="hero" sprite="lancer" abilities="strike charged_dash"
             description="Rushes through a whole rank. Every 3 renown give 1 more hp.">
    <stats hp="11" move="4" attack="4" armor="1"/>
  </unit-type>
</rules>
