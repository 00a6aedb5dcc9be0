import {signal} from '@preact/signals';
import {fetchBytes, loadParts, siteFile, writeFiles, writesBetween, type Writes} from '../engine/program';
import type {Files} from '../project/project';
import {call, type Calls, type Point} from './calls';
import type {Inside, WindowProgram} from './frame';

let fonts: Promise<Writes> | undefined;

function loadFonts(): Promise<Writes> {
  const names = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf', 'DejaVuSansMono.ttf'];
  fonts ??= Promise.all(names.map(async (name): Promise<Writes[0]> => [`/data/ui/fonts/${name}`, await fetchBytes(`runtime/fonts/${name}`)]));
  fonts.catch(() => fonts = undefined);
  return fonts;
}

/** One copy of the engine that draws, in a frame of its own. */
export class Stage {
  readonly frame = document.createElement('iframe');
  /** What the program calls, as `platform/browser.hpp` describes. */
  readonly page = {};
  inside!: Inside;
  program!: WindowProgram;
  #has: Files = new Map();
  #onCrash: ((error: unknown) => void) | undefined;

  constructor(onCrash: (error: unknown) => void) { this.#onCrash = onCrash; }

  get isAlive(): boolean { return !!this.#onCrash; }

  async start(host: HTMLElement): Promise<void> {
    this.frame.src = siteFile('board.html');
    const loaded = new Promise(resolve => this.frame.onload = resolve);
    host.append(this.frame);
    const [parts, faces] = await Promise.all([loadParts(), loadFonts(), loaded]);
    const view: (Window & {inside?: Inside}) | null = this.frame.contentWindow;
    if (!view?.inside) throw new Error('the board could not be fetched');
    this.inside = view.inside;
    view.addEventListener('error', ({error}) => this.crash(error));
    // A lost context may never be given back, but a new frame has one, or else draws without.
    this.inside.canvas.addEventListener('webglcontextlost', () => this.crash(new Error('the graphics card was reset')));
    this.program = await this.inside.start(parts, {page: this.page});
    writeFiles(this.program, faces);
  }

  /** Gives it the files as they are now, and says what that changed. */
  mirror(files: Files): Writes {
    const writes = writesBetween(this.#has, files);
    this.#has = files;
    writeFiles(this.program, writes);
    return writes;
  }

  /** The answer is undefined if the program has crashed. */
  attempt<Answer>(use: (program: WindowProgram) => Answer): Answer | undefined {
    try {
      return this.isAlive ? use(this.program) : undefined;
    } catch (error) {
      return void this.crash(error);
    }
  }

  call<Name extends keyof Calls>(name: Name, given: Calls[Name][0]): Calls[Name][1] | undefined {
    return this.attempt(program => call(program, name, given));
  }

  crash(error: unknown): void {
    const tell = this.#onCrash;
    this.#onCrash = undefined;
    // The program may be in the middle of a call.
    queueMicrotask(() => tell?.(error));
  }

  close(): void {
    this.#onCrash = undefined;
    this.frame.remove();
  }
}

/** What a stage is for. */
export interface Production {
  title: string;
  /** `before` is the stage that has crashed, whose files can still be read. */
  open(stage: Stage, before: Stage | undefined): void | Promise<void>;
  /** Where a button with that label or the cell `X,Y` is. */
  locate(stage: Stage, name: string): Point | undefined;
}

const theatres = new Set<Theatre>();

/** Keeps a stage running in an element, from when that is first seen, and replaces one that crashes. */
export class Theatre {
  readonly stage = signal<Stage | undefined>(undefined);
  /** Why it has given up, until `start` is called again. */
  readonly failure = signal<string | undefined>(undefined);
  #latest: Stage | undefined;
  #crashed: Stage | undefined;
  #crashTimes: number[] = [];
  #observer: ResizeObserver | undefined;

  constructor(private readonly host: HTMLElement, private readonly production: Production) {
    theatres.add(this);
    this.start();
  }

  start(): void {
    this.#stop();
    this.failure.value = undefined;
    const stage = this.#latest = new Stage(error => this.#recover(stage, error));
    stage.frame.title = this.production.title;
    const open = async (): Promise<void> => {
      await this.#seen();
      await stage.start(this.host);
      // SDL takes the canvas's size as it opens its window.
      await this.#seen();
      if (stage.isAlive) await this.production.open(stage, this.#crashed);
      if (stage.isAlive) this.stage.value = stage;
    };
    open().catch((error: unknown) => stage.crash(error));
  }

  close(): void {
    this.#stop();
    theatres.delete(this);
  }

  locate(name: string): {x: number; y: number} | undefined {
    const stage = this.stage.peek(), box = stage?.frame.getBoundingClientRect();
    const place = stage && box?.width ? this.production.locate(stage, name) : undefined;
    return place && {x: box!.x + place[0], y: box!.y + place[1]};
  }

  #seen(): Promise<void> {
    const isSeen = (): boolean => this.host.clientWidth * this.host.clientHeight > 0;
    return isSeen() ? Promise.resolve() : new Promise(resolve => {
      this.#observer?.disconnect();
      this.#observer = new ResizeObserver(() => isSeen() && resolve());
      this.#observer.observe(this.host);
    });
  }

  #stop(): void {
    this.#observer?.disconnect();
    this.#latest?.close();
    this.#latest = this.stage.value = undefined;
  }

  #recover(stage: Stage, error: unknown): void {
    const mostInARow = 3, aRow = 20_000;
    if (stage !== this.#latest) return;
    if (stage === this.stage.peek()) this.#crashed = stage;
    this.#crashTimes = [...this.#crashTimes.filter(time => time > Date.now() - aRow), Date.now()];
    if (this.#crashTimes.length < mostInARow) return this.start();
    this.#stop();
    // An error from the frame is not an instance of this page's `Error`.
    this.failure.value = (error as Partial<Error> | undefined)?.message ?? 'the engine stopped';
  }
}

// For a script that drives the page: where a button of the game or the cell 'X,Y' is, or null.
Object.assign(globalThis, {locate: (name: string) => [...theatres].map(theatre => theatre.locate(name)).find(Boolean) ?? null});
