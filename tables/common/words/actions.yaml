# Each row is "kind way = phrases". A row that begins with "maybe" gives way to any other verb,
# and "maybe" alone leaves the line unread.
verbs:
  - fight strike = attack, stab, swing WEAPON, slay, smite, bash WHO, smash WHO, clobber, cleave,
    hack WHO, chop WHO, cut WHO, cut down WHO, slice WHO, slice at, skewer, impale, behead,
    decapitate, bludgeon, pummel, pound WHO, elbow WHO, headbutt, head-butt, uppercut, rush WHO,
    rush at, lash out, lay into, tear into, wade into WHO, go for WHO,
    go for ... throat/eyes/knees/legs/kill/jugular/head, take out/down/on WHO, take swing/stab,
    bring down WHO, bring WEAPON down, finish WHO, run WHO through, beat WHO, claw at, claw WHO,
    maul, gore, backstab, ambush, assault, assassinate, murder, shank, shiv, cosh, pistol-whip,
    riposte, counterattack, counter-attack, swipe at, drive WEAPON,
    plunge/sink/bury/jam/ram/stick WEAPON, land blow/hit/punch, throw punch/hook/jab,
    press attack/advantage, jump WHO, pounce, set upon, flog, rough WHO up, rough up,
    break ... nose/arm/jaw/neck/leg, snap ... neck, injure, maim, cripple, tase, taser, stake WHO,
    crush WHO, destroy WHO, slam WHO, dropkick, wallop, clout, thrash, sic, hamstring,
    cut ... throat, slaughter, leap/spring/fly at WHO, hew, bayonet, flatten WHO, floor WHO,
    drive ... into ribs/chest/gut/heart/skull/throat/belly/face, drop THING on WHO, set BEAST on,
    take ... head off, let WHO have it, open WHO up, lay WHO out, barrel/plough/plow/crash into WHO,
    bash ... head/skull, smash ... over/into head/face/skull, throw SELF at WHO, hurl SELF at WHO,
    charge at, lunge at, shoulder-charge, bodycheck, disembowel, eviscerate, decimate, annihilate,
    obliterate, exterminate, butcher PERSON, drown WHO, smother WHO, scratch WHO, cudgel,
    spear-tackle, get rid of WHO, silence WHO, use WEAPON on/against WHO, attack back, charge END,
    charge with, kill END, kill WHO/it, beat it to death, charge it, swing ... at,
    go/come+in+swinging/fighting, give WHO taste, take DET best shot, hit back/out, make attack,
    deliver blow/kick/punch, aim blow/kick/punch, go for ribs/belly/gut/face/neck/knee/weak,
    get blow/hit/punch in, put WEAPON through/in/into, ram WHO, throw elbow/knee/kick,
    poke WHO with, prod WHO with, waste WHO, whale on, tear WHO apart, rip WHO apart, rip into,
    bury WEAPON, mow down, mow WHO down, blindside, sucker-punch, sucker punch, coldcock, kneecap,
    roundhouse, stamp WHO, pulverise, pulverize, vaporise, vaporize, get+at WHO, have+a+go+at,
    give ... both barrels, put ... to sword, get first blow/hit/punch,
    belt/deck/sting/rake/execute/dispatch/whip/pierce/gut/stun/sap/hurt/savage/eliminate/batter WHO,
    thrust at/WEAPON, thrust END, sever/lop ... head/arm/hand/tentacle/leg, nail/clock WHO with,
    flail at, batter at WHO, kick/push/tip/topple/knock/roll THING ... on/onto WHO/it END,
    gut/stun/hurt/eliminate/whip/pierce+it, slip/slide WEAPON into/between ... ribs/back/heart/neck,
    shield+bash, jump/leap on/onto its/his back, kick/roll/push/drop/tip ... down+on/onto WHO/thing,
    kick/shove/roll/push THING at/into WHO/OWNER, charge ... at WHO,
    hit/kick/strike/punch/slap/smack/thump/whack/jab/bite/slash/swat/club/knee/sock/slug/stomp/
    trample/spear/knife WHO/it/FLESH,
    hit/kick/strike/punch/slap/smack/thump/whack/jab/bite/slash/swat/club/knee/sock/slug/stomp/
    trample/spear/knife END,
    hit/kick/strike/punch/slap/smack/thump/whack/jab/bite/slash/swat/club/knee/sock/slug/stomp/
    trample/spear/knife+at/with/first/back,
    hit/kick/strike/punch/slap/smack/thump/whack/jab/bite/slash/swat/club/knee/sock/slug/stomp/
    trample/spear/knife/slam/smash/bash ... head/face/jaw/nose/throat/knee/knees/shin/groin/ribs/
    eye/eyes/snout/tentacle/flank, swing+at, swing+for WHO, swing for his/her/its/their,
    knock WHO out/down/over/cold/flat/senseless/off, knock out/down WHO, take WHO out/down END,
    beat up WHO, finish off WHO, slam into WHO, cut/hack/chop ... head/arm/hand/tentacle off,
    kill OWNER/DET/SOMEONE END, come/go+at WHO, cut/slash/hack way through WHO, bring WHO down END,
    crack WHO over/on/across/with, stick WHO with, hack/cut at WHO/it/FLESH, slit ... throat,
    brain/wound/harm/squash WHO, lunge END, lunge with, stamp/stomp on WHO/it/his/her/its/their,
    charge WHO/in/forward/line/position, charge into WHO,
    drive/plunge/thrust ... into/through heart/eye/neck/back/knee/side/flank, put+the+boot+in,
    put/drive/ram shoulder into WHO, break/smash ... over WHO/OWNER/his/her/their,
    heave/roll/tip/send ... at WHO, swing it/THING at WHO/his/her/its/their,
    jam/ram/drive ... into his/its/their eye/throat/neck/mouth/face,
    go for his/her/its/their ... arm/hand/leg,
    drive/swing MY/her/his pick/fist/boot/knee/elbow into/at, put WHO down for good
  - fight = fight, duel, brawl, engage WHO, pick/start fight/brawl, defeat, vanquish, outflank,
    feint, retaliate, drive WHO off/back/away, drive off/back WHO, cross swords/blades, fence with,
    enter fray, join fight/fray/battle, fight way, end fight, skirmish, blind WHO, square off,
    go toe, turn to fight, get upper hand, get+in+close, lead charge/attack/assault, make stand,
    take fight to, force WHO back, push WHO back, gang up, harry, storm PLACE/DOOR/VEHICLE/wall,
    trade/exchange blows/shots/fire, take on WHO, take WHO on END, surround/flank/overwhelm WHO,
    close with WHO, square up to, spar with WHO, raid PLACE/VEHICLE,
    throw/kick/fling/blow/spray ... in/into eyes/face, battle WHO, face BEAST, drive WHO from/out,
    turn+on+WHO with, take WHO out/down with, throw/fling ... over WHO to blind, run+at WHO,
    slash/stab/lash+out, kick/knock/slap/shoot WEAPON away/from/out/aside,
    knock/kick/slap ... out of OWNER/his/her/their hand/hands/grip, arm-wrestle, swing THING END
  - fight shoot = shoot, open fire, return fire, snipe, gun down, gun WHO, let fly,
    pull/squeeze trigger, empty WEAPON, strafe, lay down ... fire,
    throw/hurl/lob/fling/toss/chuck/sling WEAPON, throw/hurl/lob/fling/chuck/sling ... at WHO,
    put bullet/arrow/round/bolt/slug, launch WEAPON, bombard, torpedo, harpoon, pick WHO off,
    outdraw, suppress WHO, nock, line up shot, nuke, put round/bullet/arrow/bolt through/in/into,
    send arrow/bolt/bullet, let WEAPON fly, get shot off, headshot,
    use gun/pistol/rifle/bow/blaster/crossbow/shotgun/revolver, draw bow/bead, give covering fire,
    provide covering/cover fire, man guns/turret/cannon, quickdraw, let off round/shot/burst,
    spray ... with bullets/fire, put ... sights, target/pepper/shell WHO/VEHICLE,
    loose WEAPON/at/shot/bolt/volley, fire END,
    fire WEAPON/shot/bolt/round/volley/burst/barrel/broadside, plug WHO END, blast/zap WHO/it/at,
    pick off WHO, take+DET+shot, take aim, aim+at, aim WEAPON,
    aim+for FLESH/THING/head/eye/eyes/legs/knees, draw+on WHO END, spray WHO with,
    fire+at/on/upon/into/back/from/through/over/twice/blind, fire it/THING/DEVICE at/into,
    unload/empty WEAPON/magazine/barrels into/at, unload on WHO, open+up+with WEAPON,
    squeeze off shot/round/burst, kick THING off at
  - fight grapple = subdue, overpower, strangle, garrote, garrotte, disarm WHO, disarm ... of,
    grab/seize WHO, hold WHO down, shove/push WHO, handcuff, tie WHO, tie up WHO, bind WHO,
    apprehend, lasso, headlock, manhandle, twist ... arm/wrist, struggle free, net WHO,
    drag WHO down, grab/snatch ... WEAPON from, get WHO in headlock/lock/chokehold,
    tear/rip/pull/snatch/take WEAPON from/away/out, hold WHO still, haul WHO off, throw WHO off/out,
    put WHO off VEHICLE, kidnap, abduct, incapacitate, immobilise, immobilize, shackle, entangle,
    ensnare, bear-hug, pull/knock WHO off/from horse/saddle, throw ... off back,
    shake/throw WHO off back, get WHO off ME, hold WHO back from, drag WHO off/away from,
    take WHO to ground/floor, get WHO on ground/floor, wrestle WEAPON, wrestle ... from WHO,
    throw/cast/drop net over/on/at, pin/trip/capture/collar/gag/choke/throttle WHO/it,
    grapple/wrestle END, grapple/wrestle WHO/it, grapple/wrestle with/for WHO/it/WEAPON,
    throw WHO END, throw WHO over/down/to/against/through/overboard,
    cuff/restrain/arrest/tackle WHO/it, tackle END, wrest ... from, bundle WHO into/out/through,
    break hold/grip, break free of WHO/OWNER/his/her/its/their, take WHO hostage/prisoner/alive,
    sweep ... legs, sweep WHO off feet with, get arm around/round neck/throat,
    slam/pin WHO against/to
  - fight defend = parry, fight off, hold ground/line, stand ground, raise shield/guard, take cover,
    dive/duck/roll for cover, keep WHO at bay,
    evade/avoid blow/attack/strike/swing/shot/fire/claws/WEAPON, roll aside/away/clear,
    roll/get/jump/dive/leap out of way, ward off blow/blows/attack, hit+the+deck/dirt/floor/ground,
    throw SELF flat/aside/down, duck under swing/blow/WEAPON/punch/arm, keep/put guard up,
    brace for attack/charge, hold bridge/pass/gate/position/wall, keep WHO back,
    turn blow/WEAPON aside, catch blow/WEAPON on, withstand attack/charge/assault, avoid being hit,
    dodge WEAPON, keep WHO off/back/away with, keep WHO off, hold stairs/doorway/corridor/hill,
    keep WHO from getting/reaching, catch ... on shield, get shield up, get behind shield/cover,
    ward WHO off, beat WHO off/back, fight WHO off, stave WHO off, hold PLACE against,
    roll/slide/dive+under ... blow/swing/claws/jaws/tail/blade/axe, weave/bob/counter END,
    counter blow/attack/with, bob and weave, block/deflect/dodge/sidestep/defend END,
    block/deflect/dodge/sidestep/duck blow/attack/strike/swing/shot/punch/charge/lunge/thrust/bite/
    claws/bolt/bullet/WEAPON/WHO/it, block with, defend SELF/against, fend off, fend WHO/it off,
    hold WHO off, hold off WHO, roll with punch/blow, repel WHO/attack, drop+flat
  - fight protect = defend WHO, cover ... retreat/escape, step/get/stand/jump between,
    throw/put SELF between/in, step in front, take blow/hit/bullet for, interpose, defend PLACE,
    watch OWNER/DET back, stand guard over, draw ... off WHO, keep WHO safe, keep WHO behind,
    draw ... away from WHO onto, look out for WHO END,
    guard/shield/protect/safeguard WHO/PLACE/VEHICLE, cover WHO END, cover WHO while/from/as,
    stand over WHO with, get WHO behind ME, guard DOOR
  - maybe fight = draw/unsheathe/ready/raise/pull/load/level/grab/reach WEAPON, reach/go for WEAPON,
    reload, dive at WHO, fake/feint+left/right/high/low, stop WHO from,
    hit/kick/strike/punch/slap/bite/slash/jab/club/smack DET ... with WEAPON, kill DET,
    swing WEAPON, spit in/at, put two/one in, fire
  - sneak creep = sneak, creep, tiptoe, slink, skulk, infiltrate,
    steal past/into/across/through/away/up/along/out, get/edge/move/go/make/crawl past WHO,
    avoid detection/notice/cameras/sensors/searchlights/attention, evade detection/sensors/patrol,
    bypass WHO, stow away, trespass, keep/stick to shadows, circle behind, move silent,
    smuggle SELF, gatecrash, stealth, get/go/make/move ... unseen/unnoticed/undetected,
    work way round/around/behind, stay downwind, get behind WHO, sneak way, crawl past, steal+away,
    ease DOOR open, avoid being seen/spotted/noticed/heard, edge past, get+close ... without,
    get inside ... unseen, get in through window/back/roof, come in through window/roof,
    pad/ghost/slip+past/by/through/into/in/out/away/across/along/down/up/inside/round/around/behind/
    off/aboard/back/over/among, skirt WHO/PLACE/round/around, stay/keep+low, get+the+drop,
    sidle past/up/round/around/behind, crawl/belly-crawl ... WHO sleep, belly-crawl,
    run+silent/dark, avoid WHO, slip+away/out from/of
  - sneak hide = hide, conceal, lie low, lay low, lie in wait, lie still,
    duck/crouch/dive/get/slip behind/under/beneath, stash, cover tracks/trail/traces,
    stay/keep hidden/still, stay/keep out of sight, go to ground, play dead, press/flatten SELF,
    get rid of body/evidence/WEAPON, bury evidence, wipe ... prints/fingerprints, hole up,
    stay in shadows, cover DET scent, dump BODY/WEAPON, ditch BODY/WEAPON/evidence,
    destroy/burn evidence, get under bed/table/desk,
    wait in/behind/under CONTAINER/shadows/dark/bushes, wait in ambush, keep to cover,
    get out of sight, take cover from view, sink into shadows, flatten against,
    lie+flat/down+in/behind/under, lie+flat, go+prone, keep+flat, mask scent/signal/signature,
    melt/fade/vanish/disappear/shrink into shadows/undergrowth/bushes/CONTAINER, bury BODY/WEAPON,
    tuck THING under/behind/into/inside, duck into PLACE/DOOR/CONTAINER,
    dispose of BODY/WEAPON/evidence, hunker down/behind, wait for WHO to pass/leave/go,
    make SELF small, crouch in/among, lurk, camouflage, secrete, keep ... hidden,
    lie+in ... until/while, lie+in ditch/grass/reeds/bracken/mud,
    pull tarp/tarpaulin/blanket/canvas/sheet over ME/SELF
  - sneak steal = steal, pickpocket, pick pocket, pilfer, filch, rob, burgle, burglarize, shoplift,
    purloin, thieve, lift ... from/off WHO/OWNER/PRONOUN,
    lift key/purse/wallet/keycard/badge/watch/pouch, cut purse, make off with,
    slip ... into/in/from pocket/drink/cup/bag/coat/glass/belt, embezzle, heist, relieve WHO of,
    slip THING/draught/powder/pill/drug/sedative ... into/in, slip ... into FOOD,
    get ... off OWNER belt, return ... before, liberate THING,
    slide/tuck/stuff/drop THING/DOCUMENT/it into pocket/coat/sleeve/jacket,
    pinch/swipe THING/OWNER/it, palm/pocket/nick/nab THING/it/OWNER/DET, poach/rustle BEAST,
    help SELF to, lift THING off/from, lift OWNER/his/her/their THING,
    siphon fuel/petrol/gas/money/funds, switch/swap THING END,
    take OWNER/his/her/their THING/WEAPON while/without,
    take OWNER uniform/key/keys/wallet/purse/badge
  - sneak unlock = unlock, lockpick,
    pick lock/padlock/DOOR/CONTAINER/cuffs/handcuffs/manacles/shackles, jimmy, jemmy,
    crack safe/vault/lock/combination, break into PLACE, open lock/safe/vault/padlock,
    slip latch/lock/cuffs, work lock/latch, bypass lock/DOOR, let SELF in, get past lock/DOOR,
    get into safe/vault/CONTAINER, crack open safe/vault, try lock, spring lock, work on lock,
    use lockpick/lockpicks/picks/hairpin, tease lock, work/rake/feel tumblers/pins/dial,
    jiggle/shim lock/latch/handle, try combination, open locked, break+in END,
    break+in through/by/at, get lock/safe open, pop lock,
    work/get cuffs/handcuffs/lock/padlock open, card DOOR, break+into DET
  - sneak tail = tail, follow WHO, trail WHO, follow/trail VEHICLE, see where WHO go,
    keep WHO in view, follow at distance, shadow WHO/VEHICLE/it, shadow END,
    keep/stay ... behind WHO/VEHICLE, stalk WHO/it, hang back and follow
  - sneak eavesdrop = eavesdrop, overhear, listen in, listen at/through,
    listen to conversation/talk/meeting, snoop on, wiretap, tap phone/line/call/comms, read lips,
    intercept message/call/transmission/signal, make out what WHO, get close enough to hear,
    bug PLACE/DEVICE/VEHICLE, put/press ear to/against,
    listen to WHO talk/argue/whisper/through/from, hear/catch what WHO
  - sneak disguise = disguise, impersonate, pose, masquerade, dress as/up/like, pass as/for,
    pass SELF, pretend to be, go undercover, blend in as, assume identity, mimic, imitate,
    put on uniform/disguise/accent/mask, play part/role, act like, act natural/casual, keep cover,
    maintain cover/disguise, walk/stroll/stride in like, act as, pass for, go in as,
    wear disguise/uniform/mask, don, borrow uniform, act part, look like I, infiltrate ... as,
    play+the PERSON
  - maybe sneak steal = snatch THING/it
  - maybe sneak unlock = try handle/knob, try+the+DOOR END
  - sneak = smuggle, get ... past WHO, pass ... note, plant ... on WHO, leave/lay false trail,
    melt/fade/vanish/disappear/blend into, lose SELF in crowd/PLACE/throng, blend in/with,
    keep ... secret, go+dark, keep head down, double+back, shake/throw ... off scent, cover up,
    cheat, lift/steam/ease seal/envelope, steam THING open, swap/switch ... for,
    plant evidence/bug/tracker/WEAPON/DOCUMENT, spike FOOD, put ... back so/before,
    tamper with FOOD, slip WHO DOCUMENT/key, slide/slip DOCUMENT under/into,
    get ... message/letter/word to ... without, slip DOCUMENT to
  - talk persuade = persuade, convince, talk way, urge, plead, beg, implore, reason with, cajole,
    entreat, beseech, bring WHO round/around, make/plead/state/press case, enlist, recruit,
    petition, wheedle, dissuade, ask WHO to,
    ask ... for help/aid/permission/shelter/passage/favour/favor/loan/money/lift/ride,
    call in favour/favor, pull strings, change ... mind, gain/earn/win ... trust, sell WHO on,
    turn WHO against, get WHO on side, get WHO onside,
    get permission/audience/invitation/help/support, seek audience/help/aid/permission,
    make appeal/plea/argument/case, talk sense, talk WHO out of, make WHO see/understand/listen,
    win ... support/approval/vote, gain ... support/entry/audience, nag, pester, badger, vouch,
    intercede, plead case, defend SELF in court, rally support, beg off, wangle, finagle,
    secure passage/help/aid/funding, talk WHO off/into/round/around, impress on/upon, press point,
    lay out plan/case/facts/evidence, ask nicely, encourage WHO to, get WHO to agree, put+in word,
    speak+for/on, speak up for, make pitch, state/argue ... case, ask ... to let/help,
    land/get job/contract/gig, pitch idea/plan/WHO, prove ... to WHO, prove innocence,
    write/compose/send/pen/draft ... begging/imploring/urging/pleading/asking, throw SELF on mercy,
    ask WHO for minute/minutes/time/chance/room/bed/job/work/food/water/mercy,
    ask WHO ... for ... minute/minutes, appeal to/for,
    sway/guilt/shame/tempt/lobby/coax/convert WHO, argue that/for/against, get+WHO+to, get WHO to,
    talk WHO out, win WHO over/round, win over WHO, prevail on/upon, suggest/propose that,
    insist on/that, apologise/apologize, ask ... for ... help/minute/minutes/time, ask WHO for,
    ask for ... help, talk DET ... into/out, sweeten/jolly/bounce/steer/nudge WHO into,
    sweeten DET ... into,
    get DET ... to help/play/let/agree/come/give/sign/leave/stop/open/join/lend/stay/go, ask+to,
    ask+for permission, make ... apology, work+on PERSON
  - talk lie = bluff, deceive, fib, mislead, dupe, hoodwink, bamboozle, swindle, scam, fast-talk,
    fast talk, pretend, feign, spin story/tale/yarn/lie, make excuse,
    invent story/excuse/name/reason, tell ... lie/fib, play dumb/innocent/along/fool,
    act innocent/dumb/surprised, bullshit, blag, gaslight, give false/fake, frame WHO,
    feed WHO lie/line/story, string WHO along, fake illness/injury/faint, misdirect,
    throw WHO off scent/trail, keep up act/lie/pretence/pretense, put on act, make out that,
    cook up story/excuse/alibi, concoct story/excuse/alibi, give alibi/excuse,
    dodge/evade/deflect question, exaggerate, fabricate story/alibi/excuse, feign ignorance,
    talk way out, flash fake/forged, show ... fake/forged, present fake/forged, play sick,
    spread rumour/rumor, scapegoat, lie END, look WHO in eye and lie, claim to/that/I,
    play/act+drunk/dead-drunk/lost/stupid/ignorant/deaf/ill/helpless/dumb,
    fake ... limp/seizure/cough/smile/accent/tears/attack, sell lie/story/bluff,
    make+up story/excuse/name/reason/alibi/something, cover for WHO, deny,
    fool/trick/con/hustle WHO/it, lie+to/about/that/through, pass ... off+as,
    tell WHO I/we BE ... inspector/inspectors/police/expected/invited, sell act
  - talk threaten = threaten, intimidate, menace, bully, browbeat, blackmail, extort, coerce,
    lean on WHO, stare ... down, stare down, warn WHO off, shake WHO down, strong-arm,
    put pressure/screws, brandish, point/level/wave/hold WEAPON at/to, face WHO down,
    give ultimatum, unnerve, call ... bluff, put WEAPON to/against, press WEAPON to/against,
    hold WHO at gunpoint/knifepoint, scare WHO off, sweat WHO, show WHO WEAPON, bare teeth,
    tell WHO to back/leave/drop, force WHO to, make WHO back, get in face, stare WHO, glower,
    get tough, play bad cop, let WHO know what happen, remind WHO who/what, get rough,
    grab WHO by collar/throat/lapels/shirt, back WHO into/against, show WHO who,
    give WHO ... last chance/warning, hiss/roar at,
    cow/pressure/scare/frighten/terrify/spook/shoo/torture WHO/it, growl/snarl/glare at,
    face/shake down WHO, loom/tower over WHO, put+the+fear, squeeze WHO for, make WHO talk END,
    crack whip at, out-stare, outstare
  - talk bargain = bargain, haggle, barter, negotiate, trade, bribe, sell, purchase, hire,
    strike/make/cut/broker/propose deal/bargain/offer/trade/truce, parley, parlay, dicker,
    fence THING, pawn, talk ... price, get ... price/discount, beat ... price,
    slip WHO coin/money/cash/note/twenty/fifty, ransom, book room/passage, settle debt,
    come to terms, get WHO to lower/drop, knock ... off price, strike price, talk terms/business,
    make WHO offer, buy/pay WHO off, pay off, get paid, collect payment/debt/reward/fee,
    ask for raise/discount/advance, charter, auction, outbid, name price/terms, ask price,
    offer ... in exchange/return, negotiate passage/terms/price/fee/deal, buy way, pay way,
    cut WHO in, go halves, meet ... halfway, drive ... bargain, talk WHO down to,
    get ... cheap/cheaper, put ... on tab/credit, ask for credit, trade ... for,
    make bid/counteroffer, counter-offer, undercut, peddle, flog THING,
    slip WHO five/ten/fiver/tenner/bill/dollar/credits, pay WHO/for/toll/fare/ransom,
    grease palm/palms/WHO, sweeten deal/offer/pot, bid on/for, rent, tip WHO END, exchange ... for,
    bet/wager WHO, offer ... for,
    offer WHO ... coin/gold/money/cash/silver/share/cut/half/credits/job, buy ... from/off WHO,
    offer+to+parley/trade/pay/buy/sell, offer WHO ... instead, broker, offer ... job/jobs,
    promise ... in return/exchange, offer DET ... for
  - talk ask = ask, interrogate, interview, inquire, enquire, quiz, consult WHO, press WHO,
    pump WHO, probe WHO, sound WHO out, sound out, canvass, cross-examine, debrief, get WHO talking,
    get WHO to talk/tell/say/confess/admit/reveal/open/spill, draw WHO out, pick ... brain,
    gather rumours/rumors/gossip, find out from, demand answers/explanation, demand to know,
    work contacts/street, coax/pry/worm ... out of WHO, show WHO photo/photograph/picture/sketch,
    show photo/photograph/picture/sketch around/round/to, get ... talking, find out what WHO know,
    see what WHO know, learn what WHO know, get information/answers/directions/name/story/details,
    get WHO to explain, chat ... about, talk ... about, question WHO, seek advice/counsel,
    press for, get confession, extract confession/information, make inquiries/enquiries,
    loosen ... tongue, call/phone/ring ... for information, tease ... out of WHO, quiz WHO,
    put question/questions, pose question, raise subject, find out ... from WHO, work WHO for,
    brace WHO about,
    get truth/story/name/answer/answers/information/address/details/location/secret/confession out/
    from, grill WHO, question END, fish for information/gossip/news/details/name, gossip with,
    make WHO tell/say/confess, work WHO with, work crowd/room and find,
    ask WHO for name/news/directions/information/details/story/advice/address
  - talk calm = calm, pacify, placate, appease, mollify, soothe, talk WHO down,
    defuse situation/tension/argument/row/fight, de-escalate, deescalate, settle WHO, quieten,
    shush, mediate, make/keep peace, break up fight/argument/brawl, steady BEAST,
    coax/approach/befriend/feed BEAST, win BEAST, ease tension, keep WHO calm,
    get WHO to calm/relax, show ... no harm, whisper to BEAST, reassure BEAST,
    settle dispute/argument/quarrel/feud, stop fight/argument, break it up, talk to BEAST,
    call truce, make up with, patch things, keep WHO quiet, smooth over/things, gentle BEAST,
    coax WHO down/out ... with FOOD/banana/treat, quiet/hush/lull/tame WHO/it, pet/stroke BEAST,
    cool WHO down, talk down WHO, coax BEAST across/over/through/into/out/down, charm BEAST
  - talk charm = charm, flirt, seduce, flatter, woo, sweet-talk, sweet talk, befriend, compliment,
    schmooze, chat up, chat WHO up, make friends/impression, ingratiate, socialise, socialize,
    carouse, banter, cosy/cozy up, buy WHO drink, buy round, turn on charm, work room,
    ask WHO to dance, beguile, make WHO laugh/smile/blush, get on ... side,
    win ... heart/affection/favour/favor, bat eyelashes, be nice/polite/charming/friendly,
    dance with, make conversation, get to know, warm WHO up, crack joke,
    give WHO gift/present/flowers, share drink/meal, drink with, confess love/feelings, hit on,
    put WHO at ease, play good cop, hobnob, win crowd/room/audience, make good impression,
    give WHO ... smile, flash smile/grin, suck up, fawn, curry favour/favor, wine and dine,
    treat WHO to, take WHO out for/to, stand WHO drink, amuse, toast WHO, get WHO drunk,
    butter WHO up, butter up, kiss/tease/court/humour/humor/romance/praise/dazzle/impress/ply WHO,
    bond/joke with, break+the+ice with WHO, mingle, pour WHO ... drink/whisky/glass/another,
    ask WHO+out+for/to/on, turn+the+charm
  - talk command = command, instruct, rally, tell WHO to, pull rank, take charge/command,
    give order, organise/organize WHO, forbid, flash badge, call WHO off, motivate, incite,
    shout/yell at WHO to, flash/show card/pass/credentials/warrant/ID/badge/papers,
    call for order/silence/quiet, get WHO moving, keep WHO in line, whip WHO into, lay down law,
    put foot down, take control of WHO, delegate, summon PERSON, whip up crowd/mob/WHO,
    shout WHO down, call WHO to heel, sic BEAST, order WHO, order ... to,
    order retreat/attack/charge/halt/evacuation, bark order/orders/at,
    dismiss/inspire/rouse/marshal/muster WHO, call off WHO, demand that/entry/silence, stir up WHO,
    send WHO ... to, command silence, order+it+to/out/back/away
  - talk distract = distract, taunt, goad, provoke, insult, heckle,
    cause/create/make/stage distraction/diversion/scene/commotion/noise,
    keep WHO talking/busy/occupied/chatting/distracted, keep it talking/busy/chatting,
    draw ... attention/fire, draw/lead WHO away/off, play for time, change subject, delay WHO,
    entice, keep WHO from noticing/looking, hold ... attention, attract attention,
    throw ... to distract, start argument, kick up fuss, make fuss/racket, keep WHO occupied, jeer,
    rile, antagonise, antagonize, wind WHO up, throw stone/rock/pebble to,
    bait/divert/needle/mock/lure/decoy WHO/it, stall END, get ... attention, throw fit/tantrum,
    keep WHO ... busy/talking/occupied, stall WHO/for, throw voice, buy ME time,
    cause stampede/panic, keep DET busy/talking/occupied/chatting
  - talk perform = sing, juggle, busk,
    play song/tune/music/lute/fiddle/harp/flute/piano/guitar/violin/drum/pipes/set/ballad/melody/
    lullaby, tell story/tale/joke, give/make/deliver speech/sermon/toast/lecture/performance/eulogy,
    preach, orate, address crowd/council/assembly/court, put on show, serenade, audition, strum,
    take stage, regale, waltz, play for WHO, give reading/recital/concert, read poem,
    do trick/impression, perform trick, improvise song/speech/poem/verse, emcee, yodel, declaim,
    narrate, dance END, dance for, perform END, perform for/song/play/dance,
    recite poem/poetry/verse/ballad/saga/epic, entertain WHO, hum tune/song/lullaby, propose toast
  - talk = talk, speak, chat, converse, discuss, confront, accuse, confess, confide, greet, thank,
    vow, communicate, strike up, make small talk, make contact, reach out to, testify, come clean,
    complain, protest, break+the+news, send message/word/signal/call/distress/letter/SOS,
    rouse WHO from, open channel, raise ... on radio, call for/in backup/reinforcements/evac,
    have word, get in touch, denounce, present evidence/case/findings, tell WHO truth,
    say goodbye/sorry, make call, reply, respond, address WHO, flag down, knock on/at DOOR,
    broadcast, transmit, announce, declare, open up to, catch up over, hint, let+slip, let+on,
    let WHO know, inform, notify, describe, recount, congratulate, identify SELF, talk it over,
    answer question/questions, give evidence/statement/answer, stand up for, speak up, call WHO out,
    bring/steer/turn conversation/talk/subject, bring WHO up to speed, fill WHO in, level with,
    own up, say DET piece, call meeting, pass on message/word/news, spread word, leave message/note,
    talk shop, make introductions, exchange words/pleasantries, share news/story/secret/plan,
    ring WHO, ring+up, phone/text/radio/email/telephone/message WHO,
    blink/flash ... light/lights/lamp/lantern/torch in/at/to, write+to, mend fences,
    hammer/bang/pound/rap/knock on DOOR, fire off email/message/letter/text, ping WHO, break+it+to,
    raise matter/issue/question, telegraph, cable WHO, wire WHO, explain, justify, invite, warn,
    suggest, propose, advise, insist, request, assure, point+out, argue, debate, remind WHO,
    recommend, make amends, challenge WHO, promise, admit, introduce SELF/WHO, swear to/that/oath,
    get+through+to WHO, tell WHO, read+out/aloud to, read DOCUMENT/it out/aloud to,
    read+out DOCUMENT, tip WHO off, have+it+out, reveal ... to, hail VEHICLE,
    get ... call/message through/to, flash/tap/send SOS/morse/warning, tap+out/back, call+my WHO,
    present/show warrant/papers/credentials/letter, alert/brief/welcome/teach/expose/hail WHO,
    signal WHO/to/VEHICLE, blame WHO, manipulate WHO, offer WHO, offer to, surrender, demand, scold,
    reprimand, rebuke WHO, berate, lecture WHO, chide, tell WHO off, stand+up+to WHO, defy WHO,
    break ... news, catch ... eye, catch WHO in lie, nod to/at, shake WHO awake, make WHO drink/eat,
    leap/come to ... defence/defense, pay visit, take+the+blame, patch+through,
    bring+up ... gently/with/over, teach, rouse PLACE/DET, bang/hammer/knock+on, ring+the PLACE,
    dare WHO
  - maybe talk = tell, say, call, shout, yell, whisper, answer, phone, radio, contact, signal, text,
    message, report, mention, scream, show WHO, wave, meet, whistle, beckon, refuse, wake WHO,
    approach PERSON, dial, reveal, bellow, hail, offer, hum, recite, boast, brag, bring+up,
    ring bell/gong, nod, gesture, mime, mouth, murmur, mutter, hiss, bark, growl, snarl, roar, joke,
    tease, praise, gossip, coo, croon, cry+out, bow, curtsy, curtsey, salute, hand over/round,
    quote, remind, correct WHO, interrupt, agree, decline,
    give DET ... whistle/shout/call/signal/password/name, appeal, pressure, reason, challenge,
    alert, dismiss, encourage, forgive WHO, coax, hand/give/pass/show/lend WHO
  - search look = look for/around/round/about/in/inside/under/behind/through, scour, rummage,
    ransack, hunt for/through/around, snoop, dig through, dig around,
    go through CONTAINER/pocket/things/belongings/PLACE, toss PLACE, turn ... upside,
    check PLACE/CONTAINER, check for/under/behind/inside, check ... for, investigate PLACE,
    feel for/around/along, have/take look around/round, tap wall, gather clues/evidence, fumble for,
    look for way, find way in/into/out, check out PLACE, turn out CONTAINER, turn PLACE over,
    go over PLACE, dig for, dig in CONTAINER, look up/down/out/into PLACE/CONTAINER,
    peek/peer into/inside/under/behind, shine light/torch/flashlight/lantern, scan for,
    scan ... for, sweep for, canvass PLACE, cast around, rootle, pick through, sort through,
    go looking, wander ... looking, scout out/ahead, have/take look,
    have/take look under/in/inside/behind, go room/door/house to room/door/house,
    work through PLACE, lift rug/carpet/floorboard/mattress, pull up floorboard/carpet,
    knock on wall/walls/panels, give PLACE once-over, go back over, take PLACE apart,
    tear PLACE apart, feel about, look+into, nose/root/poke+around/round/about/through/in/into,
    rifle/comb THING/through, comb ... for, toss CONTAINER/VEHICLE END, turn over PLACE,
    fumble in/through/for, explore/loot PLACE/CONTAINER/VEHICLE, scout for,
    grope for/around/along/about, sift through,
    go through OWNER/his/her/their THING/things/stuff/post/belongings, look THING/PLACE for,
    feel+through/in, sweep PLACE for, see what ... in CONTAINER, find THING/OWNER,
    tap/sound wall/floor/panel for, search END,
    search THING/DET/OWNER/for/through/among/around/under/behind/in/inside/it, sift DET
  - search examine = examine, inspect, look at/over, look THING over, scrutinise, scrutinize,
    analyse, analyze, appraise, take/have/get look at, study THING, frisk, pat WHO down, pat down,
    search WHO/BODY, loot BODY, autopsy, dissect, diagnose,
    run test/tests/scan/diagnostic/diagnostics/analysis, peer at, perform autopsy, swab,
    check ... pulse, authenticate, check DOOR/THING/DEVICE/BODY/WEAPON for,
    hold THING/DOCUMENT up to, look closer/closely, take closer look, turn THING over,
    run fingers/hand over/along, take prints/fingerprints, lift prints/fingerprints, x-ray, assay,
    determine cause/age/origin, work out how DEVICE, process scene,
    scan DEVICE/VEHICLE/derelict/wreck/planet, look under hood/bonnet, dust for, dust ... for,
    check/identify/test/probe/scan/investigate THING, taste/sniff/smell THING/it, take sample,
    investigate noise/sound/smell, hold lantern/torch/light/candle up/close
  - search track = follow tracks/trail/prints/footprints/scent/blood/spoor/signal/smell/sound/drag/
    marks/footsteps/hoofprints/lead/money, pick up trail/scent/tracks, hunt WHO, hunt down,
    run down lead, read tracks/trail, find trail/tracks, look/search for tracks/footprints/trail,
    sniff out, follow ... trail/tracks/prints/footprints/signal/scent, find where WHO went,
    work out where WHO went, trace call/signal, track down, locate source/signal, find source,
    follow sound/noise/voice/smoke/light/lights/cries/screams/music/clue/clues, pick up ... trail,
    run trace, work/figure out which way, track WHO/it/VEHICLE/THING/OWNER, trace WHO/it/VEHICLE,
    follow nose/barking/howls/droppings/drips, follow BEAST nose,
    follow her/his/its/their/OWNER nose/barking/voice/tracks/trail,
    follow drops/drips/wool/thread/string/ruts/stains/crumbs/wire/cable/pipes,
    cast about for tracks/trail
  - search study = study/search/check/consult/examine/scan/comb/review DOCUMENT, research, decipher,
    decode, translate, interpret, pore, peruse,
    go/look/dig/leaf/flip/sift/search/comb/trawl through DOCUMENT, cross-reference, cross-check,
    audit, make sense, crack code/cipher/case, dig up dirt, google, gather information/intel,
    run plate/plates/prints/name/search, hit books/library/archives, connect dots,
    search/check archives/library/internet/web/net, work DOCUMENT, check ... against,
    compare DOCUMENT, pull DOCUMENT, dig out DOCUMENT, look for ... in DOCUMENT,
    find ... in DOCUMENT, read up, bone up, swot, crack riddle/puzzle, answer riddle, unscramble,
    reason out, put together clues/pieces, put clues/pieces together, run numbers,
    do research/maths/math/sums, background-check, run ... through database/system/computer,
    search online, look online, theorise, theorize, pull/bring/call up DOCUMENT, check DOCUMENT for,
    play/watch/rewind/replay DOCUMENT/tape/video, look at DOCUMENT, work through DOCUMENT,
    wade through DOCUMENT, hunt through DOCUMENT, make out DOCUMENT, follow paper,
    look+into ABSTRACT/PERSON/DOCUMENT,
    look+into death/murder/disappearance/history/background/case, scroll through,
    read/skim/browse/review/consult/understand DOCUMENT/it, read+through/about/what, study END,
    puzzle out/over, solve, piece together, piece ... together,
    look+up WHO/DOCUMENT/name/word/number/address, look WHO/it up, go over DOCUMENT,
    dig into OWNER/DOCUMENT/ABSTRACT/his/her/their, crunch numbers,
    work/figure out DOCUMENT/code/meaning/pattern, crack ... code/codes, study DOCUMENT,
    study+DET ... DOCUMENT, read+DET, mine DOCUMENT, read+aloud
  - search watch = watch, observe, listen, keep watch/lookout/eye/guard, stand watch/guard,
    take watch, stake out, stake PLACE out, read WHO/room/face/expression/situation/mood/crowd,
    study WHO/face/expression, scan horizon/crowd/PLACE/sky/treeline/area/faces, peek, monitor,
    surveil, perceive, strain ears/eyes, weigh up, get read, stay alert, steal glance/look/peek,
    sneak look/peek/glance, keep eye/eyes/ear/ears, keep lookout, look for signs of lying,
    work out if/whether WHO, figure out if/whether WHO, wait and watch/see/listen,
    look through binoculars/telescope/spyglass/scope/window/keyhole,
    use binoculars/spyglass/telescope, look over shoulder, check ... followed,
    check surroundings/perimeter/sensors/mirrors, survey PLACE, stand sentry, look WHO over/up,
    stake-out, eyeball, shoot/throw/cast glance/look, read ... body language, get lay, get measure,
    take measure, keep WHO under, prick ears, spot/notice WHO/THING/it, case PLACE/joint, size up,
    size WHO up, look+out for/over/of, scope out, peer into/through/out/over/round/around/down,
    spy on, peep, catch sight/glimpse, assess/gauge WHO/mood/situation/reaction, tell if/whether,
    look/glance+back, study ... routine/movements/habits
  - search recall = recall, remember, recollect, think back, rack/wrack, search memory, cast mind,
    recognise, recognize, place face/name/accent, draw on knowledge/training/memory, dredge,
    memorise, memorize, spout lore, think where/what/who, try memory, call to mind,
    draw on ... knowledge/experience/lore, jog memory, go over what, reminisce
  - search forage = forage, scavenge, scrounge, pick FOOD/flowers,
    collect FOOD/wood/firewood/water/samples,
    look/search/hunt/dig for FOOD/water/supplies/firewood/shelter/fuel/scrap/parts,
    find FOOD/water/supplies/firewood/shelter/fuel,
    look/search/hunt for something/anything to eat/drink, find something to eat/drink, live off,
    find/gather/collect/get herbs/berries/mushrooms/kindling/ingredients/materials/parts,
    fill waterskin/canteen/flask, strip VEHICLE/wreck/DEVICE, strip ... for parts,
    go fishing/hunting, trap rabbit/game, hunt deer/rabbit/game/boar, cast line/net, beachcomb,
    bring in harvest, chop wood/firewood, find place/spot to camp/sleep/rest, pan for,
    mine for/ore/THING, fish END, fish in/from/off, fish for FOOD/trout/salmon, hunt END,
    hunt/look/search for ... pot/supper/dinner, salvage, harvest,
    gather FOOD/wood/firewood/fuel/supplies/plant/flower/root, catch+DET+fish/rabbit/trout,
    catch dinner/supper/game, dig for clams/roots/worms/grubs
  - maybe search = look+PREP, look END, see, think, consider, ponder, glance, stare, determine,
    hear, peer, squint, gaze, feel, touch DET/it, taste, sniff, smell, probe, tap DET, sift, seek,
    count, weigh, time DET, guess, notice, judge, browse, review, consult, sample, unearth
  - move climb = climb, clamber, shinny, shimmy, abseil, rappel,
    go/get/make/work ... up/down/over wall/cliff/rope/ladder/tree/fence/shaft/drainpipe/mast/
    rigging, free-climb, swarm up, scurry up, reach top/summit/ledge/roof, get up/down/over THING,
    get/go on/onto roof, get to top/roof, go over wall/fence, take ladder, grapple up, rope down,
    scrabble up, shin up, pull SELF up, drag SELF up/over/onto, scale THING/PLACE/it/face/side,
    boost WHO/SELF, mount wall, scramble up/down/over/onto,
    descend/ascend cliff/rope/ladder/shaft/wall/chimney/face/mountain,
    slide down rope/drainpipe/cable/pole/chain, haul/pull/hoist SELF up/over/onto/out,
    lower/let SELF down/into/from/over/through, shin up/down, work way up/down
  - move jump = hurdle, swing across/over/from/on/down/to/onto, somersault,
    clear gap/fence/wall/chasm, make/take jump/leap, parachute, parkour, cartwheel, backflip,
    dive through/out/off/over/across/from, slide down banister, zipline, make it across gap,
    spring/bound/tumble+over/across/onto/from/up/down/to/through, dive for/towards/toward DOOR/exit,
    hop over/across/from/onto, vault, throw/launch/fling/hurl SELF off/from/out, bail+out END,
    drop+down/from/onto/into, jump END,
    jump+over/across/from/off/onto/on/to/down/out/through/for/aboard/between/clear,
    jump gap/chasm/THING, leap END,
    leap+over/across/from/off/onto/on/down/out/through/for/aboard/between/clear/into, leap DET
  - move swim = swim, dive into/in/under/down WATER, tread water, stay/keep afloat, snorkel,
    paddle across, swim way, strike for shore, keep head above, hold breath and dive,
    jump into/in WATER, dive+down/underwater/overboard/in END, dive+deep/underwater/overboard,
    plunge into/in/under WATER, fight current/tide/undertow, wade ... WATER, wade+across/ashore,
    strike out for shore, dive to/for ... bottom/wreck, wade+in/out
  - move cross = pick way, make way across/over, walk along ledge/beam/plank/rope,
    walk tightrope/plank/beam, keep balance/footing, thread way, shuffle along,
    get over bridge/chasm/ravine/gap, go over bridge, navigate ledge/minefield/rubble/maze/traps,
    avoid trap/traps/tripwire/plates, lead BEAST across/over, make it across, walk rope,
    sidle along, tiptoe across/along ledge/beam/plank, creep along ledge/beam, stay upright on,
    edge/inch+along/across/over/out/round/around/down/forward, edge/inch way, tread carefully,
    balance on/along/across, balance END, cross, traverse, ford, get/make/go/walk/crawl+across,
    negotiate rapids/ledge/slope/scree/stairs/bridge/swamp/marsh/maze
  - move squeeze = wriggle, squirm, fit through/into, slide under/through,
    slip through gap/bars/crack/vent, slip bonds/ropes, slip out of ropes/bonds,
    duck/roll under DOOR, push/elbow/shove/force/shoulder way through, push/shove through crowd,
    escape bonds/ropes, get out of handcuffs/cuffs/ropes/bonds/shackles/manacles/chains/net,
    free SELF, get through gap/vent/crack/window/hole/duct/crowd, untie SELF,
    climb through window/vent/hole, ease SELF through, contort, slide beneath, slip between/under,
    squeeze+behind, wade/plough/plow through crowd, crawl+through/under/into/beneath/inside,
    crawl along/up/down duct/vent/pipe/tunnel/shaft/chimney,
    squeeze+through/into/in/under/past/between/out/down/up, squeeze SELF,
    wiggle/worm/slither through/under/out/into/way, work hands/wrists/SELF free/loose, slip+free,
    extricate/disentangle SELF
  - move flee = flee, run END, make run/break/dash/getaway/escape, leg it, scram, scarper, outrun,
    evade, elude, lose WHO/VEHICLE/tail, give WHO slip, beat it/retreat, hightail, get hell,
    turn tail, take to heels, ditch WHO, run like, shake off WHO/tail/pursuit, get+to+safety,
    run to safety, sprint/dash/race/head/make for exit/DOOR/cover/treeline/trees, make/beat retreat,
    cut and run, skedaddle, bug out, peel away/off, skip town, stay ahead, put distance,
    outdistance, abscond, take flight, bolt for, get WHO off tail, abandon ship, jailbreak,
    throw off pursuit, bust/get/fight+out+of, clear blast, make SELF scarce, run+for+it,
    run+for life/lives/cover/exit/DOOR, run+for ... before/as, bolt END, get+away/out/clear,
    break+away/out, make+it+to/out ... before, clear+out END, run+away/off/from, fall+back END,
    retreat, escape, shake VEHICLE/tail/pursuit/pursuers, shake WHO off, shake WHO END,
    lose ... pursuit/pursuers/tail, shake ... tailing/following
  - move chase = pursue, give chase, run/go/race/sprint/dash/ride/tear/hurry after, take off after,
    run WHO down, run down WHO, overtake, close gap/distance, gain on,
    stop WHO escaping/leaving/getting, beat WHO to, stay on ... tail, keep WHO in sight,
    hunt WHO through, run to catch, catch up with/to, fly/drive/swim after, block ... escape/exit,
    cut off ... escape, race after, catch+up END, keep+up with WHO/VEHICLE, intercept VEHICLE,
    catch WHO before, catch thief/runaway, chase END, chase WHO/VEHICLE/it/after/down
  - move drive = pilot, sail, floor it, gun engine/it, take wheel/helm/controls/tiller,
    navigate/take/bring/guide/launch/ease/thread/turn/reverse/weave/handle VEHICLE, set sail,
    set VEHICLE down, jump to hyperspace/lightspeed/warp, run blockade/rapids, shoot rapids,
    step on it/gas, hit gas/brakes/throttle, pedal, ride VEHICLE, outmanoeuvre, outmaneuver,
    take evasive, outfly, grab/seize/wrench/spin wheel/controls/tiller/helm,
    take VEHICLE through/down/up/into/out, get VEHICLE through/down/out/across,
    keep VEHICLE steady/level/afloat/straight/on, hold course, make jump to,
    engage hyperdrive/thrusters/drive/autopilot, fire thrusters, put foot to floor, punch it,
    slam brakes, slam on brakes, ram VEHICLE, run VEHICLE off, run roadblock, barrel-roll,
    crash-land, ditch VEHICLE, hoist/raise/reef sail, weigh anchor, control VEHICLE, regain control,
    enter orbit, match speed/course/orbit, handbrake, turn VEHICLE into/to/round/around,
    coax VEHICLE, coax ... out of VEHICLE, nurse VEHICLE, keep VEHICLE in, get VEHICLE off/into/to,
    put VEHICLE down/into, bring her/it/VEHICLE in/down/about/round/around to/on,
    take her/it down/up/out/in END, go full throttle, open throttle, pull+up END,
    keep VEHICLE off/from/away/clear, get VEHICLE over/past/around/round/up/away/back/home,
    take VEHICLE over/past/around/across, swing VEHICLE, throw VEHICLE into, cut off VEHICLE,
    force VEHICLE off, outrace, hug coast/shore, ride out of skid, lay in course, go to warp,
    speed+off/away/through/down/after/past, bank+left/right, bank END, trim sail,
    reverse+out/into/down/away, beach/pole/crash VEHICLE, tack END, tack into/against,
    throw/put/swing/bring/haul her/it/VEHICLE ... port/starboard,
    thread asteroid/asteroids/reef/rocks/needle, fight/wrestle controls/wheel/stick/tiller/helm,
    ease/push/open/slam throttle, spool+up, raise/drop anchor, match spin/velocity,
    fire retros/engines/boosters,
    drive/fly/row/dock/park/paddle/steer/moor/tow/punt/manoeuvre/maneuver/land VEHICLE,
    drive/fly/row/dock/park/paddle/steer/brake/swerve/accelerate END,
    drive/fly/row/paddle/steer/swerve+to/into/through/across/at/for/out/off/away/over/under/up/down/
    past/back/round/around/between/along/in/home/ashore/towards/toward/low/by,
    dock+with/using/at/by, steer/fly/row her/it/us, cast+off END, pull+alongside,
    ram VEHICLE into/through, shove/push VEHICLE off, take corner/bend+at, fly MACHINE,
    back VEHICLE, glide/coast/bank/nose/back/taxi VEHICLE, take+off in/down/from/into
  - move ride = gallop, stay in saddle, urge/kick BEAST on/into, jump/leap on/onto horse,
    break in horse, stay on horse/BEAST, control/steer horse/mount/BEAST, joust,
    ride/mount/spur BEAST, ride+for/through/across/into, rein in BEAST, canter
  - move travel = travel, journey, trek, hike, trudge, slog, press/push on, find path/route,
    undertake journey/expedition, voyage, head north/south/east/west,
    follow road/river/path/map/coast/stream, take shortcut/road/path/pass/route, hitchhike,
    cross desert/plains/mountains/wastes/moor/forest/country, lead/guide ... through/across,
    hit+the+road/trail, keep/continue/carry on walking/going to, find way back/home/through,
    make good time, break trail, blaze trail,
    cut across/through forest/woods/marsh/fields/hills/swamp, stay on path/trail/course,
    reach destination, backtrack, detour, go long way, take long way,
    follow directions/compass/stars, trek on, sojourn to, commute, migrate, tramp, plod,
    push into/through PLACE, beat storm/tide/sunset/dark/weather, forge+ahead/on,
    strike+out across/along/north/south/east/west/into, walk+all, march to/on/through/across/all,
    navigate by/PLACE, find way, set+out/off/forth END, set+out/off/forth for/across/into/to,
    set course, hitch ride/lift, light+out for, break/strike camp
  - maybe move travel = head/return/go+back/home to PLACE, head/go+home,
    walk to village/town/city/coast
  - move force = pry, prise, kick DOOR, batter/ram/charge/breach DOOR, excavate, budge,
    hack through/way/path/trail/passage, crowbar, unearth, exhume, demolish, crack open, uproot,
    dislodge, punch through, raise portcullis/gate,
    move/roll boulder/rock/stone/rubble/statue/slab/beam/debris/CONTAINER/bookcase/log/wreckage,
    open sarcophagus/coffin/portcullis/grate/hatch, open stuck/jammed/heavy/rusted,
    put/throw shoulder, throw weight/SELF against, cut DOOR, burn through, take DOOR off,
    bring down wall/ceiling/roof, pull DOOR, tug free, sledgehammer, bulldoze,
    wrestle THING/DOOR/CONTAINER, right VEHICLE, push VEHICLE, get VEHICLE unstuck, strain against,
    snap chains, burst bonds, knock hole, put DET back into, work THING loose/free,
    free THING/VEHICLE, bash in, stave in, stove in, jack up, dig out, dig SELF out, claw way,
    fell tree, burst through/in/into/open, tunnel through/under/out/into, hack/chop at THING,
    wrestle/manhandle THING up/down/into/onto, punch/kick hole,
    force/break/smash/bash/bust/barge/lever/wrench/heave/shove/rip/tear/kick/yank/prize/haul/
    push ... open, break/smash/bash/bust/barge+through/down,
    lever/wrench/heave THING/DOOR/CONTAINER/it, lever ... up/out/off,
    lift/shove/push/hoist/shift/drag/haul/topple/overturn/bend/clear beam/boulder/rock/slab/rubble/
    debris/statue/pillar/portcullis/grate/bars/bookcase/wardrobe/log/tree/flagstone/lid/wreckage/
    crate/barrel/stove/DOOR, heave/haul/tug/pull+on/at, throw ... weight on/against,
    dig+up/through/into/under/down, dig END, dig THING/it up/out, chop down/through,
    saw/drill DOOR/lock/bars/safe, rip/tear/yank/wrench/kick THING/it off/out/loose/free/down,
    kick+in/down/open DOOR/THING, kick DOOR in/down, pull THING/it free/loose,
    knock/tear/pull down DOOR/wall/barricade, snap chain/chains/padlock,
    break seal on DOOR/CONTAINER, kick THING/it loose, kick DET ... loose, dig ... out of,
    force/break/smash/bash/shatter/bust/breach DOOR/chest/box/crate/safe/locker/drawer/cabinet/case/
    lock/padlock/wall/chain/bars/glass/ice/lid/mirror/barricade/seal, shoulder/barge DOOR,
    saw/drill/chisel+through, cut+through THING, crank/winch/work/get DOOR open,
    heave/haul/shove/push/force DOOR shut/closed, help WHO heave/lift/push/shift, haul/heave END,
    go+at DOOR/lock/padlock/chain with
  - move catch = grab/catch ... before, grab/catch/seize hand/wrist/rope/ledge/edge/branch,
    push/shove/knock/get WHO out/clear/aside, dive for THING, lunge for THING, throw ... rope/line,
    pull WHO back/up, stop WHO falling, break ... fall, grab hold, grab onto/for,
    snatch WHO from/out, save THING from, haul/drag/lift WHO out/up/back/clear/aboard,
    catch THING/it, catch falling, catch WHO as/when,
    pull/yank/fish/snatch WHO out/from/clear/away/aside/free/off, grab WHO by ... as/before
  - move = sprint, dash, hasten, outpace, take stairs, get back on feet, get to feet,
    get to high ground, get into position, scurry, hustle to, weave through, dodge through/between,
    careen, beat clock, race to/against, drag SELF, haul SELF toward/towards/to/along, scuttle,
    haul/drag/carry/lift WHO, barrel/stumble/stagger+through/into/down/to/toward/towards/on,
    spacewalk, scramble, descend, ascend, slide down, make way up/down, crawl, wade,
    carry/drag/haul THING/it, climb+out/in/into/through/aboard, throw/launch/fling/hurl SELF,
    kick/wrench/tear/pull/twist/break+free/loose, wrench/tear/pull/yank FLESH free/loose,
    lead WHO across/through/out/down/up/over/in/to, take cover behind, hobble, paddleboard,
    duck under/through, swing+for DOOR, crash through/out, walk+it, get WHO down/back/home to,
    skate, ski, surf, feel way, slide across, keep feet, run+for, rescue/save/evacuate WHO,
    help WHO up/down/across/over, get WHO to safety, cut WHO free/loose/down, fish THING/it out,
    dig WHO out, dodge THING/DET, race+down/up/through/across/along/back/for,
    hurry/rush/dart/limp+to/into/through/across/down/up/out/back/along/over/for, race PLACE/DET,
    cut+through/across PLACE, wedge SELF, pick up pace, go/climb+out DOOR,
    slide/duck/dive/roll+under DOOR, chase WHO out/off/away, climb+on/onto,
    push/shove/barge through WHO/PLACE, swing+up/down/into/out/round, lower WHO/it,
    get WHO up/onto/into/on, trade/swap places, drive BEAST across/through/into/over,
    hang ... and drop
  - maybe move = run, go, move, enter, approach, step, advance, board,
    get in/into/through/inside/past/over/down/up, exit, circle, drop down, reach,
    go+in/inside/through/down/up/out,
    get+back/aboard/across/around/round/under/off/on/onto/home/close/closer/there/ahead,
    come+down/up/in/out/back, make+it, dive, roll, plunge, edge, inch,
    climb/descend/mount stairs/steps/staircase, ride, mount, dismount,
    cross room/hall/floor/street/road/square/yard/bar/lobby/concourse/ballroom/kitchen/garden/deck,
    walk+up/over/out/in/past/back, go+to WHO, get+to WHO, go to/into/back, head, walk, return to,
    make+for, make way, leave PLACE, depart, proceed, get to, stroll, take/catch VEHICLE, wander,
    roam, venture, follow, run+for, grab, seize, snatch/scoop+up, untie/free WHO, catch, swing,
    duck, hop, scoot, shuffle, stumble, stagger, tumble, lean+out/over/across, hurry, rush, dart,
    limp, march, stride, wade, drift, glide, fly, bolt, dodge, push+through/past/in, barge, squeeze,
    wiggle, lead WHO, get WHO out/away/off, take WHO to/through/across, lower DET, put WHO down,
    pull/push/shove/lift/heave/hoist/tug/yank/wrench/topple/wheel/trundle/lug/tow/winch/shift DET/
    it/THING, back+up, float/slide/slip+PREP, hook/fish/snag DET/it
  - maybe move drive = get/keep/bring/put VEHICLE, land+on/in/at, land END, steer,
    cut/kill engine/motor
  - make repair = repair, mend, rebuild, refit, overhaul, solder, rewire, darn, jury-rig, jerry-rig,
    juryrig, tinker, recalibrate, calibrate, reboot, jump-start, jumpstart, unjam, unclog,
    bring ... online, plug leak/hole/breach, seal leak/breach/hull/crack, stop leak, reattach,
    reconnect, reassemble, caulk, refurbish, renovate, start engine/generator/car/motor,
    change tyre/tire, stabilise/stabilize DEVICE, troubleshoot, coax DEVICE, revive DEVICE, debug,
    power up, bail out VEHICLE, get ... to work/start, make DEVICE work, start DEVICE/VEHICLE,
    realign, retune, resole, restring, re-thatch, bodge, kludge, grease DEVICE, clean DEVICE/WEAPON,
    clear jam/blockage, bypass damaged/broken/fuse, work on DEVICE/VEHICLE,
    put THING/DEVICE back together, keep DEVICE running/going, bleed DEVICE, boost signal/power,
    contain leak/breach, pump out, cannibalise, cannibalize, hotfix, rig DEVICE, restore power,
    turn power on, charge DEVICE, make PLACE fit/habitable/ready, fix up, swap+out,
    change DEVICE/fuse/filter/wheel/battery/bulb, fit/put+in new/spare, get DEVICE back,
    sort out DEVICE, see to DEVICE/VEHICLE, look at ... and fix, stop ... leaking/overheating,
    cool DEVICE, hammer out, shore up hull, cold-start, kick-start, kickstart, nurse DEVICE,
    throw/put/shunt ... power to/into, slap patch, hotwire, hot-wire, fix THING/it/DET/OWNER,
    restore/splice/tune/patch/tighten/restart/unblock THING/it, weld crack/hull/breach/leak,
    replace DEVICE, get THING/it/DET ... working/running/started/online, get DEVICE/VEHICLE going,
    bring THING/it back to life, patch breach/leak/hole/tear, seal/tape/pinch tear/rip/puncture,
    sharpen, oil/grease/tape/service/straighten THING, prime DEVICE, repoint, braze, resolder,
    restitch, reseat, rehang, refill DEVICE, splint THING, unstick
  - make build = build, construct, craft, assemble, erect, fabricate, manufacture, cobble,
    knock/put/lash/throw/piece THING together, put/lash together, pitch tent, carve, whittle, sew,
    knit, weave THING, sculpt, forge WEAPON/armour/armor/ring/nails, barricade, fortify, reinforce,
    board up, board DOOR, block/bar/wedge/seal DOOR, make shelter, dig trench/shelter/well/grave,
    fletch, embroider, crochet, thatch, finish quilt/THING, jam DOOR, rivet, stitch THING, plait,
    braid, cast bullets, lay bricks, raise barn/wall,
    make/build/rig raft/bridge/sling/splint/stretcher/WEAPON/DEVICE/VEHICLE,
    set up tent/shelter/DEVICE/stall, convert THING/DEVICE/VEHICLE, prototype, 3d-print,
    make costume/dress/scarf/gift/wreath, engrave, etch, knock+up, throw+up shelter/wall/barricade,
    run+up dress/sail/curtain, rig+up, fix+up shelter, cut ... to size/shape, bind THING together,
    mount THING/DEVICE, lay foundation/floor, turn THING into WEAPON/DEVICE/VEHICLE,
    prop/lash/temper/stack/pile/screw/hammer/nail THING, shore up, tan hide,
    bolt THING to/onto/together, spike DOOR, rig/fashion/improvise/mould/mold DET/THING,
    put+up tent/shelter/wall/fence/barricade, make+SOME ... from/out, wedge chair, make THING
  - make cook = cook, bake, brew, roast, grill FOOD, simmer, knead, distil, distill, ferment,
    make/prepare/fix/whip/ice/decorate/season/toast/smoke/chop FOOD,
    make/prepare potion/antidote/poultice/remedy/salve/tonic/batch, barbecue, follow recipe,
    perfect recipe, prepare/serve meal/feast, poach egg/fish, saute, whisk, marinate, cure meat/ham,
    gut fish, put kettle on, brew up, cater, make jam/tea/coffee, beat/crack egg/batter/cream,
    fix FOOD, stir/frost/bottle/preserve/steam FOOD/pot, mix THING/up/batter/paste/tincture/herbs,
    whip cream, concoct/pickle/steep/infuse/glaze/stew/boil/fry FOOD/potion/remedy/antidote,
    whip/rustle up FOOD/something/batch, turn ... into FOOD
  - make forge = forge, counterfeit, falsify, write, compose, draft,
    draw map/picture/portrait/sketch, sketch, paint, alter DOCUMENT, cook books, transcribe,
    scribble, fabricate evidence/DOCUMENT, draw up, fake ... signature/DOCUMENT,
    make fake/copy/forgery/replica, write up, illustrate, type up, fill in/out DOCUMENT/form,
    tamper with DOCUMENT, change DOCUMENT, draw THING/DOCUMENT from memory, map out,
    doctor/duplicate/edit/pen DOCUMENT, take rubbing/impression,
    copy DOCUMENT/key/signature/symbol/seal, fake signature/ID/papers/credentials/seal
  - make sabotage = sabotage, disable, defuse, deactivate, booby-trap, boobytrap,
    set/lay/rig/plant/place/build/prepare trap/snare/tripwire/charge/explosive/bomb/mine/ambush/
    dynamite, cut power/wire/cable/brake/line/alarm/lights, short-circuit, blow up, detonate,
    slash/puncture tyre/tire, shut DEVICE down/off, knock/take out DEVICE, vandalise,
    poison FOOD/well/WATER, cut ... wire/cable/cables/wires/fuel, pull plug/fuse,
    switch/turn off DEVICE, turn DEVICE off, stop DEVICE/bomb/countdown, destroy/break/smash DEVICE,
    gum up, spike gun/cannon, let down tyres/tires, scramble signal/DEVICE, block signal,
    blind camera, cover camera, set off trap/bomb/explosive/charge, arm bomb/charge, mine PLACE,
    make safe, cripple DEVICE/VEHICLE, fry DEVICE, vandalize, cut through wire, set up trap/ambush,
    dig pit, bait trap, put/pour/drop sugar/sand/grit/water in/into,
    put/throw spanner/wrench in/into, scuttle VEHICLE, jam transmission/frequency/it, short out,
    stop/halt/arrest ... motion/mechanism/gears/wheels/pendulum,
    shoot+out light/lamp/camera/tyre/tire, rig ... to blow/explode/fail/fall/collapse/overload/burn,
    kill/cut/spike feed/signal/DEVICE, fry MACHINE, jam ... in/into gears/works/mechanism/DEVICE,
    wedge ... in/into gears/works,
    wreck/disrupt/neutralise/neutralize/overload/dismantle/disconnect/unplug/short/foul/jam DEVICE/
    VEHICLE/signal/lock/trap/bomb, blow bridge/dam/DOOR/PLACE/tank/charge,
    shut+down/off DEVICE/power, disarm THING/it, tamper with, derail VEHICLE,
    cut/slash/loosen rope/rigging/mooring/bridge/sail/net/girth/straps,
    jam/plant ... charge/explosive/dynamite/bomb, fry lock, kill power/lights/alarm/camera
  - make hack = hack into, decrypt, encrypt, reprogram, spoof, jack in/into, slice into,
    slice DEVICE, crack password/encryption/firewall/ice/DEVICE, break into DEVICE,
    break encryption, breach firewall/DEVICE, log in/into/on, wipe/erase/delete DOCUMENT/DEVICE,
    get into DEVICE, hack MACHINE, brute-force, phish, guess password, recover data,
    punch/key/type/enter ... code/password, use terminal/computer/console,
    get past firewall/security/encryption/password, bypass security/DEVICE,
    take over/control DEVICE/MACHINE, take control of DEVICE/MACHINE,
    run exploit/program/script/virus, plant/install/upload virus/backdoor/worm, netrun,
    jailbreak DEVICE, root DEVICE, ping network, unlock DEVICE, copy/extract/steal data/files,
    scrub footage/logs, splice into, query DEVICE, ddos, loop DEVICE/DOCUMENT/feed,
    access DEVICE/DOCUMENT, code up, clone DEVICE/keycard/badge/card,
    rewrite/program/reconfigure DEVICE/MACHINE/code, interface with, download, upload, override,
    bypass THING, patch/tap/plug/splice into DEVICE/feed, splice feed, pull DOCUMENT from DEVICE,
    punch+in code, hack END, hack THING/it/DET/OWNER, hack+in, splice SELF into,
    try ... on keypad/terminal/computer
  - make light = kindle, ignite, relight, set fire/light, set ... alight/ablaze/afire,
    set ... on fire, start/make/build/get fire/campfire/blaze, strike match/flint/spark, rekindle,
    keep fire going/alight/burning/lit, get fire going, coax fire/flame/spark, smoke WHO out,
    get ... lit/burning/alight, put match/torch/flame to, touch ... fuse, fire up stove/forge/kiln,
    spark up, coax ... alight, light THING/it/DET, torch/burn PLACE/VEHICLE/BODY/nest/web,
    burn ... down, hold/touch torch/match/candle/flame to
  - make = decorate, sow, prune, weed, polish, tidy, scrub, put out fire/flames/blaze,
    put fire/flames out, extinguish, smother fire/flames, fight fire/blaze, beat out flames/fire,
    tend garden/crops/plants/roses/bees/field, plough, plow, repot, transplant, dye, spin wool,
    arrange flowers, throw/put ... over fire/flames, prick+out, deadhead, dead-head, untangle, melt,
    work ... handle/crank/pump, crank, cut/saw/drill/chisel/unscrew THING, cut ... into/out,
    boost DEVICE, isolate, plug THING/it in/into, aim dish/antenna, man pump/pumps, drain THING,
    weld, glue, replace THING, install, modify, upgrade, adapt, fasten, tie knot/rope, improvise,
    devise, invent, design, create/produce THING, plant seed/seeds/tree/flower/crop,
    douse fire/flames/blaze, fake leak/fault/fire/accident, synthesise, synthesize,
    skin/butcher BEAST/BODY, reroute, re-route, divert power, wedge THING/it, fire+up,
    vent/flush/purge THING, bolt/lock DOOR, tie/knot ... together, block PLACE/THING with,
    cover THING with, burn DOCUMENT, rig DOOR with, build+up fire, brace THING with, sweep+up,
    stall DEVICE, take DET ... apart, shoot+the+bolt END, beat+out sparks
  - maybe make = use DEVICE, turn on, switch on, turn valve/crank/dial, work DEVICE/lever, set+up,
    prepare, activate, operate, adjust, clean, attach, connect, configure,
    lash/tie/strap/hitch/hook/clamp/clip/pin/bolt/screw/nail/tape/glue/wire/rig/fit/fix/mount/hang/
    string/thread/loop/wrap/bind/knot/stuff/plug/pack/seal/cover/line/pad/prop/jam/wedge/block/bar/
    chain/lock DET/it/THING,
    cut/slice/trim/snip/shave/file/grind/sand/scrape/chip/peel/strip/split/bend/twist/shape/press/
    fold/unfold/unroll/unwrap/unpick/untie/unhook/unclip/unstring/unbolt/unplug/loosen/dismantle/
    detach/remove/extract DET/it/THING,
    wash/wipe/rinse/sponge/dry/soak/heat/warm/cool/boil/smoke/oil/grease/wax/fill/refill/pour/mix/
    stir/sprinkle/spread/smear/dab/daub/mark/chalk/load/wind/prime/pump/bail/reset/swap/replace/
    restore/tune/patch DET/it/THING, take THING/it apart, work/turn/jiggle key, coax DOOR/THING,
    put THING/it together, improvise, devise, invent, design, plant, grow, arrange, work on,
    fiddle/fool with, fool around with, tamper, dig, chop, drill, saw, burn DET/it, make+SOME,
    shut+down/off, switch/turn+off, make+WHO+DET, throw/flip switch, spray DET, develop,
    dress THING, bail, get stain, keep DEVICE from
  - tend heal = heal, bandage, suture, splint,
    bind/dress/clean/wash/close/sew/patch/pack/wrap/check wound/cut/gash/injury/burn/ankle/arm/leg/
    bite, patch WHO/SELF, patch up WHO, sew/fix WHO up,
    stop/staunch/stanch/stem/slow bleeding/blood/flow, staunch, stanch, cauterise, cauterize,
    set bone/leg/arm/shoulder, resuscitate, operate on, amputate, medicate,
    give/perform/do/apply/use ... aid/cpr/surgery/antidote/medicine/tourniquet/pressure/poultice/
    salve/medkit/bandage,
    remove/extract/dig/pull/draw bullet/arrow/shrapnel/poison/venom/splinter/thorn,
    dig/pull out bullet/arrow, suck ... poison/venom, disinfect, deliver baby/foal/calf/lamb,
    doctor WHO, keep WHO alive, break fever, bring ... fever down, triage, patch SELF up,
    bring WHO to END, wake WHO with, put pressure on wound, press ... wound, pop ... shoulder,
    reset shoulder/bone/nose, examine/inspect wound/injury,
    give WHO potion/pill/shot/injection/medicine/water, take medicine/pill/painkiller/antidote/stim,
    poultice, tourniquet, transfuse, vaccinate, detox, get WHO breathing, help wounded/injured/sick,
    mend WHO/bone/leg/wing, fix leg/arm/wound, ease pain, cool fever, defibrillate, operate END,
    draw out poison/venom,
    draw/pull/cut/get/take/work arrowhead/arrow/bullet/barb/splinter/thorn/shrapnel/poison out,
    keep/put/apply pressure on wound/cut/bleeding/leg/arm, get/bring fever down,
    give WHO ... antibiotics/antidote/medicine/morphine/potion, get ... bullet out, close WHO up,
    sew up, bind up, ice ankle/wrist/bruise, clean WHO up, check WHO over,
    look at wound/leg/arm/injury, work on wound, get poison/venom/bullet/splinter out of,
    attend to WHO, lance boil, dose WHO, strap up, strap ankle/wrist/ribs/knee,
    administer ... to WHO, administer dose/drug/sedative/antidote, soothe burn/wound/sting/bruise,
    stitch/sew/dress/bind/clean ... wound/wounds/cut/gash, warm WHO up,
    pick/pull/ease/take thorn/thorns/splinter/splinters/glass out/from,
    treat/nurse/tend/stitch/cure/stabilise/stabilize/revive WHO/FLESH/SELF/fever/burn/burns/bite/
    sickness, tend/see to WHO/FLESH, stitch+up, lay hands on, inject WHO/SELF,
    treat/cure OWNER/his/her/their, bring WHO round/around with,
    dig bullet/arrow/arrowhead/shrapnel/splinter out,
    dig bullet/arrow/arrowhead/shrapnel/splinter out of
  - tend comfort = comfort, console, reassure, hearten, hold WHO close, keep WHO company,
    be there for, lift/raise ... spirits, sympathise, sympathize, cuddle, rock WHO,
    soothe/calm child/baby/boy/girl, dry ... tears, offer ... comfort/sympathy/condolences,
    listen to ... troubles/worries/grief, cheer WHO up, buck WHO up, give WHO hug, hold WHO while,
    make WHO feel, keep ... spirits, boost/raise morale, give pep talk, sing WHO to sleep,
    sing lullaby, commiserate, empathise, empathize, reach WHO through, snap WHO out,
    soothe ... fears/nerves/grief, tell WHO ... BE all/alright/okay/ok/fine/safe END,
    tell WHO ... BE all right, tell WHO not to worry, pat WHO/hand/shoulder/arm/back END,
    pat WHO on, put arm round/around, hug/embrace/cradle/encourage WHO, cheer up WHO,
    hold/squeeze his/her/their/OWNER hand/shoulder, sit with WHO
  - tend rest = sleep, nap, doze, set up camp, recuperate, catch breath,
    take break/breather/rest/nap/bath, get sleep/rest/shuteye, lie down, bed down, turn in END,
    warm SELF, lick wounds, spend night, put feet up, go to sleep/bed, convalesce, take shelter,
    make+camp, take five, kip, snooze, take it easy, get strength back, regain strength, sleep off,
    wait out night, hole up for night, have rest/nap/bath/lie-down, heal up,
    find ... and rest/sleep, find ... to rest/sleep, recover END, recover strength, thaw out,
    camp END, camp in/on/under/by/at/for, relax END, pitch camp, rest END,
    rest+up/for/until/by/in/under/here, meditate END
  - maybe tend = feed/groom/wash/water/bathe/brush/dry/wrap/cover/settle/sit WHO, nurse, care for,
    look after, tend, sit+up ... with
  - endure body = endure, withstand,
    resist/fight/ignore/shake/stand/take/brave poison/venom/pain/cold/heat/fever/hunger/thirst/
    sickness/nausea/exhaustion/sleep/infection/drug/toxin/disease/fatigue/gas/radiation/storm/
    blizzard/effects,
    fight/shake/stave off poison/venom/pain/cold/fever/sleep/infection/drug/sickness/exhaustion/
    effects/hunger, shrug off, stay/keep awake/conscious/warm/upright/standing/going/alive,
    stay on feet, soldier on, hold liquor/drink, outdrink, drink WHO under, outlast, persevere,
    take hit/blow/beating/punch, walk it off, not to pass/faint/cough/vomit/sneeze/collapse,
    not pass/faint/cough/vomit/sneeze/collapse,
    shake/fight off dizziness/tiredness/hangover/concussion/daze/chill,
    keep moving/walking/marching/working despite/through, go on despite, bear up, stand cold/heat,
    stay sober, drink ... down, choke down, keep watch all night, pull all-nighter, fast END,
    hold it in, suppress cough/sneeze, keep from passing/fainting/coughing/freezing,
    stop SELF coughing/sneezing/fainting, avoid infection/frostbite/disease/sickness, weather storm,
    suck it up, endure harm, cling to life/consciousness, acclimatise, acclimatize, eat ... anyway,
    eat mushroom/mushrooms, not to throw/be sick/retch/gag/sleep/shiver, keep from throwing,
    keep on despite, take pain, live through, get through night/winter/day,
    make it through night/winter, hold out against cold/hunger, keep SELF awake/warm/alive/going,
    force SELF to stay/keep/walk, fight to stay, keep from blacking/collapsing, not black,
    not to black, swallow FOOD/poison/potion/pill/it, last out/night/until,
    bear it/pain/cold/heat/load, weather it, tough it out, survive,
    push/power/fight/work through pain/cold/exhaustion/night/fever/it,
    ride/wait/sit/stick/sweat it out, go without FOOD/water/sleep, stifle cough/sneeze,
    keep FOOD down, stay+up all, hold breath, down+DET FOOD, force down FOOD
  - endure nerve = keep/hold nerve/cool/calm/composure/head/temper/tongue/wits/sanity/faith/face,
    stay/remain calm/sane/focused/strong/cool/composed/silent,
    face/fight/master/overcome/conquer/swallow/control/suppress/confront fear/terror/panic/urge/
    temptation/dread/anger/rage/pride/grief/horror/past,
    fight/choke/hold/push back/down/off fear/panic/tears/urge/terror/scream, hold/keep it together,
    pull SELF together, calm/compose/steady/control/collect/force/make/stop SELF,
    steady/calm nerves/breathing/hands, calm+down END,
    summon/muster/gather/find/screw/pluck courage/nerve/will, stand firm/fast, bite tongue,
    not to panic/scream/flinch/cry/laugh/break/look/run/react/give,
    not panic/scream/flinch/cry/laugh/break/look/run/react/give, refuse to break/talk/give/flinch,
    shake off fear/dread/vision, meet ... gaze, hold ... gaze, clear mind/head, endure stress,
    withstand interrogation/torture, convince/tell/remind/reassure SELF,
    keep from screaming/panicking/laughing/crying, keep quiet under, keep mouth shut,
    keep secret under, hide/mask/conceal fear/feelings/shock/disgust/surprise/anger/nerves,
    work up courage/nerve, get grip, keep grip on SELF/sanity, refuse temptation/offer,
    fight ... control/compulsion/influence/possession/voice/whispers,
    resist ... charm/spell/call/song, shake off spell/charm/compulsion/memory/nightmare,
    count to ten, stomach sight, hold back tears, swallow hard, be brave/patient/strong,
    restrain/contain/brace SELF against, restrain/contain SELF,
    maintain composure/concentration/focus, put on brave, put brave face, give nothing away,
    tell WHO nothing, refuse to answer/speak/tell, keep/stay/hold still while/as, not move,
    not to move, hold DET peace, keep SELF from, keep hands steady, keep voice steady/level,
    meet ... eye/eyes/stare, not blink, put ... out of mind, take ... in stride, stay level-headed,
    focus/concentrate END, retain/keep/preserve reason/sanity/wits/senses,
    cling/hold to reason/sanity, wrestle/grapple with conscience/doubt/guilt/fear,
    resist urge/temptation/pull/impulse/lure/WHO, steel SELF/nerves,
    block/shut out voice/voices/whispers/screams/song, bring SELF to,
    ignore voice/voices/whispers/insult/taunt/taunts, not whimper,
    keep hands/voice from shaking/trembling, sit/stand/keep ... still and let, dig in heels
  - endure hold = hang on/onto/from, cling, keep grip/hold, hold DOOR/rope/wheel/beam/ladder,
    keep DOOR shut/closed, not let go, not to fall/slip/drop/let, not fall/slip/drop,
    hold out against/until, hold up roof/ceiling/beam/portcullis,
    keep ... from falling/closing/slipping, bear weight, take weight/strain, lean against DOOR,
    hold position on, grab on, keep DOOR open, steady ladder/rope, keep VEHICLE together,
    hold VEHICLE together, brace DOOR/THING/against/it, hold+on/onto/fast/tight,
    hold THING/it shut/closed/steady/open, dangle from, hold up beam/roof
  - cast spell = conjure, enchant, hex, bewitch, ensorcell, incant, transmute, teleport, levitate,
    polymorph, shapeshift, reanimate, raise dead/skeleton/corpse,
    weave/work/use/try/speak/whisper/mutter/throw/hurl/unleash/fire/launch/shoot/read/recite/
    perform/begin/complete/attempt/finish spell/magic/charm/incantation/illusion/glamour/ritual/
    rite/cantrip/fireball/lightning/sorcery/telekinesis/power/powers/enchantment,
    call down/up/forth lightning/storm/fire/wind/spirit/fog, call lightning/storm/wind,
    create illusion, open portal, turn invisible, draw on power/magic,
    blast ... with magic/fire/lightning, bind spirit/demon,
    use ... magic/spell/wand/staff/rune/scroll/amulet/gift, read scroll aloud,
    activate rune/amulet/artifact/artefact/relic/crystal/portal, say/speak/utter words/word of,
    speak incantation, wave wand, sing spell, put/lay/place curse/hex/spell,
    charm ... with magic/spell, heal ... with magic/spell, magically, enthral, enthrall, petrify,
    resurrect, change into BEAST, become invisible, move ... with mind, lift ... with mind,
    push ... with mind, tap into magic/power, scribe rune, infuse ... magic, spellcast, do magic,
    perform ceremony, speak/say/read/recite/chant words from, speak/say words END,
    raise wall of thorns/fire/ice/stone/force/fog, raise storm/wind/fog/mist,
    blink/phase+through/behind/across/past, channel magic/power/energy/mana/spell/lightning/fire,
    curse/possess/dominate/animate WHO/BODY, transform into/SELF/WHO,
    summon BEAST/demon/spirit/ghost/elemental/familiar/storm/wind/fog/fire/flame/light/lightning/
    imp/mist, cast, turn/shift into BEAST/mist/smoke, take form/shape of,
    turn SELF/WHO into BEAST/stone/mist,
    bend/command/call+the+fire/flames/wind/weather/elements/shadows/vines
  - cast ward = banish, exorcise, exorcize, dispel, counterspell, abjure, consecrate, sanctify,
    draw/trace/chalk/cast/raise/set/lay/inscribe/place/pour ... circle/ward/sigil/barrier/glyph/
    pentagram, break/lift/remove/undo/counter/unravel curse/spell/hex/enchantment, turn undead,
    seal/close portal/rift, lay ... to rest, cast/drive out demon/spirit/ghost/devil,
    hold up cross/crucifix/symbol, cast shield/protection, perform exorcism,
    stop/disrupt/interrupt/break/end ritual/summoning/spell,
    repel undead/spirit/ghost/demon/vampire, send ... back to hell, trap spirit/ghost/demon,
    put up ward/barrier/shield, raise magical/arcane, protect ... with magic/spell/salt/ward,
    hallow, burn sage, counter magic, unbind spirit, release spirit/ghost, rebuke undead, lay ghost,
    salt DOOR/threshold/earth/grave/bones, sprinkle salt/holy, cleanse/purify PLACE/altar/WHO,
    turn skeleton/zombie/ghoul/wight END, ward DOOR/PLACE/THING/WHO,
    ward off spirit/evil/ghost/demon/curse, make sign of/against, seal spirit/demon/ghost/it away/in
  - cast scry = scry, foresee, foretell, prophesy, dowse, augur,
    read cards/tarot/omens/stars/leaves/entrails/palm/mind/thoughts/aura/fortune,
    cast/throw/consult bones/runes/spirits/cards/tarot, gaze/look/peer into crystal/future/orb,
    commune, sense/detect magic/aura/evil/spirits/presence, hold/conduct seance, seek vision,
    tell ... fortune, enter trance, probe ... mind, lay out cards/tarot,
    consult oracle/stars/ouija/pendulum, use ouija/pendulum/sight, second-sight,
    look into future/past/flames, see future, interpret dream/omen/vision, dream-walk,
    sense ... magic/aura/spirit, feel for magic, reach out ... mind/senses, call up vision,
    ask spirits/bones/cards/dead, listen to spirits, reach out to spirit/spirits/dead/ghost,
    look/gaze/stare/peer ... for vision/omen, project SELF/spirit/mind, dowsing,
    reach out with mind/senses/gift, open mind, lay/turn cards, deal/draw tarot, divine,
    contact/speak/talk+to/with+the+dead/spirits, contact+the+dead/spirits, touch mind
  - cast pray = pray, bless, worship, anoint,
    say/offer/whisper/mutter/recite prayer/blessing/grace/rites, make/leave offering/sacrifice,
    call on/upon god/goddess/ancestors/saint/spirits/patron/deity,
    ask/beg/beseech/implore/invoke/entreat/petition god/goddess/ancestors/saint/deity,
    kneel at/before altar/shrine, repent, kneel and pray, ask for blessing/sign/miracle,
    seek blessing/guidance, light candle for/to, appeal to god/goddess, plead with god/goddess,
    honour/honor god/goddess/ancestors/dead, perform rites, give rites, baptise, baptize,
    chant prayer, venerate, ask ... for sign/miracle, sacrifice BEAST,
    sacrifice ... to god/goddess/spirits/ancestors
  - maybe sneak hide = crouch
  - maybe tend rest = curl up, kill time, lie+on/in bed/floor/bunk/sofa
  - maybe endure nerve = focus, concentrate, take deep breath, look+away, say nothing
  - maybe endure hold = grip, clutch
  - maybe talk bargain = buy, borrow ... from, put ... coin/money/chips on red/black
  - maybe tend comfort = bring/take WHO ... soup/tea/cocoa/blanket
  - maybe fight defend = duck END, duck under his/her/its/their/OWNER
  - maybe sneak = douse/shutter/hood/cover/dim lantern/lamp/light/torch, keep/stay/hold+quiet/still,
    freeze END, muffle,
    stuff/tuck/slip/shove/push ... under/inside/into coat/jacket/shirt/cloak/skirt/hat/sleeve,
    clamp/cover ... mouth, get ... past DET, take THING/it from/off WHO, look busy/innocent/casual
  - search = spot, detect, discern, assess, gauge, suss, make+out, take stock, sense, measure, test,
    find, locate, uncover, discover, identify, find out, learn, check, check if/whether,
    see if/whether, see what, take bearing/sounding/soundings/reading/readings,
    sound wall/depth/floor, triangulate, pinpoint, estimate, calculate, photograph,
    snap/take/shoot/get picture/photo/photograph/snapshot, chart, verify, compare, ping, figure+out,
    deduce, scout, reconnoitre, reconnoiter, recon, survey, explore, investigate, scan, count THING,
    trace, track, retrace, plot course/jump/route, search, search MY feelings/heart/soul, chase up,
    cast+about, check SELF, track ... online, work+out, work+it+out, match ... against/with,
    feel for pulse, take+apart ... to see
  - maybe search look = open/empty CONTAINER
  - maybe search study = open DOCUMENT, read, study
  - maybe search forage = gather
  - maybe talk calm = lower WEAPON, raise hands, put hands up
  - maybe talk charm = smile, wink, grin, pour WHO
  - maybe move flee = withdraw END, evacuate, back+away/off/out END, back+away/out from/of PLACE/WHO
  - maybe move chase = corner/catch/intercept/herd/race WHO, round up WHO, head/cut WHO off,
    head off WHO
  - tend = care for WHO, look after WHO, warm WHO, sedate WHO, drink potion, check on WHO
  - endure = brace SELF/for, resist, tolerate, suffer through, not to, stand still, stay put, cope,
    stomach, ride/wait/sit/sweat+out DET
  - maybe endure = grit teeth, bite+down
  - cast = chant, invoke, imbue, attune, hypnotise, hypnotize, mesmerise, mesmerize
  - maybe move force = smash/shatter/break THING/it
  - maybe = enter FOOD, hold+out THING, beat WHO at, run PLACE END, run PLACE for, pull lever,
    push/press button, hit button/switch, cast vote/ballot/doubt,
    conjure+up excuse/story/smile/image, treat SELF, bless day, steal kiss/sleep/hour/moment/show,
    bury hatchet, shield eyes, guard tongue, buy+time, force smile/laugh,
    fix WHO with stare/look/glare, jump at offer/chance, jump queue/gun, catch up on, run bath,
    make bed, lift/raise glass to, follow gaze, keep voice down, ration THING, rest hand/head,
    patch call, light cigarette/cigar/pipe, punch in/out END, fire off DOCUMENT,
    block drain/light/view, blast music, cut deck/cards, throw THING over WHO,
    pay respects to PERSON, send MACHINE, hit send/enter/play,
    fire/sack assistant/employee/secretary/staff, charge ... to room/account/card,
    kick+off boots/shoes, pocket pride, banish thought/idea/doubt, ward+off flies/cold/chill,
    invoke right/law/clause, cure hide/hides, murder/butcher song/ballad/tune, pull covers,
    lie on ... and reach, rescue/save FOOD, defend thesis/choice/decision/honour/honor,
    scream/shout/yell for help END, say name/word ... times, raise/sound alarm,
    call/cry for help END, break+the+ice END, cast eye/shadow/lot/lots, shoot breeze,
    cover tab/bill, jump to conclusion/conclusions, fix price/drink/match/race, light+up END,
    hold+out DET, draw WHO into, cook+up plan/scheme, lie+in+bed, climb ranks, swim in money,
    sell+out, plug WHO in, steal+a+march, look+the+other+way, watch MY step, empty MY pockets,
    pray that/it, climb ... social, wait to see, follow MY gut/heart/instinct/instincts,
    shoulder CONTAINER, mark trail, tear/rip DOCUMENT out/off/up, hold line open,
    follow instructions/orders/advice

