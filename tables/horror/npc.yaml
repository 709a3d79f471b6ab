role:
  rows:
    - boarding house keeper
    - spirit medium
    - taxidermist
    - night porter
    - housekeeper to an empty house
    - choir leader
    - festival organiser
    - headstone carver
    - well digger
    - puppeteer
    - level crossing keeper
    - museum attendant
    - church organist
    - reservoir warden
    - chimney sweep
    - paid companion
    - school caretaker
    - visiting landscape painter
    - governess at the big house
    - summer camp warden
  when:
    light:
      - pumpkin grower
      - friendly ghost who runs the library
      - witch who keeps a tea shop
      - vegetarian vampire
      - broomstick mender
      - matchmaker for lonely spirits
      - werewolf who walks the neighbours' dogs
      - keeper of a home for retired bats
    wry:
      - long-term hotel guest
      - wallpaper hanger
    wry or light:
      - doll mender
      - cider maker
      - candle maker
      - night baker
    wry or light, village:
      - mole catcher
    wry, about death, trading:
      - dealer in dead people's furniture
    wry, learned:
      - family solicitor
    wry, sea:
      - keeper of the tide tables
    wry, trading:
      - estate agent
      - stranded commercial traveller
    grim:
      - vampire's daytime keeper
    grim, about death:
      - slaughterhouse night hand
      - sole survivor of a massacre
    grim, about death, criminal:
      - supplier of fresh corpses
    grim, about death, learned:
      - surgeon who sews the dead together
    grim, about madness, learned:
      - keeper of the asylum's lowest ward
    grim, devout:
      - chooser of the harvest sacrifice
    grim, martial:
      - witchfinder with a bag of needles
    epic, about death, grand:
      - oracle who speaks for all the dead
    epic, about religion, grand, devout:
      - exorcist to kings
    epic, grand:
      - high witch of the thirteen covens
      - herald of the Wild Hunt
    epic, grand, devout:
      - warden of the gate of Hell
    epic, grand, martial:
      - grand master of the vampire hunters
      - immortal knight under a curse
      - chieftain of the wolf clans
    about death:
      - funeral florist
    about death, lawful, not light:
      - coroner
    about death, not light:
      - undertaker's assistant
    about religion, devout:
      - village priest
    about religion, devout, grand:
      - travelling preacher
    city:
      - night bus conductor
      - anatomy school porter
      - catacomb guide
      - waxworks modeller
    cold:
      - sleigh driver on the wolf road
    cold, about death, not light:
      - keeper of the dead until the thaw
    cold, not light:
      - trapper who winters alone
      - caretaker of a snowbound hotel
    desert:
      - owner of the last petrol pump
    desert, not light:
      - ghost town caretaker
      - tomb guard
      - water carrier to a shunned village
    devout:
      - sexton
    forest:
      - charcoal burner
      - woodcutter who spares one grove
      - ranger who keeps the list of the missing
    forest, martial, grand:
      - wolf hunter
    grand:
      - last of the old family
    lawful:
      - retired magistrate
    learned:
      - district nurse
      - local historian
      - dispensing chemist
      - private tutor
      - small-town newspaper editor
      - ghost hunter
    learned, grand:
      - psychical researcher
    marsh:
      - peat cutter
      - eel fisher
    marsh or jungle:
      - leech gatherer
      - swamp conjurer
      - punt guide who won't go out at dusk
    martial, not light, grand:
      - monster hunter
    mountain:
      - coach driver on the castle road
      - silver miner
    mountain, devout, grand:
      - monk of the pass hospice
    mountain, village:
      - hill shepherd
    not light:
      - gravedigger
    not light, marsh or jungle:
      - last servant of a sunken plantation
    not light, sea:
      - burier of what washes up
    not light, sea, criminal:
      - wrecker with a false lantern
    plains:
      - scarecrow maker
      - harvest gang boss
      - keeper of a lone grain silo
    plains, devout:
      - tent revival healer
    sea:
      - ferry pilot
      - lighthouse relief keeper
    trading:
      - seller of charms and remedies
    village, lawful:
      - parish clerk
      - village constable

