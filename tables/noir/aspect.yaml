concept:
  rows:
    - Night Cabbie Who Remembers Fares Best Forgotten
    - Torch Singer Adored by the Crowd and Owned by the Club
    - Switchboard Operator Who Hears Too Much
    - Tracer of Missing People Who Can't Give One Up
    - Radio Host Whose Voice Everyone Trusts and Recognises
  when:
    light:
      - Tea Shop Sleuth Whom Nobody Takes Seriously
      - Finder of Lost Things Who Can't Say No
      - Newsstand Detective Who Knows Everyone and Tells Them All
      - Half of a Detective Duo, Sharp Only When Bickering
      - Dance Band Singer Too Popular to Snoop Unseen
    light, lawful:
      - Beat Cop Too Well Loved to Scare Anyone
    wry:
      - Court Interpreter Who Can't Help Softening the Answers
      - Union Bookkeeper Who Knows Enough to Be a Target
      - Fearsome Debt Collector With a Soft Heart
      - Old-Country Judge, Overlooked Behind a Mop
      - Blacklisted Radio Star of a Hundred Voices
      - Bail Agent Related to Half the Crooks in Town
      - Ambulance Driver With a Getaway Driver's Foot
      - Society Reporter With a Gasworks Accent Underneath
      - Immigration Clerk With Every Stamp and False Papers
      - Process Server Who Finds Anyone and Is Welcome Nowhere
      - Fake Medium With Excellent, Expensive Informants
      - Laundry Hand Who Finds Too Much in Pockets
      - Reformed Swindler Nobody Will Believe
      - Sleeping-Car Porter, Unnoticed and Always on Call
      - Sketch Artist Who Never Forgets a Face and Stares
      - Street-Corner Letter Writer Who Knows Too Much
      - Secretary Doing a Vanished Detective's Job, Unlicensed
      - Newspaper Librarian Who Knows Crime Only on Paper
      - Jazz Drummer Welcome in Every Club, Useless Before Noon
      - Tenants' Champion Hated by Every Landlord
    wry or light:
      - Advice Columnist Who Reads People and Tells Them So
      - Bootlegger's Heir Going Straight Under a Famous Name
      - Wartime Codebreaker Who Sees Ciphers Everywhere
      - Hat-Check Clerk Who Can't Stay Out of Pockets
      - Pulp Novelist Mistaken for an Expert
      - Card Dealer Who Cheats for the Losers
      - Disowned Heir With Fine Manners and No Money
      - Piano Tuner With Sharp Ears and a Loose Tongue
      - Diner Cook Who Feeds Both Sides and Is Watched by Each
      - Cat Burglar, Retired and Still the First Suspect
    wry, about death:
      - Undertaker Who Helps People Vanish and Knows Too Many
    wry, about fire:
      - Fire Investigator With an Arsonist's Training and Family
    wry, about religion:
      - Rabbi's Child With a Head for Odds and a Strict Conscience
    wry, city:
      - The Mayor's Former Driver, Who Knows Too Much
    wry, city, about death:
      - Ward Fixer Owed by Many and Trusted by None
    wry, criminal:
      - Master Forger Who Can't Refuse a Sad Case
      - Pickpocket on the Prosecutor's Payroll and Leash
      - Numbers Runner With Half a Law Degree
    wry, lawful:
      - Building Inspector Too Honest for the Neighbourhood
      - Rookie Prosecutor Put Through School by Crooks
    wry, learned:
      - Private Eye Too Broke to Scare or to Say No
      - Obituary Writer Who Checks Facts Best Left Buried
      - Exile Editor With Loyal Readers and Foreign Enemies
    wry, martial:
      - Boxer Who Never Knows When to Stay Down
    wry, sea:
      - Tug Skipper Who Knows Every Berth and Owes at Each
    wry, sea, about religion, devout:
      - Dockside Priest Who Will Vouch for Anyone
    wry, trading:
      - Pawnbroker Who Has One of Everything and Can't Part With It
    grim:
      - Star Witness, Safe While Officially Dead
    grim, about death:
      - Morgue Attendant, Better With the Dead
    grim, about death, learned:
      - Private Eye Driven and Blinded by a Partner's Murder
    grim, criminal:
      - The Mob's Best Trigger, Marked for Disposal
      - Bagman Who Knows Enough to Be Feared and Buried
    grim, lawful:
      - Great Homicide Detective, Seldom Sober
      - Vice Cop Too Deep Undercover to Prove It
    grim, learned:
      - Struck-Off Surgeon Owed by Every Wanted Man
    grim, martial:
      - Crack Bodyguard Known for Two Dead Clients
      - Army Sniper, Patient and Cold to the Bone
    grim, sea:
      - Salvage Diver Who Knows What the Harbour Hides, and Who Hid It
    epic, grand:
      - Voice of Forty Thousand Strikers, Top of Every Blacklist
    epic, grand, criminal:
      - Heir to the Underworld, Bowed To and Shot At
      - Legendary Thief Whose Style Is a Signature
    epic, grand, lawful:
      - Star Prosecutor at the Top of the Hit List
      - Commissioner With Every Power and No Friends
    epic, grand, martial:
      - Masked Avenger, Loved by the Papers and Wanted by the Law
    city, lawful, grand:
      - Last Unbought Cop, With No Backup
    criminal:
      - Master Safecracker on Strict Parole
    criminal, not light:
      - Ex-Convict With Prison Wits and a Prison Record
    grand:
      - Strike Leader With a Crowd and No Money
    lawful:
      - Sharp Public Defender With Ninety Cases and No Sleep
    lawful, not light:
      - Customs Officer Married Into Smugglers
    learned:
      - Crime Photographer Always There Suspiciously Early
      - Hotel Detective Who Sees All and Is Paid to Forget
    learned, not light:
      - Night Nurse Owed and Watched by Gunmen
    not light:
      - Once-Bought Juror Who Knows the Fixers and Is Known
      - Go-Between Trusted by Both Sides and Protected by Neither
    not light, grand:
      - Resistance Courier Who Misses the Danger
    sea:
      - Shipyard Welder, Strong, Broke and Angry

