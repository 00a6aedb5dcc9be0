import {useSignal} from '@preact/signals';
import {useLayoutEffect, useRef} from 'preact/hooks';
import {topOf, isSame} from '../engine/elements';
import type {Edit, Element, NewElement} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {classes, counted, sentence} from '../ui/controls';
import {toast} from '../ui/toast';
import {copying, pasting, wholeNumber, type Column, type RowChange} from './cells';
import {ancestorsOf, inheritedStats, ownStats, statIds, statsKindOf, statTitle} from './definitions';
import {useDraft} from './draft';
import {change, isLocked, offerUndo, setting} from './editing';
import {keyFor, latest} from './identity';
import {defining, naming, settingStats, takenIds} from './making';
import {pictureOf} from './name-fields';
import {ProblemMark} from './problems';
import {titleOf} from './sentence';
import {fold} from './values';
import {labelOf} from './wording';

const mainAttributes = ['extends', 'abilities', 'items', 'slot', 'tags'];

interface At { row: number; column: number }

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

const holdsCells = ({clipboardData}: ClipboardEvent): boolean => /[\t\r\n]/.test(clipboardData?.getData('text/plain') ?? '');

/** The one cell that has the focus. Its text is selected, so that typing replaces it. */
function CellInput({value, placeholder, label, readOnly, takesFocus, commit, onKey}: {
  value: string; placeholder?: string; label: string; readOnly: boolean; takesFocus: boolean;
  commit: (value: string) => Promise<unknown>;
  onKey: (event: KeyboardEvent) => boolean;
}) {
  const draft = useDraft({value, commit}), ref = useRef<HTMLInputElement>(null), hasCaret = useSignal(false), isEditing = hasCaret.value || draft.isDirty;
  useLayoutEffect(() => { if (takesFocus) ref.current!.focus(); }, []);
  useLayoutEffect(() => { if (!isEditing && document.activeElement === ref.current) ref.current!.select(); });
  const giveUp = (): void => {
    draft.revert();
    hasCaret.value = false;
  };
  const press = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    if (event.key === 'F2') {
      hasCaret.value = true;
      ref.current!.setSelectionRange(draft.text.length, draft.text.length);
    } else if (event.key === 'Escape') {
      giveUp();
    } else if (!isEditing || ['Enter', 'Tab', 'ArrowUp', 'ArrowDown'].includes(event.key) || !hasCaret.value && event.key.startsWith('Arrow')) {
      if (!onKey(event)) return;
      draft.commit();
      hasCaret.value = false;
      event.preventDefault();
    }
  };
  return <input ref={ref} type="text" aria-label={label} value={draft.text} placeholder={placeholder} readOnly={readOnly} autocomplete="off"
                data-dirty={String(draft.isDirty)} data-editing={isEditing || undefined} onKeyDown={press} onClick={() => hasCaret.value = true}
                onInput={event => draft.type(event.currentTarget.value)} onBlur={() => draft.commit()} onPaste={event => holdsCells(event) && giveUp()}/>;
}

