import {batch, useComputed, useSignal, useSignalEffect} from '@preact/signals';
import type {Balance} from '../engine/protocol';
import {useSession, type Heat} from '../session';
import {Button} from '../ui/controls';
import {advisorOf} from './advisor';

const measures = {damage: 'Where units are hurt', deaths: 'Where units fall', present: 'Where units stand'};
type Measure = keyof typeof measures;

function heatOf({heat}: Balance, measure: Measure): Heat {
  const most = heat.reduce((high, figures) => Math.max(high, figures[measure]), 0);
  const cells = heat.filter(figures => figures[measure] > 0).map(figures => ({cell: figures.cell, value: figures[measure] / most}));
  return {title: measures[measure], cells};
}

/** It stays on through edits, and the map shows each new answer as it comes. */
export function HeatSwitch() {
  const session = useSession(), isOn = useSignal(false), measure = useSignal<Measure>('damage');
  const balance = useComputed(() => advisorOf(session).findings.value.balance.answer);
  const heat = useComputed(() => isOn.value && balance.value ? heatOf(balance.value, measure.value) : undefined);
  useSignalEffect(() => { session.heat.value = heat.value; });
  // The map has a button of its own that takes the heat away.
  useSignalEffect(() => { if (!session.heat.value && heat.peek()) isOn.value = false; });
  const toggle = (): void => batch(() => {
    isOn.value = !isOn.value;
    if (!isOn.value) return;
    session.playing.value = undefined;
    session.view.value = 'map';
  });
  return (
    <>
      <Button look="quiet" icon="map" pressed={isOn.value} label="Colour the map by what happened in the computer’s battles" onClick={toggle}>Heat map</Button>
      {isOn.value &&
        <select aria-label="What the heat map shows" value={measure.value} onChange={event => measure.value = event.currentTarget.value as Measure}>
          {Object.entries(measures).map(([value, title]) => <option key={value} value={value}>{title}</option>)}
        </select>}
    </>
  );
}
