import { isPartOfCode } from '../../../english/scan.js';
import { wordSet } from '../../../text/word-set.js';
import { isWord } from '../../../english/lexicon/dictionary.js';
import type { Sentence } from '../../../english/nodes.js';
import { isNoun, type Token } from '../../../english/token.js';
import { isOffhand } from '../../profile.js';
import type { NoteRule } from '../../rule.js';
import { isOwn, proseOf, touchesMarkup } from '../../../english/forms/prose.js';
import { conflictsIn, reportConflicts, type Conflict, type Variant } from './variants.js';

/** A capital gives these another meaning, or makes them a title. */
const TWO_SENSES =
  wordSet(`apple amazon windows word excel office teams slack notion obsidian chrome edge safari swift rust python ruby
  shell signal zoom oracle meta bitcoin turkey china polish march august bill mark frank grace rose west east north south
  western eastern earth moon state states church god gods president king queen government congress court act house
  party union republican democratic liberal conservative catholic university college company board city nature
  science figure table section chapter appendix part mother father doctor professor`);
/** Good writers differ on these, and they mean the same either way. */
const UNSETTLED =
  wordSet(`internet agile scrum kanban waterfall devops ethernet boolean bayesian gaussian cartesian euclidean
  markdown stoic stoicism renaissance baroque braille indigenous`);
/** A field of study has no second meaning as a name. */
const FIELDS = / (?:learning|science|intelligence|engineering|theory|algebra|design|management)$/;
/** What follows is the name of a command, a menu or a work. */
const NAMING = /^(?:select|click|choose|press|tap|open|enable|disable|see|under|called|named|titled)$/;
const LINKING = /^(?:of|the|and|for|to|in|on|&|a)$/;
const SHORTEST_TERM = 4;

const hasCapital = (token: Token | undefined): boolean =>
  token !== undefined && token.text !== 'I' && /^[\p{Lu}\d]/u.test(token.text);

function isTermWord(token: Token | undefined): token is Token {
  if (!token || token.index === 0 || token.text.length < SHORTEST_TERM) return false;
  const isNominal = isNoun(token) || token.pos === 'ADJ' || token.lower.endsWith('ing');
  return isNominal && /^[A-Za-z][a-z]+$/.test(token.text) && isOwn(token);
}

function isInLongerName(tokens: Token[], edge: Token, step: 1 | -1): boolean {
  const nearby = [1, 2, 3].map((distance) => tokens[edge.index + distance * step]);
  const neighbor = nearby.find((token) => !LINKING.test(token?.text ?? ''));
  return hasCapital(neighbor) && (neighbor?.index !== 0 || neighbor.pos === 'PROPN');
}

/** Whether the capital is a matter of taste, and not that of a longer name, a title or a label. */
function isFreeCapital({ tokens }: Sentence, first: Token, last: Token): boolean {
  const before = tokens[first.index - 1];
  if (before?.kind !== 'word' || first.gap !== ' ' || NAMING.test(before.lower)) return false;
  if (isInLongerName(tokens, first, -1) || isInLongerName(tokens, last, 1)) return false;
  if (first !== last || UNSETTLED.has(first.lower) || !isWord(first.lower)) return true;
  // An everyday word is likely a name if it has no article ("joined Logic") or leads a noun ("the File menu").
  return before.pos === 'DET' && !isNoun(tokens[last.index + 1]);
}

/**
 * Whether the stray form is likelier a slip than a second meaning. A name and the command that it gives ("Docker",
 * "docker") differ for a reason, and so do a word and the thing named after it ("a garden", "the Garden").
 */
function isSlip({ model }: Conflict<Variant>, isNote: boolean): boolean {
  const { group, form } = model.fact;
  if (UNSETTLED.has(group)) return true;
  const words = group.split(' ');
  if (!words.every(isWord)) return form === 'capital';
  if (!isNote) return true;
  // Capitals on everyday words mostly name one thing of the kind, such as a class or a feature.
  return form === 'lower' && FIELDS.test(group);
}

export const mixedCapitals: NoteRule<Variant> = {
  id: 'mixed-capitals',
  pass: 'consistency',
  title: 'A term with and without its capital',
  explanation:
    'A capital in mid-sentence marks a name. If a note has both “Agile” and “agile”, or “Internet” and “internet”, readers may take them for different things.',
  limit:
    'It compares terms of one or two words in running prose, outside longer names, links and emphasis. It never takes the capital off a name, and in a note it leaves capitals that may mark a title.',
  flags: [
    { text: 'The internet was down all day. We rely on the ⟦Internet⟧ for everything.', fix: 'internet' },
    {
      text: 'We teach machine learning here. Few of them have tried ⟦Machine Learning⟧ before.',
      fix: 'machine learning',
    },
    { text: 'Our team is agile by habit. We took up ⟦Agile⟧ methods in May.', fix: 'agile' },
    { text: 'We moved to Lisbon in June. I like Lisbon a lot. Rents in ⟦lisbon⟧ are rising.', fix: 'Lisbon' },
  ],
  leaves: [
    'The internet was down all day. Internet access matters to us.',
    'The bank was closed all day. We wrote to the World Bank about it.',
    'She ate an apple at noon. Then she called Apple about her laptop.',
    'We run fernctl every night. The logs of fernctl are short. Most of us like Fernctl a lot.',
    'Every town needs a castle of some kind. We had lunch at the Castle on Friday.',
    'Your settings are kept in a file. To change them, open Settings first.',
    'Each call goes to the Client first. Then the Client signs it. Only the Client can do that. No shop needs a client like that.',
  ],
  gather(block, { standards, keep }) {
    // In a contract, "the Agreement" is a defined term and "an agreement" is not.
    if (standards.context === 'legal') return;
    for (const sentence of proseOf(block)) {
      const consider = (first: Token, last: Token): void => {
        const span = { start: first.start, end: last.end };
        const group = first === last ? first.lower : `${first.lower} ${last.lower}`;
        if (TWO_SENSES.has(group) || touchesMarkup(block, span) || isPartOfCode(span, { block })) return;
        if (!hasCapital(first)) keep(span, { group, form: 'lower' });
        else if (isFreeCapital(sentence, first, last)) keep(span, { group, form: 'capital' });
      };
      for (const token of sentence.words.filter(isTermWord)) {
        const next = sentence.tokens[token.index + 1];
        consider(token, token);
        if (isTermWord(next) && next.gap === ' ' && hasCapital(next) === hasCapital(token))
          consider(token, next);
      }
    }
  },
  judge(uses, context) {
    const capitalized = new Set(
      uses.filter(({ fact }) => fact.form === 'capital').map(({ fact }) => fact.group),
    );
    const conflicts = conflictsIn(
      uses.filter(({ fact }) => capitalized.has(fact.group)),
      undefined,
      ({ group, form }) => Number((form === 'lower') === group.split(' ').every(isWord)),
    );
    const slips = conflicts.filter((conflict) => isSlip(conflict, isOffhand(context.standards.context)));
    reportConflicts(slips, context, (_, model) => ({ fixes: [model.text] }));
  },
};
