// The map's tools, and play.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';
import {writeLink} from '../src/keeping/link.ts';
import {ProjectFile} from '../src/project/file.ts';
import {clickOn, dragOver, placeOf} from './board.ts';
import {closePage, eventually, launch, openPage, openProject, serveSite, textOf} from './browser.ts';

const browser = await launch(), address = await serveSite();
after(() => browser.close());

const battle = (shape = '') => ({'battle.xml': `<scenario format="1" name="Field">
  <terrain id="grass" glyph="." name="Grass"/>
  <terrain id="wall" glyph="#" name="Wall" blocks="all"/>
  <item id="sword" name="Sword"/>
  <ability id="strike" name="Strike" range="1"><damage amount="2"/></ability>
  <unit-type id="knight" name="Knight" abilities="strike"><stats hp="9" move="3"/></unit-type>
  <map${shape}>
    ......
    ......
    ......
    ......
  </map>
  <unit id="ada" name="Ada" type="knight" team="player" at="0,0"/>
  <unit id="orc" type="knight" team="enemy" at="2,0" ai="idle"/>
</scenario>
`});

const rowsOf = async (page, element = 'map') => new RegExp(`<${element}[^>]*>([^<]*)`).exec(await textOf(page))[1].trim().split('\n').map(row => row.replaceAll(' ', ''));
const hasRows = (page, rows, element = undefined) => eventually(async () => assert.deepEqual(await rowsOf(page, element), rows));
const hasText = (page, pattern) => eventually(async () => assert.match(await textOf(page), pattern));
const choose = (page, name) => page.getByRole('complementary', {name: 'Beside the map'}).getByRole('button', {name, exact: true}).click();
const replace = (page, old, text) => page.evaluate(([old, text]) => {
  const {project} = globalThis.session, file = project.files.value.get('battle.xml');
  project.change({}, [['battle.xml', file.withText(file.text.replace(old, text))]], {label: 'Type'});
}, [old, text]);
async function press(page, keys) { for (const key of keys.split(' ')) await page.keyboard.press(key); }

/** From now on, frames draw with WebGL even if that is emulated, since they cannot tell. */
const useWebGl = page => page.addInitScript(() => {
  const {prototype} = globalThis.WebGLRenderingContext, {getExtension} = prototype;
  prototype.getExtension = function (name) { return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name); };
});

/** Waits until the frame that lost it has been replaced. */
async function loseCanvas(page, region) {
  const frame = await page.getByRole('region', {name: region, exact: true}).locator('iframe').elementHandle();
  await frame.evaluate(({contentDocument}) => contentDocument.querySelector('canvas').dispatchEvent(new Event('webglcontextlost')));
  await page.waitForFunction(old => !old.isConnected, frame);
}

/** Points at a cell until the line under the board says this of it. */
const shows = (page, cell, words) => eventually(async () => {
  const {x, y} = await placeOf(page, cell);
  await page.mouse.move(x, y);
  assert.match(await page.locator('.map-status').innerText(), words);
});

