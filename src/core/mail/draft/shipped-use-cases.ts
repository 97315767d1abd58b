// The build runs this module and packs what it exports, so that must be plain data.
// A line that takes an answer has up to three alternatives: for a noun phrase, for anything after a colon, and to go
// before a sentence. None of them states a feeling.
import { FREE_MESSAGE, type UseCase } from './use-case.js';

const REASON = 'A reason, if you want to give one';
const MESSAGE = 'Anything to add?';
const usual = { optional: ['message'], length: 'very short', tone: 'friendly' } satisfies Partial<UseCase>;

export const SHIPPED_BLOCKS: Record<string, string> = {
  thanks_en: '[Thank you.|Thanks!]',
  thanks_de: '[Vielen Dank.|Danke dir!]',
  understanding_en: '[Thank you for your understanding.|Thanks for understanding.]',
  understanding_de: '[Vielen Dank für Ihr Verständnis.|Danke für dein Verständnis!]',
  appreciation_en: 'I appreciate it.',
  appreciation_de: 'Ich weiß das zu schätzen.',
  wishes_en: '[I hope you are well.|Hope all’s well!]',
  wishes_de: '[ich hoffe, es geht Ihnen gut.|ich hoffe, dir geht es gut!]',
};

export const SHIPPED_USE_CASES: UseCase[] = [
  {
    ...usual,
    id: 'UC-001',
    name: 'Cancel',
    triggers: ['cancel', 'call off', 'absage', 'stornier'],
    goal: 'Call something off clearly, without a long justification.',
    required: ['what'],
    optional: ['reason', 'message'],
    questions: {
      what: 'What are you cancelling? Such as “our meeting on Tuesday”',
      reason: REASON,
      message: MESSAGE,
    },
    effect: 'cancellation',
    wording: {
      en: {
        subject: 'Cancellation: {what} // Cancellation',
        lines: [
          'I have to cancel {what}. // I have to cancel: {what}. // I have to cancel.',
          'The reason: {reason}.',
          '{message}',
          '+ {@understanding}',
        ],
      },
      de: {
        subject: 'Absage: {what} // Absage',
        lines: [
          'ich muss {what} absagen. // ich muss absagen: {what}. // ich muss absagen.',
          'Der Grund: {reason}.',
          '{message}',
          '+ {@understanding}',
        ],
      },
    },
  },
  {
    ...usual,
    id: 'UC-002',
    name: 'Reschedule',
    triggers: ['reschedule', 'postpone', 'move', 'verschieb', 'verleg'],
    goal: 'Ask to move something, and propose a time if there is one.',
    required: ['what'],
    optional: ['when', 'reason', 'message'],
    questions: {
      what: 'What do you want to move? Such as “our meeting on Tuesday”',
      when: 'To when? Such as “Thursday at 3 pm”',
      reason: REASON,
      message: MESSAGE,
    },
    effect: 'cancellation',
    wording: {
      en: {
        subject: 'Rescheduling: {what} // Rescheduling',
        lines: [
          '[I would like|I’d like] to reschedule {what}. // [I would like|I’d like] to reschedule: {what}. // [I would like|I’d like] to reschedule.',
          'The reason: {reason}.',
          'Would {when} [suit you|work] instead? // My suggestion: {when}.',
          '{message}',
          '+ {@understanding}',
        ],
      },
      de: {
        subject: 'Verschiebung: {what} // Verschiebung',
        lines: [
          'ich möchte {what} verschieben. // ich möchte Folgendes verschieben: {what}. // ich bitte um einen neuen Termin.',
          'Der Grund: {reason}.',
          'Mein Vorschlag: {when}.',
          '{message}',
          '+ {@understanding}',
        ],
      },
    },
  },
  {
    ...usual,
    id: 'UC-003',
    name: 'Accept',
    triggers: ['accept', 'confirm', 'zusage', 'annehm', 'bestätig'],
    goal: 'Say yes to an invitation or an offer.',
    required: ['what'],
    questions: { what: 'What are you accepting? Such as “your invitation”', message: MESSAGE },
    effect: 'commitment',
    wording: {
      en: {
        subject: 'Accepting: {what} // My answer',
        lines: ['I accept {what}. // I accept: {what}. // I accept.', '{message}', '+ {@thanks}'],
      },
      de: {
        subject: 'Zusage: {what} // Zusage',
        lines: ['ich nehme {what} an. // ich sage zu: {what}. // ich sage zu.', '{message}', '+ {@thanks}'],
      },
    },
  },
  {
    ...usual,
    id: 'UC-004',
    name: 'Decline',
    triggers: ['decline', 'turn down', 'ablehn'],
    goal: 'Say no politely and leave no doubt.',
    required: ['what'],
    optional: ['reason', 'message'],
    questions: {
      what: 'What are you declining? Such as “your invitation”',
      reason: REASON,
      message: MESSAGE,
    },
    effect: 'cancellation',
    wording: {
      en: {
        subject: 'Declining: {what} // My answer',
        lines: [
          'I have to decline {what}. // I have to decline: {what}. // I have to decline.',
          'The reason: {reason}.',
          '{message}',
          '+ {@understanding}',
        ],
      },
      de: {
        subject: 'Absage: {what} // Absage',
        lines: [
          'ich muss {what} ablehnen. // ich muss ablehnen: {what}. // ich muss ablehnen.',
          'Der Grund: {reason}.',
          '{message}',
          '+ {@understanding}',
        ],
      },
    },
  },
  {
    ...usual,
    id: 'UC-005',
    name: 'Thank',
    triggers: ['thank', 'dank', 'bedank'],
    goal: 'Say thank you for something in particular.',
    required: ['what'],
    questions: { what: 'What are you thanking them for? Such as “your help”', message: MESSAGE },
    wording: {
      en: {
        subject: '[Thank you|Thanks]',
        lines: [
          '[Thank you|Thanks] for {what}. // [Thank you|Thanks] for this: {what}. // [Thank you|Thanks].',
          '{message}',
          '+ {@appreciation}',
        ],
      },
      de: {
        subject: '[Vielen Dank|Danke]',
        lines: [
          '[vielen Dank|danke] für {what}. // [vielen Dank|danke] hierfür: {what}. // [vielen Dank|danke].',
          '{message}',
          '+ {@appreciation}',
        ],
      },
    },
  },
  {
    ...usual,
    id: 'UC-006',
    name: 'Follow up',
    triggers: ['follow up', 'following up', 'remind', 'nachfrag', 'erinner', 'nachhak'],
    goal: 'Ask where something stands, without reproach.',
    required: ['what'],
    questions: { what: 'What are you following up on? Such as “my request”', message: MESSAGE },
    wording: {
      en: {
        subject: 'Following up: {what} // Following up',
        lines: [
          '[I am|I’m] following up on {what}. [Is there any|Any] news? // [I am|I’m] following up on this: {what}. [Is there any|Any] news? // [I am|I’m] following up.',
          '{message}',
          '+ {@thanks}',
        ],
      },
      de: {
        subject: 'Nachfrage: {what} // Nachfrage',
        lines: [
          'ich komme auf {what} zurück. Gibt es dazu etwas Neues? // ich möchte hierzu nachfragen: {what}. Gibt es etwas Neues? // ich möchte nachfragen.',
          '{message}',
          '+ {@thanks}',
        ],
      },
    },
  },
  {
    ...usual,
    id: 'UC-007',
    name: 'Ask',
    triggers: ['ask', 'question', 'frage'],
    goal: 'Ask a question or a favour.',
    required: ['question'],
    optional: ['topic', 'message'],
    questions: {
      question: 'What do you want to ask? Write it as you would say it',
      topic: 'A topic for the subject line',
      message: MESSAGE,
    },
    wording: {
      en: {
        subject: 'Question: {topic} // A question',
        lines: ['+ {@wishes}', 'I have something to ask: {question}.', '{message}', '+ {@thanks}'],
      },
      de: {
        subject: 'Frage: {topic} // Eine Frage',
        lines: ['+ {@wishes}', 'ich habe ein Anliegen: {question}.', '{message}', '+ {@thanks}'],
      },
    },
  },
  {
    ...usual,
    id: 'UC-008',
    name: 'Apologize',
    triggers: ['apolog', 'sorry', 'entschuldig'],
    goal: 'Apologize plainly, with no excuse that was not given.',
    required: ['what'],
    optional: ['reason', 'message'],
    questions: { what: 'What are you sorry for? Such as “the late reply”', reason: REASON, message: MESSAGE },
    wording: {
      en: {
        subject: 'Sorry',
        lines: [
          '[I am|I’m] sorry for {what}. // [I am|I’m] sorry for this: {what}. // [I am|I’m] sorry.',
          'The reason: {reason}.',
          '{message}',
          '+ {@understanding}',
        ],
      },
      de: {
        subject: 'Entschuldigung',
        lines: [
          'ich bitte um Entschuldigung für {what}. // ich bitte um Entschuldigung: {what}. // ich bitte um Entschuldigung.',
          'Der Grund: {reason}.',
          '{message}',
          '+ {@understanding}',
        ],
      },
    },
  },
  {
    ...usual,
    id: 'UC-009',
    name: 'Congratulate',
    triggers: ['congrat', 'gratulier', 'glückwunsch'],
    goal: 'Congratulate someone on good news.',
    required: ['what'],
    questions: { what: 'What is the good news? Such as “your promotion”', message: MESSAGE },
    wording: {
      en: {
        subject: 'Congratulations',
        lines: [
          '+ {@wishes}',
          'Congratulations on {what}. // Congratulations on this: {what}. // Congratulations.',
          '{message}',
        ],
      },
      de: {
        subject: 'Herzlichen Glückwunsch',
        lines: [
          '+ {@wishes}',
          'herzlichen Glückwunsch {what}. // herzlichen Glückwunsch zu diesem Anlass: {what}. // herzlichen Glückwunsch.',
          '{message}',
        ],
      },
    },
  },
  {
    ...usual,
    id: FREE_MESSAGE,
    name: 'Free message',
    triggers: [],
    goal: 'Your own words, with the greeting and closing that you use for this person.',
    required: ['message'],
    optional: ['topic'],
    questions: { message: 'What do you want to say?', topic: 'A subject line' },
    wording: {
      en: { subject: '{topic}', lines: ['+ {@wishes}', '{message}'] },
      de: { subject: '{topic}', lines: ['+ {@wishes}', '{message}'] },
    },
  },
];
