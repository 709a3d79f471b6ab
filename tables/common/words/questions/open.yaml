# Open questions, from their first word.
- who other = who, whom
- who there = who+BE+there/here/inside/outside/that/it/this/around/present/home/aboard/behind/in/at/on/waiting/coming/knocking/calling/watching/approaching/with/nearby,
  who+else BE,
  who come/arrive/enter/appear/answer/show/knock/walk/approach/open/greet/turn/call/wait/step,
  who+AUX+I meet/see/find/encounter/run/bump, who+AUX+I recognise/recognize/notice/spot/hear,
  who+BE+left, who+BE+at/in/on PLACE/DOOR
- who did = who did+it/this/that, who+BE+responsible, who+BE+behind+this/it/all,
  who+BE killer/murderer/culprit/thief/traitor, who+BE+to+blame, who+HAVE+done+it/this/that,
  who took/sent/wrote/moved/hid/ordered/paid/told/fired, who+HAVE+taken/sent/written/moved/told,
  who+set fire/trap/bomb, who+started fire/fight/rumour, who+did killing/murder/deed/job,
  who+BE+the killer/murderer/culprit/thief/traitor/spy/mole END, who+keep+ONGOING
- who helps = who know/help, who+AUX help/know/tell/fix/teach/guide/get/sell/translate/heal,
  who+AUX+I ask/trust/turn/call/talk/go/hire/consult
- who is = who+BE+he/she END, who+BE+the/this/that stranger/man/woman/figure END,
  who+BE stranger/man/woman/figure/person/girl/boy in/behind/under/with/at/on,
  who+BE+behind/under mask/hood/veil, who+BE PERSON really END, who+BE+this/that PERSON END
- who dead = who+died, who+BE+buried/dead/killed/murdered, who+BE victim END,
  who+BE+in coffin/grave/tomb/sarcophagus
- who cried = who+screamed/shouted/cried/spoke, who+BE+screaming/shouting/crying END
- who lives = who+live/lodge/stay
- who wins = who win/won/lose/lost END, who win/won
- who whose = whose
- who owns = whose orders/command/territory/land, who+BE+in+charge/command/control,
  who+BE owner/leader/boss/captain/ruler, who own/run/rule/lead/control/command/govern/hold
- who made = who+built/made/founded/designed/carved/painted/dug/created
- who duty = who+BE+on+duty/watch/guard, who+BE+at wheel/helm/desk/controls,
  who+BE+behind bar/counter/desk/wheel
- who calls = who+BE+on phone/line/radio/comms, who+BE+calling/ringing END, who+BE+on+the+other+end
- who side = whose+side
- who they = who+BE+they/these/those, who+are/were+the/all
- who knew = who+else+know/knew, who+knew, who+know+about/that
- who witness = who+saw/witnessed/found/discovered/heard, who+else+saw
- who watcher = who+BE+following/tailing/shadowing
- who buyer = who+AUX ... work/answer/report/spy for/to, who+BE ... working/spying+for
- who pictured = who+BE+in photo/photograph/picture/portrait/painting/locket/footage/video
- who first = who+move/act/strike/shoot/fire/draw/attack/react/blink/go+first END
- who among = who ... first/last END, who+BE+right/wrong/next/best/worst END, who+stay+behind,
  who+of/among, who+BE+the+first/last+to, who+take/stand first/last/next, who+draw straw/lot, who+fall/flinch/hesitate/panic/laugh/blink/crack END, who+run+away/off
- who office = who+BE+ARTICLE/MY PERSON END
- who belongs = who+AUX ... belong
- who blamed = whose+fault, who+take/get blame
- who from = who+BE DOCUMENT/CONTAINER/it from
- who for = who+BE ... for END
- who hurt = who+BE+in cell/cage/stocks
- who saved = who+come+to aid/rescue/help
- who before = who+was/were+here/there+before/first, who+got+here/there, who+HAVE+been+here/there
- who known = who+do+I+know
- what other = what
- what broke = what+broke/break/snap/crack/fail/shatter/burst/blew, what+gave/give+way/out,
  what+HAVE/BE/got+broken/failed/snapped/damaged END, what+HAVE+been+broken/damaged
- what missing = what+went/go+missing, what+BE+missing/stolen/taken/gone,
  what+HAVE+been+stolen/taken, what+BE+missing/stolen/taken+from, what+disappear/vanish,
  what+HAVE/BE+gone+missing, what+AUX ... take/steal+from+ME,
  what+did thief/thieves/burglar/burglars/robbers/raiders take/steal/get,
  what+AUX ... want/ask/need ME/WHO to steal/fetch/find/recover
- what lying = what+lie/lay+on/at/by/beside,
  what+BE+on+the landing/stairs/step/bed/ground/seat/mat/chair, what+BE+lying/sitting
- what rattling = what+BE+rattling/clinking/ticking/rolling/sliding/glinting/gleaming/shining,
  what+rattle/clink/glint/gleam, what+glitter/sparkle/shine
- what horizon = what ... on+the+horizon, what ... in+the+distance, what+BE+in sky
- what message = what+BE message/news END, what+BE message/news from, what+news/message/word,
  what+news/message/word ... bring/carry/have/leave/send, what+BE message about
- what orders = what+BE orders/instructions END, what+orders/instructions,
  what+AUX orders/instructions say
- what light = what+BE+making/causing/giving/casting ... light/glow, what+BE light/glow END,
  what+BE+glowing/flickering/flashing, what+made/make/cause ... light/glow,
  what+BE source+of light/glow
- what burning = what+BE+burning/smoking, what+BE+on+fire, what+BE+making/causing smoke,
  what+catch+fire
- what killed = what+killed/destroyed/sank/wrecked/wiped, what+HAVE+killed/destroyed/sunk/wrecked,
  how+did WHO die END, what+BE cause+of+death, what+AUX ... die of, how+BE ... killed/murdered
