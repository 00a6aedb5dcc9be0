import {useSignal} from '@preact/signals';
import {Fragment, type ComponentChildren, type ComponentProps} from 'preact';
import {useId, useLayoutEffect, useRef} from 'preact/hooks';
import {Button, Help} from '../ui/controls';
import {matches} from './values';

export interface Option {
  title: string;
  run: () => unknown;
  help?: string;
  /** Its own word in the language, for the search. */
  word?: string;
  picture?: ComponentChildren;
  /** A heading, which is shown where it changes. */
  group?: string;
}

interface MenuProps {
  /** The name of its search box. */
  search: string;
  /** It is called only while the menu is open. */
  options: () => readonly Option[];
  /** Those that come last, and are made from what has been typed. */
  extra?: (typed: string) => readonly Option[];
}

const gap = 4, tallest = 420;

function placeBeside(anchor: HTMLElement): Record<string, string> {
  const {left, top, bottom, width: least} = anchor.getBoundingClientRect(), width = Math.min(Math.max(least, 340), 460, innerWidth - 16);
  const below = innerHeight - bottom, isBelow = below > tallest * .7 || below > top;
  return {
    width: `${width}px`, left: `${Math.max(8, Math.min(left, innerWidth - width - 8))}px`, maxHeight: `${Math.min(tallest, (isBelow ? below : top) - 3 * gap)}px`,
    ...isBelow ? {top: `${bottom + gap}px`} : {bottom: `${innerHeight - top + gap}px`},
  };
}

function Menu({anchor, search, options, extra, onClose}: MenuProps & {anchor: HTMLElement; onClose: () => void}) {
  const ref = useRef<HTMLDivElement>(null), id = useId(), typed = useSignal(''), active = useSignal(0);
  const isNamed = ({title, word}: Option): number => Number(matches(typed.value, title, word));
  const found = options().filter(({title, word, help}) => matches(typed.value, title, word, help));
  const shown = [...typed.value ? found.sort((one, other) => isNamed(other) - isNamed(one)) : found, ...extra?.(typed.value.trim()) ?? []];

  useLayoutEffect(() => {
    ref.current!.showPopover();
    ref.current!.querySelector('input')!.focus();
  }, []);
  useLayoutEffect(() => void ref.current!.querySelector('[aria-selected=true]')?.scrollIntoView({block: 'nearest'}), [active.value, typed.value]);

  const pick = (option?: Option): void => {
    anchor.focus();
    onClose();
    void option?.run();
  };
  const press = (event: KeyboardEvent): void => {
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') active.value = (active.value + shown.length + (event.key === 'ArrowUp' ? -1 : 1)) % (shown.length || 1);
    else if (event.key === 'Enter' && !event.isComposing) pick(shown[active.value]);
    else if (event.key === 'Escape' || event.key === 'Tab') pick();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <div ref={ref} class="picker" popover="auto" style={placeBeside(anchor)} onToggle={event => event.newState === 'closed' && onClose()}>
      <input type="search" aria-label={search} placeholder={search} aria-controls={id} aria-activedescendant={`${id}-${active.value}`}
             onKeyDown={press} onInput={event => { typed.value = event.currentTarget.value; active.value = 0; }}/>
      <div id={id} role="listbox" aria-label={search} tabIndex={-1} onMouseDown={event => event.preventDefault()}>
        {shown.map((option, at) =>
          <Fragment key={`${option.word} ${option.title}`}>
            {!typed.value && option.group && option.group !== shown[at - 1]?.group && <h3>{option.group}</h3>}
            <div id={`${id}-${at}`} role="option" class="entry" aria-label={option.title} aria-selected={at === active.value}
                 onClick={() => pick(option)} onPointerMove={() => active.value = at}>
              {option.picture}
              <span class="grow">{option.title}{option.help && <span class="hint"><Help text={option.help}/></span>}</span>
            </div>
          </Fragment>)}
        {shown.length === 0 && <p class="hint">{typed.value ? 'Nothing matches that.' : 'There is nothing to choose yet.'}</p>}
      </div>
    </div>
  );
}

/** A button that opens a list to search and choose from. */
export function MenuButton({search, options, extra, onOpen, ...button}: MenuProps & {onOpen?: () => void} & ComponentProps<typeof Button>) {
  const anchor = useSignal<HTMLElement | undefined>(undefined);
  return (
    <>
      <Button {...button} aria-haspopup="listbox" aria-expanded={!!anchor.value} onClick={event => {
        anchor.value = anchor.value ? undefined : event.currentTarget;
        onOpen?.();
      }}/>
      {anchor.value && <Menu anchor={anchor.value} search={search} options={options} extra={extra} onClose={() => anchor.value = undefined}/>}
    </>
  );
}
