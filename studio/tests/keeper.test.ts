// Merging, and keeping a project in step with a store, with no browser.
import assert from 'node:assert/strict';
import {beforeEach, mock, test} from 'node:test';
import fc from 'fast-check';
import {Gone, Keeper} from '../src/keeping/keeper';
import {mergeTexts} from '../src/keeping/merge';
import {Stale, Unwanted} from '../src/keeping/store';
import {ProjectFile} from '../src/project/file';

mock.timers.enable({apis: ['Date']});
beforeEach(() => {
  const items = new Map();
  Object.defineProperty(globalThis, 'localStorage', {configurable: true, value: {
    get length() { return items.size; },
    key: at => [...items.keys()][at],
    getItem: key => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: key => items.delete(key),
  }});
});

/** A line for each word. */
const xml = words => `<rules>\n${words.split(' ').join('\n')}\n</rules>\n`;

/** A store whose files are `texts`, and whose writes fail with whatever `refuses` gives. */
function folderOf(texts) {
  const stored = path => path in texts ? {file: new ProjectFile(texts[path]), version: texts[path]} : undefined;
  return {
    id: 'game', place: 'the folder', hasOtherEditors: true, texts, written: [], refuses: () => undefined, losesAnswers: false,
    list: async () => new Map(Object.entries(texts)),
    read: async path => stored(path),
    async write(path, file, over) {
      if (this.refuses(path)) throw this.refuses(path);
      if (texts[path] !== over) throw new Stale();
      if (file) texts[path] = file.text;
      else delete texts[path];
      this.written.push(path);
      if (this.losesAnswers) throw new Error('The answer was lost.');
      return file && {file, version: file.text};
    },
  };
}

async function tabOn(store) {
  const told = [], keeper = await Keeper.open(store, text => told.push(text));
  return Object.assign(keeper, {
    told,
    put: (path, text) => keeper.project.change({}, [[path, text === undefined ? undefined : new ProjectFile(text)]], {label: 'Edit'}),
    texts: () => Object.fromEntries([...keeper.project.files.value].map(([path, file]) => [path, file.text])),
    async settle(milliseconds = 300) {
      for (let round = 0; round < 3; round++, mock.timers.tick(milliseconds)) await keeper.sync();
    },
  });
}

async function meet(before, mine, theirs) {
  const store = folderOf({...before}), tab = await tabOn(store);
  for (const [path, text] of Object.entries(mine)) tab.put(path, text);
  for (const [path, text] of Object.entries(theirs)) {
    if (text === undefined) delete store.texts[path];
    else store.texts[path] = text;
  }
  await tab.settle();
  assert.deepEqual(tab.texts(), store.texts);
  assert.deepEqual(tab.unsaved.value, []);
  return {...store, told: tab.told};
}

test('rows that two sides paint merge in their places, however alike the rows are', () => {
  const row = fc.constantFrom('....', '..#.'), painter = fc.constantFrom('nobody', 'mine', 'theirs');
  fc.assert(fc.property(fc.array(fc.tuple(row, row, painter), {maxLength: 12}), fc.boolean(), (rows, adds) => {
    const side = (...who) => xml(`${adds && who.includes('theirs') ? '<a/> ' : ''}<map> ${rows.map(([old, painted, by]) => who.includes(by) ? painted : old).join(' ')} </map>`);
    assert.deepEqual(mergeTexts(side(), side('mine'), side('theirs')), {text: side('mine', 'theirs'), isClean: true});
  }), {seed: 1, numRuns: 500});
});

test('a merge with a side that changed nothing, or the same, is the other side', () => {
  const text = fc.string({unit: fc.constantFrom('a\n', 'b\n', 'c\n', '\n', 'd:')});
  fc.assert(fc.property(text, text, (base, changed) => {
    for (const [mine, theirs] of [[base, changed], [changed, base], [changed, changed]])
      assert.deepEqual(mergeTexts(base, mine, theirs), {text: changed, isClean: true});
  }), {seed: 1, numRuns: 500});
});

test('changes that touch merge, as do those under new line ends', () => {
  assert.deepEqual(mergeTexts(xml('a b'), xml('a new b'), xml('a B')), {text: xml('a new B'), isClean: true});
  assert.deepEqual(mergeTexts(xml('a b'), xml('mine b'), xml('theirs B')), {text: xml('mine B'), isClean: false});
  const crlf = text => text.replaceAll('\n', '\r\n');
  assert.deepEqual(mergeTexts(xml('a b'), xml('A b'), crlf(xml('a B'))), {text: crlf(xml('A B')), isClean: true});
});

test('both sides’ changes are kept, and what was not edited is not written', async () => {
  const {texts, written, told} = await meet({'a.xml': xml('a b'), 'b.xml': xml('c'), 'c.xml': xml('d')},
    {'a.xml': xml('A b'), 'c.xml': xml('d')}, {'a.xml': xml('a B'), 'b.xml': xml('C')});
  assert.deepEqual([texts, written, told], [{'a.xml': xml('A B'), 'b.xml': xml('C'), 'c.xml': xml('d')}, ['a.xml'], []]);
});

test('the other side of a conflict is stored as a copy before it is replaced', async () => {
  const {texts, written, told} = await meet({'a.xml': xml('a b c'), 'a.xml.conflict': 'old', 'p.svg': xml('a b c')},
    {'a.xml': xml('mine b c'), 'p.svg': xml('A b c')}, {'a.xml': xml('theirs b C'), 'p.svg': xml('a b C')});
  assert.deepEqual(texts, {
    'a.xml': xml('mine b C'), 'a.xml.conflict': 'old', 'a.xml.conflict-2': xml('theirs b C'), 'p.svg': xml('A b c'), 'p.svg.conflict': xml('a b C'),
  });
  assert.deepEqual(written, ['a.xml.conflict-2', 'p.svg.conflict', 'a.xml', 'p.svg']);
  assert.match(told[0], /kept as a\.xml\.conflict-2/);
});

