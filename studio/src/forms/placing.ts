// Where each dropped file goes in a project, so that the game finds it.
import type {Path} from '../engine/protocol';
import type {ProjectFile} from '../project/file';
import type {Files} from '../project/project';
import {freePath, type Format} from './media';
import {baseName, relative, resolve} from './paths';
import {isSheet, partsOf, pictureNamedBy, sheetsIn, withPicture} from './sprite-sheets';

/** `name` is its path in what was dropped. A picture or a sound has `media`. */
export interface Dropped { name: string; file: ProjectFile; media?: {folder: string; format: Format} }
export interface Homes { game: Path; battle: Path }

const interfaceFiles = /^(theme|layout|text|keys|sounds|music|particles)\.xml$/i;
const languageTag = /^[a-z]{2,3}([_-][a-z\d]{2,8})*(@\w+)?$/i;
const fontBeginnings = ['\0\x01\0\0', 'OTTO', 'true', 'ttcf'];

const endingOf = (name: string): string => /\.([^./]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
const sameName = (one: string, other: string): boolean => one.normalize().toLowerCase() === other.normalize().toLowerCase();
const isFont = ({name, file}: Dropped): boolean =>
  /\.(ttf|otf|ttc)$/i.test(name) && fontBeginnings.includes(String.fromCharCode(...file.bytes.subarray(0, 4)));
const isSpriteSheet = ({name, file, media}: Dropped): boolean => !media && isSheet(name, file.text);
/** It keeps its spelling, since other files name it. */
const plain = (path: string): Path => path.split('/').map(part => part.replace(/[\p{Cc}<>:"\\|?*]/gu, '_').replace(/^\.+/, '_')).join('/');

/** Its path from the game's folder, if it is a part of a skin or of a translation. */
function placeInGame(dropped: Dropped): Path | undefined {
  const {name, file, media} = dropped, base = baseName(name), within = /(?:^|\/)(ui|locale)(\/.*)$/i.exec(name);
  const isCatalogue = /\.pot?$/i.test(name) && file.bytes.length > 0;
  if (within && (media || isCatalogue || isFont(dropped) || isSpriteSheet(dropped) || /\.xml$|\/fonts\/[^/]+\.txt$/i.test(name)))
    return within[1]!.toLowerCase() + plain(within[2]!);
  if (isFont(dropped)) return `ui/fonts/${plain(base)}`;
  if (interfaceFiles.test(base)) return `ui/${base.toLowerCase()}`;
  if (!isCatalogue) return undefined;
  // The game knows a catalogue's language by its name, and tools often call it after the game.
  const stem = base.replace(/\.[^.]*$/, ''), language = /^"Language: *([^\\"\s]+)/m.exec(file.text ?? '')?.[1];
  const isRenamed = endingOf(base) === 'po' && language && languageTag.test(language) && !sameName(stem.split(/[_-]/)[0]!, language.split(/[_-]/)[0]!);
  return `locale/${plain(isRenamed ? language : stem)}.${endingOf(base)}`;
}

export const hasPlace = (dropped: Dropped): boolean => !!dropped.media || isSpriteSheet(dropped) || placeInGame(dropped) !== undefined;

/** A sheet comes before its picture. Only a picture or a sound by itself gets a new name in place of one that is taken. */
export function placeFiles(all: readonly Dropped[], files: Files, {game, battle}: Homes): Map<Path, ProjectFile> {
  const placed = new Map<Path, ProjectFile>(), places = new Map<Dropped, Path>();
  const spelt = (path: Path): Path => [...files.keys(), ...placed.keys()].find(each => sameName(each, path)) ?? path;
  const put = (dropped: Dropped, path: Path): Path => {
    places.set(dropped, path = spelt(path));
    placed.set(path, dropped.file);
    return path;
  };
  const safe = (folder: string, name: string, ending = endingOf(name)): Path => freePath(folder, name, {ending, kind: 'picture'}, []);
  const called = (name: string, among = all): Dropped | undefined => among.find(each => sameName(baseName(each.name), baseName(name)));
  const art = resolve(battle, 'art'), folderOf = (path: Path): string => resolve(path, '.');
  const beside = (folder: string, path: Path): Path => folder ? path : path.slice(1);

  // A theme says where its loose pictures and fonts belong.
  const themePath = resolve(game, 'ui/theme.xml'), theme = (called('theme.xml')?.file ?? files.get(themePath))?.text ?? '';
  for (const [, name] of theme.matchAll(/\b(?:picture|file|logo)\s*=\s*["']([^"']+)/gi)) {
    const named = called(resolve('', name!), all.filter(each => !each.name.includes('/'))), path = resolve(themePath, name!);
    if (named && !places.has(named) && !path.startsWith('..')) put(named, plain(path));
  }
  for (const dropped of all) {
    const path = placeInGame(dropped);
    if (path && !places.has(dropped)) put(dropped, resolve(game, path));
  }

  const known = sheetsIn(files).filter(path => !/(^|\/)ui\//.test(path));
  const putSheet = (sheet: Dropped, wanted?: Path): Path => {
    // One that is exported again takes the place of the old one, wherever that is.
    const path = put(sheet, wanted ?? known.find(each => sameName(baseName(each), baseName(sheet.name))) ?? safe(art, sheet.name));
    const text = sheet.file.text!, named = pictureNamedBy(sheet.name, text), folder = folderOf(path);
    const picture = all.find(each => sameName(each.name, resolve(sheet.name, named))) ?? called(named);
    const old = [resolve(path, named), ...partsOf(files, path).slice(0, 1)].map(spelt).find(each => files.has(each) && sameName(baseName(each), baseName(named)));
    let target = (picture && places.get(picture)) ?? old ?? spelt(beside(folder, safe(folder, named, picture?.media?.format.ending)));
    if (picture && !places.has(picture)) target = isSpriteSheet(picture) ? putSheet(picture, target) : put(picture, target);
    if (resolve(path, named) !== target) placed.set(path, sheet.file.withText(withPicture(path, text, relative(path, target))));
    return path;
  };
  const sheets = all.filter(isSpriteSheet).sort((one, other) => endingOf(other.name).localeCompare(endingOf(one.name)));
  for (const sheet of sheets) {
    const path = places.get(sheet), picture = called(pictureNamedBy(sheet.name, sheet.file.text!));
    if (!path || (picture && !places.has(picture))) putSheet(sheet, path);
  }

  const parts = known.flatMap(path => partsOf(files, path));
  for (const dropped of all) {
    if (!dropped.media || places.has(dropped)) continue;
    const {folder, format} = dropped.media, names = [baseName(dropped.name), baseName(safe(art, dropped.name, format.ending))];
    put(dropped, parts.find(part => names.some(name => sameName(baseName(part), name))) ??
      freePath(resolve(battle, folder), dropped.name, format, [...files.keys(), ...placed.keys()]));
  }
  return placed;
}

const sameBytes = (one: Uint8Array, other: Uint8Array): boolean => one.length === other.length && one.every((byte, at) => byte === other[at]);

/** The project's files that would be lost. */
export const replacedBy = (placed: ReadonlyMap<Path, ProjectFile>, files: Files): Path[] =>
  [...placed].filter(([path, file]) => files.has(path) && !sameBytes(files.get(path)!.bytes, file.bytes)).map(([path]) => path);