- what eaten = what+HAVE ... been+eating/chewing, what+HAVE WHO been+eating/chewing
- what sought = what+BE ... looking/searching/hunting/digging+for,
  what+BE WHO looking/searching/hunting/digging+for, what+AUX WHO want+out+of/from CONTAINER/PLACE,
  what+AUX ... ask/want+to+see
- what entry = what+AUX ... entry/diary/journal/log say/read, what+BE last/final+entry,
  what+AUX ... entry ... say/read
- what odd = what+BE+odd/strange/unusual/different/weird/peculiar, what+seem/look odd/strange/off
- what hour = what+time+BE+it END
- what year = what+year/month/season/century
- what taste = what+AUX ... taste+like, how+AUX ... taste END
- what sort = what+song/tune/music/language/book/game/dance/god/flag/accent,
  what+BE WHO reading/singing/playing/humming END
- what grows = what+grow, what+BE+growing
- what fame = what+BE ... known/famous/notorious+for END
- what block = what+BE+blocking, what+block, what+BE/stand/get+in way
- what fell = what+fell/fall/drop END, what+hit/struck ME/WHO/it/THING
- what accused = what ... accused+of, what ... charged+with, what ... arrested/wanted/jailed+for,
  what crime, what+BE crime END
- what forgot = what+AUX+I forget, what+AUX+I leave+behind
- what changed = what+changed, what+HAVE+changed, what+HAVE+changed+since
- what omen = what ... foretell/predict/portend, what+BE prophecy/omen END,
  what+AUX cards/stars/bones/omens say/show/tell
- what making = what+BE WHO building/making/mending/fixing END, what+BE WHO building, what+BE WHO working+on
- what alarm = what+BE ... barking/growling/staring/looking/pointing/shooting+at
- what heard = what+BE+on+the+radio/news/tape/recording/television,
  what+BE+coming+over/on/through radio/wireless/comms/speaker/intercom,
  what+come+over/on/through radio/wireless/comms/speaker/intercom,
  what ... hear/hearing on/over radio/wireless/comms,
  what+AUX signal/broadcast/transmission/radio/recording/beacon/voicemail say
- what purpose = what+BE ... for END, what+BE purpose/point
- what awaited = what+BE ... waiting+for END
- what leak = what+BE+leaking/dripping/seeping/oozing
- what rank = what+BE rank END, what+rank
- what decided = what+AUX WHO decide END, what+AUX ... decide END
- what shout = what+BE/AUX ... shouting/chanting/yelling END, what+AUX ... shout/yell/scream
- what thing = what+come/arrive+in/with post/mail,
  what+AUX ... take/pull/draw/pick/dig from/out/up,
  what+BE ... hiding/concealing under/behind/beneath/in, what fall out/from,
  what object/item/gift/present/trinket/token, what+BE gift/present/prize/reward END,
  what+BE+WHO+holding/carrying, what+BE WHO holding/clutching, what+BE in hand/hands,
  what+BE+left+on/in/behind, what wash up, what+BE+on table/desk/shelf/altar/floor/doorstep/tray/bench/counter/pillow,
  what+AUX WHO carry/hold END, what+AUX WHO take with,
  what+come/fall/drop/roll/slide+out+of CONTAINER/DEVICE/DOCUMENT/pocket, what+AUX ... wash+up
- what sight = what+AUX+I see/behold/glimpse/observe/spot/witness, what+AUX+I+make+out,
  what+BE+visible, what meet eye/eyes/gaze, what come into view/sight,
  what+AUX light/lamp/torch/lantern/candle/flare/flashlight show/reveal, what+BE/lie/lay+outside/around/round/below/above/across,
  what+do/does/can WHO see
- what seen = what+did/has/have/had WHO see/observe/witness/notice/spot/glimpse
- what touch = what ... touch/brush, what+AUX hand/hands/fingers/foot/feet find/meet/feel/close,
  what+AUX+I feel in/under/beneath/on/inside, what+AUX+I step/tread/trip on/over
- what texture = what+AUX ... feel+like, how+AUX THING/it feel
- what stored = what+BE+on+it END, what+BE+on drive/disk/disc/tape/chip/phone/laptop END,
  what+BE+on stick/core/server
- what opens = what+AUX ... open/unlock END
- what dream = what ... dream/nightmare/vision
- what fate = what ... become/became+of, what ... fate, what+happened+to WHO,
  what+HAVE+happened+to WHO, what+happened+to rest/others/last/previous,
  what+happened+to ... crew/team/expedition/people
- what trap = what+trap/traps, what+BE trap END, what+kind/sort+of+trap, how+BE ... trapped/booby-trapped
- what guard = what guard/protect/defend, what+BE+guarding/protecting/defending,
  what security/defences/defenses, what+BE security, how+BE ... guarded/protected/defended
- what creature = what creature/beast/monster/animal,
  what kind/sort of creature/beast/monster/animal,
  what+BE+tapping/knocking/banging/scratching/thumping+on/at/in/against,
  what+BE+doing/making knocking/scratching/howling/tapping
- what food = what ... cook/bake, what+AUX/BE WHO/I eat, what ... for+dinner/supper/lunch/breakfast,
  what+BE+on+the+menu, what food, what+AUX WHO serve, what+AUX ... like/want+to+eat
- what drink = what ... drink/pour/brew
- what warning = what ... warn, what ... warn ... of/about/against, what+BE warning,
  what+AUX DOCUMENT warn, what+AUX DOCUMENT warn of/about/against
- what fear = what ... afraid/scared/frightened/terrified+of, what+AUX WHO fear/dread,
  what frighten/scare/worry WHO, what+BE fear END
