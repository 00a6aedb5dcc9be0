// Working the board, for tests and benchmarks.
import assert from 'node:assert/strict';
import {eventually} from './browser.ts';

/** Where a cell `X,Y` or a button of the game is, once it is there. */
export const placeOf = (page, name) => eventually(async () => {
  const place = await page.evaluate(wanted => globalThis.locate?.(wanted), name);
  assert.ok(place, `${name} is not on the board`);
  return place;
});

export async function clickOn(page, name) {
  const {x, y} = await placeOf(page, name);
  await page.mouse.click(x, y);
}

/** The pointer jumps from each cell to the next in one move. */
export async function dragOver(page, ...cells) {
  for (const [at, cell] of cells.entries()) {
    const {x, y} = await placeOf(page, cell);
    await page.mouse.move(x, y);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
