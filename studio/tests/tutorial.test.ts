// The steps of docs/tutorial.md, by the labels that it names. With GRIDSTEP_PICTURES set to a folder, it draws the manual's pictures there.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';
import {ailments} from '../src/forms/ailments';
import {clickOn, dragOver} from './board';
import {closePage, eventually, goTo, launch, openPage, openProject, serveSite, textOf} from './browser';

const [browser, address] = await Promise.all([launch(), serveSite()]);
after(() => browser.close());

const press = (page, name) => page.getByRole('button', {name, exact: true}).filter({visible: true}).first().click();
const holds = (page, pattern, file) => eventually(async () => assert.match(await textOf(page, file), pattern));
const draw = (page, name) => process.env.GRIDSTEP_PICTURES && page.waitForTimeout(3000).then(() => page.screenshot({path: `${process.env.GRIDSTEP_PICTURES}/${name}.png`}));
async function choose(page, menu, option) {
  await press(page, menu);
  await page.getByRole('option', {name: option, exact: true}).click();
}
async function name(page, text) {
  await eventually(async () => assert.equal(await page.evaluate(() => globalThis.document.activeElement.ariaLabel), 'Name'));
  await page.keyboard.type(`${text}\n`);
}

test('the tutorial’s game is made without the text, and played from its link', async () => {
  const page = await openProject(browser, address), bar = page.getByRole('region', {name: 'Advice'});
  await press(page, 'Water');
  await dragOver(page, '2,3', '3,3', '3,4');
  await holds(page, /\. \. ~ ~ #/);

  await goTo(page, 'Abilities');
  await press(page, 'New ability');
  await name(page, 'Frost burst');
  await page.getByRole('textbox', {name: 'Range'}).fill('3');
  await choose(page, 'Add an effect', 'Each unit in an area');
  await choose(page, 'Add an effect inside', 'Damage');
  await choose(page, 'Add an effect inside', 'Slow');
  await holds(page, /<ability id="frost_burst".*<targets.*<damage.*<enter [^>]*state="slowed".*<\/targets>/s);
  await page.getByRole('button', {name: /^For each unit.*: deal 3 damage, and give/}).click();

  await goTo(page, 'Unit types');
  await press(page, 'New unit type');
  await name(page, 'Mage');
  await choose(page, 'Add to abilities', 'Frost burst');
  await press(page, 'Place on the map');
  await clickOn(page, '1,1');
  await holds(page, /<unit [^>]*type="mage"[^>]*at="1,1"/);

  await goTo(page, 'Triggers');
  await press(page, 'New trigger');
  await choose(page, 'When', 'A round starts');
  await page.getByRole('button', {name: /^In round 2/}).click();
  await choose(page, 'Add an effect', 'Bring in a unit');
  await press(page, 'Choose on the map');
  await clickOn(page, '7,1');
  await choose(page, 'Add an effect', 'Say');
  await eventually(async () => assert.equal(await page.evaluate(() => globalThis.getSelection().toString()), 'Hello!'));
  await page.keyboard.type('Get them!');
  await choose(page, 'Choose a unit', 'Grub');
  await holds(page, /round == 2.*<at x="7" y="1">\s*<spawn type="goblin" team="enemy"\/>.*<say who="grub">Get them!<\/say>/s);
  await draw(page, 'trigger');

  await bar.getByText(/^Can be won in/).waitFor();
  await bar.getByText('No problems').waitFor();
  await goTo(page, 'Abilities');
  await page.getByRole('button', {name: 'Frost burst'}).click();
  await draw(page, 'ability');

  await goTo(page, 'Campaign');
  await press(page, 'Add a second battle');
  await page.keyboard.type('The camp\n');
  await eventually(async () => assert.equal(await page.getByRole('combobox', {name: 'Battle'}).locator(':checked').innerText(), 'The camp'));
  await bar.getByText('1 test passes').waitFor();

  await press(page, 'Share');
  await page.getByRole('button', {name: /^Copy/}).click();
  const friend = await openPage(browser, await page.evaluate(() => navigator.clipboard.readText()));
  await friend.getByRole('button', {name: /^Play/}).click();
  await clickOn(friend, 'To battle');
  await clickOn(friend, '1,1');
  await clickOn(friend, 'Frost burst');
  await closePage(friend);
  await closePage(page);
});

test('every ready-made state loads with no problem', async () => {
  const page = await openProject(browser, address);
  await goTo(page, 'Abilities');
  for (const {verb, id} of ailments) {
    await choose(page, 'Add an effect', verb);
    await holds(page, new RegExp(`<enter [^>]*state="${id}"`));
  }
  await eventually(async () => assert.deepEqual(await page.evaluate(() => globalThis.session.isChecked.value && globalThis.session.problems.value), []));
  await closePage(page);
});
