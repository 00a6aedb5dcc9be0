// `gridstep studio`, on folders and a site of its own, with no browser.
import assert from 'node:assert/strict';
import {execFileSync, spawn, spawnSync} from 'node:child_process';
import {once} from 'node:events';
import * as fs from 'node:fs';
import {request} from 'node:http';
import {createConnection} from 'node:net';
import {tmpdir} from 'node:os';
import {dirname, join} from 'node:path';
import {createInterface} from 'node:readline';
import {buffer} from 'node:stream/consumers';
import {afterEach, beforeEach, test} from 'node:test';
import {checkout} from './browser';

const program = process.env.GRIDSTEP ?? join(checkout, 'build/gridstep');
const version = execFileSync(program, ['--version'], {encoding: 'utf8'}).trim().split(' ').at(-1);
const isNew = {'if-none-match': '*'};

let top, game, env, server, port, token, printed;
const cleanUps = [];

function put(file, text) {
  fs.mkdirSync(dirname(file), {recursive: true});
  fs.writeFileSync(file, text);
}

async function start(...given) {
  const started = server = spawn(program, ['studio', ...given], {env});
  cleanUps.push(() => started.kill('SIGKILL'));
  const lines = printed = [];
  const address = await new Promise((resolve, reject) => {
    for (const input of [started.stdout, started.stderr])
      createInterface({input}).on('line', line => lines.push(line) && line.includes('http://') && resolve(line));
    started.once('exit', () => reject(new Error('The server stopped.')));
  });
  [, port, token] = /http:\/\/127\.0\.0\.1:(\d+)\/(?:#token=(\w{32}))?$/.exec(address);
}

function refusal(...given) {
  const {status, stderr} = spawnSync(program, ['studio', '--no-open', ...given], {env, encoding: 'utf8'});
  assert.equal(status, 1);
  return stderr;
}

/** The path is sent just as it is given. A header that is undefined is left out. */
async function ask(method, path, headers = {}, body = undefined) {
  const all = Object.entries({host: `127.0.0.1:${port}`, authorization: `Bearer ${token}`, ...headers}).filter(([, value]) => value !== undefined);
  const asking = request({host: '127.0.0.1', port, method, path, headers: Object.fromEntries(all), setHost: false, agent: false}).end(body);
  const [answer] = await once(asking, 'response');
  // The server may answer before it has read all of a body.
  asking.on('error', () => {});
  return {status: answer.statusCode, headers: answer.headers, body: (await buffer(answer)).toString()};
}

const statusOf = async (...asked) => (await ask(...asked)).status;
const listing = async () => JSON.parse((await ask('GET', '/folder')).body);

async function connect(firstBytes) {
  const client = createConnection(port, '127.0.0.1').on('error', () => {});
  cleanUps.push(() => client.destroy());
  await new Promise(written => client.write(firstBytes, written));
  return client;
}

beforeEach(async () => {
  top = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'gridstep-')));
  game = join(top, 'game');
  const files = {'runtimes/studio/version': version, 'runtimes/studio/index.html': '<head></head>', 'runtimes/studio/engine.wasm': 'wasm', 'secret.xml': 'secret'};
  for (const [name, text] of Object.entries(files)) put(join(top, name), text);
  env = {...process.env, GRIDSTEP_RUNTIMES: join(top, 'runtimes'), PATH: join(top, 'bin')};
  await start(game, '--no-open');
});
afterEach(() => {
  for (const cleanUp of cleanUps.splice(0)) cleanUp();
  fs.rmSync(top, {recursive: true});
});

test('the page needs no token, and holds none', async () => {
  const {body, headers} = await ask('GET', '/?x', {authorization: undefined});
  assert.deepEqual([body, headers['referrer-policy']], ['<head><meta name="served-folder"></head>', 'no-referrer']);
  assert.equal((await ask('HEAD', '/engine.wasm')).headers['content-type'], 'application/wasm');
  for (const path of ['/../../secret.xml', '/%2e%2e/%2e%2e/secret.xml', `/${top}/secret.xml`]) assert.equal(await statusOf('GET', path), 404, path);
  assert.equal(await statusOf('PUT', '/index.html', {}, 'x'), 405);
});

test('with no folder there is only the page', async () => {
  await start('--no-open');
  assert.equal((await ask('GET', '/')).body, '<head></head>');
  assert.equal(await statusOf('GET', '/folder'), 401);
});

