import { isPartOfCode } from '../../../english/scan.js';
import { wordSet } from '../../../text/word-set.js';
import { inCaseOf } from '../../../text/letter-case.js';
import { isWord } from '../../../english/lexicon/dictionary.js';
import { isNoun, type Token } from '../../../english/token.js';
import type { NoteRule, Use } from '../../rule.js';
import { isOwn } from '../../../english/forms/prose.js';
import { conflictsIn, reportConflicts, type Variant } from './variants.js';

interface Compound extends Variant {
  form: 'closed' | 'hyphenated' | 'open';
  /** A modifier describes the noun after it. */
  role: 'modifier' | 'noun' | 'unclear';
  /** Two nouns need no hyphen before a third: "customer service desk". */
  isNounPair: boolean;
}

/** Written another way, these are other words. */
const TWO_SENSES =
  wordSet(`recover recreate recreation resign resort reform release resent relay reserve resolve repress represent
  representation refund recount redress remark research review restore return repair replace recall record recollect
  recite reprove retreat coop unionized overall everyday everyone anyone sometime greenhouse blackboard blackbird
  whiteboard notebook background insight inline makeup`);
/** Nouns that are often written open, with a part that the tagger mistakes for a verb or an adverb. */
const OPEN_NOUNS = new Set(
  `data set, data base, back end, front end, work flow, work space, check list, check box, health care,
  time frame, time stamp, time line, road map, use case, mind set, skill set, tool kit, run time, life cycle,
  web page, web site, home page, user name, file name`.split(/,\s+/),
);
const HYPHENATED = /^[a-z]+(?:-[a-z]{2,}){1,2}$/;
/** A word of under eight letters is taken for a compound only if it has a part that short compounds have. */
const MAY_BE_CLOSED =
  /^(?:.{8}|e(?:mail|book)|(?:re|co|pre|non|sub|mid|on|off|out|in|up|web|run|end|bio)...)|...(?:up|in|on|off|out|by|end|set|time|line|box|bar|map)s?$/;

const isPlain = ({ text, lower, index }: Token): boolean =>
  text === lower || (index === 0 && text.slice(1) === lower.slice(1));
const singular = (word: string): string => (word.endsWith('s') ? word.slice(0, -1) : word);

/** Two words that work as one noun or adjective. A verb and its particle ("set up") do not. */
function isOpenCompound(first: Token, second: Token): boolean {
  const isPair =
    first.lower === 'well'
      ? second.pos === 'VERB' || second.pos === 'ADJ'
      : (second.pos === 'NOUN' && (first.pos === 'NOUN' || first.pos === 'ADJ')) ||
        (first.pos !== 'VERB' && OPEN_NOUNS.has(`${first.lower} ${singular(second.lower)}`));
  return (
    isPair && second.gap === ' ' && first.text.length > 2 && /^[a-z]{3,}$/.test(second.text) && isOwn(second)
  );
}

