// Keeping and sharing a project, in a browser. The folder's tests run the program that has been built.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {after, test} from 'node:test';
import {unzipSync, zipSync} from 'fflate';
import {checkout, closePage, eventually, launch, openPage, openProject, serveSite, site, textOf} from './browser';

const program = process.env.GRIDSTEP ?? join(checkout, 'build/gridstep');
const template = readFileSync(join(checkout, 'scenarios/template.xml'), 'utf8');
const scratch = mkdtempSync(join(tmpdir(), 'gridstep-'));
const browser = await launch(), address = await serveSite();
after(async () => {
  await browser.close();
  rmSync(scratch, {recursive: true});
});

const button = (page, name) => page.getByRole('button', {name, exact: true});
const inEditor = page => page.getByRole('navigation', {name: 'Views'}).waitFor();
const saved = page => page.getByText(/^Saved in/).waitFor();
const shows = (page, pattern) => eventually(async () => assert.match(await textOf(page), pattern));

const replace = (page, old, text) => page.evaluate(([old, text]) => {
  const {project, battle} = globalThis.session, file = project.files.value.get(battle.value);
  project.change({}, [[battle.value, file.withText(file.text.replace(old, text))]], {label: 'Edit'});
}, [old, text]);

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return unzipSync(readFileSync(await download.path()));
}

async function serveFolder(context, folder) {
  const server = spawn(program, ['studio', folder, '--no-open'], {env: {GRIDSTEP_RUNTIMES: dirname(site)}, stdio: ['ignore', 'pipe', 'inherit']});
  context.after(() => server.kill());
  const [printed] = await once(server.stdout, 'data');
  return {address: /http\S+/.exec(printed)[0], stop: () => (server.kill('SIGINT'), once(server, 'exit'))};
}

test('two tabs keep one project, through a crash and a deletion', async () => {
  const first = await openProject(browser, address), context = first.context();
  await saved(first);
  const second = await openPage(browser, first.url(), context);
  await inEditor(second);
  await Promise.all([replace(first, 'hp="12"', 'hp="13"'), replace(second, 'name="Strike"', 'name="Smite"')]);
  for (const page of [first, second]) await shows(page, /Smite.*hp="13"/s);

  // This edit cannot reach the database before its tab dies.
  await saved(second);
  await second.evaluate(() => { IDBDatabase.prototype.transaction = () => { throw new DOMException('', 'QuotaExceededError'); }; });
  await replace(second, 'Smite', 'Cleave');
  await button(second, 'Not saved').click();
  await second.getByRole('dialog').getByText('storage is full').waitFor();
  const crashed = second.waitForEvent('crash');
  (await context.newCDPSession(second)).send('Page.crash').catch(() => {});
  await crashed;
  const third = await openPage(browser, first.url(), context);
  await shows(first, /Cleave.*hp="13"/s);

  await button(third, 'All projects').click();
  await button(third, 'Delete My battle').click();
  await button(third, 'Delete').click();
  await button(first, 'Not saved').click();
  await button(first, 'Save it again').click();
  await saved(first);
  await first.reload();
  await shows(first, /Cleave/);
  await closePage(first);
});

