// Fields whose values are ids or words: one in a picker, or several as chips.
import {useSignal} from '@preact/signals';
import type {ComponentChildren} from 'preact';
import {Picture} from '../board/picture';
import type {AttributeKind, Completion, Element} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {Button, classes} from '../ui/controls';
import {Icon} from '../ui/icon';
import {ancestorsOf, definerOf, nameOf, namesOf} from './definitions';
import type {Bound} from './draft';
import {change, setting} from './editing';
import {ariaOf} from './inputs';
import {defining} from './making';
import {MenuButton, type Option} from './menu';
import {attempt} from './trying';
import {fold, idFrom, isId, listOf} from './values';
import {capital, elementNoun, plain, wordTitle} from './wording';

type Props = Bound & {element: Element; attribute: AttributeKind};

const pictured = ['unit-type', 'unit', 'ability', 'item', 'state', 'terrain', 'team'];

export const pictureOf = (kind: string | undefined, id: string | undefined, size = 22): ComponentChildren =>
  kind && id && pictured.includes(kind) && <Picture of={{kind, id}} size={size}/>;

/** What an id or a word is called. */
export function valueTitle(session: Session, {ref}: Element, {name, names, words}: AttributeKind, value: string): string {
  if (words?.includes(fold(value))) return wordTitle(name, fold(value));
  const title = nameOf(session, ref.file, names, value)?.title;
  return title && pictured.includes(names!) && isId(title, value) ? capital(plain(title)) : title || value;
}

/** What its menu offers. `valueWith` gives the attribute's value once an id has been chosen. */
function useChoices({element, attribute, label}: Props, valueWith: (id: string, now: Element) => string, hides: (id: string) => boolean = () => false) {
  const session = useSession(), completions = useSignal<readonly Completion[]>([]), {file} = element.ref;
  const choose = (id: string) => change(session, element, `Change ${label.toLowerCase()}`, now => [setting(now, attribute.name, valueWith(id, now))]);
  const define = async (name: string, title?: string): Promise<void> => {
    const step = {label: `New ${elementNoun(name)}`, group: {}};
    const key = session.kind(name, file)?.attributes.some(each => each.name === 'name') ? 'name' : 'id';
    const made = session.element((await change(session, element, step, () => [defining(session, name, title ? {attributes: {[key]: title}} : {})]))?.element);
    if (!made) return;
    await change(session, element, step, now => [setting(now, attribute.name, valueWith(made.attributes.id!, now))]);
    await session.reveal(made.ref);
  };
  const ids = (): string[] => [...new Map(
    [...attribute.words ?? [], ...namesOf(session, file, attribute.names).map(({id}) => id), ...completions.value.map(each => each.label)].map(id => [fold(id), id])).values()];
  return {
    choose,
    onOpen: () => void attempt(session, element, attribute.name, '').then(tried => completions.value = tried.completions),
    options: (): Option[] => ids().filter(id => !hides(id)).map(id => {
      const name = nameOf(session, file, attribute.names, id);
      const help = name?.definition ? undefined : completions.value.find(each => isId(each.label, id))?.help;
      return {title: capital(valueTitle(session, element, attribute, id)), word: id, help, picture: name && pictureOf(attribute.names, id), run: () => choose(id)};
    }),
    extra: (typed: string): Option[] => {
      if (ids().some(id => isId(id, idFrom(typed)))) return [];
      const picture = <Icon name="plus"/>, definer = session.modelOf({file}) === session.model.value ? definerOf(session, attribute.names) : undefined;
      if (attribute.makesName) return idFrom(typed) ? [{title: `Add “${idFrom(typed)}”`, picture, run: () => choose(idFrom(typed))}] : [];
      if (!definer || definer.name === 'unit') return [];
      return [{title: `Make a new ${elementNoun(definer.name)}${typed && ` called “${typed}”`}`, picture, run: () => define(definer.name, typed || undefined)}];
    },
  };
}

const searchFor = ({makesName}: AttributeKind): string => makesName ? 'Search, or type a new one' : 'Search';

export function NamePicker(props: Props) {
  const {element, attribute, value, placeholder} = props, session = useSession(), {choose, options, ...menu} = useChoices(props, id => id);
  const name = nameOf(session, element.ref.file, attribute.names, value), title = valueTitle(session, element, attribute, value || placeholder || '');
  const none = attribute.required || !value ? [] : [{title: placeholder ? 'The default' : 'None', run: () => choose('')}];
  return (
    <div class="chooser">
      <MenuButton {...ariaOf(props)} {...menu} search={searchFor(attribute)} options={() => [...none, ...options()]}>
        {name && pictureOf(attribute.names, name.id)}
        <span class={classes('grow cut', !value && 'faint')}>{capital(title) || (attribute.required ? 'Choose one' : 'Not set')}</span><Icon name="down"/>
      </MenuButton>
      {name?.definition && <Button look="quiet" icon="edit" label={`Edit ${title}`} onClick={() => void session.reveal(name.definition!)}/>}
    </div>
  );
}

export function Chip({title, picture, faint, onOpen, onRemove}: {title: string; picture?: ComponentChildren; faint?: string; onOpen?: () => void; onRemove?: () => void}) {
  return (
    <span class={classes('chip', faint && 'faint')} title={faint}>
      {onOpen ? <button type="button" title={faint ?? `Go to ${title}`} onClick={onOpen}>{picture}<span class="cut">{title}</span></button> : <span><span class="cut">{title}</span></span>}
      {onRemove && <button type="button" aria-label={`Remove ${title}`} title="Remove" onClick={onRemove}><Icon name="close"/></button>}
    </span>
  );
}

export function Chips(props: Props) {
  const {element, attribute, value, label, disabled} = props, session = useSession(), ids = listOf(value);
  const inherited = ancestorsOf(session, element).flatMap(base => listOf(base.attributes[attribute.name]).map(id => ({id, base})));
  // A holder can have two of an item, and of nothing else.
  const has = (id: string): boolean => attribute.names !== 'item' && [...ids, ...inherited.map(each => each.id)].some(each => isId(each, id));
  const {onOpen, options, extra} = useChoices(props, (id, now) => [...listOf(now.attributes[attribute.name]), id].join(' '), has);
  const remove = (id: string) => change(session, element, `Change ${label.toLowerCase()}`, now => {
    const list = listOf(now.attributes[attribute.name]);
    return [setting(now, attribute.name, list.filter((_, at) => at !== list.lastIndexOf(id)).join(' '))];
  });
  const chip = (id: string) => {
    const definition = nameOf(session, element.ref.file, attribute.names, id)?.definition;
    return {title: valueTitle(session, element, attribute, id), picture: pictureOf(attribute.names, id, 20), onOpen: definition && (() => void session.reveal(definition))};
  };
  return (
    <div class="chips" role="group" aria-label={label}>
      {inherited.map(({id, base}, at) => <Chip key={`${at} ${id} inherited`} {...chip(id)} faint={`From ${base.attributes.name ?? plain(base.attributes.id ?? '')}`}/>)}
      {ids.map((id, at) => <Chip key={`${at} ${id}`} {...chip(id)} onRemove={disabled ? undefined : () => void remove(id)}/>)}
      <MenuButton {...ariaOf(props)} aria-label={`Add to ${label.toLowerCase()}`} look="quiet" icon="plus" search={searchFor(attribute)} {...{onOpen, options, extra}}>Add</MenuButton>
    </div>
  );
}
