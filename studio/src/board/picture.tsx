import {effect} from '@preact/signals';
import {useContext, useLayoutEffect, useRef} from 'preact/hooks';
import {loadParts, siteFile, writesBetween} from '../engine/program';
import type {Path} from '../engine/protocol';
import type {Files} from '../project/project';
import {SessionContext} from '../session';
import type {Thumbnail} from './calls';
import type {PictureAnswer, PictureOrder} from './picture_worker';

export type Subject =
  /** A definition of the session's battle, by a key of `Model.names` and its id. A unit type takes `team`'s colour. */
  | {kind: string; id: string; team?: string}
  /** A value of a `picture` attribute in the file `from`: a file, or a shipped sprite's name, in `folder` of `ui/sprites` or else in any. */
  | {picture: string; from?: Path; folder?: string}
  /** A miniature of a battle, or of a campaign's first. A shipped one needs no session. */
  | {battle: Path};

const largestSide = 1024;
// Typing and painting come first.
const redrawDelay = 500;

let running: {worker: Worker; has: Files} | undefined;
let queue: Promise<unknown> = Promise.resolve();
/** What was last drawn of each, which stands in until it is drawn again. */
const drawn = new Map<string, ImageData | undefined>();

async function draw(thumbnail: Thumbnail, files: Files | undefined): Promise<ImageData | undefined> {
  const parts = running ? undefined : await loadParts();
  const {worker, has} = running ??= {worker: new Worker(siteFile('picture_worker.js'), {type: 'module'}), has: new Map()};
  running.has = files ?? has;
  const answer = await new Promise<PictureAnswer>(resolve => {
    worker.onmessage = ({data}: MessageEvent<PictureAnswer>) => resolve(data);
    worker.onerror = () => resolve({crashed: true});
    worker.postMessage({parts, thumbnail, writes: writesBetween(has, files ?? has)} satisfies PictureOrder);
  });
  if ('image' in answer) return answer.image;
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

/** As the game would draw it. `size` is its width in CSS pixels; it is square unless `height` is given. */
export function Picture({of: subject, size, height = size}: {of: Subject; size: number; height?: number}) {
  const session = useContext(SessionContext), canvas = useRef<HTMLCanvasElement>(null);
  const density = Math.min(devicePixelRatio, largestSide / Math.max(size, height));
  const thumbnail = {...describe(subject, session?.battle.value), width: Math.round(size * density), height: Math.round(height * density)};
  const key = JSON.stringify(thumbnail);

  useLayoutEffect(() => {
    const context = canvas.current!.getContext('2d')!, project = isShipped(subject) ? undefined : session?.project;
    const show = (image = drawn.get(key)): void => image ? context.putImageData(image, 0, 0) : context.clearRect(0, 0, thumbnail.width, thumbnail.height);
    show();
    if (!project && drawn.get(key)) return;
    let delay = 0;
    return effect(() => {
      const files = project?.files.value;
      let wanted = true;
      const timer = setTimeout(() => void (queue = queue.then(async () => {
        if (wanted) drawn.set(key, await draw(thumbnail, files));
        if (wanted) show();
      }).catch(() => {})), delay);
      delay = redrawDelay;
      return () => {
        wanted = false;
        clearTimeout(timer);
      };
    });
  }, [key, session]);
  return <canvas ref={canvas} class="picture" aria-hidden="true" width={thumbnail.width} height={thumbnail.height} style={{flex: 'none', width: `${size}px`, height: `${height}px`}}/>;
}
