// What typing and pasting do to a table. Its sheet has the keys of the columns in row 0, and those of the rows in column 0.
import type {Table} from '../engine/protocol';
import {cellsIn, isBlank, looksLikeNumber, wholeNumber} from './cells';
import type {At} from './grid';
import {fold, idFrom, isId} from './values';

/** A cell that has no value of its own. */
export const unset = '-';
const mostCells = 100_000;

/** The id of what is called so, if anything is. */
export type IdCalled = (title: string) => string | undefined;

/** How many values a row should have. */
export const widthOf = ({columns}: Table): number => Math.max(columns.length, 1);

export function shownAt({columns, rows}: Table, {row, column}: At): string {
  const cell = (row === 0 ? columns[column - 1] : rows[row - 1]?.[column]) ?? '';
  return cell === unset ? '' : cell;
}

const isUnset = (cell: string): boolean => /^[-–—]?$/.test(cell);
const isValue = (cell: string): boolean => isUnset(cell) || looksLikeNumber(cell) && !/\p{L}/u.test(cell);
const valueFrom = (cell: string, place: string): string => isUnset(cell) ? unset : wholeNumber(cell, place);

function keyFrom(cell: string, idCalled: IdCalled): string {
  const key = isUnset(cell) ? '' : isValue(cell) ? wholeNumber(cell, 'a heading') : idCalled(cell) ?? (idFrom(cell) === fold(cell) ? cell : idFrom(cell));
  if (!key) throw new Error(`“${cell}” cannot head a row or a column`);
  return key;
}

/** A copy of a table, which grows as it is written in. */
class Draft implements Table {
  readonly columns: string[];
  readonly rows: string[][];

  constructor({columns, rows}: Table, private readonly idCalled: IdCalled) {
    this.columns = [...columns];
    this.rows = rows.map(cells => [...cells]);
  }

  put({row, column}: At, cell: string): void {
    if (row === 0 && column === 0) return;
    if (row > 0 && column > 0) return this.#putValue(row, column, cell);
    const key = keyFrom(cell, this.idCalled);
    if (column === 0) return void ((this.rows[Math.min(row - 1, this.rows.length)] ??= ['', ...Array<string>(widthOf(this)).fill(unset)])[0] = key);
    this.columns[Math.min(column - 1, this.columns.length)] = key;
    for (const cells of this.rows) while (cells.length <= this.columns.length) cells.push(unset);
  }

  /** The place in the sheet of the row or the column with that heading, which is added if there is none. */
  find(side: keyof At, heading: string): number {
    const keys = side === 'row' ? this.rows.map(([key]) => key) : this.columns, wanted = keyFrom(heading, this.idCalled);
    const found = keys.findIndex(key => isId(key, wanted)) + 1, place = found || keys.length + 1;
    if (!found) this.put({row: 0, column: 0, [side]: place}, heading);
    return place;
  }

  /** `before` is the table that it began as, whose own mistakes are for the engine to tell. */
  finish(before: Table): Table {
    const twice = (keys: string[]): string | undefined => keys.find((key, at) => keys.findIndex(other => isId(other, key)) < at);
    for (const keysOf of [({columns}: Table) => columns, ({rows}: Table) => rows.map(([key]) => key!)])
      if (twice(keysOf(this)) && !twice(keysOf(before))) throw new Error(`“${twice(keysOf(this))}” would come twice`);
    return {columns: this.columns, rows: this.rows};
  }

  #putValue(row: number, column: number, cell: string): void {
    const cells = this.rows[row - 1];
    if (!cells || column > widthOf(this)) {
      if (!isUnset(cell)) throw new Error(`“${cell}” is in a ${cells ? 'column' : 'row'} that has no heading yet`);
      // One too many for its row.
      return void cells?.splice(column, 1);
    }
    while (cells.length < column) cells.push(unset);
    cells[column] = valueFrom(cell, [cells[0], this.columns[column - 1]].filter(Boolean).join(', '));
  }
}

export function typing(table: Table, at: At, cell: string, idCalled: IdCalled): Table {
  if (cell === '' && (at.row === 0 || at.column === 0)) return clearing(table, [at.row, at.row + 1], [at.column, at.column + 1]);
  const draft = new Draft(table, idCalled);
  draft.put(at, cell);
  return draft.finish(table);
}

