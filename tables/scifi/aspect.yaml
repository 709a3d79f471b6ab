concept:
  rows:
    - Salvager Too Decent to Strip the Dead
    - Courier Who Has Been Everywhere, Sixty Years Ago
    - Ice Miner Who Hears Every Creak and Fears Most
    - Sure-Footed Hull Welder Afraid of Open Sky
    - Self-Reliant Beacon Keeper, Rusty With People
    - Cold Sleeper With Lost Skills and No Idea of the Date
    - Prospector Who Will Chase Any Glint
    - Ship's Teacher Who Explains Everything to Everyone
    - Midwife Welcome on Every Moon and Always on Call
    - Drone Wrangler Too Fond to Risk One
    - A New World's Famous, Sheltered Firstborn
    - Parent Who Will Cross Any Line to Find a Child
  when:
    light:
      - Station Baker Who Hears and Repeats Everything
      - Kindly Mechanic Whom Robots Follow Home
      - Alien Chef With a Fine Nose, Baffled by Humans
      - Moon Postie Who Always Stops to Chat
      - Veteran Astronaut With Creaking Knees
      - Alien Pet Vet Who Smells of the Patients
      - Cadet With Top Marks and No Experience
      - Café Owner Who Knows Every Spacer and Feeds Them Free
    wry:
      - Ace Tug Pilot Who Daren't Scratch the Tug
      - Backup Copy With a Celebrity's Face and No Rights
      - Union Organiser Loved Below Decks and Listed Above
      - Company Lawyer Who Wrote the Clause Everyone Hates
      - Ousted Dock Boss Whom Half the Docks Still Obey
      - Company Spy With All the Tricks and No Company
      - Algae Farmer Who Feeds the Station and Smells of It
    wry or light:
      - Galley Cook Who Can't Switch Off a Gunner's Reflexes
      - Exchange Student, Fluent in Alien and Rusty in Human
      - Captain With the Rank and None of the Training
      - Reporter Who Will Go Anywhere for a Story
      - Solar Sail Racer Who Can't Bear to Come Second
      - Starship Counsellor, Better With Machines Than Crews
      - Comedian Who Gets In Anywhere and Can't Resist a Joke
      - Traffic Controller Who Knows Every Route and Has Flown None
      - Spacesuit Tailor Who Knows Too Many Hunted Clients
      - Plumber Who Knows Every Duct and Gets Every Call
      - Gifted Mapmaker, Known to Have Invented a Moon
      - Brilliant Weather Engineer Blamed for the Long Winter
      - Lottery Winner With Deep Pockets and No Sense
    wry or light, about religion, devout:
      - Chaplain Whom Machines Trust and People Don't
    wry or light, criminal:
      - Security Consultant With a Pirate's Skills and Record
    wry or light, learned:
      - Unflappable Colony Doctor Trained on Livestock
      - Astronomer Who Answers Every Signal
    wry or light, martial:
      - Retired Admiral Turned Deckhand, Still Giving Orders
    wry, lawful:
      - Air Inspector Too Honest to Be Welcome
    wry, trading:
      - Claims Adjuster Loved by Claimants, Hunted by the Firm
      - Repossession Agent, Let Aboard Anything and Hated There
      - Heir to a Sliver of a Planet and All Its Lawsuits
      - Silver-Tongued Shuttle Dealer Whom Nobody Believes
    grim:
      - Test Subject With an Unstable Weapon Inside
      - Dying Convict Miner With Nothing to Fear
      - Salvager of Death Ships, Unshockable and Thought Unlucky
    grim, learned:
      - Medic Who Can Choose Who Lives, and Is Known To
    grim, martial:
      - Hive War Marine Who Shoots at Shadows
      - Peerless Gunner Known for Glassing a City
      - Android Hunter Who Suspects Every Face
      - Clone Soldier, Bred to Fight and Overdue for Disposal
    epic, grand:
      - Heir to a Thousand Suns and Their Assassins
      - Psychic Who Hears Every Mind at Once
      - Voice of the Elder Race, Bound to Obey
    epic, grand, criminal:
      - Smuggler Turned Rebel Hero, Too Famous to Smuggle
    epic, grand, martial:
      - Rebel Ace With an Empire's Price on Them
      - Last Knight of the Star Gates, Bound by a Dead Code
      - Captain Who Has Never Learned to Surrender
      - Beloved Admiral Who Can't Spare a Single Ship
    criminal:
      - Seed Smuggler, Loved by Farmers and Flagged by Customs
      - Hacker Fluent Only in Obsolete Machines
    grand:
      - Navigator Who Checks Everything by Hand, Slowly
      - Rescue Pilot Owed by Everyone and Always Broke
      - Negotiator Heard by Both Species, Trusted by Neither
    lawful:
      - Circuit Judge With Full Powers and Outdated Law
    lawful, grand:
      - Marshal of Eleven Moons, No Deputy
      - Ambassador With Full Immunity and No Colony Left
    learned:
      - Terraformer Who Thinks in Centuries
      - Xenobiologist Adopted by a Jealous Specimen
      - Expert Archaeologist Known as a Looter
    learned, grand:
      - Contact Linguist Who Will Talk to Anything
    not light:
      - Crash Investigator Who Sees Sabotage Everywhere
      - Master Reactor Engineer on a Last Safe Dose
      - Clone Perfect at One Job and Lost at Others
      - Acquitted Mutineer, Loved by Crews and Feared by Captains
      - Firefighter Who Will Never Shut a Hatch on Anyone Again
    not light, about death:
      - Ship's Undertaker Whom Nobody Searches or Invites
    not light, about disease, lawful:
      - Quarantine Officer With Every Clearance and a Soft Heart
    not light, grand:
      - Fearless Test Pilot, Listed as Company Property
    not light, martial:
      - Bounty Hunter Sharing a Skull With a Clever Crook
    not light, martial, grand:
      - Marine in Superb Armour That the Bank Can Switch Off

