// Ways to fill a field in without knowing how its value is written.
import {askForCell} from '../board/asking';
import type {AttributeKind, Element} from '../engine/protocol';
import {useSession} from '../session';
import {Button} from '../ui/controls';
import {namesOf} from './definitions';
import {change, setting} from './editing';
import {latest} from './identity';
import {MenuButton} from './menu';
import {pictureOf} from './name-fields';

/** `write` gives the attributes that stand for a cell. */
export function CellButton({element, write}: {element: Element; write: (x: string, y: string) => Record<string, string>}) {
  const session = useSession();
  const choose = async (): Promise<void> => {
    const cell = await askForCell(session);
    if (cell) await change(session, element, 'Choose a cell', now => Object.entries(write(`${cell[0]}`, `${cell[1]}`)).map(([name, value]) => setting(now, name, value)));
    const now = latest(session, element);
    if (now && session.view.peek() === 'map') await session.reveal(now.ref);
  };
  return <Button icon="map" onClick={() => void choose()}>Choose on the map</Button>;
}

export const takesUnit = ({name, type}: AttributeKind): boolean => type === 'expression' && (name === 'who' || name === 'target');

export function UnitButton({element, onChoose}: {element: Element; onChoose: (id: string) => unknown}) {
  const session = useSession();
  const options = () => namesOf(session, element.ref.file, 'unit').map(({id, title}) => ({title: title || id, word: id, picture: pictureOf('unit', id), run: () => onChoose(id)}));
  return <MenuButton icon="unit" label="Choose a unit" search="Search the units" options={options}/>;
}
