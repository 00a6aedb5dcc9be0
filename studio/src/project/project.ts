import {batch, computed, signal, type ReadonlySignal} from '@preact/signals';
import type {Changes, Path} from '../engine/protocol';
import {isXml, type ProjectFile} from './file';
import {applySplices, splicesOf, type Splice} from './splices';

export type Files = ReadonlyMap<Path, ProjectFile>;
/** New versions of whole files. `undefined` deletes one. */
export type Replacements = Iterable<readonly [Path, ProjectFile | undefined]>;

/** The XML files that are in no encoding that can be read. */
export const unreadableIn = (files: Files): Path[] => [...files].filter(([path, file]) => isXml(path) && file.text === undefined).map(([path]) => path);

type Operation = {path: Path; splices: Splice[]} | {path: Path; file: ProjectFile | undefined};

export interface StepOptions {
  /** What Undo calls it, as in `Paint`. */
  label: string;
  /** Changes in a row that give the same value here are undone together, as the parts of a stroke are. */
  group?: unknown;
}
interface Step extends StepOptions { operations: Operation[] }

const longestHistory = 1000;

/** The files that are being edited, with one history for every way of changing them. */
export class Project {
  readonly #files;
  readonly #done = signal<Step[]>([]);
  readonly #undone = signal<Step[]>([]);

  /** The labels of the steps that `undo` and `redo` would take. */
  readonly undoable = computed(() => this.#done.value.at(-1)?.label);
  readonly redoable = computed(() => this.#undone.value.at(-1)?.label);

  constructor(files: Files) { this.#files = signal(files); }

  /** Each change makes a new map. */
  get files(): ReadonlySignal<Files> { return this.#files; }

  /** Edits texts and replaces files, as one step. */
  change(changes: Changes, replacements: Replacements, options: StepOptions): void {
    const operations: Operation[] = [...replacements].map(([path, file]) => ({path, file}));
    for (const [path, edits] of Object.entries(changes)) {
      const text = this.#files.peek().get(path)?.text;
      if (text === undefined) throw new Error(`${path} is not one of this project’s texts, so it cannot be changed.`);
      if (edits.length > 0) operations.push({path, splices: splicesOf(text, edits)});
    }
    if (operations.length === 0) return;
    batch(() => {
      const done = this.#done.peek().slice(1 - longestHistory), reverse = this.#run(operations);
      const joins = options.group !== undefined && done.at(-1)?.group === options.group;
      if (joins) reverse.push(...done.pop()!.operations);
      this.#done.value = [...done, {...options, operations: reverse}];
      this.#undone.value = [];
    });
  }

  /** The same, for changes that were worked out from `basis`. They are never applied to other text. */
  changeFrom(basis: Files, changes: Changes, options: StepOptions): void {
    const stale = Object.keys(changes).find(path => basis.get(path) !== this.#files.peek().get(path));
    if (stale !== undefined) throw new Error(`${stale} has changed in the meantime, so nothing was done. Try again.`);
    this.change(changes, [], options);
  }

  /** Takes what another editor or tab has written. The history ends there, so that no undo can wipe out their work. */
  receive(replacements: Replacements): void {
    const operations = [...replacements].map(([path, file]) => ({path, file}));
    if (operations.length === 0) return;
    const paths = new Set(operations.map(({path}) => path));
    batch(() => {
      this.#run(operations);
      for (const steps of [this.#done, this.#undone])
        steps.value = steps.peek().slice(1 + steps.peek().findLastIndex(step => step.operations.some(({path}) => paths.has(path))));
    });
  }

  undo(): void { this.#take(this.#done, this.#undone); }
  redo(): void { this.#take(this.#undone, this.#done); }

  #take(from: {value: Step[]}, to: {value: Step[]}): void {
    const step = from.value.at(-1);
    if (!step) return;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, {label: step.label, operations: this.#run(step.operations)}];
    });
  }

  /** Gives the operations that undo them. */
  #run(operations: readonly Operation[]): Operation[] {
    const files = new Map(this.#files.peek());
    const reverse = operations.map((operation): Operation => {
      const {path} = operation, old = files.get(path);
      if ('splices' in operation) {
        const [text, splices] = applySplices(old!.text!, operation.splices);
        const next = old!.withText(text);
        files.set(path, next);
        return next.text === text ? {path, splices} : {path, file: old};
      }
      if (operation.file) files.set(path, operation.file);
      else files.delete(path);
      return {path, file: old};
    });
    this.#files.value = files;
    return reverse.reverse();
  }
}
