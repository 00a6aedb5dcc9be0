import {sections} from '../forms/sections';
import {useSession} from '../session';
import {Icon, type IconName} from '../ui/icon';

interface Stop { id: string; title: string; icon: IconName }

const groups: readonly (readonly Stop[])[] = [
  [{id: 'map', title: 'Map', icon: 'map'}],
  sections,
  [{id: 'story', title: 'Campaign', icon: 'story'}, {id: 'gallery', title: 'Art', icon: 'picture'}, {id: 'tests', title: 'Tests', icon: 'test'}],
];

/** The way from one view to another. A view that has a problem in it is marked. */
export function Rail() {
  const session = useSession();
  const go = (id: string): void => {
    session.playing.value = undefined;
    session.view.value = id;
  };
  const worstIn = (id: string): 'error' | 'warning' | undefined => {
    const found = [...session.problems.value, ...session.failures.value].filter(({element}) => element && session.viewOf(element) === id);
    return (found.find(({severity}) => severity === 'error') ?? found[0])?.severity;
  };
  return (
    <nav class="rail" aria-label="Views">
      {groups.map((group, at) =>
        <div key={at}>
          {group.map(({id, title, icon}) => {
            const worst = worstIn(id);
            return (
              <button key={id} type="button" class="entry" title={title} aria-label={title}
                      aria-current={!session.playing.value && session.view.value === id} onClick={() => go(id)}>
                <Icon name={icon}/><span class="rail-title">{title}</span>
                {worst && <span class={`rail-mark ${worst}`} title="There is a problem here"/>}
              </button>
            );
          })}
        </div>)}
    </nav>
  );
}
