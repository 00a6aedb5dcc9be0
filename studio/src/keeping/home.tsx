import './keeping.css';
import {signal} from '@preact/signals';
import {useEffect} from 'preact/hooks';
import type {Files} from '../project/project';
import {Editor} from '../shell/editor';
import {Button, Empty, sentence, Spinner} from '../ui/controls';
import {isServed, signIn} from './folder-store';
import {gameIn, holdsGame, type Game} from './games';
import type {Keeper} from './keeper';
import {linkPrefix, readLink} from './link';
import {addToFolder, createProject, openFolder, openProject, releaseProjects} from './projects';
import {SaveStatus} from './save-status';
import {ShareButton} from './share-dialog';
import {SharedGame} from './shared-game';
import {StartScreen, type ServedFolder} from './start-screen';

type Screen =
  | {kind: 'waiting'}
  | {kind: 'start'; folder?: ServedFolder}
  | {kind: 'editor'; keeper: Keeper}
  | {kind: 'shared'; game: Game}
  | {kind: 'failure'; title: string; why: string};

// The address says what is shown, so that Back and a reload work.
const startHash = '#start', folderHash = '#folder', projectPrefix = '#project=';

const screen = signal<Screen>({kind: 'waiting'});
let visits = 0;

const go = (hash: string): void => { location.hash = hash; };
const openInBrowser = (files: Files): void => go(projectPrefix + createProject(files));
const failure = (title: string) => (error: Error): Screen => ({kind: 'failure', title, why: sentence(error.message)});

async function folderScreen(hash: string): Promise<Screen> {
  const keeper = await openFolder(), files = keeper.project.files.peek();
  if (hash === folderHash && files.size > 0) return {kind: 'editor', keeper};
  const hasGame = files.size > 0 && await holdsGame(files);
  return hasGame && hash !== startHash ? {kind: 'editor', keeper} : {kind: 'start', folder: {keeper, hasGame}};
}

async function screenAt(hash: string): Promise<Screen> {
  if (hash.startsWith(linkPrefix))
    return Promise.resolve(hash).then(readLink).then(gameIn).then((game): Screen => ({kind: 'shared', game}), failure('This link cannot be opened'));
  if (hash.startsWith(projectPrefix))
    return openProject(hash.slice(projectPrefix.length)).then((keeper): Screen => ({kind: 'editor', keeper}), failure('This project cannot be opened'));
  if (!isServed()) return {kind: 'start'};
  return folderScreen(hash).catch(hash === startHash ? () => ({kind: 'start'}) : failure('The folder cannot be opened'));
}

async function followAddress(): Promise<void> {
  const visit = ++visits, secret = /^#(?:token|ticket)=(\w+)/.exec(location.hash)?.[1];
  screen.value = {kind: 'waiting'};
  if (secret !== undefined) {
    history.replaceState(null, '', location.pathname);
    if (isServed()) await signIn(secret);
  }
  const next = await screenAt(location.hash);
  if (visit !== visits) return;
  screen.value = next;
  await releaseProjects(() => screen.value.kind === 'editor' ? screen.value.keeper : undefined);
}

/** Chooses between the start screen, a shared game and the editor. */
export function Home() {
  useEffect(() => {
    const follow = (): void => void followAddress();
    follow();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const shown = screen.value, toStart = (): void => go(startHash);
  switch (shown.kind) {
    case 'waiting':
      return <div class="empty"><Spinner/></div>;
    case 'failure':
      return <Empty icon="error" title={shown.title} actions={<Button onClick={toStart}>Go to the start screen</Button>}>{shown.why}</Empty>;
    case 'shared':
      return <SharedGame game={shown.game} onRemix={openInBrowser} onStart={toStart}/>;
    case 'editor':
      return <Editor project={shown.keeper.project} status={<SaveStatus keeper={shown.keeper}/>} actions={<ShareButton/>} onClose={toStart}/>;
    case 'start': {
      const {folder} = shown;
      const toFolder = (): void => location.hash === folderHash ? void followAddress() : go(folderHash);
      const create = async (files: Files): Promise<void> => {
        if (!folder || folder.hasGame) return openInBrowser(files);
        await addToFolder(folder.keeper, files);
        toFolder();
      };
      return <StartScreen folder={folder} onCreate={create} onOpen={id => go(projectPrefix + id)} onOpenFolder={toFolder}/>;
    }
  }
}
