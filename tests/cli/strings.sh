#!/usr/bin/env bash
# Gathering a game's texts, and translating them with gettext's own tools.
source tests/support/cli.sh
export LC_ALL=C.UTF-8

has() { grep -qF -- "$1" "$2" || fail "$2 lacks: $1"; }

mkdir -p game/locale game/ui
battle '<var id="gold" value="1"/><objective text="Keep {gold} coins, &quot;all&quot; \ 100%"/>' >game/a.xml
echo '<text><phrase id="action.undo">Rewind</phrase></text>' >game/ui/text.xml
check 0 '^Wrote ' strings game/a.xml --out game.pot
has '#: a.xml:7' game.pot
has 'msgid_plural "Keep {gold} coins, \"all\" \\ 100%"' game.pot
has 'msgctxt "unit-type man: name"' game.pot
has 'msgid "Rewind"' game.pot
has 'msgid "End turn"' game.pot
! grep -q 'msgid "Undo"' game.pot || fail "a phrase that the game replaces was gathered"

# A template is replaced, but no translator's work is, and no input.
cp game.pot first.pot
check 0 '^Wrote ' strings game/a.xml --out game.pot
cmp game.pot first.pot
msginit --no-translator -l es -i game.pot -o game/locale/es.po 2>/dev/null
sed -i '/^msgid "Rewind"/{n;s/""/"Rebobinar"/}' game/locale/es.po
check 1 'es.po: error' strings game/a.xml --out game/locale/es.po
check 1 'a.xml: error' strings game/a.xml --out game/a.xml
has Rebobinar game/locale/es.po

# What gettext's tools write is read without a word.
msgfmt --check -o /dev/null game/locale/es.po 2>/dev/null
sed -i 's/Rewind/Rewind it/' game/ui/text.xml
check 0 '^Wrote ' strings game/a.xml --out game.pot
msgmerge -q --previous -U --backup=none game/locale/es.po game.pot
has '#, fuzzy' game/locale/es.po
check 0 ' 0 errors, 0 warnings' check game/a.xml

for game in "$checkout"/scenarios/campaign/campaign.xml "$checkout"/scenarios/games/*/*.xml; do
  [[ $(head -c 2000 "$game") == *'<rules '* ]] && continue
  check 0 '^Wrote ' strings "$game" --out all.pot
  msginit --no-translator -l en -i all.pot -o - 2>/dev/null | msgfmt --check -o /dev/null - 2>said ||
    fail "$game: $(cat said)"
done
for shipped in "$checkout"/ui/locale/*.po; do
  msgfmt --check -o /dev/null "$shipped"
  msgmerge -q "$shipped" all.pot | msgfmt --check -o /dev/null -
done

printf 'msgid "Keep {gold}"\nmsgstr "Guarda {oro}"\n' >game/locale/pt.po
touch game/locale/french.po
check 0 '^game/locale/pt.po:2: warning: .*\{oro\} in place of \{gold\}' check game/a.xml
check 0 "french.po: warning: 'french' is not a language's code" check game/a.xml

if has_window; then
  printf 'msgid "Man"\nmsgstr "\xf0\x90\x92\x80"\n' >game/locale/so.po
  check 0 '^game/locale/so.po:2: warning: no font has .*U\+10480' check game/a.xml
  battle '<objective text="&#x10480;"/>' >game/b.xml
  check 0 '^game/b.xml:7: warning: no font has .*U\+10480' check game/b.xml

  "$gridstep" render game/a.xml --out en.png
  "$gridstep" render game/a.xml --out ja.png --language ja
  ! cmp -s en.png ja.png || fail "the language changed nothing"
  check 1 'there is no game/locale/de.po' render game/a.xml --out de.png --language de
fi