# What a way means when its verb stands alone and is done to a class of thing. "thing" is any of
# them, and "abstract" a word such as "problem".
objects:
  - move force = strike door, strike container, grapple door, grapple container
  - make sabotage = strike device
  - make repair = heal device, heal vehicle, calm device
  - move drive = calm vehicle, command vehicle
  - tend heal = heal flesh, heal body
  - fight strike = strike flesh, strike weapon, strike vehicle, strike place
  - talk persuade = persuade place
  - maybe = strike thing, strike abstract, grapple thing, grapple abstract, fight device,
    fight abstract, fight document, heal thing, comfort thing, rest thing, calm thing, charm thing,
    threaten thing, command thing, command abstract, distract thing, lie thing, persuade thing,
    spell device, spell vehicle, spell water, spell food, ward device, ward water, pray device,
    pray vehicle, pray container, pray weapon, nerve device, body device, body document,
    cook device, cook document, ride water, ride thing, steal abstract, tail abstract,
    drive abstract, catch abstract, jump abstract, flee device, flee vehicle, flee container,
    cross flesh, cross document, creep thing, forage abstract, cook person, repair person,
    build person, forge person, build abstract, forge abstract, chase document, chase abstract,
    flee document, ask abstract, track document, protect abstract, protect flesh, defend container,
    shoot abstract, shoot document, fight water, fight food, fight container, swim document,
    light abstract, hack abstract, hold abstract, catch food, chase food, shoot food, study water,
    sabotage abstract, sabotage person, hack food, examine abstract, climb abstract, disguise food,
    ward food, unlock abstract, repair abstract, hide abstract, force abstract, make flesh
  - move = cross place

