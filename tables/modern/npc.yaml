role:
  rows:
    - food delivery rider
    - phone repair stallholder
    - school secretary
    - airport baggage handler
    - campaign manager
    - care home assistant
    - street food cook
    - armoured van driver
    - union representative
    - town hall records clerk
    - youth worker
    - chief executive's assistant
    - talk radio presenter
    - lift engineer
    - stay-at-home parent
    - taxi driver
  when:
    light:
      - barista who draws in the foam
      - cat café owner
      - school crossing guard
      - community garden organiser
      - pub quiz host
      - ice cream van driver
      - children's librarian
      - cupcake blogger
    wry:
      - call centre supervisor
      - wellness influencer
    wry or light:
      - corner shop owner
      - dog walker
      - wedding photographer
      - hairdresser
    wry, criminal:
      - ticket tout
    wry, trading:
      - head of human resources
      - football agent
      - corporate lobbyist
    grim:
      - crime scene cleaner
    grim, about death, lawful:
      - murder squad detective
    grim, about drugs, criminal:
      - fentanyl dealer
    grim, criminal:
      - cartel enforcer
      - people trafficker
      - gang armourer
    grim, martial:
      - mercenary between wars
      - guard at a private detention centre
    epic, grand:
      - leader of a worldwide protest
      - double agent at the top of two governments
    epic, grand, lawful:
      - head of a secret service
      - president in hiding
      - nuclear weapons inspector
    epic, grand, learned:
      - astronaut
    epic, grand, martial:
      - special forces commander
    epic, grand, trading:
      - billionaire with a private space fleet
    city:
      - motorbike taxi driver
      - tower block caretaker
      - crane operator
    city, lawful, grand:
      - consular official
    cold:
      - snowmobile mechanic
      - ice road trucker
      - ski patroller
    cold, learned:
      - polar research technician
    criminal, not light:
      - dealer in stolen goods
      - professional burglar
    desert:
      - desert tour driver
    desert, lawful:
      - border patrol tracker
    desert, learned:
      - solar farm engineer
      - oilfield medic
    forest:
      - logging truck driver
      - campsite warden
      - off-grid homesteader
    forest, about fire:
      - wildfire spotter
    lawful:
      - ward councillor
      - retired judge
      - patrol officer
    lawful, not light:
      - fraud squad detective
      - parole officer
    learned:
      - immigration lawyer
      - freelance journalist
      - all-night pharmacist
      - data centre technician
      - junior doctor
      - doctoral student
      - paramedic
      - software developer
      - secondary school teacher
    marsh or jungle:
      - airboat tour guide
      - wildlife ranger
    marsh or jungle, learned:
      - flood defence engineer
      - river clinic nurse
    martial:
      - nightclub bouncer
    martial, grand:
      - security consultant
    mountain:
      - mountain rescue volunteer
      - cable car operator
      - avalanche forecaster
      - hydroelectric dam guard
    sea:
      - coastguard winch operator
      - trawler skipper
      - superyacht deckhand
      - container ship pilot
    trading:
      - hotel night manager
      - property developer
      - auction house valuer
      - private banker
      - scrapyard boss
      - small-time landlord
      - money transfer agent
    trading, not light:
      - debt collector
    village or plains:
      - combine harvester contractor
      - village postmaster
      - wind turbine technician
    village or plains, learned:
      - large-animal vet

