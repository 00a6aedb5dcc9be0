import type {Path} from '../engine/protocol';

export type Subject =
  /** A definition of the session's battle, by a key of `Model.names` and its id. A unit type takes `team`'s colour. */
  | {kind: string; id: string; team?: string}
  /** A value of a `picture` attribute in the file `from`: a shipped sprite's name, or a file. */
  | {picture: string; from?: Path}
  /** A miniature of a battle. A shipped one needs no session. */
  | {battle: Path};

/** As the game would draw it. `size` is its width in CSS pixels; it is square unless `height` is given. */
export function Picture({size, height = size}: {of: Subject; size: number; height?: number}) {
  return <span style={{display: 'inline-block', flex: 'none', width: size, height}}/>;
}
