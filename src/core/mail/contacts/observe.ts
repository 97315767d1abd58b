import { sentencesIn } from '../../english/sentence-spans.js';
import { unwrapped } from '../../english/sentences.js';
import { NOT_NAMES } from '../../messages/greeting-words.js';
import { partsOfMails, type MailParts } from '../../messages/mail-parts.js';
import { withoutRepeatedSignatures } from '../../messages/repeated-signature.js';
import type { MailWords } from '../../messages/sample.js';
import { hasKnownCloser } from '../../messages/sign-off.js';
import { countWords } from '../../text/words.js';
import { courtesiesIn } from '../courtesies.js';
import { pronounOf } from '../pronoun.js';
import type { MailRegister } from '../style.js';
import { languageOf, type Language } from '../../messages/language.js';
import { greetsByNameOnly, isNameOnly } from './names-only.js';
import { NONE } from './profile.js';

/** What one mail shows. */
export interface Observation {
  /** Missing, like the closing, if it belongs to one occasion. */
  greeting?: string;
  closing?: string;
  signedAs?: string;
  language?: Language;
  pronoun?: 'du' | 'sie';
  register?: MailRegister;
  words: number;
  sentences: number;
  courtesies: string[];
  isWarm: boolean;
  isHedged: boolean;
  commits: boolean;
}

const anyOf = (words: string): RegExp => new RegExp(`(?:^|\\P{L})(?:${words})(?!\\p{L})`, 'iu');
const FORMAL =
  /^(?:sehr geehrte|dear (?:mr|mrs|ms|dr|prof|sir|madam))|mit freundlichen|hochachtungsvoll|sincerely|faithfully/im;
const FAMILIAR =
  /^(?:hey|yo|hiya|huhu|moin|servus)\b|^(?:cheers|love|hugs|xx|xo|liebe grüße|lg|bis bald|bis dann|take care)/im;
const WARM = anyOf(
  'love|hugs?|miss you|lovely|wonderful|so glad|can.t wait|hope|freue?|herzlich\\p{L}*|liebe grüße|hoffe|schön',
);
const HEDGED = anyOf(
  'maybe|perhaps|possibly|might|wondering|would you mind|if possible|vielleicht|eventuell|könnten?|falls möglich',
);
const COMMITS = anyOf(
  'i will|i.ll|i promise|i confirm|ich werde|ich kümmere|ich schicke|ich sende|ich melde mich|ich bestätige',
);

const FOR_ONE_OCCASION = anyOf(
  'morning|afternoon|evening|night|weekend|week|holidays?|advance|happy|merry|morgen|abend|wochenende|voraus|frohe[ns]?',
);

function registerOf(frame: string, pronoun: Observation['pronoun']): MailRegister | undefined {
  if (FORMAL.test(frame)) return 'formal';
  if (pronoun) return pronoun === 'du' ? 'private' : 'semi-formal';
  if (FAMILIAR.test(frame)) return 'private';
  return /^(?:dear|hello|good |guten )|regards/im.test(frame) ? 'semi-formal' : undefined;
}

/** With no closer above it, a last "ok" or "no" is an answer, though it may spell the sender's initials. */
function signatureIn({ ending, signOff, senderWords }: MailParts): string | undefined {
  const name = ending?.name ?? '';
  if (ending && hasKnownCloser(ending)) return isNameOnly(name, senderWords) ? ending.name : undefined;
  const lower = name.toLowerCase();
  const isSpelledOut = lower.split(' ').every((word) => senderWords.includes(word));
  return isSpelledOut || (name !== lower && !NOT_NAMES.has(lower)) ? signOff?.ownName : undefined;
}

function observationOf(parts: MailParts): Observation {
  const { text, recipientWords: nameWords, greeting: greeted, ending } = parts;
  const greeting =
    text
      .slice(0, text.lastIndexOf(greeted?.rest ?? text))
      .trim()
      .split('\n', 1)[0] ?? '';
  const isClosed = ending !== undefined && hasKnownCloser(ending);
  const closer = isClosed ? `${ending.closer}${ending.joint.replace(/[^,!.]/g, '')}` : undefined;
  const name = signatureIn(parts);
  const body = isClosed ? ending.rest : parts.body;
  const sentences = sentencesIn(unwrapped(body)).filter((sentence) => /\p{L}/u.test(sentence));
  const firstWords = text.toLowerCase().split(/\P{L}+/u, 3);
  const isAddressed = firstWords.some((word) => nameWords.includes(word));
  const isUnfit = greeted
    ? FOR_ONE_OCCASION.test(greeting) || !greetsByNameOnly(greeting, greeted, nameWords)
    : isAddressed;
  const language = languageOf(text);
  const pronoun = language === 'de' ? pronounOf(body) : undefined;
  return {
    greeting: isUnfit ? undefined : greeting || NONE,
    // A closing that is in no table is the user's own sentence, and is not kept.
    closing: FOR_ONE_OCCASION.test(closer ?? '')
      ? undefined
      : (closer ?? (ending?.closer ? undefined : NONE)),
    signedAs: nameWords.includes(name?.toLowerCase() ?? '') ? undefined : name,
    language,
    pronoun,
    register: registerOf(`${greeting}\n${closer ?? ''}`, pronoun),
    words: countWords(body),
    sentences: Math.max(1, sentences.length),
    courtesies: courtesiesIn(body),
    isWarm: WARM.test(text) || /!|\p{Extended_Pictographic}/u.test(body),
    isHedged: HEDGED.test(body),
    commits: COMMITS.test(body),
  };
}

/** The mails are one writer's own words. */
export function observe(mails: MailWords[]): Observation[] {
  return partsOfMails(withoutRepeatedSignatures(mails)).map(observationOf);
}
