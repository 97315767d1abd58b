export const REGISTERS = ['formal', 'professional', 'conversational', 'casual'] as const;
export type Register = (typeof REGISTERS)[number];

/** The formality at which each register ends. */
const REGISTER_ENDS: [Register, number][] = [
  ['formal', 2.2],
  ['professional', 3.1],
  ['conversational', 4.3],
];

export function registerOf(formality: number): Register {
  return REGISTER_ENDS.find(([, end]) => formality < end)?.[0] ?? 'casual';
}
