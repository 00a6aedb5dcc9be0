// The projects that this tab is keeping. One stays for as long as it has anything unsaved, even out of sight.
import type {Files} from '../project/project';
import {toast} from '../ui/toast';
import {BrowserStore, deleteProject, keptProjects} from './browser-store';
import {FolderStore} from './folder-store';
import {Gone, Keeper, type Tell} from './keeper';

export interface Recent { id: string; title: string; changed?: number; isUnsaved: boolean }

const running = new Map<string, {keeper: Keeper; stop: () => void}>();
let folder: Promise<Keeper> | undefined;

const tell: Tell = (text, action) => toast(text, 'warning', action);
const isUnsaved = ({unsaved, trouble}: Keeper): boolean => unsaved.peek().length > 0 || trouble.peek() instanceof Gone;

addEventListener('beforeunload', event => { if ([...running.values()].some(({keeper}) => keeper.isAtRisk)) event.preventDefault(); });
// A hidden tab's timers are slowed, so it catches up when it is seen again.
addEventListener('visibilitychange', () => { for (const {keeper} of running.values()) void keeper.sync(); });

function run(keeper: Keeper): Keeper {
  if (!running.has(keeper.store.id)) running.set(keeper.store.id, {keeper, stop: keeper.run()});
  return running.get(keeper.store.id)!.keeper;
}

function stop(id: string): void {
  running.get(id)?.stop();
  running.delete(id);
}

export function openFolder(): Promise<Keeper> {
  folder ??= FolderStore.open().then(async store => {
    const [first, ...others] = Object.entries(store.leftOut);
    if (first) tell(`${first[0]} is left out: ${first[1]}.${others.length > 0 ? ` So are ${others.length} more.` : ''}`);
    return run(await Keeper.open(store, tell));
  });
  folder.catch(() => folder = undefined);
  return folder;
}

export async function openProject(id: string): Promise<Keeper> {
  const keeper = running.get(id)?.keeper ?? await Keeper.open(new BrowserStore(id), tell);
  if (keeper.project.files.peek().size === 0)
    throw new Error('It has been deleted, or is kept in another browser. To send a game to somebody, use Share.');
  return run(keeper);
}

/** It can be edited even if the browser will not store it. Gives its id. */
export function createProject(files: Files): string {
  const keeper = new Keeper(new BrowserStore(), tell);
  keeper.project.receive(files);
  // Without this, a browser that is short of room may clear a site's data unasked.
  if (isSecureContext) navigator.storage.persist().catch(() => {});
  return run(keeper).store.id;
}

/** Refuses to replace anything. */
export async function addToFolder(keeper: Keeper, files: Files): Promise<void> {
  await keeper.sync();
  const taken = new Set([...keeper.project.files.peek().keys()].map(path => path.toLowerCase()));
  const clash = [...files.keys()].find(path => taken.has(path.toLowerCase()));
  if (clash !== undefined) throw new Error(`There is already a file called ${clash} in ${keeper.store.place}. Move it away, and try again.`);
  keeper.project.receive(files);
}

/** Lets go of those that are wholly saved, but for the one that `shown` then gives. */
export async function releaseProjects(shown: () => Keeper | undefined): Promise<void> {
  for (const [id, {keeper}] of [...running]) {
    if (keeper === shown() || !(keeper.store instanceof BrowserStore)) continue;
    await keeper.sync();
    if (keeper !== shown() && !isUnsaved(keeper)) stop(id);
  }
}

export async function recentProjects(): Promise<Recent[]> {
  const keepers = [...running.values()].map(({keeper}) => keeper);
  await Promise.all(keepers.map(keeper => keeper.sync()));
  const unsaved = keepers.filter(isUnsaved).flatMap(({store}) =>
    store instanceof BrowserStore ? [{id: store.id, title: store.title ?? 'Untitled', isUnsaved: true}] : []);
  // If the storage is denied, the editor says so, where it matters.
  const kept = await keptProjects().catch(() => []);
  return [...unsaved, ...kept.filter(({id}) => !unsaved.some(each => each.id === id)).map(each => ({...each, isUnsaved: false}))];
}

export async function removeProject(id: string): Promise<void> {
  stop(id);
  await deleteProject(id);
}
