// A person at an exported game, in headless Chromium, with a plain file server of its own.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {createRequire} from 'node:module';
import {join} from 'node:path';

const {chromium} = createRequire(import.meta.url)('playwright-core');
export const desktop = {viewport: {width: 1000, height: 560}};
export const phone = {viewport: {width: 844, height: 390}, deviceScaleFactor: 1.25, hasTouch: true, isMobile: true};

export function launch() {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], {encoding: 'utf8'}).trim();
  return chromium.launch({executablePath, args: ['--enable-unsafe-swiftshader', '--disable-quic']});
}

// It sends no header that a game could rely on, but for the types that a browser will not guess.
export async function serve(folder) {
  const types = {html: 'text/html', svg: 'image/svg+xml', js: 'text/javascript'};
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    const body = await readFile(join(folder, path)).catch(() => null);
    response.writeHead(body ? 200 : 404, {'content-type': types[path.split('.').pop()] ?? 'text/plain'});
    response.end(body);
  });
  await new Promise(listening => server.listen(0, '127.0.0.1', listening));
  return {address: `http://127.0.0.1:${server.address().port}`, close: () => server.close()};
}

export class Player {
  static async arrive(browser, address, device, prepare = () => {}) {
    const player = new Player();
    player.device = device;
    player.errors = [];
    player.context = await browser.newContext(device);
    player.context.setDefaultTimeout(60_000);
    player.page = await player.context.newPage();
    player.page.on('console', message => message.type() === 'error' && player.errors.push(message.text()));
    player.page.on('pageerror', error => player.errors.push(error.stack));
    player.devtools = await player.context.newCDPSession(player.page);
    await prepare(player);
    await player.page.goto(address);
    return player;
  }

  get game() { return this.page.frames().at(-1); }

  async leave() {
    await this.context.close();
    assert.deepEqual(this.errors, []);
  }

  frames() {
    return this.game.evaluate(async () => {
      for (let count = 0; count < 3; ++count) await new Promise(requestAnimationFrame);
    });
  }

  // Waits for a button, or for a cell of a battle that is ready for a command.
  async find(name) {
    await this.frames();
    const found = await this.game.waitForFunction(wanted => window.locate?.(wanted), name).catch(error => {
      throw new Error(`there is no '${name}': ${this.errors.join('\n') || error.message}`);
    });
    return found.jsonValue();
  }

  // `places` are all the fingers that are down.
  async fingers(type, ...places) {
    await this.devtools.send('Input.dispatchTouchEvent', {type, touchPoints: places.map((at, id) => ({...at, id}))});
  }

  async press(name) {
    const {x, y} = await this.find(name);
    // The game would take a press on another control in the same place for half of a double click.
    const last = this.pressed;
    if (last && last.name !== name && Math.hypot(x - last.x, y - last.y) < 50) {
      await this.page.waitForTimeout(600);
      await this.frames();
    }
    this.pressed = {name, x, y};
    await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames();
  }

  async order(cell) {
    await this.press(cell);
    if (this.device.hasTouch) await this.press(cell);
  }

  async hold(cell, milliseconds) {
    if (this.device.hasTouch) await this.press(cell);
    const at = await this.find(cell);
    await (this.device.hasTouch ? this.fingers('touchStart', at) : this.page.mouse.move(at.x, at.y).then(() => this.page.mouse.down()));
    // In parts, with frames between, so that a slow machine does not shorten it.
    for (let part = 0; part < 4; ++part) await Promise.all([this.page.waitForTimeout(milliseconds / 4), this.frames()]);
    await (this.device.hasTouch ? this.fingers('touchEnd') : this.page.mouse.up());
  }

  // Returns once the browser has stored all that the game has written.
  stored() {
    return this.game.evaluate(() => new Promise(done => {
      saves.database.transaction('files', 'readwrite').oncomplete = () => done();
    }));
  }

  async download(file) {
    await this.press('Load');
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press('Download')]);
    await download.saveAs(file);
    await this.press('Back');
  }
}
