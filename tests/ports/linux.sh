#!/usr/bin/env bash
# The Linux runtime needs only the C library, and runs from wherever it is moved to.
source tests/ports/common.sh

(cd "$checkout" && "$build/ports/media")

export_game linux game.zip
unzip -q game.zip -d 'moved hère'
program="moved hère/Čaj & 茶"
names_no_folder 'moved hère'
has_licences 'moved hère'
! readelf --dynamic "$program" | grep NEEDED | grep -vE '\[(libc|libm|libdl|libpthread|ld-linux.*)\.so' ||
  fail "it needs these libraries"
GRIDSTEP_DATA=/nowhere plays_and_saves "home/$(saves_of 'moved hère')" "$program"
