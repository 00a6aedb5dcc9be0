#!/usr/bin/env bash
# `sim` and `solve` tell the truth, end on rules that run away, and give what they have when stopped.
source tests/support/cli.sh
cp "$checkout"/tests/{long-runs,runaway}/*.xml .

for file in heldnohold holdstate; do
  "$gridstep" solve $file.xml --rounds 2 >script
  grep -q '^# Wins in round 1\.' script || fail "$(cat script)"
  check 0 '^outcome=won' run $file.xml --script script
done
check 1 'faultwin.xml:5: error: division by zero' solve faultwin.xml --rounds 3
never_said 'Wins|impossible'

check 0 'won 100.0%' sim cliff.xml --battles 1
check 0 'won 100.0%' sim seize_adjacent.xml --battles 1
check 0 '^p85 +1\.00' sim odds_choice.xml --battles 4

check 1 'stageloop.xml:5: .*limit' sim stageloop.xml --battles 1000
check 1 'stageloop.xml:5: .*limit' solve stageloop.xml --rounds 3
check 1 'thorns.xml:4: .*limit' sim thorns.xml --battles 1000
check 1 'thorns.xml:4: .*limit' solve thorns.xml --rounds 3
check 1 '^unknown$' solve summon.xml --rounds 3 --budget 1000
battle '<on event="round-start"><ask repeat="true"><option id="again"/></ask></on>' >asking.xml
check 1 'asking.xml:7: this question is put without end' sim asking.xml --battles 1000

battle >a.xml
check 0 'artial \(out of time\)' sim a.xml --battles 1000000000000 --time-limit 0.5 --report part.html
grep -q 'Partial (out of time)' part.html || fail "the report is not marked"
check 1 '^partial \(out of time\)' solve summon.xml --rounds 9 --budget 4000000000 --time-limit 0.2
script -qec "'$gridstep' sim a.xml --battles 1000000000 --time-limit 0.5" /dev/null >said
grep -q '/1000000000 ' said || fail "no progress is shown: $(cat said)"
