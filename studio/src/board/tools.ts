// What each tool does on the map. A pointer and the keyboard work them alike.
import type {Border, Cell, Edit} from '../engine/protocol';
import type {IconName} from '../ui/icon';
import {toast, toastFailure} from '../ui/toast';
import {sameCell, titleOfThing, type Point, type Room, type Stroke, type Thing} from './calls';
import type {MapEditor, Tab} from './map-editor';

/** From a press to its release. */
export interface Gesture {
  /** The cells that were passed since the last call, the latest last. */
  drag?(cells: readonly Cell[]): void;
  /** In place of that, for one that needs to know where in its cells a pointer went. */
  trace?(from: Point, to: Point): void;
  release(): void;
  /** It is over, whether or not it was released. */
  cancel?(): void;
}

export type ToolName = 'select' | 'brush' | 'line' | 'rectangle' | 'fill' | 'pick' | 'copy' | 'paste' | 'edge' | 'unit' | 'heap' | 'deploy';

export interface Tool {
  title: string;
  icon: IconName;
  key: string;
  hint: string;
  /** Those that it goes with; by default, all. */
  tabs?: readonly Tab[];
  /** It lays down the terrain, the height or the owner that is in hand. */
  paints?: boolean;
  changesGround?: boolean;
  /** From the keyboard, it takes one press of Enter at each end. */
  hasTwoEnds?: boolean;
  /** It works on the sides of cells. From the keyboard, it takes one press of Enter on each of the two. */
  takesBorders?: boolean;
  press(editor: MapEditor, cell: Cell): Gesture | undefined;
  /** Gives the way to take back what it shows. */
  hover?(editor: MapEditor, cell: Cell | undefined): (() => void) | undefined;
}

const cellText = (cell: Cell): string => cell.join(',');
const onRelease = (release: () => void): Gesture => ({release});
const refuse = (): void => toast('There is no room for it there.', 'warning');

/** How some cells are shown at once, and how they are then written. */
interface Paint { stroke: (cells: readonly Cell[]) => Stroke; edits: (cells: readonly Cell[]) => Edit[] }

function paintOf(editor: MapEditor): Paint {
  const layer = editor.layer.value, id = editor.chosen(layer) ?? '', height = editor.height.value;
  return {
    stroke: cells => layer === 'height' ? {kind: layer, number: height, cells} : {kind: layer, id, cells},
    edits: cells => [{op: 'paint', layer, cells, value: layer === 'height' ? height : id}],
  };
}

/** Gathers every cell that is passed. */
function freehand(editor: MapEditor, from: Cell, label: string, {stroke, edits}: Paint): Gesture {
  const passed = new Map<string, Cell>();
  const drag = (cells: readonly Cell[]): void => {
    const before = passed.size;
    for (const cell of cells) passed.set(cellText(cell), cell);
    if (passed.size > before) editor.board.stroke.value = stroke([...passed.values()]);
  };
  drag([from]);
  return {drag, release: () => editor.commit(label, edits([...passed.values()]), editor.board.stroke.value)};
}

/** Gathers every side that a pointer runs along. With none, it takes the one between the first cell and the last. */
function drawEdges(editor: MapEditor, from: Cell): Gesture {
  const id = editor.chosen('edge') ?? '', passed = new Map<string, Border>(), first = editor.border.value;
  const show = (borders: readonly Border[]): void => {
    const before = passed.size;
    for (const border of borders) passed.set(String(border), border);
    if (passed.size > before) editor.board.stroke.value = {kind: 'edge', id, borders: [...passed.values()]};
  };
  if (first) show([first]);
  // Near a corner, the side that is nearest at the press need not be the one that the stroke sets out along.
  let isGuess = true;
  return {
    trace(start, end) {
      const borders = editor.board.bordersAlong(start, end);
      if (borders.length > 0 && isGuess) passed.clear();
      isGuess &&= borders.length === 0;
      show(borders);
    },
    drag(cells) {
      passed.clear();
      show([[from, cells.at(-1)!]]);
    },
    release: () => editor.commit(id ? 'Draw edges' : 'Remove edges', [{op: 'paintEdges', borders: [...passed.values()], terrain: id}], editor.board.stroke.value),
  };
}

function askForShape(editor: MapEditor, tool: 'line' | 'rectangle' | 'fill', from: Cell): (to: Cell) => Promise<Cell[]> {
  const file = editor.session.battle.value ?? '', layer = editor.layer.value;
  return to => editor.session.service.request('gridstep/shape', {file, tool, layer, from, to});
}

/** Shows the shape to wherever the pointer now is. The engine is asked one thing at a time, so it never falls behind. */
function spanning(from: Cell, ask: (to: Cell) => Promise<Cell[]>, show: (cells: Cell[]) => void, release: (to: Cell) => void): Gesture {
  let to = from, isAsking = false, isOver = false;
  const follow = async (): Promise<void> => {
    isAsking = true;
    for (let asked: Cell | undefined; !isOver && !sameCell(asked, to);) {
      const cells = await ask(asked = to);
      if (!isOver) show(cells);
    }
    isAsking = false;
  };
  const drag = (cells: readonly Cell[]): void => {
    to = cells.at(-1)!;
    if (!isAsking) follow().catch(toastFailure);
  };
  drag([from]);
  return {drag, release: () => release(to), cancel: () => isOver = true};
}

