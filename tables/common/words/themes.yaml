# What the parts of a card are about. Each row is a theme, then the words that show it.
# A theme that is named after a term, such as `lawful`, also holds for a role that has that term.
subjects:
  - lawful = law police cop badge sheriff marshal constable detective inspector judge magistrate
    court trial jury lawyer attorney prosecutor warrant arrest witness evidence testify verdict
    coroner warden bailiff patrol precinct federal justice handcuff investigator clue sergeant
    commissioner customs parole alibi legal lawsuit sue notary sleuth enforcement juror jailer
    hangman executioner gaol officer
  - criminal = crime criminal thief thieves theft thieving burglar burglary rob robber robbery heist
    smuggle smuggling contraband gang gangster mob racket racketeer syndicate kingpin bandit outlaw
    pirate raider forger forgery counterfeit blackmail bribe pickpocket safecracker lockpick getaway
    swindle con fraud loot stolen convict prison prisoner jail fugitive assassin bootlegger poacher
    cartel underworld ransom kidnap hijack fixer bounty cutpurse heroin gallows crook henchman
    henchmen mastermind villain burgle hitman thug killer
  - martial = war warlord warrior soldier army armies battle battlefield siege regiment legion
    veteran mercenary knight squire colonel admiral commander troop trooper marine militia garrison
    fight fighter fought duel duellist duelling brawl sword blade axe spear shield armour armoured
    weapon gun gunner gunpoint gunfire pistol rifle revolver shotgun bullet shot shoot sniper
    holster knife knives dagger missile bomb grenade cannon medal deserter squad guard bodyguard
    boxer trench ammunition archer arrow helmet sentry rebel champion gladiator flamer shrapnel
    swordsmith bowyer prizefighter wrestler cartridge punch fist warband
  - devout = god goddess priest priestess monk nun abbot abbess bishop saint holy sacred temple
    shrine church chapel altar pray prayer pilgrim pilgrimage faith bless blessing sin sinner sermon
    preach relic heresy heretic cult cultist prophet prophecy scripture hymn parish vicar chaplain
    paladin cleric monastery convent angel worship divine rosary psalm congregation exorcist
    inquisitor missionary idol heaven zealot convert acolyte rite
  - magic = magic magical mage wizard witch sorcerer sorceress sorcery spell spellbook curse hex
    enchant enchantment rune wand potion alchemist fairy fairies fae elf elves brownie charm amulet
    talisman summon demon devil ritual occult coven sigil wish invisibility changeling psychic seer
    omen conjure warlock druid grimoire broomstick pixie djinn genie golem rainmaker dowser sprite
    witchcraft wisp ward
  - dead = ghost haunt grave gravedigger graveyard tomb coffin corpse funeral undertaker burial
    cemetery crypt undead skeleton skull seance medium mourn mourning shroud morgue embalm
    necromancer lich vampire mummy zombie ghoul spirit afterlife mortuary sexton dead headstone
    poltergeist spook phantom bones obituary ancestor underworld
  - monsters = monster dragon goblin orc troll ogre giant werewolf alien mutant mutation hive
    tentacle creature bitten fang claw scales gills abyss abyssal kobold minotaur griffin dragonet
    wyrm titan werewolves slime hatchling dinosaur pterodactyl entity entities horror species swarm
    lair
  - sea = sea ocean sail sailor boat harbour dock docker tide tidal fish fisherman ferry ferryman
    drown shipwreck lighthouse anchor whale pearl diver river barge canal pier jetty waterfront
    coast shore island reef brine seaweed oar trawler navy submarine lifeboat raft punt castaway
    lifeguard
  - flight = pilot ship starship spaceship plane airship aviator fleet orbit orbital astronaut
    shuttle airlock hull vacuum navigator freighter rocket asteroid gravity cockpit zeppelin flight
    parachute spacer cargo stowaway balloon balloonist aeronaut aerial aircraft aeroplane airfield
    airmail autogyro fly flying flier spacesuit lander jet
  - roads = driver drive driving drove car cab cabbie taxi truck bus motorcycle bike convoy caravan
    highway road wagon cart carter courier messenger train railway chauffeur garage tyre fuel petrol
    wheel coach rider postie postmaster postal post mail parcel deliver delivery toll lorry lorries
    hauler tanker
  - machines = machine machinery engine engineer mechanic robot android drone reactor gear clockwork
    invent inventor invention gadget wrench spanner weld solder tinker repair dismantle pump
    generator technician grease tool smith blacksmith forge anvil factory circuit battery salvage
    scrap prototype electrician rigger riveter stoker plumber pylon cable mend fix fixes wire
  - data = hack computer software data database network online internet password server upload
    download encrypt firewall implant chrome neural virtual ai netrunner programmer cyborg firmware
    avatar digital net hologram algorithm stream cybernetic app
  - trading = merchant trade trader trading shop shopkeeper market sell seller dealer broker bank
    banker loan debt debtor creditor moneylender pawnbroker price profit bargain haggle coin ledger
    auction auctioneer customer business invest investor tax accountant insurance wholesaler pedlar
    barter salesman stall mortgage rent landlord receipt bookkeeper clerk assayer paymaster
    executive company corporate firm shareholder sponsor contract audit auditor
  - gambling = gamble gambling gambler bet betting wager dice poker casino bookie bookmaker odds
    racetrack lottery jackpot stakes roulette cards jockey
  - healing = doctor nurse surgeon surgery medic medical medicine heal physician midwife hospital
    clinic patients cure plague fever disease sick bandage bonesetter apothecary herbalist ambulance
    paramedic dentist vaccine quarantine infection infected diagnose scalpel pharmacist therapist
    psychiatrist asylum antidote pulse vet leech chemist tooth remedy remedies wound
  - art = sing singer song sang ballad bard minstrel music musician piano pianist fiddle violin
    guitar band jazz opera choir dance dancing dancer actor actress stage theatre circus poet poem
    poetry rhyme verse painter painting artist sculptor portrait novel novelist film movie karaoke
    tune tuner puppet audience applause rehearse perform juggle drum harp lute nightclub storyteller
    skald puppeteer drummer comedian comic cinema projectionist serial stunt conjuror carnival
    acrobat
  - news = reporter journalist newspaper editor headline column columnist radio broadcast presenter
    airwaves photographer photograph camera interview scoop publish gossip rumour herald crier
    podcast television newsstand wireless blogger influencer paparazzo press newsreel publicist
    reviewer linotype relay
  - learned = scholar professor student teach school university college library librarian archive
    archivist book scribe ink study research scientist science laboratory lab experiment theory
    thesis lecture translate translator inscription manuscript historian history genealogist
    archaeologist astronomer museum curator tutor footnote equation specimen sage scroll quote
    schoolteacher governess chronicler interpreter bookseller pupil
  - wilds = forest wood woods wilderness hunt tracker trapper ranger scout guide mountain jungle
    swamp marsh moss wolf wolves deer hawk falcon heron bird animal beast fur pelt snare burr trail
    explorer expedition woodcutter timber charcoal gamekeeper wildfowler catcher peat reed mole
    climb climber avalanche dune
  - farming = farm farmer field harvest crop seed bean orchard garden gardener plough shepherd sheep
    goat cattle cow herd pig hen goose geese bee beekeeper mill barn straw hay soil greenhouse
    vineyard horse mule stable grain homestead homesteader grower compost pumpkin tomato tomatoes
    vegetable mushroom toadstool granary livestock rancher breeder seedling plant flower apple tree
    camel pony pollinator bees
  - food = cook chef bake baking bakery kitchen recipe cake pie bread soup stew tea tearoom cafe
    restaurant inn innkeeper tavern brew waiter waitress biscuit flour apron feast snack butcher
    bartender diner teahouse alewife cheesemaker cider barista cupcake taster bun noodle supper
    dinner picnic jam cocoa coffee dumpling
  - drink = drink drunk drunken sober whisky gin rum wine beer ale flask hangover morphine opium
    addict pills drug
  - power = king queen prince princess emperor empress empire imperial throne crown royal duke
    duchess baron lord noble heir dynasty palace senator senate governor mayor minister president
    ambassador envoy diplomat consul council councillor election vote politician treaty chancellor
    kingdom realm nation government revolution monarch ruler tyrant campaign
  - spying = spy spies spying agent informer informant cipher wiretap defector undercover handler
    disguise surveillance dossier treason traitor
  - love = lover love romance wedding marry marriage married spouse wife husband bride divorce
    suitor betrothed fiance fiancee sweetheart matchmaker flirt elope widow widower
  - mining = miner mining ore tunnel quarry prospector pickaxe coal shaft dig digger cave
  - home = hotel motel hostel lodging lodger housekeeper servant caretaker concierge porter
    doorkeeper tenant resident laundry attendant butler landlady
  - labour = union striker picket wages blacklist blacklisted steward protest revolt uprising
    whistleblower
  - making = tailor knit knitter weaver weave dyer sew sewing stitch cobbler carver toymaker toy
    doll candle sandal
  - building = builder mason stonemason thatcher architect roofs drain sewer plumber demolition
    scaffolding
  - maps = map mapmaker chart surveyor survey compass route
  - locks = lock locksmith key vault safecracker trap trapdoor
  - water = water cistern reservoir dam oasis drought thirst thirsty canteen rain purifier borehole
  - dreams = dream dreamer dreamland nightmare hypnotist sleepwalk sleepwalker
  - stars = star stargazer stargazing telescope observatory comet planet meteor meteorite
    constellation eclipse galaxy
  - pets = dog cat kitten puppy puppies hound greyhound parrot pigeon crow bat rabbit pet
  - sport = football goalkeeper athlete referee boxing gym stadium
  - copies = clone twin copy lookalike
