// Runs the language service away from the page. Its other half is engine.ts.
import type {Bytes} from '../project/file';
import {fullPath, startProgram, writeFiles, type Parts, type Program, type Writes} from './program';
import type {Path} from './protocol';

export type ToWorker = {parts: Parts} | {writes: Writes} | {message: string} | {read: Path; id: string};
export type FromWorker = {message: string} | {bytes: Bytes; id: string} | {failure: string};

const tell = (news: FromWorker): void => postMessage(news);

let program: Program;
let queue = Promise.resolve();

async function obey(order: ToWorker): Promise<void> {
  if ('parts' in order) {
    program = await startProgram(order.parts, {onMessage: (message: string) => tell({message})});
  } else if ('writes' in order) {
    writeFiles(program, order.writes);
  } else if ('read' in order) {
    tell({bytes: program.FS.readFile(fullPath(order.read)), id: order.id});
  } else {
    // `ccall` would put a string on the stack, which a large one overflows.
    const address = program.stringToNewUTF8(order.message);
    program.ccall('gridstep_receive', null, ['number'], [address]);
    program._free(address);
  }
}

addEventListener('message', ({data}: MessageEvent<ToWorker>) => {
  queue = queue.then(() => obey(data))
    .catch((error: unknown) => tell({failure: error instanceof Error ? error.message : 'it could not go on'}));
});
