import {useSignal} from '@preact/signals';
import {useEffect} from 'preact/hooks';
import {Player} from '../board/player';
import type {Files} from '../project/project';
import {Button, counted, Notice} from '../ui/controls';
import {toastFailure} from '../ui/toast';
import {inWords, remix, type Game} from './games';

/** What a link opens. Nothing is stored unless it is remixed. */
export function SharedGame({game, onRemix, onStart}: {game: Game; onRemix: (files: Files) => void; onStart: () => void}) {
  const isPlaying = useSignal(false), busy = useSignal(false), [error] = game.errors;
  useEffect(() => {
    document.title = game.title;
    return () => { document.title = 'Gridstep Studio'; };
  }, [game]);
  const remixButton = (
    <Button icon="edit" disabled={busy.value} onClick={() => {
      busy.value = true;
      remix(game).then(onRemix, toastFailure).finally(() => busy.value = false);
    }}>Remix</Button>
  );

  if (isPlaying.value) {
    return (
      <main class="shared-play">
        <header class="toolbar">
          <Button look="quiet" icon="back" label="Stop playing" onClick={() => isPlaying.value = false}/>
          <h1 class="grow cut">{game.title}</h1>
          {remixButton}
        </header>
        <div><Player files={game.files} game={game.file}/></div>
      </main>
    );
  }
  return (
    <main class="shared">
      <img src="logo.svg" alt=""/>
      <p class="dim">Somebody has shared a game with you</p>
      <h1>{game.title}</h1>
      {game.description && <p class="start-lead">{game.description}</p>}
      {error && <Notice tone="error"><span>It cannot be played, since it has {counted(game.errors.length, 'error')}. Remix it to mend it. {inWords(error)}</span></Notice>}
      <div class="row big-buttons">
        <Button look="primary" icon="play" autofocus disabled={!!error} onClick={() => isPlaying.value = true}>Play</Button>
        {remixButton}
      </div>
      <p class="hint">Remix opens a copy of your own, in which you can change anything.</p>
      <Button look="quiet" onClick={onStart}>Make your own in Gridstep Studio</Button>
    </main>
  );
}
