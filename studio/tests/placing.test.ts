// Where dropped files go.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {hasPlace, placeFiles, replacedBy} from '../src/forms/placing';
import {partsOf, tagsIn} from '../src/forms/sprite-sheets';
import {ProjectFile} from '../src/project/file';

const json = image => `{"frames": [{"frame": {}}], "meta": {"image": ${JSON.stringify(image)}, "frameTags": [{"name": "Cast_Left", "from": 0}]}}`;
const font = '\0\x01\0\0';
const drop = files => Object.entries(files).map(([name, text]) =>
  ({name, file: new ProjectFile(text), media: /\.png$/i.test(name) ? {folder: 'art', format: {kind: 'picture', ending: 'png'}} : undefined}));
const place = (files, project = new Map()) => placeFiles(drop(files), project, {game: 'campaign.xml', battle: 'battles/one.xml'});
const paths = (...given) => [...place(...given).keys()];

test('a sheet and its picture stay together, whatever they are called', () => {
  const placed = place({'My Hero.PNG': 'a', 'My Hero.json': json('C:\\Art\\My Hero.png')});
  assert.deepEqual([...placed.keys()], ['battles/art/my_hero.json', 'battles/art/my_hero.png']);
  assert.deepEqual(partsOf(placed, 'battles/art/my_hero.json'), ['battles/art/my_hero.png']);
  assert.deepEqual(tagsIn(placed), ['cast']);
  const chain = place({'a.png': 'a', 'A.json': json('a.png'), 'tall.sheet': '<sheet picture="A.json"/>'});
  assert.deepEqual(partsOf(chain, 'battles/art/tall.sheet'), ['battles/art/a.json', 'battles/art/a.png']);
  assert.equal(chain.size, 3);
});

test('they may come one after the other', () => {
  assert.deepEqual(paths({'My Hero.png': 'a'}, place({'My Hero.json': json('My Hero.png')})), ['battles/art/my_hero.png']);
  const picture = place({'My Hero.png': 'a'}), both = new Map([...picture, ...place({'My Hero.json': json('My Hero.png')}, picture)]);
  assert.deepEqual(partsOf(both, 'battles/art/my_hero.json'), [...picture.keys()]);
});

test('a sheet that is exported again replaces the old one, and a plain picture replaces nothing', () => {
  const project = new Map(drop({'gfx/Hero.json': json('Hero.png'), 'gfx/Hero.png': 'old', 'battles/art/tree.png': 'old'}).map(({name, file}) => [name, file]));
  const placed = place({'Hero.json': json('Hero.png'), 'Hero.png': 'new', 'tree.png': 'new'}, project);
  assert.deepEqual([...placed.keys()], ['gfx/Hero.json', 'gfx/Hero.png', 'battles/art/tree_2.png']);
  assert.deepEqual(replacedBy(placed, project), ['gfx/Hero.png']);
});

test('the parts of a skin and of a translation go beside the game', () => {
  assert.deepEqual(paths({'Pixel Sans.ttf': font, 'pt_BR.po': '"Language: pt_BR\\n"', 'game.po': '"Language: ja\\n"', 'Theme.xml': '<theme/>'}),
    ['ui/fonts/Pixel Sans.ttf', 'locale/pt_BR.po', 'locale/ja.po', 'ui/theme.xml']);
  assert.deepEqual(paths({'theme.xml': '<frame picture="frames/Panel.png"/>', 'Panel.png': 'a'}), ['ui/frames/Panel.png', 'ui/theme.xml']);
  const folder = ['ui/sprites/units/Pawn.json', 'ui/sprites/units/Pawn.png', 'ui/fonts/OFL.txt', 'locale/es.po'];
  assert.deepEqual(paths(Object.fromEntries(folder.map(name => [`mine/${name}`, json('Pawn.png')]))), folder);
  assert.deepEqual(drop({'a.ttf': 'words', 'package.json': '{}', 'ui/run.exe': 'MZ', 'notes.xml': '<a/>'}).filter(hasPlace), []);
});
