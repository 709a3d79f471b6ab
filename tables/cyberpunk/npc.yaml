role:
  rows:
    - data courier
    - drone mechanic
  when:
    light:
      - noodle cook with a robot waiter
      - keeper of a shelter for stray drones
      - rooftop beekeeper
      - arcade owner
      - teacher of manners to young AIs
      - hologram puppeteer
      - volunteer who runs the block's network
      - knitter of covers for cybernetic arms
      - hover-skate delivery rider
    wry:
      - human who pretends to be an AI
      - influencer embedded with a hit squad
      - professional five-star reviewer
      - licensed rebel
    wry, trading:
      - corporate apology writer
      - brand consultant to street gangs
      - seller of extended warranties on organs
      - redundancy counsellor with a sidearm
      - head of ethics at an arms firm, part time
    grim, about death:
      - salvager of chrome at the morgue
    grim, about death, criminal:
      - dealer in recorded deaths
    grim, about death, martial:
      - cleaner who follows the kill teams
    grim, about drugs:
      - survivor of a drug trial
    grim, about slavery:
      - body rented out by the hour
    grim, criminal:
      - organ broker
    grim, martial:
      - repossessor of implants
      - company interrogator
    grim, trading:
      - overseer of a debtors' factory
    epic, grand:
      - leader of the undercity revolt
      - ambassador of the free AIs
      - voice of the last free broadcast
    epic, grand, criminal:
      - hacker who once stopped the world
      - sword-bearer of the united street clans
    epic, grand, learned:
      - maker of the mind that runs the city
    epic, grand, martial:
      - general of a corporate army
      - pilot who ran the orbital blockade
    epic, grand, trading:
      - heir to the greatest megacorp
    cold, criminal:
      - heat thief at an arctic server farm
      - ice-road convoy hacker
    criminal, grand:
      - freelance hacker
    criminal, not light:
      - fixer
      - gang lieutenant
      - dealer in stolen identities
      - arms printer
    desert:
      - mirror cleaner on a solar estate
    desert, criminal:
      - smuggler of unmetered water
    forest or jungle:
      - drone warden of a company forest
    forest or jungle, criminal:
      - poacher of patented genes
    learned:
      - back-street implant surgeon
    learned, grand:
      - defecting research scientist
      - pirate feed reporter
    learned, not light:
      - memory editor
    martial, not light:
      - corporate security officer
      - executive's bodyguard
    martial, not light, grand:
      - bounty hunter
    mountain, martial:
      - guard at a bunker for billionaires' backups
    sea or marsh:
      - water-taxi pilot in the flooded district
    sea or marsh, criminal:
      - diver who taps seabed cables
    space:
      - shuttle steward who spies on orbital executives
    trading, not light:
      - nightclub owner who sells secrets
    underground:
      - guide to the dead metro lines
    village or plains:
      - jailbreaker of robot harvesters
      - scout for a motorway convoy clan

look:
  rows:
    - a chrome jaw that does not match the skin
    - mirrored lenses set into the sockets
    - a row of jacks behind one ear
    - tattoos that scroll
    - a company logo, half lasered off
    - one arm in unpainted carbon
    - face paint that baffles cameras
    - fibre-optic braids
    - pupils that click when they focus
    - fingertips worn to bare metal
  when:
    light:
      - a cybernetic arm covered in cartoon stickers
      - light-up cat ears that swivel
      - a tiny drone nesting in the hood
      - a visor that shows a smiling face
      - a hand-knitted cosy over a neck port
      - freckles that twinkle in three colours
      - dungarees full of spare fuses
      - a seedling growing in a shoulder socket
      - trainers that leave rainbow trails
    wry:
      - a forehead let to a soft-drink firm
      - last season's cheekbones
      - designer eyes with the brand misspelt
      - a trial watermark across one iris
      - pre-distressed rebel wear, dry-clean only
      - a smile licensed from a celebrity
      - decorative cables that plug into nothing
      - a long black coat, plainly too warm
    wry, trading:
      - eleven lanyards
    grim:
      - weeping skin round a cheap socket
      - a taped-over hole where an ear was repossessed
      - a debt total glowing on the wrist
      - staples from an operation never finished
      - a hand taken from someone larger
      - a lot number burned into the neck
      - a face rebuilt without the muscles for expression
    grim, about drugs:
      - injector tracks up to the jaw
    grim, not trading:
      - grey lips from factory air
    epic:
      - eyes like white-hot filaments
      - circuits that blaze beneath the skin like lightning
    epic, grand:
      - golden chrome scarred by three wars
      - a halo of orbiting drones
      - a crown of data cables, worn like a mane
      - a hologram dragon coiled about the shoulders
    epic, grand, criminal or martial:
      - drop armour still black from re-entry
    epic, grand, not trading:
      - a coat stitched from captured corporate flags
      - the mask from a million protest walls
    criminal or martial:
      - a clear plastic raincoat over body armour

