import './board.css';
import {useSignal} from '@preact/signals';
import {useLayoutEffect, useRef} from 'preact/hooks';
import {useSession} from '../session';
import {Button, Empty, Notice, sentence} from '../ui/controls';
import {cellWanted} from './asking';
import {sameCell, titleOfThing} from './calls';
import {Curtain, Remedies} from './curtain';
import {MapEditor} from './map-editor';
import {MapPanel} from './map-panel';
import {MapSurface, zoom} from './map-surface';
import {tools, type ToolName} from './tools';

interface Props { editor: MapEditor }

const groups: readonly (readonly ToolName[])[] = [['select'], ['brush', 'line', 'rectangle', 'fill', 'pick'], ['copy', 'paste'], ['edge', 'unit', 'heap', 'deploy']];

function Toolbar({editor}: Props) {
  const {board} = editor, wanted = cellWanted.value;
  if (wanted) return <div class="toolbar"><b class="grow">Click the cell that you want.</b><Button onClick={() => wanted()}>Cancel</Button></div>;
  return (
    <div class="toolbar map-tools" role="group" aria-label="Tools">
      {groups.map((group, at) =>
        <div key={at}>
          {group.map(name =>
            <Button key={name} look="quiet" icon={tools[name].icon} label={tools[name].title} shortcut={tools[name].key}
                    pressed={editor.tool.value === name} disabled={!editor.canUse(name)} onClick={() => editor.use(name)}/>)}
        </div>)}
      <span class="grow"/>
      <span class="row">
        {board.layout.value?.slanted &&
          <Button look="quiet" icon="height" label="Flatten, to see behind high ground" pressed={board.isFlat.value} onClick={() => board.moveCamera({flat: !board.isFlat.value})}/>}
        <Button look="quiet" icon="minus" label="Zoom out" shortcut="-" onClick={() => zoom(editor, -1)}/>
        <Button look="quiet" icon="plus" label="Zoom in" shortcut="+" onClick={() => zoom(editor, 1)}/>
        <Button look="quiet" icon="fit" label="Show as much as fits" shortcut="0" onClick={() => board.moveCamera({all: true})}/>
      </span>
    </div>
  );
}

/** Says so while the board cannot show the battle as it now is. */
function Mistake({editor}: Props) {
  const {session, board} = editor, error = board.error.value;
  if (error === undefined) return null;
  const errors = editor.problems.value.filter(({severity}) => severity === 'error');
  const remedies = <Remedies session={session} problem={errors.find(({message}) => message === error) ?? errors[0]}/>;
  if (!board.layout.value)
    return <div class="board-curtain"><Empty icon="error" title="This battle has a mistake" actions={remedies}>{sentence(error)} The map will show when that is mended.</Empty></div>;
  return (
    <div class="board-curtain map-stale">
      <Notice tone="error">
        <span><b>This is the last version that worked.</b> Mend the mistake to go on with the map.<span class="hint cut" title={error}>{sentence(error)}</span></span>
        <div class="row">{remedies}</div>
      </Notice>
    </div>
  );
}

/** What is under the pointer, and what the tool does. */
function Status({editor}: Props) {
  const {session, board} = editor, cell = editor.here.value, heat = session.heat.value, tool = tools[editor.tool.value];
  const ground = board.layout.value && cell && board.describe(cell);
  const problem = editor.problems.value.find(each => sameCell(each.cell, cell));
  const facts = ground ? [cell.join(','), ground.title, ground.height > 0 && `height ${ground.height}`, ...editor.thingsAt(cell).map(titleOfThing)] : [];
  const byKeys = !board.isHeld.value ? 'Press Enter to use the tool here.' :
    tool.takesBorders ? 'Move to the cell on the other side, and press Enter.' : 'Move with the arrows, and press Enter to finish.';
  return (
    <div class="map-status">
      {problem ? <span class={`grow cut ${problem.severity}`}>{sentence(problem.message)}</span> :
        <span class="grow cut">{!cellWanted.value && <><b>{tool.title}.</b> {editor.cursor.value ? byKeys : tool.hint}</>}</span>}
      <span class="cut" aria-live={editor.cursor.value ? 'polite' : 'off'}>{facts.filter(Boolean).join(' · ')}</span>
      {heat && <span class="map-heat">{heat.title}<i/><Button look="quiet" icon="close" label="Hide the heat map" onClick={() => session.heat.value = undefined}/></span>}
    </div>
  );
}

export function MapView() {
  const session = useSession(), host = useRef<HTMLDivElement>(null), made = useSignal<MapEditor | undefined>(undefined);
  useLayoutEffect(() => {
    const editor = made.value = new MapEditor(session, host.current!);
    return () => editor.close();
  }, [session]);
  const editor = made.value?.isShown.value ? made.value : undefined;
  return (
    <div class="map-view">
      <section class="board-view" aria-label="Map">
        {editor && <Toolbar editor={editor}/>}
        <div key="stage" class="board-stage">
          <div class="board-frame" ref={host}/>
          {editor && <><MapSurface editor={editor}/><Mistake editor={editor}/><Curtain theatre={editor.board.theatre}/></>}
        </div>
        {editor && <Status editor={editor}/>}
      </section>
      {editor && <MapPanel editor={editor}/>}
    </div>
  );
}
