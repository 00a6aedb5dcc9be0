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

const setFiles = files => page.evaluate(async texts => {
  const {session} = globalThis, {project} = session, like = project.files.value.get('rules.xml');
  project.change({}, Object.entries(texts).map(([path, text]) => [path, like.withText(text)]), {label: 'Edit'});
  await session.settled();
}, files);
const problemIn = file => page.waitForFunction(path => globalThis.session.problems.value.some(each => each.file === path && each.severity === 'error'), file);

test('a rename reaches a file with any name, and is dropped if the text has moved under it', async () => {
  await setFiles({'Ada’s (2).xml': battle});
  const rename = async () => {
    await putCursor('rules.xml', 3, 18);
    await page.keyboard.press('F2');
    await page.locator('.cm-dialog input').fill('squire');
    await page.keyboard.press('Enter');
  };
  await page.evaluate(() => {
    const {service, project} = globalThis.session, start = {line: 3, character: 0};
    service.send = message => {
      Object.getPrototypeOf(service).send.call(service, message);
      if (!message.includes('textDocument/rename')) return;
      delete service.send;
      project.change({'battle.xml': [{range: {start, end: start}, newText: '  '}]}, [], {label: 'Typing'});
    };
  });
  await rename();
  await page.getByText(/battle.xml has changed in the meantime/).waitFor();
  assert.equal(await textOf(page, 'rules.xml'), rules);
  await page.locator('.cm-dialog-close').click();
  await rename();
  await eventually(async () => assert.equal(await textOf(page, 'Ada’s (2).xml'), battle.replaceAll('knight', 'squire')));
  await undoAll();
});

test('a fix for a file that is out of sight is dropped if that has changed', async () => {
  const slip = battle.replace('"knight"', '"kight"');
  await setFiles({'other.xml': slip});
  await problemIn('other.xml');
  await page.evaluate(() => { globalThis.fix = globalThis.session.problems.value.find(({file, fixes}) => file === 'other.xml' && fixes[0]).fixes[0]; });
  await setFiles({'other.xml': `\n${slip}`});
  await page.waitForFunction(() => globalThis.session.isChecked.value);
  await page.evaluate(() => globalThis.session.fix(globalThis.fix));
  assert.equal(await textOf(page, 'other.xml'), `\n${slip}`);
  await undoAll();
});

test('with no campaign, the game is the battle that is open', async () => {
  await setFiles({'other.xml': battle});
  await page.evaluate(() => globalThis.session.open('other.xml'));
  assert.equal(await page.evaluate(() => globalThis.session.game.value.file), 'other.xml');
  await undoAll();
});

test('a slip in a campaign’s root is a problem', async () => {
  const campaign = '<campaign format="1"><battle id="a" file="battle.xml"/><ending id="z"/></campaign>';
  await setFiles({'campaign.xml': campaign});
  await setFiles({'campaign.xml': campaign.replace('campaign', 'campaig')});
  await problemIn('campaign.xml');
  await undoAll();
});

test('the uses of an id are listed, those in a shipped book too', async () => {
  await setFiles({'battle.xml': '<scenario format="1">\n<include file="core.xml"/>\n<map>.</map><unit-type id="a" abilities="shove"/>\n</scenario>'});
  await putCursor('battle.xml', 2, 43);
  await textOf(page);
  await page.keyboard.press('Shift+F12');
  await page.locator('.cm-lsp-reference-file', {hasText: 'core.xml'}).waitFor();
  await putCursor('rules.xml', 0, 0);
  await undoAll();
});

test('a file can be left while a rename is being typed', async () => {
  await putCursor('battle.xml', 3, 25);
  await page.keyboard.press('F2');
  await page.locator('.cm-dialog input').fill('squire');
  await putCursor('rules.xml', 0, 0);
  await undoAll();
  assert.deepEqual(page.errors, []);
});
