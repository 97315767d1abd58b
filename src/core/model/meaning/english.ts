import type { Wordings } from './wordings.js';

// A group holds only what means the same in degree and direction. A word that is missing costs a tick and no more.
export const ENGLISH: Wordings = {
  joiners: 'and but however although though whereas nevertheless nonetheless which who',
  roles: `to:to into:to onto:to from:from for:for with:with by:by of:of in:in on:on upon:on at:at about:about
    regarding:about concerning:about as:as`,
  padding: `a, an, the, be, do, that, it, its, this, these, those, there, very, really, actually, basically, quite, simply
    indeed, of course, in fact, as a matter of fact, essentially, also, as well, additionally, in addition, furthermore
    moreover, currently, presently, at present, at the moment, now, right now, at this point in time, at this time
    it be important to note, it be worth noting, it should be noted, it be worth mentioning, please note, note that
    please be advised, please be aware, needless to say, at the end of the day, the fact that, a total of
    i be writing to inform you, i be writing to let you know, i be writing to tell you, i would like to inform you
    we would like to inform you, i wanted to let you know, i just wanted to let you know, just to let you know
    in the process of, be located, be situated, a period of, go ahead and, do not hesitate to, feel free to, successfully, o'clock, in order`,
  same: `not, no; not ever, never; not anything, nothing; not anyone, nobody, no one; not anymore, no longer
    can, be able to, have the ability to, be capable of; can not, be unable to, be not able to, could not
    may, might; will, shall, be going to; should, ought to
    must, have to, need to, have got to, be required to, be obliged to, it be necessary to
    not must, need not; must cancel, can not make
    please, kindly, i would like to ask whether you could, i was wondering if you could, i would be grateful if you could, i would appreciate it if you could
    please, could you, can you, would you, will you, would you mind, would you be able to, would it be possible for you to
    maybe, perhaps, possibly; probably, likely, in all likelihood; seem, appear to; definitely, certainly
    if, whether, whether or not, in the event that, in the event of, provided that, as long as, on condition that
    because, because of, due to, owing to, on account of, as a result of, given that, on the grounds that
    so, therefore, thus, hence, consequently, as a result, for this reason, that be why, which be why
    until, till; before, prior to, ahead of, in advance of; after, subsequent to; when, once, as soon as; while, whilst
    although, even though, despite the fact that, in spite of the fact that; despite, in spite of
    except, except for, apart from; instead of, rather than; by, no later than; about, with regard to, with respect to, in relation to, in regard to
    roughly, approximately, circa, approx, ~; almost, nearly; only, solely, merely, just; exactly, precisely
    minimum, at least, a minimum of, no less than, no fewer than; maximum, at most, up to, a maximum of, no more than
    over, more than, in excess of, above; under, less than, fewer than, below; less, fewer
    each, every, per; in total, altogether; each day, daily; each week, weekly; each month, monthly; each year, yearly, annually, annual
    many, a lot of, lots of, numerous, a large number of, a great deal of, much, plenty of; several, a number of, a few
    most, the majority of; mostly, mainly, largely, primarily; enough, sufficient, adequate; not enough, insufficient
    always, at all times; often, frequently; usually, normally, typically, generally; rarely, seldom
    sometimes, occasionally, from time to time; regularly, on a regular basis; again, once more, once again
    soon, shortly, in the near future; immediately, at once, right away, straight away; asap, as soon as possible
    then, afterwards, subsequently, after that; recently, lately; previously, formerly; finally, eventually, in the end
    everyone, everybody; someone, somebody; anyone, anybody; such as, for example, for instance, e.g.
    i, me, my, mine; we, us, our, ours; you, your, yours; he, him, his; she, her, hers; they, them, their
    %, percent, per cent; $, dollar, usd; €, euro, eur; kg, kilo, kilogram; km, kilometre, kilometer; metre, meter
    cm, centimetre, centimeter; litre, liter; minute, min; hour, hr; and, &; vs, versus; °, degree
    start, begin, commence, kick off, initiate, get underway; finish, complete, finalize, finalise, wrap up, completion
    end, conclude, come to an end; stop, cease, halt, discontinue; continue, carry on, go on; proceed, go ahead; stay, remain
    buy, purchase; use, utilize, utilise, make use of, usage; help, assist, assistance, aid; need, require
    get, receive, obtain, acquire; give, provide, supply; keep, retain; show, demonstrate, display, indicate, reveal
    tell, inform, notify; say, state; ask, request, inquire, enquire; answer, reply, respond, response, get back to
    try, attempt, endeavour, endeavor; want, wish, would like; think, believe, reckon, be of the opinion
    find, discover, locate; learn, find out; check, verify, inspect, examine, inspection, examination; investigate, look into
    fix, repair, mend; build, construct, construction; change, alter, modify, modification; move, relocate, shift
    cancel, call off, cancellation; postpone, put off, push back, delay, defer; choose, select, pick, choice, opt for
    rise, increase, go up, grow, climb, growth; fall, decrease, go down, drop; reduce, cut, lower, reduction, bring down
    decide, decision, come to a decision, reach a decision, take a decision; not decide, undecided
    allow, permit, permission; forbid, prohibit, ban; reject, turn down, decline, refuse; approve, approval, sign off on
    attend, come to, take part in, participate in; arrive, arrival, turn up, show up; leave, depart, departure
    return, come back; happen, occur, take place; discuss, talk about, discussion, talk over
    contact, get in touch with, reach out to; call, phone, ring; send, dispatch, send over; submit, hand in; hire, recruit
    remove, take out, eliminate, get rid of; include, contain; ensure, make sure; consider, think about, take into consideration
    suggest, propose, suggestion, proposal; explain, explanation; expect, anticipate; understand, comprehend; cause, lead to, result in
    create, set up, establish; organize, organise, arrange; book, reserve, reservation; close, shut, closure; live, reside
    suit, work for; handle, deal with; gather, collect; fill in, fill out; plan, intend; pay, payment
    analyze, analyse, analysis; assess, evaluate; perform, conduct, carry out, undertake; have, have got, possess
    thank, thank you, thank you very much, thank you so much, thanks a lot, many thanks, thanks so much
    sorry, apologize, apologise, apology; unfortunately, sadly, regrettably, i be afraid; glad, happy, be pleased
    problem, issue; mistake, error; money, funds; cost, expense; aim, goal, objective; result, outcome
    staff, employee, personnel; customer, client; company, firm; people, individuals; child, kid; shop, store
    car, automobile; film, movie; photo, photograph, picture; trip, journey; parcel, package; email, e mail; info, information
    rest, remainder; part, portion; method, approach; chance, opportunity; benefit, advantage; drawback, disadvantage, downside
    big, large; huge, enormous, massive; small, little; quick, fast, rapid, swift; hard, difficult, tough
    easy, simple, straightforward; main, primary, principal, chief; whole, entire; extra, additional, further, more
    right, correct; wrong, incorrect; ill, sick, unwell; cheap, inexpensive; expensive, costly, pricey; first, initial
    last, final; clear, obvious, evident; significant, substantial, considerable; useful, helpful
    near, close to; fine, ok, okay; completely, entirely, totally, fully; especially, particularly
    not available, unavailable, be down; not possible, impossible; not clear, unclear; not sure, unsure; not pay, unpaid
    on time, on schedule; late, behind schedule
    agree, consent; admit, acknowledge; promise, pledge; remember, recall; notice, observe, spot
    look for, search for, seek; look after, take care of; go over, review, go through, look over; wait for, await
    improve, enhance, get better; worsen, get worse, deteriorate; speed up, accelerate; expand, enlarge; replace, swap out
    break down, stop working; resign, step down, quit; depend on, rely on; affect, impact, have an impact on
    prevent, avert; delete, erase; install, put in; reopen, open again; restart, reboot
    attach, enclose; schedule, timetable; deadline, due date; talk, speak
    area, region; road, street; doctor, physician; manager, boss; colleague, coworker, co worker; vendor, supplier
    fee, charge; bill, invoice; salary, wages; rubbish, trash, garbage; holiday, vacation; flat, apartment; cellar, basement
    crucial, essential, vital, critical; tired, weary; odd, strange
    great, excellent; awful, terrible; slightly, a little, a bit, somewhat; identical, same; trouble, difficulty
    colour, color; centre, center; programme, program; licence, license; towards, toward; among, amongst`,
};