look:
  rows:
    - a pale stripe where a wedding ring was
    - spotless white trainers in any weather
    - glasses mended with fuse wire
    - one earbud permanently in
    - a watch set to another country's time
    - waist-length braids tied up with a shoelace
    - a carbon-fibre leg covered in band stickers
    - fading wedding henna on both hands
    - a fresh haircut, severe as a passport photo
    - gold rings on every finger but one
    - a nose broken once and set by a friend
    - a leather jacket scuffed all down one side
    - bright purple hearing aids
    - reminders inked all over the back of a hand
    - dense freckles and a chipped front tooth
    - a swimmer's shoulders and still-damp hair
  when:
    light:
      - a jumper with a llama on it
      - a tote bag overflowing with library books
      - a bicycle helmet with cat ears
      - an armful of friendship bracelets
      - flour on a favourite hoodie
      - a bright yellow raincoat and dog treats in each pocket
    wry:
      - a name tattoo halfway through removal
      - a beautiful coat with the price tag tucked in
      - very new, very even teeth
      - a sharp suit and flip-flops
      - a monogrammed shirt with the wrong initials
      - a silk scarf arranged over a coffee stain
    wry or light:
      - a wrist cast covered in signatures
      - holiday sunburn in the shape of goggles
      - a football scarf worn thin
      - nails painted by a small child
      - head-to-toe black, furred with cat hair
      - a cardigan buttoned one hole out
      - glitter that has survived several showers
    wry, common-folk:
      - a faded shirt from a losing campaign
    grim:
      - sunglasses not quite hiding a bruise
      - a hospital bracelet and fresh stitches
      - a hoodie with a bloodstain that didn't wash out
      - the grey face of three nights without sleep
    grim, criminal or martial:
      - a stab vest worn like a second skin
    grim, not lawful:
      - an ankle tag under a pressed trouser leg
    epic, grand:
      - evening dress over body armour
      - a face from every news channel on earth
      - a flight suit with the flags torn off
      - a steel case chained to one wrist
      - a scar from a famous assassination attempt
      - a protest scarf that millions have copied
    common-folk, not grand:
      - three bulging carrier bags, never set down
    not grand:
      - last night's club stamp on one hand
      - green hair with two inches of roots
      - a row of nicotine patches up one arm
      - a hospital visitor sticker on one sleeve
      - a pillow crease across one cheek
      - a festival wristband grey with age
    grim, not lawful, criminal or common-folk:
      - needle tracks under a long sleeve
    grim, criminal:
      - gang tattoos up to the jaw

manner:
  rows:
    - answers while typing to someone else
    - talks as though the call is being recorded
    - calls everybody boss
    - lets silences run until you fill them
    - has only five minutes, for an hour
    - insists on walking while you talk
    - laughs hardest when most frightened
    - wants all phones in another room first
    - grows more polite the angrier they get
    - keeps glancing at the parked cars
    - tidies whatever is within reach
    - asks for that in writing
    - murmurs, so that people must lean in
    - takes the side of whoever is absent
  when:
    light:
      - shows you pictures of a new puppy
      - says emoji names out loud
      - puts the kettle on at any news
      - compliments strangers' shoes
      - insists on a group selfie
      - makes dreadful puns and waits, beaming
    wry:
      - turns any chat into a sales pitch
      - breaks bad news in management jargon
      - asks what you paid for things
      - drops the first names of ministers
      - repeats your words back like a therapist
      - fact-checks you on the spot
      - says allegedly after anything interesting
      - speaks as if across a building site
      - numbers each point and loses count
      - yawns through threats and compliments alike
      - agrees warmly and commits to nothing
      - dictates voice memos mid-conversation
      - delivers jokes like a station announcement
      - treats small talk as a job interview
      - overshares about the divorce
    wry or light:
      - shows you photos of the children unprompted
      - swears fondly in three languages
      - presses snacks on everyone present
      - explains everything through football
      - hugs on first meeting
      - quotes their mother as final authority
      - opens with gossip, then waits for yours
      - tries to work out who you both know
      - says goodbye four times before leaving
    grim:
      - checks every hand in sight for a weapon
      - jumps whenever a phone buzzes
      - asks for the money before anything else
    grim, criminal or martial:
      - mentions where your family lives
      - describes violence in a bored voice
    epic:
      - stays perfectly calm while things explode
      - says "nobody gets left behind", and means it
    epic, grand:
      - briefs everyone as if the world had an hour left
      - hangs up on heads of state
      - speaks in lines that end up on banners
      - counts the stakes in millions of lives
    grim, not lawful, criminal or common-folk:
      - scratches and sweats, overdue for a fix

