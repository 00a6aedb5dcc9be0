import {useRef} from 'preact/hooks';
import {isSame} from '../engine/elements';
import type {Element, ElementKind} from '../engine/protocol';
import {useSession} from '../session';
import {Button} from '../ui/controls';
import {Icon} from '../ui/icon';
import {inheritedStats, knownStats, ownStats, statIds, statTitle} from './definitions';
import {change, isLocked} from './editing';
import {TextInput} from './inputs';
import {settingStats} from './making';
import {MenuButton} from './menu';
import {focusIn, Problems, useRevealed} from './problems';
import {fold, idFrom} from './values';

/** A modifier can alter these, but nothing has them. */
const onlyModified = ['damage_dealt', 'damage_taken', 'healing', 'range', 'radius'];

/** Rows of a name and a number. `kind` is that of the child that holds them. */
export function Stats({element, kind}: {element: Element; kind: ElementKind}) {
  const session = useSession(), ref = useRef<HTMLElement>(null), disabled = isLocked(session, element);
  const own = ownStats(session, element), inherited = inheritedStats(session, element), ids = statIds(session, [element]);
  const holders = element.children.filter(({name}) => name === kind.name), problems = holders.flatMap(holder => session.problemsIn(holder.ref));

  const titleOf = (id: string): string => statTitle(session, element, id);
  const set = (id: string, value: string) => change(session, element, `Change ${id}`, now => settingStats(session, now, new Map([[id, value.trim()]])));
  const focus = (id: string | undefined): void => focusIn(ref.current?.querySelector(`[data-stat="${CSS.escape(fold(id ?? ''))}"]`) ?? ref.current);
  const add = (id: string) => set(id, '1').then(() => setTimeout(() => focus(id)));
  useRevealed(element, to => holders.some(holder => isSame(holder.ref, to.element)) && (focus(to.attribute), true));

  const known = (): string[] => knownStats(session, element);
  return (
    <section ref={ref} class="form-section" aria-label="Stats">
      <h3>Stats</h3>
      <div class="stats">
        {ids.map(id =>
          <div key={id} class="stat" data-stat={id}>
            <span class="grow cut" title={id}>{titleOf(id)}</span>
            <TextInput numeric label={titleOf(id)} value={own.get(id)?.value ?? ''} placeholder={inherited.get(id)?.value} disabled={disabled}
                       invalid={problems.some(({attribute}) => attribute && fold(attribute) === id)} commit={value => set(id, value)}/>
            <Button look="quiet" icon={inherited.has(id) ? 'restart' : 'close'} label={inherited.has(id) ? `Inherit ${titleOf(id)} again` : `Remove ${titleOf(id)}`}
                    tabIndex={-1} disabled={disabled || !own.has(id)} onClick={() => void set(id, '')}/>
          </div>)}
        {!disabled &&
          <MenuButton look="quiet" icon="plus" search="Search, or name a new stat"
                      options={() => known().filter(id => ![...ids, ...onlyModified].includes(id)).map(id => ({title: titleOf(id), word: id, run: () => add(id)}))}
                      extra={typed => [idFrom(typed)].filter(id => id && !known().includes(id)).map(id => ({title: `Add “${id}”`, picture: <Icon name="plus"/>, run: () => add(id)}))}>
            Add a stat
          </MenuButton>}
      </div>
      <Problems problems={problems}/>
    </section>
  );
}
