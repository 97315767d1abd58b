export interface Span {
  start: number;
  end: number;
}

export function textAt(source: string, span: Span): string {
  return source.slice(span.start, span.end);
}

/** The span without the white space at its ends. */
export function trimmed(source: string, { start, end }: Span): Span {
  while (start < end && /\s/.test(source.charAt(start))) start++;
  while (end > start && /\s/.test(source.charAt(end - 1))) end--;
  return { start, end };
}

/** Also true if they only meet. */
export const touches = (a: Span, b: Span): boolean => a.start <= b.end && b.start <= a.end;
