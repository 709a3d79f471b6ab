# Open questions, from their first word.
- who = who, whom
- who there = who+BE+there/here/inside/outside/that/it/this/around/present/home/aboard/behind/in/
  at/on/waiting/coming/following/knocking/calling/watching/approaching/with/nearby, who+else BE,
  who come/arrive/enter/appear/answer/show/knock/walk/approach/open/greet/turn/call/wait/
  step, who+AUX+I meet/see/find/encounter/run/bump,
  who+AUX+I recognise/recognize/notice/spot/hear, who+BE+left, who+BE+at/in/on PLACE/DOOR
- who did = who did+it/this/that, who kill/murder/stole/take/sent/wrote/left/made/built/broke/set/
  start/hire/attack/betray/shot/poison/paid/put/told/order/plant/burn/cut/tip/lock/kidnap/rob/
  sabotage/moved/hid/dug/forge/summon/stab, who+HAVE+been/done/taken/stolen,
  who+HAVE+sent/left/written/killed/made/moved/told/put/hired/built/broken/locked, who+BE+responsible,
  who+BE+behind+this/it/all, who+BE killer/murderer/culprit/thief/traitor, who+BE DOCUMENT from,
  who+BE+to+blame, who fired/rang/drew/gave/broke/let
- who helps = who know/help, who+AUX help/know/tell/fix/teach/guide/get/sell/translate/heal,
  who+AUX+I ask/trust/turn/call/talk/go/hire/consult, who saw/witness
- who is = who+BE+he/she END, who+BE+the/this/that stranger/man/woman/figure END
- who dead = who+died, who+BE+buried/dead/killed/murdered, who+BE victim END
- who cried = who+screamed/shouted/cried/spoke, who+BE+screaming/shouting/crying/singing
- who lives = who+live/lodge/stay
- who wins = who win/won/lose/lost END, who win/won
- who whose = whose
- who owns = whose side/orders/command/territory/land,
  who own/run/rule/lead/control/command/govern/hold/keep,
  who+BE+in+charge/command/control, who+AUX ... belong, who+BE owner/leader/boss/captain/ruler,
  who+AUX ... work/answer/report for/to
- what other = what
- what broke = what+broke/break/snap/crack/fail/shatter/burst/blew, what+gave/give+way/out,
  what+HAVE/BE/got+broken/failed/snapped/damaged END, what+HAVE+been+broken/damaged
- what missing = what+went/go+missing, what+HAVE+gone+missing, what+BE+missing/stolen/taken/gone,
  what+HAVE+been+stolen/taken, what+BE+missing/stolen/taken+from, what+disappear/vanish
- what lying = what+BE+lying/sitting/hanging/caught/stuck/wedged/nailed/pinned/buried/tied,
  what+lie/lay+on/at/by/beside, what+BE+on+the landing/stairs/step/bed/ground/seat/mat/chair
- what rattling = what+BE+rattling/clinking/ticking/rolling/sliding/glinting/gleaming/shining,
  what+rattle/clink/glint/gleam
- what horizon = what ... on+the+horizon, what ... in+the+distance
- what message = what+BE message/news END, what+BE message/news from, what+news/message/word,
  what+news/message/word ... bring/carry/have/leave/send
- what orders = what+BE orders/instructions END, what+orders/instructions,
  what+AUX orders/instructions say
- what light = what+BE+making/causing/giving/casting ... light/glow, what+BE light/glow END,
  what+BE+glowing/flickering/flashing, what+made/make/cause ... light/glow
- what burning = what+BE+burning/smoking, what+BE+on+fire, what+BE+making/causing smoke
- what killed = what+killed/destroyed/sank/wrecked/wiped, what+HAVE+killed/destroyed/sunk/wrecked,
  how+did WHO die END, what+BE cause+of+death, what+AUX ... die of
