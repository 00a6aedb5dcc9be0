import {useSignal} from '@preact/signals';
import {useEffect} from 'preact/hooks';
import type {Path} from '../engine/protocol';
import {useSession} from '../session';
import {Button, counted} from '../ui/controls';
import {Dialog} from '../ui/dialog';
import {Icon} from '../ui/icon';
import {toast} from '../ui/toast';
import {BrowserStore} from './browser-store';
import {download} from './bytes';
import {Gone, type Keeper} from './keeper';
import {originalOf} from './merge';
import {downloadZip} from './share-dialog';

function Trouble({keeper, trouble}: {keeper: Keeper; trouble: Error}) {
  const session = useSession(), isOpen = useSignal(false), isGone = trouble instanceof Gone;
  const isUnsaved = isGone || keeper.unsaved.value.length > 0, title = isUnsaved ? 'Not saved' : 'Not connected';
  useEffect(() => { if (isUnsaved) toast(`Your work is not being saved. ${trouble.message}`, 'error'); }, [trouble, isUnsaved]);
  return (
    <>
      <Button look="danger" icon="warning" onClick={() => isOpen.value = true}>{title}</Button>
      {isOpen.value &&
        <Dialog title={title} onClose={() => isOpen.value = false} actions={<>
          <Button icon="download" onClick={() => downloadZip(session, session.project.files.value)}>Download a zip</Button>
          {isGone && <Button look="primary" onClick={() => void keeper.restore()}>Save it again</Button>}
        </>}>
          <p class="wraps">{trouble.message}</p>
          {!isGone && <p class="dim">You can go on working. Keep this tab open: it keeps trying, and saves as soon as it can.</p>}
        </Dialog>}
    </>
  );
}

function OtherVersions({copies}: {copies: Path[]}) {
  const {project} = useSession(), isOpen = useSignal(false), files = project.files.value;
  const swap = (copy: Path, path: Path): void => {
    project.change({}, [[path, files.get(copy)], [copy, files.get(path)]], {label: 'Swap versions'});
    toast(`${path} and ${copy} have changed places.`);
  };
  return (
    <>
      <Button look="quiet" onClick={() => isOpen.value = true}><span class="row warning"><Icon name="copy"/>{counted(copies.length, 'other version')}</span></Button>
      {isOpen.value &&
        <Dialog title="Other versions" onClose={() => isOpen.value = false}>
          <p>A file was changed both here and elsewhere, so there is a second version of it, which the game does not use. Swap the two to try it, and delete it when you no longer need it.</p>
          {copies.map(copy =>
            <div key={copy} class="row" role="group" aria-label={copy}>
              <code class="grow cut" title={copy}>{copy}</code>
              <Button onClick={() => swap(copy, originalOf(copy)!)}>Swap</Button>
              <Button icon="download" label="Download" onClick={() => download(originalOf(copy)!.split('/').at(-1)!, files.get(copy)!.bytes)}/>
              <Button look="danger" icon="trash" label="Delete" onClick={() => project.change({}, [[copy, undefined]], {label: 'Delete a version'})}/>
            </div>)}
        </Dialog>}
    </>
  );
}

/** Says whether the work is stored, and leads to what can be done if it is not. */
export function SaveStatus({keeper}: {keeper: Keeper}) {
  const title = useSession().game.value?.title, {store} = keeper, trouble = keeper.trouble.value;
  useEffect(() => {
    // A failure shows in the keeper's own writes.
    if (title && store instanceof BrowserStore) store.setTitle(title).catch(() => {});
  }, [title, store]);
  const copies = [...keeper.project.files.value.keys()].filter(originalOf);
  return (
    <>
      {trouble
        ? <Trouble keeper={keeper} trouble={trouble}/>
        : <span class="hint cut save-status" title={store.hasOtherEditors ? store.id : undefined}>{keeper.unsaved.value.length > 0 ? 'Saving…' : `Saved in ${store.place}`}</span>}
      {copies.length > 0 && <OtherVersions copies={copies}/>}
    </>
  );
}
