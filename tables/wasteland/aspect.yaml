concept:
  rows:
    - Retired Raider With the Skills and the Reputation
    - Radio Operator Who Answers Every Voice
    - Well Guard Who Can't Refuse the Thirsty
    - Tree Planter Loved by Villages, Wanted by Barons
    - Mine Clearer Who Won't Be Hurried
    - Pylon Climber With No Fear of Heights or Sense of Them
    - Orchard Keeper Guarding One Priceless, Fragile Cutting
    - Falconer With a Keen, Half-Wild Hawk
    - Ballad Singer Who Knows Every Route, but Only Aloud
  when:
    light:
      - Driver of the Last Ice Cream Van, Loved and Heard for Miles
      - Ruin Gardener Who Leaves a Trail of Flowers
      - Four-Armed Mutant, Handy and Stared At
      - Toy Mender Who Can Fix Anything but Makes It Play Tunes
      - Roving Cook, Welcome Anywhere and Slow to Leave
      - Goat Keeper Trailed by a Loyal, Two-Headed Herd
    wry:
      - Famous Water Diviner Who Has Only Been Lucky
      - Postie Let Through Every Gate and Sworn to Deliver
      - Midwife Owed and Summoned by Every Gang
      - Deposed Car Park Monarch, Still Giving Orders
      - Silver-Tongued Rainmaker, One Town Ahead of the Refunds
      - Tinker Who Trusts Machines Over People
      - Peace Hostage Raised by Both Sides, Claimed by Neither
      - Warlord's Taster Who Knows Every Poison and Too Many Secrets
      - Pilgrim Whom Nothing Can Turn Aside
      - Ex-Toll Collector Who Knows Every Driver and Robbed Most
      - Thawed Sleeper Who Knows the Old World and Not This One
      - Dog Trainer With a Loyal, Half-Wild Pack
      - Champion Wrestler Who Can't Refuse a Bout
      - Distiller of Fine Fuel, and Too Fond of It
      - Railway Engineer Who Thinks Too Big
      - Glassblower Whose Wares Are Priceless and Fragile
      - Balloonist at the Mercy of the Wind
      - Ruin Guide Who Gets Through and Loses One Each Trip
      - Ration Clerk Who Does the Real Sums and Says Them
      - Blacksmith Whose Weapons Arm Both Sides
      - Village Elder at Twenty-Three, Obeyed Only at Home
      - Cobbler Who Knows Every Road and Won't Ride
    wry or light:
      - Beekeeper With a Loyal, Short-Tempered Swarm
      - Caravan Cook Who Runs Everything, Asked or Not
      - Robot-Raised Foundling, Fluent in Machine and Poor at People
      - Tomato Smuggler With Eager Buyers and Perishable Goods
      - Travelling Actor Who Can't Stick to the Truth
      - Matchmaker With Friends and Feuds in Six Settlements
      - Fearsome Bodyguard Who Must Bring the Hen
    wry or light, about religion:
      - Goatherd Mistaken for a Prophet, and Asked for Miracles
    wry or light, learned:
      - The Last Dentist, Needed and Dreaded
      - Librarian Who Knows the Old World and Enforces Its Fines
      - Confident Teacher, One Chapter Ahead of the Class
    wry, desert:
      - Expert Diver in a Land Running Dry
      - Hereditary Lifeguard, Sworn to Rescue Anyone
      - Sand Yacht Racer, Uncatchable While the Wind Blows
      - Desert-Wise Hermit, Hopeless With People
    wry, desert, learned:
      - Steady Surgeon Trained Entirely on Camels
    wry, devout:
      - Gifted Mechanic Who Won't Depart From the Holy Manual
      - Reactor Monk, Learned and Faintly Radioactive
    wry, lawful:
      - Respected Circuit Judge With Half a Law Book
      - Envoy With Grand Papers and a Nation of Eleven
    wry, learned:
      - Mould Farmer Whose Cures Work Half the Time
    wry, martial:
      - Bounty Hunter Known and Dreaded on Every Road
    wry, mountain:
      - Fog Harvester, Wise in Hills and Lost in Towns
    wry, trading:
      - Forger of Fine Relics, With Angry Customers
      - Ruined Scrap Baron With Old Contacts and Old Debts
    grim:
      - Gravedigger Let In Everywhere and Thought Unlucky
      - Escaped Salt Miner, Hardened and Hunted
      - Outcast Mutant, Strong and Stoned on Sight
      - Bunker Survivor Who Sees Every Betrayal Coming, Real or Not
    grim, about death:
      - Dying Scavenger Who Can Go Where the Glow Is
    grim, about death, martial:
      - Pit Fighter Whose Forty Kills All Had Kin
    grim, about slavery, criminal:
      - Slave Catcher Who Knows Every Hideout and Is Hated in Each
    grim, criminal:
      - Ex-Raider Who Can Stomach Anything, and It Shows
    grim, martial:
      - Trained Soldier Still Wanted for Desertion
    epic, grand:
      - Heir to the Launch Codes, Feared and Hunted
      - Chosen Mutant, Hailed by the Tribes and Barred From the Towns
      - Bearer of a Seed That All Would Follow or Kill For
    epic, grand, martial:
      - Road Warrior With Thousands to Command and Feed
      - Last Knight of the Powered Armour, Short of Batteries
      - Warlord Turned Liberator, Still Feared
    grand:
      - Trusted Seed Courier With a Hungry Family
      - Well-Schooled Bunker Heir on a First Walk Outside
      - Vault Breaker Who Can't Leave a Door Sealed
    lawful:
      - Quarantine Warden With Every Key and a Soft Heart
    learned:
      - Mapmaker Who Trusts Nothing Unwalked
      - Astronomer Who Knows What Falls Next and Isn't Believed
    learned, grand:
      - Runaway Engineer Who Knows the Dam and Is Wanted Back
    martial, grand:
      - Convoy Captain With a Great Name and One Lorry
    martial, not light, grand:
      - Sharpshooter Who Never Misses and Has One Cartridge
    not light:
      - Storm Runner Who Waits for Nobody
    not light, grand:
      - Tireless Scout With No Town to Go Back To

