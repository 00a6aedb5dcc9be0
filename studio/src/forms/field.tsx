import {useId, useState} from 'preact/hooks';
import type {AttributeKind, Element, Problem} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {Button, classes, Help} from '../ui/controls';
import {AssetField} from './asset-field';
import {CellButton, takesUnit, UnitButton} from './choosers';
import {ancestorsOf, isOwnId, kindOf, namesOf} from './definitions';
import type {Bound} from './draft';
import {change, isLocked, ownText, setting} from './editing';
import {examplesFor} from './examples';
import {ExpressionField, type Mode} from './expression-field';
import {Checkbox, ColorInput, Select, TextInput} from './inputs';
import {naming} from './making';
import {Chips, NamePicker} from './name-fields';
import {focusIn, Problems} from './problems';
import {titleOf} from './sentence';
import {tagsIn} from './sprite-sheets';
import {useCompletions} from './trying';
import {fold} from './values';
import {capital, helpOf, labelOf, wordTitle} from './wording';

const yesAndNo = [{value: 'true', title: 'Yes'}, {value: 'false', title: 'No'}];
const durations = ['1 turn', '2 turns', '3 turns', '250ms', '1s'];
const sizes = ['1', '2', '2x1', '1x2', '3'];
const gestures = ['lean', 'crouch', 'shake', 'rise', 'lunge', 'recoil', 'hop'];

/** A name brings its id along, and an id brings its uses. */
export function commitValue(session: Session, element: Element, attribute: string, typed: string): Promise<unknown> {
  const value = attribute === ownText ? typed : typed.trim(), kind = kindOf(session, element);
  return change(session, element, `Change ${labelOf(element.name, attribute).toLowerCase()}`, now => {
    if (value === (attribute === ownText ? now.text : now.attributes[attribute] ?? '')) return [];
    if (kind && isOwnId(kind, attribute) && now.attributes.id) return [{op: 'rename', element: now.ref, id: value}];
    return attribute === 'name' ? naming(session, now, value) : [setting(now, attribute, value)];
  });
}

function modeOf(session: Session, element: Element, {name, type}: AttributeKind): Mode | undefined {
  if (name === ownText) return kindOf(session, element)?.text === 'script' ? 'script' : 'prose';
  return type === 'template' ? type : type === 'expression' || type === 'condition' ? 'expression' : undefined;
}

/** Without the breaks that only fit it to the file's lines. In prose, a blank line starts a paragraph. */
const unwrapped = (value: string, mode: Mode): string =>
  mode === 'expression' ? value.replace(/('[^']*')|\s{2,}/g, (_, quoted?: string) => quoted ?? ' ') : mode === 'prose' ? value.replace(/(?<=\S)[ \t]*\n[ \t]*(?=\S)/g, ' ') : value;

const isCheckbox = ({type, fallback}: AttributeKind, value: string): boolean =>
  type === 'boolean' && fallback !== undefined && ['', 'true', 'false', 'yes', 'no'].includes(fold(value));

function FileInput({element, attribute, ...bound}: Bound & {element: Element; attribute: string}) {
  return <TextInput {...bound} suggestions={useCompletions(element, attribute).map(({label}) => label)}/>;
}

/** An id from a list, or an expression in braces that gives one. */
function NameOrExpression({element, attribute, ...bound}: Bound & {element: Element; attribute: AttributeKind}) {
  const session = useSession(), isComputed = bound.value.trim().startsWith('{');
  const id = /^\s*\{\s*'([^']*)'\s*\}\s*$/.exec(bound.value)?.[1] ?? (isComputed ? '' : bound.value);
  const named = id || namesOf(session, element.ref.file, attribute.names)[0]?.id || '';
  return (
    <div class="with-chooser">
      {isComputed ? <ExpressionField {...bound} element={element} mode="template" attribute={attribute.name}/> : <NamePicker {...bound} {...{element, attribute}}/>}
      <Button look="quiet" icon="text" label="Work it out with an expression" pressed={isComputed} disabled={bound.disabled}
              onClick={() => void bound.commit(isComputed ? named : `{'${named}'}`)}/>
    </div>
  );
}

