#!/usr/bin/env bash
# `new --from` writes a shipped game as one file, which plays as the game does.
source tests/support/cli.sh
shopt -s nullglob

starts_as_it_is() {
  local name
  name=$(basename "$(dirname "$1")")
  check 0 '^Wrote' new "$name.xml" --from "${name^^}"
  ! grep -q 'file="rules.xml"' "$name.xml" || fail "$name.xml does not hold its rules"
  check 0 ' 0 errors, 0 warnings' check "$name.xml"
  [[ $("$gridstep" run "$name.xml") == $("$gridstep" run "$1") ]] || fail "$name.xml differs"
}

for game in "$checkout"/scenarios/games/*/battle.xml; do starts_as_it_is "$game"; done

# A game's skin comes along only where it changes no other game.
[[ -f art/tank.png && ! -e ui ]] || fail "the art was not copied, or the skin was"
mkdir alone
check 0 '^Wrote' new alone/town.xml --from swarm
[[ -f alone/ui/theme.xml ]] || fail "the skin was not copied"
check 0 ' 0 errors, 0 warnings' check alone/town.xml

mkdir -p data/scenarios/games/own
echo '<!-- A book. --><rules format="1"><var id="n" value="3"/></rules>' >data/scenarios/games/own/rules.xml
battle $'<include file="rules.xml"/>\n<lose if="round gt n"/>' >data/scenarios/games/own/battle.xml
export GRIDSTEP_DATA=$PWD/data
starts_as_it_is data/scenarios/games/own/battle.xml
check 1 "there is no game 'owl'; there are own" new other.xml --from owl
[[ ! -e other.xml ]]
