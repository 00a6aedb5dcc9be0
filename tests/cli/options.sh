#!/usr/bin/env bash
# `sim` counts the options of questions.
source tests/support/cli.sh
cat >shop.xml <<'TEXT'
<scenario format="1" max-rounds="2">
  <terrain id="grass" glyph="."/><map>..</map>
  <unit-type id="man"><stats hp="9" gold="0"/></unit-type>
  <unit id="ada" type="man" team="player" at="0,0"/><unit id="orc" type="man" team="enemy" at="1,0"/>
  <on event="round-start">
    <as who="ada"><ask>
      <option id="first"/><option id="second"/><option id="dear"><cost stat="gold" amount="1"/></option>
    </ask></as>
  </on>
</scenario>
TEXT

# A player that never acts takes the first answer.
sim=(sim shop.xml --ai player=idle)
check 0 '^first +2\.00 +2\.00 +100\.00$' "${sim[@]}" --battles 3 --report report.html
for line in 'second +2\.00 +0\.00 +0\.00' 'dear +0\.00 +0\.00 +-' \
  'Never taken when offered: second\.' 'Always taken when offered: first\.'; do
  grep -qxE "$line" said || fail "$(cat said)"
done
grep -q '<p>Never taken when offered: second.</p>' report.html || fail 'the report leaves out the options'
check 0 '\{"id":"first","offered":6,"chosen":6,"taken":"always"\}' "${sim[@]}" --battles 3 --json
mv said all.json
check 0 '^second ' sim shop.xml --ai player=random --battles 20
! grep -q 'taken when offered' said || fail "$(cat said)"

"$gridstep" "${sim[@]}" --battles 1 --json >one.json
"$gridstep" "${sim[@]}" --battles 2 --seed 2 --json >two.json
"$gridstep" sim shop.xml --merge two.json one.json --json | cmp - all.json || fail 'options do not merge'

# A run from a release that did not count them does not lower the means.
sed -E 's/,"options":\[[^]]*\]//' two.json >older.json
"$gridstep" sim shop.xml --merge older.json one.json --json >mixed.json
check 0 '^first +2\.00 +2\.00 ' sim shop.xml --merge mixed.json
grep -q 'counted in only 1 of the 3 battles' said || fail "$(cat said)"
sed 's/"chosen":2/"chosen":3/' one.json >bent.json
check 1 'out of range' sim shop.xml --merge bent.json
