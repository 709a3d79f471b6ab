role:
  rows:
    - gatekeeper on the late watch
    - water seller
    - midwife
    - keeper of the food stores
    - travelling tooth puller
    - toll collector
    - drain clearer
    - unlicensed guide
    - innkeeper
    - boundary surveyor
    - messenger
    - brewer
    - vermin catcher
    - leader of a work gang
    - heir to a ruined estate
    - street cook
    - mender of roofs and leaks
    - wedding musician
    - bathhouse attendant
    - ferry pilot
    - porter
    - fortune teller
    - spokesperson for the tenants
    - prospector
    - tailor
  when:
    about insects:
      - beekeeper
    city:
      - rooftop courier
      - boss of a crowded lodging house
    cold:
      - fur trapper
      - sledge dog breeder
      - ice road scout
    desert:
      - keeper of the only well
      - caravan guide
      - salt cutter
    forest:
      - timber feller
      - forest warden
      - truffle hunter
    jungle:
      - river guide
      - gatherer of rare medicines
      - cutter of trails
    marsh:
      - reed cutter
      - dyke keeper
      - wildfowler
    mountain:
      - high pass guide
      - keeper of a climbers' refuge
      - avalanche watcher
    plains:
      - cattle drover
      - horse breaker
      - watcher for grass fires
    sea:
      - harbour pilot
      - wreck diver
      - ship's cook
    space:
      - airlock keeper
      - supply run pilot
      - patcher of hulls
    underground:
      - tunnel shorer
      - cave guide
      - tester of bad air
    village:
      - village elder
      - keeper of the common herd
    grim:
      - collector of the unclaimed dead
      - informer for the occupiers
    light:
      - baker who knows everybody's order
      - keeper of a home for old animals
      - mender of toys
      - judge of the vegetable show
    not light:
      - prisoner on parole
    not light, about death:
      - layer-out of the dead
    wry:
      - hired witness
    wry or light:
      - marriage broker
      - organiser of festivals
    beast:
      - stray dog
      - pack pony
      - trained hawk
    lawful:
      - judge of small disputes
    trading:
      - dealer in second-hand everything
      - moneylender
      - seed merchant
    lawful, grand:
      - foreign envoy
    martial:
      - captain of the guard
      - prizefighter
      - bodyguard
    learned:
      - interpreter
      - teacher of rich children
      - bonesetter
      - local historian
    about religion, devout:
      - shrine sweeper
      - pilgrim
    epic, martial, grand:
      - champion of a besieged people
      - last of the royal guard
    epic, grand:
      - guide to a whole people on the move
      - explorer back from beyond the maps
    grim, martial:
      - deserter living off the roads
    grim, about death, criminal:
      - hired killer
    not light, martial:
      - recruiter for a distant war
    wry, lawful:
      - ruler's least trusted adviser
      - checker of weights and measures
    wry, trading:
      - collector of overdue debts
    wry or light, criminal:
      - smuggler of small luxuries

look:
  rows:
    - one eyebrow split by a neat white scar
    - a plait long enough to sit on
    - hands stained blue to the wrist
    - a gap-toothed grin that arrives slowly
    - freckles so thick they have joined up
    - a freshly shaved head, nicked in places
    - a nose broken in two different directions
    - a pale band where a ring used to be
    - dressed entirely in one shade of green
    - eyelashes singed off and just growing back
    - ears crowded with tiny copper rings
    - a birthmark like a thumbprint on the forehead
    - clothes patched with exquisite embroidery
    - nails bitten on one hand, painted on the other
    - a cloud of hair with several pins lost in it
    - heavy-lidded eyes that follow everything
    - sleeves tied shut at the wrist with string
    - a dancer's posture and scabbed knuckles
    - somebody's milk tooth on a cord
    - one glove, never removed
  when:
    epic:
      - a torn banner worn as a sash
      - scars that people know from the songs
      - a gaze fixed on the far horizon
    grim:
      - two fingers missing, cleanly
      - a coat with its last owner's blood in the seams
      - a prison number that no scrubbing has shifted
    light:
      - jam on one cuff and a smile for everybody
      - a jumper knitted by somebody loving and unskilled
    not light:
      - a tattooed list with two lines struck through
      - a black eye fading to yellow
    not light, about death:
      - a mourning band worn almost to threads
    wry or light:
      - a fine coat cut for somebody much larger
      - a child's bead bracelet, much repaired
      - spotless from the knees up
      - a small lizard asleep on one shoulder
      - three scarves, none of them matching
      - a fresh flower behind one ear
      - barefoot, with good shoes hung round the neck
      - a carved walking stick with a duck's head
      - a hat that has clearly been sat on
      - yesterday's festival paint still at the hairline
      - bulging pockets that pull everything out of shape
      - a round face creased from sleeping on something hard
      - damp hair and a shirt on inside out
      - an eyepatch stitched with a small yellow sun
    beast:
      - a frayed tether, bitten through
      - bright, measuring eyes
      - an owner's mark that somebody has tried to hide
      - a healed wound along one side

