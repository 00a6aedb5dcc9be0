// Links and zips, whole and otherwise.
import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {test} from 'node:test';
import fc from 'fast-check';
import {deflateSync, zipSync} from 'fflate';
import {crc32} from '../src/keeping/bytes';
import {isThisComputer, readLink, roomTaken, studioAddress, writeLink} from '../src/keeping/link';
import {readZip, writeZip} from '../src/keeping/zip';
import {ProjectFile} from '../src/project/file';

const filesOf = (contents: object) => new Map(Object.entries(contents).map(([path, bytes]) => [path, new ProjectFile(new Uint8Array(Buffer.from(bytes)))]));
const contentsOf = files => [...files].map(([path, file]) => [path, [...file.bytes]]);
const zipOf = (...names) => zipSync(Object.fromEntries(names.map(name => [name, Buffer.from(`the text of ${name} `.repeat(5))])));
const game = filesOf({'battle.xml': '\uFEFF<scenario name="é"/>\r\n', 'art/héros 1.png': [0, 255, 128], 'empty.xml': ''});

test('a link and a zip give back the very bytes', () => {
  fc.assert(fc.property(fc.uint8Array({size: 'large'}), bytes => {
    const files = new Map([...game, ['any.png', new ProjectFile(bytes)]]);
    for (const back of [readLink(writeLink(files)), readZip(writeZip(files))]) assert.deepEqual(contentsOf(back), contentsOf(files));
  }), {seed: 1, numRuns: 30});
});

test('a link of the first version still opens', () => {
  assert.deepEqual(contentsOf(readLink('#game=1.C_BmZhFhgABFDUnNM51SQBYIcwFxUmJJSU6qXkVuzvvd-22Kk1PzEosy8xXyEnNTbZUOr1TSt-PlgprAATHBYfndRmYgC4QFgDixqEQ_4_DKovxiBUO9grx0hv8NqFZCGWDACcSpuQUllSAbA7wZmUQYcLsNFSBcCteHw0UI4ITFfei2ojsPAYpRHcvKBhJkBsK1QHoWWAkA.282dddbe')), contentsOf(game));
});

test('a link survives mail and punctuation, and any other change is noticed', () => {
  const link = writeLink(game);
  assert.deepEqual(contentsOf(readLink(`${link.slice(0, 40)}%0D%0A%20${link.slice(40)}).`)), contentsOf(game));
  for (let at = '#game=1.'.length; at < link.length; at++) {
    assert.throws(() => readLink(link.slice(0, at)), /cut short/);
    assert.throws(() => readLink(link.slice(0, at) + (link[at] === 'a' ? 'b' : 'a') + link.slice(at + 1)), /cut short or changed/);
  }
  assert.throws(() => readLink('#game=2.anything'), /newer version/);
});

test('a game that is too large for a link has none, and a link cannot hide a bomb', () => {
  const noise = createHash('shake128', {outputLength: 200_000}).digest(), files = new Map([...game, ...filesOf({'noise.png': noise})]);
  assert.equal(writeLink(files), undefined);
  assert.equal(roomTaken(files)[0].path, 'noise.png');
  const data = Buffer.from(deflateSync(new Uint8Array(20 << 20), {level: 1})).toString('base64url');
  assert.throws(() => readLink(`#game=1.${data}.${crc32(Buffer.from(data)).toString(16).padStart(8, '0')}`), /more than a link may/);
});

test('the address of a studio is cleared of secrets', () => {
  assert.equal(studioAddress(' me:word@Example.org/studio/?key=1#token=abc ').href, 'https://example.org/studio/');
  for (const typed of ['', 'two words', 'javascript:alert(1)', 'file:///studio']) assert.equal(studioAddress(typed), undefined);
  assert.deepEqual(['localhost:80', '127.0.0.1:9', '[::1]', 'localhost.example.org'].map(each => isThisComputer(studioAddress(each))), [true, true, true, false]);
});

test('zips open as people really make them', () => {
  const wanted = ['battle.xml', 'art/a.png'];
  for (const names of [
    ['game/', 'game/battle.xml', 'game/art/a.png', 'game/.DS_Store', 'game/.git/config', '__MACOSX/game/._battle.xml'],
    ['my\\game\\battle.xml', 'my\\game\\art\\a.png', 'my\\game\\Thumbs.db'],
    ['./battle.xml', './art/a.png'],
  ]) assert.deepEqual([...readZip(zipOf(...names)).keys()], wanted);
  // One that is written to a pipe has its sizes after its files, and this one has them in 64 bits.
  const streamed = execFileSync('python3', ['-c', `import sys, zipfile
zipfile.ZIP64_LIMIT = 0
with zipfile.ZipFile(sys.stdout.buffer, 'w', zipfile.ZIP_DEFLATED) as z:
  z.comment = b'note'
  for name in 'a.xml', 'é.xml':
    with z.open(name, 'w', force_zip64=True) as file: file.write(b'text')`]);
  assert.deepEqual(contentsOf(readZip(new Uint8Array(streamed))), contentsOf(filesOf({'a.xml': 'text', 'é.xml': 'text'})));
});

test('a zip’s bad names are refused', () => {
  for (const name of ['../a.xml', 'a/../../b.xml', '..\\a.xml', '/a.xml', 'C:\\a.xml']) assert.throws(() => readZip(zipOf(name)), /leads out/);
  for (const names of [['a.xml', 'A.xml'], ['a/b.xml', 'a\\b.xml', 'c'], ['art', 'Art/a.png'], ['é.xml', 'e\u0301.xml']]) assert.throws(() => readZip(zipOf(...names)), /clash/);
  for (const name of ['a\0.xml', 'game/__proto__']) assert.throws(() => readZip(zipOf(name)), /cannot have/);
});

test('a zip that is cut or changed is refused, or gives the same files', () => {
  const zip = zipOf('a.xml', 'b.xml'), whole = contentsOf(readZip(zip));
  for (let at = 0; at < zip.length; at++) {
    assert.throws(() => readZip(zip.slice(0, at)), /damaged/);
    for (const bit of [1, 2, 128]) {
      let files;
      try {
        files = readZip(zip.with(at, zip[at] ^ bit));
      } catch (error) {
        assert.match(error.message, /^It /);
        continue;
      }
      assert.deepEqual(contentsOf(files), whole, `byte ${at}`);
    }
  }
});

test('a zip bomb is refused, whatever size it claims', () => {
  const bomb = zipSync({'a.xml': new Uint8Array(40 << 20)}, {level: 1});
  assert.throws(() => readZip(bomb), /too large/);
  new DataView(bomb.buffer).setUint32(Buffer.from(bomb).lastIndexOf('PK\x01\x02') + 24, 10, true);
  assert.throws(() => readZip(bomb), /damaged/);
  assert.throws(() => readZip(zipOf(...Array.from({length: 4001}, (_, at) => `${at}.xml`))), /more than 4000 files/);
});
