import { expect, it } from 'vitest';
import { composeDraft } from '../../../src/core/mail/draft/compose.js';
import { SHIPPED_KIT } from '../../../src/core/mail/draft/kit.js';
import { findUseCase } from '../../../src/core/mail/draft/use-case.js';

const KIT = { ...SHIPPED_KIT, name: 'Bert Olsen' };
const draft = (name, details, language, recipient = { name: 'Tom Reed', address: 'tom@b.example' }) =>
  composeDraft({ recipient, style: {}, useCase: findUseCase(KIT.useCases, name), details, language }, KIT);
const textOf = (...request) => draft(...request).variants[0].body.split('\n\n')[1];

it.each([
  ['accept', { what: 'your invitation to the funeral' }, 'I accept your invitation to the funeral.'],
  ['accept', { what: 'The plan works for me' }, 'I accept. The plan works for me.'],
  ['accept', { what: 'the offer but only from May' }, 'I accept the offer but only from May.'],
  ['accept', { what: 'the funeral on Friday' }, 'I accept the invitation to the funeral on Friday.'],
  ['accept', { what: 'the wedding photos' }, 'I accept the wedding photos.'],
  ['accept', { what: 'the quote for dinner' }, 'I accept the quote for dinner.'],
  ['accept', { what: 'the price rises in May' }, 'I accept: the price rises in May.'],
  ['accept', { what: 'the rent goes up in July' }, 'I accept. The rent goes up in July.'],
  ['accept', { what: 'yes' }, 'Yes, I accept.'],
  ['decline', { what: 'your wedding' }, 'I have to decline the invitation to your wedding.'],
  ['decline', { what: 'to sign the waiver' }, 'I have to decline to sign the waiver.'],
  ['cancel', { what: 'the wedding' }, 'I have to cancel the wedding.'],
  [
    'cancel',
    { what: 'Only the second session, not the first' },
    'I have to cancel only the second session, not the first.',
  ],
  ['cancel', { what: 'booking #4471' }, 'I have to cancel booking #4471.'],
  ['apologize', { what: 'the noise', reason: 'no excuse' }, 'I am sorry for the noise. No excuse.'],
  [
    'reschedule',
    { what: 'lunch', when: 'I don’t know yet' },
    'I would like to reschedule lunch. As for the new time: I don’t know yet.',
  ],
  [
    'UC-010',
    { message: 'my mother died last night. what happens now' },
    'My mother died last night. What happens now?',
  ],
  ['UC-010', { message: 'is the ferry on time' }, 'Is the ferry on time?'],
  ['thank', { what: 'for the lovely dinner' }, 'Thank you for the lovely dinner.'],
  ['thank', { what: 'Thanks for having us' }, 'Thanks for having us.'],
  ['thank', { what: 'the book you sent' }, 'Thank you for the book you sent.'],
  ['congratulate', { what: 'you got the job' }, 'Congratulations. You got the job.'],
  ['cancel', { what: 'to cancel my gym membership' }, 'I have to cancel my gym membership.'],
  ['cancel', { what: 'MY ORDER 4411' }, 'I have to cancel MY ORDER 4411.'],
  ['cancel', { what: 'lunch', reason: 'illness' }, 'I have to cancel lunch. The reason: illness.'],
  [
    'cancel',
    { what: 'Tuesday at 3 p.m.', reason: 'because I have a cold' },
    'I have to cancel Tuesday at 3 p.m. because I have a cold.',
  ],
  [
    'reschedule',
    { what: 'IT review', when: 'to Friday' },
    'I would like to reschedule: IT review. Would Friday suit you instead?',
  ],
  [
    'reschedule',
    { what: 'the call', when: 'on Thursday' },
    'I would like to reschedule the call. Would Thursday suit you instead?',
  ],
  [
    'reschedule',
    { what: 'the call', when: 'any day but Friday' },
    'I would like to reschedule the call. My suggestion: any day but Friday.',
  ],
  [
    'reschedule',
    { what: 'the call', when: 'How about Thursday?' },
    'I would like to reschedule the call. How about Thursday?',
  ],
  ['reschedule', { what: 'Can we move it to Friday?' }, 'Can we move it to Friday?'],
  ['apologize', { what: 'that I missed your birthday' }, 'I am sorry. I missed your birthday.'],
  ['apologize', { what: 'about not calling' }, 'I am sorry for not calling.'],
  ['apologize', { what: 'your loss' }, 'I am sorry for your loss.'],
  ['cancel', { what: 'need to cancel tonight' }, 'Need to cancel tonight.'],
  ['follow up', { what: 'about the keys' }, 'I am following up on the keys. Is there any news?'],
  ['UC-010', { message: 'What is done is done' }, 'What is done is done.'],
  ['ask', { question: 'Please send me the slides' }, 'Please send me the slides.'],
  ['ask', { question: 'is the ferry on time' }, 'Is the ferry on time?'],
  ['ask', { question: 'if he can send the slides' }, 'I would like to know if he can send the slides.'],
  ['UC-010', { message: 'I left. Because of you I came back.' }, 'I left. Because of you I came back.'],
  ['UC-010', { message: 'It came. can you fetch it' }, 'It came. Can you fetch it?'],
  ['UC-010', { message: 'Is fine by me' }, 'Is fine by me.'],
  ['UC-010', { message: 'Do not come' }, 'Do not come.'],
])('fits what people type for %s: %j', (name, details, text) => {
  expect(textOf(name, details, 'en')).toBe(text);
});

