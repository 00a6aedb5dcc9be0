// Plain words for the language's own. Whatever these tables lack still appears, by its own name and with its own help.
import type {AttributeKind, ElementKind, NewElement} from '../engine/protocol';

type Table<Value> = Readonly<Record<string, Value>>;

/** An author's name, such as `constructor`, must find nothing. */
const lookUp = <Value>(table: Table<Value>, ...keys: string[]): Value | undefined => table[keys.find(key => Object.hasOwn(table, key)) ?? ''];

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const plain = (name: string): string => name.replace(/[-_]/g, ' ').trim();

const elementTitles: Table<string> = {
  scenario: 'Battle', rules: 'Rule book', include: 'Included rule book', var: 'Variable', on: 'Trigger', win: 'Way to win', lose: 'Way to lose',
  forbid: 'Ban', slots: 'Limit on attackers', wish: 'Computer’s wish', step: 'Step rule', form: 'Spell form', element: 'Spell element',
  turns: 'Turns by unit', fog: 'Fog of war', stat: 'Stat’s looks', enter: 'Give a state', exit: 'Take a state away', toggle: 'Toggle a state',
  mark: 'Mark the ground', unmark: 'Take a mark away', targets: 'Each unit in an area', cells: 'Each cell in an area', items: 'Each item',
  spawn: 'Bring in a unit', set: 'Set a stat or variable', use: 'Use an ability', else: 'Otherwise', at: 'At a cell', as: 'As another unit',
  let: 'Remember a value', call: 'Run a procedure', give: 'Give an item', pass: 'Pass an item', popup: 'Floating word', detail: 'Forecast line',
  'cards': 'Starting cards', 'own': 'Give a cell an owner', 'change-edge': 'Change an edge', 'shuffle': 'Shuffle a pile', 'draw': 'Draw from a pile',
  'remove': 'Remove a unit for good',
};
export const elementTitle = (name: string): string => lookUp(elementTitles, name) ?? capital(plain(name));
export const elementNoun = (name: string): string => elementTitle(name).toLowerCase();

/** In place of the declaration's help, which is exact but needs the manual. */
const elementHelps: Table<string> = {
  damage: 'Takes HP from whoever it is aimed at.', heal: 'Gives HP back, up to the unit’s most.', push: 'Throws a unit away from the attacker, until something stops it.',
  enter: 'Gives a unit a state, such as poison or a shield. The state says what it does.', exit: 'Ends a state that a unit is in.',
  targets: 'Does the effects inside it to each unit in an area.', cells: 'Does the effects inside it on each cell of an area.',
  projectile: 'Shoots something along a line. The effects inside it happen to what it hits.', if: 'Does the effects inside it only if a condition holds.',
  at: 'Does the effects inside it on one cell of the map, and to whoever stands there.', spawn: 'Puts a new unit on the cell, if it fits there.',
  say: 'Shows a line of dialogue. With no speaker, it is narration.', set: 'Gives a new value to a unit’s stat, or to a variable of the battle.',
  teleport: 'Moves the user straight to the cell, if it fits there.', modifier: 'Raises or lowers a stat for as long as this lasts.',
  on: 'Does its effects whenever something happens.', forbid: 'Stops a unit from doing something, or from having it done to it.',
  'badge': 'Shows a number or a bar on the board, such as a stack’s size. It changes no result.', 'cards': 'Says what one of its piles holds at first, from the top down.',
  'own': 'Makes a team the owner of the cell, or nobody.', 'change-edge': 'Puts a thin wall or a door between two cells, or takes it away.',
  'shuffle': 'Puts the items of a pile in a random order.', 'draw': 'Moves the top item of one pile to the bottom of another. The effects inside it happen for each item.',
  'remove': 'Takes a unit out of the battle. It does not die, so nothing is triggered.',
};
export const elementHelp = (kind: ElementKind | undefined): string =>
  kind ? lookUp(elementHelps, kind.name) ?? kind.help : 'The engine does not know this element. It is kept as it is until you delete it.';

