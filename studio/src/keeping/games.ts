// The ways in which a whole game comes into the studio, or leaves it. Each asks an engine of its own.
import {Engine} from '../engine/engine';
import {fetchBytes} from '../engine/program';
import type {Element, Path, Problem, Starter} from '../engine/protocol';
import {ProjectFile, type Bytes} from '../project/file';
import {Project, unreadableIn, type Files} from '../project/project';
import {sentence} from '../ui/controls';
import {sizeInWords} from './bytes';
import {byPath, checkSizes, limits, readZip} from './zip';

export interface Game {
  files: Files;
  /** The campaign, or the lone battle. */
  file: Path;
  title: string;
  description?: string;
  errors: Problem[];
  /** One of its files is not even XML. */
  isDamaged: boolean;
}

async function withEngine<Result>(files: Files, work: (engine: Engine) => Promise<Result>): Promise<Result> {
  const engine = new Engine(() => files);
  try {
    return await work(engine);
  } finally {
    engine.stop();
  }
}

const gameAmong = async (engine: Engine) => (await engine.request('gridstep/files', {})).find(({root}) => root !== 'rules');

const errorsIn = async (engine: Engine, file: Path): Promise<Problem[]> =>
  (await engine.request('gridstep/check', {files: [file]})).filter(({severity}) => severity === 'error');

/** A file that cannot be read may well be one, and the editor will say what is wrong with it. */
export const holdsGame = (files: Files): Promise<boolean> => withEngine(files, async engine => unreadableIn(files).length > 0 || !!await gameAmong(engine));

export const inWords = ({file, range, message}: Problem): string => `${file}, line ${range.start.line + 1}: ${sentence(message)}`;

/** Refuses files that hold no game, or one that is too new. */
export const gameIn = (files: Files): Promise<Game> => withEngine(files, async engine => {
  const game = await gameAmong(engine);
  if (!game) {
    const [why] = await engine.request('gridstep/check', {files: unreadableIn(files)});
    throw new Error(why ? `${why.file}: ${why.message}` : 'It holds no battle and no campaign. The studio opens a game’s XML files, or a zip of them.');
  }
  const {file, title} = game, {documents} = await engine.request('gridstep/model', {file});
  const tooNew = documents.find(each => each.tooNew);
  if (tooNew) throw new Error(`${tooNew.file} was made by a newer version of Gridstep. Open it in a newer studio.`);
  const errors = await errorsIn(engine, file);
  return {files, file, title, description: documents[0]?.root.attributes.description, errors, isDamaged: documents.some(each => !each.wellFormed)};
});

/** One zip, or some loose files. */
export async function readChosen(chosen: readonly File[]): Promise<Files> {
  const bytesOf = async (blob: Blob): Promise<Bytes> => new Uint8Array(await blob.arrayBuffer().catch(() => {
    throw new Error('It cannot be read. If it is a folder, zip it first.');
  }));
  const [first] = chosen;
  if (first && chosen.length === 1 && (/\.zip$/i.test(first.name) || (await bytesOf(first.slice(0, 2))).join() === '80,75')) {
    if (first.size > limits.bytes) throw new Error(`It is too large: a project may take ${sizeInWords(limits.bytes)}.`);
    return readZip(await bytesOf(first));
  }
  checkSizes(chosen);
  return new Map(await Promise.all([...byPath(chosen)].map(async ([path, file]) => [path, new ProjectFile(await bytesOf(file))] as const)));
}

let starters: Starter[] | undefined;
export const listStarters = async (): Promise<Starter[]> => starters ??= await withEngine(new Map(), engine => engine.request('gridstep/starters', {}));

export const start = ({id}: Starter): Promise<Files> => withEngine(new Map(), async engine => {
  const {files, copies} = await engine.request('gridstep/start', {id});
  const made = new Map(Object.entries(files).map(([path, text]) => [path, new ProjectFile(text)]));
  for (const [path, shipped] of Object.entries(copies)) made.set(path, new ProjectFile(await engine.read(shipped)));
  return made;
});

/** The same game under another id. One that is damaged can take no edit, and keeps its own. */
export const remix = ({files, file, isDamaged}: Game): Promise<Files> => withEngine(files, async engine => {
  const project = new Project(files);
  const changes = await engine.request('gridstep/newId', {file}).catch((error: unknown) => {
    if (isDamaged) return {};
    throw error;
  });
  project.change(changes, [], {label: 'Remix'});
  return project.files.peek();
});

/** A game that does not load cannot say what it uses, so this is its documents and the files that they name outright. */
async function namedFiles(engine: Engine, file: Path): Promise<Path[]> {
  const valuesIn = ({attributes, children}: Element): string[] => [...Object.values(attributes), ...children.flatMap(valuesIn)];
  const beside = (from: Path, name: string): Path => [...from.split('/').slice(0, -1), ...name.trim().split(/[/\\]/)]
    .reduce<string[]>((parts, part) => part === '..' ? parts.slice(0, -1) : part === '.' ? parts : [...parts, part], []).join('/');
  const {documents} = await engine.request('gridstep/model', {file});
  return documents.flatMap(each => [each.file, ...valuesIn(each.root).map(value => beside(each.file, value))]);
}

export interface Shareable { files: Files; errors: Problem[] }

/** Only the files that the game uses, and what is wrong with it. */
export const shareable = (files: Files, file: Path): Promise<Shareable> => withEngine(files, async engine => {
  const used = new Set(await engine.request('gridstep/used', {file}).catch(() => namedFiles(engine, file)));
  const taken = [...files].filter(([path]) => used.has(path)).sort(([one], [other]) => one < other ? -1 : 1);
  return {files: new Map(taken), errors: await errorsIn(engine, file)};
});

export const exportForWeb = (files: Files, file: Path): Promise<{zip: Bytes; warnings: string[]}> => withEngine(files, async engine => {
  const runtime = '/runtime', out = '/tmp/game.zip';
  const names = JSON.parse(new TextDecoder().decode(await fetchBytes('runtime/files.json'))) as string[];
  engine.write(await Promise.all(names.map(async name => [`${runtime}/${name}`, await fetchBytes(`runtime/${name}`)])));
  const {warnings} = await engine.request('gridstep/export', {file, runtime, out});
  return {zip: await engine.read(out), warnings};
});
