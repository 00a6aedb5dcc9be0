#!/usr/bin/env bash
# The exit codes and last lines of the command line. Run from the root of the checkout.
set -euo pipefail
gridstep=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# check STATUS PATTERN ARGUMENT…: the last line of the output matches if the status is 0, and
# otherwise some line does.
check() {
  local wanted=$1 pattern=$2 status=0 lines=+1
  shift 2
  "$gridstep" "$@" >"$work/out" 2>&1 || status=$?
  ((status != 0)) || lines=1
  ((status == wanted)) && grep -qE -- "$pattern" < <(tail -n "$lines" "$work/out") && return
  echo "gridstep $*: wanted $wanted and /$pattern/, but got $status and:" >&2
  cat "$work/out" >&2
  exit 1
}

battle=tests/fuzz/playground.xml
script=tests/fuzz/scripts/casts.txt
save=$work/save.xml

check 0 '[0-9]+\.[0-9]+\.[0-9]+' --version
check 2 'FILE' run
check 2 'nonsense' run $battle --nonsense
check 2 'commands' soak $battle --commands 0
check 1 '^missing.xml: error: ' run missing.xml
check 1 '^<stdin>:2: error: .*refused' run $battle --script - <<<$'end\nmove ada 1,0'

check 0 '^outcome=playing round=1 hash=[0-9a-f]{16}$' run $battle --script $script --save "$save"
last=$(tail -n 1 "$work/out")
check 0 "^$last$" run "$save"
check 0 "^$last$" replay "$save"
check 0 "^$last$" run "$save" --script - --save "$save" <<<$'end\nundo'
check 0 'round=2' run "$save" --script - <<<redo
check 0 '^1 checked, 0 errors' check "$save"
check 1 'no --seed' run "$save" --seed 3
check 1 'error: expected a <save>' replay $battle
head -c 5000 "$save" >"$work/cut.xml"
check 1 'cut.xml:[0-9]+: error: .*truncated' run "$work/cut.xml"
check 1 'cannot write' run $battle --save "$work/no/such/folder.xml"
(ulimit -f 4 && check 1 'cannot write' run "$save" --script - --save "$save" <<<end)
check 0 "^$last$" run "$save"
cp $battle "$work/mine.xml"
check 1 'not a save' run $battle --save "$work/mine.xml"
check 1 'not a report' test $battle --junit "$work/mine.xml"
cmp $battle "$work/mine.xml"

check 0 '^[1-9][0-9]* passed, 0 failed$' test scenarios/campaign/campaign.xml
check 1 'name one of its battles' soak scenarios/campaign/campaign.xml

# What a soak prints fails when it is pasted in.
sed 's|amount="1d6"|amount="1 / (round - 2)"|' $battle >"$work/faulty.xml"
check 0 '^200 commands in' soak $battle --commands 200
check 1 '^<test name=' soak "$work/faulty.xml"
{
  sed '$d' "$work/faulty.xml"
  sed -n '/^<test/,$p' "$work/out"
  echo '<test name="&lt;a&gt; &amp; &quot;b&quot; {}">expect 1 &lt; 2</test></scenario>'
} >"$work/pasted.xml"
check 1 '^1 passed, 1 failed$' test "$work/pasted.xml" --junit "$work/report.xml"
[[ $(xmllint --xpath 'string(//testcase[not(failure)]/@name)' "$work/report.xml") == '<a> & "b" {}' ]]
[[ $(xmllint --xpath 'string(//failure)' "$work/report.xml") == *'by zero'* ]]

while IFS=$'\t' read -r file line words; do
  for subcommand in check run test soak; do
    check 1 "^tests/cases-bad/$file:$line: error: .*$words" $subcommand "tests/cases-bad/$file"
  done
done < <(tail -n +2 tests/cases-bad/expected.tsv)
