// Which words of a clause can change places and still mean the same.
import type { Language } from '../../messages/language.js';
import type { Pair, Place } from './alignment.js';
import { isDate, isFigure, type PlacedTerm } from './phrases.js';

const positionOf = ({ claim, term }: Place): number => claim.terms.indexOf(term);
const isMarker = ({ kind }: PlacedTerm): boolean => kind === 'negation' || kind === 'limit';
const isRecast = ([given, written]: Pair): boolean => given.term.role !== written.term.role;
const isDative = ([given, written]: Pair): boolean =>
  /^(?:to|for)$/.test(given.term.role + written.term.role);
const isNumeral = ({ key }: PlacedTerm): boolean => /^\d/.test(key);

const isFigureAfterBe = ({ claim, term }: Place): boolean =>
  isNumeral(term) && ['is', 'was'].some((be) => claim.text.includes(` ${be} ${term.text}`));

/** Two terms whose order differs between the original and the reply. */
class Swap {
  /** The two as they stand in the original, and in the reply. */
  private readonly sides: [Place, Place][];

  constructor(
    private readonly one: Pair,
    private readonly other: Pair,
  ) {
    this.sides = [
      [one[0], other[0]],
      [one[1], other[1]],
    ];
  }

  isHarmless(language: Language): boolean {
    if (this.isListed) return true;
    // "From Monday to Friday" may be "to Friday from Monday".
    if (this.both(isNumeral) || this.both(isDate)) return this.hasOwnPrepositions;
    if (this.either(({ key }) => key === 'only')) return false;
    // "Not always" is not "always not".
    if (
      this.either(isMarker) &&
      this.either(({ key }) => /^(?:always|often|usually|completely|still|yet|again)$/.test(key))
    )
      return false;
    if (this.either(({ isMovable }) => isMovable)) return true;
    return language === 'de' ? this.isHarmlessInGerman : this.isHarmlessInEnglish;
  }

  /** Verbs and pronouns move freely, and so do nouns that show their case. */
  private get isHarmlessInGerman(): boolean {
    const isFixed = ({ term }: Place): boolean =>
      (term.word.pos === 'NOUN' && term.word.index > 0 && term.kind === 'content') ||
      isFigure(term) ||
      isMarker(term);
    if (!this.one.some(isFixed) || !this.other.some(isFixed)) return true;
    return !this.hasOneRole && !this.either(isMarker);
  }

  private get isHarmlessInEnglish(): boolean {
    // "Found no errors" and "did not find errors", or "$5" and "5 dollars".
    if (this.either(({ text, key }) => /^no(?:thing|body)?$/i.test(text) || /^[$€£]$/.test(key)))
      return this.areNeighbours;
    if (this.either((term) => isMarker(term) || term.kind === 'modal')) return false;
    // "Counted 90 visitors" and "the count of visitors was 90".
    if ([this.one, this.other].some((pair) => pair.some(isFigureAfterBe))) return true;
    const together = this.sides.filter(([a, b]) => a.term.phrase === b.term.phrase).length;
    // "Signs on the quay" and "quay signs", or "the owner of the boat" and "the boat's owner".
    if (together > 0 && (isRecast(this.one) || isRecast(this.other))) return true;
    if (together === 2) return !this.hasOneRole;
    // "The lens, which is heavy" and "the heavy lens".
    if (together === 1) return this.areNeighbours;
    if (this.either(({ word }) => word.pos === 'VERB')) return false;
    // "Send me the file" and "send the file to me".
    return isDative(this.one) || isDative(this.other) || this.hasOwnPrepositions;
  }

  private get areNeighbours(): boolean {
    return this.sides.every(([a, b]) => Math.abs(positionOf(a) - positionOf(b)) === 1);
  }

  private get isListed(): boolean {
    return this.sides.every(([a, b]) => {
      const [first, second] = positionOf(a) < positionOf(b) ? [a, b] : [b, a];
      const isWhole = (place: Place): boolean =>
        place.claim.terms.every((term) => term === place.term || term.phrase !== place.term.phrase);
      const isJoined = ['and', 'und'].some((and) =>
        a.claim.text.includes(`${first.term.text} ${and} ${second.term.text}`),
      );
      return isJoined && isWhole(first) && isWhole(second);
    });
  }

  private get hasOneRole(): boolean {
    return this.sides.every(([a, b]) => a.term.role === b.term.role);
  }

  private get hasOwnPrepositions(): boolean {
    const isKept = !isRecast(this.one) && !isRecast(this.other);
    return isKept && !this.hasOneRole && !this.either(({ role }) => role === '' || role === 'of');
  }

  private either(test: (term: PlacedTerm) => boolean): boolean {
    return [...this.one, ...this.other].some(({ term }) => test(term));
  }

  private both(test: (term: PlacedTerm) => boolean): boolean {
    return test(this.one[0].term) && test(this.other[0].term);
  }
}

/** `first` stands before `second` in one clause of the original. */
export function changesPlaces(first: Pair, second: Pair, language: Language): boolean {
  const [[one, oneAfter], [other, otherAfter]] = [first, second];
  if (oneAfter.claim !== otherAfter.claim || one.term.key === other.term.key) return false;
  const exchangesRoles =
    one.term.role !== other.term.role &&
    one.term.role === otherAfter.term.role &&
    other.term.role === oneAfter.term.role;
  if (exchangesRoles) return true;
  return positionOf(oneAfter) > positionOf(otherAfter) && !new Swap(first, second).isHarmless(language);
}
