// A project as a zip. One that is read may be a stranger's, so nothing that it says of itself is trusted.
import {Inflate, strFromU8, zipSync} from 'fflate';
import type {Path} from '../engine/protocol';
import {ProjectFile, type Bytes} from '../project/file';
import type {Files} from '../project/project';
import {crc32, mebibyte, sizeInWords} from './bytes';

/** The same as for a folder. */
export const limits = {files: 4000, fileBytes: 64 * mebibyte, bytes: 256 * mebibyte, depth: 16};

const damaged = (): Error => new Error('It is damaged or cut short. Ask for it again.');
const tooLarge = (most: number): Error => new Error(`It is too large: it would unpack to more than ${sizeInWords(most)}.`);

export function writeZip(files: Files, level: 0 | 6 = 6, mtime: Date = new Date()): Bytes {
  return zipSync(Object.fromEntries([...files].map(([path, file]) => [path, file.bytes])), {level, mtime});
}

/** It gives up as soon as there is more than `most`, so a bomb costs little. */
export function inflateAtMost(packed: Uint8Array, most: number): Bytes | undefined {
  const parts: Uint8Array[] = [], step = 4096;
  let size = 0;
  const stream = new Inflate(part => { size += parts[parts.push(part) - 1]!.length; });
  for (let at = 0; at < packed.length && size <= most; at += step) stream.push(packed.subarray(at, at + step), at + step >= packed.length);
  if (size > most) return undefined;
  const whole = new Uint8Array(size);
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

interface Entry { name: string; isLocked: boolean; isLink: boolean; method: number; crc: number; size: number; packed: Bytes }

/** Many programs write a name in UTF-8 without saying so. */
function nameFrom(bytes: Bytes): string {
  const name = strFromU8(bytes);
  return name.includes('\uFFFD') ? strFromU8(bytes, true) : name;
}

/** Reads the central directory. fflate's own reader checks no checksum, and unpacks a file to its end whatever size it claims. */
function entriesOf(zip: Bytes): Entry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length), seeZip64 = 0xFFFFFFFF;
  const u16 = (at: number): number => view.getUint16(at, true), u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => Number(view.getBigUint64(at, true));
  let end = zip.length - 22;
  while (u32(end) !== 0x06054B50) end--;
  const end64 = end >= 20 && u32(end - 20) === 0x07064B50 ? u64(end - 12) : undefined;
  const entries: Entry[] = [];
  const [length, first] = end64 ? [u64(end64 + 40), u64(end64 + 48)] : [u32(end + 12), u32(end + 16)];
  let at = first;
  while (at < first + length) {
    if (u32(at) !== 0x02014B50) throw damaged();
    const extras = at + 46 + u16(at + 28);
    let numbers = [u32(at + 24), u32(at + 20), u32(at + 42)];
    if (numbers.includes(seeZip64)) {
      let extra = extras;
      while (u16(extra) !== 1) extra += 4 + u16(extra + 2);
      numbers = numbers.map(number => number === seeZip64 ? u64((extra += 8) - 4) : number);
    }
    const [size, packedSize, header] = numbers as [number, number, number], data = header + 30 + u16(header + 26) + u16(header + 28);
    const name = zip.subarray(at + 46, extras);
    // No checksum covers a name, but it is there twice.
    if (strFromU8(name, true) !== strFromU8(zip.subarray(header + 30, header + 30 + u16(header + 26)), true)) throw damaged();
    entries.push({
      name: nameFrom(name), isLocked: (u16(at + 8) & 1) !== 0, isLink: u16(at + 40) >> 12 === 0xA,
      method: u16(at + 10), crc: u32(at + 16), size, packed: zip.subarray(data, data + packedSize),
    });
    at = extras + u16(at + 30) + u16(at + 32);
  }
  if (at !== first + length || entries.length !== (end64 ? u64(end64 + 32) : u16(end + 10))) throw damaged();
  return entries;
}

function unpack({method, packed, size, crc}: Entry): Bytes {
  const bytes = method === 0 ? packed.slice() : inflateAtMost(packed, size);
  if (bytes?.length !== size || crc32(bytes) !== crc) throw damaged();
  return bytes;
}

function orDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch {
    throw damaged();
  }
}

const quoted = (name: string): string => `“${name.length > 80 ? `${name.slice(0, 80)}…` : name}”`;
const isClutter = (part: string): boolean => /^(\.|__MACOSX$|Thumbs\.db$|desktop\.ini$)/i.test(part);

/** Gives things their paths in a project, by the names that they came with. It drops clutter, and any folder that holds them all. */
export function byPath<Named extends {name: string}>(things: readonly Named[]): Map<Path, Named> {
  const placed = things.flatMap(thing => {
    const {name} = thing, parts = name.split(/[/\\]/).filter(part => part !== '' && part !== '.');
    if (/^([/\\]|[a-z]:)/i.test(name) || parts.includes('..')) throw new Error(`It has a path that leads out of the project: ${quoted(name)}.`);
    if (parts.length === 0 || /[/\\]$/.test(name) || parts.some(isClutter) || name.endsWith('Icon\r')) return [];
    // Paths are the keys of plain objects, here and in fflate.
    if (/[\p{Cc}:]/u.test(name) || parts.length > limits.depth || parts.some(part => part.length > 200 || part === '__proto__'))
      throw new Error(`It has a name that a file cannot have: ${quoted(name)}.`);
    return [{thing, parts}];
  });
  if (placed.length > limits.files) throw new Error(`It is too large: it holds more than ${limits.files} files.`);
  while (placed.length > 0 && placed.every(({parts}) => parts.length > 1 && parts[0] === placed[0]!.parts[0]))
    for (const {parts} of placed) parts.shift();

  const folded = (parts: string[]): string => parts.join('/').normalize().toLowerCase();
  const taken = new Map(placed.flatMap(({thing, parts}) => parts.slice(1).map((_, at) => [folded(parts.slice(0, at + 1)), thing.name])));
  for (const {thing, parts} of placed) {
    const other = taken.get(folded(parts));
    if (other !== undefined) throw new Error(`It has names that clash, since many computers ignore capitals: ${quoted(other)} and ${quoted(thing.name)}.`);
    taken.set(folded(parts), thing.name);
  }
  return new Map(placed.map(({thing, parts}) => [parts.join('/'), thing]));
}

export function checkSizes(things: readonly {name: string; size: number}[], most = limits.bytes): void {
  const large = things.find(({size}) => size > limits.fileBytes);
  if (large) throw new Error(`It is too large: ${quoted(large.name)} is over the limit of ${sizeInWords(limits.fileBytes)} for a file.`);
  if (things.reduce((sum, {size}) => sum + size, 0) > most) throw tooLarge(most);
}

export function readZip(zip: Bytes): Files {
  const found = byPath(orDamaged(() => entriesOf(zip)).filter(({isLink}) => !isLink)), entries = [...found.values()];
  if (entries.some(({isLocked}) => isLocked)) throw new Error('It has a password. Unpack it, and zip it again without one.');
  if (entries.some(({method}) => method !== 0 && method !== 8)) throw new Error('It is packed in an unusual way. Unpack it, and zip it again with the usual settings.');
  // No game of any size shrinks to a hundredth.
  checkSizes(entries, Math.min(limits.bytes, Math.max(32 * mebibyte, 100 * zip.length)));
  // Entries that share their bytes could make far more work than the zip's size suggests.
  if (entries.reduce((sum, {packed}) => sum + packed.length, 0) > zip.length) throw damaged();
  return new Map([...found].map(([path, entry]) => [path, new ProjectFile(orDamaged(() => unpack(entry)))]));
}