- what need = what+AUX ... need+to+do,
  what+AUX+I need, what+AUX+it+take, what+BE+needed/required,
  what+AUX ritual/spell/repair/recipe/cure/plan/job require/need, what+should/must+I bring/pack/take,
  what+BE ... short+of, what+AUX ... lack
- what rumour = what ... rumour/rumor/gossip, what+BE word on/in/around
- what password = what+BE password/passphrase/watchword/codeword
- what weapon = what weapon, what+BE ... armed+with, what+AUX WHO wield
- what wares = what+AUX ... sell/stock END, what+AUX WHO trade/sell here, what+BE ... selling,
  what+BE for+sale
- what topic = what+BE argument/quarrel/fight/dispute/meeting/row about,
  what+AUX/BE ... argue/quarrel about/over, what+AUX WHO bring+up,
  what+BE ... talking/discussing/arguing/whispering/fighting about/over, what+BE ... discussing,
  what+AUX ... talk+about, what+AUX ... discuss,
  what+BE ... grumbling/complaining/muttering/gossiping+about
- what task = what+BE+the+job/favour/favor/task/mission/errand/quest/assignment END,
  what favour/favor/task/errand
- what picture = what+AUX painting/picture/photo/photograph/mural/tapestry show/depict,
  what ... depict, what+BE in/on painting/picture/photo/photograph/mural/tapestry
- what map = what+AUX map/chart/plan/plans/blueprint/blueprints show/reveal/mark, what+BE+on map/chart
- what signal = what+BE+on screen/monitor/display/radar/scanner,
  what+AUX scan/sweep/sensors/scanner/radar/sonar show/reveal/detect/find,
  what+AUX scan/sweep/sensors/scanner/radar/sonar pick+up, what+AUX ... pick+up+on
- what colour = what+colour/color
- what memory = what+AUX+I know/remember/recall, what+HAVE+I heard
- what contents = what+BE+in/inside/within/under/behind/beneath,
  what+BE hidden/kept/stored in/inside, what+AUX ... contain/hold/carry,
  what+BE+DET/OWNER/IT/THEY ... carrying/holding/hauling, what+AUX ... have in/on,
  what lie/lay in/inside/within/under/beneath, what cargo,
  what+AUX+I see in/inside CONTAINER
- what find = what ... first+thing+I, what clue/evidence, what+AUX search reveal/show/turn,
  what+AUX+I come, what do+I+run, what+AUX+I find/discover/uncover, what+AUX+I+turn+up,
  what+AUX WHO find, what catch eye, what+else+AUX+I find
- what sound = what+AUX+I hear, what+BE sound/noise, what sound/noise, what ... sound like,
  what+BE making ... sound/noise, what made ... sound/noise,
  what+BE source+of sound/noise
- what smell = what ... smell/stink/stench/odour/odor/scent/reek, how+AUX ... smell END
- what look = what ... look like, what+BE ... like END, how+AUX ... look/appear END,
  describe, how+BE ... dressed/decorated/furnished,
  what+kind/sort+of+place/town/room
- what state = what+state/condition/shape ... in END
- what written = what+do/does+it+say/read END,
  what+BE written/scrawled/printed, what+AUX DOCUMENT say/read/reveal/show/tell,
  what+BE+in/on DOCUMENT, what+BE DOCUMENT about, what+BE+the+inscription,
  what+AUX label/headline/screen say/read,
  what+AUX DOCUMENT ask/contain/describe/mention/record/list,
  what+AUX label ... say/read
- what happened = what+happened+to PLACE/place END,
  what+happened, what+HAVE happened, what went, what caused,
  what+BE ... history/story, how+did+it+happen/start/begin
- what is = what+BE+it/this/that END, what+BE THING/creature END, what+BE+this/that THING,
  what+BE+this/that place, what+BE+this/that+thing
- what does = what+AUX+it+do END, what+AUX THING+do END, what+AUX+it+do next/now/then
- what wearing = what+BE ... wearing, what+AUX WHO wear, how+BE WHO dressed
- what carved = what+BE carved/painted/scratched/daubed/chalked/stamped/tattooed, what+BE+cut+into,
  what+HAVE+been carved/painted/scratched/daubed/chalked/stamped/written,
  what+AUX runes/glyphs/carving/carvings/inscription/graffiti/plaque say/read
- what comes = what+come+in/into/up/down/towards/toward/round/over,
  what+come+through DOOR/portal/gap/opening
- what floats = what+BE+floating/drifting/bobbing, what+float/drift
- what handy = what+BE+within+reach, what+BE+to/at+hand, what+AUX+I grab/use/improvise,
  what+BE+lying+about/around, what ... I/WHO+can/could+use
- what makeshift = what+CAN+I use+to/as
- what cause = what+HAVE+frightened/scared/driven/made/caused/stopped/brought,
  what+frightened/scared/drove/stopped/started, how+did ... start/begin END
- what sunk = what+BE/lie/lay+in/under/beneath/below WATER, what+BE/lie/lay+at+the+bottom
- what face = what+BE+behind/under/beneath mask/hood/veil/helmet/visor
- what mood = what+AUX+I see/read+in eyes/face,
  what+BE+in eyes/voice/expression, what+BE ... expression END
- what meaning = what+AUX ... mean/signify/symbolise/symbolize, what+BE meaning
- what weakness = what+BE ... weakness/flaw/vulnerability, what+BE ... weak+spot/point, what weakness
- what return = what+AUX ... in+return/exchange, what+AUX WHO want/ask/demand in+return/exchange,
  what+AUX WHO ask/want for+it, what+AUX+I owe, what+AUX WHO want/ask/demand/take for,
  what+BE WHO asking+for/in, what+BE PERSON'S/his/her/their price/condition/terms END,
  what+AUX ... take/want/accept+instead, what+AUX+it+take+instead, what+price
