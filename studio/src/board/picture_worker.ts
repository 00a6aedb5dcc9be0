// Draws small pictures away from the page. Its other half is picture.tsx.
import {startProgram, writeFiles, type Parts, type Program, type Writes} from '../engine/program';
import {call, mayChangePictures, type Thumbnail} from './calls';

/** Only the first has `parts`, and each is answered before the next is sent. With `clip`, a sheet is played: that tag, or else its usual one. */
export interface PictureOrder { parts?: Parts; writes: Writes; thumbnail: Thumbnail; clip?: {tag?: string} }
/** A still picture has one frame, and what cannot be drawn has none. */
export interface Film { frames: {image: ImageData; millis: number}[]; tags: string[] }
export type PictureAnswer = Film | {crashed: true};

const mostFrames = 256;

let program: Program & {HEAPU8: Uint8Array};

function imageOf(thumbnail: Thumbnail): ImageData | undefined {
  const address = call(program, 'thumbnail', thumbnail), {width, height} = thumbnail;
  return address === null ? undefined : new ImageData(new Uint8ClampedArray(program.HEAPU8.subarray(address, address + 4 * width * height)), width, height);
}

async function draw({parts, writes, thumbnail, clip}: PictureOrder): Promise<PictureAnswer> {
  if (parts) program = await startProgram(parts, {}) as typeof program;
  writeFiles(program, writes);
  if (writes.length > 0) call(program, 'changed', {pictures: mayChangePictures(writes)});
  const clips = clip ? call(program, 'clips', thumbnail) : [], chosen = clips.find(({tag}) => tag === clip?.tag) ?? clips[0];
  const frames = (chosen?.frames.slice(0, mostFrames) ?? [{frame: undefined, millis: 0}]).flatMap(({frame, millis}) => {
    const image = imageOf({...thumbnail, frame});
    return image ? [{image, millis}] : [];
  });
  return {frames, tags: [...new Set(clips.map(({tag}) => tag))]};
}

addEventListener('message', ({data}: MessageEvent<PictureOrder>) => {
  draw(data).then(answer => postMessage(answer), () => postMessage({crashed: true}));
});
