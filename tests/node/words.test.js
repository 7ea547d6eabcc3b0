// The catalogues, and the voice that reads them. tests/browser/languages.test.js has them on a page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { argumentsIn, SHARED_ARGUMENTS } from '../../scripts/generate-words.js';
import { TRANSLATIONS } from '../../scripts/languages.js';
import { runRaw } from '../support/raw.js';
import { importSource } from '../support/source.js';

const { addLanguage, english, languageFor, listOf, say, sentences, topicOf, Voice } = await importSource(
  ...['phrase', 'voice', 'registry', 'languages'].map((name) => `web/words/${name}.ts`),
  'web/text/naming.ts',
);

const ENGLISH = argumentsIn(readFileSync('dist/lang/en.ftl', 'utf8'));
const isShared = (name) => SHARED_ARGUMENTS.includes(name);
const isPlural = (key) => /^(\d+|zero|one|two|few|many|other)$/.test(key);

const voiceOf = (tag, problem = { size: 8, piece: 'rook' }) =>
  new Voice(languageFor(tag), topicOf({ problem, coordinates: 'numbers', base: 1 }));

/** Gives what the console is told from now on. */
function warningsIn(context) {
  const { mock } = context.mock.method(console, 'warn', () => {});
  return () => mock.calls.map((call) => call.arguments[1]);
}

/** Every way to fill in a message. Where no choice depends on a value, it is a number from 701 that no other has. */
function fillingsOf(id) {
  let fillings = [{}];
  for (const [i, [name, keys]] of [...ENGLISH.get(id)].entries()) {
    if (name === 'form') continue;
    const own = name === 'piece' ? say('piece-queen') : 701 + i;
    const values = keys.every(isPlural) ? [own, ...(keys.length ? [0, 1, 2] : [])] : [...new Set(keys)];
    fillings = fillings.flatMap((filling) => values.map((value) => ({ ...filling, [name]: value })));
  }
  return fillings;
}

const markersIn = (text) => [...new Set(text.match(/7\d\d/g))].sort();

for (const tag of TRANSLATIONS) {
  const text = readFileSync(`web/words/${tag}.ftl`, 'utf8');

  test(`${tag} has every English message and no other, and asks only for arguments and keys that exist`, () => {
    const own = argumentsIn(text);
    assert.deepEqual([...own.keys()].sort(), [...ENGLISH.keys()].sort());
    for (const [id, all] of own)
      for (const [name, keys] of all) {
        const known = ENGLISH.get(id).get(name);
        assert.ok(known || isShared(name), `${id} has no $${name}`);
        if (!known || name === 'form') continue;
        const chosen = (list) => [...new Set(list.filter((key) => !isPlural(key)))].sort();
        assert.deepEqual(chosen(keys), chosen(known), `the keys of $${name} in ${id}`);
      }
  });

  test(`each message of ${tag} shows the same arguments as the English, in every variant`, (context) => {
    const warnings = warningsIn(context);
    addLanguage(tag, text);
    for (const id of ENGLISH.keys())
      for (const args of fillingsOf(id)) {
        const [theirs, ours] = [tag, 'en'].map((one) => voiceOf(one).text(say(id, args)));
        assert.deepEqual(markersIn(theirs), markersIn(ours), `${id}: ${theirs}`);
      }
    assert.deepEqual(warnings(), []);
  });
}

test("the C interface's English is the catalogue's", () => {
  for (const problem of [
    { size: 3, piece: 'rook', given: [[4, 1]] },
    { size: 3, piece: 'rook', walls: [[1, 9]] },
    { size: 3, piece: 'a "dragon"\\' },
    { size: 2_000_000_000, piece: 'rook' },
    { size: 100_000, piece: 'king' },
    { size: 1_000_000, piece: 'knight' },
  ]) {
    const { error, formula, phrase } = runRaw('place', problem, { limit: 0, proof: 1 });
    assert.equal(english(JSON.parse(phrase)), error || formula);
  }
});

