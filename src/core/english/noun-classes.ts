import { wordSet } from '../text/word-set.js';

/** Their form does not tell their number, or usage allows both. */
export const NUMBERLESS = wordSet(`sheep fish deer moose salmon trout aircraft spacecraft offspring series
  species means data metadata media headquarters crossroads barracks whereabouts dice police cattle personnel
  youth clergy poor rich elderly young old homeless unemployed dead wealthy former latter following above rest
  remainder none more less other others same best worst first second third last next half percent plenty kind
  sort type lots thanks kudos works savings sales arts sports news lens diabetes measles gallows basics odds yen
  folk commons bison elk shrimp cod tuna chassis corps biceps ethics politics statistics economics physics mathematics
  dynamics mechanics graphics analytics semantics linguistics logistics genetics electronics aesthetics
  chinese japanese french english british irish dutch swiss spanish few little one ones`);

/** Groups and quantities, which may take a plural verb: "the team are", "a number of people are". */
export const COLLECTIVES = wordSet(`team staff family government committee group band crew audience public
  class council board company army jury couple pair majority minority population faculty club crowd community
  management party panel number lot variety range total bunch handful host series set portion proportion part
  percentage fraction quarter dozen amount array collection combination selection mix multitude plethora myriad
  wealth subset ton load average maximum minimum bulk generation`);

/** These have no plural in ordinary use, and take no "a". */
export const UNCOUNTABLE = wordSet(`advice information equipment furniture luggage baggage homework housework
  software hardware feedback knowledge evidence research garbage rubbish machinery jewelry jewellery scenery
  vocabulary traffic weather progress pollution clothing stuff slang wildlife merchandise mail fun luck music
  courage happiness health money news spam malware`);

/** These are often uncountable, so "many" or "an article" is no answer to them. */
export const OFTEN_UNCOUNTABLE = new Set([
  ...UNCOUNTABLE,
  ...wordSet(`time work water food energy power space room life love help support experience attention interest
    effort care use trouble paper light air land art nature business education technology content code text
    memory value sense fear hope change control access growth practice detail information material quality
    noise damage success power freedom history science language culture thought truth pain stress sleep`),
]);

export const WOMEN = wordSet(
  'woman girl lady mother sister daughter wife aunt niece grandmother actress waitress queen',
);
export const MEN = wordSet('man boy gentleman father brother son husband uncle nephew grandfather king');

/** People, whose names seldom describe another noun: in "my friend work" the last word is a verb. */
export const PEOPLE = new Set([
  ...WOMEN,
  ...MEN,
  ...wordSet(`person child kid guy adult teenager friend neighbor neighbour colleague boss cousin mom mum dad
    teacher author writer reader speaker owner manager driver actor singer lawyer landlord`),
]);

/** A number of these is one amount: "ten years is a long time". */
export const UNITS = wordSet(`second minute hour day night week month year decade century inch foot yard mile
  meter metre kilometer kilometre acre pound ounce gram ton liter litre gallon degree dollar cent euro`);

/** Common nouns that are all but always counted, so that the bare singular is a slip. */
export const COUNTABLE = wordSet(`accident actor advantage advertisement airport animal apartment article
  artist author baby bag bicycle bird book bottle box boy bridge brother building camera candidate car chair
  chapter child citizen city classmate classroom client colleague company computer concept consumer country
  cousin customer daughter decision device disadvantage doctor document dog dollar door driver employee employer
  engineer essay event example factor factory farmer flower friend garden gift girl goal guest
  guy habit hobby hotel house idea item job journey kid lawyer leader lecture lecturer lesson letter
  library magazine manager meal member method mistake mountain movie museum neighbor neighbour newspaper nurse
  parent passenger person photo photograph picture place planet player poem problem product professor
  program programme project question reader reporter researcher resident resource restaurant road scientist
  shop singer sister situation skill soldier song store story street student subject suggestion task teacher
  teenager thing ticket tool topic tourist toy tree trip user vehicle village visitor website woman worker
  writer`);
