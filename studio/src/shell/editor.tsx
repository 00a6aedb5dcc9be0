import './editor.css';
import {useSignal} from '@preact/signals';
import type {ComponentChildren} from 'preact';
import {useEffect} from 'preact/hooks';
import {AdviceBar} from '../advice/advice-bar';
import {TestsView} from '../advice/tests-view';
import {MapView} from '../board/map-view';
import {PlayView} from '../board/play-view';
import {GalleryView} from '../forms/gallery';
import {SectionView} from '../forms/section-view';
import type {Project} from '../project/project';
import {Session, SessionContext, useSession} from '../session';
import {StoryView} from '../story/story-view';
import {TextPane} from '../text/text-pane';
import {Button, classes, Empty, sentence, Spinner} from '../ui/controls';
import {Rail} from './rail';
import {useShortcuts} from './shortcuts';
import {TopBar, type TopBarProps} from './top-bar';

function View() {
  const session = useSession(), view = session.view.value;
  if (session.battle.value === undefined && view !== 'story' && view !== 'gallery')
    return <Empty icon="map" title="There is no battle here">None of this project’s files is a battle. Undo the last change, or open the text and mend the file.</Empty>;
  if (view === 'story') return <StoryView/>;
  if (view === 'tests') return <TestsView/>;
  return view === 'gallery' ? <GalleryView/> : <SectionView key={view} id={view}/>;
}

function Workspace(props: TopBarProps) {
  const session = useSession(), playing = session.playing.value !== undefined;
  useShortcuts(session);
  return (
    <div class={classes('editor', playing && 'playing')}>
      <TopBar {...props}/>
      <div class="editor-middle">
        <Rail/>
        {/* These two each hold a running engine, so they are only ever hidden. */}
        <main hidden={playing || session.view.value !== 'map' || session.battle.value === undefined}><MapView/></main>
        <main hidden={!playing}><PlayView/></main>
        {!playing && (session.view.value !== 'map' || session.battle.value === undefined) && <main><View/></main>}
        {session.text.value && <TextPane/>}
      </div>
      <AdviceBar/>
    </div>
  );
}

/** `status` and `actions` go in the top bar, and can call `useSession`. */
export function Editor({project, ...props}: {project: Project} & TopBarProps): ComponentChildren {
  const opened = useSignal<Session | Error | undefined>(undefined);
  useEffect(() => {
    const opening = Session.open(project);
    // Scripts that drive the page, as its tests do, find the session under that name.
    opening.then(session => Object.assign(globalThis, {session: opened.value = session}), (error: Error) => opened.value = error);
    return () => void opening.then(session => session.close(), () => {});
  }, [project]);

  if (opened.value instanceof Error) {
    const retry = <Button look="primary" onClick={() => location.reload()}>Try again</Button>;
    return <Empty icon="error" title="The studio could not start" actions={retry}>{sentence(opened.value.message)}</Empty>;
  }
  if (opened.value?.project !== project) return <div class="empty"><Spinner/><p>Opening the project…</p></div>;
  return <SessionContext.Provider value={opened.value}><Workspace {...props}/></SessionContext.Provider>;
}