test('Russian can have its cases, and its three plurals', () => {
  addLanguage(
    'ru',
    `
piece-rook =
    { $form ->
        [accusative-one] ладью
        [accusative-few] ладьи
        [accusative-many] ладей
        [instrumental] ладьёй
       *[one] ладья
    }
piece-knight =
    { $form ->
        [accusative-one] коня
        [accusative-few] коня
        [accusative-many] коней
        [instrumental] конём
       *[one] конь
    }
pack-task = Поставьте { $count } { FORM($piece, "accusative", $count) }.
cell-attacked = атаковано { FORM($piece, "instrumental") }
ways =
    { $ways ->
        [one] { $ways } способ
        [few] { $ways } способа
       *[many] { $ways } способов
    }
`,
  );
  const russian = voiceOf('ru');
  assert.deepEqual(
    [1, 3, 8, 11, 21].map((count) => russian.text(say('pack-task', { count }))),
    ['1 ладью', '3 ладьи', '8 ладей', '11 ладей', '21 ладью'].map((object) => `Поставьте ${object}.`),
  );
  assert.equal(russian.text(say('cell-attacked', { piece: say('piece-knight') })), 'атаковано конём');
  assert.equal(russian.text(say('ways', { ways: 92n })), '92 способа');
  const huge = russian.text(say('ways', { ways: 10n ** 21n + 21n }));
  assert.equal(huge.replaceAll('\u00a0', ' '), '1 000 000 000 000 000 000 021 способ');
  assert.equal(russian.text(listOf([1, 2, 3])), '1, 2 и 3');
});

test('a right-to-left language keeps each square in one piece, and may have a dual', () => {
  addLanguage('ar', {
    direction: 'rtl',
    'hint-try': 'جرّب { $square }.',
    squares: '{ $count ->\n[one] مربع واحد\n[two] مربعان\n*[other] { $count } مربعات\n}',
  });
  const arabic = voiceOf('ar');
  assert.equal(arabic.language.direction, 'rtl');
  assert.equal(arabic.text(say('hint-try', { square: [2, 3] })), 'جرّب \u2068(2, 3)\u2069.');
  assert.equal(arabic.text(say('squares', { count: 2 })), 'مربعان');
});

test('a regional tag has its own messages, then those of its language, then the English', () => {
  addLanguage('pt', { undo: 'Anular', redo: 'Refazer' });
  addLanguage('pt-BR', { undo: 'Desfazer' });
  const all = (tag) => voiceOf(tag).text(sentences(say('undo'), say('redo'), say('reset')));
  assert.equal(all('PT_br'), 'Desfazer Refazer Reset');
  assert.equal(all('pt-PT'), 'Anular Refazer Reset');
  for (const tag of ['ptx', '', 'not a tag']) assert.equal(all(tag), 'Undo Redo Reset');
});

test('a sentence that a language lacks is wholly English', () => {
  addLanguage('it', { 'piece-rook': 'torre' });
  assert.equal(voiceOf('it').text(say('placed', { count: 2 })), '2 rooks placed.');
});

test('a faulty message is reported once by its id, English stands in for it, and its neighbours are kept', (context) => {
  const warnings = warningsIn(context);
  addLanguage('fr', '\ufeffundo = Annuler { \r\nredo = Rétablir\r\nreset = { $nothing }\r\nundoo = Annuler\r\n');
  addLanguage('fr', { hint: 7, stop: '{ stop }' });
  for (const _ of [1, 2])
    assert.deepEqual(
      ['undo', 'redo', 'reset', 'hint', 'stop'].map((id) => voiceOf('fr').text(say(id))),
      ['Undo', 'Rétablir', 'Reset', 'Hint', 'Stop'],
    );
  assert.deepEqual(
    warnings().map((text) =>
      /language fr, the message (\S+) (is malformed|is not one|failed)/.exec(text).slice(1).join(' '),
    ),
    ['undo is malformed', 'undoo is not one', 'hint is malformed', 'reset failed', 'stop failed'],
  );
  assert.throws(() => addLanguage('fr'), TypeError);
  assert.throws(() => addLanguage('not a tag', {}), RangeError);
});
