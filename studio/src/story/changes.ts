// What the author does to a campaign's graph, as edits. Stages go by their places in the story.
import {parentOf} from '../engine/elements';
import type {Edit, NewElement, Story} from '../engine/protocol';

export type Stage = Story['stages'][number];
export type Way = Story['ways'][number];

export const waysFrom = ({ways}: Story, stage: number): Way[] => ways.filter(({from}) => from === stage);
const placeInFile = ({element}: Stage): number => element.path[0]!;

function insertAfter(stage: Stage, element: NewElement): Edit[] {
  return [{op: 'create', parent: parentOf(stage.element), element, index: placeInFile(stage) + 1}];
}

/** It comes after the stage `after`, unless that is an ending, and otherwise after the first. */
export function addChoice({stages}: Story, after: number | undefined): Edit[] {
  const chosen = after === undefined ? undefined : stages[after];
  const before = chosen && chosen.kind !== 'ending' ? chosen : stages.find(({first}) => first)!;
  const children = ['One way', 'Another way'].map(name => ({name: 'option', attributes: {name}}));
  return insertAfter(before, {name: 'choice', attributes: {name: 'A choice'}, children});
}

export const addEnding = ({stages}: Story): Edit[] => insertAfter(stages.at(-1)!, {name: 'ending', attributes: {name: 'Another ending'}});

/** `file` is a battle's path from the campaign's folder. */
export const addBattleFile = ({stages}: Story, file: string, name: string): Edit[] =>
  insertAfter(stages.findLast(({kind}) => kind !== 'ending')!, {name: 'battle', attributes: {name, file}});

/** A battle's first new way is for a loss, and a later one is for a quick win, until the author says otherwise. */
export function connect(story: Story, from: number, to: number): Edit[] {
  const {element: parent, kind} = story.stages[from]!, {id, title} = story.stages[to]!;
  if (kind === 'choice') return [{op: 'create', parent, element: {name: 'option', attributes: {name: title, to: id}}}];
  const condition = waysFrom(story, from).some(({label}) => label === 'Loss') ? 'outcome == \'won\' and round le 3' : 'outcome == \'lost\'';
  // The first way that holds is taken, so one after a plain win might never be.
  return [{op: 'create', parent, index: 0, element: {name: 'next', attributes: {if: condition, to: id}}}];
}

export function redirect({stages}: Story, way: Way, to: number): Edit[] {
  const {id} = stages[to]!;
  return [way.element
    ? {op: 'set', element: way.element, attribute: 'to', value: id}
    : {op: 'create', parent: stages[way.from]!.element, element: {name: 'next', attributes: {to: id}}}];
}

/** A choice keeps one option, and a win always leads on. */
export const canRemoveWay = (story: Story, way: Way): boolean =>
  !!way.element && (story.stages[way.from]!.kind !== 'choice' || waysFrom(story, way.from).length > 1);

/** The stage that takes over the ways into one that is deleted: where that led, or else an ending. */
function heirOf(story: Story, gone: number): number | undefined {
  const onward = waysFrom(story, gone).map(({to}) => to).findLast(to => to !== undefined && to !== gone);
  const ending = story.stages.findIndex(({kind}, at) => kind === 'ending' && at !== gone);
  return onward ?? (ending < 0 ? undefined : ending);
}

/** Why a stage cannot be deleted, if it cannot. */
export function whyKept(story: Story, stage: number): string | undefined {
  const {kind} = story.stages[stage]!;
  if (kind === 'battle' && story.stages.filter(other => other.kind === kind).length === 1) return 'A campaign needs one battle';
  const isLedTo = story.ways.some(({from, to}) => to === stage && from !== stage);
  return isLedTo && heirOf(story, stage) === undefined ? 'The ways to it would lead nowhere: add another ending first' : undefined;
}

export function removeStage(story: Story, gone: number): Edit[] {
  const heir = heirOf(story, gone), ways = story.ways.filter(({from, to}) => to === gone && from !== gone);
  const redirected = ways.filter(({followsOrder}) => !followsOrder || heir !== gone + 1).flatMap(way => redirect(story, way, heir!));
  return [...redirected, {op: 'remove', element: story.stages[gone]!.element}];
}

/** The stage that it would change places with. Endings keep to themselves, so that the last battle still has one after it. */
export function neighbourOf({stages}: Story, stage: number, step: 1 | -1): Stage | undefined {
  const other = stages[stage + step];
  return other && (other.kind === 'ending') === (stages[stage]!.kind === 'ending') ? other : undefined;
}

export function moveStage(story: Story, stage: number, step: 1 | -1): Edit[] {
  const {element} = story.stages[stage]!, other = neighbourOf(story, stage, step);
  return other ? [{op: 'move', element, parent: parentOf(element), index: placeInFile(other) + Math.max(step, 0)}] : [];
}
