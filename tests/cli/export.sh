#!/usr/bin/env bash
# What an export holds, and what it may replace. The runtimes are stand-ins: tests/ports runs real ones.
source tests/support/cli.sh
has_window || exit 0

export GRIDSTEP_RUNTIMES=$work/runtimes
mkdir -p mine/{art,books,battles}
picture='<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="4" fill="#102030"/></svg>'
for name in icon art/{hero,moss,moss-2,moss-old,unused}; do echo "$picture" >"mine/$name.svg"; done
media=$checkout/tests/media
cp "$media/tone.wav" mine/battles/hit.wav
echo '<rules format="1"><include file="core.xml"/><terrain id="moss" glyph="m" sprite="..\art\moss.svg"/>
  <ability id="shout"><sound name="hit.wav"/></ability></rules>' >mine/books/book.xml
battle '<include file="../books/book.xml"/><unit-type id="hero" sprite="../art/hero.svg"/>' >mine/battles/first.xml
battle >mine/battles/unused.xml
echo '<campaign format="1" name="Tom &amp; &lt;Jo&gt;: {{name}}"><battle id="a" file="battles/first.xml"/>
  <ending id="z"/></campaign>' >mine/story.xml

check 1 "Run './dev web'" export mine/story.xml --for web --out site
check 2 "did you mean 'windows'" export mine/story.xml --for window --out site
for platform in web windows linux; do
  mkdir -p runtimes/$platform/{fonts,licences}
  "$gridstep" --version | grep -oE '[0-9.]+$' >runtimes/$platform/version
  echo terms >runtimes/$platform/licences/gridstep.txt
  echo font >runtimes/$platform/fonts/DejaVuSans.ttf
done
cp "$checkout"/ports/web/* runtimes/web
touch runtimes/linux/player runtimes/web/player.{js,wasm}
head -c 2000000 /dev/zero >runtimes/web/fonts/Wide.ttf
"$checkout/ports/windows/blank_icon.sh" >runtimes/windows/player.exe

check 0 '^Exported Tom & <Jo>' export mine/story.xml --for linux --out game
[[ -x 'game/Tom & Jo {{name}}' && -f game/licences/gridstep.txt ]]
diff <(cd game/data/scenarios && find . -type f | LC_ALL=C sort | xargs) - <<<"./game/art/hero.svg \
./game/art/moss-2.svg ./game/art/moss.svg ./game/battles/first.xml ./game/battles/hit.wav \
./game/books/book.xml ./game/story.xml ./rules/core.xml"
[[ -f game/data/ui/sprites/units/pawn.svg && ! -e game/data/ui/sprites/units/knight.svg ]]
[[ -f game/data/ui/sprites/terrain/ground.svg && ! -e game/data/ui/sprites/terrain/lava-edge.svg ]]
! grep inspector game/data/ui/keys.xml || fail "it offers the author's keys"
cmp mine/icon.svg game/data/icon.svg
! grep -rF -e "$work" -e "$checkout" game || fail "the export names a folder of this machine"
GRIDSTEP_DATA=game/data check 0 ' 0 errors' check game/data/scenarios/game/story.xml

# Each shipped game looks the same from its export alone.
for file in "$checkout"/scenarios/{skirmish.xml,campaign/campaign.xml,games/*/battle.xml}; do
  [[ -f $file ]] || continue
  check 0 '^Exported' export "$file" --for linux --out shipped
  rm -r shipped/data/ui/fonts
  "$gridstep" render "$file" --out whole.png --width 480 --height 270
  GRIDSTEP_DATA=shipped/data "$gridstep" render "shipped/data/${file#"$checkout"/}" --out part.png --width 480 --height 270
  cmp whole.png part.png
done

check 0 '^Exported' export mine/story.xml --for windows --title Con --out win
# The icon is stored from the bottom up, so its last row of pixels is the picture's top.
[[ $(tail -c $((8192 + 512)) 'win/Con game.exe' | head -c 4 | od -An -tx1) == ' 30 20 10 ff' ]]

check 0 '^Exported' export mine/story.xml --for web --out site.zip
cp site.zip first.zip
check 0 '^Exported' export mine/story.xml --for web --out site.zip
cmp first.zip site.zip
unzip -q site.zip -d site
grep -qF '<title>Tom &amp; &lt;Jo&gt;: {{name}}</title>' site/index.html
[[ $(unzip -p site/game.data ui/keys.xml) == *'"menu" keys="P"'* ]]
[[ -f site/fonts/Wide.ttf && $(unzip -Z1 site/game.data | grep fonts/) == ui/fonts/DejaVuSans.ttf ]]

