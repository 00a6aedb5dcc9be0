import {useSignal} from '@preact/signals';
import {useEffect} from 'preact/hooks';
import type {Completion, Element, Requests} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {editedFor, ownText} from './editing';
import {keyFor, latest} from './identity';

export type Tried = Requests['gridstep/try'][1];

/** What the engine would make of that value. It says nothing while the file cannot be read. */
export async function attempt(session: Session, element: Element, attribute: string, value: string, cursor = value.length): Promise<Tried> {
  const nothing = {from: cursor, completions: [], problems: []};
  keyFor(session, element);
  await session.settled();
  const ref = latest(session, element)?.ref;
  if (!ref) return nothing;
  const asked = {file: editedFor(session, ref.file), element: ref, attribute: attribute === ownText ? undefined : attribute, value, cursor};
  return session.service.request('gridstep/try', asked).catch(() => nothing);
}

/** All that an attribute could be, once the engine has said. */
export function useCompletions(element: Element | undefined, attribute: string): readonly Completion[] {
  const session = useSession(), found = useSignal<readonly Completion[]>([]);
  useEffect(() => {
    if (element) void attempt(session, element, attribute, '').then(({completions}) => found.value = completions);
  }, [!element, attribute]);
  return found.value;
}
