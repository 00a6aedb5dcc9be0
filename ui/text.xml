<?xml version="1.0" encoding="UTF-8"?>
<!-- All of the interface's words. To translate them, keep each id and each {slot}. -->
<text>
  <!-- Widgets -->
  <phrase id="on">On</phrase>
  <phrase id="off">Off</phrase>
  <phrase id="field.spell">Press {key} to write.</phrase>
  <phrase id="field.spelling">↑ ↓ change the letter, → adds one, ← deletes, {key} ends.</phrase>

  <!-- The actions of keys.xml -->
  <phrase id="action.confirm">Confirm</phrase>
  <phrase id="action.cancel">Back</phrase>
  <phrase id="action.up">Up</phrase>
  <phrase id="action.down">Down</phrase>
  <phrase id="action.left">Left</phrase>
  <phrase id="action.right">Right</phrase>
  <phrase id="action.next">Next</phrase>
  <phrase id="action.previous">Previous</phrase>
  <phrase id="action.full_screen">Full screen</phrase>
  <phrase id="action.move">Move</phrase>
  <phrase id="action.waypoint">Walk by way of here</phrase>
  <phrase id="action.next_action">Next action</phrase>
  <phrase id="action.previous_action">Previous action</phrase>
  <phrase id="action.ability_1">Action 1</phrase>
  <phrase id="action.ability_2">Action 2</phrase>
  <phrase id="action.ability_3">Action 3</phrase>
  <phrase id="action.ability_4">Action 4</phrase>
  <phrase id="action.ability_5">Action 5</phrase>
  <phrase id="action.ability_6">Action 6</phrase>
  <phrase id="action.ability_7">Action 7</phrase>
  <phrase id="action.ability_8">Action 8</phrase>
  <phrase id="action.ability_9">Action 9</phrase>
  <phrase id="action.end_turn">End turn</phrase>
  <phrase id="action.undo">Undo</phrase>
  <phrase id="action.redo">Redo</phrase>
  <phrase id="action.danger">Danger zone</phrase>
  <phrase id="action.flatten">Flatten heights</phrase>
  <phrase id="action.slots">Attack slots</phrase>
  <phrase id="action.hint">Hint</phrase>
  <phrase id="action.log">Log</phrase>
  <phrase id="action.menu">Menu</phrase>
  <phrase id="action.pan_up">Pan up</phrase>
  <phrase id="action.pan_down">Pan down</phrase>
  <phrase id="action.pan_left">Pan left</phrase>
  <phrase id="action.pan_right">Pan right</phrase>
  <phrase id="action.zoom_in">Zoom in</phrase>
  <phrase id="action.zoom_out">Zoom out</phrase>
  <phrase id="action.restart">Restart battle</phrase>
  <phrase id="action.leave">Leave battle</phrase>
  <phrase id="with_key">{action} ({key})</phrase>

  <!-- Numbers -->
  <phrase id="loss">−{amount}</phrase>
  <phrase id="gain">+{amount}</phrase>
  <phrase id="span">{low}–{high}</phrase>
  <phrase id="percent">{count}%</phrase>
  <phrase id="thousands">{count}k</phrase>
  <phrase id="stacks">×{count}</phrase>
  <phrase id="out_of">{value}/{most}</phrase>
  <phrase id="cost">{amount} {stat}</phrase>
  <phrase id="cost.of">{amount} of {have} {stat}</phrase>
  <phrase id="cost.all">Costs {costs}</phrase>
  <phrase id="cost.none">Costs nothing</phrase>
  <phrase id="time.turn">{count} turn</phrase>
  <phrase id="time.turns">{count} turns</phrase>
  <phrase id="time.seconds">{count} s</phrase>

  <!-- Stats. Add stat.ID to name any other. -->
  <phrase id="stat.hp">HP</phrase>
  <phrase id="stat.move">Move</phrase>
  <phrase id="stat.actions">Actions</phrase>

  <!-- The top bar -->
  <phrase id="turn.yours">Your turn</phrase>
  <phrase id="turn.enemy">Enemy turn</phrase>
  <phrase id="turn.team">{team} to move</phrase>
  <phrase id="turn.over">Battle over</phrase>
  <phrase id="round">Round {round}</phrase>
  <phrase id="round.of">Round {round} of {last}</phrase>
  <phrase id="prompt.unit.mouse">Click one of your units.</phrase>
  <phrase id="prompt.unit.keys">{next} chooses a unit. {end_turn} ends the turn.</phrase>
  <phrase id="prompt.action.mouse">Click a blue cell to move, a marked enemy to attack, or an action below.</phrase>
  <phrase id="prompt.action.keys">{confirm} moves or attacks. {next_action} chooses an action. {cancel} goes back.</phrase>
  <phrase id="prompt.stand.mouse">Click a marked enemy, an action below, or another unit.</phrase>
  <phrase id="prompt.stand.keys">{next_action} chooses an action. {next} chooses another unit.</phrase>
  <phrase id="prompt.target.mouse">{ability}: click a target. Right-click goes back.</phrase>
  <phrase id="prompt.target.keys">{ability}: {next} changes target, {confirm} confirms, {cancel} goes back.</phrase>
  <phrase id="prompt.confirm.mouse">{ability}: click the board to confirm. Right-click goes back.</phrase>
  <phrase id="prompt.confirm.keys">{ability}: {confirm} confirms, {cancel} goes back.</phrase>
  <phrase id="prompt.hold.mouse">{ability}: hold the button on a target until it is charged.</phrase>
  <phrase id="prompt.hold.keys">{ability}: aim, then hold {confirm} until it is charged.</phrase>
  <phrase id="prompt.no_target.mouse">{ability} has no target from here. Right-click goes back.</phrase>
  <phrase id="prompt.no_target.keys">{ability} has no target from here. {cancel} goes back.</phrase>
  <phrase id="prompt.emission.mouse">Choose how the spell sets out. Click a cell to try it there.</phrase>
  <phrase id="prompt.form.mouse">Choose its form. Right-click goes back one part.</phrase>
  <phrase id="prompt.element.mouse">Choose its element. Right-click goes back one part.</phrase>
  <phrase id="prompt.emission.keys">Choose how the spell sets out: {next} changes, {confirm} takes it.</phrase>
  <phrase id="prompt.form.keys">Choose its form: {next} changes, {confirm} takes it, {cancel} goes back.</phrase>
  <phrase id="prompt.element.keys">Choose its element: {next} changes, {confirm} takes it, {cancel} goes back.</phrase>
  <phrase id="prompt.spell.mouse">Click a target to cast. Right-click goes back one part.</phrase>
  <phrase id="prompt.spell.keys">Aim, and {confirm} casts. {cancel} goes back one part.</phrase>
  <phrase id="prompt.charging">Keep holding. Letting go now cancels it.</phrase>
  <phrase id="prompt.charged">Let go!</phrase>
  <phrase id="prompt.done">Your units have nothing left to do. End the turn ({end_turn}).</phrase>
  <phrase id="prompt.wait.mouse">Click the board to speed up.</phrase>
  <phrase id="prompt.wait.keys">{confirm} speeds up.</phrase>

  <!-- The board and the action bar -->
  <phrase id="charge.charging">Charging…</phrase>
  <phrase id="charge.ready">Ready</phrase>
  <phrase id="float.blocked">No damage</phrase>
  <phrase id="float.interrupted">Interrupted</phrase>
  <phrase id="offer.cancel">Stop casting</phrase>
  <phrase id="offer.moves">{count} left</phrase>
  <phrase id="offer.range">Range {range}</phrase>
  <phrase id="offer.free">Free</phrase>
  <phrase id="offer.direction">In a line</phrase>
  <phrase id="offer.hold">Hold to charge</phrase>
  <phrase id="offer.ready_in">Ready in {time}</phrase>
  <phrase id="offer.requires">Requires {condition}</phrase>
  <phrase id="left.both">Move and act</phrase>
  <phrase id="left.move">Can move</phrase>
  <phrase id="left.action">Can act</phrase>
  <phrase id="left.nothing">Done</phrase>

  <!-- Slots and hints -->
  <phrase id="slots.legend">Rings are where enemies could attack from. A face is who would take it.</phrase>
  <phrase id="hint.move">Hint: move {unit} to the marked cell. {confirm} does it.</phrase>
  <phrase id="hint.use">Hint: have {unit} use {ability} on the marked cell. {confirm} does it.</phrase>
  <phrase id="hint.cancel">Hint: have {unit} stop casting. {confirm} does it.</phrase>
  <phrase id="hint.end">Hint: end the turn.</phrase>

  <!-- The spell composer. Add emission.ID to name any other. -->
  <phrase id="emission.dir">Directed</phrase>
  <phrase id="emission.area">Area</phrase>
  <phrase id="composer.link_name">{element} {form}</phrase>
  <phrase id="composer.cast">Cast</phrase>
  <phrase id="composer.add">Add a link</phrase>
  <phrase id="composer.add.tip">The next link is cast from where this one ends.</phrase>
  <phrase id="composer.links">{count} of {most} used</phrase>
  <phrase id="composer.keep">Keep</phrase>
  <phrase id="composer.keep.detail">On the action bar</phrase>
  <phrase id="composer.forget">Forget</phrase>
  <phrase id="composer.name">Name this spell</phrase>
  <phrase id="composer.kept">{name} is on the action bar.</phrase>

  <!-- The sidebar -->
  <phrase id="objectives">Objectives</phrase>
  <phrase id="objective.rout">Defeat every enemy.</phrase>
  <phrase id="objective.win">Win when {condition}</phrase>
  <phrase id="objective.lose">Lose when {condition}</phrase>
  <phrase id="ability.cast_time">Takes effect in</phrase>
  <phrase id="ability.cooldown">Cooldown</phrase>
  <phrase id="card.more">and {count} more</phrase>
  <phrase id="fate">{unit}: {effects}</phrase>
  <phrase id="fate.hp">{from} → {to}</phrase>
  <phrase id="fate.dies">falls</phrase>
  <phrase id="fate.may_die">{odds} to fall</phrase>
  <phrase id="fate.may_die_roughly">about {odds} to fall</phrase>
  <phrase id="fate.appears">appears</phrase>
  <phrase id="fate.moved">moved</phrase>
  <phrase id="fate.outcome">Ends the battle: {outcome}</phrase>
  <phrase id="fate.likely_outcome">Likely to end the battle: {outcome}</phrase>
  <phrase id="unit.hp">{value}/{most} HP</phrase>
  <phrase id="unit.casting">Casting {ability}</phrase>
  <phrase id="terrain.solid">Impassable</phrase>
  <phrase id="terrain.no_walking">Cannot be walked on</phrase>
  <phrase id="terrain.cost">Costs {cost} to enter</phrase>
  <phrase id="terrain.no_sight">Blocks sight</phrase>
  <phrase id="terrain.no_shots">Blocks shots</phrase>

  <!-- The log -->
  <phrase id="log.phase">Round {round} · {turn}</phrase>
  <phrase id="log.uses">{unit} uses {ability}</phrase>
  <phrase id="log.begins">{unit} begins {ability}</phrase>
  <phrase id="log.releases">{unit} releases {ability}</phrase>
  <phrase id="log.interrupted">{unit} breaks off {ability}</phrase>
  <phrase id="log.damaged">{unit} takes {amount} ({hp} left)</phrase>
  <phrase id="log.blocked">{unit} takes no damage</phrase>
  <phrase id="log.healed">{unit} heals {amount} (now {hp})</phrase>
  <phrase id="log.died">{unit} falls</phrase>
  <phrase id="log.spawned">{unit} appears</phrase>
  <phrase id="log.bumped">{unit} slams to a halt</phrase>
  <phrase id="log.moves">{unit} moves to {cell}</phrase>
  <phrase id="log.pushed">{unit} is pushed to {cell}</phrase>
  <phrase id="log.teleported">{unit} is now at {cell}</phrase>
  <phrase id="log.entered">{unit} gains {state}</phrase>
  <phrase id="log.exited">{state} ends for {unit}</phrase>
  <phrase id="log.terrain">{from} at {cell} becomes {to}</phrase>
  <phrase id="log.said">{unit}: {text}</phrase>
  <phrase id="log.help">No formula, modifier or trigger is behind this line. Choose another to see its rules.</phrase>
  <phrase id="why.ability">{ability}, used by {unit}</phrase>
  <phrase id="why.formula">Formula: {text}</phrase>
  <phrase id="why.modifier">Modifier: {text}</phrase>
  <phrase id="why.trigger">Trigger: {text}</phrase>
  <phrase id="why.ban">Ban: {text}</phrase>
  <phrase id="why.rule">The rule at:</phrase>

  <!-- The menu, and the end of a battle -->
  <phrase id="menu.paused">Paused</phrase>
  <phrase id="menu.resume">Resume</phrase>
  <phrase id="outcome.won">Victory</phrase>
  <phrase id="outcome.lost">Defeat</phrase>
  <phrase id="outcome.draw">Draw</phrase>
  <phrase id="outcome.winner">Victory for {team}</phrase>
  <phrase id="outcome.round">In round {round}</phrase>
  <phrase id="outcome.continue">Continue</phrase>
  <phrase id="outcome.look">Look at the board</phrase>
  <phrase id="outcome.at_once">This battle is over before its first command: {outcome}.</phrase>
  <phrase id="outcome.no_units">This map has no units yet, so there is nothing to play.</phrase>
  <phrase id="end_turn.question">End the turn?</phrase>
  <phrase id="end_turn.idle">{unit} has not acted.</phrase>
  <phrase id="end_turn.falls">{unit} will fall, even if the enemy does nothing.</phrase>
  <phrase id="end_turn.loses">The battle will be lost, even if the enemy does nothing.</phrase>
  <phrase id="end_turn.anyway">End turn anyway</phrase>
  <phrase id="end_turn.ask">Keep asking</phrase>
  <phrase id="end_turn.stay">Not yet</phrase>
  <phrase id="settings.ask_to_end">Ask before ending a turn early</phrase>
  <phrase id="settings.author">Author's tools in every battle</phrase>

  <!-- Why a command is refused -->
  <phrase id="refusal.over">The battle is over</phrase>
  <phrase id="refusal.not_ready">Wait for your turn</phrase>
  <phrase id="refusal.unknown">There is no such thing</phrase>
  <phrase id="refusal.dead">That unit has fallen</phrase>
  <phrase id="refusal.wrong_phase">It is not that unit's turn</phrase>
  <phrase id="refusal.off_map">That is off the map</phrase>
  <phrase id="refusal.occupied">Somebody is there</phrase>
  <phrase id="refusal.impassable">It cannot stand there</phrase>
  <phrase id="refusal.too_far">Too far to walk</phrase>
  <phrase id="refusal.rooted">Rooted</phrase>
  <phrase id="refusal.banned">Prevented by {detail}</phrase>
  <phrase id="refusal.not_owned">It lacks that ability</phrase>
  <phrase id="refusal.busy">Still casting</phrase>
  <phrase id="refusal.no_actions">No action left</phrase>
  <phrase id="refusal.cooling_down">Cooling down</phrase>
  <phrase id="refusal.too_dear">Needs {detail}</phrase>
  <phrase id="refusal.needs_aim">Choose a target</phrase>
  <phrase id="refusal.takes_no_aim">It takes no target</phrase>
  <phrase id="refusal.wrong_target">Not a target for this</phrase>
  <phrase id="refusal.not_straight">Not in a straight line</phrase>
  <phrase id="refusal.out_of_range">Out of range</phrase>
  <phrase id="refusal.out_of_sight">Out of sight</phrase>
  <phrase id="refusal.requirement">Condition not met</phrase>
  <phrase id="refusal.needs_recipe">Compose a spell first</phrase>
  <phrase id="refusal.takes_no_recipe">It takes no recipe</phrase>
  <phrase id="refusal.unknown_part">It cannot use that part</phrase>
  <phrase id="refusal.too_many_links">Too many links</phrase>
  <phrase id="refusal.let_go_early">Let go too soon: hold until it is ready</phrase>
  <phrase id="refusal.not_casting">It is not casting</phrase>
  <phrase id="refusal.not_cancellable">That cast cannot be stopped</phrase>
  <phrase id="refusal.nothing_to_undo">Nothing to undo</phrase>
  <phrase id="refusal.nothing_to_redo">Nothing to redo</phrase>
  <phrase id="refusal.undo_banned">This battle does not let you undo that</phrase>
  <phrase id="refusal.fault">{detail}</phrase>

  <!-- The title screen and its lists -->
  <phrase id="title.name">Gridstep</phrase>
  <phrase id="title.motto">Every move can be foreseen.</phrase>
  <phrase id="title.window">{battle} – Gridstep</phrase>
  <phrase id="title.continue">Continue</phrase>
  <phrase id="title.campaign">Campaign</phrase>
  <phrase id="title.battles">Single battles</phrase>
  <phrase id="title.puzzles">Puzzles</phrase>
  <phrase id="title.two_players">Two players</phrase>
  <phrase id="title.quit">Quit</phrase>
  <phrase id="list.empty">There is nothing here.</phrase>
  <phrase id="list.won">Won</phrase>
  <phrase id="action.settings">Settings</phrase>
  <phrase id="settings.speed">Animation speed</phrase>
  <phrase id="settings.volume">Volume</phrase>
  <phrase id="settings.text">Text size</phrase>
  <phrase id="settings.reduced_motion">Reduced motion</phrase>
  <phrase id="action.keys">Controls</phrase>
  <phrase id="keys.keyboard">Keyboard</phrase>
  <phrase id="keys.gamepad">Gamepad</phrase>
  <phrase id="keys.press">Press a key or a gamepad button for {action}. A click keeps it as it is.</phrase>
  <phrase id="keys.reset">Reset all</phrase>
  <phrase id="keys.note">Mouse: click to choose, Shift-click to set a waypoint, right-click to go back, drag with the right button to pan, and turn the wheel to zoom. The menu holds everything that has no gamepad button. Choose a row to change its key or button.</phrase>

  <!-- Saving -->
  <phrase id="action.save">Save</phrase>
  <phrase id="action.load">Load</phrase>
  <phrase id="save.title">{battle}, round {round}</phrase>
  <phrase id="save.done">Saved.</phrase>
  <phrase id="saves.empty">Nothing has been saved yet.</phrase>
  <phrase id="saves.place">Saves are kept in {folder}. Any save or scenario can also be dropped on this window.</phrase>
  <phrase id="saves.save">Saved {age}</phrase>
  <phrase id="saves.clock">Autosaved {age}</phrase>
  <phrase id="saves.check">Finished {age}</phrase>
  <phrase id="saves.rename">Name</phrase>
  <phrase id="saves.name">Name this save</phrase>
  <phrase id="saves.delete">Delete</phrase>
  <phrase id="saves.delete.question">Delete {title}? This cannot be undone.</phrase>
  <phrase id="problem.delete">The save could not be deleted.</phrase>
  <phrase id="ok">OK</phrase>
  <phrase id="age.now">just now</phrase>
  <phrase id="age.minutes">{count} minutes ago</phrase>
  <phrase id="age.hours">{count} hours ago</phrase>
  <phrase id="age.days">{count} days ago</phrase>

  <!-- Campaigns and dialogue -->
  <phrase id="resume.question">You have already begun this campaign. If you start again, where you had got to is kept under Load.</phrase>
  <phrase id="resume.afresh">Start again</phrase>
  <phrase id="story.battle">{campaign} · Battle {number}</phrase>
  <phrase id="story.end">{campaign} · The end</phrase>
  <phrase id="story.begin">To battle</phrase>
  <phrase id="story.leave">Title screen</phrase>
  <phrase id="story.fallen">Fallen</phrase>
  <phrase id="story.more">and {count} more</phrase>
  <phrase id="story.stat">{stat} {value}</phrase>
  <phrase id="action.earlier">Earlier battles</phrase>
  <phrase id="earlier.note">Go back to the start of a battle, with all that you had then. Where you are now is kept under Load.</phrase>
  <phrase id="earlier.number">Battle {number}</phrase>
  <phrase id="dialogue.help.mouse">Click to read on.</phrase>
  <phrase id="dialogue.help.keys">{confirm} reads on. {cancel} skips the scene.</phrase>
  <phrase id="dialogue.next">Next</phrase>
  <phrase id="dialogue.skip">Skip</phrase>

  <!-- The timeline -->
  <phrase id="action.timeline">Timeline</phrase>
  <phrase id="timeline.start">The start of the battle</phrase>
  <phrase id="timeline.place">{number} of {count}: {command}</phrase>
  <phrase id="timeline.unseen">The other side moves</phrase>
  <phrase id="timeline.play">Play or pause ({key})</phrase>
  <phrase id="timeline.play_on">Play on from here</phrase>
  <phrase id="timeline.close">Back to the present</phrase>
  <phrase id="timeline.not_yours">Play can go on only from one of your own turns.</phrase>
  <phrase id="timeline.speed_tip">Speed. Below the slowest, it runs backwards.</phrase>
  <phrase id="timeline.faster">×{count}</phrase>
  <phrase id="timeline.slower">×1/{count}</phrase>
  <phrase id="timeline.backwards">◀ ×{count}</phrase>
  <phrase id="timeline.help.mouse">Drag along the timeline. The tall parts are your turns.</phrase>
  <phrase id="timeline.help.keys">← → step, {previous} and {next} skip a turn, {confirm} plays, ↑ ↓ set the speed.</phrase>

  <!-- What has gone wrong -->
  <phrase id="problem.dismiss">Dismiss</phrase>
  <phrase id="problem.more">And {count} more.</phrase>
  <phrase id="problem.open">This could not be opened.</phrase>
  <phrase id="problem.opened">This save has opened, but not just as it was.</phrase>
  <phrase id="problem.save">The game could not be saved.</phrase>
  <phrase id="problem.autosave">The autosave failed. The last good one is kept.</phrase>
  <phrase id="problem.read_settings">Some of your settings could not be read.</phrase>
  <phrase id="problem.write_settings">Your settings could not be saved.</phrase>
  <phrase id="problem.branch">The campaign cannot go on from here.</phrase>
  <phrase id="problem.reload">The files have errors, so the old rules still hold.</phrase>
  <phrase id="problem.advice">Reloaded, but something looks wrong.</phrase>
  <phrase id="problem.reload_ui">The interface's files have errors.</phrase>
  <phrase id="problem.retrace">One of your commands is no longer legal.</phrase>
  <phrase id="problem.capture">The test could not be written.</phrase>

  <!-- For authors -->
  <phrase id="reload.done">Reloaded.</phrase>
  <phrase id="reload.stopped">The battle stands just before it. Mend the file to get it and the rest back, or play on from here. Command {number}: {reason}</phrase>
  <phrase id="action.inspector">Queue inspector</phrase>
  <phrase id="action.freeze">Pause the queue</phrase>
  <phrase id="action.step">Run one step</phrase>
  <phrase id="inspector.paused">Queue paused</phrase>
  <phrase id="inspector.pause">Pause</phrase>
  <phrase id="inspector.run">Run</phrase>
  <phrase id="inspector.step">Step</phrase>
  <phrase id="inspector.last">Ran: {step}</phrase>
  <phrase id="inspector.choosing">Choosing</phrase>
  <phrase id="inspector.lane">Lane {number}: {owner}</phrase>
  <phrase id="inspector.rounds">rounds</phrase>
  <phrase id="inspector.waits.nothing">ready</phrase>
  <phrase id="inspector.waits.time">waits {count} ms</phrase>
  <phrase id="inspector.waits.turns">waits for round {count}</phrase>
  <phrase id="inspector.waits.children">waits for lanes: {count}</phrase>
  <phrase id="inspector.waits.quiet">waits for the other lanes</phrase>
  <phrase id="inspector.waits.command">waits for a command</phrase>
  <phrase id="action.console">Console</phrase>
  <phrase id="console.placeholder">Any line of a script</phrase>
  <phrase id="console.help">Try print round, expect round == 1, show, move UNIT 3,4, use UNIT ABILITY TARGET, end or undo. ↑ and ↓ bring back earlier lines.</phrase>
  <phrase id="console.ok">ok</phrase>
  <phrase id="action.capture">Copy as a test</phrase>
  <phrase id="action.reveal">Lift the fog</phrase>
  <phrase id="fog.lifted">Fog lifted: this shows more than the player sees</phrase>
  <phrase id="fog.pass">Pass the controls to {team}, and look away.</phrase>
  <phrase id="fog.ready">Show the board</phrase>
  <phrase id="capture.done">The test is on the clipboard, and in {file}</phrase>
  <phrase id="capture.differs">A test starts afresh, and there your commands lead to another battle than this. It expects that one.</phrase>
</text>
