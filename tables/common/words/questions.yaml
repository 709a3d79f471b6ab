# Yes-or-no questions whose opening says what they ask.
forms:
  - fact exists = BE+there, AUX+there+be, any, another, BE+there+a/an BEAST/MACHINE
  - fact creatures = BE+there+BEAST, BE+there+any/other/more/still/many BEAST, any BEAST
  - fact written = DO DOCUMENT mention/show/list/name/record, BE name/names on/in DOCUMENT/list,
    BE+there+a/an/any name/date/signature/address/entry/record/mention, DO ... have+a/any+record+of
  - fact sensor = BE+there sensor/camera/alarm/detector, BE+there+a/an/any sensor/camera/alarm/detector,
    any sensor/camera/alarm
  - fact supply = BE+there+any/some/more fuel/food/petrol/gas/oil/ammunition/ammo/powder/medicine/
    money/cash/rope/wood/firewood/coal/sealant/bandages/supplies/rations/coffee/tea/wine/whisky/rum/
    bread/grain/salt/paper/ink/explosives/dynamite/batteries/matches/candles/spares/arrows/bullets,
    BE+there+any/some/more THING left END
  - fact route = BE+there back/side/secret/hidden/quicker/shorter/safer+way, BE+there way+out/in/round/around/through/across/down/up/past/back,
    BE+there route/shortcut/exit, any/another/other way+out/in/round/around/through/across/down/up,
    any/another/other route/shortcut/exit, way+out/in/round/through/across
  - fact trading = BE shop/store/inn/tavern/bar/bank/market/library/office/pub/cafe/clinic/diner/
    saloon/museum/pharmacy/restaurant/bakery/club/archive open
  - fact role = BE+there+WHO, BE+there+a/an/any/other/more/still/many WHO, any WHO,
    BE+any WHO here/around/nearby/about/inside/present
  - fact anyone = BE+there+SOMEONE/people, BE+SOMEONE+here/there/
    home/in/inside/around/about/nearby/aboard/on/at/outside/present/upstairs/waiting/behind,
    BE+SOMEONE+else, BE PLACE occupied/inhabited, DO+SOMEONE+live,
    anyone/anybody here/there/home/around/inside/about,
    BE+that/it+SOMEONE,
    BE+SOMEONE+living
  - fact sign = BE+there sign/track/trace/clue/footprint/print/fingerprint/evidence/mark/trail/
    blood/bloodstain/hint/indication, any sign/track/trace/clue/footprint/print/evidence,
    tracks/footprints/fingerprints/clues END,
    AUX ... leave sign/track/trace/clue/footprint/print/fingerprint/evidence/trail
  - fact danger = BE+there trap/danger/ambush/tripwire/hazard, any trap/danger,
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
    BE+there+a+catch/risk/problem/difference/connection/link/history,
    BE+there sign/signs+of sail/sails/life/land/ship/smoke/rescue/rain/dawn, BE dice loaded,
    BE sky/weather/water clear, DO+I+have ... connection/connections/reason/choice/chance/history,
    AUX+I+have+to, AUX weather hold, AUX fever break, should+I, DO+I+have+a/any PERSON,
    DO tracks/trail/footprints/prints lead, DO+I+sleep, HAVE+I+been+ONGOING/PARTICIPLE, lights/power+on/off END
  - fact = CAN WHO still+hear
  - fact alone = BE+I+alone
  - fact enough = BE+there+enough, BE+there+room/space, DO+I+have+enough, HAVE+I+enough, HAVE+I+got+enough,
    AUX+there+be+enough, enough, DO ... have+enough, AUX fuel/food/water/air/supplies/rations/money/battery/batteries last/hold
  - fact low = BE ... running+out/low/down/dry/short, BE ... low+on,
    BE lamp/torch/lantern/candle/fire/light/battery/batteries/flashlight/phone dying/failing/fading
  - fact broken = BE+something/anything+wrong+with DEVICE/VEHICLE
  - deed find = AUX+I+find/see/hear/spot/notice/discover/smell/locate/detect/sense/glimpse/uncover/
    encounter/meet/overhear/learn, AUX+I+make+out, AUX+I+come/run/stumble+across/upon/into,
    AUX+I+catch sight/glimpse, AUX+I+pick+up trail/scent/signal, AUX+I+manage+to+find/see/spot/hear,
    BE+I+able+to+find/see/hear/spot, AUX search/scan reveal/turn/find/show,
    AUX sensors/scanner detect/pick/show
  - deed manage = CAN+I, DO+I+manage/succeed,
    BE+I+able, AUX+I+be+able, BE+it+possible
  - deed notice = BE+I+seen/spotted/noticed/heard/discovered/detected/observed,
    AUX+I+be/been/get+seen/spotted/noticed/heard/discovered/detected/caught, BE+I+being+watched,
    AUX cameras/sensors catch/see/spot/detect ME, AUX+I+trigger/trip alarm, AUX+I+set+off alarm, AUX noise/sound/light attract/alert/draw,
    AUX+I+attract/alert/wake, BE+I+caught
  - deed follow = BE+I+followed/tailed/pursued,
    BE/AUX+I+being/been/be+followed/tailed/pursued/tracked/chased/hunted,
    BE+something/SOMEONE+following/chasing/tailing/stalking/hunting+ME,
    BE+something/SOMEONE+following/chasing END,
    BE+there+something/SOMEONE+following/chasing,
    BE thing/shape/shadow following/chasing/stalking/hunting, DO thing/shape/shadow follow/chase
  - deed attack = DO thing/shape/shadow attack/lunge/pounce, BE+I+attacked/ambushed,
    AUX+I+be/get+attacked/ambushed/jumped
  - deed arrive = AUX+help+arrive/come
  - deed reply = DO+SOMEONE+answer/respond END
  - mind recall = AUX+I+know/remember/recall/recognise/recognize, HAVE+I+heard/seen/met/read, HAVE+I+been ... before,
    BE+I+familiar, AUX ... ring bell, DO+I+have idea/memory/knowledge
  - mind skill = can WHO read/write/swim/ride/drive/cook/sing/dance/sail/shoot/fight END,
    can WHO read/speak+music/latin/greek/french/english/runes
  - deed = DO+it/figure/shape/shadow/thing/voice+speak/move END,
    DO+it/figure/shape/shadow/thing+turn+round/around
  - mind recognise = BE+I+recognised/recognized
  - mind honest = CAN+I+trust/believe/rely, AUX+I+trust/believe, AUX WHO be+trusted/believed,
    BE WHO who+PRONOUN+say/claim