/** The edit asks for the shape in its own turn, so that a fill sees every stroke before it. */
const shape = (tool: 'line' | 'rectangle' | 'fill') => (editor: MapEditor, from: Cell): Gesture => {
  const {stroke, edits} = paintOf(editor), ask = askForShape(editor, tool, from);
  return spanning(from, ask, cells => editor.board.stroke.value = stroke(cells),
    to => editor.commit(tools[tool].title, async () => edits(await ask(to)), editor.board.stroke.value));
};

function pick(editor: MapEditor, cell: Cell): Gesture {
  return onRelease(() => {
    const ground = editor.board.describe(cell);
    if (!ground) return;
    const layer = editor.layer.value;
    if (layer === 'height') editor.height.value = ground.height;
    else editor.choose(layer, ground[layer]);
    queueMicrotask(() => editor.use('brush'));
  });
}

function copy(editor: MapEditor, from: Cell): Gesture {
  const {session} = editor, file = session.battle.value ?? '';
  const take = async (to: Cell): Promise<void> => {
    await session.settled();
    editor.clip.value = await session.service.request('gridstep/copy', {file, from, to});
    editor.use('paste');
  };
  return spanning(from, askForShape(editor, 'rectangle', from), cells => editor.preview.value = cells, to => void take(to).catch(toastFailure));
}

function previewPaste(editor: MapEditor, at: Cell | undefined): (() => void) | undefined {
  const clip = editor.clip.value, file = editor.session.battle.value;
  if (!clip || !at || file === undefined) return void (editor.preview.value = []);
  let wanted = true;
  const timer = setTimeout(() => void editor.session.service.request('gridstep/covers', {file, clip, at})
    .then(cells => wanted && (editor.preview.value = cells), () => {}), 15);
  return () => {
    wanted = false;
    clearTimeout(timer);
    if (editor.tool.peek() !== 'paste') editor.preview.value = [];
  };
}

/** Selects a thing, and drags it from the cell `held`: a unit to where it fits, and any other to a cell that has none of its kind. */
function carry(editor: MapEditor, thing: Thing, held?: Cell): Gesture | undefined {
  const element = editor.elementOf(thing), number = editor.things.value.indexOf(thing);
  if (!element) return void toast('This one comes from the Tiled map, so change it there.', 'warning');
  editor.session.selected.value = element.ref;
  if (thing.kind === 'edge') return onRelease(() => {});
  const grip: Cell | undefined = held && thing.cell ? [held[0] - thing.cell[0], held[1] - thing.cell[1]] : undefined;
  const roomAt = (cell: Cell): Room | undefined => thing.kind === 'unit' ? editor.board.room({unit: number, cell, grip}) :
    {cells: [cell], fits: editor.thingsAt(cell).every(other => other === thing || other.kind !== thing.kind)};
  let to = thing.cell, last = held;
  return {
    drag(cells) {
      // A click must not shift a unit that is misplaced.
      if (cells.every(cell => sameCell(cell, last))) return;
      last = cells.at(-1);
      const rooms = cells.map(roomAt), free = rooms.findLast(room => room?.fits)?.cells[0];
      editor.room.value = rooms.at(-1);
      if (free && !sameCell(free, to)) editor.board.stroke.value = {kind: 'move', number, cells: [to = free]};
    },
    release() {
      if (editor.room.value?.fits === false && !editor.board.stroke.value) refuse();
      if (!to || sameCell(to, thing.cell)) return;
      const value = cellText(to);
      editor.change(thing, `Move ${titleOfThing(thing)}`, ({ref}) => ({op: 'set', element: ref, attribute: 'at', value}), editor.board.stroke.value);
    },
  };
}

function select(editor: MapEditor, cell: Cell): Gesture | undefined {
  const here = editor.thingsAt(cell), selected = editor.selectedThing.value;
  // One that is in reserve or off the map cannot be dragged, so it comes to a click.
  if (selected && selected.kind !== 'edge' && !editor.isOnMap(selected) && !here.some(other => other !== selected && other.kind === selected.kind)) {
    const gesture = carry(editor, selected);
    gesture?.drag?.([cell]);
    return gesture;
  }
  const thing = selected && here.includes(selected) ? selected : here[0];
  if (!thing) return void (editor.session.selected.value = undefined);
  const gesture = carry(editor, thing, cell);
  // A second click reaches what lies underneath.
  return gesture && {...gesture, release() {
    const next = editor.elementOf(here[(here.indexOf(thing) + 1) % here.length]!);
    if (thing === selected && next && !editor.board.stroke.value && !editor.room.value) editor.session.selected.value = next.ref;
    gesture.release();
  }};
}

