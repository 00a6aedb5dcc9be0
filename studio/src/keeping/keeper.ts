import {batch, computed, effect, signal} from '@preact/signals';
import type {Path} from '../engine/protocol';
import {isXml, type ProjectFile} from '../project/file';
import {Project} from '../project/project';
import {crc32, sameBytes} from './bytes';
import {Journal, type Unsaved} from './journal';
import {mergeFiles, nameForCopy, originalOf} from './merge';
import {Stale, Unwanted, type Store, type Stored} from './store';

/** Says what happened to the author's files, and may offer to reverse it. */
export type Tell = (text: string, action?: {title: string; run: () => void}) => void;

/** The whole project has gone from its store. */
export class Gone extends Error {}

/** In milliseconds: between looks at the store, and for which another editor's change must stand before it is believed. */
const pause = {usual: 400, inTrouble: 1500}, patience = {usual: 200, cutShort: 5000};

/** A text that has lost its last line may be half written. */
const isCutShort = (before: ProjectFile | undefined, after: ProjectFile | undefined): boolean =>
  !!after && !after.text?.includes(before?.text?.trimEnd().split(/\s/).at(-1) ?? '');

/**
 * Keeps a project and a store in step. Each round takes what others have written, by a three-way merge
 * with the version that was last agreed, and then writes what has been changed here, over that version alone.
 */
export class Keeper {
  readonly project: Project;
  /** Why the last round failed. Rounds go on, and the first to succeed clears it. */
  readonly trouble = signal<Error | undefined>(undefined);
  readonly unsaved = computed(() => {
    const files = this.project.files.value, agreed = this.#agreed.value;
    return [...new Set([...files.keys(), ...agreed.keys()])].filter(path => files.get(path) !== agreed.get(path)?.file);
  });

  readonly #agreed;
  readonly #tell: Tell;
  readonly #journal: Journal;
  /** Each file as it was made, or last came from the store, without what has been written from here since. */
  readonly #received: Map<Path, ProjectFile | undefined>;
  /** Others' changes that are not believed yet. */
  readonly #arriving = new Map<Path, {stored: Stored | undefined; since: number}>();
  /** The checksums of writes that have not been answered, or were refused as stale. */
  readonly #sent = new Map<Path, number | undefined>();
  #isInJournal = true;
  #round: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;

  static async open(store: Store, tell: Tell): Promise<Keeper> {
    const agreed = new Map<Path, Stored>();
    for (const path of (await store.list()).keys()) {
      const stored = await store.read(path);
      if (stored) agreed.set(path, stored);
    }
    return new Keeper(store, tell, agreed);
  }

