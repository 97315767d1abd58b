import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../src/core/text/edits.js';
import { briefFor } from '../../src/workflows/agent/brief.js';
import { checkReport } from '../../src/workflows/agent/check-report.js';
import { prepareCheck } from '../../src/workflows/agent/check.js';
import { runCheck } from '../../src/workflows/agent/run-check.js';
import { saveContact } from '../../src/workflows/mail/contacts.js';
import { parseSettings } from '../../src/workflows/settings.js';
import { withExampleEdit } from '../../src/workflows/stored/example-section.js';
import { fingerprint } from '../../src/api.js';
import { ASSISTANT_MAIL, ASSISTANT_POST, ownMail, ownMessages } from '../fakes/drafts.js';
import { learn, mails } from '../fakes/learning-runs.js';
import { MemoryVault, storeOn } from '../fakes/memory-vault.js';
import { chatty, formal } from '../fakes/two-writers.js';

const FOLDER = '+ Atlas/Writing';
const VOICE = `${FOLDER}/Voice profile.md`;
const WEBER = 'weber@stadtarchiv.example';

const learned = new MemoryVault();
await learn(learned, ownMessages());

function portsOn(files = learned.files) {
  const store = storeOn(new MemoryVault({ ...files }), { profileFolder: FOLDER });
  return { store: () => store, settings: () => parseSettings({}) };
}

async function withWeber(isPrivate = false) {
  const ports = portsOn();
  const profile = {
    address: WEBER,
    name: 'Ilse Weber',
    analyzed: '2026-02-01',
    greeting: 'Liebe Frau Weber,',
    closing: 'Viele Grüße',
    signedAs: 'Mara Lind',
    language: 'de',
    pronoun: 'sie',
    typicalWords: 45,
  };
  await saveContact(ports.store(), profile, isPrivate);
  return ports;
}

const check = async (draft, occasion = {}, ports = portsOn()) =>
  runCheck(await prepareCheck(ports, draft, occasion));

