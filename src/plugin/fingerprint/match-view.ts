import type { Fingerprint } from '../../core/fingerprint/fingerprint.js';
import { bandOf } from '../../core/fingerprint/likeness/bands.js';
import type { VoiceMatch } from '../../core/fingerprint/match.js';
import type { Span } from '../../core/text/span.js';
import {
  basisOfMatch,
  explanationsOf,
  scaleOf,
  verdictOn,
  whoIsMeant,
} from '../../workflows/fingerprint/report.js';
import { renderScale } from './portrait.js';

export function renderMatch(
  parent: HTMLElement,
  match: VoiceMatch,
  { name, fingerprint }: { name: string; fingerprint: Fingerprint },
  goTo: (paragraph: Span) => void,
): void {
  const { score, words, paragraphs } = match;
  const verdictEl = parent.createDiv('idiolect-verdict');
  verdictEl.createSpan({ cls: `idiolect-likeness mod-${bandOf(score)}`, text: String(Math.round(score)) });
  verdictEl.createSpan({ text: verdictOn(match, name) });
  renderScale(parent, 'Likeness, from 0 to 100', Math.round(score), [0, 100]);
  parent.createEl('p', { cls: 'idiolect-muted', text: basisOfMatch(words, name, fingerprint) });

  const meant = whoIsMeant(name);
  if (meant) parent.createEl('p', { cls: 'idiolect-muted', text: meant });
  for (const { heading, lines } of explanationsOf(match)) {
    parent.createEl('h4', { text: heading });
    const listEl = parent.createEl('ul');
    for (const text of lines) listEl.createEl('li', { text });
  }

  if (paragraphs.length > 0) parent.createEl('h4', { text: 'Paragraphs least alike' });
  for (const paragraph of paragraphs) {
    const button = parent.createEl('button', 'idiolect-unlike');
    button.createSpan({ text: paragraph.excerpt });
    for (const text of paragraph.differences.slice(0, 1)) button.createSpan({ cls: 'idiolect-muted', text });
    button.addEventListener('click', () => goTo(paragraph));
  }
  parent.createEl('p', { cls: 'idiolect-muted', text: scaleOf(match, name) });
}
