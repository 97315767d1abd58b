// The four actions: what each sends, and where the accepted text goes.
import type { Syntax } from '../../core/decks/slide.js';
import { describeRules } from '../../core/decks/style/describe.js';
import { COMMON_LIMITS, type DeckRules } from '../../core/decks/style/rules.js';
import type { ContactProfile } from '../../core/mail/contacts/profile.js';
import { textSpanOf, type Frame } from '../../core/mail/draft/frame.js';
import { CITATION, citedNumbers } from '../../core/model/citations.js';
import { marksOf, newMarks, withoutModelText } from '../../core/model/marks.js';
import { proseSpans } from '../../core/model/prose-spans.js';
import { slidePiece, slidesToReword, withRewordedSlides } from '../../core/decks/slide-piece.js';
import { BUDGET, grouped, type Task } from '../../core/model/task.js';
import { withoutExpansions } from '../../core/stubs/earlier-expansions.js';
import type { GatheredPassage } from '../../core/stubs/expansion.js';
import { quotedLines } from '../../core/stubs/quote.js';
import { citation, withBlock } from '../../core/stubs/render.js';
import { applyEdits } from '../../core/text/edits.js';
import { lineEndingOf, withLineEnding } from '../../core/text/line-endings.js';
import { textAt, type Span } from '../../core/text/span.js';
import { counted } from '../../core/text/words.js';
import { UserError } from '../../core/user-error.js';
import { withoutStubTag, type ExpansionChoice, type ExpansionProposal } from '../notes/expand.js';
import type { VaultFiles } from '../ports.js';
import type { Settings } from '../settings.js';
import { withModelMarks } from './marks.js';
import { readSendable, sendable } from './privacy.js';

/** For each piece, the texts of the parts that the user accepted. */
export type Accepted = string[][];

export interface ModelAction<Result> {
  task: Task;
  remark?: string;
  finish(accepted: Accepted): Result;
}

export const piecesAt = (text: string, spans: Span[]): Task['pieces'] =>
  spans.map((span) => ({ text: withLineEnding(textAt(text, span), '\n') }));

export function withAccepted(text: string, spans: Span[], accepted: Accepted): string {
  const ending = lineEndingOf(text);
  return applyEdits(
    text,
    spans.flatMap((span, index) =>
      (accepted[index] ?? []).map((part) => ({ ...span, text: withLineEnding(part, ending) })),
    ),
  );
}

/** `selectionIn` gives the selection for the note as it is read. */
export async function rewriteAction(
  files: VaultFiles,
  settings: Settings,
  path: string,
  selectionIn?: (note: string) => Span,
): Promise<ModelAction<Promise<void>>> {
  const note = await readSendable(files, path, settings);
  const spans = proseSpans(note, selectionIn?.(note));
  return {
    task: { action: 'rewrite', pieces: piecesAt(note, spans) },
    finish: (accepted) =>
      files.update(path, (current) => {
        if (current !== note) throw new UserError('The note has changed since, so nothing was applied.');
        const changed = withAccepted(note, spans, accepted);
        return withModelMarks(changed, newMarks(note, changed), path);
      }),
  };
}

export async function expandAction(
  files: VaultFiles,
  settings: Settings,
  { stub, writer }: ExpansionProposal,
  choice: ExpansionChoice,
): Promise<ModelAction<Promise<void>>> {
  const existing = await readSendable(files, stub.path, settings);
  const note = withoutModelText(withoutExpansions(existing));
  const passages: GatheredPassage[] = [];
  for (const passage of choice.passages)
    if (await sendable(files, passage.path, settings)) passages.push(passage);
  if (passages.length === 0)
    throw new UserError('Every ticked passage is from a private note, so there is nothing to send.');
  const sourceOf = (passage: GatheredPassage): string =>
    `${passage.title}: ${quotedLines(passage, writer).join('\n').replace(CITATION, '')}`;
  const groups = grouped(passages, ({ text }) => text.length);
  const [opening] = piecesAt(note, proseSpans(note));
  const text = [stub.names[0], opening && opening.text.length < BUDGET.characters / 4 && opening.text]
    .filter(Boolean)
    .join('\n\n');
  const linked = (paragraph: string, group: GatheredPassage[]): string =>
    paragraph.replace(CITATION, (written) => {
      const links = citedNumbers(written)
        .flatMap((number) => group[number - 1] ?? [])
        .map((passage) => citation(passage, writer));
      return links.length > 0 ? ` (${[...new Set(links)].join(', ')})` : '';
    });
  const withheld = choice.passages.length - passages.length;
  return {
    task: {
      action: 'expand',
      pieces: groups.map((group) => ({ text, sources: group.map(sourceOf), existing })),
    },
    remark: withheld > 0 ? `Left out as private: ${counted(withheld, 'passage')}.` : undefined,
    finish: (accepted) =>
      files.update(stub.path, (current) => {
        if (current === undefined)
          throw new UserError(`${stub.path} has been moved or deleted, so nothing was written.`);
        const paragraphs = groups.flatMap((group, index) =>
          (accepted[index] ?? []).map((paragraph) => linked(paragraph, group)),
        );
        const present = new Set(current.split(/\r?\n/));
        const block = [...new Set(paragraphs)].filter((paragraph) => !present.has(paragraph)).join('\n\n');
        const kept = choice.removesTag ? withoutStubTag(current, stub.path) : current;
        if (block === '') return kept;
        return withModelMarks(withBlock(kept, kept.length, block), marksOf(block), stub.path);
      }),
  };
}

/** Neither the contact's name and address nor the greeting and closing are sent. */
export function mailAction(
  body: string,
  frame: Frame,
  profile: ContactProfile | undefined,
): ModelAction<string> {
  const spans = proseSpans(body, textSpanOf(body, frame));
  const fields = [
    'language',
    'pronoun',
    'register',
    'category',
    'brevity',
    'warmth',
    'directness',
    'commitment',
    'sentenceLength',
  ] as const;
  const known = fields.flatMap((field) =>
    profile?.[field] === undefined ? [] : `- ${field}: ${profile[field]}`,
  );
  return {
    task: {
      action: 'mail',
      pieces: piecesAt(body, spans),
      guidance:
        known.length > 0
          ? ['How they write to this reader:', ...known]
          : ['The reader is a stranger. Be neutral.'],
    },
    finish: (accepted) => withAccepted(body, spans, accepted),
  };
}

/** `text` is one slide or a whole deck. */
export function slidesAction(text: string, syntax: Syntax, rules: DeckRules): ModelAction<string> {
  const deckRules = {
    ...COMMON_LIMITS,
    ...rules,
    speakerNotes: undefined,
    notesRatio: undefined,
    usualBullets: undefined,
    mostBullets: undefined,
  };
  const guidance = [
    'Their slide rules:',
    ...describeRules(deckRules).map(([topic, rule]) => `- ${topic}: ${rule}`),
  ];
  return {
    task: {
      action: 'slides',
      pieces: slidesToReword(text, syntax).map((slide) => ({ text: slidePiece(text, slide) })),
      guidance,
      deckRules,
    },
    finish: (accepted) =>
      withRewordedSlides(
        text,
        syntax,
        accepted.map(([part]) => part),
      ),
  };
}
