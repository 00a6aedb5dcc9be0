import type {Element} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {kindOf} from './definitions';
import {ownText} from './editing';
import {valueTitle} from './name-fields';
import {resolve} from './paths';
import {listOf} from './values';
import {capital, elementTitle, labelOf, plain, sentenceOf} from './wording';

interface Piece { text: string; look?: 'value' | 'aside' }

function piecesOf(session: Session, element: Element): Piece[] {
  const declared = kindOf(session, element)?.attributes ?? [], untold = new Set(Object.keys(element.attributes));
  const valueOf = (name: string): string => {
    const attribute = declared.find(each => each.name === name), value = name === ownText ? element.text && `“${element.text}”` : element.attributes[name] ?? '';
    untold.delete(name);
    if (attribute?.mayBeComputed && value.trim().startsWith('{')) return value;
    return attribute?.names || attribute?.words?.length ? listOf(value).map(id => valueTitle(session, element, attribute, id)).join(', ') : value;
  };
  const fill = (words: string, isOptional: boolean): Piece[] => {
    const pieces = words.split(/[{}]/).map((part, at): Piece | undefined => {
      if (at % 2 === 0) return {text: part};
      const [name, otherwise] = part.split('|'), text = valueOf(name!);
      return text ? {text, look: 'value'} : isOptional ? undefined : {text: otherwise ?? '…'};
    });
    return pieces.every(piece => !!piece) ? pieces : [];
  };
  const [first, ...rest] = sentenceOf(element.name).split(/[[\]]/).flatMap((words, at) => fill(words, at % 2 === 1)).filter(({text}) => text);
  if (element.attributes.name) untold.delete('id');
  const asides = [...untold].map((name): Piece => ({text: ` · ${labelOf(element.name, name).toLowerCase()}: ${valueOf(name)}`, look: 'aside'}));
  return [first?.look ? first : {text: capital(first?.text ?? '')}, ...rest, ...asides];
}

/** An element in words. Every attribute that it has is told. */
export function Sentence({element}: {element: Element}) {
  return <span class="sentence">{piecesOf(useSession(), element).map(({text, look}, at) => <span key={at} class={look}>{text}</span>)}</span>;
}

const inBrief = (session: Session, element: Element): string =>
  piecesOf(session, element).filter(({look}) => look !== 'aside').map(({text}) => text).join('');

/** What an element's children do, in a sentence each. */
export function summaryOf(session: Session, {children}: Element): string {
  const clause = (element: Element): string => {
    const inner = element.children.map(clause).map(text => text.charAt(0).toLowerCase() + text.slice(1));
    return [inBrief(session, element), inner.join(', and ')].filter(Boolean).join(': ');
  };
  return children.map(child => `${clause(child)}.`).join(' ');
}

/** What to call an element in a list. */
export function titleOf(session: Session, element: Element): string {
  const {name, id, description, file} = element.attributes, kind = kindOf(session, element);
  // A campaign's battle goes by its scenario's name.
  const scenario = file && session.battles.value.find(each => each.file === resolve(element.ref.file, file));
  const called = scenario ? scenario.title : kind?.attributes.some(each => each.name === 'name') ? capital(plain(id ?? '')) : id;
  if (kind?.defines || element.ref.path.length === 0) return name || kind?.defines && called || elementTitle(element.name);
  return description || inBrief(session, element);
}
