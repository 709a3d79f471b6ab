# A row's label gives the sort, and any stance or pronoun that the noun implies. A "group" is several.
nouns:
  - person = person, stranger, figure, traveller, traveler, visitor, newcomer, local, villager,
    citizen, resident, passer-by, passerby, bystander, onlooker, witness, suspect, victim, survivor,
    refugee, prisoner, captive, hostage, inmate, convict, fugitive, exile, child, kid, baby, infant,
    toddler, teenager, teen, youth, orphan, urchin, elder, neighbour, neighbor, guest, host,
    customer, client, patron, passenger, tenant, lodger, owner, proprietor, employer, boss, manager,
    supervisor, overseer, employee, worker, labourer, laborer, servant, butler, valet, steward,
    porter, janitor, caretaker, cleaner, attendant, assistant, aide, secretary, receptionist, clerk,
    teller, cashier, accountant, banker, broker, lawyer, attorney, solicitor, prosecutor, judge,
    magistrate, bailiff, juror, coroner, notary, official, bureaucrat, administrator, minister,
    senator, politician, mayor, governor, councillor, councilor, chancellor, president, ambassador,
    diplomat, envoy, emissary, herald, messenger, courier, reeve, noble, aristocrat, courtier, heir,
    ruler, monarch, regent, chief, chieftain, leader, jarl, thane, vizier, director, executive,
    exec, ceo, tycoon, collector, guard, sentry, sentinel, lookout, warden, warder, jailer, gaoler,
    bouncer, soldier, trooper, marine, warrior, fighter, knight, paladin, squire, archer, gunner,
    sniper, scout, ranger, mercenary, merc, veteran, recruit, champion, gladiator, duellist,
    duelist, barbarian, berserker, samurai, ninja, captain, commander, lieutenant, sergeant,
    corporal, colonel, general, admiral, officer, ensign, quartermaster, bosun, boatswain, skipper,
    mate, cop, constable, inspector, detective, sheriff, deputy, marshal, agent, investigator, spy,
    informant, informer, snitch, contact, handler, fixer, dealer, smuggler, thief, burglar,
    pickpocket, rogue, gambler, bookie, grifter, forger, hacker, netrunner, poacher, beggar, drunk,
    drunkard, addict, junkie, tramp, vagrant, drifter, wanderer, nomad, hermit, pilgrim, scavenger,
    settler, colonist, merchant, trader, vendor, seller, buyer, pedlar, peddler, grocer, butcher,
    baker, brewer, cook, chef, waiter, server, barista, bartender, barkeep, keeper, publican,
    tailor, weaver, cobbler, tanner, potter, carpenter, mason, smith, farrier, jeweller, jeweler,
    miller, farmer, peasant, shepherd, herder, rancher, gardener, florist, forester, woodcutter,
    hunter, trapper, tracker, fisher, miner, prospector, sailor, deckhand, docker, stevedore, pilot,
    copilot, navigator, driver, cabbie, chauffeur, trucker, conductor, rider, guide, explorer,
    adventurer, hero, mechanic, engineer, technician, tech, operator, dispatcher, electrician,
    plumber, builder, architect, inventor, tinker, scientist, researcher, chemist, biologist,
    archaeologist, astronomer, astronaut, spacer, professor, prof, teacher, tutor, student, pupil,
    apprentice, scholar, sage, scribe, librarian, archivist, curator, historian, antiquarian,
    cartographer, doctor, dr, doc, physician, surgeon, medic, nurse, healer, midwife, herbalist,
    apothecary, pharmacist, dentist, vet, therapist, psychiatrist, orderly, patient, undertaker,
    mortician, gravedigger, sexton, verger, priest, cleric, vicar, parson, pastor, preacher,
    reverend, bishop, chaplain, rabbi, imam, acolyte, novice, prophet, seer, oracle, mystic,
    psychic, shaman, druid, wizard, mage, magician, sorcerer, warlock, enchanter, alchemist,
    necromancer, occultist, inquisitor, bard, minstrel, musician, singer, dancer, fiddler, pianist,
    actor, performer, jester, clown, artist, painter, poet, writer, author, editor, journalist,
    reporter, photographer, trainer, tamer, breeder, coach, barber, pawnbroker, moneylender,
    auctioneer, concierge, principal, colleague, coworker, roommate, classmate, cousin, parent,
    spouse, sibling, twin, relative, master, rebel, deserter, outlaw, criminal, crook, elf, dwarf,
    halfling, gnome, hobbit, fairy, faerie, fey, sprite, pixie, nymph, dryad, centaur, giant, djinn,
    genie, angel, god, deity, ghost, spirit, phantom, apparition, alien, human, mutant, clone,
    cyborg, foreigner, tourist, hiker, caller, intruder, rival, opponent, target, ringleader,
    follower, believer, mourner, doorkeeper, usher, nanny, babysitter, cadet, gumshoe, flatfoot,
    stoolie, hustler, bootlegger, racketeer, kingpin, socialite, debutante, dowager, magnate,
    industrialist, financier, consul, prefect, magus, archmage, conjurer, diviner, soothsayer,
    pontiff, cardinal, deacon, curate, templar, crusader, outrider, castellan, seneschal,
    chamberlain, ostler, hostler, drover, carter, teamster, cooper, fletcher, chandler, thatcher,
    tinsmith, milliner, greengrocer, confectioner, volunteer, organiser, organizer, organist,
    pensioner, busybody, paramedic, firefighter, pathologist, analyst, programmer, coder, intern,
    realtor, landowner, homeowner, occupant, survivalist, scrapper, salvager, wastelander, runner,
    decker, rigger, corpo, commodore, aviator, stowaway, castaway, diver, whaler, bearer,
    interpreter, translator, linguist, expert, specialist, instructor, dean, fiance, fiancee, ex,
    newborn, youngster, jogger, commuter, shopper, drinker, reveller, reveler, spectator,
    worshipper, disciple, initiate, heretic, puppeteer, acrobat, juggler, storyteller, swindler,
    executioner, torturer, interrogator, overlord, censor, sleeper, climber, swimmer, listener,
    watcher, seeker, walker, dreamer, loner, foreman, adjuster, adviser, advisor, advocate,
    anatomist, appraiser, arbiter, arbitrator, assayer, astrologer, attache, avenger, biker,
    billionaire, blackmailer, boarder, bonesetter, boxer, brawler, bruiser, bully, candidate,
    carver, catcher, collaborator, columnist, conscript, coxswain, creditor, cutpurse, developer,
    digger, distiller, drudge, dweller, dyer, firebug, fitter, founder, gatherer, genealogist, guru,
    hairdresser, homesteader, hooligan, impostor, imposter, influencer, lobbyist, loyalist, maker,
    mastermind, mender, miser, mutineer, negotiator, paparazzo, planner, playmate, poisoner,
    presenter, pretender, prizefighter, projectionist, promoter, purser, racer, recruiter, repairer,
    representative, schoolteacher, sleepwalker, spokesperson, spotter, stenographer, strikebreaker,
    surveyor, taster, taxidermist, treasurer, trickster, valuer, vigilante, welder, wrestler
  - person he = man, boy, lad, guy, fellow, bloke, gentleman, mr, mister, sir, lord, king, prince,
    duke, baron, earl, count, emperor, sultan, monk, friar, abbot, father, dad, son, brother, uncle,
    nephew, grandfather, grandpa, grandson, husband, widower, groom, landlord, headmaster, cowboy,
    stepfather, patriarch, stepson, stepbrother, grandad, papa, pa, margrave, senor, signor, monsieur,
    herr
  - person she = woman, girl, lass, lady, mrs, ms, miss, madam, madame, dame, queen, princess,
    duchess, baroness, countess, empress, nun, abbess, priestess, sorceress, enchantress, witch,
    hag, crone, goddess, mother, mum, mom, daughter, sister, aunt, auntie, niece, grandmother,
    grandma, granny, nana, granddaughter, wife, widow, bride, maid, maiden, barmaid, waitress,
    hostess, actress, heiress, mistress, matron, landlady, governess, seamstress, headmistress,
    mermaid, stepmother, matriarch, contessa, stepdaughter, stepsister, gran, nan, mama, mam, ma,
    senora, signora, mademoiselle, frau, dona
  - person ally = friend, ally, companion, partner, comrade, sidekick, mentor, lover, sweetheart,
    buddy, pal, crewmate, teammate, shipmate, hireling, boyfriend, girlfriend
  - person = bodyguard
  - person enemy = enemy, foe, nemesis, villain, attacker, assailant, pursuer, captor, kidnapper,
    killer, murderer, assassin, hitman, gunman, shooter, stalker, bandit, brigand, robber, mugger,
    highwayman, raider, marauder, reaver, pirate, corsair, slaver, thug, goon, brute, ruffian,
    cutthroat, henchman, minion, enforcer, gangster, mobster, ganger, cultist, zealot, fanatic,
    cannibal, warlord, tyrant, traitor, invader, stormtrooper, goblin, hobgoblin, orc, kobold,
    gnoll, bugbear, ogre, troll, vampire, lich, demon, devil, fiend, imp
  - person plural = people, folk, townsfolk, townspeople, police, authorities, reinforcements
  - person group = crowd, mob, crew, gang, patrol, squad, posse, militia, audience, congregation,
    council, jury, family, tribe, clan, cult, army, troop, team, group, committee, garrison, band,
    choir, orchestra, platoon, household, tribunal, entourage, retinue
  - beast = beast, animal, creature, critter, dog, hound, bloodhound, mastiff, terrier, spaniel,
    collie, retriever, poodle, beagle, greyhound, lurcher, mutt, mongrel, puppy, pup, cat, tomcat,
    tabby, kitten, horse, mare, stallion, gelding, pony, foal, colt, steed, mule, donkey, camel,
    llama, ox, bull, cow, calf, goat, sheep, ewe, lamb, pig, hog, boar, chicken, hen, rooster,
    goose, duck, swan, wolf, fox, coyote, jackal, hyena, bear, lion, tiger, leopard, panther,
    jaguar, cougar, lynx, deer, stag, elk, moose, bison, buffalo, elephant, mammoth, rhino, ape,
    monkey, gorilla, baboon, rabbit, hare, squirrel, badger, otter, ferret, weasel, raccoon,
    hedgehog, rat, mouse, bat, bird, crow, raven, magpie, owl, hawk, falcon, eagle, vulture, gull,
    parrot, pigeon, heron, snake, serpent, viper, cobra, python, lizard, crocodile, alligator, toad,
    frog, turtle, tortoise, shark, whale, dolphin, eel, squid, octopus, crab, spider, scorpion,
    beetle, wasp, bee, ant, moth, centipede, insect, worm, leech, dragon, drake, wyrm, wyvern,
    griffin, gryphon, unicorn, dinosaur, raptor, predator, elemental, slime, ooze, cub, pet,
    sheepdog, labrador, dachshund, husky, corgi, pug, alsatian, rottweiler, piglet, duckling,
    gosling, turkey, peacock, pheasant, partridge, dove, sparrow, robin, starling, jackdaw, rook,
    kestrel, buzzard, albatross, penguin, walrus, beaver, stoat, mink, wolverine, cheetah, puma,
    wildcat, hippo, yak, reindeer, antelope, gazelle, gecko, iguana, newt, salamander, adder,
    rattlesnake, anaconda, piranha, jellyfish, lobster, hornet, locust, cockroach, roach, maggot,
    tarantula, mosquito, pterodactyl, tyrannosaur, yeti, phoenix, pegasus, hippogriff, mimic, nag,
    charger, hamster, ostrich, roc
  - beast enemy = monster, monstrosity, abomination, horror, zombie, ghoul, skeleton, mummy, wight,
    wraith, spectre, specter, revenant, banshee, werewolf, wendigo, basilisk, hydra, chimera,
    manticore, minotaur, harpy, gargoyle, kraken, leviathan, owlbear, warg, xenomorph, shambler,
    parasite
  - beast plural = cattle, livestock, vermin
  - beast group = herd, flock, swarm
  - beast enemy group = horde
  - machine = robot, bot, droid, android, drone, automaton, construct, golem, mech, ai, synth,
    turret, servitor, replicant, loader

