import {effect, signal} from '@preact/signals';
import type {Cell} from '../engine/protocol';
import type {Session} from '../session';

/** While it is set, the next cell that is pressed on the map is given to it, and no tool is used. */
export const cellWanted = signal<((cell?: Cell) => void) | undefined>(undefined);

/** Shows the map until a cell is chosen. Going to another view chooses none. */
export function askForCell(session: Session): Promise<Cell | undefined> {
  session.view.value = 'map';
  return new Promise(resolve => {
    const answer = (cell?: Cell): void => {
      stopWatching();
      cellWanted.value = undefined;
      resolve(cell);
    };
    const stopWatching = effect(() => { if (session.view.value !== 'map' || session.playing.value) answer(); });
    cellWanted.value = answer;
  });
}
