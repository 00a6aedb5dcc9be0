#!/usr/bin/env bash
# The build keeps the layers' own includes running one way. A system header is on every include path,
# so this checks that each library stays in its layers.
set -euo pipefail
status=0
only_in() {
  if grep -rnE "^#include <($2)" src include | grep -vE "^(src|include/gridstep)/$1/"; then status=1; fi
}
only_in io 'tinyxml2|expat'
only_in '(view|player)' 'SDL'
only_in net 'boost'
exit "$status"
