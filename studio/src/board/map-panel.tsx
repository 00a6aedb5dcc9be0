// What lies beside the board: the palettes, or the form of what is selected.
import {useSignal} from '@preact/signals';
import type {ComponentChildren} from 'preact';
import {topElements} from '../engine/elements';
import type {Element} from '../engine/protocol';
import {ElementForm} from '../forms/element-form';
import {makeNew} from '../forms/making';
import {Button, Notice, Segments} from '../ui/controls';
import {Icon} from '../ui/icon';
import {titleOfThing, type Thing} from './calls';
import {borrowedKinds, type MapEditor, type Tab} from './map-editor';
import {Picture} from './picture';
import {ResizeDialog} from './resize-dialog';
import {tools} from './tools';

interface Props { editor: MapEditor }

const Part = ({title, children}: {title: string; children: ComponentChildren}) =>
  <section class="map-part" aria-label={title}><h3>{title}</h3>{children}</section>;

/** Every definition of one kind, of which one is in hand while `active`. `none` is the title of the choice that takes away. */
function Palette({editor, kind: palette, active, none, onChoose}: Props & {kind: string; active: boolean; none?: string; onChoose: () => void}) {
  const kind = borrowedKinds[palette] ?? palette, chosen = editor.chosen(palette), team = kind === 'unit-type' ? editor.chosen('team') : undefined;
  return (
    <div class={`map-palette of-${kind}`}>
      {[...editor.session.model.value?.names[kind] ?? [], ...none ? [{id: '', title: none}] : []].map(({id, title}) =>
        <button key={id} type="button" title={title} aria-pressed={active && id === chosen} onClick={() => { editor.choose(palette, id); onChoose(); }}>
          {id ? <Picture of={{kind, id, team}} size={kind === 'team' ? 20 : 44}/> : <Icon name="eraser"/>}<span class="cut">{title}</span>
        </button>)}
    </div>
  );
}

/** Makes a definition, and leads to its form. */
function NewButton({editor: {session}, element, title}: Props & {element: string; title: string}) {
  return <Button icon="plus" onClick={() => void makeNew(session, element)}>{title}</Button>;
}

function TiledNotice({editor}: Props) {
  return <Notice><span>This map follows the Tiled map <b>{editor.tiled.value}</b>, so change its ground in Tiled. You can still place units here.</span></Notice>;
}

function TerrainTab({editor}: Props) {
  if (editor.tiled.value !== undefined) return <TiledNotice editor={editor}/>;
  const pictures = editor.map.value?.attributes.pictures;
  return (
    <Part title="Paint with">
      {pictures && <Notice><span>The pictures of <b>{pictures}</b> lie over this map, and may hide what you paint.</span></Notice>}
      <Palette editor={editor} kind="terrain" active={!!tools[editor.tool.value].paints} onChoose={() => editor.paintWith()}/>
      <NewButton editor={editor} element="terrain" title="New terrain"/>
    </Part>
  );
}

function HeightTab({editor}: Props) {
  const height = editor.height.value, active = !!tools[editor.tool.value].paints;
  const choose = (chosen: number): void => {
    editor.height.value = chosen;
    editor.paintWith();
  };
  return (
    <Part title="Paint the height">
      <div class="map-heights">
        {Array.from({length: 10}, (_, each) => <Button key={each} pressed={active && each === height} onClick={() => choose(each)}>{String(each)}</Button>)}
      </div>
      <label class="row"><span class="grow dim">Or any other</span>
        <input type="number" min="0" value={height} onChange={({currentTarget}) => currentTarget.reportValidity() && choose(Number(currentTarget.value))}/>
      </label>
      <p class="hint">High ground blocks sight. To see the cliffs, choose the isometric view under Size.</p>
    </Part>
  );
}

function EdgesTab({editor}: Props) {
  return (
    <Part title="Draw between cells">
      <p class="hint">An edge is a thin wall, a fence or a door. It blocks and costs what its terrain does, and both cells stay free.</p>
      <Palette editor={editor} kind="edge" none="No edge" active={editor.tool.value === 'edge'} onChoose={() => editor.use('edge')}/>
      <NewButton editor={editor} element="terrain" title="New terrain"/>
    </Part>
  );
}

function OwnersTab({editor}: Props) {
  return (
    <Part title="Paint the owner">
      <Palette editor={editor} kind="owner" none="Nobody" active={!!tools[editor.tool.value].paints} onChoose={() => editor.paintWith()}/>
      <p class="hint">Your rules say what owning a cell is good for, such as a town’s income. Select an owned cell to give it stats of its own.</p>
    </Part>
  );
}

const icons = {unit: 'unit', heap: 'item', deployment: 'goal', cell: 'team', edge: 'edge'} as const;

function ThingList({editor, things}: Props & {things: readonly Thing[]}) {
  return things.map(thing => {
    const element = editor.elementOf(thing), id = element?.attributes.id;
    return (
      <button key={`${thing.file} ${thing.kind} ${thing.nth}`} type="button" class="entry" onClick={() => { editor.use('select'); editor.session.selected.value = element?.ref; }}>
        {id === undefined ? <Icon name={icons[thing.kind]}/> : <Picture of={{kind: 'unit', id}} size={26}/>}
        <span class="cut">{titleOfThing(thing)}</span>
      </button>
    );
  });
}