- what eaten = what+HAVE ... been+eating/chewing, what+HAVE WHO been+eating/chewing
- what sought = what+BE ... looking/searching/hunting/digging+for,
  what+BE WHO looking/searching/hunting/digging+for
- what entry = what+AUX ... entry/diary/journal/log say/read, what+BE last/final+entry,
  what+AUX ... entry ... say/read
- what odd = what+BE+odd/strange/unusual/different/weird/peculiar, what+seem/look odd/strange/off
- what hour = what+time+BE+it END
- what year = what+year/month/season/century
- what taste = what+AUX ... taste+like, how+AUX ... taste END
- what sort = what+song/tune/music/language/book/game/story/dance/god/flag/accent,
  what+BE WHO reading/singing/playing/humming END
- what grows = what+grow, what+BE+growing
- what fame = what+BE ... known/famous/notorious+for END
- what block = what+BE+blocking, what+block
- what fell = what+fell/fall/drop END, what+hit/struck ME/WHO/it/THING
- what accused = what ... accused+of, what ... charged+with, what ... arrested/wanted/jailed+for,
  what crime, what+BE crime END
- what forgot = what+AUX+I forget, what+AUX+I leave+behind
- what changed = what+changed, what+HAVE+changed, what+HAVE+changed+since
- what omen = what ... foretell/predict/portend, what+BE prophecy/omen END,
  what+AUX cards/stars/bones/omens say/show/tell
- what making = what+BE WHO building/making/mending/fixing END, what+BE WHO working+on
- what alarm = what+BE ... barking/growling/staring/looking/pointing/shooting+at
- what heard = what+BE+on+the+radio/news/tape/recording/television
- what purpose = what+BE ... for END, what+BE purpose/point
- what awaited = what+BE ... waiting+for END
- what leak = what+BE+leaking/dripping/seeping/oozing
- what rank = what+BE rank END, what+rank
- what decided = what+AUX WHO decide END
- what shout = what+BE/AUX ... shouting/chanting/yelling END
- what thing = what ... leave/steal/bring/drop/give/hand/fetch/pocket/buy/send/grab/lose/bury,
  what+AUX ... take/pull/draw/pick/dig from/out/up, what+AUX WHO take/carry/hold/offer/show END,
  what+AUX WHO take/show/offer ME/with, what+BE ... hiding/concealing under/behind/beneath/in,
  what+BE/HAVE ... taken/stolen/missing, what fall out/from,
  what object/item/gift/present/trinket/token, what+BE gift/present/prize/reward END,
  what+BE+WHO+holding/carrying, what+BE WHO holding/clutching, what+BE in hand/hands,
  what+BE+left+on/in/behind, what wash up, what+BE+on table/desk/shelf/altar/floor/doorstep
- what sight = what+AUX+I see/behold/glimpse/observe/spot/witness, what+AUX+I+make+out,
  what+BE/lie/lay+beyond/ahead/outside/around/round/past/below/above/across,
  what+BE+on+the+other/far+side, what+BE+up+ahead, what+BE+visible,
  what meet eye/eyes/gaze, what come into view/sight, what+AUX light/lamp/torch show/reveal
- what seen = what+did/HAVE WHO see/observe/witness/notice/spot/glimpse
- what touch = what ... touch/brush, what+AUX hand/hands/fingers/foot/feet find/meet/feel/close,
  what+AUX+I feel in/under/beneath/on/inside, what+AUX+I step/tread/trip on/over
- what texture = what+AUX ... feel+like, how+AUX THING/it feel
- what stored = what+BE+on+it END, what+BE+on drive/disk/disc/tape/chip/phone/laptop/camera/film END
- what opens = what+AUX ... open/unlock END
- what dream = what ... dream/nightmare/vision
- what fate = what ... become/became+of, what ... fate, what+happened+to WHO, what+HAVE+happened+to WHO
- what guard = what guard/protect/defend, what+BE+guarding/protecting/defending,
  what security/defences/defenses, what+BE security
