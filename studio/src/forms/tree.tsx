// An element's children, as rows that read like sentences and open into forms.
import {useSignal} from '@preact/signals';
import type {ComponentChildren} from 'preact';
import {useLayoutEffect, useRef} from 'preact/hooks';
import {isSame, isWithin, topOf} from '../engine/elements';
import type {Edit, Element, ElementKind} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {Button, classes, Help} from '../ui/controls';
import {Icon} from '../ui/icon';
import {addAilment, ailments} from './ailments';
import {CellButton} from './choosers';
import {kindOf, parent} from './definitions';
import {change, isLocked, offerUndo, showResult} from './editing';
import {Fields} from './fields';
import {keyFor, latest} from './identity';
import {adding} from './making';
import {MenuButton, type Option} from './menu';
import {ProblemMark, theRow, useRevealed} from './problems';
import {Sentence} from './sentence';
import {commonEffects, commonInBattle, elementHelp, elementNoun, elementTitle, suits} from './wording';

interface Place { parent: Element; index: number }
/** Gives the place for an element as it is now, if there is one. */
type Way = (session: Session, element: Element) => Place | undefined;

let dragged: Element | undefined;

const indexOf = ({ref}: Element): number => ref.path.at(-1)!;
/** The parts of a campaign's scene are no effects, but they happen in order too. */
const isOrdered = (session: Session, element: Element): boolean => !!kindOf(session, element)?.isEffect || parent(session, element)?.name === 'scene';
const takesOrdered = (session: Session, element: Element): boolean => !!kindOf(session, element)?.holdsEffects || element.name === 'scene';
/** An `<else>` stays last. */
const endOf = (holder: Element): Place => ({parent: holder, index: holder.children.length - Number(holder.children.at(-1)?.name === 'else')});

const beside = (session: Session, element: Element | undefined, offset: 0 | 1): Place | undefined => {
  const holder = element && parent(session, element);
  return holder && {parent: holder, index: Math.min(indexOf(element) + offset, endOf(holder).index)};
};
const neighbours = (session: Session, element: Element): Element[] => parent(session, element)?.children.filter(each => isOrdered(session, each)) ?? [];
const before = (session: Session, element: Element) => neighbours(session, element).findLast(each => indexOf(each) < indexOf(element));

const ways: readonly {key: string; icon: 'up' | 'down' | 'left' | 'right'; label: string; way: Way}[] = [
  {key: 'ArrowUp', icon: 'up', label: 'Move up', way: (session, element) => beside(session, before(session, element), 0)},
  {key: 'ArrowDown', icon: 'down', label: 'Move down', way: (session, element) => beside(session, neighbours(session, element).find(each => indexOf(each) > indexOf(element)), 1)},
  {key: 'ArrowLeft', icon: 'left', label: 'Move out', way: (session, element) => {
    const holder = parent(session, element);
    return beside(session, holder?.name === 'else' ? parent(session, holder) : holder, 1);
  }},
  {key: 'ArrowRight', icon: 'right', label: 'Move into the one above', way: (session, element) => {
    const above = before(session, element);
    return above && endOf(above);
  }},
];

function moving(session: Session, element: Element, place: Place | undefined): Edit[] {
  if (!place || element.name === 'else' || !takesOrdered(session, place.parent) || !suits(element.name, place.parent.name)) return [];
  const staysPut = place.parent === parent(session, element) && [0, 1].includes(place.index - indexOf(element));
  return staysPut || isWithin(place.parent.ref, element.ref) ? [] : [{op: 'move', element: element.ref, parent: place.parent.ref, index: place.index}];
}

async function move(session: Session, element: Element, way: Way): Promise<void> {
  showResult(session, await change(session, element, `Move ${elementNoun(element.name)}`, now => moving(session, now, way(session, now))), theRow);
}

