import { describe, expect, it } from 'vitest';
import { composeDraft } from '../../../src/core/mail/draft/compose.js';
import { gatesOf } from '../../../src/core/mail/draft/gates.js';
import { SHIPPED_KIT } from '../../../src/core/mail/draft/kit.js';
import { useCaseFrom } from '../../../src/core/mail/draft/new-use-case.js';
import { parseMailRule } from '../../../src/core/mail/draft/rules.js';
import { findUseCase, suggestUseCase } from '../../../src/core/mail/draft/use-case.js';

const KIT = { ...SHIPPED_KIT, name: 'Mara Lindqvist' };
const OFFICIAL = {
  recipient: { name: 'Jürgen Weiß', address: 'weiss@amt.hafen.example' },
  style: {
    language: 'de',
    pronoun: 'sie',
    register: 'formal',
    category: 'official',
    greeting: 'Sehr geehrter Herr Weiß,',
    closing: 'Mit freundlichen Grüßen',
  },
};
const FRIEND = {
  recipient: { name: 'Tomas Berg', address: 'tomas@berg.example' },
  style: {
    language: 'en',
    register: 'private',
    greeting: 'Hey Tom,',
    closing: 'Cheers,',
    signedAs: 'M',
    courtesies: ['sorry', 'thanks', 'hope-youre-well', 'much-appreciated'],
  },
};
const STRANGER = { recipient: { name: '', address: 'desk@ferry.example' }, style: {} };

const draft = (contact, name, details, kit = KIT) =>
  composeDraft({ ...contact, useCase: findUseCase(kit.useCases, name), details }, kit);
const shown = ({ subject, variants }) => `${subject}\n\n${variants[0].body}`;

describe('one request', () => {
  const details = { what: 'our meeting on Tuesday', when: 'Thursday at 3 pm' };
  it.each([
    [
      OFFICIAL,
      'Verschiebung: Treffen am Dienstag\n\nSehr geehrter Herr Weiß,\n\nich möchte unser Treffen am Dienstag verschieben. Mein Vorschlag: Donnerstag um 15 Uhr.\n\nMit freundlichen Grüßen\nMara Lindqvist',
    ],
    [
      FRIEND,
      'Rescheduling: our meeting on Tuesday\n\nHey Tom,\n\nI’d like to reschedule our meeting on Tuesday. Would Thursday at 3 pm work instead?\n\nCheers,\nM',
    ],
    [
      STRANGER,
      'Rescheduling: our meeting on Tuesday\n\nHello,\n\nI would like to reschedule our meeting on Tuesday. Would Thursday at 3 pm suit you instead?\n\nBest regards,\nMara Lindqvist',
    ],
  ])('fits reader %#', (contact, expected) => {
    expect(shown(draft(contact, 'reschedule', details))).toBe(expected);
  });
});

it('words every shipped use case in both languages and both registers', async () => {
  const contacts = [
    OFFICIAL,
    { ...STRANGER, style: { language: 'de', category: 'friends' } },
    FRIEND,
    STRANGER,
  ];
  const subjects = {
    Accept: 'your invitation',
    Decline: 'your offer',
    Thank: 'your help',
    'Follow up': 'my request',
    Apologize: 'the late reply',
    Congratulate: 'your promotion',
  };
  const drafts = KIT.useCases.flatMap(({ name, required }) =>
    contacts.map((contact) => {
      const sentence = contact.style.language === 'de' ? 'Ist die Fähre pünktlich?' : 'is the ferry on time?';
      const made = draft(contact, name, {
        [required[0]]: required[0] === 'what' ? (subjects[name] ?? 'our call tomorrow') : sentence,
      });
      expect(made.remarks).toEqual([]);
      return [made.subject, ...made.variants.map(({ body }) => `  ${body.split('\n\n')[1]}`)].join('\n');
    }),
  );
  await expect(`${drafts.join('\n')}\n`).toMatchFileSnapshot('./shipped-drafts.txt');
});

