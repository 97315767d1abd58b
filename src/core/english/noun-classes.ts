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
export const COUNTABLE = wordSet(`accident actor actress adult advantage advertisement airport animal
  apartment appointment architect article artist athlete attempt author baby bag basket bicycle bike bird
  boat book bottle box boy bridge brother bug building button cafe camera candidate car cat chair chapter
  child citizen city classmate classroom client clinic coat colleague company computer concept consumer
  country cousin customer daughter decision dentist desk device diagram disadvantage doctor document dog
  dollar door driver employee employer engineer envelope essay event exam example expert factor factory
  farmer flower folder friend garage garden gift girl goal guest guy habit hat hero hobby hotel house idea
  interview invitation island item job journalist journey kid kitchen laptop lawyer leader lecture lecturer
  lesson letter library machine magazine manager meal member method mirror mistake motorcycle mountain movie
  museum musician neighbor neighbour newspaper novel nurse parent passenger passport pencil person photo
  photograph picture pilot place planet player poem politician postcard printer problem product professor
  program programme programmer project question reader recipe reporter researcher resident resource
  restaurant river road scholarship scientist sentence shirt shop singer sister situation skill soldier song
  store story stranger street student subject suggestion suitcase supermarket task teacher teenager thing
  ticket tool topic tourist toy tree trip truck umbrella user vehicle village visitor wallet website
  woman worker writer`);
