#!/usr/bin/env bash
# usage: press_keys.sh SAVES COMMAND…. Starts a game, and plays it until it has autosaved a battle.
saves=$1
shift
SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software "$@" &
game=$!
trap 'kill $game; wait $game' EXIT
for ((tries = 0; tries < 120; ++tries)); do
  sleep 1
  grep -qs '<battle>' "$saves"/autosaves/*.xml && exit 0
  # With no window manager, keys go to whichever window is under the pointer.
  # The second E answers the question whether to end the turn.
  xdotool mousemove 800 100 key Return sleep 0.5 key e sleep 0.5 key e
done
echo "$* made no autosave in $saves" >&2
exit 1