manner:
  rows:
    - speaks so softly that people have to lean in
    - repeats your name as if testing it for cracks
    - keeps working and expects you to help
    - grows more polite when angry
    - lets a silence run until you fill it
    - is always just about to leave
    - asks blunt questions with real interest
    - gives you a nickname at once
    - treats every remark as a wager
    - talks to you while watching someone else
    - draws diagrams on any surface
    - swears oaths over the smallest claims
    - will only talk while walking
    - hums when unconvinced
    - says "we" and never explains who else
    - corrects their own exaggerations a moment later
    - spends words as though rationed
    - asks after your family and remembers the answers
    - drifts into your accent without noticing
    - rehearses each reply under their breath
  when:
    epic:
      - makes each promise before witnesses
      - speaks so that the back rank can hear
      - laughs aloud at long odds
    grim:
      - goes quiet whenever boots pass outside
      - hides part of every meal for later
    light:
      - finds something to praise in everybody
      - sends you off with leftovers
    wry:
      - laughs just before giving bad news
      - agrees warmly and concedes nothing
      - tells you everything in strictest confidence
      - pays compliments that sting afterwards
      - begins every tale with who has since died
    wry or light:
      - answers the question before last
      - offers food at every awkward pause
      - numbers every point and loses count
      - quotes an aunt on every subject
      - haggles over things that were free
      - straightens your collar while talking
      - acts out all the parts in a story
      - apologises to furniture
      - finishes your sentences, wrongly
      - grumbles steadily while being very kind
      - takes jokes literally, possibly on purpose
      - greets everyone like a returning hero
      - yawns when frightened
      - sits down uninvited and gets comfortable
      - is moved to tears by competence
    beast:
      - keeps just out of reach until fed
      - goes still a moment before trouble
      - follows one person with its eyes
      - answers every raised voice
    grim, about death, criminal or martial:
      - talks of killing as a chore

