import { wordSet } from '../text/word-set.js';

export const LANGUAGES = ['en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];
export const LANGUAGE_NAMES = { en: 'English', de: 'German' } as const;

const TELLING: Record<Language, ReadonlySet<string>> = {
  en: wordSet(
    `i i'm i'll we you your our my the and to of for on at with is are have can could would please it that this not`,
  ),
  de: wordSet(`ich wir sie du dir dich ihnen ihr ihre ihren dein deine deinen unser unsere unseren mein meine meinen der die das
    den dem und zu für mit ist sind habe kann können bitte es dass nicht leider ein eine einen um im zum zur mich mir uns`),
};

/** Undefined if the text does not show it. */
export function languageOf(text: string): Language | undefined {
  const words =
    text
      .toLowerCase()
      .replaceAll('’', "'")
      .match(/[\p{L}']+/gu) ?? [];
  const count = (language: Language): number => words.filter((word) => TELLING[language].has(word)).length;
  const lead = count('en') - count('de');
  if (lead === 0) return undefined;
  return lead > 0 ? 'en' : 'de';
}
