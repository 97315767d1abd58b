import { wordSet } from '../../text/word-set.js';

/**
 * Words that show a manner and no subject: no noun, name or number, and no verb of doing. Beside the formulas, they
 * are all that a fingerprint may list from messages. Stop words are never listed, and so are not repeated here.
 */
export const TOPIC_FREE_WORDS = wordSet(`
  accordingly additionally afterwards alternatively altogether anyhow anyway anyways besides consequently conversely
  despite except finally firstly furthermore hence incidentally indeed instead lastly likewise meanwhile moreover namely
  nevertheless nonetheless otherwise overall plus regarding regardless respectively secondly similarly therefore tho
  ultimately unless unlike whereas whilst amongst whatever whenever wherever whichever whoever

  actually admittedly apparently arguably basically certainly clearly definitely essentially evidently fortunately frankly
  generally genuinely honestly hopefully ideally likely literally luckily maybe naturally necessarily obviously
  personally perhaps possibly potentially presumably probably realistically seemingly seriously simply somehow
  specifically supposedly sure surely technically thankfully truly typically unfortunately unlikely

  absolutely approximately barely completely entirely especially exactly extremely fairly fully greatly hardly highly
  incredibly kinda largely mainly merely mostly nearly particularly partly perfectly precisely pretty relatively roughly
  slightly somewhat sorta super terribly thoroughly totally utterly

  anymore currently earlier eventually frequently immediately initially lately later never normally occasionally
  originally previously rarely recently seldom shortly sometime sometimes soon today tomorrow usually yesterday

  anybody anywhere elsewhere everybody everyone everything everywhere nobody none nothing several somebody somewhere

  agreed appreciate assume believe guess imagine ought reckon seem seemed seems suggest suppose think wonder wondering

  amazing awesome brilliant cool excellent fantastic good great interesting lovely neat nice perfect wonderful

  ah aha alright apologies cheers dunno gonna gotta ha haha heh hello hey hi hm hmm huh kindly meh nah nope oh ok okay
  oops please pls sorry thank thanks thx ugh um wanna whoa wow yay yeah yep yup

  afaik asap btw fwiw fyi idk iirc imho imo lol np tbh`);
