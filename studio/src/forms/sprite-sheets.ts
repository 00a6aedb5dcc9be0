// What the page must know of sprite sheets to keep each with its picture. The engine reads and draws them.
import type {Path} from '../engine/protocol';
import type {Files} from '../project/project';
import {baseName, resolve} from './paths';

const isJson = (path: Path): boolean => /\.json$/i.test(path);
const naming = (path: Path): RegExp => isJson(path) ? /("image"\s*:\s*")((?:[^"\\]|\\.)*)/ : /(<sheet\b[^>]*?\bpicture\s*=\s*["'])([^"']*)/i;

export const isSheet = (path: Path, text: string | undefined): text is string =>
  text !== undefined && (isJson(path) ? /"frames"/.test(text) && /"frame"/.test(text) : /\.sheet$/i.test(path));

/** As the sheet gives it. Old versions of Aseprite wrote a whole path, of which only the name counts. */
export function pictureNamedBy(path: Path, text: string): string {
  const typed = naming(path).exec(text)?.[2]?.trim();
  if (!typed) return baseName(path).replace(/\.[^.]*$/, '.png');
  const name = (isJson(path) ? typed.replace(/\\u([\da-f]{4})|\\(.)/gi, (_, code: string, letter: string) => letter ?? String.fromCharCode(parseInt(code, 16)))
                             : typed.replaceAll('&amp;', '&')).replaceAll('\\', '/');
  return /^(\/|.:)/.test(name) ? baseName(name) : name;
}

/** `name` needs no escaping. */
export function withPicture(path: Path, text: string, name: string): string {
  if (naming(path).test(text)) return text.replace(naming(path), (_, before: string) => before + name);
  if (name === pictureNamedBy(path, text)) return text;
  if (!isJson(path)) return text.replace(/<sheet\b/i, start => `${start} picture="${name}"`);
  return /"meta"\s*:\s*\{\s*"/.test(text) ? text.replace(/"meta"\s*:\s*\{/, start => `${start}"image": "${name}", `) : text;
}

export const sheetsIn = (files: Files): Path[] =>
  [...files].filter(([path, file]) => /\.(json|sheet)$/i.test(path) && isSheet(path, file.text)).map(([path]) => path);

/** The files that a sheet needs, there or not: its picture, or Aseprite's JSON and then its picture. */
export function partsOf(files: Files, path: Path): Path[] {
  const text = /\.(json|sheet)$/i.test(path) ? files.get(path)?.text : undefined;
  if (!isSheet(path, text)) return [];
  const part = resolve(path, pictureNamedBy(path, text));
  return !isJson(path) && isJson(part) ? [part, ...partsOf(files, part)] : [part];
}

/** For suggestions. */
export function tagsIn(files: Files): string[] {
  const tags = sheetsIn(files).flatMap(path => {
    const text = files.get(path)!.text!;
    const found = isJson(path) ? text.matchAll(/"name"\s*:\s*"([^"\\]+)"\s*,\s*"from"/g) : text.matchAll(/<tag\b[^>]*?\bname\s*=\s*["']([^"']+)/gi);
    return [...found].map(([, tag]) => tag!.toLowerCase().replace(/([ _-](left|right|up|down|[nsew]|[ns][ew]))+$/, ''));
  });
  return [...new Set(tags)].filter(tag => tag !== 'blow').sort();
}
