// One copy of the engine in WebAssembly, with its files. Workers and the board each start one.
import {unzipSync} from 'fflate';
import type {Bytes} from '../project/file';
import type {Files} from '../project/project';
import type {Path} from './protocol';

export interface Program {
  ENV: Record<string, string>;
  FS: {
    chdir(path: string): void;
    mkdirTree(path: string): void;
    readFile(path: string): Bytes;
    unlink(path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
  };
  ccall(name: string, returns: 'string' | 'number' | null, types: string[], values: unknown[]): unknown;
  stringToNewUTF8(text: string): number;
  _free(address: number): void;
}

/** What every copy starts from. */
export interface Parts { module: WebAssembly.Module; data: Bytes }
/** A file's new bytes, or `undefined` if it is gone. */
export type Writes = [Path, Uint8Array | undefined][];

/** The address of one of the site's files, whichever folder of its host the site is in. */
export const siteFile = (name: string): string => new URL(name, import.meta.url).href;

export async function fetchBytes(name: string): Promise<Bytes> {
  const response = await fetch(siteFile(name)).catch(() => undefined);
  if (!response?.ok) throw new Error(`The studio’s file ${name} could not be fetched. Check the connection, and try again.`);
  return new Uint8Array(await response.arrayBuffer());
}

let loading: Promise<Parts> | undefined;

/** Fetches and compiles them once. After a failure it tries again. */
export function loadParts(): Promise<Parts> {
  return loading ??= Promise.all([fetchBytes('studio.wasm').then(bytes => WebAssembly.compile(bytes)), fetchBytes('data.zip')])
    .then(([module, data]) => ({module, data}), (error: unknown) => {
      loading = undefined;
      throw error;
    });
}

export const fullPath = (path: Path): string => path.startsWith('/') ? path : `/project/${path}`;

export function writeFiles(program: Program, writes: Writes): void {
  for (const [path, bytes] of writes) {
    const file = fullPath(path);
    program.FS.mkdirTree(file.slice(0, file.lastIndexOf('/')));
    if (bytes) program.FS.writeFile(file, bytes);
    else program.FS.unlink(file);
  }
}

/** What a program that has `before` must be sent, to have `after`. */
export function writesBetween(before: Files, after: Files): Writes {
  const writes: Writes = [];
  for (const path of before.keys()) if (!after.has(path)) writes.push([path, undefined]);
  for (const [path, file] of after) if (before.get(path) !== file) writes.push([path, file.bytes]);
  return writes;
}

/** `settings` are those of Emscripten's `Module`, such as `canvas`, and the engine's own, such as `onMessage`. */
export async function startProgram({module, data}: Parts, settings: object): Promise<Program> {
  const {default: create} = await import(siteFile('studio.js')) as {default: (settings: object) => Promise<Program>};
  const program = await new Promise<Program>((resolve, reject) => {
    create({
      ...settings,
      preRun: [({ENV}: Program) => Object.assign(ENV, {GRIDSTEP_DATA: '/data', GRIDSTEP_HOME: '/home'})],
      instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) {
        WebAssembly.instantiate(module, imports).then(done, reject);
      },
    }).then(resolve, reject);
  });
  writeFiles(program, Object.entries(unzipSync(data)).map(([path, bytes]) => [`/data/${path}`, bytes]));
  program.FS.mkdirTree('/project');
  program.FS.chdir('/project');
  return program;
}