# The ends of longer words: ferryman, lockkeeper, hellhound.
endings:
  - person he = man, boy, lord
  - person she = woman, girl, maid, wife
  - person plural = men, women, folk, keepers, smiths, guards
  - person = keeper, smith, monger, wright, master, maker, mancer, ologist, guard, herd, seller,
    holder, worker, catcher, slayer
  - beast = hound, wolf, dog, beast, worm, bird, horse, snake, hawk
  - machine = bot, droid, drone

# What somebody must be, if an aspect or a name ends so.
machines:
  - machine = computer, mainframe, automaton, autopilot, algorithm, program, chatbot, subroutine,
    artificial/machine+intelligence/mind, ship/station/house+mind/brain, vending/thinking+machine,
    virtual/digital+assistant, maintenance/repair/security/medical/service/survey/cargo+unit,
    jukebox, forklift, harvester, probe, rover, crawler

# What in an aspect says that its bearer is somewhere else, until the story has them arrive.
far:
  - far = far+away/off, faraway, distant END, abroad, overseas, upstate, off-world, offworld, long-distance,
    miles/leagues/days/hours/weeks/light-years/light-minutes/light-hours/years/oceans/world/continent+away/off/north/south/east/west/out,
    in+orbit/prison/jail/exile/hospital/hiding, back+home, back+on/in/at, at+sea, at+the+front, across+the+sea/ocean/world,
    on+the+other+side/end, away+at/in/on, on+the+mainland/moon, on+mars/earth/luna, in+the+capital,
    corresponds, correspondent, pen+pal/friend, writes+from/weekly/monthly/every/letters/to, by+post/letter/wire/telegram,
    dialling/dialing/phones/calls/calling/radios+in/from, voice+on/in/from/over, on/over+the+REMOTE,
    in+my+ear, mission+control, dispatcher, missing END, vanished END, years/months/long+dead/gone, deceased,
    dead+and+buried/gone, late/dead+father/mother/husband/wife/brother/sister/son/daughter/friend END

