// Words that are joined by hyphens.
import { anyOf, type Phrase } from '../../../../../english/patterns/pattern.js';

/** Hyphenated when they stand before a noun. */
export const MODIFIERS: Phrase[] = [
  [anyOf('long, short, medium, near'), 'term'],
  [anyOf('full, part, real, first, one'), 'time'],
  ['long', anyOf('standing, lasting, running, distance, range, haul')],
  [
    anyOf('high, low, top'),
    anyOf(
      'quality, level, end, cost, risk, speed, income, tech, profile, resolution, priority, performance, pressure, impact, fat',
    ),
  ],
  [anyOf('large, small, full'), anyOf('scale, size, sized')],
  [anyOf('medium, mid, life, bite, king'), 'sized'],
  [anyOf('first, second, third, world, middle, working, upper'), 'class'],
  'third party',
  [anyOf('first, second'), 'hand'],
  'last minute',
  'old fashioned',
  'brand new',
  ['top', anyOf('notch, rated, secret')],
  'cutting edge',
  'state of the art',
  [anyOf('up, out'), anyOf('to, of'), 'date'],
  'day to day',
  'face to face',
  ['one', anyOf('on, to'), 'one'],
  'step by step',
  'end to end',
  'peer to peer',
  'side by side',
  'door to door',
  'back to back',
  'word of mouth',
  'one of a kind',
  'out of the box',
  'over the counter',
  'off the shelf',
  'behind the scenes',
  'all in one',
  'once in a lifetime',
  'do it yourself',
  [anyOf('easy, hard, ready'), 'to', anyOf('use, read, find, follow, understand, learn, reach, install')],
  'larger than life',
  ['much', anyOf('needed, loved, anticipated')],
  'above mentioned',
  'so called',
  ['ever', anyOf('changing, growing, increasing, evolving, expanding')],
  [anyOf('fast, fastest, slow'), anyOf('growing, paced, moving')],
  [anyOf('best, top'), 'selling'],
  [anyOf('good, great, nice'), 'looking'],
  'far reaching',
  ['hard', anyOf('working, earned')],
  ['open', anyOf('ended, minded')],
  'like minded',
  'short lived',
  [anyOf('left, right'), 'handed'],
  [anyOf('custom, hand, purpose'), anyOf('built, made, crafted, painted')],
  [anyOf('one, two'), anyOf('way, sided')],
  'one stop',
  'all inclusive',
  'year round',
  ['must', anyOf('have, see, read')],
  'problem solving',
  'decision making',
  [anyOf('next, second, first, third'), 'generation'],
  'built in',
  'hands on',
  ['drop', anyOf('down, off')],
  [anyOf('pop, follow, stand, start, sign, set'), 'up'],
  ['in', anyOf('depth, house, person, home, store')],
  ['on', anyOf('site, demand, campus, air')],
  ['off', anyOf('site, road, campus, peak')],
  'single family',
  ['full', anyOf('length, service, featured, blown, fledged')],
];

/** They take a hyphen after a noun, when the pair describes the next word: "a web-based tool". */
export const SECOND_HALVES = `based related driven oriented focused centered centred themed powered owned operated
  funded sponsored shaped packed filled friendly specific sensitive intensive resistant free proof conscious
  efficient effective dependent winning leading consuming saving changing provoking catching threatening
  certified approved inspired induced enabled`;

/** They are no words by themselves. */
export const PREFIXES = 'self non anti ultra semi multi quasi pseudo pre';

export const COUNTED_NOUNS = `second minute hour day night week month year inch foot yard mile meter metre
  kilometer kilometre acre pound ounce gallon liter litre degree dollar page point step story storey bedroom
  room person man member star course piece part lane car game speed digit bit`;
