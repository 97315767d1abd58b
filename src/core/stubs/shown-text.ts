/** Markdown without its links' addresses, comments and marks of emphasis, for a label or a preview. */
export function shownText(markdown: string): string {
  return markdown
    .replace(/ ?(?:%%[^]*?%%|<!--[^]*?-->|\[\^[^[\]\s]+\]| \^[\w-]+$)/gm, '')
    .replace(/!?\[\[(?:[^[\]|]*\|)?([^[\]]*)\]\]/g, '$1')
    .replace(/!?\[([^[\]]*)\]\((?:[^()\n]|\([^()\n]*\))*\)/g, '$1')
    .replace(/\*\*|==|`/g, '')
    .replace(/(^|[\s(])([*_])(\S[^*_\n]*)\2(?!\w)/g, '$1$3')
    .trim();
}