manner:
  rows:
    - keeps glancing at messages that nobody else can see
    - sweeps for bugs before saying hello
    - speaks with a hand over the mouth, against cameras
    - flexes a servo that whines
    - answers half a second late
    - looks up your record while shaking hands
    - calls everyone by their handle
    - puts all phones in the fridge before talking
    - types on the empty air
    - always sits near a power socket
    - quotes every favour in credits
  when:
    light:
      - thanks every automatic door
      - projects little hearts when pleased
      - mends your gadgets while chatting
      - asks whether you have eaten, then orders for you
      - introduces each drone by name
      - makes sound effects while hacking
      - shows everyone pictures of a robot dog
      - dances to a private soundtrack
      - hands out home-made stickers
    wry:
      - breaks off to read a word from the sponsor
      - asks you to rate the conversation
      - calls gunfights "stakeholder engagement"
      - adds a legal disclaimer to every threat
      - lets an implant do the sympathetic noises
      - denounces capitalism while invoicing
      - removes one pair of shades to reveal another
      - says "allegedly" for the microphones
      - schedules betrayals in a shared calendar
    grim:
      - picks at an implant until it bleeds
      - turns off all feeling before answering
      - loses the thread where a memory was cut
      - looks at your chrome as a butcher would
      - flinches at the whine of any drone
      - recites an employee number when frightened
      - coughs black and wipes it away unseen
      - asks the price before the name
    grim, about drugs:
      - counts the remaining pills by touch
    epic:
      - stares down cameras until they turn away
      - points at the towers when making a vow
      - gives a true name, in a city of aliases
      - stands at the very edge of rooftops
    epic, grand:
      - speaks as if the whole city were listening
      - recites the names of the erased before a fight
      - dims every light nearby when angry
      - walks through traffic, which parts
      - addresses AIs as equals and old comrades

drive:
  rows:
    - Is hiding an escaped AI in a spare implant, and must find it a bigger home.
  when:
    light:
      - Wants the block's old robot saved from recycling, and needs one discontinued part.
      - Wants to grow a real peach, and is borrowing sunlight with hacked mirrors.
      - Wants to meet a best friend from the net, who may be the traffic system.
      - Is secretly teaching the police drones to play tag, and needs a bigger yard.
      - Has promised the neighbours a sight of the stars, which means switching off every advert for a minute.
      - Who mends the street's robots overnight? Is staying up with cocoa to find out.
      - Is building a new arm for a friend's birthday, and hunting for the right shade of yellow.
    light, common-folk:
      - Wants the family noodle stall to beat the vending chain at the street fair.
      - Wants free network for the whole tower, and has only the top aerial left to climb.
    wry:
      - Wants to cancel a subscription, and has hired mercenaries as the simplest way.
      - Wants to sell out, and is staging a rebellion big enough to attract an offer.
      - Wants one bad review removed, and knows which data centre it is in.
      - Was replaced by an AI a year ago, and is blackmailing it for a reference.
      - Has automated a job, a marriage and a feud, and is trying to get one of them back.
      - Is legally a small business, and means to fight off the takeover.
    wry, trading or learned or martial:
      - Wants to be kidnapped by a rival firm, as it has the better dental plan.
      - Spies for three corporations, and must stop the merger that would reveal it.
    grim:
      - Wants a daughter's debt cleared before the collectors operate, and is choosing someone to take her place.
      - Wants the director who gassed the strike to breathe the same air.
      - Wakes with bruised knuckles and a paid invoice, and means to learn what the body does at night.
      - Has six weeks before the heart is repossessed, and is following someone with the same model.
      - Fears being only a copy, and plans to find the original and make room.
    grim, about death:
      - Wants a dead lover's copy deleted from the firm that rents it out.
    grim, about drugs:
      - Wants one more month of the drug that stops rejection, and has begun selling friends' addresses.
    grim, learned:
      - Wants the kill switch out, and is testing the operation on other people.
    grim, trading or learned or martial:
      - Signed the order that cleared a block, and is finding the survivors before they talk.
    epic, grand:
      - Wants the chained AIs set free, though it mean war with all five megacorps.
      - Wants the truth of the last war on every screen on Earth, and needs a satellite.
      - Holds the codes to an orbital gun, and must destroy it before any side can use it.
      - What is waking in the deep net? Means to reach it first and speak for humankind.
    epic, grand, criminal or martial:
      - Wants the street clans united, and will duel each chief in turn to do it.
    epic, grand, learned:
      - Built the system that rules forty million lives, and is climbing back up to switch it off.
    epic, grand, learned or criminal:
      - Has vowed to go beyond the last firewall and bring back the minds lost there.
    epic, grand, not trading:
      - Wants every debt in the city erased, and is gathering the crew to storm the central ledger.
      - Wants the Chairman's tower brought down, with the whole world watching.
    criminal, not grand, not light:
      - Wants a clean identity, and is one dirty job short of the price.
    criminal, not light:
      - Has sworn to learn who sold out the old crew, and has two names left.
    not light:
      - Wants a missing year of memory back, and has traced it to a private collector.
    not light, not grand:
      - Wants a sibling extracted from a company enclave, whether or not the sibling agrees.
      - Wants a flat above the smog, and will sell any secret that pays the deposit.
      - Who keeps paying for the upgrades? Means to trace the account before the favour is called in.
      - Fears that a new implant is transmitting, and needs a surgeon who is off the net.
      - Did one routine job for the wrong client, and needs to know what it was before the clean-up crew arrives.
      - Is being undercut by a copy of their own skills, and means to find who sold the recording.
    trading or learned or martial, not light, not grand:
      - Wants out of a lifetime contract, and is copying files to bargain with.
      - Reports to a megacorp every night, and is looking for a way to feed it lies.
    wry, not trading:
      - Wants the rights to a face back, having been born with it.