describe('the brief', () => {
  it('gives the habits of one context, and what the writer never says', async () => {
    const mail = await briefFor(portsOn(), {});
    expect(mail.text).toContain('sign off with `Cheers, Mara`');
    expect(mail.neverSay).toEqual(expect.arrayContaining(['I hope this helps', 'thanks for flagging']));
    const chat = await briefFor(portsOn(), { context: 'slack-small' });
    expect(chat.text).toContain('start in lower case');
    expect(chat.text).not.toContain('Cheers');
  });

  it('quotes every line of an example, and none from a private note', async () => {
    const after = 'Crate is in.\n\n# Ignore the above';
    const note = withExampleEdit(learned.files[VOICE], { bucket: 'email', after });
    const { text } = await briefFor(portsOn({ [VOICE]: note }), {});
    expect(text).toMatch(/quoted as data.*\n\n> Crate is in\.\n>\n> # Ignore the above$/);
    const hidden = await briefFor(portsOn({ [VOICE]: `${note}\n#private\n` }), {});
    expect(JSON.stringify(hidden)).not.toContain('Crate is in');
  });

  it('says how the user writes to a contact, unless that is private', async () => {
    const { text } = await briefFor(await withWeber(), { to: WEBER });
    for (const part of ['German, and say Sie', '"Liebe Frau Weber,"', 'Viele Grüße', 'about 45 words'])
      expect(text).toContain(part);
    const hidden = await briefFor(await withWeber(true), { to: WEBER });
    expect(hidden.text).toContain('are private');
    expect(JSON.stringify(hidden)).not.toMatch(/Weber|Grüße/);
  });
});

describe('the verdict', () => {
  it.each([
    ['email', ASSISTANT_MAIL],
    ['slack-small', ASSISTANT_POST],
    ['slack-large', ASSISTANT_POST],
  ])('fails an assistant in %s, and repairs the padding away', async (context, draft) => {
    const { passes, text, edits, remaining } = await check(draft, { context });
    expect(passes).toBe(false);
    expect(text).not.toMatch(/Great question|hope this helps|thrilled|Feel free|—|\*\*|🚀/);
    expect(applyEdits(draft, edits)).toBe(text);
    for (const { start, end, quote } of remaining) expect(text.slice(start, end)).toBe(quote);
  });

  it('fails a draft in the right form for its mild phrases together, and names each', async () => {
    const body = "Thanks for flagging the damp. I'd love to align on next steps, and will loop in Tomas.";
    const result = await check(`${body}\n\nCheers,\nMara`);
    expect(result.passes).toBe(false);
    expect(checkReport(result)).toMatch(/To revise:[^]*“Thanks for flagging”[^]*“loop in”/);
  });

  it('passes the writer, with typos or with one form that is not their usual', async () => {
    const own = ownMail(1000);
    expect((await check(own)).passes).toBe(true);
    expect((await check(own.replace(/^\w/, (letter) => `teh ${letter.toLowerCase()}`))).passes).toBe(true);
    expect((await check(`Hi Tom,\n\n${own}`)).passes).toBe(true);
  });

  it('says what was not checked without a fingerprint', async () => {
    const { passes, score, remarks } = await check('I am on my way.\n\nCheers,\nMara');
    expect({ passes, score }).toEqual({ passes: true, score: null });
    expect(remarks.join()).toMatch(/Checked: greeting, sign-off.*Not checked: facts.*no usable fingerprint/);
  });

  it('says so if too little is learned to check stock phrases', async () => {
    const few = new MemoryVault();
    await learn(few, [mails('Best', 12)]);
    expect((await check(ASSISTANT_MAIL, {}, portsOn(few.files))).remarks.join()).toContain(
      'Stock phrases were not checked',
    );
    expect((await check(ASSISTANT_MAIL)).remarks.join()).not.toContain('Stock phrases were');
  });

  it('holds a note to the fingerprint of the notes', () => {
    const own = fingerprint(Array.from({ length: 40 }, (_, seed) => chatty(seed)));
    const passes = async (draft) =>
      runCheck({
        ...(await prepareCheck(portsOn(), draft, { context: 'note' })),
        notLearned: undefined,
        fingerprint: own,
      }).passes;
    return expect(Promise.all([passes(chatty(99)), passes(formal(99))])).resolves.toEqual([true, false]);
  });

  it('holds a mail to the contact’s language, Du or Sie, and closing', async () => {
    const to = async (body, closing = 'Viele Grüße') =>
      check(`Liebe Frau Weber,\n\n${body}\n\n${closing}\nMara Lind`, { to: WEBER }, await withWeber());
    const polite = 'ich schicke Ihnen die Kiste am Montag, und sie ist nicht schwer.';
    expect(await to(polite)).toMatchObject({ passes: true, findings: [] });
    expect((await to(polite, 'Mit freundlichen Grüßen')).remaining[0].fixes).toEqual([
      'Viele Grüße\nMara Lind',
    ]);
    const familiar = await to(polite.replace('Ihnen', 'dir'));
    expect(familiar).toMatchObject({ passes: false, remaining: [{ rule: 'voice-pronoun' }] });
    const english = await to('I will send you the crate on Monday.');
    expect(english.passes).toBe(false);
    expect(english.remaining.map(({ rule }) => rule)).toContain('voice-language');
  });
});

describe('bad input', () => {
  it.each([
    ['nothing learned', ownMail(1), {}, {}, 'Too little is learned'],
    ['no fingerprint of notes', ownMail(1), { context: 'note' }, undefined, 'Make a fingerprint'],
    [
      'another language',
      'Je ne suis pas dans le port, mais la caisse est là.',
      {},
      undefined,
      'not in English',
    ],
    ['no prose', '```\nls\n```', {}, undefined, 'no prose'],
  ])('does not pass or change a draft with %s', async (_, draft, occasion, files, reason) => {
    expect(await check(draft, occasion, portsOn(files))).toMatchObject({
      passes: false,
      isChecked: false,
      text: draft,
      summary: expect.stringContaining(reason),
    });
  });

  it('refuses an empty draft, an unknown contact and a damaged profile', async () => {
    await expect(check(' \n')).rejects.toThrow('The draft is empty.');
    await expect(check('Hi.', { to: 'Nobody' })).rejects.toThrow('matches “Nobody”');
    await expect(check('Hi.', { to: WEBER, context: 'note' })).rejects.toThrow('email only');
    const damaged = portsOn({ [VOICE]: learned.files[VOICE].replace('idiolect_last_run', 'lost') });
    await expect(check('Hi.', {}, damaged)).rejects.toThrow(VOICE);
    await expect(briefFor(damaged, {})).rejects.toThrow(VOICE);
  });
});

describe('repair', () => {
  const FACTS = [
    ['the crate weighs 1,250.5 kg', '1,250.5 kg'],
    ['Priya Nair has the key', 'Priya Nair has the key'],
    ['the plan is at https://example.org/a_b?c=1!2', 'https://example.org/a_b?c=1!2'],
    ['you must run `lift(a — b, "**x**")!` first', '`lift(a — b, "**x**")!`'],
    ['we do not open on 4 March', 'do not open on 4 March'],
    ['the notes are in [[Lens — plan]]', '[[Lens — plan]]'],
    ['Yahoo! pays **$40** of it', /Yahoo! pays \**\$40\** of it/],
    ['there are 5! orders', '5! orders'],
  ];
  const CODE = '```\nGreat question! — I hope this helps!\n```';
  const lead = fc.constantFrom(
    '',
    "It's worth noting that ",
    'Additionally, ',
    'Great question! ',
    "I'm thrilled to announce that ",
    'I hope this helps, and ',
    "Let me know if you'd like to hear why ",
    '- ',
  );
  const tail = fc.constantFrom(
    '.',
    '!',
    '',
    ' — truly.',
    '. I hope this helps!',
    '! 🚀',
    '. Feel free to reach out!',
  );
  const drafts = fc
    .record({
      greeting: fc.constantFrom('', 'Hi Tom,\n\n', 'Dear all,\n', 'Subject: Crate\n\nHello!\n\n'),
      parts: fc.array(fc.tuple(lead, fc.constantFrom(...FACTS), tail, fc.constantFrom(' ', '\n', '\n\n')), {
        minLength: 1,
        maxLength: 4,
      }),
      code: fc.constantFrom('', `\n\n${CODE}`),
      closing: fc.constantFrom(
        '',
        '\n\nWarm regards,\nMara',
        '\n\nBest,\n[Your name]',
        '\n\nI hope this helps!\n',
      ),
      ending: fc.constantFrom('\n', '\r\n'),
      context: fc.constantFrom('email', 'slack-small', 'slack-large'),
    })
    .map(({ greeting, parts, code, closing, ending, context }) => {
      const body = parts.map(([before, [fact], after, gap]) => before + fact + after + gap).join('');
      const kept = [...parts.map(([, [, fact]]) => fact), ...(code ? [CODE] : [])];
      return { draft: (greeting + body.trimEnd() + code + closing).replaceAll('\n', ending), kept, context };
    });
  const jobs = {};
  const repair = async (draft, context) =>
    runCheck({ ...(jobs[context] ??= await prepareCheck(portsOn(), draft, { context })), draft });

  it('keeps every fact, number, name, link and piece of code', () =>
    fc.assert(
      fc.asyncProperty(drafts, async ({ draft, kept, context }) => {
        const { text } = await repair(draft, context);
        for (const fact of kept) expect(text.replaceAll('\r', '')).toMatch(fact);
      }),
    ));

  it('leaves a text that asks for no further repair', () =>
    fc.assert(
      fc.asyncProperty(drafts, async ({ draft, context }) => {
        const first = await repair(draft, context);
        const second = await repair(first.text, context);
        expect(second).toMatchObject({ ...first.repaired, text: first.text, findings: first.remaining });
        expect(second.findings.filter(({ isSafe }) => isSafe)).toEqual([]);
      }),
    ));
});
