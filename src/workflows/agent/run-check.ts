// This holds the voice rules and the tagger, so it is loaded on first use, and in the plugin by the worker only.
import type { Finding } from '../../core/coach/finding.js';
import type { Habits } from '../../core/coach/habits.js';
import { standardsOf } from '../../core/coach/profile.js';
import { Reviewer } from '../../core/coach/review.js';
import { paddingRule } from '../../core/coach/rules/voice/formulas/padding.js';
import { VOICE_RULES } from '../../core/coach/rules/voice/index.js';
import { LEAST_WORDS_TO_JUDGE } from '../../core/fingerprint/likeness/signature.js';
import { voiceMatch } from '../../core/fingerprint/match.js';
import { languageOf } from '../../core/messages/language.js';
import { sum } from '../../core/statistics.js';
import { textAt } from '../../core/text/span.js';
import { counted, listed } from '../../core/text/words.js';
import { formSigns } from '../../core/voice/draft-signs.js';
import type { CheckJob, CheckResult, DraftFinding, Verdict } from './check.js';
import { readDraft, type ReadDraft } from './read-draft.js';
import { readerSigns } from './reader-habits.js';
import { editsBetween, isOrnament, repaired } from './repair.js';
import { FAILING_WEIGHT, matchSign, phraseSigns, ruleSigns, type QuotingSign } from './signs.js';

interface Judgement extends Verdict {
  findings: DraftFinding[];
}

/** A lighter sign is not worth a revision. */
const LEAST_WEIGHT_TO_NAME = 0.4;

const HABIT_NAMES: [keyof Habits, string][] = [
  ['greeting', 'greeting'],
  ['signOff', 'sign-off'],
  ['formulas', 'phrases'],
  ['emDashes', 'dashes'],
  ['formatting', 'formatting'],
  ['length', 'length'],
];

function findingOf({ rule, message, quote = '' }: QuotingSign, text: string): DraftFinding {
  const at = text.indexOf(quote);
  const span = at === -1 ? { start: 0, end: 0 } : { start: at, end: at + quote.length };
  return { rule, pass: 'voice', ...span, message, fixes: [], isSafe: false, quote: textAt(text, span) };
}

const isAbout = (found: Finding, other: Finding): boolean =>
  found.rule === other.rule &&
  (other.rule !== 'voice-formula' || (found.start < other.end && other.start < found.end));

class DraftChecker {
  private readonly reviewer: Reviewer;
  private readonly habits: Habits;
  private readonly judged = new Map<string, Judgement>();

  constructor(private readonly job: CheckJob) {
    this.reviewer = new Reviewer(standardsOf(job.profile), VOICE_RULES);
    this.habits = job.profile.habits ?? {};
  }

  read(text: string): ReadDraft {
    return readDraft(text, this.job.profile.context === 'email', this.habits);
  }

  /** The padding that these signs hold against the draft. The voice match names what the fingerprint lacks. */
  private paddingIn(text: string, named: QuotingSign[]): Finding[] {
    if (named.length === 0) return [];
    const { fingerprint, profile } = this.job;
    const known = named.some(({ rule }) => rule === 'voice-match') ? fingerprint?.formulas : undefined;
    const rule = paddingRule((formula, written) => {
      const sign = named.find((other) => other.formula === formula);
      const isUnknown = known && !known[formula.id] && !this.habits.formulas?.counts[formula.id];
      if (sign || !isUnknown) return sign?.message;
      return `“${written}” is padding, and the writing in your fingerprint does not have it.`;
    });
    return new Reviewer(standardsOf(profile), [rule]).review(text).findings;
  }

  judge(text: string): Judgement {
    const judgement = this.judged.get(text) ?? this.weigh(text);
    this.judged.set(text, judgement);
    return judgement;
  }

