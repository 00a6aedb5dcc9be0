import {useSignal} from '@preact/signals';
import {useId} from 'preact/hooks';
import {Button} from '../ui/controls';
import {Dialog} from '../ui/dialog';
import type {Layout} from './calls';
import type {MapEditor} from './map-editor';

const anchors = ['Top left', 'Top', 'Top right', 'Left', 'Middle', 'Right', 'Bottom left', 'Bottom', 'Bottom right'];

export function ResizeDialog({editor, layout, onClose}: {editor: MapEditor; layout: Layout; onClose: () => void}) {
  const form = useId(), anchor = useSignal(0), terrains = editor.session.model.value?.names.terrain ?? [];
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const given = new FormData(event.target as HTMLFormElement);
    const across = Number(given.get('width')) - layout.width, down = Number(given.get('height')) - layout.height;
    const left = Math.trunc(across * (anchor.value % 3) / 2), top = Math.trunc(down * Math.floor(anchor.value / 3) / 2);
    void editor.session.edit([{op: 'resize', left, top, right: across - left, bottom: down - top, terrain: given.get('terrain') as string}], {label: 'Resize the map'})
      .then(edited => edited && onClose());
  };
  return (
    <Dialog title="Resize the map" onClose={onClose}
            actions={<><Button onClick={onClose}>Cancel</Button><Button look="primary" type="submit" form={form}>Resize</Button></>}>
      <form id={form} class="map-resize" onSubmit={submit}>
        <label>Width<input name="width" type="number" min="1" required autofocus defaultValue={String(layout.width)}/></label>
        <label>Height<input name="height" type="number" min="1" required defaultValue={String(layout.height)}/></label>
        <div role="group" aria-label="Keep the map at">
          Keep the map at
          <div class="map-anchors">
            {anchors.map((name, at) => <Button key={name} label={name} icon={at === anchor.value ? 'map' : undefined} pressed={at === anchor.value} onClick={() => anchor.value = at}/>)}
          </div>
        </div>
        <label>Fill new cells with<select name="terrain">{terrains.map(({id, title}) => <option key={id} value={id}>{title}</option>)}</select></label>
      </form>
    </Dialog>
  );
}
