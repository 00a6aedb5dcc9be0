import {useSignal} from '@preact/signals';
import {useEffect} from 'preact/hooks';
import {Button} from '../ui/controls';
import {Dialog} from '../ui/dialog';
import {Icon} from '../ui/icon';
import {toastFailure} from '../ui/toast';
import {recentProjects, removeProject, type Recent} from './projects';

const when = new Intl.DateTimeFormat(undefined, {dateStyle: 'medium', timeStyle: 'short'});

export function RecentProjects({onOpen}: {onOpen: (id: string) => void}) {
  const projects = useSignal<Recent[]>([]), doomed = useSignal<Recent | undefined>(undefined);
  const refresh = (): void => void recentProjects().then(found => projects.value = found);
  useEffect(() => {
    refresh();
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, []);
  const cancel = (): void => { doomed.value = undefined; };
  const remove = (): void => {
    removeProject(doomed.value!.id).catch(toastFailure).finally(refresh);
    cancel();
  };

  if (projects.value.length === 0) return null;
  return (
    <section class="column">
      <h2>Your projects <span class="hint">are kept in this browser</span></h2>
      <ul class="recents">
        {projects.value.map(project =>
          <li key={project.id}>
            <button type="button" class="entry" onClick={() => onOpen(project.id)}>
              <Icon name="map"/>
              <span class="grow">
                <b class="cut">{project.title}</b>
                {project.isUnsaved ? <span class="warning">Not saved</span> : <span class="hint">{when.format(project.changed)}</span>}
              </span>
            </button>
            <Button look="quiet" icon="trash" label={`Delete ${project.title}`} onClick={() => doomed.value = project}/>
          </li>)}
      </ul>
      {doomed.value &&
        <Dialog title={`Delete “${doomed.value.title}”?`} onClose={cancel} actions={<>
          <Button autofocus onClick={cancel}>Keep it</Button>
          <Button look="danger" icon="trash" onClick={remove}>Delete</Button>
        </>}>
          <p>This cannot be undone. Links that you have shared, and zips that you have downloaded, will still work.</p>
        </Dialog>}
    </section>
  );
}
