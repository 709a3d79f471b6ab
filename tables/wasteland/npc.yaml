role:
  rows:
    - well keeper
    - wind pump rigger
    - battery reconditioner
    - bridge toll collector
    - night radio host
    - solar panel sweeper
    - tanker driver
    - tyre sandal maker
    - storm lookout
    - landfill miner
    - cartridge refiller
    - ruin guide
    - pipeline walker
    - charcoal filter maker
    - wreck hauler
    - cistern diver
    - keeper of the calendar
    - scavenger
    - rig mechanic
  when:
    light:
      - rooftop strawberry grower
      - tinker who repairs friendly robots
      - scrapyard toymaker
      - herder of giant rabbits
      - solar oven baker
      - mutant who runs the nursery garden
      - painter of welcome signs
    light, learned:
      - mobile library pedaller
    wry:
      - ration clerk
      - reader of old labels
      - tinned food taster
    wry or light:
      - compost master
      - cricket farmer
      - hand pollinator
      - pigeon post keeper
      - reciter of old films
      - hostel cook
    wry, criminal:
      - raider on leave
    wry, desert, trading:
      - shade seller
    wry, village, lawful:
      - hereditary mayor
    grim:
      - indentured ditch digger
    grim, about death:
      - stripper of the irradiated dead
    grim, about death, about gore, criminal:
      - butcher for a cannibal clan
    grim, about slavery, criminal:
      - slave trader
    grim, about torture, criminal:
      - warlord's torturer
    grim, criminal:
      - warlord's tribute gatherer
      - raider with filed teeth
      - master of the fighting pit
      - seller of tainted water
    grim, martial:
      - mutant hunter paid by the head
    epic, about religion, grand, devout:
      - prophet of the great crater
    epic, grand, criminal:
      - god-monarch of the highway
    epic, grand, lawful:
      - marshal of the free towns
      - leader of the great migration
    epic, grand, learned:
      - keeper of the last launch key
    epic, grand, martial:
      - champion in powered armour
      - war chief of the mutant tribes
      - captain of a land battleship
    city:
      - skyscraper stripper
      - rope bridge rigger
      - rat rancher
    city, martial, not light:
      - sniper who rents out a street
    cold:
      - ice road hauler
      - sled dog breeder
      - stoker of the town's last boiler
      - miner of frozen supermarkets
    desert:
      - camel breeder
      - salt carter
      - fog net mender
      - sand yacht pilot
    devout:
      - roadside shrine tender
      - pilgrim bound for the coast
    forest:
      - exclusion zone poacher
      - mushroom tester
      - wood gas burner
    forest, martial:
      - tree house sentry
    lawful:
      - quarantine gatekeeper
      - water rights arbiter
    lawful, grand:
      - bunker trade envoy
    learned:
      - seed bank archivist
      - schoolteacher on circuit
      - bonesetter
      - radiation surveyor
    marsh or jungle:
      - trapper of mutant eels
      - vine cutter who keeps a road open
      - brewer of swamp gas
    marsh or jungle, criminal, not light:
      - airboat smuggler
    martial:
      - militia quartermaster
      - gate sentry
    martial, grand:
      - convoy outrider
      - mutant scout
    martial, not light, grand:
      - convoy gunner
    mountain:
      - tunnel gatekeeper
      - glacier ice carrier
      - relay mast climber
      - cable car winch hand
    plains:
      - mutant cattle drover
      - wind wagon driver
      - tamer of stray harvesters
    plains, martial:
      - silo guard
    sea:
      - oil rig lookout
      - diver in sunken streets
      - raft town ferry hand
    sea, criminal, not light:
      - tanker pirate
    trading:
      - scrap assayer
      - fuel distiller
      - battery pedlar
    underground:
      - bunker air warden
      - metro tunnel guide
      - glow fungus grower
      - blast door operator
    village:
      - orchard sentry
      - homesteader on bad land
      - village pump mender
      - keeper of the common seed store