/** By `element.attribute`, or else by `attribute`. A second text takes the place of the declaration's help. */
const labels: Table<readonly [label: string, help?: string]> = {
  '#text': ['Text'], 'test.#text': ['Script'], 'say.#text': ['Line'],
  'id': ['Id'], 'description': ['Description', ''], 'name': ['Name', ''], 'sound.name': ['Sound', ''], 'let.name': ['Called'], 'say.name': ['Speaker’s name'], 'step.name': ['Reason'],
  'sprite': ['Picture', ''], 'icon': ['Icon', ''], 'color': ['Colour', ''], 'sound': ['Sound', ''], 'look': ['Look', ''],
  'glyph': ['Letter', 'What stands for it in the map’s text.'], 'terrain.cost': ['Cost to enter'],
  'blocks': ['Blocks', 'A unit can still be pushed into what blocks only walking.'],
  'extends': ['Based on', 'It has all that this one has, unless it says otherwise.'], 'ai': ['Computer player'], 'control': ['Played by', ''], 'aim': ['Aimed at', ''], 'sight': ['Needs a clear view'],
  'ability.range': ['Range', 'In cells: `3` is up to 3, and `2-4` is 2 to 4.'], 'ability.cooldown': ['Cooldown', 'The wait until it can be used again, such as `2 turns`.'],
  'requires': ['Usable only if'], 'root': ['Roots for'], 'shown': ['Shown while'], 'states': ['Starting states', ''], 'abilities': ['Abilities', ''],
  'if': ['Only if'], 'win.if': ['Won when', ''], 'lose.if': ['Lost when', ''],
  'win.description': ['In your words', 'What players are told.'], 'lose.description': ['In your words', 'What players are told.'],
  'objective.if': ['Shown while'], 'test': ['Condition', ''], 'where': ['Only where'],
  'on.event': ['When', ''], 'on.of': ['Happens to'], 'on.if': ['Only if', 'Leave it empty for every time.'],
  'for': ['Lasts for'], 'item.for': ['Suits'], 'step.for': ['Applies to'], 'wait.for': ['How long'], 'hold.for': ['How long'],
  'state': ['State', ''], 'ability.state': ['State while casting'], 'at': ['Cell', 'Its column and row, from `0,0` at the top left.'], 'var': ['Variable'], 'args': ['Arguments'], 'max': ['At most'],
  'bump': ['Bump damage'], 'max-rounds': ['Most rounds'], 'max-stacks': ['Most stacks'], 'seed': ['Dice seed'], 'next.to': ['Goes to'], 'option.to': ['Goes to'],
  'shape': ['Shape', ''], 'damage.amount': ['Amount', ''], 'heal.amount': ['Amount', ''], 'unit.type': ['Unit type', ''], 'unit.team': ['Team', ''],
  'carry.states': ['States'], 'carry.vars': ['Variables'], 'battle.at': ['Place on the map'], 'choice.at': ['Place on the map'], 'ending.at': ['Place on the map'],
  'affects': ['Affects', 'Allies and enemies are those of the unit that does it.'], 'modifier.stat': ['Stat', ''],
  'modifier.add': ['Add', 'Such as `2`, or `-2` to lower it.'], 'modifier.percent': ['Percent more', '`50` is half as much again, and `-50` is half.'],
  'ability.description': ['Description', 'What players read when they point at it.'], 'say.who': ['Speaker', 'A unit on the map.'],
  'at.x': ['Column', 'From 0 at the left.'], 'at.y': ['Row', 'From 0 at the top.'],
  'unit-type.size': ['Size', 'In cells: `2` is two by two, and `2x1` is two columns by one row.'], 'move-spends': ['Walking spends', 'A stat, such as fuel, that each step uses up.'],
  'between': ['Between', 'Two cells that share a side, such as `3,2 4,2`.'], 'edge.terrain': ['Made of', ''], 'cell.owner': ['Owner', ''], 'own.by': ['New owner', 'Leave it empty for nobody.'],
  'change-edge.from': ['From', 'A cell or a unit. Leave it empty for where the effect comes from.'], 'change-edge.toward': ['Toward', 'Leave it empty for the aimed cell.'],
  'change-edge.to': ['Becomes', 'Leave it unset to take the edge away.'], 'table.default': ['Default', 'What an empty cell gives, and a row or a column that is not there.'],
  'pile.secret': ['Secret', 'Other sides know only how many items it holds.'], 'face-down': ['Face down', 'Nobody knows its order, as with a deck.'],
  'lends': ['Can be played', 'Its items lend their abilities, as a hand of cards does.'], 'cards.pile': ['Pile', ''], 'cards.items': ['Items', 'From the top down.'],
  'draw.from': ['From the pile', ''], 'draw.to': ['To the pile', ''], 'draw.count': ['How many'], 'refill': ['When empty, refill from'], 'draw.of': ['Whose piles'], 'shuffle.of': ['Whose pile'],
  'badge.value': ['Number', ''], 'badge.max': ['Full at', 'With this, it is drawn as a bar.'], 'badge.if': ['Shown while'], 'replaces': ['In place of'],
  'team.abilities': ['Its own abilities', 'The team uses these with no unit, as it would a factory or a commander’s power.'],
  'like': ['Like the unit type', 'It takes the looks and the stats that it does not give itself.'], 'cooldown-group': ['Shares its cooldown with', 'Every ability that has the same word here.'],
  'judge': ['Judged for'], 'win.team': ['For the team'], 'lose.team': ['For the team'], 'turns.next': ['Who is next'], 'into': ['Inside'],
};
const entryFor = (element: string, attribute: string) => lookUp(labels, `${element}.${attribute}`, attribute);
export const labelOf = (element: string, attribute: string): string => entryFor(element, attribute)?.[0] ?? capital(plain(attribute));
export const helpOf = (element: string, {name, help}: AttributeKind): string => entryFor(element, name)?.[1] ?? help;

