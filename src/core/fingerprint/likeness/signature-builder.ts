import { median, sum } from '../../statistics.js';
import { bundledBackground } from './bundled.js';
import { withoutSubject } from './discreet.js';
import { closeness } from './likeness.js';
import { addTo, dot, lengthOf, packDirection, scaled } from './packed-vector.js';
import { piecesOf, SampleSum, type Sample } from './sample.js';
import { ParagraphMarks } from './sampled-paragraphs.js';
import { EDITION, type Signature } from './signature.js';

const HELD_BACK = { texts: 20, piecesOfEach: 3 };
const LEAST = { ownCloseness: 0.02, distinctness: 50 };

interface HeldBack {
  whole: SampleSum;
  pieces: Sample[];
}

const rounded = (value: number): number => Number(value.toPrecision(4));

/** Takes texts one by one, in memory that does not grow with them. */
export class SignatureBuilder {
  private readonly sum: SampleSum;
  private readonly counts: Float64Array;
  private readonly marks = new ParagraphMarks();
  private heldBack: HeldBack[] = [];
  private stride = 1;
  private texts = 0;

  constructor(private readonly background = bundledBackground()) {
    this.sum = new SampleSum(background.size);
    this.counts = new Float64Array(background.size);
  }

  /** `prose` is one text of the writer's own, with blank lines between paragraphs. */
  add(prose: string): void {
    const text: HeldBack = { whole: new SampleSum(this.background.size), pieces: [] };
    const pieces = piecesOf(prose);
    const step = Math.ceil(pieces.length / HELD_BACK.piecesOfEach);
    for (const [index, piece] of pieces.entries()) {
      const sample = this.background.count(piece);
      text.whole.add(sample);
      addTo(this.counts, sample.counts);
      if (index % step === 0) text.pieces.push(sample);
    }
    this.sum.addAll(text.whole);
    this.marks.add(prose);
    if (this.texts++ % this.stride === 0) this.heldBack.push(text);
    if (this.heldBack.length < 2 * HELD_BACK.texts) return;
    this.heldBack = this.heldBack.filter((_, index) => index % 2 === 0);
    this.stride *= 2;
  }

  /** It takes two texts or more. Of messages, neither subject words nor checksums are kept. */
  build({ isMessages = false } = {}): Signature {
    const { background } = this;
    const blend = background.blendFor(this.counts).map((share) => Number(share.toFixed(3)));
    const baseline = background.baselineOf(blend);
    const kept = isMessages ? withoutSubject(background.features) : (deviation: Float64Array) => deviation;
    const total = baseline.deviationOfSum(this.sum);
    const all = kept(total);
    const usualLength = lengthOf(background.steadied(all)) / this.sum.samples;
    const trials = this.heldBack.flatMap(({ whole, pieces }) => {
      const others = kept(addTo(total.slice(), baseline.deviationOfSum(whole), -1));
      const usual = scaled(background.steadied(others), 1 / (this.sum.samples - whole.samples));
      // The mean of fewer samples is longer by chance, which would make the writer seem less steady than they are.
      const direction = scaled(usual, 1 / usualLength);
      return pieces.map((piece) => {
        const deviation = background.steadied(baseline.deviationOf(piece));
        return {
          closeness: closeness(direction, deviation, piece.tokens),
          agreement: dot(usual, deviation),
          stockness: background.stockness(piece),
        };
      });
    });
    const distinctness = sum(trials.map((trial) => trial.agreement)) / trials.length;
    return {
      edition: EDITION,
      direction: packDirection(all),
      length: rounded(lengthOf(all)),
      samples: this.sum.samples,
      tokens: this.sum.tokens,
      blend,
      ownCloseness: rounded(Math.max(LEAST.ownCloseness, median(trials.map((trial) => trial.closeness)))),
      distinctness: rounded(Math.max(LEAST.distinctness, distinctness)),
      ownStockness: rounded(median(trials.map((trial) => trial.stockness))),
      paragraphs: isMessages ? '' : this.marks.packed(),
    };
  }
}
