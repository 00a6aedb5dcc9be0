// Making, naming, copying and deleting definitions.
import {isWithin, parentOf, topElements} from '../engine/elements';
import type {Document, Edit, Element, NewElement, Path, Ref} from '../engine/protocol';
import type {Session} from '../session';
import {counted} from '../ui/controls';
import {isOwnId, kindOf, namesOf, ownStats, statsKindOf, usesOf} from './definitions';
import {change, creating, editedFor, offerUndo, setting} from './editing';
import {resolve} from './paths';
import {comesFrom, fold, idFrom, isId, unused} from './values';
import {elementNoun, startOf} from './wording';

const documentsOf = (session: Session): Document[] => (session.campaign.value ?? session.model.value)?.documents ?? [];

/** The battles of the game that read a file. */
function readersOf(session: Session, file: Path): Path[] {
  const reads = (battle: Path): boolean => {
    const found = new Set([battle]);
    for (const each of found)
      for (const {name, attributes} of session.element({file: each, path: []})?.children ?? [])
        if (name === 'include') found.add(resolve(each, attributes.file ?? ''));
    return found.has(file);
  };
  return documentsOf(session).filter(({root}) => root.name === 'scenario').map(each => each.file).filter(reads);
}

/** The root under which a new one goes. A definition goes where most battles can use it, and then with most of its kind. */
export function homeFor(session: Session, name: string): Ref {
  const battle = session.root!;
  if (!session.kind(name, battle.file)?.defines) return battle;
  const own = session.model.value?.documents.filter(({readOnly}) => !readOnly) ?? [];
  const kin = ({root}: Document): number => root.children.filter(child => child.name === name).length;
  // Teams in a book would be added to those that each battle has of its own.
  if (name === 'team' && documentsOf(session).some(kin)) return own.findLast(kin)?.root.ref ?? battle;
  const isShared = (each: Document): number => Number(!!session.campaign.value && each.root.name !== 'scenario');
  const readers = ({file}: Document): number => readersOf(session, file).length;
  return own.sort((one, other) => readers(other) - readers(one) || isShared(other) - isShared(one) || kin(other) - kin(one))[0]?.root.ref ?? battle;
}

/** The ids that one of that kind cannot have, in any battle of the game. */
export function takenIds(session: Session, name: string, file: Path): Set<string> {
  const defined = documentsOf(session).flatMap(({root}) => root.children).filter(each => each.name === name).map(({attributes}) => attributes.id ?? '');
  return new Set([...defined, ...namesOf(session, file, session.kind(name, file)?.defines).map(({id}) => id)].map(fold));
}

/** The edit that makes one at the top of a file. The engine gives it an id from its name. */
export function defining(session: Session, name: string, given: Omit<NewElement, 'name'> = {}): Edit {
  const {file} = session.root!, kind = session.kind(name, file), start = startOf(name), taken = takenIds(session, name, file);
  const isNamed = kind && isOwnId(kind, 'id') && kind.attributes.some(each => each.name === 'name');
  const title = isNamed && !given.attributes?.id && {name: unused(`New ${elementNoun(name)}`, each => taken.has(idFrom(each)), ' ')};
  return creating(homeFor(session, name), {...start, ...given, attributes: {...title, ...start.attributes, ...given.attributes}});
}

/** Makes some edits of the battle, and shows what they made, with its first field ready to be typed over. */
export async function make(session: Session, label: string, edits: () => readonly Edit[] | Promise<readonly Edit[]>): Promise<void> {
  const root = session.element(session.root), edited = root && await change(session, root, label, edits);
  if (edited?.element) await session.reveal(edited.element);
}

export const makeNew = (session: Session, name: string): Promise<void> => make(session, `New ${elementNoun(name)}`, () => [defining(session, name)]);

/** Whether its effects begin with no target and no cell, as those of the battle's own trigger on a round do. */
export function isAimless(session: Session, element: Element): boolean {
  if (['if', 'else', 'group', 'repeat'].includes(element.name)) return isAimless(session, session.element(parentOf(element.ref))!);
  return element.name === 'on' && element.ref.path.length === 1 && /^(battle|round|phase)-/.test(fold(element.attributes.event ?? ''));
}

