import type { Sentence } from '../../../../english/nodes.js';
import type { Standards } from '../../../profile.js';
import { isOwn } from '../../../../english/forms/prose.js';
import { AP, guideRule, type Breach } from './breaches.js';

const PLACES = /^(?:U[SKN]|EU|USA|U\.[SKN]\.|E\.U\.|U\.S\.A\.)$/;

function takesPeriods(letters: string, { houseStyle, styleGuide }: Standards): boolean {
  if (houseStyle.abbreviations !== 'periods') return false;
  if (styleGuide === 'apa') return letters === 'US';
  return styleGuide !== 'ap' || (letters.length === 2 && letters !== 'EU');
}

function breachesIn({ tokens, text: sentence }: Sentence, standards: Standards): Breach[] {
  if (standards.houseStyle.abbreviations === 'any' || !/\p{Ll}/u.test(sentence)) return [];
  return tokens.flatMap((token) => {
    const { text, index, start, end } = token;
    if (!PLACES.test(text) || !isOwn(token)) return [];
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const letters = text.replaceAll('.', '');
    const styled = takesPeriods(letters, standards) ? letters.replace(/./g, '$&.') : letters;
    const mayBePronoun = text === 'US' && before?.lower !== 'the' && after?.pos !== 'NOUN';
    const isInName = before?.pos === 'PROPN';
    if (styled === text || mayBePronoun || isInName || after?.text === '$') return [];

    // At the end of a sentence, one full stop does both jobs.
    const message = `writes this as “${styled}”${styled.endsWith('.') ? '' : '.'}`;
    if (after?.text === '.') return { start, end: after.end, message, fixes: [styled] };
    return { start, end, message, fixes: [after ? styled : `${styled}.`] };
  });
}

export const abbreviationStyle = guideRule(
  {
    id: 'abbreviation-style',
    choice: 'abbreviations',
    title: 'Periods in abbreviations',
    explanation:
      'AP writes U.S., U.K. and U.N. with periods, but EU and USA without. APA keeps them only in U.S., and Chicago drops them all.',
    limit: 'It knows US, UK, UN, EU and USA.',
    flags: [
      { text: 'She moved to the ⟦US⟧ last spring.', fix: 'U.S.', profile: AP },
      { text: 'Last spring she moved to the ⟦UK.⟧', fix: 'U.K.', profile: AP },
      { text: 'Last spring she moved to the ⟦U.S.⟧', fix: 'US.', profile: { styleGuide: 'chicago' } },
    ],
    leaves: [
      { text: 'The EU and the U.S. signed the deal.', profile: AP },
      { text: 'They gave the prize to US, of all people.', profile: AP },
      { text: 'She moved to the UK last spring.', profile: { styleGuide: 'apa' } },
    ],
  },
  breachesIn,
);
