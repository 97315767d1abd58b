import { applyProposal } from '../../src/workflows/learn/apply.js';
import { measureVoice } from '../../src/workflows/learn/measure-voice.js';
import { keepingEdits, propose, readVaultState } from '../../src/workflows/learn/propose.js';
import { applyUndo, proposeUndo } from '../../src/workflows/learn/undo.js';
import { parseSettings } from '../../src/workflows/settings.js';

function source(count, fields) {
  const samples = Array.from({ length: count }, (_, index) => ({ id: '', sentAt: index, ...fields }));
  return { label: fields.service, service: fields.service, samples, skipped: {} };
}
export const mails = (closer = 'Best', count = 6) =>
  source(count, {
    service: 'email',
    text: `Hi Tomas,\n\nThe zeppelin is here.\n\n${closer},\nMara`,
    senderWords: ['mara'],
    recipientWords: ['tomas'],
  });
export const chats = (text = 'on it') =>
  source(6, { service: 'slack', text, audience: 'small', formats: [] });

export async function proposal(vault, sources, { today = '2026-03-01', ...settings } = {}) {
  const state = await readVaultState(vault, parseSettings(settings));
  return propose(state, sources, today, measureVoice(sources, today));
}
export async function learn(vault, sources, options?) {
  const proposed = await proposal(vault, sources, options);
  return applyProposal(vault, proposed, keepingEdits(proposed));
}
export const undo = async (vault, settings = {}) =>
  applyUndo(vault, await proposeUndo(vault, parseSettings(settings)));

/** The vault as a program sees it that is killed after this many writes. */
export function killedAfter(writes, vault) {
  const write =
    (method) =>
    (...args) =>
      writes-- > 0 ? vault[method](...args) : Promise.reject(new Error('Killed.'));
  return {
    configDir: vault.configDir,
    read: (path) => vault.read(path),
    update: write('update'),
    trash: write('trash'),
  };
}