- what plan = what+BE plan/scheme END, what+BE plan+for, what+BE ... planning/plotting
- what subject = what+BE song/story/poem/tale/sermon/play/ballad about, what+story/tale
- what wrong = what+BE+wrong/amiss/off/broken/troubling/bothering, what ails,
  what+BE matter/problem/trouble
- what danger = what+BE problem/trouble with plan/idea,
  what+BE catch/danger/risk/threat/obstacle/complication/hazard/twist/downside,
  what danger/threat/obstacle/hazard/complication/peril, what threaten,
  what+AUX go+wrong, what complicates, what+BE+the+worst, what new trouble/problem,
  what problem/trouble, what+could/might+go+wrong
- what job = what ... for+a+living, what ... for+work,
  what+BE job/trade/profession/occupation/role/work END, what job/trade/work
- deed do = what+AUX ... do END, what+AUX ... do next/now/when/about/with/to/after/then/if/in,
  what+BE+DET/OWNER move END, how+AUX WHO attack/fight/act/behave, what+AUX WHO do,
  what+AUX ... try END, what+BE first+thing ... do
- deed doing = what+BE ... doing, what+BE ... up+to, what+BE WHO doing, what+BE WHO up+to,
  what+HAVE ... been+doing
- deed slip = what+AUX ... let+slip/drop, what+AUX WHO let+slip/drop, what+AUX WHO give+away,
  what+AUX WHO blurt
- deed say = what+BE ... saying, what+AUX ... say/tell/whisper,
  what+BE first/last+thing/words ... say
- deed want = what+BE ... after END, what+BE ... hoping for,
  what+BE goal/motive/motivation/aim/agenda/angle/desire/demand,
  what+AUX ... want/need/desire/expect/hope
- deed know = how+much AUX ... know, what+AUX ... know
- deed react = what+BE reaction/response/attitude/disposition, what mood, what+BE WHO like towards,
  how+friendly/hostile, how+AUX WHO seem, what+AUX WHO think/feel,
  how+AUX ... react/respond/greet/receive/treat, how+AUX ... react/respond+to+ME
- deed hide = what+BE ... hiding/concealing, what+AUX ... hide/conceal, what+BE secret END,
  what secret, what+BE+not ... telling/saying, what+BE ... not+telling/saying,
  what+BE ... lying+about, what+BE ... keeping from, what+HAVE ... been+hiding/concealing,
  what+HAVE ... been+keeping+from
- deed intend = what+AUX/BE ... intend/mean/plan/going/want/hope+to+do, what+would ... do,
  what+would WHO do, what+will WHO do, what+would/will ... do+with/about/to/if/when,
  what+would/will WHO do+with/about/to/if/when, what+would/will WHO do END
- deed did = what+did WHO do, what+did ... do END, what+did ... do with/about/after/when/in/for,
  what+HAVE ... done, what+HAVE WHO done,
  what+did/has/have/had WHO do/done+about/after/when/in/for, what+did/has/have/had WHO do/done END
- what befell = what+happened+to, what+HAVE+happened+to, what+HAVE+been+done+to, what+was+done+to,
  what+did/has/have/had ... do/done+to, what+did/has/have/had WHO do/done+to
- deed treats = what+do/does ... do+to/with prisoners/captives/deserters/traitors/thieves/strangers/outsiders/trespassers/intruders/debtors/spies/those/people
- deed told = what+did/has/have/had ... say/tell/whisper/mention, what+was/were ... saying,
  what+AUX WHO say/tell ... about, what+AUX WHO claim/explain/mention,
  what+BE ... saying/telling ... about, what+BE ... trying+to+tell/say,
  what+AUX ... want ME/WHO to know
- deed ask = what+AUX ... ask END, what+AUX ... ask ME/WHO END, what+AUX ... ask+about,
  what+AUX ... want+to+know
- deed request = what+AUX ... want/need/expect/ask/tell ME/WHO to do END,
  what+AUX ... want/need/ask+from/of ME, what+AUX WHO want/need/ask+from/of ME/WHO, what+AUX ... want+with+ME,
  what+AUX ... ask/beg/order/tell/want/need/expect ME/WHO to do
- deed recall = what+AUX ... remember/recall, what+AUX WHO remember/recall
- deed opinion = what+AUX ... think/make+of/about, what+AUX WHO think/make+of/about,
  how+AUX ... feel+about, how+AUX WHO feel+about, what+BE opinion
- deed answer = what+AUX ... say+to+that/this END, what+AUX ... say+when, what+AUX ... reply/answer,
  what+BE answer/reply END, how+AUX ... answer/reply
- deed takes = how+AUX ... react/respond+to/when, how+BE WHO taking,
  what+BE reaction/response+to/when, how+AUX ... take+ARTICLE/MY/OWNER/being,
  how+AUX WHO take+ARTICLE/MY/OWNER/being, how+AUX ... take+it/this/that END,
  how+AUX WHO take+it/this/that END
- deed mine = what+do/should/shall/can+I+say/tell
- deed regard = how+AUX ... feel+about+ME, what+AUX ... think/make+of/about+ME,
  how+AUX WHO feel+about+ME, what+AUX WHO think/make+of/about+ME
- deed handles = what+do/does WHO do+with THING/it
- what mishap = what+HAVE/BE+gone+wrong, what+went/goes+wrong
- what kept = what+BE+buried, what+AUX ... hide/conceal+in/under/behind/inside/beneath
- what remains = what+BE+left+of, what+remain
- what leverage = what+AUX WHO have/got+on/over WHO, what+BE WHO got+on WHO
- what relation = what+BE WHO to WHO/ME END, how+BE ... related/connected,
  how+do/does WHO/I know WHO/each, what+BE+WHO+to
