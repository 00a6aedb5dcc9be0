// What typing and pasting do to a table.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {clearing, pastingInTable, typing} from '../src/forms/table-cells.ts';

const tableOf = (columns, ...rows) => ({columns: columns.split(' ').filter(Boolean), rows: rows.map(row => row.split(' '))});
const harm = tableOf('foot tank', 'foot 55 5', 'tank 75 55'), fresh = tableOf('', '1 -', '2 -'), prices = tableOf('', 'foot 10');
const idCalled = title => title === 'Infantry' ? 'foot' : undefined;
const paste = (text, table, row = 0, column = 0) => pastingInTable(text, table, {row, column}, idCalled);
const type = (text, table, row, column) => typing(table, {row, column}, text, idCalled);

test('cells with headings go by them, however they are parted and wherever they are pasted', () => {
  const merged = tableOf('foot tank heavy_tank', 'foot 55 - 1', 'tank 75 55 -', 'plane - 9 -8');
  const sheet = '\tTANK\tHeavy tank\r\nInfantry\t\t1\r\n\r\nplane\t9.0\t−8\r\n';
  for (const text of [sheet, `Attacker${sheet}`, sheet.slice(1), sheet.replaceAll('\t', ';'), sheet.replaceAll('\t', ',')])
    assert.deepEqual(paste(text.replace('9.0', '9').replace('−', '-'), harm, 2, 1), merged, text);
  assert.deepEqual(paste(sheet, harm), merged);
  assert.deepEqual(paste('foot tank\n  foot 55  5\n  tank 75 55\n', fresh), harm);
  assert.deepEqual(paste('\t1\t2\nfoot\t3\t4', fresh), tableOf('1 2', 'foot 3 4'));
});

test('a table with one value to a row stays so, unless its column is given a heading', () => {
  for (const text of ['Unit\tPrice\ntank\t70\nfoot\t12', 'tank\t70\nfoot\t12']) assert.deepEqual(paste(text, prices), tableOf('', 'foot 12', 'tank 70'));
  assert.throws(() => paste('\ta\tb\nfoot\t1\t2', prices), /one value to a row/);
  assert.deepEqual(type('gold', prices, 0, 1), tableOf('gold', 'foot 10'));
  assert.deepEqual(type('', tableOf('gold', 'foot 10'), 0, 1), prices);
});

test('cells without headings go down and across', () => {
  assert.deepEqual(paste('1\t2\n3\t4', harm, 1, 1), tableOf('foot tank', 'foot 1 2', 'tank 3 4'));
  assert.deepEqual(paste('\n7', harm, 1, 2), tableOf('foot tank', 'foot 55 -', 'tank 75 7'));
  assert.deepEqual(paste('plane\t1\t2', harm, 3, 0), tableOf('foot tank', 'foot 55 5', 'tank 75 55', 'plane 1 2'));
  assert.deepEqual(paste('foot\ntank', fresh), tableOf('', 'foot -', 'tank -'));
});

test('what could be misread or lost is refused', () => {
  assert.throws(() => paste('1,200', harm, 1, 1), /two ways/);
  assert.throws(() => paste('1\t2\t3', harm, 1, 1), /“3” is in a column that has no heading/);
  assert.throws(() => paste('1\n2\n3', harm, 1, 1), /“3” is in a row that has no heading/);
  assert.throws(() => paste('foot\t1\t2\ntank\t3\t4', harm), /headings or values/);
  assert.throws(() => paste('\tfoot\nInfantry\t1\nfoot\t2', harm), /“foot” comes twice/);
  assert.throws(() => paste('\tfoot\ntank\tmany', harm), /“many” \(tank, foot\)/);
  assert.throws(() => type('Tank', harm, 1, 0), /twice/);
});

test('a row or a column comes and goes with its heading', () => {
  assert.deepEqual(type('plane', harm, 0, 3), tableOf('foot tank plane', 'foot 55 5 -', 'tank 75 55 -'));
  assert.deepEqual(type('', harm, 0, 1), tableOf('tank', 'foot 5', 'tank 55'));
  assert.deepEqual(type('', harm, 1, 0), tableOf('foot tank', 'tank 75 55'));
  assert.deepEqual(clearing(harm, [1, 3], [2, 3]), tableOf('foot tank', 'foot 55 -', 'tank 75 -'));
  assert.deepEqual(type('', tableOf('a', 'foot 1 2'), 1, 2), tableOf('a', 'foot 1'));
});
