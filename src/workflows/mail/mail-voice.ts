import type { MailVoice } from '../../core/mail/style.js';
import { messageHabits } from '../../core/voice/message-habits.js';
import { readVoice } from '../coach/learned-habits.js';
import type { ProfileStore } from '../ports.js';
import { voiceNotePath } from '../stored/voice-note.js';

/**
 * With the user's corrections. Undefined until their mail has been learned.
 * @throws UserError if the voice profile is damaged.
 */
export async function readMailVoice({ files, profileFolder }: ProfileStore): Promise<MailVoice | undefined> {
  const voice = await readVoice(files, voiceNotePath(profileFolder));
  const email = voice?.corrected.email;
  if (!voice || !email) return undefined;
  const { start, ending } = messageHabits(voice.corrected, 'email', voice.uncorrected);
  return {
    greetings: email.greetings.map(({ pattern }) => pattern),
    signOffs: email.signOffs.map(({ pattern }) => pattern),
    isNameOnOwnLine: (email.nameOnOwnLinePercent ?? 100) >= 50,
    formulas: email.formulas ?? {},
    typicalWords: email.medianWords,
    startsInLowerCase: start?.form === 'lower',
    omitsFinalPeriod: ending?.form === 'bare',
  };
}
