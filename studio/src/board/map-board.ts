import {batch, effect, signal, type ReadonlySignal} from '@preact/signals';
import type {Border, Cell} from '../engine/protocol';
import type {Session} from '../session';
import {mayChangePictures, type Calls, type CameraMove, type Layout, type Marks, type Point, type Room, type Stroke} from './calls';
import {Theatre, type Stage} from './stage';

/** A stroke that is on its way into the files, or has `landed` there since the board last read them. */
interface Sent { stroke: Stroke; landed: boolean }

/** The engine's picture of the battle that is being edited, kept up with the files, and with what is drawn over it. */
export class MapBoard {
  readonly theatre: Theatre;
  /** Of the last version that loaded. */
  readonly layout = signal<Layout | undefined>(undefined);
  /** Why the present version does not. */
  readonly error = signal<string | undefined>(undefined);
  /** The stroke in hand. */
  readonly stroke = signal<Stroke | undefined>(undefined);
  /** Reading the files takes a moment and may move things, so it waits for the end of a gesture. */
  readonly isHeld = signal(false);
  readonly isFlat = signal(false);

  readonly #sent = signal<readonly Sent[]>([]);
  readonly #disposers: (() => void)[];
  #sketched: unknown[] = [];
  #frame = 0;
  #wake: ReturnType<typeof setTimeout> | undefined;
  #drawnAt = performance.now();
  #loaded: {stage: Stage; file: string} | undefined;

  constructor(private readonly session: Session, host: HTMLElement, private readonly marks: () => Marks, isShown: ReadonlySignal<boolean>) {
    this.theatre = new Theatre(host, {
      title: 'The board',
      open: stage => {
        stage.frame.inert = true;
        stage.call('openMap', null);
        stage.call('drawMap', {marks: marks(), elapsed: 0});
        // After SDL's own listener, which empties the canvas.
        stage.frame.contentWindow?.addEventListener('resize', () => this.#draw());
      },
      locate: (_, name) => /^\d+,\d+$/.test(name) ? this.describe(name.split(',').map(Number) as [number, number])?.place : undefined,
    });
    this.#disposers = [
      effect(() => {
        void [session.project.files.value, session.battle.value, this.theatre.stage.value];
        const sent = this.#sent.value;
        if (this.isHeld.value || !isShown.value) return;
        // Paint is shown already, and more is likely to follow.
        const isPainting = sent.length > 0 && sent.every(({stroke}) => stroke.kind !== 'move' && stroke.kind !== 'deployment');
        const timer = setTimeout(() => this.catchUp(), isPainting ? 300 : 20);
        return () => clearTimeout(timer);
      }),
      effect(() => {
        if (!isShown.value || !this.layout.value) return;
        void [this.stroke.value, this.#sent.value, marks()];
        this.#redraw();
      }),
    ];
  }

  close(): void {
    for (const dispose of this.#disposers) dispose();
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#wake);
    this.theatre.close();
  }

  /** Goes on showing a stroke until the edit that it stands for has been made and read. */
  showUntil(stroke: Stroke, edit: Promise<unknown>): void {
    const sent = {stroke, landed: false};
    this.#sent.value = [...this.#sent.peek(), sent];
    void edit.finally(() => this.#sent.value = this.#sent.peek().map(each => each === sent ? {stroke, landed: true} : each));
  }

  /** The cells under a pointer that went straight from one point to the other. */
  cellsAlong(from: Point, to: Point): Cell[] { return this.#ask('cellsAlong', {from, to}) ?? []; }
  /** The sides of cells that it ran along. */
  bordersAlong(from: Point, to: Point): Border[] { return this.#ask('bordersAlong', {from, to}) ?? []; }
  borderUnder(point: Point): Border | undefined { return this.#ask('borderUnder', point) ?? undefined; }
  room(asked: Calls['room'][0]): Room | undefined { return this.#ask('room', asked) ?? undefined; }
  describe(cell: Cell): Calls['cell'][1] | undefined { return this.#ask('cell', cell); }

  moveCamera(move: CameraMove): void {
    if (move.flat !== undefined) this.isFlat.value = move.flat;
    this.#ask('camera', move);
    this.#redraw();
  }

  /** Reads the files, if they have changed. */
  catchUp(): void {
    const stage = this.theatre.stage.peek(), file = this.session.battle.peek();
    if (!stage || file === undefined) return;
    const writes = stage.mirror(this.session.project.files.peek());
    const isAnother = this.#loaded?.stage !== stage || this.#loaded.file !== file;
    const answer = writes.length > 0 || isAnother ? stage.call('loadMap', {file, pictures: mayChangePictures(writes)}) : undefined;
    this.#loaded = {stage, file};
    batch(() => {
      if (answer) [this.layout.value, this.error.value] = [answer.layout, answer.error];
      if (isAnother) this.isFlat.value = false;
      const sent = this.#sent.peek();
      if (sent.some(({landed}) => landed)) this.#sent.value = sent.filter(({landed}) => !landed);
    });
  }

  #ask<Name extends keyof Calls>(name: Name, given: Calls[Name][0]): Calls[Name][1] | undefined {
    return this.layout.peek() && this.#loaded?.stage.call(name, given);
  }

  #redraw(): void { this.#frame ||= requestAnimationFrame(() => this.#draw()); }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#wake);
    this.#frame = 0;
    const stage = this.#loaded?.stage;
    if (!stage?.frame.clientWidth) return;
    const strokes = [...this.#sent.peek().map(({stroke}) => stroke), this.stroke.peek()].filter(stroke => !!stroke);
    // Loading wipes the strokes.
    const sketched = [strokes.length > 0 && this.layout.peek(), ...strokes];
    const isSame = sketched.length === this.#sketched.length && sketched.every((each, at) => each === this.#sketched[at]);
    const now = performance.now();
    const sleep = stage.call('drawMap', {marks: this.marks(), strokes: isSame ? undefined : strokes, elapsed: Math.min(Math.round(now - this.#drawnAt), 60_000)});
    this.#sketched = sketched;
    this.#drawnAt = now;
    if (typeof sleep === 'number' && sleep > 0) this.#wake = setTimeout(() => this.#redraw(), sleep);
  }
}
