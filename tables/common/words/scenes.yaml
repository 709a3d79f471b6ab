# Where a scene is. In prose these count only after a word such as "in" or "into".
places:
  - indoors = room, chamber, hall, hallway, corridor, kitchen, bedroom, bathroom, pantry, parlour, parlor, lobby, foyer, office, study,
    library, archive, laboratory, lab, workshop, smithy, storeroom, attic, cellar, basement, vault, cell, prison, jail, house,
    cottage, cabin, hut, shack, shed, barn, stable, farmhouse, manor, mansion, apartment, temple, church, chapel, cathedral, vestry,
    tavern, inn, pub, bar, saloon, taproom, cafe, diner, restaurant, hotel, motel, club, nightclub, speakeasy, casino, theatre,
    theater, museum, gallery, classroom, hospital, clinic, infirmary, asylum, morgue, shop, store, bookshop, bakery, warehouse,
    factory, garage, hangar, precinct, bunker, barracks, palace, ballroom, courtroom, cockpit, sickbay, medbay, airlock, cargo+bay/hold,
    quarters, stairwell, elevator, lounge, cantina, tent, building, greenhouse
  - indoors underground = cave, cavern, tunnel, crypt, tomb, catacomb, dungeon, sewer, mineshaft, mines, the+mine, grotto, undercroft
  - outdoors = road, highway, path, trail, track END, yard, courtyard, garden, orchard, park, field, meadow, graveyard, cemetery,
    churchyard, roof, rooftop, riverbank, river, lake, ford, hill, hillside, valley, canyon, ravine, cliff, crossroads, campfire,
    battlefield, wilderness, wilds, wasteland, wastes, junkyard, dock, pier, wharf, quay, harbour, harbor, beach, shore, ramparts,
    battlements, square, market, marketplace, street, lane, rain, sunshine
  - outdoors city = alley, alleyway, plaza, boulevard, avenue, sidewalk, pavement, slum
  - outdoors forest = forest, woods, woodland, grove, clearing, glade, thicket, trees, pines
  - outdoors jungle = jungle, rainforest
  - outdoors marsh = marsh, swamp, bog, fen, bayou, mire, wetland, reeds
  - outdoors desert = desert, dune, oasis, sands, salt+flats
  - outdoors mountain = mountain, mountainside, peak, summit, ridge, crag, foothills, scree, high+pass
  - outdoors plains = plains, prairie, steppe, grassland, savanna, savannah, moor, heath
  - outdoors cold = tundra, glacier, snow, snowfield, blizzard, ice+field/sheet/floe
  - sea = sea, ocean, reef, waves
  - city = city, downtown, metropolis
  - village = village, hamlet
  - space = orbit, hyperspace, deep+space, starship, spaceship, space+station, asteroid, nebula

# What counts wherever it stands, unless it is denied. A label that begins with "not" takes a fact away.
signs:
  - alone = I+BE+alone, I+BE+all+alone, ME+alone END, I+sit/stand/walk/wait/travel/ride/eat+alone, alone+in/at/on/again/now, by+myself,
    on+my+own, PLACE/place+BE/stand/lie/seem/look+empty/deserted/abandoned, empty/deserted+PLACE, PLACE to+myself, everyone/everybody
    HAVE/BE+gone/left
  - alone = nobody/no-one+BE+here/about/around/home/there, nobody/no-one+else/here/about/around, no+one+else/here/about/around,
    no+one+BE+here/about/around/home/there, not+a+soul, nobody/no-one+in+sight, no+one+in+sight, there+BE+nobody/no-one END, there+BE+no+one END
  - crowd = crowd, crowded, throng, thronged, bustling, mob, audience, congregation, revellers, revelers, spectators, onlookers,
    PLACE/place+BE+packed/busy/full/heaving/rammed END, packed/busy+PLACE, full/packed/teeming/filled/thick of/with PERSON, dozens/hundreds+of PERSON
  - not crowd = crowd/mob/throng/audience disperse/scatter/leave/thin/gone/melt, crowd/mob HAVE/BE+gone/left/dispersed, PLACE+empties/emptied/clears
  - indoors = indoors, I step/go/head/duck/slip/walk/hurry/come/get/BE+inside, I step/go/head/come+back+inside
  - outdoors = outdoors, I step/go/head/slip/walk/hurry/run/get/BE/wait/stand+outside, I step/go/head+back+outside, open+air/sky, under+the+stars,
    on+deck
  - underground = underground

# What counts only in a title or an aspect.
titles:
  - alone = alone, deserted, solitude, solitary, lonely
  - crowd = party, ball, banquet, feast, festival, fair END, fete, gala, wedding, parade, carnival, masquerade, riot, rally, auction,
    market, marketplace, bazaar, concert, tournament, packed, rush+hour, reception, coronation
  - outdoors = outside
  - cold = snowbound, snowstorm, frozen+PLACE/WATER

# After a name, these say that its bearer is no longer in the scene.
leaving:
  - gone = leaves, left, has left, had left, departs, departed, is gone, was gone, has gone, had gone,
    goes home, went home, goes away, went away, goes off, went off, walks away, walked away, walks off,
    walked off, walks out, walked out, storms off, stormed off, storms out, stormed out, rides off,
    rode off, rides away, rode away, drives off, drove off, drives away, drove away, runs off, ran off,
    runs away, ran away, flees, fled, slips away, slipped away, hangs up, hung up, vanishes, vanished,
    is away, was away, is far, was far, is miles, was miles, is not here, isn't here, wasn't here,
    is missing, was missing, is nowhere, was nowhere, stays behind, stayed behind, is back in,
    is still in, is dead, was dead

# Before a name, these say that its bearer is only spoken of.
spoken-of:
  - about = about, letter from, letters from, message from, word from, news from, note from, call from,
    letter to, message to, write to, wrote to, news of, word of, sign of, trace of, picture of,
    photograph of, portrait of, speak of, spoke of, heard of, miss, missed, without, unlike, where is,
    where's, where was, where did, where has, look for, looking for, looked for, search for,
    searching for, wait for, waiting for, waited for, mention, mentions, mentioned, who killed

# How a scene may leave you. Each label but "free" names the table under plot/ of what comes next.
plights:
  - captive = lock/shut+me/us+in/up/into, tie/chain+me/us+up/to, arrest/capture/imprison/handcuff+me/us,
    take+me/us+prisoner/captive/hostage, throw+me/us+in/into cell/dungeon/jail/prison/brig,
    drag/march/haul+me/us+away/off, I+BE+captured/arrested/imprisoned/trapped/handcuffed/chained,
    I+BE+locked+in/up/inside, I+BE+tied+up/to, I+BE+taken+prisoner/captive, I+BE+a+prisoner,
    I+BE+under+arrest, wake ... in cell/chains/irons
  - pursued = chase/pursue/hunt+me/us, I+BE+chased/pursued/hunted, on+my/our+heels/tail/trail,
    run/flee+for+my/our+life/lives, BE+after+me/us, gain+on+me/us
  - free = I+escape, I+BE+free/released/safe, let+me/us+go/out, free/release/untie/rescue+me/us,
    I+get/break/slip+away/out/free/loose, I+lose/shake+them/him/her
