#!/usr/bin/env bash
# Fails if a layer includes one that comes after it, or a library that is not its own.
set -euo pipefail
layers=(core model sim effects play ai io view cli)
status=0
forbid() {
  local folders=("src/$1")
  [[ ! -d include/gridstep/$1 ]] || folders+=("include/gridstep/$1")
  if grep -rnE "^#include $2" "${folders[@]}"; then status=1; fi
}
for at in "${!layers[@]}"; do
  layer=${layers[at]}
  for later in "${layers[@]:at+1}"; do forbid "$layer" "\"(gridstep/)?$later/"; done
  [[ $layer == io ]] || forbid "$layer" '<(tinyxml2|expat)'
  [[ $layer == view ]] || forbid "$layer" '<SDL'
done
exit "$status"