trouble:
  rows:
    - Answers Every Distress Call
    - Can't Leave a Sealed Crate Sealed
    - Treats Red Lines as Suggestions
    - Won't Take Orders From Software
    - Says Exactly What They Think, on Open Channels
    - Always Volunteers to Go Outside
    - Reports Every Safety Breach, Even a Friend's
    - Citizen of Nowhere, Bound and Shielded by No Law
    - Fixes It Alone Sooner Than Call Mayday
    - Knows Every Lost Ship and Chases Every Rumour
    - Has a Reservist's Rank and Can Be Called Up
    - Leaves No Robot Behind
    - A Spacer's Spacer, Rude to the Planet-Born
    - Makes Bold Plans With No Fuel for Coming Back
    - An Old Colony Family, With Its Friends and Feuds
    - Can Patch Anything, and Never Reports It
  when:
    light:
      - Adopts Every Stray Robot
      - Guest of Every Alien, and Eats What Is Served
      - Improves Machines Until They Have Feelings
      - Hears All the Gossip and Is Most of It
      - Notices Every Wonder and Stops to Look
      - Grandmother Sends Good Advice on the Emergency Channel
      - A Handy Pet That Multiplies When Happy
      - Too Polite to Offend or Correct Anyone
    wry:
      - Superb Lungs, on Lease
      - Signs Anything, and Has Perks and Duties to Show for It
      - An Implant Recalled for Being Too Strong
      - Bets Oxygen When the Chips Run Out
      - Excellent Genes, Under Somebody's Patent
      - The Company's Trusted, Trusting Child
      - Trained in Secret Work and Gagged About It
      - Flagged as Dangerous, So Searched and Given Room
      - A Sponsor Pays the Bills and Sees Through Both Eyes
      - Hopeful Enough to Try Anything and Believe Anyone
      - So Well Insured That Medics Run and Heirs Plot
    wry or light:
      - Learns Any Machine by Taking It Apart
      - Befriends Any Life Form by Feeding It, Safe or Not
      - Backed and Owned by the Dockside Aunties
      - An Ex in Traffic Control, Fond and Furious by Turns
    wry or light, about romance, subplot:
      - Guarded and Followed by a Lovesick Freighter
    wry or light, subplot:
      - A Sweetheart in Two Ports, Each With a Spare Bunk
      - Bluffs Fluently in Languages Half Learned
    wry, common-folk:
      - Owes Too Much Air to Be Let Suffocate
    wry, criminal, subplot:
      - Smooth Enough to Sell One Asteroid Twice, and Known for It
    wry, subplot:
      - Legally Dead, Beyond Both Warrants and Wages
      - Pawns Memories for Ready Cash
      - Feared as the Villain of a Popular Documentary
    wry, trading or lawful:
      - Mother Sits on the Board and Checks Up
    grim:
      - Guarded and Tracked by the Weapons Division
      - Quick to Seal the Hatch, Whoever Is Outside
      - Shoots at Anything in the Vents
    grim, about death, subplot:
      - A Powerful Owner Who Holds the Kill Switch
    grim, about drugs, martial:
      - Fast on Combat Drugs, Shaking Without
    grim, martial:
      - Known as the Butcher of the Outer Moons
    grim, subplot:
      - A Parasite That Heals Its Host and Feeds
      - Hears the Hive, and It Hears Back
    epic:
      - The Power Grows Faster Than the Control
      - Takes the Impossible Shot Every Time
    epic, grand:
      - Wanted Alive, So Hunters Hold Their Fire and Never Stop
      - Will Not Abandon a Single World
      - Every Rebel Will Help, and Expects a Miracle
      - The Old Machines Wake When They Pass
    epic, grand, martial, subplot:
      - Knows the Enemy Admiral as Only a Sibling Can, and Is Known
    epic, grand, subplot:
      - An Alien Queen's Sworn and Favoured Servant
    beast:
      - Chews Through Cables and Restraints
      - So Rare That Nobody Will Shoot It or Leave It Be
      - Follows Any Interesting Smell Off the Ship
      - Screams at Androids
    criminal or martial, not grand:
      - The Old Crew Still Helps, and Wants Its Share
    machine:
      - Cannot Lie, Even to Help
      - Obeys Anyone With the Right Code
      - A Superior Model, Under Recall
      - Old Combat Routines Cut In
      - Takes Every Order Literally
    not grand:
      - Has the Keys and the Debts of a Very Fast Ship
      - Will Risk Anything on One Last Run
    not light:
      - Raised Running an Embargo, Searched at Every Port
      - Said to Bring Bad Luck to Friend and Foe
      - Quick to Rally a Crew Against Its Captain
    not light, about drugs:
      - Kept Sharp by a Drug Only One Firm Makes
    not light, criminal or martial, subplot:
      - The Pirates Remember a Favour, as Does the Law
    not light, not lawful:
      - A Warrant That Impresses Crooks and Alerts Ports
    subplot:
      - The Aliens' Favourite, and So Suspected
      - A Whole Colony Backs Them and Is Waiting
      - Young in Body, Fifty Years Out of Date
      - Hears a Signal That Warns and Distracts
      - Sworn Kin to Aliens, Duties Unknown
    subplot, not light:
      - A Clever Stowaway Mind That Wants a Turn
      - Both Fleets Want This Witness Alive
      - Another Copy Makes Friends and Enemies in Their Name
      - Blamed for the Crash, With a Hold on Who Caused It
      - Sensors Forget Them, and So Do Doors
      - Always Survives, and Crews Have Noticed How
      - Shares a Palm Print With Someone Important and Wanted
      - Knows a Secret That the Company Would Buy or Bury
      - Bonded to a Mighty, Stolen Prototype
    wry, trading or criminal:
      - Rich on Paper, With an Auditor One Port Behind

