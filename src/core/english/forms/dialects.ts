// US and UK spellings. Pairs that also differ in meaning (check, tire, meter, program, license) are left out.
import type { Block } from '../nodes.js';
import { isPartOfCode } from '../scan.js';
import type { Token } from '../token.js';
import { isOwn, wordsOf } from './prose.js';

export interface Spelling {
  form: 'US' | 'UK';
  /** The word in the other dialect. */
  other: string;
  /** Many British and Canadian writers use -ize, so it does not clash with "colour". */
  group: 'dialect' | 'ize';
}

/** US/UK, each a stem that takes any of its family's endings. `-` is no ending. */
const FAMILIES = [
  {
    pair: 'or/our',
    endings: '- s ed ing ful less able ably al ally ite ites hood hoods er ers y ly',
    stems: `arb ard arm behavi cand clam col demean discol dishon endeav fav ferv flav harb hon hum lab misbehavi
      misdemean neighb od parl rum sav savi splend tum unfav val vap vig watercol`,
  },
  {
    pair: 'er/re',
    endings: '- s',
    stems: 'cent calib centimet epicent fib kilomet lit lust meag millimet sab somb spect theat',
  },
  {
    pair: 'l/ll',
    endings: 'ed ing er ers or ors ous',
    stems: `cance channe counse dia due equa fue funne jewe labe leve marve mislabe mode peda quarre remode riva shove
      signa spira tota trave tunne unlabe`,
  },
  { pair: 'se/ce', endings: '- s less', stems: 'defen offen preten' },
];

const PAIRS = `centered/centred centering/centring gray/grey aluminum/aluminium jewelry/jewellery
  skeptic/sceptic skeptics/sceptics skeptical/sceptical skepticism/scepticism mold/mould molds/moulds moldy/mouldy
  plow/plough pajamas/pyjamas mustache/moustache cozy/cosy maneuver/manoeuvre maneuvers/manoeuvres
  pediatric/paediatric anemia/anaemia anesthesia/anaesthesia estrogen/oestrogen leukemia/leukaemia
  diarrhea/diarrhoea orthopedic/orthopaedic fulfill/fulfil fulfills/fulfils fulfillment/fulfilment enroll/enrol
  enrollment/enrolment installment/instalment skillful/skilful willful/wilful practicing/practising
  practiced/practised airplane/aeroplane airplanes/aeroplanes smolder/smoulder woolen/woollen`;

const IZE_STEMS = `agon amort anonym antagon apolog author capital categor central character civil colon commercial
  compartmental conceptual contextual critic crystall custom decentral democrat demoral deserial destabil digit
  dramat econom empath emphas energ equal external familiar fantas fertil final formal general global harmon
  hospital human hypothes ideal immun incentiv industrial initial institutional internal item jeopard legal legitim
  liberal local marginal material maxim mechan memor minim mobil modern modular monet monopol moral national natural
  neutral normal operational optim organ parallel parameter patron penal personal polar popular priorit privat
  public quant random rational real recogn regular reorgan revolution romantic sanit scrutin serial social special
  stabil standard steril stigmat subsid summar symbol sympath synchron synthes systemat theor token trivial
  unauthor unorgan unrecogn urban util vector victim virtual visual vocal weapon`;
const IZE_ENDINGS = 'e es ed ing er ers able ation ations ational';
/** "Analyses" is also the plural of "analysis". */
const YZE_ENDINGS = 'e ed ing er ers';
/** Words of both dialects that a stem and an ending happen to spell. */
const SHARED = wordsOf('humoral cancellous');

function build(): Map<string, Spelling> {
  const spellings = new Map<string, Spelling>();
  const add = (stems: string, pair: string, endings: string, group: Spelling['group']): void => {
    const [american, british] = pair.split('/');
    for (const stem of wordsOf(stems)) {
      for (const ending of wordsOf(endings)) {
        const [us, uk] = [
          `${stem}${american}${ending}`.replaceAll('-', ''),
          `${stem}${british}${ending}`.replaceAll('-', ''),
        ];
        spellings.set(us, { form: 'US', other: uk, group });
        spellings.set(uk, { form: 'UK', other: us, group });
      }
    }
  };
  for (const { stems, pair, endings } of FAMILIES) add(stems, pair, endings, 'dialect');
  for (const pair of wordsOf(PAIRS)) add('-', pair, '-', 'dialect');
  add(IZE_STEMS, 'iz/is', IZE_ENDINGS, 'ize');
  add('anal catal paral', 'yz/ys', YZE_ENDINGS, 'ize');
  for (const word of SHARED) spellings.delete(word);
  return spellings;
}

let spellings: Map<string, Spelling> | undefined;

function spellingOf(word: string): Spelling | undefined {
  spellings ??= build();
  return spellings.get(word);
}

/** The writer's own words that one dialect spells differently, without names. */
export function spellingsIn(block: Block): [Token, Spelling][] {
  const found: [Token, Spelling][] = [];
  for (const { tokens } of block.children) {
    for (const token of tokens) {
      const spelling = spellingOf(token.lower);
      if (!spelling || !isOwn(token) || isPartOfCode(token, { block })) continue;
      const mayBeName = token.text !== token.lower && (token.index > 0 || token.pos === 'PROPN');
      if (!mayBeName) found.push([token, spelling]);
    }
  }
  return found;
}

/** The ending -ize is at home in both dialects. */
export function showsDialect({ form, group }: Spelling): boolean {
  return group === 'dialect' || form === 'UK';
}
