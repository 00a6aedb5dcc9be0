import {useSignal} from '@preact/signals';
import {Engine} from '../engine/engine';
import {ProjectFile} from '../project/file';
import {Project} from '../project/project';
import {Editor} from '../shell/editor';
import {Button} from '../ui/controls';

/** Chooses between the start screen, a shared game and the editor. */
export function Home() {
  const project = useSignal<Project | undefined>(undefined);
  const start = async (): Promise<void> => {
    const engine = new Engine();
    project.value = new Project(new Map([['battle.xml', new ProjectFile(await engine.read('/data/scenarios/template.xml'))]]));
    engine.stop();
  };
  return project.value ? <Editor project={project.value} status={null} actions={null}/> : <Button onClick={() => void start()}>New battle</Button>;
}