function roleOf(first: Token, last: Token, tokens: Token[]): Compound['role'] {
  const [before, after] = [tokens[first.index - 1], tokens[last.index + 1]];
  if (isNoun(after)) return 'modifier';
  // With no article, a hyphenated word may be the name of a package or a command.
  if (first === last && before?.pos === 'VERB') return 'unclear';
  // Its noun may come later: "both short-haul and long-haul flights".
  if (first === last && /^(?:and|or|\()$/.test(after?.lower ?? '')) return 'unclear';
  const isClear = first === last ? after?.pos !== 'ADJ' && after?.pos !== 'VERB' : first.pos === 'NOUN';
  return isClear ? 'noun' : 'unclear';
}

function compoundsAt(tokens: Token[], token: Token): [last: Token, Compound][] {
  const compound = (last: Token, words: string, form: Compound['form']): [Token, Compound] => [
    last,
    {
      group: singular(words),
      form,
      role: roleOf(token, last, tokens),
      isNounPair: form === 'open' && token.pos === 'NOUN',
    },
  ];
  const { lower, index } = token;
  if (lower.includes('-'))
    return HYPHENATED.test(lower) ? [compound(token, lower.replaceAll('-', ''), 'hyphenated')] : [];
  const next = tokens[index + 1];
  const compounds = MAY_BE_CLOSED.test(lower) ? [compound(token, lower, 'closed')] : [];
  if (next && isOpenCompound(token, next)) compounds.push(compound(next, lower + next.lower, 'open'));
  return compounds;
}

/** Without a closed form, only uses in one role clash: "a long-term plan" is right beside "in the long term". */
function comparable(uses: Use<Compound>[]): Use<Compound>[] {
  const groupsOf = (some: Use<Compound>[]): Set<string> => new Set(some.map(({ fact }) => fact.group));
  const parted = groupsOf(uses.filter(({ fact }) => fact.form !== 'closed'));
  const candidates = uses.filter(({ fact }) => parted.has(fact.group));
  const closed = groupsOf(candidates.filter(({ fact }) => fact.form === 'closed'));
  return candidates.flatMap((use) => {
    const { group, role } = use.fact;
    if (closed.has(group)) return use;
    return role === 'unclear' ? [] : { ...use, fact: { ...use.fact, group: `${group} ${role}` } };
  });
}

/**
 * Words with "self-" always take the hyphen, and two nouns that stand alone as one take none. Before a noun a hyphen is
 * never wrong, so only a pair of nouns can outvote it.
 */
function isSettled({ form, group, isNounPair }: Compound): boolean {
  if (group.startsWith('self')) return form === 'hyphenated';
  return group.endsWith(' modifier')
    ? form === 'hyphenated' || isNounPair
    : isNounPair && group.endsWith(' noun');
}

function hasTwoSenses(group: string): boolean {
  const stem = group.replace(/(?:ing|ed)$/, '');
  return [group, stem, `${stem}e`].some((word) => TWO_SENSES.has(word));
}

/** Settles a tie. */
function meritOf({ form, group, role, isNounPair }: Compound): number {
  if (form === 'closed') return isWord(group) ? 2 : -1;
  if (isNounPair) return 1.5;
  return Number((form === 'hyphenated') === (role === 'modifier'));
}

export const mixedCompounds: NoteRule<Compound> = {
  id: 'mixed-hyphenation',
  pass: 'consistency',
  title: 'A compound written in two ways',
  explanation:
    'Many compounds can be closed, hyphenated or open: “email” or “e-mail”, “dataset” or “data set”. Choose one. Grammar still decides some cases: “a well-known fact” is “well known”, and you “set up” a “setup”.',
  limit: 'An open form is compared only if it is a noun, or “well” with a participle.',
  flags: [
    { text: 'Send an email first. If two ⟦e-mails⟧ go unanswered, call.', fix: 'emails' },
    { text: 'The dataset is small. We cleaned the ⟦data set⟧ by hand.', fix: 'dataset' },
    { text: 'It is a well-known fact. She is also a ⟦well known⟧ author.', fix: 'well-known' },
    {
      text: 'We sell ⟦high speed⟧ drills, ⟦high speed⟧ saws and one high-speed lathe.',
      fix: 'high-speed',
    },
  ],
  leaves: [
    'It is a well-known fact. The author is well known.',
    'We need a long-term plan, because rents rise in the long term.',
    'They are repairing the speaker. After that it needs re-pairing with the phone.',
    'We sell the water-pump (with hose) and hand-pump kits. Each has a water pump.',
    'The setup is quick. You can set up a desk in minutes.',
    'It was a form of recreation. The re-creation of the battle took a day.',
    'Each night we start a backup task. If you have not tried backup-task, you should.',
  ],
  gather(block, { keep }) {
    for (const { tokens } of block.children) {
      for (const token of tokens) {
        if (token.kind !== 'word' || token.clitic || !isOwn(token) || !isPlain(token)) continue;
        for (const [last, compound] of compoundsAt(tokens, token)) {
          const span = { start: token.start, end: last.end };
          if (!hasTwoSenses(compound.group) && !isPartOfCode(span, { block })) keep(span, compound);
        }
      }
    }
  },
  judge(uses, context) {
    const conflicts = conflictsIn(comparable(uses), isSettled, meritOf);
    reportConflicts(conflicts, context, ({ text }, model) => {
      const stem = singular(model.text.toLowerCase());
      return { fixes: [inCaseOf(text, text.endsWith('s') ? `${stem}s` : stem)] };
    });
  },
};