# Phrases round a name in the story, which say that its bearer is heard from elsewhere, or has come.
signs:
  - afar = WHO ... on/over/via/through/down/into+the/my/a/our+REMOTE, WHO ... by+REMOTE/post/letter/wire/telegram,
    on/over/via/through+the/my/a/our+REMOTE ... WHO, radio/phone/telephone/ring/text/email/wire/cable/telegraph/hail/page/dial+WHO,
    write+to+WHO, letter/message/telegram/wire/cable/postcard/text/email/call/signal/transmission+from/to+WHO,
    WHO+ring/phone/telephone/text/email/write/wire/cable/radio/message/crackle, WHO+pick+up END, WHO+call+back,
    WHO+call END, WHO+call+me, WHO+come+through END, OWNER+letter/telegram/wire/cable/postcard/text/email/message/call/transmission,
    OWNER+voice+crackle/come/buzz
  - arriving = WHO+arrive/enter/appear/return/land/dock, WHO+walk/come/step/burst/stride/stagger/climb/get/roll+in/into/aboard/out/through/up/down,
    WHO+turn/show/pull+up, WHO+BE+here/standing/sitting/waiting, WHO+stand/sit+in/at/beside/by/down,
    WHO+HAVE+come/arrived, WHO+in+person, meet/hug/embrace/kiss/grab+WHO

