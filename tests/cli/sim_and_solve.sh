#!/usr/bin/env bash
# `solve` and `sim` as a user runs them. Run from the root of the checkout.
set -euo pipefail
gridstep=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'echo "failed at line $LINENO: $BASH_COMMAND" >&2' ERR

# fails STATUS PATTERN ARGUMENT…
fails() {
  local status=0
  "$gridstep" "${@:3}" >"$work/out" 2>&1 || status=$?
  ((status == $1)) && grep -qE -- "$2" "$work/out"
}

for puzzle in scenarios/puzzles/*.xml; do
  "$gridstep" solve "$puzzle" --rounds 5 >"$work/script"
  par=$(xmllint --xpath 'string(//var[@id="par"]/@value)' "$puzzle")
  grep -qx "# Wins in round $par. No script wins sooner." "$work/script"
  "$gridstep" run "$puzzle" --script "$work/script" | grep -q '^outcome=won'
done
fails 1 '^impossible$' solve tests/players/vital.xml --rounds 2
fails 1 '^unknown$' solve scenarios/skirmish.xml --rounds 1 --budget 1000

sed 's|self.attack - target.armor|self.attack / target.armor|' scenarios/template.xml >"$work/faulty.xml"
fails 0 'warning: .*faulty.xml:[0-9]+: division by zero' sim "$work/faulty.xml" --battles 1
fails 1 'warning: .*faulty.xml:[0-9]+: division by zero' solve "$work/faulty.xml" --rounds 1

battle=$work/battle.xml
sed 's|name="Regicide"|name="\&lt;b\&gt; \&amp; {}"|' tests/bench/yardstick/regicide.xml >"$battle"
sim=(sim "$battle" --ai enemy=random --json)
"$gridstep" "${sim[@]}" --battles 12 --jobs 1 --report "$work/report.html" >"$work/all.json"
"$gridstep" "${sim[@]}" --battles 5 --jobs 3 >"$work/first.json"
"$gridstep" "${sim[@]}" --battles 7 --seed 6 >"$work/second.json"
"$gridstep" sim "$battle" --merge "$work/second.json" "$work/first.json" --json | cmp - "$work/all.json"
[[ $(xmllint --xpath 'string(//h1)' "$work/report.html") == '<b> & {}' ]]

fails 1 'shares seeds' sim "$battle" --merge "$work/all.json" "$work/first.json"
fails 1 'another scenario' sim scenarios/duel.xml --merge "$work/all.json"
head -c 300 "$work/all.json" >"$work/cut.json"
fails 1 'cut.json: error: ' sim "$battle" --merge "$work/cut.json"
fails 2 "did you mean 'search'" sim "$battle" --battles 1 --ai enemy=serch
fails 2 'battles' sim "$battle"
fails 2 'over the scenario' sim "$battle" --battles 1 --report "$battle"

faults=tests/faults/rules
fails 0 '^5 passed, 0 failed' test $faults/slots.xml $faults/withdrawn_cast.xml
fails 0 '^face ada 2,0$' solve $faults/hex_facing.xml --rounds 1

# Only battles that can differ have an interval.
fails 0 'every battle is the same' sim $faults/no_dice.xml --battles 50 --report "$work/same.html"
[[ $(cat "$work/out" "$work/same.html") != *interval* ]]
fails 0 '"win_rate_interval":\[0.0,0.0\],"without_chance":3' sim $faults/no_dice.xml --battles 3 --json
mv "$work/out" "$work/same.json"
fails 0 'every battle is the same' sim $faults/no_dice.xml --merge "$work/same.json"
fails 0 '^t.move=1 +0\.00 +- +- ' sim $faults/no_dice.xml --battles 3 --set t.move=1,2
fails 0 '95% interval' sim $faults/no_dice.xml --battles 3 --ai enemy=random
sed 's|amount="1"|amount="1d2"|' $faults/no_dice.xml >"$work/dice.xml"
fails 0 'every battle is the same' sim "$work/dice.xml" --battles 3 # Nobody rolls them.
fails 0 '95% interval' sim "$work/dice.xml" --battles 3 --ai player=tactician
# rolled EXPRESSION PATTERN
rolled() {
  sed "s|amount=\"1\"|amount=\"$1\"|" $faults/no_dice.xml >"$work/rolled.xml"
  fails 0 "$2" sim "$work/rolled.xml" --battles 3 --ai player=tactician
}
for sure in 'chance(100)' '1 + chance(0)' 'chance(250)' 2d1; do rolled "$sure" 'every battle is the same'; done
for open in 'chance(99)' '1 + chance(1)'; do rolled "$open" '95% interval'; done
echo '<campaign format="1"><battle id="a" file="dice.xml"/><ending id="z">Done.</ending></campaign>' \
  >"$work/campaign.xml"
fails 0 'every run is the same' sim "$work/campaign.xml" --battles 3
fails 0 'ending \(95% interval' sim "$work/campaign.xml" --battles 3 --ai player=tactician

# credits EDIT ROW…: once sed has made that edit to poison.xml, the tables have these rows.
credits() {
  sed "$1" $faults/poison.xml >"$work/poison.xml"
  "$gridstep" sim "$work/poison.xml" --battles 2 | tr -s ' ' | sed 's|\.00||g' >"$work/out"
  for row in "${@:2}"; do grep -q "^$row" "$work/out"; done
}
stung=('player: ada 10 0 0 1 0' 'enemy: bors 0 10 0 0 1' 'sting [0-9]* 10 0 1')
credits '' "${stung[@]}"
credits 's|<enter state="poison"/>|<mark state="poison"/>|' "${stung[@]}"
credits 's|<ability id="sting"><enter state="poison"/>|<state id="bitten"><on event="entered"><enter state="poison"/></on></state><ability id="sting"><enter state="bitten"/>|' "${stung[@]}"
credits 's|abilities="sting"||; s|at="1,0"|& states="poison"|' 'player: ada 0 0 0 0' 'enemy: bors 0 10 0 0 1'