test('the folder needs the token, the host and the origin', async () => {
  for (const [status, headers] of [
    [401, {authorization: undefined}], [401, {authorization: 'Bearer '}], [401, {authorization: `Bearer ${'0'.repeat(32)}`}],
    [403, {host: `other.test:${port}`}], [403, {host: '127.0.0.1'}], [403, {host: ''}],
    [403, {origin: 'http://other.test'}], [403, {origin: 'null'}], [403, {origin: 'http://127.0.0.1:1'}],
  ])
    for (const [method, path] of [['GET', '/folder'], ['POST', '/folder'], ['GET', '/%66older/a.xml'], ['PUT', '/folder/a.xml']])
      assert.equal(await statusOf(method, path, {...isNew, ...headers}), status, `${method} ${JSON.stringify(headers)}`);
  assert.ok(!fs.existsSync(game));
  assert.equal(await statusOf('GET', '/folder', {host: `localhost:${port}`, origin: `http://localhost:${port}`}), 200);
});

test('it listens on loopback alone', () => {
  const ending = `:${Number(port).toString(16).toUpperCase().padStart(4, '0')}`;
  const sockets = fs.readFileSync('/proc/net/tcp', 'utf8').split('\n').map(line => line.trim().split(/\s+/));
  assert.deepEqual(sockets.filter(each => each[1]?.endsWith(ending) && each[3] === '0A').map(each => each[1]), [`0100007F${ending}`]);
});

test('a write replaces only the version that was seen', async () => {
  assert.deepEqual(await listing(), {path: game, files: {}, leftOut: {}});
  assert.ok(!fs.existsSync(game));
  const path = '/folder/maps/%C3%A9%20%25.xml', file = join(game, 'maps/é %.xml'), bytes = Buffer.from('one\r\n\xFF', 'latin1');
  const first = (await ask('PUT', path, isNew, bytes)).headers.etag;
  assert.deepEqual(fs.readFileSync(file), bytes);
  assert.deepEqual((await listing()).files, {'maps/é %.xml': first.slice(1, -1)});
  assert.deepEqual([await statusOf('PUT', path, {}, 'two'), await statusOf('PUT', path, isNew, 'two')], [428, 412]);
  put(file, 'theirs');
  for (const method of ['PUT', 'DELETE']) assert.equal(await statusOf(method, path, {'if-match': first}), 412);
  const theirs = await ask('GET', path);
  assert.equal(theirs.body, 'theirs');
  const second = {'if-match': (await ask('PUT', path, {'if-match': theirs.headers.etag}, 'two')).headers.etag};
  assert.deepEqual([fs.readdirSync(dirname(file)).length, fs.readFileSync(file, 'utf8')], [1, 'two']);
  assert.deepEqual([await statusOf('DELETE', path, second), await statusOf('GET', path), await statusOf('PUT', path, second, 'three')], [200, 404, 412]);
});

test('a change within one tick of the clock is listed', async () => {
  const file = join(game, 'a.xml'), now = new Date(), listings = [];
  for (const text of ['one', 'two']) {
    put(file, text);
    fs.utimesSync(file, now, now);
    listings.push(await listing());
  }
  assert.notDeepEqual(...listings);
});

test('a read-only file is left alone', async () => {
  const seen = {'if-match': (await ask('PUT', '/folder/a.xml', isNew, 'one')).headers.etag};
  fs.chmodSync(join(game, 'a.xml'), 0o444);
  for (const method of ['PUT', 'DELETE']) assert.match((await ask(method, '/folder/a.xml', seen)).body, /read-only/);
  assert.equal(fs.readFileSync(join(game, 'a.xml'), 'utf8'), 'one');
});

