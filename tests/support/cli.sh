# For the tests of the command line, which are given the program and run from the checkout's root.
set -euo pipefail
gridstep=$(realpath "$1") checkout=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
  echo "line ${BASH_LINENO[-2]}: $*" >&2
  exit 1
}

# check STATUS PATTERN ARGUMENT…: the program exits so, and some line of its output matches.
check() {
  local wanted=$1 pattern=$2 status=0
  shift 2
  "$gridstep" "$@" >"$work/said" 2>&1 || status=$?
  ((status == wanted)) && grep -qaE -- "$pattern" "$work/said" && return
  fail "gridstep $*: wanted $wanted and /$pattern/, but got $status and: $(cat "$work/said")"
}

# Fails if the last check's output matches.
never_said() { ! grep -aE -- "$1" "$work/said" || fail "it should not have said that"; }

# A small battle, with any further elements.
battle() {
  cat <<TEXT
<scenario format="1">
  <terrain id="grass" glyph="."/><map>....</map>
  <ability id="strike"><damage amount="5"/></ability>
  <unit-type id="man" abilities="strike"><stats hp="5" move="2"/></unit-type>
  <unit id="ada" type="man" team="player" at="0,0"/>
  <unit id="orc" type="man" team="enemy" at="1,0" ai="idle"/>
  $*
</scenario>
TEXT
}

has_window() { [[ $("$gridstep" render none.xml --out none.png 2>&1) != *"no window"* ]]; }
