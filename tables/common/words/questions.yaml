# Yes-or-no questions whose opening says what they ask.
forms:
  - fact exists = BE+there, AUX+there+be, any, another, DO PLACE/VEHICLE have, BE+anything,
    BE+there+BEAST/MACHINE, BE+there+a/an/any/other/more/still/many BEAST/MACHINE, any BEAST/MACHINE
  - fact route = BE+there way+out/in/round/around/through/across/down/up/past/back,
    BE+there route/shortcut/exit, any/another/other way+out/in/round/around/through/across/down/up,
    any/another/other route/shortcut/exit, way+out/in/round/through/across
  - fact trading = BE shop/store/inn/tavern/bar/bank/market/library/office/pub/cafe open
  - fact anyone = BE+there+WHO, BE+there+a/an/any/other/more/still/many WHO, BE+SOMEONE+here/there/
    home/in/inside/around/about/nearby/aboard/on/at/outside/present/upstairs/waiting/behind,
    BE+SOMEONE+else, BE PLACE occupied/inhabited, DO+SOMEONE+live, any WHO,
    anyone/anybody here/there/home/around/inside/about,
    BE+any WHO here/around/nearby/about/inside/present, BE+that/it+SOMEONE,
    DO+SOMEONE+answer/respond
  - fact sign = BE+there sign/track/trace/clue/footprint/print/fingerprint/evidence/mark/trail/
    blood/bloodstain/hint/indication, any sign/track/trace/clue/footprint/print/evidence,
    tracks/footprints/fingerprints/clues END,
    AUX ... leave sign/track/trace/clue/footprint/print/fingerprint/evidence/trail
  - fact danger = BE+there trap/danger/ambush/threat/tripwire/hazard/risk/alarm, any trap/danger,
    BE+it/this/that+a+trap/ambush/setup/set-up/trick, BE+I+in+danger/trouble, BE+I+walking+into
  - fact intime = BE+there time, BE+there+enough+time, AUX+I have+enough+time, AUX+I have time,
    HAVE+I time, BE+I+in+time, BE+I+on+time,
    AUX ... in/on+time, AUX+I arrive/get/reach/make ... before
  - fact have = DO+I+have/own/carry, HAVE+I+got, DO+I+bring/pack, DO+I+remember+to+bring/pack,
    BE+I+carrying, HAVE+I+a/any/enough/some/my, HAVE+I+brought/packed, BE+there ... in+my,
    THING in pack/bag/pocket/kit
  - fact weather = BE+it+raining/snowing/storming/stormy/foggy/windy/pouring/hailing/freezing/misty,
    BE+there storm/fog/rain/snow/blizzard/mist, BE weather bad/foul/worse/rough/stormy,
    AUX+it+rain/snow, AUX+it start/begin to rain/snow, AUX weather worsen,
    BE storm coming/brewing/approaching, BE+it+going+to+rain/snow, DO+it+look+like+rain/snow,
    DO storm/rain/snow/fog/wind get+worse/heavier/thicker,
    DO storm/rain/fog worsen/hit/break/arrive/come, BE+it+bad+weather
  - fact weather = still+raining/snowing, raining/snowing
  - fact dark = BE+it+night/nighttime/dark/midnight/dusk, HAVE night fallen, HAVE sun set,
    BE+it+getting+dark
  - fact = BE+anything+missing/wrong/different, AUX ... abandon VEHICLE/ship, DO+I+have+to,
    DO+I+need, BE+there+a+chance/reason, BE+I+too+late,
    BE sky/weather/water clear, DO+I+have ... connection/connections/reason/choice/chance/history,
    AUX+I+have+to, AUX weather hold, AUX fever break, should+I, DO+I+have+a/any PERSON,
    DO+I+sleep, lights/power+on/off END
  - fact alone = BE+I+alone
  - fact enough = BE+there+enough, DO+I+have+enough, HAVE+I+enough, HAVE+I+got+enough,
    AUX+there+be+enough, enough, DO ... have+enough, AUX fuel/food/water/air/supplies/rations/money/battery/batteries last/hold
  - fact low = BE ... running+out/low/down/dry/short, BE ... low+on,
    BE lamp/torch/lantern/candle/fire/light/battery/batteries/flashlight/phone dying/failing/fading
  - fact broken = BE+something/anything+wrong+with DEVICE/VEHICLE
  - deed find = AUX+I+find/see/hear/spot/notice/discover/smell/locate/detect/sense/glimpse/uncover/
    encounter/meet/overhear/learn, AUX+I+make+out, AUX+I+come/run/stumble+across/upon/into,
    AUX+I+catch sight/glimpse, AUX+I+pick+up trail/scent/signal, AUX+I+manage+to+find/see/spot/hear,
    BE+I+able+to+find/see/hear/spot, AUX search/scan reveal/turn/find/show,
    AUX sensors/scanner detect/pick/show
  - deed manage = CAN+I, DO+I+manage/succeed/get/make/reach/escape/catch/win/survive/avoid/fit,
    BE+I+able, AUX+I+be+able, BE+it+possible
  - deed notice = BE+I+seen/spotted/noticed/heard/discovered/detected/observed,
    AUX+I+be/been/get+seen/spotted/noticed/heard/discovered/detected/caught, BE+I+being+watched,
    AUX cameras/sensors catch/see/spot/detect ME, AUX alarm go+off, AUX alarm sound/trigger/ring,
    AUX+I+trigger/trip alarm, AUX+I+set+off alarm, AUX noise/sound/light attract/alert/draw,
    AUX+I+attract/alert/wake, BE+I+caught, BE cover blown
  - deed follow = BE+I+followed/tailed/pursued,
    BE/AUX+I+being/been/be+followed/tailed/pursued/tracked/chased/hunted,
    BE+something/SOMEONE+following/chasing/tailing/stalking/hunting,
    BE+there+something/SOMEONE+following/chasing,
    BE thing/shape/shadow following/chasing/stalking/hunting, DO thing/shape/shadow follow/chase
  - deed attack = DO thing/shape/shadow attack/lunge/pounce, BE+I+attacked/ambushed,
    AUX+I+be/get+attacked/ambushed/jumped
  - deed arrive = AUX+help+arrive/come
  - mind recall = AUX+I+know/remember/recall/recognise/recognize, HAVE+I+heard/seen/met/been/read,
    BE+I+familiar, AUX ... ring bell, DO+I+have idea/memory/knowledge
  - mind recognise = BE+I+recognised/recognized
  - mind honest = CAN+I+trust/believe/rely, AUX+I+trust/believe, AUX WHO be+trusted/believed

