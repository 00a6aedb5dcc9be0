import './board.css';
import {useSignal, useSignalEffect} from '@preact/signals';
import {useLayoutEffect, useRef} from 'preact/hooks';
import type {Path} from '../engine/protocol';
import type {Files} from '../project/project';
import {toast} from '../ui/toast';
import {Curtain} from './curtain';
import {giveSaves, locateInGame, savesFolder, savesOf, startGame, tellGame} from './game';
import {Theatre, type Stage} from './stage';

const troubles = {
  denied: 'This browser will not let the game keep its saves, so they last only until the page is closed. Download one from Load to keep it.',
  full: 'The browser’s storage is full, so your latest progress is not saved yet. Make room, or download it from Load.',
};

/** Each game's saves have a database of their own, apart from the studio's projects. */
async function openShared(stage: Stage, before: Stage | undefined, files: Files, game: Path): Promise<void> {
  stage.mirror(files);
  const name = `gridstep/shared.${stage.call('gameId', game)}`;
  let started = false, told: string | undefined;
  const saves = stage.inside.keepFolder(stage.program.FS, savesFolder, name, {
    written() {},
    received() { if (started) tellGame(stage, 'folder_changed'); },
    tried(trouble) {
      if (trouble && trouble !== told) toast(troubles[trouble], 'warning');
      told = trouble;
    },
  });
  await saves.restore(`${name}.none`);
  if (before) giveSaves(stage, savesOf(before));
  stage.frame.contentWindow?.addEventListener('beforeunload', event => saves.isStored || event.preventDefault());
  startGame(stage, game, {saves});
  started = true;
}

/** A shared game, which fills its parent. It needs no session. */
export function Player({files, game}: {files: Files; game: Path}) {
  const host = useRef<HTMLDivElement>(null), theatre = useSignal<Theatre | undefined>(undefined);
  useLayoutEffect(() => {
    const made = theatre.value = new Theatre(host.current!, {title: 'The game', locate: locateInGame, open: (stage, before) => openShared(stage, before, files, game)});
    return () => made.close();
  }, [files, game]);
  useSignalEffect(() => theatre.value?.stage.value?.inside.canvas.focus());
  return (
    <div class="board-stage player">
      <div class="board-frame" ref={host}/>
      <Curtain theatre={theatre.value}/>
      <div class="board-curtain sideways"><div class="empty">Turn your phone sideways to play.</div></div>
    </div>
  );
}
