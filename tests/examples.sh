#!/usr/bin/env bash
# Checks and tests every XML example in a page of the docs. The first example is a whole scenario.
# Each later one goes inside it: `together` with those before it, or `apart` from them.
set -euo pipefail
gridstep=$1 page=$2 mode=$3
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

awk -v folder="$folder" -v mode="$mode" '
  /^```xml/ { line = NR; example = ""; next }
  line && /^```/ {
    file = folder "/line-" line ".xml"
    printf "%s%s</scenario>\n", kept, example > file
    close(file)
    if (kept == "" || mode == "together") kept = kept example
    line = 0
  }
  line && $0 != "</scenario>" { example = example $0 "\n" }
' "$page"

report=$("$gridstep" check "$folder")
[[ $report == *" 0 warnings" ]]
report=$("$gridstep" test "$folder") || { echo "$report"; exit 1; }
[[ ${report##*$'\n'} != "0 passed"* ]]
