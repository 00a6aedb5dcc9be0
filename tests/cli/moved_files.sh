#!/usr/bin/env bash
# Saves and progress name no folder of this machine, and follow their files when those move.
source tests/support/cli.sh

mkdir -p first/game/{art,saves} elsewhere
echo '<rules format="1"/>' | tee first/game/book.xml >elsewhere/book.xml
touch first/game/art/hero.png
battle '<include file="core.xml"/><include file="book.xml"/>' \
  '<unit-type id="hero" sprite="art/hero.png"/>' >first/game/a.xml
check 0 '^outcome=' run "$work/first/game/a.xml" --save first/game/saves/save.xml
! grep -F -e "$work" -e "$checkout" first/game/saves/save.xml || fail "a save holds a whole path"

mv first/game game
check 0 '^outcome=' run game/saves/save.xml
never_said warning
mv game/saves/save.xml game/save.xml
check 0 '^outcome=' run game/save.xml
never_said warning
cp game/save.xml elsewhere/save.xml
check 0 "warning: the picture '.*art/hero.png' is missing" run elsewhere/save.xml
cp -r game/art elsewhere/
check 0 '^outcome=' run elsewhere/save.xml
never_said warning

# A book that is included by its whole path does not move with the rest, but is in the save.
battle "<include file='$work/elsewhere/book.xml'/><include file='book.xml'/>" >game/b.xml
check 0 '^outcome=' run game/b.xml --save game/b-save.xml
mv game/b-save.xml first/
mv first game/saves/
check 0 '^outcome=' run game/saves/first/b-save.xml

cp -r "$checkout/tests/campaign" trek
check 0 '^outcome=' run trek/campaign.xml --save trek/progress.xml --script - <<<$'use ada strike grey\nnext'
! grep -F "$work" trek/progress.xml || fail "progress holds a whole path"
mv trek moved
check 0 '^outcome=' run moved/progress.xml --script - <<<'back ford'
never_said warning
mv moved/progress.xml elsewhere/
check 0 'warning: its campaign is no longer at' run elsewhere/progress.xml
