// Whatever a browser withholds or takes away, the game goes on or says why it cannot.
import assert from 'node:assert/strict';
import {test} from 'node:test';

import {browserName} from './browsers.mjs';
import {natively, Player} from './player.mjs';
import {serve} from './site.mjs';

function refuseWebGl() {
  const {getContext} = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function(kind, ...rest) {
    return kind.includes('webgl') ? null : getContext.call(this, kind, ...rest);
  };
}

test('it is drawn with no WebGL, on a dense screen too', async () => {
  const device = browserName === 'chromium' ? {width: 900, height: 500, deviceScaleFactor: 2, mobile: false} : undefined;
  const player = await Player.arrive(await serve('site', refuseWebGl), {device});
  await player.find('Play');
  assert.ok(await player.seesPicture());
  await player.begin();
  await player.find('Strike');
  await player.leave();
});

test('a battle goes on when the WebGL context is lost, even for good', async () => {
  const player = await Player.arrive(await serve('site'));
  const loseContext = async () => {
    await player.run(() => new Promise(lost => {
      canvas.addEventListener('webglcontextlost', () => lost());
      canvas.getContext('webgl').getExtension('WEBGL_lose_context').loseContext();
    }));
    assert.ok(await player.seesPicture());
  };
  await player.begin();
  await player.order('4,1');
  await loseContext();
  await player.press('Strike', '5,1', 'End turn');
  await player.find('1,1');

  await player.run(refuseWebGl);
  await loseContext();
  await player.press('4,1', 'Strike', '5,1');
  await player.find('Look at the board');
  assert.equal(await player.run(() => document.title), 'Čaj & 茶');
  await player.leave();
});

test('it starts where gamepads are denied, and says so if full screen is', async () => {
  const player = await Player.arrive(await serve('site', () => {
    navigator.getGamepads = () => { throw new DOMException('denied', 'SecurityError'); };
    Element.prototype.requestFullscreen = () => Promise.reject(new TypeError('denied'));
  }));
  await player.press('Settings', 'Full screen');
  await player.reads('will not let the game fill the screen');
  await player.leave();
});

test('a file that is missing or broken ends in a message', async () => {
  const site = await serve('site');
  const player = await Player.arrive(site, {path: '/blank.html'});
  const faults = [['page.js', null, 'page.js'], ['storage.js', 'not a script', ''], ['game.data', null, 'game.data'],
                  ['game.data', 'not an archive', 'game.xml'], ['player.wasm', 'not a program', '']];
  for (const [file, body, reason] of faults) {
    site.pages = {[`/${file}`]: body};
    await player.visit();
    await player.reads('The game cannot go on.');
    await player.reads(reason);
  }
});

test('an error within a frame ends in a message, which offers the latest save', async () => {
  const player = await Player.arrive(await serve('site'));
  await player.begin();
  await player.order('2,1');
  await player.find('2,1');
  await player.stored();
  await player.run(() => { page.isFullScreen = () => { throw new RangeError('out of sorts'); }; });
  await player.reads('out of sorts');
  natively(await player.downloaded(() => player.pressOnPage('Download your latest save')), 'expect ada.x == 2');
  await player.pressOnPage('Start the game again');
  await player.until(() => window.locate?.('Continue'));
  await player.leave();
});
