import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

/** What each top-level part of `src` may import besides itself. */
const ALLOWED = {
  core: [],
  connectors: ['core'],
  workflows: ['core', 'connectors'],
  worker: ['core', 'connectors', 'workflows'],
  cli: ['core', 'connectors', 'workflows', 'node'],
  plugin: ['api', 'core', 'connectors', 'workflows', 'worker', 'obsidian', 'node'],
  api: ['core', 'workflows'],
  main: ['plugin', 'worker', 'workflows', 'obsidian'],
};

const files = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'));
const sourceOf = (path) => readFileSync(`src/${path}`, 'utf8');
const partOf = (path) => path.split(/[/.]/)[0];

/** The folders of `core` that every feature may use. */
const SHARED = ['text', 'note', 'english', 'messages'];
const featureOf = (path) => /^core\/([^/]+)\//.exec(path)?.[1];

/** The source files that a file imports, and whether it takes only types from each. */
function importsOf(file) {
  return ts
    .createSourceFile(file, sourceOf(file), ts.ScriptTarget.Latest)
    .statements.filter(({ moduleSpecifier }) => /^\..*\.js$/.test(moduleSpecifier?.text ?? ''))
    .map(({ moduleSpecifier, importClause, isTypeOnly }) => ({
      path: posix.join(posix.dirname(file), moduleSpecifier.text).replace(/js$/, 'ts'),
      isTypeOnly: isTypeOnly ?? importClause?.isTypeOnly ?? false,
    }));
}
const imports = new Map(files.map((file) => [file, importsOf(file)]));

/** Undefined for a library, and for data files outside `src`. */
function importedPart(file, specifier) {
  if (specifier.startsWith('.')) return partOf(posix.join(posix.dirname(file), specifier)) || undefined;
  return /^(node|obsidian)\b/.exec(specifier)?.[1];
}

it('imports run one way', () => {
  const violations = files.flatMap((file) =>
    ts
      .preProcessFile(sourceOf(file))
      .importedFiles.map(({ fileName }) => importedPart(file, fileName))
      .filter((part) => part && part !== partOf(file) && !ALLOWED[partOf(file)].includes(part))
      .map((part) => `${file} imports ${part}`),
  );
  expect(violations).toEqual([]);
});

it('a feature of core takes nothing but types from another, and a shared folder not even those', () => {
  const violations = files.filter(featureOf).flatMap((file) =>
    imports
      .get(file)
      .filter(({ path }) => ![undefined, featureOf(file), ...SHARED].includes(featureOf(path)))
      .filter(({ isTypeOnly }) => !isTypeOnly || SHARED.includes(featureOf(file)))
      .map(({ path }) => `${file} imports ${path}`),
  );
  expect(violations).toEqual([]);
});

it('no file imports itself by way of others', () => {
  const cycles = [];
  const done = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    else if (!done.has(file)) for (const { path } of imports.get(file) ?? []) visit(path, [...trail, file]);
    if (!trail.includes(file)) done.add(file);
  };
  for (const file of files) visit(file, []);
  expect(cycles).toEqual([]);
});

it('core, connectors and workflows reach no clock, network or DOM of their own', () => {
  const ambient =
    /\bDate\.now\(|new Date\(\)|[^.\w](?:fetch|setTimeout)\(|\b(?:document|process|globalThis)\.\w/;
  const inner = files.filter((file) => ['core', 'connectors', 'workflows'].includes(partOf(file)));
  expect(inner.filter((file) => ambient.test(sourceOf(file)))).toEqual([]);
});
