import assert from 'node:assert/strict';
import {readFileSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import fc from 'fast-check';
import {ProjectFile} from '../src/project/file';
import {Project} from '../src/project/project';
import {applySplices, differences, linesOf} from '../src/project/splices';

const scenarios = new URL('../../scenarios', import.meta.url).pathname;
const shipped = readdirSync(scenarios, {recursive: true}).filter(name => name.endsWith('.xml')).sort()
  .map(name => readFileSync(join(scenarios, name), 'utf8'));

const savedAs = {
  plain: text => Buffer.from(text),
  windows: text => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
  mixed: text => Buffer.from(text.replaceAll('>\n', '>\r\n')),
  littleEnd: text => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  bigEnd: text => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
  latin: text => Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?><!-- é\x85 -->${text.replace(/[^\n -~]/g, '?')}`, 'latin1'),
};

const projectOf = contents => new Project(new Map([['a.xml', new ProjectFile(typeof contents === 'string' ? contents : new Uint8Array(contents))]]));
const fileOf = project => project.files.value.get('a.xml');
const edit = (line, character, toLine, toCharacter, newText) =>
  ({'a.xml': [{range: {start: {line, character}, end: {line: toLine, character: toCharacter}}, newText}]});

test('undo gives back the very bytes of every shipped file, however it was saved', () => {
  const edits = fc.array(fc.tuple(fc.nat(40), fc.nat(30), fc.nat(2), fc.constantFrom('', 'x', 'é\n  龍', '😀')), {minLength: 1, maxLength: 6});
  for (const [seed, text] of shipped.entries())
    for (const save of Object.values(savedAs))
      fc.assert(fc.property(edits, steps => {
        const bytes = save(text), project = projectOf(bytes);
        for (const [line, character, lines, insert] of steps) project.change(edit(line, character, line + lines, character, insert), [], {label: 'Edit'});
        const edited = Buffer.from(fileOf(project).bytes);
        steps.forEach(() => project.undo());
        assert.ok(bytes.equals(fileOf(project).bytes));
        steps.forEach(() => project.redo());
        assert.ok(edited.equals(fileOf(project).bytes));
      }), {seed, numRuns: 2});
});

test('one character changed is one byte changed', () => {
  for (const save of Object.values(savedAs)) {
    const bytes = save('<map>\n. . .\n. . .\n</map>\n'), project = projectOf(bytes);
    project.change(edit(2, 2, 2, 3, '#'), [], {label: 'Paint'});
    assert.deepEqual([...fileOf(project).bytes].filter((byte, at) => byte !== bytes[at]), ['#'.charCodeAt(0)]);
  }
});

test('new lines end as the file’s own do', () => {
  const project = projectOf('a\r\nb\r\nc\n');
  project.change(edit(0, 1, 0, 1, '\nx\r\ny'), [], {label: 'Typing'});
  assert.equal(fileOf(project).text, 'a\r\nx\r\ny\r\nb\r\nc\n');
});

test('a letter that the encoding lacks is written as its number, and the text says what the bytes do', () => {
  for (const [start, name, written] of [['', 'ISO-8859-1', 'é&#40845;'], ['\xEF\xBB\xBF', 'iso-8859-1', 'é&#40845;'], ['', 'US-ASCII', '&#233;&#40845;']]) {
    const head = `${start}<?xml version="1.0" encoding="${name}"?>\n`, project = projectOf(Buffer.from(`${head}<a name=""><![CDATA[]]></a>`, 'latin1'));
    project.change(edit(1, 20, 1, 20, '龍'), [], {label: 'Typing'});
    project.change(edit(1, 9, 1, 9, 'é龍'), [], {label: 'Typing'});
    const {bytes, text} = fileOf(project);
    assert.equal(Buffer.from(bytes).toString('latin1'), `${head}<a name="${written}"><![CDATA[]]>&#40845;<![CDATA[]]></a>`);
    assert.equal(new ProjectFile(bytes).text, text);
  }
});

test('a file follows the encoding that is typed into its declaration', () => {
  const project = projectOf('<?xml version="1.0" encoding="UTF-8"?><a name="é"/>');
  for (const [end, name, encoding] of [[35, 'ISO-8859-1', 'latin1'], [40, 'UTF-8', 'utf8']]) {
    project.change(edit(0, 30, 0, end, name), [], {label: 'Typing'});
    assert.equal(Buffer.from(fileOf(project).bytes).toString(encoding), `<?xml version="1.0" encoding="${name}"?><a name="é"/>`);
  }
});

test('changes are not applied to a later text than they were worked out from', () => {
  const project = projectOf('kight'), basis = project.files.value, fix = edit(0, 0, 0, 5, 'knight');
  project.change({}, [['b.xml', new ProjectFile('b')]], {label: 'Add'});
  project.changeFrom(basis, fix, {label: 'Fix'});
  assert.throws(() => project.changeFrom(basis, fix, {label: 'Fix'}), /has changed/);
  assert.equal(fileOf(project).text, 'knight');
});

test('bytes that are not text are never edited', () => {
  const project = projectOf(Buffer.from('<a name="\xE9"/>', 'latin1'));
  assert.throws(() => project.change(edit(0, 0, 0, 0, ' '), [], {label: 'Typing'}), /cannot be changed/);
  assert.equal(project.undoable.value, undefined);
});

test('the parts of a stroke are one step, and new files go with theirs', () => {
  const project = projectOf('...'), group = {};
  for (const at of [0, 1]) project.change(edit(0, at, 0, at + 1, '#'), [], {label: 'Paint', group});
  project.change(edit(0, 3, 0, 3, '!'), [['b.xml', new ProjectFile('b')]], {label: 'Add'});
  project.undo();
  assert.deepEqual([[...project.files.value.keys()], fileOf(project).text], [['a.xml'], '##.']);
  project.undo();
  assert.deepEqual([fileOf(project).text, project.undoable.value], ['...', undefined]);
});

test('undo never takes back what another editor wrote', () => {
  const project = projectOf('mine');
  project.change(edit(0, 0, 0, 0, 'all '), [], {label: 'Typing'});
  project.change({}, [['b.png', new ProjectFile('b')]], {label: 'Add'});
  project.receive([['a.xml', new ProjectFile('theirs')]]);
  project.undo();
  project.undo();
  assert.deepEqual([[...project.files.value.keys()], fileOf(project).text], [['a.xml'], 'theirs']);
});

test('the differences between two texts lead from the one to the other', () => {
  const texts = fc.string({unit: fc.constantFrom('a', 'b', '\n'), maxLength: 12});
  fc.assert(fc.property(texts, texts, (before, after) => {
    assert.equal(applySplices(before, differences(linesOf(before), linesOf(after)))[0], after);
  }), {seed: 1, numRuns: 500});
});
