import {signal} from '@preact/signals';
import {useLayoutEffect, useRef} from 'preact/hooks';
import {Stopped} from '../engine/engine';
import {Button, Notice, sentence} from './controls';

interface Toast { text: string; tone: 'good' | 'warning' | 'error'; action?: {title: string; run: () => void} }

const shown = signal<readonly Toast[]>([]);
const dismiss = (gone: Toast): void => { shown.value = shown.peek().filter(each => each !== gone); };

/** Says something for a few seconds. */
export function toast(text: string, tone: Toast['tone'] = 'good', action?: Toast['action']): void {
  const added = {text, tone, action};
  shown.value = [...shown.peek().filter(each => each.text !== text).slice(-2), added];
  setTimeout(() => dismiss(added), tone === 'good' ? 5000 : 10_000);
}

export function toastFailure(error: unknown): void {
  if (!(error instanceof Stopped)) toast(sentence(error instanceof Error ? error.message : 'something went wrong'), 'error');
}

export function Toasts() {
  const ref = useRef<HTMLDivElement>(null);
  // A popover that was shown last lies over any dialog.
  useLayoutEffect(() => {
    ref.current!.hidePopover();
    ref.current!.showPopover();
  }, [shown.value]);
  return (
    <div ref={ref} class="toasts" popover="manual" aria-live="polite">
      {shown.value.map(each =>
        <Notice key={each.text} tone={each.tone}>
          <span>{each.text}</span>
          {each.action && <Button onClick={() => { dismiss(each); each.action?.run(); }}>{each.action.title}</Button>}
          <Button look="quiet" icon="close" label="Dismiss" onClick={() => dismiss(each)}/>
        </Notice>)}
    </div>
  );
}
