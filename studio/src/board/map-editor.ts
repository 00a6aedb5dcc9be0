import {batch, computed, effect, signal, untracked} from '@preact/signals';
import {isSame, keyOf, topElements} from '../engine/elements';
import type {Border, Cell, Clip, Edit, Element, Layer} from '../engine/protocol';
import type {Session} from '../session';
import {cellWanted} from './asking';
import {sameCell, titleOfThing, type Marks, type Point, type Room, type Stroke, type Thing} from './calls';
import {MapBoard} from './map-board';
import {tools, type Gesture, type ToolName} from './tools';

/** The pages of the panel beside the board. */
export type Tab = Layer | 'edges' | 'units' | 'map';

/** The palettes that offer the names of another kind, and nothing, which takes away. */
export const borrowedKinds: Readonly<Record<string, string>> = {edge: 'terrain', owner: 'team'};

/** What the author has in hand on the map. */
export class MapEditor {
  readonly board: MapBoard;
  readonly isShown = computed(() => this.session.view.value === 'map' && !this.session.playing.value);

  readonly tool = signal<ToolName>('select');
  readonly tab = signal<Tab>('terrain');
  readonly layer = computed((): Layer => this.tab.value === 'height' || this.tab.value === 'owner' ? this.tab.value : 'terrain');
  readonly height = signal(1);
  readonly #chosen = signal<Record<string, string>>({});

  /** Where the pointer is, or else the keyboard's cursor. Only one is set. */
  readonly hover = signal<Cell | undefined>(undefined);
  readonly cursor = signal<Cell | undefined>(undefined);
  readonly here = computed(() => this.hover.value ?? this.cursor.value);
  /** The side that the pointer is nearest, for a tool that works on those. */
  readonly border = signal<Border | undefined>(undefined);
  /** Where the unit in hand would go. */
  readonly room = signal<Room | undefined>(undefined);
  /** What a copy or a paste covers. */
  readonly preview = signal<readonly Cell[]>([]);
  readonly clip = signal<Clip | undefined>(undefined);