person:
  rows:
    - Hears Every Bad Bearing and Cannot Rest
    - Raised by a Cargo Computer, Exact and Tactless
    - Checks Everyone's Seals Twice
    - Trusts Mental Arithmetic Over Any Computer
    - Machines Confide in Them at Awkward Moments
    - Can Sleep Through Anything, Alarms Included
    - Won't Close a Hatch Until Everyone Is Through
    - Owed a Favour by a Trigger-Happy Warship
    - Trusts Paper and Nothing Else
    - Never Wastes a Drop
    - Heir to the First Landers' Name and Feuds
    - On No Database Anywhere
    - Learned Manners From Another Species
    - Calmest When the Alarms Are Going
    - Knows Every Ship and Hardly Any People
    - Lives by the Checklist
    - Tastes Every Impurity and Says So
    - Still Uses a Traceable Admin Password
    - Always First to the Escape Pods
    - Ignores Warning Lights and Is Usually Right
    - Suspects Every Face of Being Synthetic
    - Skills Downloaded, Never Practised
    - Sure on the Hull, Clumsy in Company
    - Shares Air First, Asks Questions After
    - Lets a Random Number Decide
    - Drops Everything to Watch Each Ship Come In
    - Records Everything, Just in Case
    - Sworn Never to Fire Inside a Hull
  when:
    light:
      - Doors Open for Them, Even While Hiding
      - Too Adorable for Aliens to Harm or Heed
      - Never Misses a Birthday, Whatever the Emergency
      - Fixes Things for Free, All Day
      - Feeds Whoever Docks
      - Sure That Every Signal Is a Hello
      - Trusted With More Secrets Than They Can Keep
      - Too Cheerful to Notice Danger
      - Shares Everything Over the Intercom
      - Hugs Species That Do Not Hug
      - Keeps Everything in Case It Hatches
      - Robots Flock to Help, All at Once
    light, about insects:
      - Followed Everywhere by Protective Bees
    wry:
      - Agrees to Nothing Without Reading Every Clause
      - A Shareholder Every Board Must Admit and Dreads
      - Paid by the Insurers to Inform, and Crews Suspect It
      - Names a Price for Every Kindness
      - Knows Every Trick and Trusts No Employer
      - Takes the Aliens' Side in Everything
    wry or light:
      - Rich in Contraband That Customs Can Smell
      - Hero to the Strikers, Blacklisted by the Docks
      - Brews Fine Liquor From Vital Supplies
      - Honours Every World's Customs at Great Length
      - Wins Machines Over With Endless Courtesies
      - Godparent to Half a Colony, and Always on Call
      - A Gourmet Who Won't Touch Printed Food
      - Cheats at Cards in Any Gravity
      - Takes Advice From a Simulated Grandmother
      - Too Kind to Suspect Anyone or Be Suspected
      - Has to Outfly Every Autopilot
    wry or light, about romance, subplot:
      - Tells Everything to a Well-Informed Radio Sweetheart
    wry or light, subplot:
      - A Hologram Star Mobbed in Every Port
      - Unbeatable in Freefall, Wobbly on the Ground
      - Tries Talking First, Even to Missiles
      - Ransomed by Pirates, Stayed in Touch
      - Bred Strong for a World With Different Air
      - Served by a Robot That Has Learned to Lie
    wry, about slavery, common-folk:
      - Bought Free and Takes Orders From Nobody
    grim:
      - Does the Oxygen Arithmetic Without Blinking
      - More Replacement Than Flesh
      - Had the Fear Cut Out
      - Sole Survivor, Three Times Running
      - Sleeps Armed and Wakes Swinging
      - Too Irradiated to Be Careful
    grim, martial:
      - Trained to Obey Before Thinking
    grim, subplot:
      - Thinks Like the Things in the Hive
      - Knows What the Company Buried
      - Welcomed by the Swarm, Shunned by the Crew
    epic:
      - Hears Every Mind and Cannot Shut Them Out
    epic, grand:
      - A Face on Every Rebel Banner
      - Shares a Warrior Species' Strength and Temper
    epic, grand, martial:
      - Hero of Nine Suns, and Every Enemy's Prize
      - Fleets Act on Even Their Careless Words
    epic, grand, subplot:
      - Hunted for the Genes That Open the Gates
      - Burns With a Star's Barely Governed Fire
      - Steers by Memories of a Future Already Changing
      - Palace-Raised, Polished and Helpless
    epic, martial:
      - Never Left a Wingmate Behind
    beast:
      - Senses What the Scanners Miss, Loudly
      - Slips Through Any Duct, Bidden or Not
      - Bonded to One Person for Life
      - Cleverer Than Its Makers Intended
      - Eats Nearly Anything, Including Metal
    machine:
      - Needs No Air, Only Power
      - Records Everything It Sees
      - Talks to Any System, and Is Talked To
      - Too Obsolete to Hack or Repair
      - Far Stronger Than It Realises
      - Overlooked as Equipment
    not grand:
      - A Cousin on Every Dock
      - Generous to Strangers and Always Broke
      - Grew Up in the Ducts
      - Academy Trained and Publicly Expelled
      - Hides Spare Parts Like a Squirrel
      - A Familiar Face at Every Black Market
    not lawful:
      - Smuggles Letters Past the Censors
    not light:
      - Follows a Dead Friend's Recorded Advice
      - Fought for the Moon That Lost
      - Survived Vacuum and No Longer Fears It
      - Reckless, With a Backup on File
      - Listens In on Every Forbidden Frequency
      - Lost One Crew and Will Risk Nobody Again
      - Lies So Well That Nobody Believes the Truth
    not light, about disease:
      - Immune to the Fever and Still a Carrier
    not light, criminal or martial:
      - Draws Faster Than They Think
    not light, not lawful:
      - Did Five Years on a Prison Hulk
      - Wanted on Six Worlds, Welcome on Three
    not light, subplot:
      - Learned in an Escape Pod to Need Nobody
      - Full of a Stranger's Skills and Fears
      - Easily Mistaken for a Powerful Twin
      - A Year in a Hive Mind Left Much Knowledge and Little Self
      - Shares Dreams and Secrets With an Old Shipmate
      - Thanked and Cursed for Turning the Ship Around
      - Knows What the Censors Cut, and They Suspect It
      - Disgraced for Shielding a Grateful Computer
      - Raised by an Alien War Clan
    subplot:
      - One of Twelve Clones, With Their Alibis and Debts
      - Alien Machines Wake at Their Touch
      - Too Proud to Be Bought, Even With Paradise
      - Married Into a Convoy Clan and Its Quarrels
      - Loved by Crews and Blacklisted for Blowing the Whistle
      - Knows the Fastest Routes, All of Them Dangerous
      - Holds the Deed to a World That Others Covet
    devout:
      - Fearless in the Faith That the Builders Will Return