- what ahead = what+AUX+I encounter/meet/reach, what+BE+on+the+other/far+side,
  what+BE/lie/lay+beyond/ahead/past, what+BE+up+ahead, what+BE+at+the+top/end,
  what+BE+at+the+bottom+of stairs/steps/hill/ladder, what+BE+in+the+next
- what notice = what+AUX sign/notice/poster/placard/board ... say/read, what+BE+on sign/notice/poster/placard
- what tracks = what+AUX tracks/footprints/prints/trail tell/show/reveal/say,
  what+kind/sort+of+tracks/prints/footprints
- what learned = what+AUX body/evidence/clue/autopsy/analysis/test/results/report tell/show/reveal/say,
  what+AUX DOCUMENT say/reveal/tell about,
  what+AUX scan/report/test/results/records say/show/reveal/tell about,
  what+AUX ... find+out, what+AUX+I find+out, what+AUX WHO find+out
- what hiding = what+BE THING hidden/kept/concealed in/inside END
- what kind = what kind/sort/type
- what material = what+BE ... made+of/from
- what erased = what+BE+cut/erased/wiped/deleted/removed/torn/edited/redacted+out/from,
  what+HAVE+been+cut/erased/wiped/deleted/removed/torn/edited/redacted+out/from
- what footage = what+AUX footage/video/camera/cameras/recording/feed/tape show/reveal/catch,
  what+BE+on footage/video/camera/feed
- what between = what+happened+between, what+went+wrong+between, what+BE history+between,
  why+did ... fall+out, why+did WHO ... fall+out, why+did ... quarrel/split/part,
  what+did ... fall+out, what+did ... fall+out+over/about
- what befalls = what+happens+to, what+will/would+happen+to
- what result = what+happens+when/as/once/after, what+will/would+happen+when, what+happens+at
- what otherwise = what+happens+if/unless, what+will/would+happen+if/unless, what+if,
  what+BE+at+stake, what+BE price/cost of failure
- what use = what+AUX WHO need/want/use ... for END, what+AUX ... want+with
- what disposed = what+did/has/have/had ... do/done+with, what+did/has/have/had WHO do/done+with
- what excuse = what+AUX ... give+as reason/excuse, how+AUX ... explain/justify
- what power = how+BE ... powered
- what spied = what+AUX ... see+through/in/inside window/keyhole/crack/gap/curtains/door/peephole
- what letter = what+reply/answer+come/arrive,
  what+AUX letter/note/message/telegram/postcard/email/text/card/wire say/read,
  what+BE+in letter/note/telegram/email
- what ledger = what+AUX ledger/accounts/books/records/manifest/register/file/files show/reveal/say/tell,
  what+BE+in ledger/accounts/records/manifest/register/file/files
- what clause = what+AUX ... spot/notice/find/see+in DOCUMENT/agreement/contract/will/accounts/records
- what ambition = what+AUX ... want/hope/wish+to+be/become, what+BE ambition
- what mislaid = what+became/become+of THING END, what+HAVE+become+of THING END,
  what+happened+to DOCUMENT/CONTAINER/WEAPON/money/gold/key/ring END
- what once = what+did ... use/used+to+be, what+was+it/this/that before/originally/once,
  what+was THING/place before/originally/once, what+was+this/that THING/place before/originally/once
- what delays = what+BE+keeping/delaying WHO END, what+kept/delayed WHO END, why+BE ... late END,
  what+BE+taking ... long
- what inscribed = what+BE+engraved/stitched/embroidered/inscribed/monogrammed,
  what+HAVE+been+engraved/stitched/embroidered
- what offer = what+AUX ... give ... in+payment, what+BE reward/payment END, what+BE+in+it+for
- what level = what/which+level/floor/deck/storey
- what curse = what+AUX spell/magic/ritual/charm/power/wish cost
- what effect = what+AUX potion/spell/drug/pill/poison/curse/charm/serum/elixir/venom/ritual/gas/implant/brew/rune do,
  what+AUX potion/spell/drug/pill/poison/curse/charm/serum/elixir/venom/ritual/gas/implant/brew/rune do+to,
  what+AUX+it+do+to, what+BE effect
- what control = what+AUX lever/button/switch/dial/valve/wheel/handle/crank do/control/operate
- what damage = what+AUX storm/fire/flood/blast/explosion/wave/quake/crash/impact/wind do+to,
  what+damage, what+BE damage
- what faith = what+AUX ... worship/revere/preach,
  what+AUX cult/sect/order/church/faithful/monks/priests believe/teach
- what atmosphere = what+BE mood/atmosphere/vibe, how+BE mood/atmosphere
- what character = what+kind/sort+of+person/man/woman, what+BE PERSON like END,
  what+BE personality/temperament
- what stirs = what+BE+eating+PERSON END, what+BE+got+into,
  what+BE ... pleased/excited/happy/upset/worried/angry/nervous/cross+about,
  what+HAVE ... so+excited/upset/worried/pleased/angry
- what words = what+BE last/dying/final/first/parting+words, what+BE ... words END
- what special = what+make ... special/different/unique/valuable, what+BE+special/unique,
  what+BE+so+special/important
- what sways = what+AUX+it+take+to convince/persuade/win/make, what+make WHO trust/believe/help/like
- what binds = what+stop/keep ME/WHO from
- what herald = what+BE first+sign/warning
- what afoot = what+BE+going+on, what+BE+happening, what+BE commotion/fuss
- what ride = what+do/does WHO drive/ride/fly END
- what crop = what+do/does ... farm/grow/mine/export/produce
- what behind = what+BE+behind painting/picture/portrait/tapestry/curtain/mirror/bookcase/bookshelf/panel/wall/waterfall
- what pockets = what+BE+in pocket/pockets/wallet/purse,
  what+AUX ... have+in pocket/pockets/wallet/purse
