import { isPartOfCode } from '../../../english/scan.js';
import type { Token } from '../../../english/token.js';
import type { NoteRule } from '../../rule.js';
import { isOwn, wordsOf } from '../../../english/forms/prose.js';
import { conflictsIn, reportConflicts, type Variant } from './variants.js';

/** As their owners write them. None is also an everyday word. */
const NAMES = `macOS iOS iPadOS watchOS iPhone iPad iPod iCloud iTunes iMac MacBook AirPods FaceTime Xcode GitHub GitLab
  Bitbucket JavaScript TypeScript CoffeeScript PowerShell PowerPoint SharePoint OneDrive OneNote LinkedIn YouTube
  WhatsApp TikTok PayPal eBay WordPress Dropbox Facebook Instagram Gmail Airbnb Netflix Spotify Wikipedia Reddit
  Microsoft Photoshop InDesign AutoCAD PlayStation Xbox Cloudflare Bluetooth Wi-Fi PostgreSQL MySQL SQLite MongoDB DynamoDB NoSQL
  GraphQL OAuth OpenAI ChatGPT DeepMind PyTorch TensorFlow NumPy SciPy MATLAB LaTeX jQuery WebAssembly WebRTC WebGL
  DevOps FreeBSD Kubernetes Linux Firefox IntelliJ JetBrains HubSpot Salesforce QuickBooks DuckDuckGo BitTorrent
  Ethereum FedEx Walmart arXiv PubMed PhD SaaS IoT JSON YAML HTML CSS XML PDF SQL API URL CPU GPU USB COVID-19`;
/** First words that a name is often split after. */
const SPLIT_AFTER =
  /^(?:mac|git|java|type|power|share|you|word|play|wi|chat|open|tensor|dev|linked|pay|tik)$/;
const INNER_CAPITAL = /^[A-Z][a-z]+[A-Z][A-Za-z]*$/;

const keyOf = (name: string): string => name.toLowerCase().replace(/[ -]/g, '');
const OFFICIAL = new Map(wordsOf(NAMES).map((name) => [keyOf(name), name]));

const bareOf = ({ text, clitic }: Token): string => text.slice(0, text.length - clitic.length);

/** "Mac OS" as one name. "Mac OS X" and "Mac OS 9" are older products, and "Open AI" may be a sentence's start. */
function splitNameAt(tokens: Token[], token: Token): string | undefined {
  const [second, after] = [tokens[token.index + 1], tokens[token.index + 2]];
  if (!SPLIT_AFTER.test(token.lower) || second?.gap !== ' ' || !/^[A-Z]/.test(second.text)) return undefined;
  const name = `${token.text} ${bareOf(second)}`;
  const isAnother =
    after?.text === 'X' || after?.kind === 'number' || (token.index === 0 && token.pos === 'VERB');
  return OFFICIAL.has(keyOf(name)) && !isAnother ? name : undefined;
}

export const mixedNames: NoteRule<Variant> = {
  id: 'mixed-names',
  pass: 'consistency',
  title: 'A product name written in two ways',
  explanation:
    'A name has one spelling, capitals and spaces included. “macOS”, “MacOS” and “Mac OS” in one note look careless, and a search for one may miss the others.',
  limit:
    'It knows about a hundred names. Others are compared only if one form has a capital inside it, and have a fix only if one form is commoner.',
  flags: [
    {
      text: 'It runs on macOS. Older versions of ⟦MacOS⟧ and ⟦Mac OS⟧ need a patch.',
      fix: 'macOS',
      better: 'It runs on macOS. Older versions of macOS need a patch.',
    },
    {
      text: 'The code is on ⟦Github⟧, and ⟦github⟧ also hosts the site. Ask GitHub for access.',
      fix: 'GitHub',
    },
    {
      text: 'We tried FernBook for a month. FernBook is cheap, but ⟦Fernbook⟧’s search is slow.',
      fix: 'FernBook',
    },
    { text: 'We tried FernBook for a month. ⟦Fernbook⟧’s search is slow.' },
  ],
  leaves: ['It runs on macOS, as it did on Mac OS X.', 'GitHub serves the page from github.io for free.'],
  gather(block, { keep }) {
    for (const { tokens } of block.children) {
      for (const token of tokens) {
        if (token.kind !== 'word' || !isOwn(token)) continue;
        const form = splitNameAt(tokens, token) ?? bareOf(token);
        if (form === token.lower && !OFFICIAL.has(form) && form !== 'wi-fi') continue;
        const group = keyOf(form);
        const isName =
          OFFICIAL.has(group) ||
          INNER_CAPITAL.test(form) ||
          (token.pos === 'PROPN' && /^[A-Z][a-z]{4,}$/.test(form));
        const span = { start: token.start, end: token.start + form.length };
        if (isName && !isPartOfCode(token, { block })) keep(span, { group, form });
      }
    }
  },
  judge(uses, context) {
    const conflicts = conflictsIn(
      uses,
      ({ group, form }) => OFFICIAL.get(group) === form,
      ({ form }) => Number(INNER_CAPITAL.test(form)),
    );
    reportConflicts(conflicts, context, (stray, { text, fact }) => {
      const official = OFFICIAL.get(fact.group);
      if (official) return { fixes: [official] };
      // One use against another does not show which is the owner's.
      const usesOf = (form: string): number => uses.filter((use) => use.fact.form === form).length;
      return { fixes: usesOf(fact.form) > usesOf(stray.fact.form) ? [text] : [] };
    });
  },
};
