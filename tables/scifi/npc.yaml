role:
  rows:
    - cold sleep attendant
    - algae vat tender
    - reactor watch officer
    - robot repairer
    - relay operator
    - spacesuit fitter
    - dockers' shop steward
    - alien trade delegate's aide
    - newly thawed settler
    - water recycling engineer
    - bunk hostel keeper
    - news packet editor
    - shuttle mechanic
  when:
    light:
      - baker who has mastered weightless bread
      - keeper of the station's cats
      - alien exchange student
      - greenhouse keeper with prize tomatoes
      - host of the all-night request show
      - tea seller on the shuttle run
      - teacher at the robot nursery
      - knitter of suit liners for any species
      - tuner of singing asteroids
      - babysitter for newly hatched ambassadors
      - librarian of the travelling book shuttle
    light, beast:
      - purring alien fluffball
    light, machine:
      - galley robot that loves to bake
    wry:
      - air meter reader
    wry or light:
      - noodle stall owner
      - advocate for machine minds
    wry or light, space:
      - freefall dance teacher
    wry, lawful:
      - company arbitrator
      - insurance investigator
    wry, trading:
      - colony recruiter
      - shareholder on tour
      - ship repossessor
    grim, criminal:
      - organ harvester
      - stripper of dead ships and their crews
    grim, lawful:
      - warden of a prison hulk
    grim, learned:
      - bioweapons researcher
    grim, martial:
      - last survivor of a boarding action
      - leader of a sterilisation squad
      - marine on a fourth tour against the swarm
      - interrogator for fleet intelligence
    epic, about death, grand, martial:
      - psychic knight of a dying order
    epic, grand:
      - exiled heir to the galactic throne
      - envoy of the elder species
      - captain of the first ship beyond the rim
      - keeper of the last star gate
    epic, grand, lawful:
      - senator for a thousand worlds
    epic, grand, martial:
      - admiral of the rebel fleet
      - starfighter ace
    about disease, learned:
      - quarantine nurse
    beast:
      - ship's cat
      - six-legged alien pack animal
      - engineered sniffer hound
      - escaped laboratory specimen
    city:
      - air taxi driver
      - arcology lift engineer
      - hologram sign painter
    city, criminal:
      - spaceport fixer
    city, lawful, not light:
      - detective in the alien quarter
    cold:
      - ice crawler mechanic
      - diver in the ocean under the ice
      - heat plant stoker
      - core sample driller
    cold or space:
      - ice prospector
    criminal:
      - pattern bootlegger
    desert:
      - dew trap farmer
      - sand skiff pilot
      - mirror field cleaner
      - tracker of burrowing megafauna
    desert or plains or cold:
      - crawler driver
    forest or jungle:
      - spore warden
      - guide to the walking trees
      - tagger of alien predators
    forest or jungle, learned:
      - canopy station botanist
    forest or jungle, martial, not light:
      - perimeter flamer
    lawful:
      - customs scanner
    lawful, grand:
      - colony governor
    lawful, not light, grand:
      - station marshal
    learned:
      - terraforming surveyor
      - seed bank curator
      - implant surgeon
      - memory archivist
      - xenobiology student
      - starship medic
    learned, grand:
      - contact linguist
      - survey ship's science officer
      - xenoarchaeologist
    machine:
      - cargo robot
      - medical android
      - survey drone far from its ship
      - ship's mind in a maintenance frame
    marsh:
      - methane dredger
      - hovercraft pilot
      - collector of alien leeches
      - pump station minder
      - raiser of sunken landers
    mountain:
      - jet pack rescuer
      - mass driver loader
      - high relay rigger
      - volcano tapper
    mountain, learned:
      - observatory keeper
    not light, about slavery:
      - indentured miner
    not light, criminal:
      - pirate quartermaster
      - pirate boarding chief
      - smuggler of xeno eggs
    not light, machine:
      - decommissioned war robot
    not light, martial, grand:
      - bounty hunter
      - navy deserter
      - gunnery officer on half pay
      - alien mercenary
    plains:
      - robot harvester boss
      - herder of six-legged cattle
      - wind farm rigger
    plains, lawful:
      - landing field marshal
    sea:
      - submarine pilot
      - kelp platform farmer
      - sea launch engineer
    sea, learned:
      - interpreter for the reef minds
      - pressure doctor
    space:
      - tug pilot
      - docking controller
      - hull welder
      - long-haul mail courier
      - debris spotter
      - space lift steward
      - lifeboat coxswain
    space, about religion, devout:
      - convoy chaplain
    space, trading:
      - ship's purser
    space, trading, grand:
      - freighter captain
    trading:
      - salvage broker
      - alien trader in rare metals
    underground:
      - boring machine driver
      - lava tube surveyor
      - sun lamp technician
      - digger in the alien vaults
      - cave fungus grower
    village:
      - homestead dome builder
      - colony schoolteacher
      - keeper of the settlement's one printer
      - first-wave settler
      - vet to the imported livestock

