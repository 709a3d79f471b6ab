# The terms that a row may state as needs, for `oracle tables check`. "move: climb, jump" stands
# for move, move climb and move jump. Tones, lands, sorts and pronouns are known without this list.

# Actions
- "fight: strike, shoot, grapple, defend, protect"
- "sneak: creep, hide, steal, unlock, tail, eavesdrop, disguise"
- "talk: persuade, lie, threaten, bargain, ask, calm, charm, command, distract, perform"
- "search: look, examine, track, study, watch, recall, forage"
- "move: climb, jump, swim, cross, squeeze, flee, chase, drive, ride, travel, force, catch"
- "make: repair, build, cook, forge, sabotage, hack, light"
- "tend: heal, comfort, rest"
- "endure: body, nerve, hold"
- "cast: spell, ward, scry, pray"

# Yes-or-no questions
- "fact: exists, sign, anyone, present, barrier, open, danger, safe, weather, dark, works, broken"
- "fact: alive, dead, hurt, armed, asleep, awake, alone, have, near, intime, valuable, same"
- "fact: low, growing, enough, genuine, leads, empty, route, trading"
- "deed: reply, notice, attack, help, follow, agree, tell, arrive, leave, stop, betray, find, manage"
- "mind: know, believe, suspect, lying, honest, like, angry, afraid, recognise, want, recall"
- "asked: is, doing, at, does, did, has, can, will, still, graded, kind, done, attending"
- "yes"
- "no"
- feared

# Open questions
- open
- "who: belongs, blamed, buyer, calls, cried, dares, dead, dear, did, duty, first, foe, for, has"
- "who: heir, helps, hurt, is, knew, lives, made, missing, notices, office, other, owed, owns"
- "who: pictured, saved, sent, side, taught, there, they, watcher, whose, wins, with, witness"
- "what: ability, accused, afoot, ahead, alarm, alibi, ambition, announced, atmosphere, awaited"
- "what: became, befalls, behind, between, binds, block, broke, burning, cargo, carved, cause"
- "what: changed, character, clause, colour, comes, contents, control, covers, creature, crop"
- "what: curse, damage, danger, dear, decided, delays, demand, detail, disposed, does, dream"
- "what: drink, eaten, effect, entry, erased, excuse, face, faith, fame, fate, fear, fell, find"
- "what: floats, food, footage, forgot, gain, giveaway, grows, guard, habit, handiwork, handy"
- "what: happened, haunts, heard, herald, hiding, horizon, hour, hung, inscribed, interrupts, is"
- "what: job, kept, killed, kind, leak, learned, ledger, lesson, letter, level, leverage, light"
- "what: link, look, looms, loss, lying, makeshift, making, material, meaning, memory, message"
- "what: mishap, mislaid, missing, mood, need, obstacle, occasion, odd, offer, omen, once, opens"
- "what: orders, other, otherwise, overheard, overlooked, password, picture, plan, pockets"
- "what: points, power, prize, promised, purpose, pursuit, rank, rattling, refused, relation"
- "what: remains, remedy, reminds, result, return, ride, roused, route, rule, rumour, saves, seen"
- "what: sentence, shout, sight, signal, signed, smell, sold, sort, sought, sound, special, spied"
- "what: stake, stirs, stored, stuck, studies, subject, sunk, suspects, sways, symptom, task"
- "what: taste, texture, thing, thinking, topic, touch, tracks, trial, trigger, use, used, wares"
- "what: warning, weakness, weapon, wearing, words, written, wrong, year"
- "deed: answer, ask, confess, did, do, doing, hide, intend, know, mine, opinion, propose, react"
- "deed: recall, request, say, slip, takes, told, treats, want"
- "where: buried, buy, exit, far, from, gone, got, held, here, hurt, is, kept, lands, last, leads"
- "where: learnt, lives, lurks, meet, other, seen, sent, shelter, source, spot, stash, taken, was"
- "where: wish"
- "when: date, future, old, other, past, regular, since"
- "why: cause, empty, exiled, familiar, follows, grudge, helps, here, hostile, killed, left, lied"
- "why: me, motive, not, now, other, shut, stopped, upset, wants"
- "how: attacks, bad, beat, behave, big, came, close, deep, degree, down, ends, entered, entry"
- "how: far, fare, fresh, got, heavy, hurt, knew, length, long, manner, met, method, move, old"
- "how: other, out, paid, past, sealed, split, survived, sway, tall, travel, wide, works"
- "which: heading, other, person, way"
- "how-many: count, left, people, price, things, worth"
- "name: person, place, thing"
- "next: event"
- weather

# Who and what is in play
- "target: person, beast, machine, thing, ally, friendly, neutral, wary, enemy, here, known"
- "object: singular, door, container, document, vehicle, device, body, flesh, place, water, weapon, food"
- "foe: person, beast, machine"
- "npc: here, away, ally, enemy"
- "thread: puzzle, goal"
- other
- pc

# Mysteries
- "crime: theft, death, disappearance, sabotage, poison, arson, assault, betrayal, letters, other"
- "clue: search, witness, suspect"

# Schemes, threads and full clocks
- "aim: harm, power, gain, hide, learn, escape, protect, mend, fame, make"
- "stage: hook, trouble, turn, climax, aftermath"
- "peril: alarm, exposure, pursuit, water, fire, storm, collapse, want, sickness, rite, unrest"
- "peril: debt, dark"

# The scene
- alone
- crowd
- company
- indoors
- outdoors
- conflict

# Subjects that a player may avoid
- "about: death, gore, torture, children, animals, spiders, insects, snakes, disease, madness"
- "about: drugs, slavery, romance, religion, drowning, fire, confinement"
