import {useSignal} from '@preact/signals';
import {useEffect, useMemo, useRef} from 'preact/hooks';
import {Picture} from '../board/picture';
import {Button, classes, Notice, sentence} from '../ui/controls';
import {Icon} from '../ui/icon';
import {connect, redirect} from './changes';
import {stageKinds, type StoryEditor} from './editor';
import {layOut, type Box, type Point} from './layout';

/** A way whose end is being chosen: a new one from a stage, or the story's way at that place. */
interface Linking { from: number; way?: number; pointer?: Point }

const boxStyle = ({x, y, width, height}: Box) => ({left: `${x - width / 2}px`, top: `${y - height / 2}px`, width: `${width}px`, height: `${height}px`});

function StageFace({editor, at}: {editor: StoryEditor; at: number}) {
  const {session, story} = editor, {element, kind, title, battle, first} = story.stages[at]!;
  const problems = [...session.problemsIn(element), ...session.problems.value.filter(({file}) => file === battle)];
  const worst = problems.find(({severity}) => severity === 'error') ?? problems[0];
  return (
    <>
      <span class="stage-picture">
        {battle !== undefined && session.project.files.value.has(battle) ? <Picture of={{battle}} size={56} height={44}/> : <Icon name={stageKinds[kind].icon}/>}
      </span>
      <span class="grow"><b class="cut" title={title}>{title}</b><span class="hint">{stageKinds[kind].title}{first && ' · the start'}</span></span>
      {worst && <span class={worst.severity} role="img" aria-label={worst.severity} title={sentence(worst.message)}><Icon name={worst.severity}/></span>}
    </>
  );
}

/** A way is made or moved by a drag to a stage, or by pressing its handle and then the stage. */
export function StoryGraph({editor}: {editor: StoryEditor}) {
  const {story, selected} = editor, layout = useMemo(() => layOut(story), [story]);
  const sheet = useRef<HTMLDivElement>(null), linking = useSignal<Linking | undefined>(undefined), link = linking.value;
  useEffect(() => { sheet.current!.querySelector('[aria-current=true]')?.scrollIntoView({block: 'nearest', inline: 'nearest'}); }, [selected]);

  const linkTo = (to: number): void => {
    const {from, way} = linking.peek()!;
    linking.value = undefined;
    editor.select(from);
    if (way === undefined) void editor.change('Add a way', now => connect(now, from, to));
    else void editor.change('Redirect a way', now => redirect(now, now.ways[way]!, to));
  };
  const beginDrag = (event: PointerEvent, dragged: Linking): void => {
    if (event.button !== 0) return;
    const ended = new AbortController(), {signal} = ended;
    addEventListener('pointermove', ({clientX, clientY}) => {
      const {left, top} = sheet.current!.getBoundingClientRect();
      if (Math.hypot(clientX - event.clientX, clientY - event.clientY) > 6) linking.value = {...dragged, pointer: {x: clientX - left, y: clientY - top}};
    }, {signal});
    const end = ({type, clientX, clientY}: PointerEvent): void => {
      ended.abort();
      if (!linking.peek()?.pointer) return;
      const to = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-stage]')?.dataset.stage;
      if (type === 'pointerup' && to !== undefined && Number(to) !== dragged.from) linkTo(Number(to));
      else linking.value = undefined;
    };
    for (const type of ['pointerup', 'pointercancel'] as const) addEventListener(type, end, {signal});
  };
  const source = link && layout.stages[link.from];

  return (
    <div class={classes('story-graph', link && 'linking')} role="group" aria-label="Stages"
         onKeyDown={({key}) => { if (key === 'Escape') linking.value = undefined; }}>
      {link && !link.pointer &&
        <Notice><span>Choose the stage that the new way leads to.</span><Button onClick={() => linking.value = undefined}>Cancel</Button></Notice>}
      <div ref={sheet} class="story-sheet" style={{width: `${layout.width}px`, height: `${layout.height}px`}}>
        <svg aria-hidden="true">
          <marker id="way-head" viewBox="0 0 10 10" refX="9" refY="5" markerWidth="9" markerHeight="9" markerUnits="userSpaceOnUse" orient="auto">
            <path d="M0 0 10 5 0 10z"/>
          </marker>
          {layout.ways.map((way, at) => way && <path key={at} class={classes('way', story.ways[at]!.from === selected && 'near')} d={way.path}/>)}
          {source && link.pointer && <path class="way near loose" d={`M${source.x} ${source.y + source.height / 2}L${link.pointer.x} ${link.pointer.y}`}/>}
        </svg>
        {story.stages.map(({kind, title, battle}, at) =>
          <div key={at} class={`stage ${kind}`} style={boxStyle(layout.stages[at]!)} data-stage={at}>
            <button type="button" class="entry" aria-current={at === selected} onClick={() => link ? linkTo(at) : editor.select(at)}
                    onDblClick={() => battle !== undefined && void editor.openMap(battle)}>
              <StageFace editor={editor} at={at}/>
            </button>
            {kind !== 'ending' &&
              <Button icon="plus" label={`Add a way from ${title}`} onClick={() => linking.value = {from: at}} onPointerDown={event => beginDrag(event, {from: at})}/>}
          </div>)}
        {story.ways.map(({from, label}, at) => layout.ways[at] &&
          <button key={at} type="button" tabIndex={-1} class={classes('way-label cut', from === selected && 'near')} style={boxStyle(layout.ways[at].label)}
                  title={`${label} (drag it to the stage that it should lead to)`} onClick={() => editor.select(from)} onPointerDown={event => beginDrag(event, {from, way: at})}>
            {label}
          </button>)}
      </div>
    </div>
  );
}
