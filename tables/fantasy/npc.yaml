role:
  rows:
    - guild assayer
    - marketplace letter writer
    - disinherited noble
    - indigo dyer
    - teahouse storyteller
    - swordsmith
    - granary clerk
    - mask carver
    - relay runner
    - praise singer
    - well digger
    - dwarven stonemason
    - elven bowyer
    - wandering minstrel
    - innkeeper on the king's road
    - wizard's messenger
  when:
    light:
      - baker of mildly enchanted buns
      - halfling cheesemaker
      - broomstick mender
      - hatcher of teacup dragons
      - jam witch
      - retired ogre who arranges flowers
      - tailor to the pixies
      - goblin who runs the lending library
      - miller with a brownie on the staff
      - maker of self-stirring spoons
      - shepherd of very small clouds
    light, beast:
      - dragonet that lights the ovens
      - witch's cat
    wry:
      - demon on parole
    wry or light:
      - royal genealogist
      - marriage broker
      - silkworm farmer
    wry, about religion, devout:
      - pilgrim for hire
    wry, about religion, trading:
      - moneylender to the gods
    wry, criminal:
      - bandit chief's negotiator
      - licensed burglar
    grim, about death:
      - hangman's apprentice
    grim, about disease:
      - plague cart driver
    grim, about slavery, martial:
      - orc slave catcher
    grim, criminal:
      - looter of battlefields
      - necromancer's bone buyer
    grim, devout:
      - witch finder
    grim, martial:
      - deserter from the baron's levy
      - knight stripped of land and name
    epic, about religion, grand, martial:
      - paladin on a lifelong quest
    epic, beast:
      - young griffin
    epic, grand:
      - herald of the elven host
    epic, grand, learned:
      - archmage of the last tower
    epic, grand, martial:
      - dragon rider
      - champion of the high king
      - heir to a fallen dwarf hold
      - bearer of the royal standard
      - griffin knight
    about religion, devout:
      - keeper of a roadside shrine
      - temple dancer
      - begging monk
    beast:
      - pack mule
      - wolfhound
      - wizard's raven
      - warhorse without a rider
    city:
      - bathhouse owner
    city, criminal:
      - thieves' guild fence
    city, lawful, not light:
      - sergeant of the night watch
    city, lawful, not light, grand:
      - palace gate captain
    city, learned:
      - alchemist with a street stall
    city, learned, grand:
      - court astrologer
    cold:
      - reindeer herder
      - trapper of white foxes
      - skald wintering at a stranger's hall
      - sledge driver
      - watcher for frost giants
      - ice fisher
    desert:
      - camel doctor
      - reader of dunes
      - keeper of an oasis
      - incense gatherer
    desert, learned, grand:
      - djinn binder
    desert, trading:
      - caravan master
    devout:
      - spirit medium
    forest:
      - charcoal burner
      - woodcutter who asks each tree first
    forest, criminal, not light:
      - outlaw archer
    forest, devout, grand:
      - druid of the oldest oak
    forest, lawful:
      - royal forester
    forest, martial, grand:
      - elven border warden
    jungle:
      - feather cloak maker
    jungle or marsh or desert, about snakes:
      - snake catcher
    jungle or plains:
      - keeper of the royal elephants
    jungle, about religion:
      - guide to the overgrown temples
    jungle, not light:
      - brewer of dart poison
    jungle, trading:
      - canoe trader
    lawful:
      - river toll collector
    lawful, grand:
      - circuit magistrate
      - foreign ambassador
    learned:
      - travelling bonesetter
      - hedge witch
      - apprentice sorcerer
    machine:
      - stone golem left without orders
      - dwarven clockwork porter
      - suit of armour that walks empty
    marsh:
      - eel trapper
      - punt ferrier
      - peat cutter
      - catcher of marsh lights
      - lizardfolk reed weaver
    martial:
      - prize wrestler
      - knight's squire
    mountain:
      - yak herder
      - guide over the troll passes
      - gatherer of griffin feathers
      - beacon tender
    mountain or plains:
      - eagle hunter
    mountain, martial, grand:
      - dwarven gate warden
    not light:
      - poison taster
      - decoy for a royal heir
      - goblin go-between
    not light, about death:
      - tomb sweeper
    not light, lawful, grand:
      - pretender to a minor throne
    not light, martial:
      - half-orc caravan guard
    not light, martial, grand:
      - mercenary between wars
      - monster hunter
    plains:
      - drover of wild aurochs
    plains or desert or village:
      - village rainmaker
    plains, devout:
      - keeper of the standing stones
    plains, martial:
      - centaur scout
      - horse clan outrider
    sea:
      - pearl diver
      - dhow captain
      - longship steersman
      - seller of knotted winds
      - go-between for the merfolk
    sea, about snakes, martial, not light:
      - sea serpent harpooner
    sea, criminal, not light, grand:
      - corsair captain
    trading:
      - salt merchant
      - amulet seller
    underground:
      - mushroom farmer
      - goblin lamp seller
      - boatman on the sunless river
      - gem cutter
    underground, martial:
      - dwarven tunnel scout
    village:
      - blacksmith who shoes fairy horses
      - alewife
      - shepherd of the common flock
      - thatcher
    village, lawful:
      - village reeve

