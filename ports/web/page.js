// Loads the game, and does for it what only a page can. Its other half is platform/browser.hpp.
'use strict';

const phrases = {
  denied: 'This browser will not let the game keep its saves, so they last only until the page is closed. Download one to keep it.',
  full: 'The browser’s storage is full, so your latest progress is not saved yet. Make room, or download it before you close the page.',
  fleeting: 'On this page, this browser forgets your saves when it quits. Before you stop playing, download your latest one from Load.',
  tooLarge: 'That file is too large to be a save.',
  noFont: 'A font could not be fetched, so some letters are missing.',
  noFullScreen: 'This browser will not let the game fill the screen here.',
  needsServer: 'This game must be opened from a web server, and not as a file.',
  unexpected: 'Something went wrong:',
};
const largestSave = 256 << 20;

/** @param {string} selector */
const element = selector => /** @type {HTMLElement} */ (document.querySelector(selector));
const settings = /** @type {Record<string, string>} */ (document.body.dataset);
const [loading, notice] = ['#loading', '#notice'].map(element);
const chooser = /** @type {HTMLInputElement} */ (element('#chooser'));
let canvas = /** @type {HTMLCanvasElement} */ (element('#canvas'));
/** @type {Program} */ let player;
/** @type {KeptFolder} */ let saves;
let started = false;

const isPlaying = () => started && loading.hidden;

/** @param {string} name @param {string | boolean} argument */
function callPlayer(name, argument = '') {
  const returns = ['locate', 'latest_save'].includes(name) ? 'string' : null;
  return player.ccall(`gridstep_${name}`, returns, [typeof argument], [argument]);
}

const latestSave = () => started ? callPlayer('latest_save') : '';

// Messages

/** @typedef {keyof typeof phrases} Phrase */
/** @type {Set<Phrase>} */ const told = new Set();
/** @type {Phrase | undefined} */ let shown;

/** @param {Phrase} phrase */
function tell(phrase, detail = '') {
  told.add(shown = phrase);
  element('#notice span').textContent = `${phrases[phrase]} ${detail}`;
  notice.hidden = false;
  offerDownload();
}

/** @param {Phrase} phrase */
function tellOnce(phrase) {
  if (!told.has(phrase)) tell(phrase);
}

function offerDownload() {
  const atRisk = !notice.hidden && ['denied', 'full', 'fleeting'].includes(shown ?? '');
  element('#notice .download').hidden = !atRisk || !latestSave();
}

// Saves

// Safari, whose engine every browser on an iPhone has, keeps such a frame's storage only in memory.
function isStorageFleeting() {
  const origins = [...location.ancestorOrigins ?? []];
  return navigator.vendor.startsWith('Apple') && origins.some(origin => origin !== location.origin);
}

/** @type {Promise<unknown> | undefined} */ let askedToPersist;

const folderListener = {
  written() {
    // Or the browser may clear the storage when its disk runs short. Firefox asks the player.
    askedToPersist ??= navigator.storage?.persist?.().catch(() => false);
    if (isStorageFleeting() && latestSave()) tellOnce('fleeting');
    offerDownload();
  },

  received() {
    if (isPlaying()) callPlayer('folder_changed');
  },

  /** @param {Trouble} [trouble] */
  tried(trouble) {
    if (trouble) return tellOnce(trouble);
    for (const over of /** @type {const} */ (['denied', 'full']))
      if (told.delete(over) && shown === over) notice.hidden = true;
  },
};

/** @param {File | undefined} file */
async function giveFile(file) {
  if (!file || !isPlaying()) return;
  if (file.size > largestSave) return tell('tooLarge');
  // A save from another machine finds the game's pictures under the folder that it is in.
  const path = `/data/scenarios/game/${file.name} `;
  putFile(player.FS, path, new Uint8Array(await file.arrayBuffer()));
  callPlayer('file_given', path);
  player.FS.unlink(path);
}