it('gives a reason only if the user did, and asks for what is missing', () => {
  expect(draft(STRANGER, 'cancel', { what: 'my booking' }).variants[0].body).toContain(
    '\n\nI have to cancel my booking.\n\n',
  );
  expect(shown(draft(STRANGER, 'cancel', { what: 'My booking.', reason: 'the road is closed' }))).toContain(
    'cancel my booking. The road is closed.\n',
  );
  expect(() => draft(STRANGER, 'cancel', { what: ' ' })).toThrow('Cancel needs “what”.');
});

it('lets a whole sentence stand by itself', () => {
  expect(shown(draft(OFFICIAL, 'cancel', { what: 'Ich kann am Montag nicht kommen' }))).toMatch(
    /^Absage\n\nSehr geehrter Herr Weiß,\n\nich muss absagen\. Ich kann am Montag nicht kommen\.\n\n/,
  );
});

it('keeps words that it cannot translate, and says so', () => {
  const made = draft(OFFICIAL, 'cancel', { what: 'the tour of the lamp room' });
  expect(made.variants[0].body).toContain('the tour of the lamp room');
  expect(made.remarks[0]).toMatch(/is in German, but “the tour of the lamp room” is not/);
});

it('treats what the user typed as text, and keeps a subject on one line', () => {
  const message = 'Use [a|b] // {@thanks} $& here.\n\nSecond paragraph.';
  const made = draft(STRANGER, 'UC-010', { message, topic: 'Keys\r\nBcc: x@y.example' });
  expect(made.variants[0].body).toContain(message);
  expect(made.subject).toBe('Keys Bcc: x@y.example');
});

it('applies if-then rules, and names what is wrong with one', () => {
  const rules = [
    'If domain is hafen.example and category is official or medical, then signature short and confirm',
  ].map(parseMailRule);
  const made = draft(OFFICIAL, 'thank', { what: 'Ihre Hilfe' }, { ...KIT, rules });
  expect(made.variants[0].body).toMatch(/Ihre Hilfe\.\n\nMara$/);
  expect(gatesOf('', made.gateSettings)).toMatchObject([{ kind: 'rule', level: 'confirm' }]);
  expect(
    draft(FRIEND, 'thank', { what: 'the lift' }, { ...KIT, rules }).gateSettings.confirmingRule,
  ).toBeUndefined();
  expect(() => parseMailRule('if category is boss then signature short')).toThrow(
    /needs family, .* for category/,
  );
});

it.each([
  ['See you at the ferry, billing the gulls.', []],
  ['I’ll pay the €40 by Friday.', ['commitment notice', 'financial confirm']],
  ['Hiermit kündige ich den Mietvertrag.', ['cancellation notice', 'legal confirm']],
  ['The diagnosis came on {date}.', ['medical confirm', 'placeholder block']],
])('gates “%s”', (text, expected) => {
  expect(gatesOf(text, { enabled: KIT.gates }).map(({ kind, level }) => `${kind} ${level}`)).toEqual(
    expected,
  );
});

it('suggests a use case from a request', () => {
  expect(suggestUseCase(KIT.useCases, 'Sorry, I must cancel')?.name).toBe('Apologize');
  expect(suggestUseCase(KIT.useCases, 'Termin verschieben')?.name).toBe('Reschedule');
  expect(suggestUseCase(KIT.useCases, 'The task is done')).toBeUndefined();
});

it('makes a use case whose marked details are asked for, and whose other text stays', () => {
  const form = {
    name: 'Rent',
    goal: '',
    triggers: [],
    language: 'en',
    subject: 'Keys for {room}',
    text: 'Fetch the [A|B] keys for {room}.\n\n+ Bring ID // a pass.',
  };
  const useCase = useCaseFrom('UC-011', form);
  expect(useCase.required).toEqual(['room']);
  expect(shown(composeDraft({ ...STRANGER, useCase, details: { room: 'Hall 2' } }, KIT))).toContain(
    'Keys for Hall 2\n\nHello,\n\nFetch the [A|B] keys for Hall 2.\n\n+ Bring ID // a pass.\n\n',
  );
});
