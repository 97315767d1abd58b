import type { Span } from '../../../text/span.js';
import type { Block } from '../../../english/nodes.js';
import type { Token } from '../../../english/token.js';
import type { GatherContext, NoteRule } from '../../rule.js';
import { isOwn, isRunningProse } from '../../../english/forms/prose.js';
import { groupBy } from './variants.js';

interface Mention {
  letters: string;
  /** What it stands for, if this mention says so. The span then covers both. */
  longForm?: string;
  /** Whether "a" or "an" stands before it, which the short form may not fit. */
  followsArticle?: boolean;
}

const ACRONYM = /^([A-Z]{2,7})s?$/;
const SKIPPABLE = /^(?:of|and|the|for|in|on|to|a|as|&)$/;

/** The farthest word of the phrase that spells the letters, read from an index forwards or backwards. */
function farEndOfLongForm(letters: string, tokens: Token[], from: number, step: 1 | -1): Token | undefined {
  const inOrder = <Item>(items: Item[]): Item[] => (step === 1 ? items : items.reverse());
  const wanted = inOrder([...letters.toLowerCase()]);
  for (let index = from; Math.abs(index - from) < 2 * letters.length; index += step) {
    const token = tokens[index];
    if (!token || ACRONYM.test(token.text)) return undefined;
    for (const part of inOrder(token.lower.split('-'))) {
      if (part.charAt(0) === wanted[0]) wanted.shift();
      else if (!SKIPPABLE.test(part) && !token.lower.includes('-')) return undefined;
    }
    if (wanted.length === 0) return token;
  }
  return undefined;
}

/** "Content delivery network (CDN)" or "CDN (content delivery network)". */
function definitionAt(
  tokens: Token[],
  acronym: Token,
  letters: string,
): { whole: Span; long: Span; first: Token } | undefined {
  const at = (offset: number): Token | undefined => tokens[acronym.index + offset];
  const [lead, before, after, inner] = [at(-2), at(-1), at(1), at(2)];
  if (lead && before?.text === '(' && after?.text === ')') {
    const first = farEndOfLongForm(letters, tokens, lead.index, -1);
    return (
      first && {
        first,
        whole: { start: first.start, end: after.end },
        long: { start: first.start, end: lead.end },
      }
    );
  }
  const last = after?.text === '(' && farEndOfLongForm(letters, tokens, acronym.index + 2, 1);
  const close = last && tokens[last.index + 1];
  if (!inner || !close || close.text !== ')') return undefined;
  return {
    first: acronym,
    whole: { start: acronym.start, end: close.end },
    long: { start: inner.start, end: last.end },
  };
}

function gather(block: Block, { keep }: GatherContext<Mention>): void {
  if (block.kind === 'heading' || block.kind === 'cell') return;
  for (const sentence of block.children) {
    const { tokens } = sentence;
    const isProse = isRunningProse(sentence);
    for (const token of tokens) {
      const letters = token.text === token.lower ? undefined : ACRONYM.exec(token.text)?.[1];
      if (!letters || !isOwn(token)) continue;
      const definition = definitionAt(tokens, token, letters);
      if (!definition) {
        // A bracket or a colon beside it gives some explanation, if not the words that it spells.
        if (isProse && !/^[():]$/.test(tokens[token.index + 1]?.text ?? '')) keep(token, { letters });
        continue;
      }
      const { whole, long, first } = definition;
      const followsArticle = /^an?$/.test(tokens[first.index - 1]?.lower ?? '');
      const written = block.text.slice(long.start, long.end).replace(/\s+/g, ' ');
      const longForm =
        /^\p{Lu}\P{Lu}+$/u.test(written) && first.index === 0 ? written.toLowerCase() : written;
      keep(whole, { letters, longForm, followsArticle });
    }
  }
}

export const acronymBeforeDefinition: NoteRule<Mention> = {
  id: 'acronym-before-definition',
  pass: 'consistency',
  title: 'An acronym used before it is explained',
  explanation:
    'Readers need the long form when they first meet an acronym. An explanation further down comes too late for anyone who did not know it.',
  limit:
    'An acronym that the note never explains is taken to be familiar. Headings and tables do not count as uses.',
  flags: [
    {
      text: 'The ⟦CDN⟧ went down at noon. A content delivery network (CDN) keeps copies of a site.',
      fix: 'content delivery network (CDN)',
    },
    {
      text: 'Our ⟦SLA⟧ ends in May. The SLA (service level agreement) is short.',
      fix: 'service level agreement (SLA)',
    },
  ],
  leaves: [
    'A content delivery network (CDN) keeps copies of a site. Our CDN went down at noon.',
    '## CDN\n\nA content delivery network (CDN) keeps copies of a site.',
    'The PDF is attached. Print the second page (PDF) only.',
  ],
  gather,
  judge(uses, { report }) {
    for (const [letters, mentions] of groupBy(uses, ({ fact }) => fact.letters)) {
      const [first] = mentions;
      const definition = mentions.find(({ fact }) => fact.longForm);
      if (!first || !definition?.fact.longForm || definition === first) continue;
      const { longForm } = definition.fact;
      const needsRewording = /(?:^|\ban? |[.?!] )$/i.test(
        first.block.text.slice(Math.max(0, first.start - 4), first.start),
      );
      const fits = !needsRewording && first.text.endsWith('s') === longForm.endsWith('s');
      report(first, {
        message: `“${letters}” is used here, but not explained until later.`,
        fixes: fits ? [`${longForm} (${first.text})`] : [],
        firstUse: definition,
      });
    }
  },
};

export const acronymDefinedTwice: NoteRule<Mention> = {
  id: 'acronym-defined-twice',
  pass: 'consistency',
  title: 'An acronym explained twice',
  explanation:
    'Explain an acronym once, and then use it. A second explanation makes readers check whether it now means something else.',
  limit: 'A list may repeat an explanation, as a glossary does, and so may a later section.',
  flags: [
    {
      text: 'We pay for a content delivery network (CDN). The ⟦content delivery network (CDN)⟧ is fast.',
      fix: 'CDN',
    },
    { text: 'Open a pull request (PR) first. Then tell ⟦public relations (PR)⟧ about it.' },
  ],
  leaves: ['We pay for a content delivery network (CDN).\n\n- CDN (content delivery network)'],
  gather(block, { standards, keep }) {
    gather(block, { standards, keep: (span, fact) => fact.longForm && keep(span, fact) });
  },
  judge(uses, { report }) {
    const stemOf = ({ longForm = '' }: Mention): string => longForm.toLowerCase().replace(/[\s-]|s$/g, '');
    for (const [letters, [first, ...repeats]] of groupBy(uses, ({ fact }) => fact.letters)) {
      for (const repeat of repeats) {
        if (!first || repeat.block.kind !== 'paragraph') continue;
        const isSame = stemOf(repeat.fact) === stemOf(first.fact);
        if (isSame && repeat.block.section !== first.block.section) continue;
        const short = new RegExp(`${letters}s?`).exec(repeat.text)?.[0] ?? letters;
        report(repeat, {
          message: `“${letters}” was already explained as “${first.fact.longForm}”.`,
          fixes: isSame && !repeat.fact.followsArticle ? [short] : [],
          firstUse: first,
        });
      }
    }
  },
};
