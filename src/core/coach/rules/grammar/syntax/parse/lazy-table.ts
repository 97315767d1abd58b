import { PhraseTable } from '../../../../../english/phrases.js';
import type { Sentence } from '../../../../../english/nodes.js';

/** Rows are separated by commas. The table is built on first use. */
export function lazyTable<Value>(
  rows: string,
  entryOf: (row: string) => [string, Value],
): (sentence: Sentence) => ReturnType<PhraseTable<Value>['find']> {
  let table: PhraseTable<Value> | undefined;
  return ({ tokens }) => {
    table ??= new PhraseTable(rows.split(',').map((row) => entryOf(row.trim())));
    return table.find(tokens);
  };
}