  constructor(readonly store: Store, tell: Tell, agreed: ReadonlyMap<Path, Stored> = new Map()) {
    this.#agreed = signal(agreed);
    this.#tell = tell;
    this.#journal = new Journal(store.id);
    const files = [...agreed].map(([path, {file}]) => [path, file] as const);
    this.#received = new Map(files);
    this.project = new Project(new Map(files));
    effect(() => this.#writeJournal());
    this.#journal.adopt(change => this.#merge(change, this.#file(change.path)));
  }

  /** Whether to close the tab now might lose something. */
  get isAtRisk(): boolean { return this.trouble.peek() instanceof Gone || (this.unsaved.peek().length > 0 && (!this.#isInJournal || !!this.trouble.peek())); }

  /** Runs a round after each change, and now and then besides, until the function that it gives is called. */
  run(): () => void {
    let timer: ReturnType<typeof setTimeout> | undefined, isRunning = true;
    const go = (): void => void this.sync().then(() => {
      clearTimeout(timer);
      if (isRunning) timer = setTimeout(go, this.trouble.peek() ? pause.inTrouble : this.#arriving.size > 0 ? patience.usual : pause.usual);
    });
    const unsubscribe = this.project.files.subscribe(go);
    return () => {
      isRunning = false;
      clearTimeout(timer);
      unsubscribe();
    };
  }

  /** Waits for a round that begins after now. It never fails. */
  sync(): Promise<void> {
    return this.#next ??= this.#round = this.#round.then(async () => {
      this.#next = undefined;
      const failures: Error[] = [], fail = (error: unknown): void => void failures.push(error as Error);
      await this.#pull(fail).then(() => this.#push(fail), fail);
      if (failures[0]?.message !== this.trouble.peek()?.message) this.trouble.value = failures[0];
    });
  }

  /** Writes a project that is `Gone` anew. */
  restore(): Promise<void> {
    this.#agreed.value = new Map();
    return this.sync();
  }

  #file(path: Path): ProjectFile | undefined { return this.project.files.peek().get(path); }
  #base(path: Path): ProjectFile | undefined { return this.#agreed.peek().get(path)?.file; }

  #agree(path: Path, stored: Stored | undefined): void {
    const agreed = new Map(this.#agreed.peek());
    if (stored) agreed.set(path, stored);
    else agreed.delete(path);
    this.#sent.delete(path);
    this.#agreed.value = agreed;
  }

  #change(path: Path): Unsaved { return {path, base: this.#base(path), mine: this.#file(path), sent: this.#sent.get(path)}; }
  #writeJournal(): void { this.#isInJournal = this.#journal.write(this.unsaved.value.map(path => this.#change(path))); }

  async #pull(fail: (error: unknown) => void): Promise<void> {
    const versions = await this.store.list(), agreed = this.#agreed.peek(), now = Date.now();
    if (versions.size === 0 && agreed.size > 0) throw new Gone(`This project has been deleted from ${this.store.place}. It is still open here.`);
    const arrived = new Map<Path, Stored | undefined>();
    for (const path of new Set([...versions.keys(), ...agreed.keys(), ...this.#arriving.keys(), ...this.#sent.keys()])) {
      const known = agreed.get(path)?.version, waiting = this.#arriving.get(path);
      this.#arriving.delete(path);
      if (versions.get(path) === known && !this.#sent.has(path)) continue;
      try {
        const stored = await this.store.read(path);
        if (stored?.version === known) {
          this.#sent.delete(path);
          continue;
        }
        const since = waiting && waiting.stored?.version === stored?.version ? waiting.since : now;
        const wait = isXml(path) && isCutShort(this.#base(path), stored?.file) ? patience.cutShort : patience.usual;
        if (this.store.hasOtherEditors && now - since < wait) this.#arriving.set(path, {stored, since});
        else arrived.set(path, stored);
      } catch (error) {
        // A file that is ours alone, and has never been stored, will get its own answer when it is written.
        if (known === undefined && !versions.has(path)) this.#sent.delete(path);
        else fail(error);
      }
    }
    batch(() => this.#take(arrived));
  }

  #take(arrived: ReadonlyMap<Path, Stored | undefined>): void {
    const changes = new Map([...arrived.keys()].map(path => [path, this.#change(path)]));
    for (const [path, stored] of arrived) {
      const change = changes.get(path)!, before = this.#received.get(path);
      const newName = stored ? undefined : [...changes.values()].find(each => !each.base && !each.mine && sameBytes(arrived.get(each.path)?.file, change.base));
      this.#agree(path, stored);
      this.#received.set(path, stored?.file);
      if (newName && change.mine) {
        this.project.receive([[path, undefined], [newName.path, change.mine]]);
        changes.set(newName.path, {...change, path: newName.path});
        continue;
      }
      this.#merge(change, stored?.file);
      if (this.store.hasOtherEditors && stored && change.base && before && before !== change.base) this.#rescue(path, before, change.base, stored.file);
    }
  }

  /** Gives the project what comes of both sides' changes to one file. */
  #merge({path, base, mine, sent}: Unsaved, theirs: ProjectFile | undefined): void {
    const put = (file: ProjectFile | undefined): void => { if (!sameBytes(file, this.#file(path))) this.project.receive([[path, file]]); };
    if (sameBytes(mine, theirs) || sameBytes(base, theirs) || (theirs && crc32(theirs.bytes) === sent)) return put(mine);
    if (sameBytes(base, mine)) {
      if (!theirs && this.store.hasOtherEditors && !originalOf(path))
        this.#tell(`${path} has been deleted from the folder.`, {title: 'Put it back', run: () => this.project.change({}, [[path, mine]], {label: 'Put back'})});
      return put(theirs);
    }
    if (!mine || !theirs) {
      this.#tell(`${path} was deleted in one place and changed in another, so it has been kept.`);
      return put(mine ?? theirs);
    }
    const {file, isClean} = mergeFiles(path, base, mine, theirs);
    if (!isClean) this.#tell(`${path} was changed both here and elsewhere. Your change stands, and the other version is kept as ${this.#keepCopy(path, theirs)}.`);
    put(file);
  }

  /** An editor that has not looked at a file since `before` saves over what was `written` from here. */
  #rescue(path: Path, before: ProjectFile, written: ProjectFile, theirs: ProjectFile): void {
    const both = isXml(path) ? mergeFiles(path, before, theirs, written).file : written;
    if (isXml(path) ? both.text !== theirs.text : !sameBytes(both, theirs) && !sameBytes(both, before))
      this.#tell(`Another editor has saved ${path} without some of your changes. A version that has them is kept as ${this.#keepCopy(path, both)}.`);
  }

  #keepCopy(path: Path, file: ProjectFile): Path {
    const name = nameForCopy(path, each => !!(this.#file(each) ?? this.#base(each)));
    this.project.receive([[name, file]]);
    return name;
  }

  /** Nothing is replaced before the copy that preserves it is stored, nor deleted before all else is. */
  async #push(fail: (error: unknown) => void): Promise<void> {
    const files = this.project.files.peek(), left = new Set(this.unsaved.peek());
    const rank = (path: Path): number => !files.has(path) ? 3 : originalOf(path) ? 0 : this.#base(path) ? 2 : 1;
    for (const path of [...left].sort((one, other) => rank(one) - rank(other))) {
      const file = files.get(path), old = this.#agreed.peek().get(path);
      const mustWait = [...left].some(each => files.has(each) && (!file || originalOf(each) === path));
      if (mustWait || this.#arriving.has(path)) continue;
      try {
        this.#agree(path, sameBytes(file, old?.file) ? file && {...old!, file} : await this.#write(path, file, old));
        if (!old) this.#received.set(path, file);
        left.delete(path);
      } catch (error) {
        // One that is stored already has only been mistyped, and to drop it here would delete it there.
        if (error instanceof Unwanted && !old) {
          this.project.receive([[path, undefined]]);
          this.#tell(`${error.message} It has been left out.`);
        } else if (!(error instanceof Stale)) {
          fail(error);
        }
      }
    }
  }

  #write(path: Path, file: ProjectFile | undefined, over: Stored | undefined): Promise<Stored | undefined> {
    this.#sent.set(path, file && crc32(file.bytes));
    this.#writeJournal();
    return this.store.write(path, file, over?.version);
  }
}
