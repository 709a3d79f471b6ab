# A word has every class that it is listed under, and "-ly" stands for words with that ending.
#   DET        begins a noun phrase. SOME is indefinite; MY is the player's own
#   I, ME      the player, as a subject or at all. SPEAKER is "I" itself, and not their name
#   ASIDE      opens a clause that is not the attempt: "before he wakes"
#   LEAD       comes before the real verb: "try to". MEANS does too: "by climbing"
#   LINK       is followed by a state, as BE is: "seems angry"
#   APART      what follows is not the object. After TOPIC or TOOL it is not the target
#   AIMING     comes before a target. REACHING does for a blow, a word, a theft or a spell
#   BESIDE     what follows is near the deed, and not its object. THAT opens what is said
#   SEPARABLE  may stand apart from its verb: "knock him out"
#   WITHIN     in prose, says that the scene is at the place that follows
#   ELSEWHERE  in prose, the rest of the sentence is not here and now
#   AFTER      follows a noun without being part of it: "the door open"
#   ADJECTIVE  only looks as if it had an ending
#   ABSTRACT   never an object. VAGUE words are dropped from one. LIGHT ones bear on no clock
#   EPITHET    describes, and is no name by itself: "Old". ORDINARY names are also common words
#   PARTICLE   begins a surname. SHORTENED words take a full stop that ends no sentence
#   FORMER     cancels a stance. HAVING begins an aspect that is about something else
#   STATE      a verb for how things are, and not for something that happens
#   STANDING   ends in -ing, and is a state. UNSAID words are left out when a question is said back
#   DOUBTING   suits a question and not a statement: "Does it hurt much?"
#   GRADED     can be more so or less so. STILL asks whether something goes on
#   REMOTE     carries a voice from somewhere else
#   BODILY     after "Bram's", shows that Bram is there. KIN are used as names: "Dad"
#   SETTING    opens a clause that a question can be said back without. POINTING: "Is it Bram?"
#   IMMINENT   with "to", asks what will happen. MANAGING asks what can; HOLDING, who has a thing
#   ACT        a STATE that is an event when somebody does it. So is an OUTCOME, standing alone
#   LASTING    a STATE even after "will". PAST and FUTURE give the tense of an opening verb
#   RESORT     a place with no "the": "going to bed". PORTION comes before "of": "both of them"
#   LIFELESS   in prose, the being that follows is not present
classes:
  - DET ARTICLE = the
  - DET ARTICLE SOME = a, an
  - DET SOME = some, any, another, several, many, few, more, enough, no
  - DET = this, these, those, each, every, both, all, two, three, four, five, six, seven, ten, dozen
  - DET PRONOUN = that, this, these, those
  - DET MY = my, our, your
  - DET PRONOUN HE = his
  - DET PRONOUN SHE WHO PERSON = her
  - DET PRONOUN = its, their
  - PRONOUN HE WHO PERSON = he, him
  - PRONOUN SHE WHO PERSON = she
  - PRONOUN THEY WHO = they, them, em
  - PRONOUN IT = it
  - PRONOUN ME I = i, we, you
  - PRONOUN ME = =
  - PRONOUN SELF = myself, ourselves, yourself, himself, herself, themselves, itself
  - PRONOUN SOMEONE WHO = someone, somebody, anyone, anybody, everyone, everybody, nobody, no-one
  - PRONOUN = something, anything, everything, nothing, mine, ours, hers, theirs, yours, one
  - PRONOUN THERE = there
  - PRONOUN ME WHO = me, us
  - YOU = you, your, yours, yourself, yourselves
  - BE = is, are, am, was, were, be, been, being
  - AUX DO = do, does, did, will, would, shall
  - AUX HAVE = has, have, had
  - AUX CAN = can, could, may, might
  - AUX = should, must
  - NOT = not, never, no, nobody, no-one, nothing, none, neither, nor, without, hardly, barely
  - ASKING = who, whom, whose, what, where, when, why, how, which
  - ASIDE = while, whilst, before, because, until, till, unless, if, whether, although, though,
    since, without, when, whenever, once, despite, lest, so
  - JOINER = and, then, but, or
  - OR = or
  - FILLER = so, well, now, ok, okay, oh, hmm, wait, also, oracle, q
  - TO = to
  - OF = of
  - AS = as, like, than
  - MEANS = by
  - PREP = to, of, in, into, on, onto, at, by, for, from, with, about, above, across, after,
    against, along, among, amongst, amid, around, round, as, behind, below, beneath, beside,
    between, beyond, down, up, inside, outside, near, off, out, over, past, through, throughout,
    toward, towards, under, underneath, upon, within, via, using, aboard, away, back, than, during,
    atop, alongside
  - APART = for, with, using, as, about, by, during, like
  - WITHIN = in, into, inside, within, through, across, along, among, amid, at, on, onto, aboard,
    enter, enters, entered, entering, down
  - AFTER = open, shut, closed, free, loose, clear, apart, aside, together, ahead, forward,
    forwards, onward, home, here, nearby, alone, upstairs, downstairs, overboard, ashore, north,
    south, east, west, closer, tight, clean, dry, steady, unseen, alive, first, today, tonight,
    like, left
  - ADVERB = -ly, just, now, again, still, also, first, finally, already, quite, very, too, even,
    somehow, almost, ever, yet, soon, hard, fast, instead, maybe, perhaps, please, anyway,
    meanwhile, rather, always, next, later, indeed, else, aloud, straight, twice, sometimes, often,
    anymore, somewhere, anywhere, deeper, further, farther, gently
  - ADJECTIVE = friendly, unfriendly, deadly, lonely, lovely, elderly, ghostly, likely, costly,
    early, rally, bully, apply, reply, supply, resupply, comply, imply, tally, sally, sickly, burly,
    surly, unholy, chilly, assembly, anomaly, family, belly, jelly, emily, molly, billy, sully,
    rely, speed, bleed, breed, greed, steed, proceed, succeed, bring, sling, swing, sting, fling,
    cling, wring, spring, string, morning, evening, during
  - LEAD = try, tries, tried, trying, attempt, attempts, attempted, attempting, want, wants, wanted,
    decide, decides, decided, begin, begins, began, start, starts, started, going, gonna, need,
    needs, manage, manages, managed, hope, hopes, hoping, plan, intend, mean, dare, dares, proceed,
    proceeds, continue, continues, struggle, struggles, strive, aim, aims, seek, move, moves, let,
    lets, time, able, like, go, goes, keep, keeps, kept, roll, opt, choose, likely, about, prepare,
    ready, best, determined, careful, desperate, wish
  - PARTICIPLE INFLECTED = -ed, hidden, broken, stolen, fallen, frozen, forgotten, sunken, sworn,
    torn
  - PARTICIPLE INFLECTED ONGOING = -ing, lying, dying
  - LINK = seem, seems, seemed, look, looks, looked, appear, appears, sound, sounds, feel, feels,
    get, gets, got, become, becomes, remain, remains, stay, turn, grow
  - LIGHT = get, gets, got, make, makes, take, takes, go, goes, come, comes, find, finds, keep, put,
    give, use, look, see, run, runs, turn, turns, way, thing, things, fall, falls, hold, set, man
  - VAGUE = nearest, closest, other, same, own, whole, entire, remaining, last, best, new, good,
    better, possible, useful, nearby, little, certain, particular, suitable, decent, such
  - EPITHET = old, young, big, little, great, small, tall, fat, thin, mad, wild, dire, giant, black,
    white, red, grey, gray, green, blue, brown, golden, pale, dark, blind, lame, lucky, poor, good,
    bad, sweet, long, high, elder, ancient, dead, undead, feral, stray, faithful, loyal, rabid,
    huge, hungry, angry, silent, mysterious, strange, rogue, royal, lone, first, second, third,
    last, iron, silver, one-eyed, slim, tiny, honest, crazy, dirty, quiet, tame, pet, alpha, hollow,
    shadow, frost, security, maintenance, combat, war, service, corporate, evil, holy, night, local,
    elite, chief
  - TITLE = mr, mrs, ms, miss, mister, madam, madame, dr, doctor, doc, professor, prof, sir, dame,
    lord, lady, king, queen, prince, princess, duke, duchess, baron, baroness, count, countess,
    captain, capt, commander, lieutenant, lt, sergeant, sgt, corporal, major, colonel, general,
    admiral, officer, constable, inspector, detective, sheriff, deputy, agent, judge, mayor,
    senator, father, mother, brother, sister, aunt, auntie, uncle, granny, grandma, grandpa, nana,
    master, mistress, reverend, bishop, abbot, abbess, saint, st, nurse, warden, marshal, governor,
    director, chancellor, widow, contessa, margrave, grandmother, grandfather, cousin, deacon,
    senor, senora, signor, signora, monsieur, mademoiselle, herr, frau, don, dona, commissioner,
    superintendent, alderman, councilman, councillor, brigadier, viscount, marquis, archbishop,
    provost, prioress, comptroller, proctor, magister, comrade
  - KIN = dad, mum, mom, mam, ma, pa, papa, mama, gran, grandad, nan
  - SHORTENED = mr, mrs, ms, dr, prof, capt, lt, sgt, st
  - PARTICLE = van, von, de, del, di, da, al, el, bin, ibn, ap, of
  - ORDINARY = mark, hope, grace, faith, rose, bill, rob, pat, sue, jack, chase, drew, dawn, joy,
    frank, grant, wade, lance, pierce, art, ray, dean, reed, ash, sage, rush, swift, sharp, cross,
    strong
  - FORMER = former, ex, once, retired, reformed, dead, late, fake, false
  - HAVING = has, keeps, loves, hates, fears, hunts, breeds, trains, rides, owns, needs, wants,
    kills
  - LIFELESS = dead, slain, carved, painted, stuffed, statue, portrait, picture, photograph, sign,
    signs
  - ELSEWHERE = remember, remembers, remembered, recall, recalled, think, thinks, thought, dream,
    dreamt, imagine, wish, wished, wonder, wonders, wondered, if, tomorrow, yesterday, ago, said,
    says, told, tells, would, should, must, might, rumour, rumor, whoever, heard, believes, believe,
    claims, claim, used
  - ABSTRACT = way, time, moment, chance, best, rest, breath, nerve, ground, mind, heart, luck,
    wits, courage, bearings, balance, cool, temper, attention, truth, idea, plan, lot, bit, piece,
    sort, kind, couple, pair, top, bottom, side, edge, end, middle, front, look, run, break, move,
    deal, fight, shot, swing, step, distance, situation, area, matter, fact, reason, thing, things,
    stuff, name, life, day, night, hour, while, urge, pain, fear, cover, aim, lead, point, worst,
    others, same, case, story, lie, word, words, favour, favor, peek, glimpse, view, grip, strength,
    surroundings, weight, attack, blow, answer, question, problem, trouble, sense, part, place,
    turn, escape, weather, -ness, -tion, -sion, -ment, -ity, -ance, -ence, -ship, -hood, news, call,
    power, throat, head, face, eyes, eye, neck, ribs, feet, shoulder, teeth, tongue, code, stop,
    line, job, mess, risk, price, help, danger, odds, worth, trick, try, go, effort, damage, mood,
    dark, future, past, world, rules, law, noise, sound, smell, signs, sign, evidence, clues, clue,
    details, offer, bet, guess, hunch, feeling, glance, blame, charge, advantage, anger, grief,
    panic, cold, heat, hunger, effects, spell, prayer, song, tune, trace, party, sip, fall, legs,
    arms, knees, voices, fever, tide, hand, hands, fingers, half, reward
  - TOPIC = about, for, regarding, concerning
  - TOOL = with, using
  - AIMING = at, against, after, past
  - REACHING = to, into, in, onto, from, off, behind, by, over, through, toward, towards, up, down,
    out, round, around, on, upon
  - BESIDE = of, from, off, to, toward, towards, between, among, beside, near, past
  - THAT = that
  - STATE = have, own, carry, contain, hold, lead, point, face, live, work, belong, exist, look,
    seem, sound, smell, taste, feel, think, know, mean, matter, need, want, like, cost, speak, sell,
    stock, include, mention, say, show, keep, wear, owe, resemble, remain, run, use, be, lie, stand,
    bear, reach, cover, fit, suit, recognise, involve, got, leak, hurt, ache, drink, smoke, gamble,
    stay, last, depend, deserve, check, add, serve, teach, glow, itch
  - STANDING = missing, willing, interesting, charming, promising, convincing, amusing, boring,
    wearing, having, married, engaged, related, retired, involved, interested
  - WHERE = in, at, on, inside, under, behind, aboard, near
  - INDEFINITE = something, anything, everything
  - DOUBTING = any, anybody, anyone, anything, anywhere, much, either
  - UNSAID = ever, yet, really, actually, anymore
  - SETTING = when, while, if, once, because, unless, whenever
  - ACT = say, mention, show, stay, check, point
  - OUTCOME = work, hold, speak, run, last, fit, stand
  - POINTING = it, this, that
  - PAST = was, were, did, had
  - LASTING = keep, stay, remain, live, own, belong
  - FUTURE = will, would
  - RESORT = bed, school, church, town, prison, jail, war, sea, market, hospital, court, hell
  - IMMINENT = about, going, likely
  - MANAGING = manage, able, bring
  - HOLDING = have, got, carry, carrying
  - PORTION = one, any, some, both, either, all, most, enough
  - DATE = monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, march,
    july, september, october, november, december, christmas, easter, midsummer
  - STILL = still, anymore
  - OCCASION = party, funeral, wedding, meeting, feast, ball, dinner, banquet, ceremony, trial,
    auction, dance, wake, reception, gala
  - GRADED = cold, hot, warm, deep, steep, heavy, drunk, rich, wealthy, poor, broke, tired, hungry,
    thirsty, busy, crowded, noisy, loud, quiet, old, young, big, large, small, tall, narrow, wide,
    strong, weak, slippery, wet, damp, muddy, dirty, clean, tidy, cheap, clever, smart, stupid,
    brave, pretty, handsome, beautiful, famous, popular, powerful, corrupt, greedy, difficult,
    tough, sharp, bright, rough, rusty, rotten, stale, slow, late, strict, cruel, polite, rude,
    competent, experienced, comfortable, painful, tight, fragile, thick, dusty, smoky, far
  - THEN = then
  - BODILY = boots, footsteps, breath, breathing, laugh, smile, gaze, grip, voice, side, paws, tail, ears
  - RELATIVE = that
  - REMOTE = radio, shortwave, wireless, phone, telephone, intercom, comms, comm, commlink, link, channel,
    earpiece, headset, speaker, walkie-talkie, transmitter, line, screen, video, uplink
  - SPEAKER = i, we, you
  - WHETHER = if, whether
  - SEPARABLE = up, down, out, off, away, back, over, around, round
  - SURNAME = smith, baker, hunter, knight, cook, miller, mason, fisher, shepherd, king, bishop,
    potter, weaver, carter, cooper, fletcher, chandler, porter, archer, tanner, thatcher, brewer,
    butler, farmer, gardener, forester, carpenter, barber, walker, parson, abbot, priest, monk,
    squire, reeve, marshal, sexton, dean, noble, lord, prince, duke, sage, pilgrim, rider, crow,
    fox, wolf, hawk, lamb, swan, drake, bird, raven, heron, sparrow, starling, rook, dove, peacock,
    partridge, hare, bull, buck, colt, robin, falcon
  - QUALITY = -ous, -ive, -ful, -less, -ish, -able, -ible, -ical, -ate, -ball, -oid, -ist, -ent,
    nosy, online, remote, rookie, favourite, favorite, runaway, crooked, corrupt, petty, junior,
    senior, angry, grumpy, greedy, hired, toll, agency, vacuum

