// The ways to add to a section: a new thing, or one of the cookbook's.
import {useSignal} from '@preact/signals';
import {useEffect} from 'preact/hooks';
import type {ElementKind, Recipe} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {Button} from '../ui/controls';
import {toastFailure} from '../ui/toast';
import {isWellFormed} from './editing';
import {make, makeNew} from './making';
import {MenuButton} from './menu';
import {sectionOf, type Section} from './sections';
import {elementNoun, elementTitle} from './wording';

/** The kinds that can be added to it now. */
function kindsIn(session: Session, {id}: Section): ElementKind[] {
  const {file} = session.root!, present = new Set(session.model.value?.documents.flatMap(({root}) => root.children.map(({name}) => name)));
  return session.kind('scenario', file)!.children.flatMap(name => session.kind(name, file) ?? [])
    .filter(({name, sole}) => viewFor(name) === id && !(sole && present.has(name)));
}

/** The map and the tests make their own. */
export const viewFor = (name: string): string => ['map', 'heights', 'edge', 'cell', 'unit', 'heap', 'deploy', 'test'].includes(name) ? name : sectionOf(name);

export function NewButton({section, primary}: {section: Section; primary?: boolean}) {
  const session = useSession(), kinds = kindsIn(session, section);
  const button = {icon: 'plus', look: primary ? 'primary' : undefined, disabled: !isWellFormed(session, session.root!)} as const;
  if (section.elements.length === 1) return <Button {...button} onClick={() => void makeNew(session, section.elements[0]!)}>New {elementNoun(section.elements[0]!)}</Button>;
  const helps: Record<string, string> = {win: 'The battle is won once this is true.', lose: 'The battle is lost once this is true.'};
  const options = () => kinds.map(({name, help}) => ({title: elementTitle(name), word: name, help: helps[name] ?? help, run: () => makeNew(session, name)}));
  return <MenuButton {...button} search="Search" options={options}>{section.id === 'goals' ? 'New goal' : 'Add'}</MenuButton>;
}

export function RecipeButton({section}: {section: Section}) {
  const session = useSession(), recipes = useSignal<readonly Recipe[]>([]);
  useEffect(() => void session.service.request('gridstep/recipes', {}).then(found => recipes.value = found, toastFailure), []);
  // Nearly every recipe has a unit type to show it off.
  const offered = recipes.value.filter(({elements}) => elements.some((name, at) => viewFor(name) === section.id && (at === 0 || name !== 'unit-type')));
  const options = () => offered.map(({id, title, description, group}) =>
    ({title, word: id, help: description, group, run: () => make(session, `Add “${title}”`, () => [{op: 'recipe', id}])}));
  return offered.length > 0 &&
    <MenuButton icon="book" search="Search the recipes" options={options} disabled={!isWellFormed(session, session.root!)}>From a recipe</MenuButton>;
}