/** Each span runs from its first place to past its last. A row or a column goes with its heading, but a table keeps one column of values. */
export function clearing({columns, rows}: Table, [top, bottom]: [number, number], [left, right]: [number, number]): Table {
  const hasRow = (at: number): boolean => at + 1 >= top && at + 1 < bottom, hasColumn = (at: number): boolean => at >= left && at < right;
  const kept = top > 0 ? columns : columns.filter((_, at) => !hasColumn(at + 1));
  const stays = (at: number): boolean => at === 0 || top > 0 || !hasColumn(at) || kept.length === 0 && at === 1;
  return {
    columns: kept,
    rows: rows.flatMap((cells, down) => left === 0 && hasRow(down) ? [] :
      [cells.map((cell, at) => hasRow(down) && hasColumn(at) ? unset : cell).filter((_, at) => stays(at))]),
  };
}

/** Spreadsheets part cells by tabs. Anything else does so only in rows that begin with a word, since `1,200` is one cell. */
function parse(text: string): string[][] {
  const parts = (delimiter: string): boolean => new RegExp(`^\\s*"?\\p{L}.*${delimiter}\\s*([+-]?\\d+|-)\\s*$`, 'mu').test(text);
  const delimiter = text.includes('\t') ? '\t' : [';', ',', ' '].find(parts) ?? '\t';
  return cellsIn(delimiter === ' ' ? text.replace(/^ +| +$/gm, '').replace(/ +/g, ' ') : text, delimiter);
}

/** `lines` has a row of headings, with or without the corner, and then rows that each begin with theirs. */
function pasteByHeadings(draft: Draft, [first, ...lines]: string[][]): void {
  const width = Math.max(...lines.map(cells => cells.length)), headings = first!.length < width && first![0] ? first! : first!.slice(1);
  const isList = draft.columns.length === 0 && headings.filter(Boolean).length === 1 && width === 2;
  if (!isList && draft.columns.length === 0 && draft.rows.length > 0)
    throw new Error('this table has one value to a row, and the pasted cells have more. Give its column a heading first');
  const columns = headings.map(heading => heading === '' ? undefined : isList ? 1 : draft.find('column', heading));
  const rows = lines.map(([heading = '', ...cells]) => {
    if (heading === '') throw new Error(`the row with “${cells.find(Boolean)}” has no heading`);
    return draft.find('row', heading);
  });
  for (const [places, written] of [[columns, headings], [rows, lines.map(([heading]) => heading)]] as const) {
    const again = places.findIndex((place, at) => place !== undefined && places.indexOf(place) < at);
    if (again >= 0) throw new Error(`“${written[again]}” comes twice`);
  }
  lines.forEach(([, ...cells], down) => cells.forEach((cell, across) => {
    const column = columns[across];
    if (column !== undefined) draft.put({row: rows[down]!, column}, cell);
    else if (cell !== '') throw new Error(`“${cell}” is in a column that has no heading`);
  }));
}

/**
 * Cells with headings along the top and the left go by those, and any others go down and across from `at`.
 * If any of it cannot be done, this throws an error that says which cell is at fault.
 */
export function pastingInTable(text: string, table: Table, at: At, idCalled: IdCalled): Table {
  const parsed = parse(text), lines = parsed.filter(cells => !isBlank(cells)), [[corner, ...first] = []] = lines;
  if (parsed.reduce((count, cells) => count + cells.length, 0) > mostCells) throw new Error(`there are more than ${mostCells} cells`);
  const isAtCorner = at.row === 0 && at.column === 0, hasWords = !first.every(isValue);
  const isHeaded = lines.length > 1 && (hasWords || isAtCorner && corner === '' && first.length > 0);
  // The rows that a new table begins with are only a pattern.
  const isEmpty = table.rows.every(([, ...cells]) => cells.every(isUnset)) && table.columns.length === 0;
  const draft = new Draft(isEmpty && (isHeaded || isAtCorner) ? {columns: [], rows: []} : table, idCalled);
  if (isHeaded) {
    pasteByHeadings(draft, lines);
  } else if (isAtCorner && !hasWords && first.length > 0) {
    if (first.length > 1 || draft.columns.length > 0)
      throw new Error('its first row could be headings or values. For headings, leave its first cell empty; for values, paste it one row lower');
    pasteByHeadings(draft, [['', 'value'], ...lines]);
  } else {
    // A blank line in one column of values is an empty cell. A column of headings has no cell for the corner.
    const isColumn = parsed.every(cells => cells.length === 1), top = isAtCorner && isColumn ? 1 : at.row;
    (isColumn && at.column > 0 ? parsed : lines).forEach((cells, down) => cells.forEach((cell, across) => draft.put({row: top + down, column: at.column + across}, cell)));
  }
  return draft.finish(table);
}
