#!/usr/bin/env bash
# Rules that run away end, with the cause and its line.
source tests/support/cli.sh
runaways=$checkout/tests/runaway

check 0 "0 errors" check "$runaways"

# meets NAME LINE SCRIPT
meets() {
  printf '%b\n' "$3" >script.txt
  check 1 "$1.xml:$2:.* over the limit" run "$runaways/$1.xml" --script script.txt
  check 1 "$1.xml:$2:.* over the limit" soak "$runaways/$1.xml"
}
meets pickloop 5 "use ada z"
meets stageloop 5 "end"
meets thorns 4 "use ada strike o1"
meets doubling 5 "use ada z$(printf '\\nend%.0s' {1..40})"
