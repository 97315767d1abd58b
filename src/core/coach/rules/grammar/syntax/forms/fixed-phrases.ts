import { REFLEXIVES, OBJECT_PRONOUNS } from '../../../../../english/word-classes.js';
import { ARTICLE_OR_OWNER } from '../../../../../english/patterns/classes.js';
import { anyOf, formOf, type Context, type Phrase } from '../../../../../english/patterns/pattern.js';

/** With no `wrong`, the right words are missing. With no `right`, the wrong ones must go. No part may be optional. */
export interface Correction extends Context {
  wrong?: Phrase;
  right?: string;
}

export const ARTICLE_PHRASES: Correction[] = [
  { after: 'as', right: 'a', before: 'result of' },
  { after: 'as', right: 'a', before: 'matter of fact' },
  { after: 'once in', right: 'a', before: 'while' },
  { after: 'for', right: 'a', before: 'long time' },
  { after: 'after', right: 'a', before: 'while' },

  { after: anyOf(formOf('have, be, spend, take, need'), 'with'), right: 'a', before: 'couple of' },
  { after: anyOf(formOf('have, offer, provide'), 'with, for, to, in'), right: 'a', before: 'variety of' },
  {
    after: anyOf(formOf('have, offer, provide'), 'with, for, to, in'),
    right: 'a',
    before: ['wide', anyOf('range, variety'), 'of'],
  },
  { after: anyOf(formOf('have, be'), 'with'), right: 'a', before: 'total of' },
  { after: formOf('have, take'), right: 'a', before: 'look at' },
  {
    after: formOf('make'),
    right: 'a',
    before: [anyOf('mistake, difference, decision'), anyOf('in, by, to, about')],
  },
  { after: 'in', right: 'a', before: anyOf('hurry, nutshell') },
  { after: 'on', right: 'a', before: [anyOf('daily, regular, weekly, monthly'), 'basis'] },
  { after: formOf('be'), right: 'a', before: [anyOf('good, bad, great'), 'idea'] },
  { after: formOf('be'), right: 'a', before: 'waste of' },
  { after: formOf('have'), right: 'a', before: 'hard time' },
  { after: 'all of', right: 'a', before: 'sudden' },
  { after: 'quite', right: 'a', before: 'few' },

  { after: 'on', right: 'the', before: 'other hand' },
  { after: 'in', right: 'the', before: 'meantime' },
  { after: 'at', right: 'the', before: [anyOf('end, beginning'), 'of'] },
  { after: 'in', right: 'the', before: 'middle of' },
  { after: 'in', right: 'the', before: ['first place', anyOf('and, but, because')] },
  { after: 'in', right: 'the', before: [anyOf('long, short'), 'run'] },
  { after: 'in', right: 'the', before: 'near future' },
  { after: 'for', right: 'the', before: [anyOf('sake, purpose'), 'of'] },
  { after: 'on', right: 'the', before: ['basis', anyOf('of, that')] },
  { after: 'on', right: 'the', before: 'contrary' },
  { after: anyOf('over, around, throughout'), right: 'the', before: 'world' },
  { after: 'on', right: 'the', before: 'internet' },
  { after: anyOf('in, to, from, of'), right: 'the', before: ['united', anyOf('states, kingdom')] },
  { after: anyOf('in, to, from'), right: 'the', before: anyOf('netherlands, philippines') },
  { after: 'one of', right: 'the', before: anyOf('most, best, biggest, largest, greatest, main') },
  { after: formOf('be'), right: 'the', before: 'same as' },
  { after: 'for', right: 'the', before: ['first time', anyOf('in, since')] },
  { after: 'with', right: 'the', before: [anyOf('help, exception'), 'of'] },
  { after: 'to', right: 'the', before: 'extent that' },
  { after: 'in', right: 'the', before: 'form of' },
  { after: 'in', right: 'the', before: [anyOf('absence, presence'), 'of'] },
  { wrong: 'the', before: ['most of', anyOf('people, us')] },
  { wrong: 'a', before: 'lots of' },

  { wrong: 'a such', right: 'such a' },
  { after: 'at', wrong: 'the', before: ['first', anyOf('glance, sight')] },
];

