# For a "what" or a "who" that questions/open reads no further: its main verb, by the part that
# the asking word plays. It is the subject in "What bit him?", and the object in "What did he bite?".
what-subject:
  - what creature = live, dwell, nest, roost, shelter, lurk, sleep, breathe, hunt, chase, follow, stalk,
    track WHO, crawl, slither, creep, scuttle, skitter, prowl, circle, stir, move, swim, attack, ambush,
    bite, sting, maul, claw, gnaw, chew, eat, feed, graze, sniff, growl, snarl, howl, screech, hiss,
    scratch, scrabble, rustle, splash, watch, stare, peer, pounce, burrow, inhabit, hatch, answer,
    climb, grab, drag, charge, leap, jump, spring+out/at, burst+out/from, come+at/for/after,
    come+towards/toward, hide, hiding, made tracks/prints/footprints/nest/burrow/web, left tracks/prints/footprints
  - what looms = rise, loom, emerge, surface, appear, arrive, approach, come, materialise, materialize,
    unfold, form, descend, land, pull+up/alongside, tower, take+shape, show+up, turn+up, pass, enter
  - what comes = come+out/through, step+out/through, walk
  - what haunts = haunt, possess
  - what stuck = cling, lodged, stuck, caught, snagged, tangled, embedded, wedged, jammed, wrapped, coiled, wound,
    attached, clog, jam, foul, sewn, tucked
  - what lying = lying, sitting, resting, placed, dropped, left
  - what hung = hang, dangle, nailed, pinned, tied, swing, mounted
  - what ahead = wait, await, greet, lie, lay, out, ahead, down, up, over, through, at, beyond,
    there, here, near, nearby, outside, around
  - what block = between, block, bar, obstruct, piled, stacked, hold ... shut/closed, stand+between, lie+between, cut+off, slow, delay, hold+up ME
  - what power = power, generate, fuel, drive, animate, sustain, run, control, keep ... moving/going/running/alive/working/lit/warm/aloft/afloat,
    make ... move/work/run/go/tick/fly, hold ... together
  - what binds = keep WHO here/there/from, keep+WHO, hold WHO back, stop WHO from, prevent, tie WHO to
  - what interrupts = interrupt, distract, disturb, startle, wake, spook, break silence/spell/tension,
    cut ... short, draw attention, catch attention
  - what giveaway = give WHO away, give+it/ME+away, betray, expose, tip WHO off, alert, blow cover
  - what sways = convince, persuade, sway, change mind, win WHO over, tempt, calm, satisfy, appease,
    soften, bring ... senses/round, make WHO stay/agree/relent/talk/stop/hesitate
  - what saves = save, rescue, spare, break fall
  - what remedy = cure, heal, lift, reverse, undo, counter, break curse, fix, help
  - what stirs = excite, upset, worry, trouble, bother, anger, amuse, delight, shake, rattle WHO,
    eat+at, keep WHO awake/up, make WHO laugh/cry/angry/nervous/happy/smile/sad, got+into WHO
  - what trigger = trigger, trip, activate, set+off, set ... off, spark, provoke
  - what remains = remain, survive, left+of
  - what link = connect, link, unite, tie ... together
  - what sound = creak, knock, bang, hum, buzz, echo, ring, thump, tap, clank, groan, rumble, beep
  - what makeshift = stand+in+for, serve+as, do+instead, replace, substitute, pass+for
  - what cause = cause, do, doing, start, begin
  - what soured = turn WHO against, come+between, sour, spoil
  - what drains = drain, sap, leach, use+up, interfere
  - what covers = cover, coat, stain, smeared, fill, spilled, spilt, splattered