# The kinds that a way gives way to, if they follow it: "leap the table and stab him" is a fight.
preludes:
  - fight = move climb, move jump, move cross, move squeeze, move force, move catch, move flee,
    sneak creep, talk charm, talk distract, sneak steal, make build
  - fight sneak talk search move make tend cast endure = move, move travel, move ride, move chase,
    endure, endure nerve, endure body, make light, make, tend, tend rest, search, make cook
  - fight sneak move = search look, search examine, search study, search recall, search track
  - fight search = make forge
  - fight sneak make = sneak eavesdrop
  - fight sneak move talk = search watch
  - fight sneak move make = fight defend, sneak hide, talk

# These say how a thing is done, and outweigh a way of moving. "always" outweighs any verb.
manners:
  - sneak steal = take/grab ... unnoticed/unseen,
    take/grab/lift ... without ... noticing/seeing/knowing,
    lift/take/ease/slide THING/it ... without waking/noticing/knowing/seeing
  - always sneak creep = without+drawing/attracting ... attention/notice
  - sneak creep = unseen, unnoticed, undetected, unheard, unobserved, stealthily, sneakily,
    move/walk/go/enter/approach/leave/get/head/step/make ... quietly/silently,
    quietly/silently move/walk/go/enter/approach/leave/head/open/make,
    without ... seen/heard/noticed/spotted/detected/caught/waking/alerting/noticing/seeing/sound/
    noise, on tiptoe,
    without ... hearing/knowing/spotting/attracting/disturbing/tripping/triggering, while WHO sleep,
    in+the+shadows, shadow+to+shadow, under+cover+of, back/edge/creep/retreat ... quietly/silently,
    quietly/silently back
  - always cast spell = with/using/by+magic/sorcery/witchcraft/telekinesis,
    with/using+DET magic/spell/cantrip/incantation/sorcery/powers/wand, word/words+of+power,
    bolt/ball/wall+of+fire/flame/lightning/ice/force/energy, magically
  - always sneak steal = into+my+pocket/coat/sleeve/jacket/bag while/when/before/without
  - always endure body = despite ... pain/wound/cold/exhaustion/hunger/fever/injury/poison
  - always talk threaten = warning+shot
  - always cast scry = second+sight, third+eye

