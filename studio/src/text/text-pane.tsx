import './text.css';
import {useEffect, useLayoutEffect, useRef} from 'preact/hooks';
import {useSession} from '../session';
import {Button, Notice} from '../ui/controls';
import {TextEditor} from './text-editor';

export function TextPane() {
  const session = useSession(), host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const editor = new TextEditor(session, host.current!);
    return () => editor.close();
  }, [session]);

  const files = session.project.files.value, shown = session.text.value?.file ?? '';
  const isShipped = shown.startsWith('/'), isGone = !isShipped && !files.has(shown);
  const own = [...files.keys()].filter(path => /\.(xml|tmx|tsx|txt|pot?|json|sheet)$/i.test(path)).sort();
  const paths = [...new Set([...own, ...session.model.value?.documents.map(({file}) => file) ?? [], shown])];
  useEffect(() => {
    if (isGone) session.text.value = own[0] === undefined ? undefined : {file: own[0]};
  }, [isGone]);

  return (
    <aside class="text-pane" aria-label="Text">
      <div class="toolbar">
        <select class="grow" aria-label="File" value={shown} onChange={event => session.text.value = {file: event.currentTarget.value}}>
          {paths.map(path => <option key={path} value={path}>{path.replace(/^\/data\/scenarios\/(.*)/, '$1 (shipped)')}</option>)}
        </select>
        <Button look="quiet" icon="close" label="Hide the text" shortcut="F8" onClick={() => session.text.value = undefined}/>
      </div>
      {isShipped && <Notice><span>This rule book comes with Gridstep, so it can be read here but not changed.</span></Notice>}
      {files.has(shown) && files.get(shown)?.text === undefined &&
        <Notice tone="warning"><span>This file is not in UTF-8, so it is left as it is. Save it as UTF-8 in another editor.</span></Notice>}
      <div class="text-host" ref={host}/>
    </aside>
  );
}
