const REASONS = {
  source: 'In + Sources',
  clipping: 'Clipped from the web',
  optedOut: 'Marked idiolect_voice: false',
  excluded: 'Excluded in the settings',
  private: 'Private notes',
  template: 'Templates',
  manual: 'Instructions for an agent',
  generated: 'Idiolect’s own notes, and drawings',
  copy: 'Copies of another text',
  tooLarge: 'Larger than 5 MB',
  unreadable: 'Not readable as text',
  notEnglish: 'Not in English',
  noProse: 'Nothing but quotations, code, links or headings',
  tooShort: 'Too little English prose to tell',
} as const;

export type LeftOutReason = keyof typeof REASONS;

export interface LeftOut {
  path: string;
  reason: LeftOutReason;
}

export const labelOf = (reason: LeftOutReason): string => REASONS[reason];

/** One group for each reason that occurs. */
export function groupLeftOut(leftOut: readonly LeftOut[]): { label: string; paths: string[] }[] {
  return Object.entries(REASONS)
    .map(([reason, label]) => ({
      label,
      paths: leftOut.filter((entry) => entry.reason === reason).map(({ path }) => path),
    }))
    .filter(({ paths }) => paths.length > 0);
}
