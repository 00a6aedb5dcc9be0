#!/usr/bin/env bash
# The Windows programs, under Wine.
source tests/ports/common.sh
# Without the overrides, Wine offers to download Mono and Gecko.
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
trap 'wineserver --kill; wineserver --wait; rm -rf "$work"' EXIT
mkdir "$WINEPREFIX"
wineserver --persistent
DISPLAY='' wineboot --init >/dev/null 2>&1

DISPLAY='' same_battles wine exe "$build-windows"

# As an author has it: unpacked anywhere, with nothing set.
unset GRIDSTEP_DATA GRIDSTEP_HOME
cp -r "$build/gridstep-windows" 'Инструменты'
mv game 'игра'
author() { DISPLAY='' wine 'Инструменты/bin/gridstep.exe' "$@"; }
author check 'игра\campaign.xml'
author new 'игра/新.xml'
author test 'игра/新.xml'
for _ in made replaced; do author run 'игра/新.xml' --save "игра/ход.xml"; done
check 0 '^outcome=playing' run 'игра/ход.xml'
# A save on another drive than its scenario.
author run 'игра/新.xml' --save 'C:\ход.xml'
author replay 'C:\ход.xml'
author render 'игра/新.xml' --out 'вид.png' --width 640 --height 360
[[ $(file 'вид.png') == *'PNG image data, 640 x 360'* && $(wc -c <'вид.png') -gt 20000 ]]
cp "$checkout"/tests/media/tone.mp3 'игра/звук.mp3'
sed -i 's|</scenario>|<ability id="hum" sound="звук.mp3"/>&|' 'игра/新.xml'
for _ in made replaced; do
  GRIDSTEP_RUNTIMES=$build/runtimes author export 'игра/新.xml' --for windows --out 'игра.zip'
done
unzip -tq 'игра.zip'
mv 'игра' game

export_game windows 'Игра'
[[ $(file 'Игра/Čaj & 茶.exe') == *'PE32+ executable (GUI) x86-64'* ]]
# Wine chooses its display as it starts.
wineserver --kill
wineserver --wait
plays_and_saves "$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming)/gridstep/$(saves_of 'Игра')" wine 'Игра/Čaj & 茶.exe'
