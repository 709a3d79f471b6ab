role:
  rows:
    - hat-check attendant
    - court stenographer
    - newsstand owner
    - nightclub pianist
    - telegram messenger
    - linotype operator
    - bathhouse attendant
    - wiretap transcriber
    - night school teacher
  when:
    light:
      - soda fountain clerk and amateur sleuth
      - pie counter cook
      - writer of radio mysteries
      - reformed pickpocket turned party conjuror
      - lost property clerk
      - florist who reads all the cards
      - dog walker to retired gangsters
    light, lawful:
      - kindly beat cop
    wry:
      - racetrack clocker
      - exiled cabinet minister
      - professional witness
      - burial society treasurer
      - consul of a small country
    wry or light:
      - dance hall partner
      - cinema projectionist
      - neighbourhood matchmaker
      - baker on the dawn shift
    wry, city:
      - office cleaner at city hall
    grim, about death, criminal:
      - contract killer
      - disposer of bodies
    grim, about death, lawful:
      - death row guard
    grim, about drugs, criminal:
      - heroin wholesaler
    grim, criminal:
      - syndicate leg-breaker
      - informer living on borrowed time
    grim, lawful:
      - vice squad detective on the take
    grim, learned:
      - back-alley surgeon
    epic, grand:
      - leader of the general strike
    epic, grand, criminal:
      - boss of all the bosses
      - master thief of three continents
    epic, grand, lawful:
      - special prosecutor with a private army
      - chief of the federal flying squad
      - kingmaker to governors
    epic, grand, learned:
      - owner of forty newspapers
    epic, grand, martial:
      - champion who defied the mob
    about death, lawful, not light:
      - deputy coroner
    city:
      - lift operator
      - garment shop steward
      - cab dispatcher
      - subway change clerk
      - penthouse doorkeeper
      - skyscraper night guard
    city, criminal, not light:
      - precinct stool pigeon
    city, lawful:
      - ward captain
    cold:
      - ore boat watchman laid up for winter
      - snowplough driver on the night route
    cold, criminal:
      - ice road whisky runner
      - buyer of stolen furs
    criminal:
      - bookmaker
    criminal, not light:
      - receiver of stolen goods
      - getaway driver
    criminal, not light, grand:
      - safecracker
    desert:
      - border motel keeper
    desert, lawful:
      - highway patrol officer on a hundred empty miles
    desert, learned:
      - water rights lawyer
    desert, trading, not light:
      - casino pit boss
    lawful:
      - desk sergeant
      - parole officer
    lawful, grand:
      - assistant prosecutor
      - reform candidate
    learned:
      - night editor
      - immigration lawyer
      - gossip columnist
      - emergency ward doctor
      - defence lawyer
    learned, grand:
      - private detective
      - crime reporter
    marsh or jungle:
      - levee camp paymaster
    marsh or jungle, criminal, not light:
      - bayou bootlegger
      - swamp guide to wanted men
    marsh or jungle, not light:
      - fruit company fixer
    martial, not light:
      - bodyguard
    mountain or forest:
      - hunting lodge caretaker
    mountain or forest, criminal:
      - moonshine hauler
    mountain or forest, martial:
      - sawmill payroll guard
    mountain or forest, martial, not light:
      - mining company detective
    not light:
      - rent collector
    not light, lawful, grand:
      - homicide detective
    sea:
      - dock hiring boss
      - ship's cook between ships
      - fish auctioneer
      - swing bridge keeper
      - crane driver
      - purser on a gambling ship
    sea, about religion, devout:
      - seamen's mission chaplain
    sea, criminal:
      - rum boat skipper
    sea, criminal, not light:
      - waterfront lookout
    sea, lawful:
      - customs appraiser
      - harbour police diver
    sea, trading:
      - shipping heir
    trading:
      - pawnbroker
      - fight promoter
      - insurance adjuster
      - dealer in army surplus
    trading, not light:
      - bail agent
    village or plains:
      - filling station attendant who notes the plates
    village or plains, lawful:
      - county sheriff
    village or plains, trading:
      - small-town banker
      - roadhouse owner