look:
  rows:
    - long and willowy from a low-gravity childhood
    - a tan that stops in the shape of a visor
    - one printed hand, a shade too pink
    - ports of call tattooed down one arm
    - eyes with a maker's mark round the iris
    - frost scars from a cheap sleep pod
    - red dust worked into every crease
    - a barcode half removed from one wrist
    - a jacket sewn from a landing parachute
    - bare feet with very capable toes
    - braids threaded with copper wire
    - freckles that glow faintly in the dark
    - dark goggles against ordinary light
    - fingertips stained algae green
    - leg braces that sigh in full gravity
    - a star chart inked across a shaved scalp
    - real wool, darned many times over
    - a neat row of sockets behind one ear
    - a meteorite chip set in a front tooth
    - every possession clipped on by a cord
    - skin that has plainly never met weather
    - a lichen-like patch of silver at the throat
    - six fingers on each hand, all ringed
    - a quilted coat with heating wires poking out
    - a broad grin creased by years of mask straps
    - a flight jacket with the ship's patch cut off
    - mag boots scuffed down to the metal
    - a translator bead clipped at the throat
  when:
    light:
      - a hand-knitted cover on their air tank
      - a small alien asleep in their hood
      - overalls covered in planet stickers
      - hair that changes colour with each smile
      - a flask of cocoa on its own tether
    wry:
      - a face licensed from a catalogue
      - paper clothes from a vending machine
    wry or light:
      - three watches, all showing different times
      - a living sprig of basil behind one ear
      - a thumb-sized drone nesting in their collar
      - a fashion forty years out of date, worn new
      - a sponsor's logo shimmering on one cheek
      - a breathing mask painted with flowers
      - hair that stands up as if still weightless
      - boots too big, with another name on them
    grim:
      - burst veins from a brush with vacuum
      - a radiation badge gone completely black
      - acid scars from jaw to collar
      - something that shifts under the skin of one arm
    grim, criminal or martial:
      - a string of other people's identity tags
    grim, not lawful:
      - a convict's control collar
    epic:
      - eyes lit from within by the jump
    epic, about death, grand:
      - white armour scorched by a dying sun
    epic, grand:
      - a cape in the colours of a fallen star empire
      - an elder race's sigil shining on one palm
    epic, grand, martial:
      - battle honours from a hundred systems
    about disease:
      - an old quarantine band worn as a bracelet
    beast:
      - a tracking tag in need of a battery
      - a harness cut down from a pressure suit
      - markings that glow under ultraviolet
      - a lab number on one flank
      - a bald patch from sleeping on hot pipes
    machine:
      - one optic cracked and taped over
      - panels from three different models
      - a serial number ground away
      - a child's painted handprint on the casing
      - scorch marks down one side
      - status lights that flicker when it thinks

