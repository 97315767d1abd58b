/** One sentence of a bullet. */
export interface Advice {
  text: string;
  /** When room is short, the highest rank goes first. Rank 0 always stays. */
  rank: number;
}

/** Nothing, if there is no text. */
export function advice(rank: number, text: string | false | undefined): Advice[] {
  return text ? [{ rank, text: `${text.charAt(0).toUpperCase()}${text.slice(1)}.` }] : [];
}

/** The advice in its order, cut off at the first that does not fit in `room` characters. */
export function fitted(all: Advice[], room: number): string {
  const kept = new Set<Advice>();
  let left = room + 1;
  for (const item of [...all].sort((a, b) => a.rank - b.rank)) {
    if (item.rank > 0 && item.text.length + 1 > left) break;
    kept.add(item);
    left -= item.text.length + 1;
  }
  return all
    .filter((item) => kept.has(item))
    .map(({ text }) => text)
    .join(' ');
}
