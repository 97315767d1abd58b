import { readGreeting, type Greeting } from './greeting.js';
import { ownNameTest } from './own-name.js';
import type { MailWords } from './sample.js';
import { readEnding, signOffOf, type Ending, type SignOff } from './sign-off.js';

export interface MailParts extends MailWords {
  greeting?: Greeting;
  /** What has the shape of a sign-off. It may be the message's last words, so it is not safe to store. */
  ending?: Ending;
  signOff?: SignOff;
  body: string;
}

/** The mails are one writer's. They are read together, since that shows which names are the writer's own. */
export function partsOfMails(mails: MailWords[]): MailParts[] {
  const isOwnName = ownNameTest(mails);
  return mails.map(({ text, senderWords, recipientWords }) => {
    const greeting = readGreeting(text, recipientWords);
    const afterGreeting = greeting?.rest ?? text;
    const ending = readEnding(afterGreeting);
    const signOff = ending && signOffOf(ending, isOwnName, recipientWords);
    return {
      text,
      senderWords,
      recipientWords,
      greeting,
      ending,
      signOff,
      body: signOff?.rest ?? afterGreeting,
    };
  });
}