look:
  rows:
    - pale goggle rings in a dust-darkened face
    - a coat quilted from airbags
    - braids tied off with copper wire
    - spectacles made from two different pairs
    - a route map tattooed up one forearm
    - a false leg built from a bicycle fork
    - a front tooth filed from a coin
    - a necklace of spark plugs
    - sunburnt down the window side only
    - hair cropped with something blunt
    - a jacket scaled with flattened drink cans
    - circuit-board earrings that catch the light
    - bicycle reflectors sewn down both sleeves
    - a squint fixed on the far horizon
    - freckled with tiny spark burns
  when:
    light:
      - a colander hat planted with daisies
      - patchwork dungarees full of seed packets
      - a small extra hand, good for waving
      - a rainbow scarf knitted from old cables
      - a wind-up toy robot riding on one shoulder
      - freckles that glow softly after dark
    wry:
      - a necklace of keyboard letters, spelling nothing
      - startlingly clean fingernails
      - a cloak cut from a billboard smile
      - three stopped watches on one wrist
      - a necktie worn over bare shoulders
      - a wedding veil worn against the flies
      - a stranger's photo pass, lovingly polished
    wry or light:
      - a sunshade made from a satellite dish
      - a seedling growing from a breast pocket
      - wrapped to the eyes in floral curtains
      - a parasol with more patch than silk
      - a poncho woven from carrier bags
      - an eyepatch cut from a tennis ball
      - a knitted jumper in six salvaged greens
    grim:
      - a faded quarantine stamp on the neck
      - a belt with many newly punched holes
      - radiation burns that have never closed
      - hair coming out in handfuls
      - a gas mask that has grown into the skin
    grim, about slavery:
      - a slave collar with the chain sawn off
    grim, criminal or martial:
      - a necklace of trigger fingers
      - teeth filed to points and a raider's brand
    epic:
      - eyes that shine with reactor light
    epic, grand:
      - a cloak sewn from the flags of fallen nations
    epic, grand, criminal or martial:
      - powered armour scarred by a hundred battles
      - a crown of chromed exhaust pipes
      - a great blade ground from a helicopter rotor
      - war paint in the colours of twelve tribes
    desert:
      - lips cracked white with salt
      - clay smeared on nose and cheeks against the sun
      - hands stained purple with cactus fruit
      - sheds a little sand with every movement
    not grand:
      - one old-world boot and one carved clog
      - sandals cut from a tractor tyre

manner:
  rows:
    - sucks a pebble and speaks around it
    - offers water, then watches how much you take
    - glances at the sky between sentences
    - shouts as if over an engine
    - mends something throughout the conversation
    - spends words as though they were rationed
    - asks for news of every town you have passed
    - stands politely downwind, ten paces off
    - draws each point in the dust with a stick
    - repeats your words back to check the signal
    - hushes everyone to listen for motors
    - sniffs whatever is handed over
    - talks in a dry rasp, smiling with the eyes
    - squats on their heels, ready to run
    - trades strictly one answer for one answer
    - brisk as someone losing daylight
  when:
    light:
      - gives everyone a seedling
      - cheers whenever a machine starts
      - proudly misexplains old-world objects
      - says "good morning" to passing robots
      - shares the last biscuit without a thought
      - whistles while sorting scrap
    wry:
      - quotes advertising slogans as proverbs
      - prices your belongings aloud, admiringly
      - uses grand old words slightly wrongly
      - recites five generations by way of hello
      - edges steadily into your shadow
      - says "please hold" before stopping to think
      - compares everything to a worse year
      - speaks of the old world as a foolish relative
      - seals the smallest agreement with a ceremony
      - checks your colour and asks when you last drank
      - apologises for the state of the world, as a host
      - says "when the rains come" instead of no
    wry or light:
      - ends every sentence with "over"
      - greets bad news with a delighted cackle
      - calls everyone cousin and means it
      - hums jingles with the solemnity of hymns
      - turns every subject round to soil
      - tells the mule what they think of you
      - marvels openly at anything that works
      - breaks every mouthful in two and offers half
    wry, about death:
      - fiddles with a dead phone when embarrassed
    grim:
      - pockets crumbs, string and anything dropped
      - gives the odds of survival, unasked
      - takes long goodbyes, in case they are the last
      - coughs blood and carries on talking
      - counts bullets over and over
      - looks at your boots as if you were done with them
      - eats hunched over, with a knife out
    grim, about death:
      - speaks of the dead by what they were carrying
    grim, criminal or martial:
      - sizes you up as so much meat
    epic:
      - roars each greeting like a war cry
      - speaks of the new world as if it stood in plain sight
      - recites the names of the burned cities
      - swears by fire, fuel and the open road
      - pours out precious water to seal an oath
    epic, grand:
      - stands on the highest wreck to speak

