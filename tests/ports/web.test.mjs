// Plays the export of game/, which web.sh has put in the working folder's site/.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {after, afterEach, test} from 'node:test';

import {desktop, launch, phone, Player, serve} from './player.mjs';

const browser = await launch();
const server = await serve('.');
const address = `${server.address}/site/index.html`;
afterEach(() => Promise.all(browser.contexts().map(context => context.close())));
after(() => browser.close().then(server.close));

// Runs a script natively on a save, and throws if it fails.
const natively = (save, input) => execFileSync(process.env.GRIDSTEP, ['run', save, '--script', '-'], {input});

async function begin(player) {
  await player.press('Play');
  await player.press('To battle');
  await player.press('1,1');
}

for (const [name, device] of Object.entries({mouse: desktop, touch: phone})) {
  test(`a battle is won by ${name}, across a reload`, async () => {
    const player = await Player.arrive(browser, address, device);
    await begin(player);
    assert.equal(await player.page.title(), 'Čaj & 茶');
    assert.equal(await player.game.evaluate(() => player.SDL2.audioContext.state), 'running');
    await player.order('4,1');
    await player.press('Strike');
    await player.order('5,1');
    await player.press('End turn');
    await player.find('1,1');
    await player.stored();

    await player.page.reload();
    await player.download(`${name}.xml`);
    natively(`${name}.xml`, 'expect round == 2 and orc.hp == 5');
    await player.press('Continue');
    await player.press('4,1');
    await player.press('Draw');
    await player.hold('5,1', 2000);
    await player.find('Look at the board');
    await player.leave();
  });
}

test('a touch that the browser cancels is no tap', async () => {
  const player = await Player.arrive(browser, address, phone);
  await begin(player);
  const back = await player.find('Back');
  await Promise.all([player.fingers('touchStart', back), player.fingers('touchCancel')]);
  await player.frames();
  assert.notEqual(await player.game.evaluate(() => locate('Strike')), null);
  await player.leave();
});

test('fingers zoom and drag the board, and go back', async () => {
  const player = await Player.arrive(browser, address, phone);
  await begin(player);
  await player.press('Back');
  assert.equal(await player.game.evaluate(() => locate('Strike')), null);

  const width = async () => (await player.find('4,1')).x - (await player.find('3,1')).x;
  const [before, {x, y}] = [await width(), await player.find('3,1')];
  await player.fingers('touchStart', {x: x - 30, y}, {x: x + 30, y});
  await player.fingers('touchMove', {x: x - 90, y}, {x: x + 90, y});
  await player.fingers('touchEnd');
  assert.ok(await width() > 1.3 * before);

  const from = await player.find('3,1');
  await Promise.all([player.fingers('touchStart', from), player.fingers('touchMove', {x: from.x + 50, y})]);
  await player.fingers('touchEnd');
  assert.ok(Math.abs((await player.find('3,1')).x - from.x - 50) < 3);
  await player.leave();
});

test('in a frame it follows the size, fetches a large font, and leaves the browser its keys', async () => {
  writeFileSync('frame.html', `<link rel="icon" href="data:,"><body style="margin: 0">
    <iframe src="site/index.html" style="border: 0" width="960" height="540"></iframe>`);
  let font;
  const player = await Player.arrive(browser, `${server.address}/frame.html`, {...desktop, deviceScaleFactor: 1.5},
                                     ({page}) => { font = page.waitForResponse(/fonts\/Droid/); });
  await player.press('Settings');
  assert.ok((await font).ok());
  await player.find('Full screen');
  assert.equal(await player.game.evaluate(() => canvas.width), 1440);
  await player.page.evaluate(() => document.querySelector('iframe').width = 800);
  await player.game.waitForFunction(() => canvas.width === 1200);

  const taken = keys => player.game.evaluate(
      given => !canvas.dispatchEvent(new KeyboardEvent('keydown', {...given, bubbles: true, cancelable: true})), keys);
  assert.ok(await taken({key: 'ArrowDown', code: 'ArrowDown', keyCode: 40}));
  assert.ok(!await taken({key: 'F5', code: 'F5', keyCode: 116}));
  assert.ok(!await taken({key: 'l', code: 'KeyL', keyCode: 76, ctrlKey: true}));
  await player.leave();
});

test('a save from the desktop opens when it is chosen or dropped', async () => {
  const player = await Player.arrive(browser, address, desktop);
  await player.press('Load');
  const [chooser] = await Promise.all([player.page.waitForEvent('filechooser'), player.press('Open a file')]);
  await chooser.setFiles('native.xml');
  await player.press('2,1');
  await player.find('Draw');

  await player.page.reload();
  await player.find('Play');
  await player.game.evaluate(text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dropped.xml'));
    canvas.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
  }, readFileSync('native.xml', 'utf8'));
  await player.press('2,1');
  await player.find('Draw');
  await player.leave();
});

const brokenStorage = {
  'will not let': ({page}) => page.addInitScript(() => {
    IDBFactory.prototype.open = () => { throw new DOMException('denied', 'SecurityError'); };
  }),
  'is full': ({devtools}) => devtools.send('Storage.overrideQuotaForOrigin', {origin: server.address, quotaSize: 1}),
};
for (const [told, prepare] of Object.entries(brokenStorage)) {
  test(`play goes on after "${told}"`, async () => {
    const player = await Player.arrive(browser, address, desktop, prepare);
    await begin(player);
    await player.order('2,1');
    await player.page.getByText(told).waitFor();
    await player.page.getByRole('button', {name: 'OK'}).click();
    await player.press('End turn');
    await player.find('End turn anyway');
    await player.leave();
  });
}
