import type {Path} from '../engine/protocol';

const folderOf = (file: Path): string[] => file.split('/').slice(0, -1);

export const baseName = (file: Path): string => file.slice(file.lastIndexOf('/') + 1);

/** The file that `name` means, when it is looked for beside the file `from`. */
export function resolve(from: Path, name: string): Path {
  const parts = folderOf(from);
  for (const part of name.trim().split(/[/\\]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return parts.join('/');
}

/** The other way about. */
export function relative(from: Path, file: Path): string {
  const folder = folderOf(from), parts = file.split('/');
  while (parts.length > 1 && folder[0] === parts[0]) {
    folder.shift();
    parts.shift();
  }
  return [...folder.map(() => '..'), ...parts].join('/');
}