test('a folder is shared with another editor, and outlives its server', async context => {
  const folder = join(scratch, 'game');
  const server = await serveFolder(context, folder), page = await openPage(browser, server.address);
  await button(page, 'New battle').waitFor();
  assert.deepEqual([page.url().includes('token'), existsSync(folder)], [false, false]);
  await button(page, 'New battle').click();
  await saved(page);
  const [name] = readdirSync(folder), file = join(folder, name), onDisk = () => readFileSync(file, 'utf8');

  writeFileSync(file, `\uFEFF${onDisk().replaceAll('\n', '\r\n').replace('hp="12"', 'hp="20"')}`);
  const theirs = onDisk(), written = statSync(file).mtimeMs;
  await shows(page, /hp="20"/);
  await page.reload();
  await saved(page);
  assert.equal(statSync(file).mtimeMs, written);
  await replace(page, 'name="Strike"', 'name="Smite"');
  await eventually(() => assert.equal(onDisk(), theirs.replace('name="Strike"', 'name="Smite"')));

  await server.stop();
  await replace(page, 'hp="20"', 'hp="21"');
  await button(page, 'Not saved').waitFor();
  writeFileSync(file, onDisk().replace('hp="20"', 'hp="22"').replace('name="Goblin"', 'name="Imp"'));
  const rival = onDisk();
  await page.goto((await serveFolder(context, folder)).address);
  await button(page, '1 other version').waitFor();
  await saved(page);
  assert.deepEqual([onDisk(), readFileSync(`${file}.conflict`, 'utf8')], [rival.replace('hp="22"', 'hp="21"'), rival]);

  const stranger = await openPage(browser, page.url());
  await stranger.getByText('no key to the folder').waitFor();
  for (const each of [stranger, page]) await closePage(each);
});

test('a link holds only the game, and opens in a fresh profile', async () => {
  const title = '<img src=x onerror=alert(1)>';
  const battle = template.replace('My battle', title.replaceAll('<', '&lt;')).replace('name="Knight"', 'name="Knight" sprite="art/hero.svg"');
  const files = {'battle.xml': battle, 'art/hero.svg': readFileSync(join(checkout, 'ui/sprites/logo.svg')), 'private.svg': '<svg/>', 'battle.xml.conflict': battle};
  const author = await openProject(browser, address, files);
  await button(author, 'Share').click();
  await author.getByText('works only on this computer').waitFor();
  await author.getByLabel('Studio on the web').fill('example.org/studio/#token=1');
  await button(author, 'Copy link').click();
  const link = new URL(await author.evaluate(() => navigator.clipboard.readText()));
  assert.equal(link.origin + link.pathname, 'https://example.org/studio/');
  assert.deepEqual(Object.keys(await downloaded(author, 'Project zip')).sort(), Object.keys(files).sort());
  assert.ok('index.html' in await downloaded(author, 'Web game'));
  await closePage(author);

  const friend = await openPage(browser, address + link.hash.slice(0, -20));
  await friend.getByText('cut short').waitFor();
  await friend.goto(address + link.hash);
  await friend.getByRole('heading', {name: title}).waitFor();
  await button(friend, 'Play').click();
  await friend.frameLocator('iframe').locator('canvas').waitFor();
  await button(friend, 'Remix').click();
  await saved(friend);
  assert.deepEqual(await friend.evaluate(() => [...globalThis.session.project.files.value.keys()]), ['art/hero.svg', 'battle.xml']);
  const remixed = await textOf(friend), id = /(?<=<scenario.*) id="[^"]+"/;
  assert.match(remixed, id);
  assert.equal(remixed.replace(id, ''), battle);
  await closePage(friend);
});

test('a bad file gets a message, and makes no project', async () => {
  const page = await openPage(browser, address);
  for (const [name, contents, message] of [
    ['cut.zip', zipSync({'battle.xml': Buffer.from(template)}).slice(0, -30), 'damaged or cut short'],
    ['cut.xml', template.slice(0, 700), 'cut.xml, line'],
    ['new.xml', template.replace('format="1"', 'format="99"'), 'newer version'],
    ['letter.xml', '<letter/>', 'no battle'],
    ['windows.xml', Buffer.from(template.replace('Ada', 'Zoé'), 'latin1'), 'not UTF-8'],
  ]) {
    await page.locator('input[type=file]').setInputFiles({name, mimeType: '', buffer: Buffer.from(contents)});
    await page.getByRole('dialog').getByText(message).waitFor();
    await button(page, 'OK').click();
  }
  await page.reload();
  await page.locator('.starter').first().waitFor();
  assert.equal(await page.getByRole('heading', {name: 'Your projects'}).count(), 0);
  await closePage(page);
});