what-object:
  - what learned = learn, discover, realise, realize, deduce, conclude, uncover, work+out, find+out,
    figure+out, piece+together, dig+up+on/about, understand, prove, establish, confirm, glean
  - what suspects = suspect, believe, assume, suppose, guess, imagine
  - what overlooked = overlook, miss, forget, neglect, get+wrong, fail+to, misjudge
  - what detail = spot, notice, recognise, recognize, sense, detect
  - what overheard = hear, overhear, listen+to, intercept, eavesdrop
  - what kept = keep, burn, destroy, shred, store, hoard, stash, skim, stockpile, collect, lock+away/up, conceal, hide, bury, save
  - what cargo = smuggle, haul, transport, ship, load, unload, deliver, tow, ferry, export, import
  - what prize = guard, protect, defend, steal, covet, seek, chase, hunt, come+for, come+back+for, fight+over/for
  - what promised = promise, swear, vow, pledge, agree, guarantee, owe
  - what stake = wager, bet, stake, put+up, risk, gamble, bid
  - what return = demand, require, charge, accept, insist, extort, ask+for, exact, settle+for
  - what demand = claim, crave, hunger+for
  - what offer = offer, pay, bribe, tempt, trade, swap, give ME to/for/if
  - what gain = gain, win, get+out+of, profit, inherit, earn
  - what sold = sell, pawn, auction, part+with
  - what dear = treasure, cherish, love, value, prize, cling+to, care+about
  - what handiwork = knit, sew, whittle, weave, embroider, bake, mend, draw
  - what remains = spare
  - what undone = leave+unfinished/undone
  - what loss = lose, sacrifice, give+up, forfeit, surrender, abandon
  - what announced = announce, declare, proclaim, decree, broadcast, publish
  - what message = report, relay
  - what remedy = prescribe
  - what words = mutter, mumble, murmur, repeat, babble, gasp
  - what written = write, scribble, scrawl, type, note, record, text, post, read
  - what carved = carve, engrave, scratch, chalk, daub, inscribe, etch
  - what picture = paint, sketch, photograph, film
  - what signed = sign, witness, countersign
  - what leverage = have+on WHO, got+on WHO, have/got/hold+over, blackmail, use+against, threaten
  - what roused = wake, awaken, rouse, unleash, release, summon, attract, disturb, let+out/in/loose,
    set+free/loose, stir+up, call+up, conjure, lure, raise
  - what pursuit = send+after/against, set+on
  - what points = point, point+to/at, lead+to, mark, indicate
  - what thinking = think, brood, dwell+on, regret, worry, mourn, grieve, feel+guilty, ashamed, sorry,
    pray, wish, long+for, agonise
  - what reminds = remind, resemble
  - what making = build, make, construct, craft, invent, assemble, design, work+on, tinker, forge
  - what used = use, improvise, hit/kill/stab/strike/attack ... with, wield, swing
  - what handy = throw, hurl
  - what lesson = teach, train, drill
  - what occasion = celebrate, commemorate, toast, gather+for, prepare+for, get+ready+for
  - what fear = run+from, flee, hide+from, escape, avoid, dread, running+away+from
  - what became = become, turn+into, change+into, transform
  - what refused = refuse, forbid, ban, deny, outlaw
  - what studies = study, research, investigate, test, experiment, measure, monitor
  - what broke = break, damage, smash, wreck, sabotage, crack
  - what obstacle = hit, strike, run+into, crash+into, collide, trip+over/on, step/tread+on/in, bump+into, run+over, snag
  - what missing = remove, confiscate, seize
  - what link = share, have+in+common
  - what thing = leave, leave+behind, bring, drop, give, hand, fetch, pocket, send, grab, take, receive, pack,
    pick+up, pull+out/from/up, produce, unwrap, slip, pass, lend, borrow, present, bequeath, retrieve,
    salvage, clutch, hold, plant, toss, dig+up, fish+out, show WHO/ME, find
  - deed did = do, done
  - deed confess = confess, admit, reveal, own+up, confide, blurt
  - deed propose = propose, suggest, advise, recommend, urge, counsel, have+in+mind
  - deed intend = intend, plan

# The noun in "What is her excuse?" or in "What excuse does she give?".
what-noun:
  - what sort = species, breed, make, model, brand, religion, faction
  - what route = way, route, path, road, shortcut, approach, exit
  - what leverage = hold, leverage, dirt
  - what guard = security, defence, defense, protection, precaution, safeguard
  - what excuse = excuse, reason, explanation, pretext, lie, cover
  - what alibi = alibi
  - what return = terms, conditions, ransom, payment, demand, bargain, deal
  - what offer = offer, bribe, counteroffer
  - what relation = relationship, relation
  - what link = connection, link, pattern
  - what rule = rule, law, custom, taboo, tradition, superstition
  - what remedy = cure, remedy, antidote, treatment
  - what curse = curse, side-effect, side+effect, drawback
  - what ability = power, ability, talent, skill, trick, specialty, speciality
  - what symptom = symptom, illness, sickness, disease, ailment, diagnosis
  - what overlooked = mistake, error, slip, blunder
  - what detail = detail, clue, discrepancy, inconsistency
  - what promised = promise, oath, vow
  - what thinking = regret, worry, shame
  - what occasion = occasion, festival, celebration, holiday
  - what announced = announcement, headline, proclamation
  - what decided = verdict, decision, ruling, judgement, judgment
  - what sentence = punishment, sentence, penalty
  - what carved = symbol, emblem, sigil, crest, motto, inscription, mark, tattoo
  - what lesson = lesson, advice, tip
  - what trial = test, trial, challenge, ordeal
  - what cause = source, origin
  - what subject = story, tale, legend, myth
  - what prize = treasure, relic, artefact, artifact, target
  - what stake = stake, wager, bet
  - what habit = habit, vice, quirk, routine, hobby
  - what fame = reputation
  - what danger = trouble, snag, difficulty, hitch, flaw
  - deed ask = question
  - deed hide = secret
  - deed propose = proposal, suggestion, idea, solution

