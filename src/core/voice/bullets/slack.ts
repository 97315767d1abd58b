import { counted, listed } from '../../text/words.js';
import type { SlackMarkers } from '../voice-profile.js';
import { advice, type Advice } from './advice.js';
import { ownPhrases } from './phrases.js';
import * as wording from './wording.js';

const PHRASES = 5;

function markup({ boldPercent, italicPercent, codePercent, listPercent }: SlackMarkers): string {
  const formats = Object.entries({
    '`*bold*`': boldPercent,
    '`_italic_`': italicPercent,
    'backtick code': codePercent,
    lists: listPercent,
  });
  const used = formats.filter(([, share]) => share >= wording.NOTABLE).sort(([, a], [, b]) => b - a);
  const unused = formats.filter(([, share]) => share === 0).map(([name]) => name);
  const phrases = used.map(([name, share]) => wording.habit(`use ${name}`, share));
  if (unused.length > 0) phrases.push(`use no ${listed(unused, 'or')}`);
  return phrases.join('; ');
}

function basis({ samples, mediumSamples }: SlackMarkers): string {
  const share = mediumSamples === samples ? 'all' : mediumSamples;
  const medium = mediumSamples > 0 ? `, ${share} of them from mid-sized channels` : '';
  return `based on ${counted(samples, 'message')}${medium}`;
}

export function slackAdvice(slack: SlackMarkers): Advice[] {
  return [
    ...advice(0, wording.length(slack)),
    ...advice(1, wording.capitalsAndStops(slack)),
    ...advice(2, wording.expressiveness(slack)),
    ...advice(4, wording.opening(slack.openings)),
    ...advice(2, ownPhrases(slack, PHRASES)),
    ...advice(3, markup(slack)),
    ...advice(0, basis(slack)),
    ...advice(1, wording.language(slack)),
  ];
}
