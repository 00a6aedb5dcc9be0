// What the sheet makes of cells that are pasted from a spreadsheet.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {copying, pasting} from '../src/forms/cells';

const attribute = (name, title) => ({name, title, isStat: false, isNumber: false});
const stat = (name, title) => ({name, title, isStat: true, isNumber: true});
const row = (id, title, values, isLocked = false) => ({id, title, isLocked, valueOf: ({name}) => ({name: title, ...values})[name] ?? ''});
const sheet = {
  columns: [attribute('name', 'Name'), stat('hp', 'Health'), stat('move', 'Move'), attribute('abilities', 'Abilities')],
  hidden: [attribute('id', 'Id'), attribute('description', 'Description')],
  rows: [row('knight', 'Knight', {hp: '12', move: '4', abilities: 'strike'}), row('goblin', 'Goblin', {hp: '6', move: '3'})],
};

/** Each changed row's place, or `new`, and its values. */
const pasted = (text, row = 0, column = 0, into = sheet) => pasting(text, into, {row, column})
  .map(change => [change.row ?? 'new', Object.fromEntries([...change.values].map(([{name}, value]) => [name, value]))]);

test('cells go down and across from the chosen one, and those that are the same are left alone', () => {
  assert.deepEqual(pasted('20\t4\n7\t5', 0, 1), [[0, {hp: '20'}], [1, {hp: '7', move: '5'}]]);
  assert.deepEqual(pasted('Goblin\t6\nOgre\t30', 1), [['new', {name: 'Ogre', hp: '30'}]]);
});

test('line ends, a BOM, spaces and blank rows at the end change nothing', () => {
  for (const text of ['20\t5', '20\t5\r\n', '\uFEFF 20 \t+5\r\n\t\r\n\r\n', '20.0\t5\r'])
    assert.deepEqual(pasted(text, 0, 1), [[0, {hp: '20', move: '5'}]], JSON.stringify(text));
});

test('a blank cell clears its value, and keeps those under it in their rows', () => {
  assert.deepEqual(pasted('\n9\n', 0, 1), [[0, {hp: ''}], [1, {hp: '9'}]]);
  assert.deepEqual(pasted('\t\n9\t1\n', 0, 1), [[1, {hp: '9', move: '1'}]]);
});

test('headings name columns in any case and order, find rows by name, and add rows and stats', () => {
  const expected = [[1, {hp: '8', magic_power: '2'}], ['new', {move: '2', name: 'Ogre', hp: '30', magic_power: '-1'}]];
  const cells = [['MOVE', 'name', 'health', 'Magic power'], ['3', 'goblin', '8', '2'], ['', '', '', ''], ['2', 'Ogre', '30', '−1']];
  for (const delimiter of ['\t', ',', ';'])
    for (const before of ['', '\r\n'])
      assert.deepEqual(pasted(before + cells.map(line => line.join(delimiter) + '\r\n').join(''), 1, 2), expected);
});

test('an id finds its row, so that the name can change', () => {
  assert.deepEqual(pasted('Id\tName\nGOBLIN\tImp\nogre\tBig one'), [[1, {name: 'Imp'}], ['new', {id: 'ogre', name: 'Big one'}]]);
});

test('headings with no names go down from the chosen row', () => {
  assert.deepEqual(pasted('Luck\tHP\n1\t2', 1), [[1, {luck: '1', hp: '2'}]]);
  assert.deepEqual(pasted('move\n1\n2'), [[0, {move: '1'}], [1, {move: '2'}]]);
});

test('a name that is also a column’s is no heading, and a comma in a lone cell parts nothing', () => {
  assert.deepEqual(pasted('Move\nImp'), [[0, {name: 'Move'}], [1, {name: 'Imp'}]]);
  assert.deepEqual(pasted('strike, shove\nbite, spit', 0, 3), [[0, {abilities: 'strike, shove'}], [1, {abilities: 'bite, spit'}]]);
});

test('quoted cells keep their tabs, commas and quotation marks', () => {
  assert.deepEqual(pasted('Name\tDescription\r\n"The ""Grey"", <b>"\t"One\r\ntwo\tthree"\r\n'), [['new', {name: 'The "Grey", <b>', description: 'One two\tthree'}]]);
});

test('whatever cannot be pasted is refused by name', () => {
  const refusals = [
    ['1,200', 0, 1, /“1,200” \(Health of Knight\) could be read in two ways/],
    ['5\n1.000', 0, 1, /“1.000” \(Health of Goblin\) could be read in two ways/],
    ['1 200', 0, 1, /two ways/],
    ['Name,Hp\nOgre,"1,200"', 0, 0, /“1,200” \(Health of Ogre\)/],
    ['Name,Hp\nOgre,1,200', 0, 0, /“200” \(row 2\) has no heading/],
    ['2.5', 0, 2, /“2.5” \(Move of Knight\) is not a whole number/],
    ['1e3', 0, 1, /not a whole number/],
    ['n/a\n5', 0, 1, /“n\/a” \(Health of Knight\) is not a whole number/],
    ['99999999999', 0, 1, /too large/],
    ['Name\tNotes\nOgre\tbig', 0, 0, /“big” \(Notes of Ogre\)/],
    ['1\tstrike\t3', 0, 2, /“3” \(row 1\) lies past the last column/],
    ['1\n2', 1, 1, /row 2 would be a new one, and has no name/],
    ['Name\tHp\nOgre\t1\nOGRE\t2', 0, 0, /“OGRE” comes twice/],
    ['Name\tHp\thealth\nOgre\t1\t2', 0, 0, /two columns are headed/],
    ['Name\tHp\r\n', 0, 0, /no rows under them/],
    ['"Ogre\t3\nImp\t4', 0, 0, /quotation mark/],
  ];
  for (const [text, down, across, message] of refusals) assert.throws(() => pasted(text, down, across), message, text);
});

test('a shipped row can be pasted only as it is', () => {
  const shipped = {...sheet, rows: [row('wolf', 'Wolf', {hp: '5'}, true)]};
  assert.deepEqual(pasted('Name\tHp\nWolf\t5', 0, 0, shipped), []);
  assert.throws(() => pasted('Name\tHp\nWolf\t6', 0, 0, shipped), /Wolf cannot be changed/);
});

test('what is copied is no formula, and comes back as it was', () => {
  const text = copying([['=1+2', '-3'], ['"Q"\tx', '4']]);
  assert.match(text, /^"'=1\+2"\t-3\r\n/);
  assert.deepEqual(pasted(text), [[0, {name: '=1+2', hp: '-3'}], [1, {name: '"Q"\tx', hp: '4'}]]);
});
