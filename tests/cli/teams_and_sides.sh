#!/usr/bin/env bash
# `solve` and `sim` know of a team's own commands, of large units, and of a result for every side.
source tests/support/cli.sh

# puzzle ATTRIBUTES ELEMENTS: a battle of one round, in which a post stands at 5,1.
puzzle() {
  cat >puzzle.xml <<TEXT
<scenario format="1" max-rounds="1" $1>
  <terrain id="grass" glyph="."/><map>......
                                      ......</map>
  <unit-type id="post" ai="idle"><stats hp="5"/></unit-type>
  <unit id="orc" type="post" team="enemy" at="5,1"/>
  $2
</scenario>
TEXT
}

cards() {
  puzzle "" "<pile id='hand' secret='true' lends='true'/><pile id='spent'/>
    <team id='player' control='human'><cards pile='hand' items='$1'/></team><team id='enemy' control='ai'/>
    <ability id='play'><damage amount='item.power * (1 + target.wet)'/><pass pile='spent'/></ability>
    <ability id='soak'><set stat='wet' value='1'/><pass pile='spent'/></ability>
    <item id='spark' abilities='play'><stats power='1'/></item><item id='bolt' extends='spark'><stats power='2'/></item>
    <item id='rain' abilities='soak'/><unit id='ada' type='post' team='player' at='0,0'/>"
}
cards "spark bolt rain"
check 0 '^use player soak orc' solve puzzle.xml --rounds 1
cards "bolt rain"
check 1 '^impossible$' solve puzzle.xml --rounds 1

# Only a shot from the giant's lower cell hits.
puzzle "" "<ability id='shoot' aim='direction'><projectile><damage amount='5'/></projectile></ability>
  <unit-type id='giant' size='2' abilities='shoot'/><unit id='gog' type='giant' team='player' at='0,0'/>"
check 0 '^use gog shoot [2-5],1' solve puzzle.xml --rounds 1

# Only a walk that goes back and forth burns all of the fuel.
puzzle "" "<unit-type id='truck' move-spends='fuel'><stats move='4' fuel='4'/></unit-type>
  <unit id='van' type='truck' team='player' at='0,0'/><win if='van.fuel == 0 and van.x == 0 and van.y == 0'/>"
check 0 '^# Wins in round 1' solve puzzle.xml --rounds 1

# The solver plays the first human team, which here is not the first team.
puzzle "judge='all'" "<team id='enemy' control='ai'/><team id='wild' control='ai'/>
  <team id='player' control='human' abilities='smite'/><ability id='smite' cooldown='1 turn'><damage amount='5'/></ability>
  <unit id='ada' type='post' team='player' at='0,0'/><unit id='wolf' type='post' team='wild' at='2,0'/>"
check 1 '^impossible$' solve puzzle.xml --rounds 1
check 0 '^player +0.00 +0.00 +100.00$' sim puzzle.xml --battles 2
check 0 '^smite +1.00 +5.00 +0.00 +1.00$' sim puzzle.xml --battles 2
"$gridstep" sim puzzle.xml --battles 2 --json >first.run
"$gridstep" sim puzzle.xml --battles 3 --seed 9 --json >second.run
check 0 '\{"team":"player","won":0,"lost":0,"draw":5\}' sim puzzle.xml --merge first.run second.run --json

# A sweep reaches a card that shares its unit type's id, and a card follows the type that it is like.
puzzle "" "<item id='post' like='post'><stats price='1'/></item>
  <unit id='ada' type='post' team='player' at='0,0' items='post'/>"
measure='card=sum(i in items(ada): i.price * 100 + i.hp)'
check 0 '^card +307.00' sim puzzle.xml --battles 1 --set post.price=3 --set post.hp=7 --measure "$measure"
