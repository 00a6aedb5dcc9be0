import {batch, computed, effect, signal, type ReadonlySignal} from '@preact/signals';
import {Engine, Stopped} from './engine/engine';
import type {Path, Problem} from './engine/protocol';
import type {Files} from './project/project';

/** The files that each fix was worked out from. */
export const basisOf = new WeakMap<Problem['fixes'][number], Files>();

function unchecked(file: Path, {message}: Error): Problem {
  const start = {line: 0, character: 0};
  return {file, range: {start, end: start}, severity: 'error', message: `This could not be checked. ${message}`, fixes: []};
}

/** Keeps the problems of some files up to date, in a worker of its own. */
export class Checker {
  readonly problems = signal<readonly Problem[]>([]);
  /** The problems are those of the files as they are now. */
  readonly isCurrent: ReadonlySignal<boolean>;
  readonly #engine: Engine;
  readonly #dispose: () => void;

  /** It begins `delay` milliseconds after the last change. */
  constructor(files: ReadonlySignal<Files>, paths: () => Path[], delay: number) {
    const engine = this.#engine = new Engine(() => files.peek());
    const listed = computed(() => JSON.stringify(paths()));
    const wanted = computed(() => ({files: files.value, paths: JSON.parse(listed.value) as Path[]}));
    const checked = signal<unknown>();
    this.isCurrent = computed(() => checked.value === wanted.value);

    let timer: ReturnType<typeof setTimeout> | undefined;
    const check = async (): Promise<void> => {
      const asked = wanted.peek();
      if (engine.busy || checked.peek() === asked) return;
      const [first] = asked.paths;
      const found = first === undefined ? [] : await engine.request('gridstep/check', {files: asked.paths})
        .catch((error: Error) => error instanceof Stopped ? undefined : [unchecked(first, error)]);
      if (!found) return;
      for (const fix of found.flatMap(({fixes}) => fixes)) basisOf.set(fix, asked.files);
      batch(() => {
        this.problems.value = found;
        checked.value = asked;
      });
      if (timer === undefined) await check();
    };
    this.#dispose = effect(() => {
      void wanted.value;
      timer = setTimeout(() => {
        timer = undefined;
        void check();
      }, delay);
      return () => clearTimeout(timer);
    });
  }

  close(): void {
    this.#dispose();
    this.#engine.stop();
  }
}
