import type {Element} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {kindOf} from './definitions';
import {ownText} from './editing';
import {valueTitle} from './name-fields';
import {listOf} from './values';
import {capital, elementTitle, labelOf, plain, sentenceOf} from './wording';

interface Piece { text: string; look?: 'value' | 'aside' }

function piecesOf(session: Session, element: Element): Piece[] {
  const declared = kindOf(session, element)?.attributes ?? [], untold = new Set(Object.keys(element.attributes));
  const valueOf = (name: string): string => {
    const attribute = declared.find(each => each.name === name), value = name === ownText ? element.text && `“${element.text}”` : element.attributes[name] ?? '';
    untold.delete(name);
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

/** What to call an element in a list. */
export function titleOf(session: Session, element: Element): string {
  const {name, id, description} = element.attributes, kind = kindOf(session, element);
  const called = kind?.attributes.some(each => each.name === 'name') ? capital(plain(id ?? '')) : id;
  if (kind?.defines || element.ref.path.length === 0) return name || kind?.defines && called || elementTitle(element.name);
  return description || piecesOf(session, element).filter(({look}) => look !== 'aside').map(({text}) => text).join('');
}