# What else a line shows. A row asks for one as `line thrown`. A phrase must begin at the verb of
# the attempt, unless its label begins with "anywhere".
details:
  - thrown = pelt, roll/drop/tip/send/push ... at/on/onto WHO,
    throw/hurl/lob/fling/toss/chuck/sling THING/it,
    throw/hurl/lob/fling/toss/chuck/sling/heave DET ... at/in/into/over/to,
    throw/hurl/lob/fling/toss/chuck/sling ... at, throw END
  - aboard = drive/fly/sail/row/steer/ride/gallop/swim END, spur, gun, floor, pilot,
    drive/fly/sail/row/steer/gallop/swim+PREP,
    ride+to/for/after/past/through/across/away/off/down/at, ride, swim, wade, fly, sail, row, glide,
    paddle, paddleboard, skate, ski, surf, back/shove/push/land/dock VEHICLE
  - remote = write, hail, transmit, broadcast, dial, signal VEHICLE/PLACE
  - wordless = whistle, wave, beckon, signal, wake, blink, nod, gesture, hold+out, kiss, wink,
    glare, stare, dance, juggle, scream, pet, stroke, flash, tap, smile, grin, hum, coax BEAST,
    knock END, knock/bang/hammer/pound/rap+on/at,
    play tune/music/lute/fiddle/harp/flute/piano/guitar/violin/drum/pipes/melody
  - stowing = hide/conceal/stash/bury/dump/ditch/tuck/secrete/burn/destroy THING/WHO/it, dispose,
    get rid, cover up, cover tracks/trail/traces, wipe, plant, spike, cheat, swap, switch THING,
    slip ... into FOOD/drink/cup/glass, put ... back, return
  - downward = descend, abseil, rappel, lower, drop, climb/clamber/scramble/slide/shin/rope+down,
    go/get+down THING, work/make way down, let SELF down
  - bound = untie, free, extricate, disentangle
  - heavy = lift, heave, shove, shift, drag, haul, hoist, budge, carry, topple, lever, pry, prise,
    move/roll/push/clear/raise ... beam/boulder/slab/rubble
  - grip = cling, hang, dangle, grip, clutch, hold+on/onto/tight/fast, hold ... rope
  - hearth = make/build/start/light/get/keep/kindle/coax fire/campfire/stove/hearth/kindling
  - anywhere price = price, haggle, barter, bribe, discount, coin, cash, credits, fee, terms, pay,
    buy, sell, hire, trade, make/strike/cut deal, gold/silver END
  - anywhere distress = comfort, console, reassure, soothe, weep, sob, tears, grief, grieve, mourn,
    frightened, terrified, upset, crying, cheer WHO up
  - disarming = disarm, defuse, deactivate, make safe, disable trap/bomb/mine
  - fake = forge, counterfeit, falsify, fake, doctor, alter, make/write/draw ... fake/forgery/false
  - cutting = cut, saw, chop, hack, burn, drill, dig, chisel, tunnel
  - anywhere familiar = my/our+WHO, my/our+old/little/big/own/best+WHO
  - anywhere pronoun = him, them, her
  - anywhere together = we
  - anywhere aboard = in/on/aboard/by+VEHICLE, in/on/aboard+MY/SOME VEHICLE/horse, on horseback,
    at wheel/helm,
    drive/fly/sail/row/steer/ride/gun/take/ease/slip/hide/pole/bring/swing/turn/run/sneak VEHICLE,
    ride/spur BEAST, chase/follow/tail/trail/shadow/outrun/lose/pursue/intercept VEHICLE,
    run+silent/dark, open/full throttle
  - anywhere remote = ring/phone/telephone/text/radio/email/message/telegraph/cable/wire/call WHO,
    ring+up, write+to, write WHO DOCUMENT,
    send/record/leave/get ... message/letter/telegram/email/text/call,
    on/over/by/through/via phone/telephone/radio/comms/intercom/wireless/email/text,
    by+letter/post/telegram, open channel, hail VEHICLE, use radio/phone/intercom/comms
  - anywhere bound = bonds, ropes, cuffs, handcuffs, shackles, manacles, chains, of/from net/web,
    through crowd, hands/wrists/SELF/slip/wriggle/squirm+free/loose