look:
  rows:
    - hennaed hands, the pattern slowly moving
    - one eye brown, one the gold of a hawk's
    - a shadow that faces the other way
    - a jade front tooth
    - hair always wet, smelling of the river
    - barefoot, with spotless feet
    - a cloak patched from a dozen banners
    - freckles in the shape of a constellation
    - a thumbprint of ash on each eyelid
    - the stubs of antlers under a headcloth
    - threadbare silk, beautifully darned
    - a red cord knotted round every finger
    - breath that mists in any weather
    - a wooden hand carved with vines
    - a fringe of coins from fallen kingdoms
    - feathers coming through at the hairline
    - a lightning scar branching up the neck
    - a sheepskin coat, whatever the weather
    - cowries sewn along every seam
    - a nose broken in at least two directions
    - kohl-rimmed eyes that seldom blink
    - a groove on the brow where a circlet once sat
    - a half mask of cracked red lacquer
    - a travelling cloak pinned with a silver leaf
    - runes stitched along both cuffs
    - a hunting horn on a worn baldric
    - a rowan twig tucked into the belt
  when:
    light:
      - an apron dusted with flour that sparkles
      - a dormouse asleep in one pocket
      - a scarf that is still knitting itself
      - daisies sprouting from the hatband
      - a teapot that trots along at heel
    wry or light:
      - braids threaded with tiny silent bells
      - eyebrows singed clean off
      - a fresh marigold garland over dusty clothes
      - a straw hat as wide as a cartwheel
      - amulets enough to clatter
      - lips stained purple with mulberries
      - clothes worn inside out against spirits
      - one sleeve hiding something that wriggles
      - moss growing on both shoulders
    wry or light, about insects:
      - amber earrings, a bee in each
    wry or light, jungle or desert:
      - a gecko riding behind one ear
    grim:
      - a rope scar under the jaw
      - black veins creeping up from one wrist
      - a necklace of goblin teeth
    grim, common-folk:
      - a dead soldier's boots and another's coat
      - eyes sunk by a winter of hunger
    grim, not lawful:
      - a thief's brand, badly burned over
    epic:
      - a star that shines faintly on the brow
    epic, about religion:
      - hair turned white by a god's voice
    epic, grand:
      - a mantle of griffin feathers, won in the air
      - a gold arm ring from a king's own hand
    epic, grand, martial:
      - a broken sword worn with great pride
    about insects:
      - moths circling, even by day
    about religion:
      - a prayer tattooed around the throat
    beast:
      - one white ear, notched
      - a collar worked with faded runes
      - eyes that catch light where there is none
      - an old arrow scar on the shoulder
      - a plaited charm tied on by somebody who cared
      - burrs and road dust from three kingdoms
    cold:
      - a bearskin stiff with rime
    desert:
      - an indigo veil bleached along the folds
    machine:
      - a word of power cut into the brow
      - lichen in every joint
      - a furnace glow behind the eye slits
      - one hand remade by a lesser smith
    not light:
      - a shaved head painted with a second face
    not light, jungle or forest:
      - a tiger's claw marks down one forearm