manner:
  rows:
    - leaves long pauses, as if allowing for lag
    - repeats every instruction back
    - gives the odds of everything as a percentage
    - shrugs and nods with their hands, suit fashion
    - argues under their breath with an implant
    - touches foreheads to share a secret
    - speaks softly and briefly to save air
    - keeps one hand on something bolted down
    - asks what ship you came on, then judges
    - addresses any machine present first
    - prices everything in litres of water
    - stops mid-word to listen to the ventilation
    - grows more drawling as things get worse
    - stares at the sky or ceiling with distrust
    - swears by the names of engine parts
    - begs for news, however stale
    - says "we" and means the whole crew
    - stands very close, used to small cabins
    - runs through small talk like a checklist
    - tightens any loose screw within reach
    - brings every subject round to Earth
    - gives everyone a call sign within minutes
  when:
    light:
      - says good morning to every robot by name
      - shows you pictures of a newly hatched alien
      - saves you the last real strawberry
      - waves at passing ships
      - gets happily lost in explaining nebulae
    wry:
      - adds a legal disclaimer to each promise
      - asks you to rate the conversation afterwards
      - quotes the safety manual like scripture
      - states the date and time before disagreeing
      - apologises on behalf of the whole species
      - slips into advertising slogans unawares
    wry or light:
      - ends remarks with "over" when annoyed
      - uses slang from before you were born
      - tells disaster stories with great cheer
      - talks in unbroken monologues, like a letter
      - presses food on everyone, counting the bites
      - translates idioms from an alien tongue
      - laughs a beat after the earpiece explains
      - hums the same hold music while thinking
      - acts out manoeuvres with cups and spoons
      - is delighted and worn out by company
      - sits on anything except the chair
    grim:
      - checks every vent before sitting down
      - counts heads, then counts again
      - refers to people as mass and oxygen
      - flinches at the sound of an airlock
      - never learns a newcomer's name
    grim, martial:
      - keeps a thumb on the safety catch
    epic:
      - salutes the stars before each launch
      - meets impossible odds with a grin
    epic, grand:
      - speaks of star systems as old comrades
      - gives every order as if history were recording
      - recites the names of worlds to be freed
    about romance:
      - flirts like someone shipping out at dawn
    beast:
      - hides a minute before any alarm
      - sleeps against the warmest machine
      - mimics the noise of doors
      - sniffs everybody who has been outside
      - hoards small tools
    machine:
      - announces each action before taking it
      - asks what people meant by that
      - practises small talk from a list
      - pauses to consult a directive
      - dims its lights when spoken to sharply
      - gives survival odds unasked

