import './forms.css';
import './sections.css';
import {useSignal} from '@preact/signals';
import {topOf} from '../engine/elements';
import type {Element, Path} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {Button, Segments} from '../ui/controls';
import {Dialog} from '../ui/dialog';
import {Icon} from '../ui/icon';
import {addFiles, FileButton, originOf, ownFiles, Tile, useFileDrop, useShipped} from './assets';
import {givenIn} from './definitions';
import {offerUndo} from './editing';
import {allowed, type MediaKind} from './media';
import {baseName, resolve} from './paths';
import {titleOf} from './sentence';
import {matches} from './values';
import {capital, elementNoun} from './wording';

/** What uses a file: the elements that name it, and then any other text that mentions it, as a Tiled map may. */
function usersOf(session: Session, path: Path): string[] {
  const documents = [session.model.value, session.campaign.value].flatMap(model => model?.documents ?? []);
  const elements = givenIn(session, [...new Set(documents.flatMap(({file}) => session.element({file, path: []}) ?? []))])
    .filter(({element, attribute: {type, name}}) => (type === 'picture' || type === 'sound') && resolve(originOf(session, element, type), element.attributes[name]!) === path)
    .map(({element}) => session.element(topOf(element.ref))!);
  const told = (element: Element): string => `${titleOf(session, element)} (${elementNoun(element.name)})`;
  const mentions = [...session.project.files.value].filter(([file, contents]) =>
    file !== path && !documents.some(each => each.file === file) && !/\.(png|jpe?g|ogg|mp3|wav|flac)$/i.test(file) && contents.text?.includes(baseName(path)));
  return [...[...new Set(elements)].map(told), ...mentions.map(([file]) => file)];
}

function Shipped({kind, element, attribute, search}: {kind: MediaKind; element: Element | undefined; attribute: string; search: string}) {
  const found = useShipped(element, attribute).filter(({label, detail}) => matches(search, label, detail));
  const shelves = [...new Set(found.map(({detail}) => detail))].sort((one, other) => Number(other === 'units') - Number(one === 'units'));
  return shelves.map(shelf =>
    <section key={shelf} class="column">
      <h3>Shipped{shelf && `: ${shelf}`}</h3>
      <ul class="tiles">{found.filter(({detail}) => detail === shelf).map(({label}) => <Tile key={label} kind={kind} name={label} folder={shelf}/>)}</ul>
    </section>);
}

export function GalleryView() {
  const session = useSession(), kind = useSignal<MediaKind>('picture'), search = useSignal(''), doomed = useSignal<Path | undefined>(undefined);
  const add = async (files: File[]): Promise<void> => {
    const [first] = await addFiles(session, files, ['picture', 'sound']);
    if (!first) return;
    search.value = '';
    kind.value = ownFiles(session, 'sound').includes(first) ? 'sound' : 'picture';
  };
  const remove = (path: Path): void => {
    doomed.value = undefined;
    session.project.change({}, [[path, undefined]], {label: `Delete ${baseName(path)}`});
    offerUndo(session, `Deleted ${path}.`);
  };
  const all = ownFiles(session, kind.value), ability = session.model.value?.documents.flatMap(({root}) => root.children).find(({name}) => name === 'ability');
  return (
    <div class="section" {...useFileDrop(add)}>
      <div class="toolbar">
        <Segments label="Kind" value={kind.value} onChange={value => kind.value = value}
                  options={[{value: 'picture', title: 'Pictures', icon: 'picture'}, {value: 'sound', title: 'Sounds', icon: 'sound'}]}/>
        <FileButton onFiles={add}>Add files</FileButton>
        <span class="grow"/>
        <label class="search"><Icon name="search"/><input type="search" aria-label="Search" placeholder="Search" value={search.value}
                                                         onInput={event => search.value = event.currentTarget.value}/></label>
      </div>
      <div key={kind.value} class="shelves gallery">
        <h3>Your own</h3>
        <ul class="tiles">
          {all.filter(path => matches(search.value, path)).map(path =>
            <Tile key={path} kind={kind.value} name={path}>
              <Button look="quiet" icon="trash" label={`Delete ${baseName(path)}`} onClick={() => usersOf(session, path).length > 0 ? doomed.value = path : remove(path)}/>
            </Tile>)}
        </ul>
        <p class="drop-here">
          <Icon name="upload"/>
          <span>
            Drop {kind.value}s here: {allowed[kind.value]}. Then choose one in {kind.value === 'picture'
              ? 'the Picture or Icon of a unit type, a terrain or an ability.' : 'an ability’s Sound, or the effect Sound. One that is over a minute long is music.'}
          </span>
        </p>
        <Shipped kind={kind.value} search={search.value} {...kind.value === 'picture' ? {element: session.element(session.root), attribute: 'sprite'} : {element: ability, attribute: 'sound'}}/>
      </div>
      {doomed.value &&
        <Dialog title={`Delete ${baseName(doomed.value)}?`} onClose={() => doomed.value = undefined} actions={<>
          <Button autofocus onClick={() => doomed.value = undefined}>Keep it</Button>
          <Button look="danger" onClick={() => remove(doomed.value!)}>Delete it</Button>
        </>}>
          <p>These use it, and will be without their {kind.value}:</p>
          <ul>{usersOf(session, doomed.value).map((user, at) => <li key={at}>{capital(user)}</li>)}</ul>
        </Dialog>}
    </div>
  );
}