look:
  rows:
    - a good overcoat with the label cut out
    - yesterday's carnation in the buttonhole
    - spectacles mended with fuse wire
    - two wristwatches, one on old-country time
    - a gold tooth that shows only in real smiles
    - a swallow tattoo half hidden by a cuff
    - the pallor of someone who sleeps through daylight
    - a hat one size too large, still dripping
    - a saint's medal worn smooth
    - fingers stained amber by tobacco
    - a jade ring on a bootlace round the neck
    - dark glasses at any hour
    - a raincoat buttoned one hole out
    - a stick of black wood, leaned on hard
    - a sunburn nobody got in this city
    - hair oiled flat as a gramophone record
    - an unlit cigar, chewed to ruin
    - heavy eyelids over very quick eyes
  when:
    light:
      - a fedora with a daisy in the band
      - doughnut sugar down a trench coat
      - a magnifying glass on a knitted cord
      - a paperback whodunit in each pocket
      - two-tone dancing shoes and a ready grin
      - a polka-dot umbrella, always big enough for two
    wry:
      - a nose broken twice, in opposite directions
      - a hatband stuffed with losing tickets
      - a black mourning band on a loud check sleeve
      - shoes lined with the racing page
      - evening clothes, slept in
      - lemon-yellow gloves without a mark on them
      - the losing candidate's badge on one lapel
      - a fur collar going bald
      - a diamond pin too big to be real
    wry or light:
      - hair dyed in a hurry, and recently
      - a hand-painted scarf covered in flamingos
      - a round, rosy face made for better news
    grim:
      - a black eye under careful powder
      - a razor scar from ear to lip
      - a shirt cuff stiff with somebody's blood
      - two fingers set crooked by a car door
    grim, criminal or martial:
      - knuckles split and never allowed to heal
      - a coat that hangs heavy on the gun side
    grim, not lawful:
      - prison pallor and eyes like wet slate
    epic:
      - a long black coat that fills with the wind
      - a chestful of war medals under a trench coat
    epic, grand:
      - a profile known from every front page
      - a white overcoat that crowds part for
      - a signet ring that senators have kissed
    epic, grand, lawful:
      - a bullet-dented badge worn over the heart
    common-folk, not grand:
      - a collar turned once already to hide the fray
      - darned everywhere and pressed like new
    not grand:
      - pockets sagging with foreign newspapers
      - a thick jersey knitted in a village pattern
    sea:
      - tall, with a stoop learned below decks
      - a tide line of dried salt round each ankle

manner:
  rows:
    - answers a question by asking who wants to know
    - turns up the radio before saying anything
    - picks each word as though under oath
    - watches the street while talking to you
    - lights a match and watches it burn down before answering
    - is always just leaving, coat half on
    - writes down sums instead of saying them
    - repeats your last words, doubtfully
    - laughs once, like a drawer slamming
    - puts a watch on the table at the outset
    - tells the blunt truth and looks tired of it
  when:
    light:
      - says "Aha!" well before having a reason
      - offers a peppermint with every question
      - tries out gangster slang and giggles
      - whispers secrets loudly enough for everyone
      - taps out a dance step on solving anything
      - tips a hat to every passing cat
    wry:
      - quotes odds on everything
      - talks in headlines
      - drops into a first language to count or curse
      - calls everyone "counsellor"
      - lights your cigarette and keeps your matches
      - tells every story as if it happened to a friend
      - yawns through bad news
      - mentions the mayor by first name, often
      - cracks jokes faster as things get worse
      - translates proverbs, then says they lose something
      - haggles over even the time of day
      - speaks with grand, old-fashioned courtesy
      - shells peanuts and lines up the husks
      - shouts, from years beside loud machinery
      - says "off the record" about the weather
      - corrects your grammar, even at gunpoint
      - compares everything to how it was back home
      - confesses small sins to total strangers
    wry or light:
      - presses food on you and watches you eat it
      - hums dance tunes when the talk gets close
      - borrows tough talk from the pictures
      - straightens your collar while giving advice
      - grumbles without pause and helps anyway
      - tears up easily and misses nothing
    wry, about romance:
      - flirts out of habit, without much hope
    grim:
      - drinks steadily and never gets drunk
      - flinches at every slowing car
    grim, about death, criminal or martial:
      - speaks of killings as errands
      - looks people over as if for a coffin
    grim, criminal or martial:
      - names the bones that break easiest
      - loads and unloads a revolver while listening
    epic:
      - gives an order once, and quietly
      - swears oaths with one hand on the heart
      - walks towards gunfire without hurrying
      - recites the names of the fallen before a fight
    epic, grand:
      - speaks as though the whole city were the jury
      - addresses bosses and governors as equals
    grim, criminal or martial or lawful:
      - apologises most sweetly just before a threat
      - asks after your family, each by name
      - shakes hands and does not let go