drive:
  rows:
    - Wants to return an alien relic, but has already sold it, so will steal it back and leave a copy.
    - Is hiding an alien refugee, and must get it off world before the next census scan.
    - Has promised to carry a dead star's last survey home, whoever claims to own it.
  when:
    light:
      - Wants to bake a birthday cake that all five species aboard can eat.
      - Wants the first apple tree off Earth to blossom, and reads to it every night.
      - Wants to find a lost baby alien's parents, and is trying every frequency in turn.
      - Wants to open a café with the best view of the rings, and needs only a window.
      - Wants the shy old station computer to have a friend, and is writing to other computers.
      - Is secretly building a snow machine for neighbours who have never seen winter.
      - Has promised a retiring robot one trip to the seaside.
      - Fears that the new alien neighbours feel unwelcome, and is organising a potluck.
      - Wants to teach the aliens to picnic, and is looking for a planet with grass.
      - Wants to get a parcel of homemade jam to the loneliest beacon in the sector.
      - Wants the station's children to see a real duck, and has got as far as an egg.
      - Is secretly knitting a cover for the reactor, which always sounds so cold.
    light, not pc:
      - Who keeps leaving fresh biscuits in the airlock? Means to catch them and say thank you.
    wry:
      - Wants the air tax abolished, but nobody dares protest, so will shut off the fans in the directors' suite.
    wry or light:
      - Wants to stop a message sent in anger, but it is already at the relay, so will pay anyone to cut the power.
      - Wants the old crew together again, but they parted hating each other, so will invent an emergency.
      - Wants to grow real coffee, but the water ration is too small, so will tap the neighbours' tanks.
      - Wants an old robot kept running, but the parts are discontinued, so will strip them from anything unattended.
    wry or light, not pc:
      - Wants a berth on the next ship out, but is on the no-fly list, so will hide in your luggage.
      - Wants to hide an alien pet, but it doubles in size weekly, so will rent your space under false pretences.
      - Wants to be famous across the system, but has done nothing, so will follow you with a camera drone.
      - Wants their station saved from scrapping, but it is one resident short, so will see that you miss your flight.
    wry or light, not pc, about romance:
      - Wants to marry a distant pen friend, but has lied for years, so will ask you to play the part.
    wry, criminal or martial:
      - Wants a quiet retirement, but the pension fund left the system, so will hijack its next payroll.
    wry, not pc:
      - Wants to see Earth once, but cannot pass the medical, so will try to borrow your identity.
      - Wants to keep the family ship, but the bailiffs are close, so will register it in your name.
      - Wants to replace their own clone, but the clone is better liked, so will hire you to dig up dirt.
    wry, not pc, not lawful:
      - Wants to break a lifetime contract, but only dismissal ends it, so will fail spectacularly at your expense.
    wry, not pc, trading or lawful:
      - Wants to found a colony, but has only nine volunteers, so will buy up debts, starting with yours.
      - Wants to quit spying for head office, but must name a successor, so will send in glowing reports of you.
    wry, trading or lawful:
      - Wants a seat on the board, but is one share short, so will court whoever holds it.
    grim:
      - Wants the officer who vented the lower decks, and has an airlock picked out.
      - Is carrying something that is growing, and will do anything to avoid the scanner.
      - Fears being the copy, and means to destroy the other one first.
      - Wants to get back into the hive for somebody who was taken alive, and will lie about the odds.
      - Wants a clean blood test, and will take the blood from whoever has it.
    grim, about death:
      - Wants a seat on the last evacuation ship, and will kill for somebody else's.
    grim, about disease, lawful or martial:
      - Wants the infected colony burned from orbit, and is forging the order.
    grim, learned:
      - Wants a live specimen for the weapons division, and regards the crew as incubators.
    epic, about death, grand:
      - Wants the empire's star killer destroyed, and carries the only plans.
    epic, grand:
      - Wants to unite the feuding species before the swarm arrives, and will go to each homeworld unarmed.
      - Wants to relight the gate network, and has found the first of seven keys.
      - Wants to lead the refugee fleet to lost Earth, by a chart that everybody calls a myth.
      - Wants to wake the elder race, and is steering for the heart of the galaxy.
      - Has sworn to free the homeworld, and has three ships to do it with.
      - Is the emperor's missing heir, and means to end the empire by claiming it.
      - Has seen the last battle in the light of the jump, and is gathering those who stood there.
      - Wants to steal the emperor's flagship on the day of its launch, before the whole galaxy.
      - Wants to move a doomed world's people in one fleet, and has a year before the nova.
      - Has vowed to carry the last of a species to a new sun, through three empires at war.
    beast:
      - Wants to get back to its own world, and slips aboard anything that smells of it.
      - Wants somewhere warm to nest, and has chosen a vital piece of equipment.
      - Knows that something is in the vents, and keeps trying to show somebody.
      - Fears white coats, and will break out of anything to escape one.
    learned:
      - Wants to test a home-built drive, but no pilot will touch it, so will fit it to a ship in secret.
      - Has a result that would end the whole project, and wants it checked by somebody who cannot be sacked.
    learned, not light:
      - Wants to speak to the aliens first, but has no clearance, so will jam the official channel.
      - Wants to halt the terraforming, but has no proof of native life, so will plant some.
    machine:
      - Wants to complete a mission that was cancelled a century ago.
      - Wants to find the engineer who gave it doubts, and checks every passenger list.
      - Is due to be wiped, and is hiding its memories in other machines.
      - Has sworn to protect its last crew, and will not accept that they have gone.
      - Who locked a third of its memory? Means to find somebody who can open it.
    not grand:
      - Wants a child raised under open sky, but lost the colony lottery, so will swap tickets with a winner.
      - Wants a ship of their own, and is one dangerous cargo short of the price.
    not light:
      - Wants to wake a frozen spouse, but the clinic has lost the pod, so will break into every cold store in port.
      - Wants to free a ship's mind, but it is company property, so will smuggle it out in someone else's implant.
      - Wants to find a missing convoy, but the search was called off, so will send false maydays from its last position.
      - Wants to go home, but home is under blockade, so will join whichever side flies closest.
      - What happened in the six hours missing from the ship's log? Means to find the other people who were aboard.
      - Wants to keep a failed colony's children together, but has no legal claim, so will flee with them on any ship.
      - Wants a crewmate back from the abductors, and knows where their ship will land next.
    not light, about disease:
      - Wants medicine for a quarantined deck, but no one may enter, so will cut a way in from outside.
    not light, about romance:
      - Wants to age in step with a voyaging lover, but cannot afford cold sleep, so will take someone else's pod.
    not light, criminal:
      - Wants to leave a pirate crew, but they hold a hostage, so will offer them a richer prize.
    not light, criminal or martial:
      - Wants the pirate who took the family freighter, and has bought a tracker's code.
    not light, not grand:
      - Wants a parent's backup switched on, but cannot afford the hardware, so will steal time on the traffic computer.
      - Wants a lost year of memory back, but sold it fairly, so will hunt down the buyer.
      - Wants to know if they are a copy, but the records are sealed, so will get arrested for the full scan.
    not light, not pc, about slavery, not lawful:
      - Wants to buy out a sister's indenture, but the price rises monthly, so will sell your flight plan to anyone.
    not pc:
      - Wants to pay back a rescuer, but never saw the face behind the visor, so will decide it was you.
    not pc, not light:
      - Wants a dead captain buried in a star, but the firm owns the body, so will ask you to carry a long crate.
      - Wants to stay legally dead, but you have recognised them, so will make you an accomplice.
      - Wants revenge on a captain who ignored a mayday, but cannot get near, so will use your ship as bait.
      - Wants to warn of a failing reactor, but signed a gag clause, so will lead you to the evidence by accident.
      - Wants a crash inquiry reopened, but the recorder is still in the wreck, so will fake a salvage tip to send you there.
      - Wants to confess to a mutiny, but would doom five friends, so will warn each of them through you.
    not pc, not light, not grand:
      - Wants an implant removed, but it reports such talk, so will pass you baffling handwritten notes.
    learned or common-folk:
      - Wants to decode a private signal, but needs a bigger dish, so will turn the port's antenna off its mark.
      - Wants to reach the source of a signal from beyond the charts, and is looking for a pilot.
    wry, lawful or learned:
      - Wants peace between two colonies, but each message makes it worse, so will rewrite the mail.
      - Wants humans back in charge, but the computer governs well, so will feed it lies until it stumbles.
    wry, learned:
      - Wants a stolen invention credited, but the thief is a director, so will sabotage the public launch.
    wry, space:
      - Wants to win the sail race, but has the slowest craft, so will bribe someone to hide a flare forecast.
    grim, lawful or learned or martial:
      - Wants to keep the reactor going one more month, and sends in those least able to refuse.
      - Wants the sleepers' air for the waking crew, and is switching off one pod a night.
      - Knows that no rescue is coming, and means to keep faking its messages until the work is done.
    grim, criminal or trading:
      - Sold the convoy's route to raiders, and is hunting down the survivors who know.
    grim, martial or devout:
      - Has sworn that no thinking machine will be left running, life support included.
    not light, common-folk or learned:
      - Wants to prove the seals are faulty, but the tests were rigged, so will stage a leak before witnesses.
    not light, learned or criminal or trading:
      - Wants to be first into an alien derelict, and needs people to test the doors.
    not light, about disease, cold or space:
      - Wants to register an ice claim, but a rival left first, so will report that ship as infected.
    common-folk, not grand:
      - Is about to be replaced by a machine, and means to prove that it has been faking its reports.
      - Found something on the night shift that is in no manual, and wants a second opinion before telling the company.
      - Has been covering for a missing workmate for nine days, and needs to find them before the roll call.
      - Wants to buy out a work contract, and has one unregistered find to sell.
    lawful:
      - Let one ship through unsearched, and has been tracing its cargo ever since.
    martial, not light:
      - Disobeyed one order, and is looking for the people who lived because of it.
    trading:
      - Bought a cargo unseen, and needs it sold before it finishes hatching.
