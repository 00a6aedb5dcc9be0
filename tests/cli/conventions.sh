#!/usr/bin/env bash
# Arguments, the environment and XML are taken as their specifications have them.
source tests/support/cli.sh

mkdir '[wip]' '[a,b]'
battle '<test name="a">expect 1</test>' | tee '[wip]/a.xml' '[a,b]/a.xml' ./-x.xml >a.xml
check 0 '^2 passed' test '[wip]' '[a,b]'
check 0 '^2 checked' check a.xml -- -x.xml
check 0 '^outcome=' run -- -x.xml
check 0 '^outcome=' run a.xml --save '[1]'
[[ -s '[1]' ]]
check 2 "unexpected '\[b\]'" run a.xml '[b]'
check 2 'looks like an option' run a.xml --save --events
check 2 'empty' run a.xml --save ''
check 2 'empty' run --save= a.xml
check 2 'empty' check ''

GRIDSTEP_DATA='' check 0 '^Wrote' new fresh.xml

printf '<scenario format="1" name="a\xef\xbf\xbe">\n</scenario>' >forbidden.xml
cp forbidden.xml $'overlong\xc0\xa0 and surrogate\xed\xa0\x80.xml'
check 1 '^0 passed, 2 failed' test forbidden.xml overlong* --junit report.xml
xmllint --noout report.xml

with_doctype() { echo '<!DOCTYPE scenario SYSTEM "none.dtd">' && battle "$1"; }
with_doctype $'<var id="a"\n name="A&nbsp;B"/>' >entity.xml
check 1 '^entity.xml:9: error: unknown entity' check entity.xml
with_doctype '<test name="a">expect 1 &le; 2</test>' >entity.xml
check 1 '^entity.xml:8: error: unknown entity' check entity.xml
with_doctype '<!-- &c; --><test name="&amp;&#65;">expect 1 &lt; 2 <![CDATA[# &c;]]></test>' >entity.xml
check 0 '^1 passed' test entity.xml

battle >untested.xml
check 0 '^untested.xml: warning: there are no tests' test untested.xml
