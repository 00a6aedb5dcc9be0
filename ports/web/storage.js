// Keeps a folder of the program's files in IndexedDB, and the same in every tab of the game.
//
// Each change to a file has a version, and the highest wins. A tab sends its changes to the others
// at once, so that they agree even while nothing can be stored. Every tab that knows of a change
// holds it until it has been stored.
'use strict';

/**
 * @typedef {object} Change
 * @property {string} path
 * @property {number} version
 * @property {{bytes: Uint8Array, written: number}} [contents] Absent if the file was deleted.
 * @property {boolean} [alone] It is a deletion, and nothing was written in the file's place.
 */
/** @typedef {'denied' | 'full'} Trouble */

const retryMilliseconds = 2000;
const longestFirstRead = 10_000;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {FileSystemOfProgram} files @param {string} path @param {Uint8Array} bytes @param {number} [written] */
function putFile(files, path, bytes, written = Date.now()) {
  files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  files.writeFile(path, bytes);
  files.utime(path, written, written);
}

// The files in IndexedDB. Each is under the key [path, version], so that a write need not read
// first, and a late one cannot replace a newer.
class Database {
  /** @type {IDBDatabase | undefined} */ #connection;
  /** @type {number | undefined} */ #identity;
  #name;
  #onClose;

  /** @param {string} name @param {() => void} onClose */
  constructor(name, onClose) {
    this.#name = name;
    this.#onClose = onClose;
  }

  // Says whether the database has been wiped since it was last open.
  async open() {
    if (this.#connection) return false;
    const opening = indexedDB.open(this.#name);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore('files');
      opening.result.createObjectStore('about').put(Math.random(), 'identity');
    };
    const connection = this.#connection = await answerTo(opening);
    connection.onclose = connection.onversionchange = () => {
      this.close();
      this.#onClose();
    };
    const before = this.#identity;
    this.#identity = await answerTo(connection.transaction('about').objectStore('about').get('identity'));
    return before !== undefined && before !== this.#identity;
  }

  close() {
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** @param {IDBTransactionMode} mode */
  #files(mode) {
    if (!this.#connection) throw new Error('the database is closed');
    return this.#connection.transaction('files', mode, {durability: 'strict'}).objectStore('files');
  }

  /** Stores all of them or none. @param {Change[]} changes @returns {Promise<unknown>} */
  write(changes) {
    return new Promise((resolve, reject) => {
      const store = this.#files('readwrite');
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
      try {
        for (const {path, version, contents} of changes) {
          store.delete(IDBKeyRange.bound([path], [path, version]));
          if (contents) store.put(contents, [path, version]);
        }
        store.transaction.commit();
      } catch (error) {
        reject(error);
        store.transaction.abort();
      }
    });
  }

  /** Every stored path, and the files that are wanted. @param {(change: Change) => boolean} isWanted */
  async read(isWanted) {
    const store = this.#files('readonly');
    const keys = /** @type {[string, number][]} */ (await answerTo(store.getAllKeys()));
    const latest = new Map(keys);
    const wanted = [...latest].map(([path, version]) => ({path, version})).filter(isWanted);
    const changes = await Promise.all(wanted.map(
        async file => ({...file, contents: await answerTo(store.get([file.path, file.version]))})));
    return {paths: new Set(latest.keys()), changes};
  }
}

/**
 * What release 1.0 stored under a game's title. Other games may share it, so it is only ever read.
 * @param {string} name
 * @returns {Promise<{path: string, bytes: Uint8Array, written: number}[]>}
 */
async function readByTitle(name) {
  // Opening would create it. WebKit keeps it even if that is aborted, and Firefox before 126 has no list.
  const listed = await indexedDB.databases?.();
  if (listed && !listed.some(database => database.name === name)) return [];
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.transaction?.abort();
  const database = await answerTo(opening);
  return answerTo(database.transaction('files').objectStore('files').getAll()).finally(() => database.close());
}

/* exported KeptFolder */
class KeptFolder {
  /** How each file looked when it was last seen. @type {Map<string, string>} */ #stamps = new Map();
  /** The latest version of each path, even a deleted one. @type {Map<string, number>} */ #versions = new Map();
  /** @type {Map<string, Change>} */ #unstored = new Map();
  /** @type {BroadcastChannel | undefined} */ #tabs;
  #running = Promise.resolve(true);
  /** @type {Promise<boolean> | undefined} */ #queued;
  #retry = 0;
  #hasRead = false;
  #files;
  #folder;
  #name;
  #database;
  #listener;

  /**
   * @param {FileSystemOfProgram} files
   * @param {string} folder
   * @param {string} name Of the database.
   * @param {object} listener
   * @param {() => void} listener.written The program has changed the folder.
   * @param {() => void} listener.received Another tab has.
   * @param {(trouble?: Trouble) => void} listener.tried Follows each attempt to store.
   */
  constructor(files, folder, name, listener) {
    this.#files = files;
    this.#folder = folder;
    this.#name = name;
    this.#listener = listener;
    this.#database = new Database(name, () => this.synchronise());
    files.mkdirTree(folder);
  }

  get isStored() { return this.#unstored.size === 0; }

  /** Fills the folder. Storage that never answers does not keep the game from starting. @param {string} nameByTitle */
  async restore(nameByTitle) {
    const reading = readByTitle(nameByTitle).catch(() => []).then(async kept => {
      for (const {path, ...contents} of kept)
        if (!this.#versions.has(path)) this.#setFile(path, contents);
      await this.synchronise();
      return true;
    });
    const patience = new Promise(resolve => setTimeout(resolve, longestFirstRead, false));
    if (!await Promise.race([reading, patience])) this.#listener.tried('denied');
    this.#joinTabs();
  }

  #joinTabs() {
    try {
      this.#tabs = new BroadcastChannel(this.#name);
    } catch {
      return;  // It is denied along with storage, which the player is told of.
    }
    this.#tabs.onmessage = ({data}) => {
      if (data === 'joined') return this.#tabs?.postMessage([...this.#unstored.values()]);
      const taken = this.#receive(data);
      for (const change of taken) this.#unstored.set(change.path, change);
      if (taken.length > 0) this.synchronise();
    };
    this.#tabs.postMessage('joined');
  }

  // Sends off what the program has written and deleted since the last call.
  keepChanges() {
    const before = this.#stamps;
    const now = this.#stamps = this.#stampsIn(this.#folder);
    const written = [...now.keys()].filter(path => now.get(path) !== before.get(path));
    const deleted = [...before.keys()].filter(path => !now.has(path));
    if (written.length + deleted.length === 0) return;

    const changes = [...written, ...deleted].map(path => {
      // Settings that were made without sight of the stored ones must not replace them.
      const version = Math.max(this.#hasRead ? Date.now() : 0, (this.#versions.get(path) ?? 0) + 1);
      this.#versions.set(path, version);
      return {...this.#changeOf(path, version), alone: written.length === 0};
    });
    for (const change of changes) this.#unstored.set(change.path, change);
    this.#tabs?.postMessage(changes);
    this.synchronise();
    this.#listener.written();
  }

  // Stores what is waiting, and takes in what other tabs have stored. Says whether it could.
  synchronise() {
    return this.#queued ??= this.#running = this.#running.then(() => {
      this.#queued = undefined;
      return this.#attempt();
    });
  }

  async #attempt() {
    clearTimeout(this.#retry);
    try {
      // A browser may close a database without saying so, and a new connection is then enough.
      await this.#exchange().catch(error => {
        if (error?.name === 'QuotaExceededError') throw error;
        this.#database.close();
        return this.#exchange();
      });
    } catch (error) {
      this.#retry = setTimeout(() => this.synchronise(), retryMilliseconds);
      this.#listener.tried(/** @type {Error | null} */ (error)?.name === 'QuotaExceededError' ? 'full' : 'denied');
      return false;
    }
    this.#listener.tried();
    return true;
  }

