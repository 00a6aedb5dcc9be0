import {useSignal} from '@preact/signals';
import type {Path} from '../engine/protocol';
import {ProjectFile} from '../project/file';
import {useSession} from '../session';
import {Button} from '../ui/controls';
import {Dialog} from '../ui/dialog';
import {baseName} from './paths';
import {listOf, unused} from './values';

const escaped = (text: string): string => text.replace(/[&<"]/g, letter => ({'&': '&amp;', '<': '&lt;'})[letter] ?? '&quot;');

/** Writes a `.sheet` beside a strip or a grid of frames. */
export function CutDialog({picture, onClose}: {picture: Path; onClose: () => void}) {
  const {project} = useSession(), columns = useSignal('4'), rows = useSignal('1'), pace = useSignal('100'), tags = useSignal('');
  const cut = (event: Event): void => {
    event.preventDefault();
    const taken = [...project.files.peek().keys()].map(path => path.toLowerCase());
    const stem = unused(picture.replace(/\.[^.]*$/, ''), each => taken.includes(`${each}.sheet`.toLowerCase()));
    const lines = listOf(tags.value).map((tag, at) => `  <tag name="${escaped(tag)}" row="${at + 1}"/>\n`).join('');
    const text = `<sheet picture="${escaped(baseName(picture))}" frames="${columns.value}x${rows.value}" pace="${pace.value}">\n${lines}</sheet>\n`;
    project.change({}, [[`${stem}.sheet`, new ProjectFile(text)]], {label: `Cut ${baseName(picture)} into frames`});
    onClose();
  };
  const numbers = [['Frames in a row', columns], ['Rows', rows], ['Milliseconds a frame', pace]] as const;
  return (
    <Dialog title={`Cut ${baseName(picture)} into frames`} onClose={onClose} actions={<>
      <Button onClick={onClose}>Cancel</Button>
      <Button look="primary" type="submit" form="cutting">Cut it</Button>
    </>}>
      <form id="cutting" class="column" onSubmit={cut}>
        {numbers.map(([label, value], at) =>
          <label key={label} class="row">
            <span class="grow">{label}</span>
            <input type="number" required min={1} max={4096} autofocus={at === 0} value={value.value} onInput={event => value.value = event.currentTarget.value}/>
          </label>)}
        <label class="row">
          <span class="grow">The tag of each row</span>
          <input type="text" placeholder="idle walk attack" value={tags.value} onInput={event => tags.value = event.currentTarget.value}/>
        </label>
        <p class="hint">This makes a sheet. Choose that in place of the picture, wherever it should move.</p>
      </form>
    </Dialog>
  );
}
