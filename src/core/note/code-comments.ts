import type { Span } from '../text/span.js';

const MARKERS: [marker: string, languages: string][] = [
  [
    '//',
    'c cpp c++ cs csharp dart go java javascript js jsx kotlin php rs rust scala swift ts tsx typescript',
  ],
  ['#', 'bash dockerfile julia perl powershell py python r rb ruby sh shell toml yaml yml zsh'],
  ['--', 'haskell hs lua sql'],
];
const LEAST_WORDS = 4;
const LOOKS_LIKE_CODE = /[=;{}<>|\\]|\w\(|\w\[/;

function commentPattern(language: string): RegExp | undefined {
  const marker = MARKERS.find(([, languages]) => languages.split(' ').includes(language))?.[0];
  if (!marker) return undefined;
  // A quotation mark before the marker may mean that it stands in a string.
  const lineComment = String.raw`(?:[^\n"'\x60]*?[ \t])??${marker}+`;
  const blockComment = marker === '//' ? String.raw`|[ \t]*/?\*+` : '';
  return new RegExp(
    String.raw`^((?:${lineComment}${blockComment})[ \t]+)(\p{L}.*?)(?:[ \t]*\*/)?[ \t]*$`,
    'gmu',
  );
}

/** The comments in a piece of code that read as sentences, one for each line. */
export function proseComments(code: string, language: string): Span[] {
  const pattern = commentPattern(language.toLowerCase());
  return [...(pattern ? code.matchAll(pattern) : [])].flatMap(({ 1: lead = '', 2: text = '', index }) => {
    const isProse = text.split(' ').length >= LEAST_WORDS && !LOOKS_LIKE_CODE.test(text);
    return isProse ? [{ start: index + lead.length, end: index + lead.length + text.length }] : [];
  });
}
