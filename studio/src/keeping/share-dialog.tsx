import {useSignal} from '@preact/signals';
import {useEffect, useMemo, useRef} from 'preact/hooks';
import type {Files} from '../project/project';
import {useSession, type Session} from '../session';
import {Button, counted, Notice, sentence, Spinner} from '../ui/controls';
import {Dialog} from '../ui/dialog';
import {toast, toastFailure} from '../ui/toast';
import {download, sizeInWords} from './bytes';
import {exportForWeb, shareable, type Shareable} from './games';
import {isThisComputer, roomInLink, roomTaken, studioAddress, writeLink} from './link';
import {writeZip} from './zip';

/** Chat programs commonly cut a message at this many characters. */
const longestMessage = 2000;

// A cookie, unlike other storage, is the same on every port, and so for every folder that is served.
const hostedCookie = 'gridstep-hosted-studio';
const rememberedAddress = (): string => decodeURIComponent(new RegExp(`${hostedCookie}=([^;]*)`).exec(document.cookie)?.[1] ?? '');
function rememberAddress(address: string): void {
  document.cookie = `${hostedCookie}=${encodeURIComponent(address)}; max-age=${400 * 24 * 3600}; samesite=strict`;
}

const nameFor = (session: Session): string => session.game.peek()?.title.match(/[\p{L}\p{N}]+/gu)?.join('-').toLowerCase().slice(0, 60) ?? 'game';

export const downloadZip = (session: Session, files: Files): void => download(`${nameFor(session)}.zip`, writeZip(files));

function TooLarge({files}: {files: Files}) {
  const session = useSession(), largest = useMemo(() => roomTaken(files).slice(0, 4), [files]);
  return (
    <>
      <Notice tone="warning">
        <span>This game is too large for a link, which holds about {sizeInWords(roomInLink)}. Send it as a zip, which opens from the start screen.</span>
        <Button look="primary" icon="download" onClick={() => downloadZip(session, files)}>Zip</Button>
      </Notice>
      <p class="hint">These take the most room:</p>
      <ul class="room">{largest.map(({path, size}) => <li key={path} class="row"><code class="grow cut">{path}</code>{sizeInWords(size)}</li>)}</ul>
    </>
  );
}

function Link({files}: {files: Files}) {
  const here = studioAddress(location.href)!, isLocal = isThisComputer(here);
  const typed = useSignal(isLocal ? rememberedAddress() : ''), field = useRef<HTMLInputElement>(null);
  const hash = useMemo(() => writeLink(files), [files]);
  if (hash === undefined) return <TooLarge files={files}/>;

  const hosted = studioAddress(typed.value), address = hosted ?? here, link = address.href + hash;
  const copy = async (): Promise<void> => {
    field.current!.select();
    try {
      await navigator.clipboard.writeText(link);
      toast('The link is copied.');
    } catch {
      toast('The browser did not allow that. The link is selected, so copy it by hand.', 'warning');
    }
  };
  return (
    <>
      <div class="row">
        <input ref={field} class="grow" aria-label="Link" readOnly value={link} onFocus={event => event.currentTarget.select()}/>
        <Button look="primary" icon="copy" onClick={() => void copy()}>Copy link</Button>
      </div>
      <p class="hint">
        The link holds the whole game as it is now, so make a new one after a change.
        {link.length > longestMessage && ` It has ${counted(link.length, 'character')}. If a chat cuts it short, send it by mail.`}
      </p>
      {isThisComputer(address) &&
        <Notice tone="warning"><span><b>This link works only on this computer,</b> since the studio is running here. For a friend, give the address of a studio on the web, or send one of the downloads.</span></Notice>}
      {isLocal &&
        <label class="row">
          <span class="dim">Studio on the web</span>
          <input class="grow" inputMode="url" placeholder="https://example.org/studio/" value={typed.value} aria-invalid={typed.value.trim() !== '' && !hosted}
                 onInput={event => rememberAddress(studioAddress(typed.value = event.currentTarget.value)?.href ?? '')}/>
        </label>}
    </>
  );
}

function WebGame({isSound}: {isSound: boolean}) {
  const session = useSession(), busy = useSignal(false), said = useSignal<{tone: 'warning' | 'error'; text: string}[]>([]);
  const make = async (): Promise<void> => {
    const {project, service} = session, {file} = session.game.value!;
    // Players' saves go by the game's id, so it must be the same in every export.
    const basis = project.files.value, {documents} = await service.request('gridstep/model', {file});
    if (!documents[0]?.root.attributes.id) project.changeFrom(basis, await service.request('gridstep/newId', {file}), {label: 'Give the game an id'});
    const {zip, warnings} = await exportForWeb(project.files.value, file);
    download(`${nameFor(session)}-web.zip`, zip);
    said.value = warnings.map(text => ({tone: 'warning', text}));
  };
  const onClick = (): void => {
    busy.value = true;
    make().catch((error: Error) => said.value = [{tone: 'error', text: error.message}]).finally(() => busy.value = false);
  };
  return (
    <>
      <div class="row">
        <p class="grow"><b>A web game</b><br/><span class="hint">A page that plays it, for itch.io or any other site.</span></p>
        {busy.value && <Spinner/>}
        <Button icon="download" disabled={busy.value || !isSound} onClick={onClick}>Web game</Button>
      </div>
      {said.value.map(({tone, text}) => <Notice key={text} tone={tone}><span>{sentence(text)}</span></Notice>)}
    </>
  );
}

export function ShareDialog({onClose}: {onClose: () => void}) {
  const session = useSession(), files = session.project.files.value, game = session.game.value;
  const used = useSignal<Shareable | undefined>(undefined);
  useEffect(() => {
    let isCurrent = true;
    if (game) shareable(files, game.file).then(found => { if (isCurrent) used.value = found; }, toastFailure);
    return () => {
      isCurrent = false;
      used.value = undefined;
    };
  }, [files, game?.file]);

  const errors = used.value?.errors ?? [];
  const others = session.battles.value.filter(({file}) => used.value?.files.has(file) === false);
  const showError = (): void => {
    onClose();
    void session.reveal(errors[0]!);
  };
  return (
    <Dialog title={`Share “${game?.title ?? 'Untitled'}”`} onClose={onClose}>
      {errors.length > 0 &&
        <Notice tone="error">
          <span>The game has {counted(errors.length, 'error')}, so a friend could remix it but not play it. A link may lack its pictures and sounds.</span>
          <Button onClick={showError}>Show</Button>
        </Notice>}
      {others.length > 0 &&
        <Notice><span>The game does not lead to {others.map(({title}) => `“${title}”`).join(' or ')}, which only the project’s zip holds.</span></Notice>}
      <h3>A link to play or remix</h3>
      {!game ? <p class="dim">There is no battle to share yet.</p> : used.value ? <Link files={used.value.files}/> : <p class="row dim making-link"><Spinner/>Making the link…</p>}
      <h3 class="apart">Download</h3>
      <div class="row">
        <p class="grow"><b>The project</b><br/><span class="hint">All of its files, to keep or to open in any studio.</span></p>
        <Button icon="download" onClick={() => downloadZip(session, files)}>Project zip</Button>
      </div>
      <WebGame isSound={!!used.value && errors.length === 0}/>
    </Dialog>
  );
}

export function ShareButton() {
  const session = useSession(), isOpen = useSignal(false);
  return (
    <>
      <Button icon="link" onClick={() => void session.settled().then(() => isOpen.value = true)}>Share</Button>
      {isOpen.value && <ShareDialog onClose={() => isOpen.value = false}/>}
    </>
  );
}
