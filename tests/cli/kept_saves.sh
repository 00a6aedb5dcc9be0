#!/usr/bin/env bash
# `run --save` keeps a copy of what it does not go on from, and `new` gives each game its own id.
source tests/support/cli.sh

cp -r "$checkout/tests/campaign" trek
check 0 '^outcome=' run trek/campaign.xml --save progress.xml --script - <<<$'use ada strike grey\nnext'
check 0 '^outcome=' run progress.xml --save progress.xml --script - <<<'use ada loot'
never_said 'kept as'
cp progress.xml reached
check 0 'kept as progress.1.xml' run trek/campaign.xml --save progress.xml
cmp progress.1.xml reached
check 0 '^outcome=' run progress.1.xml --script - <<<'expect gold == 2'
check 0 'kept as progress.1.1.xml' run progress.1.xml --save progress.1.xml --script - <<<'back ford'
cmp progress.1.1.xml reached

# Progress whose campaign has gone opens as a battle with no commands, and is still worth keeping.
check 0 '^outcome=' run trek/campaign.xml --save lost.xml --script - <<<$'use ada strike grey\nnext'
mv trek moved
check 0 'kept as lost.1.xml' run moved/campaign.xml --save lost.xml

battle >a.xml
for _ in once again; do
  check 0 '^outcome=' run a.xml --save battle.xml --script - <<<end
  never_said 'kept as'
done
check 0 'kept as battle.1.xml' run a.xml --save battle.xml

id_of() { xmllint --xpath 'string(/scenario/@id)' "$1"; }
mkdir other
for from in '' swarm; do
  for file in "game$from.xml" "other/game$from.xml"; do check 0 '^Wrote' new "$file" ${from:+--from $from}; done
  [[ $(id_of "game$from.xml") == game* && $(id_of "game$from.xml") != $(id_of "other/game$from.xml") ]] ||
    fail "two new games have one id"
done
