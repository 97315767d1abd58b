import { Notice } from 'obsidian';
import type { DeckIdentity } from '../../core/decks/style/memory.js';
import { counted } from '../../core/text/words.js';
import type { Keeping } from '../../workflows/decks/analyse.js';
import { rememberKept, type DeckStore } from '../../workflows/decks/remember.js';
import type { PluginContext } from '../context.js';
import { thisDevice, vaultStore } from '../ports/profile-store.js';

export function deckStore(context: PluginContext): DeckStore {
  return { ...vaultStore(context), device: thisDevice(context.app), now: context.network.clock.now() };
}

export async function learnFromKept(
  context: PluginContext,
  deck: DeckIdentity,
  keepings: Keeping[],
): Promise<void> {
  const slides = await context.worker.run({ job: 'fingerprintKept', input: keepings });
  const consolidation = await rememberKept(deckStore(context), context.settings(), deck, slides);
  if (consolidation)
    new Notice(`Updated your deck rulebook, from ${counted(consolidation.slides, 'slide')}.`);
}