drive:
  rows:
    - Wants a part for the water purifier, and knows which ruin has one.
    - Heard a voice on a dead channel, and is tracking it to its mast.
    - Has promised to bring a convoy through, and needs guns for the last stretch.
    - Knows where an unopened bunker lies, and is choosing whom to tell.
  when:
    light:
      - Wants to grow the first strawberry since the bombs, and share it forty ways.
      - Wants to find a friend for the village robot, and has heard beeping in the hills.
      - Wants the old fairground wheel turning by harvest night.
      - Wants to bake a cake from an old-world recipe, and is asking everyone what vanilla was.
      - Has promised to deliver a hundred-year-old birthday card to somebody's descendants.
      - What were rubber ducks for? Is touring the settlements to find out.
      - Is planting apple trees along the old highway, and could use help with the watering.
    light, not criminal:
      - Is secretly teaching the raiders to garden, and is running out of trowels.
    wry:
      - Wants an old letter read, but trusts no local reader, so will take it to outsiders one line at a time.
      - Wants one street lit again, but lacks the copper, so will strip it from the raid alarm.
      - Wants peace with the camp upstream, but both sides love the feud, so will invent a common enemy.
      - Wants the family lorry back, but lost it fairly at dice, so will steal it one part at a time.
      - Wants an exiled friend home, but only heroes are pardoned, so will arrange an emergency.
      - Wants to learn why the world ended, but the archive charges in water, so will spend the household's reserve.
      - Wants a child to stay off the convoys, but the child has signed on, so will see that no engine starts.
      - Wants a map finished, but one valley turns everyone back, so will mark it as an oasis and see who returns.
      - Wants to settle down, but no town takes the empty-handed, so will pose as a doctor.
      - Wants an inherited missile gone, but dares not move it, so will sell the barn with no questions answered.
    wry or light:
      - Wants to meet a voice from the radio, but has lied to it for years, so will hire a stand-in.
      - Wants to start a school, but the children all haul water, so will borrow a pump without asking.
      - Wants to hear an old disc played, but the only player is a holy relic, so will break into the shrine.
      - Wants to fly, but the balloon needs more cloth, so will take the market awnings on the next still night.
      - Wants to hold a real birthday party, but has no sugar, so will trade away a dangerous secret.
      - Wants to repay a life-saving drink, but never saw the giver's face, so will pick someone likely and insist.
    wry or light, common-folk:
      - Wants to taste an orange, but the only tree is a warlord's, so will get hired as a guard and recruit a climber.
    wry or light, desert:
      - Wants to see the sea, but cannot cross the flats alone, so will tail the next travellers at a distance.
    wry, about death:
      - Wants to sink a new well, but the best spot is a graveyard, so will move the markers by night.
      - Wants to pass on a dying craft, but no pupil will stay, so will buy up somebody's debts.
      - Wants an old robot kept running, but its cells are dying, so will drain those of sleeping guests.
    wry, common-folk:
      - Wants to hide a season of spoiled work, but inspection is near, so will swap it for a neighbour's.
    wry, desert:
      - Wants to win the salt flat race, but has the slowest rig, so will shift the course flags.
    grim:
      - Wants a sibling freed from the salt mine, but cannot meet the price, so will offer the owners a stranger.
      - Wants a raiding past forgotten, but a victim has just arrived, so will pay anyone to escort them onward.
      - Wants to bury a parent properly, but the wreck lies in a minefield, so will claim it is full of treasure.
      - Wants revenge on a driver who did not stop, but recalls only the horn, so will block the road and test each one.
      - Wants one more month of radiation pills, and will cut throats for them.
      - Is hiding a spreading mutation, and means to silence the doctor who saw.
      - Who opened the gate that night? Is working through the survivors with a blowtorch.
    grim, about animals:
      - Wants to save the last plough horse, but the village is hungry, so will hide it in a stranger's camp.
    grim, about children:
      - Wants medicine for a child, but only the bunker has it, so will block its air vents until someone comes out.
    grim, about death:
      - Is dying of the glow, and plans to take the warlord along.
    grim, about death, not criminal:
      - Wants the raiders who burned the farm dead, and has poisoned one of their wells already.
    grim, about slavery, not criminal:
      - Wants a child back from the slavers, and is collecting three strangers to trade.
    grim, not criminal:
      - Wants the mutants in the tunnels gassed, though some were neighbours once.
    grim, not pc, not criminal:
      - Has sold your route to the raiders, and must keep you on it.
    epic, grand:
      - Wants the great reactor lit again, so that a whole nation can rise round it.
      - Wants mutants and pure-born under one flag before the machines march.
      - Is secretly the last president's heir, and carries the key to the sky weapons.
      - Is building a land ship big enough to break the horde, and needs only its engine.
      - Fears that the old war is about to restart itself, and is racing to the mountain that runs it.
    epic, grand, not criminal:
      - Wants to lead ten thousand people across the wastes to the last green land.
      - Has vowed to find the last warheads and sink them where no hand can reach.
      - Wants the god-king of the highway thrown down, and is raising every town on the road.
    about death, not light:
      - Wants a dead leader's truce to hold, but it ended with them, so will keep sending messages in their name.
    about disease, not light:
      - Wants to warn the next town of fever, but the gates are sealed, so will slip a note into an outgoing pack.
    common-folk, not grand:
      - Wants to grow the family's last beans, but has no water to spare, so will tap a neighbour's pipe.
      - Wants to marry into a convoy, but must bring an engine, so will lead a party into a forbidden depot.
      - Is the last who knows the job, and wants an apprentice before the cough gets worse.
      - Has one working tool left, and has heard of a ruin where there are crates of them.
      - Was paid for a day's work with a key, and means to find what it opens.
      - Wants the settlement to see that the work matters, and is going to stop doing it for a week.
    criminal, not light:
      - Wants to stop spying for raiders, but they hold a cousin, so will feed them a target that can fight back.
    not criminal, not light:
      - Wants the tribute ended, but the neighbours are afraid, so will fill this year's barrels with sand.
    not grand:
      - Wants to find a lost convoy, but has no fuel, so will sell shares in its cargo to all comers.
      - Wants refugees let in, but the law admits only kin, so will forge forty family trees.
      - Wants to go home to the bunker, but must bring proof of clean soil, so will dig up someone's prize garden.
      - Wants enough fuel to reach the coast, and will take any job that pays in it.
    not light, not grand:
      - Wants a seat on the northbound convoy, but the list is full, so will get a passenger quarantined.
      - Wants a spring kept secret, but the birds are giving it away, so will spread word that it is poisoned.
      - Wants a vault left shut, but the diggers are close, so will join them and blunt every drill.
      - Wants to confess to fouling a well, but another was banished for it, so will find the exile first.
    not criminal:
      - Wants the town to move before the well fails, but nobody listens, so will stage a dry morning.
    learned or common-folk:
      - Wants the seed vault shared, but its keepers say not yet, so will copy the key and hand out dozens.
    wry, not criminal:
      - Wants the ration thief exposed, but has no proof, so will leave a sack of dyed flour unguarded.
      - Wants a seat on the water council, but has no following, so will bury a tank and then discover it.
      - Wants the bridge rebuilt, but the ferry family objects, so will cut the ferry adrift.
      - Wants the valley replanted, but goats eat every sapling, so will tell rustlers where the herd sleeps.
      - Wants the trains to run again, but the rails are now town walls, so will show how easily those walls fall.
    wry, learned or common-folk:
      - Wants to prove a new filter works, but nobody will drink from it, so will quietly refill their canteens.
    grim, common-folk or criminal:
      - Has sworn that the settlement will eat this winter, and is choosing whom.
    martial:
      - Is down to four rounds, and means to find more before anybody else counts them.
    lawful:
      - Must rule on a well that two villages will die without, and is looking for a third.
    criminal:
      - Wants to lead the band, and needs a haul too big for the chief to claim.
