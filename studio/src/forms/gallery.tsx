import './forms.css';
import './sections.css';
import {useSignal} from '@preact/signals';
import {topOf} from '../engine/elements';
import type {Element, Path} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {Button, Segments} from '../ui/controls';
import {Dialog} from '../ui/dialog';
import {Icon} from '../ui/icon';
import {originOf, ownFiles, Tile, useShipped} from './assets';
import {CutDialog} from './cut-dialog';
import {givenIn} from './definitions';
import {offerUndo} from './editing';
import {addFiles, FileButton, useFileDrop, type Importable} from './importing';
import {allowed, type MediaKind} from './media';
import {baseName, resolve} from './paths';
import {titleOf} from './sentence';
import {partsOf, sheetsIn} from './sprite-sheets';
import {matches} from './values';
import {capital, elementNoun} from './wording';

/** What uses a file: the elements that name it, and then any other text that mentions it, as a Tiled map may. */
function usersOf(session: Session, path: Path): string[] {
  const documents = [session.model.value, session.campaign.value].flatMap(model => model?.documents ?? []);
  const elements = givenIn(session, [...new Set(documents.flatMap(({file}) => session.element({file, path: []}) ?? []))])
    .filter(({element, attribute: {type, name}}) => ['picture', 'sound', 'particles'].includes(type) && resolve(originOf(session, element, type), element.attributes[name]!) === path)
    .map(({element}) => session.element(topOf(element.ref))!);
  const told = (element: Element): string => `${titleOf(session, element)} (${elementNoun(element.name)})`;
  const mentions = [...session.project.files.value].filter(([file, contents]) =>
    file !== path && !documents.some(each => each.file === file) && !/\.(png|jpe?g|ogg|mp3|wav|flac)$/i.test(file) && contents.text?.includes(baseName(path)));
  return [...[...new Set(elements)].map(told), ...mentions.map(([file]) => file)];
}

/** A file, and those parts of a sheet that nothing else uses. */
function withParts(session: Session, path: Path): Path[] {
  const gone = [path], files = session.project.files.peek();
  for (const part of partsOf(files, path)) {
    const isShared = sheetsIn(files).some(sheet => !gone.includes(sheet) && partsOf(files, sheet).includes(part));
    if (files.has(part) && !isShared && usersOf(session, part).every(user => gone.includes(user))) gone.push(part);
  }
  return gone;
}

function listed(session: Session, kind: Importable): Path[] {
  if (kind !== 'other') return ownFiles(session, kind);
  return [...session.project.files.value.keys()].filter(path => /(^|\/)(ui|locale)\/.*\.(xml|ttf|otf|ttc|txt|pot?)$/i.test(path)).sort();
}

const hints = {
  picture: `Drop pictures here: ${allowed.picture}, or Aseprite’s JSON together with its picture. Then choose one in the Picture or Icon of a unit type, a terrain or an ability.`,
  sound: `Drop sounds here: ${allowed.sound}. Then choose one in an ability’s Sound, or the effect Sound. One that is over a minute long is music.`,
  other: 'Drop a font, a translation’s .po file, a theme.xml, or a whole ui or locale folder here. Each goes where the game looks for it.',
};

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
  const session = useSession(), kind = useSignal<Importable>('picture'), search = useSignal('');
  const doomed = useSignal<Path | undefined>(undefined), toCut = useSignal<Path | undefined>(undefined);
  const add = async (files: File[]): Promise<void> => {
    const added = await addFiles(session, files, ['picture', 'sound', 'other']);
    if (added.length === 0) return;
    search.value = '';
    kind.value = (['other', 'sound'] as const).find(each => listed(session, each).some(path => added.includes(path))) ?? 'picture';
  };
  const remove = (path: Path): void => {
    doomed.value = undefined;
    const gone = withParts(session, path);
    session.project.change({}, gone.map(each => [each, undefined]), {label: `Delete ${baseName(path)}`});
    offerUndo(session, `Deleted ${gone.join(' and ')}.`);
  };
  const all = listed(session, kind.value), ability = session.model.value?.documents.flatMap(({root}) => root.children).find(({name}) => name === 'ability');
  return (
    <div class="section" {...useFileDrop(add)}>
      <div class="toolbar">
        <Segments label="Kind" value={kind.value} onChange={value => kind.value = value}
                  options={[{value: 'picture', title: 'Pictures', icon: 'picture'}, {value: 'sound', title: 'Sounds', icon: 'sound'},
                            {value: 'other', title: 'Skin and languages', icon: 'text'}]}/>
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
              {/\.(png|gif|bmp|jpe?g)$/i.test(path) && <Button look="quiet" icon="sheet" label={`Cut ${baseName(path)} into frames`} onClick={() => toCut.value = path}/>}
              {/\.(sheet|xml|pot?)$/i.test(path) && <Button look="quiet" icon="edit" label={`Edit ${baseName(path)}`} onClick={() => session.text.value = {file: path}}/>}
              <Button look="quiet" icon="trash" label={`Delete ${baseName(path)}`} onClick={() => usersOf(session, path).length > 0 ? doomed.value = path : remove(path)}/>
            </Tile>)}
        </ul>
        <p class="drop-here">
          <Icon name="upload"/>
          <span>{hints[kind.value]}</span>
        </p>
        {kind.value !== 'other' &&
          <Shipped kind={kind.value} search={search.value} {...kind.value === 'picture' ? {element: session.element(session.root), attribute: 'sprite'} : {element: ability, attribute: 'sound'}}/>}
      </div>
      {toCut.value && <CutDialog picture={toCut.value} onClose={() => toCut.value = undefined}/>}
      {doomed.value &&
        <Dialog title={`Delete ${baseName(doomed.value)}?`} onClose={() => doomed.value = undefined} actions={<>
          <Button autofocus onClick={() => doomed.value = undefined}>Keep it</Button>
          <Button look="danger" onClick={() => remove(doomed.value!)}>Delete it</Button>
        </>}>
          <p>These use it, and will be without {kind.value === 'other' ? 'it' : `their ${kind.value}`}:</p>
          <ul>{usersOf(session, doomed.value).map((user, at) => <li key={at}>{capital(user)}</li>)}</ul>
        </Dialog>}
    </div>
  );
}
