import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sourceBlocks } from '../../src/core/note/blocks.js';
import { listStubs } from '../../src/workflows/notes/expand-list.js';
import { applyExpansion, whyNothing, withoutStubTag } from '../../src/workflows/notes/expand.js';
import { FRESNEL, LIGHTHOUSE_NOTES, stubVault } from '../fakes/stub-vault.js';

const DRAFT = `
## What other notes say

> From [[Exhibition#Main hall|Exhibition › Main hall]]:
>
> The [[Fresnel lens]] is the centrepiece, and it weighs almost two tonnes. \\#logistics

> From [[2026-03-02]]:
>
> ☐ Ask Tomas who may clean the [[Fresnel lens|lens]]
> - No solvents, he thinks

## Background

> From [[Skarv Point]]:
>
> Skarv Point is the oldest lighthouse on the north coast, first lit in 1868.
`;
const STUB = LIGHTHOUSE_NOTES[FRESNEL];
const textsOf = async (notes, path) =>
  (await stubVault(notes).propose(path)).passages.map(({ text }) => text);

describe('a draft', () => {
  it('quotes backlinks and linked notes below the text, and none of it counts as the writer’s prose', async () => {
    const expanded = await stubVault(LIGHTHOUSE_NOTES).expand(FRESNEL);
    expect(expanded).toBe(STUB + DRAFT);
    expect(sourceBlocks(expanded).filter(({ kind }) => kind !== 'heading')).toHaveLength(1);
  });

  it('is the same with CRLF, a BOM and no final newline', async () => {
    const windows = (text) => `\uFEFF${text.trimEnd().replaceAll('\n', '\r\n')}`;
    const notes = Object.fromEntries(
      Object.entries(LIGHTHOUSE_NOTES).map(([path, text]) => [path, windows(text)]),
    );
    expect(await stubVault(notes).expand(FRESNEL)).toBe(`${windows(STUB + DRAFT)}\r\n`);
  });

  it('gains only what is new on a second run, under the heading it has', async () => {
    const vault = stubVault(LIGHTHOUSE_NOTES);
    await vault.expand(FRESNEL);
    expect(whyNothing(await vault.propose(FRESNEL))).toContain('already holds');
    vault.files.files['Crate.md'] = 'A crate for the [[Fresnel lens]] costs four hundred.';
    const added = '> From [[Crate]]:\n>\n> A crate for the [[Fresnel lens]] costs four hundred.\n\n';
    expect(await vault.expand(FRESNEL)).toBe(STUB + DRAFT.replace('## Background', `${added}## Background`));
  });

  it('never quotes an expansion, Idiolect’s notes, excluded files or a repeat', async () => {
    const vault = stubVault({
      ...LIGHTHOUSE_NOTES,
      'config/app.json': '{"userIgnoreFilters":["Private/"]}',
      'Private/Diary.md': 'I broke a prism of the [[Fresnel lens]] today.',
      'Profile.md': '---\nidiolect: voice\n---\nYou often write about the [[Fresnel lens]].',
      'Glass.md': '> From [[Elsewhere]]:\n>\n> Nobody can cast a [[Fresnel lens]] any more.',
      'Copy.md': 'The [[Fresnel lens]] is the centrepiece, and it weighs almost two tonnes!',
    });
    const expanded = await vault.expand(FRESNEL);
    expect(expanded).not.toMatch(/broke|often|cast|compared/);
    expect(expanded.match(/centrepiece/g)).toHaveLength(1);
  });

  it('says so when the vault knows nothing', async () => {
    const proposal = await stubVault(LIGHTHOUSE_NOTES).propose('+ Atlas/Tide tables.md');
    expect([proposal.passages, whyNothing(proposal)]).toEqual([[], expect.stringContaining('says nothing')]);
  });

  it('takes from a long paragraph the sentence that links and the one it leans on', async () => {
    const filler = 'The weather stayed poor for the whole of that week. '.repeat(5);
    const wanted = 'Dr. Berg sent a crate, e.g. the big one. It held the [[Lens]] safely.';
    expect(await textsOf({ 'Lens.md': '', 'Log.md': `${filler}${wanted} ${filler}` }, 'Lens.md')).toEqual([
      wanted,
    ]);
  });

  it('quotes the section or block that the stub links to', async () => {
    const coast =
      'The coast is long and cold.\n\n## Reefs\n\nReefs lie a mile out.\n\nFog comes most mornings. ^fog';
    const notes = { 'Risk.md': '[[Coast#Reefs]], [[Coast#^fog]]', 'Coast.md': coast };
    expect(await textsOf(notes, 'Risk.md')).toEqual([
      'Reefs lie a mile out.',
      'Fog comes most mornings. ^fog',
    ]);
  });

  it('offers the best passage of a related note', async () => {
    const wanted =
      'A mercury bath lets the heavy optic float, so that clockwork can rotate it with very little friction all night.';
    const notes = {
      ...LIGHTHOUSE_NOTES,
      'Rotation.md': 'Clockwork, mercury bath, friction, optic.',
      'Bearings.md': `Keepers kept goats.\n\n${wanted}`,
    };
    const { passages } = await stubVault(notes).propose('Rotation.md');
    expect(passages).toMatchObject([{ role: 'related', text: wanted, isSuggested: true }]);
  });

  it('goes on when one note cannot be read, and writes nothing if the stub is gone', async () => {
    const { files, propose } = stubVault(LIGHTHOUSE_NOTES);
    files.read = async (path) =>
      path.startsWith('Daily') ? Promise.reject(new Error('Gone')) : files.files[path];
    const proposal = await propose(FRESNEL);
    expect(proposal.passages).toHaveLength(2);
    await files.trash(FRESNEL);
    await expect(applyExpansion(files, proposal, { ...proposal, removesTag: false })).rejects.toThrow(
      'moved or deleted',
    );
  });
});

