# For the tests of the runtimes, which are given the native program and run from the checkout's root.
source ports/tools.sh
source tests/support/cli.sh
build=$(dirname "$gridstep")
export GRIDSTEP_HOME=$work/home GRIDSTEP_DATA=$checkout
cp -r "$checkout/tests/ports/game" game

# export_game PLATFORM FOLDER
export_game() {
  check 0 '^Exported' export game/campaign.xml --for "$1" --out "$2"
  names_no_folder "$2"
  [[ $2 == *.zip ]] || has_licences "$2"
}

# has_licences FOLDER: the export has the licence of each library that is fetched for it, and of each
# whose headers the engine includes; no runtime has the server. None of them is one that asks for
# source code to be given.
has_licences() {
  local headers library
  headers=$(grep -rhoP --exclude-dir=net '^#include <\K[^>]+' "$checkout/src" | sort -u | while read -r header; do
    find /usr/include/{,SDL2/,stb/}"$header" -type f 2>/dev/null || true
  done)
  for library in "${source_packages[@]}" gridstep \
    $(dpkg -S $headers | cut -d: -f1 | xargs dpkg-query -W -f='${source:Package}\n' | grep -vx glibc); do
    [[ -s $1/licences/$library.txt ]] || fail "the export lacks the licence of $library"
  done
  ! ls "$1/licences" | grep -iE 'fribidi|gpl' || fail "these ask for more than a notice"
}

names_no_folder() {
  ! grep -rlaF -e "$checkout" -e "$work" -e "$cache" "$1" || fail "these name a folder of this machine"
}

# same_battles RUNNER EXTENSION FOLDER: another platform's programs give this one's hashes and saves,
# and read the same pictures and sounds.
same_battles() {
  local runner=$1 extension=$2 folder=$3
  printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$runner" "$folder/gridstep.$extension" >other
  chmod +x other
  (
    cd "$checkout"
    "$runner" "$folder/ports/golden.$extension"
    "$runner" "$folder/ports/media.$extension"
    tests/released/check "$work/other"
    "$work/other" test scenarios tests/cases
  )
  # The computer's phase is in these, so it must think alike too.
  echo end | "$gridstep" run "$checkout/scenarios/skirmish.xml" --script - --save here.xml >here.txt
  echo end | ./other run "$checkout/scenarios/skirmish.xml" --script - --save there.xml >there.txt
  cmp here.txt there.txt
  cmp here.xml there.xml
  ./other replay here.xml
  echo 'next gently' >first.txt
  "$gridstep" run "$checkout/scenarios/campaign/campaign.xml" --script first.txt --save here.progress >here.txt
  ./other run here.progress --save there.progress >there.txt
  cmp here.txt there.txt
  cmp here.progress there.progress
  "$gridstep" sim "$checkout/scenarios/duel.xml" --battles 6 --jobs 3 --json >here.txt
  ./other sim "$checkout/scenarios/duel.xml" --battles 6 --jobs 3 --json >there.txt
  cmp here.txt there.txt
}

# plays_and_saves FOLDER COMMAND…: in a real window, keys begin the campaign and end a turn, and the
# autosave in FOLDER then opens natively.
plays_and_saves() {
  xvfb-run --auto-servernum --server-args='-screen 0 1024x600x24' "$checkout/tests/ports/press_keys.sh" "$@"
  check 0 '^outcome=playing' run "$1"/autosaves/*.xml
}

# saves_of EXPORT: the folder that an exported game keeps its saves in, under the player's own.
saves_of() { echo "games/id.$(grep -oP ' id="\K[0-9a-f]+' "$1/data/game.xml")"; }
