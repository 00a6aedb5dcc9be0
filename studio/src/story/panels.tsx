// What is edited beside the graph: the selected stage, or else the campaign as a whole.
import {parentOf} from '../engine/elements';
import type {Edit, Story} from '../engine/protocol';
import {ElementForm} from '../forms/element-form';
import {partKinds, Tree} from '../forms/tree';
import {Button, Notice, sentence} from '../ui/controls';
import {addBattleFile, canRemoveWay, connect, moveStage, neighbourOf, redirect, removeStage, whyKept} from './changes';
import {stageKinds, type StoryEditor} from './editor';

/** `at` is its place among the story's ways. */
function WayCard({editor, at}: {editor: StoryEditor; at: number}) {
  const {story, session} = editor, way = story.ways[at]!, element = session.element(way.element), before = story.ways[at - 1];
  const remove = ({ways}: Story): Edit[] => [{op: 'remove', element: ways[at]!.element!}];
  const raise = ({ways}: Story): Edit[] =>
    [{op: 'move', element: ways[at]!.element!, parent: parentOf(ways[at]!.element!), index: ways[at - 1]!.element!.path.at(-1)!}];
  const lead = (to: number): void => void editor.change('Redirect a way', now => redirect(now, now.ways[at]!, to));
  return (
    <div class="card way-card" role="group" aria-label={way.label}>
      <div class="row">
        <b class="grow cut" title={way.label}>{way.label}</b>
        {element && before?.from === way.from && <Button look="quiet" icon="up" label="Put this way first of the two" onClick={() => void editor.change('Move a way', raise)}/>}
        {canRemoveWay(story, way) && <Button look="quiet" icon="trash" label="Delete this way" onClick={() => void editor.change('Delete a way', remove)}/>}
      </div>
      <label class="row">
        <span class="dim">Leads to</span>
        <select class="grow" value={way.to ?? ''} aria-invalid={way.to === undefined} onChange={event => lead(Number(event.currentTarget.value))}>
          {way.to === undefined && <option value="" disabled>Nowhere: choose a stage</option>}
          {story.stages.map(({title}, place) => <option key={place} value={place}>{title}</option>)}
        </select>
      </label>
      {element && <ElementForm element={element} omit={['to', 'id']}/>}
    </div>
  );
}

export function StagePanel({editor, at}: {editor: StoryEditor; at: number}) {
  const {story, session} = editor, {kind, battle, element: ref} = story.stages[at]!, element = session.element(ref), kept = whyKept(story, at);
  if (!element) return null;
  const inBattle = session.problems.value.filter(({file}) => file === battle), worst = inBattle.find(({severity}) => severity === 'error') ?? inBattle[0];
  const move = (step: 1 | -1) =>
    <Button look="quiet" icon={step < 0 ? 'up' : 'down'} label={step < 0 ? 'Move earlier' : 'Move later'} disabled={!neighbourOf(story, at, step)}
            onClick={() => void editor.change('Move a stage', now => moveStage(now, at, step), true)}/>;
  // A new way leads to the last stage, which is mostly an ending, until another is chosen.
  const addWay = (): void => void editor.change('Add a way', now => connect(now, at, now.stages.length - 1));
  return (
    <>
      <header class="row">
        <h2 class="grow">{stageKinds[kind].title}</h2>
        {move(-1)}{move(1)}
        <Button look="quiet" icon="trash" label="Delete this stage" title={kept ?? 'Delete this stage'} disabled={kept !== undefined}
                onClick={() => void editor.change('Delete a stage', now => removeStage(now, at))}/>
        <Button look="quiet" icon="close" label="Back to the whole campaign" onClick={() => editor.select(undefined)}/>
      </header>
      {battle !== undefined && session.project.files.value.has(battle) && <Button icon="map" onClick={() => void editor.openMap(battle)}>Open its map</Button>}
      {worst && <Notice tone={worst.severity}><span>{sentence(worst.message)}</span><Button onClick={() => void session.reveal(worst)}>Show</Button></Notice>}
      <ElementForm element={element} only={['name', '#text', 'picture']}/>
      <h3>Scenes before it</h3>
      <div class="form" role="group" aria-label="Scenes">
        <Tree eager element={element} shown={element.children.filter(({name}) => name === 'scene')}
              offers={partKinds(session, element).filter(({name}) => name === 'scene')}/>
      </div>
      {kind !== 'ending' &&
        <>
          <h3>{kind === 'choice' ? 'Options' : 'What comes next'}</h3>
          {story.ways.map(({from}, way) => from === at && <WayCard key={way} editor={editor} at={way}/>)}
          {kind === 'battle' && <p class="hint">The first way that fits is taken. If none does, the player tries the battle again.</p>}
          <Button icon="plus" onClick={addWay}>{kind === 'choice' ? 'Add an option' : 'Add a way'}</Button>
        </>}
      <details open={session.problemsIn(ref).some(({attribute}) => ['id', 'file', 'at'].includes(attribute ?? '')) || undefined}>
        <summary class="dim">More</summary>
        <ElementForm element={element} only={['id', 'file', 'at']}/>
      </details>
    </>
  );
}

/** The project's battles that no stage plays, such as one whose stage was deleted. */
function SpareBattles({editor}: {editor: StoryEditor}) {
  const {session, story, file: campaign} = editor, folder = campaign.slice(0, campaign.lastIndexOf('/') + 1);
  const spare = session.battles.value.filter(({file}) => file.startsWith(folder) && !story.stages.some(({battle}) => battle === file));
  if (spare.length === 0) return null;
  return (
    <>
      <h3>Battles that are left out</h3>
      {spare.map(({file, title}) =>
        <div key={file} class="row" role="group" aria-label={title}>
          <span class="grow cut" title={file}>{title}</span>
          <Button icon="plus" onClick={() => void editor.change('Add a battle', now => addBattleFile(now, file.slice(folder.length), title), true)}>Put in</Button>
          <Button look="quiet" icon="trash" label={`Delete ${file}`} onClick={() => session.project.change({}, [[file, undefined]], {label: 'Delete a battle'})}/>
        </div>)}
    </>
  );
}

export function CampaignPanel({editor}: {editor: StoryEditor}) {
  const {session, file} = editor, root = session.element({file, path: []}), carry = root?.children.find(({name}) => name === 'carry');
  if (!root) return null;
  const addCarry = (): void => void session.edit([{op: 'create', parent: root.ref, element: {name: 'carry'}, index: 0}], {label: 'Carry things over', file});
  return (
    <>
      <header class="row"><h2>The campaign</h2></header>
      <ElementForm element={root} only={['name', 'description', 'map']}/>
      <h3>Carried from battle to battle</h3>
      {carry
        ? <ElementForm element={carry}/>
        : <><p class="dim">Units that fall stay gone, and the rest begin each battle afresh.</p><Button icon="plus" onClick={addCarry}>Choose what is carried</Button></>}
      <SpareBattles editor={editor}/>
    </>
  );
}
