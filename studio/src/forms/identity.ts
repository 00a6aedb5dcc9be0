// Each model is new throughout, and a `Ref` is only a place. This tells which element of one model is which of the next.
import type {Element, Path} from '../engine/protocol';
import type {Session} from '../session';

interface Identity { key: number; latest: Element }

const identities = new WeakMap<Element, Identity>();
const contents = new WeakMap<Element, string>();
const lastRoots = new WeakMap<Session, Map<Path, Element>>();
let lastKey = 0;

function identityOf(element: Element): Identity {
  if (!identities.has(element)) identities.set(element, {key: ++lastKey, latest: element});
  return identities.get(element)!;
}

const tagOf = ({name, attributes}: Element): string => name + JSON.stringify(attributes);

function contentOf(element: Element): string {
  if (!contents.has(element)) contents.set(element, `${tagOf(element)}${element.text}[${element.children.map(contentOf).join()}]`);
  return contents.get(element)!;
}

/** Another id is a new name only if little else has changed. A picture that was found by the old id is written in. */
function couldBe(old: Element, now: Element): boolean {
  const rest = ({attributes}: Element): string => JSON.stringify({...attributes, id: undefined, name: undefined, sprite: undefined, icon: undefined});
  return old.attributes.id === now.attributes.id || rest(old) === rest(now) && old.children.length === now.children.length;
}

/** Gives each of `after` that is one of `before`, with that one. */
export function pairs(before: readonly Element[], after: readonly Element[]): Map<Element, Element> {
  const paired = new Map<Element, Element>(), free = new Set(before);
  const pair = (old: Element | undefined, now: Element): boolean => !!old && !paired.has(now) && free.delete(old) && !!paired.set(now, old);
  const fromEnd = (at: number): Element | undefined => before[at + before.length - after.length];
  const isUnchanged = (old: Element | undefined, now: Element): boolean => !!old && contentOf(old) === contentOf(now);

  // The unchanged ends come first, so that twins are told apart by their places.
  after.every((now, at) => isUnchanged(before[at], now) && pair(before[at], now));
  after.findLast((now, at) => !(isUnchanged(fromEnd(at), now) && pair(fromEnd(at), now)));
  for (const mark of [({name, attributes: {id}}: Element) => id && `${name} ${id}`, contentOf, tagOf])
    for (const now of after)
      if (!paired.has(now) && mark(now)) pair([...free].find(old => mark(old) === mark(now)), now);
  after.forEach((now, at) => [before[at], fromEnd(at)].some(old => old?.name === now.name && couldBe(old, now) && pair(old, now)));
  return paired;
}

function succeed(old: Element, now: Element): void {
  identities.set(now, Object.assign(identityOf(old), {latest: now}));
  for (const [child, was] of pairs(old.children, now.children)) succeed(was, child);
}

function catchUp(session: Session, file: Path): void {
  const roots = lastRoots.get(session) ?? new Map<Path, Element>(), old = roots.get(file), root = session.element({file, path: []});
  if (!root || root === old) return;
  if (old) succeed(old, root);
  lastRoots.set(session, roots.set(file, root));
}

/** The same for as long as the element lasts, wherever it moves among its siblings and whatever it comes to be called. */
export function keyFor(session: Session, element: Element): number {
  catchUp(session, element.ref.file);
  return identityOf(element).key;
}

/** The element as the session's model now has it; undefined if it is gone. */
export function latest(session: Session, element: Element): Element | undefined {
  catchUp(session, element.ref.file);
  const found = identityOf(element).latest;
  return session.element(found.ref) === found ? found : undefined;
}
