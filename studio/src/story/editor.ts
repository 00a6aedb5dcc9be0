import {isWithin} from '../engine/elements';
import type {Edit, Path, Story} from '../engine/protocol';
import {change} from '../forms/editing';
import type {Session} from '../session';
import type {IconName} from '../ui/icon';
import type {Stage} from './changes';

export const stageKinds: Record<Stage['kind'], {title: string; icon: IconName}> = {
  battle: {title: 'Battle', icon: 'map'},
  choice: {title: 'Choice', icon: 'story'},
  ending: {title: 'Ending', icon: 'goal'},
};

/** A campaign as it is shown, and the way to change it. */
export class StoryEditor {
  constructor(readonly session: Session, readonly file: Path, readonly story: Story) {}

  /** The place of the stage that is selected, or that holds what is. */
  get selected(): number | undefined {
    const ref = this.session.selected.value, at = ref ? this.story.stages.findIndex(({element}) => isWithin(ref, element)) : -1;
    return at < 0 ? undefined : at;
  }

  /** A battle's stage also becomes the battle that the other views edit. */
  select(at: number | undefined): void {
    const stage = at === undefined ? undefined : this.story.stages[at];
    if (stage?.battle !== undefined && this.session.project.files.peek().has(stage.battle)) void this.session.open(stage.battle);
    this.session.selected.value = stage?.element;
  }

  /**
   * Works the edits out once those before them are made, and drops them if the stages or the ways are by then no longer
   * those that are shown. With `selects`, what they make or move is selected.
   */
  async change(label: string, edits: (story: Story) => Edit[], selects = false): Promise<void> {
    const {session, file} = this, shape = ({stages, ways}: Story): string => `${stages.map(({kind}) => kind).join()} ${ways.map(({from, to}) => `${from}>${to}`).join()}`;
    const edited = await change(session, session.element({file, path: []})!, label, async () => {
      const story = await session.service.request('gridstep/story', {file});
      return shape(story) === shape(this.story) ? edits(story) : [];
    });
    if (selects && edited?.element) session.selected.value = edited.element;
  }

  async openMap(battle: Path): Promise<void> {
    await this.session.open(battle);
    this.session.view.value = 'map';
  }
}