look:
  rows:
    - hair always damp, whatever the weather
    - earth under every fingernail
    - a sprig of rowan pinned at the collar
    - one white eyebrow
    - mourning black, faded nearly green
    - coat worn inside out for luck
    - two wedding rings on a bootlace
    - red thread tied round each wrist
    - a scarf wound high and never loosened
    - smoked spectacles, even after dark
    - burrs and straw caught in the hems
    - candle wax spattered down one sleeve
    - a long plait with a key knotted into it
    - spotless gloves, buttoned tight
    - a brooch of woven hair
    - barefoot, and apparently not cold
    - a thumbprint of soot on the forehead
    - singed cuffs and no eyelashes
    - a fern-shaped lightning scar on the neck
    - one lock of hair cut off at the root
    - pupils wide even in sunshine
    - plaster dust in the hair and eyebrows
    - a small mirror hung round the neck
  when:
    light:
      - a cardigan with knitted bats on it
      - a pointed hat with a kitten asleep on the brim
      - pumpkin-orange wellingtons
      - a faint, cosy glow, like a night light
      - striped stockings and a dusting of icing sugar
      - a scarf that waves hello by itself
    wry:
      - a smile that arrives slightly late
      - rosy, glowing, almost excessive health
      - clothes cut for somebody taller
      - three watches, showing three times
      - freckles in an almost legible pattern
      - stoops as if the ceiling were lower
    wry or light:
      - a moth resting unnoticed on one shoulder
      - lips stained with blackberry
      - a tiny bell sewn to each pocket
      - fresh daisies in a battered hat
      - a black armband over a cheerful jumper
    wry, not pc:
      - a face you have seen on a memorial
    grim:
      - eyes red-rimmed from keeping watch
      - very small, very even teeth
      - two puckered holes in the throat
      - four claw scars from brow to jaw
      - an apron stiff with old blood
      - fingernails torn away by digging
      - stitches that run right round one wrist
    grim, about death:
      - skin as grey and cold as a corpse's
    epic, grand:
      - a mantle made from a giant wolf
      - hair turned white by one look into Hell
      - a crown of black thorns, worn like a monarch's
      - a shadow with great folded wings
    epic, grand, martial or devout:
      - a greatcoat hung with silver stakes
      - a saint's brand that glows through the sleeve
    not grand:
      - reminders inked all over one hand
      - nightclothes showing under an overcoat
    sea:
      - a tidemark of salt on both shoes

manner:
  rows:
    - addresses a spot just behind your shoulder
    - pauses to listen to the floor
    - talks as if someone were asleep nearby
    - will not stand with their back to a door
    - touches iron after every promise
    - counts the company under their breath
    - waits to be invited before doing anything
    - explains everything away, at length
    - watches the sun and hurries the talk along
    - plaits bits of straw while listening
    - blunt as a spade and about as warm
    - trades answers strictly one for one
    - makes jokes that get worse with fear
    - says goodbye as though for the last time
    - keeps up a flow of talk to cover other noises
  when:
    light:
      - says "boo" by way of hello
      - introduces you to ghosts you can't see
      - shrieks at small surprises, then laughs
      - offers toffee apples in a crisis
      - practises a wicked cackle, shyly
      - tells spooky stories with happy endings
    wry:
      - leaves room on the bench for somebody who isn't there
      - answers just before you ask
      - asks twice how long you mean to stay
      - uses your full name in every sentence
      - changes the subject to the weather, firmly
      - laughs, then checks who heard
      - has a grim proverb for each occasion
      - brisk and sensible, with shaking hands
      - sounds as if reciting from a card
      - hums hymns through other people's answers
      - refers to you in the past tense, then blushes
      - writes down whatever shouldn't be overheard
      - studies your face for a family likeness
      - gossips with relish, except about one house
      - nods off and wakes knowing what was said
      - apologises in advance, without saying why
      - smiles and shakes their head while saying yes
    wry or light:
      - keeps offering more food
      - pathetically glad of any company
      - asks everyone how they slept, and takes notes
    wry, about death:
      - cheerfully recalls how everyone died
    grim:
      - repeats your last words as if tasting them
      - watches the pulse in your neck
      - whets a knife all through the conversation
      - whispers, so that it won't hear
      - picks at a wound that never closes
      - forgets to blink, and sometimes to breathe
    grim, about death:
      - treats you with the tenderness due the dying
      - begs to be killed rather than taken
    epic:
      - commands the dark aloud, and expects to be obeyed
      - salutes every sunrise as a victory
      - pronounces each promise as a sacred vow
      - stands between others and the night by habit
    epic, grand:
      - speaks of centuries as others do of weeks
    epic, grand, martial or devout:
      - names each fallen hunter like a battle cry
    about death:
      - speaks of the dead in the present tense