# What may be said of a subject after "is", "seems" or "has been".
states:
  - fact present = here, present, home, around END, about END, inside, in END, at+home/work, aboard,
    in/at PLACE/VEHICLE, at+the, waiting, among, there END, there+when/at/in, with+ME
  - fact barrier = locked, blocked, barred, sealed, bolted, shut, closed, jammed, stuck,
    barricaded, chained, padlocked, warded, impassable,
    obstructed, secured, boarded, flooded, caved, snowed+in/under, cut+off,
    walled, fenced
  - fact guarded = guarded, patrolled, manned, defended
  - fact tainted = poisoned, drugged, spiked
  - fact missing = missing END, gone END
  - fact suits = big/long/large/wide/deep/high/tall+enough
  - fact open = open, unlocked, clear END, ajar, unbarred, passable, accessible, unsealed,
    unblocked
  - fact danger = trapped, booby-trapped, dangerous, unsafe, risky, poisonous, venomous, toxic,
    rigged, mined, unstable, deadly, treacherous, radioactive, contaminated,
    alarmed, contagious, bugged, hazardous, infested
  - fact safe = safe, harmless, secure, edible, drinkable, breathable, potable
  - fact dark = dark, unlit, pitch
  - fact works = functional, functioning, operational, powered, online, serviceable, working END,
    working+again/properly, in+working
  - fact sound = intact, sturdy, stable END, seaworthy, undamaged, holding END, in+one+piece,
    in+good+repair/shape/condition, standing END, sound END, strong/thick/solid/sturdy+enough
  - fact loaded = loaded END
  - fact fake = fake END, forged END, counterfeit END, a+fake/forgery END
  - fact broken = broken, damaged, ruined, wrecked, destroyed, smashed, busted, cracked, leaking,
    faulty, offline, out+of+order, collapsed, sabotaged, malfunctioning
  - fact alive = alive, breathing, living END
  - fact dead = dead, killed, deceased, slain
  - fact hurt = hurt, injured, wounded, bleeding, sick, ill, infected, bitten, dying, limping,
    unwell
  - fact armed = armed, carrying/holding/packing WEAPON, packing END
  - fact asleep = asleep, sleeping, dozing, unconscious, napping, snoring, in+bed, passed+out
  - fact awake = awake, conscious, alert, up END
  - fact alone = alone, by+SELF, on+DET+own, unaccompanied
  - fact near = near, nearby, within, in+range/reach/sight, next+door, close END,
    close+by/behind, close+enough END, close+to+here/ME/PLACE
  - fact valuable = valuable, worth, precious, expensive, priceless, rare
  - fact same = same, the+same, connected END, linked END, the+one/person/man/woman/ship/place+I
  - fact guilty = the+killer/murderer/culprit/thief/traitor/spy/saboteur/mole, guilty END,
    behind+this/it/all, in+on+it/this
  - fact well = okay END, ok END, alright, all+right, unhurt, unharmed, unscathed
  - fact growing = rising, spreading, worsening, growing END, deepening,
    getting/growing+worse/deeper/louder/stronger/bigger/thicker/higher/hotter/colder/steeper
  - fact empty = empty, bare, deserted, vacant
  - fact enough = enough END, sufficient
  - fact genuine = genuine, authentic
  - fact = here+for/to/about/because, sleeping+with, dead+set/wrong/serious, open+about, up+to, worth+it, waiting+for
  - mind lying = lying, bluffing, faking, dishonest, deceiving
  - mind hiding = hiding/concealing+something/anything, holding+back,
    holding/keeping+something/anything+back/from
  - mind honest = honest, truthful, sincere, telling ... truth, trustworthy, reliable, on+the+level,
    straight+with, loyal, telling ME everything
  - mind like = friendly, fond, in+love, attracted, welcoming, sympathetic
  - mind angry = angry, furious, mad, annoyed, upset, cross, hostile, offended, enraged, irritated,
    aggressive, insulted, resentful, unfriendly
  - mind afraid = afraid, scared, frightened, terrified, nervous, worried, anxious, fearful,
    intimidated, spooked, panicking, uneasy, shaken
  - mind suspect = suspicious, on+to, onto, wary
  - mind know = aware, expecting, familiar+with
  - mind believe = convinced, fooled, persuaded, taken+in
  - mind want = interested, eager, keen, tempted
  - deed agree = willing, prepared+to, open+to
  - deed listen = listening, eavesdropping
  - deed = listening+to+ME/reason
  - deed follow = looking/searching+for+ME, after+ME, behind+ME, on+my/our+trail/tail
  - deed notice = watching ME, looking+at+ME
  - deed attack = about+to+attack
  - mind = pleased, glad, impressed, grateful, jealous, curious,
    surprised, sad, happy, bored, ashamed, sorry, confused, serious, sane,
    calm