trouble:
  rows:
    - Can't Leave a Closed Case Closed
    - Writes Down Everything, With Real Names
    - Old Army Friends Can Ask Me Anything, and I Them
    - Can't Be Warned Off
    - Rescues People, Whether They Need It or Not
    - Sees a Fix in Everything, and Is Often Right
    - Always Goes to the Meeting Alone
    - Plays Along With Any Lie to Hear How It Ends
  when:
    light:
      - Gets Friendly With Everyone I Tail
      - Sharp-Eyed Auntie Insists on Coming Along
      - Too Bad a Liar to Be Doubted
      - Learned Detection From Whodunits
      - Sweet on a Rival, and We Trade Too Many Clues
      - Known and Delayed at Every Bakery
      - Accuses Boldly Before Having the Answer
      - Brings the Dog on Every Case
    light, learned:
      - Loved and Broke From Waiving the Fee
    wry:
      - Too Many Creditors Want Me Alive
      - A Charming Brother Who Opens Doors and Runs Up Bills
      - Knows Every Bookie, and Owes Them All
      - A Loan Shark's Favourite Godchild
      - A Columnist's Pet Villain, Feared and Recognised
      - Needs Nobody, and Takes Help as an Insult
      - An Ex Who Knows Everyone and All My Secrets
      - Father's Name Opens Doors and Brings Bills
      - Would Rather Be Right Than Employed
      - Acquitted, but the Neighbours Still Step Aside
      - A Clan From the Old Country, and Its Feud
      - Can't Pass a Sealed Envelope Unread
      - A Childhood Friend in the Rackets, Useful and Needy
      - Stays Bought, Whoever Did the Buying
    wry or light:
      - Everyone Brings Me Their Troubles, and I Fall for Them
      - Mother Trades Favours With Everyone, in My Name
      - Can Always Raise Cash, on Other People's Things
      - The Papers Love Me, Because I Talk Too Much
    wry or light, common-folk:
      - Buys Every Round, on Credit
    wry or light, subplot:
      - Passes for Rich, and Is Expected to Pay
      - Minding a Suitcase Full of Somebody's Money
    wry, about death:
      - Laughs in the Faces of Dangerous People
    wry, common-folk:
      - A Whole Village Backs Me and Expects Money Orders
    wry, subplot:
      - Will Dare Anything to Pay the Hospital
      - Two Marriages, Two Names, Two Sets of In-Laws
      - Sells Every Secret to Both Sides
      - Hiding a Handy Cousin Who Jumped Ship
      - Honoured for a Medal That Isn't Mine
      - Adored and Tipped Off by a Racketeer's Spouse
      - Bankrolled by the Missing Burial Fund
      - Two Bosses, Neither Aware of the Other
      - A Hero to Exiles, Wanted by the New Government
      - Rich on Rents and Hated by the Tenants
    grim:
      - Named Names, So Only the Police Are Friendly
      - Brave and Sociable After One More Drink
      - Never Really Asleep Since the Convoy
      - Will Sell Any Friend to Stay Alive
      - Six Months to Live and Nothing to Lose
    grim, about death:
      - Swears Vengeance at Gravesides, and Delivers
    grim, about death, about romance:
      - Loved by Someone Powerful and Deadly
    grim, about death, criminal, subplot:
      - Marked by the Syndicate, So Its Enemies Shelter Me
    grim, about death, subplot:
      - A Dead Shipmate's Name, With His Credit and His Enemies
      - So Well Insured That I Am Guarded and Eyed
      - Feared for a Murder I Didn't Commit
    grim, about drugs:
      - Steady Only on Morphine
    grim, criminal:
      - Owned and Shielded by a Crooked Captain
    grim, criminal or martial:
      - Doesn't Stop Hitting When It's Over
    grim, lawful, subplot:
      - Known as a Cop Who Shoots
    grim, not lawful:
      - Swings First at Anyone With a Badge
    grim, not lawful, subplot:
      - Safe While a Captain Can Use My Confession
    grim, sea, subplot:
      - Pier Six Fears and Blames Me for the Fire
    grim, subplot:
      - Will Do Anything to Keep the Kids
      - A Clean Record That a Bitter Friend Could Spoil
    epic:
      - A Family United by a Vendetta
    epic, grand, criminal:
      - Public Enemy Number One, Feared and Hunted
    epic, grand, lawful or learned:
      - Sworn in Public to Bring Them All Down, and They Heard
      - A Million People Trust Me and Watch for a Slip
    epic, grand, not criminal:
      - Every Gang Fears Me and Knows the Bounty
    epic, grand, subplot:
      - Raised as the Kingpin's Heir, and It Shows
      - Carries a Ledger That Ministers Would Pay or Kill For
    epic, not criminal:
      - Will Not Retreat a Single Block
    epic, subplot:
      - My Oldest Friend Commands the Other Side, and We Know Each Other's Moves
    about romance, subplot:
      - Would Do Anything for an Old Flame
    criminal:
      - The Old Crew Will Help, for One More Job
    not grand:
      - Kid Sister Has Underworld Friends and Needs Rescuing
    not lawful:
      - The Commissioner's Enemy, and So the Underworld's Friend
      - Gets Mistaken for Dangerous People
      - On Police Files and in Radicals' Good Books
    not lawful, not grand:
      - Papers for Any Name, None Good for a Second Look
      - Hauled In So Often I Know Every Cop
    not light:
      - Knows a Name That Opens Doors and Gets People Shot
    not light, subplot:
      - The Negatives Would Ruin Us Both
      - Courted and Tailed for Knowing Where the Payroll Went
      - The Only Witness, Guarded and Hunted
      - A Killer Owes Me for an Alibi
    wry, not lawful, criminal or martial:
      - A Parole Officer Always Comes Looking, Wherever I Am
    grim, common-folk, subplot:
      - Crossed the Picket, and Both Sides Remember
    not light, lawful:
      - Took One Envelope, So Crooks Trust Me and Own Me