drive:
  when:
    light:
      - Wants to help a shy ghost manage one really good haunting.
      - Wants first prize for a pumpkin, which has started following people about.
      - Wants the ghouls next door invited to the street party, and is getting it moved to the evening.
      - Wants a home for a litter of phantom kittens, who keep falling through the basket.
      - Has promised to find the headless rider's hat before the parade.
      - Has a monstrous little secret, and is working up to telling the book club.
      - Is brewing a cure for a poltergeist's hiccups, and lacks one ingredient.
      - Wants to keep the night-time customers happy without the daytime ones finding out.
    light, not pc:
      - Who keeps tidying the crypt? Is sitting up with cocoa to say thank you.
    wry:
      - Wants one night's sleep, but the knocking follows them, so will trick someone into swapping beds.
      - Wants proof of an afterlife that would satisfy a court, and will borrow somebody's haunting to get it.
      - Wants to be rid of an heirloom, but it must be taken willingly, so will offer it as a reward.
      - Wants visitors gone before dark, but is sworn not to warn them, so will be as vile to them as possible.
      - Wants the inheritance, but the deceased keeps amending the will, so will hire someone to lay the ghost.
      - Wants their name back, but an impostor wears it better, so will force a meeting before witnesses.
      - Wants the old debt to end with them, but an unknown heir has turned up, so will destroy all proof of kinship.
    wry or light:
      - Wants to sell the family house, but it frightens buyers off, so will pay someone to sleep there a week.
      - Wants to break an engagement, but the other party is dead and insistent, so will find them a better match.
    wry or light, about religion:
      - Wants to keep a gentle ghost company, but an exorcist is booked, so will waylay anyone who looks the part.
    wry, about death:
      - Wants to outlive a foretold date, but the signs are arriving, so will stage their own funeral.
      - Wants to return a stolen grave ring, but has pawned it, so will rob its new owner.
      - Wants forgiveness from a dead friend, but dares not visit the grave, so will send a messenger unwarned.
    wry, about death, learned:
      - Wants to finish a dead mentor's book, but the last page is in the coffin, so will forge an exhumation order.
    wry, about drowning:
      - Wants the drowned village left in peace, but the water is dropping, so will jam the sluices shut.
    wry, devout:
      - Wants their faith restored, but heaven is silent, so will provoke something from the other direction.
    wry, learned:
      - Wants to expose a false medium, but the messages keep proving true, so will plant a secret as bait.
    grim:
      - Wants to keep what came home as their son, but the neighbours suspect, so will blame its deeds on a stranger.
      - Wants to be accepted here, but only mourners count as local, so will arrange to lose a friend.
      - Wants a friend back from the hill, but it only trades, so will lead a picnic party up there.
      - Wants to shelter a runaway, but the searchers have dogs, so will lay the scent to someone else's door.
      - Wants the thing in the barn kept quiet, but the livestock has run out, so will start taking the neighbours'.
      - Wants to keep a miraculous cure, but it fades without a donor, so will befriend someone healthy.
      - Wants to be made a vampire, and owes the master three more throats.
      - Wants to be locked up before the moon is full, having woken beside the last victim.
      - Has sworn to burn the village that burned their mother, with its doors barred.
      - Keeps a bitten brother chained in the cellar, and must find him meat tonight.
      - Which of the household is no longer human? Intends to cut each of them and see.
    grim, about children:
      - Wants their child's name out of the lottery, but the count must hold, so will enter a visitor's instead.
    grim, about death:
      - Wants a parent allowed to die, but something has hidden the death, so will search every house for it.
      - Wants a dead daughter back, and needs only a fresh heart to finish.
      - Is the last of six friends left alive, and means to find the killer first.
    grim, about death, martial or devout:
      - Wants the thing that ate their family dead, and will use anyone as bait.
    grim, learned:
      - Wants to photograph the night procession, but to watch is to join, so will have an assistant work the camera.
    grim, not pc:
      - Has promised you to the thing in the woods, and must get you there by dark.
    epic, about death, grand:
      - Has vowed to go down among the dead and bring a lost army home.
    epic, grand:
      - Wants the vampire king destroyed, and is raising every village in the land to march.
      - Wants the seven seals made whole before the eclipse lets Hell out.
      - Wants to lift a thousand-year curse from a whole people, and will bear it alone if need be.
      - Wants the witches and the hunters allied at last, against what is coming for both.
      - Is secretly the Devil's chosen heir, and seeks the one blade that can refuse the crown.
      - Is gathering the bones of a saint from nine countries, to wake her for the last battle.
      - Fears that the sun will not rise after midwinter, and is lighting beacons from sea to sea.
    about death:
      - Wants a hanged ancestor cleared, but the true culprit founded the town, so will open the founder's tomb.
      - Has sworn to keep one grave shut, and needs help with the watch.
    about death, not light:
      - Wants to hear a dead spouse again, but the medium has fled, so will hold the seance with whoever is to hand.
    about drowning, not light:
      - Wants to confess to an old drowning, but four others swore silence, so will send unsigned clues.
    about romance, not light:
      - Wants to reach a lover lost inside the walls, but the door moves, so will take a sledgehammer from house to house.
    not grand:
      - Wants to learn what is in the attic, but promised never to look, so will leave the key where a guest will find it.
      - Wants to be believed, but the thing leaves no trace, so will fake evidence and lure a witness.
      - Wants to know what walks the house at night, and has floured the floors.
    not light:
      - Wants a sister decently buried, but the parish denies she existed, so will dig for proof by night.
      - Wants a lost year back, but nobody will speak of it, so will burgle the doctor's files.
      - Wants their own reflection back, but it has moved to another house, so will break in with a mirror.
      - Wants to warn the next victim, but dreamt only of the shoes, so will follow everyone who wears that kind.
      - Wants the last witness to talk, but a curse stops the tongue, so will have the night re-enacted.
      - Wants everyone out of the valley before the next new moon.
      - Is afraid of the family curse, and is tracing the one ancestor who escaped it.
    not light, not grand:
      - Wants to leave town, but every road brings them back, so will stow away with the next outsider to go.
      - Wants the festival stopped, but the whole town loves it, so will steal the mask on the eve.
      - Wants to stop sleepwalking to the stones, but locks don't hold, so will ask to be chained to a companion.
      - Wants the boundary stones put back, but a landowner built with them, so will dismantle the house by stealth.
      - Wants the well left capped, but the drought is biting, so will sabotage every attempt to open it.
      - Wants to know if they are the changeling, but the family lies, so will go looking for the other one.
      - Wants the house burnt down, but it puts out every fire, so will steal the quarry's explosives.
      - Saw the face under the mask, and is looking for someone safe to tell.
    wry, common-folk or devout:
      - Wants the night bell kept ringing, but their strength is going, so will trap a successor in the tower.
      - Wants the orchard to fruit again, but has forgotten the rite, so will try versions until something answers.
      - Wants a tune out of their head, but it only leaves by being learnt, so will teach it to the choir.
    wry, lawful or trading or devout:
      - Wants a seat on the inner council, but seats are held for life, so will tamper with a member's wards.
      - Wants the town to prosper, but the disappearances hurt trade, so will forge postcards from the missing.
    wry or light, common-folk, not light:
      - Wants to thank whoever led them off the moor, but it comes only to the lost, so will get a party lost.
    common-folk, not light:
      - Keeps finding the day's work already done by morning, and means to stay up and see by whom.
      - Was paid in old coins for one night's work, and wants to learn what the job was for.
      - Inherited the job with one rule attached, broke it last week, and needs help before Sunday.
      - Wants to hand on the job, and must first explain what became of the last three who held it.
      - Has a customer who died years ago and still comes, and wants the account closed.
    lawful, not light:
      - Has seven files that end the same way, and means to stop there being an eighth.
    learned, not light:
      - Has found the same name in three centuries of records, and has arranged to meet its owner.
    martial, not light:
      - Let one creature go out of pity, and is following the bodies to put that right.
