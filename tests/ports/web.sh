#!/usr/bin/env bash
# The WebAssembly engine under Node, and an exported game in Chromium.
source tests/ports/common.sh
use_playwright

same_battles node js "$build-web"

check 0 '^Wrote' new template.xml
check 0 '^Exported' export template.xml --for web --out template.zip
unzip -q template.zip -x 'fonts/*' -d template # Those are fetched only if they are needed.
(($(tar -cz template | wc -c) < 6000000)) || fail "the template's page is over 6 MB"

export_game web site
echo 'move ada 2,1' | "$gridstep" run game/campaign.xml --script - --save native.xml
GRIDSTEP=$gridstep node --test-reporter=spec "$checkout/tests/ports/web.test.mjs"
