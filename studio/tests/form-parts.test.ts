// The parts of the forms that need no page.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import {pairs} from '../src/forms/identity';
import {formatOf, freePath} from '../src/forms/media';
import {relative, resolve} from '../src/forms/paths';
import {comesFrom, idFrom} from '../src/forms/values';

/** For each element after a change, the place that it had before. `a:1` is an `<a>` with the id 1, and `a=1` one with that amount. */
function placesBefore(before, after) {
  const elements = text => text.split(' ').map(word => {
    const [name, sign, value] = word.split(/([:=])/);
    return {name, attributes: {[sign === ':' ? 'id' : 'amount']: value}, text: '', children: []};
  });
  const [old, now] = [elements(before), elements(after)], paired = pairs(old, now);
  return now.map(each => old.indexOf(paired.get(each)));
}

test('an element is known again after it is changed, renamed or moved, and none takes the place of one that went', () => {
  assert.deepEqual(placesBefore('a=1 a=1', 'a=2 a=1'), [0, 1]);
  assert.deepEqual(placesBefore('a:x a:y', 'a:z a:y'), [0, 1]);
  assert.deepEqual(placesBefore('a=1 a=2 b=3', 'b=3 a=1 a=2'), [2, 0, 1]);
  assert.deepEqual(placesBefore('a=1 a=2', 'a=2'), [1]);
  assert.deepEqual(placesBefore('a:x', 'a:y a:x'), [-1, 0]);
  assert.deepEqual(placesBefore('a=1', 'b=1'), [-1]);
});

test('an id comes from a name in any script, and is told from one that was chosen', () => {
  assert.deepEqual(['Ada’s  Fire-bolt!', '2nd wind', 'Меч', '?'].map(idFrom), ['adas_fire_bolt', '_2nd_wind', 'Меч', '']);
  assert.ok(comesFrom('wolf_2', 'Wolf') && comesFrom('wolf_2', 'Wolf 2') && comesFrom('WOLF', 'wolf'));
  assert.ok(!comesFrom('dress', 'Use salve'));
});

test('a path is written from the file that names it', () => {
  assert.equal(relative('books/rules.xml', 'art/hero.png'), '../art/hero.png');
  assert.equal(relative('one/battle.xml', 'one/art/hero.png'), 'art/hero.png');
  assert.equal(resolve('books/rules.xml', '..\\art/./hero.png'), 'art/hero.png');
});

test('a file is known by its content', () => {
  const endingOf = text => formatOf(Buffer.from(text, 'latin1'))?.ending;
  assert.equal(endingOf('\x89PNG\r\n\x1A\n'), 'png');
  assert.equal(endingOf('\xEF\xBB\xBF<?xml version="1.0"?>\n<!-- A hero. -->\n<svg viewBox="0 0 1 1"/>'), 'svg');
  assert.equal(endingOf(`OggS${'\0'.repeat(24)}\x01vorbis`), 'ogg');
  for (const other of ['', 'BMW cars, and what they cost', '<html><svg></svg></html>', `OggS${'\0'.repeat(24)}OpusHead`, `RIFF\0\0\0\0WEBPVP8X${'\0'.repeat(14)}ANIM`])
    assert.equal(endingOf(other), undefined, other);
});

test('an added file has a safe name that replaces nothing', () => {
  const png = {kind: 'picture', ending: 'png'};
  assert.equal(freePath('art', 'My <Hero>.JPG', png, ['Art/My_Hero.png']), 'art/my_hero_2.png');
  assert.deepEqual(['moss-2.png', '...', 'CON.png'].map(name => freePath('art', name, png, [])), ['art/moss-2.png', 'art/picture.png', 'art/con_.png']);
});
