// A game that is being played on a stage: what the program calls, as `ports/web/page.js` does for an export.
import {fetchBytes, writeFiles} from '../engine/program';
import type {Path} from '../engine/protocol';
import {toast, toastFailure} from '../ui/toast';
import type {Point} from './calls';
import type {KeptFolder} from './frame';
import type {Stage} from './stage';

export const savesFolder = '/saves';
const largestSave = 256 << 20;

export function tellGame(stage: Stage, name: string, argument: string | boolean = ''): void {
  stage.attempt(program => program.ccall(`gridstep_${name}`, null, [typeof argument], [argument]));
}

export function locateInGame(stage: Stage, name: string): Point | undefined {
  const place = stage.attempt(program => program.ccall('gridstep_locate', 'string', ['string'], [name]) as string);
  const [x, y] = place?.split(' ').map(Number) ?? [];
  return y === undefined ? undefined : [x!, y];
}

/** Their times say which is the latest. */
export type Saves = readonly {path: string; bytes: Uint8Array; written: number}[];

export function savesOf(stage: Stage, folder = savesFolder): Saves {
  const {FS} = stage.program;
  return FS.readdir(folder).filter(name => !/^\.\.?$/.test(name)).flatMap(name => {
    const path = `${folder}/${name}`, {mode, mtime} = FS.stat(path);
    return FS.isDir(mode) ? savesOf(stage, path) : [{path, bytes: new Uint8Array(FS.readFile(path)), written: mtime.getTime()}];
  });
}

export function giveSaves({program}: Stage, saves: Saves): void {
  for (const {path, bytes, written} of saves) {
    writeFiles(program, [[path, bytes]]);
    program.FS.utime(path, written, written);
  }
}

function download(stage: Stage, path: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([stage.program.FS.readFile(path)], {type: 'application/xml'}));
  link.download = path.slice(path.lastIndexOf('/') + 1);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function askForSave(stage: Stage): void {
  const chooser = Object.assign(document.createElement('input'), {type: 'file', accept: '.xml'});
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    if (file.size > largestSave) return toast('That file is too large to be a save.', 'error');
    // A save finds the game's pictures under the folder that it is in. No project's file ends in a space.
    const path = `/project/${file.name} `;
    writeFiles(stage.program, [[path, new Uint8Array(await file.arrayBuffer())]]);
    tellGame(stage, 'file_given', path);
    writeFiles(stage.program, [[path, undefined]]);
  };
  chooser.click();
}

async function fetchWideFont(stage: Stage): Promise<void> {
  const path = 'fonts/DroidSansFallbackFull.ttf';
  writeFiles(stage.program, [[`/${path}`, await fetchBytes(`runtime/${path}`)]]);
  tellGame(stage, 'font_arrived', `/${path}`);
}

/** An author has `keepTest`. Without `saves`, those last as long as the stage. */
export function startGame(stage: Stage, file: Path, {saves, keepTest}: {saves?: KeptFolder; keepTest?: () => void}): void {
  let wideFont: Promise<void> | undefined;
  stage.program.FS.mkdirTree(savesFolder);
  Object.assign(stage.page, {
    fail: (message: string) => stage.crash(new Error(message)),
    beforeFrame: () => stage.isAlive,
    afterFrame: () => saves?.keepChanges(),
    // The program takes no call while it is in one.
    keepTest: () => queueMicrotask(() => keepTest?.()),
    async whenStored() {
      saves?.keepChanges();
      tellGame(stage, 'stored', await (saves?.synchronise() ?? Promise.resolve(true)));
    },
    download: (path: string) => download(stage, path),
    askForFile: () => askForSave(stage),
    fetchSpareFonts: () => void (wideFont ??= fetchWideFont(stage).catch(toastFailure)),
    isFullScreen: () => document.fullscreenElement === stage.frame,
    enterFullScreen: () => stage.frame.requestFullscreen().catch(toastFailure),
    exitFullScreen: () => document.exitFullscreen(),
  });
  stage.call('play', {file, author: !!keepTest});
}
