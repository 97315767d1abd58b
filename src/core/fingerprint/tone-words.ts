// The words that the tone scales count.
import { PatternTable } from '../english/patterns/pattern-table.js';
import { anyOf } from '../english/patterns/pattern.js';
import { wordSet } from '../text/word-set.js';

const CUES = {
  hedges: [
    anyOf(`maybe, perhaps, possibly, probably, presumably, arguably, apparently, seemingly,
          somewhat, hopefully, might, seem, seems, seemed`),
    ['i', anyOf('think, guess, suppose, suspect, wonder, believe, reckon')],
    'not sure',
    [anyOf('could, may'), 'be'],
    [anyOf('appear, appears'), 'to'],
    'more or less',
    'in my opinion',
    'to some extent',
    [anyOf('tend, tends'), 'to'],
    [anyOf("is, are, was, it's, i'm, that's"), anyOf('sort, kind'), 'of'],
  ],
  certainties: [
    anyOf(`always, never, must, certainly, definitely, clearly, obviously, undoubtedly,
          absolutely, essential, proven`),
    'of course',
    'in fact',
    'no doubt',
    ['without', anyOf('doubt, question')],
    'without a doubt',
    [anyOf('i, we'), anyOf('know, guarantee')],
  ],
  slang: [
    anyOf(`gonna, wanna, gotta, kinda, sorta, dunno, lemme, gimme, y'all, cuz, tho, pls, plz,
          thx, btw, imo, imho, idk, tbh, fyi, yeah, yep, yup, nope, nah, ok, okay, hey, dude,
          guy, guys, folks, stuff, cool, awesome, super, totally, crap, damn, sucks, bucks`),
  ],
  feelings: [
    anyOf(`amazing, wonderful, fantastic, brilliant, incredible, beautiful, lovely, gorgeous,
          delightful, marvelous, marvellous, happy, glad, excited, exciting, thrilled,
          delighted, proud, grateful, love, loved, adore, hate, hated, terrible, awful,
          horrible, dreadful, sad, angry, furious, upset, afraid, scared, worried, miserable,
          heartbroken, frustrated, frustrating, annoyed, annoying, disappointed,
          disappointing, disgusting, shocking`),
  ],
  interjections: [
    anyOf(`ha, hah, haha, hahaha, heh, hehe, lol, lmao, rofl, omg, oh, ah, aha, wow, whoa,
          oops, whoops, yay, ugh, yikes, huh, hmm, meh, phew, gosh, duh, alas, hooray, woohoo,
          welp`),
    'just kidding',
  ],
};
export type Cue = keyof typeof CUES;

export const TONE_CUES = new PatternTable(
  Object.entries(CUES).flatMap(([cue, phrases]) => phrases.map((words) => ({ words, cue: cue as Cue }))),
);

/** At the start of a sentence these give an order. */
export const ORDER_VERBS = wordSet(`
  add allow apply ask avoid be begin bring choose consider create delete don't ensure explain find follow forget get
  give go imagine install keep learn leave let listen look make put read remember remove replace see send stop take
  tell think try wait write`);

/** These are as often nouns or auxiliaries, so they give an order only before an object. */
export const ORDER_VERBS_WITH_OBJECT = wordSet(`
  build call change check close copy cut do drop finish fix hold move note open pick plan review run save set share
  ship show start test turn update use watch`);
export const OBJECT_STARTS = wordSet(
  'the a an this that these those it them me us your my our all every each not',
);
export const BEFORE_ORDER = wordSet('please always never just now then first so and but');

/** After any other word, `'s` is taken for a possessive. */
export const CONTRACTED_WITH_S = wordSet(
  "it's that's there's here's what's who's he's she's let's where's how's",
);
