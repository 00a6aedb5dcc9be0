import {batch, computed, effect, signal, type ReadonlySignal} from '@preact/signals';
import {createContext} from 'preact';
import {useContext} from 'preact/hooks';
import {basisOf, Checker} from './checking';
import {find, follow, isWithin, topOf} from './engine/elements';
import {Engine} from './engine/engine';
import type {Cell, Edit, Edited, Element, ElementKind, Model, Path, Problem, Range, Ref, Requests, Schema} from './engine/protocol';
import {sectionOf} from './forms/sections';
import {ProjectFile} from './project/file';
import {unreadableIn, type Files, type Project, type StepOptions} from './project/project';
import {toastFailure} from './ui/toast';

export type GameFile = Requests['gridstep/files'][1][number];
/** A battle or a campaign that is being played. `script` is played first, to be watched. */
export interface Playing { file: Path; script?: readonly string[] }
/** A value from 0 to 1 for each cell, and what it measures. */
export interface Heat { title: string; cells: readonly {cell: Cell; value: number}[] }

export type Edits = readonly Edit[] | (() => readonly Edit[] | Promise<readonly Edit[]>);

const onTheMap = ['map', 'heights', 'edge', 'cell', 'unit', 'heap', 'deploy'];
// Long enough that the parts of a brush stroke do not wait behind the model.
const modelDelay = 30;

/** One project that is open in the editor: what the engine says of it, and what the author is looking at. */
export class Session {
  /** For whatever is quick: edits, completion and the model. */
  readonly service: Engine;

  /** The project's scenarios, campaigns and rule books. */
  readonly files = signal<readonly GameFile[]>([]);
  /** What a link opens and an export holds: the campaign, or with none the battle that is being edited. */
  readonly game = computed((): GameFile | undefined => {
    const [first] = this.files.value;
    return first?.root === 'campaign' ? first : this.files.value.find(({file}) => file === this.battle.value) ?? first;
  });
  readonly battles = computed(() => this.files.value.filter(({root}) => root === 'scenario'));
  /** The battle that is being edited. Change it with `open`. */
  readonly battle = signal<Path | undefined>(undefined);
  /** Of that battle. While its text is not well formed, this is the engine's best guess. */
  readonly model = signal<Model | undefined>(undefined);
  /** Of the campaign, if the game is one. */
  readonly campaign = signal<Model | undefined>(undefined);

  /** Of the whole project. They follow each change within moments. */
  readonly problems: ReadonlySignal<readonly Problem[]>;
  /** The battle as it is now has been checked, */
  readonly isChecked: ReadonlySignal<boolean>;
  /** and has no errors. */
  readonly isSound: ReadonlySignal<boolean>;
  /** Where tests have failed. */
  readonly failures = signal<readonly Problem[]>([]);
  readonly heat = signal<Heat | undefined>(undefined);

  /** `map`, `story`, `tests`, `gallery`, or the id of a section of the forms. */
  readonly view = signal('map');
  /** It follows its element through changes. */
  readonly selected = signal<Ref | undefined>(undefined);
  /** The attribute that `reveal` last led to, for its form to put the focus in. */
  readonly revealed = signal<{element: Ref; attribute?: string; cell?: Cell} | undefined>(undefined);
  readonly playing = signal<Playing | undefined>(undefined);
  /** What the text pane shows; undefined while it is shut. */
  readonly text = signal<{file: Path; range?: Range} | undefined>(undefined);

  readonly #disposers: (() => void)[] = [];
  /** Those that have ever been among `files`. A slip in the root of one must be told of, and not make it vanish. */
  readonly #known = signal<readonly Path[]>([]);
  #edits: Promise<unknown> = Promise.resolve();
  #reading: Promise<void> = Promise.resolve();
  #read: {files: Files; battle: Path | undefined} | undefined;

  static async open(project: Project): Promise<Session> {
    const service = new Engine(() => project.files.peek());
    const session = new Session(project, service, await service.request('gridstep/schema', {}));
    await session.settled();
    return session;
  }