person:
  rows:
    - Schoolmate of a Mayor Whom Half the Town Hates
    - Good for Any Debt, However Ruinous
    - Saves a Carbon of Everything, Own Sins Included
    - Won't Touch a Gun Again
    - Counts Cards Too Well to Be Welcome
    - Lies Only for Other People
    - Always Has a Couch for a Fugitive
    - Never Signs, So Never Has It in Writing
    - Drives as if the Bridge Were Going Up
    - One Sibling a Cop, the Other a Fence
    - Puts the Neighbourhood Before the Law
    - Gives Everyone Exactly One Warning
    - Answers the Telephone at Any Hour
    - Fights Every Friend's Feud, Asked or Not
    - Lies Well and Too Often
    - Notices Everything and Says So
  when:
    light:
      - Gets Confessions Over Cocoa, and Gives Them Too
      - On First-Name Terms With Every Pickpocket
      - Thinks Every Crook Is Sorry, Deep Down
      - Has a Disguise for Everything, Mostly Hats
      - Trades Secret for Secret at the Beauty Parlour
      - Treats Every Case Like a Crossword
      - Trailed Everywhere by Helpful Newsboys
      - Too Nice to Be Suspected or Obeyed
    light, not criminal:
      - The Desk Sergeant's Favourite Nuisance
    wry:
      - Can't Help Reading Whatever Is on the Desk
      - Knows Which Judges Drink Where, and They Know It
      - Overhears in Five Languages, Can't Let On
      - Figures the Odds, Then Takes the Long Ones
      - The Switchboard Tells Me Everything, and Vice Versa
      - Owed by the Ward Boss for Five Illegal Votes
      - Famous From One Front Page, Like It or Not
      - Too Sleepless to Miss Anything or Think Straight
      - Paid-Up Member of Two Rival Unions
      - Can Raise a Crowd of Quarrelsome Exiles
      - Knows the Evening Paper by Heart and Believes It
      - Spots Anyone's Price and Says It Aloud
      - A Clean New Name That Won't Bear Checking
      - Sends Word by Pigeons That Anyone Could Follow
      - Famously Honest, So Crooks Clam Up
      - Sleeps With the Police Band On
      - Trusted to Break Bad News, and Dreaded at Every Door
      - Stitches Up Anyone and Asks No Names
      - Writes Letters That Ruin Powerful People
      - A Capable Thief With a Noisy Conscience
      - Can Get Anything, None of It Legally
      - Welcome in Every Camp, Trusted in None
      - Plays the Drunk So Well That Nobody Listens
      - Head Waiters Go Pale and Find a Table
      - Assumes That Every Line Is Tapped
      - Knows the Storm Drains, and Smells of Them
      - Can't Let a Wrong Figure Pass
      - Always Packed to Run, Never Counted On
      - Would Rather Watch All Night Than Knock
    wry or light:
      - A Big, Loyal Family With a Claim on Every Evening
      - Learned About Life From Double Features
      - Feeds People Before Asking Questions
      - Draws Every Eye on a Dance Floor
      - Expects the Worst and Brings Sandwiches
      - Raised by a Boarding House That Still Interferes
      - Bets It All on Grandmother's Uncanny Tips
      - The One the Street Sends to Complain
    wry or light, not criminal:
      - So Honest That Juries Melt and Partners Despair
    wry, about death:
      - Seen at Every Gangland Funeral, by Both Sides
    wry, about religion:
      - The Nuns Will Hide Me, After a Full Confession
      - A Priest Taught Me to Fight Hard and Fair
    wry, common-folk:
      - Hero of the Dock Strike, Blacklisted Since
    wry, not lawful:
      - Known to Every Bank for Copying Signatures
    wry, sea:
      - Godparent to Half the Waterfront
      - Born at Sea, in No Country's Files or Care
      - Expert on the Water, Lost Three Streets Inland
      - Known to Every Newcomer as a Soft Touch
      - Soft on Anyone Just Off the Boat
      - Every Dock Watchdog Barks a Joyful Hello
    wry, sea, subplot:
      - A Gangster Owes Me His Life and Won't Let Me Forget Him
      - Owns a Fast Boat That Leaks
    wry, subplot:
      - A Retired Blackmailer Coaches Me and Takes Notes
      - The Best Lawyer in Town Is My Ex, and Knows Everything
      - Throws Knives Well and Loves an Audience
    grim:
      - Earns Goodwill by Giving Away the Rent
      - Clear-Headed, and One Drink From Ruin
      - Forgives Enemies, Who Sometimes Mean It
      - Too Stubborn to Talk, Even to Stop the Beating
      - Feels Nothing Since the War
      - Reads Greed at a Glance, Blind to All Else
      - Sleeps Facing the Door, Gun in Hand
      - Trusts Nobody and Is Still Breathing
    grim, about death, criminal:
      - Digs Graves for Both Gangs and Knows Too Much
    grim, about death, subplot:
      - Would Do Anything for a Dead Partner's Child
      - Obsessive Authority on One Old Murder
      - Said to Have Killed Someone in Marseille
    grim, criminal or martial:
      - Shoots First and Sleeps Badly
      - Frightens Witnesses Just by Sitting Down
    grim, not lawful, subplot:
      - Ten Years in a Cell Left Only Patience and Hate
    grim, sea, subplot:
      - Famous as the Lucky One, Shunned as a Jonah
    epic:
      - Too Tough to Lie Down When Shot
      - Never Leaves a Partner Under Fire
    epic, grand:
      - A Name That Empties Bars and Fills Streets
    epic, grand, criminal:
      - Every Boss on the Coast Owes Me and Resents It
    epic, grand, lawful, subplot:
      - Last of the Untouchable Squad, and a Trophy
    epic, grand, not criminal:
      - Loved by the Streets, Hated by City Hall
    epic, grand, subplot:
      - Has the Nerve to Walk In Alone, Every Time
      - My Word Stops Wars, So I Can Never Break It
    epic, not criminal:
      - Famously Unbuyable, and Broke
    learned:
      - Never Drops a Job, Paid or Not
    not grand:
      - Hard to Tail and Always Late
      - Tips Off Reporters for the Fun of It
    not lawful:
      - A Face That Witnesses Remember
      - Has Friends on the Wrong Side of the Law
    not lawful, not grand:
      - Picks Locks in a Style the Police Recognise
    not lawful, not light:
      - Did Three Years and Named Nobody
    not light:
      - Owed a Favour by Someone Unspeakable
    not light, subplot:
      - A Secret War Left Rare Skills and No References
      - Poured the Drinks, Heard the Deal, Was Noticed
      - The Only Copy of the Evidence, So Worth Guarding or Killing
    subplot:
      - A Lifer Sends Tips and Expects Errands
      - Old Comrades Offer Guns and Expect a Revolution
      - The Spitting Image of a Missing Heir
    wry, not lawful, criminal:
      - Smells Police Everywhere, and Is Often Right
    wry, criminal:
      - A Skilled Thief Who Robs Only the Insured
    not criminal, not lawful:
      - Still Has a Cop's Instincts and a Cop's Walk

