import { smallestEdit } from '../../text/edits.js';
import { textAt, type Span } from '../../text/span.js';
import type { PlainText } from '../../note/plain-text.js';
import type { Finding } from '../finding.js';
import type { Advice, RuleInfo, SourceMapping } from '../rule.js';

/** What is left when the first or only word is taken out of `**very good**` or of a link. */
const STRAY_MARK = /(?:^|\s)[*_=~]+(?:[\s.,]|$)|\[\s*\]/g;
const SIC = /^ ?[[(]sic[\])]/;

export function sourceSpan({ offsets }: PlainText, { start, end }: Span): Span {
  return { start: offsets[start] ?? 0, end: (offsets[end - 1] ?? 0) + 1 };
}

/** The longest stretch of the span that holds nothing shielded, without the spaces at its ends. */
function longestOpenStretch({ text, shielded }: PlainText, span: Span): Span | undefined {
  let best: Span | undefined;
  for (let start = span.start, end = start; start < span.end; start = ++end) {
    while (end < span.end && !shielded[end]) end++;
    const { 0: words = '', index = 0 } = /[\p{L}\p{N}](?:[^]*\S)?/u.exec(text.slice(start, end)) ?? {};
    if (words.length > (best ? best.end - best.start : 0))
      best = { start: start + index, end: start + index + words.length };
  }
  return best;
}

/** The fix as a replacement for the span's source, or undefined if it would disturb markup or a line break. */
function sourceFix(mapping: SourceMapping, span: Span, fix: string): string | undefined {
  const { text, offsets, source } = mapping;
  const outer = sourceSpan(mapping, span);
  const edit = smallestEdit(text.slice(span.start, span.end), fix);
  const [start, end] = [span.start + edit.start, span.start + edit.end];
  const insertAt = start === span.start ? outer.start : (offsets[start - 1] ?? 0) + 1;
  const from = start === end ? insertAt : (offsets[start] ?? 0);
  const removed = text.slice(start, end);
  if (!source.startsWith(removed, from) || removed.includes('\n')) return undefined;
  // Spaces on both sides of a comment only look like two.
  const hasMarkup = outer.end - outer.start !== span.end - span.start;
  if (hasMarkup && !(removed + edit.text).trim()) return undefined;
  const result = source.slice(outer.start, from) + edit.text + source.slice(from + removed.length, outer.end);
  const [lead, trail] = [
    source.slice(Math.max(0, outer.start - 3), outer.start),
    source.slice(outer.end, outer.end + 3),
  ];
  const strays = (middle: string): number => `${lead}${middle}${trail}`.match(STRAY_MARK)?.length ?? 0;
  return strays(result) > strays(textAt(source, outer)) ? undefined : result;
}

/** The advice as a finding in the block's source, or undefined if it touches what must be left alone. */
export function place(
  mapping: SourceMapping,
  rule: RuleInfo,
  span: Span,
  advice: Advice,
): Finding | undefined {
  const { message, fixes: plainFixes = [], isSafe = false, unlessUsed } = advice;
  if (span.end <= span.start) return undefined;
  if (mapping.quotations.some(({ start, end }) => start <= span.start && span.end <= end)) return undefined;
  if (SIC.test(mapping.text.slice(span.end, span.end + ' [sic]'.length))) return undefined;
  const isShielded = mapping.shielded.subarray(span.start, span.end).includes(1);
  if (isShielded && plainFixes.length > 0) return undefined;
  const open = isShielded ? longestOpenStretch(mapping, span) : span;
  if (!open) return undefined;

  const placed = plainFixes.map((fix) => sourceFix(mapping, span, fix));
  const fixes = [...new Set(placed.filter((fix) => fix !== undefined))];
  // Hidden markup inside the span is the likeliest reason that it looked wrong.
  if (plainFixes.length > 0 && fixes.length === 0) return undefined;
  return {
    rule: rule.id,
    pass: rule.pass,
    ...sourceSpan(mapping, open),
    message,
    fixes,
    isSafe: isSafe && placed[0] !== undefined,
    ...(unlessUsed && { unlessUsed }),
    ...(advice.isConfident && placed[0] !== undefined && { isConfident: true }),
  };
}
