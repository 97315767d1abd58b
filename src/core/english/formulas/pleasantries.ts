import type { FormulaGroup } from './formula.js';

/** The office manner in which assistants write mail and chat. Many people write so too, and one such phrase tells little. */
export const PLEASANTRIES: FormulaGroup[] = [
  {
    job: 'opener',
    isEveryday: true,
    stock: [
      'Good/Great/Nice/Excellent catch',
      [
        'hope you had a great/good/nice/wonderful/lovely/restful',
        "hope you're having a great/good/nice/wonderful/lovely",
        'hope your week/day/weekend is/was going/off/great/good',
      ],
      [
        'just a quick/friendly/gentle',
        'a friendly/gentle reminder/nudge',
        'friendly/gentle reminder/nudge',
        'quick update/note/reminder/recap/heads-up/follow-up/thought/favor/summary',
      ],
      [
        'just wanted to',
        'I wanted to share/flag/give/make/see/say/ask/touch/get/confirm/bring/loop/circle/thank',
      ],
      [
        'I (completely/totally/fully) understand your/the/how/that',
        'completely/totally understand/understandable/agree/get/fair',
        "that's (completely/totally) understandable",
      ],
      [
        "that's a (really/very) fair/reasonable/valid/great/smart/solid point/approach/concern/idea/suggestion/plan/call",
        'you raise/make a/an/some (really) fair/good/great/valid/important/excellent',
      ],
      'that makes (a) (lot) (of) (total/perfect/complete) sense',
      'the short answer/version',
      [
        'it was (so/really) great/wonderful/lovely meeting/speaking/talking/chatting/connecting/catching/seeing/to',
        'it was a pleasure',
        'great to hear/meet/connect',
      ],
      [
        "I'm (so/really) excited/thrilled/delighted/honored/grateful",
        "we're (so/really) excited/thrilled/delighted/honored/grateful/glad",
        'so glad/excited/happy/proud',
      ],
      ['love this/that idea/approach', 'I (really) love how'],
      [
        "I've (just) put/pulled together",
        "I've (just) gone ahead",
        "I've (just) attached/reviewed/incorporated/outlined/included/drafted",
      ],
    ],
  },
  {
    job: 'request',
    isEveryday: true,
    stock: [
      ["I'd (really) love to/your/some/any", "we'd (really) love to/your/for", 'would love to/your/any'],
      ['would you be open/available/able/willing', 'are you open to'],
      [
        'let me know if that/this works/helps/resolves/sounds/fixes',
        'let me know what/which (time/day) works',
        'let me know how it/that goes',
        'let me know your thoughts/availability',
      ],
      ['does … work for you/everyone', 'works best for', 'works well for me'],
      'on your/my/our end',
      ['by end of day/week', 'by the end of the day/week'],
      ['a quick call/chat/sync/look', 'hop/jump on a'],
      ['have you had a chance', 'whenever you have/get a', 'no rush/pressure'],
      ['I want to make sure', 'so (that) we/I can plan/get/finalize/move/make/keep'],
      [
        'one small/quick/minor suggestion/thought/note/thing/tweak',
        'my only suggestion/concern/note',
        'a couple/few (of) things to',
      ],
      ['it would be great/helpful to/if', 'would (greatly) appreciate any/your'],
      [
        'if the problem/issue/error persists',
        'if you run into',
        'if anything (else) comes/changes/needs/looks/is',
      ],
      'please flag/share/confirm/RSVP',
    ],
  },
  {
    job: 'offer',
    isEveryday: true,
    stock: [
      'happy/glad to help/discuss/chat/walk/jump/hop/share/clarify/answer/adjust/elaborate/talk/assist/dig/set/take',
      ["if (that's) helpful", 'if that/it would help', 'if that would be helpful/useful'],
      [
        "I'll … shortly",
        "I'll keep you posted/updated/informed",
        "I'll follow up",
        "I'll send/share (it/that) over",
      ],
      ['take a closer look', 'dig into this/it'],
      ['loop/looping/looped in', 'in the loop'],
      'anything I can do to',
    ],
  },
  {
    job: 'thanks',
    isEveryday: true,
    stock: [
      [
        'thanks (so) (much) for flagging/raising/sharing/confirming/clarifying/checking/sending/reporting/following/putting/thinking/getting/pointing/letting/bringing/looping/being',
        'thank you (so) (much) for flagging/raising/sharing/confirming/clarifying/checking/sending/reporting/following/putting/thinking/getting/pointing/letting/bringing/looping/being',
      ],
      [
        'thanks (so) (much) for the heads-up/update/context/clarification/detailed/thoughtful/quick/kind/clear/thorough/reminder/nudge/invitation',
        'thank you (so) (much) for the heads-up/update/context/clarification/detailed/thoughtful/quick/kind/clear/thorough/reminder/nudge/invitation',
      ],
      [
        'thank you for your message/email/note/interest/question/feedback/flexibility/continued/support/thoughtful/kind',
        'thanks for your message/email/note/interest/question/feedback/flexibility/continued/support/thoughtful/kind',
      ],
      'taking the time to',
      ['appreciate you/your/the/it', 'my (sincere/heartfelt) gratitude/appreciation'],
      [
        'a huge/big/special thank/thanks/shout-out/shoutout',
        'huge thanks/congrats/congratulations',
        'thank you all for',
        "couldn't have done it without",
      ],
      ['well deserved', 'well-deserved', 'hard work and dedication'],
    ],
  },
  {
    job: 'apology',
    isEveryday: true,
    stock: [
      'apologies/sorry/apologize for the delay/delayed/late/slow/short/last-minute/oversight/mix-up',
      ['after careful consideration/review/thought', 'a prior commitment', 'a scheduling conflict'],
    ],
  },
  {
    job: 'closer',
    isEveryday: true,
    stock: [
      ["can't wait to/for", 'excited to/about/for'],
      'looking forward to it/seeing/working/our/your/meeting/catching/connecting/chatting',
      ['hope to see you', 'see you (all) there'],
      ['wish/wishing you (all) (the) best/continued/every/a', 'stay in touch'],
      'hope that/this clears/clarifies/makes/answers/gives',
    ],
  },
  {
    job: 'padding',
    isEveryday: true,
    stock: [
      ['next steps', 'action items', 'path forward', 'move/moving (things) forward'],
      ["we're (all) aligned", 'align on', 'aligns with', 'on the same page'],
      ['should resolve/fix/address it/this/that/the', 'should do the trick', 'resolves/resolve the issue'],
      'the key/main difference/issue/thing/idea/point/takeaway/reason is/here',
      [
        'a better/good/great fit',
        'the safer/safest/cleanest/cleaner/simplest choice/option/approach/fix/way',
      ],
      ['at a glance', 'down the line/road', 'under the hood', 'out of the box'],
      ['looks/look solid', 'in (really) good/great shape', 'a solid start/foundation/plan/approach'],
    ],
  },
];