place:
  rows:
    - Shadows Deep Enough to Wait In
    - Easy to Watch, Hard to Leave Unseen
    - One Light to See By and Be Seen In
    - Headlights Show for Miles, Yours Included
    - On Nobody's Beat, for Arrest or Rescue
    - Fog Enough to Lose a Tail or a Friend
    - Any Loud Noise Brings the Whole Street
    - Good for a Handover, Better for an Ambush
  when:
    light:
      - Everything Lost Is Here, Under Everything Else
    light, not deserted:
      - The Regulars Pile In on Any Mystery
      - Free Pie, Paid For in Personal Questions
      - No Rough Stuff Allowed, From Anyone
      - The Sing-Along Drowns Every Word
      - The Beat Cop Drops By for Doughnuts
    light, not wild:
      - A Parrot Repeats What It Overhears
    wry:
      - The Police Are Paid to Walk Past
      - Unguarded Crates That Somebody Will Miss
      - The Lost Loot Draws Armed Optimists
    wry or light:
      - Cats Yowl at Anyone Who Sneaks
    wry or light, not deserted:
      - The Lookouts Work for the Highest Penny
    wry or light, not outdoors:
      - A Loud Radio Covers Talk and Warnings
    wry or light, not outdoors, not deserted:
      - An Endless Card Game Where Secrets Are the Stakes
    wry, about death:
      - Every Gang Watches It, So None Dares Move In
    wry, about romance:
      - Dark Corners for Lovers and Photographers
    wry, city:
      - Overlooked by a Hundred Kitchen Windows
      - Two Sets of Police Claim It, So Neither Comes
      - Scalding Steam Hides Every Approach
    wry, city, not outdoors:
      - Fire Escapes Let Anyone In or Out
    wry, city, not outdoors, not deserted:
      - The Lift Boy Sells the Guest List
    wry, not deserted:
      - Raided by Appointment, Safe Between Times
      - Only a Union Card Gets Anyone In
      - Delivery Vans Carry Anyone In or Out Unseen
      - Shift Crowds to Hide In and Fight Through
      - Unpaid Staff Will Sell Out Anybody
    wry, not outdoors:
      - Any Switch Might Black Out the Lot
      - Smoke Too Thick to Make Out Faces
      - Blackout Paint Stops Eyes Both Ways
      - Pipes That Carry Every Word
      - The Lights Fail Often, for Both Sides
      - Fifty Years of News, Stacked Like Kindling
    wry, not outdoors, not deserted:
      - Squatters See All and Fear Strangers
      - So Busy That Nobody Is Noticed or Served
    wry, not outdoors, not wild:
      - Full of Fine Things About to Collapse
    wry, not wild:
      - Condemned, So No Inspectors and No Repairs
      - So Well Insured That Nobody Guards It From a Match
      - No Owner to Object or to Call For
      - Anything Here Can Be Taken Until the Bailiffs Return
      - Every Trace Is Scrubbed Away at Dawn
      - Under the Protection of a Touchy Crook
      - Rickety Scaffolding Reaches Every Window
    wry, sea:
      - High Tide Cuts Off Pursuit and Escape
      - Sees the Whole Waterfront, and Is Seen by It
      - The Foghorn Swallows Every Other Sentence
      - Scrap Hull Plates Stop Bullets and Ring at Every Step
    grim:
      - Too Rough for Cabs or Cops
      - Nobody Comes When They Hear a Scream
      - Full of Evidence That Sticks to Your Shoes
    grim, about death:
      - Fresh Clues Lie Under Watchful Eyes
      - The Coroner's Seal Preserves the Clues and Bars the Way
    grim, not deserted:
      - Everyone Present Has Something to Hang For
    grim, not outdoors:
      - Built to Leave No Trace of What Happens
    grim, not wild:
      - Used to Gunfire and Quick to Tidy Up
    epic:
      - Whoever Draws Here Restarts the Gang War
    epic, grand:
      - Whoever Holds It Holds the City, and Is Besieged
      - The Whole Nation's Press Is Watching
      - Ten Thousand Would Riot at One Shout From Here
    epic, grand, not wild:
      - A Fortress to Hold or Be Trapped In
      - Every Racket's Money Passes Through, Under Guard
    city:
      - Passing Trains Drown Out Shots and Shouts
    city, not wild:
      - So Near the Station House That Any Shout Brings Police
    not deserted:
      - Somebody Is Always Awake, to Help or to See
      - Reporters Outside Record Everyone Who Comes
      - Nobody Gets In Without a Name to Drop
      - Full of Off-Duty Cops, Armed and Talkative
      - Every Arrival Goes in the Book
      - Where People Go Not to Be Recognised
    not grand, not wild:
      - The Watchman Can Be Rented
      - A Message Drop That Both Sides Check
    not light, not deserted:
      - Nobody Here Saw Anything
      - Whatever Is Said Here Reaches the Boss
    not light, not wild:
      - Bugged, and the Tapes Are for Sale
    not outdoors:
      - A Rum-Runners' Back Way, Known to Every Crook
      - Half the City Has a Key, Friends and Enemies
      - A Tunnel Lets Anyone In or Out
    not wild:
      - A Flashing Sign Shows All, Then Nothing
      - The Only Phone Is on a Party Line
      - One Way In, Easy to Guard and to Watch
      - Too Respectable to Search or to Make a Scene In
    not grand:
      - Well Stocked by Crooks Who Guard It
    wry or light, peopled:
      - Open to Anyone, Including Whoever Is After You
    wry, city, deserted, built:
      - Due for Demolition, Unguarded and Unsafe
    wry, not outdoors, not grand:
      - Thin Partitions That a Shoulder Could Go Through
    grim, peopled:
      - A Gunman Keeps Everyone Out or In
      - The Police Hand Over Anyone Here, for a Price
    grim, about death, deserted:
      - The Syndicate Kills Here, So Nobody Else Comes
    grim, not deserted, peopled:
      - The Mob Protects It, While It Pays
    grim, not wild, deserted:
      - Burnt Walls Make New Doors and Bad Floors
    epic, grand, peopled:
      - Sworn Sanctuary, for Your Enemies Too

