// Plays the export of game/, which web.sh has put in the working folder's site/.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {resolve} from 'node:path';
import {test} from 'node:test';

import {browserName, By} from './browsers.mjs';
import {browser, natively, onlyChromium, phone, Player} from './player.mjs';
import {serve} from './site.mjs';

for (const [name, device] of Object.entries({mouse: undefined, touch: phone})) {
  test(`a battle is won by ${name}, across a reload`, device ? onlyChromium : {}, async () => {
    const player = await Player.arrive(await serve('site'), {device});
    await player.begin();
    assert.equal(await player.run(() => document.title), 'Čaj & 茶');
    // The others start no sound on a machine that has no device for it.
    if (browserName === 'chromium') assert.equal(await player.run(() => player.SDL2.audioContext.state), 'running');
    await player.order('4,1');
    await player.press('Strike');
    await player.order('5,1');
    await player.press('End turn');
    await player.find('1,1');
    await player.stored();
    assert.ok(await player.run(() => window.askedToPersist));

    await player.reload();
    natively(await player.download(), 'expect round == 2 and orc.hp == 5');
    await player.press('Continue', '4,1', 'Draw');
    await player.hold('5,1', 2000);
    await player.find('Look at the board');
    await player.leave();
  });
}

test('a touch that the browser cancels is no tap', onlyChromium, async () => {
  const player = await Player.arrive(await serve('site'), {device: phone});
  await player.begin();
  const back = await player.find('Back');
  await Promise.all([player.fingers('touchStart', back), player.fingers('touchCancel')]);
  await player.frames();
  assert.notEqual(await player.run(() => locate('Strike')), null);
  await player.leave();
});

test('fingers zoom and drag the board, and go back', onlyChromium, async () => {
  const player = await Player.arrive(await serve('site'), {device: phone});
  await player.begin();
  await player.press('Back');
  await player.lacks('Strike');

  const width = async () => (await player.find('4,1')).x - (await player.find('3,1')).x;
  const [before, {x, y}] = [await width(), await player.find('3,1')];
  await player.fingers('touchStart', {x: x - 30, y}, {x: x + 30, y});
  await player.fingers('touchMove', {x: x - 90, y}, {x: x + 90, y});
  await player.fingers('touchEnd');
  assert.ok(await width() > 1.3 * before);

  const from = await player.find('3,1');
  await player.fingers('touchStart', from);
  await player.fingers('touchMove', {x: from.x + 50, y});
  await player.fingers('touchEnd');
  assert.ok(Math.abs((await player.find('3,1')).x - from.x - 50) < 3);
  await player.leave();
});

test('a tap on a name brings the keyboard, which can compose Japanese', onlyChromium, async () => {
  const player = await Player.arrive(await serve('site'), {device: phone});
  await player.begin();
  await player.press('End turn', 'End turn anyway');
  await player.find('1,1');
  await player.stored();
  await player.reload();
  await player.press('Load', 'Name');
  await player.until(() => document.activeElement instanceof HTMLInputElement);

  // As when the keyboard has been put away, or an iPhone has not brought it up unasked.
  const field = await player.run(() => document.activeElement.placeholder);
  await player.run(() => canvas.focus());
  await player.press(field);
  await player.until(() => document.activeElement instanceof HTMLInputElement);
  await player.run(() => document.activeElement.select());
  await player.type('p1');
  await browser.devtools('Input.imeSetComposition', {text: 'ほのお', selectionStart: 3, selectionEnd: 3});
  await browser.devtools('Input.insertText', {text: '炎'});
  await player.type('\n');
  await player.until(() => document.activeElement === canvas);
  await player.find('p1炎');
  await player.leave();
});

test('in a frame it follows the size, fetches a large font, and shares the keys with the browser', async () => {
  const site = await serve('site');
  site.pages['/frame.html'] = `<link rel="icon" href="data:,"><body style="margin: 0">
    <iframe src="index.html" style="border: 0" width="900" height="500"></iframe>`;
  const device = browserName === 'chromium' ? {width: 1000, height: 560, deviceScaleFactor: 1.5, mobile: false} : undefined;
  const density = device?.deviceScaleFactor ?? 1;
  const player = await Player.arrive(site, {path: '/frame.html', framed: true, device});
  await player.press('Settings');
  await player.until(() => player.FS.analyzePath('/fonts/DroidSansFallbackFull.ttf').exists);
  assert.equal(await player.run(() => canvas.width), 900 * density);
  await player.run(() => frameElement.width = 800);
  await player.until(width => canvas.width === width, 800 * density);

  const taken = keys => player.run(
      given => !canvas.dispatchEvent(new KeyboardEvent('keydown', {...given, bubbles: true, cancelable: true})), keys);
  assert.ok(await taken({key: 'ArrowDown', code: 'ArrowDown', keyCode: 40}));
  assert.ok(!await taken({key: 'F5', code: 'F5', keyCode: 116}));
  for (const modifier of ['ctrlKey', 'metaKey']) {
    assert.ok(!await taken({key: 'l', code: 'KeyL', keyCode: 76, [modifier]: true}));
    assert.ok(await taken({key: 'y', code: 'KeyY', keyCode: 89, [modifier]: true}));
    assert.ok(await taken({key: 'z', code: 'KeyZ', keyCode: 90, [modifier]: true}));
  }
  await player.leave();
});

test('full screen follows the browser', async () => {
  const player = await Player.arrive(await serve('site'));
  const becomes = full => player.until(wanted => page.isFullScreen() === wanted && canvas.width === innerWidth, full);
  await player.press('Settings', 'Full screen');
  await becomes(true);
  await player.run(() => document.exitFullscreen());  // As Esc does.
  await becomes(false);
  await player.press('Full screen');
  await becomes(true);
  await player.press('Full screen');
  await becomes(false);
  await player.leave();
});

test('a save from the desktop opens when it is chosen or dropped', async () => {
  const player = await Player.arrive(await serve('site'));
  await player.press('Load', 'Open a file');
  await player.until(() => window.askedForFile);
  await browser.driver.findElement(By.id('chooser')).sendKeys(resolve('native.xml'));
  await player.press('2,1');
  await player.find('Draw');

  await player.reload();
  await player.find('Play');
  await player.run(text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dropped.xml'));
    canvas.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
  }, readFileSync('native.xml', 'utf8'));
  await player.press('2,1');
  await player.find('Draw');
  await player.leave();
});
