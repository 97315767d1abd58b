import type { EarlyReview, Review } from '../core/coach/review.js';
import type { Outline, OutlineRequest } from '../core/decks/outline/outline.js';
import type { KeptSlide, StudiedDeck } from '../core/decks/style/memory.js';
import type { Fingerprint } from '../core/fingerprint/fingerprint.js';
import type { VoiceMatch } from '../core/fingerprint/match.js';
import type { RelatedNote, RelatedOptions, RelatedQuery } from '../core/related/note-index.js';
import type { Measures } from '../core/english/measures/measures.js';
import type { Buckets } from '../core/voice/learn-voice.js';
import type { VoiceProfile } from '../core/voice/voice-profile.js';
import type { CheckJob, CheckResult } from '../workflows/agent/check.js';
import type { EarlyReviewJob, ReviewJob } from '../workflows/coach/run-review.js';
import type { DeckProposal, Keeping, TighteningRequest } from '../workflows/decks/analyse.js';
import type { Gathered } from '../workflows/fingerprint/gather.js';
import type { DriftAudit, Judgement } from '../workflows/fingerprint/judge.js';
import type { MeasuredChannel } from '../workflows/fingerprint/measure-messages.js';
import type { MeasuredTexts } from '../workflows/fingerprint/measure-texts.js';
import type { Assessment, Submission } from '../workflows/model/assess.js';
import type { CursorPassage } from '../workflows/notes/cursor-passage.js';
import type { Excerpt } from '../workflows/notes/excerpt.js';
import type { Mention } from '../workflows/notes/mention.js';
import type {
  Gathering,
  GatheringRequest,
  ListedStub,
  ScanStep,
  StubListRequest,
} from '../workflows/notes/stub-scans.js';
import type { ContactFinding, ContactQuery } from '../workflows/mail/learn-contact.js';
import type { ExportSurvey } from '../workflows/sampling/export-authors.js';
import type { ExportSampling } from '../workflows/sampling/sample-exports.js';
import type { SourceSample } from '../workflows/sampling/source-sample.js';

export interface PickedFile {
  /** The bytes stay on disk until the worker asks for a slice. */
  blob: Blob;
  path: string;
  isInFolder: boolean;
}

export interface IndexJob {
  /** Names one of the worker's indexes. */
  key: string;
  /** Starts from an empty index. */
  isNew: boolean;
  /** A note without text is removed. */
  notes: { path: string; text?: string }[];
}

export interface RelatedJob {
  key: string;
  query: RelatedQuery;
  options: RelatedOptions;
}

/** How a review stands after one turn in the worker. */
export type ReviewTurn = { review: Review } | { share: number };

/**
 * Each job's input and output. `sampleExports` works on the files of the last `surveyExports`.
 * `lost` means that the worker no longer has that index or review. A `ticket` names one review that takes turns.
 */
export interface Jobs {
  surveyExports: { input: { files: PickedFile[]; since: number }; output: ExportSurvey };
  sampleExports: { input: ExportSampling; output: SourceSample[] };
  contactFromExport: { input: ContactQuery & { files: PickedFile[] }; output: ContactFinding };
  studyDeck: { input: PickedFile; output: StudiedDeck };
  tighten: { input: TighteningRequest; output: DeckProposal };
  outline: { input: OutlineRequest; output: Outline };
  fingerprintKept: { input: Keeping[]; output: KeptSlide[] };
  assess: { input: Submission; output: Assessment };
  review: { input: ReviewJob; output: Review };
  earlyReview: { input: EarlyReviewJob; output: EarlyReview };
  beginReview: { input: { ticket: number; job: ReviewJob }; output: ReviewTurn | 'lost' };
  continueReview: { input: { ticket: number }; output: ReviewTurn | 'lost' };
  abandonReview: { input: { ticket: number }; output: void };
  check: { input: CheckJob; output: CheckResult };
  measure: { input: string; output: Measures };
  fingerprint: { input: string[]; output: Fingerprint };
  voiceMatch: { input: { fingerprint: Fingerprint; text: string }; output: VoiceMatch };
  measureTexts: { input: { gathered: Gathered; createdAt: string }; output: MeasuredTexts };
  measureVoice: { input: { sources: SourceSample[]; today: string }; output: VoiceProfile };
  measureMessages: { input: { buckets: Buckets; today: string }; output: MeasuredChannel[] };
  judge: { input: { fingerprint: Fingerprint; text: string }; output: Judgement };
  auditDrift: { input: { fingerprint: Fingerprint; gathered: Gathered }; output: DriftAudit };
  indexNotes: { input: IndexJob; output: 'done' | 'lost' };
  relatedNotes: { input: RelatedJob; output: RelatedNote[] | 'lost' };
  passageAtCursor: { input: { note: string; cursor: number }; output: CursorPassage | undefined };
  excerpts: { input: { note: string; terms: string[] }[]; output: (Excerpt | undefined)[] };
  listStubs: { input: ScanStep<StubListRequest>; output: ListedStub[] | undefined };
  gatherPassages: { input: ScanStep<GatheringRequest>; output: Gathering | undefined };
  findMentions: { input: { note: string; names: string[] }; output: (Mention | undefined)[] };
}
export type JobName = keyof Jobs;

export interface JobRequest<Name extends JobName = JobName> {
  job: Name;
  input: Jobs[Name]['input'];
}

export type JobReply<Name extends JobName = JobName> =
  | { kind: 'progress'; share: number }
  | { kind: 'done'; output: Jobs[Name]['output'] }
  | { kind: 'failed'; cause: string };
