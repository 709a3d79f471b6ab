group:
  columns: [name, about, drive]
  when:
    light, common-folk:
      - The <name/place> Seed Swap | gardeners who tour the ruins by tandem | Wants a window box on every bunker.
      - The Tin Friends | old household robots looking for people to help | Is planning a surprise spring clean of the whole wasteland.
      - The Rust Bucket Band | musicians who play salvaged plumbing | Wants every settlement at one dance, and needs a tuba.
    light, trading:
      - <name/last>'s Soup Convoy | three lorries and one enormous pot | Has promised a hot meal to the loneliest outpost on the map.
    wry or light, common-folk:
      - The Shade Tree Aunts | a network of midwives and foster parents | Wants the child levy stopped, but has no fighters, so will refuse care to the warlord's household.
    wry or light, lawful:
      - Second Class Post | a sworn fellowship of letter carriers | Wants the coast route reopened, but riders keep vanishing, so will send a decoy with a tempting parcel.
    wry or light, learned:
      - The Germinators | a breakaway order of seed bank keepers | Wants the old seed sown before it dies, but owns no land, so will plant other people's fields by night.
      - Radio Good Morning | a roving station in a horse-drawn van | Wants to keep hope alive, but the news is dreadful, so will report a green land that does not exist.
      - The Overdue | a band of mounted librarians | Wants a complete surgery textbook, but three towns each hold a part, so will hire thieves and leave receipts.
    wry or light, trading:
      - The Worm Trust | a cooperative of soil makers | Wants its stolen topsoil back, but crops now grow in it, so will arrive with carts and take both.
    wry, common-folk:
      - The Late Convoy | a town on wheels that has never stopped | Wants somewhere to park for good, but no valley will have it, so will break down on purpose in the best one.
    wry, criminal:
      - The Insurers | a raider band with paperwork | Wants every convoy paying premiums, but the roads have grown safe, so will arrange some accidents.
    wry, desert, devout:
      - Customer Services | a sect that serves a talking computer | Wants to fulfil its last order, but the address is under a dune, so will press travellers into digging.
    wry, desert, devout, about religion:
      - Friends of the River | a congregation camped along a dry bed | Wants the water back, but a dam holds it, so will carry blasting powder upstream as a pilgrimage.
    wry, desert, martial:
      - The Dry Navy | a fleet of sand yacht privateers | Wants command of the flats, but a new road skirts them, so will steer the dunes across it with fences.
    wry, devout:
      - The Clean Slate | a movement against machines | Wants the old world's engines gone, but people depend on them, so will wreck one pump to prove they can cope.
      - The Gentle Tread | a barefoot order of mine clearers | Wants the cleared fields given to the poor, but a baron has claimed them, so will put the mines back.
    wry, lawful:
      - The Water Board | a dynasty of dam keepers | Wants every well metered, but the villages hide theirs, so will pay children to tell.
      - The Continuity | a bunker government in its fifth generation | Wants to resume ruling, but nobody has heard of it, so will send out tax collectors with gifts.
    wry, learned:
      - The Night Shift | a hereditary crew tending a sealed reactor | Wants to be relieved at last, but no relief has come, so will swear in the next visitors.
    wry, martial:
      - The Residents' Association | a walled suburb with a militia | Wants its lawns green, but the borehole is failing, so will annex the farm next door.
      - The Away Team | a mercenary company descended from a football club | Wants a home ground, but the stadium is full of farmers, so will fight for whoever promises it.
    wry, trading:
      - The Heirs of Octane | a family of fuel distillers | Wants more maize for the stills, but people insist on eating it, so will buy the harvest before it is sown.
    grim, criminal:
      - The <name/place> Flayers | raiders who upholster their cars with their victims | Wants a town to winter in, and has no use for its people.
    grim, criminal, about death, about gore:
      - The Long Table | a cannibal clan with good manners | Is fattening a village that thinks it has found protectors.
    grim, criminal, about slavery:
      - <name/last>'s Chain | slavers who supply the mines | Must deliver two hundred head by the new moon.
    grim, devout:
      - The Unblemished | zealots who burn anyone mutated | Has begun inspecting the newborn in every settlement.
    grim, trading:
      - The Salt Partners | a cartel of mine owners | Wants more diggers, but nobody volunteers, so will lend freely in a drought and call it all in.
    epic, criminal, grand:
      - The Horde of a Thousand Engines | every road gang united under one god-king | Wants the last green valley, and is a month's drive away.
    epic, devout, about religion, grand:
      - The Children of the Crater | mutant tribes gathered by a prophet | Is marching to claim a homeland, in peace if it is allowed.
    epic, lawful, grand:
      - The Free Towns of <name/place> | a league of walls and wells with a new flag | Has sworn to reopen the highway from sea to sea.
    epic, martial, grand:
      - The Last Division | armoured heirs of the old army | Seeks the launch keys, to end all wars or win them.
    city, trading, about death:
      - The Magpie Union | a guild of ruin salvagers | Wants sole rights to the dead city, but freelancers keep getting in, so will bring down all bridges but one.
    common-folk:
      - The Linefolk | a clan of pylon climbers | Wants two towns sharing power, but is ten miles short of cable, so will dig up whatever the bunker is using.
      - The Unlisted | a camp of people refused at every gate | Wants a place at the wells, but has no ration cards, so will seize the only printing press.
    common-folk, desert:
      - The Long Graze | a federation of camel herders | Wants its old trail open, but settlers have fenced it, so will drive the whole herd through at harvest.
    lawful, about disease:
      - The Yellow Flags | a corps of quarantine wardens | Wants a fever traced, but travellers lie about their routes, so will close every road at once.
    martial:
      - The <name/place> Militia | farmers with one machine gun | Wants the raiders' camp found before harvest.
    trading, grand:
      - <name/last> Haulage | an armed caravan that links six settlements | Has lost two rigs on one stretch, and is hiring scouts.
