#!/usr/bin/env bash
# An exported archive is replaced only while it holds nothing but what export put there.
source tests/support/cli.sh
has_window || exit 0

export GRIDSTEP_RUNTIMES=$work/runtimes
mkdir -p mine runtimes/linux/{fonts,licences}
"$gridstep" --version | grep -oE '[0-9.]+$' >runtimes/linux/version
touch runtimes/linux/player
echo terms >runtimes/linux/licences/gridstep.txt
check 0 '^Wrote' new mine/game.xml

for _ in made replaced; do check 0 '^Exported' export mine/game.xml --for linux --out game.zip; done
unzip -tq game.zip
[[ $(unzip -Z game.zip | grep -c '^-rwxr-xr-x') == 1 ]] || fail "the program alone should be runnable"

mkdir licences
for name in manual.txt licences/gridstep.txt; do
  echo mine >$name
  cp game.zip changed.zip
  zip -q changed.zip $name
  check 1 'left as it is' export mine/game.xml --for linux --out changed.zip
  [[ $(unzip -p changed.zip $name) == mine ]] || fail "$name was lost"
done
