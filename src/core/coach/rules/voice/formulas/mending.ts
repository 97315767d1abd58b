import type { FormulaCounts, FormulaUse } from '../../../../english/formulas/formula.js';
import { quoteOf } from '../../../../english/formulas/formulas.js';
import type { Span } from '../../../../text/span.js';
import type { Block, Sentence } from '../../../../english/nodes.js';
import { ownFormulasLike, replacementBy } from './own-wording.js';
import { removalOf, type Edit } from './removal.js';
import { settingOf } from './setting.js';

/** The span is wide enough for every fix. */
export interface Mending extends Span {
  fixes: string[];
  /** The formula as the text has it. */
  written: string;
  /** What the writer says instead, if that fits here. */
  own?: string;
  /** Whether the first fix only takes out stock padding. A hedge says how sure the writer is, so it is none. */
  isPadding: boolean;
}

/** A fix across markup or a line break cannot be made, and would take its finding along. */
function isOnPlainText({ start, end }: Edit, { text, plain: { offsets, shielded } }: Block): boolean {
  return (
    (offsets[end - 1] ?? 0) - (offsets[start] ?? 0) === end - 1 - start &&
    !shielded.subarray(start, end).includes(1) &&
    !text.slice(start, end).includes('\n')
  );
}

/** Whether it starts or ends at the edge of emphasis or of a link, which a cut would leave empty or loose. */
function touchesMarkup({ start, end }: Edit, { text, plain: { offsets } }: Block): boolean {
  const followsMarkup = (offsets[start] ?? 0) !== (start === 0 ? 0 : (offsets[start - 1] ?? 0) + 1);
  return followsMarkup && (end === text.length || offsets[end] !== (offsets[end - 1] ?? 0) + 1);
}

export function mendingOf(use: FormulaUse, sentence: Sentence, counts: FormulaCounts): Mending {
  const { block } = sentence;
  const setting = settingOf(use, sentence);
  const end = setting.words.at(-1)?.end ?? use.end;
  const isPossible = (edit: Edit | undefined): edit is Edit =>
    edit !== undefined && isOnPlainText(edit, block);
  const replacements = ownFormulasLike(use.formula, counts).flatMap((own) => {
    const edit = replacementBy(own, setting);
    return isPossible(edit) ? [{ ...edit, own }] : [];
  });
  const removal = removalOf(setting);
  const removals = isPossible(removal) && !touchesMarkup(removal, block) ? [removal] : [];
  const edits = [...removals, ...replacements];
  const span = {
    start: Math.min(use.start, ...edits.map((edit) => edit.start)),
    end: Math.max(end, ...edits.map((edit) => edit.end)),
  };
  return {
    ...span,
    fixes: edits.map(
      (edit) => block.text.slice(span.start, edit.start) + edit.text + block.text.slice(edit.end, span.end),
    ),
    written: quoteOf(use.formula, block.text.slice(use.start, end)),
    own: replacements[0]?.own.says,
    isPadding: removals.length > 0 && use.formula.isStock === true && use.formula.job !== 'hedge',
  };
}
