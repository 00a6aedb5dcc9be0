// What the page may ask the engine, besides the Language Server Protocol's own requests.
// The other half is in src/tools/lsp and src/tools/studio.

/** A project's file by its path in the project, such as `art/hero.png`; a shipped one by its path under `/data`. */
export type Path = string;
export type Cell = readonly [x: number, y: number];
/** The side that two cells share. */
export type Border = readonly [Cell, Cell];

/** Both count from 0, and `character` counts UTF-16 units. */
export interface Position { line: number; character: number }
export interface Range { start: Position; end: Position }
export interface TextEdit { range: Range; newText: string }
/** Each file's edits are in order of place, and refer to its text before any of them. */
export type Changes = Record<Path, TextEdit[]>;

/** An element, by its place among its parent's elements at each level. The root's `path` is empty. */
export interface Ref { file: Path; path: readonly number[] }

// The language

export type AttributeType =
  | 'integer' | 'boolean' | 'text' | 'duration' | 'range' | 'size' | 'cell' | 'border' | 'recipe' | 'color'
  | 'expression' | 'condition' | 'template'
  | 'word' | 'id' | 'picture' | 'sound' | 'particles' | 'file';

export interface AttributeKind {
  name: string;
  /** Markdown, with nothing but `code` in it. */
  help: string;
  type: AttributeType;
  required: boolean;
  /** What leaving it out means, where that can be written as a value. */
  fallback?: string;
  /** The value is a list of words or ids, with spaces between them. */
  many: boolean;
  words?: string[];
  /** A key of `Model.names`. A `word` that has one also takes those ids. */
  names?: string;
  /** An id that is not among the names yet comes into being by being used. */
  makesName: boolean;
  /** An `{EXPR}` may stand in place of the id. */
  mayBeComputed?: true;
  least?: number;
  most?: number;
  /** It changes only how things look or sound. */
  isLook: boolean;
}

export interface ElementKind {
  name: string;
  help: string;
  attributes: AttributeKind[];
  /** Besides effects. */
  children: string[];
  holdsEffects: boolean;
  isEffect: boolean;
  /** A parent has at most one. */
  sole: boolean;
  text: 'none' | 'prose' | 'script' | 'rows' | 'table';
  /** The key of `Model.names` under which its `id` is listed. */
  defines?: string;
  /** It takes any attribute that is named after one of these names, with a whole number, as `<stats>` does. */
  attributesFrom?: string;
}

export interface Schema {
  version: string;
  /** For scenarios and rule books. */
  scenario: ElementKind[];
  campaign: ElementKind[];
}

// A game's files

/** The cells of a `<table>` as they are written. Each row begins with its key. */
export interface Table { columns: string[]; rows: string[][] }

export interface Element {
  name: string;
  attributes: Record<string, string>;
  /** Its own text, without its indent. The rows of a map are left out. */
  text: string;
  table?: Table;
  children: Element[];
  range: Range;
  ref: Ref;
}

export interface Document {
  file: Path;
  readOnly: boolean;
  /** If not, `root` is a best guess, and it takes no `Edit`. */
  wellFormed: boolean;
  /** Its format is newer than the engine's, so it takes no `Edit` either. */
  tooNew: boolean;
  root: Element;
}

export interface Name {
  id: string;
  /** What players see. */
  title: string;
  /** Absent if it is built in, or came into being by being used. */
  definition?: Ref;
}

export interface Model {
  /** The file that was asked about, and then those that it includes; or a campaign's battles and theirs. */
  documents: Document[];
  /** By what messages call them: `terrain`, `unit-type`, `ability`, `state`, `team`, `stat`, `item`, `unit`, `stage` and so on. */
  names: Record<string, Name[]>;
}

export interface Problem {
  file: Path;
  range: Range;
  severity: 'error' | 'warning';
  message: string;
  element?: Ref;
  attribute?: string;
  cell?: Cell;
  fixes: {title: string; changes: Changes}[];
}

export interface Completion { label: string; detail?: string; help?: string }

// Edits

export type Layer = 'terrain' | 'height' | 'owner';
/** A piece of a map. Only the engine reads it. */
export type Clip = Record<string, unknown>;

export interface NewElement {
  name: string;
  /** The engine adds the required ones, with values that load; an id comes from `name`, and is made unique. */
  attributes?: Record<string, string>;
  text?: string;
  children?: NewElement[];
}

export type Edit =
  /** `null` removes the attribute. */
  | {op: 'set'; element: Ref; attribute: string; value: string | null}
  | {op: 'setText'; element: Ref; text: string}
  /** Changes only the cells that differ. Rows and columns may be added at the end, or a run of them taken out. */
  | {op: 'setTable'; element: Ref} & Table
  /** With no `index`, a definition goes after the last of its kind, and anything else goes last. */
  | {op: 'create'; parent: Ref; element: NewElement; index?: number}
  /** For elements that the engine wrote, such as a captured test. */
  | {op: 'insert'; parent: Ref; xml: string}
  | {op: 'remove'; element: Ref}
  /** `index` counts the parent's elements as they are before the move. */
  | {op: 'move'; element: Ref; parent: Ref; index: number}
  /** Puts the copy after it, or in the edited file if it is read-only, with a new id. */
  | {op: 'duplicate'; element: Ref}
  /** Changes its id, and every use of it. */
  | {op: 'rename'; element: Ref; id: string}
  /** Adds a recipe's definitions, under new ids where theirs are taken, and any that they need. */
  | {op: 'recipe'; id: string}
  /** `value` is a terrain's id, a height, or a team's id or nothing. A terrain is given a glyph, and a map its `<heights>`, if they have none. */
  | {op: 'paint'; layer: Layer; cells: readonly Cell[]; value: string | number}
  /** With an empty `terrain`, it takes those edges away. */
  | {op: 'paintEdges'; borders: readonly Border[]; terrain: string}
  | {op: 'paste'; clip: Clip; at: Cell}
  /** Adds so many cells on each side, or takes them away. What stands on the map keeps its ground. */
  | {op: 'resize'; left: number; top: number; right: number; bottom: number; terrain: string}
  /** Makes those cells deployment cells, or no longer so. */
  | {op: 'deploy'; cells: readonly Cell[]; on: boolean}
  /**
   * Adds a battle to the campaign, before its endings, in a new file that shares the rules of the battle `like`.
   * If the edited file is a lone battle, this first makes a campaign of it, and moves its rules into a rule book.
   */
  | {op: 'addBattle'; name: string; like: Path};

