import type {Position, TextEdit} from '../engine/protocol';

/** Puts a text in place of the characters from `from` up to `to`. */
export interface Splice { from: number; to: number; insert: string }

const lineEnds = /\r\n?|\n/g;

/** `splices` are in order of place. Gives the new text, and the splices that lead back. */
export function applySplices(text: string, splices: readonly Splice[]): [string, Splice[]] {
  let result = '', read = 0;
  const reverse: Splice[] = [];
  for (const {from, to, insert} of splices) {
    result += text.slice(read, from);
    reverse.push({from: result.length, to: result.length + insert.length, insert: text.slice(from, to)});
    result += insert;
    read = to;
  }
  return [result + text.slice(read), reverse];
}

/** Edits go by lines, so they suit a text with any line ends. The lines that they add end as most of its own do. */
export function splicesOf(text: string, edits: readonly TextEdit[]): Splice[] {
  const breaks = [...text.matchAll(lineEnds)];
  const offsetOf = ({line, character}: Position): number => {
    if (line > breaks.length) return text.length;
    const before = breaks[line - 1];
    return Math.min((before ? before.index + before[0].length : 0) + character, breaks[line]?.index ?? text.length);
  };
  const count = (end: string): number => breaks.filter(([found]) => found === end).length;
  const usual = ['\n', '\r\n', '\r'].reduce((best, end) => count(end) > count(best) ? end : best);
  return edits
    .map(({range, newText}) => ({from: offsetOf(range.start), to: offsetOf(range.end), insert: newText.replace(lineEnds, usual)}))
    .sort((one, other) => one.from - other.from);
}

export const linesOf = (text: string): string[] => text.split(lineEnds);

function middleOf(before: string, after: string, offset: number): Splice[] {
  if (before === after) return [];
  const shorter = Math.min(before.length, after.length);
  let head = 0, tail = 0;
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [{from: offset + head, to: offset + before.length - tail, insert: after.slice(head, after.length - tail)}];
}

/** Small splices from one list of lines to another, each joined by `\n`, so that a cursor keeps its place. */
export function differences(before: readonly string[], after: readonly string[]): Splice[] {
  if (before.length !== after.length) return middleOf(before.join('\n'), after.join('\n'), 0);
  let offset = 0;
  return before.flatMap((line, at) => {
    const found = middleOf(line, after[at]!, offset);
    offset += line.length + 1;
    return found;
  });
}
