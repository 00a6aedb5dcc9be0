import {useEffect} from 'preact/hooks';
import type {Session} from '../session';
import {isTyping} from '../ui/controls';

export const modifier = /Mac|iP/.test(navigator.platform) ? 'Cmd' : 'Ctrl';

/** A field gives up what was typed in it when it loses the focus. */
function leaveField(): void {
  if (document.activeElement instanceof HTMLElement && !document.activeElement.matches('button')) document.activeElement.blur();
}

/** The battle that was being edited when its whole campaign was left, so that the same key leads back into that. */
const leftCampaignAt = new WeakMap<Session, string | undefined>();

export function togglePlay(session: Session): void {
  const playing = session.playing.value, battle = session.battle.value;
  if (playing) {
    leftCampaignAt.set(session, playing.file === battle ? undefined : battle);
    return void (session.playing.value = undefined);
  }
  leaveField();
  const file = leftCampaignAt.get(session) === battle ? session.game.value?.file : undefined;
  void session.settled().then(() => session.play({file}));
}

export function toggleText(session: Session): void {
  const file = session.selected.value?.file ?? session.battle.value ?? [...session.project.files.value.keys()][0];
  session.text.value = session.text.value || file === undefined ? undefined : {file, range: session.element(session.selected.value)?.range};
}

function actionFor(event: KeyboardEvent, session: Session): (() => void) | undefined {
  if (document.querySelector('dialog[open]')) return undefined;
  if (event.key === 'F9') return () => togglePlay(session);
  if (event.key === 'F8') return () => toggleText(session);
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  const key = event.key.toLowerCase();
  // Every change is saved as it is made, so the browser need not offer to save the page.
  if (key === 's') return leaveField;
  if (key !== 'z' && key !== 'y') return undefined;
  // A field has its own undo for what it has not given up yet, and says so with `data-dirty`.
  if (isTyping(event) && (event.target as HTMLElement).closest('[data-dirty=true], [type=search], .cm-panel')) return undefined;
  return key === 'y' || event.shiftKey ? () => session.redo() : () => session.undo();
}

export function useShortcuts(session: Session): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const action = event.defaultPrevented ? undefined : actionFor(event, session);
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [session]);
}
