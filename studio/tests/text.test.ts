import assert from 'node:assert/strict';
import {after, before, test} from 'node:test';
import {closePage, eventually, goTo, launch, openProject, serveSite, textOf} from './browser';

const rules = `<rules format="1">
  <terrain id="grass" glyph="."/>
  <ability id="strike" description="&lt;img src=x onerror=alert(1)&gt;"><damage amount="self.attack"/></ability>
  <unit-type id="knight" name="Knight" abilities="strike"><stats hp="9" move="3" attack="4"/></unit-type>
</rules>
`;
const battle = `<scenario format="1" name="Yard" id="yard">
  <include file="rules.xml"/>
  <map>. . . .</map>
  <unit id="ada" type="knight" team="player" at="0,0"/>
  <unit id="bors" type="knight" team="enemy" at="3,0"/>
</scenario>
`.replaceAll('\n', '\r\n');

let browser, page;
before(async () => {
  browser = await launch();
  page = await openProject(browser, await serveSite(), {'battle.xml': battle, 'rules.xml': rules});
  await page.keyboard.press('F8');
});
after(() => closePage(page).finally(() => browser.close()));

async function putCursor(file, line, character) {
  await page.evaluate(([shown, start]) => { globalThis.session.text.value = {file: shown, range: {start, end: start}}; }, [file, {line, character}]);
  await page.getByLabel(`The text of ${file}`).focus();
}
const shows = pattern => eventually(async () => assert.match(await page.locator('.text-host .cm-content').innerText(), pattern));
async function undoAll() {
  const undo = page.getByRole('button', {name: /^Undo:/});
  for (await textOf(page); await undo.count() > 0; await textOf(page)) await page.keyboard.press('Control+z');
  assert.deepEqual([await textOf(page, 'battle.xml'), await textOf(page, 'rules.xml')], [battle, rules]);
}

test('a slip is marked at its word, and its fix keeps the line ends', async () => {
  await putCursor('battle.xml', 3, 24);
  await page.keyboard.press('Delete');
  const mark = page.locator('.cm-lintRange-error');
  assert.equal(await mark.innerText(), 'kight');
  await mark.hover();
  await page.locator('.cm-diagnosticAction').click();
  await eventually(async () => assert.equal(await textOf(page), battle));
  await undoAll();
});

test('a half-typed element is completed', async () => {
  await putCursor('battle.xml', 2, 99);
  await page.keyboard.type('\n<obje');
  await page.getByRole('option', {name: /^objective/}).click();
  assert.match(await textOf(page), /<\/map>\r\n {2}<objective/);
  await undoAll();
});

test('a rename reaches every file, and is undone at once', async () => {
  await putCursor('battle.xml', 3, 25);
  await page.keyboard.press('F12');
  await shows(/<unit-type/);
  await page.keyboard.press('F2');
  await page.locator('.cm-dialog input').fill('squire');
  await page.keyboard.press('Enter');
  await eventually(async () => assert.equal(await textOf(page, 'battle.xml'), battle.replaceAll('knight', 'squire')));
  await shows(/id="squire"/);
  await page.keyboard.press('Control+z');
  assert.equal(await textOf(page, 'battle.xml'), battle);
  await undoAll();
});

test('the forms and the text keep in step, with one undo', async () => {
  await goTo(page, 'Unit types');
  await page.getByRole('button', {name: /Knight/}).first().click();
  const name = page.getByRole('textbox', {name: 'Name', exact: true});
  await name.fill('Knight of "A & B"');
  await name.press('Enter');
  await shows(/A &amp; B/);
  await putCursor('rules.xml', 3, 0);
  await undoAll();
  await eventually(async () => assert.equal(await name.inputValue(), 'Knight'));
});

test('a stranger’s description stays text in the help', async () => {
  await putCursor('rules.xml', 3, 0);
  await page.locator('.text-host .cm-line').nth(3).getByText('"strike"').hover();
  await page.locator('.cm-lsp-hover-tooltip').waitFor();
  assert.equal(await page.locator('.cm-tooltip img').count(), 0);
});