trouble:
  rows:
    - Stops for Every Stranded Traveller
    - A Stray Drone Guards Me and Gives Me Away
    - Always Searches One More Ruin Before Dark
    - Steers by an Old Map, Right or Wrong
    - Follows Any Voice on the Radio
    - Sure in Tunnels, Lost Under Sky
    - Unshakeably Sure That Rescue Is Coming
    - Owns the Part That Everybody Would Buy or Steal
    - Old Machines Know My Face, Doors and Guns Alike
    - Has Never Once Turned Back
    - First to Cover at Any Siren, Real or Not
    - Trusts Nobody With the Water
  when:
    light:
      - Makes Anything Grow, and Stops for Every Seedling
      - A Lonely Robot Guards and Smothers Me
      - Glows in the Dark, Brighter When Lying
      - Has an Eye for Pretty Things and Overpays for Them
      - Tries Any Old Gadget, With Surprising Results
      - My Giant Hen Guards Me and Follows Me Everywhere
      - Welcome in Every Village and Overdue at Most
      - Treats Every Ruin as a Day Out
    light, not criminal:
      - Invites Every Raider to Supper
    wry:
      - Owes Too Much Water to Be Left to Die
      - Knows the Old World Entirely From Its Adverts
      - Wasted Water Once, and Now Checks Everything
      - Hailed as a Rainmaker, and Due to Deliver
      - A Bold Gambler, Even With Tomorrow's Ration
      - Never Sleeps Twice in One Place, So Nobody Can Find Me
      - Needs Nothing With a Battery and Won't Touch One
      - Tells the Truth About the Past, Welcome or Not
      - Takes What Is Needed, However Sacred
      - Holds Nothing Sacred, and Says So
      - Never Pays a Toll Without a Fight
      - Has Read Everything and Would Freeze Before Burning a Book
      - Keeps Well Clear of Strangers and Their Germs
      - Wins Everyone Round by Calling a Vote, Even Mid-Crisis
    wry or light:
      - Has to Press the Button
      - Can't Throw Anything Away
      - Takes It Apart to See How It Worked
      - Will Go Anywhere and Trade Anything for Real Coffee
      - Feeds Strays Until They Form a Herd
      - Finds Everyone's Hidden Stores and Samples Them
      - Hears an Engine and Wants to Race
      - Fixes Anything Fast, and Never for Long
      - Owed by Everyone, Too Soft to Collect
      - Will Eat Anything Once
      - Has Caches Everywhere and Forgets Where
    wry, about death, subplot:
      - Declared Dead, So Free of Debts and Belongings
    wry, about romance, subplot:
      - A Sweetheart in the Enemy Camp, Trading Secrets Both Ways
    wry, subplot:
      - My Rescuer Keeps Helping and Keeps Count
      - Drives a Fine Tanker, Borrowed Without Asking
      - Smooth Enough to Sell One Well Twice
      - Heir to a Raider's Loot and Enemies
      - Has the Codes and the Surname of Those Who Did It
      - Married Into Both Sides of a Water Feud
      - The Warlord's Old Teacher, Spared and Mistrusted
      - Crowds Follow Me to a Green Valley I Made Up
      - Godparent to a Fond Young Tyrant
    grim:
      - Survives at Any Cost, Even the Seed Corn
      - Can Slip Any Quarantine, and May Be Carrying Something
      - Stops for Nothing, Not Even a Flare
      - Hardened by the Salt Mines, Which Want Me Back
      - Feared as a Drier of Wells
      - Knows Dust Storms by the Ache in My Lungs
      - Carries the Blight and Never Sickens
      - Counts Everyone Else's Mouthfuls
      - Never Sleeps on Watch, or Off It
      - Knows Every Ruined Pharmacy and Needs the Pills
      - Too Far Gone to Fear the Glow
      - Leaves the Wounded Behind
    grim, about death, about gore, criminal or martial, subplot:
      - A Cannibal Clan Calls Me Kin
    grim, about death, criminal or martial, subplot:
      - Feared for Killing Over a Canteen
    grim, about drugs, criminal or martial:
      - Unstoppable on the Raiders' Drug, Useless Without
    grim, about slavery, not criminal, subplot:
      - The Slavers Hold My Child, So I Have Their Trust and Their Orders
    grim, criminal or martial:
      - Will Eat Anything to Live, and People Know It
    grim, subplot:
      - Knows a Short Cut That Has Killed Forty
      - A Useful Mutation, Hidden Under Rags
      - A Warlord's Collar Gives Safe Passage and May Explode
    epic, criminal or martial:
      - Cannot Refuse Single Combat at Full Throttle
    epic, grand:
      - Ten Thousand Refugees Follow Wherever I Go
    epic, grand, not criminal:
      - The God-King's Enemy, Sheltered and Hunted
    epic, grand, subplot:
      - My Blood Is the Cure, So Armies Want Me Alive
      - The War Machines Wake When I Come Near
      - Feared as the One Foretold to End the World Again
      - Has the Face of the Twin Who Leads the Horde
      - Holds the Last Warhead, and Everyone Knows
    about death:
      - Honoured and Delayed for Burying All the Dead
    not criminal, not light:
      - The Raiders Know My Engine, and Flee or Follow
    not criminal, not light, subplot:
      - My Raider Sister Sends Warnings and Brings Suspicion
    not grand:
      - Needs Little, and Is Too Proud to Ask for That
      - Travels Light and Nearly Dry
    subplot:
      - Courted and Tailed for Knowing Where the Vault Is
      - Half a Village Backs Me and Depends on Me
      - Banished, With Family Inside Who Still Help
      - Knows Every Road From Chasing a Lost Convoy
    wry or light, subplot:
      - Keeps a Rich, Forbidden Garden
    epic, not criminal:
      - Sworn to Free Every Town, and Every Tyrant Knows It