- what creature = what+BE+hunting/chasing/lurking/following/stalking/moving/coming/living,
  what+emerge/lurk/attack/live/crawl/stalk/hunt/follow/stir, what+come+out/through/at/for,
  what creature/beast/monster/animal, what kind/sort of creature/beast/monster/animal
- what food = what ... cook/bake, what+AUX/BE WHO/I eat, what ... for+dinner/supper/lunch/breakfast,
  what+BE+on+the+menu, what food, what+AUX WHO serve
- what drink = what ... drink/pour/brew
- what warning = what ... warn, what ... warn ... of/about/against, what+BE warning,
  what+AUX DOCUMENT warn, what+AUX DOCUMENT warn of/about/against
- what fear = what ... afraid/scared/frightened/terrified+of, what+AUX WHO fear/dread,
  what frighten/scare/worry WHO, what+BE fear END
- what need = what+AUX+I need, what+AUX+it+take, what+BE+needed/required
- what rumour = what ... rumour/rumor/gossip, what+BE word on/in/around
- what password = what+BE password/passphrase/watchword/codeword
- what weapon = what weapon, what+BE ... armed+with, what+AUX WHO wield
- what wares = what+AUX ... sell/stock END, what+AUX WHO trade/sell here, what+BE ... selling, what+BE for+sale
- what topic = what+BE argument/quarrel/fight/dispute/meeting/row about,
  what+AUX/BE ... argue/quarrel about/over, what+AUX WHO bring+up
- what task = what+BE+the+job/favour/favor/task/mission/errand/quest/assignment END,
  what favour/favor/task/errand
- what picture = what+AUX painting/picture/photo/photograph/mural/map/tapestry show/depict,
  what ... depict, what+BE in/on painting/picture/photo/photograph/mural/tapestry
- what signal = what+BE+on screen/monitor/display/radar/scanner,
  what+AUX scan/sweep/sensors/scanner/radar/sonar show/reveal/detect/find,
  what+AUX scan/sweep/sensors/scanner/radar/sonar pick+up
- what colour = what+colour/color
- what memory = what+AUX+I know/remember/recall, what+HAVE+I heard
- what contents = what+BE+in/inside/within/under/behind/beneath,
  what+BE hidden/kept/stored in/inside, what+AUX ... contain/hold/carry,
  what+BE ... carrying/holding/hauling, what+AUX ... have in/on, what lie/lay in/inside/within/under/beneath,
  what cargo/loot/treasure,
  what+BE cargo, what+AUX+I see in/inside CONTAINER
- what find = what+AUX+I find/notice/discover/learn/uncover/turn/get/encounter,
  what+else AUX+I, what ... first+thing+I, what+AUX WHO find/see/notice/discover,
  what+BE+here/there/on/at/left, what catch/lie/lay/wait/await/stand,
  what clue/evidence, what+AUX search reveal/show/turn, what+BE+up/down/ahead,
  what+AUX+I come, what do+I+run, what greets/awaits ME, what+BE+waiting,
  what+AUX tracks/footprints/body/evidence/clue tell/show/reveal/say
- what sound = what+AUX+I hear, what+BE sound/noise, what sound/noise, what ... sound like,
  what+BE making ... sound/noise, what made ... sound/noise,
  what wake ME
- what smell = what ... smell/stink/stench/odour/odor/scent/reek
- what look = what ... look like, what+BE ... like END, how+AUX ... look/appear END,
  what state/condition/shape, describe, what+BE mood/atmosphere,
  what+BE WHO like END, what+BE ... made+of, how+BE ... dressed/decorated/furnished,
  what+kind/sort+of+person/man/woman/place/town/room
- what written = what+BE written/scrawled/printed,
  what+AUX DOCUMENT say/read/reveal/show/tell, what+BE+in/on DOCUMENT, what+BE DOCUMENT about,
  what+BE+the+inscription, what+AUX sign/label/notice/headline/screen say/read, what+AUX DOCUMENT ask/contain/describe/mention/record/list
