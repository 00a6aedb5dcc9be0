// A player's progress lasts, whatever becomes of the tab or of the browser's storage.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';

import {browserName} from './browsers.mjs';
import {browser, natively, Player} from './player.mjs';
import {serve} from './site.mjs';

const released = JSON.parse(readFileSync(new URL('../released/browser/indexeddb.json', import.meta.url)));

async function setDiskFull(player, full) {
  if (browserName !== 'chromium') return player.run(is => document.cookie = `full${location.port}=${is}`, full);
  await browser.devtools('Storage.overrideQuotaForOrigin', {origin: player.site.origin, quotaSize: full ? 1 : undefined});
  if (!full) return;
  // For half a minute, Chromium remembers how much room there was.
  await player.until(() => new Promise(answer => {
    const change = window.connections.at(-1).transaction('about', 'readwrite');
    change.objectStore('about').put(new Uint8Array(1000), 'trial');
    change.oncomplete = change.onabort = () => answer(change.error?.name === 'QuotaExceededError');
  }));
}

// Runs in the page, and notes its connections.
function watchStorage() {
  window.connections = [];
  const {open} = IDBFactory.prototype;
  IDBFactory.prototype.open = function(...given) {
    const opening = open.apply(this, given);
    opening.addEventListener('success', () => window.connections.push(opening.result));
    return opening;
  };
}

// Saves from the battle's menu. Returns whether the game was told that it may say "Saved.".
async function save(player) {
  await player.run(() => {
    const {ccall} = player;
    window.answers = [];
    player.ccall = (...given) => {
      if (given[0] === 'gridstep_stored') window.answers.push(given[3][0]);
      return ccall(...given);
    };
  });
  await player.menu('Save');
  return (await player.until(() => window.answers.length > 0 && window.answers)).at(-1);
}

async function walk(player, cell) {
  await player.order(cell);
  await player.find(cell);
}

async function passRound(player) {
  await player.press('End turn', 'End turn anyway');
  await player.find('1,1');
}

async function changeSetting(player, name) {
  await player.menu('Settings', name, 'Back');
}

test('a campaign loses nothing in two tabs, through a reload, an update and a full disk', async () => {
  const site = await serve('first', watchStorage);
  const one = await Player.arrive(site);
  await one.find('Play');
  const other = await Player.arrive(site);
  await other.find('Play');

  await one.begin();
  await walk(one, '2,1');
  assert.ok(await save(one));
  await changeSetting(one, 'Reduced motion');

  // The other tab has been open all along, and goes its own way from that save.
  await other.press('Continue');
  await passRound(other);
  assert.ok(await save(other));
  await one.press('Draw');
  await one.hold('5,1', 2000);
  await one.press('End turn', '2,1', 'Draw');
  await one.hold('5,1', 2000);
  await one.press('Continue');
  await one.find('To battle');
  await one.stored();
  await changeSetting(other, 'Ask before ending a turn early');
  await other.stored();

  await one.reload();
  await one.press('Continue', 'To battle', '1,1');
  await walk(one, '3,1');
  await setDiskFull(one, true);
  assert.ok(!await save(one));
  await one.reads('storage is full');
  natively(await one.downloaded(() => one.pressOnPage('Download')), 'expect ada.x == 3', 'first-source');

  // The new version has another title. What could not be stored comes back from the other tab.
  site.folder = 'updated';
  await one.reload();
  await one.press('Load');
  await one.find('The gate, round 1');
  assert.equal(await one.run(() => document.title), 'The second pot');
  await one.reads('storage is full');
  await other.leave();
  await one.frames();
  await setDiskFull(one, false);
  await one.hasNoMessage();
  await one.stored();
  await one.leave();

  const later = await Player.arrive(site);
  natively(await later.download(), 'expect ada.x == 3', 'first-source');
  const {saved, settings} = await later.run(() => {
    const folder = `/saves/games/id.${document.body.dataset.id}`;
    return {saved: player.FS.readdir(`${folder}/saves`).filter(name => name.endsWith('.xml')).length,
            settings: player.FS.readFile(`${folder}/settings.xml`, {encoding: 'utf8'})};
  });
  assert.equal(saved, 3);
  assert.match(settings, /reduced-motion="true".*end-at-once="true"/);
  await later.press('Load');
  for (const name of ['The yard, round 1', 'The yard, round 2', 'The gate, round 1']) await later.find(name);
  await later.press('Back', 'Continue', '3,1');
  await later.find('Strike');
  await later.leave();
});

