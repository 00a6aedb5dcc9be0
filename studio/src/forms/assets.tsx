// What the gallery and the picker share: the project's pictures and sounds, and their tiles.
import {signal, useSignal} from '@preact/signals';
import type {ComponentChildren} from 'preact';
import {useEffect} from 'preact/hooks';
import {Picture} from '../board/picture';
import type {Completion, Element, Path} from '../engine/protocol';
import type {ProjectFile} from '../project/file';
import {useSession, type Session} from '../session';
import {Button, classes} from '../ui/controls';
import {Icon} from '../ui/icon';
import {toast} from '../ui/toast';
import {formatOf, isMusic, type Format, type MediaKind} from './media';
import {baseName} from './paths';
import {partsOf, sheetsIn} from './sprite-sheets';
import {useCompletions} from './trying';

const formats = new WeakMap<ProjectFile, Format | undefined>();

function formatIn(session: Session, path: Path): Format | undefined {
  const file = session.project.files.value.get(path);
  if (file && !formats.has(file)) formats.set(file, formatOf(file.bytes));
  return file && formats.get(file);
}

/** A sheet stands for its picture, which is not listed. */
export function ownFiles(session: Session, kind: MediaKind): Path[] {
  const files = session.project.files.value, sheets = kind === 'picture' ? sheetsIn(files) : [], parts = new Set(sheets.flatMap(path => partsOf(files, path)));
  return [...sheets, ...[...files.keys()].filter(path => !/\.xml$/i.test(path) && formatIn(session, path)?.kind === kind)].filter(path => !parts.has(path)).sort();
}

/** Plays a sheet. Any other picture is still. */
export function useClips() {
  const tags = useSignal<readonly string[]>([]), tag = useSignal<string | undefined>(undefined);
  const choice = (of: string) => tags.value.length > 1 &&
    <select class="clip-choice" aria-label={`Animation of ${baseName(of)}`} value={tag.value ?? tags.value[0]} onChange={event => tag.value = event.currentTarget.value}>
      {tags.value.map(each => <option key={each} value={each}>{each || 'All frames'}</option>)}
    </select>;
  return {playing: {tag: tag.value, onTags: (found: readonly string[]) => { tags.value = found; }}, choice};
}

/** A picture lies beside the file that names it, and a sound beside the battle. */
export const originOf = (session: Session, {ref}: Element, kind: string): Path =>
  kind === 'sound' && session.element({file: ref.file, path: []})?.name === 'rules' ? session.battle.value ?? ref.file : ref.file;

/** The shipped names that an attribute can take. */
export const useShipped = (element: Element | undefined, attribute: string): Completion[] =>
  useCompletions(element, attribute).filter(({label}) => !label.includes('.'));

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
  const Face = onChoose ? 'button' : 'div', clips = useClips(), isPicture = kind === 'picture' || (kind === 'particles' && name.includes('.'));
  return (
    <li class={classes('tile', !isPicture && 'slim')}>
      <Face class="tile-face" title={name} aria-current={chosen} onClick={onChoose}>
        {isPicture
          ? <Picture of={{picture: name, folder}} size={64} playing={clips.playing}/>
          : <Icon name={kind === 'other' ? 'text' : kind === 'particles' ? 'state' : isMusic(name) ? 'music' : 'sound'}/>}
        <span class="cut">{kind === 'other' ? name : baseName(name)}</span>
      </Face>
      {clips.choice(name)}
      <span class="tile-actions"><Listen path={name}/>{children}</span>
    </li>
  );
}