function listenForSaves() {
  addEventListener('dragover', event => event.preventDefault());
  addEventListener('drop', event => {
    event.preventDefault();
    giveFile(event.dataTransfer?.files[0]);
  });
  chooser.addEventListener('change', () => giveFile(chooser.files?.[0]).finally(() => chooser.value = ''));
  for (const button of document.querySelectorAll('.download'))
    button.addEventListener('click', () => page.download(latestSave()));
  addEventListener('failed', () => {
    saves?.keepChanges();
    element('#loading .download').hidden = !latestSave();
  });
  // A tab that was asleep may have missed what the others sent.
  document.addEventListener('visibilitychange', () => started && saves.synchronise());
  addEventListener('beforeunload', event => {
    if (started && !saves.isStored) event.preventDefault();
  });
}

// The screen

let canvasLost = false;

// A lost WebGL context may never be given back, but a new canvas has one, or else draws without.
function replaceCanvas() {
  const old = canvas;
  const focused = document.activeElement === old;
  canvas = player.canvas = /** @type {HTMLCanvasElement} */ (old.cloneNode());
  old.replaceWith(canvas);
  canvasLost = false;
  callPlayer('canvas_replaced');
  if (focused) canvas.focus({preventScroll: true});
}

// Moving to a screen of another density is no resize, which is all that SDL listens for.
function followDensity() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
    dispatchEvent(new Event('resize'));
    followDensity();
  }, {once: true});
}

// Input

/** SDL would take every key. Of the shortcuts, the game keeps only undo and redo. @param {KeyboardEvent} event */
function isBrowsersKey({key, ctrlKey, metaKey, altKey}) {
  if (/^F\d+$/.test(key)) return true;
  if (ctrlKey && altKey) return false;  // AltGr, which types.
  if (ctrlKey || metaKey) return !/^([zy]|Control|Meta|Shift)$/i.test(key);
  return altKey && key !== 'Alt';
}

/** @param {KeyboardEvent} event */
function routeKey(event) {
  if (isBrowsersKey(event) || !isPlaying() || notice.contains(/** @type {Node} */ (event.target)))
    return event.stopImmediatePropagation();
  if (!event.metaKey || event.key.length > 1) return;
  // SDL keeps only Ctrl's shortcuts from the browser, and macOS reports no release while Cmd is down.
  event.preventDefault();
  setTimeout(() => canvas.dispatchEvent(new KeyboardEvent('keyup', event)));
}

function listenForInput() {
  const first = {capture: true};
  addEventListener('keydown', routeKey, first);
  addEventListener('keypress', routeKey, first);
  addEventListener('wheel', event => event.ctrlKey && event.stopImmediatePropagation(), first);
  // SDL takes a cancelled touch for a lifted finger, but the game drops a touch when it loses the
  // focus. SDL reports a loss only of a focus that it has, hence the first event.
  addEventListener('touchcancel', () => {
    for (const kind of ['focus', 'blur', 'focus']) dispatchEvent(new FocusEvent(kind));
  }, first);
  addEventListener('contextmenu', event => event.target === canvas && event.preventDefault());
  // In a frame, keys go to the page around it until this.
  addEventListener('pointerdown', event => event.target === canvas && canvas.focus());
  // SDL knows where the mouse is only once it has moved, which it may not have since a reload.
  addEventListener('mousedown', event => event.target === canvas && canvas.dispatchEvent(new MouseEvent('mousemove', event)), first);
  // Browsers allow sound only after a press, and count a finger's only when it lifts. With no sound
  // device the game is silent.
  for (const kind of ['pointerup', 'touchend', 'keydown'])
    addEventListener(kind, () => player?.SDL2?.audioContext?.resume().catch(() => {}), first);
  element('#dismiss').addEventListener('click', () => {
    notice.hidden = true;
    canvas.focus();
  });
}

/* exported locate */
/** For a script that drives the game: where a button with that label or the cell 'X,Y' is, or null. @param {string} name */
function locate(name) {
  const [x, y] = isPlaying() ? callPlayer('locate', name).split(' ').map(Number) : [];
  return y === undefined ? null : {x, y};
}

// What the program calls

let spareFonts = settings.fonts.split('/').filter(Boolean);

