// The licences of the packages in a bundle. Obsidian installs no other file, so they go into main.js itself.
import { readdirSync, readFileSync } from 'node:fs';

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|copying|notice)/i.test(file));
  const texts = files.map((file) =>
    readFileSync(`${folder}/${file}`, 'utf8')
      .replace(/[ \t\r]+/g, ' ')
      .trim(),
  );
  if (!license && texts.length === 0) throw new Error(`${name} is bundled, but names no licence.`);
  return { name: `${name} ${version}`, text: texts.join('\n\n') || `Under the licence ${license}.` };
}

/** The word lists that scripts/spelling-lists.mjs derives from. All are under the MIT licence. */
const WORD_LISTS = [
  [
    '@cspell/dict-en_us, @cspell/dict-software-terms',
    'Copyright (c) 2017-2025 Street Side Software <support@streetsidesoftware.nl>',
  ],
  ['typos-dict', 'Copyright (c) 2019 Individual contributors'],
];

const COMMON_TERMS = /Permission is hereby granted|Permission to use, copy|Redistribution and use in source/;

/** The title and the copyright lines, and the terms that follow them. */
function headAndTerms(text) {
  const start = Math.max(0, text.search(COMMON_TERMS));
  return [text.slice(0, start).trim(), text.slice(start)];
}

/** A comment for the end of a bundle, from esbuild's metafiles. Packages with the same terms stand above one copy of them. */
export function licenceComment(metafiles) {
  const inputs = metafiles.flatMap(({ outputs }) =>
    Object.values(outputs).flatMap((output) => Object.entries(output.inputs)),
  );
  const folders = inputs.flatMap(
    ([path, { bytesInOutput }]) =>
      (bytesInOutput > 0 && /^(?!\(disabled).*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0]) || [],
  );
  const own = { name: 'Idiolect', text: readFileSync('LICENSE', 'utf8').trim() };
  const [, mitTerms] = headAndTerms(own.text);
  const lists = WORD_LISTS.map(([name, copyright]) => ({ name, text: `${copyright}\n\n${mitTerms}` }));
  const byTerms = new Map();
  for (const { name, text } of [own, ...lists, ...[...new Set(folders)].sort().map(licenceOf)]) {
    const [head, terms] = headAndTerms(text);
    const wording = terms.replace(/\W+/g, '');
    if (!byTerms.has(wording)) byTerms.set(wording, { terms, heads: [] });
    byTerms.get(wording).heads.push(`== ${name} ==\n${head}`.trim());
  }
  const sections = [...byTerms.values()].map(({ heads, terms }) => [...heads, terms].join('\n\n'));
  return `\n/*! Licences\n\n${sections.join('\n\n').replaceAll('*/', '* /')}\n*/\n`;
}
