import {useSignal} from '@preact/signals';
import {Picture} from '../board/picture';
import type {AttributeKind, Element} from '../engine/protocol';
import {useSession} from '../session';
import {Button, classes} from '../ui/controls';
import {Dialog} from '../ui/dialog';
import {Icon} from '../ui/icon';
import {Listen, originOf, ownFiles, Tile, useClips, useShipped} from './assets';
import {kindOf} from './definitions';
import type {Bound} from './draft';
import {addFiles, FileButton, useFileDrop} from './importing';
import {ariaOf} from './inputs';
import type {MediaKind} from './media';
import {pictureOf} from './name-fields';
import {relative, resolve} from './paths';
import {partsOf, sheetsIn} from './sprite-sheets';
import {useCompletions} from './trying';
import {isId, matches} from './values';

type Props = Bound & {element: Element; attribute: AttributeKind};

function useAsset({element, attribute: {type}, commit}: Props) {
  const session = useSession(), from = originOf(session, element, type), kind: MediaKind = type === 'sound' ? type : 'picture';
  const add = async (files: File[]): Promise<boolean> => {
    const [first] = await addFiles(session, files, [kind]), all = session.project.files.peek();
    const path = first && (sheetsIn(all).find(sheet => partsOf(all, sheet).includes(first)) ?? first);
    if (path) void commit(relative(from, path));
    return !!path;
  };
  return {from, kind, add};
}

function Chooser({onClose, ...props}: Props & {onClose: () => void}) {
  const {element, attribute: {name, type}, value, label, commit} = props, session = useSession(), search = useSignal(''), {from, kind, add} = useAsset(props);
  const offered = useCompletions(element, name).filter((each, at, all) => all.findIndex(other => other.label === each.label) === at);
  const shipped = offered.filter(each => !each.label.includes('.') && matches(search.value, each.label));
  const files = session.project.files.value, parts = sheetsIn(files).flatMap(sheet => partsOf(files, sheet));
  const beside = offered.map(each => resolve(from, each.label)).filter(path => path.includes('.') && files.has(path) && !parts.includes(path));
  const own = [...new Set([...ownFiles(session, kind), ...beside])].filter(path => matches(search.value, path));
  const addAndClose = async (dropped: File[]) => await add(dropped) && onClose(), drop = useFileDrop(addAndClose);
  const choose = (chosen: string): void => {
    void commit(chosen);
    onClose();
  };
  const first = own[0] ? relative(from, own[0]) : shipped[0]?.label;
  return (
    <Dialog wide title={`Choose the ${label.toLowerCase()}`} onClose={onClose}>
      <div class="asset-chooser" {...drop}>
        <div class="row">
          <input type="search" class="grow" autofocus aria-label="Search" placeholder="Search" onInput={event => search.value = event.currentTarget.value}
                 onKeyDown={event => event.key === 'Enter' && search.value && first && (event.preventDefault(), choose(first))}/>
          {value && <Button onClick={() => choose('')}>Use the usual one</Button>}
          <FileButton onFiles={addAndClose}>Add a file</FileButton>
        </div>
        <div class="shelves">
          <h3>Your own</h3>
          {own.length === 0 && <p class="hint">Drop a {kind} here to use it.</p>}
          <ul class="tiles">{own.map(path => <Tile key={path} kind={type} name={path} chosen={path === resolve(from, value)} onChoose={() => choose(relative(from, path))}/>)}</ul>
          {shipped.length > 0 && <h3>Shipped</h3>}
          <ul class="tiles">
            {shipped.map(({label: each, detail}) => <Tile key={each} kind={type} name={each} folder={detail} chosen={isId(each, value)} onChoose={() => choose(each)}/>)}
          </ul>
        </div>
      </div>
    </Dialog>
  );
}

/** A picture, a sound or a look of particles. A file can be dropped on it. */
export function AssetField(props: Props) {
  const {element, attribute: {name, type}, value, placeholder, disabled} = props, session = useSession(), isOpen = useSignal(false), {from, add} = useAsset(props);
  const drop = useFileDrop(files => disabled || add(files)), clips = useClips();
  const folder = useShipped(type === 'picture' && value ? element : undefined, name).find(({label}) => isId(label, value))?.detail;
  const usual = name === (['unit-type', 'unit', 'terrain'].includes(element.name) ? 'sprite' : 'icon') &&
    pictureOf(kindOf(session, element)?.defines, element.attributes.id, 24);
  return (
    <div class="chooser" {...isOpen.value ? {} : drop}>
      <Button {...ariaOf(props)} aria-haspopup="dialog" onClick={() => isOpen.value = true}>
        {(type === 'picture' || (type === 'particles' && value.includes('.'))) &&
          (value ? <Picture of={{picture: value, from, folder}} size={24} playing={clips.playing}/> : usual)}
        <span class={classes('grow cut', !value && 'faint')}>{value || placeholder || 'Choose one'}</span><Icon name="down"/>
      </Button>
      {value && clips.choice(value)}
      <Listen path={resolve(from, value)}/>
      {isOpen.value && <Chooser {...props} onClose={() => isOpen.value = false}/>}
    </div>
  );
}