object:
  rows:
    - Solid Proof, Stolen From the Evidence Room
    - A Rich Man's Initials Open Doors and Raise Questions
    - Worth a Fortune, and on Every Pawnbroker's Hot List
    - This Morning's Paper Offers a Reward for It
    - Army Tough, and the Army Wants It Back
    - Carries the Culprit's Prints, and Now Yours
    - Its Secret Compartment Rattles
    - Untraceable, and a Crime to Carry
    - Comes With a Number to Call and a Favour to Owe
    - Lined With Gold and Hard to Run With
    - So Fine That It Impresses and Stands Out
    - Showing It Summons Dangerous Friends
    - Looks Like a Gun in a Bad Light
    - Identical to Ten Thousand Others
    - Proof Against Someone Powerful, Who Wants It
  when:
    light:
      - A Junior Detective Toy That Nobody Takes Seriously
      - So Homely That Any Aunt Might Walk Off With It
      - Better Than Yours, and the Owner Is Looking
    wry:
      - Top Quality, Fresh off a Hijacked Truck
      - The Best There Is, Until the Repossessors Call
      - Small Enough to Smuggle or Mislay
      - The Alderman's Gift, With the Alderman's Strings
      - Believed Sunk, and Still Full of Water
      - A Fake That Fools All but the Experts
      - Won From a Sore and Well-Armed Loser
      - City Property, Official and Missed
      - Yours to Keep Until the Insurers See It
      - Does Wonders if You Guess the Foreign Labels
      - Vouches for Whoever Holds It, Thieves Included
      - Gives You a Hold Over a Desperate Debtor
      - Three Heirs Would Pay or Steal for It
      - Pre-War Quality, No Spare Parts
      - A Customs Seal Keeps Everyone Out, You Too
      - Yours All Night, Missed at the Day Shift
      - Full of a Stranger's Dangerous Secrets
      - Its Crest Rallies Exiles and Draws Spies
      - Chrome That Dazzles and Gives You Away
      - A Salesman's Sample, All Looks and No Works
      - Its Spotless Receipt Leads Straight to You
    wry or light:
      - Gift-Wrapped, So Nobody Suspects and Everyone Asks
      - Children Will Do Anything to Get Hold of It
      - Always Works After a Loud Thump
    wry, about religion:
      - Blessed, and No Use for Dirty Work
    grim:
      - Heavy Enough to Stop a Bullet or a Swimmer
      - The Only Proof of Arson, and Crumbling
      - A Fortune That Smells of the Grave It Left
      - Made Three Owners Rich, Then Missing
      - A Silenced Witness's Proof, Now Your Problem
      - The Mob Will Pay for It or Break Fingers
    grim, about death:
      - Proves Three Murders Against Whoever Holds It
    epic:
      - Could Ruin the Governor, Who Knows It
      - Its Bearer Speaks for the Five Bosses, and Answers to Them
      - Priceless, and Hunted Across Three Continents

