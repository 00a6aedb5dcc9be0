import {acceptCompletion, autocompletion, closeCompletion, type CompletionSource} from '@codemirror/autocomplete';
import {defaultKeymap, history, redo, undo} from '@codemirror/commands';
import {linter} from '@codemirror/lint';
import {EditorState, Prec, Transaction, type Extension} from '@codemirror/state';
import {EditorView, keymap, placeholder} from '@codemirror/view';
import {useSignal} from '@preact/signals';
import {useLayoutEffect, useRef} from 'preact/hooks';
import type {Element} from '../engine/protocol';
import {useSession} from '../session';
import {theme} from '../text/theme';
import {classes} from '../ui/controls';
import {useDraft, type Bound, type Draft} from './draft';
import {ariaOf} from './inputs';
import {briefly} from './problems';
import {attempt, type Tried} from './trying';

/** A template and prose are words with expressions in braces. Prose and a script have many lines. */
export type Mode = 'expression' | 'template' | 'prose' | 'script';

function editing(mode: Mode, draft: Draft, tryOut: (value: string, cursor?: number) => Promise<Tried>, tell: (problems: Tried['problems']) => void): Extension {
  const isOneLine = mode === 'expression' || mode === 'template', isCode = mode === 'expression' || mode === 'script';
  const complete: CompletionSource = async context => {
    if (!context.explicit && !context.matchBefore(isCode ? /(?<![\p{L}\d_])\p{L}[\p{L}\d_]*$|[.']$/u : /\{[^}]*$/)) return null;
    const {from, completions} = await tryOut(context.state.doc.toString(), context.pos);
    return {from, options: completions.map(({label, detail, help}) => ({label, detail, info: help?.replace(/`|\*\*/g, '') || undefined}))};
  };
  const check = async ({state: {doc}}: EditorView) => {
    const {problems} = draft.isDirty ? await tryOut(doc.toString()) : {problems: []};
    tell(problems);
    return problems.map(problem => ({...problem, from: Math.min(problem.from, doc.length), to: Math.min(problem.to, doc.length)}));
  };
  const enter = (view: EditorView): boolean => {
    // A word that is already whole needs no second Enter.
    const before = view.state.doc;
    if (acceptCompletion(view) && !view.state.doc.eq(before)) return true;
    closeCompletion(view);
    if (isOneLine) draft.commit();
    return isOneLine;
  };
  return [
    theme, history(), EditorView.lineWrapping,
    autocompletion({override: [complete], icons: false}), linter(check, {delay: 250, tooltipFilter: () => []}),
    Prec.highest(keymap.of([{key: 'Enter', run: enter, shift: enter}])),
    keymap.of([
      {key: 'Tab', run: acceptCompletion},
      {key: 'Escape', run: () => isOneLine && draft.isDirty && (draft.revert(), true)},
      // Once it is committed, these belong to the project's history.
      {key: 'Mod-z', run: view => draft.isDirty && (undo(view), true)},
      ...['Mod-y', 'Mod-Shift-z'].map(key => ({key, run: (view: EditorView) => draft.isDirty && (redo(view), true)})),
      ...defaultKeymap,
    ]),
    isOneLine ? [
      EditorView.clipboardInputFilter.of(text => text.replace(/\s*[\r\n]\s*/g, ' ')),
      EditorState.transactionFilter.of(each => each.newDoc.lines > each.startState.doc.lines ? [] : each),
    ] : [],
    EditorView.domEventHandlers({blur: (_, view) => {
      closeCompletion(view);
      draft.commit();
    }}),
    EditorView.updateListener.of(({docChanged, transactions, state}) => {
      if (docChanged && !transactions.some(each => each.annotation(Transaction.remote))) draft.type(state.doc.toString());
    }),
  ];
}

/** Completes and checks as one types. It is a plain text area until the pointer or the focus first comes to it, so that a long form is quick. */
export function ExpressionField({element, attribute, mode, ...bound}: Bound & {element: Element; attribute: string; mode: Mode}) {
  const session = useSession(), draft = useDraft(bound), host = useRef<HTMLDivElement>(null);
  const view = useSignal<EditorView | undefined>(undefined), problems = useSignal<Tried['problems']>([]);

  const wake = (): EditorView => view.value ??= new EditorView({parent: host.current!, doc: draft.text, extensions: [
    editing(mode, draft, (value, cursor) => attempt(session, element, attribute, value, cursor), found => problems.value = found),
    placeholder(bound.placeholder ?? ''),
    EditorView.contentAttributes.of({'aria-label': bound.label, ...bound.describedBy && {'aria-describedby': bound.describedBy}}),
  ]});
  const enter = ({currentTarget: {selectionStart: anchor, selectionEnd: head}}: {currentTarget: HTMLTextAreaElement}): void => {
    wake().dispatch({selection: mode === 'expression' ? {anchor: 0, head: draft.text.length} : {anchor, head}});
    wake().focus();
  };
  const sleep = (): void => {
    view.peek()?.destroy();
    view.value = undefined;
  };

  useLayoutEffect(() => sleep, [bound.disabled]);
  useLayoutEffect(() => {
    const doc = view.value?.state.doc;
    if (!doc || doc.toString() === draft.text) return;
    view.value!.dispatch({changes: {from: 0, to: doc.length, insert: draft.text}, annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)]});
  }, [draft.text]);

  const problem = draft.isDirty ? problems.value[0] : undefined;
  return (
    <div class={classes('expression', mode, bound.invalid && !draft.isDirty && 'invalid')} data-dirty={String(draft.isDirty)}
         onPointerEnter={() => bound.disabled || wake()}>
      <div ref={host}/>
      {!view.value && <textarea rows={1} {...ariaOf(bound)} value={draft.text} placeholder={bound.placeholder} onFocus={enter}/>}
      {problem && <p class={`expression-problem ${problem.severity}`} role="status">{briefly(problem.message)}</p>}
    </div>
  );
}
