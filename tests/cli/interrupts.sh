#!/usr/bin/env bash
# A long run that is stopped gives what it has, marked as partial.
source tests/support/cli.sh

# interrupt PATTERN ARGUMENT…: sends Ctrl-C once the program has said that.
interrupt() {
  local pattern=$1 status=0
  shift
  : >said
  stdbuf -oL "$gridstep" "$@" >said 2>&1 &
  until grep -q "$pattern" said; do kill -0 $! && sleep 0.05; done
  kill -INT $!
  wait $! || status=$?
  ((status == 130)) || fail "gridstep $*: wanted to end by SIGINT, but got $status"
}

battle "<test name='short'>expect 1</test><test name='long'>print 7777
  $(printf 'end\n%.0s' {1..200000})</test>" >long.xml
interrupt 7777 test long.xml --junit report.xml
[[ $(tail -n 1 said) == '1 passed, 0 failed; partial: interrupted' ]] || fail "$(cat said)"
[[ $(xmllint --xpath 'string(//error/@message)' report.xml) == 'partial: interrupted' ]]
[[ $(xmllint --xpath 'count(//testcase[@name="short"])' report.xml) == 1 ]]

battle >a.xml
check 0 'nothing wrong; partial: out of time' soak a.xml --commands 1000000000000 --time-limit 0.2
for bad in 0 -1 soon nan 5x; do check 2 'time-limit' soak a.xml --time-limit="$bad"; done

# On a terminal, and only there, a run names what it is on.
script -qec "'$gridstep' soak a.xml --commands 5" /dev/null >said
grep -q '/5 a.xml' said || fail "no progress is shown: $(cat said)"
check 0 'nothing wrong$' soak a.xml --commands 5
never_said $'\r'

# The picture is more than a pipe holds, so `render` waits in the middle of writing it.
if has_window; then
  mkfifo picture
  env --default-signal=INT "$gridstep" render "$checkout/scenarios/skirmish.xml" --out picture &
  exec 3<picture
  head -c 1 <&3 >/dev/null
  kill -INT $!
  wait $! || status=$?
  ((${status:-0} == 130)) || fail "render does not end on Ctrl-C"
fi
