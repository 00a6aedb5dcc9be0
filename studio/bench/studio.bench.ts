// Prints the studio's rows of docs/performance.md.
import {readFileSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {placeOf} from '../tests/board.ts';
import {checkout, closePage, launch, openProject, serveSite} from '../tests/browser.ts';

const folder = join(checkout, 'scenarios/games/throne');
const throne = Object.fromEntries(readdirSync(folder).map(name => [name, readFileSync(join(folder, name), 'utf8')]));
const rows = /(?<=<map>\n)[^<]*\n(?= *<\/map>)/;

/** The same game, with its map repeated to fill a square. */
function enlarged(side) {
  const small = rows.exec(throne['battle.xml'])[0].trim().split('\n').map(row => row.trim().split(' '));
  const large = Array.from({length: side}, (_, y) => Array.from({length: side}, (_, x) => small[y % small.length][x % small[0].length]));
  return {...throne, 'battle.xml': throne['battle.xml'].replace(rows, () => large.map(row => `    ${row.join(' ')}\n`).join(''))};
}

/** Runs in the page. Reading a pixel waits until it has been drawn. */
function timeUntilPainted({x, y}) {
  const frame = globalThis.document.querySelector('.map-view iframe'), box = frame.getBoundingClientRect();
  const canvas = frame.contentDocument.querySelector('canvas'), probe = new globalThis.OffscreenCanvas(1, 1).getContext('2d');
  globalThis.painted = new Promise(resolve => globalThis.addEventListener('pointerdown', resolve, {once: true})).then(async ({timeStamp}) => {
    for (;;) {
      await new Promise(globalThis.requestAnimationFrame);
      probe.drawImage(canvas, Math.round(box.x - x), Math.round(box.y - y));
      const [red, green, blue] = probe.getImageData(0, 0, 1, 1).data;
      if (blue > green && blue > red + 40) return performance.now() - timeStamp;
    }
  });
}

/** Each stroke follows the last at once, while that is still being written and checked. */
async function strokes(page, cells) {
  await page.getByRole('complementary', {name: 'Beside the map'}).getByRole('button', {name: /^(River|Water)$/}).click();
  const times = [];
  for (const cell of cells) {
    const place = await placeOf(page, cell);
    await page.mouse.move(place.x, place.y);
    await page.waitForTimeout(150);
    await page.evaluate(timeUntilPainted, place);
    await page.mouse.down();
    times.push(await page.evaluate(() => globalThis.painted));
    await page.mouse.up();
  }
  return times;
}

/** Runs in the page. */
function timeUntilMarked() {
  globalThis.marked = new Promise(resolve => globalThis.addEventListener('keydown', resolve, {once: true, capture: true})).then(async ({timeStamp}) => {
    while (!globalThis.document.querySelector('.cm-lintRange-error')) await new Promise(globalThis.requestAnimationFrame);
    return performance.now() - timeStamp;
  });
}

/** Misspells a unit's type, which only a whole load can find. */
async function keystrokes(page, count) {
  await page.evaluate(() => {
    const {session} = globalThis, lines = session.project.files.value.get('battle.xml').text.split('\n');
    const line = lines.findIndex(each => each.includes('type="heir"')), start = {line, character: lines[line].indexOf('heir"')};
    session.text.value = {file: 'battle.xml', range: {start, end: start}};
  });
  await page.locator('.cm-content').focus();
  const times = [];
  while (times.length < count) {
    await page.waitForFunction(() => globalThis.session.isSound.value && !globalThis.document.querySelector('.cm-lintRange-error'));
    await page.waitForTimeout(300);
    await page.evaluate(timeUntilMarked);
    await page.keyboard.press('x');
    times.push(await page.evaluate(() => globalThis.marked));
    await page.keyboard.press('Backspace');
  }
  return times;
}

function report(name, most, times) {
  const sorted = times.toSorted((one, other) => one - other), median = sorted[sorted.length >> 1];
  console.log(`| ${name} | within ${most} ms | ${median.toFixed(0)} ms, and ${sorted.at(-1).toFixed(0)} at worst | ${median <= most ? 'yes' : '**no**'} |`);
}

const grass = ['3,0', '4,0', '5,0', '2,1', '3,1', '4,1', '5,1', '1,2', '2,2', '3,2', '0,3', '1,3', '2,3', '3,3', '0,4'];
const browser = await launch(), address = await serveSite();
console.log('| in the studio | target | median of 15 | met |\n|---|---|---|---|');
for (const [name, files, [across, down]] of [['`throne`', throne, [0, 0]], ['a 128×128 map', enlarged(128), [60, 63]]]) {
  const page = await openProject(browser, address, files);
  const cells = grass.map(cell => cell.replace(/(\d+),(\d+)/, (_, x, y) => `${Number(x) + across},${Number(y) + down}`));
  await placeOf(page, cells[0]);
  await page.waitForFunction(() => globalThis.session.isSound.value);
  report(`a brush stroke shows, on ${name}`, 50, await strokes(page, cells));
  report(`a keystroke's problem shows, on ${name}`, 300, await keystrokes(page, 15));
  await closePage(page);
}
await browser.close();
