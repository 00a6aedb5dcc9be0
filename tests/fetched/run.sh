#!/usr/bin/env bash
# Fetches the checkout's last commit into another project, builds it with $CXX and $CXXFLAGS in the
# folder given, and runs the example and the golden replays. Run from the checkout's root.
set -euo pipefail
cmake -S tests/fetched -B "$1" -G Ninja --log-level=WARNING -DGRIDSTEP_WERROR=ON \
  -DGRIDSTEP_URL="file://$PWD" -DGRIDSTEP_COMMIT="$(git rev-parse HEAD)"
cmake --build "$1" -j "${JOBS:-2}"
cd "$1"
./bleed _deps/gridstep-src/docs/examples/bleed.xml | diff - _deps/gridstep-src/docs/examples/bleed.txt
cd _deps/gridstep-src
../../golden