it.each([
  ['accept', { what: 'Ihre Kündigung' }, 'ich nehme Ihre Kündigung an.'],
  [
    'apologize',
    { what: 'dass ich mich so spät melde' },
    'ich bitte um Entschuldigung, dass ich mich so spät melde.',
  ],
  [
    'cancel',
    { what: 'Termin am Dienstag', reason: 'weil ich krank bin' },
    'ich muss den Termin am Dienstag absagen, weil ich krank bin.',
  ],
  ['cancel', { what: 'unser Termin am 3.12.' }, 'ich muss unseren Termin am 3.12. absagen.'],
  ['cancel', { what: 'Besprechung am Montag' }, 'ich muss die Besprechung am Montag absagen.'],
  ['cancel', { what: 'Arzttermin am Montag' }, 'ich muss den Arzttermin am Montag absagen.'],
  ['cancel', { what: 'Probe am Montag' }, 'ich muss absagen: Probe am Montag.'],
  ['accept', { what: 'Trauerfeier am Samstag' }, 'ich nehme die Einladung zur Trauerfeier am Samstag an.'],
  ['decline', { what: 'Ihr Sommerfest' }, 'ich muss die Einladung zu Ihrem Sommerfest ablehnen.'],
  ['follow up', { what: 'wegen des Schimmels' }, 'ich möchte nachfragen wegen des Schimmels.'],
  ['thank', { what: 'the flowers and the card' }, 'vielen Dank für die Blumen und die Karte.'],
  ['cancel', { what: 'die Besprechung absagen' }, 'ich muss die Besprechung absagen.'],
  [
    'reschedule',
    { what: 'die Probe', when: 'den 14. Januar' },
    'ich möchte die Probe verschieben. Mein Vorschlag: 14. Januar.',
  ],
  ['thank', { what: 'documents' }, 'vielen Dank für die Unterlagen.'],
  ['thank', { what: 'den Unterlagen' }, 'vielen Dank hierfür: den Unterlagen.'],
  ['congratulate', { what: 'zur Hochzeit' }, 'herzlichen Glückwunsch zur Hochzeit.'],
  ['follow up', { what: 'ob die Kiste da ist' }, 'ich möchte nachfragen, ob die Kiste da ist.'],
  ['ask', { question: 'die Heizung reparieren' }, 'ich habe ein Anliegen: die Heizung reparieren.'],
  ['UC-010', { message: 'Kann das leider nicht' }, 'Kann das leider nicht.'],
])('fits what people type in German for %s: %j', (name, details, text) => {
  expect(textOf(name, details, 'de')).toBe(text);
});

