// The pictures and sounds that a game can use, as docs/looks.md lists them.
import type {Path} from '../engine/protocol';
import {baseName} from './paths';
import {idFrom, unused} from './values';

export type MediaKind = 'picture' | 'sound';
export interface Format { kind: MediaKind; ending: string; type: string; begins: RegExp }

/* eslint-disable no-control-regex -- These are bytes. */
const formats: readonly Format[] = [
  {kind: 'picture', ending: 'png', type: 'image/png', begins: /^\x89PNG\r\n/},
  {kind: 'picture', ending: 'jpg', type: 'image/jpeg', begins: /^\xFF\xD8\xFF/},
  {kind: 'picture', ending: 'webp', type: 'image/webp', begins: /^RIFF.{4}WEBP/s},
  {kind: 'picture', ending: 'gif', type: 'image/gif', begins: /^GIF8[79]a/},
  {kind: 'picture', ending: 'bmp', type: 'image/bmp', begins: /^BM.{12}[\x0C-\x7C]\0\0\0/s},
  {kind: 'picture', ending: 'ico', type: 'image/x-icon', begins: /^\0\0\x01\0/},
  {kind: 'picture', ending: 'qoi', type: 'image/qoi', begins: /^qoif/},
  {kind: 'picture', ending: 'svg', type: 'image/svg+xml', begins: /^(\xEF\xBB\xBF)?\s*(?!<(!doctype )?html)(?=<).*?<svg[\s>]/is},
  {kind: 'sound', ending: 'wav', type: 'audio/wav', begins: /^RIFF.{4}WAVE/s},
  {kind: 'sound', ending: 'ogg', type: 'audio/ogg', begins: /^OggS.{24}\x01vorbis/s},
  {kind: 'sound', ending: 'flac', type: 'audio/flac', begins: /^fLaC/},
  {kind: 'sound', ending: 'mp3', type: 'audio/mpeg', begins: /^(ID3|\xFF[\xE2\xE3\xF2\xF3\xFA\xFB])/},
];
const animatedWebP = /^RIFF.{4}WEBPVP8X.{14}(ICCP.*?)?ANIM/s;
/* eslint-enable no-control-regex */

export const allowed = {picture: 'PNG, JPEG, WebP, GIF, BMP, ICO, QOI or SVG', sound: 'WAV, Ogg Vorbis, FLAC or MP3'};
export const mebibyte = 1 << 20;
export const mostMebibytes = {picture: 16, sound: 16, music: 200};
export const longestEffectSeconds = 60;
export const mostPixels = 8192 * 8192;

const headOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 4096));

/** A file is known by its content, and not by its name. */
export function formatOf(bytes: Uint8Array): Format | undefined {
  const head = headOf(bytes);
  return animatedWebP.test(head) ? undefined : formats.find(({begins}) => begins.test(head));
}

export const isMusic = (path: Path): boolean => /(^|\/)music\//.test(path);

/**
 * A path in that folder that is safe on any system, and is no other file's in any letter case.
 * Its hyphens are kept, for `moss-2` is a second picture of `moss`.
 */
export function freePath(folder: string, name: string, {ending, kind}: Pick<Format, 'ending' | 'kind'>, files: Iterable<Path>): Path {
  const taken = new Set([...files].map(path => path.toLowerCase()));
  const words = [...baseName(name).replace(/\.[^.]*$/, '').normalize()].slice(0, 50).join('').split('-').map(word => idFrom(word).replace(/^_/, '')).filter(Boolean);
  const stem = words.join('-').replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, '$1_') || kind;
  return `${unused(`${folder}/${stem}`, each => taken.has(`${each}.${ending}`.toLowerCase()))}.${ending}`;
}
