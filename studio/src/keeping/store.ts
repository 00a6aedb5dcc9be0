import type {Path} from '../engine/protocol';
import type {ProjectFile} from '../project/file';

export type Version = string;
export interface Stored { file: ProjectFile; version: Version }

/** A write found another version than the one that it was to replace. */
export class Stale extends Error {}
/** The store takes no file of that kind. */
export class Unwanted extends Error {}

/** Where one project's files are kept. Others may be writing there too. Any other error is in words for the author. */
export interface Store {
  /** The same on every visit. */
  readonly id: string;
  /** As in `Saved in this browser`. */
  readonly place: string;
  /** Other programs write there, which may be caught half way, and may not have seen our writes. */
  readonly hasOtherEditors: boolean;
  list(): Promise<ReadonlyMap<Path, Version>>;
  read(path: Path): Promise<Stored | undefined>;
  /** Compares and swaps. `undefined` stands for no file, in all three places. */
  write(path: Path, file: ProjectFile | undefined, over: Version | undefined): Promise<Stored | undefined>;
}
