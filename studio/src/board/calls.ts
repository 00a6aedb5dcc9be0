// What the page may ask of the window's code. The other half is src/player/studio_board.cpp.
import type {Program, Writes} from '../engine/program';
import type {Border, Cell, Path} from '../engine/protocol';

/** In CSS pixels, from the corner of the board's frame. */
export type Point = readonly [x: number, y: number];

/** Something that an element puts on the map. It is the `nth` of that kind in its file. */
export interface Thing {
  /** The name of its element, but for a `<cell>` of the `<deploy>`. */
  kind: 'unit' | 'heap' | 'deployment' | 'cell' | 'edge';
  /** For a cell, that of its owner. */
  name: string;
  /** It may be off the map. A unit of the reserve has none. */
  cell: Cell | null;
  /** All that it covers, or the two that an edge parts. */
  cells: Cell[];
  file: Path;
  nth: number;
}

export interface Layout { width: number; height: number; slanted: boolean; firstTeam: string; things: Thing[] }

/** A change that is shown before the files hold it. */
export type Stroke =
  /** An empty `id` takes an owner or an edge away. */
  | {kind: 'terrain' | 'owner'; id: string; cells: readonly Cell[]}
  | {kind: 'edge'; id: string; borders: readonly Border[]}
  /** `number` is the height, 1 to add deployment cells and 0 to remove them, or a place in `Layout.things`. */
  | {kind: 'height' | 'deployment' | 'move'; number: number; cells: readonly Cell[]};

/** The cells that a unit would cover, beginning with the one that its `at` names. */
export interface Room { cells: Cell[]; fits: boolean }

export interface Marks {
  hover?: Cell;
  cursor?: Cell;
  preview: readonly Cell[];
  refused: readonly Cell[];
  selection: readonly Cell[];
  borders: readonly Border[];
  errors: readonly Cell[];
  warnings: readonly Cell[];
  heat: readonly (readonly [Cell, number])[];
  heights: boolean;
}

export interface CameraMove { pan?: Point; zoom?: number; about?: Point; all?: true; reveal?: Cell; flat?: boolean }

export interface Thumbnail { kind: string; id?: string; file?: Path; team?: string; folder?: string; frame?: number; width: number; height: number }
/** `tag` is empty for all the frames of a sheet. */
export interface Clip { tag: string; frames: {frame: number; millis: number}[] }

export interface Calls {
  openMap: [null, null];
  /** After an error, `layout` is that of the last good version. The calls for the camera and for cells need one. */
  loadMap: [{file: Path; pictures: boolean}, {layout?: Layout; error?: string}];
  /** Without `strokes` it keeps the last ones. It answers with the milliseconds until the picture changes by itself. */
  drawMap: [{marks: Marks; strokes?: readonly Stroke[]; elapsed: number}, number | null];
  camera: [CameraMove, null];
  cellsAlong: [{from: Point; to: Point}, Cell[]];
  borderUnder: [Point, Border | null];
  bordersAlong: [{from: Point; to: Point}, Border[]];
  cell: [Cell, {terrain: string; title: string; height: number; owner: string; place: Point} | null];
  /** For a new unit of a type, or one of `Layout.things`, that is put down on a cell. It is held by its own cell `grip`, or else by its middle. */
  room: [{cell: Cell; grip?: Cell} & ({type: string} | {unit: number}), Room | null];

  changed: [{pictures: boolean}, null];
  /** The address of the pixels. */
  thumbnail: [Thumbnail, number | null];
  /** Of a sprite, with the one that it shows at rest first. */
  clips: [Thumbnail, Clip[]];

  gameId: [Path, string];
  play: [{file: Path; author: boolean}, null];
  /** The rest are for an author. This one takes a script. */
  restart: [string, null];
  followFiles: [null, null];
  capture: [null, {test?: {file: Path; xml: string}; message?: string}];
}

/** If it throws, the program is not to be used again. */
export function call<Name extends keyof Calls>(program: Program, name: Name, given: Calls[Name][0]): Calls[Name][1] {
  const address = program.stringToNewUTF8(JSON.stringify({name, given}));
  const answer = program.ccall('gridstep_board', 'string', ['number'], [address]) as string;
  program._free(address);
  const {result, failure} = JSON.parse(answer) as {result: Calls[Name][1]; failure?: string};
  if (failure !== undefined) throw new Error(failure);
  return result;
}

/** Whether the program's pictures and the game's skin must be read again. */
export const mayChangePictures = (writes: Writes): boolean =>
  writes.some(([path]) => !/\.xml$/i.test(path) || /(^|\/)ui\//i.test(path));

export const titleOfThing = ({kind, name}: Thing): string =>
  kind === 'deployment' ? 'Deployment cell' : kind !== 'cell' ? name : name ? `Cell of ${name}` : 'Cell with stats';

export const sameCell = (one: Cell | null | undefined, other: Cell | null | undefined): boolean =>
  !!one && !!other && one[0] === other[0] && one[1] === other[1];