person:
  rows:
    - Can Read, Where Readers Are Mistrusted
    - Owes and Is Owed in Every Convoy
    - Always Pours for the Stranger First
    - Knows All the Old Towns and Can't Let Them Go
    - Repays Every Famine Favour and Grudge
    - Can't Pass a Pump Without Fixing It
    - Sees Every Machine as Spare Parts
    - Hardened and Scarred by the Reactor Wind
    - Marks Safe Routes Where Raiders Can Read Them
    - First Down Any Shaft
    - Suspects Poison in Every Gift
    - Plans for Decades and Forgets Today
    - Always Packed and First to Run
    - Never Spares or Wastes a Drop
    - Sharp by Moonlight, Dazzled by Day
    - Still Friendly With a Hated Raiding Band
    - Wastes Nothing, Shares Little
    - Happier With Engines Than People
    - Wise to the Wastes, Baffled by the Old World
    - Feared on Sight for the Fallout's Marks
    - Goes Into Ruins That Others Won't
    - Bunker-Schooled and Surface-Green
    - Drives First and Looks Afterwards
    - Keeps Moving Whatever Happens
    - Known at Every Trading Post
    - Will Drink What Others Daren't
    - Reads Old Warning Signs and Obeys Them
  when:
    light:
      - Hauls Every Bit of Junk That Might Be Useful
      - Befriends Mutant Creatures That Follow Them Home
      - Too Hopeful to Give Up or Take a Warning
      - Welcome Everywhere for Telling Only Good News
      - Stops to Mend Every Rusty Robot
      - A Handy Tail That Gives Away Every Feeling
      - Spends a Week's Stores on Every Party
      - Leaves a Trail of Wildflowers Anyone Can Follow
      - Such Good Company That Nobody Lets Them Leave
    wry:
      - Tells Tales So Good That People Act on Them
      - Can Sleep Anywhere and Through Anything
      - Backed and Bossed by Nine Aunts
      - So Fair That Every Quarrel Lands on Them
      - Feared for a Gun They Have Never Fired
      - Can't Pass Tyre Tracks Without Following Them
      - Works Like Three, Never at Weekends
      - Knows the Old World's Sins and Lectures on Them
      - Sends Mirror Signals That Anyone Can See
      - Jangles With Keys to Everything
      - Famous for a Song That Drivers Love or Loathe
      - Does Exactly What the First Aid Manual Says
      - Has One Friend and One Creditor in Every Camp
      - Trailed by Loyal, Hungry Wild Dogs
      - Takes a Pinkie Promise as Binding Law
      - Travels Unseen by Sewer and Arrives Reeking
      - The Midwife Everyone Trusts and Sends For
      - Owns a Third of a Borehole and All Its Feuds
      - Hears Every Engine's Fault and Tells Its Owner
      - Tests Everything Twice, However Urgent
      - Patches Anything Rather Than Replace It
      - Forecasts Storms and Gets Blamed for Them
      - Will Do Anything for a Dare
      - Too Thrifty to Cut a Rope
    wry or light:
      - Knows Every Orchard and Detours to Water It
      - Learned History From a Box of Comics
      - Too Respectful of Ruins to Trip a Trap or Loot
      - Stubborn Enough to Outlast a Mule
      - Makes Soup From Anything, Asked or Not
      - Guards a Tin of Peaches Worth a Fortune
      - Welcomed and Waylaid for Carrying the Mail
      - Gets Into Any Kitchen and Stays for Hours
      - Prepared for Every Disaster but the Likely One
      - Puts the Animals First, and They Know It
      - Starts a Dance Wherever They Go
      - Brews a Drink That Doubles as Explosive
      - Follows Every Rumour to Its End
      - Haggles for the Love of It
      - Sketches Everything, Including What Is Secret
      - Teaches Letters to Anyone Who Sits Still
      - Coaxes Old Machines Along and Won't Scrap One
      - Keeps a Lamp Lit for Whoever Is Out There
      - Cheerfully Bets Everything on Next Year
    wry or light, about romance, subplot:
      - Trades Secrets With a Radio Sweetheart
    wry or light, subplot:
      - Tries Stew Before Weapons, Every Time
    wry, about death:
      - Steers by Dead Satellites, Lost Under Cloud
    wry, about religion, subplot:
      - Knows Too Much About the Prophet's Past
    wry, desert:
      - Can Sleep Through a Sandstorm, or an Alarm
    wry, subplot:
      - A Lucky Foundling Whom Three Towns Claim
      - Thanked and Cursed for Moving the Town
      - Hounded as the One Who Heard the Last Broadcast
      - Knows the Way to Paradise and Is Banned There
    grim:
      - Holds to a Code, Even When Starving
      - Too Irradiated to Be Eaten or Embraced
      - Counts People as Mouths and Bullets
      - Sees in the Dark With Eyes That Frighten People
      - Hard Enough to Shut the Gate on Friends
      - A Survivor Whom Settlements Think Unlucky
    grim, about death:
      - Inherited a Dead Friend's Allies and Debts
    grim, about death, criminal or martial:
      - Strips the Dead Before They Are Cold
      - Settles Everything With a Quiet Knife
    grim, about disease:
      - Cuts Off Whatever Is Infected
    grim, criminal:
      - Raised by Raiders, and It Shows
    grim, subplot:
      - Knows Everyone's Price and Trusts No Kindness
    epic:
      - Would Sooner Crash Than Be Overtaken
      - Mighty With a Mutation That Cannot Be Hidden
    epic, grand:
      - Too Famous to Be Refused or Overlooked
      - Carries a Flag That Draws Recruits and Fire
      - Remembers the World Before, and Means to Rebuild It
    epic, grand, not criminal:
      - Raiders Lower Their Guns or Come to Try Their Luck
    epic, grand, subplot:
      - Came Out of the Crater Mighty and Glowing
      - Hailed and Hunted for Breaking a Warlord's Army
      - Old Satellites Obey This Voice and Track It
    about disease:
      - Immune to the Fever, Shunned for Its Spots
    criminal or martial, not light:
      - Never Puts the Rifle Down
    desert:
      - Crossed the Glass Desert and Accepts No Help
    not criminal:
      - Spared by Raiders, Suspected by Everyone Else
    not grand:
      - Too Shabby to Rob or Take Seriously
      - Backed by a Family That Takes Half
    not grand, subplot:
      - On the Dam's Payroll and Its Leash
    not light, subplot:
      - Has Never Given Up a Gate or an Argument
    subplot:
      - Known to Have Buried a Fortune, So Has Credit and Shadows
      - Grandmother's Password Opens Doors and Wakes Guards
      - Shared a Cradle With a Hated Warlord
      - Too Proud for Bribes or Shelter

