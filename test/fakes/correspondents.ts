// Invented people, and Mara's mail with them, newest first.
export const MARA = 'mara@harbour.example';
export const WEBER = 'weber@stadtarchiv.example';
export const JO = 'jo@skarv.example';

const sent = (to, text, subject = 'Leihgabe für März') => ({
  from: `Mara Lindqvist <${MARA}>`,
  to,
  subject,
  text,
});
const received = (from, text) => ({ from, to: MARA, subject: 'Leihgabe für März', text, labels: ['INBOX'] });
const toWeber = (text) =>
  sent(
    `Jürgen Weber <${WEBER}>`,
    `Sehr geehrter Herr Dr. Weber,\n\n${text}\n\nMit besten Grüßen\nMara Lindqvist`,
  );
const toJo = (text) => sent(`Jo Okafor <${JO}>`, `Hey Jo!\n\n${text}\n\nCheers,\nMara`, 'Plans');

export const WITH_WEBER = [
  received(
    `Jürgen Weber <${WEBER}>`,
    'Liebe Frau Lindqvist,\n\ndas Plantedword liegt für Sie bereit.\n\nViele Grüße\nJürgen Weber',
  ),
  toWeber('anbei sende ich Ihnen die Liste mit dem Plantedword. Danke für Ihr Verständnis.'),
  toWeber('könnten Sie mir bitte die Maße der Vitrine nennen? Danke für Ihr Verständnis.'),
  toWeber('vielen Dank für Ihre Nachricht und die schnelle Hilfe.'),
];
export const WITH_JO = [
  toJo('That was a lovely evening! The plantedword is still in my car.'),
  toJo('Are you up for a swim on Sunday? Can’t wait!'),
  toJo('Got the tickets, so we are all set!'),
];

export const PEOPLE = {
  '+ Atlas/People/Jürgen Weber.md': `---\ntitle: Jürgen Weber\nemails: [${WEBER}]\nlast_contact: 2026-01-02\n---\n`,
  '+ Atlas/People/Jo Okafor.md': `---\naliases: [Joey]\nemails:\n  - ${JO}\nrelationship: friend\n---\n`,
  '+ Atlas/People/Jo Brandt.md': '---\nemails: [brandt@post.example]\n---\n',
};
