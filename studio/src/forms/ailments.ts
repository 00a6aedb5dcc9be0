// The states that a newcomer most often wants to give, ready made.
import type {Edit, Element, NewElement} from '../engine/protocol';
import type {Session} from '../session';
import {namesOf} from './definitions';
import {change, showResult} from './editing';
import {adding, defining} from './making';
import {isId} from './values';

export interface Ailment { verb: string; id: string; name: string; icon: string; description: string; children: NewElement[] }

const modifier = (attributes: Record<string, string>): NewElement => ({name: 'modifier', attributes});
const ban = (action: string): NewElement => ({name: 'forbid', attributes: {action}});

export const ailments: readonly Ailment[] = [
  {verb: 'Slow', id: 'slowed', name: 'Slowed', icon: 'boot', description: 'Walks half as far.', children: [modifier({stat: 'move', percent: '-50'})]},
  {verb: 'Stun', id: 'stunned', name: 'Stunned', icon: 'stun', description: 'Cannot walk or act.', children: [ban('move'), ban('use')]},
  {verb: 'Poison', id: 'poisoned', name: 'Poisoned', icon: 'poison', description: 'Loses 1 HP as its turn starts.',
    children: [{name: 'on', attributes: {event: 'turn-start'}, children: [{name: 'damage', attributes: {amount: '1'}}]}]},
  {verb: 'Weaken', id: 'weakened', name: 'Weakened', icon: 'drain', description: 'Deals half damage.', children: [modifier({stat: 'damage_dealt', percent: '-50'})]},
  {verb: 'Shield', id: 'shielded', name: 'Shielded', icon: 'shield', description: 'Takes half damage.', children: [modifier({stat: 'damage_taken', percent: '-50'})]},
];

/** Adds the effect that gives it, after making the state if the game has none by that id. */
export async function addAilment(session: Session, parent: Element, {verb, id, children, ...looks}: Ailment, indexIn: (parent: Element) => number): Promise<void> {
  const step = {label: `Add ${verb.toLowerCase()}`, group: {}};
  const making = (): Edit[] =>
    namesOf(session, parent.ref.file, 'state').some(each => isId(each.id, id)) ? [] : [defining(session, 'state', {attributes: {id, ...looks}, children})];
  await change(session, parent, step, making);
  showResult(session, await change(session, parent, step, now => [adding(session, now, 'enter', indexIn(now), {state: id})]));
}
