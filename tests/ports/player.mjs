// A person at one tab of an exported game. Importing this starts the browser for a file of tests.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {after, afterEach} from 'node:test';
import {setTimeout as sleep} from 'node:timers/promises';

import {browserName, By, launch} from './browsers.mjs';

export const browser = await launch();
export const onlyChromium = {skip: browserName !== 'chromium' && 'it needs Chromium’s own protocol'};
export const phone = {width: 844, height: 390, deviceScaleFactor: 1.25, mobile: true};
const {driver} = browser;
const patience = 60_000;
const doubleClick = {milliseconds: 600, pixels: 40};

const present = new Set();
let inFront = null;
afterEach(async () => {
  for (const player of present) await player.close();
});
after(browser.close);

// Runs a script natively on the text of a save, and throws if it fails. `folder` holds its game/.
export function natively(save, input, folder = '.') {
  writeFileSync(`${folder}/downloaded.xml`, save);
  execFileSync(process.env.GRIDSTEP, ['run', `${folder}/downloaded.xml`, '--script', '-'], {input});
}

export class Player {
  #lastPress = {x: 0, y: 0, time: 0};

  // Opens a tab. `device` is a screen for Chromium to emulate, and `framed` says that the game is in an iframe.
  static async arrive(site, {path = '/index.html', device, framed = false} = {}) {
    await driver.switchTo().window(browser.firstTab);
    // WebKit's driver brings no tab to the front, and a hidden one draws no frames.
    await driver.switchTo().newWindow(browserName === 'webkit' ? 'window' : 'tab');
    await driver.manage().window().setRect({width: 1000, height: 700});
    const player = Object.assign(new Player(), {site, device, framed, tab: await driver.getWindowHandle()});
    present.add(player);
    if (device) await browser.devtools('Emulation.setDeviceMetricsOverride', device);
    if (device?.mobile) await browser.devtools('Emulation.setTouchEmulationEnabled', {enabled: true, maxTouchPoints: 2});
    inFront = null;
    await driver.get(site.origin + path);
    return player;
  }

  async #comeToFront() {
    if (inFront === this) return;
    await driver.switchTo().window(this.tab);
    if (this.framed) await driver.switchTo().frame(0);
    inFront = this;
  }

  async visit(path = '/index.html') {
    await this.#comeToFront();
    await driver.get(this.site.origin + path);
    inFront = null;
  }

  async reload() {
    assert.deepEqual(await this.run(() => window.errors), []);
    await driver.navigate().refresh();
    inFront = null;
  }

  async close() {
    present.delete(this);
    await driver.switchTo().window(this.tab);
    await driver.close();
    await driver.switchTo().window(browser.firstTab);
    inFront = null;
  }

  async leave() {
    assert.deepEqual(await this.run(() => window.errors), []);
    await this.close();
  }

  // Calls a function in the game's page, among the globals of its scripts.
  async run(call, ...given) {
    await this.#comeToFront();
    return driver.executeScript('return window.eval(arguments[0])(...arguments[1])', `(${call})`, given);
  }

  // Returns the first of its answers that is not false or empty.
  async until(call, ...given) {
    for (const began = Date.now(); Date.now() < began + patience; await sleep(50)) {
      const answer = await this.run(call, ...given);
      if (answer) return answer;
    }
    const seen = await this.run(() => [document.body.innerText, ...window.errors].join('\n'));
    throw new Error(`waited in vain for ${call} with ${JSON.stringify(given)}\n${seen}`);
  }

  frames() {
    return this.run(async () => {
      for (let count = 0; count < 3; ++count) await new Promise(requestAnimationFrame);
    });
  }

  // Waits for a button, or for a cell of a battle that is ready for a command.
  async find(name) {
    await this.frames();
    return this.until(wanted => window.locate?.(wanted), name);
  }

  lacks(name) { return this.until(wanted => !locate(wanted), name); }

  // Waits for a message of the page's own.
  reads(text) { return this.until(wanted => document.body.innerText.includes(wanted), text); }
  hasNoMessage() { return this.until(() => document.body.innerText.trim() === ''); }

  async pressOnPage(label) {
    await this.#comeToFront();
    await driver.findElement(By.xpath(`//button[.="${label}"]`)).click();
  }

  // `places` are all the fingers that are down.
  fingers(type, ...places) {
    return browser.devtools('Input.dispatchTouchEvent', {type, touchPoints: places.map((at, id) => ({...at, id}))});
  }

  async #aimAt(name) {
    const place = await this.find(name);
    const [x, y, last] = [Math.round(place.x), Math.round(place.y), this.#lastPress];
    if (Math.hypot(x - last.x, y - last.y) < doubleClick.pixels)
      await sleep(Math.max(0, last.time + doubleClick.milliseconds - Date.now()));
    return {x, y};
  }

  async press(...names) {
    for (const name of names) {
      const at = await this.#aimAt(name);
      if (this.device?.mobile) await Promise.all([this.fingers('touchStart', at), sleep(5).then(() => this.fingers('touchEnd'))]);
      else await driver.actions({async: true}).move({...at, duration: 0}).press().release().perform();
      this.#lastPress = {...at, time: Date.now()};
      await this.frames();
    }
  }

  async type(...keys) {
    await this.#comeToFront();
    await driver.actions({async: true}).sendKeys(...keys).perform();
    await this.frames();
  }

  // Opens a battle's menu, and presses these.
  async menu(...names) {
    await this.type('p');
    await this.press(...names);
  }

  // A finger's first tap only shows the forecast.
  order(cell) { return this.device?.mobile ? this.press(cell, cell) : this.press(cell); }

  async hold(cell, milliseconds) {
    const touch = this.device?.mobile;
    if (touch) await this.press(cell);
    const at = await this.#aimAt(cell);
    await (touch ? this.fingers('touchStart', at) : driver.actions({async: true}).move({...at, duration: 0}).press().perform());
    // In parts, with frames between, so that a slow machine does not shorten it.
    for (let part = 0; part < 4; ++part) await Promise.all([sleep(milliseconds / 4), this.frames()]);
    await (touch ? this.fingers('touchEnd') : driver.actions({async: true}).release().perform());
  }

  // From the title to the first battle, with Ada chosen.
  begin() { return this.press('Play', 'To battle', '1,1'); }

  // Returns once the browser has stored all that the game has written.
  async stored() {
    await this.frames();
    await this.until(() => saves.isStored);
  }

  // The text of the download that `ask` starts.
  async downloaded(ask) {
    await this.run(() => delete window.downloaded);
    await ask();
    return this.until(() => window.downloaded);
  }

  // The newest save, by way of the title's Load.
  async download() {
    const save = await this.downloaded(() => this.press('Load', 'Download'));
    await this.press('Back');
    return save;
  }

  async screenshot() {
    await this.#comeToFront();
    return driver.takeScreenshot();
  }

  // Whether there is a picture as far as the bottom right of the screen.
  async seesPicture() {
    await this.frames();
    return this.run(async png => {
      const bytes = Uint8Array.from(atob(png), letter => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const context = Object.assign(document.createElement('canvas'), {width: 100, height: 100}).getContext('2d');
      context.drawImage(picture, 0, 0, 100, 100);
      return new Set(new Uint32Array(context.getImageData(60, 60, 35, 35).data.buffer)).size > 10;
    }, await this.screenshot());
  }
}
