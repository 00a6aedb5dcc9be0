import './advice.css';
import type {ComponentChildren} from 'preact';
import {useEffect} from 'preact/hooks';
import {topElements} from '../engine/elements';
import {useSession} from '../session';
import {Button, counted, Notice, sentence, Spinner} from '../ui/controls';
import {Icon, type IconName} from '../ui/icon';
import {advisorOf, testResults, testsElsewhere, type Finding} from './advisor';
import {BarItem} from './bar-item';
import {HeatSwitch} from './heat-switch';
import {Problems} from './problems';
import {balanceInWords, solutionInWords, type Verdict} from './wording';

/** Whether the battle has been checked, and has errors. */
function useIsBroken(): boolean {
  const session = useSession(), model = session.model.value;
  return session.problems.value.some(({severity, file}) => severity === 'error' && model?.documents.some(each => each.file === file));
}

/** One of the engine's findings, or else why there is none. */
function Judgement<Answer extends {faults: string[]}>({question, icon, finding, inWords, children}: {
  question: string;
  icon: IconName;
  finding: Finding<Answer>;
  inWords: (answer: Answer) => Verdict;
  children?: ComponentChildren;
}) {
  const session = useSession(), {answer, failure, isFinal} = finding;
  const isBroken = useIsBroken(), isResting = advisorOf(session).isResting.value, faults = answer?.faults ?? [];
  const verdict: Verdict =
    answer ? inWords(answer)
    : failure !== undefined ? {tone: 'warning', headline: question, aside: 'not known', details: [sentence(failure)]}
    : isBroken ? {headline: question, aside: 'mend the errors first', details: ['This is worked out once the battle has no errors.']}
    : {headline: question, details: [isResting ? 'This is worked out when you go back to editing.' : 'This is being worked out.']};
  const face = (
    <>
      {isFinal || isBroken || isResting ? <span class={verdict.tone}><Icon name={icon}/></span> : <Spinner/>}
      {answer ? <b class="cut">{verdict.headline}</b> : verdict.headline}
      {faults.length > 0 ? <span class="warning cut">a rule went wrong</span> : verdict.aside && <span class="hint cut">{verdict.aside}</span>}
    </>
  );
  return (
    <BarItem title={question} face={face}>
      {() =>
        <div class="column">
          <h2>{verdict.headline}</h2>
          {verdict.details.map(line => <p key={line}>{line}</p>)}
          {faults.slice(0, 3).map(fault => <Notice key={fault} tone="warning"><span>A rule went wrong.<br/>{fault}</span></Notice>)}
          {answer && children}
          {session.campaign.value && <p class="hint">This battle is judged by itself, with nothing carried over from earlier ones.</p>}
        </div>}
    </BarItem>
  );
}

function Tests() {
  const session = useSession(), advisor = advisorOf(session), findings = advisor.findings.value, isBroken = useIsBroken();
  const count = topElements(session.model.value, 'test').length + testsElsewhere(session).flatMap(({tests}) => tests).length;
  const results = testResults(findings), failed = results.filter(({failures}) => failures.length > 0).length;
  const isRunning = !isBroken && !advisor.isResting.value && !(findings.tests.isFinal && findings.otherTests.isFinal);
  const [tone, text] =
    count === 0 ? [undefined, 'No tests']
    : failed > 0 ? ['error', `${failed} of ${counted(count, 'test')} ${failed === 1 ? 'fails' : 'fail'}`]
    : results.length >= count ? ['good', `${counted(count, 'test')} ${count === 1 ? 'passes' : 'pass'}`]
    : [undefined, isRunning ? counted(count, 'test') : `${counted(count - results.length, 'test')} not run`];
  const show = (): void => {
    session.playing.value = undefined;
    session.view.value = 'tests';
  };
  return (
    <button type="button" class="button quiet advice-item" title="Show the tests" onClick={show}>
      {count > 0 && !tone && isRunning ? <Spinner/> : <span class={tone}><Icon name="test"/></span>}
      {tone ? <b>{text}</b> : text}
    </button>
  );
}

export function AdviceBar() {
  const session = useSession(), advisor = advisorOf(session), {solution, balance} = advisor.findings.value;
  useEffect(() => advisor.start(), [advisor]);
  const script = solution.answer?.answer === 'solved' ? solution.answer.script : undefined;
  return (
    <section class="advice-bar" aria-label="Advice">
      <div><Problems/></div>
      {session.battle.value !== undefined &&
        <>
          <div>
            <Judgement question="Can it be won?" icon="goal" finding={solution}
                       inWords={answer => solutionInWords(answer, !!solution.isFinal, !!balance.answer?.won)}>
              {script && script.length > 0 && <pre class="advice-script" tabIndex={0}>{script.join('\n')}</pre>}
              <p class="hint">The search plays against the real enemies, with the battle’s own dice. It knows each roll beforehand, and sees through fog.</p>
            </Judgement>
            {script && <Button icon="play" label="Watch the winning moves" onClick={() => session.play({script})}>Watch</Button>}
          </div>
          <div class="advice-balance">
            <Judgement question="How hard is it?" icon="chart" finding={balance} inWords={balanceInWords}/>
            <HeatSwitch/>
          </div>
          <div><Tests/></div>
        </>}
    </section>
  );
}
