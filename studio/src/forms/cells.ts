// Cells that come from a spreadsheet, or go to one.
import Papa from 'papaparse';
import {fold, idFrom} from './values';

export interface Column {
  /** A stat's id in lower case, or an attribute's name. */
  name: string;
  title: string;
  isStat: boolean;
  isNumber: boolean;
}

export interface Row {
  id: string;
  title: string;
  isLocked: boolean;
  /** What its cell shows, whether that is its own or inherited. */
  valueOf: (column: Column) => string;
}

export interface Sheet {
  columns: readonly Column[];
  /** Those that are not shown, but that a heading may name. */
  hidden: readonly Column[];
  rows: readonly Row[];
}

/** The cells of one row that change. With no `row`, it is a new one. An empty value clears its cell. */
export interface RowChange { row?: number; values: Map<Column, string> }

const mostRows = 500;
const formula = /^(?!-$)[=+\-@](?!\d+$)/;

export const looksLikeNumber = (cell: string): boolean => /^[+\-−]?[\d.,]*\d/.test(cell);
export const isBlank = (cells: readonly string[]): boolean => cells.every(cell => cell === '');
const isAttribute = (column: Column | undefined, name: string): boolean => column?.name === name && !column.isStat;

function columnCalled({columns, hidden}: Sheet, heading: string): Column | undefined {
  const all = [...columns, ...hidden], id = idFrom(heading);
  return all.find(({name}) => idFrom(name) === id) ?? all.find(({title}) => idFrom(title) === id);
}

const read = (text: string, delimiter: string, skipEmptyLines: 'greedy' | false = false) =>
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {delimiter, newline: '\n', skipEmptyLines});