function Reserve({editor}: Props) {
  const {session} = editor, [deploy] = topElements(session.model.value, 'deploy');
  const type = editor.chosen('unit-type'), title = session.model.value?.names['unit-type']?.find(({id}) => id === type)?.title;
  const reserve = editor.things.value.filter(({cell}) => !cell);
  const add = (): void => editor.commit('Add to the reserve', [{op: 'create', parent: session.root!, element: {name: 'unit', attributes: {type: type!, team: editor.board.layout.value!.firstTeam}}}]);
  return (
    <Part title="Reserve">
      <p class="hint">Before the battle, the player puts these units on the deployment cells.</p>
      <ThingList editor={editor} things={reserve}/>
      <Button icon="goal" shortcut="D" pressed={editor.tool.value === 'deploy'} onClick={() => editor.use('deploy')}>Mark deployment cells</Button>
      {deploy && title !== undefined && <Button icon="plus" onClick={add}><span class="cut">Add to the reserve: {title}</span></Button>}
      {deploy && <ElementForm element={deploy} omit={['cell']}/>}
    </Part>
  );
}

function UnitsTab({editor}: Props) {
  const tool = editor.tool.value, hasItems = !!editor.session.model.value?.names.item?.length;
  return (
    <>
      <Part title="For the team"><Palette editor={editor} kind="team" active onChoose={() => editor.use('unit')}/></Part>
      <Part title="Place a unit">
        <Palette editor={editor} kind="unit-type" active={tool === 'unit'} onChoose={() => editor.use('unit')}/>
        <NewButton editor={editor} element="unit-type" title="New unit type"/>
      </Part>
      <Part title="Leave an item">
        {hasItems && <Palette editor={editor} kind="item" active={tool === 'heap'} onChoose={() => editor.use('heap')}/>}
        <NewButton editor={editor} element="item" title="New item"/>
      </Part>
      <Reserve editor={editor}/>
    </>
  );
}

const shape = ['neighbours', 'view'];

function MapTab({editor}: Props) {
  const map = editor.map.value, layout = editor.board.layout.value, resizing = useSignal(false);
  return (
    <>
      {editor.tiled.value !== undefined && <TiledNotice editor={editor}/>}
      {layout &&
        <Part title="Size">
          <div class="row">
            <span class="grow">{layout.width} × {layout.height} cells</span>
            <Button icon="resize" disabled={editor.tiled.value !== undefined} onClick={() => resizing.value = true}>Resize</Button>
          </div>
          {resizing.value && <ResizeDialog editor={editor} layout={layout} onClose={() => resizing.value = false}/>}
        </Part>}
      {map && <Part title="Shape and view"><ElementForm element={map} only={shape}/><ElementForm element={map} omit={[...shape, '#text']}/></Part>}
    </>
  );
}

function Selected({editor, thing, element}: Props & {thing: Thing; element: Element}) {
  const {session} = editor, id = element.attributes.id, layout = editor.board.layout.value;
  const canWait = thing.kind === 'unit' && thing.cell && element.attributes.team === layout?.firstTeam && editor.things.value.some(each => each.kind === 'deployment');
  return (
    <section class="map-part" aria-label="Selected">
      <div class="row">
        {id !== undefined && <Picture of={{kind: 'unit', id}} size={32}/>}
        <h2 class="grow cut">{titleOfThing(thing)}</h2>
        <Button look="quiet" icon="trash" label="Delete" shortcut="Delete" disabled={session.isReadOnly(thing)} onClick={() => editor.remove(thing)}/>
        <Button look="quiet" icon="close" label="Deselect" shortcut="Esc" onClick={() => session.selected.value = undefined}/>
      </div>
      {!editor.isOnMap(thing) && thing.kind !== 'edge' && <Notice><span>It is not on the map. Click a cell to put it there.</span></Notice>}
      {canWait && <Button onClick={() => editor.change(thing, 'Send to the reserve', ({ref}) => ({op: 'set', element: ref, attribute: 'at', value: null}))}>Send to the reserve</Button>}
      <ElementForm element={element} only={thing.kind === 'deployment' ? ['at'] : undefined}/>
    </section>
  );
}

const tabs = {terrain: TerrainTab, height: HeightTab, edges: EdgesTab, owner: OwnersTab, units: UnitsTab, map: MapTab};
const titles = [
  {value: 'terrain', title: 'Terrain'}, {value: 'height', title: 'Heights'}, {value: 'edges', title: 'Edges'},
  {value: 'units', title: 'Units'}, {value: 'owner', title: 'Owners'}, {value: 'map', title: 'Size'},
] as const;

export function MapPanel({editor}: Props) {
  const thing = editor.selectedThing.value, element = thing && editor.elementOf(thing), Page = tabs[editor.tab.value];
  const strays = editor.things.value.filter(each => each.cell && !editor.isOnMap(each));
  return (
    <aside class="map-panel" aria-label="Beside the map">
      <div class="toolbar"><Segments<Tab | ''> label="What to edit" value={element ? '' : editor.tab.value} options={titles} onChange={tab => tab && editor.show(tab)}/></div>
      <div class="map-parts">
        {!element && strays.length > 0 && <Part title="Off the map"><ThingList editor={editor} things={strays}/></Part>}
        {element ? <Selected editor={editor} thing={thing} element={element}/> : <Page editor={editor}/>}
      </div>
    </aside>
  );
}
