#!/usr/bin/env bash
# usage: tests/fuzz/run.sh BUILD SECONDS READER…   Run from the checkout's root.
# The corpus, and anything that is found, stay in the build's folder.
set -euo pipefail
build=$1 seconds=$2
shift 2

seed() {
  local script
  case $1 in
    scenario) cp --parents tests/cases/*/*.xml tests/{cases-bad,rules,fuzz}/*.xml "$2" ;;
    script) cp tests/fuzz/{scripts,battlefield,tabletop}/* "$2" ;;
    expression) sed -n 's/^ *\(expect\|print\) //p' tests/fuzz/{scripts,battlefield,tabletop}/* tests/cases/*/*.xml | split -l 1 - "$2/line-" ;;
    save)
      for script in tests/fuzz/scripts/*; do
        "$build/gridstep" run tests/fuzz/playground.xml --script "$script" --save "$2/${script##*/}" >/dev/null
      done
      for script in tests/fuzz/{battlefield,tabletop}/*; do
        "$build/gridstep" run "${script%/*}.xml" --script "$script" --save "$2/${script##*/}" >/dev/null
      done
      ;;
  esac
}

for reader in "$@"; do
  corpus=$build/corpus/$reader
  mkdir -p "$corpus"
  seed "$reader" "$corpus"
  GRIDSTEP_READER=$reader "$build/fuzz" "$corpus" -max_total_time="$seconds" -timeout=120 \
    -dict=tests/fuzz/words.dict -artifact_prefix="$build/$reader-" -print_final_stats=1
done
