import {useSignal} from '@preact/signals';
import type {ComponentChildren} from 'preact';
import {useId, useRef} from 'preact/hooks';

/** A button of the bar, and the panel that it opens above itself. The panel's content is made only while it is open. */
export function BarItem({title, face, children}: {title: string; face: ComponentChildren; children: (close: () => void) => ComponentChildren}) {
  const id = useId(), button = useRef<HTMLButtonElement>(null), panel = useRef<HTMLDivElement>(null), isOpen = useSignal(false);
  const toggled = ({newState}: ToggleEvent): void => {
    isOpen.value = newState === 'open';
    panel.current!.style.setProperty('--left', `${button.current!.getBoundingClientRect().left}px`);
  };
  return (
    <>
      <button ref={button} type="button" class="button quiet advice-item" title={title} popovertarget={id}>{face}</button>
      <div ref={panel} id={id} class="advice-panel" popover="auto" role="dialog" aria-label={title} onBeforeToggle={toggled}>
        {isOpen.value && children(() => panel.current!.hidePopover())}
      </div>
    </>
  );
}