/** By `attribute=word`. */
const words: Table<string> = {
  'aim=enemy': 'an enemy', 'aim=ally': 'an ally, or itself', 'aim=unit': 'any unit', 'aim=cell': 'a cell', 'aim=direction': 'a direction', 'aim=self': 'itself',
  'control=human': 'a person', 'control=ai': 'the computer', 'control=none': 'nobody (crates, doors)',
  'of=self': 'this unit', 'of=enemy': 'an enemy', 'of=ally': 'an ally', 'of=any': 'anyone',
  'blocks=walk': 'walking', 'blocks=move': 'being there', 'blocks=all': 'everything',
  'action=move': 'walking', 'action=use': 'using abilities', 'action=push': 'being pushed', 'action=damage': 'being damaged', 'action=seen': 'being seen',
  'shape=single': 'the aimed cell', 'shape=self': 'its own cell', 'shape=inherit': 'the last area', 'shape=all': 'the whole map', 'shape=area': 'a radius',
  'shape=cone': 'a cone', 'shape=line': 'a line', 'shape=connected': 'connected cells', 'around=focus': 'the aimed cell', 'around=self': 'itself',
  'affects=all': 'everyone', 'neighbours=4': 'squares, 4 ways', 'neighbours=6': 'hexes', 'neighbours=8': 'squares, 8 ways',
  'event=battle-start': 'the battle starts', 'event=round-start': 'a round starts', 'event=round-end': 'a round ends',
  'event=turn-start': 'a unit’s turn starts', 'event=turn-end': 'a unit’s turn ends', 'event=phase-start': 'a team’s phase starts',
  'event=spawned': 'a unit is brought in', 'event=moved': 'a unit enters a cell', 'event=stopped': 'a unit stops moving', 'event=spotted': 'a unit is spotted',
  'event=before-damage': 'a unit is about to be damaged', 'event=damaged': 'a unit is damaged', 'event=died': 'a unit dies',
  'event=hit': 'a unit hits another', 'event=killed': 'a unit kills another', 'event=healed': 'a unit is healed', 'event=struck': 'a cell is struck',
  'event=entered': 'a unit enters a state', 'event=exited': 'a unit leaves a state', 'event=ready': 'a cooldown ends',
  'event=leaving': 'a unit is about to walk out of a cell', 'shape=passengers': 'its passengers', 'judge=first': 'the first team’s side', 'judge=all': 'every side', 'replaces=hp': 'HP',
};
export const wordTitle = (attribute: string, word: string): string => lookUp(words, `${attribute}=${word}`) ?? plain(word);