# What is said of people, so that an aspect with these words does not make a beast.
figures:
  - figure = lone+wolf, black+sheep, night+owl, early+bird, dark+horse, loan/card/pool+shark,
    sea/salty/top/lucky/sly/old+dog, sly/silver/old+fox, fat/cool/scaredy+cat,
    street/gutter/pack/gym/dock/desert/tunnel/river+rat, stool+pigeon, church+mouse, legal+eagle,
    queen/busy+bee, odd/lame/sitting+duck, mother+hen, party/political+animal, cash+cow,
    paper+tiger, bookworm, jailbird, workhorse, underdog, lapdog, newshound, sacrificial+lamb,
    war+hawk, one-trick+pony, OWNER+pet

# Phrases whose pronoun can only be the subject's own.
pronouns:
  - he = himself, shake/nod/clear/shrug/fold/cross/roll/narrow/lick/purse/bite/scratch/grit/crack/
    hold+his+head/throat/shoulders/arms/eyes/lips/lip/teeth/knuckles/breath,
    BE+a/an man/boy/gentleman/lad/widower/monk
  - she = herself, shake/nod/clear/shrug/fold/cross/roll/narrow/lick/purse/bite/scratch/grit/crack/
    hold+her+head/throat/shoulders/arms/eyes/lips/lip/teeth/knuckles/breath,
    BE+a/an woman/girl/lady/lass/widow/nun
  - it = itself
