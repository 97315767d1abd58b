// Written by scripts/fit-syllables.mjs from the CMU Pronouncing Dictionary (Carnegie Mellon University, BSD licence).
// ^ is the start of a word and $ its end.

export const ONE_MORE = `
^aba$ ^abal ^abbe$ ^ac$ ^acme$ ^acne$ ^adame$ ^adobe$ ^ahmed$ ^aida$ ^alie ^ama$ ^amr$ ^andes$ ^antia ^anyo
^ao ^ap$ ^arabe$ ^areas$ ^artes$ ^aryan$ ^ati$ ^av$ ^ave$ ^beata$ ^beato$ ^benes$ ^boaz$ ^booe$ ^buoy$ ^buoys$
^byus$ ^cacao$ ^cafe$ ^cafes$ ^cation ^ce$ ^choir$ ^cmos$ ^coate$ ^coed ^congru ^curle$ ^cyan$ ^deana$ ^deist$
^dente$ ^diez$ ^doers$ ^duo ^dyer$ ^dyess$ ^ebbed$ ^embed$ ^eon ^eu$ ^fiery$ ^forest ^freer$ ^fuels$ ^gangl$
^gared$ ^gaspe$ ^geers$ ^georg$ ^gomes$ ^gruel$ ^gruet$ ^heer$ ^heroi ^huml$ ^hya ^ia$ ^ideas$ ^ids$ ^iie$
^ines$ ^innes$ ^io ^ione$ ^iq$ ^jared$ ^koa ^krone$ ^kyer$ ^laity$ ^lampl$ ^latte$ ^leah$ ^leann$ ^leant$
^lebed$ ^lire$ ^lois$ ^maybe$ ^mealo$ ^meer ^mme$ ^mores$ ^moshe$ ^mui$ ^naked$ ^noel$ ^numed$ ^oas ^oest$
^oj$ ^ok$ ^pai$ ^passe$ ^pepe$ ^perme ^petr$ ^posse$ ^pree ^rahe$ ^rai$ ^rainge ^reale$ ^reina$ ^repr$ ^reyes$
^robl$ ^rotea$ ^rw ^saute$ ^scio ^sensu ^sire$ ^stai$ ^suez$ ^syers$ ^takeo$ ^teate$ ^tele$ ^tempe$ ^tia
^tieu$ ^tilde$ ^tired$ ^tires$ ^toews$ ^truex$ ^ui$ ^uk$ ^unwed$ ^uv$ ^uy ^weers$ ^wuest$ ^wye ^xers$ ^yeo$
abed abetes$ abwean$ aceves$ acheal$ aclysm$ acrame$ acring$ acue aea agmire$ agnone$ aic aivete$ albeit$
alcone$ aliere$ allea allred$ almes$ alores$ amales$ anap andren$ anea anente$ anglen$ annabe$ annone$ anspiri
ante$ anthes$ antone$ aoi apache$ apiens$ arcemen aredes$ arente$ arithm$ arithms aseous$ asm$ asms aspires
aspnes$ astole$ athbed$ atiety$ atires$ atiste$ atore atrone$ aurea aureus$ auterin avea beebes$ bettes$ bigui
biomed$ bluest$ bluish$ boreal$ buoyed$ bya byer camole$ cassia$ ceani chao chlear$ choa ciar ciat ciduous
cienda$ cierge$ cio$ cipe cium cklish$ clayey$ cliche$ client$ coag coali coef coinc coleus$ comfed$ coord
cortes$ coured$ couring cowles$ cquir creat croat croe crownx$ csi ctric$ cuitous cuity culean$ curare$ cyo
davide$ deif diency$ dienes$ dinaire dl$ dmired$ doable$ doering drui dshed$ duel duet dulles$ dwired$ ea$
eact eadmitt eadol eamble$ eand eapply$ eass eatie eatif eatory$ eboe ecrest$ eexp ehold$ eiform$ einf einvest
eities$ eity eles$ elsior$ emente$ eneal entsia$ eo eost equiem$ erbed$ erbole$ ereal eriel eriens$ ershed$
esende$ esire eum$ felin fiance$ fired$ fires$ firing$ flickr$ flours$ flui foiles$ fowles$ frared$ freest$
fueled$ fuelled gia$ giggly$ ginous$ gois grassl$ haer hageal$ hardier herpes$ heseus$ hii hired hourg hyer
hythms$ iale$ ibbean$ icolai$ ience iencing ienn ient ier$ iera$ ierr iers$ iest$ iesta iet igine ilately
ilates$ ilean ineat inguine innu inuity$ ioa ioecono ipodes$ isfire$ isians$ itiable ityfed$ jaymes$ jesu
karate$ kelihoo kl$ lapine$ larche$ ldfire$ lele$ lencia$ leon lepere$ lgor liched$ linea lkyrie$ lodeon$
logian$ loui lowier$ lueish$ luen lya lyer lyo machet manche$ mathes$ mawyer$ mblest$ meboys$ melone$ mendes$
mepage$ mesm messia messrs$ mikaze$ minoan$ minuet$ mme$ mojave$ mpfire$ mpire mutuel$ mye myo naiv nale$
natale$ nciero$ ncreas$ ndreas$ nduism$ neon nfed$ nnabes$ noeist$ nquired nquires nquirin nspire ntes$
ntheon$ ntia$ ntlest$ nui nutia oa$ oales oarthri oas$ oates oau oaxial$ oboist$ oceana$ oenzyme oequal$ oer
oet oev oex oey ogenes$ oinsura ointest olares$ olores$ onfire$ oolean$ oonves$ ooperat orneas$ orones$
ortese$ oseate$ oshone$ otring$ ottone$ ouet oui ovenien papale$ penthe$ peyote$ phoebe$ physio$ pitome$ poem
polye powles$ pph premely priore$ psyche$ pyre rales rayest$ reali rean rearm rearr reim reins reit rgua rgue
rhythm$ rien$ rierly$ rkraut$ roboam$ rocosm$ rooked$ roor rosine$ rotean$ rotege$ rrheas$ rriere rseback
rseer rtales$ rteous$ rtheles ruin ruition ryer ryo samoan$ sauter$ scimed$ scours$ sean sesame$ siac sias
siatic$ signore siol siring$ siu snarled soares$ socio solely$ soloi soured$ souring squires stian stoi
strone$ subtly$ suic superx$ tablest tbed$ teeism$ tellier tenem teopath tfed theat theis tialit tiasis$ tiat
tinuum$ tio$ tiol tios tiox tire$ tirely$ tiu tiyear$ tl$ toneal$ tonjes$ torres$ towles$ troa trophe truest$
trui tsetse$ ttache$ ttia ttoize$ tuen tuet tui tye uaffed$ uccine$ ucl udaism$ uer$ uers uey uffling uies
uieter$ ulombe$ uos uou urope useat useums$ valdes$ veille$ verfed$ vour vowles$ wasmer$ wicked$ wiggly$
winkly$ wle$ wlywed$ wobbly$ xpires$ yarm yeates$ yee yen yeu yis yncope$ yngeal$ ypicall yuretha zoan zoelect
zool zzling$
`;