/** Definitions of one kind, a row each. There is at least one. */
export function Sheet({elements, label}: {elements: readonly Element[]; label: string}) {
  const session = useSession(), {columns, hidden} = columnsOf(session, elements), table = useRef<HTMLTableElement>(null);
  const column = useSignal(0), anchor = useSignal<At | undefined>(undefined), hasMoved = useRef(false);
  const selected = session.selected.value && topOf(session.selected.value);
  const at = {row: Math.max(0, elements.findIndex(({ref}) => isSame(ref, selected))), column: Math.min(column.value, columns.length - 1)};
  const span = (side: keyof At): [number, number] => [Math.min(at[side], (anchor.value ?? at)[side]), Math.max(at[side], (anchor.value ?? at)[side]) + 1];
  const rowsIn = elements.slice(...span('row')), columnsIn = columns.slice(...span('column'));

  const go = (row: number, across: number, extending = false): true => {
    anchor.value = extending ? anchor.value ?? at : undefined;
    hasMoved.current = true;
    column.value = Math.max(0, Math.min(across, columns.length - 1));
    session.selected.value = elements[Math.max(0, Math.min(row, elements.length - 1))]!.ref;
    return true;
  };
  const apply = (step: string, changes: readonly RowChange[]) => change(session, session.element(session.root)!, step, () => editsFor(session, elements, changes));
  const refusing = (outcome: string, work: () => Promise<unknown>): Promise<unknown> => {
    try {
      return work();
    } catch (error) {
      toast(`${outcome}: ${sentence((error as Error).message).replace(/^./, first => first.toLowerCase())}`, 'error');
      return Promise.resolve();
    }
  };
  const commit = (row: number, each: Column, typed: string) => refusing('That was not changed', () => {
    const value = each.isNumber && typed.trim() ? wholeNumber(typed.trim(), `${each.title} of ${titleOf(session, elements[row]!)}`) : typed.trim();
    return apply(`Change ${each.title.toLowerCase()}`, [{row, values: new Map([[each, value]])}]);
  });
  const clear = () => apply('Clear cells', rowsIn.filter(each => !isLocked(session, each)).map(each => ({row: elements.indexOf(each), values: new Map(columnsIn.map(one => [one, '']))})));

  const press = (event: KeyboardEvent): boolean => {
    const {key, shiftKey} = event, way = shiftKey ? -1 : 1, next = at.row * columns.length + at.column + way;
    const [down, across] = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -Infinity], End: [0, Infinity]}[key] ?? [];
    if (down !== undefined) return go(at.row + down, at.column + across!, shiftKey);
    if (key === 'Enter') return go(at.row + way, at.column);
    // Past either end, Tab leaves the sheet.
    if (key === 'Tab') return next >= 0 && next < elements.length * columns.length && go(Math.floor(next / columns.length), next % columns.length);
    if (key === 'Delete' && anchor.value) return void clear(), true;
    if (key !== 'a' || !(event.ctrlKey || event.metaKey)) return false;
    go(0, 0);
    anchor.value = {row: elements.length - 1, column: columns.length - 1};
    return true;
  };
  const isEditing = (): boolean => !!table.current!.querySelector('[data-editing]');
  const copy = (event: ClipboardEvent): void => {
    if (isEditing()) return;
    const headings = rowsIn.length === elements.length && columnsIn.length === columns.length ? [columns.map(({title}) => title)] : [];
    event.clipboardData?.setData('text/plain', copying([...headings, ...rowsIn.map(element => columnsIn.map(each => shownIn(session, element, each)))]));
    event.preventDefault();
  };
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text === '' || isEditing() && !holdsCells(event)) return;
    event.preventDefault();
    const rows = elements.map(element =>
      ({id: element.attributes.id ?? '', title: titleOf(session, element), isLocked: isLocked(session, element), valueOf: (each: Column) => shownIn(session, element, each)}));
    void refusing('Nothing was pasted', () => {
      const changes = pasting(text, {columns, hidden, rows}, {row: span('row')[0], column: span('column')[0]}), added = changes.filter(({row}) => row === undefined).length;
      if (changes.length === 0) toast('Those cells are the same already.');
      return apply('Paste cells', changes).then(edited => edited && offerUndo(session, `Pasted ${counted(changes.length, 'row')}${added > 0 ? `, ${added} of them new` : ''}.`));
    });
  };

  const cell = (element: Element, row: number, each: Column, across: number) => {
    const {own, inherited} = cellOf(session, element, each), isActive = row === at.row && across === at.column;
    const problem = session.problemsIn(element.ref).find(({attribute, element: place}) =>
      attribute && fold(attribute) === each.name && isSame(place, (each.isStat ? ownStats(session, element).get(each.name)?.holder : element)?.ref));
    return (
      <td key={`${each.isStat} ${each.name}`} class={classes(each.isNumber && 'number', own === undefined && 'inherited', problem?.severity)}
          title={problem && sentence(problem.message)} aria-selected={rowsIn.includes(element) && columnsIn.includes(each)}
          onPointerEnter={({buttons}) => buttons === 1 && !isEditing() && table.current!.contains(document.activeElement) && go(row, across, true)}
          onMouseDown={event => {
            if (isActive && event.target instanceof HTMLInputElement && document.activeElement === event.target) return;
            event.preventDefault();
            go(row, across, event.shiftKey);
            event.currentTarget.querySelector('input')?.select();
          }}>
        <div>
          {across === 0 && pictureOf(session.kind(element.name, element.ref.file)?.defines, element.attributes.id)}
          <span class="grow">
            <span class="cut">{own ?? inherited}</span>
            {isActive && <CellInput value={own ?? ''} placeholder={inherited} label={`${each.title} of ${titleOf(session, element)}`} readOnly={isLocked(session, element)}
                                    takesFocus={hasMoved.current} commit={typed => commit(row, each, typed)} onKey={press}/>}
          </span>
          {across === 0 && <ProblemMark element={element}/>}
        </div>
      </td>
    );
  };
  // Only a move takes the focus: a row that a search brings does not.
  useLayoutEffect(() => { hasMoved.current = false; });
  return (
    <div class="sheet">
      <div>
        <table ref={table} role="grid" aria-label={label} onCopy={copy} onPaste={paste}>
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
