// Adding files to a project, by a drop or a button.
import {useSignal} from '@preact/signals';
import {render, type ComponentChildren} from 'preact';
import {useRef} from 'preact/hooks';
import type {Path} from '../engine/protocol';
import {limits} from '../keeping/zip';
import {ProjectFile} from '../project/file';
import type {Session} from '../session';
import {Button, counted} from '../ui/controls';
import {Dialog} from '../ui/dialog';
import {toast} from '../ui/toast';
import {allowed, formatOf, isMusic, longestEffectSeconds, mebibyte, mostMebibytes, mostPixels, type MediaKind} from './media';
import {baseName} from './paths';
import {hasPlace, placeFiles, replacedBy, type Dropped} from './placing';
import {isSheet, partsOf} from './sprite-sheets';

/** `other` is the parts of a skin or of a translation. */
export type Importable = MediaKind | 'other';

const described = {
  picture: `a still picture in ${allowed.picture}, or a sprite sheet`,
  sound: `a sound in ${allowed.sound}`,
  other: 'a TrueType or OpenType font, a .po file or a file of a skin',
};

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

/** Or else why it is refused. A sound that is too long for an effect is music. */
async function examine(file: File, kinds: readonly Importable[]): Promise<Dropped | string> {
  const format = formatOf(new Uint8Array(await file.slice(0, 4096).arrayBuffer())), kind = format?.kind ?? (/\.(json|sheet)$/i.test(file.name) ? 'picture' : 'other');
  const refusal = `it is not ${kinds.map(each => described[each]).join(', nor ')}`;
  if (!kinds.includes(kind)) return refusal;
  const use = kind !== 'sound' ? 'picture' : isMusic(file.name) || await secondsOf(file) > longestEffectSeconds ? 'music' : kind;
  const most = kind === 'other' ? limits.fileBytes / mebibyte : mostMebibytes[use];
  if (file.size > most * mebibyte) return `it is larger than ${most} MiB, which is the most for ${kind === 'other' ? 'a file' : use === 'music' ? use : `a ${use}`}`;
  if (format?.kind === 'picture' && await pixelsOf(file) > mostPixels) return 'it has more pixels than 8192×8192';
  const media = format && {folder: {picture: 'art', sound: 'sounds', music: 'music'}[use], format};
  const dropped = {name: file.name, file: new ProjectFile(new Uint8Array(await file.arrayBuffer())), media};
  return hasPlace(dropped) ? dropped : refusal;
}

function mayReplace(paths: readonly Path[]): Promise<boolean> {
  const host = document.body.appendChild(document.createElement('div')), isOne = paths.length === 1;
  return new Promise<boolean>(answer => render(
    <Dialog title={`Replace ${isOne ? baseName(paths[0]!) : counted(paths.length, 'file')}?`} onClose={() => answer(false)} actions={<>
      <Button autofocus onClick={() => answer(false)}>Add nothing</Button>
      <Button look="danger" onClick={() => answer(true)}>Replace</Button>
    </>}>
      <p>The project already has {isOne ? 'this file' : 'these files'}. Undo brings {isOne ? 'it' : 'them'} back.</p>
      <ul>{paths.map(path => <li key={path}>{path}</li>)}</ul>
    </Dialog>, host)).finally(() => {
    render(null, host);
    host.remove();
  });
}

/** Adds those that a game can use, as one step, and says why not of the others. Gives their paths, with each sheet before its picture. */
export async function addFiles(session: Session, files: readonly File[], kinds: readonly Importable[]): Promise<Path[]> {
  const read = await Promise.all(files.map(async file => {
    const found = await examine(file, kinds).catch(() => 'it cannot be read');
    return typeof found === 'string' ? `${file.name} was not added: ${found}.` : found;
  }));
  const refusals = read.filter(each => typeof each === 'string'), {project} = session, battle = session.battle.peek() ?? '';
  if (refusals.length > 0) toast(refusals.slice(0, 3).join(' ') + (refusals.length > 3 ? ` Nor were ${refusals.length - 3} more.` : ''), 'error');
  const added = placeFiles(read.filter(each => typeof each !== 'string'), project.files.peek(), {game: session.game.peek()?.file ?? battle, battle});
  const replaced = replacedBy(added, project.files.peek()), paths = [...added.keys()];
  if (added.size === 0 || (replaced.length > 0 && !await mayReplace(replaced))) return [];
  project.change({}, added, {label: `Add ${counted(added.size, 'file')}`});
  toast(`Added ${added.size <= 2 ? paths.join(' and ') : counted(added.size, 'file')}.`);
  for (const [path, file] of added) {
    const missing = isSheet(path, file.text) && partsOf(project.files.peek(), path).find(part => !project.files.peek().has(part));
    if (missing) toast(`${baseName(path)} needs ${baseName(missing)}. Drop that here too.`, 'warning');
  }
  return paths;
}

/** Each is named by its path in what was dropped. */
async function filesUnder(entry: FileSystemEntry, found: File[]): Promise<void> {
  if (/^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)|\.mo$/i.test(entry.name)) return;
  if (found.length >= limits.files || entry.fullPath.split('/').length > limits.depth) throw new Error('that folder holds too much to add');
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return void found.push(new File([file], entry.fullPath.slice(1), {type: file.type}));
  }
  // A reader gives a folder's entries in batches, and then none.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (let batch; (batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject))).length > 0;)
    for (const each of batch) await filesUnder(each, found);
}

/** What is dropped can be asked for only before the first `await`. */
async function droppedFiles({items}: DataTransfer): Promise<File[]> {
  const dropped = [...items].filter(({kind}) => kind === 'file').map(item => ({entry: item.webkitGetAsEntry(), file: item.getAsFile()})), found: File[] = [];
  for (const {entry, file} of dropped) {
    if (entry?.isDirectory) await filesUnder(entry, found);
    else if (file) found.push(file);
  }
  return found;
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
      if (event.dataTransfer?.files.length) void droppedFiles(event.dataTransfer).then(onFiles);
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