export const ONE_FEWER = `
^aches$ ^aire ^awe ^bonet$ ^chiu$ ^cloth ^crania ^dietl$ ^doer ^dower ^every ^home ^horse ^isle$ ^isles$
^labora ^leag ^life ^likeli ^maher$ ^omel ^opera$ ^reher$ ^rials$ ^sides ^sove ^type ^warez$ ^whole ^xian$
^yeo ^ying$ actoril afeg ageway$ akem alesp alew alian alio amanism amew amilia apeg ardeni ardier arec
arefoot areing$ arew aseman$ atew atie aturize bianism boer bombed$ brained burges$ busine celet cema cemea
cemen$ cepo cesh ceste cesu cetime$ cew choc cleo colone corativ cordia corec culiar$ cutesy$ daches$ dare
degroom dekick$ derance destar$ dework$ digges$ donian$ dovet drawe ebacker ebombs$ ebrush$ ebuted$ eby
ecleani ecoach$ ecomer$ ecraf ecua ediv efig efuln egiver$ eho ekee eline ellier$ ementar enesses enio eon
eonasm$ eopa epodge$ erested erew erinary esak esetter eshare$ eshift$ esiness esm espread estock$ estone
estorm$ esw etabl etaker$ eticism etrack etrotte etypal$ eveni ewise eyar ezeway$ firem fore gamec geha
gehead$ genial$ geor gesh gia gio glio$ gonias$ grape gue$ gued gues$ guing$ helors$ hereto$ hiliac$ horemen
iamo iape iatory$ icall iceb iceroy$ icient ideb ideman$ idew iduous ieter$ ijuana$ ileged$ ilian ilion illia
imager inetry$ inui ioness$ ipally$ iqued iquing$ irew iseguy$ istery$ itener$ itew ivener$ ivouac$ izeler$
junio kaches$ keb kedo kefront kelike$ keo keside$ kesp kewarm$ lehill$ lename$ lencies leslaw$ letide$ lia$
liarly$ lient$ lifo lih linem lior llency$ llio luab meb medown$ melight mep mesmans mewh mezone$ mferenc
minef mokes mpov ncef nedest$ neking$ nelo neself$ nesome$ nesuch$ netime$ nevest$ niappe$ nien nime ninet
nintere nion nius nolias$ nreason nsuous$ ochete omeday$ omore onew onferen onia$ operas$ opiousl orately
oredom$ oresta orfully orgu osterio ovec oveling pania pefuls$ pelessn pelike$ peo peram peseed$ pithel platel
polec ppala ptuali que$ ques$ radem rebird$ reboard refree$ relessn repower reroom$ retaps$ rginia rlia
rpoweri rria safet sdr seb secake$ sehold$ seload$ semary$ seou setrap$ sew shio somet spirin$ steb stewate
striar$ sua talem talgia$ tea$ tebo tefish$ tehead$ teland$ teou tepa teside$ tetail$ teworth tholic$ tholics
toref turedly ucepan$ uely uenes uidep undial$ ureb urehead ureso useman$ usenet$ utem vaud veb vef vema verag
verally veried$ veside$ vew vilish$ vior wavel wedn werfull wier wisec wkiness xio
`;