- what happened = what+happened, what+HAVE happened, what went,
  what caused, what+BE+going+on, what+BE+happening, what+BE ... history/story,
  how+did+it+happen/start/begin/end
- what is = what+BE+it/this/that END, what+BE THING/creature END, what+BE+this/that THING,
  what kind/sort/type,
  what+BE THING made of, what+BE+this/that place
- what does = what+AUX+it+do END, what+AUX THING do END, what+AUX+it+do next/now/then
- what wearing = what+BE ... wearing, what+AUX WHO wear, how+BE WHO dressed
- what carved = what+BE carved/inscribed/painted/engraved/scratched/daubed/chalked/stamped/cut,
  what+HAVE+been carved/inscribed/painted/engraved/scratched/daubed/chalked/stamped/cut/written
- what comes = what+come+in/into/up/down/towards/toward/round/over, what+enter/approach/arrive/appear
- what floats = what+BE+floating/drifting/bobbing, what+float/drift
- what handy = what+BE+within+reach, what+BE+to/at+hand, what+AUX+I grab/use/improvise,
  what+BE+lying+about/around
- what cause = what+HAVE frightened/scared/driven/made/caused/stopped/brought,
  what+frightened/scared/drove/stopped/started/woke, how+did ... start/begin END
- what sunk = what+BE/lie/lay+in/under/beneath/below WATER, what+BE/lie/lay+at+the+bottom
- what face = what+BE+behind/under/beneath mask/hood/veil/helmet/visor
- what mood = what+BE+in eyes/voice/expression, what+BE ... expression END
- what meaning = what+AUX ... mean/signify/symbolise/symbolize, what+BE meaning
- what weakness = what+BE ... weakness/flaw/vulnerability, what+BE ... weak+spot/point, what weakness
- what return = what+AUX ... in+return/exchange, what+AUX WHO want/ask/demand in+return/exchange,
  what+AUX WHO ask/want for+it, what+AUX+I owe
- what plan = what+BE plan/scheme END, what+BE ... planning/plotting
- what subject = what+BE song/story/poem/tale/sermon/play/ballad about
- what wrong =
  what+BE+wrong/amiss/off/broken/troubling/bothering,
  what+BE matter/problem/trouble, what ails
- what danger = what+BE problem/trouble with plan/idea, what+BE catch/danger/risk/threat/obstacle/complication/hazard/trap/twist/downside,
  what danger/threat/obstacle/hazard/complication/peril/trap, what+BE/stand/get+in way,
  what threaten/stop,
  what+BE+stopping, what+AUX go+wrong, what+goes+wrong,
  what goes/could/might+wrong, what complicates, what+BE+the+worst,
  what new trouble/problem, what problem/trouble
- what job = what ... for+a+living, what ... for+work,
  what+BE job/trade/profession/occupation/role/work END, what job/trade/work
- deed do = what+AUX ... do END, what+AUX ... do next/now/when/about/with/to/after/then/if/in,
  what+AUX ... try/plan/decide,
  what+BE move END, what+BE ... going+to+do, how+AUX WHO attack/fight/act/behave,
  what+AUX WHO do
- deed doing = what+BE ... doing, what+BE ... up+to, what+BE WHO doing, what+BE WHO up+to,
  what+HAVE ... been+doing
- deed slip = what+AUX ... let+slip/drop, what+AUX WHO let+slip/drop, what+AUX WHO give+away,
  what+AUX WHO blurt
- deed say = what+AUX ... say/tell/ask/reply/answer/shout/whisper/suggest/mention,
  what+BE ... saying/talking/discussing/arguing, what+BE answer/reply END, what advice,
  what+AUX ... talk about, what+AUX WHO order/propose/claim/explain/admit/confess/reveal
