#!/usr/bin/env bash
# The page's own checks, the WebAssembly engine under Node, and an exported game in each browser.
source tests/ports/common.sh
use_web_test_tools

(
  cd "$checkout"
  eslint --config ports/web/eslint.config.cjs ports/web tests/ports
  tsc --project ports/web
)

same_battles node js "$build-web"

check 0 '^Wrote' new template.xml
check 0 '^Exported' export template.xml --for web --out template.zip
unzip -q template.zip -x 'fonts/*' -d template # Those are fetched only if they are needed.
(($(tar -cz template | wc -c) < 6000000)) || fail "the template's page is over 6 MB"

export_game web site
echo 'move ada 2,1' | "$gridstep" run game/campaign.xml --script - --save native.xml

# export_version FOLDER TITLE STORY: a campaign of two battles, which keeps its id.
export_version() {
  local source=$1-source/game
  mkdir -p "$source"
  cp game/yard.xml "$source"
  sed 's/The yard/The gate/' game/yard.xml >"$source/gate.xml"
  cat >"$source/campaign.xml" <<TEXT
<campaign format="1" id="two-pots" name="$2">
  <battle id="yard" file="yard.xml">$3</battle>
  <battle id="gate" file="gate.xml">There is another at the gate.</battle>
  <ending id="peace" name="Peace">The yard is quiet.</ending>
</campaign>
TEXT
  check 0 '^Exported' export "$source/campaign.xml" --for web --out "$1"
}
export_version first 'The first pot' 'Ada has an orc to see off.'
export_version updated 'The second pot' 'An orc has come for the tea.'

for browser in ${BROWSERS:-chromium firefox webkit}; do
  echo "In $browser:"
  BROWSER=$browser GRIDSTEP=$gridstep xvfb-run --auto-servernum --server-args='-screen 0 1100x760x24' \
    node --test --test-concurrency=1 --test-reporter=spec "$checkout"/tests/ports/*.test.mjs
done
