// A note's own headings and points as slides. What is on no slide is in the speaker notes, or listed as left out.
import { sectionsOf } from '../../note/sections.js';
import { oneLine, withLineEnding } from '../../text/line-endings.js';
import { UserError } from '../../user-error.js';
import { DECK_PROPERTY, syntaxOf } from '../read/syntax.js';
import type { NoteFormat } from '../slide.js';
import { endsInPeriod, type DeckRules } from '../style/rules.js';
import { CHANGE_KINDS, type PaddingFinder } from '../tighten/departure.js';
import { tightenSlide } from '../tighten/tighten.js';
import { canAddNotes, joinSlides, newNotes } from '../tighten/write.js';
import { materialOf, type Section } from './sections.js';

const MARKS: Record<NoteFormat, string> = {
  slides: '',
  'slides-extended': 'notesSeparator: "note:"\n',
  marp: 'marp: true\n',
};

export interface OutlineRequest {
  note: string;
  /** The deck's title, if the note does not open with one. */
  name: string;
  format: NoteFormat;
  rules: DeckRules;
}

export interface Outline {
  deck: string;
  /** Each passage of the note that the deck lacks, on one line. */
  leftOut: string[];
}

const isEmpty = ({ groups, exhibits }: Section): boolean => groups.length + exhibits.length === 0;

/** @throws UserError if the note has nothing to make a bullet of. */
export function outlineDeck(
  { note, name, format, rules }: OutlineRequest,
  findPadding: PaddingFinder,
): Outline {
  const syntax = syntaxOf(format, () => []);
  const asAnswer = (sentence: string): string =>
    rules.bulletPeriod === 'never' && endsInPeriod(sentence) ? sentence.slice(0, -1) : sentence;
  const { sections: all, definitions, leftOut } = materialOf(withLineEnding(note, '\n'), name, asAnswer);
  if (all.every(({ groups }) => groups.length === 0))
    throw new UserError('This note has no paragraph or list to make slides of.');
  const hasNotes = canAddNotes(syntax) && rules.speakerNotes !== 'never';

  const slidesOf = ({ title, groups, exhibits }: Section): string[] => {
    const heading = `## ${title}`;
    const lists = groups.map(({ leadIn, points, narration }) => {
      const notes = hasNotes && narration.length > 0 && newNotes(narration, syntax);
      const slide = [heading, leadIn, points.join('\n'), notes].filter(Boolean).join('\n\n');
      return tightenSlide(slide, syntax, rules, findPadding, CHANGE_KINDS.length).text;
    });
    const slides = [...lists, ...exhibits.map((exhibit) => `${heading}\n\n${exhibit}`)];
    return slides.length > 0 ? slides : [heading];
  };

  const opensWithTitle =
    all[0] !== undefined &&
    isEmpty(all[0]) &&
    sectionsOf(note).filter(({ level }) => level === 1).length === 1;
  const cover = (opensWithTitle && all[1]?.title) || name;
  const sections = all.filter((section, at) => !isEmpty(section) || (at > 0 && section.title !== cover));
  // An empty section is worth a slide only as the header of the next.
  const last = sections.at(-1);
  const bare = last && isEmpty(last) ? sections.splice(-1).map(({ title }) => title) : [];
  const unspoken = hasNotes
    ? []
    : sections.flatMap(({ groups }) => groups.flatMap(({ narration }) => narration));
  const body = [joinSlides([`# ${cover}`, ...sections.flatMap(slidesOf)], syntax), ...definitions].join(
    '\n\n',
  );
  return {
    deck: `---\n${DECK_PROPERTY}: true\n${MARKS[format]}---\n\n${body}\n`,
    leftOut: [...unspoken, ...bare, ...leftOut].map(oneLine).filter(Boolean),
  };
}