place:
  rows:
    - Every Launch Drowns Out Shots and Shouts
    - Magnets Snatch Anybody's Weapon
    - Scanners See Double Here
    - In Plain View of Rescuers and Spy Satellites
    - A Survey Beacon Logs All Comers
    - Static That Jams Weapons and Radios Alike
  when:
    light, not deserted:
      - Every Species Drops In With News and Requests
      - Neighbours Share Air, Tools and Gossip
      - Visiting Aliens Trade Answers for Endless Questions
    light, not deserted, not wild:
      - The Computer Looks After Everybody and Tells on Them
    light, not wild:
      - Helpful Robots Fetch Anything and Get Underfoot
      - Gravity So Low That Every Step Is a Leap
      - Helpful Lights Follow Even Those Who Sneak
    wry or light, indoors:
      - The Doors Open for Their Favourites and Stick for Others
      - Walls and Walkways Fold Away on a Timer
      - Vent Mist Hides Everyone From Everyone
    wry or light, indoors, about religion, not deserted:
      - A Shrine Where Nobody May Draw a Weapon
    wry or light, indoors, not deserted:
      - Overgrown With Edible, Tangling Vines
      - Walls Scrawled With Spacers' Tips and Lies
    wry or light, not deserted:
      - Off-Shift Robots Repeat All They Overhear
    wry or light, not deserted, not wild:
      - Two Authorities Share It, to Dodge or Play Off
      - Children Sell the Access Codes to Anyone
      - One Touchy Caretaker Can Switch Anything Off
    wry or light, not wild:
      - Cleaning Drones Erase Every Trace and Clue
      - Nobody Dares Shoot Near the One Real Tree
      - Takes You for Its Owner, Debts and All
      - Misprinted Walls Give Way at a Shove
      - Alarms and Doors Answer Nine Minutes Late
      - The Loudspeakers Announce Everyone's Next Move
    wry or light, not wild, deserted:
      - Stripped of Every Camera and Handrail
    wry or light, space:
      - Heavy Spin Slows Chaser and Chased
    wry or light, space, indoors:
      - One Stray Shot From Vacuum, and Everyone Knows It
      - Every Surface Is a Floor for Friend or Foe
      - Anyone Can Jettison It, With Anyone Inside
    wry, not deserted, not wild:
      - Air Bills Keep Out Idlers and Log Every Breath
      - The Adverts Know Everyone and Tell Anyone
      - Guards Must Smile While Investors Watch
      - Any Rule Bends for the Highest Tipper
    wry, not wild:
      - Cameras Everywhere, Subscription Lapsed
      - Cheap Walls That Anyone Can Kick Through
      - Too Unsafe for Inspectors to Enter
      - Unknown to Inspectors and Rescue Crews
    grim, about death, not wild, deserted:
      - The Dead Crew's Codes Wake Doors and Defences
    grim, about disease, deserted:
      - Quarantined, So Nobody Will Follow
    grim, deserted:
      - Leaking Radiation Keeps Patrols Away and Visits Short
      - A Predator Takes Whoever Is Loudest
    grim, not deserted, not wild:
      - Whoever Holds the Console Controls the Air
    grim, not wild:
      - The Turrets Shoot Whoever Moves First
      - Alien Resin Blinds Sensors and Clings to Boots
      - A Self-Destruct That Anyone Can Trigger
    grim, not wild, deserted:
      - Sealed by Order, With the Stores Inside
    epic, grand:
      - Too Precious to Bombard or Leave Alone
      - Hidden From the Empire and From Help
    epic, grand, not deserted:
      - Whatever Is Said Here Reaches the Galaxy
    epic, grand, not wild:
      - The Elder Machines Obey Whoever Speaks
      - Shielded Against Whole Fleets, Both Ways
      - Boundless Power From a Star Straining at Its Cage
    indoors:
      - Unmapped Crawlways Let Anyone Slip In or Out
      - Seals Itself at the First Whiff of Smoke
      - Emergency Lighting Leaves Shadows for Anyone
      - The Walls Heal Over Breaches and Exits
      - Rich Oxygen Feeds Muscles and Flames
      - Live Cables Hang Low Enough to Swing On
      - Roaring Fans Cover Footsteps and Cries for Help
    indoors, not deserted:
      - Weapons Checked at the Airlock
    not deserted:
      - Never Empty, So Always Help and Always Witnesses
      - Every Gram In and Out Is Weighed
    not grand, not wild:
      - Patched Panels Come Off in Anyone's Hands
      - Free Power Until the Neighbours Notice
    not light:
      - No Signal Gets In or Out
    not light, about disease, not wild:
      - Quarantine Keeps Visitors Out and In
    not light, indoors:
      - The Vents Carry Every Whisper Both Ways
      - Soldiers in Cold Sleep Serve Whoever Wakes Them
      - Every Hatch but One Is Welded Shut
    not light, not wild:
      - Old Guns That Fire for Whoever Finds the Switch
      - An Hour in Here Is a Day Outside
    not light, not wild, deserted:
      - Abandoned With Stores Full and Alarms Set
    not wild:
      - Built From a Ship Whose Engines Might Still Fire
      - Guarded by a Mind That Hates Change
      - Reactor Heat Masks Bodies and Saps Strength
      - Shielding Stops Flares and Signals Alike
      - Half the Cover Is Only Hologram
      - Manual Overrides Within Anyone's Reach
      - Draws Power From Something Best Left Asleep
      - Sun Mirrors Light or Blind at a Nudge
    built:
      - Patchy Gravity Helps Some Leaps and Ruins Others
      - Winding Passages Baffle Hunter and Hunted
      - Powerful Controls With Unreadable Labels
    outdoors:
      - Soft Ground Shows Everyone's Tracks
    wild:
      - Native Wildlife Chases Off All Comers
    wry, not wild, not grand:
      - The House Rules Protect and Bind All Who Enter
    epic, peopled:
      - Sacred Ground Where No Species May Fight
      - Rebels Shelter Here and Spies Know It