/** Its edit is worked out in its turn, so that a double click makes only one thing. */
function place(editor: MapEditor, name: 'unit' | 'heap', cell: Cell, attributes: Record<string, string>): void {
  const parent = editor.session.root!;
  editor.commit(`Place a ${name}`, () => {
    editor.board.catchUp();
    if (editor.thingsAt(cell).some(({kind}) => kind === name)) return [];
    const room = name === 'unit' ? editor.board.room({type: attributes.type!, cell}) : {cells: [cell], fits: true};
    if (!room?.fits) return refuse(), [];
    return [{op: 'create', parent, element: {name, attributes: {...attributes, at: cellText(room.cells[0]!)}}}];
  });
}

const unitAt = (editor: MapEditor, cell: Cell): Thing | undefined => editor.thingsAt(cell).find(({kind}) => kind === 'unit');

function previewUnit(editor: MapEditor, cell: Cell | undefined): (() => void) | undefined {
  const type = editor.chosen('unit-type');
  if (editor.board.isHeld.value || !cell || type === undefined || unitAt(editor, cell)) return undefined;
  editor.room.value = editor.board.room({type, cell});
  return () => editor.room.value = undefined;
}

function placeUnit(editor: MapEditor, cell: Cell): Gesture | undefined {
  const there = unitAt(editor, cell);
  const type = editor.chosen('unit-type'), team = editor.chosen('team');
  if (there) return carry(editor, there, cell);
  if (type === undefined || team === undefined) return void toast('Make a unit type first.', 'warning');
  editor.session.selected.value = undefined;
  return onRelease(() => place(editor, 'unit', cell, {type, team}));
}

function placeItem(editor: MapEditor, cell: Cell): Gesture | undefined {
  const there = editor.thingsAt(cell).find(({kind}) => kind === 'heap'), items = editor.chosen('item');
  if (items === undefined) return void toast('Make an item first, under Items.', 'warning');
  return onRelease(() => {
    if (!there) return place(editor, 'heap', cell, {items});
    editor.change(there, 'Add to a heap', heap => ({op: 'set', element: heap.ref, attribute: 'items', value: `${heap.attributes.items} ${items}`}));
  });
}

function markDeployment(editor: MapEditor, from: Cell): Gesture {
  const on = !editor.thingsAt(from).some(({kind}) => kind === 'deployment');
  return freehand(editor, from, on ? 'Add deployment cells' : 'Remove deployment cells',
    {stroke: cells => ({kind: 'deployment', number: Number(on), cells}), edits: cells => [{op: 'deploy', cells, on}]});
}

const ground = {tabs: ['terrain', 'height']} as const;
const layers = {tabs: [...ground.tabs, 'owner']} as const;
const painting = {...layers, paints: true, changesGround: true};

export const tools: Record<ToolName, Tool> = {
  select: {title: 'Select and move', icon: 'pointer', key: 'V', hint: 'Click a unit to change it, or drag it to move it.', hasTwoEnds: true, press: select},
  brush: {title: 'Brush', icon: 'brush', key: 'B', hint: 'Click or drag to paint.', ...painting, press: (editor, cell) => freehand(editor, cell, 'Paint', paintOf(editor))},
  line: {title: 'Line', icon: 'line', key: 'L', hint: 'Drag from one end of the line to the other.', ...painting, hasTwoEnds: true, press: shape('line')},
  rectangle: {title: 'Rectangle', icon: 'rectangle', key: 'R', hint: 'Drag from one corner to the other.', ...painting, hasTwoEnds: true, press: shape('rectangle')},
  fill: {title: 'Fill', icon: 'fill', key: 'F', hint: 'Click to paint a cell, and all like it that join it.', ...painting, press: shape('fill')},
  pick: {title: 'Pick from the map', icon: 'pick', key: 'I', hint: 'Click a cell to paint with what it has.', ...layers, press: pick},
  copy: {title: 'Copy an area', icon: 'copy', key: 'C', hint: 'Drag over the terrain and heights to copy.', ...ground, hasTwoEnds: true, press: copy},
  paste: {
    title: 'Paste', icon: 'paste', key: 'P', hint: 'Click to paste what you copied.', ...ground, changesGround: true, hover: previewPaste,
    press: (editor, at) => onRelease(() => editor.commit('Paste', [{op: 'paste', clip: editor.clip.value!, at}])),
  },
  edge: {title: 'Draw edges', icon: 'edge', key: 'E', hint: 'Click the side of a cell, or drag along the lines of the grid.', tabs: ['edges'], takesBorders: true, press: drawEdges},
  unit: {title: 'Place units', icon: 'unit', key: 'U', hint: 'Click a cell to place a unit.', tabs: ['units'], press: placeUnit, hover: previewUnit},
  heap: {title: 'Place items', icon: 'item', key: 'H', hint: 'Click a cell to leave an item on the ground.', tabs: ['units'], press: placeItem},
  deploy: {title: 'Deployment cells', icon: 'goal', key: 'D', hint: 'Mark the cells where the player may put the reserve. Click one to remove it.', tabs: ['units'], press: markDeployment},
};
