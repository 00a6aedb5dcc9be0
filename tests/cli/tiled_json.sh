#!/usr/bin/env bash
# Tiled itself turns a map into JSON, which must give the same scenario and the same picture.
source tests/support/cli.sh
export QT_QPA_PLATFORM=offscreen HOME=$work XDG_CONFIG_HOME=$work XDG_RUNTIME_DIR=$work

# Eight pixels by four, in colours that all differ.
{
  printf 'BM\226\0\0\0\0\0\0\0\66\0\0\0\50\0\0\0\10\0\0\0\4\0\0\0\1\0\30\0'
  head -c 24 /dev/zero
  for byte in {1..96}; do printf "\\$(printf %o $((byte * 83 % 256)))"; done
} >sheet.bmp
cat >set.tsx <<'TEXT'
<tileset name="set" tilewidth="2" tileheight="2" tilecount="8" columns="4" objectalignment="bottom">
  <tileoffset x="0" y="1"/><image source="sheet.bmp" trans="f9a653" width="8" height="4"/>
  <tile id="1" type="wall"><properties><property name="blocks" value="all"/></properties></tile>
  <tile id="2" type="bog"><properties><property name="color" type="color" value="#ff336633"/>
    <property name="cost" type="int" value="3"/><property name="height" type="int" value="1"/></properties>
    <animation><frame tileid="5" duration="9000"/><frame tileid="6" duration="9000"/></animation></tile>
</tileset>
TEXT
cat >boss.tx <<'TEXT'
<template><tileset firstgid="1" source="set.tsx"/><object name="boss" type="orc" gid="4" width="2" height="2">
  <properties><property name="hp" type="int" value="30"/></properties></object></template>
TEXT

# map ATTRIBUTES DATA
map() {
  cat <<TEXT
<map version="1.8" width="3" height="2" tilewidth="2" tileheight="2" backgroundcolor="#203040" $1>
  <tileset firstgid="1" source="set.tsx"/>
  <imagelayer id="1" offsetx="0.5"><image source="sheet.bmp"/></imagelayer>
  <group id="2" opacity="0.75" tintcolor="#ffc0c0"><layer id="3" width="3" height="2">$2</layer></group>
  <objectgroup id="4"><properties><property name="team" value="enemy"/></properties>
    <object id="1" name="René" type="knight" x="1" y="1.5"><properties>
      <property name="brave" type="bool" value="true"/><property name="team" value="player"/></properties><point/></object>
    <object id="2" template="boss.tx" x="3" y="4"/>
    <object id="3" gid="2147483655" x="5" y="2" width="2" height="2" rotation="15"/>
    <object id="4" type="zone" x="2" y="2"><polygon points="0,0 1,1 0,1"/></object>
  </objectgroup>
</map>
TEXT
}

csv='<data encoding="csv">1,2147483650,1,3,1,1</data>'
while IFS='|' read -r attributes data format; do
  map "$attributes" "$data" >m.tmx
  tiled --export-map "$format" m.tmx m.json 2>log || fail "$(cat log)"
  tiled --export-map "$format" --embed-tilesets --detach-templates m.tmx whole.json 2>log || fail "$(cat log)"
  for file in m.tmx m.json whole.json; do
    check 0 'Wrote' import $file --out $file.xml --force
    sed -i -E 's/^(<scenario .*name=)"[a-z]*"/\1"m"/; /^<!--/d' $file.xml
    diff <(sed 's/ pictures="[a-z.]*"//' m.tmx.xml) <(sed 's/ pictures="[a-z.]*"//' $file.xml) ||
      fail "$file differs, with $attributes"
    grep -q 'id="René"' $file.xml || fail "$file has no units"
    has_window || continue
    "$gridstep" render $file.xml --out $file.png
    cmp m.tmx.png $file.png || fail "$file is drawn otherwise, with $attributes"
  done
done <<TEXT
orientation="orthogonal"|$csv|json
orientation="isometric"|<data encoding="base64" compression="zlib">eJxjZGBgYGJgaABSDMxAzAjhMwAACQwAig==</data>|json
orientation="hexagonal" hexsidelength="2" staggeraxis="x" staggerindex="even"|$csv|json
orientation="orthogonal" infinite="1"|<data encoding="csv"><chunk x="-1" y="0" width="3" height="2">2,1,1,3,1,1</chunk></data>|json
TEXT
