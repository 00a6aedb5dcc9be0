import {useLayoutEffect} from 'preact/hooks';
import {isWithin} from '../engine/elements';
import type {Element, Problem, Ref} from '../engine/protocol';
import {useSession} from '../session';
import {Button, sentence} from '../ui/controls';
import {Icon} from '../ui/icon';

/** Beside its field, a message need not quote the value. */
export const briefly = (message: string): string => sentence(message.replace(/^in ".*?": /is, ''));

export function Problems({problems, id}: {problems: readonly Problem[]; id?: string}) {
  const session = useSession();
  if (problems.length === 0) return null;
  return (
    <div id={id} class="form-problems">
      {problems.map((problem, at) =>
        <p key={at} class={problem.severity}>
          <Icon name={problem.severity}/>
          <span>
            {problem.attribute ? briefly(problem.message) : sentence(problem.message)}{' '}
            {problem.fixes.map(fix => <Button key={fix.title} onClick={() => session.fix(fix)}>{fix.title}</Button>)}
          </span>
        </p>)}
    </div>
  );
}

/** Marks an element that has a problem anywhere in it, or a root that has one of its own. */
export function ProblemMark({element}: {element: Element}) {
  const found = useSession().problemsIn(element.ref).filter(each => element.ref.path.length > 0 || each.element?.path.length === 0);
  const worst = found.find(({severity}) => severity === 'error') ?? found[0];
  return worst && <span class={`problem-mark ${worst.severity}`} role="img" aria-label="Has a problem" title={sentence(worst.message)}><Icon name={worst.severity}/></span>;
}

/** In place of an attribute, it leads to an element's row in a tree, and leaves that shut. */
export const theRow = '#row';
const arrivals = new WeakSet<object>();

/** Calls `lead` when the author is led to an element or to anything in it. It answers whether that is the end of the way, which is then not taken again. */
export function useRevealed(element: Element, lead: (to: {element: Ref; attribute?: string}) => boolean, ...again: unknown[]): void {
  const revealed = useSession().revealed.value;
  useLayoutEffect(() => {
    if (revealed && !arrivals.has(revealed) && isWithin(revealed.element, element.ref) && lead(revealed)) arrivals.add(revealed);
  }, [revealed, ...again]);
}

/** Puts the focus in the first control under a node, ready to be typed over. */
export function focusIn(node: ParentNode | null | undefined): void {
  const control = node?.querySelector<HTMLElement>(':is(input:not([type=color]), select, textarea, .cm-content, [aria-haspopup]):not(:disabled)');
  // A text area hands its selection on to the editor that takes its place.
  if (control instanceof HTMLTextAreaElement) control.setSelectionRange(0, control.value.length);
  control?.focus();
  if (control instanceof HTMLInputElement) control.select();
  else if (control?.isContentEditable) getSelection()?.selectAllChildren(control);
}
