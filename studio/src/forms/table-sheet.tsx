import './sections.css';
import {useSignal} from '@preact/signals';
import type {Element, Table} from '../engine/protocol';
import {useSession} from '../session';
import {classes} from '../ui/controls';
import {toast} from '../ui/toast';
import {namesOf} from './definitions';
import {change, isLocked, offerUndo} from './editing';
import {CellInput, refusing, useGrid, type At} from './grid';
import {Problems} from './problems';
import {clearing, pastingInTable, shownAt, typing, widthOf, type IdCalled} from './table-cells';

const upTo = (from: number, to: number): number[] => Array.from({length: to - from}, (_, at) => from + at);

/** A `<table>`, with an empty row and column at its ends in which to begin new ones. */
export function TableSheet({element}: {element: Element}) {
  const session = useSession(), table = element.table!, locked = isLocked(session, element), ownRow = useSignal(0);
  const filled = table.rows.reduce((most, cells) => Math.max(most, cells.length), widthOf(table) + 1);
  const rows = table.rows.length + 1 + Number(!locked), columns = filled + Number(!locked && table.columns.length > 0);
  const grid = useGrid({rows, columns, row: ownRow.value, goToRow: row => ownRow.value = row, clear: () => clear()});

  const idCalled: IdCalled = title => {
    const names = ['unit-type', 'terrain', 'item', 'team'].flatMap(kind => namesOf(session, element.ref.file, kind));
    const found = (key: 'id' | 'title') => new Set(names.filter(name => name[key].toLowerCase() === title.toLowerCase()).map(({id}) => id));
    return [found('id'), found('title')].map(ids => [...ids]).find(ids => ids.length === 1)?.[0];
  };
  /** It is worked out in its turn, since the edit before it may have added the row that it is in. */
  const apply = (step: string, outcome: string, work: (now: Table) => Table, done?: string) => locked ? Promise.resolve() :
    change(session, element, step, async now => {
      const changed = await refusing(outcome, () => Promise.resolve(work(now.table!))) as Table | undefined;
      if (changed && done && JSON.stringify(changed) === JSON.stringify(now.table)) return toast('Those cells are the same already.'), [];
      return changed ? [{op: 'setTable', element: now.ref, ...changed}] : [];
    }).then(edited => edited && done && offerUndo(session, done));
  const commit = (at: At, typed: string) => {
    const removed = typed.trim() === '' && (at.row === 0 || at.column === 0) ? `Deleted the ${at.row === 0 ? 'column' : 'row'} “${shownAt(table, at)}”.` : undefined;
    return apply('Change a table', 'That was not changed', now => typing(now, at, typed.trim(), idCalled), removed);
  };
  const clear = () => {
    const [down, across] = [grid.span('row'), grid.span('column')];
    return apply('Clear cells', 'Nothing was cleared', now => clearing(now, down, across));
  };
  const paste = (text: string): void => void apply('Paste cells', 'Nothing was pasted', now => pastingInTable(text, now, grid.corner, idCalled), 'Pasted the cells.');
  const copied = (): string[][] => {
    const [[top, bottom], [left, right]] = [grid.span('row'), grid.span('column')];
    return upTo(top, Math.max(top, Math.min(bottom, table.rows.length + 1))).map(row => upTo(left, Math.max(left, Math.min(right, filled))).map(column => shownAt(table, {row, column})));
  };

  const fallback = element.attributes.default ?? session.kind(element.name, element.ref.file)?.attributes.find(({name}) => name === 'default')?.fallback;
  const placeholderAt = ({row, column}: At): string | undefined => {
    if (row === 0) return column === 0 ? undefined : table.columns.length > 0 ? 'New column' : 'Value';
    if (row > table.rows.length) return column === 0 ? 'New row' : undefined;
    return column <= widthOf(table) ? fallback : undefined;
  };
  const cell = (row: number, column: number) => {
    const at = {row, column}, value = shownAt(table, at), placeholder = placeholderAt(at);
    const keys = [shownAt(table, {row, column: 0}), shownAt(table, {row: 0, column})].filter(Boolean);
    const label = row > 0 && column > 0 ? keys.join(', ') : row + column === 0 ? 'Corner' : `Heading of ${row === 0 ? `column ${column}` : `row ${row}`}`;
    return (
      <td key={column} class={classes(column > 0 && 'number', !value && 'inherited', (row === 0 || column === 0) && 'heading')} {...grid.cellProps(row, column)}>
        <div>
          <span class="grow">
            <span class="cut">{value || placeholder}</span>
            {grid.isAt(row, column) && <CellInput {...{value, placeholder, label, grid}} readOnly={locked || row + column === 0} commit={typed => commit(at, typed)}/>}
          </span>
        </div>
      </td>
    );
  };
  const call = `${element.attributes.id}(${table.columns.length > 0 ? 'ROW, COLUMN' : 'ROW'})`;
  return (
    <section class="form-section sheet of-table" aria-label="Cells">
      <div>
        <table aria-label="Cells of the table" {...grid.tableProps(copied, paste)}>
          <tbody>{upTo(0, rows).map(row => <tr key={row}>{upTo(0, columns).map(column => cell(row, column))}</tr>)}</tbody>
        </table>
      </div>
      <Problems problems={session.problemsIn(element.ref).filter(({attribute}) => attribute === 'columns')}/>
      <p class="hint">
        An expression reads it as <code>{call}</code>. A heading is an id or a whole number, and clearing one deletes its row or column.
        {table.columns.length === 0 && ' To have more columns, give this one a heading.'} You can paste cells from a spreadsheet, with their headings or without.
      </p>
    </section>
  );
}
