// The lines of web/solver/records.ts: a type and a reader for each struct of nonattack_records.h.

export const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const tagOf = (type) => type[2].toLowerCase() + type.slice(3);

/** For each C type: its type in TypeScript, and the expression that reads one from `cursor`. */
const SCALARS = {
  int32_t: { type: 'number', read: 'cursor.int()', words: 1 },
  NaWide: { type: 'bigint', read: 'cursor.wide()', words: 2 },
  NaSquare: { type: 'Square', read: 'cursor.square()', words: 2 },
};

/** The lists that are read as one value. */
const WHOLE_LISTS = {
  char: { type: 'string', read: 'cursor.text()' },
  uint32_t: { type: 'bigint', read: 'cursor.natural()' },
};

function enumsIn(header) {
  return [...header.matchAll(/typedef enum \{([^}]*)\} (\w+);/g)].map(([, body, name]) => {
    const members = [...body.matchAll(/NA_[A-Z]+_(\w+)/g)].map(([, member]) => camelCase(member.toLowerCase()));
    return { name, members };
  });
}

function structsIn(header) {
  return [...header.matchAll(/typedef struct \{([^}]*)\} (\w+);/g)].map(([, body, name]) => {
    const fields = [...body.matchAll(/(\w+) ([^;]+);/g)].flatMap(([, type, names]) =>
      names
        .split(', ')
        .map((field) => ({ type, name: camelCase(field.replace('[]', '')), isList: field.endsWith('[]') })),
    );
    return { name, fields: fields.filter(({ type }) => type !== 'NaRecord') };
  });
}

export function records(header) {
  const enums = enumsIn(header);
  const structs = structsIn(header);

  function scalar(type) {
    if (SCALARS[type]) return SCALARS[type];
    const members = enums.find(({ name }) => name === type)?.members.map((member) => `'${member}'`);
    if (members) return { type: members.join(' | '), read: `cursor.member([${members.join(', ')}])`, words: 1 };
    return object(structs.find(({ name }) => name === type).fields);
  }

  function list(type) {
    if (WHOLE_LISTS[type]) return WHOLE_LISTS[type];
    const item = scalar(type);
    return { type: `List<${item.type}>`, read: `cursor.list(${item.words}, (cursor) => ${item.read})` };
  }

  function object(fields, tag) {
    const parts = fields.map(({ type, name, isList }) => ({ name, ...(isList ? list : scalar)(type) }));
    if (tag) parts.unshift({ name: 'kind', type: `'${tag}'`, read: `'${tag}'` });
    return {
      type: `{ ${parts.map(({ name, type }) => `${name}: ${type}`).join('; ')} }`,
      read: `({ ${parts.map(({ name, read }) => `${name}: ${read}`).join(', ')} })`,
      words: parts.reduce((sum, { words }) => sum + words, 0),
    };
  }

  const kinds = enums.find(({ name }) => name === 'NaRecordKind').members;
  const all = kinds.map((tag) => ({ tag, ...object(structs.find(({ name }) => tagOf(name) === tag).fields, tag) }));
  return [
    "import type { Square } from '../text/square.ts';",
    "import type { Cursor, List } from './cursor.ts';",
    '',
    'export interface Records {',
    ...all.map(({ tag, type }) => `  ${tag}: ${type};`),
    '}',
    '',
    '/** In the order of NaRecordKind. */',
    'export const READERS: { [Kind in keyof Records]: (cursor: Cursor) => Records[Kind] } = {',
    ...all.map(({ tag, read }) => `  ${tag}: (cursor) => ${read},`),
    '};',
  ];
}