/** The fields that a form opens with, in order, besides those that are required or given. */
const firstFields: Table<string> = {
  'scenario': 'name description max-rounds', 'campaign': 'name description',
  'unit-type': 'name sprite description size abilities', 'unit': 'name id type team at', 'ability': 'name icon description aim range cooldown',
  'item': 'name icon description abilities slot', 'state': 'name icon description', 'terrain': 'name sprite color cost blocks', 'team': 'name control color abilities',
  'var': 'name id value', 'on': 'event if', 'win': 'if description', 'lose': 'if description', 'objective': 'text done', 'formula': 'id args value',
  'modifier': 'stat add percent', 'forbid': 'action if', 'aura': 'state radius affects', 'step': 'if cost pass', 'fog': 'range', 'turns': 'order rate next',
  'set': 'stat var value', 'enter': 'state for', 'toggle': 'state for', 'mark': 'state for', 'push': 'distance bump', 'dash': 'distance', 'spawn': 'type team',
  'targets': 'shape radius affects', 'cells': 'shape radius', 'projectile': 'range sprite', 'say': '#text who name expression', 'scene': 'backdrop', 'show': 'who name side expression', 'hide': 'who name', 'particles': 'look color',
  'ask': 'text', 'option': 'name', 'call': 'procedure args', 'spell': 'recipe', 'next': 'if to',
  'pile': 'name description secret face-down lends', 'table': 'id default', 'cards': 'pile items', 'badge': 'value max icon color', 'edge': 'terrain between', 'cell': 'at owner',
  'own': 'by', 'change-edge': 'to', 'shuffle': 'pile of', 'draw': 'from to count refill', 'remove': 'who', 'withdraw': 'who into',
};
export const firstFieldsOf = (element: string): string[] => (lookUp(firstFields, element) ?? 'name').split(' ');