# Its own files are replaced or removed, and no others.
echo mine >game/notes.txt
check 0 '^Exported' export mine/battles/unused.xml --for linux --out game
[[ -x game/unused && -f game/notes.txt && ! -e game/data/scenarios/game/art ]]
echo edited >>game/data/ui/text.xml
check 1 'text.xml: error: this is not as export left it' export mine/story.xml --for linux --out game
[[ -x game/unused ]]
rm -r game/data/ui
ln -s ../../mine game/data/ui
check 1 'not as export left it' export mine/story.xml --for linux --out game
check 1 'neither empty nor an export' export mine/story.xml --for linux --out mine
check 1 'not a folder' export mine/story.xml --for linux --out mine/icon.svg
echo mine >theirs.zip
check 1 'not an exported game' export mine/story.xml --for linux --out theirs.zip

battle '<unit id="x" type="nobody"/>' >broken.xml
check 1 '^broken.xml:7: error' export broken.xml --for web --out none
battle "<unit-type id='hero' sprite='$work/mine/art/hero.svg'/>" >full.xml
check 1 'full.xml:7: error: players will not have' export full.xml --for web --out none
check 1 'only a <scenario> or a <campaign>' export mine/books/book.xml --for web --out none
check 1 'cannot read this as a picture' export mine/story.xml --icon mine/story.xml --for web --out none
[[ ! -e none ]]

# taken FOLDER: the files of a game in an export.
taken() { (cd "$1/data/scenarios" && find . -type f -printf '%P\n' | LC_ALL=C sort | xargs); }
# refused PATTERN ARGUMENT…
refused() {
  check 1 "$1" export "${@:2}" --for linux --out none
  never_said hunter2
  [[ ! -e none ]] || fail "something is written"
}

# It takes what the game uses, and nothing that only looks like a path.
mkdir -p home/alice/{games/tale/{art,music},games/common,.m2}
tale=home/alice/games/tale
echo '<settings><key file="id.xml">hunter2</key></settings>' >home/alice/.m2/settings.xml
echo 'password = hunter2' >$tale/notes.txt
for name in art/{oak,oak-prop,oak-prop-2,oak-side,hero,hero-2,face,flag,flag-prop,dart} ../common/moss; do
  echo "$picture" >"$tale/$name.svg"
done
cp "$media/lossy.webp" $tale/art/elf.webp
cp "$media/tone.flac" $tale/music/theme.flac
cp "$media/tone.mp3" $tale/music/end.mp3
battle '<terrain id="oak" glyph="o" sprite="art/oak.svg" description="../../.m2/settings.xml"/>
  <unit-type id="hero" sprite="art\hero.svg" icon="notes.txt"/><unit-type id="elf" sprite="art/elf.webp"/>
  <state id="flag" sprite="art/flag.svg"/>
  <ability id="dart" sound="music\end.mp3"><projectile sprite="art/dart.svg"/></ability>
  <on event="battle-start"><say portrait="art/face.svg">Hail</say><sound name="music/theme.flac"/></on>' >$tale/a.xml
check 0 "^Took $tale/art/oak-prop-2.svg as scenarios/game/art/oak-prop-2.svg" export $tale/a.xml --for linux --out used
diff <(taken used | sed 's|game/||g') - <<<"a.xml art/dart.svg art/elf.webp art/face.svg art/flag-prop.svg \
art/flag.svg art/hero.svg art/oak-prop-2.svg art/oak-prop.svg art/oak-side.svg art/oak.svg music/end.mp3 music/theme.flac"
! grep -r hunter2 used || fail "it takes a file that the game does not use"

cp -r "$checkout/tests/faults/campaign/backslash" .
check 0 '^Exported' export backslash/campaign.xml --for linux --out used
[[ $(taken used) == 'game/battles/one.xml game/campaign.xml' ]]