function Control({element, attribute, ...bound}: Bound & {element: Element; attribute: AttributeKind}) {
  const session = useSession(), {name, type, words = [], names, required} = attribute, mode = modeOf(session, element, attribute);
  if (takesUnit(attribute) && !bound.disabled)
    return <div class="with-chooser"><ExpressionField {...bound} element={element} mode="expression" attribute={name}/><UnitButton element={element} onChoose={bound.commit}/></div>;
  if (type === 'cell' && !bound.disabled && session.view.value !== 'map')
    return <div class="with-chooser"><TextInput {...bound}/><CellButton element={element} write={(x, y) => ({[name]: `${x},${y}`})}/></div>;
  if (mode) return <ExpressionField {...bound} value={unwrapped(bound.value, mode)} {...{element, mode}} attribute={name}/>;
  if (isOwnId(kindOf(session, element)!, name)) return <TextInput {...bound}/>;
  if (attribute.many) return <Chips {...bound} {...{element, attribute}}/>;
  if (attribute.mayBeComputed) return <NameOrExpression {...bound} {...{element, attribute}}/>;
  if (names) return <NamePicker {...bound} {...{element, attribute}}/>;
  if (type === 'word') return <Select {...bound} required={required} options={words.map(value => ({value, title: capital(wordTitle(name, value))}))}/>;
  if (type === 'boolean') return isCheckbox(attribute, bound.value) ? <Checkbox {...bound}/> : <Select {...bound} options={yesAndNo}/>;
  if (type === 'picture' || type === 'sound' || type === 'particles') return <AssetField {...bound} {...{element, attribute}}/>;
  if (type === 'color') return <ColorInput {...bound}/>;
  if (type === 'file') return <FileInput {...bound} element={element} attribute={name}/>;
  return <TextInput {...bound} numeric={type === 'integer'} suggestions={type === 'duration' ? durations : type === 'size' ? sizes : name.endsWith('-animation') ? [...tagsIn(session.project.files.value), ...gestures] : undefined}/>;
}

/** One attribute, or the element's text: its label, its control, its problems and its help. */
export function Field({element, attribute, problems}: {element: Element; attribute: AttributeKind; problems: readonly Problem[]}) {
  const session = useSession(), id = useId(), {name, type} = attribute;
  const value = name === ownText ? element.text : element.attributes[name] ?? '', label = labelOf(element.name, name), help = helpOf(element.name, attribute);
  const inherited = type === 'id' && name !== 'id' && name !== 'extends' || name === 'sprite' || type === 'size' ? ancestorsOf(session, element).find(base => name in base.attributes) : undefined;
  const unnamed = name === 'name' && !value && kindOf(session, element)?.defines ? titleOf(session, element) : undefined;
  const bound: Bound = {
    id, label, value, describedBy: `${id}-problems ${id}-help`, placeholder: inherited?.attributes[name] ?? attribute.fallback ?? unnamed,
    disabled: isLocked(session, element), invalid: problems.some(({severity}) => severity === 'error'), commit: typed => commitValue(session, element, name, typed),
  };
  const mode = modeOf(session, element, attribute), examples = mode && !bound.disabled ? examplesFor(session, element, attribute) : [];
  const isWide = mode === 'expression' ? type === 'condition' && attribute.required || name === 'amount' && examples.length > 0 : name === 'abilities' || !!mode && name !== 'name' || name === 'description';
  // A field that widened as it was committed would move what is being clicked.
  const [isLong] = useState((mode === 'expression' || attribute.many) && value.length > 24);
  return (
    <div class={classes('field', (isWide || isLong) && 'wide', isCheckbox(attribute, value) && 'ticked')} data-attribute={name}>
      <label for={id} onClick={event => mode && focusIn(event.currentTarget.parentElement)}>{label}</label>
      <Control {...bound} {...{element, attribute}}/>
      <Problems id={`${id}-problems`} problems={problems}/>
      <p id={`${id}-help`} class="hint">
        <Help text={help}/>
        {examples.length > 0 && <span class="examples">
          {help && ' '}Click to use: {examples.map(example =>
            <button key={example.value} type="button" tabIndex={example.title ? 0 : -1} onClick={() => void bound.commit(example.value)}>
              {example.title && `${example.title}: `}<code>{example.value}</code>
            </button>)}
        </span>}
      </p>
    </div>
  );
}
