#!/usr/bin/env bash
# A Tiled project is read only where it is named, and only its classes are kept.
source tests/support/cli.sh

mkdir -p game/maps
cat >game/maps/m.tmx <<'TEXT'
<map width="3" height="1" tilewidth="8" tileheight="8">
  <tileset firstgid="1"><tile id="0" type="wall"/></tileset>
  <layer><data encoding="csv">0,0,1</data></layer>
  <objectgroup><object name="gor" type="orc"/></objectgroup>
</map>
TEXT
# project USES [HP]
project() {
  cat <<TEXT
{"commands": [{"command": "/home/alice/bin/upload"}],
 "propertyTypes": [
  {"type": "class", "name": "orc", $1 "members": [{"name": "hp", "type": "int", "value": ${2:-20}}]},
  {"type": "class", "name": "wall", $1 "members": [{"name": "blocks", "value": "all"}]}],
 "folders": ["../../alice"]}
TEXT
}
# follower ATTRIBUTES
follower() {
  echo "<scenario format='1'><unit-type id='orc'><stats hp='5'/></unit-type>
    <map file='maps/m.tmx' $1/></scenario>" >game/a.xml
}
echo 'print gor.hp' >hp.txt

follower ''
project '' >above.tiled-project
check 0 '^5$' run game/a.xml --script hp.txt
check 0 ' 0 errors' check game/a.xml
never_said tiled-project
for place in maps/p p; do
  for text in '{"propertyTypes": [{"members"' "$(project '')"; do
    echo "$text" >game/$place.tiled-project
    check 0 '^5$' run game/a.xml --script hp.txt
    check 0 "^game/a.xml:2: warning: .* not read.* project=\"$place.tiled-project\"" check game/a.xml
    check 0 "not read.* --project \"game/$place.tiled-project\"" import game/maps/m.tmx --out game/i.xml
    ! grep 'hp="20"' game/i.xml || fail "an import reads a project that is not named"
  done
  echo '{"propertyTypes": []}' >game/$place.tiled-project
  check 0 ' 0 errors' check game/a.xml
  never_said tiled-project
done

follower 'project="p.tiled-project"'
while IFS='|' read -r uses hp walls; do
  project "$uses" >game/p.tiled-project
  check 0 "^$hp\$" run game/a.xml --script hp.txt
  check 0 Wrote import game/maps/m.tmx --project game/p.tiled-project --out game/i.xml
  never_said 'not read'
  [[ $(grep -c 'blocks="all"' game/i.xml) == "$walls" ]] || fail "the wall is wrong with $uses"
done <<'TEXT'
"useAs": [],|5|0
"useAs": ["property", "layer"],|5|0
"useAs": ["tile"],|5|1
"useAs": ["object"],|20|0
|20|1
TEXT
check 0 ' 0 errors' check game/a.xml
never_said 'not read'

check 0 '^outcome' run game/a.xml --save save.xml
! grep alice save.xml || fail "a save holds a project's folders or commands"
rm game/p.tiled-project
check 0 '^20$' run save.xml --script hp.txt
check 1 "^game/a.xml:2: error: cannot use 'game/p.tiled-project'" check game/a.xml
check 1 'none.tiled-project' import game/maps/m.tmx --project none.tiled-project --out game/i.xml
battle | sed 's|<map>|<map project="above.tiled-project">|' >rows.xml
check 1 "'project' needs a Tiled map" check rows.xml