  private constructor(readonly project: Project, service: Engine, readonly schema: Schema) {
    this.service = service;
    // What is in front of the author never waits for the rest, which may be a long campaign.
    const near = computed(() => new Set(this.model.value?.documents.map(({file}) => file)));
    const far = computed(() => [...new Set([...this.#known.value, ...unreadableIn(project.files.value)])]
      .filter(file => project.files.value.has(file) && !near.value.has(file)));
    const inFront = (): Path[] => {
      const besides = far.value.filter(file => file === this.text.value?.file);
      return this.battle.value ? [this.battle.value, ...besides] : besides;
    };
    const quick = new Checker(project.files, inFront, 40);
    const thorough = new Checker(project.files, () => far.value, 400);
    this.problems = computed(() => {
      const fresh = new Set([...near.value, ...inFront()]);
      const told = new Set(quick.problems.value.map(({file, message}) => file + message));
      const isNews = ({file, message}: Problem): boolean => !told.has(file + message) && (thorough.isCurrent.value || !fresh.has(file));
      return [...quick.problems.value, ...thorough.problems.value.filter(isNews)];
    });
    this.isChecked = quick.isCurrent;
    this.isSound = computed(() => quick.isCurrent.value && !!this.battle.value &&
      !quick.problems.value.some(({severity, file}) => severity === 'error' && near.value.has(file)));

    this.#disposers.push(() => quick.close(), () => thorough.close(), () => service.stop(), effect(() => {
      void [project.files.value, this.battle.value];
      const timer = setTimeout(() => void this.settled(), modelDelay);
      return () => clearTimeout(timer);
    }));
  }

