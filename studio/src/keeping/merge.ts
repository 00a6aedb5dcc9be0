// A three-way merge by lines.
import {diff3Merge} from 'node-diff3';
import type {Path} from '../engine/protocol';
import {isXml, type ProjectFile} from '../project/file';

type Lines = readonly string[];
/** Puts `lines` in place of the base's, from `from` up to `to`. */
interface Hunk { from: number; to: number; lines: Lines }

const lineEnds = /\r\n?|\n/g;
const linesWithEnds = (text: string): string[] => text.match(/[^\r\n]*(\r\n?|\n)|[^\r\n]+/g) ?? [];

function hunksOf(base: Lines, side: Lines): Hunk[] {
  if (base.length === side.length) return side.flatMap((line, at) => line === base[at] ? [] : [{from: at, to: at + 1, lines: [line]}]);
  const shorter = Math.min(base.length, side.length);
  let head = 0, tail = 0;
  while (head < shorter && base[head] === side[head]) head++;
  while (tail < shorter - head && base.at(-1 - tail) === side.at(-1 - tail)) tail++;
  return [{from: head, to: base.length - tail, lines: side.slice(head, side.length - tail)}];
}

const isSameHunk = (one: Hunk, other: Hunk): boolean => one.from === other.from && one.to === other.to && one.lines.join('') === other.lines.join('');
const overlap = (one: Hunk, other: Hunk): boolean => (one.from < other.to && other.from < one.to) || (one.from === other.from && one.to === other.to);

/** Merges a stretch by where its lines stand. diff3 calls it a conflict if the two sides' changes merely touch. */
function mergeByPlace(base: Lines, mine: Lines, theirs: Lines): {lines: Lines; isClean: boolean} {
  const ours = hunksOf(base, mine), others = hunksOf(base, theirs).filter(hunk => !ours.some(each => isSameHunk(each, hunk)));
  const taken = others.filter(hunk => !ours.some(each => overlap(each, hunk)));
  const lines = [...ours, ...taken].sort((one, other) => other.from - one.from || other.to - one.to)
    .reduce<Lines>((merged, hunk) => [...merged.slice(0, hunk.from), ...hunk.lines, ...merged.slice(hunk.to)], base);
  return {lines, isClean: taken.length === others.length};
}

/** Where both have changed the same lines, it takes `mine`, and is not clean. */
export function mergeTexts(base: string, mine: string, theirs: string): {text: string; isClean: boolean} {
  // An editor that has changed every line end has changed no line.
  const [end, ...otherEnds] = new Set(theirs.match(lineEnds));
  const isConverted = end !== undefined && otherEnds.length === 0 && !base.match(lineEnds)?.some(each => each === end);
  const sides = [mine, base, theirs].map(text => linesWithEnds(isConverted ? text.replace(lineEnds, end) : text));

  // A line that is repeated must match none. A diff may pair a map's like rows wrongly, and the merge would then add or lose one.
  const repeated = new Set<string>();
  for (const lines of sides) {
    const seen = new Set<string>();
    for (const line of lines) (seen.has(line) ? repeated : seen).add(line);
  }
  const [a, o, b] = sides.map((lines, side) => lines.map((line, at) => `${repeated.has(line) ? `${side}.${at}` : ''}:${line}`));
  const plain = (lines: Lines): Lines => lines.map(line => line.slice(line.indexOf(':') + 1));

  let isClean = true;
  const text = diff3Merge(a!, o!, b!).flatMap(({ok, conflict}) => {
    if (ok) return plain(ok);
    const merged = mergeByPlace(plain(conflict.o), plain(conflict.a), plain(conflict.b));
    isClean &&= merged.isClean;
    return merged.lines;
  }).join('');
  return {text, isClean};
}

/** Only XML is merged: two halves of a picture make no picture. */
export function mergeFiles(path: Path, base: ProjectFile | undefined, mine: ProjectFile, theirs: ProjectFile): {file: ProjectFile; isClean: boolean} {
  if (!isXml(path) || base?.text === undefined || mine.text === undefined || theirs.text === undefined) return {file: mine, isClean: false};
  const {text, isClean} = mergeTexts(base.text, mine.text, theirs.text);
  return {file: theirs.withText(text), isClean};
}

// The other side of a conflict is kept as `battle.xml.conflict`, which nothing loads.

/** Undefined if it is no such copy. */
export const originalOf = (copy: Path): Path | undefined => /^(.+)\.conflict(-\d+)?$/.exec(copy)?.[1];

export function nameForCopy(path: Path, isTaken: (path: Path) => boolean): Path {
  for (let number = 1; ; number++) {
    const name = `${originalOf(path) ?? path}.conflict${number > 1 ? `-${number}` : ''}`;
    if (!isTaken(name)) return name;
  }
}
