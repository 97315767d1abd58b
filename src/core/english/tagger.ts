import model from 'wink-eng-lite-web-model';
import winkNLP, { type ItsFunction, type WinkMethods } from 'wink-nlp';
import { interned } from '../text/interned.js';
import { remembered } from './lexicon/remembered.js';
import type { PartOfSpeech, Token } from './token.js';

let nlp: WinkMethods | undefined;

const markFor = remembered((text) =>
  /^[.,;:?!()$%&]$/.test(text) ? text : /^[“”"‘’']$/.test(text) ? '"' : '-',
);

/** What the tagger is shown. It has its own ideas about symbols, so it gets only plain ones. */
function standIn({ kind, text }: Token): string {
  if (kind === 'opaque') return 'Xavier';
  if (kind === 'number') return '12';
  return kind === 'punctuation' ? markFor(text) : text.replaceAll('’', "'").slice(0, 40);
}

const inLowerCase = remembered((lemma) => interned(lemma.toLowerCase()));

/** Sets `pos` and `lemma`. The model is loaded on first use. */
export function tag(tokens: Token[]): void {
  nlp ??= winkNLP(model, ['pos']);
  const shown = tokens.map(standIn);
  const text = shown.join(' ');
  const tagged = nlp.readDoc(text).tokens();
  const { pos, lemma } = nlp.its as Record<'pos' | 'lemma', ItsFunction<string>>;
  const [tags, lemmas] = [tagged.out(pos), tagged.out(lemma)];
  const pieces = tags.length === tokens.length ? shown : tagged.out();

  // The tagger splits contractions and compounds, so one token may have several pieces.
  let piece = 0;
  let searchFrom = 0;
  let tokenEnd = -1;
  tokens.forEach((token, index) => {
    const first = piece;
    tokenEnd += (shown[index]?.length ?? 0) + 1;
    for (; piece < pieces.length; piece++) {
      const written = pieces[piece] ?? '';
      const at = Math.max(searchFrom, text.indexOf(written, searchFrom));
      if (at >= tokenEnd) break;
      searchFrom = at + written.length;
    }
    if (piece === first) return;
    const isCompound = token.kind === 'word' && token.text.includes('-') && piece - first > 1;
    const head = isCompound ? piece - 1 - Number(token.clitic !== '') : first;
    token.pos = tags[head] as PartOfSpeech;
    if (isCompound && token.pos !== 'NOUN' && token.pos !== 'PROPN') token.pos = 'ADJ';
    if (token.kind === 'word' && !isCompound) token.lemma = inLowerCase(lemmas[head] ?? token.lower);
  });
}
