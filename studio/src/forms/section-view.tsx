import './sections.css';
import {signal, useSignal} from '@preact/signals';
import {useLayoutEffect, useRef} from 'preact/hooks';
import {isSame, topOf} from '../engine/elements';
import type {Element} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {Button, Empty, Help, Notice, Segments} from '../ui/controls';
import {Icon} from '../ui/icon';
import {kindOf} from './definitions';
import {change, isLocked, isWellFormed} from './editing';
import {ElementForm, Unreadable} from './element-form';
import {Holders} from './holders';
import {keyFor} from './identity';
import {defining, duplicate, make, remove} from './making';
import {pictureOf} from './name-fields';
import {baseName} from './paths';
import {ProblemMark} from './problems';
import {sections, type Section} from './sections';
import {titleOf} from './sentence';
import {Sheet} from './sheet';
import {NewButton, RecipeButton, viewFor} from './starting';
import {matches} from './values';
import {elementHelp, elementNoun, elementTitle} from './wording';

/** The sections that are being shown as sheets. */
const sheets = signal<readonly string[]>([]);

/** The author's own come first. */
function elementsOf(session: Session, {id, elements}: Section): Element[] {
  const documents = session.model.value?.documents ?? [], own = documents.filter(({readOnly}) => !readOnly);
  const tops = [...own, ...documents.filter(({readOnly}) => readOnly)].flatMap(({root}) => root.children).filter(({name}) => viewFor(name) === id);
  return elements.length > 0 ? tops : [...own.map(({root}) => root), ...tops];
}

function List({section, elements, chosen}: {section: Section; elements: readonly Element[]; chosen: Element | undefined}) {
  const session = useSession(), ref = useRef<HTMLDivElement>(null), key = chosen && keyFor(session, chosen);
  useLayoutEffect(() => {
    const current = ref.current!.querySelector<HTMLElement>('[aria-current=true]');
    current?.scrollIntoView({block: 'nearest'});
    if (ref.current!.contains(document.activeElement)) current?.focus();
  }, [key]);
  const press = (event: KeyboardEvent, at: number): void => {
    const element = elements[at]!;
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') session.selected.value = (elements[at + (event.key === 'ArrowUp' ? -1 : 1)] ?? element).ref;
    else if (event.key === 'Delete' && element.ref.path.length > 0 && !isLocked(session, element)) void remove(session, element, titleOf(session, element));
    else return;
    event.preventDefault();
  };
  const groupOf = (element: Element | undefined): string | undefined =>
    element && (session.isReadOnly(element.ref) ? 'Shipped' : section.elements.length === 1 ? undefined : elementTitle(element.name));
  const stop = chosen && elements.includes(chosen) ? chosen : elements[0];
  return (
    <div ref={ref} class="section-list" role="group" aria-label={section.title}>
      {elements.map((element, at) =>
        <div key={keyFor(session, element)}>
          {groupOf(element) !== groupOf(elements[at - 1]) && <h3>{groupOf(element)}</h3>}
          <button type="button" class="entry" aria-current={element === chosen} tabIndex={element === stop ? 0 : -1}
                  onClick={() => session.selected.value = element.ref} onKeyDown={event => press(event, at)}>
            {pictureOf(kindOf(session, element)?.defines, element.attributes.id, 26)}
            <span class="grow">{titleOf(session, element)}</span>
            <ProblemMark element={element}/>
          </button>
        </div>)}
      {elements.length === 0 && <p class="hint">Nothing matches that.</p>}
    </div>
  );
}

