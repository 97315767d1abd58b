import type { ExportFile } from '../connectors/exports/export.js';
import { openExports, type OpenedExports } from '../connectors/exports/open-exports.js';
import { messageOf } from '../core/user-error.js';
import { contactFromExport } from '../workflows/mail/learn-contact.js';
import { surveyExports } from '../workflows/sampling/export-authors.js';
import { sampleExports } from '../workflows/sampling/sample-exports.js';
import type { JobName, JobReply, JobRequest, Jobs, PickedFile } from './protocol.js';

let opened: OpenedExports = { exports: [], rejected: [] };

const reply = (message: JobReply): void => self.postMessage(message);

/** Posts once for each whole percent, since an export can have tens of thousands of files. */
function progressReporter(): (share: number) => void {
  let lastPercent = -1;
  return (share) => {
    const percent = Math.floor(share * 100);
    if (percent !== lastPercent) reply({ kind: 'progress', share });
    lastPercent = percent;
  };
}

function toExportFile({ blob, path, isInFolder }: PickedFile): ExportFile {
  const read = async (start: number, end: number): Promise<Uint8Array> =>
    new Uint8Array(await blob.slice(start, end).arrayBuffer());
  return { path, isInFolder, size: blob.size, read };
}

const HANDLERS: { [Name in JobName]: (input: Jobs[Name]['input']) => Promise<Jobs[Name]['output']> } = {
  async surveyExports({ files, since }) {
    opened = await openExports(files.map(toExportFile), progressReporter());
    return surveyExports(opened, since);
  },
  sampleExports: (sampling) => sampleExports(opened, sampling, progressReporter()),
  contactFromExport: async ({ files, ...query }) =>
    contactFromExport(await openExports(files.map(toExportFile), progressReporter()), query),
  // Imported on first use, so that reading an export does not set up the coach.
  review: async (job) =>
    (await import('../workflows/coach/run-review.js')).runReview(job, progressReporter()),
  earlyReview: async (job) => (await import('../workflows/coach/run-review.js')).runEarlyReview(job),
  beginReview: async ({ ticket, job }) => (await import('./open-reviews.js')).beginReview(ticket, job),
  continueReview: async ({ ticket }) => (await import('./open-reviews.js')).continueReview(ticket),
  abandonReview: async ({ ticket }) => (await import('./open-reviews.js')).abandonReview(ticket),
  check: async (job) => (await import('../workflows/agent/run-check.js')).runCheck(job),
  measure: async (note) => (await import('../core/english/measures/measure-note.js')).measureNote(note),
  async fingerprint(texts) {
    const { Fingerprinter } = await import('../core/fingerprint/fingerprint.js');
    const fingerprinter = new Fingerprinter();
    for (const text of texts) fingerprinter.add(text);
    return fingerprinter.finish(new Date().toISOString());
  },
  voiceMatch: async ({ fingerprint, text }) =>
    (await import('../core/fingerprint/match.js')).voiceMatch(fingerprint, text),
  async measureTexts({ gathered, createdAt }) {
    const { measureTexts } = await import('../workflows/fingerprint/measure-texts.js');
    return measureTexts(gathered, createdAt, progressReporter());
  },
  measureVoice: async ({ sources, today }) =>
    (await import('../workflows/learn/measure-voice.js')).measureVoice(sources, today),
  async measureMessages({ buckets, today }) {
    const { measureMessages } = await import('../workflows/fingerprint/measure-messages.js');
    return measureMessages(buckets, today);
  },
  judge: async ({ fingerprint, text }) =>
    (await import('../workflows/fingerprint/judge.js')).judge(fingerprint, text),
  async auditDrift({ fingerprint, gathered }) {
    const { auditDrift } = await import('../workflows/fingerprint/judge.js');
    return auditDrift(fingerprint, gathered, progressReporter());
  },
  studyDeck: async (file) => (await import('../workflows/decks/analyse.js')).studyDeck(toExportFile(file)),
  tighten: async (request) => (await import('../workflows/decks/analyse.js')).proposeTightening(request),
  outline: async (request) => (await import('../workflows/decks/analyse.js')).proposeOutline(request),
  fingerprintKept: async (keepings) =>
    keepings.flatMap((await import('../workflows/decks/analyse.js')).fingerprintKept),
  assess: async (submission) => (await import('../workflows/model/assess.js')).assess(submission),
  indexNotes: async (job) => (await import('./note-indexes.js')).indexJob(job),
  relatedNotes: async (job) => (await import('./note-indexes.js')).relatedJob(job),
  passageAtCursor: async ({ note, cursor }) =>
    (await import('../workflows/notes/cursor-passage.js')).passageAtCursor(note, cursor),
  async excerpts(notes) {
    const { excerptOf } = await import('../workflows/notes/excerpt.js');
    return notes.map(({ note, terms }) => excerptOf(note, terms));
  },
  listStubs: async (step) => (await import('./stub-scans.js')).scanners.listStubs(step),
  gatherPassages: async (step) => (await import('./stub-scans.js')).scanners.gatherPassages(step),
  async findMentions({ note, names }) {
    const { findMention } = await import('../workflows/notes/mention.js');
    return names.map((name) => findMention(note, name));
  },
};

async function handle<Name extends JobName>({ job, input }: JobRequest<Name>): Promise<void> {
  try {
    reply({ kind: 'done', output: await HANDLERS[job](input) });
  } catch (error) {
    reply({ kind: 'failed', cause: messageOf(error) });
  }
}

self.addEventListener('message', (event: MessageEvent<JobRequest>) => void handle(event.data));
