import {useSignal} from '@preact/signals';
import {useEffect, useRef} from 'preact/hooks';
import {Picture} from '../board/picture';
import type {Starter} from '../engine/protocol';
import type {Files} from '../project/project';
import {Button, Notice, sentence, Spinner} from '../ui/controls';
import {Dialog} from '../ui/dialog';
import {Icon} from '../ui/icon';
import {gameIn, inWords, listStarters, readChosen, start} from './games';
import type {Keeper} from './keeper';
import {RecentProjects} from './recent-projects';

export interface ServedFolder { keeper: Keeper; hasGame: boolean }
interface Refusal { title: string; why: string; anyway?: Files }

/** Gives the files that are dropped anywhere on the page, and says whether some are being held over it. */
function useDrop(onDrop: (files: File[]) => void): boolean {
  const depth = useSignal(0);
  useEffect(() => {
    const listening = new AbortController(), options = {signal: listening.signal};
    addEventListener('dragenter', event => { if (event.dataTransfer?.types.includes('Files')) depth.value++; }, options);
    addEventListener('dragleave', () => { depth.value = Math.max(0, depth.value - 1); }, options);
    addEventListener('drop', event => {
      depth.value = 0;
      onDrop([...event.dataTransfer?.files ?? []]);
    }, options);
    return () => listening.abort();
  }, [onDrop]);
  return depth.value > 0;
}

function FolderNote({folder: {keeper, hasGame}, onOpen}: {folder: ServedFolder; onOpen: () => void}) {
  return (
    <div class="card row start-folder">
      <Icon name="folder"/>
      <p class="grow">
        {hasGame ? 'Your game is in ' : 'The game that you choose will be saved in '}<code>{keeper.store.id}</code>.
        {hasGame && <span class="dim"> Any other that you start here is kept in this browser.</span>}
      </p>
      {keeper.project.files.value.size > 0 && <Button onClick={onOpen}>Open the folder</Button>}
    </div>
  );
}

export function StartScreen({folder, onCreate, onOpen, onOpenFolder}: {
  folder?: ServedFolder;
  onCreate: (files: Files) => Promise<void>;
  onOpen: (id: string) => void;
  onOpenFolder: () => void;
}) {
  const starters = useSignal<Starter[] | Error | undefined>(undefined), refusal = useSignal<Refusal | undefined>(undefined);
  const busy = useSignal(false), chooser = useRef<HTMLInputElement>(null);
  const load = (): void => void listStarters().then(all => starters.value = all, (error: Error) => starters.value = error);
  useEffect(load, []);

  const attempt = (title: string, work: () => Promise<void>): void => {
    if (busy.value) return;
    busy.value = true;
    refusal.value = undefined;
    work().catch((error: Error) => refusal.value = {title, why: sentence(error.message)}).finally(() => busy.value = false);
  };
  const begin = (starter?: Starter): void =>
    attempt('The game cannot be started', async () => onCreate(await start(starter ?? (await listStarters())[0]!)));
  const open = (chosen: File[]): void => {
    if (chosen.length === 0) return;
    const name = chosen.length === 1 ? chosen[0]!.name : 'This set of files';
    attempt(`${name} cannot be opened`, async () => {
      const {files, isDamaged, errors: [error]} = await gameIn(await readChosen(chosen));
      if (isDamaged && error) refusal.value = {title: `${name} is damaged`, why: inWords(error), anyway: files};
      else await onCreate(files);
    });
  };
  const isDropping = useDrop(open);
  const [template, ...games] = Array.isArray(starters.value) ? starters.value : [], anyway = refusal.value?.anyway;

  return (
    <main class="start" aria-busy={busy.value}>
      <header class="start-hero">
        <div class="column">
          <p class="row brand"><img src="logo.svg" alt=""/>Gridstep Studio</p>
          <h1>Make a tactics game</h1>
          <p class="start-lead">Paint a map, invent units and abilities, and see at once whether the battle can be won. Then send it to a friend as a link.</p>
          <div class="row big-buttons">
            <Button look="primary" icon="plus" onClick={() => begin()}>New battle</Button>
            <Button icon="upload" onClick={() => chooser.current?.click()}>Open a file…</Button>
            {busy.value && <Spinner/>}
          </div>
          <p class="hint">You can also drop a game’s zip or XML file on this page.</p>
          <input ref={chooser} type="file" multiple hidden onChange={({currentTarget: input}) => {
            open([...input.files ?? []]);
            input.value = '';
          }}/>
        </div>
        <div class="start-art" aria-hidden="true">{template && <Picture of={{battle: template.battle}} size={400} height={250}/>}</div>
      </header>

      {folder && <FolderNote folder={folder} onOpen={onOpenFolder}/>}
      <RecentProjects onOpen={onOpen}/>

      <section class="column">
        <h2>Or make one of these your own</h2>
        {starters.value instanceof Error && <Notice tone="error"><span>{sentence(starters.value.message)}</span><Button onClick={load}>Try again</Button></Notice>}
        {!starters.value && <Spinner/>}
        <div class="starters">
          {games.map(starter =>
            <button key={starter.id} type="button" class="starter" onClick={() => begin(starter)}>
              <span class="starter-art" aria-hidden="true"><Picture of={{battle: starter.battle}} size={220} height={150}/></span>
              <b>{starter.title}</b>
              <span class="dim">{starter.description}</span>
            </button>)}
        </div>
      </section>
      <p class="hint">There is no account, and nothing that you make leaves this computer until you share it.</p>

      {isDropping && <div class="drop-cover"><Icon name="upload"/>Drop it to open it</div>}
      {refusal.value &&
        <Dialog title={refusal.value.title} onClose={() => refusal.value = undefined} actions={<>
          {anyway && <Button onClick={() => attempt('It cannot be opened', () => onCreate(anyway))}>Open it anyway</Button>}
          <Button look="primary" autofocus onClick={() => refusal.value = undefined}>OK</Button>
        </>}>
          <p class="wraps">{refusal.value.why}</p>
          <p class="hint">Nothing of yours has been changed.</p>
        </Dialog>}
    </main>
  );
}
