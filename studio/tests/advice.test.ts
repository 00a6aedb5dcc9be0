import assert from 'node:assert/strict';
import {readFile} from 'node:fs/promises';
import {after, test} from 'node:test';
import {balanceInWords, solutionInWords} from '../src/advice/wording';
import {checkout, closePage, eventually, goTo, launch, openProject, serveSite, textOf} from './browser';

const [browser, address] = await Promise.all([launch(), serveSite()]);
after(() => browser.close());

const battle = (name, more = '') => `<scenario format="1" name="${name}" max-rounds="6">
  <terrain id="grass" glyph="."/>
  <map>...</map>
  <ability id="hit" aim="enemy"><damage amount="1"/></ability>
  <unit-type id="knight" abilities="hit"><stats hp="3"/></unit-type>
  <unit-type id="post"><stats hp="2"/></unit-type>
  <unit id="ada" type="knight" team="player" at="0,0"/>
  <unit id="foe" type="post" team="enemy" at="1,0"/>
  ${more}
</scenario>
`;

const replace = (page, old, text) => page.evaluate(([old, text]) => {
  const {project, battle} = globalThis.session, file = project.files.value.get(battle.value);
  project.change({}, [[battle.value, file.withText(file.text.replace(old, text))]], {label: 'Type'});
}, [old, text]);

test('the words claim no more than was shown', () => {
  const headline = (solution, wonOtherwise = false) => solutionInWords({round: 0, lastRound: 200, ...solution}, true, wonOtherwise);
  assert.equal(headline({answer: 'impossible', ruledOut: 20}).headline, 'Cannot be won in 20 rounds');
  assert.equal(headline({answer: 'impossible', ruledOut: 200}, true).aside, 'with its own dice');
  assert.equal(headline({answer: 'unknown', ruledOut: 2}).headline, 'No win found yet');
  assert.match(headline({answer: 'solved', round: 4, ruledOut: 2}).details[0], /may be a quicker way/);
  const rate = balanceInWords({battles: 200, won: 199, lost: 1, drawn: 0, interval: [0.9722, 0.9991], certain: false, meanRounds: 3});
  assert.deepEqual([rate.headline, rate.aside], ['Win rate 99%', 'likely 97% to 100%']);
});

test('advice and tests follow each edit', async () => {
  const page = await openProject(browser, address, {'game.xml': battle('Yard', '<test name="a blow">\nuse ada hit foe\nexpect foe.hp == 1\n</test>')});
  const bar = page.getByRole('region', {name: 'Advice'});
  for (const text of ['Can be won in 2 rounds', 'Win rate 100%', '1 test passes']) await bar.getByText(text).waitFor();
  await bar.getByRole('button', {name: 'Heat map'}).click();
  assert.deepEqual(await page.evaluate(() => globalThis.session.heat.value.cells), [{cell: [1, 0], value: 1}]);

  await replace(page, 'hp="2"', 'hp="50"');
  assert.doesNotMatch(await bar.innerText(), /Can be won|passes/);
  await bar.getByText('Cannot be won', {exact: true}).waitFor();
  await bar.getByRole('button', {name: '1 of 1 test fails'}).click();
  assert.match(await page.locator('.test-script .failed').innerText(), /^expect foe.hp == 1\n.*49/s);
  await page.getByRole('button', {name: 'Accept the new result'}).click();
  await bar.getByText('1 test passes').waitFor();
  assert.match(await textOf(page), /use ada hit foe\n.*expect foe.hp == 49/s);
  await page.getByRole('button', {name: 'Delete this test'}).click();
  await page.getByText('No tests yet').waitFor();

  await replace(page, 'type="post"', 'type="pots"');
  await bar.getByRole('button', {name: '1 error'}).click();
  await bar.getByText('mend the errors first').first().waitFor();
  await page.getByRole('dialog', {name: 'Problems'}).locator('.row button').first().click();
  await eventually(async () => assert.match(await textOf(page), /type="post"/));
  await closePage(page);
});

test('rules that run away are told in words', async () => {
  const page = await openProject(browser, address, {'game.xml': await readFile(`${checkout}tests/runaway/thorns.xml`)});
  await page.getByTitle('How hard is it?').filter({hasText: /not known|went wrong/}).click();
  assert.match(await page.getByRole('dialog', {name: 'How hard is it?'}).innerText(), /game\.xml:\d+/);
  await closePage(page);
});

test('a campaign is edited as a graph, and no way is left leading nowhere', async () => {
  const page = await openProject(browser, address, {'game.xml': battle('Yard')});
  const ways = () => page.evaluate(async () => {
    const {session} = globalThis;
    await session.settled();
    const {stages, ways} = await session.service.request('gridstep/story', {file: session.game.value.file});
    return ways.map(({from, to, label}) => `${from} ${label} ${stages[to]?.kind} ${to}`);
  });
  const expectWays = (...expected) => eventually(async () => assert.deepEqual(await ways(), expected));
  const press = name => page.getByRole('button', {name, exact: true}).click();
  const stage = at => page.locator(`[data-stage="${at}"] > .entry`);

  await goTo(page, 'Campaign');
  await press('Add a second battle');
  await page.getByRole('dialog').getByLabel('Name').fill('<b>Keep</b>');
  await page.keyboard.press('Enter');
  await stage(1).getByText('<b>Keep</b>').waitFor();
  await press('Add an ending');
  await stage(3).waitFor();
  await page.getByRole('button', {name: 'Add a way from Yard'}).press('Enter');
  await stage(3).press('Enter');
  await expectWays('0 Loss ending 3', '0 Win battle 1', '1 Win ending 2');

  await page.locator('.way-label', {hasText: 'Loss'}).dragTo(stage(1));
  await expectWays('0 Loss battle 1', '0 Win battle 1', '1 Win ending 2');
  await stage(1).click();
  await press('Delete this stage');
  await expectWays('0 Loss ending 1', '0 Win ending 1');
  await press('Put in');
  await expectWays('0 Loss ending 2', '0 Win battle 1', '1 Win ending 2');

  await stage(0).click();
  await press('Add a choice');
  await expectWays('0 Loss ending 3', '0 Win choice 1', '1 One way battle 2', '1 Another way battle 2', '2 Win ending 3');
  await stage(3).click();
  await press('Delete this stage');
  await expectWays('0 Loss ending 3', '0 Win choice 1', '1 One way battle 2', '1 Another way battle 2', '2 Win ending 3');
  await eventually(async () => assert.equal(await page.locator('[data-stage]').count(), 4));
  assert.ok(await stage(3).click().then(() => page.getByRole('button', {name: 'Delete this stage'}).isDisabled()));
  await closePage(page);
});