- deed want = what+AUX ... want/need/demand/desire/seek/expect/hope, what+AUX ... ask for/in,
  what+BE ... after END, what+BE ... hoping for,
  what+BE goal/motive/motivation/aim/agenda/angle/desire/demand,
  what+AUX ... want/need/expect ME to, what+AUX ... want/need/expect ME to do END,
  what+BE ... price END, what+AUX WHO offer
- deed know = what+AUX ... know/remember, how+much AUX ... know, what+AUX WHO hear
- deed react = how+AUX ... react/respond/take/feel/greet/receive/answer/reply/treat,
  what+BE reaction/response/attitude/disposition, what+AUX ... think/make of/about,
  how+BE WHO feeling/taking, what mood, what+BE WHO like towards, how+friendly/hostile,
  how+AUX WHO seem, what+AUX WHO think/feel
- deed hide = what+BE ... hiding/concealing, what+AUX ... hide/conceal, what+BE secret END,
  what secret, what+BE+not ... telling/saying, what+BE ... not+telling/saying,
  what+BE ... lying+about, what+BE ... keeping from
- what other = what ... give ... reason/excuse/answer, what+AUX+I do/say/want/have/think/tell
- where = where
- where from = where+BE WHO from END, where+AUX WHO come from END
- where gone = where+AUX/BE WHO go/going/head/heading/headed/gone/run/flee END
- where source = where+BE/AUX sound/noise/voice/smell/light/music/draught/smoke ... from
- where here = where+BE+I END, where+AUX+I wake/land, where+AUX+I end+up
- where is = where+BE, where+AUX+I find, where+AUX ... hide
- where hurt = where+BE ... hit/hurt/wounded/injured/bitten/shot/bleeding END
- where lives = where+AUX ... live/stay/sleep/lodge/work, where+BE ... staying/living
- where kept = where+AUX WHO keep/put/stash/leave/store/bury, where+AUX WHO hide THING/it/them,
  where+AUX ... keep/put/stash/store/bury, where+HAVE ... hidden/put/left/buried,
  where+BE ... kept/stored/hidden/buried
- where leads = where+AUX ... lead/go/head/end/run/take/come,
  where+BE ... going/heading/headed/leading/taking/bound, where+HAVE ... gone, where to
- when = when, what+time, what+day, what+time BE+it, what+day BE+it
- when past = when+did/was/were/had, how+long+ago, how+long+since, how+recently
- when since = how+long+has/have/had
- when old = when+BE/did ... built/made/founded/written/carved/forged/abandoned,
  when ... war, how+long+HAVE ... married/lived/known/worked/served/owned/ruled,
  how+long ... abandoned/deserted/empty/sealed/buried/standing
- when date = when+BE OCCASION
- when future = when+will/does/do/is/are/can/shall/would, how+soon, how+long+until/till/before
- why = why
- why motive = why+AUX/BE WHO, why+BE+not WHO, what+BE reason, what brings/brought WHO,
  what drives/motivates, why+AUX+it want/need/try/choose/come/follow/attack/take/spare/wait/hunt
- why upset = why+BE WHO crying/weeping/sad/upset/angry/afraid/scared/nervous/shaking/worried
- why me = why+ME END, why ... choose/pick/hire ME END
- why hostile = why ... want ME/WHO dead, why+AUX/BE ... hate/attack/hunt/chase/threaten ME,
  why+AUX/BE WHO want ME/WHO dead, why+AUX/BE WHO hate/attack/hunt/chase/threaten ME
- why not = why+DO/HAVE+not WHO, why+DO/HAVE WHO not/never
- why cause = why+AUX/BE+not THING/it, how+come, what+BE+causing, what+BE cause, why+AUX/BE THING,
  why+AUX/BE+it/there/everything
