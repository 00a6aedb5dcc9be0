// Turns the pointer and the keys into what the map's tools take.
import {batch} from '@preact/signals';
import {useEffect, useRef} from 'preact/hooks';
import type {Cell} from '../engine/protocol';
import {isTyping} from '../ui/controls';
import {sameCell, type Point} from './calls';
import type {MapEditor} from './map-editor';
import {tools, type ToolName} from './tools';

const arrows: Record<string, Point> = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};
const wheelPerZoom = 50;

export function zoom(editor: MapEditor, steps: number): void {
  const frame = editor.board.theatre.stage.peek()?.frame;
  if (frame) editor.board.moveCamera({zoom: steps, about: [frame.clientWidth / 2, frame.clientHeight / 2]});
}

function moveCursor(editor: MapEditor, [across, down]: Point): void {
  const layout = editor.board.layout.value, from = editor.here.value;
  if (!layout) return;
  const within = (place: number, size: number): number => Math.max(0, Math.min(size - 1, place));
  const cell: Cell = from ? [within(from[0] + across, layout.width), within(from[1] + down, layout.height)] : [layout.width >> 1, layout.height >> 1];
  batch(() => {
    editor.hover.value = editor.border.value = undefined;
    editor.cursor.value = cell;
    editor.drag([cell]);
  });
  editor.board.moveCamera({reveal: cell});
}

function apply(editor: MapEditor): void {
  const cell = editor.here.value;
  if (!cell) return moveCursor(editor, [0, 0]);
  const {hasTwoEnds, takesBorders} = tools[editor.tool.value], needsOtherEnd = takesBorders ? !editor.border.value : hasTwoEnds;
  if (editor.isHolding || (editor.press(cell) && !needsOtherEnd)) editor.release();
}

function stepBack(editor: MapEditor): void {
  if (editor.isHolding) editor.cancel();
  else if (editor.selectedThing.value) editor.session.selected.value = undefined;
  else editor.use('select');
}

/** `onBoard` says that no control has the focus, which might want the key for itself. */
function actionFor(editor: MapEditor, {key, ctrlKey, metaKey, altKey, shiftKey}: KeyboardEvent, onBoard: boolean): (() => void) | undefined {
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    const name = ({c: 'copy', v: 'paste'} as const)[key.toLowerCase()];
    return name && onBoard && getSelection()?.isCollapsed ? () => editor.use(name) : undefined;
  }
  const name = (Object.keys(tools) as ToolName[]).find(each => tools[each].key === key.toUpperCase());
  if (name) return () => editor.use(name);
  if (key === 'Escape') return () => stepBack(editor);
  if (key === '+' || key === '=' || key === '-') return () => zoom(editor, key === '-' ? -1 : 1);
  if (key === '0') return () => editor.board.moveCamera({all: true});
  if (!onBoard) return undefined;
  const arrow = arrows[key], doomed = editor.selectedThing.value ?? editor.thingsAt(editor.cursor.value)[0];
  if (arrow) return () => moveCursor(editor, shiftKey ? [8 * arrow[0], 8 * arrow[1]] : arrow);
  if (key === 'Enter' || key === ' ') return () => apply(editor);
  if ((key === 'Delete' || key === 'Backspace') && doomed) return () => (editor.cancel(), editor.remove(doomed));
  return undefined;
}

export function MapSurface({editor}: {editor: MapEditor}) {
  const surface = useRef<HTMLDivElement>(null);
  const held = useRef<{pointer: number; at: Point; pans: boolean} | undefined>(undefined), wheeled = useRef(0);

  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (event.defaultPrevented || isTyping(event) || document.querySelector('dialog[open], :popover-open:not(.toasts)')) return;
      const action = actionFor(editor, event, event.target === surface.current || event.target === document.body);
      if (!action) return;
      event.preventDefault();
      surface.current?.focus();
      action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [editor]);

  const pointOf = ({clientX, clientY}: MouseEvent): Point => {
    const {x, y} = surface.current!.getBoundingClientRect();
    return [clientX - x, clientY - y];
  };
  const pointAt = (at: Point): Cell | undefined => {
    const [cell] = editor.board.cellsAlong(at, at), border = editor.board.borderUnder(at);
    batch(() => {
      if (String(border) !== String(editor.border.value)) editor.border.value = border;
      if (!sameCell(cell, editor.hover.value)) editor.hover.value = cell;
      editor.cursor.value = undefined;
    });
    return cell;
  };

  const onPointerDown = (event: PointerEvent): void => {
    if (held.current) return;
    // Before the tool changes the selection, so that a field beside the board gives up what was typed in it.
    surface.current!.focus();
    surface.current!.setPointerCapture(event.pointerId);
    const at = pointOf(event), cell = pointAt(at);
    held.current = {pointer: event.pointerId, at, pans: event.button !== 0 || !cell || !editor.press(cell)};
  };
  const onPointerMove = (event: PointerEvent): void => {
    const hold = held.current;
    if (hold && hold.pointer !== event.pointerId) return;
    // A frame's worth of movement comes as one event, which may cut a corner.
    for (const part of hold ? [...event.getCoalescedEvents?.() ?? [], event] : []) {
      const from = hold!.at, to = hold!.at = pointOf(part);
      if (hold!.pans) editor.board.moveCamera({pan: [from[0] - to[0], from[1] - to[1]]});
      else editor.trace(from, to);
    }
    pointAt(pointOf(event));
  };
  const letGo = (event: PointerEvent): void => {
    if (held.current?.pointer !== event.pointerId) return;
    held.current = undefined;
    if (event.type === 'pointerup') editor.release();
    else editor.cancel();
  };
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    // A pinch comes as small turns with Ctrl, and a notch of a wheel as one large turn or as lines.
    const turn = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY * (event.ctrlKey ? 4 : 1) : event.deltaY * wheelPerZoom;
    wheeled.current += turn;
    if (Math.abs(wheeled.current) < wheelPerZoom) return;
    editor.board.moveCamera({zoom: -Math.sign(wheeled.current), about: pointOf(event)});
    wheeled.current = 0;
    pointAt(pointOf(event));
  };

  const isOnThing = editor.thingsAt(editor.hover.value).length > 0, tool = editor.tool.value;
  return (
    <div ref={surface} class="map-surface" tabIndex={0} role="application" aria-label="The map" aria-describedby="map-keys"
         style={{cursor: tool !== 'select' ? 'crosshair' : isOnThing ? 'grab' : 'default'}}
         onPointerDown={onPointerDown} onPointerMove={onPointerMove} onPointerUp={letGo} onPointerCancel={letGo} onBlur={() => editor.cancel()}
         onPointerLeave={() => editor.hover.value = editor.border.value = undefined} onWheel={onWheel} onContextMenu={event => event.preventDefault()}>
      <span id="map-keys" hidden>The arrows move the cursor, Enter uses the tool there, and letters choose tools.</span>
    </div>
  );
}
