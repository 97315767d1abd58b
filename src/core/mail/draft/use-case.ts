import type { Language } from '../../messages/language.js';

export const VARIANT_NAMES = ['very short', 'slightly warmer'] as const;
export type VariantName = (typeof VARIANT_NAMES)[number];

/** See `template.ts` for the syntax of `subject` and `lines`. */
export interface Wording {
  subject: string;
  lines: string[];
}

export interface UseCase {
  /** Such as UC-001. It never changes. */
  id: string;
  name: string;
  /** Words in a request that suggest it. */
  triggers: string[];
  goal: string;
  /** The names of its details. */
  required: string[];
  optional: string[];
  /** By detail, what to ask for it. */
  questions: Record<string, string>;
  length: VariantName;
  tone: string;
  /** What sending it does, if that is worth pointing out. */
  effect?: 'cancellation' | 'commitment';
  wording: Partial<Record<Language, Wording>>;
}

export type Details = Partial<Record<string, string>>;

export const FREE_MESSAGE = 'UC-010';

export function missingDetails({ required }: UseCase, details: Details): string[] {
  return required.filter((name) => !details[name]?.trim());
}

export function questionFor({ questions }: UseCase, detail: string): string {
  return questions[detail] ?? `What should stand for “${detail}”?`;
}

const simplified = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** By its id or its name, whatever the case and punctuation. */
export function findUseCase(useCases: readonly UseCase[], wanted: string): UseCase | undefined {
  return useCases.find(({ id, name }) => [id, name].map(simplified).includes(simplified(wanted)));
}

/** The use case whose trigger comes first in the request, if any does. */
export function suggestUseCase(useCases: readonly UseCase[], request: string): UseCase | undefined {
  const words = (text: string): string =>
    ` ${text
      .normalize('NFC')
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, ' ')}`;
  const places = useCases.flatMap((useCase) =>
    useCase.triggers.map((trigger) => ({ useCase, at: words(request).indexOf(words(trigger).trimEnd()) })),
  );
  return places.filter(({ at }) => at !== -1).sort((a, b) => a.at - b.at)[0]?.useCase;
}

export function nextUseCaseId(ids: readonly string[]): string {
  const highest = Math.max(0, ...ids.map((id) => Number(/^UC-(\d+)/.exec(id)?.[1] ?? 0)));
  return `UC-${String(highest + 1).padStart(3, '0')}`;
}