  readonly map = computed((): Element | undefined => topElements(this.session.model.value, 'map')[0]);
  /** The Tiled map that gives the terrain, if one does. */
  readonly tiled = computed(() => this.map.value?.attributes.file);
  readonly things = computed(() => this.board.layout.value?.things ?? []);
  readonly selectedThing = computed(() => this.things.value.find(thing => isSame(this.elementOf(thing)?.ref, this.session.selected.value)));
  /** The elements of each kind of thing, by file. */
  readonly #elements = computed(() => new Map(this.session.model.value?.documents.map(({file, root: {children}}) => {
    const named = (wanted: string): Element[] => children.filter(({name}) => name === wanted);
    const deployment = named('deploy')[0]?.children.filter(({name}) => name === 'cell') ?? [];
    return [file, {unit: named('unit'), heap: named('heap'), cell: named('cell'), edge: named('edge'), deployment}];
  })));
  readonly problems = computed(() => {
    const files = this.session.model.value?.documents.map(({file}) => file) ?? [];
    return this.session.problems.value.filter(({file}) => files.includes(file));
  });

  readonly #disposers: (() => void)[];
  #gesture: Gesture | undefined;

  constructor(readonly session: Session, host: HTMLElement) {
    this.board = new MapBoard(session, host, () => this.#marks(), this.isShown);
    const arrivedWith = computed(() => session.view.value === 'map' && session.selected.value && keyOf(session.selected.value));
    this.#disposers = [
      effect(() => { if (arrivedWith.value) untracked(() => this.#takeUp(session.element(session.selected.value))); }),
      effect(() => {
        const revealed = session.revealed.value;
        untracked(() => {
          const cell = revealed?.cell ?? this.selectedThing.value?.cell;
          if (revealed && cell && this.isShown.value) this.board.moveCamera({reveal: cell});
        });
      }),
      effect(() => {
        void [session.battle.value, this.isShown.value, this.tool.value];
        untracked(() => this.cancel());
      }),
      effect(() => tools[this.tool.value].hover?.(this, this.here.value)),
    ];
  }

  close(): void {
    for (const dispose of this.#disposers) dispose();
    this.board.close();
  }

  /** The terrain, edge, owner, unit type, team or item that is in hand; by default, the first that is likely. */
  chosen(kind: string): string | undefined {
    const model = this.session.model.value, names = model?.names[borrowedKinds[kind] ?? kind] ?? [], own = this.#chosen.value[kind];
    if (own === '') return own;
    const likely = kind !== 'edge' ? undefined :
      topElements(model, 'edge')[0]?.attributes.terrain ?? topElements(model, 'terrain').find(({attributes}) => attributes.blocks)?.attributes.id;
    return (names.find(({id}) => id === own) ?? names.find(({id}) => id === likely) ?? names[0])?.id;
  }

  choose(kind: string, id: string): void { this.#chosen.value = {...this.#chosen.value, [kind]: id}; }

  canUse(name: ToolName): boolean {
    const {changesGround} = tools[name];
    return !(changesGround && this.tiled.value !== undefined && this.layer.value === 'terrain') && (name !== 'paste' || !!this.clip.value);
  }

  use(name: ToolName): void {
    const {tabs} = tools[name];
    batch(() => {
      if (tabs && !tabs.includes(this.tab.value)) this.tab.value = tabs[0]!;
      if (tabs && this.selectedThing.value) this.session.selected.value = undefined;
      if (this.canUse(name)) this.tool.value = name;
    });
  }

  /** Takes up the brush, unless a tool that paints is in hand already. */
  paintWith(): void { this.use(tools[this.tool.value].paints ? this.tool.value : 'brush'); }

  show(tab: Tab): void {
    batch(() => {
      this.tab.value = tab;
      this.session.selected.value = undefined;
      const name = this.tool.value;
      if (tools[name].tabs?.includes(tab) === false || !this.canUse(name)) this.tool.value = 'select';
    });
  }

  /** Undefined for a thing that comes from Tiled. */
  elementOf({kind, file, nth}: Thing): Element | undefined { return this.#elements.value.get(file)?.[kind][nth]; }

  isOnMap({cells}: Thing): boolean {
    const {width = 0, height = 0} = this.board.layout.value ?? {};
    return cells.length > 0 && cells.every(([x, y]) => x >= 0 && y >= 0 && x < width && y < height);
  }

  /** From the top down. */
  thingsAt(cell: Cell | undefined): Thing[] { return this.things.value.filter(({cells}) => cells.some(each => sameCell(each, cell))); }

  get isHolding(): boolean { return !!this.#gesture; }

  /** Says whether the tool has taken hold of anything. */
  press(cell: Cell): boolean {
    this.cancel();
    if (cellWanted.value) return cellWanted.value(cell), false;
    if (this.board.error.value !== undefined || !this.canUse(this.tool.value)) return false;
    this.#gesture = tools[this.tool.value].press(this, cell);
    return this.board.isHeld.value = this.isHolding;
  }

  drag(cells: readonly Cell[]): void { if (cells.length > 0) this.#gesture?.drag?.(cells); }

  /** The pointer went straight from one point to the other. */
  trace(from: Point, to: Point): void {
    if (this.#gesture?.trace) this.#gesture.trace(from, to);
    else this.drag(this.board.cellsAlong(from, to));
  }

  release(): void {
    batch(() => {
      this.#gesture?.release();
      this.cancel();
    });
  }

  cancel(): void {
    this.#gesture?.cancel?.();
    batch(() => {
      if (this.#gesture && this.tool.value !== 'paste') this.preview.value = [];
      if (this.#gesture) this.room.value = undefined;
      this.#gesture = this.board.stroke.value = undefined;
      this.board.isHeld.value = false;
    });
  }

  /** Makes one step of undo, and shows its stroke meanwhile. */
  commit(label: string, edits: Parameters<Session['edit']>[0], stroke?: Stroke): void {
    const editing = this.session.edit(edits, {label});
    if (stroke) this.board.showUntil(stroke, editing);
  }

  /** The thing is looked for again in the edit's turn, since those before it may have moved its element or taken it away. */
  change(thing: Thing, label: string, edit: (element: Element) => Edit, stroke?: Stroke): void {
    this.commit(label, () => {
      this.board.catchUp();
      const alike = this.things.value.filter(each => each.kind === thing.kind && each.name === thing.name && String(each.cells) === String(thing.cells));
      const found = alike.find(({nth}) => nth === thing.nth) ?? alike[0];
      const element = found && this.board.error.value === undefined && this.elementOf(found);
      return element ? [edit(element)] : [];
    }, stroke);
  }

  remove(thing: Thing): void {
    this.session.selected.value = undefined;
    // The engine takes away the `<deploy>` with its last cell.
    this.change(thing, `Delete ${titleOfThing(thing)}`,
      ({ref}) => thing.kind === 'deployment' ? {op: 'deploy', cells: [thing.cell!], on: false} : {op: 'remove', element: ref});
  }

  /** Coming to the map with a terrain or a unit type selected means wanting to use it. */
  #takeUp(element: Element | undefined): void {
    const id = element?.attributes.id;
    if (element?.name === 'map' || element?.name === 'heights') this.tab.value = 'map';
    if (element?.name === 'deploy') this.tab.value = 'units';
    if (id === undefined || (element?.name !== 'terrain' && element?.name !== 'unit-type')) return;
    this.choose(element.name, id);
    this.tab.value = 'terrain';
    this.use(element.name === 'terrain' ? 'brush' : 'unit');
  }

  #marks(): Marks {
    const marked = (severity: string): Cell[] => this.problems.value.flatMap(problem => problem.cell && problem.severity === severity ? [problem.cell] : []);
    const selected = this.selectedThing.value, room = this.room.value, isMoving = this.board.stroke.value?.kind === 'move';
    const border = tools[this.tool.value].takesBorders && this.hover.value ? this.border.value : undefined;
    return {
      hover: border || room ? undefined : this.hover.value,
      cursor: this.cursor.value,
      preview: room?.fits ? room.cells : this.preview.value,
      refused: room && !room.fits ? room.cells : [],
      selection: selected && selected.kind !== 'edge' && !isMoving ? selected.cells : [],
      borders: border ? [border] : selected?.kind === 'edge' ? [[selected.cells[0]!, selected.cells[1]!]] : [],
      errors: marked('error'),
      warnings: marked('warning'),
      heat: this.session.heat.value?.cells.filter(({value}) => value > 0).map(({cell, value}) => [cell, value]) ?? [],
      heights: this.tab.value === 'height',
    };
  }
}
