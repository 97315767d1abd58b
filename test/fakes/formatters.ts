// What other tools do to a note. Prettier is the real one; the linter follows the rules of obsidian-linter by name.
import { dump, load } from 'js-yaml';
import { format } from 'prettier';

const inYaml = (change) => (note) =>
  note.replace(/^---\n([^]*?)---\n/, (_, yaml) => `---\n${change(load(yaml))}---\n`);

const PROTECTED = /^---\n[^]*?\n---\n|^[> ]*```[^]*?(?:\n[> ]*```$|(?![^]))|`[^`\n]+`|\[\[.*?\]\]/gm;

/** As the linter does, it leaves properties, code and links alone. */
const inProse = (change) => (note) => {
  const kept = [];
  const prose = note.replace(PROTECTED, (text) => `\uE000${kept.push(text) - 1}\uE001`);
  return change(prose).replace(/\uE000(\d+)\uE001/g, (_, index) => kept[index]);
};

const alternating = (opening, closing) => {
  let count = 0;
  return () => (count++ % 2 ? closing : opening);
};

const LINTER_RULES = {
  'unordered-list-style': inProse((text) => text.replace(/^- /gm, '* ')),
  'strong-style': inProse((text) => text.replaceAll('**', '__')),
  'capitalize-headings': inProse((text) =>
    text.replace(/^#+ .*/gm, (line) => line.replace(/ \w/g, (first) => first.toUpperCase())),
  ),
  'header-increment': inProse((text) => text.replace(/^## /gm, '# ')),
  'heading-blank-lines': inProse((text) => text.replace(/^(#+ .*)\n+/gm, '$1\n\n')),
  'quote-style': inProse((text) => text.replace(/"/g, alternating('“', '”')).replaceAll("'", '’')),
  'proper-ellipsis': inProse((text) => text.replaceAll('...', '…')),
  'two-spaces-between-lines-with-content': inProse((text) =>
    text.replace(/^([^|>#\n\uE000].*)\n(?=[^|>#\n*-])/gm, '$1  \n'),
  ),
  'empty-line-around-code-fences': (note) => note.replace(/^(> \[!.*)\n(> ```)/gm, '$1\n>\n$2'),
  'blockquote-style': (note) => note.replace(/^> (?=\S)/gm, '>'),
  'line-break-at-document-end': (note) => `${note.trimEnd()}\n`,
  'file-name-heading': (note) => note.replace(/\n---\n/, '\n---\n\n# A Title\n\n'),
  'yaml-key-sort, yaml-timestamp, format-yaml-arrays and escapes': inYaml((properties) =>
    dump(
      { ...properties, title: 'A Title', 'date modified': 'Friday, January 1st 2027, 9:00:00 am' },
      { sortKeys: true, quoteStyle: 'double' },
    ),
  ),
};

const lint = (note) => Object.values(LINTER_RULES).reduce((text, rule) => rule(text), note);
const prettier = (options) => (note) => format(note, { parser: 'markdown', ...options });
const wrap = prettier({ proseWrap: 'always' });

export const FORMATTERS = {
  Prettier: prettier({}),
  'Prettier, wrapping': wrap,
  'Prettier, unwrapping': prettier({ proseWrap: 'never' }),
  'the linter': lint,
  'Prettier, then the linter': async (note) => lint(await wrap(note)),
  'the linter, then Prettier': (note) => wrap(lint(note)),
  'the Properties editor': inYaml((properties) =>
    dump(properties, { lineWidth: -1 })
      .replace(/'(\d{4}-\d\d-\d\d)'$/gm, '$1')
      .replace(/^(\w+): (?:''|\[\])$/gm, '$1:'),
  ),
};
