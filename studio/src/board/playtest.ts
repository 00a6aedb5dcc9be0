import {computed, effect, signal, untracked} from '@preact/signals';
import type {Path} from '../engine/protocol';
import type {Playing, Session} from '../session';
import {sentence} from '../ui/controls';
import {toast} from '../ui/toast';
import {giveSaves, locateInGame, savesOf, startGame, type Saves} from './game';
import {Theatre, type Stage} from './stage';

// A file that is being typed in beside the game is read again at each pause.
const reloadDelay = 400;

/** The author's own playing of `session.playing`. It waits, just as it was left, while they edit. */
export class Playtest {
  readonly theatre = signal<Theatre | undefined>(undefined);
  readonly #stage = computed(() => this.theatre.value?.stage.value);
  readonly #disposers: (() => void)[];
  /** Where each of the other files was left. */
  readonly #places = new Map<Path, Saves>();
  #file: Path | undefined;
  #scripted: Playing | undefined;

  constructor(private readonly session: Session, private readonly host: HTMLElement) {
    this.#disposers = [
      effect(() => {
        const file = session.playing.value?.file;
        if (file !== undefined && file !== this.#file) untracked(() => this.#open(file));
      }),
      effect(() => {
        const playing = session.playing.value, stage = this.#stage.value;
        if (playing && stage && playing.file === this.#file) return untracked(() => this.#show(stage, playing));
      }),
      effect(() => {
        void session.project.files.value;
        const timer = setTimeout(() => session.playing.peek() && this.#followFiles(), reloadDelay);
        return () => clearTimeout(timer);
      }),
    ];
  }

  close(): void {
    for (const dispose of this.#disposers) dispose();
    this.theatre.peek()?.close();
  }

  restart(script: readonly string[] = []): void {
    const stage = this.#stage.peek();
    // If the stage keeps crashing, the place in the game may be the cause.
    if (!stage) {
      this.#places.delete(this.#file!);
      return this.#open(this.#file!);
    }
    stage.mirror(this.session.project.files.peek());
    stage.call('restart', script.join('\n'));
    stage.inside.canvas.focus();
  }

  async keepAsTest(): Promise<void> {
    this.#followFiles();
    const stage = this.#stage.peek(), {test, message} = stage?.call('capture', null) ?? {};
    stage?.inside.canvas.focus();
    if (message) toast(sentence(message), 'warning');
    if (!test) return;
    const {file, xml} = test;
    const edited = await this.session.edit([{op: 'insert', parent: {file, path: []}, xml}], {label: 'Keep as a test', file});
    const kept = edited?.element;
    if (edited) toast('Kept as a test. You will be told if a change ever breaks it.', 'good', kept && {title: 'Show it', run: () => void this.session.reveal(kept)});
  }

  #open(file: Path): void {
    const left = this.#stage.peek();
    if (left) this.#places.set(this.#file!, savesOf(left));
    this.#file = file;
    this.theatre.value?.close();
    this.theatre.value = new Theatre(this.host, {
      title: 'The game',
      locate: locateInGame,
      open: (stage, before) => {
        stage.mirror(this.session.project.files.peek());
        giveSaves(stage, before ? savesOf(before) : this.#places.get(file) ?? []);
        startGame(stage, file, {keepTest: () => void this.keepAsTest()});
      },
    });
  }

  /** Gives the way to hide it again. */
  #show(stage: Stage, playing: Playing): () => void {
    const {program} = stage;
    if (playing.script && playing !== this.#scripted) this.restart(playing.script);
    else this.#followFiles();
    this.#scripted = playing;
    program.pauseMainLoop();
    program.resumeMainLoop();
    void program.SDL2?.audioContext?.resume().catch(() => {});
    // It can take the focus only once it is seen.
    const focusing = requestAnimationFrame(() => stage.inside.canvas.focus());
    return () => {
      cancelAnimationFrame(focusing);
      if (!stage.isAlive) return;
      program.pauseMainLoop();
      void program.SDL2?.audioContext?.suspend().catch(() => {});
      if (document.activeElement === stage.frame) stage.frame.blur();
      focus();
    };
  }

  #followFiles(): void {
    const stage = this.#stage.peek();
    if (stage?.mirror(this.session.project.files.peek()).length) stage.call('followFiles', null);
  }
}
