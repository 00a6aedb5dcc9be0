import type {ComponentChildren, ComponentProps} from 'preact';
import {Icon, type IconName} from './icon';

type ButtonProps = Omit<ComponentProps<'button'>, 'icon' | 'class' | 'children'> & {
  icon?: IconName;
  /** For a button with only an icon: its name, and its tooltip. */
  label?: string;
  /** A key that does the same, for the tooltip. */
  shortcut?: string;
  look?: 'primary' | 'quiet' | 'danger';
  pressed?: boolean;
  children?: ComponentChildren;
};

export function Button({icon, label, shortcut, look, pressed, children, ...rest}: ButtonProps) {
  const tip = shortcut ? `${label ?? 'Key'} (${shortcut})` : label;
  return (
    <button type="button" class={classes('button', look, !children && 'square')} aria-label={children ? undefined : label}
            aria-pressed={pressed} title={tip} {...rest}>
      {icon && <Icon name={icon}/>}{children}
    </button>
  );
}

/** One of a few things, all of which are shown. */
export function Segments<Value extends string>({label, value, options, onChange}: {
  label: string;
  value: Value;
  options: readonly {value: Value; title: string; icon?: IconName}[];
  onChange: (value: Value) => void;
}) {
  return (
    <div class="segments" role="group" aria-label={label}>
      {options.map(option =>
        <Button key={option.value} look="quiet" icon={option.icon} pressed={option.value === value} onClick={() => onChange(option.value)}>
          {option.title}
        </Button>)}
    </div>
  );
}

/** Stands where there is nothing yet, and says what to do next. */
export function Empty({icon, title, children, actions}: {icon: IconName; title: string; children?: ComponentChildren; actions?: ComponentChildren}) {
  return <div class="empty"><Icon name={icon}/><h2>{title}</h2><p>{children}</p>{actions && <div class="row">{actions}</div>}</div>;
}

/** A line that stays for as long as it is true. Buttons may follow its text. */
export function Notice({tone, children}: {tone?: 'good' | 'warning' | 'error'; children: ComponentChildren}) {
  return <div class={classes('notice', tone)} role="status"><Icon name={tone === 'good' ? 'check' : tone ?? 'help'}/>{children}</div>;
}

export const Spinner = () => <span class="spinner" role="img" aria-label="Working"/>;

/** The engine's help, in which backquotes mark code. */
export function Help({text}: {text: string}) {
  return <>{text.split('`').map((part, at) => at % 2 === 1 ? <code key={at}>{part}</code> : part)}</>;
}

export const classes = (...names: (string | false | undefined)[]): string => names.filter(Boolean).join(' ');

/** Whether a key that was pressed there is being typed, or belongs to a dialog, and so is no shortcut. */
export const isTyping = ({target}: Event): boolean =>
  target instanceof HTMLElement && (target.isContentEditable ||
    target.closest('dialog, select, textarea, input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file])') !== null);

/** `3 rounds`, and `1 round`. */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
/** The engine's messages begin in lower case, and have no full stop. */
export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? '' : '.');
