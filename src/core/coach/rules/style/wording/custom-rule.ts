import { pluralOf } from '../../../../english/inflect.js';
import { PatternTable } from '../../../../english/patterns/pattern-table.js';
import { anyOf, formOf, type Pattern } from '../../../../english/patterns/pattern.js';
import { plainTextOf } from '../../../../note/plain-text.js';
import { tokenize } from '../../../../english/tokenize.js';
import type { CoachProfile } from '../../../profile.js';
import type { SentenceRule } from '../../../rule.js';
import { inflectedLike } from './forms.js';
import { quote, reword } from './reword.js';

type Replacements = CoachProfile['replacements'];
/** One with no `replacement` is a preferred phrase, which hides an unwanted one inside it. */
type Choice = Pattern & { replacement?: Replacements[number] };

const ONE_WORD = /^[a-z]+$/;
const CASINGS = [/^[A-Z][a-z]+(?: [A-Z]?[a-z]+)*$/, /^(?=.{3})[A-Z]+(?: [A-Z]+)*$/];
/** "US" is not "us". */
const ACRONYM = /^[A-Z]{2,3}$/;
const tables = new WeakMap<Replacements, PatternTable<Choice>>();

const wordsOf = (text: string): string[] => tokenize(plainTextOf(text)).map((token) => token.lower);

/** "Prefer Customer to Client" is about the words, in whatever case a text has them. */
function uncased({ prefer, over }: Replacements[number]): Replacements[number] {
  const lower = { prefer: prefer.toLowerCase(), over: over.toLowerCase() };
  const isCasedAlike = CASINGS.some((casing) => casing.test(prefer) && casing.test(over));
  return isCasedAlike && lower.prefer !== lower.over ? lower : { prefer, over };
}

function unwanted(replacement: Replacements[number]): Choice {
  const { prefer, over } = uncased(replacement);
  const inflects = ONE_WORD.test(over) && ONE_WORD.test(prefer);
  return { words: inflects ? anyOf(formOf(over), pluralOf(over)) : wordsOf(over), replacement };
}

/** Of two replacements for one phrase, the later holds. */
function choicesOf(replacements: Replacements): PatternTable<Choice> {
  const table =
    tables.get(replacements) ??
    new PatternTable<Choice>([
      ...replacements.map(unwanted).reverse(),
      ...replacements.map(({ prefer }) => ({ words: wordsOf(prefer) })),
    ]);
  tables.set(replacements, table);
  return table;
}

const preferring = (prefer: string, over: string): Partial<CoachProfile> => ({
  replacements: [{ prefer, over }],
});

export const customRule: SentenceRule = {
  id: 'custom-rule',
  pass: 'style',
  title: 'Your own rule',
  explanation:
    'Your coach profile says that you prefer one wording over another. Keeping to one term spares readers from wondering whether two words mean two things.',
  limit:
    'Other forms of a word, such as plurals, are found only when both wordings are single words, written in the same case.',
  isCritical: true,
  flags: [
    { text: 'Ask the ⟦client⟧ first.', fix: 'customer', profile: preferring('customer', 'client') },
    { text: '⟦Companies⟧ pay monthly.', fix: 'Businesses', profile: preferring('business', 'company') },
    { text: 'We have ⟦selected⟧ a venue.', fix: 'chosen', profile: preferring('choose', 'select') },
    { text: 'Send ⟦a message⟧ today.', fix: 'an email', profile: preferring('email', 'message') },
    { text: '⟦Mac OS⟧ is supported.', fix: 'macOS', profile: preferring('macOS', 'Mac OS') },
    { text: 'It is on ⟦Github⟧.', fix: 'GitHub', profile: preferring('GitHub', 'Github') },
    { text: 'Ask our ⟦clients⟧.', fix: 'customers', profile: preferring('Customer', 'Client') },
    { text: 'It is ⟦simply wrong⟧.', fix: 'wrong', profile: preferring('', 'simply') },
  ],
  leaves: [
    'Ask the client first.',
    { text: 'It is on GitHub.', profile: preferring('GitHub', 'Github') },
    { text: 'Internet access is free.', profile: preferring('internet', 'Internet') },
    { text: 'Write to us today.', profile: preferring('USA', 'US') },
    { text: 'Open a pull request.', profile: preferring('pull request', 'request') },
    { text: 'Nothing is named here.', profile: preferring('something', '') },
  ],
  checkSentence(sentence, { standards, report }) {
    if (standards.replacements.length === 0) return;
    for (const match of choicesOf(standards.replacements).find(sentence.tokens)) {
      const [first] = match.tokens;
      if (!match.row.replacement || !first) continue;
      const written = match.row.replacement;
      if (ACRONYM.test(written.over) && first.text !== written.over) continue;
      const isAsWritten = sentence.block.text.slice(first.start, match.tokens.at(-1)?.end) === written.over;
      const { prefer, over } = isAsWritten ? written : uncased(written);
      const isInflected = ONE_WORD.test(over) && first.lower !== over;
      const wording = isInflected ? inflectedLike(first, over, prefer, sentence) : prefer;
      const rewording = reword(sentence, match.tokens, [wording]);
      if (rewording.fixes[0] === sentence.block.text.slice(rewording.start, rewording.end)) continue;
      const found = quote(sentence, match);
      const message = prefer ? `You prefer “${prefer}” to ${found}.` : `You prefer to leave out ${found}.`;
      report(rewording, { message, fixes: rewording.fixes });
    }
  },
};