# For a line with no telling verb, such as "Stealth check".
cues:
  - sneak creep = stealth
  - sneak steal = sleight, larceny, thievery
  - sneak unlock = lockpicks, lockpicking
  - sneak disguise = disguise
  - talk persuade = persuasion, diplomacy
  - talk lie = deception
  - talk threaten = intimidation
  - talk charm = charisma, seduction
  - talk perform = performance
  - talk bargain = negotiation, bribery, price, discount, bribe
  - talk = conversation, chat, discussion, speech, words with
  - talk ask = questions, questioning, interrogation
  - talk distract = distraction, diversion
  - search watch = perception, insight, awareness, binoculars, spyglass
  - search look = investigation, clue, clues, evidence
  - search recall = lore, arcana
  - search study = footage, records, archives, research
  - search track = tracks, footprints
  - move = athletics, acrobatics, agility
  - move drive = evasive
  - fight = melee, combat, initiative, punch, brawl, fistfight, gunfight, firefight
  - fight shoot = ranged, marksmanship, archery
  - tend heal = first aid, medicine, medkit, surgery, antibiotics, fever, bandage, bandages,
    tourniquet, painkillers, bleeding, wound, injury, splint, stitches
  - endure body = constitution, fortitude, endurance, stamina
  - endure nerve = willpower, sanity, composure, morale
  - cast spell = spell, fireball, magic, sorcery, telekinesis
  - cast ward = exorcism
  - cast pray = prayer
  - make hack = firewall, mainframe, encryption, password
  - make repair = repairs
  - make cook = recipe, oven
