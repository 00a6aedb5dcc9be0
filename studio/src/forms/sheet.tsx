import {topOf, isSame} from '../engine/elements';
import type {Edit, Element, NewElement} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {classes, counted, sentence} from '../ui/controls';
import {toast} from '../ui/toast';
import {pasting, wholeNumber, type Column, type RowChange} from './cells';
import {ancestorsOf, inheritedStats, ownStats, statIds, statsKindOf, statTitle} from './definitions';
import {change, isLocked, offerUndo, setting} from './editing';
import {CellInput, refusing, useGrid} from './grid';
import {keyFor, latest} from './identity';
import {defining, naming, settingStats, takenIds} from './making';
import {pictureOf} from './name-fields';
import {ProblemMark} from './problems';
import {titleOf} from './sentence';
import {fold} from './values';
import {labelOf} from './wording';

const mainAttributes = ['extends', 'abilities', 'items', 'slot', 'tags'];

function columnsOf(session: Session, elements: readonly Element[]): {columns: Column[]; hidden: Column[]} {
  const {name: element, ref: {file}} = elements[0]!;
  const attributes = session.kind(element, file)!.attributes.map(({name, type}) => ({name, title: labelOf(element, name), isStat: false, isNumber: type === 'integer'}));
  const stats = statIds(session, elements).map(name => ({name, title: statTitle(session, elements[0]!, name), isStat: true, isNumber: true}));
  const columns = [...attributes.filter(({name}) => name === 'name'), ...stats, ...attributes.filter(({name}) => mainAttributes.includes(name))];
  return {columns, hidden: attributes.filter(each => !columns.includes(each))};
}

function cellOf(session: Session, element: Element, {name, isStat}: Column): {own?: string; inherited?: string} {
  if (isStat) return {own: ownStats(session, element).get(name)?.value, inherited: inheritedStats(session, element).get(name)?.value};
  const own = element.attributes[name];
  if (name === 'name') return {own, inherited: titleOf(session, element)};
  const lent = ['abilities', 'items', 'slot', 'tags'].includes(name) ? ancestorsOf(session, element).flatMap(base => base.attributes[name] ?? []) : [];
  return {own, inherited: name === 'slot' ? lent[0] : lent.reverse().join(' ') || undefined};
}

const shownIn = (session: Session, element: Element, column: Column): string => {
  const {own, inherited} = cellOf(session, element, column);
  return own ?? inherited ?? '';
};

/** The edits for some changes of rows. New rows come last, since they move others; renaming moves nothing. */
async function editsFor(session: Session, elements: readonly Element[], changes: readonly RowChange[]): Promise<Edit[]> {
  const {name: kind, ref: {file}} = elements[0]!, taken = takenIds(session, kind, file), changed: Edit[] = [], named: Edit[] = [], made: Edit[] = [];
  for (const {row, values} of changes) {
    const of = (isStat: boolean) => new Map([...values].filter(([column]) => column.isStat === isStat).map(([{name}, value]) => [name, value]));
    const attributes = of(false), stats = of(true), element = row === undefined ? undefined : latest(session, elements[row]!);
    if (row === undefined) {
      const children: NewElement[] = stats.size > 0 ? [{name: statsKindOf(session, elements[0]!)!.name, attributes: Object.fromEntries(stats)}] : [];
      made.push(defining(session, kind, {attributes: Object.fromEntries(attributes), children}));
    } else if (element) {
      for (const [name, value] of attributes) {
        if (name === 'name') named.push(...await naming(session, element, value, taken));
        else changed.push(setting(element, name, value));
      }
      changed.push(...settingStats(session, element, stats));
    }
  }
  return [...changed, ...named, ...made];
}

