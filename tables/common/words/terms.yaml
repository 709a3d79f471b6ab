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
- "fact: sound, fits, loaded, fake, supply, sensor, creatures, guilty, well, role"
- "fact: guarded, suits, missing, written, tainted"
- "deed: listen"
- "mind: seen, skill, think, hiding"
- "deed: reply, notice, attack, help, follow, agree, tell, arrive, leave, stop, betray, find, manage"
- "mind: know, believe, suspect, lying, honest, like, angry, afraid, recognise, want, recall"
- "asked: is, doing, at, does, did, has, can, will, still, graded, kind, done, attending"
- "asked: who, trait, holds, somebody, event"
- "yes"
- "no"
- feared

# Open questions
- open
- "who: among, before, belongs, blamed, buyer, calls, cried, dares, dead, dear, did, duty, first, foe"
- "who: for, from, has, heir, helps, hurt, is, knew, known, lives, made, missing, notices"
- "who: objects, office, other, owed, owns, pictured, saved, sent, side, taught, there, they"
- "who: watcher, whose, wins, with, witness"
- "what: ability, about, accused, added, afoot, ahead, alarm, alibi, ambition, announced"
- "what: atmosphere, awaited, became, befalls, befell, behind, between, binds, block, broke, burning"
- "what: cargo, carved, cause, changed, character, clause, colour, comes, contents, control"
- "what: covers, creature, crop, curse, damage, danger, dear, decided, delays, demand, detail"
- "what: disposed, does, drains, dream, drink, dropped, eaten, effect, entry, erased, excuse"
- "what: face, faith, fame, fate, fear, fell, find, floats, food, footage, forgot, gain, giveaway"
- "what: grows, guard, habit, handiwork, handy, happened, haunts, heard, herald, hiding, horizon"
- "what: hour, hung, injury, inscribed, interrupts, is, job, kept, killed, kind, landmark, leak"
- "what: learned, ledger, lesson, letter, level, leverage, light, link, liquid, look, looms, loss"
- "what: lying, makeshift, making, map, material, meaning, memory, message, mishap, mislaid, missing"
- "what: mistake, mood, need, notice, object, obstacle, occasion, odd, offer, omen, once, opens, orders"
- "what: other, otherwise, overheard, overlooked, password, picture, plan, pockets, points, power"
- "what: prize, promised, purpose, pursuit, rank, rattling, refused, relation, remains, remedy"
- "what: reminds, result, return, ride, roused, route, rule, rumour, saves, seen, sentence, shout"
- "what: sight, signal, signed, smell, sold, sort, sought, sound, soured, special, spied, spooks"
- "what: stake, state, stirs, stored, stuck, studies, subject, sunk, suspects, sways, symptom, task"
- "what: taste, texture, thing, thinking, topic, touch, tracks, trap, trial, trigger, undone, use, used"
- "what: wares, warning, weakness, weapon, wearing, words, written, wrong, year"
- "deed: answer, ask, confess, did, do, doing, handles, hide, intend, know, mine, opinion"
- "deed: propose, react, recall, regard, request, say, slip, takes, told, treats, want"
- "where: advice, buried, buy, exit, far, from, gone, got, held, here, hiding, hurt, is, kept"
- "where: lands, last, leads, learnt, lives, lurks, meet, mislaid, other, seen, sent, shelter"
- "where: source, spot, stash, taken, was, weak, wish"
- "when: date, future, old, other, past, regular, since"
- "why: abandoned, attacked, cares, cause, empty, exiled, familiar, follows, grudge, halted"
- "why: helps, here, hostile, killed, left, lied, me, motive, not, now, other, shunned, shut"
- "why: silent, stopped, upset, wants"
- "how: attacks, bad, beat, behave, big, came, close, cross, deep, degree, down, ends, entered"
- "how: entry, escaped, far, fare, find, fresh, goes, got, heavy, hurt, knew, length, long, manner, met"
- "how: method, move, often, old, other, out, paid, past, prove, sealed, sounds, split, survived"
- "how: sway, tall, travel, wide, works, young"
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
- "thread: puzzle, question, goal"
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