# What may replace each ending to give the plain form. A dash is nothing.
endings:
  - y ie = ies, ied
  - ss = ss
  - eed = eed
  - "- e = ing, ed, es"
  - "- = s"

plurals:
  - y ie = ies
  - f fe ve = ves
  - ss = ss
  - man = men
  - "- e = es"
  - "- = s"

number:
  - singular = -ss, -us, -is, -as, -os, news, series, species, lens, ruckus
  - plural = -s, -men, children, mice, geese, feet, teeth, oxen, lice, dice, fungi, cacti, cameras,
    areas, ideas, antennas, bandanas, radios, photos, videos, torpedos, silos, taxis

possessives:
  - owner = 's, '

contractions:
  - is not = isn't, isnt, ain't
  - are not = aren't, arent
  - was not = wasn't
  - were not = weren't
  - do not = don't, dont
  - does not = doesn't, doesnt
  - did not = didn't, didnt
  - will not = won't
  - would not = wouldn't
  - can not = can't, cannot, cant
  - could not = couldn't
  - should not = shouldn't
  - has not = hasn't
  - have not = haven't
  - had not = hadn't
  - I am = i'm, im
  - I will = i'll
  - I would = i'd
  - I have = i've
  - we are = we're
  - we will = we'll
  - we have = we've
  - we = let's
  - you are = you're
  - you will = you'll
  - you have = you've
  - you would = you'd
  - he is = he's
  - he will = he'll
  - she is = she's
  - she will = she'll
  - it is = it's
  - they are = they're
  - they will = they'll
  - that is = that's
  - there is = there's
  - what is = what's, whats
  - who is = who's, whos
  - where is = where's, wheres
  - how is = how's
  - when is = when's
  - why is = why's

