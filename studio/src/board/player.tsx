import type {Path} from '../engine/protocol';
import type {Files} from '../project/project';

/** A shared game, which fills its parent. It needs no session. */
export function Player(_: {files: Files; game: Path}) { return null; }