# What may be said of a subject after "is", "seems" or "has been".
states:
  - fact present = here, present, home, around END, about END, inside, in END, at+home/work, aboard,
    in/at PLACE/VEHICLE, waiting, among, there END, there+when/at/in, with+ME
  - fact barrier = locked, blocked, guarded, barred, sealed, bolted, shut, closed, jammed, stuck,
    barricaded, chained, padlocked, warded, watched, patrolled, defended, protected, impassable,
    obstructed, secured, boarded, encrypted, manned, flooded, caved, snowed+in/under, cut+off,
    walled, fenced
  - fact open = open, unlocked, clear, ajar, unguarded, unbarred, passable, accessible, unsealed,
    unblocked, unattended, unwatched
  - fact danger = trapped, booby-trapped, dangerous, unsafe, risky, poisonous, venomous, toxic,
    cursed, haunted, rigged, mined, unstable, deadly, treacherous, radioactive, contaminated,
    alarmed, contagious, bugged, hazardous, infested
  - fact safe = safe, harmless, secure, edible, drinkable, breathable, potable
  - fact dark = dark, unlit, pitch
  - fact works = intact, functional, functioning, operational, usable, sturdy, stable, powered,
    online, live END, seaworthy, charged, undamaged, holding END, in+one+piece, in+good, serviceable, active,
    standing END, working END, working+again/properly, running END, loaded,
    strong/thick/solid/sturdy+enough, in+working
  - fact broken = broken, damaged, ruined, wrecked, destroyed, smashed, busted, cracked, leaking,
    faulty, offline, out+of+order, collapsed, sabotaged, malfunctioning, down END
  - fact alive = alive, breathing, living END
  - fact dead = dead, killed, deceased, slain
  - fact hurt = hurt, injured, wounded, bleeding, sick, ill, infected, bitten, dying, limping,
    unwell
  - fact armed = armed, carrying/holding/packing WEAPON, packing END
  - fact asleep = asleep, sleeping, dozing, unconscious, napping, snoring, in+bed, passed+out
  - fact awake = awake, conscious, alert, up END
  - fact alone = alone, by+SELF, on+DET+own, unaccompanied
  - fact near = near, nearby, within, in+range/reach/sight, next+door, close END,
    close+by/enough/behind, close+to+here/ME/PLACE
  - fact valuable = valuable, worth, precious, expensive, priceless, rare
  - fact same = same, the+same/one, the+killer/murderer/culprit/thief/traitor/spy, connected,
    related, linked, involved, behind+this/it/all, one+of, responsible, guilty, part+of,
    working+for/with, in+league, in+on, who+PRONOUN, a+member, the+real,
    the+person/man/woman/ship/place I
  - fact growing = rising, spreading, worsening, growing END, deepening,
    getting/growing+worse/deeper/louder/stronger/bigger/thicker/higher/hotter/colder/steeper
  - fact empty = empty, bare, deserted, vacant
  - fact enough = enough END, sufficient, big/long/large+enough
  - fact genuine = genuine, authentic, true END, real END, accurate
  - fact = poisoned, sleeping+with, dead+set/wrong/serious, open+about, up+to, worth+it, waiting+for
  - mind lying = lying, bluffing, faking, pretending, hiding/concealing/holding something/anything,
    holding+back, dishonest, deceiving, cheating
  - mind honest = honest, truthful, sincere, telling ... truth, trustworthy, reliable, on+the+level,
    straight+with, loyal, telling ME everything
  - mind like = friendly, fond, in+love, attracted, pleased, happy/glad+to+see, welcoming,
    sympathetic, impressed, grateful, on+my/our+side
  - mind angry = angry, furious, mad, annoyed, upset, cross, hostile, offended, enraged, irritated,
    aggressive, insulted, resentful, unfriendly
  - mind afraid = afraid, scared, frightened, terrified, nervous, worried, anxious, fearful,
    intimidated, spooked, panicking, uneasy, shaken
  - mind suspect = suspicious, on+to, onto, wary
  - mind know = aware, expecting, familiar+with
  - mind believe = convinced, fooled, persuaded, taken+in
  - mind want = interested, eager, keen, tempted
  - deed agree = willing, prepared+to, open+to
  - deed leave = gone, left END
  - deed follow = looking/searching+for+ME, after+ME, behind+ME, on+my/our+trail/tail
  - deed notice = watching ME, looking+at+ME
  - deed attack = about+to+attack
  - mind = jealous, curious, surprised, sad, happy, bored, ashamed, sorry, confused, serious, sane,
    calm