describe('markup in a quotation', () => {
  it.each([
    ['[[Lens]] came in a crate[^1] by sea. ^crate', '[[Lens]] came in a crate by sea.'],
    ['[[Lens]] is #heavy, says `#code` %%secret%% today', '[[Lens]] is \\#heavy, says `#code` today'],
    ['[[Lens]] is priced under [[#Costs]] below', '[[Lens]] is priced under [[Log#Costs|Costs]] below'],
    [
      '[[Lens]] is drawn in [the plan](./plan%20b.pdf) too',
      '[[Lens]] is drawn in [the plan](plan%20b.pdf) too',
    ],
    ['[[Lens]] is on the [[Index]] page now', '[[Lens]] is on the [[Trips/Index|Index]] page now'],
    ['Here is all of ![[Lens]] once more', 'Here is all of [[Lens]] once more'],
    ['[[Lens]] was made in [Paris][1] long ago', '[[Lens]] was made in Paris long ago'],
    ['[[Lens]] is on loan [due:: May] again', '[[Lens]] is on loan [due:\\: May] again'],
    ['> [!note]\n> [[Lens]] needs two\n> strong people', '[[Lens]] needs two\n> strong people'],
  ])('%j', async (written, quoted) => {
    const notes = {
      'Objects/Lens.md': '',
      'Objects/Index.md': '',
      'Trips/Index.md': '',
      'Trips/plan b.pdf': '',
      'Trips/Log.md': written,
    };
    expect(await stubVault(notes).expand('Objects/Lens.md')).toBe(
      `## What other notes say\n\n> From [[Log]]:\n>\n> ${quoted}\n`,
    );
  });

  it('cites in the vault’s link format', async () => {
    const config = { 'config/app.json': '{"useMarkdownLinks":true,"newLinkFormat":"relative"}' };
    const expanded = await stubVault({ ...LIGHTHOUSE_NOTES, ...config }).expand(FRESNEL);
    expect(expanded).toContain('From [Exhibition › Main hall](Exhibition.md#Main%20hall):');
    expect(expanded).toContain('From [2026-03-02](../Daily/2026-03-02.md):');
  });
});

describe('people', () => {
  const others = {
    'Daily/2026-01-05.md':
      'Priya runs the ferry timetable and the harbour budget, and Priya wants both reviewed before the ferry season begins in May.',
    'Daily/2026-01-06.md': 'Priya Shah has left the harbour office.',
    'Daily/2026-01-07.md': 'Priya Nair chairs the trust.\n\n[[Priya Nair|Priya]] prefers a phone call.',
    'Kick-off.md': '---\npeople: ["[[Priya Nair]]"]\n---\nWe agreed on a June opening.',
  };

  it.each(['---\ntags: [person]\naliases: [Priya]\n---\n', '---\naliases: [Priya]\n---\n', ''])(
    'get nothing on a first name alone, with %j',
    async (properties) => {
      const texts = await textsOf(
        { ...others, 'Priya Nair.md': `${properties}Harbour budget, ferry timetable.` },
        'Priya Nair.md',
      );
      expect(texts).toEqual([
        'We agreed on a June opening.',
        'Priya Nair chairs the trust.',
        '[[Priya Nair|Priya]] prefers a phone call.',
      ]);
    },
  );

  it.each(['People/Priya.md', 'Priya.md'])('known only as %s get nothing without a link', async (path) => {
    expect(await stubVault({ ...others, [path]: 'Harbour budget, ferry timetable.' }).expand(path)).toBe(
      'Harbour budget, ferry timetable.',
    );
  });
});

