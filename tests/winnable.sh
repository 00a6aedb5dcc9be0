#!/usr/bin/env bash
# usage: winnable.sh GRIDSTEP [DIFFICULTY]. Run from the root of the checkout.
# The shipped campaign's two walkthroughs give the enemy's commands. This follows each of them up to
# each battle, and then looks for a way to win that battle against the computer.
set -euo pipefail
gridstep=$1 level=${2:-normal} campaign=scenarios/campaign/campaign.xml
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# win COMMANDS. Gives the first few phases of those commands, and has a computer player go on from
# there. The more phases it tries, the more different battles there are to be won.
win() {
  local lines kind
  for lines in 0 $(grep -nx ' *end' <<<"$1" | cut -d: -f1) $(wc -l <<<"$1"); do
    for kind in tactician search; do
      { head -n "$lines" <<<"$1" && echo "seat player computer $kind"; } >"$work/script"
      "$gridstep" run "$work/progress.xml" --script "$work/script" >"$work/said" 2>&1 || break 2
      if grep -q '^outcome=won' "$work/said"; then
        echo "won by $kind, after $lines commands of the walkthrough"
        return
      fi
    done
  done
  # The solver knows only the enemy at its normal level.
  [[ $level == normal ]] && "$gridstep" solve "$work/progress.xml" --rounds 20 --budget 10000000 &>/dev/null &&
    echo "won by solve"
}

status=0
for test in 1 2; do
  xmllint --xpath "string(/campaign/test[$test])" $campaign >"$work/walkthrough"
  mode=$(awk '$1 == "next" { print $2; exit }' "$work/walkthrough")
  for start in $(grep -n 'seat enemy person' "$work/walkthrough" | cut -d: -f1); do
    rm -f "$work/progress.xml"
    head -n $((start - 1)) "$work/walkthrough" |
      "$gridstep" run $campaign --difficulty "$level" --script - --save "$work/progress.xml" >/dev/null
    stage=$(grep -o -m1 ' stage="[^"]*"' "$work/progress.xml" | cut -d'"' -f2)
    # The enemy's commands are indented further.
    own=$(awk -v start="$start" 'NR > start { if ($1 == "next") exit; if (/^    [a-z]/ && $1 != "expect") print }' "$work/walkthrough")
    result=$(win "$own") || { result="no win was found" status=1; }
    echo "$mode, $stage: $result"
  done
done
exit $status
