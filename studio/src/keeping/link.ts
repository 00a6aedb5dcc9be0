// A game in a link: `#game=VERSION.DATA.CHECKSUM`. The data is a zip that is packed as a whole, in base64url.
import {deflateSync, strFromU8, strToU8} from 'fflate';
import type {Path} from '../engine/protocol';
import type {Files} from '../project/project';
import {crc32, mebibyte} from './bytes';
import {inflateAtMost, readZip, writeZip} from './zip';

export const linkPrefix = '#game=';
/** In characters. Browsers take more, but few of the programs that a link must pass through do. */
const longestLink = 250_000;
export const roomInLink = 3 / 4 * longestLink;
const version = 1, mostUnpacked = 16 * mebibyte;

const checksumOf = (data: string): string => crc32(strToU8(data)).toString(16).padStart(8, '0');

/** What follows the address of a studio; undefined if it would be too long. The same files give the same link. */
export function writeLink(files: Files): string | undefined {
  const zip = writeZip(files, 0, new Date(2000, 0, 1));
  if (zip.length > mostUnpacked) return undefined;
  const data = btoa(strFromU8(deflateSync(zip, {level: 9}), true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const link = `${linkPrefix}${version}.${data}.${checksumOf(data)}`;
  return link.length > longestLink ? undefined : link;
}

export function readLink(hash: string): Files {
  // Mail folds long lines, and a sentence may end just after a link.
  const [given = '', data = '', end = ''] = hash.slice(linkPrefix.length).replace(/%0[9AD]|%20|\s/gi, '').split('.');
  if (/^\d+$/.test(given) && Number(given) > version) throw new Error('It was made by a newer version of Gridstep. Open it in a newer studio.');
  if (given !== `${version}` || !/^[\w-]+$/.test(data) || !end.startsWith(checksumOf(data)))
    throw new Error('It has been cut short or changed on its way here. Copy the whole of it, or ask for the game as a zip.');
  let zip;
  try {
    zip = inflateAtMost(strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true), mostUnpacked);
  } catch (cause) {
    throw new Error('It is damaged. Ask for it again.', {cause});
  }
  if (!zip) throw new Error('It holds more than a link may. Ask for the game as a zip.');
  return readZip(zip);
}

/** About how many bytes each file takes when it is packed, with the largest first. */
export const roomTaken = (files: Files): {path: Path; size: number}[] =>
  [...files].map(([path, {bytes}]) => ({path, size: (bytes.length > mebibyte ? bytes : deflateSync(bytes, {level: 1})).length}))
    .sort((one, other) => other.size - one.size);

/** A studio's address as somebody might type or paste it, with nothing in it that could be secret. */
export function studioAddress(typed: string): URL | undefined {
  const text = typed.trim(), whole = text.includes('://') ? text : `https://${text}`;
  if (/\s/.test(text) || !URL.canParse(whole)) return undefined;
  const address = Object.assign(new URL(whole), {username: '', password: '', search: '', hash: ''});
  return /^https?:$/.test(address.protocol) ? address : undefined;
}

export const isThisComputer = ({hostname}: URL): boolean => /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
