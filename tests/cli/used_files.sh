#!/usr/bin/env bash
# What check says of the files that a game names.
source tests/support/cli.sh
cp -r "$checkout"/tests/faults/{looks,campaign/backslash} .

check 0 ' 0 errors, 0 warnings' check backslash/campaign.xml

for name in art/missing.wav no_such_recipe no_such_look; do
  check 0 "^looks/bad_art.xml:3: warning: the [a-z]+ '$name' is missing" check looks/bad_art.xml
done
check 0 "^looks/bad_art.xml:6: warning: the portrait 'art/missing.png' is missing" check looks/bad_art.xml
check 0 "^looks/art/hero.json:1: warning: the sheet's picture 'hero.png' is missing" check looks/bad_art.xml
if has_window; then
  check 0 "^looks/bad_art.xml:3: warning: 'looks/art/broken.wav'" check looks/bad_art.xml
  check 0 "^looks/bad_art.xml:4: warning: 'looks/art/broken.png': cannot read" check looks/bad_art.xml
  sed 's|<campaign|& map="..\\looks\\art\\broken.png"|' backslash/campaign.xml >backslash/mapped.xml
  check 0 "^backslash/mapped.xml: warning: 'looks/art/broken.png': cannot read" check backslash/mapped.xml
fi

# A game may name any file, but only the lines of its own are quoted, or kept in a save.
echo 'password = hunter2' >plain.txt
echo '<settings><key>hunter2</key></settings>' >whole.xml
echo '<settings><key>hunter2 & more</key></settings>' >broken.xml
for file in plain.txt whole.xml broken.xml; do
  battle "<include file='$file'/>" >include.xml
  echo "<scenario format='1'><map file='$file'/></scenario>" >tiled.xml
  echo "<campaign format='1'><battle id='a' file='$file'/><ending id='z'/></campaign>" >story.xml
  for game in include.xml tiled.xml story.xml; do
    check 1 "$file" check $game
    never_said hunter2
  done
  battle | sed "s|<map>|<map pictures='$file'>|" >pictured.xml
  check 0 "$file" check pictured.xml
  never_said hunter2
  check 0 '^outcome' run pictured.xml --save save.xml
  ! grep hunter2 save.xml || fail "a save holds another's file"
  rm save.xml
done
battle "<include file='book.xml'/>" >include.xml
for line in '<rules format=1/>' '<rules format="1">salt & pepper</rules>'; do
  echo "$line" >book.xml
  check 1 "$line" check include.xml
done