  async #exchange() {
    if (await this.#database.open()) this.#storeAllAgain();
    // Deleting a save makes room. But a file that has been replaced stays until the new one is in.
    await this.#store([...this.#unstored.values()].filter(change => change.alone));
    await this.#store([...this.#unstored.values()]);

    const {paths, changes} = await this.#database.read(change => this.#isNews(change));
    this.#hasRead = true;
    for (const {path} of this.#receive(changes)) this.#unstored.delete(path);
    const gone = this.#keptFiles().filter(([path]) => !paths.has(path) && !this.#unstored.has(path));
    this.#receive(gone.map(([path, version]) => ({path, version: version + 1})));
  }

  /** @param {Change[]} changes */
  async #store(changes) {
    if (changes.length === 0) return;
    await this.#database.write(changes);
    for (const change of changes)
      if (this.#unstored.get(change.path) === change) this.#unstored.delete(change.path);
  }

  #storeAllAgain() {
    this.keepChanges();
    for (const [path, version] of this.#keptFiles()) this.#unstored.set(path, this.#changeOf(path, version));
  }

  /** Makes those changes that are news, and returns them. @param {Change[]} changes */
  #receive(changes) {
    this.keepChanges();
    const news = changes.filter(change => this.#isNews(change));
    for (const {path, version, contents} of news) {
      this.#versions.set(path, version);
      this.#setFile(path, contents);
    }
    if (news.length > 0) this.#listener.received();
    return news;
  }

  /** @param {Change} change */
  #isNews({path, version}) { return version > (this.#versions.get(path) ?? 0); }

  #keptFiles() { return [...this.#versions].filter(([path]) => this.#stamps.has(path)); }

  /** @param {string} path @param {number} version @returns {Change} */
  #changeOf(path, version) {
    if (!this.#stamps.has(path)) return {path, version};
    const written = this.#files.stat(path).mtime.getTime();
    return {path, version, contents: {bytes: this.#files.readFile(path), written}};
  }

  /** @param {string} path @param {Change['contents']} contents */
  #setFile(path, contents) {
    if (this.#stamps.delete(path)) this.#files.unlink(path);
    if (!contents) return;
    putFile(this.#files, path, contents.bytes, contents.written);
    this.#stamps.set(path, stampOf(this.#files.stat(path)));
  }

  /** @param {string} folder @param {Map<string, string>} stamps */
  #stampsIn(folder, stamps = new Map()) {
    for (const name of this.#files.readdir(folder)) {
      if (name === '.' || name === '..') continue;
      const path = `${folder}/${name}`;
      const status = this.#files.stat(path);
      if (this.#files.isDir(status.mode)) this.#stampsIn(path, stamps);
      else stamps.set(path, stampOf(status));
    }
    return stamps;
  }
}

/** The program replaces a file whenever it writes one, so a new inode is a change. @param {FileStatus} status */
function stampOf({ino, mtime}) {
  return `${ino} ${mtime.getTime()}`;
}
