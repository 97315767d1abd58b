// Has each module of a bundle run when one of its exports is first used, as Metro's "inline requires" do.
// Until then, the engine only skims the module's text, and none of its tables, schemas or patterns are made.
// So a module must do nothing but define its exports: one that nobody uses never runs.
import ts from 'typescript';

const ONCE = '__once';
const ONCE_SOURCE = `function ${ONCE}(run) { let result; return () => (result ??= run()); }`;
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A package's files may rely on each other's effects, so they run together. */
const unitOf = (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? path;

const shortName = (index) =>
  (index < LETTERS.length ? '' : shortName(Math.floor(index / LETTERS.length) - 1)) +
  LETTERS[index % LETTERS.length];

function boundNames(name) {
  if (!name) return [];
  return ts.isIdentifier(name) ? [name.text] : name.elements.flatMap((element) => boundNames(element.name));
}

function declaredNames(statement) {
  const declarations = statement.declarationList?.declarations ?? [statement];
  return declarations.flatMap(({ name }) => boundNames(name));
}

/** esbuild puts a comment with the path before each file's statements. Its own helpers come first, and join the entry. */
function unitsOf(file, paths, entry) {
  const units = new Map();
  let key = entry;
  for (const statement of file.statements) {
    for (const { pos, end } of ts.getLeadingCommentRanges(file.text, statement.pos) ?? []) {
      const path = file.text.slice(pos + '// '.length, end);
      if (paths.has(path)) key = unitOf(path);
    }
    if (!units.has(key))
      units.set(key, { load: `__module${units.size}`, statements: [], exports: new Map() });
    units.get(key).statements.push(statement);
  }
  return units;
}

const DECLARES = [ts.isVariableDeclaration, ts.isParameter, ts.isBindingElement, ts.isFunctionDeclaration];

/** Every identifier under `node` that stands for a variable, whether it reads, writes or declares it. */
function variablesIn(node, found = []) {
  const { parent } = node;
  if (!ts.isIdentifier(node)) ts.forEachChild(node, (child) => void variablesIn(child, found));
  else if (parent.name !== node) {
    if (parent.propertyName !== node && parent.label !== node) found.push(node);
  } else if (ts.isShorthandPropertyAssignment(parent) || DECLARES.some((is) => is(parent))) found.push(node);
  return found;
}

/** The unit's text, with `__module3().b` for each variable of another unit. */
function withForeignNames(file, unit, owners) {
  const pieces = [];
  for (const statement of unit.statements) {
    let copiedTo = statement.pos;
    for (const variable of variablesIn(statement)) {
      const { text: name, parent } = variable;
      const owner = owners.get(name);
      if (!owner || owner === unit) continue;
      const isShorthand = ts.isShorthandPropertyAssignment(parent);
      if (parent.name === variable && !isShorthand)
        throw new Error(`The bundle declares ${name} twice, so its modules cannot be told apart.`);
      if (!owner.exports.has(name)) owner.exports.set(name, shortName(owner.exports.size));
      const access = `(${owner.load}().${owner.exports.get(name)})`;
      pieces.push(
        file.text.slice(copiedTo, variable.getStart()),
        isShorthand ? `${name}: ${access}` : access,
      );
      copiedTo = variable.end;
    }
    pieces.push(file.text.slice(copiedTo, statement.end));
  }
  return pieces.join('');
}

/** The variables that are assigned after they are declared. Their exports must follow them. */
function assignedNames(node, names = new Set()) {
  if (ts.isIdentifier(node) && ts.isAssignmentTarget(node)) names.add(node.text);
  ts.forEachChild(node, (child) => void assignedNames(child, names));
  return names;
}

/** For what esbuild writes as CommonJS without minifying, where no name hides a top-level one. */
export function withLazyModules(bundle, metafile, entry) {
  const file = ts.createSourceFile('bundle.js', bundle, ts.ScriptTarget.Latest, true, ts.ScriptKind.JS);
  const units = unitsOf(file, new Set(Object.keys(metafile.inputs)), entry);
  const main = units.get(entry);
  const others = [...units.values()].filter((unit) => unit !== main);
  const owners = new Map(
    others.flatMap((unit) => unit.statements.flatMap(declaredNames).map((name) => [name, unit])),
  );
  const texts = new Map([...units.values()].map((unit) => [unit, withForeignNames(file, unit, owners)]));
  const assigned = assignedNames(file);
  const exported = ([name, key]) =>
    assigned.has(name) ? `get ${key}() { return ${name}; }` : `${key}: ${name}`;
  // V8 would parse an arrow function in full.
  const wrapped = (unit) =>
    `var ${unit.load} = /* @__PURE__ */ ${ONCE}(function () {${texts.get(unit)}
    return { ${[...unit.exports].map(exported).join(', ')} }; });`;
  return ['"use strict";', ONCE_SOURCE, ...others.map(wrapped), texts.get(main)].join('\n');
}
