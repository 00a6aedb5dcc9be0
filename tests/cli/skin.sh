#!/usr/bin/env bash
# A game's own ui/ folder in check, render and export. The runtime is a stand-in.
source tests/support/cli.sh
has_window || exit 0

mkdir -p tale/{battles,art,ui/sprites/{units,icons}}
picture='<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="#803010"/></svg>'
battle '<unit-type id="hero" sprite="champion"/><ability id="shout"><sound name="moo"/></ability>' >tale/battles/first.xml
echo '<campaign format="1"><battle id="a" file="battles/first.xml"/><ending id="z"/></campaign>' >tale/story.xml
draw() { "$gridstep" render "$1" --out "$2.png" --width 480 --height 270 2>"$work/said"; }
draw tale/story.xml plain

for name in art/wood ui/draft ui/sprites/units/champion; do echo "$picture" >"tale/$name.svg"; done
echo '<theme><frame id="panel" picture="..\art\wood.svg"/></theme>' >tale/ui/theme.xml
echo '<sounds><sound id="moo"><layer/></sound></sounds>' >tale/ui/sounds.xml
echo '<keys><bind action="hint" keys="F12 J"/></keys>' >tale/ui/keys.xml
check 0 '^2 checked, 0 errors' check tale
never_said 'missing|ui/'
check 0 ' 0 failed' test tale

# A battle that is opened by itself has its campaign's skin.
draw tale/story.xml skinned
draw tale/battles/first.xml alone
! cmp -s plain.png skinned.png || fail "render has no skin"
cmp alone.png skinned.png
check 1 'one of the inputs' run tale/story.xml --script /dev/null --save tale/ui/theme.xml

export GRIDSTEP_RUNTIMES=$work/runtimes
mkdir -p runtimes/web/{fonts,licences}
"$gridstep" --version | grep -oE '[0-9.]+$' >runtimes/web/version
cp "$checkout"/ports/web/* runtimes/web
touch runtimes/web/player.{js,wasm}
check 0 '^Exported' export tale/story.xml --for web --out site
unzip -q site/game.data -d data
game=data/scenarios/game
[[ -f $game/art/wood.svg && -f $game/ui/sprites/units/champion.svg && ! -e $game/ui/draft.svg ]]
grep -q '<bind action="hint" keys="J"/>' $game/ui/keys.xml
GRIDSTEP_DATA=data draw $game/story.xml exported
cmp exported.png skinned.png

echo "$picture" >tale/ui/sprites/icons/udno.svg
echo "$picture" >tale/ui/sprites/icons/Redo.svg
echo '<layout/>' >tale/ui/Layout.xml
printf '<theme>\n<color id="pannel" value="#fff"/></theme>' >tale/ui/theme.xml
for said in "udno.svg: warning: .*did you mean 'undo'" "did you mean 'sprites/icons/redo.svg'" \
  "did you mean 'layout.xml'" "theme.xml:2: warning: .*did you mean 'panel'"; do
  check 0 "$said" check tale/story.xml
done
check 0 "theme.xml:2: warning" check tale/ui/theme.xml
check 0 "theme.xml:2: warning" render tale/story.xml --out warned.png

echo "$picture" >secret.svg
echo '<theme><title logo="../../secret.svg"/></theme>' >tale/ui/theme.xml
check 1 "theme.xml:1: error: .*outside the game's folder" export tale/story.xml --for web --out leak

# A campaign's ui/ that is no skin is not lent, so its battle can still be exported alone.
mkdir -p saga/{one,ui}
echo "$picture" >saga/ui/notes.svg
battle '' >saga/one/first.xml
echo '<campaign format="1"><battle id="a" file="one/first.xml"/><ending id="z"/></campaign>' >saga/story.xml
check 0 '^Exported' export saga/one/first.xml --for web --out single

# A skin's portrait has its expressions beside it.
mkdir -p talk/ui/sprites/portraits
for name in seer seer-sad; do echo "$picture" >"talk/ui/sprites/portraits/$name.svg"; done
line() { echo "<say name='Seer' portrait='seer' expression='$1'>So.</say>"; }
battle "<on event='battle-start'><scene>$(line sad)$(line glad)</scene></on>" >talk/first.xml
check 0 "there is no file 'seer-glad.svg' beside 'seer.svg'" check talk/first.xml
never_said "expression 'sad'"

# A font's licence goes wherever the game does.
mkdir -p talk/ui/fonts
echo 'Terms of use' >talk/ui/fonts/OFL.txt
check 0 'OFL.txt' export talk/first.xml --for web --out licensed