# What somebody or somewhere is like. These add no story of their own, so a card may have any
# number, but two of its aspects on one of them say the same thing.
tempers:
  - gentle = gentle kindly kindness mercy merciful forgive forgiving forgave spare pacifist peace
    peacemaker unarmed tender comfort nursery lullaby cosy nice apologise rescue strays sanctuary
    truce hospitality charity shares kind
  - cruel = cruel kill killer murder murderer torture slaughter massacre exterminate sterilisation
    ruthless merciless executioner assassin slaver slave enforcer vendetta revenge vengeance
    threat threaten gunpoint extort tribute tyrant warlord cannibal poison breaker
  - trusting = trust trusting gullible promise naive
  - wary = paranoid suspicious distrust mistrust doubt doubtfully exits flinch overheard suspects
  - honest = honest honesty truth truthful oath sworn honour incorruptible confess unbuyable
    scrupulous scrupulously
  - sly = lie lies liar lying cheat fake false bluff swindle con forger forgery impostor alias
    pretend fraud betray bluffs swindler forged faker trickster
  - famous = famous fame celebrity legend legendary renowned notorious fans autograph statue hero
    idol recognised recognise mobbed hailed glory renown
  - obscure = unknown anonymous nameless forgettable unnoticed overlooked database faceless hermit
    recluse forgotten untraceable unseen deleted erased wiped
  - rich = rich wealthy millionaire billionaire tycoon magnate fortune diamond jewel silk velvet
    mansion heiress servants tailored monogrammed gold owner funded lavishly
  - poor = poor penniless broke beggar beg starve starving hungry rags ragged patched frayed
    threadbare darned cleaner urchin orphan homeless refugee sweeper drifter
  - loud = loud shout roar bellow boast chatter booming chatty
  - quiet = quiet silent whisper mute shy mumble murmur softly
  - bold = reckless fearless dare daredevil charges rash nerve brave plucky risk
  - timid = coward cowardly timid nervous cautious careful faint panic
  - young = young youngest teenage teenager apprentice cadet novice rookie intern
  - old = elder elderly retired grandchildren grandchild pension wrinkled wrinkles
  - stubborn = stubborn dogged surrender surrendered retreat yield yielding unshakeable
  - curious = curious nosy puzzle riddle lever inscription footnote
  - loyal = loyal devoted abandon abandons straggler wingmate
  - treacherous = betrays traitors deserter
  - proud = proud vain pride insult slight grudge
  - polite = polite manners courteous courtesies apologises
  - generous = generous lends adopts
  - sleepless = sleep sleepless asleep awake sleeper
  - numb = numb feels feeling pain unshockable unimaginative dull
  - hunted = hunted wanted bounty warrant pursuer manhunt target marked
  - feared = feared dreaded frighten frightens shunned fearsome terrify
  - knowing = secret overhear overhears confide confides gossip news
  - indebted = owe owed owes favour favours credit
  - kinsfolk = family cousin aunt auntie aunties grandmother grandma gran mother mum dad grandad
    godparent
  - trailed = follow follows followed trailed tag
  - shining = shine shines blaze blazes beacon glow glows
  - obedient = obey obeys obeyed obedient obedience rule rules procedure checklist
  - hoarding = hoard hoards packs packed equipped supplies
  - echoing = echo echoes sound carries whisper murmur audible
  - noisy = din drown drowns drowned roar roaring deafening hum karaoke
  - watched = watch watched watching witness witnesses camera lookout sentry neighbours see sees
    seen notice notices logs logged announce announces spyholes eyes
  - forsaken = rescue rescuers rescuer ambulance ambulances unguarded unmapped uncharted unrecorded
  - hiding = hide hides hiding hidden cover fog mist smoke shadows
  - bewildering = maze lose loses baffle baffles shifting mislead misleads identical
  - peaceful = truce sanctuary neutral peace sacred
  - deadly = shoot shoots attack attacks hunts predator turrets maul guns deadly brawl riot
  - flimsy = flimsy rotten shaky crumbling rickety collapse collapsing teetering misprinted cheap
    shove kick prop condemned
  - fortified = fortress citadel stronghold impregnable bunker granite bank vault shielded blast
  - flammable = spark fuel flammable dynamite petrol kindling blaze
  - passages = tunnel passage passages duct ducts crawlway crawlways crawlspaces drains vents
    boltholes
  - crowded = crowd crowded crowds mobbed busy sightseers tourists pilgrims millions thousands
    million swollen
  - few = lonely hermit remote handful thinly
# Pairs that are seldom true of one person or one place.
opposites:
  - gentle cruel
  - trusting wary
  - honest sly
  - famous obscure
  - rich poor
  - loud quiet
  - bold timid
  - young old
  - loyal treacherous
  - echoing noisy
  - peaceful deadly
  - flimsy fortified
  - crowded few
# The rest of a clause after one of these says what somebody is not, or is no longer.
denials:
  - no not never nobody nothing none without wont cant cannot doesnt isnt refuses hates against
  - used former formerly ex quit lost
# A word still shows its theme with one of these on the end.
endings:
  - s es ed er ers ing