/** An effect as it must be there, if it is to do anything. */
function aimed(session: Session, effect: NewElement): NewElement {
  const having = (attributes: Record<string, string | undefined>): NewElement =>
    ({...effect, attributes: {...effect.attributes, ...Object.fromEntries(Object.entries(attributes).filter(([, value]) => value))} as Record<string, string>});
  const [unit, team] = [namesOf(session, session.root!.file, 'unit')[0]?.id, namesOf(session, session.root!.file, 'team')[1]?.id];
  if (effect.name === 'targets') return {...effect, attributes: {shape: 'all'}};
  if (['damage', 'heal', 'enter', 'exit', 'set', 'remove'].includes(effect.name)) return having({who: unit});
  if (['draw', 'shuffle'].includes(effect.name)) return having({of: namesOf(session, session.root!.file, 'team')[0]?.id});
  if (!['spawn', 'change-terrain', 'mark', 'particles', 'own'].includes(effect.name)) return effect;
  const type = topElements(session.model.value, 'unit').find(({attributes}) => isId(attributes.team, team))?.attributes.type;
  return {name: 'at', attributes: {x: '0', y: '0'}, children: [effect.name === 'spawn' ? having({type, team}) : effect.name === 'own' ? having({by: team}) : effect]};
}

export function adding(session: Session, parent: Element, name: string, index: number, attributes: Record<string, string> = {}): Edit {
  const start = name === 'on' ? {name, attributes: {event: 'turn-start'}} : startOf(name), child = {...start, attributes: {...start.attributes, ...attributes}};
  return creating(parent.ref, isAimless(session, parent) ? aimed(session, child) : child, index);
}

/** Gives it a name, and the id to match while its id is still the one that its old name gave. */
export async function naming(session: Session, element: Element, name: string, taken = takenIds(session, element.name, element.ref.file)): Promise<Edit[]> {
  const named = [setting(element, 'name', name)], kind = kindOf(session, element), {id: old, name: oldName = `New ${element.name}`} = element.attributes;
  if (!kind || !isOwnId(kind, 'id') || !old || !comesFrom(old, oldName) || !idFrom(name) || isId(old, idFrom(name))) return named;
  const id = unused(idFrom(name), each => taken.has(each) && !isId(each, old));
  const renamed: Edit[] = [...named, {op: 'rename', element: element.ref, id}];
  // The engine may refuse an id, such as a keyword. The name is good all the same.
  return session.service.request('gridstep/edit', {file: editedFor(session, element.ref.file), edits: renamed})
    .then(() => (taken.add(id), renamed), () => named);
}

/** Sets stats, by their ids in lower case. An empty value removes one. */
export function settingStats(session: Session, element: Element, values: ReadonlyMap<string, string>): Edit[] {
  const own = ownStats(session, element), name = statsKindOf(session, element)!.name, holder = element.children.find(child => child.name === name);
  const added = [...values].filter(([id, value]) => value !== '' && !own.has(id));
  const changed = [...own].flatMap(([id, stat]) => values.has(id) ? [setting(stat.holder, stat.attribute, values.get(id)!)] : []);
  if (holder) return [...changed, ...added.map(([id, value]) => setting(holder, id, value))];
  return added.length > 0 ? [creating(element.ref, {name, attributes: Object.fromEntries(added)}, 0)] : [];
}

/** The copy of a shipped one goes where a new one would. */
export async function duplicate(session: Session, element: Element): Promise<void> {
  const step = {label: `Copy ${elementNoun(element.name)}`, group: {}}, home = homeFor(session, element.name);
  let copy = (await change(session, element, step, now => [{op: 'duplicate', element: now.ref}]))?.element;
  if (copy && session.isReadOnly(element.ref) && home.file !== copy.file)
    copy = (await change(session, session.element(copy)!, step, now => [{op: 'move', element: now.ref, parent: home, index: session.element(home)!.children.length}]))?.element;
  if (copy) await session.reveal(copy);
}

/** The engine takes it out of the lists that have it, but whatever cannot do without it is left with a problem. */
export async function remove(session: Session, element: Element, title: string): Promise<void> {
  const left = usesOf(session, element).filter(use => !use.attribute.many && !isWithin(use.element.ref, element.ref)).length;
  if (await change(session, element, `Delete ${title}`, now => [{op: 'remove', element: now.ref}]))
    offerUndo(session, `Deleted ${title}.${left > 0 ? ` It is still named in ${counted(left, 'place')}.` : ''}`);
}