drive:
  when:
    light:
      - Wants the bandleader's lucky trumpet found before Saturday's dance.
      - Is secretly the author of the radio mystery, and badly needs an ending by Friday.
      - Who swapped the prize pie? Has a chart of suspects, and could use a lookout.
      - Is planning a surprise party for the precinct, and must stay a step ahead of its detectives.
    light, criminal:
      - Wants the old crew together again, to put back everything they ever pinched.
    light, not criminal:
      - Wants to win a real detective's licence, and needs just one solved case.
      - Wants to know who leaves roses at the diner, and has dusted the vase for prints.
      - Has promised to clear the paper boy's name, and is questioning suspects over cake.
    wry:
      - Wants an heirloom back, but it hangs in a judge's dining room, so will get in with the caterers.
    wry or light:
      - Wants peace between two gangs, but neither will call first, so will send each an apology from the other.
    wry or light, not pc:
      - Wants to marry across a family feud, but both sides are watching, so will use you to carry the messages.
      - Wants to learn who pays the rent each month, but the envelopes are blank, so will ask you to watch the letterbox.
    wry, about death:
      - Wants a parent buried in the old country, but cannot pay the freight, so will let smugglers share the coffin.
    wry, about romance:
      - Wants an old flame back, but a racketeer got there first, so will send the tax office a very full letter.
    wry, criminal:
      - Wants to quit informing, but the handler refuses, so will pass on one ruinously false tip.
    wry, lawful or learned:
      - Wants to stop the expressway, but the vote is sold, so will steal the money meant to pay for it.
      - Wants an honest election, but the boxes are stuffed in advance, so will swap them the night before.
      - Wants one front-page story, but nobody returns the calls, so will invent a master criminal and supply the crimes.
    wry, not criminal:
      - Wants a slum landlord jailed, but the inspectors are bought, so will plant evidence of a different crime.
      - Wants to keep a nephew out of the rackets, but the pay is too good, so will get him arrested for something small.
    wry, not lawful:
      - Wants to save the family shop, but the bank has called the loan, so will arrange a fire and need an alibi.
      - Wants to open a supper club, but no bank will listen, so will borrow from two rival gangs at once.
      - Wants medicine for a sick neighbour, but the black market waters it, so will hijack a hospital delivery.
      - Wants back the house seized in the war, but the new deed is sound, so will move in and invite the press.
    wry, not pc:
      - Wants a divorce, but the spouse is blameless, so will stage a scandal and cast you in it.
      - Wants to nurse a wounded fugitive, but every doctor is watched, so will send you to fetch a racetrack vet.
    wry, not pc, lawful:
      - Wants to stop taking bribes, but the others fear a clean colleague, so will pass the money on to you.
    wry, sea:
      - Wants to leave on the next liner, but the police hold the passport, so will trade them a friend for it.
      - Wants a rotten ship kept in port, but the surveyor has signed, so will wreck its engine before the tide.
    wry, sea, not pc:
      - Wants to shelter six stowaways, but the landlord is counting footsteps, so will move them tonight in your name.
    grim:
      - Wants a wartime informer exposed, but has only a voice to go on, so will telephone every name on a passenger list.
      - Wants a hit-and-run driver named, but the garage won't talk, so will take its repair book at gunpoint.
      - Who gave the order? Has bought a gun, and is asking one man at a time.
    grim, about death, about drowning:
      - Wants a brother's drowning reopened, but the file is gone, so will confess to the killing to force a trial.
    grim, about death, criminal:
      - Wants out of the syndicate alive, and is killing those who could testify otherwise.
      - Drove the car on the night of the massacre, and must find the one who saw.
    grim, about drugs:
      - Wants enough morphine to last the month, and will sell any witness to get it.
    grim, common-folk:
      - Wants the pension a widow was promised, but the firm denies the accident, so will kidnap its doctor for a talk.
      - Wants off the blacklist, but must name three others, so will go looking for three who deserve it.
    grim, criminal or martial:
      - Wants the gunman who shot a partner, and has worked through two of the four names.
      - Is afraid of being next in the river, and means to shoot first.
    grim, not lawful:
      - Has sworn to make the captain who framed them beg, whatever it costs the bystanders.
    grim, not pc:
      - Wants to clear a gambling debt, but it doubles on Friday, so will sell your movements to anyone who asks.
      - Wants to know what happened last Saturday, but woke with a stranger's gun, so will pay you to retrace the night.
    grim, not pc, about death:
      - Wants a friend out of the death cell, but is the real culprit, so will feed you clues that point elsewhere.
      - Has been paid to kill you, and needs to learn why before doing it.
    grim, not pc, lawful or learned:
      - Wants to make amends for false evidence, but the victim is out and armed, so will ask you to arrange a meeting.
    grim, sea, about death:
      - Wants to be thought dead, but lacks a body, so will claim the next stranger the harbour gives up.
    epic, grand, criminal:
      - Wants to unite every gang from coast to coast, by treaty or by war.
      - Wants the throne a father lost, and has come home with a hundred loyal guns.
      - Has spent twenty years planning to empty the national gold vault, and the night has come.
    epic, grand, lawful or learned:
      - Wants the whole syndicate in the dock on one day, and is gathering twelve who cannot be bought.
      - Swore before the whole city to bring down the governor, and has thirty days left.
    epic, grand, not criminal:
      - Wants the city given back to its people, and will stop every wheel in it until then.
      - Is secretly the kingpin's heir, and means to inherit the empire in order to destroy it.
      - Fears a gang war that will burn the city, and goes unarmed from boss to boss to stop it.
    about death, not light:
      - Wants a father's name cleared, but the real thief is dying, so will smuggle a notary into the hospital.
    about death, not light, not grand:
      - Wants to bring a sister over, but the quota is full, so will buy a dead woman's visa from whoever has one.
    criminal, not light, not grand:
      - Wants a share of an old robbery, but the only one who knows the spot is inside, so will rig a parole hearing.
    not criminal, not grand, not light:
      - Wants to stop paying protection, but the street is too scared to join in, so will goad the collector in public.
    not grand:
      - Wants a quiet life, but picked up the wrong suitcase, so will leave it with the first honest face.
      - Has the key to a station locker, and is working out whom to sell it to.
    not lawful, not grand, not light:
      - Wants some old letters back, but a columnist has them, so will hire a burglar under a false name.
      - Wants to sell a stolen ledger, but cannot read its code, so will show a page to one person too many.
    not light:
      - Wants a missing sister found before the police find her.
      - Gave a false alibi once, and means to learn what it covered.
    not light, not grand:
      - Wants the negatives, and will outbid or outrun anyone else who does.
      - Promised to keep a witness hidden until the trial, and needs a new address tonight.
      - Wants to find a child given up in the war, but the records are sealed, so will blackmail an orphanage trustee.
    not pc:
      - Wants a missing partner found, but dare not say what they stole, so will give you half the story and follow you.
    not pc, not light:
      - Wants to testify, but doubts the police guard, so will hide in your rooms until the hearing.
    wry, trading or lawful or criminal:
      - Wants a seat on the council, but has a record under another name, so will pay to have the archive flooded.
      - Wants into the best club in town, but one member always objects, so will buy up that member's debts.
    wry, criminal or trading or martial:
      - Wants to repay a stolen sum before the audit, but is still short, so will stake it all on a fixed fight.
      - Wants a boxer to retire in one piece, but the contract has years to run, so will play cards for it and cheat.
    wry or light, common-folk:
      - Wants credit for a stolen hit song, but has no proof, so will seize the microphone during a live broadcast.
      - Wants to look rich for a visiting mother, but lives in one room, so will borrow a gangster's empty house.
    grim, about death, not lawful:
      - Wants a rich spouse dead by Sunday, and is looking for someone to hang for it.
    not lawful, not light, common-folk:
      - Wants the strike won, but the fund is empty, so will rob the company payroll on its way from the bank.
    common-folk, not grand:
      - Overheard a name at work that is worth money, and is deciding who would pay most and hurt least.
      - Was paid to look away for five minutes, and wants to know what happened in them.
      - Has a regular who stopped coming, and is the only one asking why.
      - Wants to buy out the boss, and has a week to raise the rest from people who break legs.
    trading:
      - Took something in trade that half the city is looking for, and wants one safe buyer.
    lawful, not light:
      - Has one honest case left, and means to close it before the transfer comes through.
    criminal:
      - Wants to retire on one last job, and needs a partner whom nobody knows.
