// Moving about the cells of a sheet, selecting them, and typing in one.
import {useSignal} from '@preact/signals';
import {useLayoutEffect, useRef} from 'preact/hooks';
import {sentence} from '../ui/controls';
import {toast} from '../ui/toast';
import {copying} from './cells';
import {useDraft} from './draft';

export interface At { row: number; column: number }

/** Its owner keeps the row that has the focus. `clear` empties the selected cells. */
interface Shape { rows: number; columns: number; row: number; goToRow: (row: number) => void; clear: () => unknown }

/** Work that throws has changed nothing, and the author is told why. */
export function refusing(outcome: string, work: () => Promise<unknown>): Promise<unknown> {
  try {
    return work();
  } catch (error) {
    toast(`${outcome}: ${sentence((error as Error).message).replace(/^./, first => first.toLowerCase())}`, 'error');
    return Promise.resolve();
  }
}

const holdsCells = ({clipboardData}: ClipboardEvent): boolean => /[\t\r\n]/.test(clipboardData?.getData('text/plain') ?? '');

export function useGrid({rows, columns, row: ownRow, goToRow, clear}: Shape) {
  const table = useRef<HTMLTableElement>(null), ownColumn = useSignal(0), anchor = useSignal<At | undefined>(undefined), hasMoved = useRef(false);
  const within = (place: number, count: number): number => Math.max(0, Math.min(place, count - 1));
  const at = {row: within(ownRow, rows), column: within(ownColumn.value, columns)};
  /** From the first selected row or column to past the last. */
  const span = (side: keyof At): [number, number] => [Math.min(at[side], (anchor.value ?? at)[side]), Math.max(at[side], (anchor.value ?? at)[side]) + 1];
  const isIn = (side: keyof At, place: number): boolean => place >= span(side)[0] && place < span(side)[1];
  const isAt = (row: number, column: number): boolean => row === at.row && column === at.column;
  const isEditing = (): boolean => !!table.current!.querySelector('[data-editing]');

  const go = (row: number, column: number, extending = false): true => {
    anchor.value = extending ? anchor.value ?? at : undefined;
    hasMoved.current = true;
    ownColumn.value = within(column, columns);
    goToRow(within(row, rows));
    return true;
  };
  /** Says whether it has used the key. */
  const press = (event: KeyboardEvent): boolean => {
    const {key, shiftKey} = event, way = shiftKey ? -1 : 1, next = at.row * columns + at.column + way;
    const [down, across] = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], Home: [0, -Infinity], End: [0, Infinity]}[key] ?? [];
    if (down !== undefined) return go(at.row + down, at.column + across!, shiftKey);
    if (key === 'Enter') return go(at.row + way, at.column);
    // Past either end, Tab leaves the sheet.
    if (key === 'Tab') return next >= 0 && next < rows * columns && go(Math.floor(next / columns), next % columns);
    if (key === 'Delete' && anchor.value) return void clear(), true;
    if (key !== 'a' || !(event.ctrlKey || event.metaKey)) return false;
    go(0, 0);
    anchor.value = {row: rows - 1, column: columns - 1};
    return true;
  };

  // Only a move takes the focus: a row that a search brings does not.
  useLayoutEffect(() => { hasMoved.current = false; });
  return {
    span, isAt, press,
    corner: {row: span('row')[0], column: span('column')[0]},
    takesFocus: hasMoved.current,
    tableProps: (copied: () => string[][], paste: (text: string) => void) => ({
      ref: table,
      role: 'grid' as const,
      onCopy(event: ClipboardEvent) {
        if (isEditing()) return;
        event.clipboardData?.setData('text/plain', copying(copied()));
        event.preventDefault();
      },
      onPaste(event: ClipboardEvent) {
        const text = event.clipboardData?.getData('text/plain') ?? '';
        if (text === '' || isEditing() && !holdsCells(event)) return;
        event.preventDefault();
        paste(text);
      },
    }),
    cellProps: (row: number, column: number) => ({
      'aria-selected': isIn('row', row) && isIn('column', column),
      onPointerEnter: ({buttons}: PointerEvent) => buttons === 1 && !isEditing() && table.current!.contains(document.activeElement) && go(row, column, true),
      onMouseDown(event: MouseEvent) {
        if (isAt(row, column) && event.target instanceof HTMLInputElement && document.activeElement === event.target) return;
        event.preventDefault();
        go(row, column, event.shiftKey);
        (event.currentTarget as HTMLElement).querySelector('input')?.select();
      },
    }),
  };
}
export type Grid = ReturnType<typeof useGrid>;

/** The one cell that has the focus. Its text is selected, so that typing replaces it. */
export function CellInput({value, placeholder, label, readOnly, grid, commit}: {
  value: string; placeholder?: string; label: string; readOnly: boolean; grid: Grid;
  commit: (value: string) => Promise<unknown>;
}) {
  const draft = useDraft({value, commit}), ref = useRef<HTMLInputElement>(null), hasCaret = useSignal(false), isEditing = hasCaret.value || draft.isDirty;
  useLayoutEffect(() => { if (grid.takesFocus) ref.current!.focus(); }, []);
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
      if (!grid.press(event)) return;
      draft.commit();
      hasCaret.value = false;
      event.preventDefault();
    }
  };
  return <input ref={ref} type="text" aria-label={label} value={draft.text} placeholder={placeholder} readOnly={readOnly} autocomplete="off"
                data-dirty={String(draft.isDirty)} data-editing={isEditing || undefined} onKeyDown={press} onClick={() => hasCaret.value = true}
                onInput={event => draft.type(event.currentTarget.value)} onBlur={() => draft.commit()} onPaste={event => holdsCells(event) && giveUp()}/>;
}
