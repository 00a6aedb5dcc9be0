// What the gallery and the picker share: the project's pictures and sounds, adding to them, and their tiles.
import {signal, useSignal} from '@preact/signals';
import type {ComponentChildren} from 'preact';
import {useEffect, useRef} from 'preact/hooks';
import {Picture} from '../board/picture';
import type {Completion, Element, Path} from '../engine/protocol';
import {ProjectFile} from '../project/file';
import {useSession, type Session} from '../session';
import {Button, classes, counted} from '../ui/controls';
import {Icon} from '../ui/icon';
import {toast} from '../ui/toast';
import {allowed, formatOf, freePath, isMusic, longestEffectSeconds, mebibyte, mostMebibytes, mostPixels, type Format, type MediaKind} from './media';
import {baseName, resolve} from './paths';
import {useCompletions} from './trying';

const formats = new WeakMap<ProjectFile, Format | undefined>();

function formatIn(session: Session, path: Path): Format | undefined {
  const file = session.project.files.value.get(path);
  if (file && !formats.has(file)) formats.set(file, formatOf(file.bytes));
  return file && formats.get(file);
}

export const ownFiles = (session: Session, kind: MediaKind): Path[] =>
  [...session.project.files.value.keys()].filter(path => !/\.xml$/i.test(path) && formatIn(session, path)?.kind === kind).sort();

/** A picture lies beside the file that names it, and a sound beside the battle. */
export const originOf = (session: Session, {ref}: Element, kind: string): Path =>
  kind === 'sound' && session.element({file: ref.file, path: []})?.name === 'rules' ? session.battle.value ?? ref.file : ref.file;

/** The shipped names that an attribute can take. */
export const useShipped = (element: Element | undefined, attribute: string): Completion[] =>
  useCompletions(element, attribute).filter(({label}) => !label.includes('.'));

function secondsOf(file: Blob): Promise<number> {
  const audio = new Audio(URL.createObjectURL(file));
  return new Promise<number>(resolve => audio.onloadedmetadata = audio.onerror = () => resolve(audio.duration)).finally(() => URL.revokeObjectURL(audio.src));
}

async function pixelsOf(file: Blob): Promise<number> {
  const image = Object.assign(new Image(), {src: URL.createObjectURL(file)});
  await new Promise(resolve => image.onload = image.onerror = resolve);
  URL.revokeObjectURL(image.src);
  return image.naturalWidth * image.naturalHeight;
}

/** Its folder and its format, or else why it is refused. A sound that is too long for an effect is music. */
async function examine(file: File, kinds: readonly MediaKind[]): Promise<{folder: string; format: Format} | string> {
  const format = formatOf(new Uint8Array(await file.slice(0, 4096).arrayBuffer()));
  if (!format || !kinds.includes(format.kind)) return `it is not ${kinds.map(kind => `a ${kind === 'picture' ? 'still ' : ''}${kind} in ${allowed[kind]}`).join(', nor ')}`;
  const use = format.kind === 'sound' && await secondsOf(file) > longestEffectSeconds ? 'music' : format.kind;
  if (file.size > mostMebibytes[use] * mebibyte) return `it is larger than ${mostMebibytes[use]} MiB, which is the most for ${use === 'music' ? use : `a ${use}`}`;
  if (use === 'picture' && await pixelsOf(file) > mostPixels) return 'it has more pixels than 8192×8192';
  return {folder: {picture: 'art', sound: 'sounds', music: 'music'}[use], format};
}

