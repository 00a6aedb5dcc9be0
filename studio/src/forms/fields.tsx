import {useSignal} from '@preact/signals';
import type {ComponentChildren} from 'preact';
import {useRef} from 'preact/hooks';
import {isSame} from '../engine/elements';
import type {AttributeKind, Element, ElementKind, Problem} from '../engine/protocol';
import {useSession} from '../session';
import {Button} from '../ui/controls';
import {isOwnId, kindOf} from './definitions';
import {change, isLocked, ownText, setting} from './editing';
import {Field} from './field';
import {focusIn, Problems, theRow, useRevealed} from './problems';
import {firstFieldsOf} from './wording';

export interface Filter { only?: readonly string[]; omit?: readonly string[] }

const textField: AttributeKind = {name: ownText, help: '', type: 'text', required: true, many: false, makesName: false, isLook: false};
const fieldsOf = (kind: ElementKind): AttributeKind[] => [...kind.attributes, ...kind.text === 'prose' || kind.text === 'script' ? [textField] : []];

/** The studio looks after these, so they wait under More though they are given. */
const isKept = (kind: ElementKind, name: string): boolean =>
  name === 'format' || name === 'glyph' || name === 'id' && (!isOwnId(kind, name) ? !kind.isEffect && !kind.defines : kind.attributes.some(each => each.name === 'name'));

/** An element's attributes and its text, with their problems. `actions` go beside More. */
export function Fields({element, only, omit = [], actions}: Filter & {element: Element; actions?: ComponentChildren}) {
  const session = useSession(), ref = useRef<HTMLDivElement>(null), isOpen = useSignal(false), kind = kindOf(session, element);
  const declared = kind ? fieldsOf(kind) : [], order = only ?? firstFieldsOf(element.name);
  const rank = ({name}: AttributeKind): number => order.includes(name) ? order.indexOf(name) : order.length;
  const fields = declared.filter(({name}) => (only?.includes(name) ?? true) && !omit.includes(name)).sort((one, other) => rank(one) - rank(other));
  const unknown = only ? [] : Object.keys(element.attributes).filter(name => !declared.some(each => each.name === name) && !omit.includes(name));

  const problems = session.problems.value.filter(problem => isSame(problem.element, element.ref));
  // A warning that points at an id is about the whole thing, as when nobody has an ability.
  const isGeneral = ({attribute, severity}: Problem): boolean => !attribute || attribute === 'id' && severity === 'warning' ||
    ![...omit, ...unknown].includes(attribute) && !declared.some(({name}) => name === attribute);
  const problemsOf = (name: string) => problems.filter(problem => problem.attribute === name && !isGeneral(problem));

  // A field never leaves the front, nor comes to it while More is open, so none moves while it is being edited.
  const front = useRef(new Set<string>()).current;
  for (const {name, required} of isOpen.value ? [] : fields)
    if (order.includes(name) || problemsOf(name).length > 0 || (required || name in element.attributes) && !isKept(kind!, name)) front.add(name);
  const rest = fields.filter(({name}) => !front.has(name));

  useRevealed(element, ({element: to, attribute}) => {
    if (!isSame(to, element.ref) || attribute === theRow) return false;
    if (!isOpen.value && rest.some(({name}) => name === attribute)) return isOpen.value = true, false;
    focusIn(ref.current!.querySelector(`[data-attribute="${CSS.escape(attribute ?? '')}"]`) ?? ref.current);
    return true;
  }, isOpen.value);

  const grid = (some: readonly AttributeKind[]) => some.length > 0 &&
    <div class="fields">{some.map(each => <Field key={each.name} element={element} attribute={each} problems={problemsOf(each.name)}/>)}</div>;
  return (
    <div ref={ref} class="column">
      {grid(fields.filter(({name}) => front.has(name)))}
      {!only && <Problems problems={problems.filter(isGeneral)}/>}
      {unknown.map(name =>
        <div key={name} class="unknown" data-attribute={name}>
          <div class="row">
            <span class="grow"><span class="dim">Not known:</span> <code>{name}</code> is <code>{element.attributes[name]}</code></span>
            <Button look="quiet" icon="trash" label={`Remove ${name}`} disabled={isLocked(session, element)}
                    onClick={() => void change(session, element, `Remove ${name}`, now => [setting(now, name, '')])}/>
          </div>
          <Problems problems={problemsOf(name)}/>
        </div>)}
      {(rest.length > 0 || actions) &&
        <div class="fields-foot">
          {rest.length > 0 && <Button look="quiet" icon={isOpen.value ? 'down' : 'right'} aria-expanded={isOpen.value} onClick={() => isOpen.value = !isOpen.value}>More</Button>}
          <span class="grow"/>{actions}
        </div>}
      {isOpen.value && grid(rest)}
    </div>
  );
}