test('a change outweighs a deletion, and follows a rename', async () => {
  const before = {'a.xml': xml('a'), 'b.xml': xml('b'), 'c.xml': xml('c'), 'd.xml': xml('d')};
  const {texts} = await meet(before, {'a.xml': xml('A'), 'b.xml': undefined, 'c.xml': xml('C')},
    {'a.xml': undefined, 'b.xml': xml('B'), 'c.xml': undefined, 'moved.xml': xml('c'), 'd.xml': undefined});
  assert.deepEqual(texts, {'a.xml': xml('A'), 'b.xml': xml('B'), 'moved.xml': xml('C')});
});

test('a file that is half written is neither shown nor replaced', async () => {
  const store = folderOf({'a.xml': xml('a b')}), tab = await tabOn(store);
  tab.put('a.xml', xml('A b'));
  for (const part of ['', '<rules>\na\n']) {
    store.texts['a.xml'] = part;
    await tab.settle();
    assert.deepEqual([tab.texts(), store.written], [{'a.xml': xml('A b')}, []]);
  }
  store.texts['a.xml'] = xml('a B');
  await tab.settle();
  assert.deepEqual(store.texts, {'a.xml': xml('A B')});
});

test('saved work survives an editor that saves an old text over it', async () => {
  const store = folderOf({'a.xml': xml('a b')}), tab = await tabOn(store);
  for (const [mine, theirs] of [['A b', 'later b'], ['later B', 'later b c']]) {
    tab.put('a.xml', xml(mine));
    await tab.settle();
    store.texts['a.xml'] = xml(theirs);
    await tab.settle();
  }
  assert.deepEqual(store.texts, {'a.xml': xml('later b c'), 'a.xml.conflict': xml('later B c')});
});

test('a refused write holds up no other but a deletion, and is tried again', async () => {
  const store = folderOf({'a.xml': xml('a'), 'old.xml': xml('b')}), tab = await tabOn(store);
  store.refuses = path => ({'new.xml': new Error('The disk is full.'), 'run.sh': new Unwanted('No.')})[path];
  for (const [path, text] of [['new.xml', xml('b')], ['old.xml'], ['a.xml', xml('A')], ['run.sh', 'x']]) tab.put(path, text);
  await tab.settle();
  assert.deepEqual([store.texts, tab.trouble.value.message, tab.isAtRisk], [{'a.xml': xml('A'), 'old.xml': xml('b')}, 'The disk is full.', true]);
  store.refuses = () => undefined;
  await tab.settle();
  assert.deepEqual([store.texts, tab.trouble.value, tab.isAtRisk], [{'a.xml': xml('A'), 'new.xml': xml('b')}, undefined, false]);
});

test('a stored file that is mistyped into a kind that the store refuses is not deleted', async () => {
  const store = folderOf({'a.xml': xml('a'), 'tiles.tsx': '<tileset/>'}), tab = await tabOn(store);
  store.refuses = path => tab.texts()[path]?.startsWith('x') ? new Unwanted('No.') : undefined;
  tab.put('tiles.tsx', 'x<tileset/>');
  await tab.settle();
  assert.deepEqual([store.texts['tiles.tsx'], tab.texts()['tiles.tsx'], tab.trouble.value?.message], ['<tileset/>', 'x<tileset/>', 'No.']);
  tab.project.undo();
  await tab.settle();
  assert.equal(tab.trouble.value, undefined);
});

test('an edit outlives its tab, even if the last write was never answered', async () => {
  const store = folderOf({'a.xml': xml('a')}), crashed = await tabOn(store);
  store.losesAnswers = true;
  crashed.put('a.xml', xml('first'));
  await crashed.sync();
  crashed.put('a.xml', xml('second'));
  store.losesAnswers = false;
  await (await tabOn(store)).settle();
  assert.deepEqual([store.texts, localStorage.length], [{'a.xml': xml('second')}, 0]);
});

test('a project that is deleted stays open, and is written again only when asked', async () => {
  const store = folderOf({'a.xml': xml('a')}), tab = await tabOn(store);
  delete store.texts['a.xml'];
  tab.put('b.xml', xml('b'));
  await tab.settle();
  assert.deepEqual([tab.trouble.value instanceof Gone, store.texts], [true, {}]);
  await tab.restore();
  assert.deepEqual(store.texts, {'a.xml': xml('a'), 'b.xml': xml('b')});
});

test('two tabs that edit and save in any order come to agree, with every edit', () =>
  fc.assert(fc.asyncProperty(fc.array(fc.tuple(fc.nat(1), fc.nat(2), fc.boolean())), async steps => {
    const wanted = Array(6).fill('.'), store = {...folderOf({'a.xml': xml(wanted.join(' '))}), hasOtherEditors: false};
    const tabs = [await tabOn(store), await tabOn(store)], rounds = [];
    for (const [at, [who, row, saves]] of steps.entries()) {
      const lines = tabs[who].texts()['a.xml'].split('\n');
      lines[1 + 2 * row + who] = wanted[2 * row + who] = `${at}`;
      tabs[who].put('a.xml', lines.join('\n'));
      if (saves) rounds.push(tabs[who].sync());
      for (let turn = 0; turn < 4 * row; turn++) await null;
    }
    await Promise.all(rounds);
    for (const tab of [...tabs, ...tabs]) await tab.settle();
    for (const texts of [store.texts, ...tabs.map(tab => tab.texts())]) assert.deepEqual(texts, {'a.xml': xml(wanted.join(' '))});
  }), {seed: 1}));
