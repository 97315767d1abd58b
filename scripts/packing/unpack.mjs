// Goes into the bundle, and undoes what pack.mjs did.
import { inflateSync } from 'fflate/browser';

/** Base 85, as in Z85: none of these needs escaping in a string, and it takes a sixteenth less room than base 64. */
export const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-:+=^!/*?&<>()[]{}@%$#';

export function unpackBytes(text) {
  const values = new Uint8Array(128);
  for (let digit = 0; digit < DIGITS.length; digit++) values[DIGITS.charCodeAt(digit)] = digit;
  const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let from = 0, to = 0; from < text.length; to += 4) {
    let word = 0;
    for (let place = 0; place < 5; place++) word = word * 85 + values[text.charCodeAt(from++)];
    words.setUint32(to, word);
  }
  return inflateSync(new Uint8Array(words.buffer));
}

export const unpackText = (text) => new TextDecoder().decode(unpackBytes(text));

/** As UTF-8, with `separator` after each string. Each was stored as what it adds to the one before. */
export function unpackSorted([packedShared, packedRests, size, separator]) {
  const [shared, rests] = [unpackBytes(packedShared), unpackBytes(packedRests)];
  const bytes = new Uint8Array(size);
  let [from, to, previous] = [0, 0, 0];
  for (const length of shared) {
    const start = to;
    for (let index = 0; index < length; index++) bytes[to++] = bytes[previous + index];
    do bytes[to++] = rests[from];
    while (rests[from++] !== separator);
    previous = start;
  }
  return bytes;
}

export function unpackStrings(packed) {
  return new TextDecoder().decode(unpackSorted(packed)).split(String.fromCharCode(packed[3])).slice(0, -1);
}

/** Rows of bytes that were stored column by column. */
export function unpackTable([text, width]) {
  const columns = unpackBytes(text);
  const bytes = new Uint8Array(columns.length);
  for (let column = 0, from = 0; column < width; column++)
    for (let to = column; to < bytes.length; to += width) bytes[to] = columns[from++];
  return bytes;
}

const [ROW_BYTES, PREFIX_BITS] = [16, 13];

/** Fills in the first four bytes of each row of the tagger's lexicon, which only number its word's prefix and suffix. */
export function withAffixes(lexicon, { lexeme, prefix, suffix }) {
  const [prefixes, suffixes] = [prefix, suffix].map(
    ({ list }) => new Map(list.map((affix, id) => [affix, id])),
  );
  const rows = new DataView(lexicon.buffer);
  lexeme.list.forEach((word, row) => {
    const ids = (suffixes.get(word.slice(-3)) << PREFIX_BITS) | prefixes.get(word.slice(0, 2));
    rows.setUint32(row * ROW_BYTES, ids, true);
  });
  return lexicon;
}

/** The lines of `base`, as UTF-8, after edits: a number of lines to keep, a negative one to skip, or lines to add. */
export function patchedLines(base, edits) {
  const pieces = [];
  let at = 0;
  for (const edit of edits) {
    const start = at;
    if (typeof edit === 'number')
      for (let line = Math.abs(edit); line > 0; line--) at = base.indexOf(10, at) + 1;
    if (typeof edit === 'string') pieces.push(new TextEncoder().encode(edit));
    else if (edit > 0) pieces.push(base.subarray(start, at));
  }
  const bytes = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    bytes.set(piece, offset);
    offset += piece.length;
  }
  return bytes;
}