export const PREPOSITION_PHRASES: Correction[] = [
  { after: anyOf(formOf('depend'), 'dependent'), wrong: anyOf('of, from'), right: 'on' },
  { after: 'interested', wrong: anyOf('about, on'), right: 'in' },
  { after: formOf('consist'), wrong: 'from', right: 'of' },
  { after: formOf('rely'), wrong: 'of', right: 'on' },
  { after: 'afraid', wrong: 'from', right: 'of' },
  { after: 'aware', wrong: 'about', right: 'of' },
  { after: 'capable', wrong: 'for', right: 'of' },
  {
    after: [formOf('be'), 'responsible'],
    wrong: 'of',
    right: 'for',
    before: anyOf('the, their, his, her, our, my'),
  },
  { after: [formOf('be'), 'married'], wrong: 'with', right: 'to', before: anyOf('him, her, me') },

  { after: 'addicted', wrong: anyOf('with, on'), right: 'to' },
  { after: 'allergic', wrong: anyOf('of, with'), right: 'to' },
  { after: 'accustomed', wrong: 'with', right: 'to' },
  { after: anyOf('superior, inferior'), wrong: 'than', right: 'to' },
  { after: [formOf('accuse'), anyOf('him, her, me, them, us')], wrong: 'for', right: 'of' },
  { after: formOf('participate'), wrong: 'to', right: 'in', before: anyOf('the, a, an, this') },
  { after: formOf('believe'), wrong: 'on', right: 'in', before: anyOf(REFLEXIVES, OBJECT_PRONOUNS, 'god') },
  { after: formOf('listen'), right: 'to', before: anyOf('music, me, him, them, us') },
  { after: formOf('arrive'), wrong: 'to', right: 'at', before: anyOf('the, a, an, school, work') },
  { after: formOf('comply'), wrong: 'to', right: 'with' },
  { after: formOf('cope'), wrong: 'up', before: 'with' },
  {
    after: formOf('discuss'),
    wrong: 'about',
    before: anyOf('the, this, it, a, an, that, these, their, our, your, my, how, what'),
  },
  { after: formOf('emphasize, emphasise'), wrong: 'on', before: anyOf('the, this, a') },
  {
    after: anyOf('mentioned, mentions'),
    wrong: 'about',
    before: anyOf(ARTICLE_OR_OWNER, 'this, it, that, how'),
  },
  { after: 'despite', wrong: 'of' },
  { after: formOf('go'), wrong: 'for', before: anyOf('shopping, swimming, fishing') },

  { after: formOf('go, travel'), wrong: 'to', before: 'abroad' },

  { after: formOf('reply'), right: 'to', before: anyOf('me, us, him') },

  { after: anyOf('suffer, suffers, suffered'), wrong: 'of', right: 'from' },
  { after: [formOf('congratulate'), anyOf('him, her, you, them')], wrong: 'for', right: 'on' },
  { after: 'in accordance', wrong: 'to', right: 'with' },
  { after: 'according', wrong: 'with', right: 'to' },
  { after: 'according', right: 'to', before: anyOf('the, a, this, my') },
  { after: 'in spite', right: 'of', before: anyOf('the, a, this, that, his, her, their, my') },
  { after: 'regardless', wrong: 'to', right: 'of' },
  { after: ['in', anyOf('regard, regards')], wrong: 'of', right: 'to' },
  { after: ['with', anyOf('regard, respect')], wrong: 'of', right: 'to' },
  { after: 'in addition', wrong: 'of', right: 'to' },
  { after: 'in contrast', wrong: 'of', right: 'to' },
  { after: 'as opposed', wrong: 'with', right: 'to' },
  { wrong: 'in', right: 'on', before: 'the other hand' },
  { wrong: anyOf('in, at'), right: 'on', before: 'the contrary' },
  {
    wrong: 'at',
    right: 'in',
    before: ['the', anyOf('morning, afternoon, evening'), anyOf('and, or, to, when, before, after')],
  },
  { wrong: 'on', right: 'in', before: [anyOf('my, our'), 'opinion'] },
  { wrong: 'in', right: 'from', before: 'my point of view' },
  { wrong: 'on', right: 'at', before: 'the same time' },
  { after: [formOf('pay'), 'attention'], wrong: 'on', right: 'to', before: anyOf('the, this, their') },
  { after: [formOf('take'), 'care'], wrong: 'about', right: 'of' },
  { after: [formOf('take'), 'advantage'], wrong: 'from', right: 'of' },
  { after: [formOf('take'), 'part'], wrong: 'to', right: 'in', before: anyOf('the, a, this') },
  { after: [formOf('get'), 'rid'], wrong: 'from', right: 'of' },
  { after: 'fond', wrong: anyOf('with, about'), right: 'of' },
  { after: 'keen', wrong: 'about', right: 'on' },
];
