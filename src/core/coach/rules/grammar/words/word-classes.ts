// The word classes that context patterns name. Beside a slip the tagger is often wrong, so many are plain lists.
import { withEnding } from '../../../../english/inflect.js';
import { wordSet } from '../../../../text/word-set.js';
import { isWord } from '../../../../english/lexicon/dictionary.js';
import type { Token } from '../../../../english/token.js';

/** Past either end of the sentence there is no token. */
export type TokenTest = (token: Token | undefined, previous?: Token) => boolean;

export const CLASS_LISTS: Record<string, string> = {
  '@article': 'a an the',
  '@owner': 'my your his her its our their',
  '@det': '@article my your his its our their',
  '@subject': 'i we they he she',
  '@object': 'me him us them',
  '@person': '@subject you',
  '@someone':
    'someone something somebody anyone anything anybody everyone everything everybody nothing nobody',
  '@modal':
    "would could should shall must might may can will cannot can't won't wouldn't couldn't shouldn't *'ll",
  '@do': "do does did don't doesn't didn't",
  '@negated': "don't doesn't didn't @verbNot",
  '@finite': "is are was were has isn't aren't wasn't weren't hasn't",
  '@be': "am is are was were be been being isn't aren't wasn't weren't it's that's he's she's *'re i'm",
  '@have': "have has had having haven't hasn't hadn't *'ve",
  '@prep':
    'of for with from by at into onto upon in on about through within without between among despite under against toward towards',
  '@linker': 'and but so because if when while since although though unless until that whether cause',
  '@think':
    '~think ~know ~hope ~guess ~believe ~say ~suppose ~realize ~realise ~mean ~bet sure glad maybe perhaps',
  '@opener': '^ @linker @think',
  '@adverb':
    'not never always really just also still actually probably definitely already often usually certainly simply even now all only',
  '@degree': 'very so too really pretty quite extremely fairly rather totally completely',
  '@comparative': `more less fewer better worse rather other greater higher lower larger smaller bigger faster slower easier harder longer
    shorter older younger cheaper stronger weaker taller simpler safer smarter quicker wider deeper heavier lighter closer nicer newer happier`,
  '@state': `ok okay fine sure right wrong welcome able unable ready aware afraid glad sorry happy worth possible impossible likely unlikely
    true easy hard difficult important necessary good great nice better best free late busy done gone here interested available correct`,
  '@count':
    'two three four five six seven eight nine ten twelve twenty several few many both various numerous multiple',
  '@period': 'moment minute hour day night week month year decade',
  '@stop': '$ @prep to and but or',
  '@placeVerb':
    '~live ~work ~stay ~get ~come ~sit ~stand ~arrive ~stop ~move ~eat ~meet ~drive ~walk ~wait ~put ~leave ~sleep ~study ~travel ~click ~happen ~exist',
  '@wh': 'what where when why how who which',
  '@verbCue': "@modal @negated please let's @subject",
};

const IRREGULAR_PARTICIPLES =
  wordSet(`been done gone had got gotten made said seen taken given known thought told found left come bought brought written kept put sent lost won paid
  heard felt chosen eaten spent built set cut run read hit shut split spread cast broken hidden shown held sold stuck bound shot meant drawn`);

const CLAUSE_VERBS =
  wordSet(`think know hope guess believe say suppose realize realise mean bet feel see seem find ensure assume show understand hear tell note notice remember agree
  suggest argue decide admit imagine suspect claim check do pretend swear forget learn discover prove indicate confirm reckon figure wish insist worry go`);

const isEdge =
  (marks: RegExp): TokenTest =>
  (token) =>
    !token || marks.test(token.text);

function canBeVerb({ kind, lower, pos }: Token): boolean {
  // By spelling alone, "thing" would make a verb of "the".
  if (kind !== 'word' || pos === 'DET' || pos === 'PRON' || pos === 'ADP' || /[^e]ed$|ing$/.test(lower))
    return false;
  return isWord(withEnding(lower, 'ing')) || isWord(`${lower}${lower.slice(-1)}ing`);
}

/** A noun, even if a slip before it has made the tagger take it for a verb or an adjective. */
function isThing({ lower, pos }: Token): boolean {
  if (
    /ing$|[^e]ed$|^(?:time|today|tonight|tomorrow|yesterday|kind|sort|home|fun|worth|part|way|back)$/.test(
      lower,
    )
  )
    return false;
  if (pos !== 'VERB' && pos !== 'ADJ') return pos === 'NOUN';
  const isAdjective = isWord(withEnding(lower, 'ly')) || isWord(`${lower}ness`) || isWord(`${lower}est`);
  return isWord(`${lower.replace(/s$/, '')}'s`) && !isAdjective && !IRREGULAR_PARTICIPLES.has(lower);
}

export const CLASS_TESTS: Record<string, TokenTest> = {
  '^': isEdge(/^(?:[,;:(—–“!?]|--|\.{2,}|…)$/),
  $: isEdge(/^(?:[,;:.)—!?…]|\.{2,})$/),
  '@verbNot': (token, previous) =>
    token?.lower === 'not' &&
    /^(?:do|does|did|will|would|could|should|can|must|may|might)$/.test(previous?.lower ?? ''),
  '@thing': (token) => token !== undefined && isThing(token),
  /** A verb whose object is a thing, not a clause as in "I think it's magic". */
  '@nonClauseVerb': (token) =>
    token !== undefined && (token.pos === 'VERB' || token.lemma === 'have') && !CLAUSE_VERBS.has(token.lemma),
  '@start': (token) => !token,
  '@end': isEdge(/^[.!?]$/),
  '@name': (token) => token !== undefined && (token.kind === 'opaque' || /^\p{Lu}/u.test(token.text)),
  '@plural': (token) =>
    token?.pos === 'NOUN' &&
    /[^su']s$|^(?:people|children|men|women)$/.test(token.lower) &&
    token.lemma !== token.lower,
  /** It can be a verb in its base form. */
  '@verb': (token) => token !== undefined && canBeVerb(token),
  /** It can be a noun, which the dictionary shows by giving it a possessive. */
  '@noun': (token) => token?.kind === 'word' && (isWord(`${token.lower}'s`) || token.pos === 'NOUN'),
  '@participle': (token) =>
    token !== undefined && (/[^e]ed$/.test(token.lower) || IRREGULAR_PARTICIPLES.has(token.lower)),
};
