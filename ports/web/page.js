// Loads the game, and does for it what only a page can. Its other half is platform/browser.hpp.
'use strict';

const phrases = {
  denied: 'This browser will not let the game keep its saves, so they last only until the page is closed. You can download one from Load.',
  full: 'The browser’s storage is full, so your latest progress lasts only until the page is closed. You can download it from Load.',
  tooLarge: 'That file is too large to be a save.',
  noFont: 'A font could not be fetched, so some letters are missing.',
  needsServer: 'This game must be opened from a web server, and not as a file.',
  failed: 'The game cannot go on.',
};
const largestSave = 256 << 20;

const settings = document.body.dataset;
const [canvas, loading, notice, chooser] =
    ['canvas', 'loading', 'notice', 'chooser'].map(id => document.getElementById(id));
let player = null;
let saves = null;

function tell(phrase) {
  notice.querySelector('span').textContent = phrases[phrase];
  notice.hidden = false;
}

const told = new Set();
function tellOnce(phrase) {
  if (!told.has(phrase)) tell(phrase);
  told.add(phrase);
}

function fail(reason) {
  loading.querySelector('p').textContent = `${phrases.failed}\n${reason}`;
  loading.querySelector('progress').hidden = true;
  loading.hidden = false;
}

async function fetchBytes(file, onProgress = () => {}) {
  const response = await fetch(`${file}?${settings.stamp}`);
  if (!response.ok) throw new Error(`${file}: ${response.status} ${response.statusText}`);
  const chunks = [];
  for (let reader = response.body.getReader(), read; !(read = await reader.read()).done;) {
    chunks.push(read.value);
    onProgress(read.value.length);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

// The archive is export's own: every file is deflated, and has its sizes in its header.
async function unzip(zip, folder) {
  const view = new DataView(zip.buffer);
  const unpacking = [];
  for (let at = 0; view.getUint32(at, true) === 0x04034b50;) {
    const start = at + 30 + view.getUint16(at + 26, true);
    const name = new TextDecoder().decode(zip.subarray(at + 30, start));
    at = start + view.getUint32(at + 18, true);
    const packed = new Response(zip.subarray(start, at)).body;
    unpacking.push(new Response(packed.pipeThrough(new DecompressionStream('deflate-raw')))
        .arrayBuffer().then(bytes => putFile(player.FS, `${folder}/${name}`, new Uint8Array(bytes))));
  }
  await Promise.all(unpacking);
}

function callPlayer(name, text) {
  return player.ccall(`gridstep_${name}`, name === 'locate' ? 'string' : null, ['string'], [text]);
}

async function giveFile(file) {
  if (!file || !loading.hidden) return;
  if (file.size > largestSave) return tell('tooLarge');
  // A save from another machine finds the game's pictures under the folder that it is in.
  const path = `/data/scenarios/game/${file.name} `;
  putFile(player.FS, path, new Uint8Array(await file.arrayBuffer()));
  callPlayer('file_given', path);
  player.FS.unlink(path);
}

let spareFonts = settings.fonts.split('/').filter(Boolean);

const page = {
  fail,
  afterFrame: () => saves.keepChanges(),
  askForFile: () => chooser.click(),

  download(path) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([player.FS.readFile(path)], {type: 'application/xml'}));
    link.download = path.split('/').pop();
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  fetchSpareFonts() {
    for (const name of spareFonts) {
      fetchBytes(`fonts/${encodeURIComponent(name)}`).then(bytes => {
        putFile(player.FS, `/fonts/${name}`, bytes);
        callPlayer('font_arrived', `/fonts/${name}`);
      }, () => tellOnce('noFont'));
    }
    spareFonts = [];
  },
};

// For a script that drives the game: where a button with that label or the cell 'X,Y' is, or null.
function locate(name) {
  const [x, y] = loading.hidden ? callPlayer('locate', name).split(' ').map(Number) : [];
  return y === undefined ? null : {x, y};
}

// SDL would take every key. Of the shortcuts, the game keeps only undo and redo.
function isBrowsersKey({key, ctrlKey, metaKey, altKey}) {
  if (/^F\d+$/.test(key)) return true;
  if (ctrlKey && altKey) return false;  // AltGr, which types.
  if (ctrlKey || metaKey) return !/^([zy]|Control|Meta|Shift)$/i.test(key);
  return altKey && key !== 'Alt';
}

function listen() {
  const keepFromGame = (kind, test) => addEventListener(kind, event => {
    if (test(event)) event.stopImmediatePropagation();
  }, {capture: true});
  keepFromGame('keydown', event => isBrowsersKey(event) || notice.contains(event.target));
  keepFromGame('keypress', event => isBrowsersKey(event) || notice.contains(event.target));
  keepFromGame('wheel', event => event.ctrlKey);
  // SDL takes a cancelled touch for a lifted finger, but the game drops a touch when it loses the
  // focus. SDL reports a loss only of a focus that it has, hence the first event.
  addEventListener('touchcancel', () => {
    for (const kind of ['focus', 'blur', 'focus']) dispatchEvent(new FocusEvent(kind));
  }, {capture: true});

  canvas.addEventListener('contextmenu', event => event.preventDefault());
  // In a frame, keys go to the page around it until this.
  canvas.addEventListener('pointerdown', () => canvas.focus());
  // Browsers allow sound only after a press, and count a finger's only when it lifts.
  for (const kind of ['pointerup', 'touchend', 'keydown'])
    addEventListener(kind, () => player?.SDL2?.audioContext?.resume(), {capture: true});
  addEventListener('dragover', event => event.preventDefault());
  addEventListener('drop', event => {
    event.preventDefault();
    giveFile(event.dataTransfer.files[0]);
  });
  chooser.addEventListener('change', () => giveFile(chooser.files[0]).then(() => chooser.value = ''));
  notice.querySelector('button').addEventListener('click', () => {
    notice.hidden = true;
    canvas.focus();
  });
}

// Moving to a screen of another density is no resize, which is all that SDL listens for.
function followDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
    dispatchEvent(new Event('resize'));
    followDensity();
  }, {once: true});
}

async function start() {
  if (location.protocol === 'file:') throw new Error(phrases.needsServer);
  const bar = loading.querySelector('progress');
  bar.max = Number(settings.bytes);
  const [wasmBinary, data] = await Promise.all(
      ['player.wasm', 'game.data'].map(file => fetchBytes(file, bytes => bar.value += bytes)));
  const preRun = [module => module.ENV.GRIDSTEP_HOME = '/saves'];
  player = await createPlayer({canvas, page, wasmBinary, preRun, onAbort: fail});
  saves = new KeptFolder(player.FS, '/saves', tellOnce);
  await Promise.all([unzip(data, '/data'), saves.restore(`gridstep/${settings.name}`)]);
  loading.hidden = true;
  player.callMain([]);
  followDensity();
  canvas.focus({preventScroll: true});
}

listen();
start().catch(error => fail(error.message));