place:
  rows:
    - Sees and Is Seen for a Day's Walk
    - Chalked With Travellers' Tips and Raiders' Lies
    - Fuel for the Taking, One Spark From a Blaze
    - Radio Carries From Here to Every Listener
    - Cool Shafts to Hide In or Fall Down
    - Broken Glass Gives Away Anyone Who Moves
    - Roosting Crows Announce All Comers
    - Stocked With Caches That Someone Will Miss
    - Clear Lines of Fire Both Ways
  when:
    light:
      - Tame Mutant Rabbits Flock to Anyone Hiding
    light, not deserted:
      - Free Soup for Anyone Who Answers Questions
      - Children Play Lookout and Tell Everyone
    light, not wild:
      - Sunflowers Tall Enough to Hide Anybody
      - A Cheerful Robot Insists on Helping
      - Fairy Lights Show the Way and Who Is on It
      - Painted So Brightly That Anyone Can Find It
    wry:
      - Guarded by Traps That Nobody Has Mapped
      - Old Warning Signs Scare Off Raiders and Help
      - Howling Pipes Cover Footsteps and Warnings
      - Rain Fills the Tanks and Floods the Exits
    wry or light, not deserted:
      - Truce Holds While the Kettle's On
      - Children Guide Anyone In for a Sweet
      - Take What You Need, Leave Something as Dear
      - Too Much That Is Precious Here to Risk a Fight
    wry or light, not outdoors:
      - Hubcap Mirrors Let Everyone See Round Corners
      - A Cleaning Robot Wipes Out Tracks and Clues
      - A Mural Maps the Old Ways In for Anyone
    wry or light, not wild:
      - Half-Restored, With Tools and Holes Everywhere
    wry, about death, not deserted:
      - Offerings to the Dead, There for Whoever Dares
    wry, desert:
      - The Only Shade for Miles Draws Everyone
      - Metal Hot Enough to Cook On and Too Hot to Climb
      - Salt Glare Blinds Whoever Faces the Sun
      - Each Storm Opens One Way and Buries Another
      - Mirages Hide Anyone's Approach
      - Freezing Nights Keep Every Sentry by the Only Fire
    wry, desert, not outdoors:
      - Sand Has Buried the Traps and the Stores
    wry, not deserted:
      - Three Families Bid and Brawl for the Salvage
      - Swept Daily by Someone Who Notices Everything
      - Water for Any Stranger Who Works a Day
    wry, not outdoors:
      - Sweet Water Drips Through a Rotten Roof
      - Whoever Holds the Rain Barrel Holds the Place
      - Flapping Tarpaulins Hide Friend and Foe
      - One Crank Opens or Shuts Every Door
    wry, not outdoors, not wild:
      - A Recorded Voice Announces Every Arrival
    wry, not wild:
      - Impregnable From One Side Only
      - Sinking Ground Opens Cellars and Swallows Wheels
      - Old Sentry Machines Enforce the Rules on Everyone
      - The Siren Sounds So Often That Nobody Comes
    wry, not wild, deserted:
      - Untouched Stores Behind Untouched Alarms
    grim, about death, deserted:
      - Old Mines Keep People Out and In
    grim, about disease, deserted:
      - Plague Marks Keep Off Looters and Rescuers
    grim, deserted:
      - Every Visitor Must Sign the Wall for All to Read
      - A Siege Left Weapons and Live Shells Everywhere
      - Gnawed Bones Warn Off the Sensible
      - So Radioactive That Nobody Follows You In
      - Nesting Mutants Attack Whoever Is Loudest
    grim, not wild:
      - Nobody Dares Shoot Near the Unexploded Bomb
    epic:
      - Too Cursed by the First Bomb for Armies to Enter
    epic, grand:
      - Old-World Weapons Wait for Any Hand
      - A Steel Giant Crushes Whoever Strikes First
    epic, grand, not wild:
      - Endless Power From an Untended Reactor
    epic, not wild:
      - Walls That Broke Three Hordes Have Only One Gate
    about death:
      - Wrecks Wall Raiders Out and You In
    deserted:
      - Too Radioactive for Pursuers or Long Visits
      - Wild Dogs Bark at Every Comer
      - Good Salvage, Badly Balanced
      - Under the Mark of a Gang That Others Fear
    not grand:
      - Tin-Can Tripwires Catch Friend and Foe
    not grand, deserted:
      - The Best Salvage Is Left Dangerously High
    not grand, not wild:
      - Sorted Scrap in Teetering Stacks
    not light, deserted:
      - The One Good Hiding Place Is Radioactive
      - Raiders Shun It for a Good Reason
    not outdoors:
      - Tin Walls Hide You and Stop No Bullet
      - One Shout Would Bring the Roof Down on Anyone
    not wild:
      - The Power Still Feeds Both Lights and Turrets
      - A Sealed Hatch Holds Supplies and Something Else
      - Working Cameras Serve Whoever Finds the Screen
      - Live Cables to Tap or Tread On
    outdoors:
      - Hollow Ground Betrays Every Footstep
      - Every Track Shows for Days
      - Blown Grit Spoils Everybody's Aim
    peopled:
      - Passing Convoys Bring Trade and Trouble
    wry, peopled:
      - Its One Tree Feeds Friends and Draws Thieves
    wry or light, outdoors:
      - Dripping With Honey and Angry Bees
      - Pumpkin Vines Feed and Trip All Comers
    wry or light, peopled:
      - Goats Give Milk and Eat Your Gear
    wry, not deserted, built:
      - Safe From Thieves, With Everything Chained Down
    wry, not outdoors, not grand:
      - One Cut Wire Would Bring It All Down
    grim, peopled:
      - Raiders' Trophies Scare Off Thieves and Traders
    grim, built:
      - The Water Is Plentiful and Tainted
    grim, about slavery, peopled:
      - Slavers Bring Rare Goods and Size Up the Buyers
    grim, not wild, deserted:
      - Charred Walls That Anyone Can Break Through
    epic, peopled:
      - A Hundred Tribes Avenge Any Blow Struck Here
    epic, grand, peopled:
      - Whoever Holds It Rules the Wastes and Is Besieged

