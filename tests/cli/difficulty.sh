#!/usr/bin/env bash
# `--difficulty`, and that saves and runs keep it.
source tests/support/cli.sh
cat >duel.xml <<'TEXT'
<scenario format="1">
  <terrain id="grass" glyph="."/><map>..</map><ability id="strike"><damage amount="1"/></ability>
  <unit-type id="man" abilities="strike"><stats hp="1"/></unit-type>
  <unit id="ada" type="man" team="player" at="0,0"/><unit id="orc" type="man" team="enemy" at="1,0"/>
</scenario>
TEXT
echo '<campaign format="1"><battle id="a" file="duel.xml"/><battle id="b" file="duel.xml"/>
  <ending id="z">Done.</ending></campaign>' >campaign.xml

# holds FILE LEVEL
holds() { grep -qE "difficulty level=(\"|&quot;)$2" "$1" || fail "$1 is not at $2"; }
check 0 '^outcome=playing' run duel.xml --difficulty easy --save first.xml
check 0 '^outcome=playing' run first.xml --save second.xml
holds second.xml easy
check 0 '^outcome=playing' run first.xml --difficulty hard --save third.xml
holds third.xml hard
printf 'use ada strike orc\nnext b\n' >script.txt
check 0 '^outcome=playing' run campaign.xml --difficulty hard --script script.txt --save progress.xml
holds progress.xml hard
for command in run play sim; do check 2 'easy, normal or hard' $command duel.xml --difficulty brutal; done

"$gridstep" sim duel.xml --battles 1 --difficulty hard --json >hard.json
"$gridstep" sim duel.xml --battles 1 --seed 2 --json >normal.json
check 0 '; difficulty hard$' sim duel.xml --merge hard.json
check 1 'other --difficulty' sim duel.xml --merge hard.json normal.json
check 2 'plays nothing' sim duel.xml --merge hard.json --difficulty easy
