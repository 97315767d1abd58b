// The spelling rules of regular endings. They make forms, and do not say whether a form is a word.

export function withEnding(base: string, ending: 's' | 'ed' | 'ing' | 'ly'): string {
  if (ending !== 'ing' && /[^aeiou]y$/.test(base))
    return base.slice(0, -1) + (ending === 's' ? 'ies' : `i${ending}`);
  if (ending === 's') return /(?:[sxz]|[cs]h)$/.test(base) ? `${base}es` : `${base}s`;
  if (ending === 'ly')
    return base.endsWith('ic') ? `${base}ally` : `${base.replace(/([^aeioul])le$|(l)l$/, '$1$2')}ly`;
  return base.replace(ending === 'ed' ? /e$/ : /([^aeo])e$/, ending === 'ed' ? '' : '$1') + ending;
}

/** With "stoped" comes "stopped", since only the dictionary knows which of the two is right. */
export function regularFormsOf(base: string): string[] {
  const forms = (['s', 'ed', 'ing', 'ly'] as const).map((ending) => withEnding(base, ending));
  const doubled = base + base.slice(-1);
  return /[^aeiou][aeiou][^aeiouwxy]$/.test(base) ? [...forms, `${doubled}ed`, `${doubled}ing`] : forms;
}
