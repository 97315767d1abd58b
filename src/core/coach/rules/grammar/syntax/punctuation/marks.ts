import { EDGE, isLowerCase, spanOf } from '../../../../../english/scan.js';
import type { Token } from '../../../../../english/token.js';
import { isWord } from '../../../../../english/lexicon/dictionary.js';
import type { SentenceRule } from '../../../../rule.js';
import { isJotting } from '../../../../../english/subjects-and-verbs.js';
import { atEachToken, onWords, type TokenCheck } from '../token-check.js';

const isPlainWord = (token: Token): boolean => token.kind === 'word' && !token.isShielded;
const isLongWord = (token: Token): boolean =>
  isPlainWord(token) && token.text.length > 1 && isWord(token.text);

const checkDoubledSpace: TokenCheck = (token, { near, sentence, report }) => {
  const previous = near(-1);
  // Longer runs line up columns.
  if (token.gap !== '  ' || !isPlainWord(token) || sentence.block.kind === 'comment') return;
  if (!isPlainWord(previous) && previous.text !== ',') return;
  report(
    { start: previous.end, end: token.start },
    { message: 'One space is enough.', fixes: [' '], isSafe: true },
  );
};

const checkSpaceBefore = onWords([...',.;?!)'], (mark, { near, sentence, report }) => {
  if (mark.gap !== ' ' || !isPlainWord(near(-1))) return;
  const next = near(1);
  const isTight = next !== EDGE && next.gap === '';
  if (isTight && !(mark.text === ',' && isPlainWord(next))) return;
  if (next.text === mark.text || (mark.text !== ',' && mark.text !== ';' && next !== EDGE)) return;
  // A dot that the text runs on after is an argument, as in "git add . first".
  if (isJotting(sentence) || /^\. \p{Ll}/u.test(sentence.block.text.slice(mark.start, mark.end + 2))) return;
  const opensEllipsis = sentence.block.text.startsWith('. . .', mark.start);
  if (opensEllipsis) return;
  const message = `No space goes before “${mark.text}”.`;
  report({ start: near(-1).end, end: mark.end }, { message, fixes: [isTight ? ', ' : mark.text] });
});

const checkSpaceAfter = onWords([...',.;?!'], (mark, { near, sentence, report }) => {
  if (mark.gap) return;
  const [previous, next] = [near(-1), near(1)];
  if (next.gap || (!isLongWord(next) && next.text !== 'I')) return;
  if (!isLongWord(previous) && !(mark.text === ',' && previous.kind === 'number')) return;
  if (mark.text !== ',') {
    const startsSentence = /^\p{Lu}\p{Ll}*$/u.test(next.text) && isLowerCase(previous);
    const isInName = (previous.gap === '' && previous.index > 0) || near(2).gap === '';
    if (!startsSentence || isInName) return;
  }
  if (isJotting(sentence)) return;
  report(spanOf(mark, next), {
    message: `Put a space after “${mark.text}”.`,
    fixes: [`${mark.text} ${next.text}`],
  });
});

export const spacing: SentenceRule = {
  id: 'spacing',
  pass: 'grammar',
  title: 'Spacing',
  explanation:
    'One space goes between words. Commas, full stops and the like sit tight against the word before them, and have a space after.',
  limit: 'Two spaces after a full stop are your choice, and so is the spacing of a jotting.',
  flags: [
    { text: 'We packed bread⟦,cheese⟧ and apples.', fix: ', cheese' },
    { text: 'We packed bread⟦ ,⟧ cheese and apples.', fix: ',' },
    { text: 'The train was⟦  ⟧late.', fix: ' ' },
    { text: 'We missed the train⟦.Then⟧ it rained.', fix: '. Then' },
  ],
  leaves: [
    'It rained.  We stayed in.',
    'It costs 1,200 euros.',
    'We moved to .NET last year.',
    'The sign said that the road was shut . . . We went on.',
    'Call `run` , then wait.',
  ],
  checkSentence: atEachToken(checkDoubledSpace, checkSpaceBefore, checkSpaceAfter),
};

export const doubledPunctuation: SentenceRule = {
  id: 'doubled-punctuation',
  pass: 'grammar',
  title: 'Doubled punctuation',
  explanation:
    'One mark does the job. Two commas or two full stops in a row are a slip of the finger, and an ellipsis has three dots.',
  limit: 'It leaves “!!” and “??”, which are meant.',
  flags: [
    { text: 'We left early⟦,,⟧ before the rain.', fix: ',' },
    { text: 'That was the last train⟦..⟧', fix: '.' },
  ],
  leaves: [
    'Well... maybe.',
    'Bring pens, paper, etc., and a snack.',
    'Really?!',
    'Count through 1..10 slowly.',
  ],
  checkSentence: atEachToken((mark, { near, sentence, report }) => {
    if (mark.kind !== 'punctuation' || mark.gap || !isPlainWord(near(-1))) return;
    const next = near(1);
    if (mark.text === '..' && next === EDGE && !near(-1).text.endsWith('.') && !isJotting(sentence)) {
      report(mark, { message: 'Use one full stop, or three for an ellipsis.', fixes: ['.', '...'] });
    } else if (
      /^(?:,,|;;|,\.|,;|;,)$/.test(mark.text + next.text) &&
      !next.gap &&
      (near(2) === EDGE || near(2).gap)
    ) {
      const fix = near(2) === EDGE ? next.text : mark.text;
      report(spanOf(mark, next), { message: 'One mark is enough here.', fixes: [fix] });
    }
  }),
};
