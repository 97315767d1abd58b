// Each function checks that unpack.mjs gives its input back.
import { deepStrictEqual } from 'node:assert';
import { deflateRawSync } from 'node:zlib';
import { DIGITS, patchedLines, unpackBytes, unpackStrings, unpackTable } from './unpack.mjs';

/** Deflated, and written with five digits for four bytes. The zeros that fill the last four are never read. */
export function packBytes(bytes) {
  const words = Buffer.concat([deflateRawSync(bytes, { level: 9, memLevel: 9 }), Buffer.alloc(3)]);
  let text = '';
  for (let at = 0; at + 4 <= words.length; at += 4) {
    const word = words.readUInt32BE(at);
    for (let place = 4; place >= 0; place--)
      text += DIGITS[Math.floor(word / DIGITS.length ** place) % DIGITS.length];
  }
  deepStrictEqual(Buffer.from(unpackBytes(text)), Buffer.from(bytes));
  return text;
}

export function packSorted(strings, separator) {
  const encoded = strings.map((string) => Buffer.from(string + String.fromCharCode(separator)));
  const shared = encoded.map((bytes, index) => {
    let length = 0;
    while (length < Math.min(255, bytes.length - 1) && bytes[length] === encoded[index - 1]?.[length])
      length++;
    return length;
  });
  const rests = Buffer.concat(encoded.map((bytes, index) => bytes.subarray(shared[index])));
  const packed = [
    packBytes(Uint8Array.from(shared)),
    packBytes(rests),
    Buffer.concat(encoded).length,
    separator,
  ];
  deepStrictEqual(unpackStrings(packed), strings);
  return packed;
}

export function packTable(bytes, width) {
  const rows = bytes.length / width;
  const packed = [
    packBytes(bytes.map((_, index) => bytes[(index % rows) * width + Math.floor(index / rows)])),
    width,
  ];
  deepStrictEqual(Buffer.from(unpackTable(packed)), Buffer.from(bytes));
  return packed;
}

/** The edits for `patchedLines`. The lines that both have must be in the same order. */
export function lineEdits(base, lines) {
  const places = new Map(base.map((line, index) => [line, index]));
  const edits = [];
  const add = (edit) => {
    const last = edits.at(-1);
    if (typeof last === typeof edit && (typeof edit === 'string' || last * edit > 0))
      edits.push(edits.pop() + edit);
    else edits.push(edit);
  };
  let next = 0;
  for (const line of lines) {
    const place = places.get(line) ?? -1;
    if (place > next) add(next - place);
    add(place >= next ? 1 : `${line}\n`);
    next = Math.max(next, place + 1);
  }
  const asBytes = (all) => Buffer.from(`${all.join('\n')}\n`);
  deepStrictEqual(Buffer.from(patchedLines(asBytes(base), edits)), asBytes(lines));
  return edits;
}