manner:
  rows:
    - pours a drop for the ancestors before each sip
    - consults an unseen companion on the left
    - recites a full lineage when introduced
    - never says a name aloud, in case it is overheard
    - bows to a finely calculated depth
    - casts three shells before any decision
    - sniffs each newcomer, discreetly
    - spits over one shoulder at any mention of kings
    - makes every remark sound like a challenge
    - counts favours aloud on a string of beads
    - boasts cheerfully and invites you to top it
    - will not come in until asked three times
    - spins thread throughout, eyes on the spindle
    - mutters a charm after other people's promises
    - treats every question as a riddle to be beaten
    - corrects legends as though present at the time
    - gives orders softly and only once
    - reads your palm while shaking your hand
    - drums out a second opinion on the table
    - watches the birds more than your face
    - seals the smallest deal with spit and ceremony
  when:
    light:
      - wraps up something to eat for every parting guest
      - asks after your family, your pony and your roses
      - giggles, and small flowers open nearby
      - puts the kettle on at the first sign of trouble
      - remembers everybody's name day
    wry:
      - speaks of kings as tiresome neighbours
      - finds the doom in any good news
      - speaks of themself as this unworthy person
    wry or light:
      - answers with a proverb, seldom the right one
      - haggles over everything, even greetings
      - presses food on you until you give in
      - tells bad news as a fable about animals
      - laughs like a gate, at the wrong moments
      - insults loved ones to ward off envy
      - calls everybody cousin and means it
      - slips into rhyme when nervous
      - apologises to furniture and trees
      - flatters in long, ornate spirals
      - weeps openly at music and good bargains
      - acts out all the parts when telling a story
      - refuses to talk business before tea
      - asks blunt questions with a child's delight
      - dozes off, yet misses nothing
    wry or light, about religion:
      - swears by a different god each time
    grim:
      - eats fast, with one arm round the bowl
      - looks at your boots as if measuring them
      - sits where both doors can be watched
      - names the price before asking the job
    grim, about death:
      - speaks of the dead as the lucky ones
    grim, not learned:
      - touches iron whenever a wizard is mentioned
    epic:
      - greets each stranger by deeds and lineage
      - swears by sun, sword and mountain
      - salutes a worthy enemy with real joy
      - sings the old lays before any danger
    epic, grand:
      - speaks as if a hall were listening
    beast:
      - stares at things that nobody else can see
      - will take food from one hand only
      - bristles at the smell of sorcery
      - listens to talk as if following every word
      - puts itself between friends and strangers
      - steals whatever shines
    machine:
      - stands quite still until addressed
      - bows to anyone wearing its maker's mark
      - repeats the last order in the giver's voice
      - tests each floor before trusting its weight to it