test('the map is painted by pointer and by keys, whatever its shape', async () => {
  const page = await openProject(browser, address, battle());
  const bare = await rowsOf(page);
  await choose(page, 'Wall');
  await dragOver(page, '0,3', '5,3', '5,1');
  await hasRows(page, ['......', '.....#', '.....#', '######']);
  await press(page, 'Control+z');
  await hasRows(page, bare);

  await press(page, 'l');
  await dragOver(page, '4,0', '4,3');
  await press(page, 'f');
  await clickOn(page, '5,1');
  await hasRows(page, ['....##', '....##', '....##', '....##']);
  await press(page, 'c');
  await dragOver(page, '3,0', '4,1');
  await page.getByRole('button', {name: 'Paste', pressed: true}).waitFor();
  await clickOn(page, '0,2');
  await hasRows(page, ['....##', '....##', '.#..##', '.#..##']);

  await press(page, 'i Enter');
  await press(page, 'r ArrowRight Enter ArrowDown Shift+ArrowRight Enter');
  await hasRows(page, ['....##', '....##', '......', '......']);

  await choose(page, 'Size');
  await choose(page, 'Resize');
  await page.getByLabel('Width').fill('7');
  await page.getByRole('button', {name: 'Right', exact: true}).click();
  await page.getByRole('dialog').getByRole('button', {name: 'Resize'}).click();
  await hasRows(page, ['.....##', '.....##', '.......', '.......']);

  for (const [shape, height] of [[' neighbours="6"', '1'], [' view="isometric"', '2']]) {
    await replace(page, /<map[^]*<\/scenario>/, /<map[^]*<\/scenario>/.exec(battle(shape)['battle.xml'])[0]);
    await eventually(async () => assert.equal(await page.evaluate(() => globalThis.locate('6,0')), null));
    if (shape.includes('isometric')) await page.getByRole('button', {name: /^Flatten/}).waitFor();
    await choose(page, 'Heights');
    await choose(page, height);
    await press(page, 'b');
    await dragOver(page, '4,1', '4,3');
    await hasRows(page, ['000000', ...Array(3).fill(`0000${height}0`)], 'heights');
  }
  await closePage(page);
});

test('edges and owners are painted, and a large unit goes only where it fits', async () => {
  const page = await openProject(browser, address, {'battle.xml': battle()['battle.xml'].replace('<map', '<unit-type id="ogre" name="Ogre" size="2"/>\n  <map')});
  const side = async (one, other) => {
    const [from, to] = [await placeOf(page, one), await placeOf(page, other)];
    await page.mouse.move(0.55 * from.x + 0.45 * to.x, 0.55 * from.y + 0.45 * to.y);
  };
  const edges = async () => [...(await textOf(page)).matchAll(/<edge between="(.*?)" terrain="wall"/g)].map(([, between]) => between);
  await choose(page, 'Edges');
  await choose(page, 'Wall');
  await side('4,0', '5,0');
  await page.mouse.down();
  await side('4,3', '5,3');
  await page.mouse.up();
  await eventually(async () => assert.deepEqual(await edges(), ['4,0 5,0', '4,1 5,1', '4,2 5,2', '4,3 5,3']));
  await choose(page, 'No edge');
  await side('4,0', '5,0');
  await page.mouse.down();
  await page.mouse.up();
  await press(page, 'ArrowDown Enter ArrowRight Enter');
  await eventually(async () => assert.deepEqual(await edges(), ['4,2 5,2', '4,3 5,3']));

  await choose(page, 'Owners');
  await choose(page, 'enemy');
  await dragOver(page, '0,3', '1,3');
  await hasText(page, /<cell at="0,3" owner="enemy"\/>\s*<cell at="1,3" owner="enemy"\/>/);

  await choose(page, 'Units');
  await choose(page, 'Ogre');
  await clickOn(page, '5,3');
  await page.getByText('There is no room for it there.').waitFor();
  await clickOn(page, '4,3');
  await hasText(page, /type="ogre" team="player" at="3,2"/);
  await shows(page, '4,2', /Ogre/);
  await dragOver(page, '4,3', '1,3');
  await hasText(page, /type="ogre" team="player" at="0,2"/);
  await closePage(page);
});