who-subject:
  - who did = kill, murder, steal, rob, poison, sabotage, arrange, plan, organise, betray, attacked, shoot, stab, strangle, beat, hit,
    split, push, frame, forge, tamper, leak, talk END, inform, kidnap, seize, hijack, burn, break, smash, wreck, cut, lock,
    shut, trap, curse, plant, tip, hire, swap, switch, erase, delete, edit, hack, drug, sell+out, sell WHO out,
    lie, cheat, sign, authorise, approve, put, leave, dump, open, let, meddle, wreck, ruin, spoil, release, search, ransack
  - who foe = blackmail, threaten, lean+on, hunt, chase, oppose, go+against, turn+against/on, after,
    want WHO/ME dead/gone, hate, spy, tail, stalk, challenge, plot, squeeze, pressure, stand+in way
  - who heir = inherit, get+DET, succeed, take+over, replace, stand+to+gain, benefit, profit, gain
  - who saved = save, rescue, pull WHO out, drag WHO out, free, warn, bandage, nurse, vouch, defend,
    stand+up+for, speak+up, step+in, intervene, come+to aid/rescue/help
  - who duty = drive, fly, pilot, steer, guard, mind, work, man, manning, serve, tend, operate, patrol, staff,
    on+duty/watch/guard, at wheel/helm/desk/controls, behind bar/counter/desk/wheel, keep+watch, stand+guard
  - who has = has, have, got+DET/THING/it, pick+it+up, pick+up
  - who dares = dare, volunteer, risk, bribed, trusted, willing, brave, offer
  - who calls = ring, phone, call, text, hail, radio, signal, transmit, write, on phone/line/radio
  - who notices = recognise, recognize, notice, spot, see, overhear, catch, stare, remember, suspect
  - who there = burst, barge, rush, stumble, emerge, interrupt, join, visit, climb, sit, stand, hide, return, slip+in, sneak+in, come, arrive, knock
  - who taught = teach, train, raise, mentor
  - who with = talk/speak/whisper+to/with, dance/drink/dine/argue+with
  - who buyer = pay, fund, finance, buy, bankroll, employ, commission, bid
  - who lives = live, lodge, squat, camp, sleep
  - who watcher = watch, follow, ask+about/after, look+for, listen, snoop
  - who dead = die, perish
  - who objects = object, protest, disagree, refuse, complain
  - who missing = missing, absent, vanish, disappear, gone, fail+to
  - who hurt = hurt, get+hurt/hit/shot/caught, injured, wounded, sick, ill, trapped, captured, arrested, held, imprisoned, chained

who-object:
  - who with = talk, speak, whisper, meet, dance, sit, drink, dine, argue, see, visit, leave+with, arrive+with,
    travel, call, phone, ring, text, write, signal, wait+for, expect, bring, with
  - who for = lend, give, leave, sell, addressed, meant+for, intended, for END, to END
  - who helps = know ... could/can/would/might
  - who owed = owe, borrow, pay, in+debt
  - who dear = love, marry, protect, shield, cover+for, mourn, miss, lose,
    look+for, search+for, remind, hide, shelter
  - who foe = fear, afraid, scared, run+from, hide+from, hate, cross, anger, offend
  - who blamed = blame, accuse, suspect, name, arrest, frame
  - who sent = send, hire, choose, pick, appoint, recruit

who-noun:
  - who did = spy, mole, informer, saboteur, poisoner, arsonist, source, leak, blackmailer
  - who foe = enemy, rival, opponent
  - who with = contact, date, companion, partner
  - who buyer = buyer, client, employer, backer, patron, bidder
  - who sent = target, victim, heir, successor, replacement
  - who helps = expert, witness, best, guide

# What comes before the topic of "What does she know about the mill?".
topic:
  - topic = about, regarding, concerning, think/make+of
