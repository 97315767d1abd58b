/** Good words that the dictionaries lack and that look like slips for other words. Regular forms are implied. */
export const EXTRA_WORDS = `
estop estopped launchd sshd systemd umount upsert
abled ack acked addon agentic allowlist alloc analytics approx argmax arg args argv arity async attr attrs auth autofill backlink
backprop bijection bijective bitwise blockquote bool boolean bootup btw callout cardinality changelog cheatsheet checkbox checkboxes
chiplet cli cmd codomain combinator combinatorics commit composable conf config const convolutional cpu cron crypto css csv ctrl
dataset dedupe deprecation deps dev devs dict diff dir distro docstring dom eigen embed embeddings emoji enqueue dequeue enum env
eval evals exe favicon fintech fn fps func gamified gbps gif git gpu grep gui gzip hotfix href html http https idempotence iframe impl
init inline instantiation int io ip iterable iteratively jpg jpeg js json kanban kbps keybind kmph kwargs lexer libs lidar linter linting
logit lossy malloc mbps memoize middleware minify minima maxima mixin modal modulo monad monoid msg multiset mutex nav noop npm
nullable num oauth offboard onboard online param params parser pdf perf performant php pixelated plaintext png polyfill pragma
prepend prod proto pwd quantile readme rebase recurse redux refactor regex regexp regexes relit relu renderer repo req resample rng
runtime scalability schemas sdk serverless sharding sharded shader sigmoid softmax sql src ssh ssl stderr stdin stdout str struct
subnet sudo svg sys tcp tmp todo toml tooltip toolchain tuple txt udp ui unary undirected uptime url urls usb usr util utils ux uuid
validator var vec verifier viewport vlog vm webinar webpage wifi wikilink www xml yaml
aah ahh ain argh aww bday bestie biz blah bro bruh brb convo coz cuz cya dang dat def defo deets duh dunno eww fam fav fave
fyi gonna goddamn gotcha gotta haha hah hehe heh hmm hmmm huh idk iirc imho imo innit irl jk kinda lemme gimme lmao lmk lol lotta lowkey
meh mhm mmm nah nope nvm obv ofc oh ok omg oof ooh oops outta plz pls ppl prob probs prolly rly rn rofl sesh smh sorta tbd tbh tho thru
thx til tldr totes tryna ugh uhh umm ur vid vids wanna welp whatcha woah woohoo wtf ya yall yay yeah yep yikes yup
abbr acct addr adj admin agg alt amt appt apr asap assn attn aug avg bldg calc cal cals ch chap coeff dec dept diam eg ep eq eqn esp
est excl exp ext feb fri fwd govt hr hrs ibid ie iff incl inv jan jul jun kcal lb lbs ln lhs max mgmt mgr min mins misc mo mos mtg nov
oct opp org orig pct pg pic pics pkg pmt prev pt pts qty ref refs resp rhs rsvp sec secs sep sept sig sq std tbsp temp thu thur thurs
tsp tue tues vol vols vs wk wks wrt yr yrs
adhoc aka al alla alia avant bene bon bona capita carte con cum de dei del della der des di du el en esse et facto fide garde
gras haute hoc infinitum ipso jure la las le les los modus naif nauseam nota nouveau operandi per posteriori priori quo raison se
semper sine situ sui terra und van vera versa vie vis vitae vitro vivo von vu laude deja
aioli anime arancini asada banh bao barre bento boba brioche burrata carne ceviche chai chana chipotle churro ciabatta crema dal dahl dashi
dosa edamame farro feta fajita gelato gnocchi gouda gyoza harissa hoisin kimchi kombucha latte manga masala matcha miso mochi naan nori
orzo paneer panini panko pho poke pollo queso ramen roti saag shoyu soba sriracha tahini tamari tapas tempeh tikka udon umami verde
agonist allele amine amino anion apoptosis axon cation codon cytokine deontic doxastic enzymatic epigenetic epistemic ester exon glia
glial hormesis intron ionic ketone kinase ligand lumen lysis meiosis mitotic moiety myelin nomic ontic peptide phage qualia quanta
redox soma statin telos thiol vagal
charcuterie computability cueing divs fovea heterogenous indirection ints lofi paren parametrize passwd radiuses sed spinny
affective assignee automata bouldering broadcasted bursty callee codec colocate conformant counterparty cryptographic cyber disambiguate ecommerce
equilibria firehose floaty focussed focussing functor funder getter homogenous ingroup injective intensional invariance invertible iphone laggy lensing
logics memetic merch monadic munge normals perceptron phenotype praxis prefs projective quantize queueing requestor saliency siloed signifier smidge
smush spammy specular stressor surjective trie truthy falsy uint unsee wasm facie prima masse polenta stevia terroir amidst cutscene
advisor alright amongst analyte cancelation curation donut grey judgement learnings learnt megapixel mentee mentorship moreso
affordance bork creeped decenter gifs ibn meds openssl pico regen sharable shippable siri franca absurdum minimis
positionality precarity signage situatedness takeaway trialed useable whilst inflight nitpicky
autofs backface carb checkin colinear gravatar kludgy lede lvalue precess rvalue smoosh walkie wirelessly
`;