# How the reader says things back. X stands for the player's words.
wording:
  - the X = definite
  - your X = yours
  - X's = owned
  - one of X = one-of
  - he = he
  - she = she
  - it = it

# A pronoun that is said back: its forms as an object and as an owner.
cases:
  - him his = he
  - her her = she
  - it its = it

# The verbs that open a question that can be said back: its form, then the verb for a statement.
openings:
  - is is = is
  - is are = are, am
  - is was = was
  - is were = were
  - does does = does
  - does do = do
  - will will = will
  - will would = would
  - did did = did
  - has has = has
  - has have = have
  - has had = had
  - can can = can
  - can could = could

# The verb for a statement, when its subject is "you".
agreement:
  - are = is
  - were = was
  - do = does
  - have = has

# How the player's words are said back to them.
echoes:
  - you = i, me, we, us
  - your = my
  - yours = mine, ours
  - yourself = myself
  - some = any
  - something = anything
  - somebody = anybody, anyone
  - somewhere = anywhere
  - yourselves = ourselves

irregular:
  - beat = beaten
  - bend = bent
  - bind = bound
  - bite = bit, bitten
  - bleed = bled
  - blow = blew, blown
  - break = broke, broken
  - bring = brought
  - build = built
  - burn = burnt
  - buy = bought
  - catch = caught
  - child = children
  - choose = chose, chosen
  - cling = clung
  - come = came
  - creep = crept
  - deal = dealt
  - dig = dug
  - dive = dove
  - draw = drew, drawn
  - drink = drank
  - drive = drove, driven
  - eat = ate, eaten
  - fall = fell, fallen
  - feed = fed
  - feel = felt
  - fight = fought
  - find = found
  - flee = fled
  - fling = flung
  - fly = flew, flown
  - foot = feet
  - forget = forgot, forgotten
  - forgive = forgave, forgiven
  - freeze = froze, frozen
  - get = got, gotten
  - give = gave, given
  - go = went, gone, goes
  - goose = geese
  - hang = hung
  - hear = heard
  - hide = hid, hidden
  - hold = held
  - hope = hoped, hoping, hopes
  - keep = kept
  - kneel = knelt
  - know = knew, known
  - lay = laid
  - lead = led
  - lie = lying
  - tie = tying
  - die = dying
  - agree = agreed
  - free = freed
  - leap = leapt
  - learn = learnt
  - leave = left
  - light = lit
  - lose = lost
  - make = made
  - mean = meant
  - meet = met
  - mislead = misled
  - mouse = mice
  - outrun = outran
  - overhear = overheard
  - ox = oxen
  - pay = paid
  - rebuild = rebuilt
  - ride = rode, ridden
  - rise = rose, risen
  - run = ran
  - say = said
  - see = saw, seen
  - seek = sought
  - sell = sold
  - send = sent
  - shake = shook, shaken
  - shoot = shot
  - sing = sang, sung, singing
  - sink = sank, sunk
  - sit = sat
  - slay = slew, slain
  - sleep = slept
  - slide = slid
  - sling = slung
  - slink = slunk
  - smell = smelt
  - sneak = snuck
  - speak = spoke, spoken
  - speed = sped
  - spend = spent
  - spin = spun
  - spring = sprang, sprung
  - stand = stood
  - steal = stole, stolen
  - stick = stuck
  - strike = struck
  - swear = swore, sworn
  - sweep = swept
  - swim = swam, swum
  - swing = swung
  - take = took, taken
  - teach = taught
  - tear = tore, torn
  - tell = told
  - think = thought
  - throw = threw, thrown
  - tooth = teeth
  - tread = trod
  - understand = understood
  - wake = woke, woken
  - wear = wore, worn
  - weave = wove
  - win = won
  - withdraw = withdrew
  - withstand = withstood
  - write = wrote, written
