import { linesOf, oneLine } from '../../text/line-endings.js';
import { UserError } from '../../user-error.js';
import type { Language } from '../../messages/language.js';
import { detailsOf, escapeTemplate, withOneSpellingPerDetail } from './template.js';
import type { UseCase } from './use-case.js';

export interface UseCaseForm {
  name: string;
  goal: string;
  triggers: string[];
  language: Language;
  /** In both, `{name}` marks a detail to ask for. All else is taken as it stands. */
  subject: string;
  /** Without greeting and closing. */
  text: string;
}

function asTemplate(text: string): string {
  const pieces = text.split(/(\{[\p{L}_][\p{L}\d_ ]*\})/u);
  return pieces.map((piece, index) => (index % 2 === 1 ? piece : escapeTemplate(piece))).join('');
}

export function useCaseFrom(
  id: string,
  { name, goal, triggers, language, subject, text }: UseCaseForm,
): UseCase {
  if (!name.trim()) throw new UserError('Give the use case a name.');
  if (!text.trim()) throw new UserError('The use case needs a text.');
  const typed = { subject: asTemplate(oneLine(subject)), lines: linesOf(text.trim()).map(asTemplate) };
  const wording = withOneSpellingPerDetail(typed, ['message']);
  const required = [...new Set(detailsOf(wording))];
  const asksMessage = required.includes('message');
  return {
    id,
    name: oneLine(name),
    triggers: triggers.map(oneLine).filter(Boolean),
    goal: oneLine(goal) || oneLine(name),
    required,
    optional: asksMessage ? [] : ['message'],
    questions: {
      message: 'Anything to add?',
      ...Object.fromEntries(required.map((detail) => [detail, `What is the ${detail}?`])),
    },
    length: 'very short',
    tone: 'friendly',
    wording: {
      [language]: { ...wording, lines: asksMessage ? wording.lines : [...wording.lines, '{message}'] },
    },
  };
}
