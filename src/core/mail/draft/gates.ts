import type { UseCase } from './use-case.js';

const SENSITIVE = ['legal', 'medical', 'financial'] as const;
export const GATE_KINDS = ['cancellation', 'commitment', ...SENSITIVE] as const;
export type GateKind = (typeof GATE_KINDS)[number];

export interface Gate {
  kind: GateKind | 'placeholder' | 'rule';
  /** A `notice` is shown, a `confirm` needs the user's yes, and a `block` needs an edit. */
  level: 'notice' | 'confirm' | 'block';
  message: string;
}

/** In the lists, `*` stands for any letters, as German compounds need. */
const WORDS: Record<GateKind, string> = {
  cancellation: `cancel*, call off, terminat*, withdraw*, can't make, cannot make, *absag*, abgesagt, stornier*, kündig*, gekündigt, widerruf*`,
  commitment: `i will, i'll, we will, we'll, i promise, i agree, i accept, i confirm, i commit, i guarantee, ich werde, wir werden,
    versprech*, zusage*, sage zu, bestätige, verpflicht*, garantier*`,
  legal: `contract*, lawyer*, attorney*, solicitor*, lawsuit*, legal*, liab*, in court, to court, lease, tenancy, warranty, waive*, nda, sue,
    *vertrag*, *anwalt*, *anwält*, gericht, *klage, haftung*, rechtlich*, kündig*, vollmacht, widerspruch, einspruch`,
  medical: `diagnos*, prescription*, medication*, symptom*, surgery, therapy, cancer, pregnan*, illness, sick, ill, hospital,
    blood test*, dose, dosage, medical, befund*, rezept*, medikament*, *therapie, krank*, erkrank*, schwanger*, attest, operation`,
  financial: `invoice*, payment*, pay, paid, refund*, salary, loan*, debt*, iban, bank, rent, tax, taxes, deposit, owe, euro*, eur, usd,
    dollar*, *rechnung*, *zahlung*, zahlen, bezahl*, zahle, gezahlt, überweis*, gehalt*, kredit*, schulden, miete, steuer*, kaution, erstattung*`,
};
const AMOUNT = /[$€£] ?\d[\d.,]*|\d[\d.,]{0,20} ?[$€£]/;
const PLACEHOLDER =
  /\{\{?[@\p{L}_ ]{1,30}\}\}?|<name>|\[(?:your |ihr |dein )?(?:name|date|datum|time|signature?|reason|grund|\.\.\.|…)\]|\b(?:XXX+|TODO)\b/iu;

function firstOf(list: string, text: string): string | undefined {
  const words = list.split(/,\s+/).join('|').replaceAll('*', '\\p{L}{0,25}').replaceAll("'", "['’]");
  return new RegExp(`(?:^|\\P{L})(${words})(?!\\p{L})`, 'iu').exec(text)?.[1];
}

function gateFor(kind: GateKind, text: string, effect: UseCase['effect']): Gate[] {
  const word = firstOf(WORDS[kind], text) ?? (kind === 'financial' ? AMOUNT.exec(text)?.[0] : undefined);
  if (word === undefined && kind !== effect) return [];
  const shown = word === undefined ? '' : ` (“${word}”)`;
  if (kind === 'cancellation')
    return [{ kind, level: 'notice', message: `This mail calls something off${shown}.` }];
  if (kind === 'commitment')
    return [{ kind, level: 'notice', message: `This mail commits you to something${shown}.` }];
  return [
    {
      kind,
      level: 'confirm',
      message: `This mail has ${kind} wording${shown}. Check that it says what you mean.`,
    },
  ];
}

export interface GateSettings {
  enabled: readonly GateKind[];
  effect?: UseCase['effect'];
  /** An if-then rule that asks for a confirmation, as it is written. */
  confirmingRule?: string;
}

/** Call it again after each edit. `text` is the subject and the body. */
export function gatesOf(text: string, { enabled, effect, confirmingRule }: GateSettings): Gate[] {
  const composed = text.normalize('NFC').replace(/\bpa(?:y|id) (?:attention|a visit)/gi, '');
  const gates = enabled.flatMap((kind) => gateFor(kind, composed, effect));
  const [placeholder] = PLACEHOLDER.exec(composed) ?? [];
  if (confirmingRule)
    gates.push({ kind: 'rule', level: 'confirm', message: `Your rule applies: ${confirmingRule}.` });
  if (placeholder)
    gates.push({ kind: 'placeholder', level: 'block', message: `Fill in or remove “${placeholder}”.` });
  return gates;
}
