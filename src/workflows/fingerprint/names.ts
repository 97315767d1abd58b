import type { Service } from '../../core/messages/sample.js';
import { MY_FINGERPRINT } from '../stored/fingerprint-note.js';

/** The fingerprints that a learning run makes. */
export const CHANNEL_FINGERPRINTS: Record<Service, string> = { email: 'My email', slack: 'My Slack' };

function isSameName(a: string, b: string): boolean {
  const folded = (name: string): string => name.trim().normalize('NFC').toLowerCase();
  return folded(a) === folded(b);
}

export function isFromMessages(name: string): boolean {
  return Object.values(CHANNEL_FINGERPRINTS).some((channel) => isSameName(channel, name));
}

export function isMine(name: string): boolean {
  return isSameName(MY_FINGERPRINT, name) || isFromMessages(name);
}

/** The name as an existing fingerprint has it, since many file systems are blind to case. */
export function knownSpelling(name: string, existing: readonly string[]): string {
  return [...existing, MY_FINGERPRINT].find((known) => isSameName(known, name)) ?? name.trim();
}
