<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: one unit sets up a line for another. -->
<scenario format="1" name="Single file" icon="charged_dash"
          description="Three sentries, and a lance that is good for one charge."
          id="Single file #d57d4db93435cd00">
  <include file="rules/terrain.xml"/>
  <include file="rules/units.xml"/>

  <map>
    _ _ _ I _ _ _
    _ _ _ _ _ _ _
    _ _ _ _ _ _ _
    _ _ _ _ _ _ _
    I _ _ _ _ _ _
  </map>

  <ability id="bundle" name="Shove" icon="shove" sound="swing" description="Pushes an enemy 2 cells, or until something is in the way.">
    <push distance="2"/>
  </ability>
  <ability id="last_charge" name="Charge" icon="charged_dash" aim="direction" sound="wind"
           description="Rushes up to 6 cells in a straight line, felling every enemy on the way. He needs a free cell to stop on. Works once.">
    <cost stat="charges" amount="1"/>
    <dash distance="6" through="true" speed="16"><targets affects="enemies"><damage amount="5"/></targets></dash>
  </ability>
  <stat id="charges" name="Charges" icon="lance"/>
  <unit-type id="usher" name="Ferryman" sprite="brawler" abilities="bundle" description="Shoves once a turn.">
    <stats hp="12" move="3"/>
  </unit-type>
  <unit-type id="rider" name="Lancer" sprite="lancer" abilities="last_charge" description="His lance is cracked.">
    <stats hp="11" move="1" charges="1"/>
  </unit-type>
  <unit-type id="sentry" name="Sentry" sprite="soldier" ai="idle" description="Stays wherever he is put.">
    <stats hp="5"/>
  </unit-type>

  <unit id="bram" name="Bram" type="usher" team="player" at="2,4"/>
  <unit id="tomas" name="Tomas" type="rider" team="player" at="0,2"/>
  <unit id="first" type="sentry" team="enemy" at="2,1"/>
  <unit id="second" type="sentry" team="enemy" at="3,2"/>
  <unit id="third" type="sentry" team="enemy" at="5,3"/>

  <var id="par" name="Par, in rounds" value="2"/>
  <lose if="round > par" description="The watch has changed, and the chance is gone."/>
  <objective text="Fell all three sentries with one charge"/>
  <objective text="Par: {par} rounds"/>

  <on event="battle-start">
    <say who="tomas">One charge, and then it's firewood. Bram, could you tidy them up a bit?</say>
  </on>

  <test name="the pillar stops one sentry on the line">
    move bram 5,4
    use bram bundle third
    end
    move bram 3,3
    use bram bundle second
    move tomas 0,1
    use tomas last_charge 1,1
    expect outcome == 'won' and round == par
  </test>
</scenario>