it('translates no word that has two senses', () => {
  expect(textOf('follow up', { what: 'my application' }, 'de')).toContain(': my application.');
  expect(textOf('reschedule', { what: 'the call', when: 'Montag Morgen' }, 'en')).toContain('Montag Morgen');
});

it('greets with Du someone whom the message calls du', () => {
  expect(draft('UC-010', { message: 'Kannst du die Kiste holen?' }).frame.greeting).toBe('Hallo Tom,');
});

it('calls no demand a question, and puts no link in the subject', () => {
  expect(draft('ask', { question: 'please stop calling' }).subject).toBe('Please stop calling');
  expect(draft('UC-010', { message: 'The photo is at https://a.example/z' }).subject).toBe(
    'The photo is at …',
  );
});

it('says so where it cannot tell which mark ends the text', () => {
  expect(draft('UC-010', { message: 'Kann ich machen' }).remarks.join()).toContain('may be a question');
  expect(draft('UC-010', { message: 'Kann ich machen.' }).remarks).toEqual([]);
});

it('keeps the mark of a question in the subject', () => {
  expect(draft('UC-010', { message: 'Are you coming?' }).subject).toBe('Are you coming?');
});

it.each([
  'Hi Tom,\n\nCan you come?\n\nCheers,\nBert',
  'Dear Sir or Madam,\n\nThe lift is broken.\n\nYours faithfully, B. Olsen',
  'Tom,\n\nIt came.\n\nBest,\nBert\nCurator, Harbour Museum\n\nP.S. Bring rope.',
  'Sehr geehrte Frau Dr. Weber,\n\ndie Kiste ist da.\n\nMit freundlichen Grüßen',
])('adds no second greeting or closing to %j', (message) => {
  expect(draft('UC-010', { message }).variants[0].body).toBe(message);
});

it.each([
  ['UC-010', { message: 'Hey! Got it. Thanks,\nB' }, 'Hey!\n\nGot it.\n\nThanks,\nB'],
  ['UC-010', { message: 'Hallo Tom, bin um 5 da, LG Bert' }, 'Hallo Tom,\n\nbin um 5 da.\n\nLG Bert'],
  [
    'cancel',
    { what: 'lunch', message: 'Hi Tom, I will call. Cheers, Bert' },
    'Hi Tom,\n\nI have to cancel lunch. I will call.\n\nCheers, Bert',
  ],
])('puts a typed greeting and closing in their places for %s', (name, details, body) => {
  expect(draft(name, details).variants[0].body).toBe(body);
});

it.each([
  'Morning works for me.',
  'It is here. See you Monday.',
  'It is here. Thanks Tom!',
  'It is done. Ask Bert.',
  'Attendees:\nAnna\nBert.',
])('sees no greeting or closing in %j', (message) => {
  expect(draft('UC-010', { message }).variants[0].body).toBe(
    `Hello Tom,\n\n${message}\n\nBest regards,\nBert Olsen`,
  );
});

it.each([
  ['Customer Service', 'Hello,'],
  ['The Boat Shop', 'Hello,'],
  ['van der Berg', 'Hello,'],
  ['Lost Property', 'Hello,'],
  ['Anna’s Bakery', 'Hello,'],
  ['Anna and Tom Reed', 'Hello,'],
  ['Reed, J.', 'Hello,'],
  ['Paul Reed Ltd', 'Hello,'],
  ['van der Berg, Jan', 'Hello Jan,'],
  ['Reed, Anna M.', 'Hello Anna,'],
  ['Reed, Anna, PhD', 'Hello Anna,'],
  ['ANNA REED (Sales)', 'Hello Anna,'],
  ['Dr. med. Ute Brandl', 'Hello Dr. med. Ute Brandl,'],
  ['Dr. Reed', 'Hello Dr. Reed,'],
])('greets %j with %j', (name, greeting) => {
  const recipient = { name, address: 'x@b.example' };
  expect(draft('thank', { what: 'the lift' }, 'en', recipient).frame.greeting).toBe(greeting);
});