function Detail({section, element}: {section: Section; element: Element}) {
  const session = useSession(), kind = kindOf(session, element), title = titleOf(session, element), {file, path} = element.ref;
  const isShipped = session.isReadOnly(element.ref), isOwn = !isLocked(session, element) && path.length > 0;
  const kin = session.element({file, path: []})!.children.filter(({name}) => name === element.name);
  const shift = (by: -1 | 1) => change(session, element, `Move ${title}`, now => {
    const root = session.element({file, path: []})!, siblings = root.children.filter(({name}) => name === now.name), other = siblings[siblings.indexOf(now) + by];
    return other ? [{op: 'move', element: now.ref, parent: root.ref, index: other.ref.path[0]! + Number(by > 0)}] : [];
  }).then(edited => edited?.element && (session.selected.value = edited.element));
  const toMap = (): void => {
    session.selected.value = element.ref;
    session.view.value = 'map';
  };
  const onMap = {'unit-type': 'Place on the map', 'terrain': 'Paint with it'}[element.name];
  const isShared = session.campaign.value && file !== session.battle.value && !isShipped;
  return (
    <div class="section-detail">
      <header>
        {pictureOf(kind?.defines, element.attributes.id, 44)}
        <div class="grow">
          <h2 class="cut">{title}</h2>
          <p class="hint">{elementTitle(element.name)}{isShared && `, shared through ${baseName(file)}`}</p>
        </div>
        {onMap && <Button icon="map" onClick={toMap}>{onMap}</Button>}
        {isOwn && section.isOrdered && kin.length > 1 && <>
          <Button look="quiet" icon="up" label="Move earlier" disabled={kin[0] === element} onClick={() => void shift(-1)}/>
          <Button look="quiet" icon="down" label="Move later" disabled={kin.at(-1) === element} onClick={() => void shift(1)}/>
        </>}
        {isOwn && !kind?.sole && <Button look="quiet" icon="copy" label="Duplicate" onClick={() => void duplicate(session, element)}/>}
        {isOwn && <Button look="quiet" icon="trash" label="Delete" onClick={() => void remove(session, element, title)}/>}
      </header>
      {isShipped &&
        <Notice>
          <span>This {elementNoun(element.name)} comes with Gridstep, in {baseName(file)}, so it cannot be changed.</span>
          {kind?.defines && <Button icon="copy" disabled={!isWellFormed(session, session.root!)} onClick={() => void duplicate(session, element)}>Make a copy</Button>}
        </Notice>}
      {section.elements.length === 0 && path.length > 0 && <p class="dim"><Help text={elementHelp(kind)}/></p>}
      {element.name === 'win' && <p class="dim">With a way to win of your own, beating every enemy wins only if you add that as another.</p>}
      <Holders element={element}/>
      <ElementForm element={element}/>
    </div>
  );
}

export function SectionView({id}: {id: string}) {
  const session = useSession(), search = useSignal(''), section = sections.find(each => each.id === id)!, all = elementsOf(session, section);
  const selected = session.selected.value && topOf(session.selected.value), root = session.element(session.root);
  const chosen = all.find(({ref}) => isSame(ref, selected)) ?? all[0];
  const found = all.filter(each => matches(search.value, titleOf(session, each), each.attributes.id, each.attributes.description));
  const isSheet = sheets.value.includes(id), show = (look: string): void => { sheets.value = [...sheets.value.filter(each => each !== id), ...look === 'sheet' ? [id] : []]; };

  // Whatever the author is led to is shown in its form, and in the list.
  const revealed = session.revealed.value, seen = useRef(revealed);
  useLayoutEffect(() => {
    if (revealed === seen.current) return;
    search.value = '';
    show('form');
  }, [revealed]);

  // The text beside the form follows what is selected.
  useLayoutEffect(() => {
    if (chosen && session.text.peek() && !isSame(chosen.ref, selected) && !document.activeElement?.closest('.text-pane')) session.selected.value = chosen.ref;
  }, []);

  if (!root) return null;
  if (!chosen) {
    const actions = <>
      <NewButton primary section={section}/><RecipeButton section={section}/>
      {id === 'teams' && <Button disabled={!isWellFormed(session, root.ref)} onClick={() => void make(session, 'Edit the teams', () => [defining(session, 'team', {attributes: {id: 'player', name: 'Player'}})])}>Edit these two</Button>}
    </>;
    if (!isWellFormed(session, root.ref)) return <div class="section-detail"><Unreadable element={root}/></div>;
    return <Empty icon={section.icon} title={`No ${section.title.toLowerCase()} of your own yet`} actions={actions}>{section.purpose}</Empty>;
  }
  return (
    <div class="section">
      <div class="toolbar">
        <NewButton section={section}/><RecipeButton section={section}/>
        <span class="grow"/>
        <label class="search"><Icon name="search"/><input type="search" aria-label={`Search ${section.title.toLowerCase()}`} placeholder="Search" value={search.value}
                                                         onInput={event => search.value = event.currentTarget.value}/></label>
        {section.hasSheet &&
          <Segments label="Show as" value={isSheet ? 'sheet' : 'form'} onChange={show} options={[{value: 'form', title: 'Form'}, {value: 'sheet', title: 'Sheet'}]}/>}
      </div>
      {isSheet
        ? <div class="section-sheet"><Unreadable element={root}/>{found.length > 0 ? <Sheet elements={found} label={section.title}/> : <p class="hint">Nothing matches that.</p>}</div>
        : <div class="section-parts">
            <List section={section} elements={found} chosen={chosen}/>
            <div key={keyFor(session, chosen)} class="section-scroll"><Detail section={section} element={chosen}/></div>
          </div>}
    </div>
  );
}
