import {useSignal} from '@preact/signals';
import type {ComponentChildren} from 'preact';
import {useEffect} from 'preact/hooks';
import {useSession} from '../session';
import {Button} from '../ui/controls';
import {Guide} from './guide';
import {modifier, togglePlay, toggleText} from './shortcuts';

export interface TopBarProps {
  /** Whether the work is saved. */
  status: ComponentChildren;
  actions: ComponentChildren;
  /** Leads back to the start screen. */
  onClose?: () => void;
}

export function TopBar({status, actions, onClose}: TopBarProps) {
  const session = useSession(), guide = useSignal(false);
  const {undoable, redoable} = session.project, battles = session.battles.value;
  const title = session.game.value?.title ?? 'Untitled';
  useEffect(() => {
    document.title = `${title} – Gridstep Studio`;
    return () => { document.title = 'Gridstep Studio'; };
  }, [title]);
  const rename = (): void => {
    const file = session.game.value?.file;
    if (file !== undefined) void session.reveal({file, path: []});
  };

  return (
    <header class="top-bar">
      <Button look="quiet" label="All projects" aria-label="All projects" disabled={!onClose} onClick={onClose}><img src="logo.svg" alt=""/></Button>
      <h1><button type="button" class="entry" title="Change the name and description" onClick={rename}><span class="cut">{title}</span></button></h1>
      {battles.length > 1 &&
        <select aria-label="Battle" value={session.battle.value} onChange={event => {
          session.playing.value = undefined;
          void session.open(event.currentTarget.value);
        }}>
          {battles.map(({file, title}) => <option key={file} value={file}>{title}</option>)}
        </select>}
      <div class="grow row">{status}</div>
      <Button look="quiet" icon="undo" label={undoable.value ? `Undo: ${undoable.value}` : 'Undo'} shortcut={`${modifier}+Z`}
              disabled={!undoable.value} onClick={() => session.undo()}/>
      <Button look="quiet" icon="redo" label={redoable.value ? `Redo: ${redoable.value}` : 'Redo'} shortcut={`${modifier}+Shift+Z`}
              disabled={!redoable.value} onClick={() => session.redo()}/>
      <Button look="quiet" icon="text" label="Show the files’ text" shortcut="F8" pressed={!!session.text.value} onClick={() => toggleText(session)}>Text</Button>
      <Button look="quiet" icon="help" label="Guide" onClick={() => guide.value = true}/>
      {actions}
      <Button look="primary" icon={session.playing.value ? 'edit' : 'play'} shortcut="F9" label={session.playing.value ? 'Back to editing' : 'Play this battle'}
              disabled={session.battle.value === undefined} onClick={() => togglePlay(session)}>
        {session.playing.value ? 'Edit' : 'Play'}
      </Button>
      {guide.value && <Guide onClose={() => guide.value = false}/>}
    </header>
  );
}