/** Row by row, up to the last that is not blank. */
export function cellsIn(text: string, delimiter: string): string[][] {
  const {data, errors} = read(text, delimiter);
  if (errors[0]) throw new Error(`row ${(errors[0].row ?? 0) + 1} has a quotation mark that is out of place`);
  const rows = data.map(cells => cells.map(cell => cell.trim().replace(/^'(?=[=+\-@])/, '')));
  return rows.slice(0, Math.max(1, rows.findLastIndex(cells => !isBlank(cells)) + 1));
}

/** Spreadsheets part cells by tabs. A comma or a semicolon does so only under a row of headings, since `1,200` and `sword, axe` are one cell each. */
function parse(text: string, sheet: Sheet): string[][] {
  const partsHeadings = (delimiter: string): boolean => {
    const [first = [], second] = read(text, delimiter, 'greedy').data;
    return first.length > 1 && !!second && first.some(cell => ['name', 'id'].some(name => isAttribute(columnCalled(sheet, cell), name)));
  };
  return cellsIn(text, text.includes('\t') ? '\t' : [',', ';'].find(partsHeadings) ?? '\t');
}

function hasHeadings([first = [], second]: readonly string[][], sheet: Sheet): boolean {
  const given = first.filter(Boolean), named = given.map(cell => columnCalled(sheet, cell));
  if (!named.some(Boolean) || given.some(looksLikeNumber)) return false;
  if (!second) return given.length > 1 && named.every(Boolean);
  // A name such as Move heads no column of names, but does head a column of numbers.
  return named.some(column => isAttribute(column, 'name') || isAttribute(column, 'id')) || named.length > 1 && named.every(Boolean) ||
    first.some((cell, at) => cell !== '' && looksLikeNumber(second[at] ?? ''));
}

function headed(headings: readonly string[], sheet: Sheet): (Column | undefined)[] {
  const columns = headings.map(title => idFrom(title) ? columnCalled(sheet, title) ?? {name: idFrom(title), title, isStat: true, isNumber: true} : undefined);
  const twice = columns.find((one, at) => one && columns.findIndex(other => other?.name === one.name && other.isStat === one.isStat) < at);
  if (twice) throw new Error(`two columns are headed “${twice.title}”`);
  return columns;
}

/** A whole number as the engine reads it. Where the comma and the point are each a matter of country, none is guessed at. */
export function wholeNumber(cell: string, place: string): string {
  const [, digits] = /^([+-]?\d+)(?:[.,]00?)?$/.exec(cell.replace('−', '-')) ?? [];
  if (digits && Math.abs(Number(digits)) < 2 ** 31) return String(Number(digits));
  const why = digits ? 'is too large' : /^[+\-−]?\d{1,3}([.,'’\s]\d{3})+$/.test(cell) ? 'could be read in two ways. Write it with digits alone' : 'is not a whole number';
  throw new Error(`“${cell}” (${place}) ${why}`);
}

/** The row that a line names by its id or its name; -1 if there is none. */
function rowCalled({rows}: Sheet, id: string | undefined, name = ''): number {
  if (id) return rows.findIndex(row => fold(row.id) === fold(id));
  const found = rows.filter(row => row.title.toLowerCase() === name.toLowerCase());
  if (found.length > 1) throw new Error(`more than one row is called “${name}”. Add a column headed Id to tell them apart`);
  return rows.findIndex(row => found[0] ? row === found[0] : fold(row.id) === idFrom(name));
}

/**
 * What pasting some text at a cell would change. Under headings, columns go by their names, and rows by their ids or names if they have them.
 * If any of it cannot be done, this throws an error that says which cell is at fault.
 */
export function pasting(text: string, sheet: Sheet, at: {row: number; column: number}): RowChange[] {
  const parsed = parse(text, sheet), isHeaded = hasHeadings(parsed.filter(cells => !isBlank(cells)), sheet);
  const start = isHeaded ? parsed.findIndex(cells => !isBlank(cells)) + 1 : 0, lines = parsed.slice(start);
  const columns = isHeaded ? headed(parsed[start - 1]!, sheet) : sheet.columns.slice(at.column);
  const isKeyed = isHeaded && columns.some(column => isAttribute(column, 'name') || isAttribute(column, 'id'));
  if (isHeaded && lines.length === 0) throw new Error('there are headings, but no rows under them');
  if (lines.length > mostRows) throw new Error(`there are more than ${mostRows} rows`);

  const seen = new Set<number | string>();
  return lines.flatMap((cells, down): RowChange[] => {
    const line = `row ${start + down + 1}`, cellOf = (name: string) => cells[columns.findIndex(column => isAttribute(column, name))] || undefined;
    if (isBlank(cells) && (isKeyed || columns.length > 1 && parsed.some(each => each.length > 1))) return [];
    const stray = cells.find((cell, across) => cell !== '' && !columns[across]);
    if (stray !== undefined) throw new Error(`“${stray}” (${line}) ${isHeaded ? 'has no heading' : 'lies past the last column. A row of headings would add columns'}`);

    const called = cellOf('name') ?? cellOf('id');
    const index = !isKeyed ? at.row + down : called ? rowCalled(sheet, cellOf('id'), cellOf('name')) : -1, row = sheet.rows[index];
    if (!row && isBlank(cells)) return [];
    if (!row && !called) throw new Error(`${line} would be a new one, and has no name`);
    const key = row ? index : (cellOf('id') ?? called!).toLowerCase();
    if (seen.has(key)) throw new Error(`“${called}” comes twice`);
    seen.add(key);

    const values = new Map<Column, string>();
    columns.slice(0, cells.length).forEach((column, across) => {
      // The cell by which a row was found is no change to it.
      if (!column || row && isKeyed && (isAttribute(column, 'id') || isAttribute(column, 'name') && !(cellOf('id') && cellOf('name')))) return;
      const cell = cells[across]!.replace(/\s*\n\s*/g, ' ');
      const value = column.isNumber && cell !== '' ? wholeNumber(cell, `${column.title} of ${called ?? row!.title}`) : cell;
      if (value !== (row?.valueOf(column) ?? '')) values.set(column, value);
    });
    if (row?.isLocked && values.size > 0) throw new Error(`${row.title} cannot be changed here. Make a copy of it first`);
    return values.size > 0 ? [{...row && {row: index}, values}] : [];
  });
}

/** No spreadsheet takes any of it for a formula. */
export const copying = (cells: string[][]): string => Papa.unparse(cells, {delimiter: '\t', escapeFormulae: formula});