object:
  rows:
    - Worth a Fortune Until It Is Used
    - Sturdy Road-Sign Steel That Shines in Headlights
    - Worth a Month of Water to Any Thief
    - Never Runs Down, Never Stops Radiating
    - A Warlord's Mark Makes It Feared and Hated
    - Pilgrims Bow to It and Want It Back
    - Flashes Signals for Miles, Meant or Not
    - Bunker Quality That Raises Questions
    - The Last That Works, With No Spare Parts
    - Crude Enough for Any Smith to Mend or Copy
    - Hazard Markings Scare Off Thieves and Buyers
    - Old Doors and Old Guns Wake for It
    - Shows the Way to Water to Whoever Holds It
    - Lights Your Way and Gives You Away
    - Comes Apart Into Useful, Losable Pieces
    - Looks Too Worthless to Steal or Trade
    - A Magnet That Finds Scrap and Ruins Compasses
    - Shielded in Lead That Weighs You Down
    - Fine Gear That Ties You to the Lost Convoy
    - Warns of Danger Loudly Enough to Draw It
    - Does Three Jobs, All Badly
    - Works Well and Drinks Fuel
    - Any Scavenger Would Trade or Fight for It
  when:
    light:
      - Plays a Jingle That Brings Everyone Running
      - The Whole Village Mends It and Borrows It
      - Comes With a Helpful, Possessive Robot
    wry:
      - Light as an Aeroplane's Skin and as Easily Torn
      - So Good That Seven Owners Still Claim It
      - Keeps Perfect Time and Beeps It Aloud
      - Runs on Any Fat and Reeks for Miles
      - The Village's Best, Due Back Unscratched
      - Gathers a Cup of Dew if Left Out Unguarded
      - Unbreakable and a Two-Person Lift
      - A Peace Token That Protects You Until Scratched
      - Works Perfectly While the Tape Holds
      - Its Holy Logo Draws Gifts and Zealots
      - Every Driver Knows It and Stops to Stare
      - So Valuable That Two Traders Have Paid for It
      - Warms You All Night and Attracts Snakes
    wry or light:
      - Works Only While You Sing the Instructions
      - Full of Precious Seeds That Must Stay Dry
      - Nearly the Right Tool for Any Job
      - Goats Will Follow It Anywhere and Eat It
      - An Apprentice's Brilliant, Untested Idea
      - So Simple That Any Child Can Set It Off
      - Hung With Lucky Charms That Jingle
      - Never Breaks and Never Switches Off
    grim:
      - Will Stop Exactly One More Bullet
      - Priceless Supplies Smuggled Out of Quarantine
      - Powerful Enough to Sicken Its Carrier
    grim, about death:
      - A Raider Chief Would Pay or Kill for It
    grim, about disease:
      - Plague-Pit Salvage That Nobody Dares Touch
    epic:
      - Unlocks the Old Arsenal and Wakes Its Guards
      - Whoever Carries It Must Lead the Migration
      - Runs on a Barely Caged Splinter of the Sun