const page = {
  fail,
  afterFrame: () => saves.keepChanges(),
  askForFile: () => chooser.click(),
  isFullScreen: () => Boolean(document.fullscreenElement),
  exitFullScreen: () => document.exitFullscreen(),

  // Says whether there are to be more frames.
  beforeFrame() {
    if (canvasLost && isPlaying()) replaceCanvas();
    return isPlaying();
  },

  // The whole page fills the screen, so that its messages are seen there too.
  async enterFullScreen() {
    try {
      await document.documentElement.requestFullscreen();
    } catch {
      tell('noFullScreen');
    }
  },

  async whenStored() {
    saves.keepChanges();
    const stored = await saves.synchronise();
    if (isPlaying()) callPlayer('stored', stored);
  },

  /** @param {string} path */
  download(path) {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([player.FS.readFile(path)], {type: 'application/xml'}));
    link.download = path.slice(path.lastIndexOf('/') + 1);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },

  fetchSpareFonts() {
    for (const name of spareFonts) {
      fetchBytes(`fonts/${encodeURIComponent(name)}`).then(bytes => {
        putFile(player.FS, `/fonts/${name}`, bytes);
        if (isPlaying()) callPlayer('font_arrived', `/fonts/${name}`);
      }, () => tellOnce('noFont'));
    }
    spareFonts = [];
  },
};

// Loading

/** @param {string} file @param {(bytes: number) => void} onProgress */
async function fetchBytes(file, onProgress = () => {}) {
  const response = await fetch(`${file}?${settings.stamp}`);
  if (!response.ok || !response.body) throw new Error(`${file}: ${response.status} ${response.statusText}`);
  const chunks = [];
  for (let reader = response.body.getReader(), read; !(read = await reader.read()).done;) {
    chunks.push(read.value);
    onProgress(read.value.length);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * The archive is export's own: every file is stored or deflated, and has its sizes in its header.
 * @param {Uint8Array<ArrayBuffer>} zip
 * @param {string} folder
 */
async function unzip(zip, folder) {
  const view = new DataView(zip.buffer);
  const unpacking = [];
  for (let at = 0; view.getUint32(at, true) === 0x04034b50;) {
    const deflated = view.getUint16(at + 8, true) !== 0;
    const nameEnd = at + 30 + view.getUint16(at + 26, true);
    const name = new TextDecoder().decode(zip.subarray(at + 30, nameEnd));
    const start = nameEnd + view.getUint16(at + 28, true);
    at = start + view.getUint32(at + 18, true);
    const packed = new Response(zip.subarray(start, at)).body;
    const unpacked = deflated ? packed?.pipeThrough(new DecompressionStream('deflate-raw')) : packed;
    unpacking.push(new Response(unpacked).arrayBuffer()
        .then(bytes => putFile(player.FS, `${folder}/${name}`, new Uint8Array(bytes))));
  }
  await Promise.all(unpacking);
}

async function start() {
  if (location.protocol === 'file:') throw new Error(phrases.needsServer);
  const bar = /** @type {HTMLProgressElement} */ (element('progress'));
  bar.max = Number(settings.bytes);
  const [wasmBinary, data] = await Promise.all(
      ['player.wasm', 'game.data'].map(file => fetchBytes(file, bytes => bar.value += bytes)));
  const preRun = [(/** @type {Program} */ program) => program.ENV.GRIDSTEP_HOME = '/saves'];
  player = await createPlayer({canvas, page, wasmBinary, preRun, onAbort: fail});
  saves = new KeptFolder(player.FS, '/saves', `gridstep/id.${settings.id}`, folderListener);
  await Promise.all([unzip(data, '/data'), saves.restore(`gridstep/${settings.name}`)]);
  if (!element('#way-out').hidden) return;
  loading.hidden = started = true;
  player.callMain([]);
  followDensity();
  canvas.focus({preventScroll: true});
}

addEventListener('webglcontextlost', event => canvasLost ||= event.target === canvas, {capture: true});
// A promise is no part of a frame, so the game can go on.
addEventListener('unhandledrejection', ({reason}) => tell('unexpected', reason?.message ?? reason));
listenForSaves();
listenForInput();
start().catch(fail);