drive:
  when:
    light:
      - Wants to save the corner café, and is organising a sponsored everything.
      - Wants to ask out the person from the bus, and has been rehearsing since March.
      - Wants the street to win the best garden prize, and is secretly weeding next door's.
      - Wants a forever home for a three-legged greyhound, and brings it everywhere.
      - Has promised Grandad one more gig with his old band, and is tracking them down online.
      - Is secretly the one knitting hats for the postboxes, and needs an accomplice.
      - Whose wedding photos are on this lost camera? Is asking all over town.
      - Is training for a first fun run, and looking for somebody just as slow.
    wry:
      - Wants to meet a birth parent, but the records are sealed, so will romance someone at the registry.
      - Wants a looted heirloom back, but the museum ignores every letter, so will swap it for a copy.
      - Wants to return a bag of found cash, but has spent a third, so will try to win it back at cards.
      - Wants an apology from a minister, but can't get an appointment, so will gatecrash a family christening.
      - Wants to retrieve something buried years ago, but a car park covers it, so will pose as a road crew.
      - Wants a grandfather buried back home, but the family forbids it, so will make off with the urn.
    wry or light:
      - Wants two brothers speaking again, but neither will go first, so will fake an emergency.
      - Wants to impress visiting parents, but has lied about everything, so will borrow a penthouse without asking.
      - Wants a beloved dog back, but the ex won it in court, so will snatch it on its morning walk.
    wry or light, not pc:
      - Wants to marry in secret, but both families are watching, so will use you as the decoy.
    wry, about death:
      - Wants to keep a dead aunt's cheap tenancy, but the agent is visiting, so will hire someone to play her.
    wry, common-folk:
      - Wants to open a restaurant, but no bank will lend, so will take on a partner who pays in holdalls.
      - Wants to be famous, but nobody is watching, so will livestream something that was meant to stay private.
      - Wants a job abroad, but an old arrest shows on every check, so will bribe a clerk to lose it.
      - Wants a bullying boss removed, but complaints go to the boss, so will set a trap at the office party.
    wry, not lawful:
      - Wants a seat on the council, but the incumbent is adored, so will invent a scandal.
      - Wants to repay the stranger who took the blame, but money was refused, so will plan a prison break.
    wry, not pc:
      - Wants weekends with the children, but the court wants a character witness, so will coach you to be one.
      - Wants to know where a spouse goes on Thursdays, but dreads asking, so will hire you to follow.
      - Wants a son in the best school, but lives on the wrong street, so will claim to live at your address.
      - Wants to keep a friend from jail, but the friend is guilty, so will swear they were both with you.
      - Wants to ruin the swindler who fleeced the family, but lacks bait, so will pass you off as a millionaire.
    grim:
      - Wants to disappear for good, but creditors watch the airport, so will fake a boating accident.
      - Wants a nephew out of a gang, but the gang demands a fee, so will work off the debt in person.
      - Hid a body ten years ago, and must move it before the builders start on Monday.
      - Is afraid of an ex who gets out on Friday, and means to strike first.
    grim, about death, criminal:
      - Wants out of the cartel, and knows that the price is one more killing.
    grim, common-folk:
      - Wants to give a daughter a grand wedding, but the savings are gone, so will drive one van with no questions asked.
    grim, criminal:
      - Wants back in with the old crew, but is thought to have talked, so will hunt down whoever really did.
      - Who leaked the safe house? Has three names and a soundproof lock-up.
    grim, not lawful:
      - Wants a parent's operation brought forward, but the list is a year long, so will blackmail the surgeon.
      - Wants enough pills to get through the week, and has started stealing from friends.
      - Wants the dealer who sold the fatal dose, and has bought a gun online.
      - Wants a sister back from the traffickers, and has agreed to recruit for them to get close.
      - Has sworn that the officer who shot a son will not reach the trial.
    grim, not pc:
      - Has been told to deliver you to a car park, or lose a child.
    grim, not pc, criminal:
      - Wants to stop informing for the police, but the handler needs a replacement, so will offer up your name.
    epic, grand:
      - Wants a stolen warhead found before the summit opens, and trusts no government to do it.
      - Wants a dictator brought down, and is calling a whole nation into the streets.
      - Wants the world to see the files, and must cross six borders to upload them.
      - Wants a coast of ten million evacuated, and will seize the airwaves to do it.
      - Has vowed to bring a captured team home, though it means invading a country alone.
      - Is secretly the architect of a global conspiracy, and is now racing to undo it.
      - Is assembling the best in the world to rob a bank that funds every war.
      - Fears that two superpowers are being tricked into war, and has one night to prove it.
    common-folk, not grand:
      - Wants to buy back the family flat, but the auction is on Friday, so will borrow from the worst lender in town.
      - Wants the landlord to fix the building, but complaints bring evictions, so will organise a secret rent strike.
      - Wants to keep the job after the takeover, and has found something that the new owners would hate to see printed.
      - Was blamed for an accident at work, and is hunting for the missing page of the log.
      - Noticed the same stranger on every shift this week, and means to find out why.
      - Wants to set up in business alone, and is quietly taking the best customers along.
    common-folk, not grand, not light:
      - Wants a year of unpaid wages, but the firm has dissolved, so will take the value out of the owner's house.
    not criminal, not light, not grand:
      - Wants to name a hit-and-run driver, but the footage was wiped, so will question every garage in the city.
    not grand:
      - Wants a missing friend found, and has the password to their laptop.
      - Wants a fresh start in another city, and needs one debt settled first.
      - Has promised to keep a younger brother out of trouble, and has just lost track of him.
    not lawful, not light:
      - Wants to bring a parent into the country, but the visa was refused, so will buy papers from a stranger.
    not lawful, not light, not grand:
      - Wants an old video deleted, but an ex holds the last copy, so will arrange a burglary.
    not light:
      - Wants a sister's conviction overturned, but the only witness has moved, so will pay anyone for the new address.
      - Wants to confess to an old crime, but it would jail two friends, so will warn each of them tonight.
      - Wants to learn who sends the threats, but suspects everyone, so will tell each friend a different secret.
      - Is being followed, and intends to find out who is paying for it.
    not light, not grand:
      - Wants to find a missing flatmate, but the police have closed the file, so will pose as them online.
      - Wants a fair share of the inheritance, but a newer will exists, so will get to the solicitor's safe first.
      - Saw something on a work computer, and is deciding whom to trust with it.
      - Wants a quiet life, but witnessed a bribe, so will pretend to have left the country.
    not pc, not grand, not light:
      - Wants to hide an undocumented friend, but the neighbours are curious, so will ask for your spare room.
    wry, trading or lawful or learned:
      - Wants to replace some borrowed funds, but the audit has been moved up, so will stage a robbery.
      - Wants out of a business partnership, but the contract is watertight, so will sabotage the biggest deal yet.
    wry, trading or learned:
      - Wants credit for a stolen idea, but has no proof, so will hijack the launch party.
    wry, criminal or common-folk:
      - Wants to sell a stolen laptop, but can't tell what its files are worth, so will invite all sides to bid.
    wry, learned:
      - Wants the night clinic kept open, but the grant has ended, so will divert a rich charity's donations.
    wry or light, common-folk:
      - Wants the street saved from demolition, but the neighbours are selling, so will fake a historic discovery.
      - Wants the local club to survive, but relegation would close it, so will get at the referee.
    not light, learned or lawful:
      - Wants proof that the river is being poisoned, but the lab has been bought, so will climb the factory fence.
    not pc, not light, learned or trading:
      - Wants to expose a former employer, but signed a gagging order, so will leave the files in your bag.
    lawful, not light:
      - Was ordered off a case without a reason, and has kept a copy of the file.
    learned, not light:
      - Signed off on something that was not safe, and wants it put right before anyone is hurt.
    trading:
      - Has promised the same deal to two clients, and needs one of them to pull out by Friday.
    martial, not light:
      - Let the wrong person through one night, and means to find them before the police do.
