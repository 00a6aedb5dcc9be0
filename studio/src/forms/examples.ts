import {topElements, topOf} from '../engine/elements';
import type {AttributeKind, Element} from '../engine/protocol';
import type {Session} from '../session';
import {namesOf} from './definitions';
import {isAimless} from './making';
import {summaryOf} from './sentence';
import {isId} from './values';

/** `title` says what it means. */
export interface Example { value: string; title?: string }

/** A few things that could be typed there, made of the battle's own names. */
export function examplesFor(session: Session, element: Element, {name, type}: AttributeKind): Example[] {
  const {file, path} = element.ref, place = `${element.name}.${name}`;
  const units = topElements(session.model.value, 'unit').map(({attributes}) => attributes), [ours, theirs] = namesOf(session, file, 'team');
  const [hero, foe] = [ours, theirs].map(team => units.find(unit => unit.id && isId(unit.team, team?.id)));
  const falls = (unit: typeof hero) => unit && {title: `${unit.name ?? unit.id} falls`, value: `not ${unit.id}.alive`};
  const has = (stat: string): boolean => namesOf(session, file, 'stat').some(({id}) => isId(id, stat));
  const given = (...examples: (Example | string | false | undefined)[]): Example[] =>
    examples.flatMap(each => !each ? [] : typeof each === 'string' ? {value: each} : each);

  if (place === 'ability.description') return given(!element.attributes.description && summaryOf(session, element));
  if (type !== 'expression' && type !== 'condition') return [];
  if (place === 'win.if' || place === 'objective.done') {
    return given({title: 'Five rounds have passed', value: 'round > 5'}, theirs && {title: 'No enemy is left', value: `count('${theirs.id}') == 0`}, falls(foe),
      hero && {title: `${hero.name ?? hero.id} reaches the cell 3,0`, value: `${hero.id}.x == 3 and ${hero.id}.y == 0`});
  }
  if (place === 'lose.if' || place === 'objective.failed') return given({title: 'Ten rounds have passed', value: 'round > 10'}, falls(hero));
  if (place === 'damage.amount' || place === 'heal.amount') return given('3', '1d6 + 2', has('attack') ? `self.attack${has('armor') && element.name === 'damage' ? ' - target.armor' : ''}` : 'self.hp / 2');
  if (place === 'on.if' && path.length === 1) {
    if (isId(element.attributes.event, 'battle-start')) return [];
    const about = isAimless(session, element) ? [] : [hero, foe].map(unit => unit && {title: `It is ${unit.name ?? unit.id}`, value: `target == ${unit.id}`});
    return given({title: 'In round 2', value: 'round == 2'}, ...about);
  }
  if (place === 'next.if') return given({title: 'It was won', value: "outcome == 'won'"}, {title: 'It was lost', value: "outcome == 'lost'"});
  if (place === 'say.who' || name === 'who' && session.element(topOf(element.ref))?.name === 'on') return [];
  if (name === 'who') return given('self', 'target');
  if (name === 'test') return given('chance(50)', 'target.hp < 5');
  if (name === 'where') return given('target.hp < 5');
  if (type === 'condition') return given('round > 2', (path.length > 1 || element.name === 'ability') && 'self.hp < 5');
  return [];
}
