// What the model says of definitions: their titles, what they inherit, and what uses them.
import {parentOf} from '../engine/elements';
import type {AttributeKind, Element, ElementKind, Name, Path} from '../engine/protocol';
import type {Session} from '../session';
import {fold, isId, listOf} from './values';
import {capital, plain} from './wording';

export const kindOf = (session: Session, {name, ref}: Element): ElementKind | undefined => session.kind(name, ref.file);

export const namesOf = (session: Session, file: Path, key: string | undefined): Name[] => (key && session.modelOf({file})?.names[key]) || [];

export const nameOf = (session: Session, file: Path, key: string | undefined, id: string | undefined): Name | undefined =>
  namesOf(session, file, key).find(name => isId(name.id, id));

/** The attribute makes the name, and does not use one. The id of a `<stat>` only picks the stat that it dresses. */
export const isOwnId = (kind: ElementKind, attribute: string): boolean => attribute === 'id' && !!kind.defines && kind.defines !== 'stat';

/** The kind of definition, at the top of a file, that makes such names. */
export const definerOf = (session: Session, key: string | undefined): ElementKind | undefined =>
  session.schema.scenario.find(kind => kind.defines === key && isOwnId(kind, 'id') && session.schema.scenario[0]?.children.includes(kind.name));

export const everyElement = (element: Element): Element[] => [element, ...element.children.flatMap(everyElement)];

export interface Use { element: Element; attribute: AttributeKind }

/** Each attribute that is given under those roots, with its declaration. */
export const givenIn = (session: Session, roots: readonly Element[]): Use[] =>
  roots.flatMap(everyElement).flatMap(element =>
    kindOf(session, element)?.attributes.filter(({name}) => name in element.attributes).map(attribute => ({element, attribute})) ?? []);

/** The attributes of the open battle that name a definition. Expressions are not read. */
export function usesOf(session: Session, definition: Element): Use[] {
  const key = kindOf(session, definition)?.defines;
  return givenIn(session, session.model.value?.documents.map(({root}) => root) ?? []).filter(({element, attribute}) =>
    key !== undefined && attribute.names === key && attribute.name !== 'id' &&
    listOf(element.attributes[attribute.name]).some(id => isId(id, definition.attributes.id)));
}

/** What it is based on, the nearest first: a unit's type, and what that extends. */
export function ancestorsOf(session: Session, element: Element): Element[] {
  const line = [element];
  for (const each of line) {
    const attribute = kindOf(session, each)?.attributes.find(({name}) => name === 'extends' || name === 'type');
    const base = attribute && session.element(nameOf(session, each.ref.file, attribute.names, each.attributes[attribute.name])?.definition);
    if (base && !line.includes(base)) line.push(base);
  }
  return line.slice(1);
}

/** The kind of child, if it may have one, whose attributes are stats. */
export const statsKindOf = (session: Session, element: Element): ElementKind | undefined =>
  kindOf(session, element)?.children.map(name => session.kind(name, element.ref.file)).find(kind => kind?.attributesFrom);

export interface Stat { holder: Element; attribute: string; value: string }

/** By their ids in lower case. */
export const ownStats = (session: Session, element: Element): Map<string, Stat> => new Map(
  element.children.filter(child => kindOf(session, child)?.attributesFrom).flatMap(holder =>
    Object.entries(holder.attributes).map(([attribute, value]) => [fold(attribute), {holder, attribute, value}] as const)));

/** The unit type that an item is like and what that is based on, which give it their looks and stats alone. */
function likenessesOf(session: Session, element: Element): Element[] {
  const like = [element, ...ancestorsOf(session, element)].find(({attributes}) => attributes.like);
  const type = like && session.element(nameOf(session, like.ref.file, 'unit-type', like.attributes.like)?.definition);
  return type ? [type, ...ancestorsOf(session, type)] : [];
}

export const inheritedStats = (session: Session, element: Element): Map<string, Stat> =>
  new Map([...ancestorsOf(session, element), ...likenessesOf(session, element)].reverse().flatMap(base => [...ownStats(session, base)]));

/** The stats that any of them has or inherits, in the order in which the engine lists them, but with hp first. */
export function statIds(session: Session, elements: readonly Element[]): string[] {
  const ids = new Set(elements.flatMap(each => [...inheritedStats(session, each).keys(), ...ownStats(session, each).keys()]));
  return [...new Set([...['hp', 'max_hp', 'move', ...knownStats(session, elements[0]!)].filter(id => ids.has(id)), ...ids])];
}

export const knownStats = (session: Session, element: Element): string[] =>
  namesOf(session, element.ref.file, statsKindOf(session, element)?.attributesFrom).map(({id}) => fold(id));

export const statTitle = (session: Session, element: Element, id: string): string =>
  capital(plain(nameOf(session, element.ref.file, statsKindOf(session, element)?.attributesFrom, id)?.title || id)).replace(/\bhp\b/i, 'HP');

export const parent = (session: Session, {ref}: Element): Element | undefined => ref.path.length > 0 ? session.element(parentOf(ref)) : undefined;
