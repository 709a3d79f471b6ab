# What may follow the phrase of an open question. Any other verb, second object or loose
# preposition leaves it known only by its first word, and its answer is then a general one.
harmless:
  - adverbial = this/that/last/next/every/all/each/these/those/one+time/day/days/night/nights/morning/afternoon/evening/week/month/year/winter/summer,
    here, there, today, tonight, tomorrow, yesterday, nearby, ahead, upstairs, downstairs, home, alone,
    most, more, best, exactly, earlier, afterwards, together, overnight, ago, inside, outside, below,
    aboard, beyond, underneath, up/down/out/in/over/from+here/there, at+all/last/once, after+all, all+along,
    right+now, in+return/exchange/reply/secret/private, have/has+to+say, for+SELF, on+earth, stand+to

# Verbs with room for somebody as well as for the "what": "What does she offer him?".
giving:
  - giving = give, offer, tell, ask, promise, bring, send, show, teach, hand, pass, pay, owe, lend, sell,
    buy, leave, text, write, charge, cost, serve, pour, cook, bake, slip, toss, bequeath, warn, call,
    answer, treat, greet, receive, read, sing, fetch, remind, threaten, blackmail, bet

# From here on, the rest of the question is no surprise to the way.
expected:
  - what offer = to
  - what return = to, for
  - what need = to
  - what sways = to, convince, persuade, win, make
  - what route = to, back
  - what used = to
  - what makeshift = to, as
  - what thing = as
  - deed request = about
  - deed takes = taking
  - where spot = to, for
  - where wish = to
  - where shelter = low

# These look harmless, and change what is asked.
unexpected:
  - deed did = to, with, for, did/have+I
  - deed do = to, with, for
  - deed doing = to, with, for
  - deed intend = need, have+to, should, must, to+do+to/for
  - deed want = for, as, in, on, out, to, from+THING, from+DET+THING
  - deed say = about, tell/to+DET/OWNER WHO
  - deed hide = in, inside, under, behind, beneath
  - what fate = to+ME
  - what contents = common, mind, store, FOOD, air, blood, future
  - what making = of
  - what thing = left/leave+of, against, storm, fire, flood, war, sickness
  - what broke = break silence/spell/tension/mood, break+ME, break+WHO, fail+to
  - what creature = move+WHO/ME, follow+ARTICLE+OCCASION, follow+from/that/this, stir+WHO/ME, eat+at
  - what looms = come+of, to+mind, between, back, over+WHO/ME, true
  - what comes = over+WHO/ME, into mind/head, up+in
  - what lying = heart, root, bottom
  - what does = PLACE
  - what drink = DET+drink
  - what seen = in+WHO
  - what power = made, run+PREP
  - who owns = run+PREP/AFTER, hold ... rope/hand/door/WHO/ME/WEAPON/CONTAINER, lead+WHO+PREP, lead+ME
  - who did = after/with END
  - who calls = call/ring/phone+DET
  - what meaning = WHO+mean
  - which way = vote, verdict, lean
  - what happened = his/her/PERSON'S+story
  - why empty = grave, tomb, bed, chair, glass, CONTAINER, DOCUMENT, WHO
  - who buyer = bill, fare, price
  - why wants = THING/IT+PARTICIPLE/AFTER, THING/IT+to
  - what changed = change+DET/OWNER/WHO/ME/IT
  - what missing = picture, photograph, story, account, map, list
  - what block = signal, view, light, sun, spell, call, transmission, memory, pipe, drain
  - who helps = help+ME/WHO+PREP
  - how find = way, path, road, water, food
  - who lives = stay+behind/with/up/awake/silent/calm
  - who heir = word, blame, credit, idea
  - who there = turn+traitor/against/on, call+DET/ME/WHO, walk+ME/WHO, show+ME/WHO, opened,
    danger, trouble, love, side, debt, wrong, right, who+came/called/entered/answered ... ago/yesterday/last
  - where got = scar, wound, idea, name
  - where taken = road, path, trail, track, tunnel, passage, river, stairs, map
  - how met = meeting
  - how knew = will/shall/can+I
  - what look = to
  - why motive = die, faint, collapse, fall, fail, lose, survive, forget, look, seem, smell, sound, have+no,
    glow, bleed, shiver, limp, cough, sleep,
    nobody, no-one, smile, laugh, sweat, blush, tremble, like, love, feel, know, have
  - how-many people = live, army, fleet, city, town, village, population, altogether
  - how-many count = army, fleet, city, town, village, war, plague