/** `{attribute}` is its value, `{attribute|words}` has words for when it is not given, and what is in brackets needs its value. */
const sentences: Table<string> = {
  'damage': 'Deal {amount}[ {element}] damage[ to {who}]', 'heal': 'Heal {who|the target} by {amount}', 'set': 'Set[ {stat}][ {var}][ of {who}][ of {of}] to {value}',
  'enter': 'Give {who|the target} the state {state}[ for {for}]', 'exit': 'Take the state {state} from {who|the target}', 'toggle': 'Toggle the state {state}',
  'mark': 'Mark the cell with {state}[ for {for}]', 'unmark': 'Take the mark {state} off the cell', 'push': 'Push {who|the target} by {distance|1}',
  'dash': 'Dash forward by {distance|1}', 'teleport': 'Teleport to the cell', 'swap': 'Swap places with {who|the target}',
  'spawn': 'Bring in a new {type}[ for {team}]', 'change-terrain': 'Turn the cell into {to}', 'change-height': 'Set the cell’s height to {to}',
  'use': 'Use {ability}[ on {who}]', 'if': 'If {test}', 'repeat': 'Repeat {times} times', 'channel': 'Pulse {pulses} times, every {every}', 'wait': 'Wait {for}',
  'targets': 'For each unit in {shape|the aimed cell}[ of {radius}][, {affects} only]', 'cells': 'For each cell in {shape|the aimed cell}[ of {radius}]',
  'projectile': 'Shoot a projectile, and where it hits', 'say': '[{who} ][{name} ]says {#text}', 'scene': 'A scene[ before {backdrop}]',
  'show': 'Show[ {who}][ {name}][ on the {side}]', 'hide': 'Hide[ {who}][ {name}]', 'sound': 'Play the sound {name}', 'particles': 'Show the particles {look}',
  'at': 'At the cell {x}, {y}', 'popup': 'Float the word {text}', 'detail': 'Forecast {text}', 'let': 'Let {name} be {value}', 'call': 'Run {procedure}[ with {args}]',
  'as': 'As {who}[, at {target}]', 'signal': 'Signal {event}[ about {who}]', 'ask': 'Ask[ {text}]', 'option': 'Option[ {name}]', 'give': 'Give {type} to {to|the target}[, in the pile {pile}]',
  'cost': 'Costs {amount} {stat}', 'modifier': 'Change {stat}[ by {add}][ by {percent}%][ if {if}]', 'forbid': 'Ban {action}[ if {if}]',
  'aura': 'Lend {state} within {radius|1}', 'on': 'When {event}[, if {if}]', 'win': 'Win when {if}', 'lose': 'Lose when {if}', 'objective': '{text}',
  'include': 'Include {file}', 'next': 'Go to {to}[ if {if}]', 'emission': 'Emission {id}',
  'own': 'Give the cell to {by|nobody}', 'change-edge': 'Turn the edge[ from {from}][ toward {toward}] into {to|nothing}', 'shuffle': 'Shuffle {pile}[ of {of}]',
  'draw': 'Draw {count|1} from {from} to {to}[ for {of}][, refilled from {refill}]', 'remove': 'Remove {who|the target} for good',
  'pass': 'Pass the item[ to {to}][ into the pile {pile}]', 'items': 'For each item[ in the pile {pile}][ of {of}]',
  'withdraw': 'Take {who|the target} off the board[, into {into}]', 'cards': '{pile} begins with {items}', 'badge': 'Show a badge of {value}[ out of {max}][ if {if}]',
};
export const sentenceOf = (element: string): string => lookUp(sentences, element) ?? elementTitle(element);

export const commonEffects = ['damage', 'heal', 'push', 'enter', 'targets', 'projectile', 'if', 'say', 'spawn', 'at', 'set', 'teleport'];
/** For a trigger of the battle's own, which has no caster and often no target. */
export const commonInBattle = ['say', 'scene', 'at', 'spawn', 'targets', 'heal', 'damage'];

/** The effects that make sense only directly inside certain others. */
const homes: Table<readonly string[]> = {else: ['if', 'ask'], option: ['ask'], show: ['scene'], hide: ['scene']};
const inScenes = ['say', 'show', 'hide', 'sound', 'camera', 'particles', 'popup'];
export const suits = (effect: string, parent: string): boolean =>
  parent === 'scene' ? inScenes.includes(effect) : lookUp(homes, effect)?.includes(parent) ?? true;

/** What a new one starts with, so that it does something at once. */
const starts: Table<Omit<NewElement, 'name'>> = {
  'damage': {attributes: {amount: '3'}}, 'heal': {attributes: {amount: '3'}}, 'if': {attributes: {test: 'chance(50)'}}, 'repeat': {attributes: {times: '2'}},
  'targets': {attributes: {shape: 'area', radius: '1'}}, 'cells': {attributes: {shape: 'area', radius: '1'}}, 'wait': {attributes: {for: '250ms'}},
  'enter': {attributes: {for: '2 turns'}}, 'say': {text: 'Hello!'}, 'popup': {attributes: {text: 'Ha!'}}, 'set': {attributes: {stat: 'hp', value: '1'}},
  'scene': {children: [{name: 'say', text: 'Night falls.'}]}, 'show': {attributes: {name: 'A stranger', portrait: 'villager'}}, 'hide': {attributes: {name: 'A stranger'}},
  'modifier': {attributes: {stat: 'move', add: '1'}}, 'cost': {attributes: {stat: 'hp', amount: '1'}},
  'own': {attributes: {by: 'us'}},
  'win': {attributes: {if: 'round > 5'}}, 'lose': {attributes: {if: 'round > 10'}},
};
export const startOf = (name: string): NewElement => ({name, ...lookUp(starts, name)});
