// The folder that `gridstep studio` serves. Its other half is src/net/studio_service.hpp.
import type {Path} from '../engine/protocol';
import {ProjectFile, type Bytes} from '../project/file';
import {withLocalStorage} from './journal';
import {Stale, Unwanted, type Store, type Stored, type Version} from './store';

interface Listing { path: string; files: Record<Path, Version>; leftOut: Record<Path, string> }

const tokenKey = 'gridstep-studio.token';
let ownToken = '';

export const isServed = (): boolean => document.querySelector('meta[name=served-folder]') !== null;

/** Trades the token or the ticket of an address for the token, and keeps it for a reload, and for tabs that outlived the last server. */
export async function signIn(secret: string): Promise<void> {
  const response = await fetch('folder', {method: 'POST', headers: {authorization: `Bearer ${secret}`}}).catch(() => undefined);
  if (!response?.ok) return;
  ownToken = await response.text();
  withLocalStorage(storage => storage.setItem(tokenKey, ownToken));
}

async function ask(method: string, path?: Path, headers: Record<string, string> = {}, body?: Bytes): Promise<Response> {
  const address = ['folder', ...path?.split('/') ?? []].map(encodeURIComponent).join('/');
  const token = withLocalStorage(storage => storage.getItem(tokenKey)) ?? ownToken;
  const response = await fetch(address, {method, body, headers: {...headers, authorization: `Bearer ${token}`}}).catch(() => undefined);
  if (!response) throw new Error('The studio’s server has stopped. Start it again on the same folder, and open the address that it prints.');
  if (response.ok || (response.status === 404 && method === 'GET' && path)) return response;
  if (response.status === 401) throw new Error('This page has no key to the folder. Open the address that “gridstep studio” printed.');
  if (response.status === 412) throw new Stale();
  throw new (response.status === 415 ? Unwanted : Error)(`${path ?? 'The folder'}: ${await response.text()}.`);
}

const list = async (): Promise<Listing> => await (await ask('GET')).json() as Listing;
const versionIn = (response: Response): Version => response.headers.get('etag')!.slice(1, -1);

export class FolderStore implements Store {
  readonly hasOtherEditors = true;
  readonly place: string;

  static async open(): Promise<FolderStore> {
    const {path, leftOut} = await list();
    return new FolderStore(path, leftOut);
  }

  /** `id` is the folder's path. `leftOut` says why each of some files in it cannot be edited. */
  private constructor(readonly id: string, readonly leftOut: Record<Path, string>) {
    this.place = `the folder ${id.split(/[/\\]/).at(-1)}`;
  }

  async list(): Promise<ReadonlyMap<Path, Version>> {
    const {path, files} = await list();
    if (path !== this.id) throw new Error(`The server now has another folder. Start it again on ${this.id}.`);
    return new Map(Object.entries(files));
  }

  async read(path: Path): Promise<Stored | undefined> {
    const response = await ask('GET', path);
    return response.ok ? {file: new ProjectFile(new Uint8Array(await response.arrayBuffer())), version: versionIn(response)} : undefined;
  }

  async write(path: Path, file: ProjectFile | undefined, over: Version | undefined): Promise<Stored | undefined> {
    const response = await ask(file ? 'PUT' : 'DELETE', path, over === undefined ? {'if-none-match': '*'} : {'if-match': `"${over}"`}, file?.bytes);
    return file && {file, version: versionIn(response)};
  }
}
