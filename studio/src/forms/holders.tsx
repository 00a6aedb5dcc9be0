import {isWithin, topElements, topOf} from '../engine/elements';
import type {Element} from '../engine/protocol';
import {useSession} from '../session';
import {Icon} from '../ui/icon';
import {ancestorsOf, kindOf, usesOf, type Use} from './definitions';
import {change, isLocked, setting} from './editing';
import {keyFor} from './identity';
import {defining, make} from './making';
import {MenuButton} from './menu';
import {Chip, pictureOf} from './name-fields';
import {titleOf} from './sentence';
import {isId, listOf} from './values';

/** Who has an ability, a state or an item, with a way to give it to a unit type; and what else names a definition. */
export function Holders({element}: {element: Element}) {
  const session = useSession(), {id} = element.attributes, defines = kindOf(session, element)?.defines;
  const list = session.kind('unit-type', element.ref.file)?.attributes.find(({many, names}) => many && defines && names === defines)?.name;
  const uses = usesOf(session, element).filter(use => !isWithin(use.element.ref, element.ref));
  const holders = uses.filter(use => list && use.attribute.name === list && use.element.ref.path.length === 1);
  const users = [...new Set(uses.filter(use => !holders.includes(use)).map(use => session.element(topOf(use.element.ref))!))];
  if (!id) return null;

  const chip = (each: Element) =>
    ({title: titleOf(session, each), picture: pictureOf(kindOf(session, each)?.defines, each.attributes.id, 20), onOpen: () => void session.reveal(each.ref)});
  const take = ({element: holder, attribute: {name}}: Use) => change(session, holder, `Take from ${titleOf(session, holder)}`, now =>
    [setting(now, name, listOf(now.attributes[name]).filter(each => !isId(each, id)).join(' '))]);
  const give = (type: Element) => change(session, type, `Give to ${titleOf(session, type)}`, now => [setting(now, list!, [...listOf(now.attributes[list!]), id].join(' '))]);
  const giveToNew = (name: string) => make(session, 'New unit type', () => [defining(session, 'unit-type', {attributes: {...name && {name}, [list!]: id}})]);
  const lacking = (): Element[] => topElements(session.model.value, 'unit-type').filter(type =>
    !isLocked(session, type) && ![type, ...ancestorsOf(session, type)].some(each => holders.some(use => use.element === each)));

  return (list || users.length > 0) && (
    <div class="holders">
      {list &&
        <div class="chips" role="group" aria-label="Who has it">
          <span class="dim">{holders.length > 0 ? 'Who has it' : 'No unit has it yet.'}</span>
          {holders.map(use => <Chip key={keyFor(session, use.element)} {...chip(use.element)} onRemove={isLocked(session, use.element) ? undefined : () => void take(use)}/>)}
          <MenuButton look={uses.length > 0 ? 'quiet' : 'primary'} icon="plus" search="Search your unit types"
                      options={() => lacking().map(type => ({...chip(type), word: type.attributes.id, run: () => give(type)}))}
                      extra={typed => [{title: 'Make a new unit type that has it', picture: <Icon name="plus"/>, run: () => giveToNew(typed)}]}>
            Give to a unit type
          </MenuButton>
        </div>}
      {users.length > 0 &&
        <div class="chips" role="group" aria-label="Used by">
          <span class="dim">Used by</span>
          {users.slice(0, 8).map(each => <Chip key={keyFor(session, each)} {...chip(each)}/>)}
          {users.length > 8 && <span class="dim">and {users.length - 8} more</span>}
        </div>}
    </div>
  );
}