faction:
  rows:
    - Shares So Equally That All Go Thirsty Together
    - Nobody Gets Left on the Road
    - Move as One Until the Radio Fails
    - More Hands and More Mouths Every Month
    - Too Quick to Move On Ever to Dig In
    - Their Tokens Are Good Anywhere and Easily Forged
    - Supplied From Caches That Anyone Could Dig Up
    - So Healthy That Everyone Wants Their Secret
    - Loyal Outcasts, Unwelcome Everywhere Else
    - Known at Every Well, for Better and Worse
    - Waste Nothing and Lend Nothing
  when:
    light:
      - Share Every Find and Save Nothing
      - Everyone Gets a Say, However Long It Takes
      - Leave Gardens That Feed Friends and Guide Foes
      - Loved and Penniless From Working for Free
      - Brilliant, and Easily Distracted by Cake
      - Trust Anyone Who Stays to Supper
    wry:
      - A Staff Handbook Gives Them Order and No Leeway
      - Two Able Leaders Pulling Opposite Ways
      - Forget Nothing and Decide Nothing Without Minutes
      - Their Young Are Fearless and Won't Be Told
      - Married Into Every Convoy and Every Feud
      - United Until the Rains, When Old Quarrels Resume
    wry or light:
      - Leaders Drawn by Lot, Unbribed and Untrained
      - Their Pigeons Carry News and Lead Anyone Home
      - Beloved for Feeding Guests They Can't Afford
    wry or light, not criminal:
      - Every Orphan Adds a Scout and a Mouth
    wry, about death:
      - Keep Every Treaty, Even With the Dead
    wry, lawful or martial:
      - Hold the Government's Armoury and Its Delusions
    wry, not criminal:
      - Their Mercy Wins Recruits and Frees Enemies
    wry, not learned:
      - Their One Reader Knows All Their Secrets
    grim:
      - Safe and Friendless Since They Stopped Sharing
      - Bound by a Winter's Secret That Could Ruin Them
      - Thrive on Salvage That Sickens Their Neighbours
      - Fast and Few From Leaving the Weak Behind
    grim, about death, about disease:
      - All Dying, and Past Being Threatened
    grim, criminal:
      - So Feared That Nobody Surrenders to Them
    grim, criminal or trading, about slavery:
      - Rich on Slaves Who Outnumber Them
    grim, criminal, about death:
      - Their Deadliest Rules Until Someone Kills Them
    grim, devout or martial:
      - United by a Hatred That Costs Them Every Ally
    grim, not criminal:
      - Will Dare Anything for One More Harvest
    epic:
      - Their Dream of a Nation Draws Settlers and Warlords
      - Will Not Halt or Turn Short of the Promised Land
    epic, criminal or martial, grand:
      - Command a Thousand Thirsty Engines
      - Stake Everything on One Unbeaten Champion
    epic, grand:
      - Envied by All for the Last Working Reactor
    epic, lawful or martial, grand:
      - Too Proud of Their Flag to Surrender or Retreat
    criminal or martial:
      - Plenty of Guns, Hardly Any Bullets
    not criminal:
      - They Trust Nobody From Outside
    not grand:
      - Well Supplied From a Stockroom Nobody Can Refill
    not light:
      - Well Armed and Short of Water
    not light, not grand:
      - Protected and Bled Dry by Someone Worse
    trading or lawful:
      - Rich From One Holding That They Dare Not Leave
    criminal or martial or trading:
      - Their Dust Cloud Frightens and Forewarns
      - Everything They Own Is Fast and Needs Fuel
    not common-folk, not devout:
      - Pouring Everything Into One Mighty Machine
    learned or trading:
      - Courted and Hunted for the Only True Map
    martial or lawful or criminal:
      - Hold the Whole Road, Thinly
    wry, criminal or trading:
      - First at Every Wreck and Blamed for Most
    wry, lawful or learned:
      - Obey a Machine That Is Usually Right
    wry, lawful:
      - Their Long Quarantine Stops Spies and Recruits
    wry, lawful or devout:
      - Instantly Obey Anyone With the Right Lanyard
    wry, devout or common-folk:
      - Will Follow Anyone Who Might Be the Founder
    wry, criminal or martial:
      - Own the Night and Sleep All Day
    wry or light, not criminal, not martial:
      - Ruled by Wise, Immovable Elders
    wry or light, not criminal, common-folk:
      - Rich in Stores That They Cannot Abandon
    wry or light, not criminal, common-folk or trading:
      - Helped the Valley Once, and It Expects More
    grim, trading or lawful:
      - Served by Debtors Who Long to Revolt
    common-folk or devout, not light:
      - Need Nothing Old-World and Understand None of It
    not criminal, martial or trading:
      - Still Have Their Raider Skills and Reputation
    not criminal, common-folk or learned:
      - Sworn to Mend Whatever They Find
    not grand, not devout:
      - Everything Rides on One Magnificent Engine
      - Depend Wholly on One Genius Mechanic