# What a subject may be said to do.
verbs:
  - deed notice = notice/see/spot/hear/detect/sense/smell/catch/find/discover/glimpse+ME,
    notice END, catch+sight+of+ME, look+up/round/around END, look+my/our+way,
    pick+up+my/our+scent, make+ME+out, take+notice
  - deed listen = overhear, eavesdrop
  - mind seen = see, witness, spot, notice
  - deed attack = attack, fight END, fight+back/ME, shoot, bite, stab, lunge, pounce, ambush, kill/harm+ME,
    open+fire, draw WEAPON, pull WEAPON, go/reach for WEAPON, go/come for/at ME, lash,
    turn violent/hostile, retaliate, punch, jump ME, start fight, hurt ME/WHO, 
    fire+at/on/back/first, fire WEAPON, charge END, charge+at/in, charge ME END, hit ME/WHO/back,
    strike END, strike ME/WHO/first/back/at, rush ME
  - deed help = help, aid, assist, lend+a+hand, come+to aid/rescue/help, offer ... help, pitch+in
  - deed follow = follow/chase/pursue/tail/track/hunt/shadow/stalk/trail+ME, follow/pursue END,
    come/run+after+ME, give+chase
  - deed agree = agree END, agree+to, accept END, accept offer/deal/terms/bargain, consent,
    allow/permit+ME/it, cooperate, go+along+with, go+for+it, say+yes, take deal/offer/bribe/job,
    lower ... price
  - deed tell = tell+ME END, tell+ME+what/where/who/why/about/anything/everything, reveal, confess END,
    explain END, give+ME name/information, confide, give+up name/location/secret, come+clean, own+up,
    say where/who/what/why/more, talk END
  - deed arrive = arrive, turn+up, return END, come END, come+back/home END, show END, show+up
  - deed leave = go+away END, depart, flee, run END, run+away/off END, retreat, walk+away/off END,
    withdraw END, drive/ride/fly/wander/storm+off/away END, leave END
  - deed stop = stop/block/challenge/detain/intercept+ME, stand/get+in+my/our+way, bar way
  - deed betray = betray, double-cross, sell WHO out, turn+on/against+ME, turn/hand+ME+in/over,
    rat/snitch/inform/tell+on, give+ME+away/up, set+ME+up, stab ME in+the+back
  - deed = refuse, fail, stop, surrender, give+up, wait, stay, react, answer, call,
    forget, go+on+strike, see+to/reason/sense, see+WHO+again/out/off/home, tell+WHO, speak+up, turn+round/around
  - mind know = know, guess, realise, realize, understand, find+out, figure, work+out,
    have ... idea/information, HAVE heard, heard+of/about, expect
  - mind believe = believe, buy it/story/lie/excuse/that/this/act/explanation, fall+for, swallow,
    accept story/explanation/excuse
  - mind suspect = suspect, see+through, catch+on, smell+a+rat
  - mind lying = lie END, lie+to/about, bluff, trick/deceive/fool/con ME
  - mind honest = tell ... truth, mean+it
  - mind like = like/love/fancy/admire/respect+WHO, care+for/about+WHO, take/warm+to+WHO,
    have+feelings
  - mind angry = hate/resent/blame+WHO, take+offence/offense, hold/bear grudge, lose temper
  - mind afraid = fear, panic, dread
  - mind recognise = recognise, recognize, remember/know WHO END, know+who+I,
    know ... face, know+DET+own
  - mind want = want, wish, desire
  - mind think = think, assume, suppose
  - fact supply = have+any/some THING, stock THING
  - mind = feel, regret, trust, doubt, like, love, care, hate, mind, remember, enjoy,
    see+the+point/sense/reason, care+about THING/ABSTRACT, like+the+idea, change mind,
    make+up mind
  - fact works = work END, function, start END, have+power
  - fact sound = hold END, hold weight/together, bear/take/support weight
  - fact suits = fit+through/in/inside, reach END
  - fact fits = fit END, fit THING
  - fact open = open END, unlock END
  - fact alive = survive, live END, last/live night, live+through, pull+through
  - fact dead = die, perish, bleed+out
  - fact armed = have/carry/got WEAPON
  - fact same = match
  - fact leads = lead+to/out/outside/back/into/up/down, connect+to/with
  - fact growing = spread, worsen, get+worse/deeper/louder/stronger
  - deed reply = reply, respond, answer END, pick+up END, write/call/text/ring+back,
    answer phone/call/radio/hail/letter/message
  - fact = hear+from, have, own, carry, look/sound/smell+like, live+in/here/there/at/alone/nearby, work+for/at/with,
    leave note/message/anything/something/THING, lead, contain, exist,
    speak DET language
  # What befalls somebody is no deed: nobody hesitates to drown.
  - fact = fall, slip, trip, stumble, drown, faint, collapse, choke, freeze, starve, recover, wake,
    awaken, sleep, win, lose, succeed, miss, escape, go+free/mad/down/under/overboard, make+it,
    make port/shore/land, reach, find, discover, hear, sneeze, cough, blush, flinch, dream, inherit,
    crash, need, deserve, come+to/round END, catch+up, get+here/there/back, understand+ME,
    pass+out, nod+off, bleed, heal END, change, last, hit, beat, catch, break END, crack END