- what sentence = how+AUX/BE ... punish
- what spooks = what+BE+making ... nervous/uneasy/restless/bark,
  why+BE BEAST barking/growling/howling/nervous/restless/uneasy, why+AUX BEAST stop/bark/growl/refuse
- what overlooked = what+AUX ... forget+to, what+clue/detail AUX ... miss/overlook
- what ability = what+BE ... good+at
- what refused = what+will/would+not ... do, what+BE ... not+do
- what cargo = what+BE cargo END
- what thinking = what+BE+on mind/conscience
- what liquid = what+BE+in syringe/bottle/vial/phial/flask/cup/glass/cauldron/canister/needle
- what obstacle = what+hit/struck VEHICLE, what+HAVE+hit/struck VEHICLE
- what injury = what+injury/wound/harm, what+BE injury
- what landmark = what+landmark, what+do+I+pass
- what mistake = what+mistake, what+do/did+I+do+wrong
- what added = what+AUX ... put/slip/stir/pour+in/into FOOD/drink/cup/glass/tea/wine
- what about = what+about
- what remedy = how+AUX ... cure/heal/lift/reverse
- what dropped = what+get/got/BE+left+behind
- what signed = what+AUX ... want/ask/need ME/WHO to sign
- how sway = how+AUX+I convince/persuade, how+AUX+I get WHO to+talk/agree/help/listen/stay/confess,
  how+AUX+I win WHO over
- where other = where
- where from = where+BE WHO from END, where+AUX WHO come from END
- where gone = where+AUX/BE WHO go/going/head/heading/headed/gone/run/flee END,
  where+HAVE ... gone+to END, where+AUX/BE ... off+to END
- where source = where+BE/AUX sound/noise/voice/smell/light/music/draught/smoke ... from,
  where+BE ... coming+from END,
  where+BE sound/noise/voice/smell/light/music/singing/smoke coming+from,
  where+AUX/BE signal/call/shot/scream/sound/noise/voice/transmission come/coming+from
- where here = where+BE+I END, where+AUX+I wake/land, where+AUX+I wash+up, where+AUX ... set+ME+down, where+AUX+I end+up,
  where+HAVE ... left/brought/dropped/put/taken/carried+ME, where+AUX ... leave/drop/bring+ME,
  where+HAVE+I landed/ended/washed/woken/arrived, where+AUX+I come+out/down/ashore,
  where+AUX+I emerge/surface/arrive/crash
- where is = where+BE, where+HAVE ... got+to END, where+AUX+I find, where+AUX ... hide
- where hurt = where+BE ... hit/hurt/wounded/injured/bitten/shot/bleeding END,
  where+AUX ... hit/strike/catch/bite/get ME/WHO END, where+AUX+it+hurt,
  where+BE wound/bite/injury/pain END
- where lives = where+AUX ... live/stay/sleep/lodge/work, where+BE ... staying/living
- where kept = where+AUX WHO hide THING/it/them, where+AUX ... keep/put/stash/store/bury,
  where+AUX WHO keep/put/stash/store, where+HAVE ... hidden/put/stashed,
  where+BE ... kept/stored/hidden, where+AUX WHO leave THING/it
- where leads = where+AUX ... lead/go/head/end/run/take/come,
  where+BE ... going/heading/headed/leading/taking/bound, where+HAVE ... gone, where to,
  where+AUX ... point
- where held = where+BE ... held/imprisoned/locked/jailed, where+BE WHO kept/held/hidden,
  where+BE WHO being+kept/held, where+BE/AUX ... keep/hold/keeping/holding/put/lock PERSON/WHO END,
  where+BE/AUX ... keep/hold prisoner/captive/hostage
- where buried = where+BE ... buried, where+AUX ... bury, where+BE grave/tomb END
- where shelter = where+CAN ... shelter/hide/rest/sleep/camp/stay/lie,
  where+CAN+I shelter/hide/rest/sleep/camp/stay/lie END, where+AUX ... shelter/camp,
  where+AUX ... make+camp, where+AUX ... spend night, where+BE safest/safe,
  where+CAN+I hide+in/from/here/until, where+CAN ... hide+from/until
- where stash = where+CAN/should+I stash/hide/put/dump/leave THING/it/them/WHO
- where spot = where+BE best/good place/spot, where+AUX ... make stand, where+AUX ... ambush
- where exit = where+BE ... way+out/in, where+BE exit/entrance
- where meet = where+AUX ... meet, where+BE meeting/handover/exchange/rendezvous/drop/deal,
  where+AUX ... happen, where+AUX ... take+place
- where got = where+did/has/have/had ... get/got/buy/steal, where+AUX THING come+from,
  where+BE THING from END, where+did ... come+from END, where+did+it+come+from
- where buy = where+CAN+I buy/get/sell/hire/borrow, where+CAN+I find+SOME, where+do+I find+SOME
- where sent = where+AUX/BE ... send/wire/sending/wiring/shipping/deliver, where+AUX money go
- where seen = where+HAVE+I seen/heard/met, where+AUX+I know ... from
- where was = where+was/were WHO on/at/when/during/last/that, where+HAVE WHO been END,
  where+was/were+I on/at/when/during/last/that
- where taken = where+BE/AUX ... take/taking ME/PERSON
- where wish = where+AUX ... want/need/like/wish/ask+to+go/be, where+would ... go,
  where+AUX ... want+to+spend/stop/stay/eat
- where lands = where+AUX shot/arrow/bullet/bolt/shell/grenade/spear/blow/it hit/land/strike/fall/go END
- where last = where+was/were ... seen, where+was/were WHO seen, where+was/were WHO last+seen, where+did ... last+see,
  where+did ... see WHO
- where learnt = where+did ... learn/train/study
- where far = where+BE nearest/next/closest PLACE/WATER/town/village/settlement/port/station
- where lurks = where+BE sniper/shooter/archer/gunman/assassin/ambush/attacker/watcher,
  where+BE trap/danger END
