#!/usr/bin/env bash
# A file of another kind is read, or is told for what it is.
source tests/support/cli.sh
battle >b.xml

printf 'print ada.hp # 𝄞 é\r\nuse ada strike orc\r\n' >plain.txt
check 0 'outcome=won' run b.xml --script plain.txt
wanted=$(cat said)
for encoding in UTF-16 UTF-16LE UTF-16BE; do
  iconv -f UTF-8 -t $encoding plain.txt >wide.txt
  [[ $("$gridstep" run b.xml --script wide.txt) == "$wanted" ]] || fail "$encoding"
done
[[ $("$gridstep" run b.xml --script - <wide.txt) == "$wanted" ]] || fail "UTF-16 from a pipe"
printf 'end\nmove rené 1,0\n' | iconv -f UTF-8 -t UTF-16 >slip.txt
check 1 "slip.txt:2: error: .*'rené'" run b.xml --script slip.txt
cat >campaign.xml <<'TEXT'
<campaign format="1">
  <choice id="mode"><option id="fair"/><option id="hard"/></choice>
  <battle id="one" file="b.xml"/>
  <ending id="end"/>
</campaign>
TEXT
check 0 'outcome=playing' run campaign.xml --script "$checkout/tests/faults/campaign/utf16.txt"
[[ $(printf 'next fair\nend\n' | "$gridstep" run campaign.xml --script -) == "$(cat said)" ]] ||
  fail "a campaign's script in UTF-16"

echo '{"__header__": {"fileType": "LDtk Project JSON"}, "levels": []}' >ldtk
printf '1,2,-1\r\n3,4,5\r\n' >table
printf 'unit name;hp\nada;5\n' >units.csv
echo '{"name": "game", "layers": []}' >json
printf '\211PNG\r\n\32\n\0\0\0\rIHDR' >png
printf 'PK\3\4\24\0\0\0' >zip
printf '\377\376\0\0e\0\0\0' >utf32
printf '\1\2\3\0\4' >binary
while IFS=: read -r file kind; do
  told="this is $kind, not "
  for command in check run test replay soak 'sim --battles 1' bench 'solve --rounds 1' 'import --out new.xml'; do
    check 1 "$told" $command "$file"
    never_said 'truncated|well-formed'
  done
  check 1 "$told" run b.xml --script "$file"
  battle "<include file='$file'/>" >names.xml
  check 1 "names.xml:7: error: cannot include '$file': $told" check names.xml
  echo "<scenario format='1'><map file='$file'/></scenario>" >names.xml
  check 1 "names.xml:1: error: cannot use '$file': $told" check names.xml
  echo "<campaign format='1'><battle id='a' file='$file'/></campaign>" >names.xml
  check 1 "$told" check names.xml
done <<'TEXT'
ldtk:an LDtk file
table:a CSV table
units.csv:a CSV table
json:JSON
png:a PNG picture
zip:a zip archive
utf32:UTF-32 text
binary:binary data
TEXT
check 1 'this is plain text, not' run wide.txt
check 1 'this is XML, not a script' run b.xml --script b.xml
check 1 'root is <scenario>, not a Tiled map' import b.xml --out new.xml
echo '{"type": "map", "tilewidth": 8, "layers": []}' >map.tmj
check 1 'this is a Tiled map in JSON.*gridstep import' run map.tmj

# A slip in a file of the right kind is still told by its line.
(echo oops && battle) >slip.xml
check 1 'slip.xml:1: error: this is not well-formed XML' check slip.xml
