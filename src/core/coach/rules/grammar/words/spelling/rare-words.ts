// Written by scripts/spelling-lists.mjs. The build runs this module and packs what it exports.
/** Real words that would pass for slips, from @cspell/dict-en_us, which builds on SCOWL. */
export const RARE_WORDS = `
aalii abampere abatis abdominous abducent aberrance abetment abeyant abhorrer abolishment abreact abreaction
abroach abruption abscise abscissae absentia absolutistic absorptance abstentious abstractor abstriction
abstricts abt abulia abutter acanthous acarid acarus acaudal accelerando accelerant accelerometer accentor
acceptant acceptive acceptor accidence accompli accoucheur accouterment accoutrement accrete accreted
accreting accurse accurst accusal accusive acerate acerose acervate acetal acetify acetylate achromatin
achromatism achromatize achromic acicular aciculate acidophilus acidoses acidotic acidulate acidulent
acoustician acquittance acrogen acronymic acronymous acrophobic actinal actinia actinism actinoid actinon
actins activistic acuate aculeate acuminate acyclic adamance addible adduct adducted adducting adduction
adductor adenoidectomy adenosine adermin adiposis adit adjunction adjunctive adjuratory adjustor adjuvant
administrable adoptee adsorbate adsorptive adulterine adulterously advection adventitias advertence
advertently advertize advertizement advertizer advertizing advisee advocaat aeolian aerified aero aerobia
aerobiosis aerodyne aerogramme aerology aeronaut aesthesia aesthetical aestivate afeared afebrile affinal
affirmatory affixation affricative affright affusion afghanis aftershaft aga agamete agee agendum ageneses
aggies agglutinin agglutinogen aggrade aggress aggresses agio agitato agnates agnatic agnation agnizing agon
agonistic agorae agrimony agrology agronomical ahold ahorse ahs aimer airbusses airt alae alai alameda alarum
alarumed alaruming alate alated albite albuminoid alchemic aldermanic alee alginate algology algophobia
algorism alienage alienee alienor alimentation alined alinement alines alining alk alkalic alkalify alkaloidal
alkalosis allegator allegement allegiant allelic allergin alliaceous allocatee allocution allophone alluvia
alluvion allyl alphameric altercate altitudinal altricial aluminate aluminous alveolate alveoli alveolus amain
amandine amativeness ambagious amebae amebic ament amentia amigas amis amitosis ammine ammino ammoniac
ammoniate ammoniated ammoniating ammonify ammonite ammonoid amnestic amnio amnionic amniote amoeban amoeboid
amoebous amoretti amoretto amoroso amphibia ampoule ampulla ampullae amygdalin amygdaloid anabasis anabatic
anachronous anaesthetization anaesthetize anaesthetized anaesthetizing analphabetic anaphora anaphrodisiac
anaplastic anarchical anastigmatic anastrophe anchoritic androgyne anecdotic anemometries anemometry anergy
anerobic aneroid aneurism aneurysmal angelus anginal angioma anglos anguine angulate anima animalistic
ankylosis annalistic anno annulate annulet annuli annunciate annunciator annunciatory anoa anomic anonym
anoxemia anserine anta antecede antecedency antecedently antennal anteriorly anthelion anthesis anthraces
anthracitic anthropic anthropocentrism anthropogenic anthropolatry anthropometric anthropophagous
anthropophagy antibiosis anticipant anticlinal antidotal antimonial antimonic antinomianism antinomy
antipathetical antipode antipyretic antitragus antonymy anurous aoristic aortae aper aperient aperiodic
aphagia aphelian aphides aphonic aphorise aphorist aphorize aphrodisia aphrodisiacal apiculate apicultural
apiculture apiculturist apiologies aplacental aplasia apocalyptical apochromatic apodosis apogean apologue
apophasis apophthegm aport apostacies apostacy apostasis apothecia apotheosize appanage apparats appendant
appendicectomy appendicle apperception apperceptive appetence appetit appetitive applicative applicatory
appraisees appressed approbate appropriable apsides aquarians aquiculture aquiver arachnoid arbalist
arbitrable arbitral arboreous arboreta arcana archaeologic archaistic archangelic archdeaconry archduchies
archeologic archeological archeologically archeologist archeology archetypical archipelagic archipelagoes
arcked arcking arcuate areaway areca areolae areolar areolas argentic argufied argumentum ariose arioso armet
armoire aromatize arrestee ars arsenical arsenide arteriolar arterioscleroses arteriosclerotic arteritis
arthrospore articulationes articulatory artifactual asbestosis ascendence ascendent ascesis asepsis asker
aslope asper asphaltic asquint assaultive assibilate assimilable assoil assoiled assoiling assonate
assuagement astatic asteriated asternal asteroidal asthenic astonied astragal astringe astrodome astrodynamics
astrogate astrogation asymptotical asynchronism ataractic ataraxia ataraxic atheroscleroses atmometer
atmospherical atomicity atomies atomistic atonic atremble atrip atrophic attaint attemper attestant attestor
attorn attractor auberge auctorial audile audiometries audiometry auditive auditoria augend aurae aureate
aureolae aureolas auricula auriculate aurified aurorae auroral aurorean aurous auspicate autoerotism automat
autotomy avascular avens aventurine averment aversive avirulent avitaminoses avitaminotic avocadoes avulsion
aweary aweless awned axel axillary axiology azide azimuthal baba babassu babbitting babcock baboo babu bacca
bacchant baches bacillar backscratcher backsheesh bacteriocidal bacteriol bacteriolysis bacteroid bacteroidal
baddy bagger bagnio bailee bailies bailment bakshish balas baldhead baldheaded baldrick ballade baller
ballista ballistae ballo ballocks ballon ballottement ballute balmily bambino bandana banditti bandolier
baneberry banian banjoes banksia banneret banshie bantings baptistries baptistry barbarious barbate barbette
barbitone barde bargee bargello barilla barky barograph barographic barometrical baronetage barong barranca
barrator barret barye barytes barytone bascinet basidia basilican basinal basinet bassi bastardly bastian
bathometer bathyscaph batt battleax baulkier baulkiest baulky bayard bayonetted bayonetting beachy beadroll
beadsman beadsmen beamy beanery beano bearberries bearberry beastie bechamel bechance bedamn beddable bedewing
bedight beebee beechen beefalo befool befooled befooling beggarweed begrimmed behavioristic beldam beldame
believeth belike bellevue belli bello bema bended benefact benefactrices benefic beneficed beneficiate
benefitted benefitting benignantly benison benne bennet bennies bens benthos bentonitic benzol berceuse
berettas berretta beshrew betaine betta betted bialy biassed biassing bibb bibbed bibless bibliophilic
bibliopole bilabiate bilestone bilgiest biliary bilocular biltong bimetallist bindle bine bingeing binging
bingle biogenic biota biramous birchen birl birling birr birretta bismuthal bismuthic bister bitchery bitsy
bitt bitte blackcock blackguardly bladdery blading blaeberries blaeberry blain blanc blanquette blastema
blastier blate blatters blazonry bleb blende blest blether blethered blighty blockier blocky bloomier blottier
bluchers blueing bluejays bluey boatsman bodiless bogy boletus bolide bolling bolloxed bolloxes bollworm
bolometer boloney bombardon bombe boney bongoes bonitoes bonne bonnily bons bonsoir boogyman boogymen bootie
bootjack bootlick bootlicking boppers bora borate borated borecole bornite boronic borsch borsht boskier
boskiest bossa botchery botchier botchiest botchily botchy bott botulin botulinus bougainvillaea boughten
bouldery boulimia bourdon bourgeon bourgeoned bourgeoning bourn bourne bourse bouse bowlder bowse boyo brabble
brachial braggier brailing braky braless branchia branchiae branchy brants brashier brashiest brashy brasier
brassie brattish bravadoes bravoes brawlier bree breeched breeks brewage brickkiln brickle briery brigandine
brimfull brimmer bringeth brining briony briquet bris brisling broadax brocket broider brominate bromo
bronchiole broncho bronzy brookweed brothier browniest brushup brushy bruskest bruskness bubbies bubby bubonic
buckeroo bucko buckoes buddle buenas bueno buffalos buicks bulimiac bulla bullace bullrush bunko bunkoing
burbly bureaux burette burin burkes burley burnie burnous burnouses burrier burriest burry burthen bushwack
bustard butanone butene butterbur buttony butut butyrin byrnie cabala cabalistic caballed caballing cabbala
cabbie cabotage cabriole cachou cacography cactuses cadaster cadaveric cade cadencies cadency cadillacs
caducous caecilian caecum caesarean caesurae caesural caffein caffeinic cagy caladium calamaries calamars
calamary calamint calamus calash calashes calcanei calcaneus calces calciferol calcific calcination calcitic
calculous caldron calefacient calefaction calender calendered calendering calendric calendrical calendula
caliche calliopsis calliper calorimetric calpack calque calumniously calyces calycine calycle calypsoes
calyptra calzone cambia camelback camelia camion camomile camorra campagne camphoric campion campo canaille
canalled canalling canaster canc cancellable candela candent candlenut candlepin canescent canfield canna
cannabin canner cannie cannoli cannoneer cannular canonic canorous canthus cantiest cantillate cantillating
cantina cantoris cantrips canty canula canzone capacitate capacitive capelets capful capitate capitula
capitular capitulary capitulum capper cappy capriccio caprine capriole capsulate capsulated carabiner caracara
caracul carageen caravansarais caravansery carbo carbolated carbonic carbonous carbonyl carboxyl carburet
carburetted carcinomata cardamum cardia cardinalate cardiographic cardiographies cardiography cardioid
cardiologic carditis cardoon carinae caritas cark carnallite carnie carnified carolus carotenoid carotin carpe
carrageen carrefour carrell carromed carroming carronade carrousel carryon cartographical caruncle caruncular
carvel carven caryatides caryopses casava caseous cassabas cassino cassis castrati castrato casuistical
catabolic catalase catalectic catalo cataplasm catarrhal catchup cate catechin catechismal catechu categoric
catenary catenating cathectic cathedra cathexes catholicon cationic catling cattalo cattaloes cattish cattleya
caucussed caucussing caudillo caul caulescent caulis cautery cavalla cavetto caviare cavy caymans ceilometer
celestes cella cellaret cellularity cellulosic cembalist cementite cenobitical cense cental centare centaury
centile centimo centner centra centralest centralistic centreing centric centrifugate centriole centroid
centrosome centrum ceratodus cercus cerebella cerebritis certainest ceruminous ceruse cervicitis cesarian cess
cestode cesura cesurae cetaceous cetology chaeta chaffy chagrinned chagrinning chairlady chaldron challies
challoth cham chamaeleon chamfer chamises chammies chancrous chandelle chandleries chandlery chantors chantry
chanty chapeaux chapiter chappie charing charnel charr charrier chasid chasse chasseur chauffer chauffeuse
chaunters chaunting chaw cheapie cheder chelate chelated chelating chelation cheloid chemmy chemosurgery
chemotherapeutical cherchez cherty chetah chevied chevying chicanos chiccory chid chieftaincy chiffonnier
childly chiles chiliad chimaera chinaberry ching chinkier chinkiest chintzily chirographer chirographic chirr
chirring chitlin chitlings chiton chitter chittered chittering chivalric chivvied chivvies chivvy chivvying
chloramine chlorate chlorella chloric chlorite chocolatier choiring chokey choleraic cholla choosey chopine
choragus choregrapher choregraphic choregraphy chorine chorioid chorography chorussed chorusses chorussing
chough chrisom christiania christies christy chroma chromate chromaticity chromatid chromatism chromatogram
chromatograph chromatographic chromic chromite chromoplast chronometric chrysalides chthonic chucky chuddar
chuffing chugger chungking churchier churchiest churchly churchy churr churring chutnees chutzpa cicadae
cicatrize cigaret ciliate cinchonine cinematize cinematograph cioppino circinate circumfuse circumstantiate
circumvolution cirrhoses cisterna cisternae citrate citrin citrine citrous cittern cityfied civies clabber
clabbered clabbering cladistics clagging clamant clamatorial clamorously clannishly clarifier clarino claro
clary classificatory clastic clattery claudication claustrophobe claustrophobiac clave claver clavering
claymore clerkly cliffy climatical clitoric clonic clonus clubable clubbier clubbiest clubby clupeid clutchy
clyster coact coadjutress coaevals coagula coagulable coagulase coaming coatee coati coauthered coaxal coble
cocain cockeye cockneyfy cockspur cocoanut codling coelentera coelenteron coercible coetaneous cogged cogging
cohabitate coifed coiffeur coiffeuse coition colectomy coles coli collegia collegial colligate collimate
collimation collimator collodion colloquia colly colonic colophonies colophony colorcast colorific
colorimetric colossians colpitis colugo columbite columbium columniation combattant combatted combe
combinative comedo comedones cometary cometic comme commensal commensalism comminate commination comminatory
comminute comminuted comminuting commissure commove communicatory commutate comose compadre compagnie
companionate comparator compellation compensable complect complemental complementarity compliancy complice
complotted complotting compony compotation comprehendible comprize comprized comprizing compte compting
compunctious comradery concentrical concentricity conceptive conceptualistic concertante concerti concertino
concertmeister concessive concha concomitance concretize concretizing condemnor condolent condores condyle
coney confect confectionary confectiones conferva confiture conflictive confutative congelation congener
conjunctivae conjunctival conjuror connate conners conscionable consentient consociate consonantal
consonantally constantan constellate consternates constringe construal consuetude consuetudinal consultatory
consultive contagium conte contemporize contemporizing contendere contestation contestee contingence
continuant continuative continuo contrabass contracture contradance contradictorily contraire contrarious
contrastive contrasty contributive conus convect convected convecting convenances convenor conventual
convergencies convergency conversance conversancy conversazione convertor convolute convoluting convolve
convolved convolving cooch cooky cooly coombes coombs coontie copasetic coper copperas coppiced coppices
coprolite copulae copular copulatory coquet coraciiform coranto corbeil corbicula cordate cordiform coreopsis
coriaceous corium corkboard corncrib cornelian corneous cornu coronach coronae coronels corporality corpulency
corrade corraded corrading corrasion corrida corroborant corrodibility corruptive corruptor corselet corslet
corvee cosmogonic cosmogonical cosmologic costa costal costards costmary cotan coterminously cotillon cotinga
cottier cottonweed cotyledonous couldest coulisse counsellable courant courante cousinly couth couturieres
coverup cowberry cowherb coxa coxwains cracky cranched cranches cranching crania craniology crankest
crapulence crapulent crasis crassitude cratch craton craunch craunched craunches craunching crawfish
crawfishes creasy creatine creatinine creedal creese crenate crenated crenation crenulate crenulated
crenulation creping crepitation crepuscule cricketeer crim criminate criminological cringle crispen crispily
criterial croakily crocket crore crosse croton cruces cruciate crucifer cruciferous cruds crumping crus
crusado crustacea crustaceous cryogen cryogeny cryonic cryostat cryptanalyst cryptanalytic cryptoanalysis
cryptogam cryptograph cryptology crystalize crystallite crystallographer cubbies cubiculum cubiform cubistic
cubital cuboidal cuddies cuirass cuisse cuke cullender culler cullis cully culm cultus culver cumulate
cumulated cumulating cumulation cumulous cunctation cuniform cunners cunnilinctus cupel cupper cuppy cuprite
cuprous cupulate cupule curet curette curetted curetting curiosa currie curriers currish cursorial curst
curtal curtesies curtilage curtsey curtseying curvaceously curvey cushing cushiony cuspidal custos cutch cutes
cuticula cuticulae cuticular cutis cutlas cutpurse cuttages cuttle cutty cyanamide cyanic cyanite cyanotic
cyclo cycloid cycloidal cyclonal cyclopaedia cycloses cyclosis cyclostome cyme cyphered cyphering cytokinesis
cytologic cytological cytolysis cytoplast czardas dactylus daddling daguerrotype dah daimon daimonic dalesman
dammers damndest damnit damosel dandily danseur dapping daredeviltry darkling darky darndest dasheen dauphine
daws daylily daymare deaminate dearie debus debutants decagram decaliter decameter decantation decasyllabic
decemvir decennia decidua decile declarant declasse deco decoction decortication decremental decrepitate
decrypted decrypting decumbent decurion decussate decussation dedicatee deers defat defenestrate deferent
deficiently definiens deflagration defloration defuzing degaussed degaussing degression dehiscent deicides
deictic dekagram dekameter dele delict delicti delicto delimitate demagog demagogical demarche demits demitted
demonical dempster demulsified demulsify demurrage dendritic denigratory denned denning denotive densimeter
dentate dentation denudate denunciative denunciatory departee depilate depilation depositary depreciatory
deracination derma dermatosis derry deshabille desorption despatch despatched despatches despatching
desperados despond desponded desponding dessiatine destructor detectible detent deterge detergency detoxicate
detractive detrition deus devisal devisee devoice devoir devolvement dextrality dextrorse dextrous diagraming
diagrammatical diagraph diakinesis dialectician dialer dialler dialyse dialyze dialyzed dialyzer dialyzing
diamagnet diametral diamine dianetics dianoetic diapedesis diarrheal diarrheic diarrhoeal diarrhoeic diastasis
diastyle diatomite dib dibbed dibber dibbing dibbuk dibbukim dichotomously dickies diclinous didies dieses
diesis dietician differentia differentiae diffractive diffusor digenesis digestif digged dighted digitalin
dilantin dilapidate dilettanti dilutors dimetric diminishment diminuendoes dineros dinge dioecious diploidy
diplomate directrix disaccharide disaccord disaccorded disaccording disbudded disbudding disburden discalced
discant discase discoid disconcertion disconcertment discountinuous discussionis disembroil disenable
disforest disfunction disheartenment dishier disinfest disinfestation disjoined disjunct disjunction
dislodgement dislodgment dismissible disoperation dispeller dispersive dispositive disproven disruptor
dissentient dissentious dissertate disserts dissimilarly dissimilate dissimilated dissimilating dissimilation
dissociable dissolvent dissyllable distensible distich distractive distrain distraint distributary distributee
disyllable dit dittany diuresis divagation divarication divergencies divergency diverticulosis divertimenti
divertimento divulgence diwan dizen documental documentarian documentarist dodecagon dodoes doest doeth doggie
doggo dogmata dogmatical dognaper dogy doh doit dollied dolman dolomitic domicils domini dominical dominie
dominus donationes donnas doozy dormeuse dormie dorsa dorsi dosimetries dosimetry dotterel dottily dottle doty
doughboy dowery downwardly doyly drachm drachmae dragger draggle draggled dragoman dragonet drawee drawshave
dreg dreggier dreggiest dreggy dribbing dribblet driftier driftiest dripper drivable drossier drossiest
drossiness drownded drugget dryades dryas dryest duad duce duckie dulcinea dumfounded dumfounding duologue
dupery durative durian durn durned durneder durnedest dyad dynameter dynamometer dynast dysphasia dysphonia
dysplasia eagre earings earthily ecclesia ecclesiasticus echidnae econometrist ectothermic ecumenic eddoes
educatee eductive eductors effable effector effloresce egalite egger egis egocentrism egomaniacal egression
eisegeses eisegesis ejecta elastin elaterid eld electro electrocardiographic electrolyses electrometer
electrum elegise elegist elementarily elephantiases els elusion elute eluting elution eluvium elytron
emarginate embalmment embarkment embassador embattle embayment emblematical embolic embolus embracement
embrocate embroideress embryologic emersion eminencies eminency emmet empanel empathic emplane emporia empyema
empyreal enallage encomia encyclopedist endemism endermic enders endocentric endocrinous endoderm endogamous
endogamy endometria endometrioses endorsee endorsor endoskeleton endospore endothelia endothelioma energid
enfant enflame enfleurage enginery englander enigmatical enjoinment enologist enology enounce enounced
enrobing enrollee ensnarl ensnarled entasis entendre enteron entoderm entoiled entoiling entomologic entrain
entraining entre entremets enucleate enured enureses environ enwrapped enwrapping enzymologist enzymology
eolithic epexegesis ephedra epicene epiderms epididymis epilogs epistemologist epistyle epithalamium epithelia
epithelioma eponymic eremitic ergotic erose erotism escadrille escalade escalops eschatologist eses esophagal
esophaguses esoterica esports esthete esthetic estival estivate estivation estopping estragon estriol
estrogenic estrone etagere etamine eternise eternize ethene ethnical ethnographical ethnologic ethyne etiolate
etiologist eucaryote eucaryotic eudiometer euphemize euphonic euphonium euphoriant euphuism evacuant evanesce
evanescing evangel evaporite evection eversion everting everyman everyway evidential evidentiary evitable
evolutionarily exacta examen examinee exciseman excitatory excitors excogitate excruciate excruciation
excursus executant exegete exempla exenterate exhibitionistic exhortative exocentric exocrine exorcize
exorcized exorcizing exoteric exothermal exotism expandible expansile expeditor expiable expiratory exploitive
exposit expositing expunction exsiccate extemporary extensile extensor externalities externs extoller
extorsion extractible extrados extravagancy extravasation extravert extrema extremis extremum extroversive
exuberate exudative eyas eyra fabulist facetted facetting facias facilitatory factitiously fado faery faire
fait fakeer fakery falchion fallal faltboat familia famulus fantasie fantasm fantast faqir farl farness fasces
fasciae fascial fascicule fasciculus fash fatale fath fatsoes fatted fatting fattish fauces faunae faut
faveolate fearsomely featherbed featherhead febrility feculence feist felid fellah fellating fellation felloe
felly femme femora ferial fermata ferreous ferrite ferula fesse festinate festination fetial fettucini
feverous fibrilla fibrinous fictile fiddlestick fideles fierily figeater figged figging figural filagree
filagreed filaree filarial filature fileted fileting filets filiation filii filtrable filum finnickier
finnicky finnier finniest finning fipple firebrat firma firmamental firry fishgig fisting fistulae fistular
flabellum flageolet flaggers flaggier flaggy flagrante flakey flam flambeau flamen flamines flamingoes flammed
flamming flappier flappiest flappy flatulency flauntier flaunty flavorous flaxseed fleabane flection fledge
fledgier fledging flemings flenched flenches flenching flensing fletch fletchers fleury flexile flexitime
flexors flitter flittering floatier flocculation floccus floosies flopper florae floweret fluctuant flummery
flunkey fluor fluorene fluorescein fluoroscopies fluoroscopy flutiest fluxion foeman foetal foetid foetus
foetuses folderol foliate foliated foliation folie foliose follicular followeth fondu footbath foramen
foramina forboded forbodes forboding fordo forebodies forebrain foredate foredeck forelady foreland foremother
forepaw foreruns foresheets foreshow foreside forestay forestery foreswear foreswearing foreswore foresworn
foretooth forewing foreworn foreyard forficate forint forma formalistic formatter forme formication
formularize formulary formulism fortis fortuitus fossae fosterling fou foundress foxtail fractionating
fractionation fraggings fragmental fragrancy franchisor franklins freebee frere fretters frication frier
fringy frit fritted fritting frivolling frizzily frizzlier frizzliest frolicky frons frottage froward
frowardly frowardness frowsier frowsiest frowsty frowsy frugging frumpily frumpishly frusta fucus fucuses
fuellers fugacious fugaciousness fulminant fundament fundi fundus funiculi funiculus funned funning fusileer
fustigate fuze gadgeteer gadwall gaged gaging gagster gainst gaiting galere galivant galloots gallous gambrel
gamelan gammier gammiest gams gaol gaoled gaoling gapped gapping garboard garboil gardant garget garoting
garotte garotted garotter garotting garrotte garrotted garrotter garrotting gasified gasteropod gastrin
gastrocnemius gastrostomy gats gauffer gauntries gauntry gaussmeter gayety gayly gazeboes geckoes gelatine
gelatinously gelt geminate gemination gemmae gemmiest gemmological gemmologist generatrix gentil genu
geometrid geophyte gerfalcon germander gesso gestalten gestatory gestes ghettoes ghosty gibbed gibbetted
gibbing gibsons gid gilberts gildhall gilled gimbal gimbaled gimble gimel gingko gipped gipper gipping gips
gipsies girandole girlie gittern glabella glabrous gladier glamor glamored glamoring glary glassines glebe
gleet glenwood glissade glitchy globose glom glommed glomming gloomings glossa glottides glucoside glueing
gluiness glutelin gluteus glyceride glycerite glyceryl glycogenic goddam goffer gogglier goggliest goldarn
goldurn gonadial goniometer goodby goodie gooney goonie goony goos goosey goosier goosiest goosy goral
gormands gossipped gossipping gouts gracile gradely gramme gramps grandad grandames grande grandiloquently
grandpapa grannie grantor granulite granulose grapheme grata graticule gravamina gravidity gravimetric
graviton gravure grazier greave gree greegree greenier greeniest greenling greensand greeny greisen greyback
greybeard greyhen grifted grifter grifting grinner grippier grogram groszy grot grotesqueries grotesquery
groucho groundling groundsel groutier groutiest grouty growlier grummet gruntle guan guar guaranies guardant
gudgeon guerdon guerilla guggle guggling guillemet gulfing gulfweed gummer gung gunter gurnards gustation
gutta guyot gymnasia gymnospermous gyral habilitate habitant habitude hacek hackee hackie hadj haemostat
haeres hagfish hairdrier halfbeak halitoses hallo halloaing hallucinosis halm haloes hames handbreadth
handclap handless handloom handsbreadth handsel handsewn handspike hants hanuman haoles haploidy haps hareem
harken harkened harkening harshen hartebeest hasheesh haslet hasta hastate hatchel hatchling hatful hatmaker
haulyard haustoria havelock hawkeye hawse hayrack headachy headwater heathier heathland heaume hectograph
hegemon heil heinies hejira hektares heliacal heliograph heliography heliometer heliotherapy heliotype heman
hematic hematin hemiplegic hemophilic hemorrhoidal hemostasis hemostatic henhouse hepatica herby herl herm
hermaphrodism hermitic hern herniae heroical heterodyne heterogenesis heterogynous heterosis hexad hexapod
hibernal hic hiccupped hiccupping hidrosis hierarch hierarchal hieratic hieroglyphical higgle higgling
hindermost hinnied hippier hippocampi hippopotami histaminase histamins histologic histological hoar hoboes
hocussed hocussing hodometer hogger holies hollo hollooing holographical holyday holydays homeostases homies
homocentric homogenesis homological homonymic homonymous homonymy homophile homophobe homophonic homophonies
homophonous homophony hondas honeybun honeysucker honied honkey honkie honoraria hookey hoopoe hoosgow hoper
hopple hormonic horologe horologer horoscopy hors horseleech horsemint horst horsy hough housel housesit
housewifery hovelling hueless hugger hullaballoo hullo hulloing humblebee humidfied humidfies hummable humoral
humpier hurly hurray hurraying hurriers husbandly hyaena hyaline hyaloid hydrae hydride hydrocephalic
hydrocephalies hydrocephalous hydrocephaly hydrochloric hydrography hydroid hydrometeor hydrometric hydrophane
hydrophile hydrophobe hydrophyte hydrops hygienical hygrometries hygroscope hymenal hymnary hyperboloid
hyperemia hyperglycemic hyperon hyperopic hyperthermia hypertrophic hypesthesia hypnoid hypochondriacal
hypochondriasis hypocorism hypocritic hypodermis hypoglycaemia hypophyses hypophysis hypostases hypostasis
hypotension hypotensive hypothalamic hypothermic hypothetic hypsography hystericus hysterotomy ibices ideation
ideational identifiably ideographies ideography ideologic idiogram idiographic idiopathy idolatrously idyl
ignitible ikon illation illogic illuminance illuminant illusionary imbed imbedded imbedding imbibition
imbricated imbrues imitatee immensurable immiscible immortelle immotile immotility immoveable immurement
impaction imparity impellent impellor impendent imperfective imperia imperium impermanency impertinencies
implementor impressionis impressment improbity improvisor inadmissability inadmissable inadvertency
inadvisably inalterable inamorato inanition inaptitude incandesce incased inceptive incessancy incipiency
incisure incitation incitive inclose inclosure incognita incoherency incommunicative incommutable
incomprehensive incompressible incomputable incomputably inconsequence incontinency incoordination incorrupt
incorrupted incorruption incrust incumbrance incurrable incurrence incursive incurvate incus independency
indicant indicatory indiction indictors indigene indigenously indigoes indigotin indiscrete indispose indorse
indorsement indorser indrawn inductor indue indurate induration indusium inebriant inebrieties inebriety
inedited inerrable inexistent inexplicit inexpugnable inextensible infanta infarctions infective
infelicitously inferrible infinites infixes inflective inflowing influent infolding informatory infract
infracted infracting infrareds ingeminate ingesta ingle ingraft ingratiatory ingression ingrowth ingurgitating
inhabitancy inhabitation inhaulers inherence inherency inheritress inheritrix inhumation inion injectant
injuriously innocency innoxious innuendoes inocula inoculant inosculate inpouring inquisitory insalubrity
insatiate insensately insipience insistency insolate insolation inspan inspanned inspanning instal instancies
instancy instauration instillment institutor insufflate insufflation insurrectionary intagli integrable
integumental intellection intension intensionally intercalary intercalate intercalating intercalation
interdictory interlocutress intermit intermitted intermitting internat interne internement interneship
interoceptor interpellate interpellated interpellating interpellation interregna interrex intersticial
intervenor intonate intransigeance intransigency intrench introject introjected introjecting introjection
intromission intromit intromitted intromittent intromitting introversive intubate inulin inunction inutility
invaginate invagination inverness invertase invertor invitatory invocable involute involuted inwrap iodinating
irenical isentropic isometrical isometry isomorphous isothermal isotonic isotropy itinerate jackeroos
jackscrew jactation jaggery jaggier jaggiest jagging jailor jakes jammer jangly jawless jejunely jerrican
jerries jibber jillion jingoes jinrickshas jitter jittering jiujitsu jobbery jodhpur joes jokester jollified
jollifies jook jubilate jujutsu juke juked juking jungly junky jura justificatory justifier juvenility kabbala
kail kame kaoliang kaon kaputt karst katharsis kelt kelter kempt kendo keratosis kerosine kiang kibbutznik
kiddy kidnaped kidnaper kidnaping kilobit kina kinesis kingfishes kippur knackwurst knapped knapping knotters
knucks knurly kookie kop kung laager labdanum labella lability labyrinthian lacer lachrymator lachrymosely
lackaday laconism lacrimation lactase lacunar ladanum lagger lait lakier lakiest laky lallation lallygag
lallygagged lallygagging lambast laminal laminary laminitis laminous lancelet lanciers lancinate landlubberly
landside langur laniard laniary lanugo laparoscope lapidify lapis larcener lares largesse laryngal lassoes
latchet lated lateen laterite lathier lati latke latria latten laudator launce laurelling lavalier lavation
laver lawyerly laxation lazuli leal leant leatherback leatherjacket lection legendry leges leister lek lenis
lense lenticel lentiginous leone leprose leucocyte leukoma leva levator leveret levirate levorotation levulose
lewises liana librate librated librating libration libretti lickety liegeman lienal lier ligamentous ligers
lignified lignifies lignify limbus limiteds linac lindane lineation lingonberry lingua linguini linky linn
lipoid lippier lippiest lipping liquify lisente litas literatim litoral liturgics livlihood livre lobation
lobectomy lobelia lobular loc localites locomote locule loculus loess logarithmical loggie logia logion
logistician logorrhea logotypies lollypop loment longshore longue looney loran lory losslessly loth lothsome
lotic lotted lotting loup louvar lovage loverly lowbred lues lugeing luging lumina luminal luminesce lunation
lunger lungi luniest lunk luxation lymphocytic lyse lyssa lytta macaronic macaronies macer machicolation
machina machree macroscopical macular maculation madames madded madrassah madre maenad maestri maffia magister
magistrature magnesite magneton magnetron magnific magnifico magnificoes magniloquently maharaja maharanee
mahomet maitre majora majuscular mala malacology maladjustive malapropos malarious malarky malefactress
malemute malfeasant malignance maligner malignly mallee mallei malleus malnourishment maloti mammae
mammalogist mammilla mammillae manakins manat mandatee mandator mandatorily mandibulate mandola mandragora
mandril manducate maneuverd manganate mangey mangily manifestoes maniocas manitous mannikin manoeuver
manoeuvered manoeuvering manometries manos mantlepiece mantlet mantua manueverable manuevered manufactory
manumitter manurial manus maquis marasca marcelling marchesa marchese marguerites marihuana marionnettes
markhor marline marly marqueterie marquetery marron marse marshalls marsupia marsupium massa masseter massicot
massier massiest massiness massy masteries mastoidal matchup materfamilias maternalistic mathematic matinal
matriarchate matriarchic matrilineal matronymic maund mausolea mavin mayest maziest mazy meads mealie measle
meatus mechanist medalling mediacy mediant mediatory medullae medullary medullated medusan meerkat meeter
megalomaniacal megalomanic megaron meioses melancholiac melanism melanomata melanosis melatonin meliorist mem
membraneous mementoes memoranda menadione menarche mendicity meningism mensal menstruum mensural mentation
menthe mentis merchandized merci mercurous merengue meridional mesalliance mesic mesmerist mesomorphic mesonic
mesquit messrs messuage mestiza mestizoes metalling metalloid metalware metamorphous metanephros meteoritic
meteoritical meterological methylene metic metical meticulosity metrified metrifies metritis metrology mezcal
mezcaline mezquite miasmal miasmic miasms miaul microbic microbiotic microbus micrometry microseism micturate
micturition mignon migs miliaria milieux militance mille millenary millerite milliammeter millihenry milline
milos miltiest minacious mingier mingiest minibusses minikins minimax minimus miniscule miniver minny
minuscular miosis miotic mirador mirkier misanthropical miscellanea mise mishmosh mishmoshes misogynic
misology missilry missis mither mitigable mitigatory mitzvoth mixologist mizenmast mizzle mizzling moderato
moderne modernest modillion modiolus modiste moduli molal molality molarity molluskan moly momently monarchal
monasterial monde mondo mong monied monish monistic monistical monochromat monochromatism monochromic
monoclinal monocline monodical monogyny monolatry monolog mononucleoses monoploid monos monotonicity monotypic
monsignori montane montero montes moonie moonier mooniest moonily moony moorage mopboard mopper moratoria
morbilli mordaciously mordents moreen morello morion morphologic mortice mortis morula mosquitos mothier
mousey mucro mudded mudder mudding muds muggs mujahedin mujahideen mujahidin muling mullens multiparous
multipartite multiversity mumm mumming mungoose muniments muon murderee murices murmuration murre muscadel
musth mutagenesis mutining mutuel muzzier muzziest myalgic myocardia myology myriapod mystifier mythologic
mythos myxomatoses naevus naiades nanking naphthol narcissi narwal narwhales nascency nasion natation natator
nates naturel nautch nebule nebulose necromantic necrophile necrophilic necrophilism necrose nectary negatory
negatron negotiant negotiatress negotiatrix neolith neoplasia nephrosis neritic nervines nervosa ness neuroma
neurone neuronic neuropathy nibbed nictate nictation nictitation nightjar nighty nigritude nihility nill nils
nirvanic nite nitid nitride nitrified nitrifies nitrile nittier nitty noblesse nock nocturns nodi nodus noesis
nog nogging noir noma nomen nominalistic nonagon nonoccurrence nonparous nonplused nonplusing nonplusses
nonsuches noons normalacy northeastwardly northwestwardly nosey notre nouvelle novation novelle noviciate
nowheres noxiously nubble nubbly nubility nucellus nuclease nucleonics nullifier numerological nurseling
nutation nuttily nympha nymphean nymphomaniacal oarfish obligati obligato obscura obstructor obturate
occultation oceanid ocellus ochery octillion odea odontology offeror ogive oleaster omentum omissive oncologic
oncological oolong opacification opacifies opacify opalesce operant operose ophthalmia ophthalmitis
opinionative oppugned oppugning optative orang orangy orbiculate orchis orchitis ord ordinand ordinarius
organa organismal organon orgastic orogeny orographic orography orpiment ort orthoepist orthoptic ossicle
osteal ostensive osteoarthritic osteoporoses ostinato otologist otology outlawry overleap oversew overslipt
oxidate pachydermal pachydermous pacifica pacs padrone paeony paintiest paisa paisan paisanos palaeography
palais palatably paleolith paleontological palestra palliasse pallier pallium palmately palmettes palmettoes
palpitant paltering panatela pancreatin pandit panegyrical panful panicle panicled paniculate pannikin pantile
pantograph panzers papier papillate papilloma papistical pappooses pappose papular papule parabasis paraboloid
paradiddle paradisaic paradisal paradisiac paradisiacal parallelepiped parallelled parallelling paralytical
paralyzation paramagnet paramagnetism parament parang paranoic paraphrasis paraphrastic parapsychological
parasiticidal parenteral parentis paresthesia paretic pareve pargeting parhelia parhelion paries parmigiano
paroicous parol paroquets parotitis parte parthenogeneses parthenogenetic partible particolored partita
partizan parton parturient parve paso passant passee passible paster pastil pastis pastorale pastorali
patellar patency patentee pater pathogenesis pathogenous pathologic patness patriarchic patristic patristical
patroller patrology pattee pattie pean peccable peccadillos peccant pecten pectoris pedagog pedate peddlar
pederastic pedology peds peepul pekinese pelage pelisse pellicle pellucidly pelota peltate pelves penang penes
penetralia penicillium pennae pennate penne penner penni pense pensionaries pensionary pensione pentamerous
pentangle pentimento pentobarbital penuchle penult penumbral peperoni peplos peptidase peptize perceivably
percept perchlorate percussor pere peregrins peremption perennating perfective perfecto perfoliate peri
pericranium peridium peridot perineal periodontia periodontic periodontitis peripteral perissodactyl
peristylar peritonea perorate perorated perorating peroxidase perse persecutee perseverate perseveration
persistency personate personating personation perspicuously pertinency pervasion perversive pervious
perviously perviousness pesthole pesthouse petiolule petro petrous petter pfennige phagocytic phalange
phalangeal phantasmagoric phantasmagories phantasy pharmacopeia pharyngal phenix phenolic phenological
phenologically phenology phenotypic phlegmatical phlegmy phocine phon phonate phonation phono phonogram
phonologic phosphatase phosphoresce phot photoelectron photog photographical photogravure photometry
photosensitize photosyntheses phrenetic phrenological phycology phylae physiotherapeutic phytochemical
phytography phytology pianism pianistic picadores pickaxe pictographic piddock piet piezometric piggie pigmies
pilaff pilei pileus pili pillowy pilose pilosity pilous pineal pineta pinite pinkoes pinky pinnace pinnae
pinnately pinner pinniped pinocle pinole pinta piny pion piperine pirana pirogue pirozhki piscatory pish
pishing pissant pistolling pitanga pitchier pitchiest pitchily pitchy pithos pitter pixilated pizazz pizzle
placeboes placentae placentation placoid plage plagiaristic plaguey plaguy planaria planarian planchet
planetaria planetoid planetologist planetology planktonic planography plashiest plashy plasmid plasmin plastid
plastron plateaux plater platier platinic platysma plausive playas pleaches pleasance plebescite plectron pled
pledgee plena plenarily plenteously plentitude pleural plica plicae plicate plication plier plowboy plugger
plumate plumbago plumbery plummer plummier plummiest plunderage pluribus plushily plutocratical plutonic plyer
pneumonic poachier poachiest podesta podgier podiatric pogey pogge poignance pointe pointillistic polarimeter
polariscope polarographic polarography poleax polemize policlinic polis politick politicoes polloi pollywog
polygynous polygyny polyhedra polymorphisms polymorphously polyphonous polypus polysemy polyvalent pome
pomology pompons pomps ponderosa pongid pons pontes pontifex ponton pood pooka popery porbeagle poriferous
porose porphyria porphyrin porterage portiones portmanteaux pos positivest positivistic posology possessory
posset possie posteriorly postern postiche postillion postulant potage potation potence potsie potsy pottle
potto poundal pourer pouty praefect praxes precancelled precancelling precatory precedencies precedency
precedential precented precentor preceptive preceptress precipitance precipitancy precipitin precisian
preclusive predaceous predacious predestinarian predestinate predications preemptor preemptory prefectural
prehension prelature preliminarily prem premie premiss preparative preppie presa presbyope presbyopic presidio
pressor prestidigitator pret pretention preterition pretermit pretor prevenient preventible prevue prexy
pricket prickier pricy priggishly primero primmed primming primo prims primus princeling prinks priorates
priss privity probabilism proboscides procaryote procaryotic procumbent procural procurance procuress
profanatory progestational programed programer programing prolepses prolificacy prologed prologing prolonge
prolusion promisee promisor pronate pronated pronating pronation pronator pronunciamento propagandistic
propellent propellor propene propositi propositus propretor proprietarily proptosis propyl proration
proscriptive proscriptively prosecutorial prosecutrix prosily prosinesses prosodic prostatitis prosthetist
protasis proteases protectress proteinase protestor protist protoplast prototypal prototypic protozoal
protozoon protrusive protuberate provisoes provisory prox proxima proximo prunella psalteria psaltries
pseudonymity psoriases psychiatrical psychogenesis psychokineses psychometry psychomotor psychoneurotic
psychopathologic psychosocial psychotherapeutic psychrometer pteridology ptomain ptoses puberulent pucka
puddly puffery pugged pugging puissant pula puli pullulate pullulation pulsatile punkie punny pupillary
purgation purposive purslane pursuivant purulency pustulate pustulating pustulation putrescine putto
pyelography pylorous pyralid pyramidical pyramidically pyrene pyridine pyrochemical pyroelectric pyrogen
pyrognostics pyrography pyrolysis pyrolytic pyromagnetic pyromancy pyromanic pyrometer pyrostat pythoness
quacksalver quacky quadric quadriennium quadrillionth quadroon quadruplex quadrupole quaggier quahaug quantal
quanti quantic quarrier quartern quartic quartile quartzite quat quatre queaziest quenelle querier quern
quiesce quiescency quinone quintette quintile quintin quittors quixotes quod rabato rabidity racemose rachis
racialistic racketier racketiest rackety racoon raddle raddling radiancy radices radicle radiophonic
radiotelephonic radiotelephonies radiotelephony raffinose raggy ragi rale rall rallye rammer rampageous rance
ranchero rancho rani rappee raptorial rarifying rase rassling rata ratan ratel rathe ratite rattus readably
realtors reata reave rebato rebatoes rebs recalcitrancy recalcitrate receiptor recency recension recept
recidivate reciprocatory reclusion recoded recoding recognizee recognizor rectus recusal recusant redd reddle
rede redlined redlines redly reductio redundance reedbird reeding referenda reflectance refractor refutal
regardant regelate regelation reginal regressors reivers releasible reluctivity reman remittal remittent
remora renin rentier renunciative reparative repellant repellently repeller repertorial replevy replicability
replicable repp repped repressor reproducibly republica reredos reseat resect resected residuary resile
resinate resinated resinating resinoid resiny resistive resplendency responsum ressentiment rete retiarius
reticle reticula reticular reticulate reticule retinitis retinol retractible retractive retral retributory
retroact retroacted retroaction retrorse retroversion retted retting retuning revenant reverberant
reversionary revet revisal revivalistic rheological rheology rhombic rhombohedral rhythmicity riata ribbony
ribless riche ricksha ricochetted ricochetting ridded ridley rigamarole righty rilievo rimiest rimmer risus
rivage rivetted rivetting roadstead robustious rocketeer rogation roiliest roily romanic rondel roo rooty
rosinous rostrate rotundly roughhewn roulade roystered rubel rubeola rubricate ruction rudd ruddle ruddling
rumania rumbly rummiest rundle rushier russe rustical rustless ruthful sabbat sabbatic saccharase saccharide
sacculate saccule sacculus sacrarium saddhu sahuaro saiga sakes salade salina sallet salmonellosis saltation
saltatory saltire salvagee salvia salvoes sambos samiel samite samphire sanatarium sanative sanderling
sanguification sanguinity sanies sanitaria sanitorium santee sapid sapidity sapiential sapiently saponaceous
saponification saporific sapota sapphic sapphirine sapphism saprophagous sarape sarcenet saree sarsenet
sartorii sartorius satang sati satinet satins satisfier saturniid saturnism satyriases saurel saury saveloy
sawn scabiosa scabious scalage scaleni scalenus scaler scaliger scallywag scantling scape scarletina scarrier
scarriest scathe scattier scauper scend schedular scherzi schistosomiases schlepp schlepper schmalz schmalzy
schmeer schnaps schorl schtick schul scintillant sciolism sciolist sciolistic scirocco scission sclerite
scleritis sclerosed scollop scolloped scopula scoria scoriae scorified scorifies scorifying scorper scoter
scoundrelly scrabbly scrappily scrapple scratcher screak screecher scrimpy scroggiest scroop scrunchie sculpin
scumble scummers seamster secerns secondes secretin secretor sectorial secunda seel seeling segmental segno
seigneuries seigneury seigniory seism seismogram selectees selectus selenite selenology selvedge semantical
semiology semiotician sendee senhora senhorita seniti sennit senores sensate sensationalistic sensorial sente
sentential senti sentiencies sentiency separatrix seppuku septate septette septuple sequela sequelae sequent
sera seraphical seraphim sericeous sericulture serigraphies serigraphy serjeant serological serologist serosa
serotine serries serrulate servilely servomechanical setaceous setae setons setose settlor severalty sewellel
sext sextette sextuple sgraffiti sgraffito shaddock shadower shaggily shako shakoes shammer shammied shammy
shamus shannies shanny shanti sharpy shat shaveling shearwater sheatfish shedder sheepherding sheepshead
shegetz sheikhdom sheiks shellack shellier shelvy sher sherbert sherd sherpas shindies shindy shingly shinney
shipfitter shipkeeper shirtier shirtiest shivaree shlemiel shlock shmoes shmooze shmoozing shmuck shnorrer
shoaly shodden shoed shoreward shortie shote shouldst shover shrewishly shrimpier shrimpy shuddery shul
sibilate sibilation sibs siccative sideling sieur signable signatary significative signiori signiors signory
sild silicle silicoses silkweed silvan silvern sima simplifier singultus sinter sintered sintering sinuate
sinusoid siree siriasis sitz sixthly skelter skep skidder skirl skirret skol skullduggery slabber slabbered
slabbering slabbery slanderously slatier slatiest slatting slaty slavey sleave sleekier slenderly slimed
sliming slimsy slipover slippier slippiest slogger sloshier sloshiest sloughy slubbered slubbering slugabed
slugfest slumbery slumbrous slushes slushing smarmily smartie smatter smeller smeltery smidgeon smidgins
smoothen smoothened smoothy smuttily snaggy snailfish snatchier snatchiest snatchy sneezy snigger sniggering
snippers snippety snippily snobbism snoozy snoutier snoutiest snubbier snubbiest snubby snuck snuffier
snuffiest snuffily snuffy snuggery socialities sociol sociopathic sociopathies sociopathy socle sodalite
sodality soffit softie soke sola solander solatium soldo soli solicitress solitarily solmization solvate
solvation somite sommelier somnambulate somniloquy somnolently sonde sone sooey sopor soprani sopranino sora
sorbate sorbitol sorcerous sordines sori sorption sorus sottishly soubriquet souled soursop southeastwardly
souther southwestwardly sowbelly soya spall spallation spancel spanging spangs sparerib sparge sparid sparkily
sparling spatulate specialistic speciating speciation spectatress spectrometric spectrometries spectrometry
spectroscopical specula speeded spelunk spences spermatozoid sphenoid spheric spherometer spherule sphinges
spicate spiccato spicery spicey spicula spicular spiculate spiculum spile spindler spinel spinose spinous
spirant spirilla spirituel spirometer spirula spitter splasher splendiferous splendrous splenic splenitis
splenius splitter spondee spookily spoonier spooniest spoony sporophyte sporulate sprawly sprigger springer
springes sprit spumone squasher squattier squattiest squiffed squill squinch squinched squintier squintiest
squinty squireen squirmer squushing stabile stacte stadia stager stagey staggier stagily stainability stalkier
stalkiest stalky staminate stammel stanchly standpat standup stannic stannite stapedes stapes statant statice
stearic stearin steatite stedfast stegosaur stela stele stellas stellate stemma stemmata stemmatics stemmer
stenograph stenosed stenoses stenotic ster stereotypic stereotypies sterna sternal sterol stertor stertorously
stethoscopies sticked stickle stickum stied stigmatism stilettoes stillier stilliest stilly stinko stipe
stipule stirps stoa stob stockinet stokehold stollen stomachic stonewort stoney stoolie strake strappado
strapper stratous streamier streamiest streamy streptococcic stretti stretto striate strick strickle
strickling stridence stridor stridulate stridulation striper stripier strobile stroud struma strummer strutter
stubbily stupa stupe stuporous stye stylet stylite stymying stypsis subduction subjacent subluxation
submergible submittal subpena subpenaing subrogate subrogation substantival subtilest subtractive succinic
succory succuba sucrase suctorial sudarium sudatorium sudd suey suffusive sulcate sulfanilamide sulfites
sulfonamide sulfonate sulfureous summa summative summersault sunnily supe superfetation superficies
supersedure supervisee supinate supination suporvisory supplejack supplely supposal suppositious
supposititious supranatural supraorbital surcoat surd surfactant surfboat surffish surficial surg surinam
surlily surprint surrebutter surtout surveil surveiled surveiling suspensive suspensor suspiration sustainment
sustentation susurration sutra suzettes swabbie swacked swale swamies swart swayer sweepier sweetbriar
sweetsop swiggers swimmier swimmy swinge swingier swingletree swingy swishier swishiest swishy switcheroo swop
swopped syllabary syllabi syllabicity syllabize symmetricly symphonious symphonist symploce symposia synagog
synapsis synched synching synchro synchronic synchronism syncretic syncretistic syndetic syne synergetic
synergist synesthesia synesthetic synonymity synonymously synoptical synovia synthetical syphon syphoned
syphoning syringa systematism systematist tabouleh tabu tabula tace tach tache tacheometer tachygraphy
taconite tactual tactually tael tain tala talcs taliped talipes talismanic tallith tamarin tangency tanka
tannages tannish tantalite tantric taos tapis tapster tarantulae tartare tartarus tartufe tasse tasset
tautologic taverna taxies taxonomical taxying teargasses teazel techiest technophobia technophobic techy
tedder teensiest teensy teentsy teepee tegular tegument telekineses telescopy telluric tellus tempi templars
temporalty tempus tendinous tendonitis tenno tentacular tenter tenuis teredines teredo ternate ternion
terraformed terraria terre terrene terroristic tertian tesselate tesselation tesserae testa testee testudo
tetanic tetched teth tetracaine tetragon tetrahedra tetravalent tetrode thallus thankyou thataway thebe thecae
theistical theocrasy therapeutical therapsid thereinafter therewithal thermel thermion thermistor thermite
thermodynamical thermoelectric thermography thermometries thermometry thermomotor theurgy thiamin thiazine
thill thingumajig thirster tholos thoraces thorite thoroughwort threadfin threnodes thrip thro thrombin
throstle thuggee thurible thurifer thymi tickly ticktack tictac tiddlier tidewaiter tikes tikis timesaver
timpanum tined tineid tinkly tinner tinselly tipi tippy tiro titer titlark titrate titrating titration titre
tittie tittivate tittivated tittivating tittivation titulary tobaccoes tocology toea tolbooth tommies
tomograph tonicity tonneau tontine tonus tootsy tope toper tophus topos toro toroidal torr torticollis
tortious torturously totalizer toter tother tottery touracos tournedos tov towage towny toxicologic trabeated
tracheid tracheostomy tractile traditionalistic traditor traditores traduction tragical tragicomical traitress
trameled trameling tramell tramelled tramelling tramline tranquillize tranquillized tranquillizer
tranquillizing transcendency transcendentalizm transcendently transduce transducing transeunt transferase
transferee transferor transferral transferrer transgressive tranship transhipping transitorily transmittible
transonic transubstantiate transudate transudation transude trapezius trattoria traumata traumatism trave
travelog travois treaded treader treasonably treillage trenail trepang trephination tres trichiniasis
trichinoses trichosis tricker tricksier tricksiest tricksy trifurcation trihedron trilobal trilobate trimer
trine trined trining trinketry triode triolein triploid trismus triste triumviri triune troat troating troche
trois trollied trollying trop trophic troths trotline troublous truculency trunnel tryptophane tty tubbing
tuberculate tuberculoid tuberculoses tuberosity tubulate tucket tugger tumultus tumulus tunicate tunnage
tupped tupping tups turbinate turbulency turnery turnup tutelar tuxedoes tweaky tweedle tweeny tweezed tweezer
tweezes twingeing twirlier twitcher tympan tympana tympanites tympanitis typhon typic typological tyrannis
tzarist udometer ugli ukeleles ulteriorly ultima ultimacy ultimata umbellate umbilicate umbrae umteenth
unassailably unattainably uncataloged undefine undine undoer unesthetic unfocussed uniliteral unimpeachably
uninclosed unincumbered universalistic unlashes unmanageably unpalatably unsatiably unshapen untired
unwarrantably upheave uplinking uppishly uprise upwelling uranalysis uranology urbana urbanites urtication
usuriously utero uvulae uvulitis uxoriously vaccinee vaccinia vacuolate vail valetudinary valiancy validatory
valse valvule vampiric vanadate vaned vanillin vara varicella varices varicocele varicosity variform variolous
varment varus vasa vasculum vasoconstrictive vasoconstrictor vastier vastiest vasty vaticinate vaticination
vaultier veals vegetal vegetive veinal velarium velleity vellicate vellication venae vender vendue venesection
venging venose ventail ventriculi ventriculus venturi venule verandah verbified verbifies veridical
verificatory veritas vermicide vermicular vermiculate vernation versant versicle verticillate vertigines
vertigoes vesicae vesical vesicate vestiary vestibular vesture vexillum vicarial vicariate victorias vide vier
viewier viewy vilifier villainage villainess villenage vindicatory vinegarette viniculture viridity virions
virtu virtuosi virulency viscidity viscidly viscounty vitellus vitta voce voidance volant volante volcanos
voltameter voltammeter volumeter voluminosity volution vomitus vortical vortically vorticella vortices vouchee
vouge vrooming vulcanic vulcanism vulcanite vulturine wacs waddied waddies waggly waggon waggoner wahine wahoo
wainscotted wainscotting waistcloth waker walla wamble wanning wantad wanter warrantee warrantor washerman
wavery wavey waw weaklier weatherly weaverbird webbier webby weiner weirdoes weirdy weka welched welcher
welches welching wenny werwolves wester wetted whackier whackiest whacky whangers whanging whap whapped
whappers whapping whereases whicker whiffle whimsey whiney whinnier whinniest whinstone whippier whippy
whishes whispery whitely whithersoever whities whitter whity whizbang whomp whomping whosever widdle widdling
widgeon wieldier wieldy wiggeries wigless wigmaker willet wimble winey winterier winteriest wintery wipeouts
wishy witchy woads wobegone wolffish wolfishly woodsia woolies wooliest wooly woosh wooshes wooshing worldling
worrisomely wouldest wrastled wrastles wried wrier wriest wrigglier wristlet writhen wryneck yacking yare
yarmulka yashmac yean yenning yeshivah yippie yoghourts yoghurt yorkers younker yourn zee zenithal zigging
zillionth zirconia zithern zombi zoon zygotene zymology zymotic
`;

