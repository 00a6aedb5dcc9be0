import type {Text} from '@codemirror/state';
import type {Path, Position} from '../engine/protocol';
import {fullPath} from '../engine/program';

export function offsetIn(text: Text, {line, character}: Position): number {
  if (line >= text.lines) return text.length;
  const {from, to} = text.line(line + 1);
  return Math.min(from + character, to);
}

export function positionIn(text: Text, offset: number): Position {
  const {number, from} = text.lineAt(offset);
  return {line: number - 1, character: offset - from};
}

/** Spelled just as the service spells it, since the client compares them as texts. */
export const uriOf = (path: Path): string => `file://${fullPath(path).split('/').map(encodeURIComponent).join('/')}`
  .replace(/[!'()*]/g, mark => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
export const pathOf = (uri: string): Path => decodeURIComponent(uri.slice('file://'.length)).replace(/^\/project\//, '');
