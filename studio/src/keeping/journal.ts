import {strFromU8, strToU8} from 'fflate';
import type {Path} from '../engine/protocol';
import {isXml, ProjectFile} from '../project/file';
import {mebibyte, randomId} from './bytes';
import {originalOf} from './merge';

/** A change that is not in the store yet. `sent` is the checksum of an earlier one, which may have got there. */
export interface Unsaved { path: Path; base?: ProjectFile; mine?: ProjectFile; sent?: number }
interface Written { path: Path; base?: string; mine?: string; sent?: number }

/** Gives `undefined` if the storage is full or denied. */
export function withLocalStorage<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

const fit = (changes: readonly Unsaved[]): boolean =>
  changes.reduce((sum, {base, mine}) => sum + (base?.bytes.length ?? 0) + (mine?.bytes.length ?? 0), 0) < 2 * mebibyte;
/** These are safe to replay without the rest. A deletion is not, since it may be half of a rename. */
const isWrittenText = ({path, mine}: Unsaved): boolean => !!mine && isXml(originalOf(path) ?? path);
const pack = (file?: ProjectFile): string | undefined => file && strFromU8(file.bytes, true);
const unpack = (text?: string): ProjectFile | undefined => text === undefined ? undefined : new ProjectFile(strToU8(text, true));

/** One tab's unsaved changes to one project. Unlike a store, it is written at once, so they outlive a crash or a closed tab. */
export class Journal {
  readonly #prefix: string;
  readonly #key: string;

  constructor(project: string) {
    this.#prefix = `gridstep-studio.unsaved ${JSON.stringify(project)} `;
    this.#key = this.#prefix + randomId();
  }

  /** Says whether there was room for them all. */
  write(changes: readonly Unsaved[]): boolean {
    const written = ([changes, changes.filter(isWrittenText)].find(fit) ?? []).map((each): Written => ({...each, base: pack(each.base), mine: pack(each.mine)}));
    return withLocalStorage(storage => {
      storage.removeItem(this.#key);
      if (written.length > 0) storage.setItem(this.#key, JSON.stringify(written));
      return written.length === changes.length;
    }) ?? false;
  }

  /** Takes over what other tabs have left. One may still be open, which does no harm: the same change merges with itself. */
  adopt(take: (change: Unsaved) => void): void {
    withLocalStorage(storage => {
      for (const key of Array.from({length: storage.length}, (_, at) => storage.key(at)!)) {
        if (!key.startsWith(this.#prefix) || key === this.#key) continue;
        for (const each of JSON.parse(storage.getItem(key) ?? '[]') as Written[]) take({...each, base: unpack(each.base), mine: unpack(each.mine)});
        storage.removeItem(key);
      }
    });
  }
}