faction:
  rows:
    - A Handshake Holds for Life
    - Big Enough for the Capital to Be Watching
    - Looks After Its Own, Guilty or Not
  when:
    light:
      - Hopeless at Keeping a Secret, Wonderful at Parties
      - So Close-Knit That Birthdays Stop Everything
      - Passwords Easy to Remember and to Guess
      - Too Polite to Hate or to Fear
      - Keen Amateurs, Every One
      - Loved by the Neighbourhood and at Its Beck and Call
    wry:
      - Bold Youngsters Who Ignore the Elders
      - Only the Bookkeeper Understands It
      - Rich From Never Paying Its Friends
      - Spends Freely, One Audit From Ruin
      - So Full of Informers That News Flows Both Ways
      - Its Honest Rank and File Won't Do Dirty Work
    wry or light:
      - Its Generosity Wins Hearts and Empties the Till
      - United, Once the Three-Hour Dinner Is Over
      - Takes In Whoever Else Was Turned Away
      - Fronted by a Beloved, Loose-Lipped Ex-Champion
    wry or light, common-folk or criminal:
      - Ruled by Shrewd, Immovable Old-Timers
    wry, about death:
      - Flaunts Its Power at Every Funeral
    wry, common-folk or criminal:
      - All From One Neighbourhood, Trusting Nobody Else
      - Knows Every Door, and Is Known at Each
      - Loved on the Street, Hated Uptown
    wry, common-folk or criminal, sea:
      - Can Stop Every Crane, and Its Own Wages
    wry, criminal:
      - A Brilliant Boss, Reachable on Visiting Days
      - Too Respectable Now to Use Its Muscle
      - Books in a Code That Even Members Misread
    wry, criminal or lawful or trading:
      - Has Friends in Court Who Keep Raising the Price
      - Looks Twice as Strong as It Is
      - Backs Both Candidates, Trusted by Neither
      - Loyal Relatives in Jobs They Can't Do
    wry, criminal or lawful or trading, about death:
      - Wins Elections With Dead Voters Anyone Could Count
    wry, sea:
      - A Talkative Friend Aboard Every Ship
    grim:
      - United by a Crime That Any One Could Confess
      - Survives by Sacrificing Its Own
      - Nobody May Resign, However Unwilling
      - Feared and Hounded Since the Riot
      - Too Paranoid to Infiltrate or to Work Together
    grim, criminal:
      - Leaves No Witnesses and Many Avengers
      - Settles Things Fast and Loudly, With Shotguns
      - Threatens Families, and Makes Enemies for Life
    grim, criminal or martial:
      - All Too Guilty to Talk or to Trust
      - Obeyed Out of Fear, and Only That
    epic:
      - Sworn to Win the City or Fall With It
      - Follows One Famous Boss Into Anything
    epic, criminal, grand:
      - Staking Every Gun on One Last War
    epic, grand:
      - Can Raise a Mob It Can't Send Home
    criminal or lawful or trading:
      - Three Able Rivals for the Top Chair
    not grand:
      - Flush With Impatient Out-of-Town Money
    not light:
      - Trades Its Friends to the Grand Jury for Immunity
      - Its Pet Detective Knows Too Much
    not common-folk, not lawful:
      - Its Lawyers Win Everything, Slowly
    not criminal:
      - Lives and Dies by the Headlines
    not common-folk:
      - Hears Every Call and Believes Too Many
      - Pays Well and Never Forgives a Failure
    criminal:
      - Held Together by Blackmail
      - Owns the Night and Sleeps Through the Day
    criminal or lawful, not grand:
      - Shielded and Shackled by a Truce
    wry, not lawful:
      - Hardened and Obsessed by the Old Country's War
    wry, not criminal:
      - Prints Its Own News and Believes It
    wry, not common-folk:
      - Rises and Falls With One Patron
    wry, criminal or lawful or trading, trading:
      - Rich on War Contracts, Lost in Peacetime
    grim, criminal or martial, not lawful:
      - Does the Police's Dirty Work and Takes the Blame
    epic, criminal or trading, grand:
      - Makes Governors, Who Then Turn on It
    epic, grand, common-folk or criminal:
      - A Chapter in Every City, Each With Its Own Ideas
    criminal, not light:
      - Holds Everyone's Debts and Nobody's Love
    martial or criminal:
      - Crack Soldiers, Helpless Without Orders