object:
  rows:
    - Reports Home Whenever It Finds a Signal
    - Superb, and Made for More Fingers Than Yours
    - Earth Quality That Every Thief Recognises
    - Rated for Vacuum, Ruined by Damp
    - A Clever, Stubborn Mind Lives in It
    - A Famous Relic That Opens Doors and Old Wounds
    - Too Old to Hack or Find Parts For
    - Rebuilds Itself From Whatever Is Nearby
    - Navy Issue Under the Paint
    - Invisible to Scanners, Even When Lost
    - Reliable Once You Learn Nine Crews' Bad Repairs
    - Etched With Coordinates That Pirates Want
    - Shares All It Hears With a Distant Twin
    - Its Distress Beacon Calls Friend and Foe
    - Drinks Power From Nearby Devices
    - Lights Up at Danger, Even in Hiding
    - Grows Stronger and Hungrier Every Day
    - Safety Limiter Filed Off
    - Tells Anyone Who Last Used It
    - Rescue Orange, Impossible to Lose or Hide
    - Always Points Home and Pulls Hard
    - Shrieks if Taken Far From Its Owner
    - Accepts Voice Commands From Anyone
    - Built Tough and Heavy for a Bigger World
  when:
    epic:
      - Maps Every Star as It Was an Age Ago
      - A Stolen Key to the Imperial Flagship
      - Could Crack a Moon, Once
    grim:
      - Grafts Itself to the User
      - Endless Power From a Leaking Core
      - Draws the Swarm to Wherever It Lies
    light:
      - Chirps Good Advice at Full Volume
      - Has a Button for Everything, None Labelled
      - Eager to Help Whoever Picks It Up
    not light:
      - Carries a Dead Owner's Clearance and Warrants
      - Too Radioactive to Steal or Hold for Long
      - A Potent Prototype, Never Tested
      - Top-Grade Gear Stolen From a Lifeboat
    not light, about disease:
      - A Rare Cure That Never Cleared Quarantine
    wry:
      - Pirated, Untraceable and Slightly Wrong
      - Proof That Incriminates Whoever Holds It
      - Every Premium Feature Until the Trial Ends
      - Works Free While It Blares the Sponsor's Jingle
      - Never Misfires, Always Asks Twice
      - The Very Best, Billed by the Minute
      - Gains and Loses a Feature With Each Update
    wry or light:
      - Sticks Fast to Anything, Wanted or Not
      - Makes Its Own Gravity and Won't Switch Off
      - Mostly Tape, So Quick to Break and Mend
      - Outguns Anything and Overheats Fast
      - Indestructible and Almost Too Heavy to Lift
      - Next Year's Model, Compatible With Nothing
      - Folds Small Enough to Smuggle or Mislay
      - Robots Revere It and Want It Back
      - Comet-Cold Enough to Crack Locks and Gloves
      - An Alien Gift That Confers Rank and Duties
      - Does Nearly Anything, Manual Not Included
      - Built to Last, Never to Hurry
      - Smells So Sweet That Every Creature Comes
      - So Common That Nobody Can Prove Whose It Is