/** Adds those that a game can use, as one step, and says why not of the others. Gives their paths. */
export async function addFiles(session: Session, files: readonly File[], kinds: readonly MediaKind[]): Promise<Path[]> {
  const read = await Promise.all(files.map(async file => {
    const found = await examine(file, kinds).catch(() => 'it cannot be read, or is a folder');
    return typeof found === 'string' ? `${file.name} was not added: ${found}.` : {...found, name: file.name, bytes: new Uint8Array(await file.arrayBuffer())};
  }));
  const added = new Map<Path, ProjectFile>(), refusals = read.filter(each => typeof each === 'string');
  for (const {folder, name, format, bytes} of read.filter(each => typeof each !== 'string'))
    added.set(freePath(resolve(session.battle.peek() ?? '', folder), name, format, [...session.project.files.peek().keys(), ...added.keys()]), new ProjectFile(bytes));
  session.project.change({}, added, {label: `Add ${counted(added.size, 'file')}`});
  if (added.size > 0) toast(`Added ${added.size === 1 ? [...added.keys()][0] : counted(added.size, 'file')}.`);
  if (refusals.length > 0) toast(refusals.slice(0, 3).join(' ') + (refusals.length > 3 ? ` Nor were ${refusals.length - 3} more.` : ''), 'error');
  return [...added.keys()];
}

/** The attributes that let files be dropped on a node. */
export function useFileDrop(onFiles: (files: File[]) => unknown) {
  const isOver = useSignal(false);
  return {
    'data-dropping': isOver.value || undefined,
    onDragOver: (event: DragEvent) => isOver.value = !!event.dataTransfer?.types.includes('Files'),
    onDragLeave: () => isOver.value = false,
    onDrop(event: DragEvent) {
      isOver.value = false;
      if (event.dataTransfer?.files.length) void onFiles([...event.dataTransfer.files]);
    },
  };
}

export function FileButton({onFiles, children}: {onFiles: (files: File[]) => unknown; children: ComponentChildren}) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon="upload" onClick={() => input.current!.click()}>{children}</Button>
      <input ref={input} type="file" multiple hidden onChange={({currentTarget}) => {
        void onFiles([...currentTarget.files ?? []]);
        currentTarget.value = '';
      }}/>
    </>
  );
}

const playing = signal<{path: Path; audio: HTMLAudioElement} | undefined>(undefined);

function stop(): void {
  const audio = playing.peek()?.audio;
  playing.value = undefined;
  audio?.pause();
  if (audio) URL.revokeObjectURL(audio.src);
}

/** Nothing, unless that is a sound file of the project. */
export function Listen({path}: {path: Path}) {
  const session = useSession(), format = formatIn(session, path), isPlaying = playing.value?.path === path;
  useEffect(() => () => { if (playing.peek()?.path === path) stop(); }, [path]);
  const toggle = (): void => {
    stop();
    if (isPlaying) return;
    const audio = new Audio(URL.createObjectURL(new Blob([session.project.files.peek().get(path)!.bytes], {type: format!.type})));
    playing.value = {path, audio};
    audio.onended = stop;
    audio.play().catch(() => {
      if (playing.peek()?.audio !== audio) return;
      stop();
      toast(`This browser cannot play ${baseName(path)}. The file may be damaged.`, 'error');
    });
  };
  return format?.kind === 'sound' && <Button look="quiet" icon={isPlaying ? 'stop' : 'play'} label={`${isPlaying ? 'Stop' : 'Listen to'} ${baseName(path)}`} onClick={toggle}/>;
}

export function Tile({kind, name, folder, chosen, onChoose, children}: {
  kind: string;
  /** A file's path in the project, or a shipped name, */
  name: string;
  /** and the folder of sprites that has it. */
  folder?: string;
  chosen?: boolean;
  onChoose?: () => void;
  children?: ComponentChildren;
}) {
  const Face = onChoose ? 'button' : 'div';
  return (
    <li class={classes('tile', kind !== 'picture' && 'slim')}>
      <Face class="tile-face" title={name} aria-current={chosen} onClick={onChoose}>
        {kind === 'picture' ? <Picture of={{picture: name, folder}} size={56}/> : <Icon name={kind === 'particles' ? 'state' : isMusic(name) ? 'music' : 'sound'}/>}
        <span class="cut">{baseName(name)}</span>
      </Face>
      <span class="tile-actions"><Listen path={name}/>{children}</span>
    </li>
  );
}