  close(): void { for (const dispose of this.#disposers) dispose(); }

  /** The root of the battle, under which new definitions go. */
  get root(): Ref | undefined { return this.battle.value === undefined ? undefined : {file: this.battle.value, path: []}; }

  modelOf({file}: {file: Path}): Model | undefined {
    return [this.model.value, this.campaign.value].find(model => model?.documents.some(each => each.file === file));
  }

  element(ref: Ref | undefined): Element | undefined { return ref && find(this.modelOf(ref), ref); }

  /** The declaration of an element of that name, in the sort of file that `file` is. */
  kind(name: string, file: Path): ElementKind | undefined {
    return (this.#isCampaign(file) ? this.schema.campaign : this.schema.scenario).find(kind => kind.name === name);
  }

  isReadOnly({file}: {file: Path}): boolean { return !this.project.files.value.has(file); }

  /** Those of an element and of all that it holds. */
  problemsIn(ref: Ref): Problem[] { return this.problems.value.filter(({element}) => element && isWithin(element, ref)); }

  /**
   * Makes some edits as one step, after any that are still on their way. If the engine refuses them,
   * the author is told why and the answer is undefined. `file` is the battle unless it is given.
   * A function is called once the models are up to date, so that its references cannot be stale.
   */
  edit(edits: Edits, options: StepOptions & {file?: Path}): Promise<Edited | undefined> {
    const file = options.file ?? this.battle.peek() ?? this.game.peek()?.file ?? '';
    return this.#inTurn(async () => {
      for (;;) {
        const asked = this.project.files.peek();
        if (typeof edits === 'function') await this.#readModels();
        const now = typeof edits === 'function' ? await edits() : edits;
        if (now.length === 0) return undefined;
        if (asked !== this.project.files.peek()) continue;
        const edited = await this.service.request('gridstep/edit', {file, edits: now});
        if (asked !== this.project.files.peek()) continue;
        const made = Object.entries(edited.files).map(([path, text]) => [path, new ProjectFile(text)] as const);
        this.project.change(edited.changes, made, options);
        return edited;
      }
    });
  }

  /** The same, and then selects the element that they made or moved. */
  async editAndSelect(edits: Edits, options: StepOptions & {file?: Path}): Promise<Edited | undefined> {
    const edited = await this.edit(edits, options);
    await this.settled();
    if (edited?.element) this.selected.value = edited.element;
    return edited;
  }

  /** A fix was worked out for one version of the files, so it is not applied to a later one. */
  fix(fix: Problem['fixes'][number]): void {
    void this.#inTurn(() => {
      const isCurrent = this.failures.peek().some(({fixes}) => fixes.includes(fix));
      this.project.changeFrom(isCurrent ? this.project.files.peek() : basisOf.get(fix) ?? new Map(), fix.changes, {label: fix.title});
    });
  }

  undo(): void { void this.#inTurn(() => this.project.undo()); }
  redo(): void { void this.#inTurn(() => this.project.redo()); }

  /** Waits until the edits so far are made, and the models show them. */
  settled(): Promise<void> {
    return this.#reading = this.#reading.then(() => this.#edits).then(() => this.#readModels()).catch(toastFailure);
  }

  async open(battle: Path): Promise<void> {
    if (battle === this.battle.peek()) return;
    batch(() => {
      this.battle.value = battle;
      this.selected.value = this.heat.value = undefined;
      if (this.text.peek()) this.text.value = {file: battle};
    });
    await this.settled();
  }

  /** The view that edits an element; undefined if only the text can. */
  viewOf(ref: Ref): string | undefined {
    const name = this.element(topOf(ref))?.name;
    if (!name || !this.modelOf(ref)?.documents.find(({file}) => file === ref.file)?.wellFormed) return undefined;
    if (name === 'test') return 'tests';
    if (this.#isCampaign(ref.file)) return 'story';
    return onTheMap.includes(name) ? 'map' : sectionOf(name);
  }

  /** Shows an element or a problem where it is edited. */
  async reveal(place: Ref | Problem): Promise<void> {
    const ref = 'path' in place ? place : place.element, problem = 'path' in place ? undefined : place;
    if (this.battles.peek().some(({file}) => file === place.file)) await this.open(place.file);
    const view = ref && this.viewOf(ref);
    batch(() => {
      this.playing.value = undefined;
      if (!view || this.text.peek()) this.text.value = {file: place.file, range: problem?.range ?? this.element(ref)?.range};
      if (!ref || !view) return;
      this.view.value = view;
      this.selected.value = ref;
      this.revealed.value = {element: ref, attribute: problem?.attribute, cell: problem?.cell};
    });
  }

  /** Plays the battle, unless another file is given. */
  play(playing: Partial<Playing> = {}): void {
    const file = playing.file ?? this.battle.peek();
    if (file !== undefined) this.playing.value = {...playing, file};
  }

  #isCampaign(path: Path): boolean { return this.files.value.some(({file, root}) => file === path && root === 'campaign'); }

  #inTurn<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
    return this.#edits = this.#edits.then(work).catch((error: unknown) => void toastFailure(error));
  }

  async #readModels(): Promise<void> {
    const asked = this.project.files.peek(), chosen = this.battle.peek();
    if (this.#read?.files === asked && this.#read.battle === chosen) return;
    const files = await this.service.request('gridstep/files', {});
    const game = files[0]?.root === 'campaign' ? files[0].file : undefined;
    const campaign = game === undefined ? undefined : await this.service.request('gridstep/model', {file: game});
    // A battle whose root is half typed is still the one that is being edited.
    const battle = chosen !== undefined && asked.get(chosen)?.text !== undefined ? chosen : files.find(({root}) => root === 'scenario')?.file;
    const model = battle === undefined ? undefined : await this.service.request('gridstep/model', {file: battle});
    if (chosen !== this.battle.peek()) return this.#readModels();
    this.#read = {files: asked, battle};
    batch(() => {
      const selected = this.selected.peek(), before = selected && this.modelOf(selected);
      this.files.value = files;
      this.#known.value = [...new Set([...files.map(({file}) => file), ...this.#known.peek()])];
      this.battle.value = battle;
      this.model.value = model;
      this.campaign.value = campaign;
      const after = selected && this.modelOf(selected);
      this.selected.value = selected && after && follow(selected, before, after);
    });
  }
}

export const SessionContext = createContext<Session | undefined>(undefined);
export const useSession = (): Session => useContext(SessionContext)!;