/** From @cspell/dict-software-terms, less those that are known misspellings. */
export const SOFTWARE_TERMS = `
accessor actionlint aead alacritty algo anonymise anonymises anonymize anonymized anonymizes antergos
antialiased antialiasing appender appenders approximant arial arithmatex artifactory asc asin asm associable
ast asts astype asynchronicity atan atime autocomplete autocompleted autocompletes autocompleting
autocompletion autoconf autodetect autodetected autoformat autoformatting autogenerated autosave autosaves
backends backfill backreference backtick backtrace backtraced backtracing basedir basename berkshelf betterem
bitand bitor bittorrent blocklint blogpost bookmarklets boop bootloader bootp borked btree builddir builtins
bzipped cacheable callbackfn canonicalization canonicalize canonicalized canonicalizes canonicalizing capitan
captcha captchas caskroom castai ccache ccloud cgroup cgroups changeset changesets checkov chown chroot
ciphertext clangd classdef cloneable clothoid clusterid codebase codebases codicons collectd colno colocation
colorizer colorscheme colossalai commandline commitid committish commonjs compat composability cond
configstore configurability containerd coord coords copyq coreos coreutils coroutine coroutines ctime curr
customizable cyclomatic cypher daemonize datetime deadbaad deadbeaf deallocate deallocated deallocation
deallocators deauthentication debounce debounced debounces debouncing declarator declarators decodable
decompiler decompressor deduplicate deduplicated deduplicates deduplication defragger defragmentation
deletable deno denormalization deparameterizations deparameterizes deparametrizations dependabot dequeuing
dereference dereferenceable dereferenced dereferences dereferencing deregister deregistered deregisters
deregistration desc deserialization deserialize deserialized deserializer deserializes deserializing dest
destructured destructuring devcontainer devel devsecops devtools diags diarization dirent discoverability
discretization discretizations discretize discretized disp distrib dlls dockerd dockerfile dosu doublequote
downloader doxing doxygen dropdown droppable dyno ebook ebooks enablement endianness enqueueing enqueuing
entra entrypoint enumeratee erroring esquery eventid executables exprs exts fallthrough fileio filesystem
filesystems filetype filetypes flagd fluentd foreach formattable frac frenet frontend fsynced georeferencing
gerrit gitter globbed globbing goland goroutine gotk gravatars groupdel guid hacky hardcode hardcoded
hardcodes hardcoding hasher hashmaps hhmmss hipaa hola homebrew homedir hostname htaccess icinga idempotency
idempotently identicon ideographic ifelse ifnot incrementor indexdb inflector initializer initializers inlined
inlining instana instanceof instantiable integreatly intellisense interdependencies interop interops
invariants ipset isc itanium iter iteratee iters jama jekylling jetbrains journald joyent junit karbon keptn
keychain keylogger knative kubernetes kustomize laddrs langs lbracket leds lerna levenshtein lexable lightbulb
lightdm lightgrey lineno linenums linewidth linkerd linode localhost locs longint loopback lowercased
lowercasing luns macos mailfrom mailto makefile mangeia megatron memcache memoization menuitems mergeable
metaprogramming microservice microservices migratable millis mimetype miniconda minifier minio minitest
misconfiguration misconfigure misconfigured mmistakes monospace mootools mtime multicast multithread
multithreaded multithreading mutators myvariable nack namespace namespaced namespaces ncurses neovide netlify
nist nobreak nocheck nocode nocookie nodejs noempty noeval nofix nofollow nolazy nolet nolock noreply nospace
nullif nushell objectid observables onboarded onboarding oncomplete onended onerror onexit onfailure onfinally
onfulfilled onload onmessage onopen onprogress onstart onstop onsuccess openid orderby overridable panner
parameterization parametrization pata pathname perfetto permutate pixellated pkzipped platformio pluggable
portainer postgres postprocessing poweredby powerpc powershell pprof pragmata precompiled precompute
preconfigured prefetch prefetches prefetching preformatted premultiplied prepended prepper preprocess
preprocessed preprocesses preprocessing preprocessor preprocessors prerelease prereleases prettierd printenv
printf producibility promxy pseudoclasses pseudocode pseudorandom pseudoterminal punycode pvcreate pylance
quarkus queryable quickstarter qunit randomizer randomizers rbracket reachability readonly realtime reddit
redeclaration redistributable reenqueue reenqueued referenceable refname regexpp reimplement reimplemented
reimplementing reimplements reinitialization reinitializations reinitializes reinitializing remoting
reparameterization reparameterize reparameterized reparameterizes reparameterizing repl repurpose repurposes
repurposing requeued requeuing resizable retrigger retryable reupload reuploaded reuploading reuploads
rewritable runc runnable runnables samaba sandboxing sbin scrollable scrollbar scrollbars scrypt secedit
secretlint semver serializer serret servlets shas shellcheckrc shortcutted shortint sigs sizeof skel skippable
slapd smalloc smishing snapd snapshotted snapshotter snapshotting solaris solr somefile sparc spinlock
stateful statusbar strategize stringification stringified stringifies stringify stunnel stylelint stylesheets
subcommand subdirectories subdirectory subexpressions subfolder submenus submodule submodules subpackage
subprocess subst substrings swappiness tabbable tada taggable telegraf telnetd tempdir tempdirs templated
templating terraform testcase testcases thanos timeseries tmos tokenization tokenizations tokenize tokenized
tokenizer tokenizers tokenizes tokenizing toor touchpad traceback tracebacks traefik transcluded transclusion
transcode transcoded transcoder transcodes transcoding transcodings transpilation transpilers triagers
typecheck typechecking typedef typeid typeof ubound ulimit ulong uname uncached uncomment uncommented
uncommenting uncomments uncompress uncompressing uncompressor undecodable undef unencrypted unescape unescaped
unflagged ungettable unhandled unhighlight unhighlights unindented uninitialize uninstallation unmanaged
unmergeable unmodifiable unoptimized unprefixed unprotect unpublish unreferenced unregister unregistering
unregisters unselect unselected unselecting unselects unsetting unshareable unstaged untracked unversioned
upcased upcases upcasing updatable upgradability uploader upstreams ushort uword vagrantup vala valgrind
valign variadic vectorize vectorized versioner virtio virtualize virtualized virtualizer virtualizing vishing
vitess vnet waitfor walkthrough walkthroughs watchr waypoint waypoints webdings websocket websockets
whitespace whitespaces whoami winsw wireframe wstring xserver zend zypper
`;
