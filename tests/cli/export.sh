#!/usr/bin/env bash
# What an export holds, and what it may replace. The runtimes are stand-ins: tests/ports runs real ones.
source tests/support/cli.sh
has_window || exit 0

export GRIDSTEP_RUNTIMES=$work/runtimes
mkdir -p mine/{art,books,battles}
picture='<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><rect width="8" height="4" fill="#102030"/></svg>'
for name in icon art/{hero,moss,moss-2,moss-old,unused}; do echo "$picture" >"mine/$name.svg"; done
echo RIFF >mine/battles/hit.wav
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
