import * as v from 'valibot';
import { VARIANT_NAMES, type UseCase, type Wording } from '../../core/mail/draft/use-case.js';
import { detailsOf, withOneSpellingPerDetail } from '../../core/mail/draft/template.js';
import { LANGUAGES, type Language } from '../../core/messages/language.js';
import { safeFileName } from '../../core/text/file-name.js';
import { UserError } from '../../core/user-error.js';
import type { Properties } from '../../core/note/properties.js';
import { flag, list, oneOf, propertyReader, word, type FieldValues } from './property-reader.js';
import { StoredNote } from './stored-note.js';

const BODY = `
Idiolect drafts mail from the properties above. Set \`enabled\` to false to hide this use case. In the subject and the text:

| Write | For |
|---|---|
| \`{what}\` | A detail. Without it, the line is left out. |
| \`{@thanks}\` | A text block |
| \`[Ihnen\\|dir]\` | The formal wording and the familiar one |
| \`one // other\` | The first alternative that has all its details |
| \`+ \` before a line | Only in the slightly warmer variant |
`;

const FIELDS = {
  id: word,
  name: word,
  enabled: v.optional(flag, true),
  triggers: v.optional(list, []),
  goal: v.optional(word, ''),
  required: v.optional(list, []),
  optional: v.optional(list, []),
  length: v.optional(oneOf(VARIANT_NAMES), 'very short'),
  tone: v.optional(word, ''),
  effect: oneOf(['cancellation', 'commitment']),
};

export const USE_CASE_NOTE = new StoredNote({
  kind: 'mail-use-case',
  folder: 'Use cases',
  fields: FIELDS,
  body: BODY,
  read: useCaseOf,
});

export function useCaseTitle({ id, name }: UseCase): string {
  return `${id} ${safeFileName(name, 'Use case')}`;
}

export function useCaseNote(useCase: UseCase, today: string): string {
  const { id, name, triggers, goal, required, optional, questions, length, tone, effect, wording } = useCase;
  const asked = [...required, ...optional].map((detail) => [`question_${detail}`, questions[detail]]);
  const texts = LANGUAGES.flatMap((language) => [
    [`subject_${language}`, wording[language]?.subject],
    [`text_${language}`, wording[language]?.lines],
  ]);
  const properties = { id, name, enabled: true, triggers, goal, required, optional, length, tone, effect };
  const rest = Object.fromEntries([...asked, ...texts]) as Record<string, unknown>;
  return USE_CASE_NOTE.create(today, useCaseTitle(useCase), { ...properties, ...rest });
}

function useCaseOf(
  { id, name, enabled, ...fields }: FieldValues<typeof FIELDS>,
  properties: Properties,
): { useCase: UseCase; isEnabled: boolean } {
  if (!id || !name) throw new UserError('it needs the properties id and name.');
  const read = propertyReader(properties);
  const { required } = fields;
  const details = [...required, ...fields.optional];
  const wording: Partial<Record<Language, Wording>> = {};
  for (const language of LANGUAGES) {
    const lines = read(`text_${language}`, list);
    if (!lines?.length) continue;
    const subject = read(`subject_${language}`, word) ?? name;
    const text = withOneSpellingPerDetail({ subject, lines }, details);
    wording[language] = text;
    details.push(...detailsOf(text));
  }
  const optional = [...new Set(details)].filter((detail) => !required.includes(detail));
  const questions = [...required, ...optional].flatMap((detail): [string, string][] => {
    const question = read(`question_${detail}`, word);
    return question ? [[detail, question]] : [];
  });
  const useCase = { ...fields, id, name, optional, questions: Object.fromEntries(questions), wording };
  return { useCase, isEnabled: enabled };
}
