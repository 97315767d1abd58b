import { isWordIn, type Dialect } from '../../../../../english/lexicon/dictionary.js';

/** The letters in which US and UK spellings differ, in that order. */
const DIFFERENCES =
  `or/our iz/is yz/ys er/re ered/red ering/ring ense/ence og/ogue oged/ogued l/ll ll/l e/ae e/oe gram/gramme gment/gement
  gray/grey jewelry/jewellery mold/mould molt/moult smold/smould plow/plough skept/scept aluminum/aluminium airplane/aeroplane
  maneuver/manoeuvre maneuvered/manoeuvred maneuvering/manoeuvring paj/pyj coz/cos must/moust sulf/sulph artif/artef practic/practis
  check/cheque checker/chequer tire/tyre curb/kerb specialty/speciality aging/ageing able/eable mom/mum`
    .split(/\s+/)
    .map((pair) => pair.split('/'));

/** The dialect's own spelling of a word in lower case from the other dialect. */
export function counterpartIn(dialect: Dialect, word: string, slips = 2): string | undefined {
  const variants = DIFFERENCES.flatMap(([us = '', uk = '']) => {
    const [from, to] = dialect === 'us' ? [uk, us] : [us, uk];
    const places = Array.from(word.matchAll(new RegExp(from, 'g')), ({ index }) => index).reverse();
    return places.map((at) => word.slice(0, at) + to + word.slice(at + from.length));
  });
  const other = dialect === 'us' ? 'uk' : 'us';
  const words = variants.filter((variant) => isWordIn(dialect, variant));
  const best = words.find((variant) => !isWordIn(other, variant)) ?? words[0];
  if (best !== undefined || slips === 1) return best;
  // "Colourise" differs in two places.
  return variants.map((variant) => counterpartIn(dialect, variant, 1)).find((found) => found !== undefined);
}