# Nothing outside the root is taken, by any road.
outside="leads outside the game's folder"
battle '<terrain id="moss" glyph="m" sprite="../common/moss.svg"/>' >$tale/up.xml
refused "^$tale/up.xml:7: error: '../common/moss.svg' $outside" $tale/up.xml
battle '<terrain id="oak" glyph="o" sprite="../tale/art/oak.svg"/>' >$tale/round.xml
refused "'../tale/art/oak.svg' $outside" $tale/round.xml
battle '<unit-type id="hero" sprite="C:\Users\alice\hero.png"/>' >$tale/drive.xml
refused 'players will not have' $tale/drive.xml
echo '<rules format="1"><var id="hunter2" value="x"/></rules>' >$tale/../common/broken.xml
battle '<include file="../common/broken.xml"/>' >$tale/book.xml
refused "'../common/broken.xml' $outside" $tale/book.xml
ln -s ../../.m2/settings.xml $tale/cover.png
refused "'cover.png' is a link that $outside" $tale/a.xml
refused 'cannot read this as a picture' $tale/a.xml --root home
check 0 '^Exported' export $tale/a.xml --cover mine/icon.svg --for linux --out used
rm $tale/cover.png
ln -s ../common $tale/linked
battle '<terrain id="moss" glyph="m" sprite="linked/moss.svg"/>' >$tale/linked.xml
refused "'linked/moss.svg' is a link" $tale/linked.xml
refused 'the root must be a folder that holds' $tale/a.xml --root mine

# A wider root does not move the game, and its folders' names stay out.
for root in home/alice/games home /; do
  check 0 '^Exported' export $tale/up.xml --root $root --for linux --out used
  [[ $(taken used) == 'common/moss.svg game/up.xml' ]]
done
check 0 '^Exported' export $tale/linked.xml --root home --for linux --out used
[[ $(taken used) == 'game/linked.xml game/linked/moss.svg' ]]
check 0 'warning: .* moves the game' export $tale/round.xml --root home --for linux --out used
GRIDSTEP_DATA=used/data check 0 ' 0 errors, 0 warnings' check used/data/scenarios/game/tale/round.xml

# A name does not make a file a picture or a sound.
for name in hero.png hero.svg hero.ogg music/hero.mp3; do ln -sr home/alice/.m2/settings.xml $tale/$name; done
battle '<unit-type id="a" sprite="hero.png" icon="hero.svg"/><ability id="b" sound="hero.ogg"/>
  <on event="battle-start"><sound name="music/hero.mp3"/></on>' >$tale/misnamed.xml
for name in hero.png hero.svg hero.ogg music/hero.mp3; do
  check 0 "warning: '$tale/$name'" export $tale/misnamed.xml --root home --for linux --out used
done
[[ $(taken used) == game/misnamed.xml ]]

cat >$tale/field.tmx <<'MAP'
<map width="2" height="1" tilewidth="8" tileheight="8">
  <editorsettings><export target="../../../alice/field.json"/></editorsettings>
  <tileset firstgid="1" source="art/set.tsx"/>
  <imagelayer visible="0"><image source = '../../../alice/ref&apos;s&#32;"2".png'/></imagelayer>
  <properties><property name="a" type="list"><item type="file" value="C:\alice\a.txt"/></property></properties>
  <layer width="2" height="1"><data encoding="csv">1,1</data></layer>
</map>
MAP
echo '<tileset tilewidth="8" tileheight="8"><tile id="0"><image source="oak.svg" width="8" height="8"/></tile>
  <tile id="1"><image source="/home/alice/spare.png" width="8" height="8"/></tile></tileset>' >$tale/art/set.tsx
echo '<scenario format="1"><map file="field.tmx"/></scenario>' >$tale/tiled.xml
check 0 '^Exported' export $tale/tiled.xml --for linux --out used
[[ $(taken used) == 'game/art/oak.svg game/art/set.tsx game/field.tmx game/tiled.xml' ]]
! grep -r alice used/data/scenarios || fail "the export names a folder above its root"

iconv -f UTF-8 -t UTF-16 $tale/field.tmx >wide.tmx && mv wide.tmx $tale/field.tmx
check 0 '^Exported' export $tale/tiled.xml --for linux --out used
! tr -d '\0' <used/data/scenarios/game/field.tmx | grep -a alice || fail "UTF-16 hides a folder's name"

cat >$tale/field.tmj <<'MAP'
{"type": "map", "width": 2, "height": 1, "tilewidth": 8, "tileheight": 8,
 "editorsettings": {"export": {"target": "..\/..\/..\/alice\/\"field\".json"}},
 "properties": [{"name": "a", "type": "file", "value": "C:\\alice\\a.txt"},
   {"name": "b", "type": "class", "value": {"notes": "../../../alice/b.txt", "word": "/kept"}}],
 "tilesets": [{"firstgid": 1, "source": "art/set.tsj"}],
 "layers": [{"type": "tilelayer", "width": 2, "height": 1, "data": [1, 1]},
   {"type": "objectgroup", "objects": [{"name": "gor", "type": "orc"}]}]}
