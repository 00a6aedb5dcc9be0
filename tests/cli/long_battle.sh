#!/usr/bin/env bash
# A battle of 10,000 commands is saved, loaded and undone to its start, in under 100 MB.
set -euo pipefail
gridstep=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

{
  echo '<scenario format="1" max-rounds="9999"><team id="player" control="human"/>'
  echo '<team id="enemy" control="human"/><terrain id="grass" glyph="."/>'
  echo '<ability id="strike" range="99"><damage amount="1d6"/></ability>'
  echo '<unit-type id="giant" abilities="strike"><stats hp="99999" move="3"/></unit-type><map>'
  for _ in {1..64}; do printf '%064d\n' 0 | tr 0 .; done
  echo '</map>'
  for y in {0..49}; do
    echo "<unit id=\"a$y\" type=\"giant\" team=\"player\" at=\"0,$y\"/>"
    echo "<unit id=\"b$y\" type=\"giant\" team=\"enemy\" at=\"9,$y\"/>"
  done
  echo '</scenario>'
} >"$work/long.xml"
for ((round = 0; round < 2000; ++round)); do
  y=$((round % 50))
  printf '%s\n' "move a$y $((1 - round / 50 % 2)),$y" "use a$y strike b$y" end "use b$y strike a$y" end
done >"$work/play.txt"
printf 'undo\n%.0s' {1..10000} >"$work/undo.txt"

measured() {
  /usr/bin/time -f '%M' -o "$work/peak" "$gridstep" run "$@"
  echo "peak: $(($(<"$work/peak") / 1024)) MiB" >&2
  (($(<"$work/peak") * 1024 < 100000000))
}
last=$(measured "$work/long.xml" --script "$work/play.txt" --save "$work/save.xml")
loaded=$(measured "$work/save.xml")
undone=$(measured "$work/save.xml" --script "$work/undo.txt")
[[ $last == *round=2001* && $loaded == "$last" && $undone == "$("$gridstep" run "$work/long.xml")" ]]