region:
  rows:
    - Crowded All Night, Empty All Day
    - One Landlord Can Open or Shut Every Door
    - Speculators Pay Well and Evict Fast
    - Beyond the City's Warrants and Its Help
    - Tall Hedges Hide Old Money and Prowlers
    - Easy Credit, Hard Collectors
    - Blinding Neon in Front, Blind Alleys Behind
    - Private Patrols Stop Thieves and Strangers Alike
  when:
    light:
      - Every Doorstep Has a Tip, Half of Them Right
      - So Peaceful That Nobody Locks Up or Calls for Help
      - Neighbours Walk You Home, Like It or Not
    wry:
      - No Streetlights to See or Be Seen By
      - Fog Until Noon, Smoke Until Dark
      - No Banks, Only Obliging Loan Sharks
      - Shanties Where Nobody Has an Address
      - Street Names Change Too Often to Trace Anyone
      - The Strike Has Idled Every Hand and Truck
      - Empty Cottages for Anyone on the Run
      - Nobody Here Is on Any Record
    wry or light:
      - News Travels Fast, Yours Included
      - Parades Block the Streets and Hide the Hunted
      - Basement Bands Drown Out Everything
      - Anything Can Be Bought Here, All of It Stolen
    wry, city:
      - Every Three Blocks, New Protectors and a New Language
      - When the Bridges Lift, Nobody Follows or Leaves
      - Both Parties Bribe and Bully This Ward
      - Slippery Rooftops Run From End to End
      - Too Far Out for Police or Ambulance
      - Goods Trains Offer Rides and Block Roads
      - No Witnesses or Help Once the Offices Close
      - Stairs for Streets, So No Car Can Follow or Fetch
    wry, sea:
      - Soft Landfill Swallows Evidence and Wheels
      - The Cannery Whistle Empties and Floods the Streets
      - Sailors With Full Pockets and Quick Fists
      - All Newcomers, So Nobody Stands Out or Knows the Way
      - Coves the Coastguard Skips
    grim:
      - The Police Come Late and in Force
      - Either Gang Will Shield You From the Other, at a Price
      - Curfew Clears the Streets of Witnesses and Cover
      - The Prison's Searchlights Sweep Every Street
      - Nobody Asks About Bodies, Including Yours
      - The Law Is for Hire to Either Side
    grim, about drugs:
      - Dope Money Buys Anything and Anyone
    grim, marsh:
      - The Marsh Hides Anything, for a While
    grim, sea:
      - Dead Shipyards, Full of Hideouts and Holes
    epic:
      - Five Syndicates Are Hiring and Shooting
      - One Spark From a General Rising
      - Free of the Machine, and Besieged by It