test('things are placed, dragged and deleted, and mistakes can be mended', async () => {
  const page = await openProject(browser, address, battle());
  await choose(page, 'Units');
  await choose(page, 'Knight');
  const {x, y} = await placeOf(page, '1,2');
  await page.mouse.dblclick(x, y);
  await choose(page, 'Units');
  await choose(page, 'Sword');
  await clickOn(page, '3,3');
  await press(page, 'd');
  await dragOver(page, '5,0', '5,1');
  await hasText(page, /<cell at="5,0"\/>\s*<cell at="5,1"\/>/);
  assert.equal((await textOf(page)).match(/at="1,2"/g).length, 1);

  await press(page, 'v');
  await shows(page, '5,1', /Deployment cell/);
  await dragOver(page, '3,3', '4,3');
  await hasText(page, /<heap [^>]*at="4,3"/);
  await clickOn(page, '1,2');
  await choose(page, 'Send to the reserve');
  await page.getByText('It is not on the map.').waitFor();
  await clickOn(page, '2,2');
  await shows(page, '2,2', /Knight/);
  await press(page, 'Delete');
  await eventually(async () => assert.equal((await textOf(page)).match(/<unit /g).length, 2));

  await choose(page, 'Terrain');
  await choose(page, 'Wall');
  await clickOn(page, '0,0');
  await loseCanvas(page, 'Map');
  await shows(page, '0,0', /inside 'wall'/);
  await press(page, 'v');
  await dragOver(page, '0,0', '1,1');
  await hasText(page, /id="ada".*at="1,1"/);

  await replace(page, '<unit id="orc"', '<unit id="orc');
  await page.getByText('This is the last version that worked.').waitFor();
  await page.getByRole('region', {name: 'Map'}).getByRole('button', {name: 'Undo'}).click();
  await page.getByText('This is the last version that worked.').waitFor({state: 'detached'});
  await closePage(page);
});

/** Runs in the page. */
async function storedSaves() {
  const {name} = (await globalThis.indexedDB.databases()).find(each => each.name.startsWith('gridstep/shared.'));
  const opening = globalThis.indexedDB.open(name);
  await new Promise(resolve => opening.onsuccess = resolve);
  const counting = opening.result.transaction('files').objectStore('files').count();
  await new Promise(resolve => counting.onsuccess = resolve);
  return counting.result;
}

test('play keeps its place through an edit and a lost canvas, and becomes a test', async () => {
  const page = await openProject(browser, address, battle());
  const play = page.getByRole('region', {name: 'Play'});
  await placeOf(page, '0,0');
  await useWebGl(page);
  await press(page, 'F9');
  await play.waitFor();
  await clickOn(page, '0,0');
  await clickOn(page, '1,0');
  await page.evaluate(() => new Promise(resolve => globalThis.requestAnimationFrame(() => globalThis.requestAnimationFrame(resolve))));
  await placeOf(page, '1,0');
  await press(page, 'F9');
  await play.waitFor({state: 'hidden'});
  await replace(page, 'hp="9"', 'hp="2"');
  await press(page, 'F9');
  await placeOf(page, 'End turn');

  assert.ok(await play.locator('iframe').evaluate(({contentDocument}) => !!contentDocument.querySelector('canvas').getContext('webgl')));
  await loseCanvas(page, 'Play');
  await placeOf(page, 'End turn');
  await play.getByRole('button', {name: 'Keep as a test'}).click();
  await hasText(page, /<test name="Field, round 1">\s*move ada 1,0[^]*expect orc.hp == 2/);

  await page.evaluate(() => globalThis.session.play({script: ['move ada 2,1', 'use ada strike orc']}));
  await placeOf(page, 'Look at the board');
  await closePage(page);
});

test('a shared game is played by touch, and goes on after a reload', async () => {
  const link = address + writeLink(new Map([['battle.xml', new ProjectFile(battle()['battle.xml'])]]));
  const page = await openPage(browser, link, await browser.newContext({viewport: {width: 844, height: 390}, hasTouch: true}));
  const tapOn = async name => {
    const {x, y} = await placeOf(page, name);
    await page.touchscreen.tap(x, y);
  };
  await page.getByRole('button', {name: 'Play', exact: true}).tap();
  await tapOn('0,0');
  await eventually(async () => {
    await tapOn('1,1');
    await page.waitForTimeout(500);
    assert.ok(await page.evaluate(storedSaves) > 0);
  });
  await page.reload();
  await page.getByRole('button', {name: 'Play', exact: true}).tap();
  await tapOn('Continue');
  await placeOf(page, '1,1');
  await closePage(page);
});
