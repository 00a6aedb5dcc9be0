// Runs in a stage's frame, which confines SDL's listeners and whatever a crash leaves behind. Its other half is stage.ts.
import {startProgram, type Parts, type Program} from '../engine/program';

export interface WindowProgram extends Program {
  FS: Program['FS'] & {readdir(path: string): string[]; stat(path: string): {mode: number; mtime: Date}; isDir(mode: number): boolean; utime(path: string, read: number, written: number): void};
  SDL2?: {audioContext?: AudioContext};
  pauseMainLoop(): void;
  resumeMainLoop(): void;
}

/** From `ports/web/storage.js`. */
declare class KeptFolder {
  constructor(files: Program['FS'], folder: string, name: string, listener: {written(): void; received(): void; tried(trouble?: 'denied' | 'full'): void});
  readonly isStored: boolean;
  restore(formerName: string): Promise<void>;
  keepChanges(): void;
  synchronise(): Promise<boolean>;
}
export type {KeptFolder};

const canvas = document.querySelector('canvas')!;
let program: WindowProgram | undefined;

/** Chromium gives such a context even to one who asks with `failIfMajorPerformanceCaveat`. */
function isWebGlEmulated(): boolean {
  const gl = document.createElement('canvas').getContext('webgl'), names = gl?.getExtension('WEBGL_debug_renderer_info');
  const renderer = names ? String(gl?.getParameter(names.UNMASKED_RENDERER_WEBGL)) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return /SwiftShader|llvmpipe|Basic Render/.test(renderer);
}

// With no graphics card, SDL's own drawing is several times as fast.
if (isWebGlEmulated()) canvas.getContext('2d');

/** SDL would take every key. The studio keeps its own two, and the browser most of its shortcuts. */
function routeKey(event: KeyboardEvent): void {
  const {key, ctrlKey, metaKey, altKey, shiftKey} = event;
  const isStudios = key === 'F9' || (key === 'F8' && !shiftKey);
  // Ctrl with Alt is AltGr, which types.
  const isShortcut = ctrlKey && altKey ? false : ctrlKey || metaKey ? !/^([zyso]|Control|Meta|Shift)$/i.test(key) : altKey && key !== 'Alt';
  if (isStudios || isShortcut || ['F5', 'F11', 'F12'].includes(key)) {
    event.stopImmediatePropagation();
    if (isStudios) parent.document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
  } else if (metaKey && key.length === 1) {
    // SDL keeps only Ctrl's shortcuts from the browser, and macOS reports no release while Cmd is down.
    event.preventDefault();
    setTimeout(() => canvas.dispatchEvent(new KeyboardEvent('keyup', event)));
  }
}

// Moving to a screen of another density is no resize, which is all that SDL listens for.
function followDensity(): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
    dispatchEvent(new Event('resize'));
    followDensity();
  }, {once: true});
}

const first = {capture: true};
addEventListener('keydown', routeKey, first);
addEventListener('keypress', routeKey, first);
addEventListener('wheel', event => event.ctrlKey && event.stopImmediatePropagation(), first);
addEventListener('resize', event => canvas.clientWidth * canvas.clientHeight === 0 && event.stopImmediatePropagation(), first);
for (const kind of ['contextmenu', 'dragover', 'drop']) addEventListener(kind, event => event.preventDefault());
addEventListener('pointerdown', event => event.target === canvas && canvas.focus());
// SDL knows where the mouse is only once it has moved.
addEventListener('mousedown', event => event.target === canvas && canvas.dispatchEvent(new MouseEvent('mousemove', event)), first);
// SDL takes a cancelled touch for a lifted finger, but the game drops a touch when it loses the focus.
addEventListener('touchcancel', () => ['focus', 'blur', 'focus'].forEach(kind => dispatchEvent(new FocusEvent(kind))), first);
// Browsers allow sound only after a press, and count a finger's only when it lifts.
for (const kind of ['pointerup', 'touchend', 'keydown'])
  addEventListener(kind, () => void program?.SDL2?.audioContext?.resume().catch(() => {}), first);
followDensity();

const inside = {
  canvas,
  start: async (parts: Parts, settings: object) => program = await startProgram(parts, {canvas, ...settings}) as WindowProgram,
  keepFolder: (...given: ConstructorParameters<typeof KeptFolder>) => new KeptFolder(...given),
};
export type Inside = typeof inside;
Object.assign(window, {inside});
