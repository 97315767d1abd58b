// The forms of English that no rule predicts.

/** Base, past and participle. Where there is a choice, the commoner form comes first. */
export const IRREGULAR_VERBS = `
arise arose arisen, awake awoke awoken, be was/were been, bear bore borne/born, beat beat beaten/beat,
become became become, begin began begun, behold beheld beheld, bend bent bent, bet bet bet, bid bid bid,
bind bound bound, bite bit bitten, bleed bled bled, blow blew blown, break broke broken, breed bred bred,
bring brought brought, broadcast broadcast/broadcasted broadcast/broadcasted,
build built built, burn burned/burnt burned/burnt,
burst burst burst, buy bought bought, cast cast cast, catch caught caught, choose chose chosen,
cling clung clung, come came come, cost cost cost, creep crept crept, cut cut cut, deal dealt dealt,
dig dug dug, dive dived/dove dived, do did done, draw drew drawn, dream dreamed/dreamt dreamed/dreamt,
drink drank drunk, drive drove driven, dwell dwelt/dwelled dwelt/dwelled, eat ate eaten, fall fell fallen,
feed fed fed, feel felt felt, fight fought fought, find found found, fit fit/fitted fit/fitted, flee fled fled,
fling flung flung, fly flew flown, forbid forbade forbidden, forecast forecast/forecasted forecast/forecasted,
foresee foresaw foreseen, foretell foretold foretold, forget forgot forgotten, forgive forgave forgiven,
forgo forwent forgone, forsake forsook forsaken, freeze froze frozen, get got gotten/got, give gave given,
go went gone, grind ground ground, grow grew grown, hang hung/hanged hung/hanged, have had had,
hear heard heard, hide hid hidden, hit hit hit, hold held held, hurt hurt hurt, keep kept kept,
kneel knelt/kneeled knelt/kneeled, know knew known, lay laid laid, lead led led, leap leaped/leapt leaped/leapt,
learn learned/learnt learned/learnt, leave left left, lend lent lent, let let let, lie lay/lied lain/lied,
light lit/lighted lit/lighted, lose lost lost, make made made, mean meant meant, meet met met,
mislead misled misled, misread misread misread, mistake mistook mistaken,
misunderstand misunderstood misunderstood, mow mowed mowed/mown, offset offset offset, outdo outdid outdone,
outgrow outgrew outgrown, outrun outran outrun, overcome overcame overcome, overdo overdid overdone,
overeat overate overeaten, overhear overheard overheard, overpay overpaid overpaid, override overrode overridden,
overrun overran overrun, oversee oversaw overseen, oversleep overslept overslept, overtake overtook overtaken,
overthink overthought overthought, overthrow overthrew overthrown, overwrite overwrote overwritten,
pay paid paid, proofread proofread proofread, prove proved proved/proven, put put put, quit quit quit,
read read read, rebuild rebuilt rebuilt, redo redid redone, redraw redrew redrawn, remake remade remade,
repay repaid repaid, reread reread reread, rerun reran rerun, resell resold resold, resend resent resent,
reset reset reset, retake retook retaken, retell retold retold, rethink rethought rethought,
rewind rewound rewound, rewrite rewrote rewritten, rid rid rid, ride rode ridden, ring rang rung,
rise rose risen, run ran run, say said said, see saw seen, seek sought sought, sell sold sold, send sent sent,
set set set, sew sewed sewn/sewed, shake shook shaken, shed shed shed, shine shone/shined shone/shined,
shoot shot shot, show showed shown/showed, shrink shrank/shrunk shrunk, shut shut shut, sing sang sung,
sink sank/sunk sunk, sit sat sat, slay slew/slayed slain, sleep slept slept, slide slid slid, sling slung slung,
slit slit slit, smell smelled/smelt smelled/smelt, sneak sneaked/snuck sneaked/snuck, sow sowed sown/sowed,
speak spoke spoken, speed sped/speeded sped/speeded, spell spelled/spelt spelled/spelt, spend spent spent,
spill spilled/spilt spilled/spilt, spin spun spun, spit spat/spit spat/spit, split split split,
spoil spoiled/spoilt spoiled/spoilt, spread spread spread, spring sprang/sprung sprung, stand stood stood,
steal stole stolen, stick stuck stuck, sting stung stung, stink stank/stunk stunk, stride strode stridden,
strike struck struck/stricken, string strung strung, strive strove/strived striven/strived, swear swore sworn,
sweep swept swept, swell swelled swollen/swelled, swim swam swum, swing swung swung, take took taken,
teach taught taught, tear tore torn, tell told told, think thought thought, throw threw thrown,
thrust thrust thrust, tread trod trodden/trod, undergo underwent undergone, underlie underlay underlain,
understand understood understood, undertake undertook undertaken, undo undid undone, unwind unwound unwound,
uphold upheld upheld, upset upset upset, wake woke woken, wear wore worn, weave wove/weaved woven/weaved,
weep wept wept, win won won, wind wound wound, withdraw withdrew withdrawn, withhold withheld withheld,
withstand withstood withstood, wring wrung wrung, write wrote written`;

/** Verbs of several syllables that double their last letter, most of them because it is stressed. */
export const DOUBLING_VERBS = `
abet abhor acquit admit allot annul backlog befit begin bootstrap commit compel concur confer control debug
defer deter dispel embed emit equip excel expel forbid forget format handicap impel incur infer kidnap occur
offset omit outrun outstrip outwit overlap overrun overstep patrol permit prefer program propel rebel rebut
recap recur refer regret remap remit repel rerun reset resubmit sidestep submit transfer transmit unpin unplug
unwrap unzip upset`;

/** Singular and plural. */
export const IRREGULAR_NOUNS = `
aircraft aircraft, alga algae, alumnus alumni, appendix appendices, axis axes, bacterium bacteria,
bookshelf bookshelves, businessman businessmen, businesswoman businesswomen, cactus cacti, calf calves,
chairman chairmen, child children, corpus corpora, craftsman craftsmen, criterion criteria,
curriculum curricula, deer deer, echo echoes, elf elves, epoch epochs, fireman firemen, fish fish,
fisherman fishermen, foot feet, freshman freshmen, fungus fungi, gentleman gentlemen, genus genera, goose geese,
grandchild grandchildren, half halves, hero heroes, housewife housewives, knife knives, larva larvae,
leaf leaves, life lives, loaf loaves, locus loci, louse lice, man men, matrix matrices, monarch monarchs,
moose moose, mouse mice, nucleus nuclei, offspring offspring, ox oxen, person people, phenomenon phenomena,
policeman policemen, potato potatoes, quiz quizzes, radius radii, salesman salesmen, salmon salmon,
scarf scarves, self selves, series series, sheep sheep, shelf shelves, spacecraft spacecraft, species species,
spokesman spokesmen, stimulus stimuli, stomach stomachs, stratum strata, thief thieves, tomato tomatoes,
tooth teeth, torpedo torpedoes, trout trout, vertebra vertebrae, vertex vertices, veto vetoes, wife wives,
wolf wolves, woman women`;