  /** A draft that fails also gets a finding for each sign against it that no rule has named. */
  private weigh(text: string): Judgement {
    const { fingerprint, markers, reader, profile } = this.job;
    const { paragraphs, words, isEnglish, body } = this.read(text);
    const ruled = this.reviewer.review(text).findings;
    const match = isEnglish && fingerprint && voiceMatch(fingerprint, text, { explainsShort: true });
    const signs: QuotingSign[] = [
      ...(reader ? readerSigns(body, reader) : []),
      ...(isEnglish ? phraseSigns(paragraphs, words, this.habits.formulas) : []),
      ...(isEnglish && markers ? formSigns(body, markers) : []),
      ...(match ? [matchSign(match)] : []),
    ].filter(({ rule }) => !profile.rulesOff.includes(rule));
    const weight = sum([...ruleSigns(ruled), ...signs].map((sign) => sign.weight));
    const passes = weight < FAILING_WEIGHT;
    const named = signs.filter((sign) => !passes && sign.weight >= LEAST_WEIGHT_TO_NAME);
    const padding = this.paddingIn(text, named).filter(
      (cut) => !ruled.some((found) => found.isSafe && isAbout(found, cut)),
    );
    const findings = [...ruled, ...padding].map((found) => ({
      ...found,
      isSafe: found.isSafe || isOrnament(found, text),
      quote: textAt(text, found),
    }));
    const unnamed = named
      .map((sign) => findingOf(sign, text))
      .filter((other) => !findings.some((found) => isAbout(found, other)));
    return {
      passes,
      score: match && !match.isTooShort ? match.score : null,
      findings: [...findings, ...unnamed],
    };
  }

  /** What the verdict rests on, and what it does not. */
  scope({ words, isEnglish }: ReadDraft, score: number | null): string {
    const { fingerprint, reader } = this.job;
    const checked = [
      ...(reader?.hasProfile ? ['language', ...(reader.pronoun ? ['Du or Sie'] : [])] : []),
      ...HABIT_NAMES.filter(([habit]) => this.habits[habit]).map(([, name]) => name),
      ...(score === null ? [] : ['voice match']),
    ];
    const lead = checked.length > 0 ? `Checked: ${listed(checked)}. ` : '';
    const phrases =
      isEnglish && !this.habits.formulas
        ? ` Stock phrases were ${fingerprint ? 'weighed only by the voice match' : 'not checked either'}: too little of your writing is learned.`
        : '';
    const rest = `${lead}Not checked: facts, spelling and grammar.${phrases}`;
    if (!isEnglish) return `${rest} Nor was the wording, since the voice match reads English only.`;
    if (score !== null) return rest;
    return fingerprint
      ? `${rest} With ${counted(words, 'word')} it is too short for a score, which takes ${LEAST_WORDS_TO_JUDGE}, so its wording is only weak evidence.`
      : `${rest} There is no score, since no usable fingerprint is stored for this context.`;
  }
}

function whyUnchecked(
  { notLearned, reader }: CheckJob,
  { words, isEnglish, body }: ReadDraft,
): string | undefined {
  if (notLearned) return notLearned;
  if (words === 0) return 'It has no prose of its own. Quotations, headings and code do not count.';
  const isReadersLanguage = reader?.hasProfile && languageOf(body) === 'de';
  return isEnglish || isReadersLanguage
    ? undefined
    : 'It is not in English. German is checked only for a contact with a profile, and no other language is.';
}

export function runCheck(job: CheckJob): CheckResult {
  const { draft, remarks } = job;
  const checker = new DraftChecker(job);
  const read = checker.read(draft);
  const reason = whyUnchecked(job, read);
  if (reason) {
    const verdict = { passes: false, score: null };
    const untouched = { findings: [], text: draft, remaining: [], repaired: verdict, edits: [] };
    return { ...verdict, isChecked: false, summary: `Not checked. ${reason}`, ...untouched, remarks };
  }
  const before = checker.judge(draft);
  const text = repaired(draft, (current) => checker.judge(current).findings);
  const { findings: remaining, ...after } = checker.judge(text);
  return {
    ...before,
    text,
    remaining,
    isChecked: true,
    summary: before.passes ? 'Passes: this could be yours.' : 'Fails: this does not read as yours.',
    repaired: after,
    edits: editsBetween(draft, text),
    remarks: [...remarks, checker.scope(read, before.score)],
  };
}
