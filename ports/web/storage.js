// Keeps a folder of the program's files in IndexedDB. Only what this tab has changed is written or
// deleted, so two tabs do not lose each other's saves.
'use strict';

class KeptFolder {
  // `onFailure` is given 'denied' or 'full'. The files then last only as long as the page.
  constructor(files, folder, onFailure) {
    Object.assign(this, {files, folder, onFailure, database: null, stamps: new Map()});
  }

  async restore(name) {
    const answer = request => new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    this.files.mkdirTree(this.folder);
    try {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => opening.result.createObjectStore('files', {keyPath: 'path'});
      const database = await answer(opening);
      const kept = await answer(database.transaction('files').objectStore('files').getAll());
      for (const {path, bytes, written} of kept) {
        putFile(this.files, path, bytes);
        this.files.utime(path, written, written);
      }
      this.stamps = this.stampsIn(this.folder);
      this.database = database;
    } catch {
      this.onFailure('denied');
    }
  }

  keepChanges() {
    if (!this.database) return;
    const before = this.stamps;
    const now = this.stamps = this.stampsIn(this.folder);
    const changed = [...now.keys()].filter(path => now.get(path) !== before.get(path));
    const gone = [...before.keys()].filter(path => !now.has(path));
    if (changed.length + gone.length === 0) return;

    const fail = error => this.onFailure(error?.name === 'QuotaExceededError' ? 'full' : 'denied');
    try {
      const change = this.database.transaction('files', 'readwrite');
      change.onabort = () => fail(change.error);
      const store = change.objectStore('files');
      for (const path of changed) {
        const written = this.files.stat(path).mtime.getTime();
        store.put({path, written, bytes: this.files.readFile(path)});
      }
      for (const path of gone) store.delete(path);
      change.commit?.();
    } catch (error) {
      fail(error);
    }
  }

  // The program replaces a file whenever it writes one, so a new inode is a change.
  stampsIn(folder, stamps = new Map()) {
    for (const name of this.files.readdir(folder)) {
      if (name === '.' || name === '..') continue;
      const path = `${folder}/${name}`;
      const {mode, ino} = this.files.stat(path);
      if (this.files.isDir(mode)) this.stampsIn(path, stamps);
      else stamps.set(path, ino);
    }
    return stamps;
  }
}

function putFile(files, path, bytes) {
  files.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  files.writeFile(path, bytes);
}
