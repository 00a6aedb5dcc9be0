import type {Session} from '../session';
import {Button, Empty, sentence, Spinner} from '../ui/controls';
import type {Problem} from '../engine/protocol';
import type {Theatre} from './stage';

/** Lies over a stage until it is running. */
export function Curtain({theatre}: {theatre: Theatre | undefined}) {
  const failure = theatre?.failure.value;
  if (theatre?.stage.value) return null;
  return (
    <div class="board-curtain">
      {failure === undefined ? <div class="empty"><Spinner/></div> :
        <Empty icon="error" title="The board has stopped" actions={<Button look="primary" onClick={() => theatre?.start()}>Try again</Button>}>
          {sentence(failure)} Nothing has been lost.
        </Empty>}
    </div>
  );
}

/** The ways out of a mistake. */
export function Remedies({session, problem}: {session: Session; problem: Problem | undefined}) {
  const undoable = session.project.undoable.value;
  return (
    <>
      {problem && <Button onClick={() => void session.reveal(problem)}>Show the problem</Button>}
      {undoable && <Button icon="undo" label={`Undo: ${undoable}`} onClick={() => session.undo()}>Undo</Button>}
    </>
  );
}
