// The forms, the effect tree, the sheet and the gallery, as an author uses them.
import assert from 'node:assert/strict';
import {after, before, test} from 'node:test';
import {closePage, eventually, goTo, launch, openProject, serveSite, textOf} from './browser';

let browser, address, page;
before(async () => {
  [browser, address] = await Promise.all([launch(), serveSite()]);
  page = await openProject(browser, address);
});
after(async () => {
  await closePage(page).finally(() => browser.close());
});

const main = () => page.locator('main:visible');
const button = (name, within = main()) => within.getByRole('button', {name, exact: true});
const field = name => main().getByRole('textbox', {name, exact: true});
const has = pattern => eventually(async () => assert.match(await textOf(page), pattern));
const focusIsIn = locator => eventually(async () => assert.ok(await locator.evaluate(node => node === document.activeElement)));

async function pick(opener, search) {
  await opener.click();
  await page.keyboard.type(search);
  await page.keyboard.press('Enter');
}

/** Puts some text before the battle's first element, without taking the focus. */
const writeFirst = text => page.evaluate(newText => {
  const {session} = globalThis, {start} = session.element(session.root).children[0].range;
  session.project.change({[session.battle.value]: [{range: {start, end: start}, newText}]}, [], {label: 'Typing'});
}, text);

/** Types over a new thing's name, which has the focus. */
async function name(text) {
  await eventually(async () => assert.match(await page.evaluate(() => document.activeElement.value), /^New /));
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

test('an ability is made, named, given effects and given to a unit type', async () => {
  await goTo(page, 'Abilities');
  await button('New ability').click();
  await name('Fire & ice');
  await has(/<ability id="fire_ice" name="Fire &amp; ice"/);

  await field('Range').fill('2-3');
  await button('Damage').click();
  await focusIsIn(field('Amount'));
  await page.keyboard.type('self.att');
  await page.getByRole('option', {name: /attack/}).click();
  await page.keyboard.type(' + nonsense ');
  await main().getByRole('status').getByText(/nonsense/).waitFor();
  await field('Amount').fill('self.attack + 1');
  await pick(button('Give to a unit type'), 'knight');
  await has(/range="2-3">\s*<damage amount="self.attack \+ 1"\/>/);
  await has(/abilities="strike fire_ice"/);

  await field('Range').fill('');
  await field('Name').fill('Blaze');
  await goTo(page, 'Items');
  await has(/<ability id="blaze" name="Blaze">[^]*abilities="strike blaze"/);
});

test('effects are nested and reordered by keys and by dragging', async () => {
  await goTo(page, 'Abilities');
  await pick(button('Add an effect'), 'each unit');
  const effects = main().getByRole('region', {name: 'Effects'});
  const damage = effects.getByRole('button', {name: /^Deal/}), area = effects.getByRole('button', {name: /^For each unit/});
  await focusIsIn(main().getByRole('combobox', {name: 'Shape'}));
  await area.click();
  await damage.focus();
  await page.keyboard.press('Alt+ArrowDown');
  await page.keyboard.press('Alt+ArrowRight');
  await has(/<targets[^>]*>\s*<damage[^>]*>\s*<\/targets>/);
  await focusIsIn(damage);
  await damage.dragTo(area, {targetPosition: {x: 40, y: 3}});
  await has(/<damage amount="self.attack \+ 1"\/>\s*<targets/);

  // The second press finds its row gone, and spares the one that has taken its place.
  await button('Delete damage').evaluate(node => (node.click(), node.click()));
  await has(/name="Blaze">\s*<targets/);
});

test('typing outlasts a change from elsewhere, and goes to the element that it was for', async () => {
  await field('Range').fill('5');
  await writeFirst('<ability id="early" rang="2"/>');
  await main().getByRole('button', {name: /^Early/}).waitFor();
  assert.equal(await field('Range').inputValue(), '5');
  await page.evaluate(() => globalThis.session.selected.value = {...globalThis.session.root, path: [0]});
  await has(/name="Blaze" range="5"/);

  await button('Remove rang').click();
  await has(/<ability id="early"\/>/);
});

test('deleting takes a definition from those that have it, and can be undone', async () => {
  const before = await textOf(page);
  await main().getByRole('group', {name: 'Abilities'}).getByRole('button', {name: /^Blaze/}).click();
  await button('Delete').click();
  await eventually(async () => assert.doesNotMatch(await textOf(page), /blaze/));
  await page.getByRole('status').filter({hasText: 'Deleted Blaze'}).getByRole('button', {name: 'Undo'}).click();
  await eventually(async () => assert.equal(await textOf(page), before));
});

test('a first team keeps the two that units are on', async () => {
  await goTo(page, 'Teams');
  await button('New team').click();
  await name('Wolves');
  await has(/<team id="player"[^>]*control="human"\/>\s*<team id="enemy"[^>]*control="ai"\/>\s*<team id="wolves"/);
  await eventually(async () => assert.ok(await page.evaluate(() => globalThis.session.isSound.value)));
});

test('a table is made, pasted into and typed in as a sheet', async () => {
  await goTo(page, 'Tables');
  await button('New table').click();
  await main().getByRole('gridcell', {name: '1', exact: true}).click();
  await page.evaluate(() => navigator.clipboard.writeText('\tKnight\tGoblin\r\nKnight\t55\t105\r\nGoblin\t5\t\r\n'));
  await page.keyboard.press('Control+V');
  await has(/<table id="new_table" columns="knight goblin">\s*knight +55 +105\s*goblin +5 +-\s*<\/table>/);
  await main().getByRole('gridcell', {name: 'New row'}).click();
  for (const key of ['7', 'Tab', '8', 'Enter']) await page.keyboard.press(key);
  await has(/goblin +5 +-\n +7 +8 +-\s*<\/table>/);
});

test('the sheet takes typing, and a paste as one step or not at all', async () => {
  await goTo(page, 'Unit types');
  await button('Sheet').click();
  await main().getByRole('gridcell', {name: '12', exact: true}).click();
  await page.keyboard.type('15\n7');
  await page.keyboard.press('Tab');
  await has(/hp="15"[^]*hp="7"/);

  const before = await textOf(page);
  const paste = async text => {
    await page.evaluate(cells => navigator.clipboard.writeText(cells), text);
    await page.keyboard.press('Control+V');
  };
  await paste('Name\tHP\r\nKnight\t20\r\nOgre\t1,200\r\n');
  await page.getByText(/Nothing was pasted: “1,200”/).waitFor();
  assert.equal(await textOf(page), before);
  await paste('LUCK\tname\r\n2\tgoblin\r\n1\tOgre\r\n\r\n');
  await has(/attack="3" luck="2"[^]*<unit-type id="ogre" name="Ogre">\s*<stats luck="1"\/>/);
  await page.keyboard.press('Control+Z');
  await eventually(async () => assert.equal(await textOf(page), before));
  await button('Form').click();
});

test('a picture is added under a name that is free, and deleting it says what uses it', async () => {
  const svg = {name: 'My Hero.SVG', mimeType: 'image/svg+xml', buffer: Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3"/></svg>')};
  await goTo(page, 'Art');
  await main().locator('input[type=file]').setInputFiles([svg, {name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('Only words.')}]);
  await page.getByText(/notes.png was not added/).waitFor();

  await goTo(page, 'Unit types');
  await button('Picture').click();
  await button('ogre', page.getByRole('dialog')).waitFor();
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(svg);
  await has(/sprite="art\/my_hero_2.svg"/);

  await goTo(page, 'Art');
  await button('Delete my_hero_2.svg').click();
  await page.getByRole('dialog').getByText('Goblin (unit type)').waitFor();
  await button('Keep it').click();
});

test('a file that is not well formed disables its forms, and says why', async () => {
  await goTo(page, 'Unit types');
  await writeFirst('<oops ');
  await main().getByText(/has a mistake/).waitFor();
  assert.ok(await field('Name').isDisabled());
});
