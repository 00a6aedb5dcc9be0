#!/usr/bin/env bash
# usage: build_release.sh FOLDER. Builds the last release from its commit, as FOLDER/build/gridstep,
# for today's program to be measured against. It does nothing if that is there.
set -euo pipefail
release=57e2183 folder=$1 checkout=$(dirname "$0")/../..
[[ -x $folder/build/gridstep ]] && exit
if ! git -C "$checkout" cat-file -e "$release^{commit}" 2>/dev/null; then
  echo "This checkout lacks commit $release, so the comparisons with the last release are left out." >&2
  exit
fi
mkdir -p "$folder"
git -C "$checkout" archive "$release" | tar -x -C "$folder"
cmake -S "$folder" -B "$folder/build" -DCMAKE_BUILD_TYPE=Release -DGRIDSTEP_VIEW=OFF --log-level=WARNING
cmake --build "$folder/build" --target gridstep -j "${JOBS:-$(getconf _NPROCESSORS_ONLN)}"
