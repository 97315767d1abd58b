import { wordSet } from '../../text/word-set.js';

/** Common given names, in lower case and without accents. Those that often open a firm's name are left out. */
export const GIVEN_NAMES =
  wordSet(`aaron abdul abigail adam adrian agnes ahmad ahmed aiko aisha akira alan albert
  alejandro alex alexander alexandra alexei ali alice alicia alison amanda amelia amina amir amit amy ana ananya anders
  andre andrea andreas andrew andy angela angelika anil anita anja anke ann anna anne annette annika anthony anton antonio
  arjun arthur astrid axel ayse barbara beate beatriz ben benjamin bernd bert beth bettina bianca bill birgit bjorn bob
  brenda brian brigitte bruce bruno camille carl carla carlos carmen carol caroline carsten catherine charles charlie
  charlotte chiara chloe chris christa christian christina christine christoph christopher claire clara claudia colin
  craig dan dana daniel daniela dave david deborah deepak denise dennis derek diana diane diego dieter dirk dmitri dominik
  donna doris dorothy douglas edward elena elias elisabeth eliza elizabeth elke ella ellen emil emily emma emre eric erik
  erika erin ethan eva evelyn fabian farah fatima felix fernando finn fiona florian francesca francesco francois frank
  franz franziska fred friedrich gabriel gabriele gary georg george gerd gerhard giovanni gisela giulia giuseppe grace
  graham greg greta gunter hana hanna hannah hans harald harry hassan heather heike heinz helen helena helga helmut henrik
  henry hiroshi holger horst hugo ian ibrahim ida igor imran ines inga ingrid irene irina isabel isabella isabelle ivan
  jack jacob jakob james jamie jan jana jane janet jason javier jean jeff jennifer jenny jens jeremy jessica jill jim jo
  joachim joan joanna joao joe johan johanna johannes john jon jonas jonathan jorg jorge jose josef joseph josh joshua juan
  judith julia julian julie jurgen justin jutta kai karen karin karl katarzyna kate katharina katherine kathrin katie katja
  keith kelly ken kenji kerstin kevin kim kirsten klaus kofi kurt kwame lara lars laura lauren lea leah leila lena leo leon
  liam linda lisa liz louis louise luca lucas lucia lucy luis luisa lukas luke magnus maja malik manfred manuel manuela mara
  marc marco marcus margaret maria marie marina mario marion mark markus marta martha martin martina mary mateo matt matteo
  matthew matthias max maximilian maya megan mehmet mei melanie melissa mia michael michaela michelle miguel mike miriam
  mohamed mohammed monica monika moritz muhammad mustafa nadia nadine nancy naomi natalia natalie natasha nathan neha neil
  niamh nicholas nick nico nicola nicole niklas nils nina noah nora olaf olga oliver olivia omar oscar oskar otto pablo
  pamela paolo patricia patrick paul paula pavel pedro pete peter petra philip philipp pierre piotr pooja priya rachel rafael
  rahul rainer raj rajesh ralf ravi rebecca regina renate ricardo richard rita rob robert roberto robin roger rohan rolf rosa
  ruth ryan sabine sabrina sally sam samantha samir samuel sandra sanjay sara sarah scott sean sebastian sergei sharon silke
  simon simone siobhan sofia sonja sophia sophie stefan stefanie stephan stephanie stephen steve steven sue sunil susan
  susanne sven sylvia tanja tara tariq teresa theo thomas thorsten tim timothy tina tobias tom tomas tomasz tony ulrich ulrike
  ursula ute uwe valentina vanessa vera veronica victor vikram vincent volker walter wei wendy werner william wolfgang
  yasmin yuki yusuf yvonne zainab zoe`);
