import { ownFormulas, quotedInFull } from '../../core/voice/bullets/phrases.js';
import { learnedBuckets } from '../../core/voice/bullets/pooled.js';
import { percent, sum } from '../../core/statistics.js';
import { ASKS, OPENINGS, TRAIT_IDS, TRAITS, TYPICAL } from '../../core/voice/traits.js';
import {
  BUCKET_NAMES,
  BUCKETS,
  type Cluster,
  type EmailMarkers,
  type SlackMarkers,
  type VoiceProfile,
} from '../../core/voice/voice-profile.js';
import { NO_PATTERN } from '../../core/messages/markers.js';

const PHRASES_OF_A_CHANNEL = 15;

type AnyMarkers = Partial<EmailMarkers & SlackMarkers>;
type Figure = Exclude<
  keyof AnyMarkers,
  'greetings' | 'signOffs' | 'formulas' | 'traits' | 'openings' | 'asks'
>;

const ROWS: [name: string, figure: Figure][] = [
  ['Measured on', 'learned'],
  ['Messages', 'samples'],
  ['In English', 'englishPercent'],
  ['Words, 25th percentile', 'p25Words'],
  ['Words, median', 'medianWords'],
  ['Words, 75th percentile', 'p75Words'],
  ['Words, 90th percentile', 'p90Words'],
  ['Words in all', 'totalWords'],
  ['Sentences read', 'sentences'],
  ['Words in a sentence, median', 'sentenceWords'],
  ['Sentences in a paragraph, mean', 'paragraphSentences'],
  ['Are one paragraph', 'oneParagraphPercent'],
  ['Two spaces after a sentence', 'twoSpacesPercent'],
  ['Start with a capital', 'capitalizedPercent'],
  ['End in `.`, `?` or `!`', 'finalPunctuationPercent'],
  ['Em-dashes per 100 messages', 'emDashesPer100'],
  ['Have a double hyphen', 'doubleHyphenPercent'],
  ['Have an exclamation mark', 'exclamationPercent'],
  ['Have an emoji', 'emojiPercent'],
  ['Contract where they could', 'contractionPercent'],
  ['Paragraphs on one line', 'unbrokenPercent'],
  ['Paragraphs hard-wrapped', 'hardWrappedPercent'],
  ['Have a link', 'linkPercent'],
  ['Have pasted code or output', 'pastedCodePercent'],
  ['Use Markdown emphasis or headings', 'markdownPercent'],
  ['Use bold', 'boldPercent'],
  ['Use italics', 'italicPercent'],
  ['Use code', 'codePercent'],
  ['Use lists', 'listPercent'],
];

function table(head: string[], rows: string[][]): string[] {
  const rule = head.map((_, column) => (column === 0 ? '---' : '--:'));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`);
}

type Row = [name: string, cell: (markers: AnyMarkers) => string];

/** A column for each channel that was learned. Empty rows are left out, and so is an empty table. */
function channelTable(profile: VoiceProfile, heading: string, rows: Row[]): string[] {
  const learned = BUCKETS.filter((bucket) => profile[bucket]);
  const filled = rows
    .map(([name, cell]) => [name, ...learned.map((bucket) => cell(profile[bucket] ?? {}))])
    .filter((cells) => cells.slice(1).some(Boolean));
  return filled.length > 0 ? table([heading, ...learned.map((bucket) => BUCKET_NAMES[bucket])], filled) : [];
}

function markerRows(): Row[] {
  return ROWS.map(([name, figure]) => {
    const unit = figure.endsWith('Percent') ? '%' : '';
    return [name, (markers) => (markers[figure] === undefined ? '' : `${markers[figure]}${unit}`)];
  });
}

const share = (count?: number, total = 0): string =>
  count === undefined || total === 0 ? '' : `${percent(count, total)}%`;

function traitRows(): Row[] {
  return TRAIT_IDS.map((id) => [
    `${TRAITS[id].name} (${TYPICAL[id]}%)`,
    ({ traits, sentences }) => share(traits?.[id], sentences),
  ]);
}

function kindRows(field: 'openings' | 'asks', names: Record<string, string>): Row[] {
  return Object.entries(names).map(([id, name]) => [
    name,
    ({ [field]: counts = {} }) => share(counts[id], sum(Object.values(counts))),
  ]);
}

function phraseRows(profile: VoiceProfile): Row[] {
  const own = learnedBuckets(profile).flatMap((markers) =>
    ownFormulas(markers).slice(0, PHRASES_OF_A_CHANNEL),
  );
  return [...new Set(own)].map((formula) => [
    quotedInFull(formula),
    ({ formulas }) => String(formulas?.[formula.id] ?? ''),
  ]);
}

function clusterTable(name: string, clusters: Cluster[] = []): string[] {
  const rows = clusters.map(({ pattern, percent }) => [
    pattern === NO_PATTERN ? 'None' : `\`${pattern}\``,
    percent === undefined ? 'your choice' : `${percent}%`,
  ]);
  return rows.length > 0 ? table([name, 'Emails'], rows) : [];
}

/** The lines of each table in the voice profile note. */
export function voiceTables(profile: VoiceProfile): string[][] {
  return [
    channelTable(profile, 'Marker', markerRows()),
    clusterTable('Greeting', profile.email?.greetings),
    clusterTable('Sign-off', profile.email?.signOffs),
    channelTable(profile, 'Your phrases, in how many messages', phraseRows(profile)),
    channelTable(profile, 'You begin with', kindRows('openings', OPENINGS)),
    channelTable(profile, 'You ask or advise with', kindRows('asks', ASKS)),
    channelTable(profile, 'Sentences that (share in other people’s mail)', traitRows()),
  ];
}
