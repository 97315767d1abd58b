import type { Fingerprint, Measures, Review, ReviewRequest, VoiceMatch } from '../api.js';
import { withPreferences } from '../core/coach/learning/preferences-applied.js';
import { learnPreferences } from '../core/coach/learning/preferences.js';
import { DEFAULT_PROFILE } from '../core/coach/profile.js';
import { ownText } from '../core/messages/own-text.js';
import type { WorkerClient } from '../worker/client.js';
import type { AgentCalls } from './agent/calls.js';
import { indexInWorker, type WorkerIndex } from './related/api-index.js';

/** The calls of `dist/api.js`, and those on the open vault. The heavy ones run in the worker, so they give promises. */
export interface PluginApi extends AgentCalls {
  ownText: typeof ownText;
  learnPreferences: typeof learnPreferences;
  review(markdown: string, request?: ReviewRequest): Promise<Review>;
  measure(markdown: string): Promise<Measures>;
  fingerprint(texts: string[]): Promise<Fingerprint>;
  voiceMatch(fingerprint: Fingerprint, text: string): Promise<VoiceMatch>;
  indexNotes(notes: { path: string; text: string }[]): WorkerIndex;
}

/** Calls on many texts have a worker of their own, so that the coach does not wait for them. */
export function pluginApi(
  worker: WorkerClient,
  bulkWorker: WorkerClient,
  loaded: Promise<AgentCalls>,
): PluginApi {
  return {
    ownText,
    learnPreferences,
    brief: async (occasion) => (await loaded).brief(occasion),
    check: async (draft, occasion) => (await loaded).check(draft, occasion),
    related: async (query) => (await loaded).related(query),
    review(note, { mode, profile, preferences, habits = profile?.habits } = {}) {
      const input = {
        key: 'api',
        note,
        mode,
        profile: withPreferences({ ...DEFAULT_PROFILE, ...profile, habits }, preferences),
        titles: '',
      };
      return worker.run({ job: 'review', input });
    },
    measure: (input) => worker.run({ job: 'measure', input }),
    fingerprint: (input) => bulkWorker.run({ job: 'fingerprint', input }),
    voiceMatch: (fingerprint, text) => worker.run({ job: 'voiceMatch', input: { fingerprint, text } }),
    indexNotes: (notes) => indexInWorker(bulkWorker, notes),
  };
}
