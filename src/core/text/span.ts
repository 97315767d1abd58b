export interface Span {
  start: number;
  end: number;
}

export function textAt(source: string, span: Span): string {
  return source.slice(span.start, span.end);
}