drive:
  rows:
    - Wants to see a vanished homeland, but it appears on one map only, so will cut that map from the palace floor.
    - Carries a sealed letter for the elven court, and has sworn to put it into no other hand.
  when:
    light:
      - Wants to win the harvest fair with a pumpkin, and suspects that the neighbour's has been enchanted.
      - Wants the bridge troll invited to the midsummer dance, and is talking the neighbours round one by one.
      - Wants to bake Grandmother's moonberry pie, and needs the half of the recipe that the pixies borrowed.
      - Wants a good home for six dragon hatchlings before they learn to sneeze.
      - Wants to open a tea room for adventurers, and has everything but chairs.
      - Has promised the whole street a feast, and is too shy to ask for help with the cooking.
      - Is secretly the one who mends everybody's shoes at night, and means to keep the elves getting the credit.
      - Fears that the hearth brownie is lonely, and is looking for a second one.
      - Is knitting a scarf for a giant with a cold, and needs eleven more sheep's worth by first frost.
      - Wants the scarecrow to have a day off, and is looking for somebody to stand in.
      - Wants to tell the village witch how much she is liked, and is collecting signatures on a quilt.
      - Who has been returning lost socks by moonlight? Means to sit up with cocoa and find out.
    light, not learned:
      - Wants to learn one spell properly, and has chosen the one for warming slippers.
    wry or light, common-folk:
      - Wants the family orchard back, but lost it to a fox at dice, so will stake a companion in the rematch.
    wry or light, not learned:
      - Wants to learn sorcery, but no master will have them, so will try out a stolen page in a crowded place.
    wry or light, sea:
      - Wants to go home to the sea, but a spouse has hidden the sealskin, so will hire thieves to search the house.
    wry, about children:
      - Wants a sick child cured, but the witch asks for a hero's tooth, so will start fights with likely heroes.
    wry, desert or plains:
      - Wants rain for the home fields, but the clouds are held at the palace, so will smuggle in someone to uncork them.
    grim:
      - Wants a dead spouse back, and has already paid the necromancer half.
      - Showed the raiders the ford, and means to silence the one witness left.
      - Was bitten at the last full moon, and is looking for a chain strong enough.
      - Fears the thing that was promised a life at midwinter, and is looking for a stranger whom nobody will miss.
      - Wants the head of the orc chief who took the village, and no longer cares who else falls.
      - Wants a curse passed on before it ripens, and needs only a stranger to accept a gift.
      - Has been feeding the thing in the well, and means to go on until it gives back what it took.
    grim, about disease:
      - Wants the plague kept from the gates, and will bar them with friends still outside.
    grim, common-folk:
      - Wants the baron dead for what was done at the mill, and has taken work in his kitchens.
      - Wants grain enough to see the family through winter, and will sell a neighbour to the witch finders for it.
      - Wants to buy a brother back from the orc mines, and robs travellers to raise the price.
    grim, martial:
      - Wants to desert before the assault, and needs a body of the right size to leave behind.
    grim, not learned:
      - Has sworn to burn every book of sorcery in the land, with its owner if need be.
    epic, about religion, grand:
      - Has vowed to carry a fallen king's heart to the holy mountain, through the enemy's whole host.
    epic, grand:
      - Wants the shattered crown made whole, and knows which dragon sleeps on the last piece.
      - Wants the free peoples under one banner before the Shadow marches, and rides from throne to throne.
      - Wants to win back the halls under the mountain, and is gathering the scattered clans.
      - Wants to wake the sleeping king, and seeks the horn at the world's edge.
      - Has sworn never to sleep under a roof until the rightful queen is crowned.
      - Is the last of the old blood, and means to hide it until the sword is reforged.
      - Has seen the sun go out in a dream, and is carrying the first fire to the highest peak.
      - Wants to bring the stolen spring back from the underworld, and has found the stair.
      - Wants to free the last dragon from its chains, so that it may fight for the realm.
    epic, grand, martial:
      - Wants to face the giant who broke the western wall, alone and in sight of both armies.
    about religion, not grand:
      - Wants to finish a pilgrimage, but is banned from the holy city, so will hide in someone else's baggage.
    beast:
      - Wants to get back to the one who raised it, and pulls that way at every crossroads.
      - Wants a warm place and a full belly, and follows whoever last gave it either.
      - Has caught the scent of the sorcerer who caged it, and will not be called off.
      - Guards a hidden nest or den, and leads everybody away from it.
      - Was human once, and keeps trying to make somebody understand.
    desert or plains, not grand:
      - Wants a lost caravan found, but only its robbers know the way, so will break one out of prison.
    learned, not grand:
      - Wants to find the wizard who vanished from the tower, and has the only key.
    machine:
      - Wants to finish its maker's last command, and has forgotten the second half.
      - Wants a name of its own, and will serve anyone who can carve one.
      - Feels its enchantment fading, and is walking back to the forge where it woke.
    not grand:
      - Wants to keep a foundling, but its true parents are coming from the forest, so will arm the whole street.
      - Wants a lost year explained, but the neighbours flinch when asked, so will pay a stranger to do the asking.
      - Wants the road through the old wood made safe, and is hiring anyone who can hold a spear.
      - Who left the sword on the doorstep? Means to show it to every smith in the realm until one turns pale.
    not light:
      - Wants an ancestor's name cleared, but the lie is carved on the victory arch, so will go up with a chisel.
      - Wants to free a bottled djinn, but its first act will be vengeance, so will warn its enemies one by one.
      - Is secretly a shapechanger, and must find the lost charm before the next full moon.
      - Wants a parent decently buried, but the bones are held against a debt, so will rob the moneylender's vault.
      - Wants one night's sleep, but an ancestor keeps demanding revenge, so will pick a duel and try to lose safely.
      - Wants a captured friend out of the goblin warrens before the feast night.
    not light, about children, about fire, common-folk:
      - Wants a child spared the royal levy, but the list is sealed, so will set fire to the hall of records.
    not light, about death:
      - Wants a sibling back from the underworld, but the gate admits only the invited, so will steal a dying noble's summons.
      - Wants to end a blood feud, but one more death is owed, so will stage a murder with a stranger's help.
      - Wants to escape a foretold death, but the day is near, so will trade names with a trusting traveller.
    not light, common-folk:
      - Wants the wyvern that took the flock, and has tracked it to a cave too large to enter alone.
    not light, martial or criminal:
      - Wants to loot a wizard's barrow, and is recruiting people to walk in front.
    wry, not lawful, not martial:
      - Wants a stolen shadow returned, but a judge is wearing it, so will get arrested to come within reach.
    wry, not grand:
      - Wants to be in a ballad, but has done nothing of note, so will let a monster loose and then hunt it.
      - Wants the old road reopened, but an ogre holds the pass, so will send travellers up until one wins.
      - Wants to repay a life debt, but the rescuer is never in danger, so will arrange some.
      - Wants the bandits gone, but their chief is family, so will feed both sides false directions.
    wry, not grand, not learned:
      - Wants out of a demon's contract, but cannot read the script, so will lure a scholar into signing it too.
    wry, not grand, not lawful, not martial:
      - Wants to stay human, but the charm is wearing thin, so will buy or snip hair from everyone they meet.
    wry or light, not grand:
      - Wants the true heir crowned, but the heir is now a goose, so will abduct a sorcerer to undo it.
      - Wants a friend freed from stone, but the statue adorns the queen's garden, so will swap it for a copy.
      - Wants the governor exposed, but the only witness is a parrot, so will pay anything to get it to court.
      - Wants to taste the fruit of long life, but it ripens behind nine walls, so will talk a band of fools into a raid.
      - Wants to protect the last dragon egg, but it has begun to knock, so will hide it in a public bathhouse.
      - Wants to outdo a rival in the same trade, but the rival's luck is kept in a jar, so will break every jar in town.
      - Wants to hide a royal birthmark, but a seer is touring the district, so will paint it on everyone else.
    wry or light, not grand, not lawful, not martial:
      - Wants a sold memory back, but the buyer treasures it, so will trick someone out of a better one to trade.
    wry or light, about religion, not grand, devout or common-folk:
      - Wants the village god to come home, but it is happier in the city, so will wreck its fine new shrine.
      - Wants to give up a holy vow, but someone must take it on, so will coax a stranger into saying the words.
    wry or light, about religion, not grand:
      - Wants an invitation to the moon's banquet, but mortals are barred, so will follow anyone who seems to be a god.
    wry or light, about religion, about romance, not grand:
      - Wants quiet in the house, but the hearth spirit is in love, so will play matchmaker with the temple flame.
    wry or light, about romance, not grand:
      - Wants to marry a river spirit, but the bride price is a bridge, so will pull one down by night.
      - Wants a banished lover pardoned, but the king hears no pleas, so will hold the royal cat to ransom.
      - Wants to call off a betrothal, but fears the in-laws, so will coach a stranger to be a better match.
    wry, about animals, devout or lawful or martial:
      - Wants a war called off, but the omens favour it, so will tamper with the sacred chickens.
    wry, about death, not grand, trading or common-folk:
      - Wants a seat in the guild, but has no masterpiece, so will pass off one taken from a tomb.
    wry, about death, not grand:
      - Wants to win the great horse race, but owns only a mule, so will borrow something from the graveyard.
    wry, about death, about religion, devout or common-folk:
      - Wants a dying god to live, but it has three believers left, so will fake a miracle on market day.
    wry, about insects, not grand, trading or common-folk:
      - Wants the toll abolished, but the charter holds while the old tree stands, so will bring in beetles.
    wry, about religion, not grand:
      - Wants to return a cursed ruby, but its temple has sunk, so will slip it to the next person heading that way.
    wry, about snakes, not grand:
      - Wants a well for the poor quarter, but a serpent owns the water, so will promise it a prince.
    not light, learned:
      - Wants a dead teacher's last lesson, but the ghost speaks only to a rival, so will enter that rival's service.
    not light, martial or lawful or criminal:
      - Wants to confess to an old treason, but friends would hang too, so will frighten each into fleeing first.
    not light, martial or lawful:
      - Wants to deliver a dead soldier's letter, but it would restart the war, so will seek a forger to soften it.
    common-folk, not grand:
      - Wants an apprentice to carry on the work, and the only one willing is a changeling.
      - Has been promised a year of good luck in the trade, and means to learn what the fair folk want for it.
      - Wants the lord's new tax on the trade lifted, and is carrying a petition to the castle.
      - Wants the flock and the fields safe by harvest, and has found tracks that no wolf made.
      - Knows of a beast in the deep woods that no hunter has seen, and means to keep it so.
      - Has been ordered to weave, carve or sew a gift for the queen, and lacks one rare thing.
    not light, common-folk, not grand:
      - Saw something at work that the guild wants forgotten, and is looking for a safe road out.
    sea or marsh:
      - Wants a safe channel past the thing that sinks boats, and is trading with the water folk for it.
      - Hauled a sealed jar out of the river, and wants it sold before it finishes waking.
    trading:
      - Sold a charm that turned out to be real, and must buy it back before the customer tries it.
      - Wants to be first to market over the troll pass, and is hiring guards on credit.
    martial:
      - Wants a lord worth fighting for, and has walked out on three.
      - Lost a famous sword in battle, and has heard who carries it now.
    lawful:
      - Must bring a great lord to trial, and cannot find one witness who will stay found.
    devout:
      - Has heard nothing from the god in a year, and means to go and ask why.
    criminal:
      - Stole something that cannot be sold, and must put it back before its owner wakes.
    learned:
      - Needs one more page to finish a life's study, and a dragon is using it as a bookmark.