describe('the tag', () => {
  it('goes when asked, and other lines stay', async () => {
    const stub = '---\n# mine\ntags: [optics, stub]\n---\nGlass. #stub\n';
    const expanded = await stubVault({ ...LIGHTHOUSE_NOTES, [FRESNEL]: stub }).expand(FRESNEL, true);
    expect(expanded).toMatch(/^---\n# mine\ntags: \[optics\]\n---\nGlass\.\n\n## What/);
  });

  it.each([
    ['tags: [optics,  stub]   # why', 'tags: [optics]   # why'],
    ['tags: [ stub, "a" ] #stub stays', 'tags: [ "a" ] #stub stays'],
    ['tags: ["#stub"]', 'tags: []'],
    ['Tags: stub # why', 'Tags: # why'],
    ['tags: a, Stub/old, b', 'tags: a, b'],
    ['tags: "stub a"', 'tags: "a"'],
    ['tags: #a #stub', 'tags: #a'],
    [
      'tags: # all\n  - a # no stub\n  # more\n\n  - stub\n  - b',
      'tags: # all\n  - a # no stub\n  # more\n\n  - b',
    ],
    ["tags:\n- 'stub' # until May\n- stubborn\nkind: stub", 'tags:\n# until May\n- stubborn\nkind: stub'],
    ['tags: [\n  a, # one\n  stub,\n  b\n  ]', 'tags: [\n  a, # one\n  b\n  ]'],
    ['tags: [\n  a,\n  stub,\n  b\n]', 'tags: [\n  a,\n  b\n]'],
    ['tags: [stub, # one\n  b]', 'tags: [ # one\n  b]'],
  ])('leaves every other byte of %j', (before, after) => {
    for (const ending of ['\n', '\r\n']) {
      const note = (yaml) => `---\n${yaml}\n---\nGlass.\n`.replaceAll('\n', ending);
      expect(withoutStubTag(note(before), 'A.md')).toBe(note(after));
    }
  });

  it('is not removed from broken properties, and the cause is named', async () => {
    const vault = stubVault({ ...LIGHTHOUSE_NOTES, [FRESNEL]: '---\ntags: [stub]\nmade: [\n---\n' });
    await expect(vault.expand(FRESNEL, true)).rejects.toThrow(/Nothing was written.*not valid YAML/);
    expect(await vault.expand(FRESNEL)).toContain('centrepiece');
  });
});

it('lists stubs by the number of notes that link to them, without templates', async () => {
  const stubs = await listStubs(stubVault(LIGHTHOUSE_NOTES).whole());
  expect(stubs.map(({ title, kind, backlinks }) => [title, kind, backlinks])).toEqual([
    ['Fresnel lens', 'tagged', 2],
    ['Skarv Point', 'one-liner', 1],
    ['Café', 'one-liner', 0],
    ['Tide tables', 'empty', 0],
  ]);
});

it('quotes only what stands in the cited source, keeps the text, and adds nothing twice', async () => {
  const names = ['Lens', 'Tide table', 'Ferry', 'Old quay', 'Fog'];
  const word = fc.constantFrom(
    ...'brass keeper storm lamp crate 灯台 café oil reef gull rope winter Lens #tag'.split(' '),
    ...names.map((name) => `[[${name}]]`),
  );
  const sentence = fc.array(word, { minLength: 1, maxLength: 40 }).map((words) => `The ${words.join(' ')}.`);
  const prefix = fc.constantFrom('\n', '\n', '- ', '  - ', '1. ', '\n## Part\n', '> ', '');
  const line = fc
    .tuple(prefix, fc.array(sentence, { minLength: 1, maxLength: 4 }))
    .map(([start, all]) => start + all.join(' '));
  const note = fc
    .tuple(fc.array(line, { maxLength: 6 }), fc.constantFrom('\n', '\r\n'))
    .map(([lines, ending]) => lines.join('\n').replaceAll('\n', ending));
  let quoted = 0;
  const holds = async (stub, others) => {
    const notes = Object.fromEntries([stub, ...others].map((text, index) => [`${names[index]}.md`, text]));
    const vault = stubVault(notes);
    for (const { path, start, end, text } of (await vault.propose('Lens.md')).passages) {
      expect(text).toBe(notes[path].slice(start, end));
    }
    const expanded = await vault.expand('Lens.md');
    expect(expanded.startsWith(stub)).toBe(true);

    let source = '';
    for (const added of expanded.slice(stub.length).split(/\r?\n/)) {
      const cited = /^> From \[\[([^#|\]]+).*:$/.exec(added)?.[1];
      if (cited) source = notes[`${cited}.md`];
      else if (!/^(?:## .*|>|> …|)$/.test(added)) {
        expect(source).toContain(added.slice(2).trim().replaceAll('\\#', '#'));
        quoted++;
      }
    }
    const again = (await vault.propose('Lens.md')).passages;
    expect(again.filter(({ text }) => expanded.includes(`> ${text}`))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(sentence, fc.array(note, { minLength: 4, maxLength: 4 }), holds), {
    seed: 4,
    numRuns: 150,
  });
  expect(quoted).toBeGreaterThan(300);
}, 120_000);

it.each([
  ['Heavy', 'Heavy boats avoid the north channel when the tide is out, since it has no depth.', false],
  ['Big', 'Big ships need a big berth, and the old quay has room for only one of them at a time.', false],
  ['Heavy', 'Heavy is what we call any crate that takes more than two people to lift on to the cart.', true],
  ['Ballast', 'Ballast keeps the boat upright when the wind comes across the bay from the north.', true],
])('ticks a passage for a note called %s only if it is about that: %s', async (title, text, isSuggested) => {
  const notes = { [`${title}.md`]: 'See [[Harbour]].\n', 'Harbour.md': `The quay is old.\n\n${text}\n` };
  const { passages } = await stubVault(notes).propose(`${title}.md`);
  expect(passages.find((passage) => passage.text === text)).toMatchObject({ isSuggested });
});
