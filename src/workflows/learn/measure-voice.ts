// This holds the tokenizer and the tagger, so the plugin runs it in the worker only.
import { learnVoice } from '../../core/voice/learn-voice.js';
import { measureProse } from '../../core/voice/prose/measure-prose.js';
import type { VoiceProfile } from '../../core/voice/voice-profile.js';
import type { SourceSample } from '../sampling/source-sample.js';
import { bucketsOf } from './propose.js';

export function measureVoice(sources: SourceSample[], today: string): VoiceProfile {
  const buckets = bucketsOf(sources);
  return learnVoice(buckets, today, measureProse(buckets));
}
