#!/usr/bin/env bash
# `sim --measure`, `--set` and campaigns, and that each merges as plain runs do.
source tests/support/cli.sh
cat >duel.xml <<'TEXT'
<scenario format="1">
  <terrain id="grass" glyph="."/><map>..</map><var id="bonus"/>
  <item id="axe" slot="hand" abilities="chop"><stats might="1"/></item>
  <ability id="chop"><damage amount="item.might + bonus"/></ability>
  <ability id="bite"><damage amount="1d2"/></ability>
  <unit-type id="man" items="axe"><stats hp="4"/></unit-type>
  <unit-type id="dog" abilities="bite"><stats hp="6"/></unit-type>
  <unit id="ada" type="man" team="player" at="0,0"/><unit id="rex" type="dog" team="enemy" at="1,0"/>
</scenario>
TEXT

# Ada falls to the second, third or fourth bite, so she wins if two blows do it, and not if five must.
for setting in axe.might=1,3 bonus=0,2 dog.hp=5,2; do
  check 0 "^${setting%,*} +0\.00 " sim duel.xml --battles 8 --set "$setting"
  grep -qE "^${setting%=*}=${setting#*,} +100\.00 " said || fail "$(cat said)"
done
check 0 '^left +3\.00 +0\.00 +3\.00' sim duel.xml --battles 8 --set bonus=9 --measure 'left=ada.hp - 1'
# A type that gives a stat itself keeps it, even at the same value as the type that it extends.
heirs='<unit-type id="pup" extends="dog"/><unit-type id="wolf" extends="dog"><stats hp="6"/></unit-type>'
heirs+='<unit id="pip" type="pup" team="enemy" at="2,0"/><unit id="fang" type="wolf" team="enemy" at="3,0"/>'
sed "s|<map>..</map>|<map>....</map>$heirs|" duel.xml >pack.xml
check 0 '^pup +9\.00' sim pack.xml --battles 1 --set dog.hp=9 --measure pup=pip.max_hp --measure wolf=fang.max_hp
grep -qE '^wolf +6\.00' said || fail "$(cat said)"
check 2 "did you mean 'might'" sim duel.xml --battles 1 --set axe.migth=1
check 2 'whole numbers' sim duel.xml --battles 1 --set bonus=1,,2
check 2 'measure' sim duel.xml --battles 1 --measure 'left=nobody.hp'

# merges FILE OPTION…
merges() {
  "$gridstep" sim "$@" --json --seed 1 --battles 5 --report all.html >all.json
  "$gridstep" sim "$@" --json --seed 1 --battles 2 >first.json
  "$gridstep" sim "$@" --json --seed 3 --battles 3 >second.json
  "$gridstep" sim "$1" --merge second.json first.json --json | cmp - all.json || fail "$* does not merge"
  xmllint --noout all.html
}
merges duel.xml --set axe.might=1,2 --set bonus=0,1 --measure 'left=ada.hp'
check 0 '' sim duel.xml --battles 1 --seed 9 --json
mv said plain.json
check 1 'other --measure' sim duel.xml --merge all.json plain.json

cat >campaign.xml <<'TEXT'
<campaign format="1" name="Two duels">
  <carry stats="hp" vars="bonus"/>
  <choice id="mode">
    <option id="easy" name="Easy"><set var="bonus" value="2"/></option>
    <option id="hard" name="Hard"/>
  </choice>
  <battle id="first" file="duel.xml"/>
  <battle id="second" file="duel.xml"/>
  <ending id="home">Home.</ending>
</campaign>
TEXT
check 0 '^choice mode +100\.00 +0\.00' sim campaign.xml --battles 40
grep -qE '^battle first +100\.00 +[3-6][0-9]\.' said || fail "about half should end at the first: $(cat said)"
grep -qE '^ada.hp +2\.[0-9]+ ' said || fail "wounds are not carried: $(cat said)"
merges campaign.xml --measure 'left=ada.hp'