- where weak = where+BE weak/weakest+point/spot, where+BE ... weakest/vulnerable
- where mislaid = where+did/have+I leave/left/put/drop/lose
- where advice = where+do/should/shall/can+I start/begin/look/search, where+should/shall+I go
- where hiding = where+BE WHO hiding/hidden END
- when other = when, what+time, what+day, what+time BE+it, what+day BE+it
- when past = when+did/was/were/had, how+long+ago, how+long+since, how+recently
- when since = how+long+has/have/had
- when old = when+BE/did ... built/made/founded/written/carved/forged/abandoned, when ... war,
  how+long+HAVE ... married/lived/known/worked/served/owned/ruled,
  how+long ... abandoned/deserted/empty/sealed/buried/standing
- when date = when+BE OCCASION
- when future = when+will/does/do/is/are/can/shall/would, how+soon, how+long+until/till/before
- when regular = when+do/does guard/guards/watch/shift/tide/patrol change/turn/pass
- why other = why
- why motive = why+AUX WHO, why+BE WHO ONGOING, why+BE+WHO+ONGOING, what+BE reason, what drives/motivates,
  why+AUX+it want/need/try/choose/come/follow/attack/take/spare/wait/hunt
- why upset = why+BE WHO crying/weeping/sad/upset/angry/afraid/scared/nervous/shaking/worried,
  why+BE WHO quiet/silent/pale/tense/jumpy/distant END
- why me = why+ME END, why ... choose/pick/hire ME END,
  why ... ask/choose/pick/hire/trust/want+ME END, why+AUX WHO ask/choose/pick/hire+ME,
  why+was/were+I chosen/picked, why+AUX WHO need/want+ME END, why+BE+I+here
- why hostile = why ... want ME/WHO dead, why+AUX/BE ... hate/attack/hunt/chase/threaten ME,
  why+AUX/BE WHO want ME/WHO dead, why+AUX/BE WHO hate/attack/hunt/chase/threaten ME
- why not = why+DO/HAVE/CAN+not WHO, why+DO/HAVE+nobody/no-one, why+DO/HAVE WHO not/never,
  why+AUX ... not+want/let/go/come/tell/speak/talk/help/leave/get/say, why+AUX ... refuse,
  why+AUX WHO refuse
- why cause = why+AUX/BE+not THING/it, how+come, what+BE+causing, what+BE cause, why+AUX/BE THING,
  why+AUX/BE+it/there/everything
- why here = why+BE WHO here/there/back END, why+AUX WHO come/return, why+AUX WHO come+back/here,
  what+brings/brought WHO, what+BE WHO doing+here
- why left = why+did/has/have/had WHO leave/left/run/flee/go/quit/vanish/disappear END
- why lied = why+AUX/BE WHO lie/lying/pretend/pretending
- why wants = why+AUX WHO want/need THING/it
- why empty = why+BE ... empty/abandoned/deserted/quiet/silent, why+BE+nobody/no-one
- why shut = why+BE ... locked/sealed/closed/shut/barred/forbidden/guarded,
  why+AUX ... want ... sealed/closed/shut/locked
- why stopped = why+did/has/have/had THING/it stop/stall/fail/die, why+AUX+not THING/it start/work,
  how+did ... break/fail END
- why grudge = why+AUX ... hate/resent/distrust/dislike/despise,
  why+AUX WHO hate/resent/distrust/dislike/despise, why+BE WHO angry/cross+with/at,
  what+AUX ... have+against
- why follows = why+AUX/BE ... follow/watch/tail ME, why+AUX/BE WHO follow/watch/tail ME
- why helps = why+AUX/BE WHO help/save/spare/protect/warn/trust
- why killed = why+AUX WHO kill/murder/shoot/poison/stab,
  why+was/were ... killed/murdered/shot/poisoned
- why familiar = why ... familiar, why+AUX WHO look/seem/sound familiar
- why exiled = why+was/were ... exiled/banished/sacked/fired/expelled/dismissed/disowned/arrested/imprisoned,
  why+was/were WHO exiled/banished/sacked/fired/expelled/dismissed/disowned/arrested/imprisoned
- why now = why+now/today/tonight
- why abandoned = why+was/were ... abandoned/deserted/evacuated
- why cares = why+AUX ... care/mind/bother, why+AUX WHO care/mind
- why attacked = why+AUX WHO attack END
- why halted = why+AUX/BE WHO stop/halt/wait/hesitate END
- why silent = why+AUX+not WHO talk/speak/answer/say/tell, why+AUX WHO not+talk/speak/answer/say/tell
- why shunned = why+AUX nobody/no-one go/come/visit/enter/use/live
- how other = how, how+BE
- what look = how+HAVE/BE ... left END
- how goes = how+AUX ... go END, how+AUX ... turn+out, how+BE ... going END, how+BE THING END,
  how+BE business/trade/things/morale END
- how length = how+long+BE PLACE/rope/bridge/ladder END
- how fare = how+BE WHO END, how+BE WHO doing/holding/faring/coping, how+BE WHO feeling,
  how+AUX WHO feel END
- how method = how+to, how+CAN, how+will/would/should, how+BE ... opened, how+do/shall/must+I
- how travel = how+AUX ... get home/back/there/across END, how+AUX ... get+to,
  how+AUX ... reach/travel
- how behave = how+BE ... behaving/acting, how+BE WHO behaving/acting
- how down = how+deep ... go/run/lead, how+far+down ... go/run/lead
- how fresh = how+fresh/recent, how+old+BE tracks/trail/prints/footprints/blood/ashes/wound
- how degree = how+GRADED, how BE, how+fast/hard/dark/likely/good/safe/sure/well/important
- how entry = how+AUX ... get/break/slip/sneak+in/past/inside/into/aboard
- how works = how+AUX ... work/function END
- how knew = how+CAN WHO tell END,
  how+AUX ... know/known/learn/learnt/hear/heard/guess/guessed,
  how+AUX ... find/found+out, how+AUX WHO find/found/track/trace ME/WHO
