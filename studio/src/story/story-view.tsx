import './story.css';
import {useSignal, useSignalEffect} from '@preact/signals';
import {useId} from 'preact/hooks';
import type {Path} from '../engine/protocol';
import {useSession} from '../session';
import {Button, Empty, sentence, Spinner} from '../ui/controls';
import {Dialog} from '../ui/dialog';
import {addChoice, addEnding} from './changes';
import {StoryEditor} from './editor';
import {StoryGraph} from './graph';
import {CampaignPanel, StagePanel} from './panels';

/** Asks for a name, and adds a battle that shares the rules of `like`. */
function NewBattle({like, onClose}: {like: Path; onClose: () => void}) {
  const session = useSession(), form = useId(), name = useSignal(`Battle ${session.battles.value.length + 1}`);
  const add = (event: Event): void => {
    event.preventDefault();
    onClose();
    void session.editAndSelect([{op: 'addBattle', name: name.value.trim(), like}], {label: 'Add a battle', file: session.game.value?.file}).then(async edited => {
      const made = session.battles.value.find(({file}) => edited && file in edited.files);
      if (made) await session.open(made.file);
      session.selected.value = edited?.element;
    });
  };
  const actions = <><Button onClick={onClose}>Cancel</Button><Button look="primary" type="submit" form={form} disabled={name.value.trim() === ''}>Add</Button></>;
  return (
    <Dialog title="A new battle" onClose={onClose} actions={actions}>
      <form id={form} class="column" onSubmit={add}>
        <label class="column story-name">
          Name
          <input autofocus value={name.value} onFocus={event => event.currentTarget.select()} onInput={event => name.value = event.currentTarget.value}/>
        </label>
        <p class="hint">It starts as a copy of this battle’s map and units, for you to change. The two share their unit types, abilities and terrain.</p>
      </form>
    </Dialog>
  );
}

function Campaign({onAddBattle}: {onAddBattle: (() => void) | undefined}) {
  const session = useSession(), read = useSignal<StoryEditor | Error | undefined>(undefined);
  useSignalEffect(() => {
    const file = session.campaign.value?.documents[0]?.file;
    if (file === undefined) return;
    // Answers come in the order of asking, so the last is the newest.
    session.service.request('gridstep/story', {file}).then(story => read.value = new StoryEditor(session, file, story), (error: Error) => read.value = error);
  });

  const editor = read.value;
  if (!editor) return <div class="empty"><Spinner/></div>;
  if (editor instanceof Error || editor.story.stages.length === 0) {
    const showText = <Button look="primary" icon="text" onClick={() => session.text.value = {file: session.game.value!.file}}>Show its text</Button>;
    return (
      <Empty icon="error" title="The campaign cannot be drawn" actions={showText}>
        {sentence(editor instanceof Error ? editor.message : 'it has no battle')} Undo the last change, or mend its text.
      </Empty>
    );
  }
  const {selected, file} = editor;
  return (
    <div class="story">
      <div class="toolbar">
        <Button icon="plus" disabled={!onAddBattle} onClick={onAddBattle}>Add a battle</Button>
        <Button icon="plus" onClick={() => void editor.change('Add a choice', story => addChoice(story, selected), true)}>Add a choice</Button>
        <Button icon="plus" onClick={() => void editor.change('Add an ending', addEnding, true)}>Add an ending</Button>
        <span class="grow"/>
        <Button look="quiet" icon="more" pressed={selected === undefined} onClick={() => editor.select(undefined)}>Campaign settings</Button>
        <Button icon="play" onClick={() => session.play({file})}>Play the campaign</Button>
      </div>
      <StoryGraph editor={editor}/>
      <aside class="story-panel" aria-label={selected === undefined ? 'The campaign' : 'The selected stage'}>
        {selected === undefined ? <CampaignPanel editor={editor}/> : <StagePanel editor={editor} at={selected}/>}
      </aside>
    </div>
  );
}

export function StoryView() {
  const session = useSession(), isNaming = useSignal(false), like = session.battle.value;
  const addBattle = like === undefined ? undefined : (): void => { isNaming.value = true; };
  return (
    <>
      {session.campaign.value
        ? <Campaign onAddBattle={addBattle}/>
        : <Empty icon="story" title="This game is one battle" actions={<Button look="primary" icon="plus" disabled={!addBattle} onClick={addBattle}>Add a second battle</Button>}>
            A campaign strings battles together, with a story between them, choices and endings. Its battles share their unit types and abilities.
          </Empty>}
      {isNaming.value && like !== undefined && <NewBattle like={like} onClose={() => isNaming.value = false}/>}
    </>
  );
}
