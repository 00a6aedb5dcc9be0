import './board.css';
import {useSignal} from '@preact/signals';
import {useLayoutEffect, useRef} from 'preact/hooks';
import {useSession} from '../session';
import {Button, Notice, Segments} from '../ui/controls';
import {Curtain, Remedies} from './curtain';
import {Playtest} from './playtest';

function PlayBar({playtest}: {playtest: Playtest | undefined}) {
  const session = useSession(), file = session.playing.value?.file;
  const game = session.game.value, battle = session.battle.value;
  const running = !!playtest?.theatre.value?.stage.value;
  const played = file === battle ? session.model.value : session.campaign.value;
  const problem = session.problems.value.find(each => each.severity === 'error' && played?.documents.some(document => document.file === each.file));
  return (
    <>
      <div class="toolbar">
        {game?.root === 'campaign' && battle !== undefined &&
          <Segments label="What to play" value={file ?? battle} onChange={chosen => session.play({file: chosen})}
                    options={[{value: battle, title: 'This battle'}, {value: game.file, title: 'The whole campaign'}]}/>}
        <Button icon="restart" label="Begin again from the start" onClick={() => playtest?.restart()}>Restart</Button>
        <Button icon="test" label="Keep what you have played, to be checked again after every change" shortcut="F7" disabled={!running}
                onClick={() => void playtest?.keepAsTest()}>Keep as a test</Button>
        <span class="hint grow cut board-aside">You can edit at any time, and come back to the same place.</span>
      </div>
      {problem &&
        <div class="board-band">
          <Notice tone="error"><span>There is a mistake to mend before your latest changes can be played.</span><Remedies session={session} problem={problem}/></Notice>
        </div>}
    </>
  );
}

export function PlayView() {
  const session = useSession(), host = useRef<HTMLDivElement>(null), playtest = useSignal<Playtest | undefined>(undefined);
  useLayoutEffect(() => {
    const made = playtest.value = new Playtest(session, host.current!);
    return () => made.close();
  }, [session]);
  return (
    <section class="board-view" aria-label="Play">
      {session.playing.value && <PlayBar playtest={playtest.value}/>}
      <div key="stage" class="board-stage">
        <div class="board-frame" ref={host}/>
        <Curtain theatre={playtest.value?.theatre.value}/>
      </div>
    </section>
  );
}
