// Sprite sheets in the gallery and in a form.
import assert from 'node:assert/strict';
import {after, before, test} from 'node:test';
import {closePage, eventually, goTo, launch, openProject, serveSite, textOf} from './browser';

let browser, page;
before(async () => {
  browser = await launch();
  page = await openProject(browser, await serveSite());
});
after(() => closePage(page).finally(() => browser.close()));

const main = () => page.locator('main:visible');
const paths = () => page.evaluate(() => [...globalThis.session.project.files.value.keys()].filter(path => path.includes('/')).sort());
const json = JSON.stringify({
  frames: [0, 8, 16].map(x => ({frame: {x, y: 0, w: 8, h: 8}, duration: 150})),
  meta: {image: 'Hero.png', frameTags: [{name: 'idle', from: 0, to: 1}, {name: 'die', from: 2, to: 2}]},
});

/** Drops some texts, and `Hero.png` with a frame in each of those colours. */
const drop = (target, texts, colors) => target.evaluate(async (node, [texts, colors]) => {
  const dataTransfer = new DataTransfer(), canvas = new OffscreenCanvas(24, 8), context = canvas.getContext('2d');
  colors.forEach((fillStyle, at) => Object.assign(context, {fillStyle}).fillRect(8 * at, 0, 8, 8));
  if (colors.length > 0) dataTransfer.items.add(new File([await canvas.convertToBlob()], 'Hero.png'));
  for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
  node.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
}, [texts, colors]);

const shows = (canvas, color) => eventually(async () =>
  assert.equal(await canvas.evaluate(node => node.getContext('2d').getImageData(node.width / 2, node.height / 2, 1, 1).data.slice(0, 3).join()), color));

test('a sheet is dropped with its picture, plays its clips, and is replaced only on a yes', async () => {
  await goTo(page, 'Art');
  await drop(main().locator('.section'), {'Hero.json': json}, ['#f00', '#0f0', '#00f']);
  const canvas = main().getByTitle('art/hero.json').locator('canvas');
  await shows(canvas, '255,0,0');
  await shows(canvas, '0,255,0');
  assert.deepEqual(await paths(), ['art/hero.json', 'art/hero.png']);
  await main().getByRole('combobox', {name: 'Animation of hero.json'}).selectOption('die');
  await shows(canvas, '0,0,255');

  await drop(main().locator('.section'), {'Hero.json': json, 'es.po': 'msgid ""'}, ['#f00', '#0f0', '#fff']);
  await page.getByRole('button', {name: 'Add nothing'}).click();
  assert.deepEqual(await paths(), ['art/hero.json', 'art/hero.png']);
  await drop(main().locator('.section'), {'Hero.json': json}, ['#f00', '#0f0', '#fff']);
  await page.getByRole('button', {name: 'Replace', exact: true}).click();
  await shows(canvas, '255,255,255');

  await main().getByRole('button', {name: 'Delete hero.json'}).click();
  assert.deepEqual(await paths(), []);
});

test('a sheet that is dropped on a field is used there', async () => {
  await goTo(page, 'Unit types');
  const field = main().locator('.chooser', {has: page.getByRole('button', {name: 'Picture', exact: true})});
  await drop(field, {'Hero.json': json}, ['#f00', '#0f0', '#00f']);
  await eventually(async () => assert.match(await textOf(page), /sprite="art\/hero.json"/));
  await field.getByRole('combobox').selectOption('die');
  await shows(field.locator('canvas'), '0,0,255');
});

test('a translation and a theme go where the game looks for them', async () => {
  await goTo(page, 'Art');
  await drop(main().locator('.section'), {'es.po': 'msgid ""\nmsgstr ""\n', 'theme.xml': '<theme/>'}, []);
  await main().getByTitle('locale/es.po').waitFor();
  await main().getByTitle('ui/theme.xml').waitFor();
});
