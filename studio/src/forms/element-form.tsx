import './forms.css';
import type {Element} from '../engine/protocol';
import {useSession} from '../session';
import {Button, Notice} from '../ui/controls';
import {kindOf, statsKindOf} from './definitions';
import {isWellFormed} from './editing';
import {Fields, type Filter} from './fields';
import {keyFor} from './identity';
import {Stats} from './stats';
import {TableSheet} from './table-sheet';
import {effectKinds, partKinds, Tree} from './tree';
import {elementTitle} from './wording';

/** Says why nothing of that file can be changed, if its text is not well formed. */
export function Unreadable({element}: {element: Element}) {
  const session = useSession(), {file} = element.ref;
  const range = session.problems.value.find(each => each.file === file && each.severity === 'error')?.range;
  return !isWellFormed(session, element.ref) && (
    <Notice tone="error">
      <span>The text of {file} has a mistake{range && ` on line ${range.start.line + 1}`}, so this cannot be changed. Mend the text, or undo.</span>
      <Button onClick={() => session.text.value = {file, range}}>Show it</Button>
    </Notice>
  );
}

function Children({element, omit = []}: Filter & {element: Element}) {
  const session = useSession(), stats = statsKindOf(session, element), holdsEffects = kindOf(session, element)?.holdsEffects;
  const children = element.children.filter(({name}) => !omit.includes(name) && name !== stats?.name);
  const effects = children.filter(child => holdsEffects && (kindOf(session, child)?.isEffect ?? true)), parts = children.filter(child => !effects.includes(child));
  const offers = partKinds(session, element).filter(({name}) => !omit.includes(name));
  const held = (kindOf(session, element)?.children ?? []).filter(name => name !== stats?.name);
  const heading = held.length === 1 ? `${elementTitle(held[0]!).replace(/sh$/, 'she')}s` : 'Special rules';
  return (
    <>
      {stats && !omit.includes(stats.name) && <Stats element={element} kind={stats}/>}
      {holdsEffects &&
        <section class="form-section" aria-label="Effects">
          <h3>What it does</h3>
          {effects.length === 0 && <p class="dim">Nothing yet. Add effects, and they happen in order.</p>}
          <Tree eager element={element} shown={effects} offers={effectKinds(session, element)}/>
        </section>}
      {(parts.length > 0 || offers.length > 0 && !session.isReadOnly(element.ref)) &&
        <section class="form-section" aria-label={heading}>
          <h3>{heading}</h3>
          {parts.length === 0 && held.includes('modifier') &&
            <p class="hint">A modifier changes a stat, a ban forbids something, and a trigger makes something happen, such as damage at the start of each turn.</p>}
          <Tree eager={offers.length === 1 || element.name === 'state'} element={element} shown={parts} offers={offers}/>
        </section>}
    </>
  );
}

/**
 * An element's attributes, text and children, with its problems, laid out for any width from 260 pixels. A root's children are left out.
 * `only` shows just those attributes (`#text` is its text) and no children; `omit` leaves out attributes or children by name.
 */
export function ElementForm({element: given, only, omit}: Filter & {element: Element}) {
  const session = useSession(), element = session.element(given.ref) ?? given;
  return (
    <div key={keyFor(session, element)} class="form">
      <Unreadable element={element}/>
      <Fields {...{element, only}} omit={element.table ? [...omit ?? [], 'columns'] : omit}/>
      {element.table && <TableSheet element={element}/>}
      {!only && element.ref.path.length > 0 && <Children {...{element, omit}}/>}
    </div>
  );
}
