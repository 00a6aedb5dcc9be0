import './advice.css';
import {useSignal, useSignalEffect} from '@preact/signals';
import {useRef} from 'preact/hooks';
import {isSame, topElements} from '../engine/elements';
import type {Element, Path, Problem, TestResult} from '../engine/protocol';
import {change} from '../forms/editing';
import {ElementForm} from '../forms/element-form';
import {keyFor} from '../forms/identity';
import {useSession} from '../session';
import {Button, classes, Empty, Notice, sentence, Spinner} from '../ui/controls';
import {Icon} from '../ui/icon';
import {advisorOf, testsElsewhere, type Finding} from './advisor';

const linesOf = (script: string): string[] => script.split('\n').map(line => line.trim());

function Failure({problem}: {problem: Problem}) {
  return <p class="test-failure"><Icon name="error"/><span>{sentence(problem.message)}</span></p>;
}

/** Each failure stands under its line. One that lies elsewhere, such as in a rule, comes last. */
function Script({test, result}: {test: Element; result: TestResult | undefined}) {
  const failures = result?.failures ?? [];
  const lines = linesOf(result?.script ?? test.text).map((text, at) => ({
    text,
    failures: failures.filter(({file, range}) => file === test.ref.file && range.start.line === result!.firstLine + at),
  })).filter(({text}) => text !== '');
  return (
    <div class="test-script">
      {lines.length === 0 && <p class="hint">This test has no moves yet.</p>}
      {lines.map((line, at) =>
        <div key={at} class={classes(line.failures.length > 0 && 'failed')}>
          <code>{line.text}</code>
          {line.failures.map(problem => <Failure key={problem.message} problem={problem}/>)}
        </div>)}
      {failures.filter(problem => !lines.some(line => line.failures.includes(problem))).map(problem => <Failure key={problem.message} problem={problem}/>)}
    </div>
  );
}

/** `file` is the battle or the campaign that it plays. Only a battle's script can be watched. */
function TestCard({test, file, result, isRunning}: {test: Element; file: Path; result: TestResult | undefined; isRunning: boolean}) {
  const session = useSession(), card = useRef<HTMLElement>(null), isEditing = useSignal(false), isUnfolded = useSignal(false);
  const name = test.attributes.name || result?.name || 'A test with no name', fails = !!result && result.failures.length > 0;
  const isSelected = isSame(session.selected.value, test.ref), problems = session.problemsIn(test.ref);
  const isOpen = isUnfolded.value || isEditing.value || fails || problems.length > 0;
  useSignalEffect(() => {
    if (!isSame(session.revealed.value?.element, test.ref)) return;
    isUnfolded.value = true;
    card.current!.scrollIntoView({block: 'nearest'});
  });
  const renewed = result?.renewed, status = !result ? 'Not run' : fails ? 'Fails' : 'Passes';
  return (
    <article ref={card} class={classes('card test', isSelected && 'selected')} aria-label={name}>
      <header class="row">
        <button type="button" class="entry grow" aria-expanded={isOpen} onClick={() => isUnfolded.value = !isUnfolded.value}>
          {!result && isRunning
            ? <Spinner/>
            : <span class={!result ? 'dim' : fails ? 'error' : 'good'} role="img" aria-label={status} title={status}>
                <Icon name={!result ? 'minus' : fails ? 'error' : 'check'}/>
              </span>}
          <b class="cut">{name}</b>
          <span class="dim"><Icon name={isOpen ? 'up' : 'down'}/></span>
        </button>
        {session.battles.value.some(each => each.file === file) &&
          <Button look="quiet" icon="play" onClick={() => session.play({file, script: linesOf(test.text).filter(Boolean)})}>Watch</Button>}
        {!session.isReadOnly(test.ref) &&
          <>
            <Button look="quiet" icon="edit" label="Change its name or its script" pressed={isEditing.value} onClick={() => isEditing.value = !isEditing.value}>Edit</Button>
            <Button look="quiet" icon="trash" label="Delete this test"
                    onClick={() => void change(session, test, 'Delete a test', ({ref}) => [{op: 'remove', element: ref}])}/>
          </>}
      </header>
      {fails && renewed !== undefined && !session.isReadOnly(test.ref) &&
        <Notice tone="warning">
          <span>These moves now end otherwise than they did. If you meant that, the test can expect the new result.</span>
          <Button onClick={() => void change(session, test, 'Accept a test’s result', ({ref}) => [{op: 'setText', element: ref, text: renewed}])}>Accept the new result</Button>
        </Notice>}
      {isEditing.value
        ? <><ElementForm element={test}/>{result?.failures.map(problem => <Failure key={problem.message} problem={problem}/>)}</>
        : isOpen && <><Script test={test} result={result}/>{!result && problems.map(problem => <Failure key={problem.message} problem={problem}/>)}</>}
    </article>
  );
}

function TestList({title, file, tests, finding}: {title: string; file: Path; tests: Element[]; finding: Finding<TestResult[]>}) {
  const session = useSession(), isBroken = session.isChecked.value && !session.isSound.value;
  if (tests.length === 0) return null;
  return (
    <section class="column" aria-label={title}>
      <h3>{title}</h3>
      {isBroken && <Notice tone="warning"><span>These tests run once the battle has no errors.</span></Notice>}
      {finding.failure !== undefined && <Notice tone="warning"><span>These tests could not be run. {sentence(finding.failure)}</span></Notice>}
      {tests.map(test =>
        <TestCard key={keyFor(session, test)} test={test} file={file} isRunning={!isBroken && !finding.isFinal}
                  result={finding.answer?.find(({element}) => isSame(element, test.ref))}/>)}
    </section>
  );
}

export function TestsView() {
  const session = useSession(), findings = advisorOf(session).findings.value;
  const own = topElements(session.model.value, 'test'), others = testsElsewhere(session);
  if (own.length + others.length === 0) {
    return (
      <Empty icon="test" title="No tests yet" actions={<Button look="primary" icon="play" onClick={() => session.play()}>Play the battle</Button>}>
        Play a few moves, and press “Keep as a test”. They are played again after every change, and you are told if they no longer end in the same way.
      </Empty>
    );
  }
  return (
    <div class="tests">
      <div class="column">
        <div>
          <h2>Tests</h2>
          <p class="dim">These are played again after every change. To add one, play and press “Keep as a test”.</p>
        </div>
        <TestList title="This battle" file={session.battle.value!} tests={own} finding={findings.tests}/>
        {others.map(each => <TestList key={each.file} {...each} finding={findings.otherTests}/>)}
      </div>
    </div>
  );
}
