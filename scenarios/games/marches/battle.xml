<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" name="The Marches" icon="flag" seed="5" max-rounds="60"
          description="Raise an army, take the villages that pay for it, and strike while the sun is up."
          id="The Marches #1d22e4de329c6cbc">
  <include file="rules.xml"/>

  <team id="wardens" name="Wardens" control="human">
    <stats gold="75"/>
    <wish value="10 * villages(wardens)"/>
  </team>
  <team id="host" name="The Host" control="ai">
    <stats gold="75"/>
    <wish value="10 * villages(host)"/>
  </team>

  <map neighbours="6">
    ^ n T T . V . W W . T n ^
    n c . . . . T ~ . V . . n
    c K c : . T . ~ . . n . T
    . c . . : . V ~ T . . . V
    T . . T . : : : : . T . .
    V . . . T . ~ V . : . c .
    T . n . . . ~ . T : c K c
    n . . V . T ~ . . . . c n
    ^ n T . . W W V . T T n ^
  </map>

  <unit id="marshal" name="Marshal Edda" type="marshal" team="wardens" at="1,2"/>
  <unit id="veteran" name="Old Hob" type="spearman" team="wardens" at="3,3"><stats xp="8"/></unit>
  <unit id="warlord" name="Grask" type="warlord" team="host" at="11,6"/>
  <unit id="scout" type="wolf" team="host" at="10,5"/>

  <on event="battle-start">
    <say who="marshal">Fill the camps first. Then the villages, and hold the woods until the sun is on our side.</say>
  </on>

  <win if="not warlord.alive" description="Grask has fallen."/>
  <lose if="not marshal.alive" description="Edda has fallen."/>
  <objective text="Defeat Grask, and keep Edda alive"/>
  <objective if="playing" text="Villages: {villages(wardens)}. Income: {income(wardens)} gold a turn"/>

  <test name="the opening purse hires four spearmen, with some to spare">
    use marshal muster 1,1
    choose spearman
    use marshal muster 0,2
    choose spearman
    use marshal muster 2,2
    choose spearman
    use marshal muster 1,3
    choose spearman
    expect count('wardens') == 6 and wardens.gold == 23
  </test>
</scenario>