test('nothing but the game’s files can be reached', async () => {
  for (const name of ['a.xml', '.git/b.xml', '.c.xml', 'run.sh', 'keys.json', 'page.tsx']) put(join(game, name), 'secret');
  put(join(game, 'map.json'), '{"tilewidth": 8, "layers": []}');
  const links = {
    'out.xml': '../secret.xml', 'up': '..', 'nowhere.xml': '../new.xml', 'git.xml': '.git/b.xml',
    'run.xml': 'run.sh', 'keys.xml': 'keys.json', 'zero.xml': '/dev/zero', 'loop.xml': 'loop.xml',
  };
  for (const [name, target] of Object.entries({...links, 'same.xml': 'a.xml'})) fs.symlinkSync(target, join(game, name));
  execFileSync('mkfifo', [join(game, 'pipe.xml')]);
  const {files, leftOut} = await listing(), odd = [...Object.keys(links), 'pipe.xml'];
  assert.deepEqual([Object.keys(files), Object.keys(leftOut)], [['a.xml', 'map.json', 'same.xml'], odd.toSorted()]);

  const everything = () => execFileSync('find', [top], {encoding: 'utf8'}).split('\n').sort(), before = everything();
  for (const path of [
    ...odd, 'up/secret.xml', 'up/new/new.xml', 'up/game/a.xml', '../secret.xml', '%2e%2e%2fsecret.xml', '..%5csecret.xml', 'x/../../secret.xml',
    `${top}/secret.xml`, 'C:/a.xml', 'run.sh%00.xml', '%c0%ae%c0%ae/x.xml%ff', '.git/b.xml', '.git/hooks/new.xml', '.c.xml', 'run.sh',
    'run.sh.conflict', 'keys.json', 'page.tsx', `${'x/'.repeat(40)}a.xml`, '',
  ])
    for (const [method, headers] of [['GET', {}], ['PUT', isNew], ['DELETE', {'if-match': `"${files['a.xml']}"`}]])
      assert.ok([403, 415].includes(await statusOf(method, `/folder/${path}`, headers)), `${method} ${path}`);
  assert.equal(await statusOf('PUT', '/folder/package.json', isNew, '{}'), 415);
  assert.deepEqual(everything(), before);
  assert.equal(await statusOf('PUT', '/folder/a.xml.conflict-2', isNew, 'theirs'), 200);
});

test('what is too large, or is not HTTP, is refused', async () => {
  assert.equal(await statusOf('PUT', '/folder/a.png', isNew, Buffer.alloc(65 << 20)), 413);
  assert.equal(await statusOf('PUT', '/folder/a.png', isNew, Buffer.alloc(3 << 20)), 200);
  assert.equal(await statusOf('GET', '/', Object.fromEntries(Array.from({length: 200}, (_, at) => [`x-${at}`, 'x'.repeat(1000)]))), 431);
  for (const path of ['/folder/a%2', '/folder/%zz.xml']) assert.equal(await statusOf('GET', path), 400);
  assert.match(String(await buffer(await connect('\x16\x03\x01 hello\r\n\r\n'))), / 400 /);
  fs.truncateSync(join(game, 'a.png'), 65 << 20);
  assert.match((await listing()).leftOut['a.png'], /64 MiB/);
  for (let number = 0; number <= 4000; number++) fs.writeFileSync(join(game, `${number}.xml`), '');
  assert.match(refusal(game), /too much to be one game/);
});

test('slow clients hold nobody up, and write nothing', async () => {
  const head = `PUT /folder/a.xml HTTP/1.1\r\nHost: 127.0.0.1:${port}\r\nAuthorization: Bearer ${token}\r\nIf-None-Match: *\r\nContent-Length: 100\r\n\r\n`;
  (await connect(`${head}half`)).destroy();
  const slow = await Promise.all(Array.from({length: 100}, () => connect('GET / HT')));
  assert.deepEqual((await listing()).files, {});
  for (const answer of await Promise.all(slow.map(client => buffer(client)))) assert.equal(answer.length, 0);
});

test('it stops at Ctrl-C, and comes back on the same port with another token', async () => {
  const was = {port, token};
  assert.match(refusal(game, '--port', port), /cannot listen/);
  await connect('GET');
  await listing();
  server.kill('SIGINT');
  assert.deepEqual(await once(server, 'close'), [null, 'SIGINT']);
  assert.equal(printed.filter(line => line.includes(token)).length, 1);
  await start(`${game}/`, '--no-open');
  assert.equal(port, was.port);
  assert.notEqual(token, was.token);
  await start(game, '--no-open');
  assert.notEqual(port, was.port);
});

test('the browser is given a ticket that works once', async () => {
  const opened = join(top, 'opened'), opener = join(top, 'bin/xdg-open');
  execFileSync('mkfifo', [opened]);
  put(opener, `#!/bin/sh\necho "$1" >"${opened}"\n`);
  fs.chmodSync(opener, 0o755);
  await start(game);
  const ticket = {authorization: `Bearer ${(await fs.promises.readFile(opened, 'utf8')).trim().split('#ticket=')[1]}`};
  assert.equal(await statusOf('GET', '/folder', ticket), 401);
  assert.equal((await ask('POST', '/folder', ticket)).body, token);
  assert.equal(await statusOf('POST', '/folder', ticket), 401);
});

test('it says what is missing', () => {
  assert.match(refusal(join(top, 'secret.xml')), /cannot read the folder/);
  fs.rmSync(join(top, 'runtimes/studio/version'));
  assert.match(refusal(game), /\.\/dev studio/);
});