/** Definitions of one kind, a row each. There is at least one. */
export function Sheet({elements, label}: {elements: readonly Element[]; label: string}) {
  const session = useSession(), {columns, hidden} = columnsOf(session, elements), selected = session.selected.value && topOf(session.selected.value);
  const grid = useGrid({
    rows: elements.length, columns: columns.length, row: elements.findIndex(({ref}) => isSame(ref, selected)),
    goToRow: row => session.selected.value = elements[row]!.ref, clear: () => clear(),
  });
  const rowsIn = elements.slice(...grid.span('row')), columnsIn = columns.slice(...grid.span('column'));

  const apply = (step: string, changes: readonly RowChange[]) => change(session, session.element(session.root)!, step, () => editsFor(session, elements, changes));
  const commit = (row: number, each: Column, typed: string) => refusing('That was not changed', () => {
    const value = each.isNumber && typed.trim() ? wholeNumber(typed.trim(), `${each.title} of ${titleOf(session, elements[row]!)}`) : typed.trim();
    return apply(`Change ${each.title.toLowerCase()}`, [{row, values: new Map([[each, value]])}]);
  });
  const clear = () => apply('Clear cells', rowsIn.filter(each => !isLocked(session, each)).map(each => ({row: elements.indexOf(each), values: new Map(columnsIn.map(one => [one, '']))})));

  const copied = (): string[][] => {
    const headings = rowsIn.length === elements.length && columnsIn.length === columns.length ? [columns.map(({title}) => title)] : [];
    return [...headings, ...rowsIn.map(element => columnsIn.map(each => shownIn(session, element, each)))];
  };
  const paste = (text: string): void => {
    const rows = elements.map(element =>
      ({id: element.attributes.id ?? '', title: titleOf(session, element), isLocked: isLocked(session, element), valueOf: (each: Column) => shownIn(session, element, each)}));
    void refusing('Nothing was pasted', () => {
      const changes = pasting(text, {columns, hidden, rows}, grid.corner), added = changes.filter(({row}) => row === undefined).length;
      if (changes.length === 0) toast('Those cells are the same already.');
      return apply('Paste cells', changes).then(edited => edited && offerUndo(session, `Pasted ${counted(changes.length, 'row')}${added > 0 ? `, ${added} of them new` : ''}.`));
    });
  };

  const cell = (element: Element, row: number, each: Column, across: number) => {
    const {own, inherited} = cellOf(session, element, each);
    const problem = session.problemsIn(element.ref).find(({attribute, element: place}) =>
      attribute && fold(attribute) === each.name && isSame(place, (each.isStat ? ownStats(session, element).get(each.name)?.holder : element)?.ref));
    return (
      <td key={`${each.isStat} ${each.name}`} class={classes(each.isNumber && 'number', own === undefined && 'inherited', problem?.severity)}
          title={problem && sentence(problem.message)} {...grid.cellProps(row, across)}>
        <div>
          {across === 0 && pictureOf(session.kind(element.name, element.ref.file)?.defines, element.attributes.id)}
          <span class="grow">
            <span class="cut">{own ?? inherited}</span>
            {grid.isAt(row, across) &&
              <CellInput value={own ?? ''} placeholder={inherited} label={`${each.title} of ${titleOf(session, element)}`} readOnly={isLocked(session, element)}
                         grid={grid} commit={typed => commit(row, each, typed)}/>}
          </span>
          {across === 0 && <ProblemMark element={element}/>}
        </div>
      </td>
    );
  };
  return (
    <div class="sheet">
      <div>
        <table aria-label={label} {...grid.tableProps(copied, paste)}>
          <thead><tr>{columns.map(each => <th key={`${each.isStat} ${each.name}`} scope="col" class={classes(each.isNumber && 'number')}>{each.title}</th>)}</tr></thead>
          <tbody>
            {elements.map((element, row) =>
              <tr key={keyFor(session, element)} class={classes(isLocked(session, element) && 'locked')}>{columns.map((each, across) => cell(element, row, each, across))}</tr>)}
          </tbody>
        </table>
      </div>
      <p class="hint">Faint values are inherited. You can paste cells from a spreadsheet: under a row of headings such as Name and HP, they also add rows and stats.</p>
    </div>
  );
}
