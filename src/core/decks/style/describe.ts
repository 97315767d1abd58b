import { capitalized } from '../../text/letter-case.js';
import { PHRASING_NAMES, TIC_NAMES, TICS, type DeckRules } from './rules.js';

function range(usual: number | undefined, most: number | undefined, unit: string): string | undefined {
  const parts = [usual && `usually ${usual}`, most && `at most ${most}`].filter(Boolean);
  return parts.length > 0 ? `${capitalized(parts.join(', '))} ${unit}.` : undefined;
}

const period = (rule: DeckRules['bulletPeriod']): string | undefined =>
  rule && (rule === 'always' ? 'A final period.' : 'No final period.');

/** The rules in words, by topic. A topic with no rule is left out. */
export function describeRules(rules: DeckRules): [topic: string, text: string][] {
  const topics = {
    Bullets: [
      range(rules.usualBullets, rules.mostBullets, 'a slide'),
      range(rules.usualBulletWords, rules.mostBulletWords, 'words'),
      rules.phrasing && `Each opens with ${PHRASING_NAMES[rules.phrasing]}.`,
      period(rules.bulletPeriod),
      rules.articles === 'dropped' && 'Few articles.',
      rules.openers === 'dropped' && 'No “we will” or “there is”.',
    ],
    Titles: [
      rules.titleStyle && `${capitalized(rules.titleStyle)}s.`,
      range(rules.usualTitleWords, rules.mostTitleWords, 'words'),
      period(rules.titlePeriod),
    ],
    'Speaker notes': [
      rules.speakerNotes && (rules.speakerNotes === 'always' ? 'On every slide with bullets.' : 'None.'),
      rules.notesRatio && `Their ratio to the bullets is about ${rules.notesRatio} to 1.`,
    ],
    'Voice tics': TIC_NAMES.map((tic) => rules[tic] && `${capitalized(TICS[tic].name)}: ${rules[tic]}.`),
  };
  return Object.entries(topics).flatMap(([topic, all]): [string, string][] => {
    const text = all.filter(Boolean).join(' ');
    return text ? [[topic, text]] : [];
  });
}
