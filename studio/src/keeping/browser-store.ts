import {openDB, type DBSchema, type IDBPDatabase} from 'idb';
import type {Path} from '../engine/protocol';
import {ProjectFile, type Bytes} from '../project/file';
import {randomId} from './bytes';
import {Journal} from './journal';
import {Stale, type Store, type Stored, type Version} from './store';

export interface KeptProject { id: string; title: string; changed: number; versions: Map<Path, Version> }

interface Tables extends DBSchema {
  projects: {key: string; value: KeptProject};
  files: {key: [project: string, path: Path]; value: {bytes: Bytes; version: Version}};
}
type Database = IDBPDatabase<Tables>;

const reasons: Record<string, string> = {
  QuotaExceededError: 'The browser’s storage is full. Delete a project, or make room on the disk.',
  VersionError: 'The projects in this browser were stored by a newer studio. Load the page again.',
};

let opened: Promise<Database> | undefined;

async function withDatabase<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
  try {
    opened ??= openDB<Tables>('gridstep-studio', 1, {
      upgrade(database) {
        database.createObjectStore('projects', {keyPath: 'id'});
        database.createObjectStore('files');
      },
      blocking: (_, __, event) => (event.target as IDBDatabase).close(),
    });
    return await work(await opened);
  } catch (cause) {
    if (cause instanceof Stale) throw cause;
    // The connection may have been lost, as it is when the site's data is cleared.
    opened?.then(database => database.close(), () => {});
    opened = undefined;
    throw new Error(reasons[(cause as Error).name] ?? 'The browser does not let this page store anything. Allow site data for it.', {cause});
  }
}

/** `strict`, so that what is called saved is on the disk. */
const beginWriting = (database: Database) => database.transaction(['projects', 'files'], 'readwrite', {durability: 'strict'});

/** The one that was changed last comes first. */
export const keptProjects = async (): Promise<KeptProject[]> =>
  (await withDatabase(database => database.getAll('projects'))).sort((one, other) => other.changed - one.changed);

export async function deleteProject(id: string): Promise<void> {
  await withDatabase(database => {
    const transaction = beginWriting(database), itsFiles = IDBKeyRange.bound([id], [id, []]);
    return Promise.all([transaction.objectStore('projects').delete(id), transaction.objectStore('files').delete(itsFiles), transaction.done]);
  });
  new Journal(id).adopt(() => {});
}

/** A project in IndexedDB. It comes into being with its first file. */
export class BrowserStore implements Store {
  readonly place = 'this browser';
  readonly hasOtherEditors = false;
  /** What the list of projects calls it. */
  title: string | undefined;
  #wasThere = false;

  constructor(readonly id = randomId()) {}

  async list(): Promise<ReadonlyMap<Path, Version>> {
    const project = await withDatabase(database => database.get('projects', this.id));
    this.#wasThere = !!project;
    return project?.versions ?? new Map();
  }

  async read(path: Path): Promise<Stored | undefined> {
    const found = await withDatabase(database => database.get('files', [this.id, path]));
    return found && {file: new ProjectFile(found.bytes), version: found.version};
  }

  async write(path: Path, file: ProjectFile | undefined, over: Version | undefined): Promise<Stored | undefined> {
    const version = randomId();
    await withDatabase(async database => {
      const transaction = beginWriting(database), projects = transaction.objectStore('projects'), files = transaction.objectStore('files');
      const swap = async (): Promise<unknown> => {
        const old = await projects.get(this.id), versions = old?.versions ?? new Map<Path, Version>();
        if ((this.#wasThere && !old) || versions.get(path) !== over) throw new Stale();
        if (file) versions.set(path, version);
        else versions.delete(path);
        await (file ? files.put({bytes: file.bytes, version}, [this.id, path]) : files.delete([this.id, path]));
        return projects.put({id: this.id, title: this.title ?? old?.title ?? 'Untitled', changed: Date.now(), versions});
      };
      await Promise.all([swap(), transaction.done]);
    });
    this.#wasThere = true;
    return file && {file, version};
  }

  async setTitle(title: string): Promise<void> {
    this.title = title;
    await withDatabase(async database => {
      const {store, done} = database.transaction('projects', 'readwrite');
      await Promise.all([store.get(this.id).then(old => old && old.title !== title ? store.put({...old, title}) : undefined), done]);
    });
  }
}
