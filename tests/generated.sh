#!/usr/bin/env bash
# Fails if the schema or the reference page is stale, or if a scenario does not fit the schema.
set -euo pipefail
gridstep=$1
for made in "schema > scenarios/gridstep.xsd" "schema --reference > docs/reference.md"; do
  read -ra arguments <<<"${made% > *}"
  "$gridstep" "${arguments[@]}" | diff - "${made#* > }" >&2 ||
    { echo "Stale. Run: build/gridstep $made" >&2; exit 1; }
done
grep -rlE '^<(scenario|rules) ' --include='*.xml' scenarios tests/rules |
  xargs xmllint --noout --schema scenarios/gridstep.xsd
