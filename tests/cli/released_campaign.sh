#!/usr/bin/env bash
# Progress that release 1.0 wrote in the shipped campaign still opens, and can be finished.
source tests/support/cli.sh
cd "$checkout"
progress=tests/released/campaign

# goes_on PROGRESS LINE…: the lines all pass when played on from there.
goes_on() {
  printf '%s\n' "${@:2}" >"$work/script"
  check 0 '^outcome=' run "$progress/$1.progress" --script "$work/script"
  never_said warning
}

# Renown earned then brings its levels now.
goes_on before-fold 'expect hob.alive and asking and ada.renown == 2'
goes_on before-ferry 'expect bram.alive and not hard'
goes_on before-stones 'expect prisoner.alive and not marl and not nib'
goes_on before-gate 'expect rime.alive and orrin.move == 3'

# A battle that was under way ends by its old rules, and leads into the new campaign.
goes_on in-stones 'use bram strike bass' 'next gate' 'expect rime.alive and orrin.move == 3'
goes_on in-beacon 'use ada strike varr' 'next embers'
for script in tests/replays/campaign-1.0/*.txt; do
  check 0 '^ending=' run "$progress/$(basename "$script" .txt).progress" --script "$script"
done
check 1 "has ended, at 'embers'" run "$progress/at-the-ending.progress" --script /dev/null
