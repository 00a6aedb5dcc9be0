// Starts the browser that $BROWSER names, under WebDriver. Each needs an X display.
import {execFileSync, spawn} from 'node:child_process';
import {once} from 'node:events';
import {createRequire} from 'node:module';

const require = createRequire(import.meta.url);
const {WebDriver} = require('selenium-webdriver');
const {Executor, HttpClient} = require('selenium-webdriver/http');
const {waitForServer} = require('selenium-webdriver/http/util');
const {findFreePort} = require('selenium-webdriver/net/portprober');
export const {By, Key} = require('selenium-webdriver');

export const browserName = process.env.BROWSER;

const pathOf = program => execFileSync('sh', ['-c', `command -v ${program}`], {encoding: 'utf8'}).trim();
const drivers = {
  chromium: () => ['chromedriver', {
    // Its sandbox does not start as root, as in a container.
    'goog:chromeOptions': {binary: pathOf('chromium'), args: ['--headless', '--no-sandbox', '--enable-unsafe-swiftshader']},
  }],
  firefox: () => ['geckodriver', {
    'moz:firefoxOptions': {binary: pathOf('firefox-esr'), prefs: {'webgl.force-enabled': true}},
  }],
  webkit: () => ['WebKitWebDriver', {browserName: 'MiniBrowser'}],
};

export async function launch() {
  const [program, capabilities] = drivers[browserName]();
  const port = await findFreePort('127.0.0.1');
  const address = `http://127.0.0.1:${port}`;
  // With no graphics card, WebKit is slow to paint through OpenGL, and Mesa can crash under it.
  const env = {...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1'};
  const server = spawn(program, [`--port=${port}`], {env, stdio: 'ignore'});
  process.on('exit', () => server.kill());
  await once(server, 'spawn');
  await waitForServer(address, 60_000);
  const driver = WebDriver.createSession(new Executor(new HttpClient(address)), capabilities);
  await driver.manage().setTimeouts({script: 120_000});
  const session = `${address}/session/${(await driver.getSession()).getId()}`;

  return {
    driver,
    firstTab: await driver.getWindowHandle(),
    close: () => driver.quit().finally(() => server.kill()),

    // Only Chromium has this, for what WebDriver lacks: a phone, and a real quota.
    async devtools(cmd, params) {
      const answer = await fetch(`${session}/goog/cdp/execute`, {method: 'POST', body: JSON.stringify({cmd, params})});
      if (!answer.ok) throw new Error(await answer.text());
    },
  };
}