/** Lets an effect be dropped on a node. `placeBy` is told whether the pointer is in its lower half. */
function useDrop(target: Element, placeBy: (target: Element, isLow: boolean) => Place | undefined) {
  const session = useSession(), over = useSignal<'above' | 'below' | undefined>(undefined);
  const isLow = ({currentTarget, clientY}: DragEvent): boolean => {
    const {top, height} = (currentTarget as HTMLElement).getBoundingClientRect();
    return clientY > top + height / 2;
  };
  return {
    'data-drop': over.value,
    onDragLeave: () => over.value = undefined,
    onDragOver(event: DragEvent) {
      if (!dragged || moving(session, dragged, placeBy(target, isLow(event))).length === 0) return;
      event.preventDefault();
      over.value = isLow(event) ? 'below' : 'above';
    },
    onDrop(event: DragEvent) {
      const low = isLow(event);
      event.preventDefault();
      over.value = undefined;
      if (dragged) void move(session, dragged, () => { const now = latest(session, target); return now && placeBy(now, low); });
    },
  };
}

function Row({element}: {element: Element}) {
  const session = useSession(), isOpen = useSignal(false), head = useRef<HTMLButtonElement>(null);
  const kind = kindOf(session, element), locked = isLocked(session, element), noun = elementNoun(element.name), movable = isOrdered(session, element) && !locked;
  const drop = useDrop(element, (target, isLow) =>
    isLow && takesOrdered(session, target) ? {parent: target, index: 0} : isOrdered(session, target) ? beside(session, target, isLow ? 1 : 0) : undefined);

  useRevealed(element, to => {
    if (!isSame(to.element, element.ref)) return false;
    if (to.attribute === theRow) head.current!.focus();
    else isOpen.value = true;
    return to.attribute === theRow;
  });
  // The focus stays in the tree when its row goes.
  const successor = useRef<HTMLElement | undefined>(undefined);
  useLayoutEffect(() => () => successor.current?.focus(), []);

  const step = (by: number): HTMLElement | undefined => {
    const stops = [...head.current!.closest('.form')!.querySelectorAll<HTMLElement>('.part-title, .tree-add > [aria-haspopup]')];
    return stops[stops.indexOf(head.current!) + by];
  };
  const remove = async (): Promise<void> => {
    successor.current = head.current!.closest('li')!.nextElementSibling?.querySelector<HTMLElement>('.part-title, [aria-haspopup]') ?? step(-1);
    if (await change(session, element, `Delete ${noun}`, now => [{op: 'remove', element: now.ref}])) offerUndo(session, `Deleted “${elementTitle(element.name)}”.`);
  };
  const duplicate = async () => showResult(session, await change(session, element, `Copy ${noun}`, now => [{op: 'duplicate', element: now.ref}]), theRow);
  const press = (event: KeyboardEvent): void => {
    const way = ways.find(({key}) => key === event.key)?.way;
    if (way && event.altKey) void (movable && move(session, element, way));
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') step(event.key === 'ArrowUp' ? -1 : 1)?.focus();
    else if (event.key === 'Delete' && !locked) void remove();
    else return;
    event.preventDefault();
  };

  return (
    <li class={classes('part', isOpen.value && 'open')}>
      <div class="part-head" draggable={movable} {...drop} onDragEnd={() => dragged = undefined} onDragStart={event => {
        dragged = element;
        event.dataTransfer?.setData('application/x-gridstep-effect', element.name);
      }}>
        {movable && <span class="part-grip" title="Drag to move it, or press Alt and an arrow"><Icon name="grip"/></span>}
        <button ref={head} type="button" class="part-title" aria-expanded={isOpen.value} onClick={() => isOpen.value = !isOpen.value} onKeyDown={press}>
          <Sentence element={element}/><ProblemMark element={element}/><Icon name={isOpen.value ? 'up' : 'down'}/>
        </button>
        {!locked && <Button look="quiet" icon="trash" label={`Delete ${noun}`} shortcut="Delete" tabIndex={-1} onClick={() => void remove()}/>}
      </div>
      {isOpen.value &&
        <div class="part-body">
          <p class="hint"><Help text={elementHelp(kind)}/></p>
          {element.name === 'at' && !locked && <div class="row"><CellButton element={element} write={(x, y) => ({x, y})}/></div>}
          <Fields element={element} actions={!locked && <>
            {movable && ways.map(({key, icon, label, way}) =>
              <Button key={key} look="quiet" icon={icon} label={label} shortcut={`Alt+${key.slice('Arrow'.length)}`}
                      disabled={moving(session, element, way(session, element)).length === 0} onClick={() => void move(session, element, way)}/>)}
            {!kind?.sole && element.name !== 'else' && <Button look="quiet" icon="copy" label={`Duplicate ${noun}`} onClick={() => void duplicate()}/>}
          </>}/>
        </div>}
      <Tree element={element} shown={element.children} offers={[...isOpen.value || element.name === 'scene' ? partKinds(session, element) : [], ...effectKinds(session, element)]}/>
    </li>
  );
}

