#!/usr/bin/env bash
# The one rule for outputs, on each option that writes one.
source tests/support/cli.sh

battle '<test name="a">print 7 * 1111</test>' >a.xml
echo 'print 7 * 1111' >script.txt
echo 'my notes' >notes.txt
echo '<html><title>my page</title></html>' >page.html

# obeys_the_rule MARK ARGUMENT…: the output comes last, and holds MARK.
obeys_the_rule() {
  local mark=$1 precious
  shift
  rm -rf out && mkdir out
  for precious in a.xml script.txt notes.txt page.html; do
    cp "$precious" before
    check 1 "^$precious: error: .*left as it is" "$@" "$precious"
    never_said 7777
    cmp "$precious" before
  done
  for bad in out out/no/folder out/slash/ a.xml/within; do
    check 1 'cannot write' "$@" "$bad"
    never_said 7777
  done
  check 1 '/dev/full: error: cannot write' "$@" /dev/full

  touch out/empty
  ln -s empty out/link
  ln -s later out/dangling
  ln out/empty out/hard
  chmod 640 out/empty
  local long
  long=out/$(printf '%0255d' 0)
  for good in out/new out/new out/link out/dangling "$long" /dev/null; do
    "$gridstep" "$@" "$good" >/dev/null
  done
  for written in out/{new,empty,hard,later} "$long"; do grep -qa "$mark" "$written"; done
  [[ -L out/link && -L out/dangling && $(stat -c %a out/empty) == 640 ]] || fail "a link or a mode is lost"

  cp out/new before
  (ulimit -f 0 && ! "$gridstep" "$@" out/new &>/dev/null) || fail "a failed write passes"
  chmod a-w out/new
  check 1 'read-only' "$@" out/new
  cmp out/new before
  [[ -z $(find . -name '*.part') ]] || fail "a draft is left"

  "$gridstep" "$@" /dev/stdout 2>/dev/null | cat >piped
  "$gridstep" "$@" /dev/stdout 2>/dev/null >redirected
  "$gridstep" "$@" beside >/dev/null
  cmp piped beside
  cmp redirected beside
  rm beside
}

obeys_the_rule '<save' run a.xml --script script.txt --save
obeys_the_rule '<testsuites' test a.xml --junit
if has_window; then
  obeys_the_rule PNG render a.xml --width 320 --height 200 --script script.txt --out
  cp redirected hero.png
  battle '<unit-type id="hero" sprite="hero.png"/>' >drawn.xml
  check 1 'one of the inputs' render drawn.xml --out hero.png

  mkdir story
  battle >story/first.xml
  battle '<terrain id="oak" glyph="o" sprite="oak.png"/>' >story/later.xml
  echo '<campaign format="1" map="map.png"><battle id="a" file="first.xml"/>
    <battle id="b" file="later.xml"/><ending id="z" picture="end.png"/></campaign>' >story/all.xml
  art=$checkout/tests/media/palette.png
  for name in map cover icon end oak oak-prop-2 unused; do cp "$art" story/$name.png; done
  check 0 '^outcome' run story/all.xml --save progress.xml
  for game in story/all.xml progress.xml; do
    for name in map cover icon end oak oak-prop-2; do
      check 1 'one of the inputs' render $game --out story/$name.png
    done
  done
  # Whatever it is given, it replaces no picture but its own.
  check 0 '^outcome' run story/first.xml --save battle.xml
  echo '<scenario' >story/later.xml
  for game in story/first.xml battle.xml a.xml; do
    for name in map oak unused; do
      check 1 'left as it is.*delete it' render $game --out story/$name.png
      cmp "$art" story/$name.png
    done
  done
  cp hero.png shot.png
  "$gridstep" render story/first.xml --width 330 --height 200 --out shot.png
  ! cmp -s hero.png shot.png || fail "its own picture is not replaced"
  check 0 '^1 checked' check drawn.xml
  never_said hero.png
  printf edit | dd of=shot.png bs=1 seek=100 conv=notrunc status=none
  check 1 'left as it is.*delete it' render a.xml --out shot.png
fi

touch empty.txt
check 1 'one of the inputs' run a.xml --script empty.txt --save empty.txt
battle '<unit-type id="hero" sprite="empty.txt"/>' >undrawn.xml
check 1 'one of the inputs' run undrawn.xml --save empty.txt
check 1 'one of the inputs' test undrawn.xml --junit empty.txt
check 1 'one of the inputs' sim undrawn.xml --battles 1 --report empty.txt
check 1 'left as it is' new a.xml
check 0 '^<scenario' new /dev/stdout

check 0 '^7777$' run a.xml --script /dev/stdin <script.txt
check 0 '^7777$' run a.xml --script <(cat script.txt)
check 1 'over the limit of 16 MiB' run a.xml --script /dev/zero