region:
  rows:
    - One Good Road, and Everyone Knows It
    - Pylons Mark a Safe Path That Ambushers Know
    - The Dam Gives Water to All Who Obey
    - Free Crops Guarded by Farm Machines
    - Riddled With Stocked, Booby-Trapped Bunkers
    - Signal Fires Report Raiders and Travellers Alike
    - Eighty Miles of Wrecks to Loot and Squeeze Past
    - Precious Satellites Crash Without Warning
    - Beautiful, Lush and Strictly Forbidden
    - Dry Canals Lose Pursuers and Travellers
    - Endless Wind Wipes Out Every Track
    - Free Solar Power and No Shade
    - Two Armies' Weapons Lie Among Their Mines
  when:
    light:
      - Meadows Feed Your Mule and Hide the Road
      - Every Village Helps and Asks a Favour Back
      - Friendly Mutant Wildlife Follows You Everywhere
    wry:
      - No News Travels, Good or Bad
      - Officially Empty, So No Taxes and No Help
      - Landfill Country, Rich and Unsteady
      - Shifting Borders Make Anyone Guest or Trespasser
      - Too Poor to Attract Raiders or Traders
    wry or light:
      - Fruit Grows Overnight and So Do Thickets
      - Nobody May Refuse a Drink, Including You
      - New Settlers Bring Trade and Drain the Wells
    wry or light, plains:
      - Great Herds Bring Meat and Stampedes
    wry, city, about death:
      - Dead Towers Give Shade and Drop Glass
    wry, desert:
      - Dunes Uncover One Town and Bury Another
      - Stranded Ships Shelter Travellers and Bandits
      - Drifting Mines Discourage Pursuit and Travel
      - Fog Fills Canteens and Hides Raiders
      - The Riverbed Is a Fine Road Until It Floods
      - Salt Crust Bears Walkers and Swallows Lorries
    wry, forest:
      - Thorn Forest Hides You and Tears You
    wry, plains:
      - Tall Grass Hides Anyone and Burns in a Flash
      - Wind Pumps Give Water and Drown Out Warnings
      - Big Game to Hunt and Be Hunted By
    grim:
      - Rich Soil Over Buried Poison
      - Cairns Mark the Way for Hunter and Hunted
      - Fallout Winds Drive Everyone to the Same Shelters
      - Mutant Game Is Plentiful and Fights Back
    grim, about death, about gore:
      - No Pursuer Follows You Into Cannibal Country
    epic:
      - A Vast Crater, Rich in Relics and Radiation
      - The Great Highway Speeds Traders and Armies
      - The Last Green Land, and Every Army Coming
    city:
      - Endless Suburbs to Loot and Get Lost In
    desert:
      - So Few Wells That Everyone Knows Where to Wait
      - Fused Glass, Fast to Drive and Hard to Stop On
      - Crossed Only by Night, Unseen and Unseeing

