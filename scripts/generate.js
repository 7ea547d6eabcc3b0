// Writes the TypeScript that repeats what the C says: the header's enums, the records, the pieces' names and the messages.
import { readFileSync, writeFileSync } from 'node:fs';
import { camelCase, records } from './generate-records.js';
import { argumentTypes, solverMessages } from './generate-words.js';

const withoutComments = (path) => readFileSync(path, 'utf8').replace(/\/\*[\s\S]*?\*\//g, '');
const list = (names) => `[${names.map((name) => `'${name}'`).join(', ')}]`;

const LISTS = {
  TASKS: 'NaTask',
  INPUTS: 'NaInput',
  TRACES: 'NaTrace',
  SURFACES: 'NaSurface',
  CLUES: 'NaClues',
  LEVELS: 'NaLevel',
  OPTIONS: 'NaOption',
  STATUSES: 'NaStatus',
  PROOFS: 'NaProof',
  FIGURES: 'NaFigure',
  OUTPUTS: 'NaOutput',
};

function abi(header) {
  const membersOf = (type) => {
    const [, body] = header.match(new RegExp(`typedef enum \\{([^}=]*)\\} ${type};`));
    return [...body.matchAll(/NA_[A-Z]+_(\w+)/g)]
      .map(([, name]) => camelCase(name.toLowerCase()))
      .filter((name) => name !== 'end');
  };
  const numberOf = (name) => header.match(new RegExp(`NA_${name} = (-?\\d+)`))[1];
  const functions = [...header.matchAll(/^NA_EXPORT (.+?)(na_\w+)\((.*)\);/gm)].map(([, result, name, parameters]) => {
    const typed = parameters.split(',').map((parameter) => `${parameter.match(/\w+$/)}: number`);
    return `  ${name}(${typed.join(', ')}): ${result === 'void ' ? 'void' : 'number'};`;
  });
  return [
    "// A name's place in its list is its value.",
    ...Object.entries(LISTS).map(([name, type]) => `export const ${name} = ${list(membersOf(type))} as const;`),
    '',
    `export const HOLE = ${numberOf('HOLE')};`,
    `export const WALL = ${numberOf('WALL')};`,
    `export const ADD = { max: ${numberOf('ADD_MAX')}, any: ${numberOf('ADD_ANY')}, each: ${numberOf('ADD_EACH')}, set: ${numberOf('ADD_SET')} } as const;`,
    '',
    'export interface Functions {',
    ...functions,
    '}',
  ];
}

function names(source) {
  const named = [...source.matchAll(/\{"(\w+)", "(.+?)"\}/g)].map(([, name, betza]) => ({ name, betza }));
  const isSynonym = ({ betza }, index) => named.findIndex((other) => other.betza === betza) < index;
  const namesOf = (pieces) => list(pieces.map(({ name }) => name));
  return [
    `export const PIECE_NAMES = ${namesOf(named.filter((one, index) => !isSynonym(one, index)))};`,
    `export const SYNONYMS = ${namesOf(named.filter(isSynonym))};`,
  ];
}

/** The solver's messages come before ids.ts, which describes them too. */
export function generate() {
  for (const [from, to, linesOf] of [
    ['src/include/nonattack.h', 'web/solver/abi.ts', abi],
    ['src/include/nonattack_records.h', 'web/solver/records.ts', records],
    ['src/model/names.c', 'web/text/names.ts', names],
    ['src/base/messages.inc', 'web/words/solver.ftl', solverMessages],
    [
      'web/words/en.ftl',
      'web/words/ids.ts',
      (own) => argumentTypes(own + readFileSync('web/words/solver.ftl', 'utf8')),
    ],
  ]) {
    const notice = `${to.endsWith('.ts') ? '//' : '###'} scripts/generate.js makes this from ${from}. Do not edit it.`;
    writeFileSync(to, [notice, ...linesOf(withoutComments(from)), ''].join('\n'));
  }
}