export interface Edited {
  changes: Changes;
  /** The text of each file that is new. */
  files: Record<Path, string>;
  /** Where the last element that was made or moved now is. */
  element?: Ref;
}

export interface Recipe {
  id: string;
  title: string;
  description: string;
  /** The cookbook's heading above it. */
  group: string;
  /** The names of the elements that it adds, the chief one first. */
  elements: string[];
}

export interface Starter {
  id: string;
  title: string;
  description: string;
  /** The shipped battle that stands for it. */
  battle: Path;
}

// Advice

export interface Solution {
  answer: 'solved' | 'impossible' | 'unknown';
  /** In which `script` wins. */
  round: number;
  /** No script wins in this round or sooner. */
  ruledOut: number;
  /** The battle is drawn after this round, so if it is ruled out, no script ever wins. */
  lastRound: number;
  script: string[];
  /** What went wrong in the rules on the way, or refused a cast. No way to play was followed past one. */
  faults: string[];
}

export interface Balance {
  battles: number;
  won: number;
  lost: number;
  drawn: number;
  /** The 95% interval for the share that is won. */
  interval: [number, number];
  /** No die fell, so every battle is this one. */
  certain: boolean;
  meanRounds: number;
  heat: {cell: Cell; present: number; damage: number; deaths: number}[];
  faults: string[];
}

export interface TestResult {
  name: string;
  element: Ref;
  /** Its script as it is written, and the line of its file on which that begins. */
  script: string;
  firstLine: number;
  /** Empty if it passed. */
  failures: Problem[];
  /** If only the `expect`s at its end fail, the script with those that now hold. */
  renewed?: string;
}

/** The stages of a campaign, and the ways between them, those that go without saying too. */
export interface Story {
  stages: {element: Ref; kind: 'battle' | 'choice' | 'ending'; id: string; title: string; battle?: Path; first: boolean}[];
  /**
   * `from` and `to` are places in `stages`, and one that leads nowhere has no `to`. `element` is the `<next>` or the
   * `<option>`, if there is one. One that `followsOrder` names no stage, and leads to whichever is next in the file.
   */
  ways: {from: number; to?: number; label: string; element?: Ref; followsOrder: boolean}[];
}

/** Each request's parameters and answer. One that cannot be done is an error, whose message is for the author. */
export interface Requests {
  'gridstep/schema': [object, Schema];
  /** The scenarios, campaigns and rule books of the project. The first is the game: one that no other brings in. */
  'gridstep/files': [object, {file: Path; root: string; title: string}[]];
  'gridstep/model': [{file: Path}, Model];
  /** All that `gridstep check` says, each thing once. A fault in a test's script is only a warning here, since the game still plays. */
  'gridstep/check': [{files: Path[]}, Problem[]];
  /**
   * Completes and checks a value that is being typed, as if the attribute had it; with no `attribute`, the element's text.
   * `cursor` and `from`, where a completion begins, are offsets in `value`.
   */
  'gridstep/try': [
    {file: Path; element: Ref; attribute?: string; value: string; cursor: number},
    {from: number; completions: Completion[]; problems: {from: number; to: number; severity: Problem['severity']; message: string}[]},
  ];

  /** Each edit sees the files as those before it have left them. Nothing is written: the page applies the answer. */
  'gridstep/edit': [{file: Path; edits: readonly Edit[]}, Edited];
  /** The cells that a tool covers. `fill` spreads from `to`. */
  'gridstep/shape': [{file: Path; tool: 'line' | 'rectangle' | 'fill'; layer: Layer; from: Cell; to: Cell}, Cell[]];
  /** Terrain and heights. `covers` gives the cells that a paste would change. */
  'gridstep/copy': [{file: Path; from: Cell; to: Cell}, Clip];
  'gridstep/covers': [{file: Path; clip: Clip; at: Cell}, Cell[]];
  'gridstep/recipes': [object, Recipe[]];
  'gridstep/starters': [object, Starter[]];
  /** A new game, with an id of its own: its text files, and the shipped files to copy beside them, by their new paths. */
  'gridstep/start': [{id: string}, {files: Record<Path, string>; copies: Record<Path, Path>}];
  /** Gives a remixed game an id of its own, so that it shares no saves with the original. */
  'gridstep/newId': [{file: Path}, Changes];

  /** These two send `gridstep/progress` with the answer so far. A `thorough` search goes on where a quick one ends. */
  'gridstep/solve': [{file: Path; thorough: boolean}, Solution];
  'gridstep/sim': [{file: Path; battles: number}, Balance];
  'gridstep/test': [{file: Path}, TestResult[]];
  'gridstep/story': [{file: Path}, Story];
  /** The project's own files that a scenario or a campaign uses. */
  'gridstep/used': [{file: Path}, Path[]];
  /** Writes a web game's zip to `out`, from the runtime in the folder `runtime`. The game must have an id. */
  'gridstep/export': [{file: Path; runtime: Path; out: Path}, {title: string; warnings: string[]}];
}
