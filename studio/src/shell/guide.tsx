import {useSession} from '../session';
import {Dialog} from '../ui/dialog';
import {modifier} from './shortcuts';

const keys = [
  ['F9', 'Play, and back again'],
  ['F8', 'Show or hide the text'],
  [`${modifier}+Z`, 'Undo any change'],
  [`${modifier}+Shift+Z`, 'Redo'],
  ['Ctrl+Space', 'Suggest what can be typed'],
  ['F12, Shift+F12, F2', 'In the text: go to a definition, list its uses, rename it'],
];

export function Guide({onClose}: {onClose: () => void}) {
  return (
    <Dialog title="How to make a game" onClose={onClose}>
      <ol class="guide">
        <li><b>Paint the map,</b> and place units on it for each team.</li>
        <li><b>Make an ability</b> from effects such as damage and push, and give it to a unit type.</li>
        <li><b>Add triggers and goals</b> to make things happen, and to say who wins.</li>
        <li><b>Watch the bar at the bottom.</b> It finds mistakes, and says whether the battle can be won.</li>
        <li><b>Play it,</b> add more battles under Campaign, and <b>share</b> it by a link.</li>
      </ol>
      <h3>Keys</h3>
      <dl class="keys">{keys.map(([key, meaning]) => <div key={key}><dt><kbd>{key}</kbd></dt><dd>{meaning}</dd></div>)}</dl>
      <p class="hint">Gridstep {useSession().schema.version} · <a href="licences.txt" target="_blank">Licences</a></p>
    </Dialog>
  );
}
