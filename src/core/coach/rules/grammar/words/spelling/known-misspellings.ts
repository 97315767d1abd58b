// Written by scripts/spelling-lists.mjs. The build runs this module and packs what it exports.
/** On each line a word and its misspellings, from the crate typos-dict. */
export const KNOWN_MISSPELLINGS = `
ability ablilty
abomination obamination
above abothe aboved aboves
absolute abolsute aboluste absodefly absolument absoluve absould absout asgolute sbaolute
absorption absorbtion obsorption
academies acedamies
academy acedamy
accelerometer acelerometer
accelerometers acelerometers
accept accepect
accepter accapter acceepter acceppter acepter
acceptor accaptor acceeptor accepptor aceptor
acceptors accaptors acceeptors accepptors aceptors
accessibility accessability
accessors accesors acessors
accident accient
accidentally accidently
accommodative accomodative
accommodativeness accomodativeness
according accorind accortind coording
account accompt
accounts accouns
accuracies accuraccies accurracies acuracies
accustomed accostumed
achilles achillees
acknowledgement acknowladgement
acknowledgements acknowladgements
activate activeta
activations acctivations activitions
active actice actine
activities actitivies activies
activity activy
actual actzal
actually actualty
adding addind
additional addiation addictional additiona
address addpress
addressability addressibility
addressing addressings
adelaide adeliade
adjacencies adjacancies
adjust adust
adrian adrain
advance advace avance
advantage advatange
affair affaire
afghanistan afghanastan
aficionado officianado officionado oficianado
aficionados officianados officionados oficianados
aggressions agressions
alchemist alchimest
algebraic algebraical
algorithm alghoritm algohm algorhitm algorhytm algorthin algorthyn algortism algothitm algotighm algotirhm alrogithm alrorythm althorithm
algorithmically algoorithmically algorithmmically algorothmically algorrithmically algoruthmically
align algin
allocatable alocatable
allocator allocatoor alocator
allocators alocators
allow allo
allowing allowinging
almost almostly
already alterady arealdy
alright allright
alteration ulteration
alterations ulterations
alternative alterative alternavte
alternativeness alternitiveness
alternator alternater
alternators alternaters
although alltough altought
aluminum alimunum
always alwast alwaty alway ayways
ambidextrousness ambadextrousness
ambiguousness ambiguuousness
ameliorative ameeliarative amelearative
ameliorator ameeliarator amelearator
among amongs
analysis analysisis analysy anayslis
analysts analysisto
analytically analyticaly
and ands
androgyny androgeny
animosity anomisity
announce annount
annunciators annonciators
anorexia aneroxia
anorexic aneroxic
another anhoter anothers
answer awnser
answered awnsered
answering awnsering
answers awnsers
antepenultimate antipenultimate
apache appache
apennines apenines appenines
apologetics apolegetics
apparelled apparrelled
apparelling apparrelling
application appicaliton applicaiont
appreciate apreteate
appropriate appriate apprioate appriorate apprirate approate approiate appropropreate appropropriate
approval approvement aprrovement
archimedean archimedian
archive archine
arctic artic
arduino ardiuno
argument agruement agurement arguemet argumentent
armageddon armagaddon armageddan armagedden armageddin armagedon armageedon armegaddon
armageddons armagedons
armenian armenain
armenians armenains
arose arised
arrangeable arrangaeble
arrogant arogent
assign assignt
assignees asignees
assimilating assemalating
associative assicietive
asymptote assymptote
asymptotes assymptotes
async assync asynnc
atheistic atheistical
athenian athenean
athenians atheneans
attach attachen
attempt attement
attitude attidute
audiobook audiobok
australian australien australlian
australians australiens
austria austrai
austrian austrain
autocorrect autocorect autocoreect
autoformatting autoformating
automatic aotomatical atomtical automatisc automical
automation automotion
availabilities availebilities availibilities avialibilities
available abialble avaiblale availabed availabled availailable availaliable avalaibles avalailble aviable vailable valailable
avatar avator
avengers evangers
average everage
averaged everaged
avocados avacodos
bachelor bacholer
backend baackend
balancer balencer ballancer
balancers balencers ballancers
bangladesh bangladash bangledash bangledesh banglidesh
barbados barbedos
basis bassis
battleship battleshop cattleship
bayous biyous
beachhead beachead
beautiful beautyfull
beautifully beautifyl beautilful butifuly
became becamed
because becacdd becaused becauses betcause ebcuase
been benn
beethoven beethoveen
before bebefore beforere befores beforing defore
began begain
beginning beggingin begginging beginng
behavior behaiviuor behaviuor
beijing biejing
belgian belgain
belgium belguim
believe beleave
believed beleaved
believer beleaver
believes beleaves
believing beleaving
belong beling belond
benchmarked banchmarked
benchmarking banchmarking
benedict benidect
benefit benetif
benefitted benifitted
benefitting benifitting
benghazi benghazzi
between betweed betweek
beyond bejond beyong
binary binanary
binge benj
binged benged
bingeing bengeing
binging benging
binomial binominal
bittorrent bitorent bitorint bitorrint bittorint
blocking bloching
blossom blosum
bluetooth bleutooth
bodyweight bodywieght
bonanno bonnano
bookworm bookwarm
booleans bbooleans booleanss
bootloader bootleader
bottles bootles
bottommost bottomost
branch branck
brazilian brazillian
brazilians brazilains brazileans braziliians brazilions
breakpoint breakpiont
bright brite
bristol bristool
britain britian
british brittish
broad broard
broadcast boardcast broadcase
broadway braodway
broccoli brocolee
broken breaked brockend brockened broked brokened
brusque brusk
brussels brussells
buddha buda
building buldning
built builded builts
buoying bouying
buried burried
business bisines buinsess
button buttong nutton
bzipped bziped
caesar ceasser
caesarean caesarian
caesars ceasars ceasers ceassers
calculate caclucate
calendars calenders
calgary calgarry
californian californain californien
californians californains
callable collable
calling callinth
callus callis
cambodia cambodai
can cann
canadian canadain
canadians canadains
cancellations cancelations
cannabis cannibas
cannibal canabel cannabil
cannibals canabels
canonicals cononicals
capability capabitily capabity
capable capabable captable
capacitor capicator
capacitors capicators
capella capela
capitalization capitolization
capitalize capitolize
capitalized capatilized capitolized
capitalizes capitolizes
capitalizing capitolizing
carcass carcus
carcasses carcuses
career carrear
careful carfull
caret carret
caribbean carribbean carribean
carmelite carmalite
carnegie carnagie carnigie
carolina coralina
cartesian cartesion cartisian
case cose
cassowary cassawory
catalogue cataalogue
categorized catogerized
category gategory
catholicism catholacism catholocism
caucasian caucasain caucasion cuacasian
caught catched cauched
ceased caesed
ceases caeses
cellar celler
cellars cellers
cello chello
cellpadding callpadding cellpading
celsius celsuis
centipede centepide
centroid centriod controid
centroids centriods
cerberus cerbures
cerebrally cerrebrally
ceremonial carimonial
ceremonially carimonially
ceremony carimony
certain centain certains certaint certern
chain chaing
chalk chawk
chance changce
chancellor chanceller
changed chanched
changes changings
changing chanching
channel cahhel channcel
character carachter characted charator
chars charas
checked checkt
checks chechs ckecks
checksums checcksums checkksums cheecksums
cheetos cheetoos
chelsea chelsae
children childs chlids
chinese chineese chinesse
choices choicers
chooses choses
christianity christainity
christians christains
cigaret cigarret ciguret
cigarets cigarrets cigurets
cincinnati cincinatti cincinnatti cinncinati
circumstantial cercomstantial
cirrus currus
classes ciasses claaes
clearly cleary
clerestory clearstory
click klick
clitoris clitiros
close clos
closing cloding
cluster cluser
coercible coercable
collaborator collaborater
collaborators collaboraters
collapsible collapsable
collator collater
colleague collogue
collect collet
collectable colectable
collection collectivo
collectors collecters
collinear colinear
colonel cornel
color coluor
columbus colombus
column coloum columnt
combination combinato convination
combinatorial combanatorial combinaterial
combine combinine
comfortable comfterble
coming comming
comings cominings
comment commmet
commit commite
committable commitable
communities comminutes communiste communite
comparator camparator comparater comparetor comparitor comparotor comparrator comperator comporator
comparators camparators comparaters comparetors comparitors comparotors comparrators comperators comporators
compare compair comparare
compass cumpus
compasses cumpuses
compatibilities campatibilities compatabilities compatibiilities
compatibility compitability
compete compeat
competition competitivo
completely compleletey completey complety
completes completaste completelys completenes
completing compeeting compteting
complexity completi completily complexy
compliant complient
component composant
compressible compressable
compressions compresions
compressor compresser
compressors compressers
computation competation competution computition
compute compunet computre
concern concer
concerns concers
concession concission
conditioner conditionar
conductors conducters
conference confedence
config conffig confog connfig
configs conffigs
configurable confugirable
confirm cofrim
connection connecticon
connotation cannotation
connotations cannotations
conqueror conquerer
conquerors conquerers
consensus concensors
considered condered considerated
consistent consistents consitant
consolation consulation
consonant consonate
constant contstant onstant
construct contruct
construction constructicon constructivo constructo
constructor constractor constructer
constructors constractors constructers
contain conaint contina
containing contiuning
contents contence
context constext ontext
contiguously contigiously
continuing contuining
contribute contribuent
control contoll cotroll
controls conrolls constols contolls cotrolles cotrolls
convert conververt convery
conveyor conveyer
convince convense convincted
convolute convulute
convolutes convulutes
convoluting convuluting
cooling colling
coordinate coordinatore
copenhagen copenhaagen copenhagan copenhagun copenhegan
coprocessor coproccessor coprocesor
coprocessors coproccessors
copying copiing
corinthians corinthains corintheans corinthiens
coriolis coreolis
correcting correnti
correctly correcty
correctors corectors correcters
corrects correcs
correspondent coorespondent coreespondent corispondent corospondant corospondent corrispondant
correspondents coorespondents coreespondents corispondents corospondants corospondents corrispondants
corrugated coregated
corruptible corruptable curruptable
could coud coul
councilor counciler
counselling counsilling
counselors counselers
counterfeit counterfait
courses coures
covenant covanent
coverages covarages
create creatre
created credate
creates reates
critical ciritcals citicals cricital cricitals criricals critcals critials criticable criticals criticarlo crticals
croatia craotia
croatian croation
crosshair crosshiar
crystal cristal
cumulate cummulate
cumulated cummulated
cumulates cummulates
cumulating cummulating
cumulation cummulation
current rurrent
currently currenty
currents currens currentfps currentlys currest
curvilinear curvelinear
customary costumary
customizable costumizable
customization costumization
customizations customizatoins custumizations
customize costumize
customized costumized
customizes costumizes
customizing costumizing
cylindrically cyllindrically
cyrillic cyrilic cyrrilic
czechoslovakia czechoslavakia
daemon deamon
daemons deamons
dardanelles dardenelles
database dabase
datetime datatime
debian debain
decision descion
decisions descions
declaratively declaritively decleratively
declare declarate
decompressor decompreser decompresser
deductible deductable
deductibles deductables
deemphasize demphasize
deemphasized deemphesized demphasized
default dafaut
define derfien
definite definet definie
definitely definetally definetelly
definition definitivo definito
degree dregee
delete dealte delate delele delelete deletete detele detete selete
delimiter delemeter
democrat domecrat
demodulator demudulator
denmark denmmark
departure departer
depend depden depenend
dependant depandant
depictions dipections
descendent descandent
describes describiste descrise
description descriont descriptiont
descriptor descripter
design desine dezine
desire desiar
destructor desstructor desttructor distructor
destructors desstructors distructors
detections datections detectionns detecttions
determine dertmine determinare termine
deterrence deturance
detroit detriot
deutschland duetschland
develop delevop delevopp
developed delevoped
developing delevoping
development delevopment delvopment
developments delevopments develepmont developmenet developmentwise developmetn developmnet deveploment
develops delevops developres developrs
device devicec devied devince
dialogs dialigs
didactic didactical
difference diffence diffencne
differentiator deferentiator differantiator
differentiators deferentiators differantiators
differently differenty differeny
difficult diffult
difficulty difficut diffulcty
diffractive difractive
digital ditial
dimensioned dimensionned diminsioned dimmensioned
dimensioning diminsioning dimmensioning
dinosaur dinasour
dinosaurs dinasours
directly directy
directory direcoty directionry directorguy directort
disability desability
disable diable
disassembler disasembler disassemblerr dissasembler dissassembler
disassemblies dissasemblies dissassemblies
discernible discernable
disconnection discconecction discconeection
disconnections discconecctions discconeections
discuss discuse
disengage desingage
disingenuous disenginuous
disjunction disjunctoin
disobedience dissobediance
disobedient dissobediant
dispatcher despatcher
dispatchers despatchers
dispeller dispeler
display disokay isplay
dissipated disapated
dissipating disapating
dissolution desolution
dissolve desolve
distance distncte
distribute dispbibute distribuent distribuer distributore
distribution distribuito distrution
divider devider
divisible devisible
division divion
document doumentc
domain domait
double doublde souble
dracula draculla
draggable dragable
dravidian dravadian
dropped dopped
drumless drummless
dueling deuling
duplicates duplicitas
duplications duplacations dupplications
durations dirations durationns
during durining durning duting furing
eastwood eastwod
economic ecomonic economisch
economy ecomony
eeprom eeproom
effects effecs
efficient efficienct effiecnet
egregious aggregious
egyptian egyptain
egyptians egyptains
either ehtier eighter
election electronik electronix
electricity electricy
element elelement elemement elemenent emenet
elementals ellementals
elements alements
elliott elloitt
ellipticity elipticity
elseif elseof elsiof
embarrass imbaress
embracer imbracer
eminently immenantly
emissaries emmisarries
emissary emmisarry
empirically imperically
encapsulate ancapsulate
encapsulated ancapsulated
encapsulates ancapsulates
encapsulating ancapsulating
encapsulation ancapsulation
encoding uncoding
endianness endianes
endif endiif
energy enegery engery
enforce inforce
enforced inforced
engine enginin
english englissh
enough emought engoug engouh enoght enoughts enoung
enqueueing enqeueuing
enraged inraged
ensemble ansamble
ensembles ansambles
enterprise interprise
entertaining intertaining
entirety enterity
entity entitie entitity
entrusted intrusted
entry enterie
environment anevironment nenviroment
environmental environmently
equalities eqaulities
equipment equipments
equipped equipt
equivalent equilavent equiverlant
errored errorred
errors errons rrrors
escape espace
especially espically
espionage espianoge
espresso expresso
essential essesital
estimate astiimate
estimation astiimation
european europian
europeans europians
eventually eventuall
everybody everybodies
everyone everytone eyerone
everything everythings verything
exceeded excided
exchange exchanche
exclusive execusive exlucsive
execute excetute execture executute
executive executie
exemplify examplify
exercise excecise excercise excerise
existing existings existring existsing extsing
expand exapend
expandability expandibility
expect expepect expetect extepect
expectation exceptation
expected aspected excpted expecte expectred
expectedly expeectedly
expects expecs expepects expetects extepects
expensive expersive
experiences experiense
experiment experim experimentaat experimentait
experimental expiremental
experimentally expirementally
explaining explaing
explicit excplict explicatia explicatie explicatif explicatii explicits explit explitic
exploration explonation explotacion
express experes
expressible expressable
expression exoressuin expresscoin
extension exentsion exteion
extractors extracters
extrapolate extrapolite
extreme extrememe
extremists extremests
extremities extremeties
extroversion extraversion
facebook facebok
facility fability failicy
fahrenheit fahrenhiet
failure failer faulsure
fallbacks falbacks
fanaticism fanatism
farrier fariar
feature deature fature fauture featchure
features fautures
feedbacks fedbacks
fellowship fellowshop
fibonacci fibonaacci fibonnacci
fidelity fedality fedility
field fileld
fielding fideling
fields fieids
fighting fightings
file fike
finally fially finelly
financial fincial finicial
fingertips fingertaps fingertops
fixed finxed
fixing finxing
flakiness flakeness
flemish flemmish
flight glight
followed folled follod
following follewind follfowin follfowind follfowinwg follfowiwng follin follind follinwg folliong folliwind follong follwind follwoein follwoeind follwoeinwg follwoeiwng follwoind follwowin follwowind follwowinwg follwowiwng follwwin follwwind follwwinwg follwwiwng foloowind folowind folowwind folwoin folwoind folwoinwg folwoiwng fowlling
forced dorced
foresee forsee
forgot forcot
format formath fortat
formatter formater formmatter forrmatter
formatters formaters formmatters
formed formend
formula formulat
formulae furmalae
forrest forresst
forsaken forsekan
forwarded frowarded
forwarding frowarding
forwards frowards
frankenstein frankenstain frankinstein fronkenstein
friday fridey froday
friendly friendy
fuchsia fuschia
fulfils fullfils
function funciotn functionon funvion
functioned fuctiones
functioning functiong
functions funciotns
fundamental fundamently
further fhurter furser futher futherize thurver
future furutre tufure
futures futurers
galatians galations
garfield garfeild
gatling gattling
gaussian gausian guassian
general egenral genereral gerenal
generally egenrally gerenally
generals genersl
generate gereate gerenate
generation geration gerenation
genitalia genatilia
geometer geometrician
georgia geoorgia goergia
getters geters
geyser guyser
geysers guysers
giuseppe guiseppe
global clobal
goliath golaith
googled ggogled
gory gorry
government gorvement govemrent
governments govermnent governmet governmetn
great grat gret
greater greather
gregorian grigorian
grievances greivences
group goup
grouped groupt
guantanamo gauntanamo guantanemo guantanoma guantanomo guantonamo
guarantee garanty guarenteede quarentee
guatemala guatamala
guatemalan guatamalan
guinness guiness
gzipped gziped
habeas habeus
haggises hagases hagasses
halloween hallowen
handedly handedlly
handle headle
happened happenend
harassments harasments harrasments harrassments
hardware hardward
hash pash
hassle hassel
have heve
having haveing
healthiest healtheast
heidelberg heidelburg
heisman hiesman
held holded
helping heping
hercules herculees
heroes heros
hexagon hexogan
hexagonal hexoganal
hexagons hexogans
hidden hidded
highest heigest hightest
highschool highschol highscholl
hijack highjack
hijacker highjacker
hinduism hindiusm
hiroshima horishima
histocompatibility histocompatability
histories historiens
hitachi hatachi
hittable hitable
hoarder haorder
holding hoding
hollywood hollywod
homogeneous homogenious homogenoues homogenuous
however hovewer
https hhttps
humanoid huminoid
hydrogen hydregon
hypotheses hypothesus
hysterically hystorically
hyundai hyundia
idea idaeidae
identical identic identicals
identify dentify idenfy indentify
identity indentit
ignorable ignorrable
illegal ilegle
illinois illinios
illuminati illimunati illumanati illumaniti illuminatti illuminite illuminiti illuminoti illuminuti illumunati
illustrator illustrater
immense emense
immensely emensely
immunosuppressant immunosupressant
impact impace
impaired impeared
imperialism empirialism
imperialist empirialist
implement implemememnt implementate implent implet
implementation implemantion implemataion implemation implemememntation implemententation implementiaon implentation impletation implimention omplementaion
implementers implimentors
importantly importanty
impossible impossiblble improssible
impressed empressed
impressing empressing
improve improof
inaccessible unaccesible unaccessable unaccessible
inadvertently unadvertantly unadvertently
inapplicable unapplicable
inappropriate unappropriate
inappropriately unappropriately
incarcerated encarcerated
incarceration encarceration
includes incluse incudes indluces
including includings
incoherency incoherancy
incompatibility uncompatibility
incompatible uncompatible
incomplete uncomplete
incompletely uncompletely
incompleteness uncompleteness
incompressible uncompressible
inconsiderate unconsiderate
inconsistencies unconsistencies
inconsistency unconsistency
inconsistent unconsistent
inconsistently unconsistently
inconvenience unconvenience
inconveniences unconveniences
inconvenient unconvenient
inconveniently unconveniently
inconvertible inconvertable
incorporate encorperate
incorporated encorperated
incorporates encorperates
incorporating encorperating
incorrect uncorrect
incorrectly uncorectly uncorrectly
incorruptible incorruptable incurruptable
indefinitely indefinity undefinitely
independent indepdented independ independed indepent
indestructible undestructible
indiana indianna
indianapolis indianopolis
indians indains
indicate incidate indicatore indiquate
indispensableness indispensibleness
individual individuella invididual invidivual
individually invididually
indonesian indonasian indonesean indonesien indonesion indonisian
industrial industriella
industries industrijske
inefficiency unefficiency
inefficient unefficient
inefficiently unefficiently
inequalities unequalities
inequality unequality
inevitable enivitable
inexistent inexistant
inexperience unexperience
infallibility infalability
inferrible inferible
infiltrator infiltrater
inflamed enflamed
inflexible unflexible
information informatations informations informativo
infrastructure infisturcture infrastruction
initial initialial initilial inititial intital
initializations iniitializations initailizations initiallizations initiializations innitializations
initiation inituition
inputting inputing
insensitive insensative
inseparable inseperable
inside insided
insignificant nonsignificant unsignificant
insinuating insuniating
instability unstability
install installate
installed instaled
installing instaling
instance eisntance instancd instancse instanct instrace
instantiations instantiatoins
instead insteading insteads
institution instituto
instruction instructivo
instrumentations instromentations
insufficient unsufficient
integrations intagrations
intelligence intelligente
intents entents
interaction interactivo
intercourse intercoarse
interdependent interdependant
interested interese intereste
interesting interneting intertesting
interleaved unterleaved
internal intneral
international internation
internets internetts
interop interep
interspersed intersparsed
interstellar interstaller
intimacy intamicy
into intoto
intolerance intolorence
intolerant intolorent
intoxication entoxication
intricacies intracicies
intricate intracite
introduce introductie
introversion intraversion
introvert intravert
invalid unvalid
invalidate unvalidate
investigate investingate
investigation investigativo
invocation invication
invulnerable unvulnerable
iranian iranain
iranians iranains
israeli israelli isreali
israelis isrealis
issue issure
italians italains
iteration oterationn
itself inself iselfe itselfs
jacksonville jacksonvile
jamaica jamiaca
jamaican jamiacan
japanese japaneese japenese
jeffery jefferry
jenkins jenkkins
jerusalem jeruselam
jitter jitterr
jittering jitterring
judgemental judgamental
kazakhstan kazakstan
kept keeped
kleenex klenex
knowledge kwnoledge
known knowned
kryptonite kryptinite
labelled laballed
language laguange langnguage laugnage slanguage
languages laguanges langnguages laugnages
latencies latancies
latest latests
launch launck
lavender levander
lebanese labenese lebanesse
left lefted
legits lagits
leicester liecester
leisures leasures
lens lene
leonard loenard
libertarianism libertarainism liberterianism
library libaray libraarie librabarie librabary librabie librabrie libraie libralie libratie
license lincese lizens
lighting lightining
likely ilkley
limited limitited
linking linkink
liquor licker
listbox listbbox
listed listes
listen listent
listing lising
lithuania lithaunia
liverpool liverpol
local loca
locally localally
location iocation loctation ocation
logical locicals
longer longers
losslessly lossleslly losslesly
louisiana loiusiana louisianna
louisville liousville loiusville louisviile louisvile
luggages lugages
luminance luminence
macaroni macarino
maelstrom mailstrum
mainly maininly
maintain maintaint mantanine
maintenance maitainance
making makeing
malaysian malaysain
mammoth mamuth
manage mamange
manager managet mananager mananger
manhattan manhatten
mappable mapable
margaret margerat
marketed markede markedet
marshall mershall
massachusetts massachussets massachussetts massechusetts
master mastser
masteries mastereis
masterpiece masterpeace
materials metarials
mathematic mathimatic
matrix matrie
maximum mamixum maximimum
maybe manybe maybed
meaning meading meanining meanting
meant meaned ment
measure meansure
mechanism meganism
medieval mediavel
meditate medatite
mediterranean medeterranean meditarrenean mediteranean mediterrannean
melatonin maletonin
membranophone membranaphone
memento momento
memory mememory memorie merory
mention metion
mercenaries mercaneries mercineries
mercenary mercanery
merchantability merchantibility
message messenge
messaged messagepad messenged
messages messenges
messenger messanger
messengers messangers
metabolism metabalism metabilism
michigan michagan
microsoft mocrosoft
middle middte
mileage milage
milieu mileau
milieux melieux
militaries millitaries
military miliraty
millennialism millenialism
millennials millenials
millennium melineum melinneum mellineum mellinneum
millisecond milesecond
millivolts milivolts
milwaukee milwuakee
mimicking mimicing
mingw minggw
minimalist minimilist
minimum mimimun miminum mimumum minimimum minium minumun
minneapolis minniapolis
minnesota minnesotta
minute nimute
minutes nimutes
miscellaneous miscallenaous
miscible missable
misclassifies missclassifies
misclassify missclassify
misdemeanor misdemeaner
missing mising
mission missigno
mississippi missisipi missisippi mississipi
missouri misouri missourri
misspelt mispelt misspellt
mitsubishi mitsubushi
moccasin macason
moccasins macasons
modelled moddelled
modelling modellinng
modify modfity modifify modifx mondify
modulated nodulated
modulo modulu
moment momement momemtn momoment
moments momements momoments
monasteries monestaries
monitored monotired
monitoring monotiring
monogamy monagomy
monotonically monotinically
montana montanna
morgue morg
morning moning
moroccan morroccan
mortem mortum
mosquitos misquitos
motif moteef
motifs moteefs
motorola motorolla
mouthpiece mouthpeace
mozilla mazilla moziila mozila mozzilla
multiline miltiline
multiple mutilple
multiplier multiplaer
multiprocessor multiprocesser
musically musicallity musicialy
mutexes mutuxes
myself myselfes myselve myselves
mystery mistery
naivety naivity
naming nameing
nashville nashvile
national nationella
natively nativelly
natural naural
nautilus nautulis
nazareth nazereth
necessary nessacary nessecarry nessecary nesseccary nessicarry nessicary
neighbor neighbur
neighborhood naibhorhood naybhorhood nayborhood neighbeard neighbeod neighboard neighbood
neither neigher neight neighter nighther nihther
network nestwork netword nextwork
networking networkink
never nerver
newsletter newslatter
niche nitch
nirvanic nervanic
normal mormal
norwegian norwegain
nostalgia nastalgea nestolgia
nostalgic nestolgic
nothing mothing nonthing nothink
notice notive
number anumber mumber numbert
numbers mumbers munbers
numerator numerater
numerators numeraters
numerics nummerics
nuremberg nuremburg
object objet obyekt
objects abjects objecs ojekts
obvious obvisious
occupancies occuppancies
occurrences accurences
octahedra octohedra
octahedral octohedral
octahedron octohedron
officially offiaclly
often oftenly ofthen
onwards onwwards
opened openend openened
opening opeinging openening openining
operate operatate
operation opeabcration
operations opeabcrations opearios opearitos operativos
operator opeatror operato
opportunity opportuny
opposable opposible
optimizable optimizible
optimizers optimazers optomizers
ordered dordered ordert
ordering ording
orders oredes
organize organizaed
origin origigin
original origingal oringal
originally oringally
originals originsl
other orthewr
others opthers
otherwise oterwice oterwize othersie othersise otherways otherwhile otherws othewice othewize othwerise othwhise overvise overvize overwise overwize
ottawa ottowa
ourselves outselves
output outout putput
outputs outpusts
outputting outputing
outrageous outragoues
overclocked overclicked
overclocking overclicking
overcompensations overcompansations
overloaded overlauded
owner ownder
ownership owernship
package macpakge pakvage
packaged packade packadge
packaging packaing packgement
pagination pagenation
paladins palidans
palatable paletable
palestinian palestenian palistinian
palestinians palastinians palestenians palestinains palestiniens palistinians
palette palatte pallete
palettes palletes
pandora pandorra
panel pennal
parallelepiped parallelipiped
parallelize paralelize paralellize parallellize parellelize parralelize parralellize parrallelize
parallelizes paralelizes paralellizes parallellizes parellelizes parralelizes parralellizes parrallelizes
parallelizing paralelizing paralellizing parallellizing parellelizing parralelizing parralellizing parrallelizing
param paraam
parameter paramenet paramenter paramer paramert paratmer
parametrically paramatrically paremetrically
params paraams paramss
parmesan parmasen parmisan
parochiality parocheality
part pard
partial partitial
particular partiula
particularly particuallry particulary particullary
passing prassing
passthrough passthruogh
pastoral pastural
pathologic pathalogic
pathologies pathalogies
pennsylvania pennsylvannia penssylvania
pentium pentuim
perceivably percievably
percussion percission
perfect perferect
perform perfome perfro
performance perfomeamce perfomeanse perfomenace
performances perfomeamces perfomeanses perfomenaces performancepcs performancetest performancewise performans performanse
perhaps peraphs perphas
perimeter peremiter
peripherals perephirals
persian persain
personally personallity
philadelphia philadalphia philedalphia philedelphia philidalphia
philippine phillipine
philippines philipines philippenes philippenis philippinas philippinnes philippinos phillipines phillippines
phrase frase
physical fysical
picnicker picknicker
piecewise peicewise
piezometric peizometric
pillar pilar
piloting politing
planetary planatery
planning plannig
plantation planation
platform plathome
point pont
pointing poining
policies polcies polocys
politeness politiness
pollute polute
popular puplar
portuguese portoguese portugeuse portuguesse portuguise
position positionof postiton
positioned positionne
positive potisive
positivity posativity posiitivity
possible possiblble possiblec
potential potention potetinal
potentially portneitaly potententially
powerpc powerppc
practical practicarlo practicle
preallocate prealocate
preallocated prealocated
preallocates prealocates
preallocating prealocating
precedences preccedences precidences
precomputed precumputed
preconceived proconceived
precursor precurser
predicated prediceted
prediction preduction
predictive preductive
predominantly prodominantly
premillennial premillenial
prepare prepair prepate
preprocessed proprocessed
preprocessor preprocesser
preprocessors preprocessers
presence precense prescene prsesense
presenting presention
presents presens presentors
prevent preven
previous pretious
principals principels
principle principielt
privacy privary
private priave
privatized privetized privitized
probabilistically probabalistically
probability probalibity
probably probally proproably
problem probblez
procedurally precedurally
procedure procedger procedurile prodecure
process precess
processed proessed
processes precesses processeurs proesses
processing processessing proessing
produce procude produde
producer roduceer
production productivo producto
program progrmae
programmatically programatically programattically programmaticaly programmetically
programme programmate programmmed programmmer
programmed programmend
project pojrect
projected pojrected
projects pojrects projecs
prolegomena prologomena
prometheus prometheas promethius promethous promethues promotheus
promises promiss
promote protmoto
properties preperies propeoperties properrys propertires propertyst propetrys propetys
property proptery
propose proose
prosperity prosparity
protagonist protogonist
protect protext
protocol procotol protocall protol
protocols protocalls
provenance provenence
provide prodive
provided prodided prodived
provides prodives
providing prodiving
publicly publically
publish pulish
puccini pucini
purpose putpose
python phyton
quadruped quadraped
questioned questionne
questioning questionn questionsign
quiesce queisce
quit quitted
quitting quiting
rackets rackits
radius radues
raiders riaders
raising rasing
rather tather
reached reacked
reaching reacing
read readby
readably readibly
reading reding
readme raedme
ready relady
really realling
recently recenty
reciprocate reciprocite
recognize regconize regonize
recommender recommonder
reconnect recconecct recconeect
reconnected recconeccted recconeected
reconnecting recconeccting recconeecting
reconnection recconecction recconection recconeection reconecction reconection reconeection
reconnects recconeccts recconeects
record recore
recorded recored regorded
rectangularity rectengularity
recurrent recurrant
recursed recurssed
recurses recursses
recursing recurssing
redefinitions redifinitions
redemptions rademptions
redistribution redistrubition
redistributions redistrubutions
reduce recude
reference refence referecen referncence
referred refered
reflects reflets
refuse refure
regard regarg
register regist registrate registrer
regular reguarl regural
regulation regulamentation
reindeers riendeers
reinforcement reenforcement
reinstallation reinstalation
reinstallations reinstalations
reinstalls reinstals
relate eleate
relationships relaitonship relatinoship relationshits relationshp relationsship
relative relatie
release elease releast
relevant relevane revelant revelent
relief releaf
relieve releave
relieved releaved
relieves releaves
relieving releaving
reload relead
remaining remaing
remains remainds
remembered memebered remembed remembee
remove remoce
renderers renderrers rendirers
renegotiations renegotaitions renegotiotions
renegotiator renegotaitor renegotiotor
reparse raparse
repeller repeler
replace relace
reportedly reportidly
reports repors
represent prepresent
representable representible
representation representativo represtatation
representative representate representivie
represented prepresented represnetated
representing representn
represents prepresents reprepresents represens represes
reproducibility reprodicibility reproducability
reproducibly reprodicibly reproducably
requiem requeum
requiems requeums
required requeried
requiring requirering
resettable resetable
resistible resistable
resolution resolvement
resolvers ressolvers resulvers
resource esource
respectfully respectfuly
respond reposond
response nesponse reposonse responsec
responsibility responsibily resresponsibility
restorable restoreble
restorer restirer
resulted resuted
resulting resuting
resume resumt
retargeting retargetting
retransferred retransfered
retransferring retransfering
retransmitted retransmited
retransmitting retransmiting
return reture terurn
returned treutned
returns retures terurns
reverse revese
reversible reversable
review rewiev
rioters roiters
roaming raoming
rollercoaster rollarcoaster rollercaoster rollorcoaster
romanian romanain
rotator rotater
roundtrip roundtripp
runtimes runntimes
russian russion
saboteur sabatour
sacramento sacremento sacromento
safari saferi
sagittal saggital sagital
sagittarius sagitarius
same saame
sanitization sanatization
saskatchewan saskatchawan sasketchawan sasketchewan seskatchewan
satisfy satistify
saturdays saterdays
saving safeing
scaffolded scafolded
scandinavia scandanavia scandenavia scandonavia
scandinavian scandanavian scandanivian scandenavian scandinavien scandinavion scandonavian
schedule shedual
schedulers schedulars
schooled schoodle skooled
schooling skooling
schools skools
screenshot screenshat screenshit
script sciprt scrtip spript
sebastian sebastain sebastiaan
second seconde seoncd
secondly seoncdly
seconds seoncds
section scestion sectopm sectopn
security secutiry
selectable selecctable
semiconductor semiconducter
send sned
sending sendinging
sensitive sentivite
sent sended
sentinel sentenal
separate esperate separe seperad seperare sepererate sepetate serapate
separator seperater seperetor
separators seperaters seperetors
sepulchrally sepulchraly
serbian serbain
series serieses
seriously seriousally
service sercive serive servie
serviced sercived
services sercives
servicing serciving
set setted
settable setable
setter settor
setters seters
setting cetting serting srtting stteting
several severat severeals
severities seeverities
sexualized sexaulized
shader shadder
sheriff sherif
shifter shifteer
shopping shoping
should shoucl shoudln shoudt shouldbe thsould
showing shoing
shriek shreak
shutting shuting
signature singnature
significant signifanct simplificant
signing signinged
similar silimar silimiar similia similiars simililar
similarly silimarly simarly similary
simply simplei
singles singlers
skeletal skelatel
sleep slee
slugify sluggify
smooth smoot
sociopathic sociapathic
socketed socketted
socrates socratees
software softwares
solemn solum
solitude solutide
somehow somewho somwho
someone somenone
something somehitng sometinh sometinhg
somethings somethinbg somethinfg somethinhg somethinig somethinkg somethinks somethinmg somethinng somethintg somethis
sometimes sometimed
somewhere somehere
sorting sortings
southampton southhampton
souvenir souvineer souvinneer
souvenirs souvineers souvinneers
special secial speshel
specialization spacialization
specializations spacializations
specially epscially speciallity speciallty
specials specialits specialtys specias specisl
specific specic specifv spefic speficiallic speficic speficifc speficiic speficillic speficitic spefixic spesifical spetsific
specifically speficiallally speficiallically speficially speficifally speficifcally speficiically speficillally speficillically speficilly speficitally speficitically spefifally spefiifally spefixally spefixically
specifics specifities speficiallics speficics speficifcs speficiics speficillics speficitics spefixics spesifities
specify specficy specifify spedify spefcifiy speficify speficiy speficy spefixy spefiy
specimen specemin
spectators spectaters
split splited splitted
splitter spliiter spliter
sponsorship sponsorshop
sponsorships sponserships
sportsmanship sportsmenship
spread spreaded
springfield springfeild
standard standrat stdanard
started sarted
starting startgin
statement stament stamentent
statements statemens
stippler stipler
stipplers stiplers
storable storeble
storage stoage stogare stoprage strotage
stored storted
strange strang
strategy stragety
strictest strictist
string strinc strting
structure structer structetr
structured structed
structures structers
stubbornness stubborness
stuck stucked
styrofoam styrofaom
subclasses subclassess
submittal submital
success auccess cussess succeses succuss sucessess
successful successesful
succession succussion
sufficient succicent sucesscient suffenct
suffocated suficated
suffocating suficating
summarization sumarization summerization summurization
summarize summerize
summoner summenor
sunday sundey
sunderland sunderlund
supercalifragilisticexpialidocious supercalifragilisticexpialidoceous
support spport
supported spported upporterd
supporting spporting
supports spports suppors
suppress supres
suppressions supressions
surprise suprize
surveil surveill
survey survery
surveyor surveyer
survivability survavibility survivabillity survivebility
survivor surviver
swanson swansoon
sweatshirt sweatshort
sweden sweeden
swedish sweedish
swimming swiming
switcher swither
syrians syrains
system shystem sysmte syteme
systems shystems sysmtes
tables tabkes
taiwanese taiwanesse tiawanese
tangent tengant
target tagert tatgert
tattoo tatoo
tattoos tatoos
taught teached teched
technique techneek technic techniquet tecnic
telecom telocom
temporary temporarilu tempory tempraay tempray temproy
tennessee tennesee
tension tention
terminal terminarla terminarlo ternimal tmerinal
terraformed teraformed
terrain turain turrain
terrains turains
tessellated tesselatad
tessellates tesselates
tessellations tesselations
testing testsing
texts teksts
thailand thialand
thankfully thankfuly
thankyou thankyoou
their theire
themselves theirselves
theory theery
things thigsn
thinking thingking
this thiss
thorough thurough
those thoses
through theough trought trougth
throughout thruout
thru throu
timestamp timestemp
timestamps timestemps
timezone timezeno
together togheter toghter
tolerable tallerable
tolkien tolkein
tomorrow tomorr
tongue tung
tooltips tooltops
topologies topoligies
tormentors tormenters
toroidal toriodal
toronto toronta
torrent torint
torrents torints
toshiba toshibe
totals totats
tracking trackling
traditional traditiona trandional
training traing
transfer tranfter
transferring transferrin
transform transformate
transformers transfarmers
transition transisition transito
translator translater
translators translaters
transmissible transmissable
transmissive transmisive
transmitter transmatter transmutter
transylvania transylvanai transylvannia
traversable traversible
triager traiger
triages traiges
triangulations traingulations
tribunal trubinal
trigger tigger
triggered trigged
triggering trigging
troubleshooting troubleshotting
truncations trancations
tuesdays teusdays
tuned tunned
tunnelled tunelled
tunnelling tunelling
tupperware tupparware
turmoil termoil
turn trun
tying tieing
tylenol tylenool
typical tipicals
ukraine ukriane
ukrainian ukrainain ukrianian
ukrainians ukrainains ukraineans ukrainiens ukrianians
ultimate ultimative untimate
unanimous uninamous
unapproving unaproving
unattractive inattractive
unavailability unavialibility
uncommitted uncomited
uncompetitive uncompetetive
unconventional inconventional
unconvertible unconvertable
underrun underun
underruns underuns
understands understannd understsand understsnd undesrtand
understood undertanded
undertaker undertoker
undesired undisered
unformatted unformated
unicode unocode
unilaterally uniliterally
unintelligent inintelligent
uninterested ininterested
uninteresting ininteresting
uninterruptible uninterruptable
universe universale
unknown unknow unkonw
unlike unline
unmapped unmaped
unnamed unamed
unnecessarily innecesarily
unnecessary innecesary innecessary
unofficial inofficial
unproductive inproductive
unreproducible unreprodicible unreproducable
unsigned insigned
unsuccess unsucess
unsuccessful insuccessful unsuccesfull unsucesful unsucesfull unsucessfull
unsuccessfully unsucesfully unsucesfuly unsucessfuly
unsuppressed unsupressed
unsuspecting insuspecting
until untill
unusable unuseable
update updadate updatete
updater updator
updaters upddaters
uruguay urugauy
useful suefull usedful usedfule userful usesfull
uses useses
using usinging
utility unitility unitilty utilisity utilitity utitlty
utopian utopain
valid valied
validators valudators
valletta valetta
values calues walues
variable ariable vaiable varabe
variational variationnal
variegated vereigated
variety vreity
vatican vaticaan
vehicle vechile veticle
venezuela venezeula venezuella
verifications varifications verrifications
verifiers varifiers
versatile versitale
version veriosn vesion
versioned vesioned
versioning vesioning
versions veriosns versiona vesions
victorian victorain
vietnam veitnam
vietnamese veitnamese viatnamese vietnameese vietnamesse vietnamise
violates violetas
virtual virtua vitural
visit visist
vitamins vitimans
volatile volitale
voyeuristically voyouristically
waiters wiaters
wayward wayword
webhook webhok
webpack wabpack
weird wierd
well vell
westminster westmonster
whatever wathever whaever
where ewhwer
whether weither wherether wheterh
white whitre
whose whos
wilful wilfull
will vill
willfully willfuly
williams willaims
winchester winchestor
winning winnig
withholding withhelding
within winthin withtin
without widthout withough withought withour withput
womanly wimmenly
women wimmens womens
worker worket workser
worse worser
worshipping worshopping
writing witing
written writted writtened
yosemite yosemeti yosimete
your youre
yugoslavia yogoslavia
zinc zink
zionism zoinism
zionist zoinist
zionists zoinists
zucchini zoocheeni zucheeni
`;
