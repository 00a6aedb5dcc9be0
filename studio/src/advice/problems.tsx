import {useRef} from 'preact/hooks';
import {topOf} from '../engine/elements';
import type {Problem} from '../engine/protocol';
import {useSession, type Session} from '../session';
import {Button, counted, sentence, Spinner} from '../ui/controls';
import {Icon} from '../ui/icon';
import {BarItem} from './bar-item';

const mostListed = 100;

/** Such as `Strike, in Ambush`, or `ambush.xml, line 12` where no element is to blame. */
function placeOf(session: Session, {file, range, element}: Problem): string {
  const top = element?.path.length ? session.element(topOf(element)) : undefined;
  const line = `${file}, line ${range.start.line + 1}`;
  if (!top) return line;
  const name = top.attributes.name ?? top.attributes.id;
  return `${name ? `${name} (${top.name})` : top.name} · ${line}`;
}

function ProblemList({problems, onLeave}: {problems: readonly Problem[]; onLeave: () => void}) {
  const session = useSession();
  if (problems.length === 0) return <p class="dim">Nothing is wrong. Mistakes are listed here as you make them.</p>;
  const go = (problem: Problem): void => {
    onLeave();
    void session.reveal(problem);
  };
  return (
    <ul class="problems">
      {problems.slice(0, mostListed).map((problem, at) =>
        <li key={at}>
          <button type="button" class="entry" title="Go to it" onClick={() => go(problem)}>
            <span class={problem.severity} role="img" aria-label={problem.severity}><Icon name={problem.severity}/></span>
            <span class="grow">{sentence(problem.message)}<span class="hint">{placeOf(session, problem)}</span></span>
          </button>
          {problem.fixes.length > 0 &&
            <div class="row">
              {problem.fixes.map(fix => <Button key={fix.title} disabled={!session.isChecked.value} onClick={() => session.fix(fix)}>{fix.title}</Button>)}
            </div>}
        </li>)}
      {problems.length > mostListed && <li class="hint">And {counted(problems.length - mostListed, 'more problem')}.</li>}
    </ul>
  );
}

export function Problems() {
  const session = useSession();
  const errors = session.problems.value.filter(({severity}) => severity === 'error');
  const warnings = session.problems.value.filter(({severity}) => severity === 'warning');
  const counts = [errors.length > 0 && counted(errors.length, 'error'), warnings.length > 0 && counted(warnings.length, 'warning')].filter(Boolean);
  const worst = (errors[0] ?? warnings[0])?.severity;
  const hasAnswered = useRef(false);
  hasAnswered.current ||= session.isChecked.value;
  const face = !hasAnswered.current ? <><Spinner/>Checking</> : <><span class={worst ?? 'good'}><Icon name={worst ?? 'check'}/></span><b>{counts.join(', ') || 'No problems'}</b></>;
  return <BarItem title="Problems" face={face}>{close => <ProblemList problems={[...errors, ...warnings]} onLeave={close}/>}</BarItem>;
}