MAP
echo '{"type": "tileset", "tilewidth": 8, "tileheight": 8, "tiles": [
  {"id": 0, "image": "oak.svg", "imagewidth": 8, "imageheight": 8},
  {"id": 1, "image": "\/home\/\u0061lice\/spare.png", "imagewidth": 8, "imageheight": 8}]}' >$tale/art/set.tsj
echo '{"commands": [{"command": "upload hunter2"}], "folders": ["../../../alice"], "propertyTypes": [
  {"type": "class", "name": "orc", "members": [{"name": "hp", "type": "int", "value": 20}]},
  {"type": "class", "name": "x", "members": [{"name": "a", "type": "file", "value": "/home/alice/a"}]}]}' |
  tee $tale/named.tiled-project >$tale/../unnamed.tiled-project
echo '<?xml-model href="/home/alice/gridstep.xsd"?><scenario format="1"><unit-type id="orc"/>
  <map file="field.tmj" project="named.tiled-project"/></scenario>' >$tale/json.xml
check 0 '^Exported' export $tale/json.xml --for linux --out json
[[ $(taken json | sed 's|game/||g') == 'art/oak.svg art/set.tsj field.tmj json.xml named.tiled-project' ]]
! grep -rE 'lice|hunter2' json/data/scenarios || fail "the export names a folder above its root"
grep -q /kept json/data/scenarios/game/field.tmj
check 0 '^20$' run json/data/scenarios/game/json.xml --script - <<<'print gor.hp'

# The studio's export is the same archive.
check 0 '^Exported' export mine/story.xml --for web --out by-hand.zip
request='{"id":1,"method":"gridstep/export","params":{"file":"mine/story.xml","runtime":"runtimes/web","out":"by-studio.zip"}}'
printf 'Content-Length: %d\r\n\r\n%s' ${#request} "$request" | "$gridstep" lsp >answer.txt || true
cmp by-hand.zip by-studio.zip || fail "the studio answered $(<answer.txt)"

# Names that Windows cannot unpack, and sizes that itch.io does not take.
with_sprites() {
  local name types=
  for name; do
    mkdir -p "$(dirname "mine/$name")"
    echo "$picture" >"mine/$name"
    types+="<unit-type id='t${#types}' sprite='$name'/>"
  done
  battle "$types" >mine/named.xml
}
for name in aux.svg art/COM1.old.svg 'why?.svg' 'art./a.svg'; do
  with_sprites "$name"
  refused 'Windows forbids' mine/named.xml
done
for pair in 'a.svg A.svg' 'art/a.svg Art/b.svg' 'élan.svg Élan.svg'; do
  read -ra names <<<"$pair"
  with_sprites "${names[@]}"
  refused 'differ only in case' mine/named.xml
done
truncate -s 200000001 runtimes/web/player.js
check 1 "'player.js' has 201 MB, and itch.io takes at most 200" export mine/story.xml --for web --out none
truncate -s 0 runtimes/web/player.js
touch runtimes/web/licences/{1..1000}.txt
check 1 'files, and itch.io takes at most 1000' export mine/story.xml --for web --out none.zip
[[ ! -e none && ! -e none.zip ]]

# What was added to an export outlasts the next, wherever it lies; and so does an input.
check 1 'one of the inputs' export used/data/scenarios/game/tiled.xml --for linux --out used
echo mine | tee used/data/scenarios/game/art/added.txt >>used/data/scenarios/game/field.tmx
mkdir used/data/scenarios/empty
check 0 '^Exported' export mine/battles/unused.xml --for linux --out used
[[ $(taken used) == 'game/art/added.txt game/field.tmx game/unused.xml' && -d used/data/scenarios/empty ]]

# A game with no id is given one, which outlasts its title and tells it from its namesakes.
stored_under() { grep -o ' id="[0-9a-f]*"' "$1/data/game.xml"; }
for game in one two; do
  mkdir "$game" && battle >"$game/same.xml"
  check 0 'Added an id' export "$game/same.xml" --for linux --out "$game-out"
done
[[ $(stored_under one-out) != $(stored_under two-out) ]] || fail "two games share their saves"
check 0 '^Exported' export one/same.xml --for linux --out renamed --title 'New name'
never_said 'Added an id'
[[ $(stored_under renamed) == $(stored_under one-out) ]] || fail "a new title cuts the saves off"
grep -q 'former-name="same"' renamed/data/game.xml
battle >locked.xml && chmod a-w locked.xml
check 1 'locked.xml:1: error: .*add id="locked #' export locked.xml --for linux --out locked