faction:
  rows:
    - Slow to Vote, United Once It Has
    - Always Comes Back for Its Own
    - Does Nothing Over a Network
    - First to Hear and Act on Every Rumour
    - Never Wavers From an Outdated Mission Plan
    - Known in Every Port, for Better and Worse
    - Recycles Everything, Including Old Grudges
  when:
    light:
      - Settles Every Quarrel Over Very Long Dinners
      - Welcomes Any Species, No Questions Asked
      - Lends Anything to Anyone
      - Kept Safe and Smothered by a Doting Computer
    wry:
      - Guided by a Brilliant, Badly Outdated Founder
      - The Finest Kit, Mortgaged to the Last Rivet
      - Trusted Because It Broadcasts All Its Plans
    wry or light:
      - Shielded and Shackled by a Very Literal Treaty
      - Has Experts Everywhere, Always Months Away
    wry or light, criminal or martial:
      - Duels Keep Its Fighters Sharp and Few
    wry or light, learned:
      - Stakes Everything on Forecasts That Are Usually Right
      - Ready for Aliens and Nothing Else
    wry or light, martial:
      - Looks Far Better Armed Than It Is
    wry or light, not common-folk:
      - Too Far From Headquarters for Orders or Help
      - Each Branch Thinks It Is in Charge
      - All Copies of One Genius, With One Blind Spot
    wry, trading:
      - Too Tangled to Audit or to Steer
      - Wins in Court, Years Too Late
      - Doubled in Size by a Bitter Merger
      - Prints Its Own Money, Good Nowhere Else
      - Rich in Patents and in Enemies
      - Debt Keeps Its Members Working and Resentful
    grim, about death, not common-folk:
      - Kill Chips Buy It Obedience and Hatred
    grim, criminal or martial:
      - Leaves No Witnesses, and Is Known for It
    grim, criminal or trading:
      - Rich on Misery and Welcome in No Port
    grim, trading or lawful:
      - Wins by Spending People It Cannot Replace
    epic:
      - Wields Elder Weapons It Barely Understands
      - So Vast That Orders Take Years to Arrive
    epic, grand:
      - A Hundred Worlds Back It and Expect Rescue
    epic, grand, lawful or martial:
      - Its Ships Have Never Retreated
    martial:
      - Feared for One Great Weapon That May Not Fire
      - Hardened by a War That It Can't Stop Fighting
    not grand:
      - Loyal as a Lifeboat Crew and as Closed to Strangers
      - Owes and Is Owed in Every Engine Room
      - Shares Its Last Air With Anyone
      - Too Useful to Evict or Ever Let Rest
    not light:
      - Rich in Fuel, Short of Food
      - Its Old Hands and Newcomers Vie to Outdo Each Other
      - Its Leader Cannot Be Found, by Foe or Follower
    not common-folk:
      - Led by a Computer That Never Bends a Rule
    not common-folk, not criminal:
      - Plans for Centuries and Misses Today
    lawful or martial:
      - Wields Sweeping Powers From a Fallen Government
    common-folk or trading, not common-folk:
      - Relies on Tireless Machines That Anyone Could Hack
    martial or criminal:
      - All Its Fuel Is in One Secret Depot
      - Too Quick to Launch Ever to Hold Ground
    martial or criminal or trading:
      - Unmatched on Its Own Ground, Helpless Off It
    wry or light, trading:
      - Swollen With Recruits Who Were Promised Too Much
    grim, not martial:
      - Its Leaders Host Something Brilliant and Hungry
    epic, grand, not criminal:
      - Guards a Weapon It Dares Not Fire
    epic, grand, not lawful:
      - Loved and Hunted for Defying the Star Throne
    not grand, trading:
      - Needed and Hated for Its Grip on the Filters
    not grand, common-folk:
      - Its Private Code Is Secret and Slow
    not light, not lawful, not trading:
      - Outlaws to the Core Worlds, Heroes to the Belt
    not light, not martial:
      - Takes Brilliant Advice From a Patron With Plans
    not light, not common-folk:
      - Linked by Implants That Share Thought and Pain
    not light, martial or trading:
      - Its Thawed Recruits Are Loyal and Decades Behind
    not light, trading or lawful or learned:
      - Blamed for One Great Failure, and Wiser for It

