import type {Edit, Edited, Element, NewElement, Path, Ref} from '../engine/protocol';
import type {StepOptions} from '../project/project';
import type {Session} from '../session';
import {toast} from '../ui/toast';
import {keyFor, latest} from './identity';

/** What forms call an element's own text, as if it were an attribute. */
export const ownText = '#text';

type Edits = readonly Edit[] | Promise<readonly Edit[]>;

/** The battle that is open, if it reads that file; and otherwise the game. */
export const editedFor = (session: Session, file: Path): Path =>
  (session.modelOf({file}) === session.model.value ? session.battle.value : session.game.value?.file) ?? file;

/** Works out some edits when their turn comes, from the element as it is by then, and waits until the model shows them. */
export async function change(session: Session, element: Element, step: string | StepOptions, edits: (now: Element) => Edits): Promise<Edited | undefined> {
  keyFor(session, element);
  const edited = await session.edit(() => {
    const now = latest(session, element);
    return now ? edits(now) : [];
  }, {...typeof step === 'string' ? {label: step} : step, file: editedFor(session, element.ref.file)});
  await session.settled();
  return edited;
}

/** An empty value removes the attribute. */
export const setting = ({ref}: Element, attribute: string, value: string): Edit =>
  attribute === ownText ? {op: 'setText', element: ref, text: value} : {op: 'set', element: ref, attribute, value: value === '' ? null : value};

export const creating = (parent: Ref, element: NewElement, index?: number): Edit => ({op: 'create', parent, element, index});

/** Opens the way to the element that some edits made or moved, and puts the focus in it. */
export function showResult(session: Session, edited: Edited | undefined, attribute?: string): void {
  if (edited?.element) session.revealed.value = {element: edited.element, attribute};
}

/** Says what was done, and offers to undo it for as long as it is the last change. */
export function offerUndo(session: Session, text: string): void {
  const files = session.project.files.peek();
  const run = (): void => session.project.files.peek() === files ? session.undo() : toast('More has changed since then. Use Undo at the top, a step at a time.', 'warning');
  toast(text, 'good', {title: 'Undo', run});
}

export const isWellFormed = (session: Session, {file}: Ref): boolean =>
  session.modelOf({file})?.documents.find(each => each.file === file)?.wellFormed ?? false;

export const isLocked = (session: Session, {ref}: Element): boolean => session.isReadOnly(ref) || !isWellFormed(session, ref);