/** The kinds of child that it may be given now, besides effects and stats. */
export function partKinds(session: Session, element: Element): ElementKind[] {
  return (kindOf(session, element)?.children ?? []).flatMap(name => session.kind(name, element.ref.file) ?? [])
    .filter(kind => !kind.attributesFrom && !(kind.sole && element.children.some(({name}) => name === kind.name)));
}

export function effectKinds(session: Session, element: Element): ElementKind[] {
  if (!kindOf(session, element)?.holdsEffects) return [];
  return session.schema.scenario.filter(({name, isEffect}) => isEffect && suits(name, element.name) && !(name === 'else' && element.children.at(-1)?.name === name));
}

function Adder({element, offers, isBare}: {element: Element; offers: readonly ElementKind[]; isBare: boolean}) {
  const session = useSession(), drop = useDrop(element, endOf), hasEffects = offers.some(kind => kind.isEffect);
  const add = async ({name, isEffect}: ElementKind): Promise<void> => showResult(session, await change(session, element, `Add ${elementNoun(name)}`, now => {
    // A cost is paid first, so it is written first.
    const firstEffect = now.children.findIndex(child => kindOf(session, child)?.isEffect);
    return [adding(session, now, name, isEffect ? endOf(now).index : firstEffect < 0 ? now.children.length : firstEffect)];
  }));
  const usual = session.element(topOf(element.ref))?.name === 'on' ? [...commonInBattle, ...commonEffects] : commonEffects;
  const rank = ({name, isEffect}: ElementKind): number => !isEffect || !suits(name, '') ? -1 : usual.includes(name) ? usual.indexOf(name) : usual.length;
  const sorted = [...offers].sort((one, other) => rank(one) - rank(other));
  const option = (kind: ElementKind): Option =>
    ({title: elementTitle(kind.name), word: kind.name, help: elementHelp(kind), group: hasEffects ? rank(kind) < usual.length ? 'Common' : 'Others' : undefined, run: () => add(kind)});
  const readyMade = !offers.some(({name}) => name === 'enter') ? [] : ailments.map((each): Option =>
    ({title: each.verb, help: `Gives the state ${each.name}. ${each.description}`, group: 'Ready-made states', run: () => addAilment(session, element, each, now => endOf(now).index)}));
  const options = (): Option[] => sorted.map(option).toSpliced(sorted.filter(kind => rank(kind) < usual.length).length, 0, ...readyMade);
  return (
    <li class="tree-add" {...drop}>
      {isBare && sorted.slice(0, 5).map(kind => <Button key={kind.name} icon="plus" title={elementHelp(kind).replaceAll('`', '')} onClick={() => void add(kind)}>{elementTitle(kind.name)}</Button>)}
      {!(isBare && offers.length <= 5) &&
        <MenuButton look="quiet" icon="plus" search={hasEffects ? 'Search the effects' : 'Search'} options={options}>
          {!hasEffects ? 'Add' : element.ref.path.length > 1 ? 'Add an effect inside' : 'Add an effect'}
        </MenuButton>}
    </li>
  );
}

/** Some of an element's children, and a way to add those of the kinds `offers`. With `eager`, the first few are offered as buttons while there are none. */
export function Tree({element, shown, offers, eager}: {element: Element; shown: readonly Element[]; offers: readonly ElementKind[]; eager?: boolean}): ComponentChildren {
  const session = useSession(), rows = shown.map(child => <Row key={keyFor(session, child)} element={child}/>);
  if (offers.length > 0 && !isLocked(session, element)) {
    const adder = <Adder key="add" element={element} offers={offers} isBare={!!eager && shown.length === 0}/>;
    rows.splice(shown.length - Number(shown.at(-1)?.name === 'else'), 0, adder);
  }
  return rows.length > 0 && <ul class="tree">{rows}</ul>;
}
