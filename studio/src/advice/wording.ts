// The engine's findings in words, which never claim more than it has shown.
import type {Balance, Solution} from '../engine/protocol';
import {counted} from '../ui/controls';

export interface Verdict { tone?: 'good' | 'warning' | 'error'; headline: string; aside?: string; details: string[] }

/** `wonWithOtherDice` is whether the computer has won it from another seed. */
export function solutionInWords({answer, round, ruledOut, lastRound}: Solution, isFinal: boolean, wonWithOtherDice: boolean): Verdict {
  if (answer === 'solved') {
    const sooner = ruledOut >= round - 1 ? 'No way of playing wins sooner.' : 'There may be a quicker way.';
    return {tone: 'good', headline: `Can be won in ${counted(round, 'round')}`, details: [`These moves were played, and they win. ${sooner}`]};
  }
  if (answer === 'impossible') {
    const never = ruledOut >= lastRound, limit = never ? '' : ` in ${counted(ruledOut, 'round')}`;
    return {
      tone: never && !wonWithOtherDice ? 'error' : 'warning',
      headline: `Cannot be won${limit}`,
      aside: wonWithOtherDice ? 'with its own dice' : undefined,
      details: [`Every way of playing was tried, and none wins${limit}. Try stronger units, fewer enemies or another goal.`],
    };
  }
  return {
    tone: isFinal ? 'warning' : undefined,
    headline: 'No win found yet',
    details: [
      isFinal ? 'The search has ended, and could not try every way of playing. A person may still win it: play it and see.' : 'The search goes on.',
      ...ruledOut > 0 ? [`It cannot be won in ${counted(ruledOut, 'round')}.`] : [],
    ],
  };
}

/** Only all is 100%, and only none is 0%. */
const percent = (part: number, whole: number): number =>
  Math.min(Math.max(Math.round(100 * part / whole), part > 0 ? 1 : 0), part < whole ? 99 : 100);

export function balanceInWords({battles, won, lost, drawn, interval, certain, meanRounds}: Balance): Verdict {
  if (certain) {
    const outcome = won > 0 ? 'wins' : lost > 0 ? 'loses' : 'draws';
    return {
      headline: `Win rate ${percent(won, battles)}%`,
      aside: 'with the computer playing for you',
      details: [`With the computer playing every team, your side ${outcome} in round ${Math.round(meanRounds)}. Nothing in that battle is left to chance, so it always goes the same way.`],
    };
  }
  // The allowance keeps an exact 0 or 1 from being rounded outward.
  const low = Math.floor(100 * interval[0] + 1e-6), high = Math.ceil(100 * interval[1] - 1e-6);
  return {
    headline: `Win rate ${percent(won, battles)}%`,
    aside: `likely ${low}% to ${high}%`,
    details: [
      `The computer played every team in ${counted(battles, 'battle')}, each with other dice. Your side won ${won}, lost ${lost} and drew ${drawn}, in ${meanRounds.toFixed(1)} rounds on average.`,
      `Over many more, it would very likely win from ${low}% to ${high}% of them (a 95% interval). A person may do better or worse.`,
    ],
  };
}
