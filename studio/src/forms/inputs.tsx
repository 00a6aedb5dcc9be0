// The controls that need nothing of the engine.
import {useId} from 'preact/hooks';
import {classes} from '../ui/controls';
import {choose, useDraft, type Bound} from './draft';
import {fold} from './values';

export const ariaOf = ({id, label, describedBy, invalid, disabled}: Bound) =>
  ({id, 'aria-label': label, 'aria-describedby': describedBy, 'aria-invalid': invalid, disabled});

export function TextInput({numeric, suggestions, ...bound}: Bound & {numeric?: boolean; suggestions?: readonly string[]}) {
  const draft = useDraft(bound), list = useId();
  const press = (event: KeyboardEvent): void => {
    const step = event.key === 'ArrowUp' ? 1 : event.key === 'ArrowDown' ? -1 : 0, number = Number(draft.text || bound.placeholder || 0);
    if (event.key === 'Enter' && !event.isComposing) draft.commit();
    else if (event.key === 'Escape' && draft.isDirty) draft.revert();
    else if (numeric && step !== 0 && Number.isSafeInteger(number)) choose(draft, String(number + step));
    else return;
    event.preventDefault();
  };
  return (
    <>
      <input type="text" {...ariaOf(bound)} value={draft.text} placeholder={bound.placeholder} data-dirty={String(draft.isDirty)} autocomplete="off"
             list={suggestions && list} onInput={event => draft.type(event.currentTarget.value)} onBlur={() => draft.commit()} onKeyDown={press}/>
      {suggestions && <datalist id={list}>{suggestions.map(each => <option key={each} value={each}/>)}</datalist>}
    </>
  );
}

/** `placeholder` is the word that holds when none is given. A value that is none of the options is shown as it is written. */
export function Select({options, required, ...bound}: Bound & {options: readonly {value: string; title: string}[]; required?: boolean}) {
  const draft = useDraft(bound), usual = options.find(({value}) => value === bound.placeholder), chosen = options.find(({value}) => value === fold(draft.text));
  return (
    <select {...ariaOf(bound)} class={classes(!draft.text && 'unset')} value={chosen?.value ?? draft.text} onChange={event => choose(draft, event.currentTarget.value)}>
      {(!required || !draft.text) && <option value="">{usual ? `${usual.title} (default)` : 'Not set'}</option>}
      {!chosen && draft.text && <option value={draft.text}>{draft.text}</option>}
      {options.filter(each => each !== usual || each === chosen || required).map(({value, title}) => <option key={value} value={value}>{title}</option>)}
    </select>
  );
}

export function Checkbox(bound: Bound) {
  const draft = useDraft(bound), isOn = (text: string | undefined): boolean => ['true', 'yes'].includes(fold(text ?? ''));
  return (
    <input type="checkbox" {...ariaOf(bound)} checked={isOn(draft.text || bound.placeholder)}
           onChange={({currentTarget: {checked}}) => choose(draft, checked === isOn(bound.placeholder) ? '' : String(checked))}/>
  );
}

export function ColorInput(bound: Bound) {
  const draft = useDraft(bound), long = draft.text.trim().replace(/^#(\w)(\w)(\w)$/, '#$1$1$2$2$3$3');
  return (
    <div class="row">
      <input type="color" aria-label={`Choose the ${bound.label.toLowerCase()}`} disabled={bound.disabled} value={/^#[\da-f]{6}$/i.test(long) ? long : '#222a3a'}
             onInput={event => draft.type(event.currentTarget.value)} onChange={event => choose(draft, event.currentTarget.value)}/>
      <TextInput {...bound} value={draft.text} placeholder="The usual"/>
    </div>
  );
}
