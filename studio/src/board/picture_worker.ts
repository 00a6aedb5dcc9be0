// Draws small pictures away from the page. Its other half is picture.tsx.
import {startProgram, writeFiles, type Parts, type Program, type Writes} from '../engine/program';
import {call, mayChangePictures, type Thumbnail} from './calls';

/** Only the first has `parts`, and each is answered before the next is sent. */
export interface PictureOrder { parts?: Parts; writes: Writes; thumbnail: Thumbnail }
export type PictureAnswer = {image: ImageData | undefined} | {crashed: true};

let program: Program & {HEAPU8: Uint8Array};

async function draw({parts, writes, thumbnail}: PictureOrder): Promise<PictureAnswer> {
  if (parts) program = await startProgram(parts, {}) as typeof program;
  writeFiles(program, writes);
  if (writes.length > 0) call(program, 'changed', {pictures: mayChangePictures(writes)});
  const address = call(program, 'thumbnail', thumbnail), {width, height} = thumbnail;
  if (address === null) return {image: undefined};
  return {image: new ImageData(new Uint8ClampedArray(program.HEAPU8.subarray(address, address + 4 * width * height)), width, height)};
}

addEventListener('message', ({data}: MessageEvent<PictureOrder>) => {
  draw(data).then(answer => postMessage(answer), () => postMessage({crashed: true}));
});