region:
  rows:
    - Six Weeks From Rescue or the Law
    - Too Badly Charted to Search or Steer By
    - The Scorching Dawn Ends Every Chase and Journey
    - Radio Silence Hides Ships and Their Distress
    - Boom Towns of Quick Money and No Law
    - One Big Family, Quick to Help and to Gossip
    - Rich Ruins With Working Defences
    - Weeds Thick Enough to Hide In or Get Lost
    - Low Gravity, Long Leaps and Wild Landings
    - Solar Flares Blind Patrols and Pilots
    - Wild Machines to Tame or Run From
    - Only the Crowded Valleys Have Free Air
    - Two Nervous Navies Answer Every Call
    - Everyone Must Share Air With Whoever Asks
    - Ore Enough to Blind Any Sensor
    - One Pipeline Guides Travellers and Ambushers
  when:
    space:
      - False Beacons Fool Patrols and Traders
      - Cut Off From Friend and Foe Until the Orbits Align
    epic:
      - A Ringworld Too Vast to Search or Police
      - Three Empires Bid and Spy for Every Favour
      - Strewn With Priceless, Unstable Elder Engines
    grim:
      - Glassed Cities Too Hot for Looters to Have Emptied
      - No Patrol Follows You Into Swarm Country
      - Nobody Answers a Mayday or a Warrant
    light:
      - Every Dome Feeds You and Won't Let You Leave
      - Friendly Wildlife That Gets Into Everything
    not light:
      - War Wrecks Full of Salvage and Live Shells
      - Old Mines Spare Whoever Has the Password
      - Old War Beacons Guide You and Report You
      - Crumbling Tunnels Offer a Way Under Everything
      - Valuable Scrap Falls Lethally From the Sky
    wry:
      - Free Land With Half-Finished Air
      - The Company Protects All It Owns, Visitors Included
      - Where Anyone Can Vanish, Willing or Not
      - Every Airlock Opens for Anyone Who Pays
      - Thick With Rich Fools and Their Bodyguards
      - Police and Rescue Keep Everyone on Hold
    wry or light:
      - Alien Soil, Where No Human Warrant or Right Holds
      - Endless Free Crops and Blind Harvesters
      - The Space Lift Brings Every Cargo and Every Crook
      - No Patrols or Supplies Since the Lane Moved
      - Everything Is Cheap Until the Sea Arrives
      - Always Rush Hour in One Dome, Curfew in the Next
      - Furnished Towns Where Trespass Is the Only Crime
      - Warrants and Warnings Arrive Years Late
      - Unseen Beasts Keep Off Poachers and Stalk Guests
      - Evacuees Who Share Everything and Need More
    wry, space:
      - Rich Rocks With Three Claimants Each