scene:
  rows:
    - Nearing Sirens Hurry Both Sides
    - An Idling Car That Could Be Anyone's Getaway
    - Rain Blinds the Watchers and Washes Off the Clues
    - A Patrolman Keeps Both Sides Polite
    - A Blown Fuse Blinds Friend and Foe
    - A Ringing Phone Draws Every Eye
    - Fog Swallows the Tail and the Tailed
    - Your Rivals Got Here First and Drew the Fire
    - A Fresh Clue, and Its Owner Still Close
    - A Reporter Will Print Whatever Either Side Says
    - Word of a Raid Has Everyone Running
    - Nobody Is on Lookout, for Either Side
    - Headlamps Blind Whoever Faces Them
    - One Match to See and Be Seen By
    - Ransacked, With Every Secret Somewhere on the Floor
    - Dawn Is Stripping Everyone's Cover
    - Everyone Wants It Settled Before the Boss Arrives
    - The Alarm Covers Any Noise and Calls the Police
    - A Witness Who Could Tip Either Way
    - Quiet Enough to Hear a Watch Tick
  when:
    light:
      - Everyone Wants to Help With the Clues
      - The Band Will Play Anything, Deafeningly
      - Three Identical Hatboxes, Easy to Swap or Muddle
      - A Puppy Fetches Evidence for Anyone
    wry:
      - The Late Edition Names Everyone, You Included
      - The Only Interpreter Is Nine and Takes Sides
      - Payday Has Everyone Generous and Drunk
      - Flashbulbs Dazzle and Record Everyone
      - The Heat Has Opened Every Window and Frayed Every Temper
      - Blowing Banknotes Distract Guards and Friends
      - A Campaign Van Drowns Out Threats and Warnings
      - The Landlady Hears Everything, From Either Side
      - Pickets Let Nobody In or Out
      - Drink Has Everyone Friendly and Clumsy
      - Mistaken for Someone From City Hall
      - A Cab Stands Ready, Eating Your Last Dollar
      - An Endless Goods Train Between Hunter and Hunted
      - Lawyers Tie Both Sides' Hands
      - An Air-Raid Drill Herds Everyone Together
      - A Long Shot Came In, and the Crowd Is Wild
      - Everyone Needs Cash Before the Collector Comes
      - Nobody Here Dares Admit Knowing Anyone
      - A Bad Saxophone Covers Every Footstep
      - Two Kinds of Police to Dodge or Play Off
      - Wet Cement Taking Every Footprint
      - Black Ice for Chaser and Chased
      - A Tide of Night Workers to Hide In or Fight Through
      - An Inspector Is Opening Everything, Yours Too
      - Removal Crew Propping Every Door Open
      - A Collection for the Widow, and All Eyes on Who Gives
    wry or light:
      - All Ears Are on the Big Fight, Deaf to Anything Else
      - A Wedding Party Sweeps Up Everyone in Reach
      - Firecrackers Sound Just Like Gunfire
      - Nobody Can Get Rough in Front of Mother
      - The Jukebox Drowns Out Threats and Warnings
      - Free Drinks Are Loosening Every Tongue
      - Spilled Oranges Trip Up All Comers
      - Overdressed Enough to Impress and Be Remembered
      - A Truce Until the Coffee Is Finished
    wry, about death:
      - A Funeral Band Gives Cover and Blocks the Street
    wry, about religion:
      - A Preacher Is Shouting Out Everyone's Sins
    wry, city:
      - Stalled Trams Jam Every Chase and Getaway
      - Newsboys Will Shout Anything for a Dime
    wry, sea:
      - The Last Ferry Leaves With Whoever Gets There
      - The Fleet Is In and Will Join Any Fight
      - A Liner's Crowd Swallows Any Face
      - Searchlights Pick Out Friend and Foe
    grim:
      - Any Pocket Could Hold a Gun, Even Yours
      - An Eviction Has the Crowd Ready to Turn on Anyone
      - Choking Smoke Covers Every Move
      - Police Dogs Chase Whoever Runs First
      - Everyone Has a Gun Out, So Nobody Dares Move
      - Both Sides Have Wounded and Need the One Doctor
      - A Set-Up, Sprung Too Early on Everyone
    grim, about death:
      - A Warm Body, Fresh Clues and You Standing Over It
    epic:
      - Every Boss in Reach, and Every Bodyguard
      - The Whole City Is Listening Live
      - A Hundred Squad Cars, Arresting Everybody
      - The Crowd Will March for the Loudest Voice