drive:
  rows:
    - Has a map of somewhere that should not exist, and is quietly buying supplies.
    - Who paid off the family's debt, and why? Means to trace the money to its source.
  when:
    grim:
      - Left companions to die, and must reach the one survivor before the story does.
    light:
      - Wants two old friends talking again, and has invited both to the same supper.
      - Wants to win the baking prize just once, and needs honest tasters.
      - Has promised to find a home for every one of nine puppies.
      - Is secretly learning to dance in time for a neighbour's party.
    not light:
      - Wants to keep a false name, but an old neighbour has arrived, so will get them arrested before they talk.
    not light, about death:
      - Wants a friend's death explained, but the case is closed, so will confess to it to force a trial.
    not light, not pc:
      - Wants to bury a parent at home, but the border is shut, so will pass the remains off as your cargo.
      - Wants to keep a friend from a duel, but honour forbids it, so will lock them up and ask you to stand in.
      - Wants to finish a dead friend's journey, but cannot travel, so will press the ashes on you and check your progress.
    not light, not pc, about animals:
      - Wants a condemned animal spared, but it did bite someone, so will steal it and leave it with you.
    wry:
      - Wants a rival disgraced, but the rival is blameless, so will hire someone to offer a bribe.
      - Wants to cover up a costly mistake, but an inspection is due, so will arrange a robbery to explain it.
    wry or light:
      - Wants to return a stolen heirloom, but cannot be seen with it, so will slip it into someone else's bag.
      - Wants a love letter back, but it is already on its way, so will waylay every messenger on the route.
    wry or light, not pc:
      - Wants to leave for good, but is watched at every exit, so will hide among your baggage.
      - Wants to repay a rescuer, but never saw their face, so will decide it was you and insist on helping.
      - Wants to visit a forbidden place, but is afraid to go alone, so will swear that what you seek is there.
    wry or light, not pc, about romance:
      - Wants to call off a wedding, but both families need it, so will invent a lover who looks like you.
    wry, about death:
      - Wants to keep a leader's death secret, but visitors are due, so will recruit anyone of about the right height.
    beast:
      - Wants its lost owner, and searches every crowd.
      - Wants to be fed, and has worked out who is softest.
      - Has young hidden nearby, and will drive off anything that comes close.
    not grand:
      - Wants a sister freed, but the only witness has fled, so will pay a stranger to swear to a lie.
      - Wants to end a feud, but neither side will speak first, so will give them a common enemy.
      - Wants to learn a guarded craft, but no master will teach it, so will steal one's tools and ransom them for lessons.
      - Wants to find a missing partner, but has only a route they once mentioned, so will follow anyone going that way.
      - Wants to claim an inheritance, but needs a cousin's consent, so will have the cousin fetched, willing or not.
      - Wants to know who their parents were, but the records are sealed, so will get arrested to be taken inside.
    not grand, common-folk:
      - Wants to feed a hidden fugitive, but supplies are counted, so will take a little from every traveller.
      - Wants a banned song heard again, but knows only half, so will sing it in public until someone joins in.
    not grand, learned:
      - Wants to prove an invention safe, but nobody will try it, so will lend it out without mentioning the risk.
    not pc, not grand:
      - Wants to buy back the family home, but the price keeps rising, so will sell whatever you say in confidence.
      - Wants to see an estranged child, but is turned away at the door, so will send you in with a gift.
      - Wants medicine for a neighbour, but one dealer holds it all, so will break in while you cause a distraction.
      - Wants to stop paying a blackmailer, but does not know who it is, so will have you watch the next handover.
      - Wants to be let back into the family, but must bring something of worth, so will lay claim to whatever you find.
      - Wants to expose a thieving superior, but would be blamed too, so will leave a trail for you to follow.
      - Wants to trust an old ally again, but has heard things, so will ask you to tempt them into betrayal.
      - Wants to confess an old crime, but an accomplice objects, so will stick close to you for protection.
    epic, grand:
      - Wants the tyrant overthrown, and is carrying the call to arms from town to town.
      - Wants to lead a homeless people to new land, across country that nobody has survived.
      - Is the heir whom everybody believes lost, and means to earn the name before using it.
    epic, grand, martial:
      - Has sworn to hold the frontier until relief comes, though none has been sent.
    grim, common-folk:
      - Wants the people who burned the farm, and has found two of the five.
      - Wants to get the family across the border, and will betray any other family to do it.
      - Fears another hungry winter, and is hoarding what the sick were meant to have.
    not light, martial:
      - Wants to change sides, but has nothing to offer the other one, so will bring them a prisoner.
      - Wants revenge on an old commander, but has sworn off violence, so will goad someone else into it.
    not light, common-folk:
      - Wants a spouse home from the war, but a substitute is required, so will enlist someone under false pretences.
    wry, not grand:
      - Wants to dig up an old hoard, but a house now stands on it, so will frighten the tenants out.
      - Wants everyone to evacuate, but has cried wolf before, so will cause a small disaster as proof.
      - Wants one quiet night, but the neighbours hold secret meetings, so will report them for the first crime that comes to mind.
      - Wants a brother out of a gang, but he is happy there, so will convince the gang he is an informer.
      - Wants to hand on a dangerous duty, but nobody volunteers, so will trick a newcomer into taking the oath.
      - Wants a child to have a better life, but cannot provide one, so will present them as a great family's lost heir.
      - Wants the newcomers allowed to stay, but the vote looks lost, so will keep three opponents from reaching it.
      - Wants to go on being needed, but everything is running well, so will break things by night and mend them by day.
    wry or light, not grand:
      - Wants to be thought brave, but has never been in danger, so will stage an attack and arrive to stop it.
      - Wants an apology from someone powerful, but cannot get an audience, so will block the main way until they come.
      - Wants to win the yearly contest, but always comes second, so will have the champion called away on a false errand.
      - Wants to save a failing meeting place, but nobody comes, so will spread word of treasure beneath it.
    wry, about death, not grand:
      - Wants a dying mentor to see success, but has had none, so will hire strangers to act as admirers.
    wry, not pc, not grand:
      - Wants a seat on the council, but is unknown, so will take the credit for your next success.
      - Wants to settle every debt this week, but has only half enough, so will bet it all on you.