# What a subject may be said to do.
verbs:
  - deed notice = notice, see, spot, hear, detect, sense, smell, catch ME, catch sight, find ME,
    discover ME, look up/round/around, look ... way, watch, observe, overhear, glimpse,
    pick+up scent, spy, make+ME+out, find+out+I, raise/sound alarm
  - deed attack = attack, fight, shoot, bite, stab, lunge, pounce, ambush, kill, harm, swing,
    open+fire, draw WEAPON, pull WEAPON, go/reach for WEAPON, go/come for/at ME, lash,
    turn violent/hostile, retaliate, punch, jump ME, start fight, hurt ME/WHO, fire END,
    fire+at/on/back/first, fire WEAPON, charge END, charge+at/in, charge ME END, hit ME/WHO/back,
    strike END, strike ME/WHO/first/back/at, rush ME
  - deed help = help, aid, assist, save, rescue, protect, defend, back ME, support, lend, vouch,
    side+with, stand+by, heal, come+to aid/rescue/help, offer ... help, shelter, hide ME, intervene,
    pitch+in, cover ME, cover+for
  - deed follow = follow, chase, pursue, tail, track, come/go/run+after, give+chase, hunt, shadow,
    stalk, trail, gain+on
  - deed agree = agree, accept, consent, allow, permit, let ME, cooperate, comply, obey, go+along,
    go+for+it, say+yes, take deal/offer/bribe/money/job/bait, give+in, relent, approve, listen,
    join, come+with/along, grant, budge, sign, honour, honor, invite, lower ... price, sell ME,
    let WHO, give ME, hand+over, do+it, do+as/what, open DOOR for, take ME, accompany, pay ME, lend ME,
    keep ... word/promise, back+down, stand+down/aside, step+aside, trade, hire, yield
  - deed tell = tell, reveal, confess, admit, explain, share, mention, answer ME/question,
    give ... name/answer/information/directions, open+up, spill, warn, confide,
    give+up name/location/secret, come+clean, own+up, let+slip/on, point ME,
    say anything/something/where/who/what/why/more, talk END, talk+to/about, speak END, speak+to/up
  - deed arrive = arrive, turn+up, return, enter, approach, get+here/there/back, walk+in, catch+up,
    answer DOOR, come END,
    come+back/in/here/to/for/home/out/down/up/running/looking/closer/by/over/when/before, show END,
    show+up, appear END, appear+in/at/on/from
  - deed leave = go END, go+away/home/off, depart, flee, run END, run+away/off, retreat, escape,
    walk+away/off/out, get+away, withdraw, back+off/away, move+on, bolt,
    drive/ride/fly/wander/storm+off/away, disappear, vanish, leave END,
    leave PLACE/ME/before/without/with/town, leave+for/in
  - deed stop = stop ME, prevent, block, bar, interfere, challenge, arrest, detain,
    intercept, stand/get+in way, hold ME back, search ME
  - deed betray = betray, double-cross, sell WHO out, turn+on/against, turn/hand ME in/over, rat,
    snitch, inform, report ME, give ME away/up, cheat, set ME up, go+back+on,
    break ... word/promise, abandon, tell+on, stab ME in+the+back
  - deed = refuse, fail, stop, surrender, give+up, wait, stay, react, answer, call,
    forget, go+on+strike
  - mind know = know, realise, realize, understand, find+out, figure, work+out,
    have ... idea/information, HAVE heard, heard+of/about, expect
  - mind believe = believe, buy it/story/lie/excuse/that/this/act/explanation, fall+for, swallow,
    trust, accept story/explanation/excuse
  - mind suspect = suspect, doubt, see+through, catch+on, smell+a+rat, guess, distrust, mistrust
  - mind lying = lie, bluff, trick/deceive/fool/con ME
  - mind honest = tell ... truth, mean+it
  - mind like = like, love, care, fancy, admire, respect, take+to, warm+to, forgive, have+feelings,
    enjoy, appreciate
  - mind angry = hate, resent, blame, mind, take+offence/offense, hold/bear grudge, lose temper
  - mind afraid = fear, panic, dread
  - mind recognise = recognise, recognize, remember, know ME, know+who+I, recall, identify,
    know ... face
  - mind want = want, need, wish, desire, intend, seek
  - mind = think, feel, regret, see+the+point/sense/reason, care+about THING/ABSTRACT, like+the+idea
  - fact works = work END, work on/in/now/here/after, function, hold END,
    hold weight/ME/up/together, last END, start END, bear/take/support weight, fit,
    have power/fuel/signal/charge
  - fact broken = break END, break+down, snap, collapse, give+way, shatter, jam, malfunction, crack
  - fact open = open END, unlock END
  - fact alive = survive, live END, last/live night, live+through, pull+through
  - fact dead = die, perish, bleed+out
  - fact awake = wake, awaken, stir, come+to/round END
  - fact asleep = sleep, fall+asleep, doze, nod+off
  - fact armed = have/carry/got WEAPON
  - fact same = match, belong
  - fact leads = lead+to/out/outside/back/into/up/down, connect+to/with
  - fact growing = spread, worsen, get+worse/deeper/louder/stronger
  - deed reply = reply, respond, answer END, pick+up END, write/call/text/ring+back,
    answer phone/call/radio/hail/letter/message
  - fact = hear+from, have, own, carry, look/sound/smell+like, live+in/here/there/at/alone/nearby, work+for/at/with,
    leave note/message/anything/something/THING, sell/stock THING/FOOD/WEAPON, lead, contain, exist,
    speak DET language