- how = how, how+AUX ... go END, how+AUX ... turn+out
- how length = how+long+BE PLACE/rope/bridge/ladder END
- how fare = how+BE WHO END, how+BE WHO doing/holding/faring/coping
- how method = how+AUX,
  how+BE ... done/made/opened/guarded/protected/locked/killed/hidden/powered/defended, how+to
- how travel = how+AUX ... get home/back/there/across END
- how behave = how+BE ... behaving/acting, how+BE WHO behaving/acting
- how down = how+deep ... go/run/lead, how+far+down ... go/run/lead
- how fresh = how+fresh/recent, how+old+BE tracks/trail/prints/footprints/blood/ashes/wound
- how degree = how+GRADED, how+fast/hard/dark/likely/good/safe/sure/well/important
- how entry = how+AUX ... get/break/slip/sneak in/out/past/inside/into/away,
  how+AUX ... escape/steal/smuggle
- how works = how+AUX ... work/function END
- how knew = how+AUX ... know/known/learn/learnt/hear/heard/guess/guessed,
  how+AUX ... find/found+out, how+AUX WHO find/found/track/trace ME/WHO
- how far = how+far/close/near/distant, what+BE distance,
  how+many+miles/leagues/kilometres/kilometers
- how long = how+long, how+much+time/longer, how+many+days/hours/minutes/weeks
- how bad = how+bad/badly/serious/seriously/severe/hurt/damaged/dangerous/injured/sick,
  how+much+damage/harm/trouble, how+deep+BE wound/cut/gash/bite
- how old = how+old/ancient, what+age
- how big = how+big/large/small/huge, what+size
- how deep = how+deep, how+far+down, how+far+BE drop/fall, what+BE depth
- how tall = how+tall/high, how+far+up, what+BE height
- how wide = how+wide/broad, how+far+across, what+BE width
- how heavy = how+heavy, how+much ... weigh, what ... weigh
- which = which
- which way = which/what+way/direction/path/road/route/tunnel/fork/passage/corridor/turning,
  left+or+right
- how-many = how+many, how+much
- how-many people = how+many+WHO, how+many+of+WHO, how+many+more/other/armed WHO,
  how+many+BE+there/here/left END, how+many END, how+many+BE+inside/aboard/coming/waiting/following
- how-many count = how+many+came/survived/died/times, how+many+WHO ... have/died/survived/killed
- how-many things = how+many+THING, how+much+THING
- how-many price = how+much ... cost/charge/pay/want/ask/offer, how+much+for/money,
  how+much+BE THING/it END, what ... cost/charge, what+BE price/fee/fare/reward/bounty/toll, what price
- how-many worth = how+much ... worth/insured/valued/owe/fetch, what ... worth END,
  how+much+BE/AUX THING worth/insured/valued/fetch
- name = what ... name/named/called END, what+BE name of, what name, what+AUX ... call
- name person = what+BE WHO named/called END, what+BE+his/her/their name, what+BE PERSON'S name,
  what+BE name of PERSON, what+AUX WHO call SELF, who+BE WHO called
- name place = what+BE PLACE'S name, what+BE PLACE/WATER/place named/called END,
  what+BE name of PLACE/WATER/place, what PLACE BE+this
- name thing = what+BE VEHICLE'S/BEAST'S/WEAPON'S name,
  what+BE VEHICLE/WEAPON/DOCUMENT/DEVICE/BEAST named/called END,
  what+BE name of VEHICLE/WEAPON/DOCUMENT/DEVICE/BEAST
- weather = what/how+BE weather, what/how+BE weather/sky like/doing/today/tonight,
  what/how+BE weather like END, what weather, what+AUX weather do/bring/look END,
  what+BE weather doing END, what kind/sort of weather/day, how+cold/hot/warm BE+it
- next = what+happens, what+next/now, what+then, what+comes+next, what+will+happen,
  what+happened+next, now+what, then+what, what+interrupts, what+BE+next, what+AUX+happen,
  what+do+I+do+next
