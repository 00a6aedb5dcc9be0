import {effect} from '@preact/signals';
import {useContext, useLayoutEffect, useRef} from 'preact/hooks';
import {loadParts, siteFile, writesBetween} from '../engine/program';
import type {Path} from '../engine/protocol';
import type {Files} from '../project/project';
import {SessionContext} from '../session';
import type {Thumbnail} from './calls';
import type {Film, PictureAnswer, PictureOrder} from './picture_worker';

export type Subject =
  /** A definition of the session's battle, by a key of `Model.names` and its id. A unit type takes `team`'s colour. */
  | {kind: string; id: string; team?: string}
  /** A value of a `picture` attribute in the file `from`: a file, or a shipped sprite's name, in `folder` of `ui/sprites` or else in any. */
  | {picture: string; from?: Path; folder?: string}
  /** A miniature of a battle, or of a campaign's first. A shipped one needs no session. */
  | {battle: Path};

/** Which clip of a sheet is played; by default, the one that it shows at rest. `onTags` is told what there is to choose from. */
export interface Playing { tag?: string; onTags: (tags: readonly string[]) => void }

const largestSide = 1024;
// Typing and painting come first.
const redrawDelay = 500;

let running: {worker: Worker; has: Files} | undefined;
let queue: Promise<unknown> = Promise.resolve();
/** What was last drawn of each, which stands in until it is drawn again. */
const drawn = new Map<string, Film | undefined>();

async function draw(thumbnail: Thumbnail, clip: PictureOrder['clip'], files: Files | undefined): Promise<Film | undefined> {
  const parts = running ? undefined : await loadParts();
  const {worker, has} = running ??= {worker: new Worker(siteFile('picture_worker.js'), {type: 'module'}), has: new Map()};
  running.has = files ?? has;
  const answer = await new Promise<PictureAnswer>(resolve => {
    worker.onmessage = ({data}: MessageEvent<PictureAnswer>) => resolve(data);
    worker.onerror = () => resolve({crashed: true});
    worker.postMessage({parts, thumbnail, clip, writes: writesBetween(has, files ?? has)} satisfies PictureOrder);
  });
  if ('frames' in answer) return answer;
  worker.terminate();
  return running = undefined;
}

function describe(subject: Subject, battle: Path | undefined): Omit<Thumbnail, 'width' | 'height'> {
  if ('battle' in subject) return {kind: 'battle', file: subject.battle};
  if ('picture' in subject) return {kind: 'sprite', id: subject.picture, file: subject.from, folder: subject.folder};
  return {kind: subject.kind, id: subject.id, team: subject.team, file: battle};
}

const isShipped = (subject: Subject): boolean =>
  'battle' in subject ? subject.battle.startsWith('/') : 'picture' in subject && !subject.picture.includes('.');

/** Loops its frames until the function that it gives is called. */
function play(context: CanvasRenderingContext2D, frames: Film['frames']): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const show = (at: number): void => {
    const frame = frames[at];
    if (!frame) return context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.putImageData(frame.image, 0, 0);
    if (frames.length > 1) timer = setTimeout(() => show((at + 1) % frames.length), frame.millis);
  };
  show(0);
  return () => clearTimeout(timer);
}

/** As the game would draw it. `size` is its width in CSS pixels; it is square unless `height` is given. */
export function Picture({of: subject, size, height = size, playing}: {of: Subject; size: number; height?: number; playing?: Playing}) {
  const session = useContext(SessionContext), canvas = useRef<HTMLCanvasElement>(null);
  const density = Math.min(devicePixelRatio, largestSide / Math.max(size, height));
  const thumbnail = {...describe(subject, session?.battle.value), width: Math.round(size * density), height: Math.round(height * density)};
  const clip = playing && 'picture' in subject && /\.(json|sheet)\s*$/i.test(subject.picture) ? {tag: playing.tag} : undefined;
  const key = JSON.stringify([thumbnail, clip]);

  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!, project = isShipped(subject) ? undefined : session?.project;
    let stop = (): void => {}, delay = 0;
    const show = (): void => {
      const film = drawn.get(key), frames = film?.frames ?? [];
      // One who asks for less motion sees only the clips that they pick.
      const isStill = clip?.tag === undefined && matchMedia('(prefers-reduced-motion: reduce)').matches;
      stop();
      stop = play(context, isStill ? frames.slice(0, 1) : frames);
      if (film) playing?.onTags(film.tags);
    };
    show();
    if (!project && drawn.get(key)?.frames.length) return;
    const dispose = effect(() => {
      const files = project?.files.value;
      let wanted = true;
      const timer = setTimeout(() => void (queue = queue.then(async () => {
        if (wanted) drawn.set(key, await draw(thumbnail, clip, files));
        if (wanted) show();
      }).catch(() => {})), delay);
      delay = redrawDelay;
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    });
    return () => {
      dispose();
      stop();
    };
  }, [key, session]);
  return <canvas ref={canvas} class="picture" aria-hidden="true" width={thumbnail.width} height={thumbnail.height} style={{flex: 'none', width: `${size}px`, height: `${height}px`}}/>;
}
