import {computed, effect, signal, type ReadonlySignal} from '@preact/signals';
import {Engine, Stopped} from '../engine/engine';
import type {Balance, Element, Path, Solution, TestResult} from '../engine/protocol';
import type {Session} from '../session';

interface Answers { tests: TestResult[]; otherTests: TestResult[]; solution: Solution; balance: Balance }
type Topic = keyof Answers;

/** What is known so far. With neither `answer` nor `failure`, nothing is yet. */
export interface Finding<Answer> { answer?: Answer; failure?: string; isFinal?: boolean }
export type Findings = {[Key in Topic]: Finding<Answers[Key]>};

/** What advice is about. Any change makes a new one, and so makes all earlier advice stale. */
interface Subject { files: unknown; battle: Path | undefined; others: readonly Path[] }
type Ask<Answer> = (engine: Engine, subject: Subject & {battle: Path}, onProgress: (answer: Answer) => void) => Promise<Answer>;
interface Job { topic: Topic; ask: Ask<Answers[Topic]>; isFinal(answer: Answers[Topic]): boolean }

/** `isFinal` says whether its answer leaves nothing for a later job to add. */
const job = <Key extends Topic>(topic: Key, ask: Ask<Answers[Key]>, isFinal: (answer: Answers[Key]) => boolean = () => true): Job => ({topic, ask, isFinal});
const isProved = ({answer, round, ruledOut, lastRound}: Solution): boolean => ruledOut >= (answer === 'solved' ? round - 1 : lastRound);
const fewBattles = 20, manyBattles = 200;

/** In the order that they are done: a quick answer to everything, and then better ones. */
const jobs: readonly Job[] = [
  job('tests', (engine, {battle}) => engine.request('gridstep/test', {file: battle})),
  job('solution', (engine, {battle}, show) => engine.request('gridstep/solve', {file: battle, thorough: false}, show), isProved),
  job('balance', (engine, {battle}, show) => engine.request('gridstep/sim', {file: battle, battles: fewBattles}, show), ({certain}) => certain),
  job('otherTests', async (engine, {others}) => {
    const results: TestResult[] = [];
    for (const file of others) results.push(...await engine.request('gridstep/test', {file}));
    return results;
  }),
  job('solution', (engine, {battle}, show) => engine.request('gridstep/solve', {file: battle, thorough: true}, show)),
  job('balance', (engine, {battle}, show) =>
    engine.request('gridstep/sim', {file: battle, battles: manyBattles}, balance => balance.battles > fewBattles && show(balance))),
];

const nothing: Findings = {tests: {}, otherTests: {}, solution: {}, balance: {}};
/** Milliseconds without an edit, before any work begins. */
const pause = 500;

/** Judges the battle that is being edited, in a worker of its own. */
export class Advisor {
  /** Always of the files as they are now. */
  readonly findings: ReadonlySignal<Findings>;
  /** It does no work while the author plays, or cannot see the page. */
  readonly isResting: ReadonlySignal<boolean>;

  readonly #session: Session;
  readonly #engine: Engine;
  readonly #subject: ReadonlySignal<Subject>;
  readonly #isHidden = signal(false);
  readonly #work = signal<{subject?: Subject; jobsDone: number; findings: Findings}>({jobsDone: 0, findings: nothing});

  constructor(session: Session) {
    this.#session = session;
    this.#engine = new Engine(() => session.project.files.peek());
    const others = computed(() => JSON.stringify(testsElsewhere(session).map(({file}) => file)));
    this.#subject = computed(() => ({files: session.project.files.value, battle: session.battle.value, others: JSON.parse(others.value) as Path[]}));
    this.findings = computed(() => this.#work.value.subject === this.#subject.value ? this.#work.value.findings : nothing);
    this.isResting = computed(() => this.#isHidden.value || session.playing.value !== undefined);
  }

  /** Keeps the findings up to date, until what it returns is called. */
  start(): () => void {
    const noteVisibility = (): void => { this.#isHidden.value = document.hidden; };
    noteVisibility();
    document.addEventListener('visibilitychange', noteVisibility);
    const stopWorking = effect(() => {
      const subject = this.#subject.value, {battle} = subject;
      if (battle === undefined || !this.#session.isSound.value || this.isResting.value) return;
      const timer = setTimeout(() => void this.#advise(subject, battle), pause);
      return () => {
        clearTimeout(timer);
        if (this.#engine.busy) this.#engine.stop();
      };
    });
    const stopTelling = effect(() => {
      const failures = testResults(this.findings.value).flatMap(result => result.failures);
      if (failures.length + this.#session.failures.peek().length > 0) this.#session.failures.value = failures;
    });
    return () => {
      document.removeEventListener('visibilitychange', noteVisibility);
      stopWorking();
      stopTelling();
      this.#engine.stop();
    };
  }

  /** After a rest, it goes on from the job that was cut short. */
  async #advise(subject: Subject, battle: Path): Promise<void> {
    if (this.#work.peek().subject !== subject) this.#work.value = {subject, jobsDone: 0, findings: nothing};
    for (let at = this.#work.peek().jobsDone; at < jobs.length; at++) {
      const current = jobs[at]!, {topic, ask} = current;
      const note = (finding: Finding<Answers[Topic]>, jobsDone: number): void => {
        this.#work.value = {subject, jobsDone, findings: {...this.#work.peek().findings, [topic]: finding}};
      };
      if (this.#work.peek().findings[topic].isFinal) continue;
      try {
        const answer = await ask(this.#engine, {...subject, battle}, soFar => note({answer: soFar}, at));
        note({answer, isFinal: current.isFinal(answer)}, at + 1);
      } catch (error) {
        if (error instanceof Stopped) return;
        note({failure: (error as Error).message, isFinal: true}, at + 1);
      }
    }
  }
}

export const testResults = ({tests, otherTests}: Findings): TestResult[] => [...tests.answer ?? [], ...otherTests.answer ?? []];

/** Battles share their rules, so a change to one can break the tests of another, or of the campaign. */
export function testsElsewhere(session: Session): {file: Path; title: string; tests: Element[]}[] {
  return (session.campaign.value?.documents ?? [])
    .filter(({file, root}) => file !== session.battle.value && root.name !== 'rules')
    .map(({file, root}) => ({file, title: root.attributes.name ?? file, tests: root.children.filter(({name}) => name === 'test')}))
    .filter(({tests}) => tests.length > 0);
}

const advisors = new WeakMap<Session, Advisor>();

/** The bar starts it, and the list of tests reads it too. */
export function advisorOf(session: Session): Advisor {
  if (!advisors.has(session)) advisors.set(session, new Advisor(session));
  return advisors.get(session)!;
}
