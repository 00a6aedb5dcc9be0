// Finding one's way about a model.
import type {Element, Model, Ref} from './protocol';

export const isWithin = (inner: Ref, outer: Ref): boolean =>
  inner.file === outer.file && outer.path.every((place, level) => inner.path[level] === place);

export const isSame = (one: Ref | undefined, other: Ref | undefined): boolean =>
  !!one && !!other && one.path.length === other.path.length && isWithin(one, other);

export const parentOf = ({file, path}: Ref): Ref => ({file, path: path.slice(0, -1)});
/** The element directly under the root that holds it, or the root itself. */
export const topOf = ({file, path}: Ref): Ref => ({file, path: path.slice(0, 1)});
export const keyOf = ({file, path}: Ref): string => `${file}#${path.join('.')}`;

export function find(model: Model | undefined, {file, path}: Ref): Element | undefined {
  return path.reduce<Element | undefined>((element, place) => element?.children[place], model?.documents.find(each => each.file === file)?.root);
}

/** The elements of those names that stand directly under any of its roots. */
export const topElements = (model: Model | undefined, ...names: string[]): Element[] =>
  model?.documents.flatMap(({root}) => root.children.filter(({name}) => names.includes(name))) ?? [];

/** Where an element is after a change: with its id if it has one, and otherwise where it was. */
export function follow(ref: Ref, before: Model | undefined, after: Model): Ref | undefined {
  const old = find(before, topOf(ref)), here = find(after, topOf(ref));
  if (!old || ref.path.length === 0) return here && ref;
  const id = old.attributes.id;
  const top = id === undefined ? undefined : topElements(after, old.name).find(each => each.attributes.id === id);
  // Another id in the same place is a new name, unless that id was there before.
  const isAnother = here?.attributes.id !== id && topElements(before, old.name).some(each => each.attributes.id === here?.attributes.id);
  const home = top ?? (here?.name === old.name && !isAnother ? here : undefined);
  if (!home) return undefined;
  const moved = {file: home.ref.file, path: [...home.ref.path, ...ref.path.slice(1)]};
  return find(after, moved) ? moved : home.ref;
}
