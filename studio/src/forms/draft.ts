import {useSignal} from '@preact/signals';
import {useLayoutEffect, useMemo, useRef} from 'preact/hooks';

/** What every control is given. It is keyed by its element, so `commit` never comes to mean another. */
export interface Bound {
  value: string;
  /** Its promise is kept once `value` shows the result. */
  commit: (value: string) => Promise<unknown>;
  label: string;
  id?: string;
  describedBy?: string;
  placeholder?: string;
  disabled?: boolean;
  invalid?: boolean;
}

export interface Draft {
  readonly text: string;
  readonly isDirty: boolean;
  type(text: string): void;
  commit(): void;
  revert(): void;
}

/** What is being typed, and then what is on its way to the engine, both of which outrank the model. It is committed if its field is taken away. */
export function useDraft(bound: Pick<Bound, 'value' | 'commit'>): Draft {
  const typed = useSignal<string | undefined>(undefined), sent = useSignal<{text: string} | undefined>(undefined), now = useRef(bound);
  now.current = bound;
  const draft = useMemo((): Draft => {
    const saved = (): string => sent.value?.text ?? now.current.value;
    return {
      get text() { return typed.value ?? saved(); },
      get isDirty() { return typed.value !== undefined; },
      type(text) { typed.value = text === saved() ? undefined : text; },
      revert() { typed.value = undefined; },
      commit() {
        if (typed.value === undefined) return;
        const mine = sent.value = {text: typed.value};
        typed.value = undefined;
        // The form has been drawn from the new model by the next task.
        void now.current.commit(mine.text).finally(() => setTimeout(() => { if (sent.value === mine) sent.value = undefined; }));
      },
    };
  }, []);
  useLayoutEffect(() => () => draft.commit(), []);
  return draft;
}

export function choose(draft: Draft, text: string): void {
  draft.type(text);
  draft.commit();
}
