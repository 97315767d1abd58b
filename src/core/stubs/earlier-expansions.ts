const QUOTATION = /^(?:>.*(?:\r\n|\n|\r|$))+/gm;
const INTRODUCED = /^> ?From \[.*(?:\]\]|\)):[^\S\r\n]*(?:[\r\n]|$)/;

/** The first line of each quotation that an expansion inserts. It is how they are known later. */
export function introduction(link: string): string {
  return `From ${link}:`;
}

/** The note at its own length, with inserted quotations blanked out, so that their words and links do not count as its own. */
export function withoutExpansions(note: string): string {
  if (!note.includes('From [')) return note;
  return note.replace(QUOTATION, (quotation) =>
    INTRODUCED.test(quotation) ? quotation.replace(/[^\r\n]/g, ' ') : quotation,
  );
}