test('a save that is deleted in one tab goes from the other, and stays gone on a full disk', async () => {
  const site = await serve('site', watchStorage);
  const one = await Player.arrive(site);
  await one.begin();
  await one.menu('Save');
  const other = await Player.arrive(site);
  await other.press('Load');
  await other.find('The yard, round 1');
  await other.press('Back');

  await one.frames();
  await setDiskFull(one, true);
  await one.menu('Load', 'Delete', 'Delete');
  await one.stored();
  await other.press('Load');
  await other.find('Open a file');
  await other.lacks('The yard, round 1');
  await one.leave();
  await other.reload();
  await other.press('Load');
  await other.find('Open a file');
  await other.lacks('The yard, round 1');
  await other.leave();
});

const mishaps = {
  'is closed': () => window.connections.forEach(connection => connection.close()),
  'is wiped': async () => {
    const [{name}] = await indexedDB.databases();
    await new Promise(deleted => indexedDB.deleteDatabase(name).onsuccess = deleted);
  },
  'refuses some writes': () => {
    const {commit} = IDBTransaction.prototype;
    let refusals = 3;
    IDBTransaction.prototype.commit = function() { return refusals-- > 0 ? this.abort() : commit.call(this); };
  },
};
for (const [name, mishap] of Object.entries(mishaps)) {
  test(`nothing is lost when the database ${name}`, async () => {
    const player = await Player.arrive(await serve('site', watchStorage));
    await player.begin();
    await player.menu('Save');
    await player.stored();
    await player.run(mishap);
    await walk(player, '2,1');
    await player.stored();
    await player.hasNoMessage();

    await player.reload();
    natively(await player.download(), 'expect ada.x == 2');
    await player.press('Load');
    await player.find('The yard, round 1');
    await player.leave();
  });
}

test('where storage is denied, the player is told, and can play on and download', async () => {
  const player = await Player.arrive(await serve('site', () => {
    IDBFactory.prototype.open = () => { throw new DOMException('denied', 'SecurityError'); };
  }));
  await player.reads('will not let');
  await player.begin();
  await walk(player, '2,1');
  natively(await player.downloaded(() => player.pressOnPage('Download')), 'expect ada.x == 2');
  await player.pressOnPage('OK');
  await passRound(player);
  await player.hasNoMessage();
  await player.leave();
});

test('in another site’s frame, only Safari’s player is told that saves will not last', async () => {
  const [site, host] = [await serve('site'), await serve('.')];
  host.pages['/frame.html'] = `<link rel="icon" href="data:,"><body style="margin: 0">
    <iframe src="${site.origin}/index.html" style="border: 0" width="900" height="500"></iframe>`;
  const player = await Player.arrive(host, {path: '/frame.html', framed: true});
  await player.begin();
  await walk(player, '2,1');
  await player.stored();
  if (browserName === 'webkit') {
    await player.reads('forgets your saves');
    natively(await player.downloaded(() => player.pressOnPage('Download')), 'expect ada.x == 2');
  } else {
    await player.hasNoMessage();
  }
  await player.leave();
});

// Runs in the page. Returns all that a database of release 1.0 holds, after adding `files` to it.
function byTitle(name, files) {
  return new Promise(done => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.result.createObjectStore('files', {keyPath: 'path'});
    opening.onsuccess = () => {
      const store = opening.result.transaction('files', 'readwrite').objectStore('files');
      for (const {text, ...file} of files) store.put({...file, bytes: new TextEncoder().encode(text)});
      const all = store.getAll();
      store.transaction.oncomplete = () =>
          done(all.result.map(({bytes, ...file}) => ({...file, text: new TextDecoder().decode(bytes)})));
    };
  });
}

test('what release 1.0 stored opens whole, and is left as it was', async () => {
  const player = await Player.arrive(await serve('site'), {path: '/blank.html'});
  await player.run(byTitle, released.name, released.files);
  await player.visit();
  await player.press('Load');
  await player.find('Before the orc');
  await player.press('Back', 'Continue');
  for (let command = 0; command < 3; ++command) {
    await player.find('1,1');
    await player.type('u');
  }
  await player.press('1,1');
  await player.find('Strike');
  await walk(player, '2,1');
  // By the stored settings, nothing is asked before the turn ends.
  await player.press('End turn');
  await player.find('1,1');
  await player.stored();

  await player.reload();
  natively(await player.download(), 'expect round == 2 and ada.x == 2 and orc.hp == 10');
  await player.press('Load', 'Before the orc', '4,1');
  await player.find('Strike');
  assert.deepEqual(await player.run(byTitle, released.name, []), released.files);
  await player.leave();
});

test('a new player’s browser gets one database, named by the game’s id', async () => {
  const player = await Player.arrive(await serve('site'));
  await player.find('Play');
  const names = await player.run(async () => (await indexedDB.databases()).map(({name}) => name));
  assert.deepEqual(names, [`gridstep/id.${await player.run(() => document.body.dataset.id)}`]);
  await player.leave();
});
