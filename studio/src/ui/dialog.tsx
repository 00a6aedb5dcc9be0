import type {ComponentChildren} from 'preact';
import {useId, useLayoutEffect, useRef} from 'preact/hooks';
import {Button, classes} from './controls';

/** It is open for as long as it is rendered. The focus starts on the child that has `autofocus`. */
export function Dialog({title, onClose, wide, actions, children}: {
  title: string;
  onClose: () => void;
  wide?: boolean;
  actions?: ComponentChildren;
  children: ComponentChildren;
}) {
  const ref = useRef<HTMLDialogElement>(null), heading = useId();
  useLayoutEffect(() => {
    const dialog = ref.current!;
    dialog.showModal();
    // Closing it, before it is taken away, gives the focus back.
    return () => dialog.close();
  }, []);
  return (
    <dialog ref={ref} class={classes('dialog', wide && 'wide')} aria-labelledby={heading} onClose={onClose}
            onMouseDown={event => event.target === ref.current && onClose()}>
      <h2 id={heading}>{title}</h2>
      <div class="dialog-body">{children}</div>
      {actions && <footer>{actions}</footer>}
      <Button look="quiet" icon="close" label="Close" onClick={onClose}/>
    </dialog>
  );
}