scene:
  rows:
    - Rain Fills Canteens and Bogs Down Wheels
    - Approaching Engines Will Scatter Both Sides
    - Whoever Holds the One Canteen Is Obeyed and Watched
    - A Failing Generator Runs the Lights and the Fence
    - Rising Radiation Hurries Both Sides
    - Spilled Fuel Means Nobody Dares Fire
    - A Flare Shows Everyone to Everyone
    - Everyone Is Saving Their Last Bullet
    - A Convoy Too Rushed to Check Faces or Give Help
    - Waking Lights Show the Way and the Intruders
    - The Wind Has Bared a Prize in Plain Sight
    - Faces Hidden Behind Dust Masks
    - Vultures Give Away Everyone's Position
    - Soft Ground Shows Their Tracks and Yours
    - One Cut Rope Drops the Load on Anyone Below
    - Tyre Smoke Hides and Chokes Everyone
    - Battery Enough for One Call That Anyone May Hear
    - A Drone Dives at Whoever Moves First
    - Weapons Tied for the Parley
    - A Countdown Has Guards and Guides Running
    - So Quiet That Any Footstep Carries
    - Low Sun Blinds Whoever Faces West
    - A Lookout Signals Every Move to Both Camps
    - Nobody Can Chase or Flee Until an Engine Is Fixed
    - A White Flag Lets Both Sides Get Close
    - Night Cold Drives Friend and Foe to One Fire
    - Cracked Concrete Will Fall Wherever It Is Pushed
    - Whoever Holds the Torch Can See and Be Seen
    - Sweet Fumes Make Everyone Drowsy
    - A Gale Covers Your Escape and Flings Sheet Metal
    - A Stocked Camp Whose Owners Are Due Back
    - A Truce That Ends at Sundown
  when:
    light:
      - The Tomato Feast Has Everyone Generous and Busy
      - Guards and Helpers Are All Watching the Film
      - Mutant Ducklings Halt Chaser and Chased
      - A Dancing Robot Draws Every Eye and Treads on Toes
    wry:
      - An Open Tin Draws Every Nose for Miles
      - Static Shocks Anyone Who Draws a Weapon
      - Every Head Is Bowed and Every Whisper Carries
      - Any Stranger Is Welcomed and Put to Work
      - The Salvage Is Laid Out and Everyone Is Counting
      - A Burst Pipe Means Free Water and a Crush
      - Cactus Spirit Loosens Every Tongue, Yours Too
      - A Birth Halts the Fighting and the Journey
      - Two Rival Claimants Both Demand Your Support
      - A Changing Watch, Distracted and Twice as Many
      - All Eyes Are on the Cloud, Your Lookout's Too
      - A Crowd of Newcomers Gives Cover and Jams the Gate
      - Deep Mud Bogs Down Chaser and Chased
      - Falling Satellites Light Up Paths and Prowlers
      - The Storm Has Buried Both Fences and Roads
    wry or light:
      - Loose Goats Trip Guards and Fugitives
      - The Whole Valley Can Hear This on the Radio
      - A Wedding Convoy to Hide In and Crawl Behind
      - Scrap Children Fetch and Filch Anything
      - Sudden Flowers Hide Tracks and Tripwires
      - A Pedlar Will Sell Anything to Either Side
      - Loud Old Music Covers Footsteps and Warnings
      - A Seated Mule Blocks the Way for Both Sides
      - Bath Day Leaves Everyone Unarmed, Guests Included
    wry, about drowning:
      - Pump Noise Drowns Out Plots and Warnings
    wry, about religion:
      - A Preacher's Crowd Could Be Turned on Anyone
    wry, desert:
      - Noon Pins Friend and Foe to the Shade
      - Whoever Touches the Failing Pump Gets Thanks or Blame
      - Heat Haze Blurs Friend and Foe
      - Soft Sand Traps Their Wheels and Yours
      - Scorpions Make Everyone Watch Their Feet
    grim:
      - One Cough Clears a Path and Closes Every Door
      - Hungry People Will Do Anything for Your Food
      - The Rations Are All in One Watched Heap
      - Tribute Day Opens the Gates and Brings the Collectors
      - Feral Dogs Force Enemies Back to Back
      - Falling Ash Hides Everyone and Burns
      - Gas Holds Off Pursuit While the Filters Last
      - Blood Draws the Mutants to Either Side
    grim, about death:
      - Raiders Busy Looting the Dead Block the Road
    epic:
      - The Coming Horde Makes Allies and Cuts Off Retreat
      - The Silo Stands Open Until the Launch
      - Every Tribe Will See You Triumph or Fail
      - A Steel Colossus Tramples Both Armies
    desert:
      - A Dust Wall Will Hide and Blind Everyone
