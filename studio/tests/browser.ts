// The built studio, from a plain file server, in Debian's Chromium.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {extname, join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {zipSync} from 'fflate';
import {chromium} from 'playwright-core';

export const checkout = fileURLToPath(new URL('../..', import.meta.url));
export const site = process.env.GRIDSTEP_STUDIO ?? join(checkout, 'build/runtimes/studio');

const types = {'.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml'};

/** Gives its address. It is under a folder of the host, and gets no header that it could come to rely on. */
export async function serveSite(folder = site) {
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname).replace(/\/$/, '/index.html');
    const body = path.startsWith('/games/') ? await readFile(join(folder, path.slice('/games'.length))).catch(() => null) : null;
    response.writeHead(body ? 200 : 404, {'content-type': types[extname(path)] ?? 'application/octet-stream'}).end(body);
  });
  await new Promise(listening => server.listen(0, '127.0.0.1', listening).unref());
  server.on('connection', socket => socket.unref());
  return `http://127.0.0.1:${server.address().port}/games/`;
}

export const launchOptions = {
  executablePath: execFileSync('sh', ['-c', 'command -v chromium'], {encoding: 'utf8'}).trim(),
  args: ['--enable-unsafe-swiftshader'],
};
export const launch = () => chromium.launch(launchOptions);

/** A page in a fresh profile, or in that of `context`. Its `errors` gathers what was thrown and not caught. */
export async function openPage(browser, address, context = undefined) {
  context ??= await browser.newContext({viewport: {width: 1366, height: 768}, permissions: ['clipboard-read', 'clipboard-write']});
  const page = Object.assign(await context.newPage(), {errors: []});
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
  page.on('pageerror', error => page.errors.push(error.stack ?? String(error)));
  await page.goto(address);
  return page;
}

/** Opens a project of those files, by their paths, or else the template, and waits for the editor. */
export async function openProject(browser, address, files = undefined) {
  const page = await openPage(browser, address);
  if (files) {
    const buffer = Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, contents]) => [path, Buffer.from(contents)]))));
    await page.locator('input[type=file]').first().setInputFiles({name: 'game.zip', mimeType: 'application/zip', buffer});
  } else {
    await page.getByRole('button', {name: 'New battle'}).click();
  }
  await page.getByRole('navigation', {name: 'Views'}).waitFor();
  return page;
}

export const goTo = (page, view) => page.getByRole('navigation', {name: 'Views'}).getByRole('button', {name: view, exact: true}).click();

/** A file's text once every edit so far has been made; by default, the battle's. */
export const textOf = (page, path = undefined) => page.evaluate(async file => {
  const {session} = globalThis;
  await session.settled();
  return session.project.files.value.get(file ?? session.battle.value)?.text;
}, path);

/** Waits for something that the page does in its own time. */
export async function eventually(check) {
  for (const end = Date.now() + Number(process.env.PATIENCE ?? 60_000); ; await new Promise(resolve => setTimeout(resolve, 50))) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

export async function closePage(page) {
  assert.deepEqual(page.errors, []);
  await page.context().close();
}