- how far = how+far+down, how+far/close/near/distant, what+BE distance,
  how+many+miles/leagues/kilometres/kilometers
- how long = how+long, how+much+time/longer, how+many+days/hours/minutes/weeks,
  how+long+HAVE ... got/left, how+long+HAVE WHO got/left, how+long+do/does ... have
- how bad = how+bad/badly/serious/seriously/severe/hurt/damaged/dangerous/injured/sick,
  how+much+damage/harm/trouble, how+deep+BE wound/cut/gash/bite
- how old = how+old/ancient, what+age
- how young = how+old+BE child/kid/boy/girl/lad/orphan
- how big = how+big/large/small/huge, what+size
- how deep = how+deep, how+far+BE drop/fall, what+BE depth
- how tall = how+tall/high, how+far+up, what+BE height
- how wide = how+wide/broad, how+far+across, what+BE width
- how heavy = how+heavy, how+much ... weigh, what ... weigh
- how got = how+did/has/have/had ... get/got/obtain/acquire THING/DET/OWNER/it, how+did ... come+by,
  how+did ... get+hold, how+did ... afford
- how came = how+did/has/have/had ... get/got+here/there, how+did ... end+up
- how entered = how+did/has/have/had/BE ... get/got/getting/break/slip/sneak+in/into/inside/past/aboard/through
- how out = how+AUX+I get/climb/break+out, how+AUX+I escape
- how past = how+did, how+HAVE, how+was/were ... done, how+BE ... made/hidden
- how survived = how+did/has/have/had ... survive
- how hurt = how+did ... get+hurt/injured/wounded, how+did ... get scar/wound/bruise/limp,
  how+did ... lose arm/leg/eye/hand
- how sealed = how+BE ... sealed/locked/secured/fastened/barred/shut/closed
- how beat = how+AUX ... kill/stop/defeat/beat/destroy/banish,
  how+CAN ... killed/stopped/defeated/beaten/destroyed
- how move = how+AUX/CAN ... get it/THING/WHO to+DET/PLACE,
  how+AUX+I get it/THING/WHO over/across/up/down/out/home,
  how+CAN ... get it/THING/WHO over/across/up/down/out/home,
  how+else+AUX+I get it/THING/WHO over/across/up/down/out/home
- how split = how+AUX ... divide/split/vote
- how manner = how+do/does
- how met = how+did ... meet
- how ends = how+AUX ... end/finish END
- how attacks = how+AUX+it attack/hunt/fight/kill
- how paid = how+AUX ... pay/repay/reward/thank
- how close = how+well+AUX ... know
- how escaped = how+did ... escape, how+did ... get+away/out/free, how+did WHO escape
- how cross = how+AUX ... cross, how+AUX ... get+across/over
- how find = how+do/can/will+I find/track/trace
- how prove = how+AUX ... prove
- how sounds = how+AUX ... sound END
- how often = how+often
- which other = which
- which way = which/what+way/direction/path/road/route/tunnel/fork/passage/corridor/turning,
  left+or+right
- which person = which+of WHO, which+one+of WHO
- which heading = which/what+way/direction+BE ... going/heading/moving/walking/blowing/drifting,
  which/what+way/direction+did ... go/run/head
- how-many = how+many, how+much
- how-many people = how+many+WHO, how+many+of+WHO, how+many+more/other/armed WHO,
  how+many+BE+there/here/left END, how+many END, how+many+BE+inside/aboard/coming/waiting/following,
  how+many+of, how+many ... gathered/guarding/waiting/following/aboard
- how-many count = how+many+came/survived/died/times, how+many+WHO ... have/died/survived/killed
- how-many things = how+many+THING, how+much+THING
- how-many price = how+much ... cost/charge/pay/want/ask/offer, how+much+for/money,
  how+much+BE THING/it END, what ... cost/charge, what+BE price/fee/fare/reward/bounty/toll
- how-many worth = how+much ... worth/insured/valued/owe/fetch, what ... worth END,
  how+much+BE/AUX THING worth/insured/valued/fetch
- how-many left = how+much ... left/remain END, how+much THING BE+left, how+much THING AUX+I have
- name = what ... name/named/called END, what+BE name of, what name, what+AUX ... call
- name person = what+BE WHO named/called END, what+BE+his/her/their name, what+BE PERSON'S name,
  what+BE name of PERSON, what+AUX WHO call SELF, who+BE WHO called
- name place = what+BE PLACE'S name, what+BE PLACE/WATER/place named/called END,
  what+BE name of PLACE/WATER/place, what PLACE BE+this
- name thing = what+BE VEHICLE'S/BEAST'S/WEAPON'S name,
  what+BE VEHICLE/WEAPON/DOCUMENT/DEVICE/BEAST named/called END,
  what+BE name of VEHICLE/WEAPON/DOCUMENT/DEVICE/BEAST, what+AUX ... call thing/it/creature/monster
- weather = what/how+BE weather, what/how+BE weather/sky like/doing/today/tonight,
  what/how+BE weather like END, what weather, what+AUX weather do/bring/look END,
  what+BE weather doing END, what kind/sort of weather/day, how+cold/hot/warm BE+it
- next = what+next/now, what+then, what+comes+next, what+happened+next, now+what, then+what,
  what+BE+next, what+do+I+do+next, what+happens+next/now, what+will+happen+next/now,
  what+do/should/shall/can+I+do END, what+do/should/shall/can+I+do+now
- next event = what+happens, what+AUX+happen
