#!/usr/bin/env bash
# `lsp` keeps an editor's diagnostics up to date, and survives what it cannot read.
source tests/support/cli.sh

mkdir 'my game'
battle '<include file="book.xml"/><win if="gold"/>' >'my game/battle.xml'
echo '<rules format="1"><var id="gold" value="0"/><on event="hit"><set var="gold" add="1"/></on></rules>' >'my game/book.xml'
folder="file://$work/my%20game"

say() { printf 'Content-Length: %d\r\n\r\n%s' "$(printf %s "$1" | wc -c)" "$1"; }
book() { say '{"method":"textDocument/'"$1"'","params":{"textDocument":{"uri":"'"$folder"'/book.xml"'"$2"'}}'; }
change() {
  book didChange '},"contentChanges":[{"text":"'"$1"'","range":{"start":{"line":1,"character":18},"end":{"line":1,"character":22}}}]'
}
{
  say '{"id":1,"method":"initialize","params":{"rootUri":"'"$folder"'"}}'
  say '{"id":'
  printf 'Content-Length: many\r\n\r\n{"id":9}'
  say '{"id":2,"method":"nothing"}'
  say '{"id":3,"method":"textDocument/hover","params":7}'
  book didOpen ',"text":"<rules format=\"1\">\r\n<!--😀--><var id=\"gold\"/></rules>"}'
  change golf
  change gold
  book didClose '}'
  say '{"id":4,"method":"shutdown"}'
  say '{"method":"exit"}'
} >session

check 0 '"renameProvider"' lsp <session
sed 's/Content-Length/\n&/g' said | grep '^{' >messages
heard() { grep -qE -- "$1" messages || fail "it never said /$1/: $(cat messages)"; }
[[ $(grep -c '"code":-32700' messages) == 2 ]] || fail "bad JSON and a bad header were not both refused"
heard '"code":-32601.*"id":2'
heard '"code":-32602.*"id":3'
heard "did you mean 'golf'.*\"start\":\{\"character\":37,\"line\":6\}.*my%20game/battle.xml"
grep 'battle.xml' messages | tail -1 | grep -q '"diagnostics":\[\]' || fail "stale diagnostics were left"
heard '"id":4.*"result":null'

say '{"method":"exit"}' | "$gridstep" lsp && fail "exit without shutdown is a failure"
exit 0
