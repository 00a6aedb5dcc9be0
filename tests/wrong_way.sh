#!/usr/bin/env bash
# usage: wrong_way.sh COMPILER LAYER ABOVE FLAG…
# With a layer's include path, its own headers are found, and those of the layer above it are not.
set -euo pipefail
compiler=$1 layer=$2 above=$3
shift 3
flags=("$@")
preprocess() { echo "#include \"$1\"" | LC_ALL=C "$compiler" -std=c++20 "${flags[@]}" -E -x c++ - 2>&1 >/dev/null; }
first_header() { find "$1/$2" -name '*.hpp' -printf "$2/%P\n" 2>/dev/null | sort | sed -n 1p || true; }

preprocess "$(first_header src "$layer")"
for header in "$(first_header src "$above")" $(first_header include "gridstep/$above"); do
  if said=$(preprocess "$header") || [[ $said != *"$header"*@(No such file|not found)* ]]; then
    echo "$layer can reach $header: $said" >&2
    exit 1
  fi
done