scene:
  rows:
    - Failing Gravity Lifts Every Load and Foot
    - A Shift-Change Crowd to Hide In and Fight Through
    - The Launch Rush Leaves No Time for Checks
    - A Slow Leak Hurries Both Sides
    - A Flare Warning Drives Everyone From Their Posts
    - Anything Can Be Blamed on the Faulty Translator
    - Sudden Darkness Hides Friend and Foe
    - Drifting Cargo Gives Cover and Crushes
    - An Open Channel Carries Both Sides' Plans
    - Coolant Fog Hides Crawlers and Holes
    - No Power for Cameras or Lifts
    - With the Fans Off, Every Whisper Carries
    - So Many Alarms That Nobody Heeds Another
    - An Eclipse Blinds Every Lookout, Yours Too
    - Open Floor Panels to Escape or Fall Through
    - Identity Checks Hold Up Hunter and Hunted
    - Guards and Allies Are All Watching the Sky
    - Helmets On, Faces Hidden
    - Static Shorts Out Locks and Gadgets
    - Nobody Can Call for Backup Until the Relay Returns
    - Welding Sparks Dazzle Cameras and Scorch Suits
    - The Local Mind Is Too Busy to Watch or Help
    - Engine Roar Covers Break-Ins and Warnings
    - Two Crews Will Fight Whoever Is Pointed At
    - Meteor Hail Pins Down Both Sides
    - An Aurora Scrambles Everyone's Instruments
    - Every Weapon Is Locked, Including Yours
    - For Five Minutes Nothing Can Be Proved
  when:
    epic:
      - A Fleet Battle to Slip Through or Be Caught In
      - The Star Gate Stands Open Both Ways
      - The Whole Galaxy Will Hear You Win or Fail
    grim:
      - The Motion Tracker's Warning Pings Carry
      - Drifting Blood Marks Everyone's Trail
      - Too Little Air for Anyone to Fight Long
    light:
      - Weightless Pancakes Distract and Stick to Everyone
      - Alien Hatchlings Adore Whoever They See First
      - Every Guard and Helper Is Out Comet-Watching
    not light:
      - The Warship Overhead Will Fire on Whoever Starts It
      - An Unexplained Countdown Is Clearing the Area
      - Mourners Bow Their Heads and Hear Every Step
      - The Sensors Show Everyone, and One Too Many
      - Decontamination Strips Everyone of Their Gear
      - Targeting Lasers Lock On to Whoever Runs
      - Thin Air Makes Both Sides Careless
      - A Flood of Evacuees Gives Cover and Blocks the Way
      - An Empty Suit Obeys the Last Voice It Heard
    wry:
      - Nobody Dares Break a Rule Before the Inspector
      - Head Office Hears Every Plea and Every Slip
      - The Robots Will Neither Help nor Stop Anyone
      - Everything Must Go, to Whoever Bids First
      - The Pickets Let Neither Side Through
      - Bailiffs Are Seizing Everybody's Weapons
      - All Debts and Passes Expire at Midnight
      - A Director Within Reach, Ringed by Bodyguards
    wry or light:
      - Locks and Lifts Are Down for an Update
      - Everyone Thinks It Is Only a Drill
      - The Mail Brings Everyone's Pay and Warrants
      - Dazed Sleepers Believe Whatever Anyone Says
      - A News Drone Airs Whatever Anyone Does
      - Landing Day Crowds Hide Faces and Jam Streets
      - Every Door Has Failed Open
      - Slippery Foam Speeds Slides and Ruins Footing
      - An Alien Observer Whom Neither Side Dares Upset
      - Payments Are Down, So Junk Beats Money
      - A Crew Ashore, Free With Cash and Fists
      - Real Frying Onions Draw Everyone From Their Posts
      - Wet Sealant Grips Any Boot
      - A Beach Hologram Hides People and Pitfalls
      - Rich Tourists Tip Well and Film Everything
      - A Helium Leak Makes All Voices Sound Alike
      - Nobody Can Shoot or Hurry Past the School Party
      - Rising Heat Blinds Sensors and Frays Tempers
      - Something Is Chewing Through Alarms and Lights
      - A Radio Wedding Jams Everyone's Channel
      - Thirsty Locals Will Do Anything for Anyone's Water
      - A Sales Robot Hands Out Samples and Won't Leave
      - Fine Supplies Delivered to You by Mistake
      - Guards and Medics Are Glued to the Cup Final
    wry or light, about insects:
      - Escaped Bees Chase Whoever Runs
